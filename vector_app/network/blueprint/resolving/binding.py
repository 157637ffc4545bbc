"""Finds the segment and the interface that each stated address, prefix, name, size and lease is about."""

from collections import defaultdict

from vector_app.network.blueprint.elements import Purpose
from vector_app.network.blueprint.resolving.addresses import Prefix
from vector_app.network.blueprint.resolving.layout import Layout, StatedAddress
from vector_app.network.blueprint.resolving.segments import Member, Segment
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Group, Scope, Statement
from vector_app.network.lab import ports

LINK_SIZE = 4

Bound = dict[Segment, list[tuple[Member, StatedAddress]]]


def bind_addresses(layout: Layout, segments: list[Segment], version: int) -> Bound:
    """Those with a place of their own come first, so that the rest can be placed by their subnets."""
    bound: Bound = defaultdict(list)
    addresses = [each for each in layout.addresses if each.network.version == version]
    waiting = []
    for address in addresses:
        if place := _own_place(layout, segments, address):
            bound[place[0]].append((place[1], address))
        else:
            waiting.append(address)
    for address in waiting:
        if segment := _likely_segment(layout, segments, bound, address):
            member = segment.on(address.node)
            assert member
            bound[segment].append((member, address))
    return bound


def _own_place(layout: Layout, segments: list[Segment], address: StatedAddress) -> tuple[Segment, Member] | None:
    places = [(segment, member) for segment in segments for member in segment.members if member.node is address.node]
    if peer := layout.node(address.statement.scope.peer):
        places = [each for each in places if each[0].on(peer) or peer in each[0].switches]
    if address.port and not address.node.is_host:
        places = [each for each in places if each[1].interface == address.port]
    elif address.vlan:
        places = [each for each in places if (each[0].vlan or 1) == address.vlan]
    elif (address.node in layout.providers and address.node.is_host and len(places) > 1) or (
        address.node.routes and not peer
    ):
        return None
    return places[0] if places else None


def _likely_segment(layout: Layout, segments: list[Segment], bound: Bound, address: StatedAddress) -> Segment | None:
    own = [
        each
        for each in segments
        if each.on(address.node) and (each.purpose is not Purpose.LOOPBACK or address.network.num_addresses == 1)
    ]
    if address.physical_port:
        own = [
            each
            for each in own
            if (member := each.on(address.node)) and ports.parent(member.interface) == address.physical_port
        ]
    for segment in own:
        if (
            any(other.network == address.network for _, other in bound[segment])
            or _prefix_of(layout, segments, segment) == address.network
        ):
            return segment
    mates = {each.node for each in layout.addresses if each.network == address.network}
    is_link = address.network.num_addresses <= LINK_SIZE

    def misfit(segment: Segment) -> tuple[int, bool, bool]:
        is_outside = segment.purpose in (Purpose.UPLINK, Purpose.INTERNET)
        return (
            -sum(member.node in mates for member in segment.members),
            is_outside == address.network.is_private,
            is_link == (segment.purpose is Purpose.LAN),
        )

    return min((each for each in own if not bound[each]), key=misfit, default=None)


def _prefix_of(layout: Layout, segments: list[Segment], segment: Segment) -> Prefix | None:
    for statement in layout.request.all("subnet.prefix"):
        if segments_in(layout, segments, statement.scope) == [segment]:
            prefix: Prefix = statement.typed
            return prefix
    return None


def segments_in(layout: Layout, segments: list[Segment], scope: Scope) -> list[Segment]:
    """With an empty scope, every LAN."""
    found = segments
    if scope.vlan:
        found = [each for each in found if (each.vlan or 1) == scope.vlan and each.switches]
    for name in filter(None, (scope.device, scope.peer)):
        node = layout.node(name)
        found = [each for each in found if each.on(node) or node in each.switches]
    if scope.port:
        found = [
            each
            for each in found
            if any(m.interface == scope.port and scope.device in (None, m.node.name) for m in each.members)
        ]
    if scope.lan:
        return _called(layout, found, scope.lan)
    if scope.peer or scope.port:
        return found
    return [each for each in found if each.purpose is Purpose.LAN]


def _called(layout: Layout, segments: list[Segment], name: str) -> list[Segment]:
    if node := layout.node(name):
        own = [each for each in segments if each.on(node) or node in each.switches]
        return own if node.is_host else [each for each in own if each.purpose in (Purpose.LAN, Purpose.INTERNET)]
    name = name.lower()
    return [
        each
        for each in segments
        if name in (each.name.lower(), f"vlan {each.vlan}", str(each.network), str(each.ipv6_network))
    ]


def in_turn(layout: Layout, segments: list[Segment], key: str) -> list[tuple[Segment, Statement]]:
    """Several statements about one router's LANs go to those LANs in order."""
    pairs: list[tuple[Segment, Statement]] = []
    for statement in sorted(layout.request.all(key), key=lambda each: -each.scope.rank):
        found = segments_in(layout, segments, statement.scope)
        taken = [segment for segment, other in pairs if other.value != statement.value]
        fitting = [each for each in found if statement.typed in (each.network, each.ipv6_network)]
        is_unset = [each for each in found if each not in taken and not (key == "subnet.prefix" and each.network)]
        for segment in (fitting or is_unset or [each for each in found if each not in taken] or found)[:1]:
            pairs.append((segment, statement))
    return pairs


def name_lans(layout: Layout, segments: list[Segment]) -> None:
    """A name that nothing else has goes to the next LAN that has none."""
    for segment, statement in in_turn(layout, segments, "subnet.name"):
        segment.name = statement.typed
    stated = [each for each in layout.request.statements if each.scope.lan and each.key != "subnet.name"]
    for statement in sorted(stated, key=lambda each: each.key != "subnet.prefix"):
        name = str(statement.scope.lan)
        if name[0].isalpha() and ":" not in name and not _called(layout, segments, name) and not layout.node(name):
            free = [each for each in segments if each.purpose is Purpose.LAN and not each.name]
            for segment in (
                [each for each in free if each.network == statement.typed]
                or [each for each in free if not each.network]
                or free
            )[:1]:
                segment.name = name


def mark_leases(layout: Layout, segments: list[Segment]) -> None:
    """Where a LAN has several PCs that nobody named, the first keeps a fixed address for other lessons to use."""
    request = layout.request
    fixed = {each.node for each in layout.addresses if each.address and each.network.version == 4}
    stated = request.all("interface.dhcp")
    are_all = any(each.typed and each.scope.group in (Group.HOSTS, Group.PCS) for each in stated)
    scopes = [*request.needs.leases, *([Scope()] if are_all else [])]
    for segment in dict.fromkeys(each for scope in scopes for each in segments_in(layout, segments, scope)):
        pcs = [each for each in segment.hosts if each.node not in fixed and each.node.role is None]
        has_fixed = len(pcs) < len(segment.hosts)
        if len(pcs) > 1 and not (are_all or has_fixed or pcs[0].node.is_named):
            pcs = pcs[1:]
        for member in pcs if segment.routers and segment.purpose is Purpose.LAN else []:
            member.is_leased = True
    for statement in stated:
        node, scope = layout.node(statement.scope.device), statement.scope
        own = [each for each in segments if each.on(node) and each.purpose is not Purpose.LOOPBACK]
        if node and not node.is_host and (scope.port or scope.peer):
            own = segments_in(layout, own, scope)
        elif node and not node.is_host:
            outward = [each for each in own if any(m.node.role is Role.PROVIDER for m in each.members)]
            own = outward or [each for each in own if len(each.routers) > 1]
        for member in filter(None, (each.on(node) for each in own[:1])):
            member.is_leased = bool(statement.typed)
