"""OSPFv2 on ospfd.

FRR is never given a `network` line or a process id: wildcards are matched here, and OSPF is enabled by interface.
"""

import hashlib
from collections.abc import Iterator, Sequence
from ipaddress import IPv4Address, IPv4Interface, ip_network
from typing import TYPE_CHECKING, Any, Self

from vector_app.network.emulator.driver import Activity, Driver, Stage
from vector_app.network.emulator.drivers.routing import Routing, Subtypes
from vector_app.network.emulator.frr import Context
from vector_app.network.emulator.names import TWIN, ios_name, linux_name
from vector_app.network.emulator.ospf_activity import OspfSnapshot, Pace, activity, pace_for
from vector_app.network.ios.config.base import Interface
from vector_app.network.ios.config.ospf import NetworkType, Ospf, OspfPort, OspfProcess
from vector_app.network.ios.live.ospf import Elected, LiveOspf, Lsa, OspfInterface, OspfNeighbour

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node

STATES = {"Backup": "BDR", "Point-To-Point": "P2P", "Waiting": "WAIT"}
LSA_TYPES = {
    "routerLinkStates": 1,
    "networkLinkStates": 2,
    "summaryLinkStates": 3,
    "asbrSummaryLinkStates": 4,
    "nssaExternalLinkStates": 7,
}
MAX_AGE = 3600


class OspfDriver(Driver, LiveOspf):
    order = Stage.PROTOCOLS

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self._ospfd = self.daemon("ospfd")
        self._pace = pace_for(node.network.topology)
        self._router_id: IPv4Address | None = None
        self._twins: dict[str, IPv4Address] = {}

    def apply(self) -> None:
        process = self.node.running[Ospf].process
        wanted_id = process and process.router_id
        if not process or (wanted_id and wanted_id != self._router_id and not self.neighbours()):
            self._reset()
        if process:
            self._router_id = self._router_id or wanted_id or automatic_router_id(self.node)
        enabled = self._enabled(process) if process and self._router_id else []
        self._make_twins([interface for interface in enabled if _needs_twin(interface)])
        if process and self._router_id:
            self.node.live(Routing).subtypes["ospf"] = self._subtypes
            self._ospfd.configure(self._stanzas(process, enabled))

    def _reset(self) -> None:
        self._ospfd.configure({})
        self._router_id = None

    def _enabled(self, process: OspfProcess) -> list[Interface]:
        return [port for port in self.node.running.in_order() if port.address and process.area_of(port) is not None]

    def _make_twins(self, loopbacks: list[Interface]) -> None:
        """IOS advertises a loopback as a /32 whatever its mask. Here a twin that has only that /32 stands in for it."""
        wanted = {_runs_on(port): port.address.ip for port in loopbacks if port.address and not port.shutdown}
        applied, self._twins = self._twins, wanted
        commands = [f"link delete {name}" for name, address in applied.items() if wanted.get(name) != address]
        for name, address in wanted.items():
            if applied.get(name) != address:
                commands += [f"link add {name} up type bridge", f"address add {address}/32 dev {name}"]
        self.node.namespace.ip(commands)

    def _stanzas(self, process: OspfProcess, enabled: list[Interface]) -> dict[Context, list[str]]:
        router = [
            f"ospf router-id {self._router_id}",
            *self._pace.router_lines,
            f"maximum-paths {process.maximum_paths}",
        ]
        if process.originates_default:
            router.append(f"default-information originate{' always' if process.originates_always else ''} metric 1")
        stanzas: dict[Context, list[str]] = {("router ospf",): router}
        for interface in enabled:
            stanzas[(f"interface {_runs_on(interface)}",)] = list(_interface_lines(process, interface, self._pace))
        return stanzas

    def router_id(self) -> IPv4Address | None:
        return self._router_id

    def clear(self) -> None:
        with self.node.lock:
            self._reset()
            self.node.commit()

    def _links(self) -> dict[str, dict[str, Any]]:
        links = self._ospfd.json("show ip ospf interface").get("interfaces", {})
        return {name: link for name, link in links.items() if link.get("ifUp") and link.get("ospfEnabled")}

    def _heard(self) -> list[dict[str, Any]]:
        return [
            neighbour | {"id": router_id, "link": neighbour["ifaceName"].partition(":")[0]}
            for router_id, neighbours in self._ospfd.json("show ip ospf neighbor").get("neighbors", {}).items()
            for neighbour in neighbours
        ]

    def neighbours(self) -> list[OspfNeighbour]:
        found = []
        for heard in self._heard():
            state, _, role = heard["nbrState"].upper().partition("/")
            found.append(
                OspfNeighbour(
                    router_id=IPv4Address(heard["id"]),
                    address=IPv4Address(heard["ifaceAddress"]),
                    interface=ios_name(heard["link"]) or "",
                    priority=heard["nbrPriority"],
                    state=state.replace("-", ""),
                    role={"BACKUP": "BDR", "-": ""}.get(role, role),
                    dead_in=self._pace.dead_in(heard),
                )
            )
        return found

    def interfaces(self) -> list[OspfInterface]:
        links = self._links()
        return [
            _interface(port, port.address, links[_runs_on(port)])
            for port in self.node.running.in_order()
            if port.address and _runs_on(port) in links
        ]

    def database(self) -> list[Lsa]:
        database = self._ospfd.json("show ip ospf database")
        found = [
            _lsa(int(IPv4Address(area)), kind, lsa)
            for area, tables in database.get("areas", {}).items()
            for table, kind in LSA_TYPES.items()
            for lsa in tables.get(table, [])
        ]
        found += [_lsa(None, 5, lsa) for lsa in database.get("asExternalLinkStates", [])]
        return [lsa for lsa in found if lsa.age < MAX_AGE]

    def _subtypes(self) -> Subtypes:
        routes = self._ospfd.json("show ip ospf route")
        return {ip_network(prefix): route["routeType"][1:].strip() for prefix, route in routes.items() if "/" in prefix}

    @classmethod
    def survey(cls, drivers: Sequence[Self]) -> Activity | None:
        snapshots = [
            OspfSnapshot(
                driver.node.name, driver._ospfd.json("show ip ospf"), driver._links(), driver._heard(), driver.database
            )
            for driver in drivers
            if driver._router_id
        ]
        return activity(snapshots, drivers[0]._pace) if snapshots else None


def automatic_router_id(node: "Node") -> IPv4Address | None:
    """IOS's rule: the highest loopback address, or else the highest address of any interface that is up."""
    usable = [
        (port.is_loopback, port.address.ip)
        for port in node.running.in_order()
        if port.address and node.is_up(port.name)
    ]
    return max(usable)[1] if usable else None


def _needs_twin(interface: Interface) -> bool:
    as_host = interface.is_loopback and interface[OspfPort].network_type is not NetworkType.POINT_TO_POINT
    return bool(as_host and interface.address and interface.address.network.prefixlen < 32)


def _runs_on(interface: Interface) -> str:
    return linux_name(interface.name) + (f"{TWIN}host" if _needs_twin(interface) else "")


def _interface_lines(process: OspfProcess, interface: Interface, pace: Pace) -> Iterator[str]:
    port = interface[OspfPort]
    yield from pace.interface_lines
    yield f"ip ospf cost {process.cost_of(interface)}"
    yield f"ip ospf priority {port.priority}"
    # Every link runs on the same fast timers, so the typed ones go into a key: unless they match, hellos are dropped.
    yield "ip ospf authentication"
    yield f"ip ospf authentication-key {hashlib.sha256(repr((port.hello, port.dead)).encode()).hexdigest()[:8]}"
    if port.network_type is NetworkType.POINT_TO_POINT:
        yield "ip ospf network point-to-point"
    if interface.is_loopback or interface.name in process.passive:
        yield "ip ospf passive"
    yield f"ip ospf area {int(process.area_of(interface) or 0)}"


def _interface(port: Interface, address: IPv4Interface, link: dict[str, Any]) -> OspfInterface:
    state = STATES.get(link["state"], link["state"].upper())
    dr, bdr = (
        Elected(IPv4Address(link[f"{role}Id"]), IPv4Address(link[f"{role}Address"])) if f"{role}Id" in link else None
        for role in ("dr", "bdr")
    )
    return OspfInterface(
        name=port.name,
        address=address,
        area=int(IPv4Address(link["area"].split()[0])),
        cost=link["cost"],
        state="LOOP" if port.is_loopback and state != "P2P" else state,
        passive=link.get("timerPassiveIface", False),
        dr=dr,
        bdr=bdr,
    )


def _lsa(area: int | None, kind: int, lsa: dict[str, Any]) -> Lsa:
    sequence, checksum = int(lsa["sequenceNumber"], 16), int(lsa["checksum"], 16)
    return Lsa(
        area, kind, lsa["lsId"], lsa["advertisedRouter"], lsa["lsaAge"], sequence, checksum, lsa.get("numOfRouterLinks")
    )
