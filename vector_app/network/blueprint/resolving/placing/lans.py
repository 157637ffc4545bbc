"""Which routers have LANs, and how many."""

from ipaddress import IPv4Network

from vector_app.network.blueprint.resolving.domains import Domain
from vector_app.network.blueprint.resolving.drafts import End, Node
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.placing.placement import Placement
from vector_app.network.blueprint.resolving.request import Request
from vector_app.network.blueprint.resolving.stated_addresses import PREFIX_KEYS, is_lan_name, is_link_sized
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Group, Scope
from vector_app.network.lab.topology import DeviceKind

MOST_PLAIN_LANS = 8


def add_lans(placement: Placement) -> None:
    _give_gateways(placement)
    for router in placement.layout.routers:
        own = [each for each in placement.domains if router in each.gateways]
        present = placement.subnet_count([each for each in own if each.has_vlans or each in placement.lans])
        for _ in range(_lans_asked_of(placement, router) - present):
            _add_lan(placement, router)
    _add_plain_lans(placement)
    _add_missing_lans(placement)
    _give_hosts(placement)


def _add_lan(placement: Placement, router: Node) -> None:
    """On a switch that the router already has, if that has no hosts."""
    for domain in placement.domains:
        if domain.switches and domain.gateways == [router] and not (domain.is_lan or domain.has_vlans):
            domain.needs_host = True
            return
    placement.domains.append(Domain(routers=[End(router)], needs_host=True))


def _give_gateways(placement: Placement) -> None:
    """To hosts that have addresses, or a switch, and no router yet."""
    layout = placement.layout
    for lan in placement.lans:
        if lan.gateways:
            continue
        if all(host.role is Role.SERVER for host in lan.hosts):
            lan.routers.append(End((layout.inner_routers or layout.routers)[-1]))
        else:
            lan.routers.append(End(placement.router_with_fewest_lans()))


def _lans_asked_of(placement: Placement, router: Node) -> int:
    """As many as were counted for it, or that the lesson wants, or that were given a prefix, a size or a name."""
    request = placement.request
    wanted = _counted_lans(request, router)
    if wanted is None:
        is_open = placement.may_add_pcs and not (request.is_detailed or request.all("network.lan_count"))
        wanted = request.needs.lans_each if is_open else 0
    for key in (*PREFIX_KEYS, "subnet.size", "subnet.name"):
        wanted = max(wanted, sum(_is_a_lan_of(each.scope, router) for each in request.all(key)))
    scopes = [*(each.scope for each in request.statements), *request.needs.leases]
    if any(scope.lan == router.name for scope in scopes):
        return max(wanted, 1)
    return wanted


def _is_a_lan_of(scope: Scope, router: Node) -> bool:
    return router.name in (scope.lan, scope.device) and not (scope.peer or scope.port or scope.vlan)


def _counted_lans(request: Request, router: Node) -> int | None:
    statement = request.find("network.lan_count", device=router.name)
    if not statement and router.role is Role.BRANCH:
        statement = request.find("network.lan_count", group=Group.BRANCHES)
    statement = statement or request.find("network.lan_count", group=Group.ROUTERS)
    return int(statement.typed) if statement else None


def _add_plain_lans(placement: Placement) -> None:
    """One for each router that has none, as far as the PCs and the counts go."""
    layout, request = placement.layout, placement.request
    bare = [each for each in layout.routers if not placement.lans_of(each) and _counted_lans(request, each) is None]
    if not placement.may_add_pcs:
        room = len(placement.unplaced_pcs) - len(_lans_without_hosts(placement))
    elif layout.multilayer and (layout.providers or layout.tier(Role.CORE)):
        room = 0
    else:
        room = MOST_PLAIN_LANS - (len(layout.routers) - len(bare))
        if placement.lans:
            addressed = {each.node for each in layout.addresses if each.physical_port}
            bare = [router for router in bare if router not in addressed]
    if (total := request.value("network.lan_count")) is not None:
        room = min(room, total - _pc_subnet_count(placement))
    if sizes := request.value("network.lan_sizes"):
        room = min(room, len(sizes) - _pc_subnet_count(placement))
    for router in _spread(layout.routers, bare, min(room, len(bare))):
        _add_lan(placement, router)


def _spread(routers: list[Node], candidates: list[Node], count: int) -> list[Node]:
    """The first and the last router come first, so that there is a path to test. The rest are evenly spaced."""
    if count <= 0:
        return []
    picked = [router for router in candidates if router in (routers[0], routers[-1])]
    for index in range(count):
        router = candidates[round(index * (len(candidates) - 1) / max(count - 1, 1))]
        if router not in picked:
            picked.append(router)
    return sorted(picked[:count], key=routers.index)


def _lans_without_hosts(placement: Placement) -> list[Domain]:
    return [lan for lan in placement.lans if not lan.hosts]


def _pc_subnet_count(placement: Placement) -> int:
    for_pcs = [lan for lan in placement.lans if lan.needs_host or any(host.is_pc for host in lan.hosts)]
    return placement.subnet_count(for_pcs)


def _add_missing_lans(placement: Placement) -> None:
    """Those that the lesson needs go on the first router, and those that were stated are shared out."""
    stated = _stated_lan_count(placement)
    wanted = _wanted_lan_count(placement, stated)
    while _pc_subnet_count(placement) < wanted:
        if not stated and _pc_subnet_count(placement) < placement.request.needs.lans:
            _add_lan(placement, placement.layout.routers[0])
        else:
            _add_lan(placement, placement.router_with_fewest_lans())


def _stated_lan_count(placement: Placement) -> int:
    """By a count, or by the sizes, subnets or names that were given to no router in particular."""
    request = placement.request
    router_segments = sum(domain.is_router_segment for domain in placement.domains)
    return max(
        request.value("network.lan_count") or 0,
        len(request.value("network.lan_sizes") or []),
        len(_unowned_subnets(placement.layout)) - router_segments,
        len(_unowned_names(placement)),
    )


def _unowned_subnets(layout: Layout) -> list[IPv4Network]:
    owned = {each.network for each in layout.addresses} | {each.typed for each in layout.request.all(*PREFIX_KEYS)}
    subnets = [each.typed for each in layout.request.all("network.subnets")]
    return [subnet for subnet in subnets if subnet not in owned and not is_link_sized(subnet)]


def _unowned_names(placement: Placement) -> set[str]:
    """What LANs are called that is neither a device nor a VLAN."""
    owned = {name.lower() for name in (*map(str, placement.layout.nodes), *placement.vlans.names.values())}
    names = {each.scope.lan.lower() for each in placement.request.statements if each.scope.lan}
    return {name for name in names - owned if is_lan_name(name) and not name.startswith("vlan ")}


def _wanted_lan_count(placement: Placement, stated: int) -> int:
    """Of LANs with PCs. A stated count takes in the servers' LANs, if that leaves enough for the lesson."""
    layout, request = placement.layout, placement.request
    for_pcs = _pc_subnet_count(placement)
    for_servers = len(placement.unplaced_servers) + placement.subnet_count(placement.lans) - for_pcs
    wanted = stated - for_servers if stated > request.needs.lans + for_servers else stated
    if not request.is_complete:
        needed = request.needs.lans
        if request.counts_hosts:
            needed = min(needed, for_pcs + len(placement.unplaced_pcs) + len(_lans_without_hosts(placement)))
        wanted = max(wanted, needed)
        has_no_pcs = request.count(Group.HOSTS) == 0 or request.count(Group.PCS) == 0
        if not (has_no_pcs or layout.addresses or for_servers):
            wanted = max(wanted, 1)
    if not (stated or layout.addresses or request.has_earlier_cables):
        for_switches = min(len(placement.spare_switches), 2 * len(layout.routers))
        if not placement.may_add_pcs:
            for_switches = min(for_switches, len(placement.unplaced_pcs))
        wanted = max(wanted, for_switches)
    return wanted


def _give_hosts(placement: Placement) -> None:
    def first_router(lan: Domain) -> int:
        return min(map(placement.layout.nodes.index, lan.gateways))

    for lan in sorted(_lans_without_hosts(placement), key=first_router):
        if lan.switches and len(lan.gateways) == 1 and placement.request.counts_hosts and not placement.unplaced_hosts:
            # Its switch keeps the router's port up, so the count of hosts can be kept.
            lan.needs_host = False
        else:
            lan.hosts.append(_host_for(placement, lan.gateways[0]))


def _host_for(placement: Placement, router: Node) -> Node:
    """PC2 goes behind R2, where there is a PC for each router from here on."""
    pcs, routers = placement.unplaced_pcs, placement.layout.routers
    if router in routers and len(pcs) >= len(routers) - routers.index(router):
        for pc in pcs:
            if pc.name[2:] == router.name[1:]:
                return pc
    if pcs:
        return pcs[0]
    if placement.unplaced_hosts and not placement.may_add_pcs:
        return placement.unplaced_hosts[0]
    return placement.layout.add(DeviceKind.HOST)
