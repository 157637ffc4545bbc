"""A pool: its terms, the lines that make it, and the checks that try it."""

from dataclasses import dataclass
from ipaddress import IPv4Address
from typing import Any

from vector_app.network.blueprint.elements import Device, Interface, Purpose, Subnet
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.statements import Conflict, Statement
from vector_app.network.ios.config.dhcp import DAY, AddressRange, Dhcp
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.dhcp import HasPool, Leased, lease_parts
from vector_app.network.topics.composer.steps import masked, under
from vector_app.network.topics.composer.topic import TOPICS

EXCLUSION_KEYS = ("dhcp.exclude_first", "dhcp.exclude_last", "dhcp.excluded", "dhcp.excluded_hosts")
NEVER_ENDS = 0


@dataclass(frozen=True, eq=False)
class Pool:
    name: str
    lan: Subnet
    server: Device
    relays: tuple[Interface, ...]
    helper: Interface | None
    """The server's interface that the relays send to."""
    excluded: tuple[AddressRange, ...]
    dns: tuple[IPv4Address, ...]
    domain: str | None
    minutes: int | None
    reaches: IPv4Address | None
    """An address that the client can ping once it has a gateway."""

    @property
    def client(self) -> Interface | None:
        return next(iter(self.lan.clients), None)

    @property
    def gateway(self) -> IPv4Address:
        """On a link to a router that leases, it is the other end."""
        return self.lan.gateway if self.lan.gateway not in (each.ip for each in self.lan.clients) else self._fixed_end

    @property
    def _fixed_end(self) -> IPv4Address:
        return next(router.ip for router in self.lan.routers if not router.is_leased)

    @property
    def last_reserved(self) -> IPv4Address | None:
        """The end of the excluded addresses at the bottom of the subnet."""
        first_free = next(Dhcp(excluded=list(self.excluded)).free_ranges(self.lan.network, []))[0]
        return first_free - 1 if first_free > self.lan.network[1] else None

    @property
    def excluded_words(self) -> list[str]:
        return [str(low) if low == high else f"{low} to {high}" for low, high in self.excluded]

    @property
    def terms(self) -> str:
        """The domain and the lease time, as a goal gives them."""
        return TOPICS["dhcp"].phrase("terms", pool=self, lease=lease_parts(self.minutes or 0))

    # Lines.

    def inside(self, *lines: str) -> list[str]:
        return under(f"ip dhcp pool {self.name}", *lines)

    @property
    def exclusions(self) -> list[str]:
        return [f"ip dhcp excluded-address {each.replace(' to', '')}" for each in self.excluded_words]

    @property
    def network_line(self) -> str:
        return f"network {masked(self.lan.network)}"

    @property
    def option_lines(self) -> list[str]:
        lines = [f"default-router {self.gateway}"]
        if self.dns:
            lines.append(" ".join(["dns-server", *map(str, self.dns)]))
        return lines

    @property
    def term_lines(self) -> list[str]:
        lines = [f"domain-name {self.domain}"] if self.domain else []
        if self.minutes == NEVER_ENDS:
            lines.append("lease infinite")
        elif self.minutes:
            parts = f"{self.minutes // DAY} {self.minutes % DAY // 60} {self.minutes % 60}"
            lines.append(f"lease {parts.removesuffix(' 0').removesuffix(' 0')}")
        return lines

    @property
    def whole(self) -> list[str]:
        return [*self.exclusions, *self.inside(self.network_line, *self.option_lines, *self.term_lines)]

    # Checks.

    def checks(self, *, addresses: bool = False, options: bool = False, terms: bool = False) -> list[Check]:
        leased: dict[str, Any] = {}
        configured: dict[str, Any] = {}
        if addresses:
            leased |= {"above": self.last_reserved, "server": self.server.name}
            configured |= {"name": self.name, "excluded": self.excluded}
        if options:
            leased |= {"gateway": self.gateway, "dns_server": next(iter(self.dns), None), "reaches": self.reaches}
            configured |= {"gateway": self.gateway, "dns_servers": self.dns, "no_others": True}
        if terms:
            hours, odd_minutes = divmod(self.minutes or 0, 60)
            leased |= {"domain": self.domain, "hours": None if odd_minutes else hours or None}
            configured |= {"domain": self.domain, "minutes": self.minutes}
        checks: list[Check] = [HasPool(device=self.server.name, network=self.lan.network, **configured)]
        if client := self.client:
            checks.append(Leased(device=client.device.name, interface=client.name, network=self.lan.network, **leased))
        return checks

    def leasing(self) -> Leased:
        """Its client gets an address that is not reserved, with the gateway and the DNS server."""
        assert self.client
        return Leased(
            device=self.client.device.name,
            interface=self.client.name,
            network=self.lan.network,
            above=self.last_reserved,
            gateway=self.gateway,
            dns_server=next(iter(self.dns), None),
            reaches=self.reaches,
        )


def stated_range(statement: Statement, lan: Subnet) -> AddressRange | None:
    """What one statement excludes from a LAN, if anything."""
    subnet, value = lan.network, statement.typed
    start, end = int(subnet.network_address), int(subnet.broadcast_address)
    match statement.key:
        case "dhcp.exclude_first":
            low, high = start + 1, min(start + value, end)
        case "dhcp.exclude_last":
            low, high = max(end - value, start), end - 1
        case "dhcp.excluded_hosts":
            low, high = sorted((start & ~0xFF) + octet for octet in (value.first, value.last))
        case _:
            low, high = int(value.low), int(value.high)
    return (IPv4Address(low), IPv4Address(high)) if start <= low <= end else None


def exclusions_on(network: Network, lan: Subnet) -> list[Statement]:
    """Of several counts that apply, the one with the narrowest scope does."""
    found: list[Statement] = []
    for key in EXCLUSION_KEYS if lan.purpose is Purpose.LAN else ["dhcp.excluded"]:
        applying = [each for each in network.stated(key) if network.covers(each.scope, lan) and stated_range(each, lan)]
        applying.sort(key=lambda statement: statement.scope.rank)
        found += applying if applying and applying[0].setting.words.many else applying[-1:]
    return found


def leased_ranges(network: Network, lan: Subnet) -> list[Statement]:
    return [each for each in network.stated("dhcp.leased_range") if each.typed.low in lan.network]


def excluded_ranges(network: Network, lan: Subnet) -> tuple[AddressRange, ...]:
    """Those that were stated, or else the low addresses. Any fixed address that they miss is excluded by itself."""
    statements = exclusions_on(network, lan)
    fixed = {member.ip for member in lan.members if not member.is_leased}
    if lan.has_virtual_gateway:
        fixed.add(lan.gateway)
    ranges = [each for statement in statements if (each := stated_range(statement, lan))]
    leasable = leased_ranges(network, lan)
    if leasable:
        spans = [(each.typed.low, each.typed.high) for each in leasable]
        ranges += Dhcp(excluded=spans).free_ranges(lan.network, [])
    elif not ranges:
        ranges = _low_addresses(lan, fixed)
    missed = [address for address in sorted(fixed) if not any(low <= address <= high for low, high in ranges)]
    ranges = list(dict.fromkeys([*ranges, *((address, address) for address in missed)]))
    free = sum(int(high) - int(low) + 1 for low, high in Dhcp(excluded=ranges).free_ranges(lan.network, []))
    if free < max(len(lan.clients), 1):
        raise Conflict(TOPICS["dhcp"].phrase("no_room", lan=lan, free=free), *statements, *leasable)
    return tuple(ranges)


def _low_addresses(lan: Subnet, fixed: set[IPv4Address]) -> list[AddressRange]:
    """The fixed addresses but those at the top and, where there is room, those up to the next round number."""
    subnet = lan.network
    offsets = [int(address) - int(subnet[0]) for address in fixed]
    top = subnet.num_addresses - max(subnet.num_addresses // 8, 2)
    highest = max((offset for offset in offsets if offset < top), default=1)
    rounded = highest // 10 * 10 + 10
    last = rounded if 2 * rounded < subnet.num_addresses else highest
    room = subnet.num_addresses - 2 - last - sum(offset > last for offset in offsets)
    return [(subnet[1], subnet[last])] if room >= max(len(lan.clients), 1) else []
