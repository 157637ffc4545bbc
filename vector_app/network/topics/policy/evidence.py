"""Looks for the stated policy in the solved configs, by following packets through the lists that are there."""

from functools import lru_cache

from vector_app.network.blueprint.sections import Use
from vector_app.network.blueprint.statements import Statement
from vector_app.network.ios.acl_text import block_of, entry_text, parse_entry
from vector_app.network.ios.config.acl import AccessList, AccessLists, applied
from vector_app.network.ios.config.login import Lines
from vector_app.network.ios.offline import Rehearsal
from vector_app.network.topics.composer.evidence import Finding, Solved, finds, found
from vector_app.network.topics.nat.plan import is_published, nat_plan
from vector_app.network.topics.policy.parties import party
from vector_app.network.topics.policy.placing import fits
from vector_app.network.topics.policy.plan import policy_plan
from vector_app.network.topics.policy.samples import flows_of
from vector_app.network.topics.policy.settings import ANY, EXTENDED_TOPIC, Action, Direction, ListKind
from vector_app.network.topics.policy.terms import Term, is_about_the_rest
from vector_app.network.topics.policy.traffic import (
    Crossing,
    Filter,
    Flow,
    arrives,
    as_seen,
    at,
    deciding_term,
    flow_ways,
    is_stopped,
    passes,
    place_crossed,
)
from vector_app.network.topics.policy.wording import say


@lru_cache(maxsize=1)
def filters_in(solved: Solved) -> list[Filter]:
    """The lists that are applied in the solved lab, one for each place."""
    lab, network, filters = solved.lab, solved.network, []

    def add(access_list: AccessList, place: Crossing) -> None:
        entries = tuple(entry for _, entry in access_list.in_order())
        filters.append(Filter(access_list.name, ListKind(access_list.kind), entries, (place,)))

    for name, rehearsed in Rehearsal(lab.topology, lab.configs, lab.solution).devices.items():
        device, config = network.device(name), rehearsed.running
        if device is None or device.is_host:
            continue
        for interface, direction, access_list in applied(config):
            for own in network.interfaces(device):
                if own.name == interface.name:
                    add(access_list, at(own, Direction(direction)))
        if guard := config[AccessLists].in_force(config[Lines].vtys[0].access_class):
            add(guard, Crossing(device, None))
    return filters


def _shown(access_list: Filter) -> str:
    return f"{access_list.places[0]}: list {access_list.name}"


def _called(solved: Solved, name: str | None) -> list[Filter]:
    return [each for each in filters_in(solved) if name in (None, each.name)]


def _no_list(solved: Solved, name: str | None, kind: ListKind | None = None) -> str:
    return say("no_list", name=name, kind=kind, names=list(dict.fromkeys(each.name for each in filters_in(solved))))


@finds("acl.rule")
def rule(statement: Statement, solved: Solved) -> Finding:
    network, name = solved.network, statement.scope.item
    for end in (statement.typed.source or ANY, statement.typed.target or ANY):
        if party(network, end) is None:
            return Finding(False, say("no_such_end", end=end))
        device = network.device(end)
        if device and device.is_host and network.interfaces(device)[0].is_leased:
            return Finding(False, say("leased", host=device))
    terms = [term for term in policy_plan(network).terms if term.statement == statement]
    if not terms and is_about_the_rest(statement.typed):
        return _the_rest(statement, solved)
    if not terms:
        is_excluded = EXTENDED_TOPIC in network.blueprint.topics(Use.EXCLUDED)
        return Finding(False, say("needs_extended" if is_excluded else "no_traffic"))
    findings = [_term(term, solved) for term in terms]
    if name and not _called(solved, name):
        findings.append(Finding(False, _no_list(solved, name)))
    return next((finding for finding in findings if not finding.is_kept), findings[0])


def _the_rest(statement: Statement, solved: Solved) -> Finding:
    permits = statement.typed.action is Action.PERMIT
    ending = [each for each in _called(solved, statement.scope.item) if each.entries[-1].permits == permits]
    lines = [f"{_shown(each)}, {entry_text(each.entries[-1])}" for each in ending]
    return found(lines, say("overruled"))


def _term(term: Term, solved: Solved) -> Finding:
    network, filters = solved.network, filters_in(solved)
    plan = policy_plan(network)
    flows = list(flows_of(term, plan.spots, plan.services))
    if not term.service.samples and term.service.protocol != "ip":
        return _by_entry(term, solved)
    deciding = [(flow, deciding_term(plan.terms, flow)) for flow in flows]
    own = [flow for flow, other in deciding if other and other.permits == term.permits]
    routed = [flow for flow in own if term.is_login or any(flow_ways(network, flow))]
    if not routed and not (own and term.permits):
        reason = "same_subnet" if own else "overruled" if flows else "no_traffic"
        return Finding(False, say(reason, source=term.source, target=term.target))
    # "Any" in a list with a stated place means whatever comes that way.
    placed = [plan.filter_of(each) for each in plan.drafts if each.placements and term in each.terms]
    if placed and (term.source.is_any or term.target.is_any):
        routed = [flow for flow in routed if place_crossed(network, placed[0], flow)]
    places = []
    for flow in routed:
        if not _fares_as_told(term, flow, solved):
            return Finding(False, say("not_passed" if term.permits else "not_stopped", flow=flow))
        for each in filters:
            if place := place_crossed(network, each, flow):
                packet = as_seen(network, flow.packet, place)
                if each.permits(packet) == term.permits:
                    entry = each.entries[each.deciding(packet) :][:1]
                    places.append(", ".join([_shown(each), *map(entry_text, entry)]))
    return found(places or ([say("not_filtered")] if term.permits else []), say("no_traffic"))


def _fares_as_told(term: Term, flow: Flow, solved: Solved) -> bool:
    network, filters = solved.network, filters_in(solved)
    target = flow.target.interface
    if flow.source.is_outside and nat_plan(network) and not (target and is_published(network, target)):
        return True
    if not term.permits:
        return is_stopped(network, filters, flow)
    is_wide = term.otherwise or term.source.is_any or term.target.is_any
    if is_wide and term.kind is ListKind.STANDARD:
        return arrives(network, filters, flow)
    return arrives(network, filters, flow) if term.otherwise else passes(network, filters, flow)


def _by_entry(term: Term, solved: Solved) -> Finding:
    """For replies, which no sample packet stands for."""
    places = []
    for each in filters_in(solved):
        for entry in each.entries:
            is_reply = entry.established if term.service.protocol == "tcp" else entry.message == (term.service.first,)
            if is_reply and entry.permits == term.permits:
                places.append(f"{_shown(each)}, {entry_text(entry)}")
    return found(places or ([say("not_filtered")] if term.permits else []), say("no_traffic"))


@finds("acl.entry")
def entry(statement: Statement, solved: Solved) -> Finding:
    wanted = parse_entry(statement.typed)
    holding = [each for each in _called(solved, statement.scope.item) if wanted in each.entries]
    return found([f"{_shown(each)}, {statement.typed}" for each in holding], _no_list(solved, statement.scope.item))


@finds("acl.name")
def name(statement: Statement, solved: Solved) -> Finding:
    return found([_shown(each) for each in _called(solved, statement.typed)], _no_list(solved, statement.typed))


@finds("acl.kind")
def kind(statement: Statement, solved: Solved) -> Finding:
    called = statement.scope.item
    lists = [_shown(each) for each in _called(solved, called) if each.kind is statement.typed]
    return found(lists, _no_list(solved, called, statement.typed))


@finds("acl.subject")
def subject(statement: Statement, solved: Solved) -> Finding:
    meant, places = party(solved.network, statement.typed), []
    for each in _called(solved, statement.scope.item):
        blocks = [block_of(end) for entry in each.entries for end in (entry.source, entry.destination)]
        blocks = [block for block in blocks if block.prefixlen]
        if interface := each.places[0].interface:
            blocks.append(interface.subnet.network)
        if meant and any(block.overlaps(own) for block in blocks for own in meant.blocks):
            places.append(_shown(each))
    return found(places, say("other_subject", name=statement.scope.item, end=statement.typed))


@finds("acl.place")
def place(statement: Statement, solved: Solved) -> Finding:
    lists = _called(solved, statement.scope.item)
    fitting = [each for each in lists if fits(solved.network, each.places[0], statement.typed)]
    if not lists:
        return Finding(False, _no_list(solved, statement.scope.item))
    return found([_shown(each) for each in fitting], say("elsewhere", places=[each.places[0] for each in lists]))


@finds("acl.named", "acl.numbered")
def style(statement: Statement, solved: Solved) -> Finding:
    is_numbered, lists = statement.key == "acl.numbered", filters_in(solved)
    of_style = [each for each in lists if each.name.isdigit() == is_numbered]
    otherwise = say("no_style", names=list(dict.fromkeys(each.name for each in lists)))
    if statement.typed:
        return found([_shown(each) for each in of_style], otherwise)
    return Finding(not of_style, otherwise)
