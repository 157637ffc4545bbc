"""The managed switches that every switching topic shares: their VLANs, their hosts, their cables and their gateway."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, cycle, islice, pairwise
from pathlib import Path
from typing import Any

from vector_app.network.ios.config.vlans import DEFAULT_VLAN, RESERVED_VLANS
from vector_app.network.lab.checks.switching import Broadcast
from vector_app.network.lab.spec import Feature, ImpossibleSpec, Kind, Shape, Spec, TopicId
from vector_app.network.lab.tasks import Step
from vector_app.network.lab.topology import DeviceKind, Link
from vector_app.network.topics.composer.elements import Box, Member, Role, Subnet
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import run
from vector_app.network.topics.composer.topic import TOPICS, Needs, Topic
from vector_app.network.topics.composer.wiring import Port, Uplink, pairs_in
from vector_app.network.topics.composer.wording import fill, read

MOST_VLANS = 8
ROUTERS_ONLY = (TopicId.EBGP, TopicId.IBGP, TopicId.BGP_POLICY)
"""Topics that a multilayer switch cannot take part in."""


@dataclass
class Campus:
    switches: list[Box] = field(default_factory=list)
    lans: list[Subnet] = field(default_factory=list)
    """One for each VLAN that has hosts. A campus without VLANs has one, whose `vlan` is None."""
    names: dict[int, str] = field(default_factory=dict)
    """Every VLAN that the switches need, by id."""
    native: int = DEFAULT_VLAN
    allowed: list[int] = field(default_factory=list)
    uplinks: list[Uplink] = field(default_factory=list)
    access: dict[Member, Port] = field(default_factory=dict)
    """Where each host is plugged in, and a router that is on one LAN only."""
    gateway: Box | None = None
    """The router or multilayer switch that routes between the VLANs."""
    stick: tuple[Port, Port] | None = None
    """The switch's and the router's ends of the trunk between them."""

    def add_lan(self, site: Site, vlan: int | None) -> None:
        lan = site.subnet(Role.LAN)
        lan.vlan, lan.name, lan.switches = vlan, self.names.get(vlan or 0, ""), list(self.switches)
        self.lans.append(lan)

    @property
    def hosts(self) -> dict[Member, Port]:
        return {member: port for member, port in self.access.items() if member.box.kind is DeviceKind.HOST}

    @property
    def trunks(self) -> list[Uplink]:
        return [uplink for uplink in self.uplinks if uplink.vlan is None]

    @property
    def shared_lans(self) -> list[Subnet]:
        """Those that cross from switch to switch."""
        return [lan for lan in self.lans if lan.vlan is None or lan.vlan in self.allowed]

    def mates(self, *, apart: bool) -> list[tuple[Member, Member]]:
        """Pairs of hosts in one VLAN, on different switches or on the same one. Each host that can be is in one."""
        hosts, pairs = self.hosts, list[tuple[Member, Member]]()
        for a, b in combinations(hosts, 2):
            is_new = not {a, b} <= {host for pair in pairs for host in pair}
            if a.subnet is b.subnet and (hosts[a].box is not hosts[b].box) == apart and is_new:
                pairs.append((a, b))
        return pairs

    def crossings(self) -> list[tuple[Member, Member]]:
        """Pairs of hosts whose frames go from switch to switch."""
        return [pair for pair in self.mates(apart=True) if pair[0].subnet in self.shared_lans]

    def strangers(self) -> list[tuple[Member, Member]]:
        """For each VLAN and the next, two of their hosts, on one switch if there are such."""
        hosts = self.hosts
        candidates = (
            [(a, b) for a in hosts for b in hosts if a.subnet is near and b.subnet is far]
            for near, far in pairwise(self.lans)
        )
        return [min(pairs, key=lambda pair: hosts[pair[0]].box is not hosts[pair[1]].box) for pairs in candidates]

    def mate_of(self, host: Member) -> Member | None:
        """A host that its broadcasts reach in the finished lab."""
        pairs = (*self.mates(apart=False), *self.crossings())
        return next((a if b is host else b for a, b in pairs if host in (a, b)), None)


class CampusTopic(Topic):
    """A switching topic. Whichever comes first in a lab lays the campus out for all of them."""

    def populate(self, site: Site) -> None:
        if not site[Campus].switches:
            _add_devices(site, site[Campus])

    def arrange(self, site: Site) -> None:
        if not site[Campus].access:
            _run_cables(site, site[Campus])

    def is_lesson(self, site: Site) -> bool:
        """Whether the learner does its tasks. If not, those that the network can do without are left out."""
        return site.teaches(self.id) and site.spec.kind is Kind.BUILD


def unless_excluded(spec: Spec, *topics: TopicId) -> tuple[TopicId, ...]:
    return tuple(topic for topic in topics if topic not in spec.excluded_topics)


def _needs_of_others(spec: Spec) -> list[Needs]:
    asked = (TOPICS[topic] for topic in spec.named_topics)
    return [topic.needs(spec) for topic in asked if not isinstance(topic, CampusTopic)]


def has_routers(spec: Spec) -> bool:
    """Whether the request, or a topic of it that is not about switching, brings a router."""
    if spec.constraints.routers is not None:
        return spec.constraints.routers > 0
    return bool(spec.options.router_names) or any(needs.routers for needs in _needs_of_others(spec))


def has_several_switches(spec: Spec) -> bool:
    """Whether the request leaves the campus more than one, once other topics have taken their own."""
    if spec.drawing:
        return len(spec.drawing.campus) > 1
    asked = spec.constraints.switches or len(spec.options.switch_names)
    return asked - sum(needs.own_switches for needs in _needs_of_others(spec)) > 1


def vlans_and_trunks(spec: Spec) -> tuple[TopicId, ...]:
    """For a topic that works as well on a flat network, and gets one if either is excluded or has no room."""
    both = (TopicId.VLAN, TopicId.TRUNK)
    has_room = spec.drawing is None or spec.drawing.has_room_for_vlans
    return both if has_room and unless_excluded(spec, *both) == both else ()


def routes_on_switch(spec: Spec) -> bool:
    features, refused = spec.options.features, spec.options.excluded_features
    has_bgp = not spec.named_topics.isdisjoint(ROUTERS_ONLY)
    if Feature.ROUTER_ON_A_STICK in features or Feature.SVI in refused or has_bgp:
        return False
    return Feature.SVI in features or Feature.ROUTER_ON_A_STICK in refused or spec.constraints.routers == 0


def vlan_of(member: Member) -> int:
    return member.subnet.vlan or DEFAULT_VLAN


def broadcasts(
    pairs: list[tuple[Member, Member]], *, succeeds: bool = True, cut: Link | None = None
) -> list[Broadcast]:
    return [Broadcast(device=a.device, to=b.device, succeeds=succeeds, cut=cut) for a, b in pairs]


def sample_ping(site: Site, pairs: list[tuple[Member, Member]]) -> list[Step]:
    """A ping for the guide, if the hosts have their addresses by then."""
    fixed = [(a, b) for a, b in pairs if not (a.leased or b.leased or site.teaches(TopicId.IPV4_ADDRESSING))]
    return [run(a.box, f"ping -c 2 {b.ip}") for a, b in fixed[:1]]


def _words() -> Any:
    return read(Path(__file__).with_suffix(".yaml"))


def say(key: str, **values: Any) -> str:
    return fill(_words()["phrases"][key], **values)


def _add_devices(site: Site, campus: Campus) -> None:
    if len(site.of_kind(DeviceKind.UNMANAGED_SWITCH)) >= site.lineup.switches:
        raise ImpossibleSpec(say("drawn"))
    campus.switches = [site.add(DeviceKind.SWITCH) for _ in range(site.lineup.campus_switches)]
    for vlan in choose_vlans(site, campus) if site.has(TopicId.VLAN) else [None]:
        campus.add_lan(site, vlan)
    _add_gateway(site, campus)
    for lan in islice(cycle(campus.lans), _count_hosts(site, campus)):
        lan.join(site.add(DeviceKind.HOST))


def choose_vlans(site: Site, campus: Campus, drawn: Sequence[int] = (), least: int = 0) -> list[int]:
    """Names the VLANs, and gives the ids of those that get hosts. Those that a drawing set are among them."""
    options, random = site.options, site.random("vlans")
    asked = list(dict.fromkeys([*drawn, *(vlan.id for vlan in options.vlans), *sorted(options.allowed_vlans)]))
    if reserved := [vlan for vlan in (*asked, options.native_vlan) if vlan in RESERVED_VLANS]:
        raise ImpossibleSpec(say("reserved", vlan=reserved[0]))
    spare, natives, names = list(range(10, 100, 10)), list(range(99, 90, -1)), list(_words()["vlan_names"])
    for choices in (spare, natives, names) if site.seed else ():
        random.shuffle(choices)
    named = {vlan.id: vlan.name for vlan in options.vlans}
    used = [vlan for vlan in asked if vlan in (*named, *drawn) or vlan not in (options.native_vlan, DEFAULT_VLAN)]
    if options.native_vlan in used and options.native_vlan not in drawn and len(used) > 2:
        used.remove(options.native_vlan)
    used += sorted([vlan for vlan in spare if vlan not in asked][: max(max(least, 2) - len(used), 0)])
    if len(used) > MOST_VLANS:
        raise ImpossibleSpec(say("too_many_vlans", asked=len(used), most=MOST_VLANS))
    devices = site.spec.drawing.devices if site.spec.drawing else []
    named |= {device.vlan: device.vlan_name for device in devices if device.vlan and device.vlan_name}
    unused = (name for name in names if name not in {given.upper() for given in named.values() if given})
    campus.names = {vlan: named.get(vlan) or next(unused) for vlan in used}
    if site.has(TopicId.TRUNK):
        usual = DEFAULT_VLAN if DEFAULT_VLAN in used else next(vlan for vlan in natives if vlan not in used)
        campus.native = options.native_vlan or usual
        campus.names.setdefault(campus.native, named.get(campus.native) or _words()["native_name"])
    stated = options.allowed_vlans if site.has(TopicId.TRUNK) else []
    campus.allowed = sorted(set(stated or campus.names))
    if not set(used) & set(campus.allowed):
        raise ImpossibleSpec(say("nothing_allowed", vlans=used))
    campus.names.pop(DEFAULT_VLAN, None)
    return used


def _add_gateway(site: Site, campus: Campus) -> None:
    first = campus.switches[0]
    if not site.has(TopicId.INTER_VLAN):
        if site.routers:
            campus.lans[0].join(site.routers[0])
            for lan in campus.lans[1:]:
                lan.static_only = True
                site.notes.append(say("unrouted", vlan=lan.vlan))
    elif site.routers and not routes_on_switch(site.spec):
        campus.gateway = site.routers[0]
        campus.stick = Port.next_on(first), Port.next_on(campus.gateway)
        for lan in campus.lans:
            lan.join(campus.gateway, f"{campus.stick[1].name}.{lan.vlan}")
    else:
        campus.gateway = first
        for lan in campus.lans:
            lan.join(first, f"Vlan{lan.vlan}")
        if site.routers:
            # To every routing topic it is one more router, with a number of its own, and never the edge.
            first.number = site.lineup.routers + site.lineup.provider_is_router + 1
            site.link(first, site.routers[0])
            site.routers.insert(int(site.edge is site.routers[0] and site.lineup.shape is Shape.STAR), first)


def _count_hosts(site: Site, campus: Campus) -> int:
    """Two a VLAN and one a switch, as far as a count that was asked for goes. The composer adds any beyond that."""
    lans = len(campus.lans)
    usual = max(2 * lans, len(campus.switches), 3 if site.has(TopicId.PORT_SECURITY) else 0)
    if (asked := site.spec.constraints.hosts) is None:
        return usual
    elsewhere = (len(site.routers) > 1) + site.lineup.provider + len(site.of_kind(DeviceKind.HOST))
    return max(min(usual, asked - elsewhere), lans + (campus.gateway is None))


def _run_cables(site: Site, campus: Campus) -> None:
    if campus.stick:
        site.cables.append(campus.stick[0].cable_to(campus.stick[1]))
    campus.uplinks = list(_uplinks(site, campus))
    site.cables += [cable for uplink in campus.uplinks for cable in uplink.cables]
    places = {member: switch for lan in campus.lans for member, switch in _places(campus, lan)}
    for member in sorted(places, key=lambda member: (member.box.kind is DeviceKind.HOST, member.box.number)):
        campus.access[member] = Port.next_on(places[member])
        site.cables.append(campus.access[member].cable_to(Port(member.box, member.interface)))
    close_off(site, campus)


def close_off(site: Site, campus: Campus) -> None:
    """Its cables are all run, and a VLAN with no gateway reaches nothing beyond itself."""
    for lan in campus.lans:
        lan.is_cabled = True
        if not lan.routers:
            inside = {member.box for member in lan.members}
            site.blocked |= {frozenset((box, other)) for box in inside for other in site.boxes if other not in inside}


def _places(campus: Campus, lan: Subnet) -> Iterator[tuple[Member, Box]]:
    """A VLAN's hosts go round the switches, from where the last VLAN's stopped."""
    switches = campus.switches if lan in campus.shared_lans or not campus.gateway else campus.switches[:1]
    before = sum(len(each.members) - len(each.routers) for each in campus.lans[: campus.lans.index(lan)])
    hosts = [member for member in lan.members if member not in lan.routers]
    yield from zip(hosts, islice(cycle(switches), before, None), strict=False)
    on_own_ports = (member for member in lan.routers if "." not in member.interface and member.box not in switches)
    yield from zip(on_own_ports, cycle(switches), strict=False)


def _uplinks(site: Site, campus: Campus) -> Iterator[Uplink]:
    switches, has_tree = campus.switches, site.has(TopicId.STP)
    shape = site.options.shape if site.lineup.routers < 3 or len(switches) > 2 else None
    pairs = pairs_in(switches, shape or (Shape.RING if has_tree else Shape.LINE))
    vlans = [None] if site.has(TopicId.TRUNK) else [lan.vlan for lan in campus.lans]
    width = 2 if site.has(TopicId.ETHERCHANNEL) else 1
    # Spanning tree needs a loop to break, so a shape that has none gets a second link beside each.
    widths = [width, 1] if has_tree and len(pairs) < len(switches) else [width]
    for near, far in pairs:
        for vlan, cables in ((vlan, cables) for vlan in vlans for cables in widths):
            here, there = ([Port.next_on(switch) for _ in range(cables)] for switch in (near, far))
            yield Uplink(here, there, vlan)
