"""Builds the site: routers in their shape, the provider, LANs and cables, with each topic's say at each pass."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice, pairwise

from vector_app.network import limits
from vector_app.network.lab.outline import Outline
from vector_app.network.lab.spec import Feature, ImpossibleSpec, Spec
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.composer.addressing import assign_addresses
from vector_app.network.topics.composer.elements import Member, Role
from vector_app.network.topics.composer.lineup import line_up
from vector_app.network.topics.composer.outline import draw, sized
from vector_app.network.topics.composer.site import Site, Undrawn
from vector_app.network.topics.composer.topic import MANAGEMENT, Topic
from vector_app.network.topics.composer.wiring import pairs_in
from vector_app.network.topics.composer.wording import phrase

MOST_PLAIN_LANS = 8


def lay_out(spec: Spec, seed: int, outline: Outline | None = None) -> Site:
    outline = spec.drawing or outline
    spec = sized(spec, outline) if outline else spec
    site, asked = _build(spec, seed, outline), spec.constraints.hosts or 0
    # A topic cannot know how many hosts the later ones will add, so a site that has too many is laid out for fewer.
    for fewer in reversed(range(asked)):
        if len(site.of_kind(DeviceKind.HOST)) <= asked:
            break
        constraints = spec.constraints.model_copy(update={"hosts": fewer})
        site = _build(spec.model_copy(update={"constraints": constraints}), seed, outline)
    site.spec = spec
    return site


def _build(spec: Spec, seed: int, outline: Outline | None) -> Site:
    lineup = line_up(spec, is_drawn=bool(outline))
    site = Site(spec, lineup, seed)
    _within_limit(lineup.routers + lineup.switches + (spec.constraints.hosts or 0))
    routers = len(outline.names(DeviceKind.ROUTER)) if outline else lineup.routers
    site.routers = [site.add(DeviceKind.ROUTER) for _ in range(routers)]
    if outline:
        with _needed_by(*lineup.taught):
            draw(site, outline)
    for topic in lineup.topics:
        topic.connect(site)
    site.is_in_shape = not (site.subnets or outline)
    if site.is_in_shape:
        for a, b in pairs_in(site.routers, lineup.shape):
            site.link(a, b)
    for topic in lineup.topics:
        with _needed_by(topic):
            topic.populate(site)
    with _needed_by(*lineup.taught):
        _add_plain_lans(site, only_at_ends=bool(outline))
        if lineup.provider and not site.provider:
            _add_provider(site)
        _size_lans(site)
    _add_remaining_devices(site)
    _within_limit(len(site.boxes))
    if outline and (added := site.boxes[len(outline.devices) :]):
        site.notes.append(phrase("added_devices", names=added))
    if site.wants(Feature.LOOPBACKS):
        for router in site.routers:
            site.loopback(router)
    for topic in lineup.topics:
        with _needed_by(topic):
            topic.arrange(site)
    _run_cables(site)
    assign_addresses(site)
    return site


@contextmanager
def _needed_by(*topics: Topic) -> Iterator[None]:
    try:
        yield
    except Undrawn as lack:
        raise ImpossibleSpec(phrase("undrawn", titles=[topic.title for topic in topics], cure=lack)) from None


def _within_limit(devices: int) -> None:
    if devices > limits.DEVICES.value:
        raise ImpossibleSpec(phrase("too_many_devices", asked=devices, limit=limits.DEVICES))


def _hosts_wanted(site: Site) -> int | None:
    asked = site.spec.constraints.hosts
    return None if asked is None else asked - len(site.of_kind(DeviceKind.HOST))


def _add_plain_lans(site: Site, *, only_at_ends: bool) -> None:
    """The first and the last router always get a LAN, so that there is a path to test. The rest are spread out."""
    # In a drawing, a host that has become a DHCP client still counts.
    peopled = (lan for lan in site.lans if lan.hosts or (site.is_fixed and lan.members != lan.routers))
    served = {member.box for lan in peopled if not lan.static_only for member in lan.routers}
    bare = [router for router in site.routers if router not in served]
    ends = [router for router in bare if router in (site.routers[0], site.routers[-1])]
    if site.is_fixed and site.provider and served:
        ends = [router for router in ends if router is not site.edge]
    wanted = 0 if only_at_ends else _hosts_wanted(site)
    count = min(len(bare), MOST_PLAIN_LANS if wanted is None else max(wanted - site.lineup.provider, len(ends)))
    spread = [bare[round(index * (len(bare) - 1) / max(count - 1, 1))] for index in range(count)]
    chosen = list(dict.fromkeys([*ends, *spread]))[:count]
    for router in sorted(chosen, key=lambda router: router.number):
        site.lan(router)


def _size_lans(site: Site) -> None:
    if sizes := site.options.lan_sizes:
        for router in islice(cycle(site.routers), max(len(sizes) - len(site.lans), 0)):
            site.lan(router)
        for lan, size in zip(site.lans, sizes, strict=False):
            lan.room = size
        site.notes.append(phrase("sized_lans", sizes=sizes))


def _add_provider(site: Site) -> None:
    if site.lineup.provider_is_router:
        site.provider = site.add(DeviceKind.ROUTER)
        site.subnet(Role.UPLINK, site.provider, site.edge)
        site.subnet(Role.INTERNET, site.provider, site.add(DeviceKind.HOST))
    else:
        # One host stands for both: the provider's end of the uplink, and a server with an address beyond it.
        site.provider = site.add(DeviceKind.HOST, called="ISP")
        uplink = site.subnet(Role.UPLINK, site.provider, site.edge)
        site.subnet(Role.INTERNET).join(site.provider, uplink.members[0].interface)
    role = "provider_router" if site.lineup.provider_is_router else "provider_host"
    site.notes.append(phrase(role, name=site.provider))


def _add_remaining_devices(site: Site) -> None:
    """Switches and hosts that were asked for and that no topic has placed."""
    missing = site.lineup.switches - len(site.of_kind(DeviceKind.SWITCH, DeviceKind.UNMANAGED_SWITCH))
    are_managed = any(topic.id in MANAGEMENT for topic in site.lineup.taught)
    if missing > 0 and not site.lans:
        site.subnet(Role.LAN, site.add(DeviceKind.HOST))
    for lan in islice(cycle(site.lans), max(missing, 0)):
        lan.switches.append(site.add(DeviceKind.SWITCH if are_managed else DeviceKind.UNMANAGED_SWITCH))
        if are_managed:
            lan.management.append(Member(lan.switches[-1], "Vlan1", lan))
    wanted = _hosts_wanted(site)
    if wanted is None:
        wanted = len(site.options.host_names) - len(site.of_kind(DeviceKind.HOST))
    if switched := [lan for lan in site.lans if lan.switches and (lan.vlan or not lan.is_cabled)]:
        for lan in islice(cycle(switched), max(wanted, 0)):
            lan.join(site.add(DeviceKind.HOST))
    else:
        for router in islice(cycle(site.routers), max(wanted, 0)):
            site.lan(router)


def _run_cables(site: Site) -> None:
    for subnet in (subnet for subnet in site.subnets if not subnet.is_cabled):
        if not subnet.switches:
            if len(subnet.members) == 2:
                site.plug(*subnet.members)
            continue
        for member in subnet.routers:
            site.plug(member, subnet.switches[0])
        for near, far in pairwise(subnet.switches):
            site.plug(near, far)
        hosts = [member for member in subnet.members if member not in subnet.routers]
        for member, switch in zip(hosts, cycle(subnet.switches[::-1]), strict=False):
            site.plug(switch, member)
