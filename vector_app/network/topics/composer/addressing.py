"""Gives every subnet a network and every member an address. Seed 0 gives the numbers that a textbook would."""

import math
from bisect import bisect
from collections.abc import Iterable, Iterator
from ipaddress import IPv4Interface, IPv4Network
from itertools import chain, islice

from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.composer.elements import Role, Subnet
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.wording import phrase

UPLINKS = IPv4Network("203.0.113.0/24")
INTERNET = IPv4Network("198.51.100.0/24")
UNUSABLE = [*map(IPv4Network, ("0.0.0.0/8", "127.0.0.0/8", "169.254.0.0/16", "224.0.0.0/3"))]
LAN_LENGTH = 24
UPLINK_LENGTH = 29
INSIDE = (Role.LAN, Role.LINK, Role.LOOPBACK)


class Pool:
    def __init__(self) -> None:
        self._taken: list[tuple[int, int]] = []

    def take(self, candidates: Iterable[IPv4Network]) -> IPv4Network | None:
        """The first candidate that overlaps nothing taken so far."""
        for network in candidates:
            first, last = int(network.network_address), int(network.broadcast_address)
            index = bisect(self._taken, (last, math.inf))
            if not index or self._taken[index - 1][1] < first:
                self._taken.insert(index, (first, last))
                return network
        return None


def is_usable(site: Site, network: IPv4Network) -> bool:
    return not any(map(network.overlaps, [*UNUSABLE, *((UPLINKS, INTERNET) if site.provider else ())]))


def assign_addresses(site: Site) -> None:
    options, pool = site.options, Pool()
    for network in filter(None, [options.address_block, *options.networks]):
        if not is_usable(site, network):
            raise ImpossibleSpec(phrase("unusable_network", network=network))
    drawn = _take_drawn(site, pool)
    named = [*drawn, *_take_named(site, pool, drawn)]
    groups = [group for lans in site.summaries if (group := [lan for lan in lans if lan not in named])]
    placed = [*named, *chain.from_iterable(groups)]
    groups += [[subnet] for subnet in site.with_role(*INSIDE) if subnet not in placed]
    if block := options.address_block or (options.lan_sizes and IPv4Network("10.0.0.0/12")):
        _cut_block(site, pool, groups, block)
    else:
        for group in groups:
            _share(group, _must(pool.take(each.supernet(_bits(group)) for each in _textbook(site, group[0]))))
    for subnet in (each for each in site.with_role(Role.UPLINK) if each not in drawn):
        subnet.network = _must(pool.take(_from(UPLINKS, UPLINK_LENGTH, site.variant("uplink", range(30)))))
    for subnet in (each for each in site.with_role(Role.INTERNET) if each not in drawn):
        # A host that plays the provider has the server's address as a second one, with no subnet behind it.
        subnet.network = INTERNET if site.lineup.provider_is_router else IPv4Network(INTERNET[10])
    for subnet in site.subnets:
        _number_members(site, subnet)


def _must(network: IPv4Network | None) -> IPv4Network:
    assert network, "the default ranges hold far more subnets than a lab can have"
    return network


def _bits(group: list[Subnet]) -> int:
    """How much shorter a group's prefix is than each of its subnets'."""
    return (len(group) - 1).bit_length()


def _share(group: list[Subnet], network: IPv4Network) -> None:
    for subnet, part in zip(group, network.subnets(_bits(group)), strict=False):
        subnet.network = part


def _reserved(subnet: Subnet) -> int:
    """The first address is kept for a gateway that is shared, or that is not there yet."""
    return int(subnet.has_virtual_gateway or (subnet.role is Role.LAN and not subnet.routers))


def _shortest_length(subnet: Subnet) -> int:
    addresses = max(len(subnet.members) + len(subnet.management) + _reserved(subnet), subnet.room)
    return 32 if subnet.role is Role.LOOPBACK else 32 - (addresses + 1).bit_length()


def _take_drawn(site: Site, pool: Pool) -> list[Subnet]:
    """One address that was set in a drawing decides its whole subnet."""
    drawn = []
    for subnet in site.subnets:
        stated = {member: address for member in subnet.members if (address := site.drawn_address(member))}
        if not stated:
            continue
        (first, address), *others = stated.items()
        for other, its in others:
            if its.network != address.network:
                raise ImpossibleSpec(phrase("subnets_differ", a=first, a_address=address, b=other, b_address=its))
        network = subnet.network = address.network
        if any(map(network.overlaps, UNUSABLE)) or (subnet.role in INSIDE and not is_usable(site, network)):
            raise ImpossibleSpec(phrase("unusable_network", network=network))
        if network.prefixlen > _shortest_length(subnet):
            raise ImpossibleSpec(
                phrase("drawn_too_small", member=first, address=address, length=_shortest_length(subnet))
            )
        if not pool.take([network]):
            raise ImpossibleSpec(phrase("networks_overlap", network=network))
        used = {each.ip for each in stated.values()}
        if subnet.has_virtual_gateway:
            asked = [site.options.virtual_address] if site.options.virtual_address else []
            free = (ip for ip in chain(asked, network.hosts()) if network[0] < ip < network[-1] and ip not in used)
            subnet.virtual_address = IPv4Interface((next(free), network.prefixlen))
        drawn.append(subnet)
    return drawn


def _take_named(site: Site, pool: Pool, drawn: list[Subnet]) -> list[Subnet]:
    """Subnets that the request named go to the LANs in order, but those of link size go to the links."""
    lans, links = ([each for each in site.with_role(role) if each not in drawn] for role in (Role.LAN, Role.LINK))
    pinned = {lan.virtual_address.network: lan for lan in lans if lan.virtual_address}
    waiting = {Role.LAN: [lan for lan in lans if not lan.virtual_address], Role.LINK: links}
    asked = [network for network in site.options.networks if all(network != each.network for each in drawn)]
    named, spare = [], []
    for network in dict.fromkeys([*pinned, *asked]):
        queue = [pinned[network]] if network in pinned else waiting[Role.LINK if network.prefixlen >= 30 else Role.LAN]
        if not queue:
            spare.append(network)
            continue
        subnet = queue.pop(0)
        if network.prefixlen > _shortest_length(subnet):
            raise ImpossibleSpec(phrase("network_too_small", network=network, members=len(subnet.members)))
        if not pool.take([network]):
            raise ImpossibleSpec(phrase("networks_overlap", network=network))
        subnet.network = network
        named.append(subnet)
    if spare:
        site.notes.append(phrase("spare_networks", networks=spare))
    return named


def _textbook(site: Site, subnet: Subnet) -> Iterator[IPv4Network]:
    """First a number that can be guessed from the routers' own, as 10.0.12.0 joins R1 and R2; then any that is free."""
    is_subnetted = site.seed or site.subnetted_lans
    numbers = [member.box.number for member in subnet.routers]
    if subnet.role is Role.LOOPBACK:
        block, length = IPv4Network(f"10.255.{site.variant('loopbacks', range(255))}.0/24"), 32
        guess = IPv4Network((int(block.network_address) + numbers[0], length))
    elif subnet.role is Role.LINK:
        block = IPv4Network(f"10.{1 + site.variant('links', range(199)) if site.seed else 0}.0.0/16")
        length = 30 if len(numbers) == 2 and not subnet.switches else LAN_LENGTH
        third = 10 * min(numbers) + max(numbers) if length == 30 and max(numbers) < 10 else 0
        guess = IPv4Network((int(block.network_address) + (third << 8), length))
    else:
        block, length = (
            IPv4Network(f"172.{16 + site.variant('lans', range(16))}.0.0/16" if is_subnetted else "192.168.0.0/16"),
            LAN_LENGTH,
        )
        third = (subnet.vlan or next(iter(numbers), 1)) + 10 * site.variant("lan numbers", range(20))
        guess = IPv4Network((int(block.network_address) + (third % 256 << 8), length))
    yield guess
    yield from _from(block, length, (100 << 8) >> (32 - length) if length < 32 else 100)
    yield from _from(IPv4Network("10.200.0.0/13"), length, 0)
    yield from _from(IPv4Network("172.16.0.0/12"), length, 0)


def _from(block: IPv4Network, length: int, start: int) -> Iterator[IPv4Network]:
    """The block's subnets of one length, from the one at `start` round to the one before it."""
    count, size = 1 << (length - block.prefixlen), 1 << (32 - length)
    indexes = chain(range(start % count, count), range(start % count))
    return (IPv4Network((int(block.network_address) + index * size, length)) for index in indexes)


def _cut_block(site: Site, pool: Pool, groups: list[list[Subnet]], block: IPv4Network) -> None:
    """LANs are as large as the block allows, up to a /24. Largest first, subnets always pack without gaps."""
    room = block.num_addresses - sum(each.num_addresses for each in site.options.networks if each.subnet_of(block))

    def length_of(subnet: Subnet, lan_length: int) -> int:
        return min(_shortest_length(subnet), lan_length if subnet.role is Role.LAN and not subnet.room else 32)

    def lengths(lan_length: int) -> list[int]:
        return [min(length_of(subnet, lan_length) for subnet in group) - _bits(group) for group in groups]

    def size(lan_length: int) -> int:
        return sum(1 << (32 - length) for length in lengths(lan_length))

    too_small = ImpossibleSpec(
        phrase(
            "block_too_small",
            block=block,
            lans=len(site.lans),
            links=len(site.with_role(Role.LINK)),
            enough=32 - (size(30) + block.num_addresses - room - 1).bit_length(),
        )
    )
    lan_length = next((length for length in range(LAN_LENGTH, 31) if size(length) <= room), None)
    if lan_length is None:
        raise too_small
    wanted = list(zip(lengths(lan_length), groups, strict=True))
    if site.seed:
        site.random("block order").shuffle(wanted)
    largest = min((length for length, _ in wanted), default=32)
    offset = site.variant("block offset", range(1 << (largest - block.prefixlen))) << (32 - largest)
    for length, group in sorted(wanted, key=lambda each: each[0]):
        if not (network := pool.take(_from(block, length, offset >> (32 - length)))):
            raise too_small
        _share(group, network)
        offset = int(network.broadcast_address) + 1 - int(block.network_address)


def _number_members(site: Site, subnet: Subnet) -> None:
    """Routers count up from the first address. Hosts start at .10, or on a variant somewhere above it."""
    network = subnet.network
    first_host = 10 + site.variant("hosts", range(80))
    first_host = max(first_host, len(subnet.routers) + len(subnet.management) + 2)
    is_roomy = subnet.role is not Role.UPLINK and first_host + len(subnet.members) < network.num_addresses - 2
    stated = {member: address for member in subnet.members if (address := site.drawn_address(member))}
    fixed = [member for member in (*subnet.members, *subnet.management) if not (member.leased or member in stated)]
    low = [member for member in fixed if not (is_roomy and member.box.kind is DeviceKind.HOST)]
    high = [member for member in fixed if member not in low]
    shared = subnet.virtual_address.ip if subnet.virtual_address else None
    taken = {shared, *(address.ip for address in stated.values())}
    for member, address in stated.items():
        member.address = address
    for members, start in ((low, 0 if shared else _reserved(subnet)), (high, first_host - 1)):
        free = (ip for ip in chain(islice(network.hosts(), start, None), network.hosts()) if ip not in taken)
        for member, ip in zip(members, free, strict=False):
            member.address = IPv4Interface((ip, network.prefixlen))
            taken.add(ip)
