from collections.abc import Iterator
from dataclasses import dataclass, field
from ipaddress import IPv4Interface, IPv4Network
from typing import Any

from vector_app.network.ios.config.fhrp import KEYWORDS
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.fhrp import Protocol, VirtualGateway
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.spec import Feature, ImpossibleSpec, Shape, Spec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.lab.topology import DeviceKind, Link
from vector_app.network.topics.composer.addressing import LAN_LENGTH, is_usable
from vector_app.network.topics.composer.elements import Box, Member, Role, Subnet
from vector_app.network.topics.composer.site import Site, Undrawn
from vector_app.network.topics.composer.steps import configure, on_interface, run
from vector_app.network.topics.composer.topic import TOPICS, Needs, Phase, RoutingProtocol, Topic, Trouble
from vector_app.network.topics.premises import ACL_TOPICS
from vector_app.network.topics.routing_domain import reached

PRIORITY, DECREMENT = 110, 20


@dataclass
class Pair:
    """The two gateways of a LAN."""

    lan: Subnet = field(init=False)
    first: Member = field(init=False)
    second: Member = field(init=False)
    protocol: Protocol = Protocol.HSRP
    group: int = 1

    @property
    def start(self) -> str:
        return f"{KEYWORDS[self.protocol]} {self.group}"

    @property
    def other_group(self) -> int:
        return self.group + (10 if self.group < 200 else -10)

    @property
    def joining(self) -> str:
        return f"{self.start} ip {self.lan.gateway}"

    @property
    def is_hsrp(self) -> bool:
        return self.protocol is Protocol.HSRP

    @property
    def preempting(self) -> list[str]:
        return [f"{self.start} preempt"] if self.is_hsrp else []

    def show(self, member: Member) -> Step:
        return run(member.box, f"show {KEYWORDS[self.protocol]} brief")

    def has(self, member: Member, **terms: Any) -> VirtualGateway:
        return VirtualGateway(device=member.device, protocol=self.protocol, address=self.lan.gateway, **terms)

    def answers(self, cut: Link | None = None) -> Ping:
        return Ping(device=self.lan.hosts[0].device, to=self.lan.gateway, cut=cut)


def _on(member: Member, *lines: str) -> Step:
    return configure(member.box, *on_interface(member, *lines))


class Fhrp(Topic):
    id = TopicId.FHRP
    order = Phase.ADDRESSING + 60
    honours = ("preferred_device", "gateway_group", "virtual_address", Feature.HSRP, Feature.VRRP)

    def needs(self, spec: Spec) -> Needs:
        """Replies must find the surviving gateway, which static routes from a core router cannot do."""
        asked = spec.named_topics
        is_routed = TopicId.STATIC_ROUTING in asked or any(isinstance(TOPICS[each], RoutingProtocol) for each in asked)
        # OSPF cannot be set up beforehand on subinterfaces that the learner has yet to create.
        can_be_given = TopicId.OSPF not in spec.excluded_topics and TopicId.INTER_VLAN not in spec.topics
        needs_ospf = spec.constraints.routers != 2 and not is_routed and can_be_given
        return Needs(
            routers=2,
            usual_routers=3,
            own_switches=1,
            shape=Shape.RING,
            routing=True,
            topics=(TopicId.IPV4_ADDRESSING, *[TopicId.OSPF] * needs_ospf),
        )

    def populate(self, site: Site) -> None:
        pair, options = site[Pair], site.options
        if site.refuses(Feature.HSRP) and site.refuses(Feature.VRRP):
            raise ImpossibleSpec(self.phrase("no_protocol"))
        if site.wants(Feature.HSRP) and site.wants(Feature.VRRP):
            site.notes.append(self.phrase("one_protocol"))
        elif site.wants(Feature.VRRP) or site.refuses(Feature.HSRP):
            pair.protocol = Protocol.VRRP
        pair.group = options.gateway_group or (site.random("fhrp group").randrange(2, 50) if site.seed else 1)
        routers = [router for router in site.routers if router.kind is DeviceKind.ROUTER]
        drawn = self._drawn_lan(site, routers) if site.is_fixed else None
        routers = [member.box for member in drawn.routers] if drawn else routers
        preferred = (options.preferred_device or "").lower()
        first = min(routers, key=lambda box: box.name.lower() != preferred)
        if preferred and preferred != first.name.lower() and not site.has(TopicId.STP):
            site.notes.append(self.phrase("no_such_router", name=options.preferred_device, first=first))
        second = next(router for router in routers if router is not first)
        pair.lan = drawn or site.subnet(Role.LAN, *sorted((first, second), key=lambda box: box.number))
        pair.first, pair.second = sorted(pair.lan.routers, key=lambda member: member.box is not first)
        pair.lan.has_virtual_gateway = True
        if not drawn:
            pair.lan.switches.append(site.add(DeviceKind.UNMANAGED_SWITCH))
            pair.lan.join(site.add(DeviceKind.HOST))

    def _drawn_lan(self, site: Site, routers: list[Box]) -> Subnet:
        for lan in site.lans:
            if len({member.box for member in lan.routers}) == len(lan.routers) == 2 and lan.hosts:
                return lan
        raise Undrawn(self.phrase("add_shared_lan", routers=routers[:2]))

    def arrange(self, site: Site) -> None:
        """The virtual address decides the LAN's subnet: the one named that holds it, or else its /24."""
        options, address = site.options, site.options.virtual_address
        if not address:
            return
        usual = IPv4Network((address, LAN_LENGTH), strict=False)
        network, block = next((each for each in options.networks if address in each), usual), options.address_block
        has_room = network in options.networks or not (
            any(map(network.overlaps, options.networks))
            or (block and (block == network or not network.subnet_of(block)))
        )
        if has_room and is_usable(site, network) and network[0] < address < network[-1]:
            site[Pair].lan.virtual_address = IPv4Interface((address, network.prefixlen))
        else:
            site.notes.append(self.phrase("unusable_address", address=address))

    def tasks(self, site: Site) -> Iterator[Task]:
        pair = site[Pair]
        first, second, host = pair.first, pair.second, pair.lan.hosts[0]
        yield self.task(
            "group",
            site,
            steps=[_on(second, pair.joining)],
            checks=[pair.has(second), pair.answers()],
            verify=[pair.show(second), run(host.box, f"ping -c 2 {pair.lan.gateway}"), run(host.box, "ip neigh")],
            pair=pair,
        )
        yield self.task(
            "partner",
            site,
            steps=[_on(first, pair.joining)],
            checks=[pair.has(first, partner=second.device)],
            verify=[pair.show(first)],
            pair=pair,
        )
        yield self.task(
            "priority",
            site,
            steps=[_on(first, f"{pair.start} priority {PRIORITY}", *pair.preempting)],
            checks=[pair.has(first, partner=second.device, preferred=True), *self._failover(site)],
            verify=[pair.show(first)],
            pair=pair,
            priority=PRIORITY,
        )

    def _failover(self, site: Site) -> list[Check]:
        """With the first router off the LAN: the virtual address, and one off the LAN that needs no routing yet."""
        pair = site[Pair]
        cut, host = site.cable_of(pair.first), pair.lan.hosts[0]
        beyond = [] if site.has(*ACL_TOPICS) else site.members(pair.second.box, Role.LINK)[-1:]
        return [pair.answers(cut), *(Ping(device=host.device, to=far.ip, cut=cut) for far in beyond)]

    def _far_hosts(self, site: Site) -> list[Member]:
        """Hosts whose replies find the second gateway when the first has failed."""
        pair = site[Pair]
        protocols = [protocol for protocol in site.lineup.protocols if protocol.runs_on(pair.lan)]
        lans = (lan for lan in site.lans if lan is not pair.lan and lan.hosts and lan.routers and not lan.static_only)
        hosts = [lan.hosts[0] for lan in lans if protocols and not lan.on(pair.first.box)]
        return [] if site.has(*ACL_TOPICS) else hosts

    def _tracked(self, site: Site) -> tuple[Member, Member] | None:
        """The first gateway's uplink to a router with a host, where the second gateway has a way round it."""
        pair = site[Pair]
        if not (site.is_fixed or (site.is_in_shape and site.lineup.shape in (Shape.RING, Shape.MESH))):
            return None
        uplinks = [end for end in site.members(pair.first.box, Role.LINK) if end.peer.box is not pair.second.box]
        if site.is_fixed:
            around = reached(pair.second.box, site.links, without=[pair.first.box])
            uplinks = [end for end in uplinks if end.peer.box in around and not end.subnet.switches]
        ends = ((end, far) for end in uplinks for far in self._far_hosts(site) if far.subnet.on(end.peer.box))
        return next(ends, None)

    def closing_tasks(self, site: Site) -> Iterator[Task]:
        pair = site[Pair]
        if not (tracked := self._tracked(site)):
            return
        (uplink, far), host = tracked, pair.lan.hosts[0]
        cut = site.cable_of(uplink)
        watch = f"track 1 interface {uplink.interface} line-protocol"
        yield self.task(
            "tracking",
            site,
            steps=[
                configure(
                    pair.first.box, watch, *on_interface(pair.first, f"{pair.start} track 1 decrement {DECREMENT}")
                ),
                *([_on(pair.second, *pair.preempting)] if pair.is_hsrp else []),
            ],
            checks=[
                pair.has(pair.second, active=True, cut=cut),
                Ping(device=host.device, to=far.device, avoiding=[pair.first.device], cut=cut),
                Ping(device=host.device, to=far.device, cut=site.cable_of(pair.first)),
            ],
            verify=[run(pair.first.box, f"show {KEYWORDS[pair.protocol]} | include State|Priority|Track")],
            pair=pair,
            uplink=uplink,
            far=far,
            decrement=DECREMENT,
        )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        pair = site[Pair]
        first, second, start, joining = pair.first, pair.second, pair.start, pair.joining
        other = f"{KEYWORDS[pair.protocol]} {pair.other_group}"
        together: list[Check] = [pair.has(second, partner=first.device)]
        preferred: list[Check] = [pair.has(first, partner=second.device, preferred=True)]
        stray = f"{start} ip {pair.lan.wrong_gateway}"
        faults: list[tuple[str, Member, list[str], list[str], list[Check]]] = [
            (
                "group-mismatch",
                second,
                [f"no {start}", f"{other} ip {pair.lan.gateway}"],
                [f"no {other}", joining],
                together,
            ),
            (
                "gateway-key-mismatch",
                second,
                [f"{start} authentication text spare"],
                [f"no {start} authentication"],
                together,
            ),
            ("wrong-virtual-address", second, [stray], [joining], [*together, *self._failover(site)]),
            ("wrong-priority", first, [f"{start} priority 90"], [f"{start} priority {PRIORITY}"], preferred),
            ("no-preempt", first, [f"no {start} preempt"], [f"{start} preempt"], preferred),
        ]
        if pair.is_hsrp:
            faults.append(("hsrp-version-mismatch", second, ["standby version 2"], ["no standby version"], together))
        for kind, member, plant, fix, symptom in faults:
            yield self.trouble(
                kind,
                site,
                plant=[_on(member, *plant)],
                fix=[_on(member, *fix)],
                symptom=symptom,
                verify=[pair.show(member)],
                touches=[f"{member} gateway"],
                pair=pair,
                priority=PRIORITY,
            )
