import re
from collections.abc import Iterator
from typing import Any

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Interface
from vector_app.network.blueprint.needs import Needs, UnmetNeed
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import Design, Use
from vector_app.network.blueprint.statements import state
from vector_app.network.lab.checks import Check
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.bgp.exits import DEFAULT_PREFERENCE, Exits, exits_of, filtered_routes, parts_of
from vector_app.network.topics.bgp.needs import outside_peers
from vector_app.network.topics.bgp.sessions import SHOW_TABLE, has_line, is_unrouted, systems_of, within
from vector_app.network.topics.bgp_policy import checks, filters
from vector_app.network.topics.bgp_policy.settings import BgpPolicySettings
from vector_app.network.topics.composer.steps import configure, run, under
from vector_app.network.topics.composer.topic import PossibleFault, Topic
from vector_app.network.topics.routing.methods import BGP_POLICY, EBGP, IBGP, ORDER, names_protocol
from vector_app.network.topics.routing.needs import named_providers
from vector_app.network.topics.routing.systems import Session

OUTBOUND, INBOUND, PREFER, PREPEND, MED = "OUTBOUND", "INBOUND", "PREFER", "PREPEND", "MED"
PERMIT_THE_REST = "seq 10 permit 0.0.0.0/0 le 32"
NAME_HINTS = {
    OUTBOUND: {"OUT", OUTBOUND, "TO", "EXPORT"},
    INBOUND: {"IN", INBOUND, "FROM", "IMPORT"},
    PREFER: {"IN", "LP", "PREF", PREFER, "LOCALPREF", "LOCPREF"},
    PREPEND: {"OUT", PREPEND},
    MED: {"OUT", MED},
}

Mistake = tuple[str, Session, list[str], list[str], list[Check], str]
"""A kind, where it is, the lines that plant and mend it, its symptom, and the policy that it is in."""


class BgpPolicy(Topic):
    id = BGP_POLICY
    order = ORDER[BGP_POLICY]
    carries_traffic = False

    def needs(self, blueprint: Blueprint) -> Needs:
        """Beside an IGP the AS has several routers, and only iBGP can tell them all of a local preference."""
        parts = parts_of(blueprint)
        if not any(vars(parts).values()):
            raise ImpossibleSpec(self.phrase("nothing_left"))
        needs_ibgp = names_protocol(blueprint) and IBGP not in blueprint.topics(Use.EXCLUDED)
        needs = Needs(routers=2, lans_each=1, topics=(EBGP, IBGP) if needs_ibgp else (EBGP,))
        is_steered = _asks_to_steer(blueprint) or parts.med
        needs |= Needs(second_path=is_steered and not blueprint.all("network.design"))
        providers = named_providers(blueprint) or outside_peers(blueprint)
        if is_steered and len(providers) == 2 and not blueprint.value("network.complete"):
            # Both must offer the same route for there to be a choice.
            needs |= Needs(implied=(state("network.cable", {"a": providers[0], "b": providers[1]}),))
        return needs | Needs(usual_routers=3, design=Design.RING)

    def blocks(self, network: Network, source: Interface, target: Interface, port: int | None) -> bool:
        """A LAN whose route is filtered is cut off from the other side."""
        exits = exits_of(network)
        lans = [each.subnet for each in filtered_routes(network)]
        if not exits or not (source.subnet in lans or target.subnet in lans):
            return False
        return any(map(source.subnet.on, exits.home)) != any(map(target.subnet.on, exits.home))

    def notes(self, network: Network) -> Iterator[str]:
        exits, parts = exits_of(network), parts_of(network.blueprint)
        if exits and not exits.detour and (parts.preference or parts.prepend):
            yield self.phrase("filters_only")

    def setup(self, network: Network) -> Iterator[Step]:
        for each in filtered_routes(network):
            if not each.subnet and not is_unrouted(network, each):
                address = each.prefix[min(1, each.prefix.num_addresses - 1)]
                taken = {own.name for own in network.interfaces(each.router)}
                name = next(name for number in range(1, 99) if (name := f"Loopback{number}") not in taken)
                yield configure(each.router, *under(f"interface {name}", f"ip address {address} {each.prefix.netmask}"))

    def _exits(self, network: Network) -> Exits:
        exits = exits_of(network)
        if not exits:
            raise UnmetNeed(self.phrase("no_lans"), Needs(loopbacks=True))
        if not exits.detour and _asks_to_steer(network.blueprint):
            raise ImpossibleSpec(self.phrase("one_path"))
        return exits

    def _told_name(self, network: Network, usual: str) -> str | None:
        name, stated = _names(network)[usual], network.blueprint.anywhere(BgpPolicySettings)
        is_stated = name in (*stated.prefix_list_names, *stated.route_map_names)
        return name if is_stated and self.is_lesson(network) else None

    def _task(self, key: str, network: Network, usual: str, applied: list[tuple[Session, str]], **values: Any) -> Task:
        """A name that was stated must be the one that is applied."""
        exits, name = self._exits(network), _names(network)[usual]
        is_named = self._told_name(network, usual) is not None
        if is_named:
            values["checks"] += [has_line(network, each.near.device, each.line(line)) for each, line in applied]
        home = systems_of(network).as_of[exits.direct.near.device]
        return self.task(key, network, exits=exits, home=home, name=name, is_named=is_named, **values)

    def tasks(self, network: Network) -> Iterator[Task]:
        exits = self._exits(network)
        yield from self._filtering(network, exits)
        yield from self._steering(network, exits)

    def _filtering(self, network: Network, exits: Exits) -> Iterator[Task]:
        direct, names = exits.direct, _names(network)
        if exits.private:
            line = f"prefix-list {names[OUTBOUND]} out"
            own = filters.own_prefixes(network, exits)
            rules = [f"seq 5 deny {exits.private.prefix}", PERMIT_THE_REST]
            if exits.stops_transit:
                rules = [f"seq {5 * number} permit {prefix}" for number, prefix in enumerate(own, start=1)]
            shown = f"show ip bgp neighbors {direct.far.ip} advertised-routes | begin Network"
            yield self._task(
                "outbound",
                network,
                OUTBOUND,
                [(each, line) for each in exits.every],
                steps=_filters(network, exits, names[OUTBOUND], line, rules),
                checks=[
                    *checks.outbound_checks(network, exits, exits.private),
                    *filters.outbound(network, exits, exits.every, self._told_name(network, OUTBOUND)),
                ],
                verify=[run(direct.near.device, shown)],
                own=own,
            )
        if exits.unwanted:
            line, rules = f"prefix-list {names[INBOUND]} in", [f"seq 5 deny {exits.unwanted.prefix}", PERMIT_THE_REST]
            yield self._task(
                "inbound",
                network,
                INBOUND,
                [(each, line) for each in exits.every],
                steps=_filters(network, exits, names[INBOUND], line, rules),
                checks=[
                    *checks.inbound_checks(network, exits, exits.unwanted),
                    *filters.inbound(network, exits, exits.every, self._told_name(network, INBOUND)),
                ],
                verify=[run(direct.near.device, SHOW_TABLE)],
            )

    def _steering(self, network: Network, exits: Exits) -> Iterator[Task]:
        direct, names = exits.direct, _names(network)
        seen_abroad = run(direct.far.device, f"show ip bgp {exits.ours.subnet}")
        if exits.preferred:
            yield self._task(
                "preference",
                network,
                PREFER,
                [(exits.preferred, f"route-map {names[PREFER]} in")],
                steps=[_steer(network, exits.preferred, names[PREFER], "in", _preference_line(exits.preference))],
                checks=[
                    *checks.preference_checks(network, exits),
                    *checks.fallback_checks(network, exits),
                    filters.preference(network, exits),
                ],
                verify=[
                    run(direct.near.device, f"show ip bgp {exits.theirs.subnet}"),
                    run(exits.ours.device, f"traceroute {exits.theirs.ip}"),
                ],
            )
        if exits.metered:
            yield self._task(
                "med",
                network,
                MED,
                [(direct, f"route-map {names[MED]} out")],
                steps=[_steer(network, direct, names[MED], "out", f"set metric {exits.med}")],
                checks=[*checks.med_checks(network, exits), filters.med(network, exits)],
                verify=[seen_abroad],
                is_steered=checks.steers_by_med(exits),
            )
        if exits.prepends:
            yield self._task(
                "prepend",
                network,
                PREPEND,
                [(direct, f"route-map {names[PREPEND]} out")],
                steps=[_steer(network, direct, names[PREPEND], "out", _prepend_line(network, exits))],
                checks=[*checks.prepend_checks(network, exits), *filters.prepending(network, exits)],
                verify=[seen_abroad, run(exits.theirs.device, f"traceroute {exits.ours.ip}")],
            )

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        exits = self._exits(network)
        for kind, session, plant, fix, symptom, policy in _mistakes(network, exits):
            yield self.fault(
                kind,
                network,
                plant=[configure(session.near.device, *plant)],
                fix=[configure(session.near.device, *fix)],
                symptom=symptom,
                verify=[run(session.near.device, SHOW_TABLE)],
                touches=[f"bgp policy {policy}"],
                exits=exits,
                session=session,
                low=_low(exits),
            )


def _mistakes(network: Network, exits: Exits) -> Iterator[Mistake]:
    direct, names = exits.direct, _names(network)
    if exits.unwanted:
        rest = f"ip prefix-list {names[INBOUND]} {PERMIT_THE_REST}"
        yield (
            "implicit-deny",
            direct,
            [f"no {rest}"],
            [rest],
            [*checks.inbound_checks(network, exits, exits.unwanted), *filters.inbound(network, exits, [direct])],
            INBOUND,
        )
    if exits.private:
        applied = direct.line(f"prefix-list {names[OUTBOUND]} out")
        plant, fix = (within(network, direct.near.device, line) for line in (f"no {applied}", applied))
        symptom = [*checks.outbound_checks(network, exits, exits.private), *filters.outbound(network, exits, [direct])]
        yield "filter-not-applied", direct, plant, fix, symptom, OUTBOUND
    if exits.preferred and exits.preference > DEFAULT_PREFERENCE:
        session, symptom = (
            exits.preferred,
            [*checks.preference_checks(network, exits), filters.preference(network, exits)],
        )
        low, high = (_route_map(names[PREFER], _preference_line(each)) for each in (_low(exits), exits.preference))
        yield "low-local-preference", session, low, high, symptom, PREFER
        right, wrong = (session.line(f"route-map {names[PREFER]} {way}") for way in ("in", "out"))
        plant = within(network, session.near.device, f"no {right}", wrong)
        fix = within(network, session.near.device, f"no {wrong}", right)
        yield "route-map-direction", session, plant, fix, symptom, PREFER
    if exits.prepends:
        plant, fix = (
            _route_map(names[PREPEND], line) for line in ("no set as-path prepend", _prepend_line(network, exits))
        )
        symptom = [*checks.prepend_checks(network, exits), *filters.prepending(network, exits)]
        yield "missing-prepend", direct, plant, fix, symptom, PREPEND
    if exits.metered:
        plant, fix = (_route_map(names[MED], line) for line in ("no set metric", f"set metric {exits.med}"))
        yield "wrong-med", direct, plant, fix, [*checks.med_checks(network, exits), filters.med(network, exits)], MED


def _asks_to_steer(blueprint: Blueprint) -> bool:
    stated = blueprint.anywhere(BgpPolicySettings)
    return any((stated.prefers, stated.local_preference, stated.prepends, stated.prepend_count))


def _low(exits: Exits) -> int:
    return min(exits.preference // 10, DEFAULT_PREFERENCE // 2)


def _names(network: Network) -> dict[str, str]:
    """Each list's and map's name, by its usual name. A neighbour has one map each way, so MED and prepending share."""
    exits, stated = exits_of(network), network.blueprint.anywhere(BgpPolicySettings)
    assert exits
    lists = {OUTBOUND: exits.private, INBOUND: exits.unwanted}
    maps = {PREFER: exits.preferred, PREPEND: exits.prepends, MED: exits.metered and not exits.prepends}
    usual = [name for name, is_used in maps.items() if is_used]
    if (stated.prepends or stated.prepend_count) and not (stated.prefers or stated.local_preference):
        usual.reverse()
    names = _assigned([name for name, is_used in lists.items() if is_used], stated.prefix_list_names)
    names |= _assigned(usual, stated.route_map_names)
    return {MED: names.get(PREPEND, MED)} | names


def _assigned(usual: list[str], stated: list[str]) -> dict[str, str]:
    """A name such as FILTER-IN says what it is for. The others are taken in order."""
    names, unplaced = {}, []
    for name in stated:
        words = set(re.split("[-_]", name.upper()))
        if fitting := [each for each in usual if each not in names and words & NAME_HINTS[each]]:
            names[fitting[0]] = name
        else:
            unplaced.append(name)
    for each in usual:
        if each not in names:
            names[each] = unplaced.pop(0) if unplaced else each
    return names


def _filters(network: Network, exits: Exits, name: str, line: str, rules: list[str]) -> list[Step]:
    steps = []
    for router in dict.fromkeys(session.near.device for session in exits.every):
        applied = [each.line(line) for each in exits.every if each.near.device == router]
        entries = [f"ip prefix-list {name} {rule}" for rule in rules]
        steps.append(configure(router, *entries, *within(network, router, *applied)))
    return steps


def _route_map(name: str, line: str) -> list[str]:
    return under(f"route-map {name} permit 10", line)


def _steer(network: Network, session: Session, name: str, direction: str, line: str) -> Step:
    applied = within(network, session.near.device, session.line(f"route-map {name} {direction}"))
    return configure(session.near.device, *_route_map(name, line), *applied)


def _preference_line(preference: int) -> str:
    return f"set local-preference {preference}"


def _prepend_line(network: Network, exits: Exits) -> str:
    return "set as-path prepend" + f" {systems_of(network).as_of[exits.direct.near.device]}" * exits.prepends
