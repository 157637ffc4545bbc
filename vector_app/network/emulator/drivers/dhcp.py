"""DHCP: the server and the relay agent on dnsmasq, and interfaces that are clients."""

import operator
import threading
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial
from ipaddress import IPv4Address
from typing import TYPE_CHECKING, Self

from vector_app.network.emulator import machine
from vector_app.network.emulator.dhcp import SERVER_PORT, Option, Transaction
from vector_app.network.emulator.driver import Activity, Driver, Stage
from vector_app.network.emulator.errors import EmulatorError
from vector_app.network.emulator.memory import Memory
from vector_app.network.emulator.names import linux_name
from vector_app.network.emulator.patience import patiently
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.dhcp import Dhcp, Helpers, Pool, is_client
from vector_app.network.ios.live.dhcp import Binding, Lease, LiveDhcpClient, LiveDhcpServer
from vector_app.network.lab.topology import DeviceKind

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node

DNSMASQ = ["port=0", "no-ping", "dhcp-authoritative", "dhcp-sequential-ip", "quiet-dhcp", "log-facility=-"]
START_DEADLINE = 20.0
PATIENCE = 0.75
"""How long a client that was told to ask waits for each answer."""
RETRY = 0.2
"""How long one that asks by itself waits for an answer, and then before it asks again."""
RECALLED_SECONDS = 3600
DISTANCE = 254 << 24
"""IOS gives a default route from DHCP a distance of 254. zebra reads that from the top byte of the kernel's metric."""


def server_lines(config: Config, everyone: Collection[Config]) -> list[str]:
    dhcp, ports = config[Dhcp], [port for port in config.in_order() if port.address]
    lines = [
        line for number, pool in enumerate(dhcp.pools.values()) for line in _pool(dhcp, everyone, f"p{number}", pool)
    ]
    lines += [f"dhcp-relay={port.addresses[0].ip},{server}" for port in ports for server in port[Helpers].addresses]
    # With nothing to lease or relay, dnsmasq would not open its port.
    if not (dhcp.enabled and any(line.startswith(("dhcp-range", "dhcp-relay")) for line in lines)):
        return []
    return [*lines, *(f"interface={linux_name(port.name)}" for port in ports)]


def _pool(dhcp: Dhcp, everyone: Collection[Config], tag: str, pool: Pool) -> Iterator[str]:
    if not pool.network:
        return
    # IOS pings an address before it offers it. That takes dnsmasq seconds, so it is told which would answer.
    interfaces = (port for config in everyone for port in config.in_order())
    taken = [own.ip for port in interfaces for own in port.addresses]
    for low, high in dhcp.free_ranges(pool.network, taken):
        lasting = f"{pool.minutes}m" if pool.minutes else "infinite"
        yield f"dhcp-range=set:{tag},{low},{high},{pool.network.netmask},{lasting}"
    # An option with no value stops dnsmasq from offering itself in that role.
    for option, addresses in ((Option.ROUTERS, pool.routers), (Option.DNS_SERVERS, pool.dns_servers)):
        yield ",".join([f"dhcp-option=tag:{tag},{option}", *(str(each) for each in addresses if int(each))])
    if pool.domain:
        yield f'dhcp-option=tag:{tag},{Option.DOMAIN},"{pool.domain}"'


class DhcpServer(Driver, LiveDhcpServer):
    order = Stage.SERVICES + 20

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self._folder = f"/run/dnsmasq/{node.namespace.name}"
        self._applied: list[str] = []
        self._pid = 0
        self.has_pools = False

    def apply(self) -> None:
        everyone = [node.running for node in self.node.network.nodes.values()]
        if (wanted := server_lines(self.node.running, everyone)) != self._applied:
            self._restart(wanted)
        self.has_pools = bool(self.node.running[Dhcp].pools)

    def _restart(self, lines: list[str], forgetting: IPv4Address | None = None, keep: bool = True) -> None:
        namespace, dhcp = self.node.namespace, self.node.running[Dhcp]
        if lines:
            machine.require("dnsmasq")
        if self._pid:
            namespace.kill(self._pid)
        kept = [
            f"{binding.expires_at or 0} {binding.mac} {binding.address} * *\n"
            for binding in self.bindings()
            if keep and binding.address != forgetting and dhcp.pool_for(binding.address)
        ]
        # A client asks again as it starts, and its lease then gets its proper end.
        recalled, self.node.recalled.leases = self.node.recalled.leases, {}
        kept += [f"{int(time.time()) + RECALLED_SECONDS} {mac} {address} * *\n" for mac, address in recalled.items()]
        self._applied, self._pid = lines, 0
        if not lines:
            return
        config = "\n".join([*DNSMASQ, f"dhcp-leasefile={self._folder}/leases", *lines, ""])
        namespace.write({f"{self._folder}/config": config, f"{self._folder}/leases": "".join(kept)})
        self._pid = namespace.spawn("dnsmasq", "--no-daemon", f"--conf-file={self._folder}/config", forwards=True)
        give_up = time.monotonic() + START_DEADLINE
        while f"00000000:{SERVER_PORT:04X}" not in namespace.read("/proc/thread-self/net/udp"):
            if time.monotonic() > give_up:
                raise EmulatorError("dnsmasq never opened the DHCP port")
            time.sleep(0.003)

    def bindings(self) -> list[Binding]:
        rows = map(str.split, self.node.namespace.read(f"{self._folder}/leases").splitlines()) if self._pid else ()
        found = (Binding(IPv4Address(address), mac, int(expiry) or None) for expiry, mac, address, *_ in rows)
        return sorted(found, key=lambda binding: binding.address)

    def remember(self, memory: Memory) -> None:
        memory.leases = {binding.mac: binding.address for binding in self.bindings()}

    def forget(self, address: IPv4Address | None) -> None:
        with self.node.lock:
            self._restart(self._applied, forgetting=address, keep=address is not None)


class DhcpClient(Driver, LiveDhcpClient):
    order = Stage.SERVICES + 30
    kinds = (DeviceKind.ROUTER, DeviceKind.SWITCH, DeviceKind.HOST)

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self._leases: dict[str, Lease] = {}
        self._clients: list[str] = []
        """The interfaces that want a lease, and are up."""
        self._asker: threading.Thread | None = None
        self._closed = threading.Event()

    def apply(self) -> None:
        node = self.node
        self._clients = [port.name for port in node.running.in_order() if is_client(port) and node.is_up(port.name)]
        for name in self._leases.keys() - self._clients:
            self._use(name, None)
        if self._clients and not self._asker:
            self._asker = threading.Thread(target=self._keep_asking, name=f"dhcp {node.name}", daemon=True)
            self._asker.start()

    def close(self) -> None:
        self._closed.set()

    def _keep_asking(self) -> None:
        while not self._closed.wait(RETRY):
            # The lab may stop at any moment of an attempt.
            with suppress(EmulatorError):
                for name in filter(self._is_due, self._clients):
                    self._ask(name, RETRY)

    def _is_due(self, interface: str) -> bool:
        lease = self._leases.get(interface)
        return not lease or bool(lease.seconds and time.time() > lease.granted_at + lease.seconds / 2)

    def _ask(self, interface: str, patience: float) -> Lease | None:
        with self.node.lock:
            held = self._leases.get(interface)
            # The addresses that a server must skip are in other devices' configs, and may have changed.
            for server in self._servers():
                server.apply()
        with suppress(OSError), Transaction(self.node.namespace, linux_name(interface)) as transaction:
            if lease := transaction.lease(patience):
                with self.node.lock:
                    is_overtaken = self._leases.get(interface) is not held and patience < PATIENCE
                    if interface in self._clients and not is_overtaken:
                        self._use(interface, lease)
                return lease
        return None

    def _use(self, interface: str, lease: Lease | None) -> None:
        held, device = self._leases.get(interface), f"dev {linux_name(interface)}"
        self._leases = {name: each for name, each in (self._leases | {interface: lease}).items() if each}
        if lease == held:
            return
        port, commands = self.node.running.interfaces.get(interface), []
        if held:
            commands += [f"route delete default {device} metric {DISTANCE}"]
            if held.address not in [*(port.addresses if port else []), lease and lease.address]:
                commands += [f"address delete {held.address} {device}"]
        if lease:
            commands += [f"address replace {lease.address} {device}"]
            if lease.gateway:
                commands += [f"route replace default via {lease.gateway} {device} metric {DISTANCE} proto dhcp"]
        # A gateway that is not on the subnet is refused, and the client goes without, as a real one does.
        self.node.namespace.ip(commands, check=False)

    def _servers(self) -> list[DhcpServer]:
        drivers = (driver for node in self.node.network.nodes.values() for driver in node.drivers)
        return [driver for driver in drivers if isinstance(driver, DhcpServer) and driver.has_pools]

    def leases(self) -> dict[str, Lease]:
        return self._leases

    def renew(self, interface: str) -> Lease | None:
        if not self._servers():
            return None
        return patiently(self.node.network.sandbox, partial(self._ask, interface), PATIENCE, operator.not_)

    def release(self, interface: str) -> None:
        with self.node.lock:
            if lease := self._leases.get(interface):
                with suppress(OSError), Transaction(self.node.namespace, linux_name(interface)) as transaction:
                    transaction.release(lease)
            self.node.commit()

    @classmethod
    def survey(cls, drivers: Sequence[Self]) -> Activity | None:
        if not (clients := [driver for driver in drivers if driver._clients]):
            return None
        is_waiting = any(len(client._leases) < len(client._clients) for client in clients) and clients[0]._servers()
        return Activity([client._leases for client in clients], notices_within=2.5 * RETRY if is_waiting else 0)
