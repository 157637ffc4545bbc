"""The checks of one list: its policy over all traffic, its name and place, and some real traffic."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from ipaddress import IPv4Network

from vector_app.network.blueprint.elements import Purpose
from vector_app.network.blueprint.network import Network
from vector_app.network.ios.acl_text import entry_text
from vector_app.network.ios.config.acl import PROTOCOLS
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.acl import ListApplied
from vector_app.network.lab.checks.policy import (
    INTERNET,
    Disguise,
    End,
    Lan,
    LoginPolicy,
    Place,
    Rule,
    SameDecisions,
    TrafficPolicy,
)
from vector_app.network.topics.nat.plan import nat_plan
from vector_app.network.topics.passwords.access import last_vty
from vector_app.network.topics.policy.drafts import Draft
from vector_app.network.topics.policy.logins import login_port
from vector_app.network.topics.policy.parties import INSIDE, Party, anyone
from vector_app.network.topics.policy.plan import policy_plan
from vector_app.network.topics.policy.premises import gateways, outside_interfaces, routed_lans
from vector_app.network.topics.policy.probes import Probe
from vector_app.network.topics.policy.services import ECHO_REPLY, ESTABLISHED, SSH, TELNET
from vector_app.network.topics.policy.settings import AclSettings, ListKind
from vector_app.network.topics.policy.telling import told_places, told_terms
from vector_app.network.topics.policy.terms import Term
from vector_app.network.topics.policy.traffic import Crossing
from vector_app.network.topics.policy.upkeep import upkeep_services

MOST_PROBES = {True: 4, False: 2}
"""Of those that must pass, and of those that must not."""


def real_traffic(probes: list[Probe]) -> list[Check]:
    """The policy's own check reads lists and routes. These show that the network does what they say."""
    chosen: dict[object, Check] = {}
    counts: Counter[bool] = Counter()
    for probe in probes:
        check = probe.check
        key = check.device, check.to, check.succeeds
        if key not in chosen and counts[check.succeeds] < MOST_PROBES[check.succeeds]:
            chosen[key] = check
            counts[check.succeeds] += 1
    return list(chosen.values())


def policy_checks(network: Network, draft: Draft, *, by_name: bool) -> list[Check]:
    """A task names its list. A ticket does not, and may be cured with any."""
    name = draft.name if by_name else None
    if draft.is_login:
        return [_on_lines(network, draft, place, name) for place in draft.places]
    checks: list[Check] = [_on_interfaces(network, draft, name)]
    if by_name and tuple(draft.entries) == policy_plan(network).filter_of(draft).entries:
        entries, exempt = [entry_text(entry) for entry in draft.entries], _exempt(network, draft)
        for device in dict.fromkeys(place.device.name for place in draft.places):
            checks.append(SameDecisions(device=device, name=draft.name, entries=entries, exempt=exempt))
    return checks


def as_told(draft: Draft, settings: AclSettings) -> list[Check]:
    """Checks of the name, the kind, and as much of the place as the task demands."""
    first = draft.places[0]
    applied = ListApplied(device=first.device.name, name=draft.name, kind=draft.kind.value)
    direction = first.direction.value if any(each.direction for each in draft.placements) else None
    checks: list[Check] = []
    for place in told_places(draft):
        where = {"interface": place.interface.name, "direction": place.direction.value} if place.interface else {}
        checks.append(applied.model_copy(update={"device": place.device.name, "vty": not where, **where}))
    if not checks and any(each.device for each in draft.placements):
        for device in dict.fromkeys(place.device.name for place in draft.places):
            checks.append(applied.model_copy(update={"device": device, "direction": direction}))
    if not checks:
        checks.append(applied.model_copy(update={"anywhere": True, "direction": direction}))
    return [check.model_copy(update={"remark": settings.remark_text, "logs": settings.log}) for check in checks]


def _on_lines(network: Network, draft: Draft, place: Crossing, name: str | None) -> LoginPolicy:
    device = place.device
    check = LoginPolicy(device=device.name, name=name, last=last_vty(network, device))
    if draft.entries:
        return check.model_copy(update={"entries": [entry_text(entry) for entry in draft.entries]})
    rules = []
    for term in told_terms(network, draft):
        if term.is_login and device in term.target.devices:
            rules.append(_rule(replace(term, target=anyone(), source=_inside_or_any(term.source))))
    # Where the list sees no ports, or the text names one kind of login, the other kind is left open.
    is_about_one = draft.stock is not None or draft.kind is ListKind.STANDARD
    return check.model_copy(
        update={"rules": rules, "ports": [login_port(network, device)] if is_about_one else [SSH, TELNET]}
    )


def _inside_or_any(party: Party) -> Party:
    """A list on the lines has only `any` for the Internet."""
    return anyone() if party.is_internet else party


def _on_interfaces(network: Network, draft: Draft, name: str | None) -> TrafficPolicy:
    plan = policy_plan(network)
    others = [each for each in plan.drafts if each is not draft and not each.is_login]
    other_terms = [term for term in plan.terms if not term.is_login and (term.permits or not _is_in(term, draft))]
    other_terms += [term for each in others if each.entries for term in each.terms]
    while other_terms and other_terms[-1].permits:
        other_terms.pop()
    routers = [each.device for subnet in network.having(*INSIDE) for each in subnet.routers]
    routers += [each.device for each in outside_interfaces(network)]
    return TrafficPolicy(
        device=draft.places[0].device.name,
        name=name,
        rules=[] if draft.entries else list(_rules(network, draft)),
        example=[entry_text(entry) for entry in plan.filter_of(draft).entries],
        example_places=[_place(place) for place in draft.places],
        exempt=_exempt(network, draft),
        other_lists=[each.name for each in others],
        other_rules=[_rule(term) for term in other_terms],
        lans=[
            Lan(prefix=lan.network, gateways=[each.device.name for each in gateways(lan)])
            for lan in routed_lans(network)
        ],
        routers=list(dict.fromkeys(router.name for router in routers if router not in network.providers)),
        uplinks=[Place(device=each.device.name, interface=each.name) for each in outside_interfaces(network)],
        beyond=[*beyond(network), *_named_outside(draft)],
        disguises=list(_disguises(network)),
    )


def _is_in(term: Term, draft: Draft) -> bool:
    """Joining two lists may change the kind of their terms."""
    return any(replace(term, kind=own.kind) == own for own in draft.terms)


def _rules(network: Network, draft: Draft) -> Iterator[Rule]:
    terms = [term for term in told_terms(network, draft) if not term.is_login]
    for term in terms:
        if not term.permits and term.source.is_internet:
            for reply in filter(term.service.covers, (ESTABLISHED, ECHO_REPLY)):
                yield _rule(replace(term, permits=True, service=reply))
    yield from map(_rule, terms)


def _rule(term: Term) -> Rule:
    service = term.service
    has_name = service.protocol in ("ip", "icmp", "tcp", "udp")
    return Rule.model_validate(
        {
            "permits": term.permits,
            "source": _end(term.source),
            "target": _end(term.target),
            "protocol": service.protocol if has_name else PROTOCOLS.get(service.protocol, service.protocol),
            "first": service.first,
            "last": service.last,
            "established": service.is_reply,
        }
    )


def _end(party: Party) -> End:
    return INTERNET if party.is_internet else list(party.blocks)


def _place(place: Crossing) -> Place:
    assert place.interface
    return Place(device=place.device.name, interface=place.interface.name, direction=place.direction.value)


def _exempt(network: Network, draft: Draft) -> list[Rule]:
    """What keeps the network running, unless the policy itself names it."""
    named = [term.service for term in draft.terms if term.service.has_ports or term.service.protocol == "ospf"]
    rules = []
    for service in upkeep_services(network):
        if not any(service.overlaps(each) for each in named):
            rules.append(_rule(Term(True, anyone(), anyone(), service)))
    return rules


def beyond(network: Network) -> list[IPv4Network]:
    return [subnet.network for subnet in network.having(Purpose.UPLINK, Purpose.INTERNET)]


def _named_outside(draft: Draft) -> Iterator[IPv4Network]:
    for term in draft.terms:
        for party in (term.source, term.target):
            if party.is_outside and not party.is_internet:
                yield from party.blocks


def _disguises(network: Network) -> Iterator[Disguise]:
    plan = nat_plan(network)
    for mapping in sorted(plan.mappings, key=lambda each: not each.port) if plan else ():
        ports = {"port": mapping.port, "public_port": mapping.public_port}
        yield Disguise(inside=IPv4Network(mapping.local), public=mapping.public, is_static=True, **ports)
    for sharing in plan.sharings if plan else ():
        for block in sharing.blocks:
            yield Disguise(inside=block, public=sharing.first)
