"""Chooses the traffic that tests a list: some that must pass, and some that must not."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from vector_app.network.blueprint.elements import Interface
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.lab.checks.traffic import Connect, Ping, Target
from vector_app.network.topics.composer.topic import TOPICS
from vector_app.network.topics.nat.plan import is_published, public_address, public_port
from vector_app.network.topics.policy.drafts import Draft
from vector_app.network.topics.policy.logins import login_port
from vector_app.network.topics.policy.plan import policy_plan
from vector_app.network.topics.policy.samples import pairs, sample_services
from vector_app.network.topics.policy.services import LOGIN, PING, Service, tcp
from vector_app.network.topics.policy.settings import EXTENDED_TOPIC, STANDARD_TOPIC
from vector_app.network.topics.policy.terms import Term
from vector_app.network.topics.policy.traffic import (
    Filter,
    Flow,
    as_seen,
    deciding_term,
    is_stopped,
    passes,
    place_crossed,
    ways,
)

MOST_FOR_AN_ENTRY = 4


@dataclass(frozen=True)
class Probe:
    flow: Flow
    check: Ping | Connect


@derived
def _known_probes(network: Network) -> dict[Draft, list[Probe]]:
    return {}


def probes(network: Network, draft: Draft) -> list[Probe]:
    """Those that are stopped come first. For each entry they differ in source, target or service."""
    known = _known_probes(network)
    if draft not in known:
        chosen: list[Probe] = []
        seen: set[object] = set()
        counts: Counter[int | None] = Counter()
        for flow, entry, is_wanted in _trials(network, draft):
            novelties: set[object] = {(entry, "from", flow.source), (entry, "to", flow.target)}
            if entry is not None:
                novelties.add((entry, flow.service))
            if counts[entry] < MOST_FOR_AN_ENTRY and not novelties <= seen and _can_be_sent(network, flow):
                chosen.append(Probe(flow, _check(network, flow, succeeds=is_wanted)))
                seen |= novelties
                counts[entry] += 1
        known[draft] = sorted(chosen, key=lambda probe: probe.check.succeeds)
    return known[draft]


def _is_named(draft: Draft, flow: Flow) -> bool:
    return any(flow.is_in(term) for term in draft.terms)


def _trials(network: Network, draft: Draft) -> Iterator[tuple[Flow, int | None, bool]]:
    """Flows that fare as the policy intends, each with the entry that decides it and whether it passes."""
    plan = policy_plan(network)
    access_list = plan.filter_of(draft)
    for flow in _flows(network, draft):
        place = place_crossed(network, access_list, flow)
        entry = access_list.deciding(as_seen(network, flow.packet, place)) if place else None
        term = None if draft.entries else deciding_term(plan.terms, flow)
        if place and is_stopped(network, [access_list], flow):
            if draft.entries or (term and not term.permits and _is_named(draft, flow)):
                yield flow, entry, False
        elif (term is None or term.permits) and passes(network, plan.filters, flow):
            yield flow, entry if place else _deciding_reply(network, access_list, flow), True


def _deciding_reply(network: Network, access_list: Filter, flow: Flow) -> int | None:
    """The entry that lets its replies back, counted from the end so that it is told from the way there."""
    for way in ways(network, flow.target, flow.source):
        for place in access_list.places:
            if place in way:
                index = access_list.deciding(as_seen(network, flow.packet.reply, place))
                is_last = index >= len(access_list.entries) - 1
                return None if is_last else index - len(access_list.entries)
    return None


def _flows(network: Network, draft: Draft) -> Iterator[Flow]:
    """Between the ends that its terms name, and then from or to one of them."""
    plan = policy_plan(network)
    services = sample_services(draft.terms if draft.stock else [*draft.terms, *plan.terms])
    between, beside = [], []
    for source, target in pairs(plan.spots):
        flow = Flow(source, target, PING)
        if any(flow.is_between(term) for term in draft.terms):
            between.append(flow)
        elif draft.entries or (not draft.is_login and any(_touches(flow, term) for term in draft.terms)):
            beside.append(flow)
    for flow in [*between, *beside]:
        for service in _services_for(network, draft, flow, services):
            yield Flow(flow.source, flow.target, service)


def _touches(flow: Flow, term: Term) -> bool:
    ends = (flow.source, flow.target)
    return any(party.has(end.ip, outside=end.is_outside) for party in (term.source, term.target) for end in ends)


def _services_for(network: Network, draft: Draft, flow: Flow, services: list[Service]) -> list[Service]:
    """A router or a switch answers only pings and logins."""
    target = flow.target.interface
    if target is None or target.device.is_host:
        return services
    if target.device not in network.managed:
        return [PING]
    is_about_logins = any(term.target.devices and term.service.overlaps(LOGIN) for term in draft.terms)
    if draft.is_login:
        return [tcp(login_port(network, target.device)), PING]
    return [PING, tcp(login_port(network, target.device))] if is_about_logins else []


def _can_be_sent(network: Network, flow: Flow) -> bool:
    """Whether it would get through if there were no lists."""
    source, target = flow.source.interface, flow.target.interface
    if not (source and target) or flow.service.protocol == "udp":
        return False
    port = flow.service.first if flow.service.protocol == "tcp" else None
    if flow.source.is_outside and is_published(network, target):
        return is_published(network, target, port or 0)
    for topic in TOPICS.values():
        if topic.id not in (STANDARD_TOPIC, EXTENDED_TOPIC) and topic.blocks(network, source, target, port):
            return False
    return True


def _check(network: Network, flow: Flow, *, succeeds: bool) -> Ping | Connect:
    source, target, port = flow.source.interface, flow.target.interface, flow.service.first
    assert source and target
    to = _called(network, target)
    if flow.source.is_outside and is_published(network, target):
        to, port = public_address(network, target.ip, port) or to, public_port(network, target.ip, port)
    if flow.service == PING:
        return Ping(device=source.device.name, to=to, succeeds=succeeds)
    return Connect(device=source.device.name, to=to, port=port, succeeds=succeeds)


def _called(network: Network, target: Interface) -> Target:
    is_plain_host = target.device.is_host and len(network.interfaces(target.device)) == 1
    return target.device.name if is_plain_host else target.ip
