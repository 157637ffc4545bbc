"""Which LAN each stated gateway is on, and who has a LAN's gateway address."""

from ipaddress import IPv4Address, IPv4Interface

from vector_app.network.blueprint.elements import Purpose
from vector_app.network.blueprint.resolving.addressing.claims import Claims, is_usable
from vector_app.network.blueprint.resolving.addressing.free_addresses import free_address
from vector_app.network.blueprint.resolving.addressing.scopes import segments_in
from vector_app.network.blueprint.resolving.conflicts import conflict
from vector_app.network.blueprint.resolving.segments.drafts import Member, Segment
from vector_app.network.blueprint.resolving.stated_addresses import SUBNET_KEYS, subnet_around
from vector_app.network.blueprint.statements import Scope, Statement


def match_gateways(claims: Claims) -> dict[Segment, Statement]:
    """A LAN that has no subnet yet gets the one around its gateway."""
    layout, request = claims.layout, claims.layout.request
    gateways: dict[Segment, Statement] = {}
    known = [each.typed for each in request.all(*SUBNET_KEYS)] + [each.network for each in layout.addresses]
    for statement in request.all("device.gateway", "subnet.gateway"):
        segment = _lan_of_gateway(claims, statement, gateways)
        if not segment:
            continue
        first = gateways.setdefault(segment, statement)
        if first.typed != statement.typed and len(segment.routers) < 2:
            setting = f"{statement.setting.words.label} on one LAN"
            raise conflict("two_values", first, statement, setting=setting, first=first.typed, second=statement.typed)
        if not (segment.network or segment in claims.guesses):
            claims.claim(segment, subnet_around(request, statement.typed, known), statement)
    return gateways


def _lan_of_gateway(claims: Claims, statement: Statement, taken: dict[Segment, Statement]) -> Segment | None:
    """The one that holds it, or else one with no subnet yet, and of those a shared one."""
    node = claims.layout.node(statement.scope.device)
    if node and node.routes:
        return None
    if node:
        lans = [each for each in claims.segments if each.on(node) and each.purpose is not Purpose.LOOPBACK]
    else:
        lans = segments_in(claims.layout, claims.segments, statement.scope)
    unset = []
    for lan in lans:
        network = lan.network or claims.guesses.get(lan)
        if network and statement.typed in network:
            return lan
        if not network and lan not in taken:
            unset.append(lan)
    if unset:
        return min(unset, key=lambda lan: not lan.is_shared)
    is_scoped = statement.scope != Scope()
    return next((lan for lan in lans if is_scoped or lan.is_shared), None)


def choose_gateway(claims: Claims, segment: Segment, stated: Statement | None) -> None:
    """Where nothing says otherwise it is left open, and will be the first router's address."""
    address = stated.typed if stated else _unstated_gateway(claims, segment)
    if address is None:
        return
    network = segment.network
    assert network
    if stated and not is_usable(address, network):
        raise conflict("outside_subnet", stated, claims.statements.get(segment), address=address, network=network)
    segment.gateway = address
    owner = next((member for member in segment.members if member.address and member.address.ip == address), None)
    if stated and owner:
        _accept_owner(claims, segment, owner, stated)
    elif segment.routers and not segment.is_shared:
        _give_to_a_router(claims, segment, IPv4Interface((address, network.prefixlen)), stated)


def _unstated_gateway(claims: Claims, segment: Segment) -> IPv4Address | None:
    """The first free address from the stated place on, if the gateway is not simply a router's own."""
    place = None
    for statement in sorted(claims.layout.request.all("subnet.gateway_number"), key=lambda each: each.scope.rank):
        if segment in segments_in(claims.layout, claims.segments, statement.scope):
            place = statement.typed
    if segment.routers:
        is_needed = segment.is_shared or bool(place and not segment.routers[0].address)
    else:
        is_needed = segment.purpose is Purpose.LAN
    return free_address(segment, place or 1) if is_needed else None


def _accept_owner(claims: Claims, segment: Segment, owner: Member, stated: Statement) -> None:
    """A host's gateway may be one router's own address. A virtual address is nobody's."""
    if owner.node.routes and stated.key == "device.gateway":
        segment.is_shared = False
    if segment.is_shared or not (owner.node.routes or owner.node in claims.layout.providers):
        raise conflict(
            "same_address", stated, claims.statement_of(owner), first=owner, second="the gateway", address=stated.typed
        )


def _give_to_a_router(claims: Claims, segment: Segment, address: IPv4Interface, stated: Statement | None) -> None:
    """If several routers all have other addresses, it is a virtual one."""
    for router in segment.routers:
        if not router.address:
            router.address = address
            return
    router = segment.routers[0]
    if len(segment.routers) > 1:
        segment.is_shared = True
    elif router.address:
        raise conflict(
            "gateway_not_router", stated, claims.statement_of(router), address=address.ip, router=router.address.ip
        )
