"""IS-IS on isisd. Its JSON loses neighbours and LSPs in FRR 8, so its tables are read as text."""

import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from ipaddress import IPv4Address, ip_network
from typing import TYPE_CHECKING, Self

from vector_app.network.emulator.driver import Activity, Driver, Stage
from vector_app.network.emulator.drivers.routing import Routing, Subtypes
from vector_app.network.emulator.frr import Context, Stanzas
from vector_app.network.emulator.link_state import HELLO, HOLD, Adjacency, Speaker, activity
from vector_app.network.emulator.names import ios_name, linux_name
from vector_app.network.emulator.policy import FrrPolicy
from vector_app.network.emulator.redistribution import redistribution_lines
from vector_app.network.ios.config.base import Config, Interface
from vector_app.network.ios.config.isis import DEFAULT_PRIORITY, Isis, IsisPort, IsisProcess, Levels
from vector_app.network.ios.live.interfaces import dotted
from vector_app.network.ios.live.isis import IsisNeighbour, LiveIsis, Lsp
from vector_app.network.lab.checks.routing import RouteSource
from vector_app.network.lab.topology import DeviceKind

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node

LSP_DELAY = 1.25
"""isisd rebuilds its LSP at most once a second, on a timer that no `show` command reveals."""
NO_DESIGNATED_ROUTER = "0000.0000.0000.00"

_NEIGHBOUR = re.compile(
    r"^ (?P<id>\S+) *\n +Interface: (?P<link>\S+), Level: (?P<level>\d), State: (?P<state>\w+)(?P<rest>.*?)\n\n",
    re.MULTILINE | re.DOTALL,
)
_LSP = re.compile(r"^(\S{14})\.(\S{5}) [ *] +\d+ +0x(\w+) +0x(\w+) +(\d+) +(\S+)", re.MULTILINE)
_LEARNED_ROUTE = re.compile(r"^ (\S+/\d+) +\d+ +[^-\s]", re.MULTILINE)


class IsisDriver(Driver, LiveIsis):
    order = Stage.PROTOCOLS + 5

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self._isisd = self.daemon("isisd")
        self._system_id: str | None = None
        self._identity: list[str] = []
        self._circuits: dict[str, list[str]] = {}
        self._active: frozenset[str] = frozenset()
        self._changed_at = 0.0
        self._stanzas: Stanzas = {}
        self._addresses: object = None
        self._to_advertise: object = None
        self._outdated: tuple[float, dict[int, int]] = (0, {})
        """When what the router has to advertise last changed, and its LSPs' sequence numbers then."""

    def prepare(self, config: Config) -> None:
        if config[Isis].process:
            self._isisd.launch()

    def apply(self) -> None:
        node, process = self.node, self.node.running[Isis].process
        identity = _identity_lines(process) if process and process.net else []
        if identity != self._identity:
            # isisd does not rebuild everything that depends on these, so it starts afresh.
            self._reset()
            self._identity = identity
        if not (process and process.net):
            return
        self._system_id = process.net.system_id
        node.live(Routing).subtypes["isis"] = self._subtypes
        enabled = [
            port
            for port in node.running.in_order()
            if process.runs_on(port) and process.levels_on(port) and node.is_up(port.name)
        ]
        circuits = {port.name: list(_circuit_lines(process, port)) for port in enabled}
        addresses = [port.addresses for port in enabled]
        if (circuits, addresses) != (self._circuits, self._addresses):
            self._take_down([name for name, lines in self._circuits.items() if circuits.get(name) != lines])
            self._circuits, self._addresses, self._changed_at = circuits, addresses, time.monotonic()
        self._active = frozenset(port.name for port in enabled if _sends_hellos(process, port))
        policy = FrrPolicy(node.running, "isisd")
        stanzas: dict[Context, list[str]] = {("router isis 1",): [*identity, *self._from_outside(process, policy)]}
        stanzas |= {_context(port.name): [*circuits[port.name], *weight_lines(process, port)] for port in enabled}
        self._stanzas = policy.ahead_of(stanzas)
        self._isisd.configure(self._stanzas)

    def _from_outside(self, process: IsisProcess, policy: FrrPolicy) -> Iterator[str]:
        lines = redistribution_lines(self.node.running, RouteSource.ISIS, process.redistribution, policy)
        # isisd refuses a level that the router does not have, where IOS keeps the line to no effect.
        yield from (line for line in lines if any(f" level-{level}" in line for level in process.is_type.numbers))
        if process.originates_default and 2 in process.is_type.numbers:
            yield "default-information originate ipv4 level-2 always"

    def _reset(self) -> None:
        self._take_down(list(self._circuits))
        self._isisd.stop()
        self._system_id, self._circuits, self._stanzas = None, {}, {}

    def _take_down(self, names: list[str]) -> None:
        """The neighbours are told at once, where they would otherwise wait for their hold timers."""
        if not names:
            return
        lost = {each.system_id for each in self.neighbours() if each.interface in names}
        gone = set(map(_context, names))
        self._isisd.configure({context: lines for context, lines in self._stanzas.items() if context not in gone})
        for other in self._others():
            if other._system_id in lost:
                other._isisd.run(f"clear isis neighbor {self._system_id}")

    def _others(self) -> list["IsisDriver"]:
        nodes = self.node.network.nodes.values()
        return [node.live(IsisDriver) for node in nodes if node.kind in (DeviceKind.ROUTER, DeviceKind.SWITCH)]

    def system_id(self) -> str | None:
        return self._system_id

    def hostnames(self) -> dict[str, str]:
        return {other._system_id: other.node.running.hostname for other in self._others() if other._system_id}

    def interfaces(self) -> list[str]:
        running = re.findall(r"^ +(\S+) +0x\w+ +Up ", self._isisd.run("show isis interface"), re.MULTILINE)
        return [name for link in running if (name := ios_name(link))]

    def neighbours(self) -> list[IsisNeighbour]:
        return [self._neighbour(found) for found in _NEIGHBOUR.finditer(self._isisd.run("show isis neighbor detail"))]

    def _neighbour(self, found: re.Match[str]) -> IsisNeighbour:
        def detail(pattern: str) -> str:
            return next(iter(re.findall(pattern, found["rest"])), "")

        interface = ios_name(found["link"]) or ""
        address, lan_id = detail(r"IPv4 Address\(es\):\s+(\S+)"), detail(r"LAN id: (\S+)")
        # On a point-to-point link isisd keeps no MAC address.
        far = None if lan_id else self.node.peers.get(interface)
        return IsisNeighbour(
            system_id=found["id"],
            interface=interface,
            levels=frozenset(level for level in (1, 2) if level & int(found["level"])),
            address=IPv4Address(address) if address else None,
            mac=dotted(self.node.network.nodes[far.device].mac(far.port)) if far else detail(r"SNPA: ([\w.]+)"),
            is_up=found["state"] == "Up",
            expires_in=min(int(detail(r"Expires in (\d+)") or 0) / HOLD, 0.99),
            lan_id="" if lan_id == NO_DESIGNATED_ROUTER else lan_id,
        )

    def database(self) -> list[Lsp]:
        return [
            Lsp(int(table[0]), system, fragment, int(sequence, 16), int(checksum, 16), int(lifetime), flags)
            for table in self._isisd.run("show isis database").split("IS-IS Level-")[1:]
            for system, fragment, sequence, checksum, lifetime, flags in _LSP.findall(table)
        ]

    def clear(self) -> None:
        with self.node.lock:
            self._reset()
            self.node.commit()

    def _subtypes(self) -> Subtypes:
        """Level 1 is read last, since its routes win."""
        tables = self._isisd.run("show isis route").split("IS-IS ")[:0:-1]
        return {ip_network(prefix): table[:2] for table in tables for prefix in _LEARNED_ROUTE.findall(table)}

    def _speaker(self) -> Speaker:
        heard, database = self.neighbours(), self.database()
        interfaces = self.node.running.interfaces
        adjacencies = [
            Adjacency(
                each.interface,
                each.system_id,
                each.is_up and bool(each.lan_id or interfaces[each.interface][IsisPort].point_to_point),
                tuple(each.levels),
            )
            for each in heard
        ]
        databases = {
            level: frozenset(replace(lsp, lifetime=0) for lsp in database if lsp.level == level) for level in (1, 2)
        }
        pending = "has an LSP to rebuild" if self._is_outdated(heard, database) else ""
        pending = pending or "has an SPF run to do" * ("(pending)" in self._isisd.run("show isis summary"))
        return Speaker(
            self.node, self._system_id or "", self._active, self._changed_at, adjacencies, databases, pending
        )

    def _is_outdated(self, heard: list[IsisNeighbour], database: list[Lsp]) -> bool:
        own = {
            lsp.level: lsp.sequence for lsp in database if (lsp.system_id, lsp.fragment) == (self._system_id, "00-00")
        }
        to_advertise = (
            self._stanzas,
            self._changed_at,
            [replace(each, expires_in=0) for each in heard],
            self._imported(),
        )
        if to_advertise != self._to_advertise:
            self._to_advertise, self._outdated = to_advertise, (time.monotonic(), own)
        since, before = self._outdated
        return time.monotonic() - since < LSP_DELAY and any(own[level] == before.get(level) for level in own)

    def _imported(self) -> list[object]:
        process = self.node.running[Isis].process
        sources = process.redistribution.rules if process else {}
        return (
            [route.prefix for route in self.node.live(Routing).routes() if route.source in sources] if sources else []
        )

    @classmethod
    def survey(cls, drivers: Sequence[Self]) -> Activity | None:
        speakers = [driver._speaker() for driver in drivers if driver._system_id]
        return activity(speakers) if speakers else None


def _context(interface: str) -> Context:
    return (f"interface {linux_name(interface)}",)


def _identity_lines(process: IsisProcess) -> list[str]:
    return [
        "lsp-gen-interval 1",
        "spf-delay-ietf init-delay 10 short-delay 10 long-delay 50 holddown 100 time-to-learn 50",
        "no hostname dynamic",
        # isisd would set it in a network of one area too, and so give level 1 routers a default route to nowhere.
        "no attached-bit send",
        f"is-type {process.is_type}",
        f"metric-style {process.metric_style}",
        f"net {process.net}",
    ]


def _sends_hellos(process: IsisProcess, interface: Interface) -> bool:
    return not (interface.is_loopback or process.is_passive(interface))


def _circuit_lines(process: IsisProcess, interface: Interface) -> Iterator[str]:
    """A circuit times its first election from the hello interval that it starts with, so it starts out passive."""
    port = interface[IsisPort]
    yield from ("ip router isis 1", "isis passive")
    if process.is_type is Levels.BOTH and port.circuit_type is not Levels.BOTH:
        yield f"isis circuit-type {port.circuit_type}"
    if _sends_hellos(process, interface):
        yield from (f"isis hello-interval {HELLO}", f"isis hello-multiplier {HOLD // HELLO}")
        yield from ("isis csnp-interval 1", "isis psnp-interval 1")
        yield from ["isis network point-to-point"] * port.point_to_point
        yield "no isis passive"


def weight_lines(process: IsisProcess, interface: Interface) -> Iterator[str]:
    for level in sorted(process.levels_on(interface)):
        yield f"isis metric level-{level} {process.metric_of(interface, level)}"
        if (priority := interface[IsisPort].priorities.get(level, DEFAULT_PRIORITY)) != DEFAULT_PRIORITY:
            yield f"isis priority {priority} level-{level}"
