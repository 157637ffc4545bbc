"""RIP on ripd.

ripd holds triggered updates for up to five seconds, and forgets a route only when it times out. So while the lab is
watched, each router asks its neighbours for their tables, and after a change all of them drop what they have learned
and learn it again.
"""

import re
import socket
import struct
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from ipaddress import IPv4Address, IPv4Interface, IPv4Network
from typing import TYPE_CHECKING, Self

from vector_app.network.emulator.driver import Activity, Driver, Stage
from vector_app.network.emulator.frr import Context
from vector_app.network.emulator.names import linux_name
from vector_app.network.emulator.policy import FrrPolicy
from vector_app.network.emulator.redistribution import redistribution_lines
from vector_app.network.ios.config.base import Config, Interface
from vector_app.network.ios.config.rip import Rip, RipProcess, classful
from vector_app.network.ios.live.rip import UNREACHABLE, LiveRip, RipRoute
from vector_app.network.lab.checks.routing import RouteSource

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node

PORT = 520
UPDATE, TIMEOUT, GARBAGE = 5, 20, 5
REACTION = 0.12
ORIGINS = {"n": "learned", "i": "connected", "s": "summary", "d": "default", "r": "redistributed"}
GROUP = "090000E0"
"""224.0.0.9, as /proc lists it."""

_ROUTE = re.compile(r"^\w\((\w)\) +(\S+) +(\S+) +(\d+) +\S+(?: \(\S+\))? +\d+ *(?:(\d+):(\d+))?", re.MULTILINE)


def rip_stanzas(
    config: Config, process: RipProcess, ports: list[Interface], timers: tuple[int, int, int]
) -> dict[Context, list[str]]:
    policy = FrrPolicy(config, "ripd")
    router = [f"timers basic {' '.join(map(str, timers))}", f"distance {process.distance}"]
    router += ["allow-ecmp"] * (process.maximum_paths > 1)
    router += [
        f"passive-interface {linux_name(port.name)}"
        for port in ports
        if port.is_loopback or port.name in process.passive
    ]
    router += (
        _summaries({port.name: port.address for port in ports if port.address}, policy) if process.summarises else ()
    )
    router += [f"network {linux_name(port.name)}" for port in ports]
    router += ["default-information originate"] * process.originates_default
    router += redistribution_lines(config, RouteSource.RIP, process.redistribution, policy)
    versions = [f"ip rip send version {process.sends}", f"ip rip receive version {process.receives}"]
    interfaces: dict[Context, list[str]] = {(f"interface {linux_name(port.name)}",): versions for port in ports}
    return policy.ahead_of(interfaces | {("router rip",): router})


def _summaries(enabled: dict[str, IPv4Interface], policy: FrrPolicy) -> Iterator[str]:
    """ripd has no auto-summary. A route to each classful network, and a filter on each interface, do the same."""
    majors = sorted(
        {major for own in enabled.values() if own.network.prefixlen > (major := classful(own.ip)).prefixlen}
    )
    yield from (f"route {major}" for major in majors)
    for name, own in enabled.items():
        rules = [f"deny {major}" if own.ip in major else f"deny {major} ge {major.prefixlen + 1}" for major in majors]
        allowed = policy.literal_list([*rules, "permit 0.0.0.0/0 le 32"])
        yield f"distribute-list prefix {allowed} out {linux_name(name)}"


class RipDriver(Driver, LiveRip):
    order = Stage.PROTOCOLS + 8

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self._ripd = self.daemon("ripd")
        self._process: RipProcess | None = None
        self._enabled: dict[str, IPv4Interface] = {}
        self._applied: object = None
        self._has_changed = False
        self._is_starting = False
        self._originated: set[IPv4Network] = set()

    def prepare(self, config: Config) -> None:
        if config[Rip].process:
            self._ripd.launch()

    def apply(self) -> None:
        config = self.node.running
        self._process = process = config[Rip].process
        ports = [port for port in config.in_order() if process and process.runs_on(port) and self.node.is_up(port.name)]
        self._enabled = {port.name: port.address for port in ports if port.address}
        stanzas = rip_stanzas(config, process, ports, (UPDATE, TIMEOUT, GARBAGE)) if process else {}
        applied = (stanzas, [port.addresses for port in ports]) if process else None
        if applied != self._applied:
            self._applied, self._has_changed, self._is_starting = applied, True, True
            self._ripd.configure(stanzas)

    def _is_silent(self, name: str) -> bool:
        return not self._process or name in self._process.passive or self.node.running.interfaces[name].is_loopback

    def interfaces(self) -> list[str]:
        return list(self._enabled)

    def database(self) -> list[RipRoute]:
        return [
            RipRoute(
                prefix=IPv4Network(prefix),
                origin=ORIGINS[origin],
                # ripd counts the hop as a route comes in, and IOS as it goes out.
                hops=int(metric) - (int(metric) < UNREACHABLE),
                next_hop=IPv4Address(next_hop) if origin == "n" else None,
                age=max(TIMEOUT - 60 * int(minutes) - int(seconds), 0) if minutes else 0,
            )
            for origin, prefix, next_hop, metric, minutes, seconds in _ROUTE.findall(self._ripd.run("show ip rip"))
        ]

    def _is_still_starting(self) -> bool:
        """ripd starts on an interface a moment after it is told to, and joins RIP's group there when it does."""
        if self._is_starting:
            memberships = self.node.namespace.read("/proc/thread-self/net/igmp")
            joined = {entry.split()[1].rstrip(":") for entry in re.split(r"\n(?=\d)", memberships) if GROUP in entry}
            self._is_starting = any(
                linux_name(name) not in joined for name in self._enabled if not self._is_silent(name)
            )
        return self._is_starting

    def _ask_neighbours(self, everyone: Sequence[Self]) -> None:
        """Each is asked in the version that it sends, so the answer is the update that it would send anyway."""
        requests = [
            (theirs.ip, _request(other._process.sends))
            for other in everyone
            if other is not self and other._process
            for theirs in other._enabled.values()
            if any(theirs.ip in own.network for own in self._enabled.values())
        ]
        with self.node.namespace.open_socket(socket.AF_INET, socket.SOCK_RAW, socket.IPPROTO_UDP) as raw:
            for address, request in requests:
                with suppress(OSError):
                    raw.sendto(request, socket.MSG_DONTROUTE | socket.MSG_DONTWAIT, (str(address), 0))

    def _has_stopped_originating(self, table: list[RipRoute]) -> bool:
        before = self._originated
        self._originated = {route.prefix for route in table if not route.next_hop and route.hops < UNREACHABLE}
        return bool(before - self._originated)

    @classmethod
    def survey(cls, drivers: Sequence[Self]) -> Activity | None:
        running = [driver for driver in drivers if driver._process]
        if not running:
            return None
        has_changed = any(driver._has_changed for driver in drivers)
        for driver in drivers:
            driver._has_changed = False
        starting = [driver.node.name for driver in running if driver._is_still_starting()]
        tables = [driver.database() for driver in running]
        withdrawn = [driver._has_stopped_originating(table) for driver, table in zip(running, tables, strict=True)]
        if has_changed or any(withdrawn):
            # Twice, since a router that was not yet cleared may have taught one that was.
            for driver in running * 2:
                driver._ripd.run("clear ip rip")
            tables = [driver.database() for driver in running]
        for driver in running:
            driver._ask_neighbours(running)
        state = [[replace(route, age=0) for route in table if route.hops < UNREACHABLE] for table in tables]
        return Activity(state, f"{starting[0]} is starting RIP" if starting else "", REACTION, REACTION)


def _request(version: int) -> bytes:
    """A UDP datagram from RIP's own port that asks for the whole table (RFC 2453, 3.9.1)."""
    body = struct.pack("!BB2x16xI", 1, version, UNREACHABLE)
    return struct.pack("!HHHH", PORT, PORT, 8 + len(body), 0) + body
