"""Makes a site of an outline. A spec's own `drawing` is binding, and a Designer's outline may be added to."""

from collections.abc import Iterator

from vector_app.network.ios.config.vlans import DEFAULT_VLAN
from vector_app.network.lab.outline import SWITCHES, Outline, OutlineEnd
from vector_app.network.lab.spec import ImpossibleSpec, Spec, TopicId
from vector_app.network.lab.tasks import Step
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.composer.campus import CampusTopic
from vector_app.network.topics.composer.drawn_campus import adopt_campus
from vector_app.network.topics.composer.drawn_provider import adopt_provider
from vector_app.network.topics.composer.elements import Box, Member, Role, Subnet
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import by_box, under
from vector_app.network.topics.composer.topic import MANAGEMENT
from vector_app.network.topics.composer.wiring import Port
from vector_app.network.topics.composer.wording import phrase

NUMBERED_PORTS = "GigabitEthernet0/"
NO_SPARE_PORTS = 100


def sized(spec: Spec, outline: Outline) -> Spec:
    """The spec with the outline's counts and names in place of its own."""
    routers, switches = outline.names(DeviceKind.ROUTER), outline.names(*SWITCHES)
    counts = {"routers": len(routers), "switches": len(switches), "hosts": None, "devices": None}
    options = {"router_names": routers, "switch_names": switches, "host_names": outline.names(DeviceKind.HOST)}
    given = spec.given_topics
    if spec.drawing:
        _check_request(spec, outline)
        if len(outline.vlan_ids(outline.campus)) > 1 and TopicId.VLAN not in spec.named_topics:
            given = [*given, TopicId.VLAN]
    return spec.model_copy(
        update={
            "constraints": spec.constraints.model_copy(update=counts),
            "options": spec.options.model_copy(update=options | ({"shape": None} if spec.drawing else {})),
            "given_topics": given,
        }
    )


def _check_request(spec: Spec, drawing: Outline) -> None:
    asked, options = spec.constraints, spec.options
    for noun, count, names, drawn in (
        ("router", asked.routers, options.router_names, drawing.names(DeviceKind.ROUTER)),
        ("switch", asked.switches, options.switch_names, drawing.names(*SWITCHES)),
        ("host", asked.hosts, options.host_names, drawing.names(DeviceKind.HOST)),
        ("device", asked.devices, [], drawing.names(*DeviceKind)),
    ):
        if count not in (None, len(drawn)):
            raise ImpossibleSpec(phrase("other_than_drawn", noun=noun, asked=count, drawn=len(drawn)))
        if missing := [name for name in names if name.lower() not in map(str.lower, drawn)]:
            raise ImpossibleSpec(phrase("name_not_drawn", noun=noun, names=missing))


def draw(site: Site, outline: Outline) -> None:
    """Add an outline's switches, hosts and cables to a site that has its routers."""
    boxes = _add_devices(site, outline)
    cables = list(_run_cables(site, outline, boxes))
    for host in site.of_kind(DeviceKind.HOST):
        if len(list(outline.cables_of([host.name]))) != 1:
            raise ImpossibleSpec(phrase("host_cables", name=host))
    has_campus = site.spec.drawing and any(isinstance(topic, CampusTopic) for topic in site.lineup.topics)
    campus = [boxes[name] for name in outline.campus] if has_campus else []
    _add_subnets(site, outline, [cable for cable in cables if not any(end.box in campus for end in cable)], campus)
    if has_campus:
        adopt_campus(site, outline, campus, [cable for cable in cables if any(end.box in campus for end in cable)])
    _check_connected(site, has_campus=bool(has_campus))
    if site.spec.drawing:
        site.is_fixed = True
        site.notes.append(phrase("as_drawn"))
        if site.lineup.provider:
            adopt_provider(site, outline)
        _manage_switches(site)
        switched = {host for each in outline.islands for host in outline.vlans_on(each) if _is_managed(outline, each)}
        hosts = (device for device in outline.devices if device.kind is DeviceKind.HOST and device.vlan)
        if loose := [host.name for host in hosts if host.name not in switched]:
            raise ImpossibleSpec(phrase("vlan_without_switch", names=loose))
    # Topics test the path from the first router's LAN to the last one's, so routers that have one take those places.
    served = [router for router in site.routers if any(m.subnet.hosts for m in site.members(router, Role.LAN))]
    site.routers = [*served[:-1], *(router for router in site.routers if router not in served), *served[-1:]]


def _is_managed(outline: Outline, island: list[str]) -> bool:
    return not set(island).isdisjoint(outline.names(DeviceKind.SWITCH))


def vlan_setup(site: Site) -> list[Step]:
    """Switches that were given one VLAN, and that no topic is about, start with all their cables in it."""
    names = {device.vlan: device.vlan_name for device in (site.spec.drawing.devices if site.spec.drawing else [])}
    lines = []
    for subnet in (subnet for subnet in site.subnets if subnet.access_vlan not in (None, DEFAULT_VLAN)):
        vlan, name = subnet.access_vlan, names.get(subnet.access_vlan)
        for switch in (switch for switch in subnet.switches if switch.kind is DeviceKind.SWITCH):
            lines.append((switch, under(f"vlan {vlan}", *[f"name {name}"] * bool(name))))
            cabled = (Port(switch, end.port) for each in site.cables for end in each.ends if end.device == switch.name)
            lines += [port.lines("switchport mode access", f"switchport access vlan {vlan}") for port in cabled]
    return by_box(lines)


def _add_devices(site: Site, outline: Outline) -> dict[str, Box]:
    for device in outline.devices:
        if device.kind is not DeviceKind.ROUTER:
            is_plain = device.kind in SWITCHES and not site.spec.drawing
            site.add(DeviceKind.UNMANAGED_SWITCH if is_plain else device.kind)
    boxes = {box.name: box for box in site.boxes}
    for device in outline.devices:
        box = boxes[device.name]
        box.position, box.as_number, box.services = device.position, device.as_number, list(device.services)
    return boxes


def _run_cables(site: Site, outline: Outline, boxes: dict[str, Box]) -> Iterator[tuple[Port, Port]]:
    def port_at(end: OutlineEnd) -> Port:
        port = Port(boxes[end.device], end.port or boxes[end.device].next_port())
        if end.address:
            site.drawn_addresses[port.device, port.name] = end.address
        return port

    for link in outline.links:
        if link.a.device == link.b.device or not all(end.device in boxes for end in link.ends):
            raise ImpossibleSpec(phrase("bad_link", a=link.a.device, b=link.b.device))
    for end in (end for link in outline.links for end in link.ends):
        if end.port:
            index, box = end.port.removeprefix(NUMBERED_PORTS), boxes[end.device]
            box.ports_used = max(box.ports_used, int(index) + 1 if index.isdigit() else NO_SPARE_PORTS)
    for link in outline.links:
        a, b = map(port_at, link.ends)
        site.cables.append(a.cable_to(b))
        yield a, b


def _add_subnets(site: Site, outline: Outline, cables: list[tuple[Port, Port]], campus: list[Box]) -> None:
    """Each cable is a subnet, except that switches that are cabled together carry one."""
    _check_loops(site, cables)
    segments: dict[Box, Subnet] = {}
    for island in outline.islands:
        switches = [box for box in site.boxes if box.name in island]
        if switches != campus:
            subnet, vlans = site.subnet(Role.LAN), outline.vlan_ids(island)
            if len(vlans) > 1:
                raise ImpossibleSpec(phrase("vlans_apart", names=switches, vlans=vlans))
            subnet.switches, subnet.access_vlan = switches, next(iter(vlans), None)
            segments.update(dict.fromkeys(switches, subnet))
    for a, b in cables:
        subnet = segments.get(a.box) or segments.get(b.box) or site.subnet(Role.LAN)
        for port in (port for port in (a, b) if port.box not in segments):
            subnet.join(port.box, port.name)
    for subnet in site.subnets:
        subnet.is_cabled, subnet.members = True, [*subnet.routers, *subnet.hosts]
        subnet.role = Role.LINK if len(subnet.routers) > 1 and not subnet.hosts else Role.LAN
    if site.spec.drawing:
        site.subnets.sort(key=lambda subnet: [subnet.role is Role.LAN, *(each.box.number for each in subnet.members)])


def _check_loops(site: Site, cables: list[tuple[Port, Port]]) -> None:
    """Only a managed switch runs the spanning tree that makes a loop safe."""
    islands = {switch: [switch] for switch in site.of_kind(DeviceKind.UNMANAGED_SWITCH)}
    for a, b in ((a.box, b.box) for a, b in cables if a.box in islands and b.box in islands):
        if b in islands[a]:
            raise ImpossibleSpec(phrase("switch_loop", a=a, b=b))
        joined = islands[a] + islands[b]
        islands.update(dict.fromkeys(joined, joined))


def _check_connected(site: Site, *, has_campus: bool) -> None:
    if not site.routers and site.spec.drawing and len({tuple(subnet.switches) for subnet in site.subnets}) == 1:
        return
    routed = {switch for subnet in site.subnets if subnet.routers for switch in subnet.switches if has_campus}
    for subnet in site.subnets:
        if not (subnet.routers or routed.intersection(subnet.switches)):
            raise ImpossibleSpec(phrase("no_gateway", names=[*subnet.switches, *(host.box for host in subnet.hosts)]))
    if not site.routers:
        raise ImpossibleSpec(phrase("no_gateway", names=site.boxes))
    home = Subnet(Role.LOOPBACK)
    home.join(site.routers[0], "Loopback0")
    if apart := [router for router in site.routers[1:] if not site.next_hop(router, home)]:
        raise ImpossibleSpec(phrase("not_connected", names=apart, first=site.routers[0]))


def _manage_switches(site: Site) -> None:
    if any(topic.id in MANAGEMENT for topic in site.lineup.taught):
        for lan in (lan for lan in site.lans if not lan.vlan):
            managed = (switch for switch in lan.switches if switch.kind is DeviceKind.SWITCH)
            lan.management = [Member(switch, f"Vlan{lan.access_vlan or DEFAULT_VLAN}", lan) for switch in managed]
