"""Which interfaces get their IPv4 addresses by DHCP."""

from ipaddress import IPv4Interface

from vector_app.network.blueprint.elements import Purpose
from vector_app.network.blueprint.resolving.addressing.scopes import segments_in
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.segments.drafts import Member, Segment, having
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Group, Scope


def mark_leases(layout: Layout, segments: list[Segment]) -> None:
    stated = layout.request.all("interface.dhcp")
    all_lease = any(each.typed and each.scope.group in (Group.HOSTS, Group.PCS) for each in stated)
    scopes = list(layout.request.needs.leases)
    if all_lease:
        scopes.append(Scope())
    for scope in scopes:
        for lan in having(segments_in(layout, segments, scope), Purpose.LAN):
            for member in _clients(layout, lan, all_lease=all_lease):
                member.is_leased = True
    for statement in stated:
        if client := _stated_client(layout, segments, statement.scope):
            client.is_leased = bool(statement.typed)


def _clients(layout: Layout, lan: Segment, *, all_lease: bool) -> list[Member]:
    """Where a LAN has several PCs that nobody named, the first keeps a fixed address for other lessons to use."""
    if not lan.routers:
        return []
    fixed = {each.node for each in layout.addresses if isinstance(each.address, IPv4Interface)}
    pcs = [host for host in lan.hosts if host.node.is_pc and host.node not in fixed]
    if len(pcs) == len(lan.hosts) > 1 and not (all_lease or pcs[0].node.is_named):
        return pcs[1:]
    return pcs


def _stated_client(layout: Layout, segments: list[Segment], scope: Scope) -> Member | None:
    """A router with no port named leases on its uplink, or else on a link."""
    node = layout.node(scope.device)
    if not node:
        return None
    own = [each for each in segments if each.on(node) and each.purpose is not Purpose.LOOPBACK]
    if not node.is_host and (scope.port or scope.peer):
        own = segments_in(layout, own, scope)
    elif not node.is_host:
        uplinks = [each for each in own if any(member.node.role is Role.PROVIDER for member in each.members)]
        own = uplinks or [each for each in own if len(each.routers) > 1]
    return own[0].on(node) if own else None
