"""Gives every segment and interface its IPv6 address. Seed 0 gives a textbook's, such as 2001:db8:acad:12::/64."""

import itertools
from collections.abc import Collection, Iterable, Iterator
from ipaddress import IPv6Address, IPv6Interface, IPv6Network
from itertools import chain

from vector_app.network.blueprint.elements import Purpose
from vector_app.network.blueprint.resolving.addressing.claims import Claims
from vector_app.network.blueprint.resolving.addressing.numbering import FIRST_HOST
from vector_app.network.blueprint.resolving.conflicts import conflict
from vector_app.network.blueprint.resolving.devices.numbers import device_numbers
from vector_app.network.blueprint.resolving.drafts import Node
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.request import Request
from vector_app.network.blueprint.resolving.segments.drafts import Member, Segment, having
from vector_app.network.blueprint.resolving.stated_addresses import IPV6_LENGTH
from vector_app.network.blueprint.statements import Statement

DOCUMENTATION = IPv6Network("2001:db8::/32")
TEXTBOOK_SITE = 0xACAD
USABLE = (IPv6Network("2000::/3"), IPv6Network("fc00::/7"))
PROVIDER_BLOCKS = (IPv6Network("2001:db8:feed::/48"), IPv6Network("2001:db8:face::/48"))
LOOPBACK_SUBNET = 0xFF
INTERNET_SUBNET = 0x100


def assign_ipv6(layout: Layout, segments: list[Segment]) -> None:
    claims = Claims(layout, segments, version=6)
    claims.from_addresses()
    claims.from_prefixes("subnet.ipv6_prefix")
    claims.from_guesses()
    _claim_listed_subnets(claims)
    for segment, statement in claims.statements.items():
        assert segment.ipv6_network
        _require_usable(segment.ipv6_network, statement)
    numbers = device_numbers(layout)
    _choose_prefixes(layout.request, segments, numbers)
    for segment in segments:
        _number(claims, segment, numbers)


def _require_usable(network: IPv6Network, statement: Statement) -> None:
    if not any(map(network.subnet_of, USABLE)):
        raise conflict("unusable_ipv6", statement, network=network)


def _claim_listed_subnets(claims: Claims) -> None:
    """Subnets that were named for nothing go to the LANs in order, and then to the links."""
    segments = [*having(claims.segments, Purpose.LAN), *having(claims.segments, Purpose.LINK)]
    for statement in claims.layout.request.all("network.ipv6_subnets"):
        free = [segment for segment in segments if not segment.ipv6_network]
        if free and all(segment.ipv6_network != statement.typed for segment in claims.segments):
            claims.claim(free[0], statement.typed, statement)


def _read_as_hex(number: int) -> int:
    """So that the subnet between R1 and R2 is written `:12:`."""
    return int(str(number), 16)


def _site_block(request: Request) -> IPv6Network:
    """The stated block, or a /48 out of it."""
    statement = request.find("network.ipv6_block")
    block, number = DOCUMENTATION, TEXTBOOK_SITE
    if statement:
        block, number = statement.typed, 0
        _require_usable(block, statement)
    if block.prefixlen >= 48:
        return block
    if request.seed:
        number = request.random("ipv6 site").randrange(min(1 << (48 - block.prefixlen), TEXTBOOK_SITE))
    return IPv6Network((int(block.network_address) + (number << 80), 48))


def _subnets(block: IPv6Network, first: int) -> Iterator[IPv6Network]:
    """The block's /64s, with this one first and the zero subnet last."""
    room = block.num_addresses >> 64
    for number in chain([first], range(1, room), [0]):
        if number < room:
            yield IPv6Network((int(block.network_address) + (number << 64), IPV6_LENGTH))


def _prefixes_in_use(segments: list[Segment]) -> list[IPv6Network]:
    return [segment.ipv6_network for segment in segments if segment.ipv6_network]


def _first_free(candidates: Iterable[IPv6Network], taken: list[IPv6Network]) -> IPv6Network | None:
    return next((each for each in candidates if not any(map(each.overlaps, taken))), None)


def _choose_prefixes(request: Request, segments: list[Segment], numbers: dict[Node, int]) -> None:
    block, statement = _site_block(request), request.find("network.ipv6_block")
    for segment in segments:
        if not segment.ipv6_network:
            earlier = _earlier_prefixes(request, segment, block if statement else None)
            segment.ipv6_network = _first_free(earlier, _prefixes_in_use(segments))
    for segment in segments:
        if not segment.ipv6_network:
            taken = _prefixes_in_use(segments)
            segment.ipv6_network = _first_free(_textbook_prefixes(segment, block, numbers, taken), taken)
        if not segment.ipv6_network:
            needed = len(having(segments, Purpose.LAN, Purpose.LINK)) + 1
            length = IPV6_LENGTH - (needed - 1).bit_length()
            raise conflict("block_too_small", statement, block=block, count=needed, length=length)


def _earlier_prefixes(request: Request, segment: Segment, stated_block: IPv6Network | None) -> Iterator[IPv6Network]:
    is_single_address = len(segment.members) == 1 and segment.purpose is not Purpose.LAN
    for member in segment.members:
        earlier = request.earlier_ipv6.get(member.key)
        if not earlier or (earlier.network.prefixlen == 128) != is_single_address:
            continue
        if not stated_block or segment.is_outside or earlier.network.subnet_of(stated_block):
            yield earlier.network


def _textbook_prefixes(
    segment: Segment, block: IPv6Network, numbers: dict[Node, int], taken: list[IPv6Network]
) -> Iterator[IPv6Network]:
    """Every LAN and link is a /64, and the loopbacks share one."""
    routers = sorted(numbers[member.node] for member in segment.routers) or [1]
    outside = next(each for each in PROVIDER_BLOCKS if not each.overlaps(block))
    if segment.purpose is Purpose.LINK:
        return _subnets(block, _read_as_hex(10 * routers[0] + routers[-1]))
    if segment.purpose is Purpose.LAN:
        return _subnets(block, (segment.site << 12) + _read_as_hex(segment.vlan or routers[0]))
    if segment.purpose is Purpose.UPLINK:
        return _subnets(outside, 1)
    if segment.purpose is Purpose.LOOPBACK:
        return _single_addresses(_subnets(block, LOOPBACK_SUBNET), 1, taken)
    if len(segment.members) == 1:
        return _single_addresses(_subnets(outside, INTERNET_SUBNET), FIRST_HOST, taken)
    return _subnets(outside, INTERNET_SUBNET)


def _single_addresses(subnets: Iterator[IPv6Network], first: int, taken: list[IPv6Network]) -> Iterator[IPv6Network]:
    """The /128s of the first of these subnets that holds only /128s."""
    if subnet := _first_free(subnets, [each for each in taken if each.prefixlen < 128]):
        for number in itertools.count(first):
            yield IPv6Network(subnet[_read_as_hex(number)])


def _number(claims: Claims, segment: Segment, numbers: dict[Node, int]) -> None:
    request, network = claims.layout.request, segment.ipv6_network
    assert network
    addresses = claims.addresses(segment)
    for statement in request.all("device.ipv6_gateway"):
        free = [router for router in segment.routers if router not in addresses]
        if free and statement.typed in network and statement.typed not in addresses.values():
            addresses[free[0]] = statement.typed
    for member in segment.members:
        earlier = request.earlier_ipv6.get(member.key)
        if earlier and earlier.network == network and earlier.ip not in addresses.values():
            addresses.setdefault(member, earlier.ip)
    for member in segment.members:
        if member not in addresses:
            addresses[member] = _free_address(network, _usual_place(segment, member, numbers), addresses.values())
        if addresses[member] is None:
            statement = claims.statements[segment]
            raise conflict("too_small", statement, network=network, count=len(segment.members), length=IPV6_LENGTH)
        member.ipv6_address = IPv6Interface((addresses[member], network.prefixlen))


def _free_address(network: IPv6Network, place: int, taken: Collection[IPv6Address]) -> IPv6Address | None:
    offsets = chain(range(_read_as_hex(place), network.num_addresses), range(network.num_addresses))
    return next((network[offset] for offset in offsets if network[offset] not in taken), None)


def _usual_place(segment: Segment, member: Member, numbers: dict[Node, int]) -> int:
    if segment.purpose is Purpose.LINK and member.node.routes:
        return numbers[member.node]
    if segment.purpose is Purpose.UPLINK:
        return 1 + segment.members.index(member)
    if member.node.is_host:
        return FIRST_HOST + segment.hosts.index(member)
    return 1 + [each for each in segment.members if not each.node.is_host].index(member)
