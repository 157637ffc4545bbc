"""The ways out of the learner's AS, and which policy is put on each."""

from dataclasses import dataclass, replace
from ipaddress import IPv4Network

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device, Interface
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.blueprint.sections import Role
from vector_app.network.topics.bgp_policy.settings import MOST_PREPENDS, BgpPolicySettings
from vector_app.network.topics.routing.layout import Announcement
from vector_app.network.topics.routing.methods import BGP_POLICY, EBGP
from vector_app.network.topics.routing.paths import distances, endpoint, routers_on
from vector_app.network.topics.routing.plan import routing_plan
from vector_app.network.topics.routing.systems import Session

USUAL_PREFERENCE, DEFAULT_PREFERENCE, USUAL_MED = 200, 100, 100
TEST_ADDRESSES = IPv4Network("10.255.0.0/24")
PREFERENCE_KEYS = ("bgp_policy.local_preference", "bgp_policy.prefers")
PREPEND_KEYS = ("bgp_policy.prepend_count", "bgp_policy.prepends")
MED_KEYS = ("bgp_policy.med", "bgp_policy.sets_med")


@dataclass(frozen=True)
class Parts:
    """What the lesson has, where the network has room for it."""

    outbound: bool
    inbound: bool
    preference: bool
    prepend: bool
    med: bool


@dataclass(frozen=True)
class Exits:
    home: list[Device]
    every: list[Session]
    direct: Session
    """The one that traffic between the two hosts is steered away from."""
    ours: Interface
    theirs: Interface
    detour: Session | None = None
    """Another that leads to the same AS, if there is one."""
    preferred: Session | None = None
    """The one that gets a local preference: the detour a high one, or the direct one a low one."""
    preference: int = USUAL_PREFERENCE
    prepends: int = 0
    is_prepending_enough: bool = True
    metered: Session | None = None
    med: int = USUAL_MED
    private: Announcement | None = None
    unwanted: Announcement | None = None
    is_redundant: bool = False
    """Whether the other systems all reach each other without this one."""

    @property
    def stops_transit(self) -> bool:
        """An AS with one way to each neighbour may be their only way to each other, so it keeps carrying transit."""
        return self.detour is not None and len({each.far.device for each in self.every}) > 1 and self.is_redundant


def parts_of(blueprint: Blueprint) -> Parts:
    """A request that gives values gets only the parts that it names."""
    stated = blueprint.anywhere(BgpPolicySettings)
    first = blueprint.as_first_asked.anywhere(BgpPolicySettings)
    is_detailed = any((first.withheld, first.refused, first.local_preference, first.prepend_count, first.med))
    has_prefix = bool(first.withheld or first.refused)
    filters = bool(stated.filters or stated.prefix_list_names) if is_detailed else stated.filters is not False
    by_default = not (is_detailed or first.sets_med)
    return Parts(
        outbound=bool(stated.withheld) or (filters and not has_prefix),
        inbound=bool(stated.refused) or (filters and not has_prefix),
        preference=bool(stated.local_preference or stated.prefers) or (by_default and stated.prefers is None),
        prepend=bool(stated.prepend_count or stated.prepends) or (by_default and stated.prepends is None),
        med=bool(stated.med or stated.sets_med),
    )


@derived
def exits_of(network: Network) -> Exits | None:
    layout = routing_plan(network).layout
    if not (layout.methods.has(BGP_POLICY) and layout.systems.external):
        return None
    for with_loopbacks in (False, True):
        for router in _home_routers(network):
            if choices := _choices(network, layout.systems.members(router), with_loopbacks):
                best = min(choices, key=lambda exits: _misfit(network, exits))
                return _with_filters(network, _with_steering(network, best))
    return None


def _choices(network: Network, home: list[Device], with_loopbacks: bool) -> list[Exits]:
    every = [session for session in routing_plan(network).layout.systems.external if session.near.device in home]
    choices = []
    for direct in reversed(every):
        if exits := _between_hosts(network, home, every, direct, with_loopbacks):
            choices += [replace(exits, detour=each) for each in _detours(network, exits)] or [exits]
    return choices


def filtered_routes(network: Network) -> list[Announcement]:
    exits = exits_of(network)
    return [each for each in (exits.private, exits.unwanted) if each] if exits else []


def _home_routers(network: Network) -> list[Device]:
    """Those whose AS could be the learner's, the likeliest first. One that a policy was stated for must be."""
    systems = routing_plan(network).layout.systems
    stated = [each for each in network.blueprint.stated if each.key.startswith("bgp_policy.")]
    named = [device for each in stated for device in network.devices_in(each.scope)]
    routers = sorted(network.routers, key=lambda router: router.role is Role.PROVIDER)
    fitting = [each for each in (*named, *routers) if each in systems.speakers or each in systems.inside]
    return fitting[:1] if named else fitting


def _between_hosts(
    network: Network, home: list[Device], every: list[Session], direct: Session, with_loopbacks: bool
) -> Exits | None:
    """A LAN on each side, as near to the session as there is one."""
    layout, stated = routing_plan(network).layout, network.blueprint.anywhere(BgpPolicySettings)
    lans = []
    for each in layout.announcements:
        if not each.subnet or each.prefix in (stated.withheld, stated.refused):
            continue
        if with_loopbacks or each.subnet.hosts or each.subnet in network.lans or each.router in network.providers:
            lans.append((each.router, each.subnet))
    near = distances(direct.near.device, layout.links)
    far = distances(direct.far.device, layout.links, without=home)
    # Traffic to and from a LAN that has a gateway in another AS as well need not cross a session at all.
    own = [(router, lan) for router, lan in lans if routers_on(lan) <= set(home)]
    ours = [(not lan.hosts, near[router], lan) for router, lan in own if router in near]
    theirs = [(far[router], not lan.hosts, lan) for router, lan in lans if router in far and not any(map(lan.on, home))]
    if not (ours and theirs):
        return None
    our_lan, their_lan = min(ours, key=lambda each: each[:2])[2], min(theirs, key=lambda each: each[:2])[2]
    return Exits(home, every, direct, endpoint(our_lan), endpoint(their_lan))


def _away(network: Network, exits: Exits) -> dict[Device, int]:
    """How many links lie between the far LAN and each router of another AS."""
    return distances(exits.theirs.subnet.routers[0].device, routing_plan(network).links, without=exits.home)


def _detours(network: Network, exits: Exits) -> list[Session]:
    systems, away, direct = routing_plan(network).layout.systems, _away(network, exits), exits.direct
    # While the AS carries transit, a neighbour far from the target goes through it, and so offers no path.
    farthest = MOST_PREPENDS - 1 if parts_of(network.blueprint).outbound else 1
    others = [
        each for each in exits.every if each is not direct and away.get(each.far.device, MOST_PREPENDS) <= farthest
    ]
    others = [each for each in others if away[each.far.device] >= away[direct.far.device]]
    return [each for each in others if systems.has_ibgp or each.near.device == direct.near.device]


def _is_stated_for(network: Network, keys: tuple[str, ...], session: Session | None) -> bool:
    for statement in (each for key in keys for each in network.stated(key) if each.value):
        scope = statement.scope
        if not session or scope.peer not in (None, session.far.device.name):
            return False
        if scope.device not in (None, session.near.device.name):
            return False
    return True


def _preferred(network: Network, exits: Exits) -> Session | None:
    preference = network.blueprint.anywhere(BgpPolicySettings).local_preference or USUAL_PREFERENCE
    return exits.direct if preference < DEFAULT_PREFERENCE else exits.detour


def _misfit(network: Network, exits: Exits) -> tuple[object, ...]:
    """What was stated counts first. Then the story stays about the first router, and the detour is short."""
    away = _away(network, exits)
    return (
        not exits.detour,
        not _is_stated_for(network, PREFERENCE_KEYS, _preferred(network, exits)),
        not _is_stated_for(network, (*PREPEND_KEYS, *MED_KEYS), exits.direct),
        away[exits.direct.far.device],
        network.routers.index(exits.direct.near.device),
        away[exits.detour.far.device] if exits.detour else 0,
    )


def _with_steering(network: Network, exits: Exits) -> Exits:
    parts, stated = parts_of(network.blueprint), network.blueprint.anywhere(BgpPolicySettings)
    if parts.med:
        exits = replace(exits, metered=exits.direct, med=stated.med or USUAL_MED)
    if not exits.detour:
        return exits
    away = _away(network, exits)
    if parts.preference:
        preference = stated.local_preference or USUAL_PREFERENCE
        exits = replace(exits, preferred=_preferred(network, exits), preference=preference)
    if parts.prepend and exits.detour:
        enough = away[exits.detour.far.device] + away[exits.direct.far.device] + 1
        prepends = stated.prepend_count or min(max(enough, 2), MOST_PREPENDS)
        exits = replace(exits, prepends=prepends, is_prepending_enough=prepends >= enough)
    return replace(exits, is_redundant=all(each.far.device in away for each in exits.every))


def _with_filters(network: Network, exits: Exits) -> Exits:
    parts, stated = parts_of(network.blueprint), network.blueprint.anywhere(BgpPolicySettings)
    if parts.outbound:
        exits = replace(exits, private=_filtered(network, exits.direct.near.device, stated.withheld))
    if parts.inbound:
        exits = replace(exits, unwanted=_filtered(network, exits.direct.far.device, stated.refused))
    return exits


def _filtered(network: Network, router: Device, prefix: IPv4Network | None) -> Announcement:
    """One that is announced anyway, or else a loopback that is added for it."""
    for each in routing_plan(network).layout.announcements:
        if each.prefix == prefix:
            return each
    candidates = [TEST_ADDRESSES[router.number + offset] for offset in (0, 99, 179)]
    candidates.append(IPv4Network("198.18.0.0/24")[router.number])
    free = next(each for each in candidates if not any(each in subnet.network for subnet in network.subnets))
    subnet = next((each for each in network.subnets if each.network == prefix and each.on(router)), None)
    return Announcement(router, prefix or IPv4Network(free), subnet, EBGP)
