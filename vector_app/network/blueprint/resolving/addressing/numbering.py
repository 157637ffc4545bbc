"""Gives every interface of a segment its IPv4 address."""

from ipaddress import IPv4Address, IPv4Interface, IPv4Network

from vector_app.network.blueprint.elements import Purpose
from vector_app.network.blueprint.resolving.addressing.claims import Claims
from vector_app.network.blueprint.resolving.addressing.free_addresses import free_address, is_free
from vector_app.network.blueprint.resolving.addressing.gateways import choose_gateway
from vector_app.network.blueprint.resolving.addressing.scopes import segments_in
from vector_app.network.blueprint.resolving.conflicts import conflict
from vector_app.network.blueprint.resolving.drafts import Node
from vector_app.network.blueprint.resolving.request import Request
from vector_app.network.blueprint.resolving.segments.drafts import Member, Segment
from vector_app.network.blueprint.statements import Group, Scope, Statement

FIRST_HOST = 10


def number_segment(claims: Claims, segment: Segment, gateway: Statement | None) -> None:
    """Stated addresses come first, then stated places, then earlier addresses, and then the usual ones."""
    request = claims.layout.request
    for member, address in claims.addresses(segment).items():
        _assign(segment, member, address)
    choose_gateway(claims, segment, gateway)
    for member in segment.members:
        if place := _stated_place(claims, segment, member):
            _assign(segment, member, free_address(segment, place, wraps=False))
    for member in segment.members:
        earlier = request.earlier_ipv4.get(member.key)
        if earlier and earlier.network == segment.network and is_free(segment, earlier.ip):
            _assign(segment, member, earlier.ip)
    _assign_usual(claims, segment)
    if segment.gateway is None:
        first = segment.members[0]
        if segment.routers and segment.purpose is not Purpose.UPLINK:
            first = segment.routers[0]
        assert first.address
        segment.gateway = first.address.ip


def _assign(segment: Segment, member: Member, address: IPv4Address | None) -> None:
    """The first address that a member is given stays."""
    assert segment.network
    if address and not member.address:
        member.address = IPv4Interface((address, segment.network.prefixlen))


def _assign_usual(claims: Claims, segment: Segment) -> None:
    """Routers and switches count up from the first address, and hosts from further up. Leases come last."""
    network = segment.network
    assert network
    first_host = _first_host(claims.layout.request, segment, network)

    def start(member: Member) -> int:
        return first_host if member.node.is_host else 1

    for member in sorted(segment.members, key=lambda each: (each.is_leased and each.node.is_host, start(each))):
        _assign(segment, member, free_address(segment, start(member)))
        if not member.address:
            statement, count = claims.statements.get(segment), len(segment.members) + 1
            raise conflict("too_small", statement, network=network, count=count, length=network.prefixlen - 1)


def _first_host(request: Request, segment: Segment, network: IPv4Network) -> int:
    """Hosts start at .10, or on a variant somewhere above it, if the subnet has the room."""
    others = len(segment.members) - len(segment.hosts)
    first = max(FIRST_HOST + request.variant("hosts", range(80)), others + 2)
    has_room = first + len(segment.members) < network.num_addresses - 2
    return first if has_room and segment.purpose is not Purpose.UPLINK else 1


def _stated_place(claims: Claims, segment: Segment, member: Member) -> int | None:
    place = None
    for statement in sorted(claims.layout.request.all("interface.host_number"), key=lambda each: each.scope.rank):
        lans = statement.scope.model_copy(update={"device": None})
        if _is_about(statement.scope, member.node) and segment in segments_in(claims.layout, claims.segments, lans):
            place = statement.typed
    return place


def _is_about(scope: Scope, node: Node) -> bool:
    """A place that is stated for no device is the hosts'."""
    if scope.device:
        return scope.device == node.name
    if node.routes:
        return scope.group is Group.ROUTERS
    if node.is_switch:
        return scope.group is Group.SWITCHES
    return scope.group in (None, Group.HOSTS, Group.PCS if node.is_pc else Group.SERVERS)
