import re
from collections.abc import Iterator

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.spec import Feature, ImpossibleSpec, Shape, Spec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.bgp_exits import (
    PREFERENCE,
    Exits,
    inbound_checks,
    outbound_checks,
    preference_checks,
    prepend_checks,
)
from vector_app.network.topics.composer.elements import Box, Member, Role, Subnet
from vector_app.network.topics.composer.naming import unused, with_stated
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import configure, run, under
from vector_app.network.topics.composer.topic import Needs, Topic, Trouble
from vector_app.network.topics.peering import BGP_ORDER, INTERIOR, Peering, Session, distances
from vector_app.network.topics.premises import add_end_lans, own_lans

MOST_PREPENDS = 10
STEERING = (Feature.LOCAL_PREFERENCE, Feature.AS_PATH_PREPENDING)
OUTBOUND, INBOUND, PREFER, PREPEND = "OUTBOUND", "INBOUND", "PREFER", "PREPEND"
PERMIT_THE_REST = "seq 10 permit 0.0.0.0/0 le 32"


class BgpPolicy(Topic):
    id = TopicId.BGP_POLICY
    order = BGP_ORDER + 4
    honours = (Feature.PREFIX_LIST, *STEERING, "route_map_names", "prefix_list_names")
    carries_traffic = False

    def needs(self, spec: Spec) -> Needs:
        """Beside an IGP the AS has several routers, and only iBGP can tell them all of a local preference."""
        has_igp = not spec.named_topics.isdisjoint(INTERIOR)
        needs_ibgp = has_igp and TopicId.IBGP not in spec.excluded_topics
        topics = (TopicId.IPV4_ADDRESSING, TopicId.EBGP, *[TopicId.IBGP] * needs_ibgp)
        return Needs(routers=2, usual_routers=3, shape=Shape.RING, topics=topics)

    def populate(self, site: Site) -> None:
        add_end_lans(site)

    def arrange(self, site: Site) -> None:
        plan, exits = site[Peering], site[Exits]
        home = plan.members(site.routers[0])
        exits.every = [session for session in plan.external if session.near.box in home]
        usable = [each for each in reversed(exits.every) if _host(site, each.near.box) and _host(site, each.far.box)]
        # The sessions that start at the first router come first, so that the story stays about it.
        exits.direct = min(usable or exits.every, key=lambda session: session.near.box.number)
        exits.ours = next(filter(None, (_host(site, each) for each in (exits.direct.near.box, *home))))
        abroad = [exits.direct.far.box, *(router for router in reversed(site.routers) if router not in home)]
        exits.theirs = next(filter(None, (_host(site, each) for each in abroad)))
        if usable:
            self._find_detour(site, home)
        if not exits.detour:
            if any(map(site.wants, STEERING)):
                raise ImpossibleSpec(self.phrase("one_path"))
            site.notes.append(self.phrase("filters_only"))
        if not site.refuses(Feature.PREFIX_LIST):
            exits.private, exits.unwanted = plan.filtered = [
                site.subnet(Role.LOOPBACK).join(end.box, "Loopback1") for end in (exits.direct.near, exits.direct.far)
            ]
            exits.private.subnet.routed_by = exits.unwanted.subnet.routed_by = (TopicId.EBGP,)
        elif not (plan.preferred or exits.prepends):
            raise ImpossibleSpec(self.phrase("nothing_left"))

    def _find_detour(self, site: Site, home: list[Box]) -> None:
        plan, exits = site[Peering], site[Exits]
        away = distances(site, exits.direct.far.box, (router for router in site.routers if router not in home))
        # While the AS carries transit, a neighbour far from the target goes through it, and so offers no path.
        farthest = 1 if site.refuses(Feature.PREFIX_LIST) else MOST_PREPENDS - 1
        others = [each for each in exits.every if each.far.box in away and away[each.far.box] <= farthest]
        direct = exits.direct
        others = [each for each in others if (each.near.box, each.far.box) != (direct.near.box, direct.far.box)]
        if not site.has(TopicId.IBGP):
            others = [each for each in others if each.near.box is direct.near.box]
        if others:
            exits.detour = min(others, key=lambda session: away[session.far.box])
            plan.preferred = None if site.refuses(Feature.LOCAL_PREFERENCE) else exits.detour
            exits.prepends = 0 if site.refuses(Feature.AS_PATH_PREPENDING) else max(away[exits.detour.far.box] + 1, 2)

    def left_out(self, site: Site) -> Iterator[str]:
        yield from unused("route map", site.options.route_map_names, _route_maps(site).values())
        yield from unused("prefix list", site.options.prefix_list_names, _prefix_lists(site).values())

    def tasks(self, site: Site) -> Iterator[Task]:
        plan, exits = site[Peering], site[Exits]
        direct, detour, names = exits.direct, exits.detour, _route_maps(site) | _prefix_lists(site)
        values = {"exits": exits, "home": plan.as_of[direct.near.box], "as_of": plan.as_of, "names": names}
        if plan.filtered:
            yield self.task(
                "outbound",
                site,
                steps=_filters(site, names[OUTBOUND], "out", _outbound_rules(site)),
                checks=outbound_checks(site),
                verify=[
                    run(direct.near.box, f"show ip bgp neighbors {direct.far.ip} advertised-routes | begin Network")
                ],
                own=_own_networks(site),
                **values,
            )
            yield self.task(
                "inbound",
                site,
                steps=_filters(site, names[INBOUND], "in", [f"seq 5 deny {exits.unwanted.subnet}", PERMIT_THE_REST]),
                checks=inbound_checks(site),
                verify=[run(direct.near.box, "show ip bgp | begin Network")],
                **values,
            )
        if detour and plan.preferred:
            fallback = Ping(device=exits.ours.device, to=exits.theirs.device, cut=detour.near.subnet.cable)
            yield self.task(
                "preference",
                site,
                steps=[_steer(site, detour, names[PREFER], "in", f"set local-preference {PREFERENCE}")],
                checks=[*preference_checks(site, detour), *([] if detour.near.subnet.switches else [fallback])],
                verify=[
                    run(direct.near.box, f"show ip bgp {exits.theirs.subnet}"),
                    run(exits.ours.box, f"traceroute {exits.theirs.ip}"),
                ],
                preference=PREFERENCE,
                **values,
            )
        if detour and exits.prepends:
            yield self.task(
                "prepend",
                site,
                steps=[_steer(site, direct, names[PREPEND], "out", _prepend_line(site))],
                checks=prepend_checks(site, detour),
                verify=[
                    run(direct.far.box, f"show ip bgp {exits.ours.subnet}"),
                    run(exits.theirs.box, f"traceroute {exits.ours.ip}"),
                ],
                **values,
            )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        for kind, session, plant, fix, symptom, touched in self._faults(site):
            yield self.trouble(
                kind,
                site,
                plant=[configure(session.near.box, *plant)],
                fix=[configure(session.near.box, *fix)],
                symptom=symptom,
                verify=[run(session.near.box, "show ip bgp | begin Network")],
                touches=[f"bgp policy {touched}"],
                exits=site[Exits],
                session=session,
            )

    def _faults(self, site: Site) -> Iterator[tuple[str, Session, list[str], list[str], list[Check], str]]:
        plan, exits = site[Peering], site[Exits]
        direct, detour, names = exits.direct, exits.detour, _route_maps(site) | _prefix_lists(site)

        if plan.filtered:
            rest, applied = (
                f"ip prefix-list {names[INBOUND]} {PERMIT_THE_REST}",
                direct.line(f"prefix-list {names[OUTBOUND]} out"),
            )
            yield "implicit-deny", direct, [f"no {rest}"], [rest], inbound_checks(site), INBOUND
            plant, fix = (plan.within(direct.near.box, line) for line in (f"no {applied}", applied))
            yield "filter-not-applied", direct, plant, fix, outbound_checks(site), OUTBOUND
        if detour and plan.preferred:
            checks = preference_checks(site, detour)
            low, high = (
                _route_map(names[PREFER], f"set local-preference {each}") for each in (PREFERENCE // 10, PREFERENCE)
            )
            yield "low-local-preference", detour, low, high, checks, PREFER
            right, wrong = (detour.line(f"route-map {names[PREFER]} {way}") for way in ("in", "out"))
            plant = plan.within(detour.near.box, f"no {right}", wrong)
            fix = plan.within(detour.near.box, f"no {wrong}", right)
            yield "route-map-direction", detour, plant, fix, checks, PREFER
        if detour and exits.prepends:
            plant, fix = (_route_map(names[PREPEND], line) for line in ("no set as-path prepend", _prepend_line(site)))
            yield "missing-prepend", direct, plant, fix, prepend_checks(site, detour), PREPEND


def _route_maps(site: Site) -> dict[str, str]:
    """Each one's name, by its usual name. The first that was stated goes to the kind of steering that was asked for."""
    usual = [PREFER] * bool(site[Peering].preferred) + [PREPEND] * bool(site[Exits].prepends)
    if site.wants(Feature.AS_PATH_PREPENDING) and not site.wants(Feature.LOCAL_PREFERENCE):
        usual.reverse()
    return dict(zip(usual, with_stated(site.options.route_map_names, usual), strict=True))


def _prefix_lists(site: Site) -> dict[str, str]:
    """Each one's name, by its usual name. A name such as FILTER-IN says which way its list faces."""
    usual, stated = [OUTBOUND, INBOUND] * bool(site[Peering].filtered), site.options.prefix_list_names
    if stated and not {"IN", INBOUND, "FROM"}.isdisjoint(re.split("[-_]", stated[0].upper())):
        usual.reverse()
    return dict(zip(usual, with_stated(stated, usual), strict=True))


def _host(site: Site, router: Box) -> Member | None:
    return next((lan.hosts[0] for lan in own_lans(site, router)), None)


def _own_networks(site: Site) -> list[Subnet]:
    """What the AS announces and means to."""
    plan = site[Peering]
    home = plan.members(site.routers[0])
    return [
        subnet
        for subnet in (site.lans if plan.inside else site.with_role(Role.LAN, Role.LOOPBACK))
        if not subnet.static_only and any(each.box in home and each not in plan.filtered for each in subnet.routers)
    ]


def _outbound_rules(site: Site) -> list[str]:
    """An AS with one way to each neighbour may be their only way to each other, so it keeps carrying transit."""
    exits = site[Exits]
    if not exits.detour:
        return [f"seq 5 deny {exits.private.subnet}", PERMIT_THE_REST]
    return [f"seq {5 * number} permit {subnet}" for number, subnet in enumerate(_own_networks(site), start=1)]


def _filters(site: Site, name: str, direction: str, rules: list[str]) -> list[Step]:
    plan, every = site[Peering], site[Exits].every
    return [
        configure(
            router,
            *(f"ip prefix-list {name} {rule}" for rule in rules),
            *plan.within(
                router, *(each.line(f"prefix-list {name} {direction}") for each in every if each.near.box is router)
            ),
        )
        for router in dict.fromkeys(session.near.box for session in every)
    ]


def _route_map(name: str, line: str) -> list[str]:
    return under(f"route-map {name} permit 10", line)


def _steer(site: Site, session: Session, name: str, direction: str, line: str) -> Step:
    applied = site[Peering].within(session.near.box, session.line(f"route-map {name} {direction}"))
    return configure(session.near.box, *_route_map(name, line), *applied)


def _prepend_line(site: Site) -> str:
    exits = site[Exits]
    return "set as-path prepend" + f" {site[Peering].as_of[exits.direct.near.box]}" * exits.prepends
