"""The segments of one layer 2 domain: one for each VLAN, or just one."""

from itertools import cycle

from vector_app.network.blueprint.elements import DEFAULT_VLAN, Purpose
from vector_app.network.blueprint.resolving.domains import Domain, router_addresses
from vector_app.network.blueprint.resolving.drafts import End, Node, StatedAddress
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.segments.drafts import Member, Segment, SiteDraft
from vector_app.network.blueprint.resolving.stated_addresses import PREFIX_KEYS, vlan_of
from vector_app.network.blueprint.resolving.vlans.membership import port_vlan, vlans_with_hosts
from vector_app.network.blueprint.resolving.vlans.plan import VlanPlan
from vector_app.network.blueprint.resolving.wording import say
from vector_app.network.lab.spec import ImpossibleSpec

MOST_VLANS = 16


def draft_site(layout: Layout, plan: VlanPlan, domain: Domain, domains: list[Domain]) -> SiteDraft:
    if _has_vlans(layout, plan, domain):
        site = SiteDraft(domain, [], plan)
        for vlan in _addressed_vlans(layout, plan, domain, domains):
            segment = Segment(Purpose.LAN, switches=domain.switches, vlan=vlan, name=plan.names.get(vlan, ""))
            site.segments.append(segment)
        _add_vlan_members(layout, site)
    else:
        site = SiteDraft(domain, [_plain_segment(layout, domain)], VlanPlan())
    _add_management(layout, site)
    site.segments = [segment for segment in site.segments if segment.members]
    return site


def _has_vlans(layout: Layout, plan: VlanPlan, domain: Domain) -> bool:
    if not (domain.managed and plan.names):
        return False
    if any(host.vlan for host in domain.hosts) or any(each.vlan for each in layout.addresses_at(*domain.routers)):
        return True
    if any(each.vlan not in (None, DEFAULT_VLAN) for each in layout.addresses_of(*domain.switches)):
        return True
    return set(domain.managed) == set(layout.managed) and not any(host.vlan for host in layout.hosts)


def _host_member(layout: Layout, host: Node) -> Member:
    return Member(host, str(layout.connections(host)[0].near.port))


def _plain_segment(layout: Layout, domain: Domain) -> Segment:
    def order(end: End) -> tuple[bool, int, bool]:
        return end.node not in layout.providers, layout.nodes.index(end.node), not layout.addresses_at(end)

    segment = Segment(Purpose.LAN, switches=domain.switches)
    for end in sorted(domain.routers, key=order):
        # A router's second port into one LAN stays shut.
        if not segment.on(end.node):
            segment.members.append(Member(end.node, str(end.port)))
    if domain.hosts or domain.routers:
        segment.members += [Member(switch, "Vlan1") for switch in domain.multilayer]
    segment.members += [_host_member(layout, host) for host in domain.hosts]
    return segment


def _addressed_vlans(layout: Layout, plan: VlanPlan, domain: Domain, domains: list[Domain]) -> list[int]:
    """The VLANs in which something at this site has an address."""
    stated = [*_svis(layout, *domain.switches), *router_addresses(layout, domain)]
    vlans = {host.vlan or DEFAULT_VLAN for host in domain.hosts} | {each.vlan for each in stated if each.vlan}
    if domain.gateways and not layout.request.needs.isolated_vlans:
        vlans.update(vlans_with_hosts(layout, plan, domain, domains))
        first_site = next(each for each in domains if _has_vlans(layout, plan, each))
        if domain is first_site:
            vlans.update(_vlans_with_only_a_subnet(layout))
    if plan.management:
        vlans.add(plan.management)
    if len(vlans) > MOST_VLANS:
        raise ImpossibleSpec(say("too_many_vlans", most=MOST_VLANS, asked=len(vlans)))
    return sorted(vlans)


def _svis(layout: Layout, *switches: Node) -> list[StatedAddress]:
    return [each for each in layout.addresses_of(*switches) if each.is_svi]


def _vlans_with_only_a_subnet(layout: Layout) -> list[int]:
    with_members = {each.vlan for each in layout.addresses} | {host.vlan for host in layout.hosts}
    with_subnets = {each.scope.vlan for each in layout.request.all(*PREFIX_KEYS, "subnet.gateway")}
    return [vlan for vlan in with_subnets - with_members if vlan]


def _add_vlan_members(layout: Layout, site: SiteDraft) -> None:
    domain, by_vlan = site.domain, site.by_vlan
    for gateway in domain.gateways:
        ends = [end for end in domain.routers if end.node is gateway]
        if gateway in domain.switches:
            own = {each.vlan for each in (*_svis(layout, gateway), *layout.addresses_at(*ends))}
            for vlan in _vlans_routed_by(layout, site, own):
                by_vlan[vlan].members.append(Member(gateway, f"Vlan{vlan}"))
        elif trunks := _add_access_ports(layout, site, ends):
            _add_subinterfaces(layout, site, trunks)
    for host in domain.hosts:
        by_vlan[host.vlan or DEFAULT_VLAN].members.append(_host_member(layout, host))


def _vlans_routed_by(layout: Layout, site: SiteDraft, own: set[int | None]) -> list[int]:
    """A gateway that was given addresses in its `own` VLANs has no others, but where there would be no gateway."""
    if layout.request.needs.shared_gateway or not any(own):
        return list(site.by_vlan)
    stated = {each.vlan for each in layout.addresses_of(*site.domain.gateways)}
    return [vlan for vlan, segment in site.by_vlan.items() if vlan in own or not (vlan in stated or segment.routers)]


def _add_access_ports(layout: Layout, site: SiteDraft, ends: list[End]) -> list[End]:
    """Puts those of one router's ends that carry one VLAN into it, and returns those that are trunks."""
    needs, router, by_vlan = layout.request.needs, ends[0].node, site.by_vlan
    has_one_vlan = len(by_vlan) == 1 and not needs.stick
    avoids_trunks = needs.isolated_vlans or needs.router_port_per_vlan or has_one_vlan or not router.is_router
    trunks = []
    for end in ends:
        free = [vlan for vlan, segment in by_vlan.items() if not segment.on(router)]
        is_tagged = any(each.vlan for each in layout.addresses_at(end))
        vlan = _stated_access_vlan(layout, end, is_only_port=len(ends) == 1 and len(by_vlan) > 1)
        if not vlan and free and avoids_trunks and not is_tagged:
            vlan = free[0]
        if vlan and vlan in free:
            site.router_vlans[end] = vlan
            by_vlan[vlan].members.append(Member(router, str(end.port)))
        elif not vlan and router.is_router and (is_tagged or not needs.isolated_vlans):
            trunks.append(end)
    return trunks


def _stated_access_vlan(layout: Layout, end: End, *, is_only_port: bool) -> int | None:
    """A router's port is on an access port if that was stated, or if it has an address and is not its only one."""
    far = layout.far_end(end)
    if stated := port_vlan(layout.request, far.node, str(far.port)):
        return int(stated.typed)
    addresses = layout.addresses_at(end)
    if not addresses or any(each.is_subinterface for each in addresses):
        return None
    if is_only_port and layout.request.needs.vlan_gateway:
        return None
    return vlan_of(layout, addresses[0].network)


def _add_subinterfaces(layout: Layout, site: SiteDraft, trunks: list[End]) -> None:
    """Those that were stated keep their names. The other VLANs take the router's trunks in turn."""
    router, by_vlan = trunks[0].node, site.by_vlan
    stated: dict[int | None, tuple[End, str]] = {}
    for end in trunks:
        if not layout.far_end(end).node.is_managed:
            raise ImpossibleSpec(say("trunk_to_unmanaged", router=router, switch=layout.far_end(end).node))
        for address in layout.addresses_at(end):
            if address.is_subinterface:
                stated[address.vlan] = end, str(address.port)
    vlans = [vlan for vlan in _vlans_routed_by(layout, site, set(stated)) if not by_vlan[vlan].on(router)]
    for vlan, trunk in zip(vlans, cycle(trunks), strict=False):
        end, name = stated.get(vlan, (trunk, f"{trunk.port}.{vlan}"))
        by_vlan[vlan].members.append(Member(router, name))
        if end not in site.sticks:
            site.sticks.append(end)


def _add_management(layout: Layout, site: SiteDraft) -> None:
    if not site.segments:
        return
    by_vlan = site.by_vlan
    usual = by_vlan.get(site.vlans.management or 0, site.segments[0])
    for switch in site.domain.managed:
        if switch.is_multilayer:
            continue
        segments = [by_vlan.get(each.vlan or 0, usual) for each in _svis(layout, switch)]
        if not segments and (layout.request.needs.management or site.vlans.management):
            segments = [usual]
        for segment in dict.fromkeys(segments):
            segment.members.append(Member(switch, f"Vlan{segment.vlan or DEFAULT_VLAN}"))
