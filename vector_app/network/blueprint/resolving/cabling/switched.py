"""The cables inside each layer 2 domain: to its routers, between its switches, and to its hosts."""

from itertools import combinations, cycle, pairwise

from vector_app.network.blueprint.resolving.cabling.port_names import free_access_ports
from vector_app.network.blueprint.resolving.cabling.shapes import Pair, complete_shape, switch_shape
from vector_app.network.blueprint.resolving.domains import Domain
from vector_app.network.blueprint.resolving.drafts import End, Node
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.sections import Design


def connect_domains(layout: Layout, domains: list[Domain]) -> None:
    largest = max(domains, key=lambda domain: len(domain.managed), default=None)
    for domain in domains:
        # A multilayer switch is on its own site by an SVI, and never by a cable to itself.
        domain.routers = [end for end in domain.routers if end.port or end.node not in domain.switches]
        routers = [end for end in domain.routers if not (layout.is_wired(end) or end.node in domain.switches)]
        hosts = [host for host in domain.hosts if not layout.connections(host)]
        if domain.switches:
            _connect_gateways(layout, domain, routers)
            _connect_switches(layout, domain, is_taught_on=domain is largest or domain.has_vlans)
            _connect_hosts(layout, domain, hosts)
        elif len(routers) + len(hosts) == 2:
            wire = layout.connect(*routers, *hosts)
            if any(end.node.is_switch for end in routers):
                wire.routed = True


def _connect_gateways(layout: Layout, domain: Domain, routers: list[End]) -> None:
    switches = domain.upper_switches or (domain.managed if domain.has_vlans else domain.switches)
    for end, switch in zip(routers, cycle(switches), strict=False):
        wire = layout.connect(switch, end) if switch.is_managed else layout.connect(end, switch)
        if switch.is_multilayer:
            wire.routed = False
        elif end.node.is_switch:
            wire.routed = True


def _connect_switches(layout: Layout, domain: Domain, *, is_taught_on: bool) -> None:
    request, switches = layout.request, domain.switches
    is_open_to_lesson = is_taught_on and not request.is_complete
    needs_loop = is_open_to_lesson and request.needs.switch_loop
    joined = [wire.nodes for wire in layout.wires if wire.nodes <= set(switches)]
    shape = switch_shape(layout)
    if shape and domain.managed == switches:
        complete_shape(layout, switches, shape, joined)
    elif not joined:
        complete_shape(layout, switches, Design.RING if needs_loop else Design.LINE, joined)
    for earlier, later in pairwise(layout.groups(switches)):
        layout.connect(earlier[-1], later[0])
    if needs_loop and not shape:
        _close_ring(layout, domain)
    if is_open_to_lesson:
        _add_channel_cables(layout, domain)
    if needs_loop and request.needs.channel_width == 1:
        _double_cables(layout, domain)


def _cabled_pairs(layout: Layout, domain: Domain) -> list[Pair]:
    return [(a, b) for a, b in combinations(domain.managed, 2) if layout.between(a, b)]


def _has_ring(layout: Layout, domain: Domain) -> bool:
    return len(_cabled_pairs(layout, domain)) >= len(domain.managed)


def _close_ring(layout: Layout, domain: Domain) -> None:
    managed = domain.managed
    if len(managed) > 2 and not _has_ring(layout, domain) and not layout.between(managed[0], managed[-1]):
        layout.connect(managed[0], managed[-1])


def _double_cables(layout: Layout, domain: Domain) -> None:
    """Switches that are in no ring get their loop from a second cable."""
    if _has_ring(layout, domain):
        return
    for a, b in _cabled_pairs(layout, domain):
        if len(layout.between(a, b)) == 1:
            layout.connect(a, b)


def _add_channel_cables(layout: Layout, domain: Domain) -> None:
    """In a tiered site only the top pair is bundled. Where bundles were stated, no more are made."""
    pairs = _cabled_pairs(layout, domain)
    pairs = [pair for pair in pairs if set(pair) <= set(domain.upper_switches)] or pairs
    for a, b in pairs:
        if sum(bool(wire.statement) for wire in layout.between(a, b)) > 1:
            return
    for a, b in pairs:
        for _ in range(layout.request.needs.channel_width - len(layout.between(a, b))):
            layout.connect(a, b)


def _connect_hosts(layout: Layout, domain: Domain, hosts: list[Node]) -> None:
    """They are placed VLAN by VLAN, and their cables are then listed in the hosts' own order."""
    switches = domain.access_switches
    if not (layout.request.needs.switches or domain.has_vlans or len(hosts) >= len(switches)):
        # The far end of a chain gets a host first, so that traffic crosses every switch.
        switches = switches[::-1]
    wires = {}
    for host in sorted(hosts, key=lambda each: each.vlan or 0):
        wires[host] = layout.connect(_port_for_host(layout, domain, switches, host), host)
    for host in hosts:
        layout.wires.remove(wires[host])
        layout.wires.append(wires[host])


def _port_for_host(layout: Layout, domain: Domain, switches: list[Node], host: Node) -> End:
    """Ports that were stated are filled first. Otherwise a VLAN's hosts go round the switches."""

    def load(end: End) -> tuple[int, int]:
        hosts = [node for node in layout.neighbours(end.node) if node.is_host]
        return sum(other.vlan == host.vlan for other in hosts), len(hosts)

    stated = []
    for switch in domain.managed:
        if free := free_access_ports(layout, switch, host.vlan):
            stated.append(End(switch, free[0]))
    return min(stated or map(End, switches), key=load)
