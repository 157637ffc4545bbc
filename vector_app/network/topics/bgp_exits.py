"""The ways out of the learner's AS, and the checks that show what each policy does to them."""

from dataclasses import dataclass, field

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.bgp import BgpRoute
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.spec import TopicId
from vector_app.network.topics.composer.elements import Member
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.peering import Peering, Session, hears

PREFERENCE = 200


@dataclass
class Exits:
    """The first router's AS is the learner's, and these are its sessions with others."""

    every: list[Session] = field(default_factory=list)
    direct: Session = field(init=False)
    """The one that BGP would use by itself, between the two hosts."""
    detour: Session | None = None
    """Another that leads to the same AS, if there is one."""
    prepends: int = 0
    ours: Member = field(init=False)
    theirs: Member = field(init=False)
    private: Member = field(init=False)
    unwanted: Member = field(init=False)


def _both_ways(site: Site, source: Member, blocked: Member) -> list[Check]:
    """The two hosts still talk, and the filtered address is out of reach, unless other routes would lead to it."""
    exits = site[Exits]
    checks: list[Check] = [Ping(device=exits.ours.device, to=exits.theirs.device)]
    if not (site.provider or site.has(TopicId.STATIC_ROUTING) or (site[Peering].inside and not site.has(TopicId.IBGP))):
        checks.append(Ping(device=source.device, to=blocked.ip, succeeds=False))
    return checks


def outbound_checks(site: Site) -> list[Check]:
    exits = site[Exits]
    checks: list[Check] = [
        hears(each.far.box, exits.private.subnet, each.near.box, present=False) for each in exits.every
    ]
    checks += [hears(each.far.box, exits.ours.subnet, each.near.box) for each in exits.every]
    if exits.detour and exits.detour.far.box is not exits.direct.far.box:
        checks.append(hears(exits.detour.far.box, exits.theirs.subnet, exits.detour.near.box, present=False))
    return checks + _both_ways(site, exits.theirs, exits.private)


def inbound_checks(site: Site) -> list[Check]:
    exits = site[Exits]
    borders = dict.fromkeys(session.near.box for session in exits.every)
    return [
        *(hears(border, exits.unwanted.subnet, present=False) for border in borders),
        hears(exits.direct.near.box, exits.theirs.subnet, exits.direct.far.box),
        *_both_ways(site, exits.ours, exits.unwanted),
    ]


def preference_checks(site: Site, detour: Session) -> list[Check]:
    exits = site[Exits]
    path = hears(detour.near.box, exits.theirs.subnet, detour.far.box)
    return [
        path.model_copy(update={"local_preference": PREFERENCE, "best": True}),
        Ping(device=exits.ours.device, to=exits.theirs.device, via=[detour.near.device, detour.far.device]),
    ]


def prepend_checks(site: Site, detour: Session) -> list[Check]:
    exits = site[Exits]
    direct, is_only_other = exits.direct, len(exits.every) == 2
    return [
        BgpRoute(
            device=direct.far.device,
            prefix=exits.ours.subnet.network,
            learned_from=direct.near.device,
            as_path=[site[Peering].as_of[direct.near.box]] * (exits.prepends + 1),
            best=False,
        ),
        Ping(
            device=exits.theirs.device,
            to=exits.ours.device,
            via=[detour.far.device, detour.near.device] * is_only_other,
        ),
    ]
