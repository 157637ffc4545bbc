"""Interfaces that were given addresses in one subnet must be on one island."""

from vector_app.network.blueprint.resolving.addresses import Prefix, vlan_of
from vector_app.network.blueprint.resolving.islands import Island, find_islands, merge
from vector_app.network.blueprint.resolving.layout import End, Layout, Node, StatedAddress
from vector_app.network.blueprint.resolving.vlans import wants_vlans

LINK_SIZE = 4


def infer_islands(layout: Layout) -> list[Island]:
    by_subnet: dict[Prefix, list[StatedAddress]] = {}
    for address in layout.addresses:
        if not address.is_loopback:
            by_subnet.setdefault(address.network, []).append(address)
    _add_gateways(layout, by_subnet)
    for is_sure in (True, False):
        for addresses in by_subnet.values():
            _name_ports(layout, addresses, is_sure=is_sure)
    islands = find_islands(layout)
    for network, addresses in by_subnet.items():
        _gather(layout, islands, network, addresses)
    return islands


def _add_gateways(layout: Layout, by_subnet: dict[Prefix, list[StatedAddress]]) -> None:
    """`R1's LAN is 10.1.1.0/24` and `the link from R1 to R2 is 10.0.0.0/30` put those devices in the subnet."""
    for statement in layout.request.all("subnet.prefix", "subnet.ipv6_prefix"):
        scope, network = statement.scope, statement.typed
        if network in by_subnet and not scope.port:
            for node in filter(None, map(layout.node, (scope.device, scope.peer, scope.lan))):
                if all(each.node is not node for each in by_subnet[network]):
                    by_subnet[network].append(StatedAddress(node, None, None, None, network, True, statement))


def _name_ports(layout: Layout, addresses: list[StatedAddress], *, is_sure: bool) -> None:
    """A cable that was given no port takes the one whose address is in the subnet that it leads to."""
    others = {each.node for each in addresses}
    for address in addresses:
        port = address.physical_port
        if not port or layout.end_at(address.node, port):
            continue
        for near, far, _ in layout.ends_of(address.node):
            if near.port is None and _leads_to(layout, address, far.node, others - {address.node}, is_sure=is_sure):
                near.port = port
                break


def _leads_to(layout: Layout, address: StatedAddress, far: Node, others: set[Node], *, is_sure: bool) -> bool:
    if far in others or far.name == address.statement.scope.peer:
        return True
    if far.is_switch and not address.node.is_switch and (address.vlan or not far.is_multilayer):
        switches = next(group for group in layout.groups(layout.switches) if far in group)
        beyond = {*switches, *(node for switch in switches for node in layout.neighbours(switch))}
        if address.vlan or not beyond.isdisjoint(others):
            return True
    if is_sure or any(node.routes for node in others):
        return False
    is_link = address.network.num_addresses <= LINK_SIZE
    has_addresses = any(each.node is far for each in layout.addresses)
    return is_link == far.routes and (far.is_switch or not (has_addresses or others))


def _gather(layout: Layout, islands: list[Island], network: Prefix, addresses: list[StatedAddress]) -> None:
    new, known = Island(), []
    portless = []
    for address in addresses:
        node, port = address.node, address.physical_port
        if node.is_host and node not in layout.providers:
            found = [island for island in islands if node in island.hosts]
            if not found and node not in new.hosts:
                new.hosts.append(node)
        elif address.is_svi:
            found = [island for island in islands if node in island.switches]
        elif port:
            found = [each for each in islands if any(end.node is node and end.port == port for end in each.routers)]
            if not found and all(end.node is not node for end in new.routers):
                new.routers.append(End(node, port))
        else:
            found = []
            portless.append(address)
        known += found
        if (peer := layout.node(address.statement.scope.peer)) and all(each.node is not peer for each in addresses):
            portless.append(StatedAddress(peer, None, None, None, network, True, address.statement))
    known += _place_portless(islands, [each.node for each in portless], new, known)
    known = list(dict.fromkeys(known))
    is_cabled_apart = len(known) > 1 and not all(island.switches for island in known)
    if is_cabled_apart or (layout.request.is_complete and len(known) > 1):
        return
    if known and not known[0].switches and not (new.routers or new.hosts):
        return
    islands.append(new)
    island = merge(islands, [*known, new])
    island.has_vlans |= _is_on_vlan(layout, network, island)
    if len(island.routers) == 1 and not (island.hosts or island.switches):
        island.needs_host = network.num_addresses > LINK_SIZE


def _place_portless(islands: list[Island], nodes: list[Node], new: Island, known: list[Island]) -> list[Island]:
    """A router with no port named uses a cable that it already has to the others."""
    nodes = list(dict.fromkeys(nodes))
    found = []
    if not (known or new.routers or new.hosts):
        shared = [
            each for each in islands if all(node in (*each.gateways, *each.switches, *each.hosts) for node in nodes)
        ]
        found = [each for each in shared if len(nodes) > 1 or each.is_lan][:1]
    for node in nodes:
        if any(node in (*each.gateways, *each.switches, *each.hosts) for each in (*known, *found, new)):
            continue
        if node.routes:
            new.routers.append(End(node))
        else:
            found += [each for each in islands if node in (*each.switches, *each.hosts)]
            if node.is_host and not any(node in each.hosts for each in found):
                new.hosts.append(node)
    return found


def _is_on_vlan(layout: Layout, network: Prefix, island: Island) -> bool:
    if vlan_of(layout, network) not in (None, 1):
        return True
    pcs = [host for host in island.hosts if host.role is None]
    return wants_vlans(layout.request) and bool(pcs) and not island.routers
