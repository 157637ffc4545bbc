"""Gives every segment and interface its IPv6 address. Seed 0 gives a textbook's, such as 2001:db8:acad:12::/64."""

from collections.abc import Iterator
from ipaddress import IPv6Interface, IPv6Network
from itertools import chain, count

from vector_app.network.blueprint.elements import Purpose
from vector_app.network.blueprint.resolving.claims import Claims
from vector_app.network.blueprint.resolving.layout import Layout, Node
from vector_app.network.blueprint.resolving.numbers import device_numbers
from vector_app.network.blueprint.resolving.request import Request, say
from vector_app.network.blueprint.resolving.segments import Member, Segment
from vector_app.network.blueprint.statements import Conflict

DOCUMENTATION = IPv6Network("2001:db8::/32")
TEXTBOOK_SITE = 0xACAD
USABLE = (IPv6Network("2000::/3"), IPv6Network("fc00::/7"))
PROVIDERS = (IPv6Network("2001:db8:feed::/48"), IPv6Network("2001:db8:face::/48"))
LOOPBACKS = 0xFF
INTERNET = 0x100
FIRST_HOST = 10
STATED_KEYS = ("interface.ipv6_address", "subnet.ipv6_prefix", "network.ipv6_block", "network.ipv6_subnets")


def assign_addresses(layout: Layout, segments: list[Segment]) -> None:
    request = layout.request
    claims = Claims(layout, segments, version=6)
    claims.from_addresses()
    claims.from_prefixes("subnet.ipv6_prefix")
    claims.from_guesses()
    for statement in request.all("network.ipv6_subnets"):
        free = [each for each in segments if not each.ipv6_network and each.purpose in (Purpose.LAN, Purpose.LINK)]
        if free and all(each.ipv6_network != statement.typed for each in segments):
            claims.claim(min(free, key=lambda each: each.purpose is Purpose.LINK), statement.typed, statement)
    for segment, statement in claims.statements.items():
        assert segment.ipv6_network
        if not any(map(segment.ipv6_network.subnet_of, USABLE)):
            raise Conflict(say("unusable_ipv6", network=segment.ipv6_network), statement)
    numbers = device_numbers(layout)
    earlier = {(each.scope.device, each.scope.port): each.typed for each in request.chosen("interface.ipv6_address")}
    _choose_prefixes(request, segments, numbers, earlier)
    for segment in segments:
        _number(layout, segment, claims, numbers, earlier)


def _read_as_hex(number: int) -> int:
    """So that the subnet between R1 and R2 is written `:12:`."""
    return int(str(number), 16)


def _block(request: Request) -> IPv6Network:
    statement = request.find("network.ipv6_block")
    if statement and not any(map(statement.typed.subnet_of, USABLE)):
        raise Conflict(say("unusable_ipv6", network=statement.typed), statement)
    block: IPv6Network = statement.typed if statement else DOCUMENTATION
    if block.prefixlen >= 48:
        return block
    variant = request.random("ipv6 site").randrange(min(1 << (48 - block.prefixlen), TEXTBOOK_SITE))
    number = variant if request.seed else 0 if statement else TEXTBOOK_SITE
    return IPv6Network((int(block.network_address) + (number << 80), 48))


def _subnets(block: IPv6Network, first: int) -> Iterator[IPv6Network]:
    room = block.num_addresses >> 64
    for number in chain([first], range(1, room), [0]):
        if number < room:
            yield IPv6Network((int(block.network_address) + (number << 64), 64))


def _choose_prefixes(
    request: Request,
    segments: list[Segment],
    numbers: dict[Node, int],
    earlier: dict[tuple[str | None, str | None], IPv6Interface],
) -> None:
    """Every LAN and link is a /64, and the loopbacks share one."""
    block, stated_block = _block(request), request.find("network.ipv6_block")
    outside = next(each for each in PROVIDERS if not each.overlaps(block))

    def take(segment: Segment, choices: Iterator[IPv6Network]) -> None:
        taken = [each.ipv6_network for each in segments if each.ipv6_network]
        if not segment.ipv6_network:
            segment.ipv6_network = next((each for each in choices if not any(map(each.overlaps, taken))), None)

    for segment in segments:
        old = [earlier[key].network for each in segment.members if (key := (each.node.name, each.interface)) in earlier]
        is_free = not stated_block or segment.purpose in (Purpose.UPLINK, Purpose.INTERNET)
        is_single = len(segment.members) == 1 and segment.purpose is not Purpose.LAN
        take(
            segment,
            (each for each in old if (each.prefixlen == 128) == is_single and (is_free or each.subnet_of(block))),
        )
    for segment in segments:
        own = sorted(numbers[member.node] for member in segment.routers) or [1]
        if segment.purpose is Purpose.LINK:
            take(segment, _subnets(block, _read_as_hex(10 * own[0] + own[-1])))
        elif segment.purpose is Purpose.LAN:
            take(segment, _subnets(block, (segment.site << 12) + _read_as_hex(segment.vlan or own[0])))
        elif segment.purpose is Purpose.UPLINK or len(segment.members) > 1:
            take(segment, _subnets(outside, 1 if segment.purpose is Purpose.UPLINK else INTERNET))
        else:
            is_inside = segment.purpose is Purpose.LOOPBACK
            whole = [each.ipv6_network for each in segments if each.ipv6_network and each.ipv6_network.prefixlen < 128]
            homes = _subnets(block, LOOPBACKS) if is_inside else _subnets(outside, INTERNET)
            if home := next((each for each in homes if not any(map(each.overlaps, whole))), None):
                take(segment, (IPv6Network(home[_read_as_hex(each)]) for each in count(1 if is_inside else FIRST_HOST)))
        if not segment.ipv6_network:
            needed = sum(each.purpose in (Purpose.LAN, Purpose.LINK) for each in segments) + 1
            reason = say("block_too_small", block=block, count=needed, length=64 - (needed - 1).bit_length())
            raise Conflict(reason, *filter(None, [stated_block]))


def _number(
    layout: Layout,
    segment: Segment,
    claims: Claims,
    numbers: dict[Node, int],
    earlier: dict[tuple[str | None, str | None], IPv6Interface],
) -> None:
    network = segment.ipv6_network
    assert network
    addresses = claims.addresses(segment)
    for statement in layout.request.all("device.ipv6_gateway"):
        free = [router for router in segment.routers if router not in addresses]
        if free and statement.typed in network and statement.typed not in addresses.values():
            addresses[free[0]] = statement.typed
    for member in segment.members:
        old = earlier.get((member.node.name, member.interface))
        if old and old.network == network and old.ip not in addresses.values():
            addresses.setdefault(member, old.ip)
    for member in segment.members:
        if member not in addresses:
            usual = _read_as_hex(_place(segment, member, numbers))
            offsets = chain(range(usual, network.num_addresses), range(network.num_addresses))
            free_address = next((network[each] for each in offsets if network[each] not in addresses.values()), None)
            if free_address is None:
                reason = say("too_small", network=network, count=len(segment.members), length=64)
                raise Conflict(reason, claims.statements[segment])
            addresses[member] = free_address
        member.ipv6_address = IPv6Interface((addresses[member], network.prefixlen))


def _place(segment: Segment, member: Member, numbers: dict[Node, int]) -> int:
    if segment.purpose is Purpose.LINK and member.node.routes:
        return numbers[member.node]
    if member.node.is_host and segment.purpose is not Purpose.UPLINK:
        return FIRST_HOST + segment.hosts.index(member)
    return 1 + [
        each for each in segment.members if each not in segment.hosts or segment.purpose is Purpose.UPLINK
    ].index(member)
