"""OSPFv2 on ospfd.

FRR is never given a `network` line or a process id: wildcards are matched here, and OSPF is enabled by interface.
"""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, ip_network
from typing import TYPE_CHECKING, Any, Self

from vector_app.network.emulator import ospf_readings as readings
from vector_app.network.emulator.driver import Activity, Driver, Stage
from vector_app.network.emulator.drivers.routing import Routing, Subtypes
from vector_app.network.emulator.frr import Context
from vector_app.network.emulator.memory import Memory
from vector_app.network.emulator.names import TWIN, linux_name
from vector_app.network.emulator.ospf_activity import OspfSnapshot, activity, pace_for, waiting_in_vain
from vector_app.network.emulator.ospf_elections import ospf_places
from vector_app.network.emulator.ospf_lines import area_lines, arriving, interface_lines, process_lines
from vector_app.network.emulator.policy import FrrPolicy
from vector_app.network.emulator.redistribution import redistribution_lines
from vector_app.network.ios.config.base import Config, Interface
from vector_app.network.ios.config.ospf import NetworkType, Ospf, OspfPort, OspfProcess
from vector_app.network.ios.config.ospf_areas import AreaKind, Authentication
from vector_app.network.ios.live.ospf import (
    Advertisement,
    BorderRouter,
    LiveOspf,
    Lsa,
    NeighbourHistory,
    OspfInterface,
    OspfNeighbour,
)
from vector_app.network.lab.checks.routing import RouteSource

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node

IOS_RULES = "compatible rfc1583"
"""As on IOS, the way to an AS boundary router is the cheapest. ospfd would rather take any that avoids the backbone."""


class OspfDriver(Driver, LiveOspf):
    order = Stage.PROTOCOLS

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self._ospfd = self.daemon("ospfd")
        self._pace = pace_for(node.network.topology)
        self._router_id: IPv4Address | None = None
        self._twins: dict[str, IPv4Address] = {}
        self._areas: list[str] = []
        self._ranges: set[IPv4Network] = set()
        self._kinds: dict[str, AreaKind] = {}
        self._was_enabled = False
        """On any interface, ever. Until then the process has nobody to hear and no route to offer or withdraw."""

    def prepare(self, config: Config) -> None:
        if config[Ospf].process:
            self._ospfd.launch()

    def apply(self) -> None:
        process = self.node.running[Ospf].process
        wanted_id = process and process.router_id
        if not process or (wanted_id and wanted_id != self._router_id and not self.neighbours()):
            self._reset()
        if process:
            self._router_id = self.node.recalled.router_ids.pop("ospf", self._router_id)
            self._router_id = self._router_id or wanted_id or automatic_router_id(self.node)
        enabled = self._enabled(process) if process and self._router_id else []
        self._was_enabled |= bool(enabled)
        self._make_twins([interface for interface in enabled if _needs_twin(interface)])
        if process and self._router_id:
            self.node.live(Routing).subtypes["ospf"] = self._subtypes
            restarted = self._in_need_of_a_fresh_start(process)
            for driver in restarted:
                driver._forget()
            self._configure(process, enabled)
            for driver in restarted:
                driver.apply()
            if any(process.proof_on(port).method is not Authentication.NONE for port in enabled):
                self.node.modelled.add("OSPF authentication")

    def _reset(self) -> None:
        self._forget()
        self._router_id = None

    def _forget(self) -> None:
        self._ospfd.configure({})
        self._areas, self._kinds = [], {}

    def _in_need_of_a_fresh_start(self, process: OspfProcess) -> list["OspfDriver"]:
        """Every OSPF router, if a new range starts where a subnet does that another border router has passed on.

        That router's ospfd would not pass the range on for as long as anyone remembers the subnet's LSA.
        """
        known, self._ranges = self._ranges, {prefix for area in process.areas.values() for prefix in area.ranges}
        if not (starts := {str(prefix.network_address) for prefix in self._ranges - known}):
            return []
        nodes = (node for node in self.node.network.nodes.values() if node.kind in self.kinds)
        running = [driver for node in nodes if (driver := node.live(OspfDriver))._router_id]
        passed_on = (lsa for driver in running for lsa in driver.database() if lsa.type == 3 and lsa.link_id in starts)
        return running if any(lsa.advertiser != str(self._router_id) for lsa in passed_on) else []

    def _enabled(self, process: OspfProcess) -> list[Interface]:
        return list(filter(process.runs_on, self.node.running.in_order()))

    def _make_twins(self, loopbacks: list[Interface]) -> None:
        """IOS advertises a loopback as a /32 whatever its mask. Here a twin that has only that /32 stands in for it."""
        wanted = {_runs_on(port): port.address.ip for port in loopbacks if port.address and not port.shutdown}
        applied, self._twins = self._twins, wanted
        commands = [f"link delete {name}" for name, address in applied.items() if wanted.get(name) != address]
        for name, address in wanted.items():
            if applied.get(name) != address:
                commands += [f"link add {name} up type bridge", f"address add {address}/32 dev {name}"]
        self.node.namespace.ip(commands)

    def _configure(self, process: OspfProcess, enabled: list[Interface]) -> None:
        areas = area_lines(process)
        kinds = {port.name: process.area(process.area_of(port) or 0).kind for port in enabled}
        unchanged = [port for port in enabled if self._kinds.get(port.name, kinds[port.name]) is kinds[port.name]]
        if unchanged != enabled:
            # As on IOS, adjacencies in an area start again when its kind changes.
            self._ospfd.configure(self._stanzas(process, unchanged, self._areas) if unchanged else {})
            self._areas = self._areas if unchanged else []
        if areas != self._areas:
            # A border router acts on these after some seconds, or at its next SPF run, which new rules bring about.
            stanzas = self._stanzas(process, enabled, arriving(areas, self._areas))
            stanzas[("router ospf",)].remove(IOS_RULES)
            self._ospfd.configure(stanzas)
        self._areas, self._kinds = areas, kinds
        self._ospfd.configure(self._stanzas(process, enabled, areas))

    def _stanzas(self, process: OspfProcess, enabled: list[Interface], areas: list[str]) -> dict[Context, list[str]]:
        policy = FrrPolicy(self.node.running, "ospfd")
        router = [
            f"ospf router-id {self._router_id}",
            *self._pace.router_lines,
            IOS_RULES,
            *areas,
            *process_lines(process),
            *redistribution_lines(self.node.running, RouteSource.OSPF, process.redistribution, policy),
        ]
        stanzas: dict[Context, list[str]] = {("router ospf",): router}
        for interface in enabled:
            lines = interface_lines(process, interface, self._pace, self.node.sits_out(f"ospf {interface.name}"))
            stanzas[(f"interface {_runs_on(interface)}",)] = list(lines)
        return policy.ahead_of(stanzas)

    def remember(self, memory: Memory) -> None:
        if self._router_id:
            memory.router_ids["ospf"] = self._router_id
            memory.places |= ospf_places("ospf", self.node, OspfPort, self.interfaces)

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
                    interface=readings.interface_name(heard["link"]),
                    priority=heard["nbrPriority"],
                    state=state.replace("-", ""),
                    role="" if heard["link"].startswith("VLINK") else {"BACKUP": "BDR", "-": ""}.get(role, role),
                    dead_in=self._pace.dead_in(heard),
                )
            )
        return found

    def interfaces(self) -> list[OspfInterface]:
        links = self._links()
        return [
            readings.interface(port, port.address, links[_runs_on(port)])
            for port in self.node.running.in_order()
            if port.address and _runs_on(port) in links
        ]

    def database(self) -> list[Lsa]:
        return readings.database(self._ospfd.json("show ip ospf database"))

    def advertisements(self, kind: int) -> list[Advertisement]:
        return readings.advertisements(kind, self._ospfd.json(f"show ip ospf database {readings.LSA_WORDS[kind]}"))

    def history(self, neighbour: OspfNeighbour) -> NeighbourHistory | None:
        heard = self._ospfd.json("show ip ospf neighbor detail").get("neighbors", {}).get(str(neighbour.router_id), [])
        same = (each for each in heard if readings.interface_name(each["ifaceName"]) == neighbour.interface)
        return next(map(readings.history, same), None)

    def border_routers(self) -> list[BorderRouter]:
        return list(readings.border_routers(self._ospfd.run("show ip ospf border-routers")))

    def _subtypes(self) -> Subtypes:
        routes = self._ospfd.json("show ip ospf route")
        kinds = {
            ip_network(prefix): route["routeType"][1:].strip() for prefix, route in routes.items() if "/" in prefix
        }
        if AreaKind.NSSA in self._kinds.values():
            # ospfd calls every external route E1 or E2.
            for lsa in self.advertisements(7):
                prefix = ip_network((lsa.header.link_id, lsa.mask), strict=False)
                kinds[prefix] = kinds.get(prefix, "").replace("E", "N")
        return kinds | {ip_network(prefix): "" for prefix, route in routes.items() if route["routeType"][0] == "D"}

    def _snapshot(self) -> OspfSnapshot:
        summary = self._ospfd.json("show ip ospf")
        return OspfSnapshot(self.node.name, summary, self._links(), self._heard(), self.database)

    def _stop_waiting(self, link: str, priority: int) -> None:
        """ospfd's wait cannot be set under a second, but an interface that comes up with no priority does not wait."""
        lines = ["ip ospf priority 0", f"do clear ip ospf interface {link}", f"ip ospf priority {priority}"]
        self._ospfd.send((f"interface {link}",), lines)

    @classmethod
    def survey(cls, drivers: Sequence[Self]) -> Activity | None:
        running = {driver.node.name: driver for driver in drivers if driver._router_id}
        if not (running and any(driver._was_enabled for driver in drivers)):
            return None
        snapshots = [driver._snapshot() for driver in running.values()]
        for router, link in waiting_in_vain(snapshots, drivers[0].node.network.topology):
            running[router.device]._stop_waiting(link, router.links[link]["priority"])
        return activity(snapshots, drivers[0]._pace)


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
