"""Turns the finished layout into a Network."""

from collections.abc import Iterator
from itertools import combinations

from vector_app.network.blueprint.elements import (
    DEFAULT_VLAN,
    Cable,
    Device,
    Interface,
    Port,
    Purpose,
    Site,
    Subnet,
    Uplink,
)
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.resolving.choices import list_choices
from vector_app.network.blueprint.resolving.devices.numbers import device_numbers
from vector_app.network.blueprint.resolving.drafts import End, Node, WireKind
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.request import Request
from vector_app.network.blueprint.resolving.segments.drafts import Member, Segment, SiteDraft
from vector_app.network.blueprint.resolving.vlans.membership import port_vlan, vlan_behind
from vector_app.network.lab import ports

IPV4_KEYS = ("interface.address", "subnet.prefix", "network.block", "network.subnets", "network.lan_sizes")
IPV6_KEYS = ("interface.ipv6_address", "subnet.ipv6_prefix", "network.ipv6_block", "network.ipv6_subnets")

Devices = dict[Node, Device]


def freeze(layout: Layout, segments: list[Segment], sites: list[SiteDraft]) -> Network:
    request, numbers = layout.request, device_numbers(layout)
    devices = {
        node: Device(node.name, node.kind, numbers[node], node.role, node.is_multilayer) for node in layout.nodes
    }
    subnets = {segment: _subnet(segment, devices) for segment in segments}
    versions = _versions(request)
    chosen = list_choices(layout, segments, sites, versions)
    first_stated = request.blueprint.as_first_asked.stated
    return Network(
        blueprint=request.blueprint.model_copy(update={"chosen": chosen, "first_stated": first_stated}),
        needs=request.needs,
        seed=request.seed,
        devices=tuple(devices.values()),
        cables=tuple(_cable(wire.a, wire.b, devices) for wire in layout.wires),
        subnets=tuple(subnets.values()),
        sites=tuple(_site(layout, site, devices, subnets) for site in sites),
        versions=versions,
        notes=tuple(layout.notes),
    )


def _versions(request: Request) -> tuple[int, ...]:
    if not (request.needs.ipv6 or request.all(*IPV6_KEYS)):
        return (4,)
    return (4, 6) if request.needs.ipv4 or request.all(*IPV4_KEYS) else (6,)


def _port(end: End, devices: Devices) -> Port:
    return Port(devices[end.node], str(end.port))


def _cable(a: End, b: End, devices: Devices) -> Cable:
    return Cable(_port(a, devices), _port(b, devices))


def _interface(member: Member, devices: Devices) -> Interface:
    assert member.address and member.ipv6_address
    return Interface(devices[member.node], member.interface, member.address, member.ipv6_address, member.is_leased)


def _subnet(segment: Segment, devices: Devices) -> Subnet:
    assert segment.network and segment.ipv6_network and segment.gateway
    members = [_interface(member, devices) for member in segment.members]
    gateways = [each for each in members if each.device.routes or segment.purpose is Purpose.UPLINK]
    gateways.sort(key=lambda each: each.ip != segment.gateway)
    return Subnet(
        purpose=segment.purpose,
        network=segment.network,
        ipv6_network=segment.ipv6_network,
        members=tuple(members),
        gateway=segment.gateway,
        ipv6_gateway=gateways[0].ipv6_address.ip if gateways else segment.ipv6_network[-1],
        has_virtual_gateway=segment.is_shared,
        switches=tuple(devices[switch] for switch in segment.switches),
        vlan=segment.vlan,
        name=segment.name,
        size=segment.size,
    )


def _site(layout: Layout, site: SiteDraft, devices: Devices, subnets: dict[Segment, Subnet]) -> Site:
    access: dict[Port, int] = {}
    sticks = []
    for switch in site.domain.managed:
        for near, far, wire in layout.connections(switch):
            if far in site.sticks:
                sticks.append(_cable(near, far, devices))
            elif far.node not in site.domain.managed and not layout.is_routed(near, far, wire):
                access[_port(near, devices)] = _access_vlan(layout, site, far)
        if site.vlans.names:
            for name, vlan in _empty_access_ports(layout, switch).items():
                access[Port(devices[switch], name)] = vlan
    return Site(
        switches=tuple(devices[switch] for switch in site.domain.managed),
        subnets=tuple(subnets[segment] for segment in site.segments),
        vlans=site.vlans.names,
        uplinks=tuple(_uplinks(layout, site, devices)),
        access=access,
        sticks=tuple(sticks),
        native=site.vlans.native,
        parking=site.vlans.parking,
    )


def _uplinks(layout: Layout, site: SiteDraft, devices: Devices) -> Iterator[Uplink]:
    for switch, other in combinations(site.domain.managed, 2):
        cables = []
        for near, far, wire in layout.connections(switch):
            if far.node is other and layout.kind_of(wire) is WireKind.TRUNK:
                cables.append(_cable(near, far, devices))
        if cables:
            yield Uplink(tuple(cables))


def _access_vlan(layout: Layout, site: SiteDraft, far: End) -> int:
    """That of the host, the router's port or the unmanaged switch at the far end."""
    vlan = far.node.vlan or site.router_vlans.get(far)
    if not vlan and far.node.is_switch:
        vlan = vlan_behind(layout, far.node)
    return vlan or DEFAULT_VLAN


def _empty_access_ports(layout: Layout, switch: Node) -> dict[str, int]:
    """Those that were given a VLAN, and have no cable."""
    found = {}
    for statement in layout.request.all("interface.vlan"):
        port = statement.scope.port
        if not port or not ports.is_physical(port) or layout.is_port_taken(switch, port):
            continue
        if port_vlan(layout.request, switch, port) is statement:
            found[port] = statement.typed
    return found
