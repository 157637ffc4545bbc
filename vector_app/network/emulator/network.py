"""A running lab."""

import threading
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from ipaddress import IPv4Address, IPv6Address
from typing import Self, cast

from vector_app.network.emulator import machine
from vector_app.network.emulator.driver import Activity, Driver, Stage
from vector_app.network.emulator.drivers.switching import Switching
from vector_app.network.emulator.errors import EmulatorError, Unavailable
from vector_app.network.emulator.memory import WINNER, Memory
from vector_app.network.emulator.names import linux_name
from vector_app.network.emulator.node import Node
from vector_app.network.emulator.settling import Reading, Settler
from vector_app.network.emulator.switching.negotiation import Offer, offer
from vector_app.network.emulator.tcp import Listeners
from vector_app.network.ios.console import Console
from vector_app.network.ios.live.interfaces import LiveInterfaces
from vector_app.network.ios.loading import load
from vector_app.network.ios.login import open_console
from vector_app.network.ios.typist import Typist
from vector_app.network.lab.results import Exchange
from vector_app.network.lab.topology import DeviceKind, Link, Topology

BOOT_THREADS = 4
CUT = "cut"
WATCH_INTERVAL = 0.1

EVERY_DEVICE = {
    "ipv6/conf/default/disable_ipv6": 1,
    "ipv4/conf/all/rp_filter": 0,
    "ipv4/conf/default/rp_filter": 0,
    "ipv4/conf/default/arp_notify": 1,
    "ipv4/conf/default/promote_secondaries": 1,
    "ipv4/icmp_ratemask": 0,
}
EVERY_IOS_DEVICE = {
    "ipv4/conf/default/arp_announce": 2,
    "ipv4/conf/all/send_redirects": 0,
    "ipv4/conf/default/send_redirects": 0,
    "ipv4/icmp_errors_use_inbound_ifaddr": 1,
    "ipv4/igmp_max_memberships": 256,
}


class Network:
    """Starts at once, and stops on `close` or when this process ends, however it ends."""

    def __init__(
        self, topology: Topology, configs: Mapping[str, Sequence[str]], memories: Mapping[str, Memory] | None = None
    ) -> None:
        self.topology = topology
        self.lock = threading.RLock()
        self.nodes: dict[str, Node] = {}
        self.rejected: list[Exchange] = []
        """Lines of the starting configs that the devices refused."""
        self.missing: Unavailable | None = None
        """What a typed command turned out to need, and this machine lacks."""
        self.versions: dict[str, str] = {}
        """Of what only some labs run on, once this one does."""
        self.places_filled = WINNER
        """How far the elections that are being repeated have got."""
        self.listeners = Listeners()
        self._offers: dict[str, dict[str, Offer]] = {}
        self._readings: dict[Hashable, tuple[int, object]] = {}
        self._settler = Settler(self._survey)
        self._closed = threading.Event()
        self.sandbox = machine.open_sandbox()
        try:
            self._boot(configs, memories or {})
            self._repeat_elections()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._closed.set()
        with self.lock:
            for node in self.nodes.values():
                for driver in node.drivers:
                    driver.close()
            self.listeners.close()
            self.sandbox.close()

    def pids(self) -> list[int]:
        return self.sandbox.pids()

    def console(self, name: str) -> Console:
        """A new session on a device's console port."""
        return open_console(self.nodes[name])

    def typist(self) -> Typist:
        return Typist(self.topology, self.nodes)

    def settle(self) -> bool:
        """Wait until routing has converged, and say whether it did."""
        return self._settler.wait()

    def while_settled(self, read: Callable[[], Reading]) -> Reading | None:
        """`read()` on the settled lab, or None if the lab never holds still."""
        return self._settler.holding_still(read)

    def remembered(self, read: Callable[..., Reading], *arguments: Hashable) -> Reading:
        """`read(*arguments)`, read again only once the lab has changed. Many checks look at the same table."""
        with self.lock:
            changes, reading = self._readings.get((read, arguments), (None, None))
            if changes != self._settler.changes:
                changes, reading = self._readings[read, arguments] = self._settler.changes, read(*arguments)
            return cast(Reading, reading)

    def _switches(self) -> list[Switching]:
        return [self.nodes[each.name].live(Switching) for each in self.topology.of_kind(DeviceKind.SWITCH)]

    def owner(self, address: IPv4Address | IPv6Address) -> str | None:
        """The device that has an address."""
        for name, node in self.nodes.items():
            states = self.remembered(node.live(LiveInterfaces).states) if node.definition.has_console else {}
            if any(own.ip == address for state in states.values() for own in state.addresses):
                return name
        return None

    @contextmanager
    def cut(self, link: Link) -> Iterator[None]:
        """Pull a cable out for a while. No config changes."""
        holds = [self.nodes[end.device].held_down[end.port] for end in link.ends]
        try:
            with self.lock:
                for hold in holds:
                    hold.add(CUT)
                self.reconcile(self.nodes[link.a.device])
            yield
        finally:
            with self.lock:
                for hold in holds:
                    hold.discard(CUT)
                self.reconcile(self.nodes[link.a.device])

    def places(self) -> dict[str, dict[str, int]]:
        """Each device's place in the elections whose winner is whoever came first."""
        with self.lock:
            return {name: node.memory().places for name, node in self.nodes.items()}

    def restore_places(self, places: Mapping[str, dict[str, int]]) -> None:
        """Give each role back to its earlier holder, which would not take it back by itself."""
        if self.places() == places:
            return
        with self.lock:
            self.places_filled = WINNER
            for name, node in self.nodes.items():
                node.recalled.places = places[name]
                if places[name]:
                    self.reconcile(node)
        self._repeat_elections()
        self.settle()

    def reconcile(self, node: Node) -> None:
        """Apply a device's config, and then that of each neighbour that can tell the difference."""
        with self.lock:
            before, now = self._offers[node.name], self._port_offers(node)
            self._offers[node.name] = now
            try:
                node.apply()
            finally:
                for name in {far.device for port, far in node.peers.items() if before[port] != now[port]}:
                    self.reconcile(self.nodes[name])
                self._settler.disturb()

    def _port_offers(self, node: Node) -> dict[str, Offer]:
        return {port: offer(node, port) for port in node.peers}

    def _watch(self, switches: Sequence[Switching]) -> None:
        """Switches act with nobody asking: a violation disables a port, and a tree converges."""
        while not self._closed.wait(WATCH_INTERVAL):
            # A fault here shows again, to someone who can be told, in the next command or check.
            with self.lock, suppress(EmulatorError):
                if not self._closed.is_set():
                    Switching.survey(switches)

    def _boot(self, configs: Mapping[str, Sequence[str]], memories: Mapping[str, Memory]) -> None:
        for index, device in enumerate(self.topology.devices):
            namespace = self.sandbox.create(f"d{index}")
            forwarding = {"ipv4/ip_forward": int(device.kind is DeviceKind.ROUTER)}
            namespace.sysctl({**forwarding, **EVERY_DEVICE, **(EVERY_IOS_DEVICE if device.runs_ios else {})})
            node = self.nodes[device.name] = Node(self, device, index, namespace, memories.get(device.name, Memory()))
            node.running, rejected = load(node, configs.get(device.name, []))
            node.startup = node.running.lines()
            self.rejected += rejected
            self._offers[device.name] = self._port_offers(node)
        self.sandbox.hub.ip(self._cable(link, number) for number, link in enumerate(self.topology.links))
        with ThreadPoolExecutor(BOOT_THREADS) as pool:
            list(pool.map(self._power_on, self.nodes.values()))
        # Protocols start in order, so that elections come out the same on every run.
        for node in self.nodes.values():
            node.apply()
        self._settler.disturb()
        if switches := self._switches():
            threading.Thread(target=self._watch, args=[switches], name="switches", daemon=True).start()

    def _repeat_elections(self) -> None:
        """Devices join an election in the order of the places that they had, so that each gets its place back."""
        while waiting := [node for node in self.nodes.values() if any(map(node.sits_out, node.recalled.places))]:
            self.settle()
            with self.lock:
                self.places_filled += 1
                for node in waiting:
                    self.reconcile(node)

    def _power_on(self, node: Node) -> None:
        node.apply(before=Stage.PROTOCOLS)
        node.prepare(node.running)

    def _cable(self, link: Link, number: int) -> str:
        # The kernel reports a carrier change at once only if the two ends have different indexes.
        a, b = (
            f"name {linux_name(end.port)} index {1000 + 2 * number + side} address {node.mac(end.port)} "
            f"netns {node.namespace.name}"
            for side, end in enumerate(link.ends)
            for node in [self.nodes[end.device]]
        )
        return f"link add {a} type veth peer {b}"

    def _survey(self) -> dict[str, Activity]:
        by_kind: dict[type[Driver], list[Driver]] = {}
        for driver in (driver for node in self.nodes.values() for driver in node.drivers):
            by_kind.setdefault(type(driver), []).append(driver)
        # A thread that waits for a processor, such as zebra's to a daemon, may hold a change that shows nowhere yet.
        self.sandbox.catch_up()
        with self.lock:
            surveys = {kind.__name__: kind.survey(drivers) for kind, drivers in by_kind.items()}
        return {subject: activity for subject, activity in surveys.items() if activity}
