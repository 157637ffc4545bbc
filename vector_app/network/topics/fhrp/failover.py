"""What must still work when a gateway or its uplink fails."""

from dataclasses import dataclass

from vector_app.network.blueprint.elements import Interface, Purpose
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.topology import Link
from vector_app.network.topics.composer.topic import gets_through
from vector_app.network.topics.fhrp.groups import LEAD, Group, groups, stated_for
from vector_app.network.topics.fhrp.settings import FhrpSettings
from vector_app.network.topics.routing.paths import reached
from vector_app.network.topics.routing.plan import routing_plan
from vector_app.network.topics.routing.protocol import RoutingProtocol
from vector_app.network.topics.switching.request import is_detailed

USUAL_DECREMENT = 20


@dataclass(frozen=True)
class Tracking:
    group: Group
    member: Interface
    uplink: Interface
    number: int
    decrement: int
    far: Interface | None
    """A host that can be reached either way."""
    is_asked: bool

    @property
    def line(self) -> str:
        return f"{self.group.start} track {self.number} decrement {self.decrement}"

    @property
    def check(self) -> Check:
        return self.group.has(self.member, tracks={self.uplink.name: self.decrement})

    @property
    def hands_over(self) -> bool:
        """Whether the loss of the uplink makes the other gateway forward."""
        group = self.group
        is_enough = group.priorities[group.active] - self.decrement < group.priorities[group.standby]
        can_return = group.keeps_roles and group.preempts[group.standby] is not False
        return self.member is group.active and is_enough and can_return


def cut_of(network: Network, interface: Interface) -> Link | None:
    """An SVI has no one cable."""
    cable = network.cable_at(interface.port)
    return cable.link if cable else None


def witness(network: Network, group: Group) -> Interface | None:
    """A host that may ping both gateways."""
    hosts = group.lan.hosts
    return next((host for host in hosts if all(gets_through(network, host, each) for each in group.members)), None)


def answers(network: Network, group: Group, cut: Link | None = None) -> list[Check]:
    host = witness(network, group)
    return [Ping(device=host.device.name, to=group.lan.gateway, cut=cut)] if host else []


def survives(network: Network, group: Group) -> list[Check]:
    """With the active gateway off the LAN: the virtual address, and one off the LAN that needs no routing yet."""
    cut, host = cut_of(network, group.active), witness(network, group)
    if not (cut and host):
        return []
    beyond = [end for end in network.interfaces(group.standby.device, Purpose.LINK) if end.subnet.vlan is None]
    beyond = [end for end in beyond[-1:] if gets_through(network, host, end)]
    return [*answers(network, group, cut), *(Ping(device=host.device.name, to=end.ip, cut=cut) for end in beyond)]


@derived
def trackings(network: Network) -> list[Tracking]:
    """Unasked, one group tracks an uplink, and only where a host beyond it shows the difference."""
    found: list[Tracking] = []
    for group in groups(network):
        is_plain = not (found or is_detailed(network.blueprint, "fhrp", "protocol")) and group.keeps_roles
        found += _tracking(network, group, group.active, found, unasked=is_plain)
        if any(stated_for(network, key, group.standby) for key in ("fhrp.track", "fhrp.tracked")):
            found += _tracking(network, group, group.standby, found, unasked=False)
    return found


def _tracking(
    network: Network, group: Group, member: Interface, earlier: list[Tracking], *, unasked: bool
) -> list[Tracking]:
    stated = network.settings(FhrpSettings, member)
    is_asked = bool(stated.track or stated.tracked or stated.decrement)
    if stated.track is False or not (is_asked or unasked):
        return []
    # If both gateways tracked one cable, its loss would lower them alike.
    shared = [each.uplink.subnet for each in earlier if each.group is group]
    ends = [end for end in _uplinks(network, group, member, stated.tracked) if end.subnet not in shared]
    uplinks = {end: _far_host(network, group, end) if member is group.active else None for end in ends}
    uplink = min(uplinks, key=lambda end: uplinks[end] is None, default=None)
    if not uplink or not (is_asked or uplinks[uplink]):
        return []
    objects = dict.fromkeys(each.uplink for each in earlier if each.uplink.device == uplink.device)
    lead = group.priorities[group.active] - group.priorities[group.standby]
    decrement = stated.decrement or min(max(USUAL_DECREMENT, lead + LEAD), 255)
    return [Tracking(group, member, uplink, [*objects, uplink].index(uplink) + 1, decrement, uplinks[uplink], is_asked)]


def hand_over(network: Network, tracking: Tracking) -> list[Check]:
    """What the loss of the tracked uplink must lead to."""
    group, cut = tracking.group, cut_of(network, tracking.uplink)
    lowered = group.has(
        tracking.member, priority=max(group.priorities[tracking.member] - tracking.decrement, 0), cut=cut
    )
    if not tracking.hands_over:
        return [lowered]
    checks: list[Check] = [group.has(group.standby, active=True, preempt=True, cut=cut), lowered]
    host, far = witness(network, group), tracking.far
    if host and far:
        checks.append(Ping(device=host.device.name, to=far.device.name, avoiding=[group.active.device.name], cut=cut))
        if lan_cut := cut_of(network, group.active):
            checks.append(Ping(device=host.device.name, to=far.device.name, cut=lan_cut))
    return checks


def _uplinks(network: Network, group: Group, member: Interface, name: str | None) -> list[Interface]:
    own = [end for end in network.interfaces(member.device) if cut_of(network, end)]
    own = [end for end in own if end.port != member.port]
    if name:
        return [end for end in own if end.name == name]
    outward = [end for end in own if end.subnet.purpose in (Purpose.LINK, Purpose.UPLINK)]
    return [end for end in outward if not all(end.subnet.on(each.device) for each in group.members)]


def _far_host(network: Network, group: Group, uplink: Interface) -> Interface | None:
    """A host at the uplink's far end, whose replies a routing protocol brings to whichever gateway is left."""
    host, neighbour = witness(network, group), uplink.peer.device
    if host is None or uplink.subnet.switches:
        return None
    for protocol in routing_plan(network).protocols:
        assert isinstance(protocol, RoutingProtocol)
        domain = protocol.domain(network)
        if domain.family.version != 4 or not all(member in domain.stubs for member in group.members):
            continue
        if neighbour not in reached(group.standby.device, domain.links, without=[group.active.device]):
            continue
        for lan in domain.lans:
            is_beyond = [member.device for member in lan.routers] == [neighbour]
            if is_beyond and lan.hosts and gets_through(network, host, lan.hosts[0]):
                return lan.hosts[0]
    return None
