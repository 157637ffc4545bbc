"""Which VLAN each host is in, and which VLANs each site has."""

from vector_app.network.blueprint.resolving.conflicts import conflict
from vector_app.network.blueprint.resolving.domains import Domain, router_addresses
from vector_app.network.blueprint.resolving.drafts import Node, Prefix
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.request import Request
from vector_app.network.blueprint.resolving.stated_addresses import vlan_of
from vector_app.network.blueprint.resolving.vlans.plan import VlanPlan
from vector_app.network.blueprint.statements import Statement


def read_host_vlans(layout: Layout, plan: VlanPlan) -> None:
    for host in layout.hosts:
        vlan = _stated_vlan(layout, host)
        host.vlan = vlan if plan.names else None


def _stated_vlan(layout: Layout, host: Node) -> int | None:
    """What was stated for the host itself, its switch port or its subnet, or else for its whole switch."""
    request = layout.request
    vlans: dict[int, Statement] = {each.typed: each for each in request.about(host.name, "interface.vlan")}
    of_switch = None
    for _, far, _ in layout.connections(host):
        of_switch = request.value("interface.vlan", device=far.node.name)
        if far.port and (statement := port_vlan(request, far.node, far.port)):
            vlans[statement.typed] = statement
    for address in layout.addresses_of(host):
        if address.vlan:
            vlans[address.vlan] = address.statement
    if len(vlans) > 1:
        first, second, *_ = vlans
        raise conflict("two_vlans", *vlans.values(), name=host, first=first, second=second)
    return next(iter(vlans), of_switch)


def port_vlan(request: Request, switch: Node, port: str) -> Statement | None:
    """The access VLAN that was stated for a port of this switch, or else of every switch."""
    for device in (switch.name, None):
        for statement in request.all("interface.vlan"):
            if statement.scope.port == port and statement.scope.device == device:
                return statement
    return None


def vlans_with_hosts(layout: Layout, plan: VlanPlan, domain: Domain, domains: list[Domain]) -> list[int]:
    """Each site has them all, unless the request has put some at one site and some at another."""
    here = _vlans_stated_in(layout, domain)
    if not here:
        return list(plan.for_hosts)
    elsewhere: set[int] = set()
    for other in domains:
        elsewhere |= _vlans_stated_in(layout, other) - here
    return [vlan for vlan in plan.for_hosts if vlan not in elsewhere]


def _vlans_stated_in(layout: Layout, domain: Domain) -> set[int]:
    nodes = [*domain.hosts, *domain.switches]
    addresses = [*layout.addresses_of(*nodes), *router_addresses(layout, domain)]
    vlans = {each.vlan for each in addresses if each.vlan}
    for node in nodes:
        vlans.update(each.typed for each in layout.request.about(node.name, "interface.vlan"))
    for node in (*domain.gateways, *domain.switches):
        vlans.update(each.scope.vlan for each in layout.request.about(node.name, "subnet.prefix") if each.scope.vlan)
    return vlans


def assign_host_vlans(layout: Layout, domain: Domain, vlans: list[int]) -> None:
    """Hosts of one subnet share a VLAN. The rest keep the one that they had, or go to the emptiest."""
    subnets: dict[Node, Prefix] = {}
    for address in layout.addresses_of(*domain.hosts):
        subnets.setdefault(address.node, address.network)
    for host in domain.hosts:
        if not host.vlan and host in subnets:
            host.vlan = vlan_of(layout, subnets[host])
    _keep_earlier_vlans(layout, domain, vlans, subnets)
    for host in sorted(domain.hosts, key=lambda each: each not in subnets):
        if host.vlan:
            continue
        choices = vlans
        if host in subnets:
            host.vlan = vlan_of(layout, subnets[host])
            choices = _vlans_for_subnet(layout, vlans, subnets[host], list(subnets))
        else:
            host.vlan = _vlan_of_ping_partner(layout, domain, host)
        in_use = [other.vlan for other in domain.hosts]
        host.vlan = host.vlan or _vlan_behind_same_switch(layout, host) or min(choices, key=in_use.count)


def _keep_earlier_vlans(layout: Layout, domain: Domain, vlans: list[int], subnets: dict[Node, Prefix]) -> None:
    for host in domain.hosts:
        earlier = layout.request.earlier_vlans.get(host.name)
        if host.vlan or earlier not in vlans:
            continue
        if host not in subnets or all(vlan_of(layout, subnet) != earlier for subnet in subnets.values()):
            host.vlan = earlier


def _vlans_for_subnet(layout: Layout, vlans: list[int], subnet: Prefix, addressed: list[Node]) -> list[int]:
    """Those that have no subnet yet, and of those VLAN 20 for 192.168.20.0."""
    taken = [host.vlan for host in addressed]
    taken += [each.vlan for each in layout.addresses if each.network.version == subnet.version]
    free = [vlan for vlan in vlans if vlan not in taken] or vlans
    third_octet = subnet.network_address.packed[2]
    return [third_octet] if third_octet in free else free


def _vlan_of_ping_partner(layout: Layout, domain: Domain, host: Node) -> int | None:
    """Where nothing routes between the VLANs, two hosts that must ping each other share one."""
    if domain.gateways and not layout.request.needs.isolated_vlans:
        return None
    for statement in layout.request.all("lab.reach"):
        ends = layout.nodes_called(statement.typed.source, statement.typed.target)
        vlans = [end.vlan for end in ends if end.vlan]
        if host in ends and vlans:
            return vlans[0]
    return None


def _vlan_behind_same_switch(layout: Layout, host: Node) -> int | None:
    """An unmanaged switch carries one VLAN."""
    for switch in layout.neighbours(host):
        if not switch.is_managed:
            return vlan_behind(layout, switch)
    return None


def vlan_behind(layout: Layout, switch: Node) -> int | None:
    return next((node.vlan for node in layout.neighbours(switch) if node.vlan), None)
