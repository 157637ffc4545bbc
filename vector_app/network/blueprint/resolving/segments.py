"""Reads the subnets off the cables: who is on each, by which interface, and in which VLAN."""

from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv4Interface, IPv4Network, IPv6Interface, IPv6Network

from vector_app.network.blueprint.elements import DEFAULT_VLAN, Purpose
from vector_app.network.blueprint.resolving.addresses import vlan_of
from vector_app.network.blueprint.resolving.islands import Island, find_islands
from vector_app.network.blueprint.resolving.layout import End, Layout, Node
from vector_app.network.blueprint.resolving.request import say
from vector_app.network.blueprint.resolving.vlans import VlanPlan, plan_vlans, port_vlan, vlans_with_hosts
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab import ports
from vector_app.network.lab.spec import ImpossibleSpec

MOST_VLANS = 16


@dataclass(eq=False)
class Member:
    node: Node
    interface: str
    is_leased: bool = False
    address: IPv4Interface | None = None
    ipv6_address: IPv6Interface | None = None

    def __str__(self) -> str:
        return self.node.name if self.node.is_host else f"{self.node} {ports.short(self.interface)}"


@dataclass(eq=False)
class Segment:
    purpose: Purpose
    members: list[Member] = field(default_factory=list)
    switches: list[Node] = field(default_factory=list)
    vlan: int | None = None
    site: int = 0
    """Counts from 1, where several sites have VLANs."""
    name: str = ""
    is_shared: bool = False
    """Whether its gateway is a virtual address."""
    size: int = 0
    """How many addresses it was asked to have room for. As in a subnetting exercise, the gateway is one."""
    network: IPv4Network | None = None
    ipv6_network: IPv6Network | None = None
    gateway: IPv4Address | None = None

    @property
    def routers(self) -> list[Member]:
        return [member for member in self.members if member.node.routes]

    @property
    def hosts(self) -> list[Member]:
        return [member for member in self.members if member.node.is_host]

    def on(self, node: Node | None) -> Member | None:
        return next((member for member in self.members if member.node is node), None)


@dataclass(eq=False)
class SiteDraft:
    island: Island
    segments: list[Segment]
    vlans: VlanPlan
    sticks: list[End] = field(default_factory=list)
    """The routers' ends of their trunks."""
    router_vlans: dict[End, int] = field(default_factory=dict)
    """The VLAN of each router's end that is on an access port."""


def find_segments(layout: Layout) -> tuple[list[Segment], list[SiteDraft]]:
    plan, islands = plan_vlans(layout), find_islands(layout)
    segments: list[Segment] = []
    sites = []
    for island in islands:
        if _has_vlans(layout, plan, island):
            site = _site_with_vlans(layout, plan, island, islands)
        else:
            site = SiteDraft(island, [_plain_segment(layout, island)], VlanPlan())
        _add_management(layout, site)
        site.segments = [segment for segment in site.segments if segment.members]
        segments += site.segments
        if island.managed:
            sites.append(site)
    campuses = [site for site in sites if site.vlans.names]
    if plan.names and not campuses:
        raise ImpossibleSpec(say("no_switch"))
    for number, site in enumerate(campuses if len(campuses) > 1 else [], start=1):
        for segment in site.segments:
            segment.site = number
    segments += _loopbacks(layout, segments)
    for segment in segments:
        _classify(layout, segment)
    order = (Purpose.LINK, Purpose.LAN, Purpose.UPLINK, Purpose.INTERNET, Purpose.LOOPBACK)

    def place(segment: Segment) -> tuple[int, bool, list[int], int]:
        routers = [layout.nodes.index(member.node) for member in segment.routers]
        is_servers = bool(segment.hosts) and all(member.node.role for member in segment.hosts)
        return order.index(segment.purpose), is_servers, routers * (segment.purpose is Purpose.LAN), segment.vlan or 0

    return sorted(segments, key=place), sites


def _has_vlans(layout: Layout, plan: VlanPlan, island: Island) -> bool:
    tagged = [each.vlan for end in island.routers for each in layout.addresses_at(end)]
    tagged += [each.vlan for each in layout.addresses if each.node in island.switches and each.vlan != DEFAULT_VLAN]
    is_only_site = not any(host.vlan for host in layout.hosts) and set(island.managed) == {
        each for each in layout.switches if each.is_managed
    }
    return bool(island.managed and plan.names) and (
        any([*tagged, *(host.vlan for host in island.hosts)]) or is_only_site
    )


def _host_member(layout: Layout, host: Node) -> Member:
    return Member(host, str(layout.ends_of(host)[0][0].port))


def _plain_segment(layout: Layout, island: Island) -> Segment:
    segment = Segment(Purpose.LAN, switches=island.switches)
    for end in sorted(
        island.routers,
        key=lambda each: (
            each.node not in layout.providers,
            layout.nodes.index(each.node),
            not layout.addresses_at(each),
        ),
    ):
        # A router's second port into one LAN stays shut.
        if not segment.on(end.node):
            segment.members.append(Member(end.node, str(end.port)))
    if island.hosts or island.routers:
        segment.members += [Member(switch, "Vlan1") for switch in island.switches if switch.is_multilayer]
    segment.members += [_host_member(layout, host) for host in island.hosts]
    return segment


def _site_with_vlans(layout: Layout, plan: VlanPlan, island: Island, islands: list[Island]) -> SiteDraft:
    request = layout.request
    addressed = [each for each in layout.addresses if each.node in island.switches and each.is_svi]
    addressed += [each for end in island.routers for each in layout.addresses_at(end)]
    vlans = {host.vlan or DEFAULT_VLAN for host in island.hosts} | {each.vlan for each in addressed if each.vlan}
    if island.gateways and not request.needs.isolated_vlans:
        vlans.update(vlans_with_hosts(layout, plan, island, islands))
        if island is next(each for each in islands if _has_vlans(layout, plan, each)):
            elsewhere = {each.vlan for each in layout.addresses} | {host.vlan for host in layout.hosts}
            stated = {each.scope.vlan for each in request.all("subnet.prefix", "subnet.ipv6_prefix", "subnet.gateway")}
            vlans.update(vlan for vlan in stated - elsewhere if vlan)
    if plan.management:
        vlans.add(plan.management)
    if len(vlans) > MOST_VLANS:
        raise ImpossibleSpec(say("too_many_vlans", most=MOST_VLANS, asked=len(vlans)))
    segments = {
        vlan: Segment(Purpose.LAN, switches=island.switches, vlan=vlan, name=plan.names.get(vlan, ""))
        for vlan in sorted(vlans)
    }
    site = SiteDraft(island, list(segments.values()), plan)
    for gateway in island.gateways:
        if gateway in island.switches:
            own = {each.vlan for each in addressed if each.node is gateway}
            for vlan in _served(layout, island, segments, own):
                segments[vlan].members.append(Member(gateway, f"Vlan{vlan}"))
        else:
            _add_router(layout, site, segments, [end for end in island.routers if end.node is gateway])
    for host in island.hosts:
        segments[host.vlan or DEFAULT_VLAN].members.append(_host_member(layout, host))
    return site


def _served(layout: Layout, island: Island, segments: dict[int, Segment], own: set[int | None]) -> list[int]:
    """A gateway that was given addresses has no others, but in VLANs that would otherwise have no gateway."""
    stated = {each.vlan for each in layout.addresses if each.node in island.gateways}
    if layout.request.needs.shared_gateway or not (own - {None}):
        return list(segments)
    return [vlan for vlan, segment in segments.items() if vlan in own or not (vlan in stated or segment.routers)]


def _add_router(layout: Layout, site: SiteDraft, segments: dict[int, Segment], ends: list[End]) -> None:
    request, router = layout.request, ends[0].node
    trunks = []
    for end in ends:
        vlan = _access_vlan(layout, end, is_alone=len(ends) == 1 and len(segments) > 1)
        is_untagged = not any(each.vlan for each in layout.addresses_at(end))
        if is_untagged and (
            request.needs.isolated_vlans
            or request.needs.router_port_per_vlan
            or router.is_switch
            or router.is_host
            or (len(segments) == 1 and not request.needs.stick)
        ):
            vlan = vlan or next((each for each in segments if not segments[each].on(router)), None)
        if vlan in segments and not segments[vlan].on(router):
            site.router_vlans[end] = vlan
            segments[vlan].members.append(Member(router, str(end.port)))
        elif vlan is None and router.is_router and not (request.needs.isolated_vlans and is_untagged):
            trunks.append(end)
    names = {
        each.vlan: (end, each.port) for end in trunks for each in layout.addresses_at(end) if "." in str(each.port)
    }
    served = [vlan for vlan in _served(layout, site.island, segments, set(names)) if not segments[vlan].on(router)]
    for index, vlan in enumerate(served if trunks else []):
        end, name = names.get(vlan) or (trunks[index % len(trunks)], None)
        segments[vlan].members.append(Member(router, name or f"{end.port}.{vlan}"))
        if end not in site.sticks:
            site.sticks.append(end)


def _access_vlan(layout: Layout, end: End, *, is_alone: bool) -> int | None:
    """A router's port is on an access port if that was stated, or if it has an address and is not its only one."""
    far = next(far for near, far, _ in layout.ends_of(end.node) if near is end)
    if stated := port_vlan(layout.request, far.node, str(far.port)):
        return int(stated.typed)
    addresses = layout.addresses_at(end)
    if (
        not addresses
        or any("." in str(each.port) for each in addresses)
        or (is_alone and layout.request.needs.vlan_gateway)
    ):
        return None
    return vlan_of(layout, addresses[0].network)


def _add_management(layout: Layout, site: SiteDraft) -> None:
    if not site.segments:
        return
    by_vlan = {segment.vlan or DEFAULT_VLAN: segment for segment in site.segments}
    usual = by_vlan.get(site.vlans.management or 0, site.segments[0])
    for switch in [each for each in site.island.managed if not each.is_multilayer]:
        stated = [
            by_vlan.get(each.vlan or 0, usual) for each in layout.addresses if each.node is switch and each.is_svi
        ]
        if not stated and (layout.request.needs.management or site.vlans.management):
            stated = [usual]
        for segment in dict.fromkeys(stated):
            segment.members.append(Member(switch, f"Vlan{segment.vlan or DEFAULT_VLAN}"))


def _loopbacks(layout: Layout, segments: list[Segment]) -> list[Segment]:
    request = layout.request
    members: dict[tuple[Node, str], Member] = {}
    for statement in request.statements:
        node, port = layout.node(statement.scope.device), statement.scope.port or ""
        if node and node.routes and ports.family(port) == "Loopback":
            members.setdefault((node, port), Member(node, port))
    is_for_all = request.needs.loopbacks or any(
        request.value("network.loopbacks", **where)
        for where in ({}, {"group": Group.ROUTERS}, {"group": Group.DEVICES})
    )
    for node in [each for each in layout.nodes if each.routes and each not in layout.providers]:
        is_wanted = is_for_all or request.value("network.loopbacks", device=node.name)
        if is_wanted and all(owner is not node for owner, _ in members):
            members[node, "Loopback0"] = Member(node, "Loopback0")
    for provider in layout.providers[:1]:
        beyond = [
            each
            for each in segments
            if each.hosts and each.routers and all(m.node in layout.providers for m in each.routers)
        ]
        if provider.is_host:
            members[provider, "eth0"] = Member(provider, "eth0")
        elif not beyond and all(owner not in layout.providers for owner, _ in members):
            members[provider, "Loopback0"] = Member(provider, "Loopback0")
    ordered = sorted(members.values(), key=lambda each: (layout.nodes.index(each.node), ports.sort_key(each.interface)))
    return [Segment(Purpose.LOOPBACK, [member]) for member in ordered]


def _classify(layout: Layout, segment: Segment) -> None:
    outside = [member for member in segment.members if member.node in layout.providers]
    inside = [member for member in segment.routers if member not in outside]
    if outside:
        segment.purpose = Purpose.UPLINK if inside else Purpose.INTERNET
    elif segment.purpose is Purpose.LAN and len(inside) > 1 and not (segment.hosts or segment.vlan):
        segment.purpose = Purpose.LINK
    segment.is_shared = layout.request.needs.shared_gateway and segment.purpose is Purpose.LAN and len(inside) > 1
