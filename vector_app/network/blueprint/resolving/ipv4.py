"""Gives every segment its IPv4 subnet and gateway, and every interface its address."""

from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Interface, IPv4Network
from itertools import chain

from vector_app.network.blueprint.elements import Purpose
from vector_app.network.blueprint.resolving import binding
from vector_app.network.blueprint.resolving.addresses import SUBNET_KEYS, subnet_around
from vector_app.network.blueprint.resolving.claims import Claims
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.prefixes import Prefixes, longest_prefix
from vector_app.network.blueprint.resolving.request import say
from vector_app.network.blueprint.resolving.segments import Member, Segment
from vector_app.network.blueprint.statements import Conflict, Group, Statement

UNUSABLE = [IPv4Network(each) for each in ("0.0.0.0/8", "127.0.0.0/8", "169.254.0.0/16", "224.0.0.0/3")]
FIRST_HOST = 10
LINK_LENGTH = 30

Gateways = dict[Segment, Statement]


def assign_addresses(layout: Layout, segments: list[Segment]) -> None:
    request = layout.request
    for statement in request.all("network.block", "network.lan_block", "network.link_block"):
        _require_usable(statement.typed, statement)
    claims = Claims(layout, segments, version=4)
    claims.from_addresses()
    binding.name_lans(layout, segments)
    claims.from_prefixes("subnet.prefix")
    if outside := request.find("network.outside_subnet"):
        for uplink in [each for each in segments if each.purpose is Purpose.UPLINK and not each.network][:1]:
            claims.claim(uplink, outside.typed, outside)
    gateways = _stated_gateways(layout, segments, claims)
    claims.from_guesses()
    _size_lans(layout, segments)
    _place_loose_subnets(layout, segments, claims)
    for segment, statement in claims.statements.items():
        assert segment.network
        _require_usable(segment.network, statement)
        if segment.network.prefixlen > max(
            longest_prefix(segment), 31 * (segment.purpose is Purpose.LINK and len(segment.members) == 2)
        ):
            count = max(len(segment.members), segment.size)
            raise Conflict(
                say("too_small", network=segment.network, count=count, length=longest_prefix(segment)), statement
            )
    Prefixes(layout, segments).fill()
    binding.name_lans(layout, segments)
    binding.mark_leases(layout, segments)
    for segment in segments:
        _number(layout, segments, segment, claims, gateways.get(segment))


def _require_usable(network: IPv4Network, statement: Statement) -> None:
    if any(map(network.overlaps, UNUSABLE)):
        raise Conflict(say("unusable_network", network=network), statement)


def _stated_gateways(layout: Layout, segments: list[Segment], claims: Claims) -> Gateways:
    """A gateway that is stated for no LAN goes to the one that holds it, or else to a shared one, or the first."""
    request = layout.request
    gateways: Gateways = {}
    known = [each.typed for each in request.all(*SUBNET_KEYS)] + [each.network for each in layout.addresses]
    for statement in request.all("device.gateway", "subnet.gateway"):
        address, scope = statement.typed, statement.scope
        node = layout.node(scope.device)
        if statement.key == "device.gateway" and node and node.routes:
            continue
        lans = (
            [each for each in segments if each.purpose is not Purpose.LOOPBACK and each.on(node)]
            if node
            else binding.segments_in(layout, segments, scope)
        )
        holding = [each for each in lans if address in (each.network or claims.guesses.get(each) or ())]
        unset = sorted(
            (each for each in lans if not (each.network or each in claims.guesses or each in gateways)),
            key=lambda each: not each.is_shared,
        )
        for segment in (holding or unset or [each for each in lans if scope.rank or each.is_shared])[:1]:
            earlier = gateways.setdefault(segment, statement)
            if earlier.typed != address and len(segment.routers) < 2:
                setting = f"{statement.setting.words.label} on one LAN"
                raise Conflict(
                    say("two_values", setting=setting, first=earlier.typed, second=address), earlier, statement
                )
            if not (segment.network or segment in claims.guesses):
                claims.claim(segment, subnet_around(request, address, known), statement)
    return gateways


def _size_lans(layout: Layout, segments: list[Segment]) -> None:
    """A LAN that already has a subnet of some size keeps that size. The rest take theirs in order."""
    for segment, statement in binding.in_turn(layout, segments, "subnet.size"):
        segment.size = statement.typed
    lans = [each for each in segments if each.purpose is Purpose.LAN and not each.size]
    earlier = {(each.scope.device, each.scope.port): each.typed for each in layout.request.chosen("interface.address")}
    waiting = []
    for size in layout.request.value("network.lan_sizes") or []:
        length = 32 - (size + 1).bit_length()
        for lan in lans:
            old = lan.network or getattr(
                earlier.get((lan.members[0].node.name, lan.members[0].interface)), "network", None
            )
            if not lan.size and old and old.prefixlen == length:
                lan.size = size
                break
        else:
            waiting.append(size)
    for lan, size in zip([lan for lan in lans if not lan.size], waiting, strict=False):
        lan.size = size


def _place_loose_subnets(layout: Layout, segments: list[Segment], claims: Claims) -> None:
    """Subnets that were named for nothing go to the LANs in order, but those of link size go to the links."""
    for statement in layout.request.all("network.subnets"):
        network = statement.typed
        if any(each.network == network for each in segments):
            continue
        free = [each for each in segments if not each.network and each.purpose is not Purpose.LOOPBACK]
        links = [each for each in free if each.purpose is Purpose.LINK]
        uplinks = [each for each in free if each.purpose is Purpose.UPLINK]
        lans = sorted((each for each in free if each.purpose is Purpose.LAN), key=lambda each: not each.is_shared)
        lans.sort(key=lambda each: each.vlan != network.network_address.packed[2])
        order = [*(each for each in links if each.switches), *lans, *links]
        if network.prefixlen >= LINK_LENGTH:
            order = [*links, *uplinks]
        if not network.is_private or str(network).startswith(("203.0.113.", "198.51.100.")):
            order = [*uplinks, *order]
        for segment in order[:1]:
            claims.claim(segment, network, statement)


def _number(
    layout: Layout, segments: list[Segment], segment: Segment, claims: Claims, gateway: Statement | None
) -> None:
    """Routers count up from the first address. Hosts start at .10, or on a variant somewhere above it."""
    network = segment.network
    assert network
    stated = claims.addresses(segment)
    for member, address in stated.items():
        member.address = IPv4Interface((address, network.prefixlen))
    _choose_gateway(layout, segments, segment, claims, gateway)
    taken = {segment.gateway, *stated.values()}
    earlier = {(each.scope.device, each.scope.port): each.typed for each in layout.request.chosen("interface.address")}
    places = {member: _stated_place(layout, segments, segment, member) for member in segment.members}
    first_host = max(
        FIRST_HOST + layout.request.variant("hosts", range(80)), len(segment.members) - len(segment.hosts) + 2
    )
    is_roomy = segment.purpose is not Purpose.UPLINK and first_host + len(segment.members) < network.num_addresses - 2

    def give(member: Member, choices: Iterator[IPv4Address]) -> None:
        address = next((each for each in choices if each not in taken), None)
        if member.address is None and address is not None:
            member.address = IPv4Interface((address, network.prefixlen))
            taken.add(address)

    for member, place in places.items():
        if place:
            give(member, _counting_from(network, place))
    for member in segment.members:
        old = earlier.get((member.node.name, member.interface))
        if old and old.network == network:
            give(member, iter([old.ip]))
    for member in sorted(
        segment.members, key=lambda each: (each.is_leased and each.node.is_host, each.node.is_host and is_roomy)
    ):
        start = first_host if member.node.is_host and is_roomy else 1
        give(member, chain(_counting_from(network, start), _counting_from(network, 1)))
        if member.address is None:
            count = len(segment.members) + 1
            raise Conflict(
                say("too_small", network=network, count=count, length=network.prefixlen - 1),
                *filter(None, [claims.statements.get(segment)]),
            )
    if segment.gateway is None:
        first = (segment.routers or segment.members)[0] if segment.purpose is not Purpose.UPLINK else segment.members[0]
        assert first.address
        segment.gateway = first.address.ip


def _choose_gateway(
    layout: Layout, segments: list[Segment], segment: Segment, claims: Claims, stated: Statement | None
) -> None:
    network, routers = segment.network, segment.routers
    assert network
    taken = claims.addresses(segment)
    place = None
    for statement in sorted(layout.request.all("subnet.gateway_number"), key=lambda each: each.scope.rank):
        if segment in binding.segments_in(layout, segments, statement.scope):
            place = statement.typed
    if stated:
        address = stated.typed
        if address not in network or (network.prefixlen < 31 and address in (network[0], network[-1])):
            raise Conflict(
                say("outside_subnet", address=address, network=network),
                stated,
                *filter(None, [claims.statements.get(segment)]),
            )
    elif segment.is_shared or (segment.purpose is Purpose.LAN and not routers) or (place and routers[0] not in taken):
        choices = chain(_counting_from(network, place or 1), _counting_from(network, 1))
        address = next((each for each in choices if each not in taken.values()), None)
    else:
        return
    owner = next((member for member, own in taken.items() if own == address), None)
    free = [router for router in routers if router not in taken]
    if stated and owner and owner.node.routes and segment.is_shared and stated.key == "device.gateway":
        segment.is_shared = False
    if stated and owner and (segment.is_shared or not (owner.node.routes or owner.node in layout.providers)):
        raise Conflict(
            say("same_address", first=owner, second="the gateway", address=address), stated, claims.statement_of(owner)
        )
    if routers and not (owner or segment.is_shared):
        if free:
            free[0].address = IPv4Interface((address, network.prefixlen))
        elif len(routers) > 1:
            segment.is_shared = True
        elif stated:
            reason = say("gateway_not_router", address=address, router=taken[routers[0]])
            raise Conflict(reason, stated, claims.statement_of(routers[0]))
    segment.gateway = address


def _stated_place(layout: Layout, segments: list[Segment], segment: Segment, member: Member) -> int | None:
    node = member.node
    groups = (
        [Group.ROUTERS]
        if node.routes
        else [Group.SWITCHES]
        if node.is_switch
        else [Group.HOSTS, Group.SERVERS if node.role else Group.PCS]
    )
    place = None
    for statement in sorted(layout.request.all("interface.host_number"), key=lambda each: each.scope.rank):
        scope = statement.scope
        is_its_own = (
            scope.device == node.name or scope.group in groups or (not (scope.device or scope.group) and node.is_host)
        )
        if is_its_own and segment in binding.segments_in(layout, segments, scope.model_copy(update={"device": None})):
            place = statement.typed
    return place


def _counting_from(network: IPv4Network, place: int) -> Iterator[IPv4Address]:
    """Upwards, or downwards from the last usable address. A /31 or a /32 has no addresses that are not usable."""
    first, last = (0, network.num_addresses - 1) if network.prefixlen > 30 else (1, network.num_addresses - 2)
    if place < 0 or place == last:
        offsets = range(last, first - 1, -1)
    else:
        offsets = range(first if place <= 1 else place, last + 1)
    return (network[offset] for offset in offsets)
