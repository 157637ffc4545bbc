"""OSPFv3 on ospf6d."""

import time
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from ipaddress import IPv4Address, ip_network
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING, Any, Self

from vector_app.network.emulator.driver import Activity, Driver, Stage
from vector_app.network.emulator.drivers.ospf import automatic_router_id
from vector_app.network.emulator.drivers.routing import Routing, Subtypes
from vector_app.network.emulator.frr import Context
from vector_app.network.emulator.link_state import HELLO, HOLD, Adjacency, Speaker, activity
from vector_app.network.emulator.memory import Memory
from vector_app.network.emulator.names import ios_name, linux_name
from vector_app.network.emulator.ospf_elections import ospf_places
from vector_app.network.emulator.ospf_readings import MAX_AGE
from vector_app.network.ios.config.base import Config, Interface
from vector_app.network.ios.config.ipv6 import Ipv6Port
from vector_app.network.ios.config.ospf import NetworkType
from vector_app.network.ios.config.ospfv3 import Ospfv3, Ospfv3Port, Ospfv3Process
from vector_app.network.ios.live.ospfv3 import LiveOspfv3, Ospfv3Interface, Ospfv3Lsa, Ospfv3Neighbour

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node

STATES = {"PointToPoint": "P2P", "Waiting": "WAIT", "Twoway": "2WAY"}
SUBTYPES = {"IE": "IA", "E1": "E1", "E2": "E2"}
ROUTER: Context = ("router ospf6",)
QUICK_SPF = "timers throttle spf 0 10 100"
SLOW_SPF = "timers throttle spf 1000 1000 1000"


class Ospfv3Driver(Driver, LiveOspfv3):
    order = Stage.PROTOCOLS + 6

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self._ospf6d = self.daemon("ospf6d")
        self._router_id: IPv4Address | None = None
        self._stanzas: dict[Context, list[str]] = {}
        self._handshakes: dict[str, object] = {}
        self._active: frozenset[str] = frozenset()
        self._changed_at = 0.0

    def prepare(self, config: Config) -> None:
        if config[Ospfv3].process:
            self._ospf6d.launch()

    def apply(self) -> None:
        node, process = self.node, self.node.running[Ospfv3].process
        wanted_id = process and process.router_id
        if not process or (wanted_id and wanted_id != self._router_id and not self.neighbours()):
            self._reset()
        if process:
            self._router_id = node.recalled.router_ids.pop("ospfv3", self._router_id)
            self._router_id = self._router_id or wanted_id or automatic_router_id(node)
        if not (process and self._router_id):
            return
        node.live(Routing).subtypes["ospf6"] = self._subtypes
        enabled = [p for p in node.running.in_order() if p[Ospfv3Port].area is not None and node.is_up(p.name)]
        self._restart_changed({p.name: (list(_hello_lines(process, p)), p[Ipv6Port].link_local) for p in enabled})
        self._active = frozenset(port.name for port in enabled if not _is_silent(process, port))
        self._stanzas = {ROUTER: list(self._router_lines(process))}
        for port in enabled:
            priority = 0 if node.sits_out(f"ospfv3 {port.name}") else port[Ospfv3Port].priority
            weights = f"ipv6 ospf6 cost {process.cost_of(port)}", f"ipv6 ospf6 priority {priority}"
            self._stanzas[_context(port.name)] = [*weights, *_hello_lines(process, port)]
        if not self._ospf6d.is_running and len({int(port[Ospfv3Port].area or 0) for port in enabled}) > 1:
            # A route that ospf6d works out before it knows of its second area is never summarised.
            held = [SLOW_SPF if line == QUICK_SPF else line for line in self._stanzas[ROUTER]]
            self._ospf6d.configure(self._stanzas | {ROUTER: held})
        self._ospf6d.configure(self._stanzas)

    def _restart_changed(self, handshakes: dict[str, object]) -> None:
        """An interface whose hellos change leaves its area first, and so forgets its neighbours."""
        if handshakes != self._handshakes:
            gone = {_context(name) for name, old in self._handshakes.items() if handshakes.get(name) != old}
            kept = {context: lines for context, lines in self._stanzas.items() if context not in gone}
            areas = {name: int(self.node.running.interfaces[name][Ospfv3Port].area or 0) for name in handshakes}
            lasting = {area for name, area in areas.items() if _context(name) in kept}
            if len(set(areas.values())) > 1 and lasting != set(areas.values()):
                # A border router's ospf6d never sends its summaries again into an area that it once left.
                self._ospf6d.stop()
            else:
                self._ospf6d.configure(kept)
            self._handshakes, self._changed_at = handshakes, time.monotonic()

    def _router_lines(self, process: Ospfv3Process) -> Iterator[str]:
        yield from (f"ospf6 router-id {self._router_id}", QUICK_SPF, "timers lsa min-arrival 0")
        if process.originates_default:
            yield f"default-information originate{' always' if process.originates_always else ''} metric 1"

    def _reset(self) -> None:
        self._ospf6d.stop()
        self._router_id, self._stanzas, self._handshakes = None, {}, {}

    def remember(self, memory: Memory) -> None:
        if self._router_id:
            memory.router_ids["ospfv3"] = self._router_id
            memory.places |= ospf_places("ospfv3", self.node, Ospfv3Port, self.interfaces)

    def router_id(self) -> IPv4Address | None:
        return self._router_id

    def clear(self) -> None:
        with self.node.lock:
            self._reset()
            self.node.commit()

    def neighbours(self) -> list[Ospfv3Neighbour]:
        details = self._ospf6d.json("show ipv6 ospf6 neighbor detail")
        return [
            Ospfv3Neighbour(
                router_id=IPv4Address(heard["neighborId"]),
                interface=ios_name(heard["interfaceName"]) or "",
                interface_id=detail["neighborInterfaceIndex"],
                priority=heard["priority"],
                state=_state(heard["state"]),
                role="" if heard["ifState"] == "PointToPoint" else heard["ifState"].upper(),
                dead_in=min((int(heard["deadTime"][-2:]) + 0.9) / HOLD, 0.99),
            )
            for heard in self._ospf6d.json("show ipv6 ospf6 neighbor").get("neighbors", [])
            if (detail := details.get(f"{heard['neighborId']}%{heard['interfaceName']}"))
        ]

    def interfaces(self) -> list[Ospfv3Interface]:
        links = self._ospf6d.json("show ipv6 ospf6 interface")
        return [
            Ospfv3Interface(
                name=port.name,
                id=link["interfaceId"],
                area=int(IPv4Address(link["areaId"])),
                cost=link["cost"],
                state="LOOP" if port.is_loopback else _state(link["ospf6InterfaceState"]),
                passive=port.name not in self._active,
                dr=IPv4Address(link["dr"]),
                bdr=IPv4Address(link["bdr"]),
            )
            for port in self.node.running.in_order()
            if (link := links.get(linux_name(port.name), {})).get("attachedToArea") and link["status"] == "up"
        ]

    def database(self) -> list[Ospfv3Lsa]:
        scopes = self._ospf6d.json("show ipv6 ospf6 database").values()
        return [lsa for tables in scopes for table in tables for lsa in _lsas(table) if lsa.age < MAX_AGE]

    def _subtypes(self) -> Subtypes:
        routes = self._ospf6d.json("show ipv6 ospf6 route").get("routes", {})
        return {ip_network(prefix): SUBTYPES.get(route["pathType"], "") for prefix, route in routes.items()}

    def _speaker(self) -> Speaker:
        interfaces = {each.name: each for each in self.interfaces()}
        adjacencies = [
            Adjacency(
                each.interface,
                str(each.router_id),
                each.state == "FULL" or (each.state, each.role, own.state) == ("2WAY", "DROTHER", "DROTHER"),
                (own.area,),
            )
            for each in self.neighbours()
            if (own := interfaces.get(each.interface))
        ]
        flooded = [replace(lsa, age=0) for lsa in self.database() if not lsa.interface]
        databases = {
            area: frozenset(lsa for lsa in flooded if lsa.area in (area, None))
            for area in {each.area for each in interfaces.values()}
        }
        pending = "has an SPF run to do" if self._ospf6d.json("show ipv6 ospf6").get("spfTimerActive") else ""
        return Speaker(self.node, str(self._router_id), self._active, self._changed_at, adjacencies, databases, pending)

    @classmethod
    def survey(cls, drivers: Sequence[Self]) -> Activity | None:
        speakers = [driver._speaker() for driver in drivers if driver._router_id]
        return activity(speakers) if speakers else None


def _context(interface: str) -> Context:
    return (f"interface {linux_name(interface)}",)


def _state(name: str) -> str:
    return STATES.get(name, name.upper())


def _is_silent(process: Ospfv3Process, interface: Interface) -> bool:
    return interface.is_loopback or interface.name in process.passive


def _hello_lines(process: Ospfv3Process, interface: Interface) -> Iterator[str]:
    port, usual = interface[Ospfv3Port], Ospfv3Port()
    yield from (f"ipv6 ospf6 hello-interval {HELLO}", f"ipv6 ospf6 dead-interval {HOLD}")
    yield "ipv6 ospf6 retransmit-interval 1"
    # Every link runs on the same timers, so the typed ones pick the instance: unless they match, hellos are dropped.
    if (timers := (port.hello, port.dead)) != (usual.hello, usual.dead):
        yield f"ipv6 ospf6 instance-id {1 + zlib.crc32(repr(timers).encode()) % 255}"
    if port.network_type is NetworkType.POINT_TO_POINT:
        yield "ipv6 ospf6 network point-to-point"
    if _is_silent(process, interface):
        yield "ipv6 ospf6 passive"
    yield f"ipv6 ospf6 area {IPv4Address(int(port.area or 0))}"


def _lsas(table: dict[str, Any]) -> Iterator[Ospfv3Lsa]:
    """ospf6d lists an LSA once for each thing in it."""
    area = int(IPv4Address(table["areaId"])) if "areaId" in table else None
    interface = ios_name(table["interface"]) if "interface" in table else None
    for (kind, link_id, advertiser), grouped in groupby(table.get("lsa", []), itemgetter("type", "lsId", "advRouter")):
        rows = list(grouped)
        contents = tuple(filter(None, (row.get("payload") for row in rows)))
        age, sequence = rows[0]["age"], rows[0]["seqNum"]
        yield Ospfv3Lsa(area, kind, int(IPv4Address(link_id)), advertiser, age, sequence, contents, interface)
