"""A topology that someone else drew, as devices and who is cabled to whom. The composer adds ports and addresses."""

from vector_app.network.lab.record import Record
from vector_app.network.lab.spec import ImpossibleSpec, Spec
from vector_app.network.lab.topology import DeviceKind, DeviceName
from vector_app.network.topics.composer.site import Box, Member, Role, Site, Subnet
from vector_app.network.topics.composer.wording import phrase

SWITCHES = (DeviceKind.SWITCH, DeviceKind.UNMANAGED_SWITCH)


class OutlineDevice(Record):
    name: DeviceName
    kind: DeviceKind


class Outline(Record):
    devices: list[OutlineDevice]
    links: list[tuple[DeviceName, DeviceName]]

    def names(self, *kinds: DeviceKind) -> list[str]:
        return [device.name for device in self.devices if device.kind in kinds]

    def sizing(self, spec: Spec) -> Spec:
        """The spec with this outline's counts and names in place of its own."""
        routers, switches = self.names(DeviceKind.ROUTER), self.names(*SWITCHES)
        counts = {"routers": len(routers), "switches": len(switches), "hosts": None, "devices": None}
        names = {"router_names": routers, "switch_names": switches, "host_names": self.names(DeviceKind.HOST)}
        constraints, options = spec.constraints.model_copy(update=counts), spec.options.model_copy(update=names)
        return spec.model_copy(update={"constraints": constraints, "options": options})


def draw(site: Site, outline: Outline) -> None:
    """Add an outline's switches, hosts and cables to a site that has its routers."""
    for device in outline.devices:
        if device.kind is not DeviceKind.ROUTER:
            site.add(DeviceKind.UNMANAGED_SWITCH if device.kind in SWITCHES else device.kind)
    boxes = {box.name: box for box in site.boxes}
    for near, far in outline.links:
        if near == far or near not in boxes or far not in boxes:
            raise ImpossibleSpec(phrase("bad_link", a=near, b=far))
    pairs = [(boxes[a], boxes[b]) for a, b in outline.links]
    segments = _switched_segments(site, pairs)
    for a, b in pairs:
        subnet = segments.get(a) or segments.get(b) or site.subnet(Role.LAN)
        subnet.is_cabled = True
        ends: list[Box | Member] = [box if box in segments else subnet.join(box) for box in (a, b)]
        site.plug(*ends)
    for subnet in site.subnets:
        if not subnet.routers:
            raise ImpossibleSpec(phrase("no_gateway", names=[*subnet.switches, *(host.box for host in subnet.hosts)]))
        subnet.members = [*subnet.routers, *subnet.hosts]
        subnet.role = Role.LINK if len(subnet.routers) > 1 and not subnet.hosts else Role.LAN
    _check_connected(site)
    # Topics test the path from the first router's LAN to the last one's, so routers that have one take those places.
    served = [router for router in site.routers if any(m.subnet.hosts for m in site.members(router, Role.LAN))]
    site.routers = [*served[:-1], *(router for router in site.routers if router not in served), *served[-1:]]


def _switched_segments(site: Site, pairs: list[tuple[Box, Box]]) -> dict[Box, Subnet]:
    """Switches that are cabled together carry one subnet."""
    islands = {switch: [switch] for switch in site.of_kind(*SWITCHES)}
    for a, b in pairs:
        if a in islands and b in islands:
            if b in islands[a]:
                raise ImpossibleSpec(phrase("switch_loop", a=a, b=b))
            joined = islands[a] + islands[b]
            islands.update(dict.fromkeys(joined, joined))
    segments: dict[Box, Subnet] = {}
    for switch, island in islands.items():
        if switch not in segments:
            subnet = site.subnet(Role.LAN)
            subnet.switches = island
            segments.update(dict.fromkeys(island, subnet))
    return segments


def _check_connected(site: Site) -> None:
    for host in site.of_kind(DeviceKind.HOST):
        if len(site.members(host)) != 1:
            raise ImpossibleSpec(phrase("host_cables", name=host))
    if not site.routers:
        raise ImpossibleSpec(phrase("no_gateway", names=site.boxes))
    home = Subnet(Role.LOOPBACK)
    home.join(site.routers[0], "Loopback0")
    if apart := [router for router in site.routers[1:] if not site.next_hop(router, home)]:
        raise ImpossibleSpec(phrase("not_connected", names=apart, first=site.routers[0]))
