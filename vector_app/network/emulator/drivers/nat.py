"""Address translation, on nftables and the kernel's connection tracking."""

from collections.abc import Callable, Iterator
from ipaddress import IPv4Address
from typing import TYPE_CHECKING

from vector_app.network.emulator import conntrack
from vector_app.network.emulator.driver import Driver, Stage
from vector_app.network.emulator.names import linux_name
from vector_app.network.emulator.nftables import Ruleset, Table, through
from vector_app.network.ios.config.acl import PROTOCOLS, AccessLists
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.nat import DynamicMapping, Nat, Pool, StaticMapping, on_side
from vector_app.network.ios.live.interfaces import LiveInterfaces
from vector_app.network.ios.live.nat import LiveNat, Socket, Statistics, Translation
from vector_app.network.lab.topology import DeviceKind

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node

MOST_POOL_ADDRESSES = 64
"""More than a lab has devices."""
HITS, MISSES = "hits", "misses"
ICMP_SECONDS = 60
PROTOCOL_NAMES = {number: name for name, number in PROTOCOLS.items()}


def _usable(pool: Pool) -> list[IPv4Address]:
    """Like IOS, leave out the subnet's own address and its broadcast address."""
    host_bits = ~int(pool.netmask) & 0xFFFFFFFF
    addresses = (pool.first + index for index in range(min(pool.size, MOST_POOL_ADDRESSES)))
    return [address for address in addresses if host_bits < 3 or 0 < int(address) & host_bits < host_bits]


class NatRules:
    """What a config's translations come to in nftables."""

    def __init__(self, config: Config) -> None:
        self._config = config

    def answered_for(self, is_up: Callable[[str], bool]) -> set[IPv4Address]:
        """The global addresses on the outside interfaces' own subnets, for which the router must answer ARP."""
        config = self._config
        static, dynamic = config[Nat].mappings(config)
        pools = filter(None, (config[Nat].pools.get(mapping.pool or "") for mapping in dynamic))
        public = {each.public for each in static if isinstance(each.public, IPv4Address)}
        public |= {address for pool in pools for address in _usable(pool)}
        outside = [port for port in on_side(config, "outside") if public and is_up(port.name)]
        return {
            address
            for address in public - {own.ip for port in config.in_order() for own in port.addresses}
            if any(port.dhcp or any(address in own.network for own in port.addresses) for port in outside)
        }

    def ruleset(self) -> Ruleset:
        config, ruleset = self._config, Ruleset()
        static, dynamic = config[Nat].mappings(config)
        inside, outside = on_side(config, "inside"), on_side(config, "outside")
        if not (inside and outside and (static or dynamic)):
            return ruleset
        from_inside = [test for port in inside for test in through("iifname", port.name)]
        own = [f"meta iif 0 ip saddr {address.ip}" for port in inside for address in port.addresses]
        leaving = ruleset.chain(
            [*map(self._outward, static), *(rule for mapping in dynamic for rule in self._dynamic(mapping, ruleset))]
        )
        arriving = ruleset.chain(map(self._inward, static))
        crossing = ruleset.chain(f"{test} goto {leaving}" for test in [*from_inside, *own])
        for hook, priority, side, chain in (
            ("prerouting", -100, "iifname", arriving),
            ("postrouting", 100, "oifname", crossing),
        ):
            tests = (test for port in outside for test in through(side, port.name))
            ruleset.hook("nat", hook, priority, (f"{test} goto {chain}" for test in tests))
        # The kernel would translate a server's replies wherever they came in. IOS does so only from an inside port.
        replies = ruleset.chain([*(f"{test} return" for test in from_inside), "drop"])
        ruleset.hook("filter", "forward", 10, [f"ct status dnat ct direction reply jump {replies}"])
        ruleset.hook("filter", "postrouting", 110, [f"ct status snat,dnat {ruleset.count(HITS)}"])
        return ruleset

    def fixed(self, public: IPv4Address | str) -> IPv4Address | None:
        """None for an interface whose address is leased, or missing."""
        if isinstance(public, IPv4Address):
            return public
        address = self._config.interfaces[public].address
        return address.ip if address else None

    def _become(self, public: IPv4Address | str, port: int = 0) -> str:
        if address := self.fixed(public):
            return f"snat to {address}{f':{port}' if port else ''}"
        return f'oifname "{linux_name(str(public))}" masquerade{f" to :{port}" if port else ""}'

    def _outward(self, mapping: StaticMapping) -> str:
        port = f"{mapping.protocol} sport {mapping.local_port} " if mapping.protocol else ""
        return f"ip saddr {mapping.local} {port}{self._become(mapping.public, mapping.public_port)}"

    def _inward(self, mapping: StaticMapping) -> str:
        address = self.fixed(mapping.public)
        test = f"ip daddr {address}" if address else f'iifname "{linux_name(str(mapping.public))}" fib daddr type local'
        if mapping.protocol:
            return f"{test} {mapping.protocol} dport {mapping.public_port} dnat to {mapping.local}:{mapping.local_port}"
        return f"{test} dnat to {mapping.local}"

    def _dynamic(self, mapping: DynamicMapping, ruleset: Ruleset) -> Iterator[str]:
        config = self._config
        if not (access_list := config[AccessLists].in_force(mapping.access_list)):
            return
        if mapping.interface:
            rules = [self._become(mapping.interface)]
        else:
            pool = config[Nat].pools.get(mapping.pool or "")
            reserved = {each.public for each in config[Nat].static if not each.protocol}
            free = [address for address in (_usable(pool) if pool else []) if address not in reserved]
            if mapping.overload:
                rules = [self._become(address) for address in free[:1]]
            else:
                rules = [f"{ruleset.claim(address)} {self._become(address)}" for address in free]
            rules.append(f"{ruleset.count(MISSES)} drop")
        yield f"jump {ruleset.entries(access_list, permit=f'goto {ruleset.chain(rules)}', deny='return')}"


class Translator(Driver, LiveNat):
    order = Stage.SERVICES - 10
    kinds = (DeviceKind.ROUTER,)

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self.table = Table(node.namespace, "translation")
        self._aliases: set[IPv4Address] = set()

    def apply(self) -> None:
        rules = NatRules(self.node.running)
        # The kernel decides once for each flow. Forgetting them all keeps an old decision from outliving its rule.
        if self.table.load(ruleset := rules.ruleset()):
            conntrack.flush(self.node.namespace)
            if ruleset.blocks:
                self.node.namespace.sysctl({"netfilter/nf_conntrack_icmp_timeout": ICMP_SECONDS})
        before, self._aliases = self._aliases, rules.answered_for(self.node.is_up)
        self.node.namespace.ip(
            [
                *(f"route delete local {address} dev lo" for address in before - self._aliases),
                *(f"route append local {address} dev lo" for address in self._aliases - before),
            ]
        )

    def translations(self) -> list[Translation]:
        with self.node.lock:
            claims = [Translation(Socket(public), Socket(local)) for public, local in self.table.claims().items()]
            found = [*self._flows(), *claims, *self._static()]
        return sorted(
            found, key=lambda each: (each.inside_local.address, not each.outside, each.inside_local.port or 0)
        )

    def _flows(self) -> Iterator[Translation]:
        for first, reply in conntrack.flows(self.node.namespace):
            protocol = PROTOCOL_NAMES.get(first.protocol, str(first.protocol))
            if first.source.address != reply.destination.address:
                outside = reply.source if protocol == "icmp" else first.destination
                yield Translation(reply.destination, first.source, protocol, outside)
            elif first.destination.address != reply.source.address:
                yield Translation(first.destination, reply.source, protocol, first.source)

    def _static(self) -> Iterator[Translation]:
        config = self.node.running
        for mapping in config[Nat].mappings(config)[0]:
            if public := NatRules(config).fixed(mapping.public) or self._leased(str(mapping.public)):
                ends = Socket(public, mapping.public_port or None), Socket(mapping.local, mapping.local_port or None)
                yield Translation(*ends, mapping.protocol, is_static=True)

    def _leased(self, interface: str) -> IPv4Address | None:
        addresses = (own.ip for own in self.node.live(LiveInterfaces).states()[interface].addresses)
        return next((address for address in addresses if isinstance(address, IPv4Address)), None)

    def statistics(self) -> Statistics:
        with self.node.lock:
            counts = self.table.counts()
            return Statistics(counts[HITS], counts[MISSES])

    def clear_translations(self) -> None:
        with self.node.lock:
            if self.table.reload():
                conntrack.flush(self.node.namespace)

    def clear_statistics(self) -> None:
        with self.node.lock:
            counts = self.table.counts()
            del counts[HITS], counts[MISSES]
