"""Interfaces that were given addresses in one subnet must be in one layer 2 domain."""

from collections.abc import Callable

from vector_app.network.blueprint.elements import DEFAULT_VLAN
from vector_app.network.blueprint.resolving.domains import Domain, find_domains, merge
from vector_app.network.blueprint.resolving.drafts import End, Node, Prefix, StatedAddress
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.stated_addresses import PREFIX_KEYS, is_link_sized, vlan_of
from vector_app.network.blueprint.resolving.vlans.plan import wants_vlans


def infer_domains(layout: Layout) -> list[Domain]:
    by_subnet = _addresses_by_subnet(layout)
    for addresses in by_subnet.values():
        _name_open_ports(layout, addresses, _surely_leads_to)
    for addresses in by_subnet.values():
        _name_open_ports(layout, addresses, _may_lead_to)
    domains = find_domains(layout)
    for network, addresses in by_subnet.items():
        _join_subnet(layout, domains, network, addresses)
    return domains


def _addresses_by_subnet(layout: Layout) -> dict[Prefix, list[StatedAddress]]:
    by_subnet: dict[Prefix, list[StatedAddress]] = {}
    for address in layout.addresses:
        if not address.is_loopback:
            by_subnet.setdefault(address.network, []).append(address)
    # "R1's LAN is 10.1.1.0/24" and "the link from R1 to R2 is 10.0.0.0/30" put those devices in the subnet.
    for statement in layout.request.all(*PREFIX_KEYS):
        scope, network = statement.scope, statement.typed
        if scope.port or network not in by_subnet:
            continue
        for node in layout.nodes_called(scope.device, scope.peer, scope.lan):
            if all(each.node is not node for each in by_subnet[network]):
                by_subnet[network].append(StatedAddress(node, network, statement))
    return by_subnet


def _name_open_ports(
    layout: Layout, addresses: list[StatedAddress], leads_to: Callable[[Layout, StatedAddress, Node, set[Node]], bool]
) -> None:
    """A cable that was given no port takes the one whose address is in the subnet that it leads to."""
    members = {each.node for each in addresses}
    for address in addresses:
        if not address.physical_port or layout.is_port_taken(address.node, address.physical_port):
            continue
        for near, far, _ in layout.connections(address.node):
            if near.port is None and leads_to(layout, address, far.node, members - {address.node}):
                near.port = address.physical_port
                break


def _surely_leads_to(layout: Layout, address: StatedAddress, far: Node, others: set[Node]) -> bool:
    """Whether a cable to `far` reaches the others in the address's subnet."""
    if far in others or far.name == address.peer_name:
        return True
    if address.node.is_switch or not far.is_switch:
        return False
    if address.vlan:
        return True
    if far.is_multilayer:
        return False
    switches = layout.joined_to(far, layout.switches)
    return any(switch in others or others.intersection(layout.neighbours(switch)) for switch in switches)


def _may_lead_to(layout: Layout, address: StatedAddress, far: Node, others: set[Node]) -> bool:
    """A /30 leads to a router and a larger subnet to a LAN, if no address says otherwise."""
    if _surely_leads_to(layout, address, far, others):
        return True
    if any(node.routes for node in others) or is_link_sized(address.network) != far.routes:
        return False
    return far.is_switch or not (others or layout.addresses_of(far))


def _join_subnet(layout: Layout, domains: list[Domain], network: Prefix, addresses: list[StatedAddress]) -> None:
    """Puts a subnet's members in one domain. If stated cables keep them apart, addressing reports the conflict."""
    new = Domain(subnets=[network])
    known = _locate_members(layout, domains, addresses, new)
    if len(known) > 1 and (layout.request.is_complete or not all(domain.switches for domain in known)):
        return
    if known and not known[0].switches and not (new.routers or new.hosts):
        return
    domains.append(new)
    domain = merge(domains, [*known, new])
    domain.has_vlans |= _is_on_vlan(layout, network, domain)
    if len(domain.routers) == 1 and not (domain.hosts or domain.switches):
        domain.needs_host = not is_link_sized(network)


def _locate_members(layout: Layout, domains: list[Domain], addresses: list[StatedAddress], new: Domain) -> list[Domain]:
    """The domains that already hold some of a subnet's members. The other members are put in `new`."""
    known: list[Domain] = []
    portless: list[Node] = []
    for address in addresses:
        node = address.node
        if node in layout.hosts:
            known += _locate_host(domains, node, new)
        elif address.is_svi or (node.is_switch and not node.routes):
            known += [domain for domain in domains if node in domain.switches]
        elif address.physical_port:
            known += _locate_port(domains, End(node, address.physical_port), new)
        elif address.vlan and (site := _site_behind(domains, node)):
            known.append(site)
        else:
            portless.append(node)
        peer = layout.node(address.peer_name)
        if peer and all(each.node is not peer for each in addresses):
            portless.append(peer)
    known += _locate_portless(domains, list(dict.fromkeys(portless)), new, known)
    return list(dict.fromkeys(known))


def _site_behind(domains: list[Domain], router: Node) -> Domain | None:
    """A router's addresses in several VLANs are on one trunk."""
    sites = [domain for domain in domains if router in domain.gateways and (domain.managed or domain.has_vlans)]
    return max(sites, key=lambda site: site.has_vlans, default=None)


def _locate_host(domains: list[Domain], host: Node, new: Domain) -> list[Domain]:
    found = [domain for domain in domains if host in domain.hosts]
    if not found and host not in new.hosts:
        new.hosts.append(host)
    return found


def _locate_port(domains: list[Domain], wanted: End, new: Domain) -> list[Domain]:
    for domain in domains:
        if any(end.node is wanted.node and end.port == wanted.port for end in domain.routers):
            return [domain]
    if all(end.node is not wanted.node for end in new.routers):
        new.routers.append(wanted)
    return []


def _locate_portless(domains: list[Domain], nodes: list[Node], new: Domain, known: list[Domain]) -> list[Domain]:
    """A router with no port named uses a cable that it already has to the others."""
    if not (known or new.routers or new.hosts):
        for domain in domains:
            if all(node in domain for node in nodes) and (len(nodes) > 1 or domain.is_lan):
                return [domain]
    found: list[Domain] = []
    for node in nodes:
        if any(node in domain for domain in (*known, *found, new)):
            continue
        if node.routes:
            new.routers.append(End(node))
        elif node.is_host:
            found += _locate_host(domains, node, new)
        else:
            found += [domain for domain in domains if node in domain.switches]
    return found


def _is_on_vlan(layout: Layout, network: Prefix, domain: Domain) -> bool:
    if vlan_of(layout, network) not in (None, DEFAULT_VLAN):
        return True
    return wants_vlans(layout.request) and any(host.is_pc for host in domain.hosts) and not domain.routers
