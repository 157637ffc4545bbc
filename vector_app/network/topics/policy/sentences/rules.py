"""Turns demands into rules. What a demand leaves out, it takes from its neighbour."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, permutations, product
from typing import Any

from vector_app.network.topics.policy.sentences.demands import IMPLIED, SERVICES, SOURCE, TARGET, Demand
from vector_app.network.topics.policy.sentences.nouns import BOTH_LANS, Noun
from vector_app.network.topics.policy.services import LOGIN, Service
from vector_app.network.topics.policy.settings import ANY

MOST_RULES = 64

RuleValue = dict[str, Any]


def complete(demands: Sequence[Demand], earlier: Sequence[Demand]) -> None:
    """For the demands of one sentence. `earlier` are the last few before it."""
    for place, demand in enumerate(demands):
        known = [*earlier, *demands[:place]]
        for slot in (SOURCE, TARGET):
            if any(noun.end == BOTH_LANS for noun in demand.ends[slot]):
                demand.ends[slot] = _last_two_lans(known)
        _by_earlier_address(demand, known)
        before = demands[place - 1] if place else None
        if demand.rest == "others" and known:
            _inherit(demand, known[-1], TARGET)
            if not (demand.services or demand.says_everything) and demand.ends[TARGET] == known[-1].ends[TARGET]:
                demand.services = list(known[-1].services)
        elif demand.rest and demand.services and not any(demand.ends.values()) and known:
            _inherit(demand, known[-1], TARGET)
        elif before and not demand.rest:
            _follow(demand, before)
        elif known and demand.has_subject and not (demand.rest or demand.only or demand.is_mutual):
            _follow_earlier_sentence(demand, known[-1])
        if known and not demand.ends[SOURCE] and demand.tokens[-1].word == "either":
            _inherit(demand, known[-1], SOURCE)
        _as_login(demand)
    for demand, following in pairwise(demands):
        is_source_only = demand.ends[SOURCE] and not (demand.ends[TARGET] or demand.services or demand.says_everything)
        if is_source_only and demand.verb in ("permit", "deny") and following.permits != demand.permits:
            _inherit(demand, following, TARGET)
        if demand.services and not any(demand.ends.values()) and following.services and not following.rest:
            _inherit(demand, following, SOURCE, TARGET)


def _by_earlier_address(demand: Demand, known: Sequence[Demand]) -> None:
    addresses = {noun.also_called: noun.end for each in known for nouns in each.ends.values() for noun in nouns}
    for nouns in demand.ends.values():
        for noun in nouns:
            noun.end = addresses.get(noun.end, noun.end)


def _inherit(demand: Demand, other: Demand, *slots: str) -> None:
    for slot in slots:
        demand.ends[slot] = demand.ends[slot] or list(other.ends[slot])


def _follow(demand: Demand, before: Demand) -> None:
    if demand.is_mutual and not demand.ends[TARGET]:
        return
    if demand.verb == IMPLIED:
        _inherit(demand, before, TARGET)
    elif before.verb == "restrict" and not before.ends[SOURCE] and demand.only == SOURCE:
        _inherit(demand, before, TARGET)
        demand.services = demand.services or list(before.services)
        demand.items, before.is_broken = [*before.items, *demand.items], True
    elif demand.services and not demand.ends[SOURCE] and (not demand.has_subject or _is_outcome(demand)):
        _inherit(demand, before, SOURCE, *([] if demand.ends[TARGET] else [TARGET]))
    elif demand.ends[SOURCE] == before.ends[SOURCE] and demand.services and demand.permits != before.permits:
        _inherit(demand, before, TARGET)
    elif not (demand.ends[TARGET] or demand.services or demand.says_everything):
        _inherit(demand, before, TARGET)
        demand.services = [] if demand.has_reach else list(before.services)
    elif not (demand.ends[TARGET] or demand.ends[SOURCE]):
        _inherit(demand, before, SOURCE, TARGET)


def _is_outcome(demand: Demand) -> bool:
    return any(item.part in ("pass", "fail") for item in demand.items)


def _follow_earlier_sentence(demand: Demand, before: Demand) -> None:
    """ "PC2 must still get through", and "PC2's pings succeed", are about the last target."""
    if _is_outcome(demand) and demand.ends[SOURCE] and demand.ends[SOURCE] != before.ends[SOURCE]:
        _inherit(demand, before, TARGET)


def _last_two_lans(known: Sequence[Demand]) -> list[Noun]:
    for slots in ((SOURCE,), (SOURCE, TARGET)):
        nouns = [noun for demand in known for slot in slots for noun in demand.ends[slot]]
        lans = {
            noun.end: noun
            for noun in nouns
            if noun.end.endswith(" LAN") or noun.end.startswith("VLAN ") or "/" in noun.end
        }
        if len(lans) > 1:
            return list(lans.values())[-2:]
    return [Noun("pcs", 0)]


def _as_login(demand: Demand) -> None:
    """To access a router is to log in to it."""
    targets = demand.ends[TARGET]
    is_access = any(token.word in ("access", "accessed", "accessible", "managed") for token in demand.tokens)
    if targets and all(noun.is_device for noun in targets) and not demand.services and is_access:
        demand.services = ["vty"]
    is_session = demand.services in (["tcp/22"], ["tcp/23"]) and demand.only == SOURCE
    if is_session and not targets:
        targets.append(Noun("routers", 0, is_device=True))


def is_login(demand: Demand) -> bool:
    is_to_device = bool(demand.ends[TARGET]) and all(noun.is_device for noun in demand.ends[TARGET])
    is_session = bool(demand.services) and all(_is_session(service) for service in demand.services)
    return demand.services == ["vty"] or (is_to_device and is_session)


def _is_session(service: str) -> bool:
    return LOGIN.covers(Service.of(service))


def is_whole(demand: Demand) -> bool:
    """Whether it says enough to be a rule."""
    sources, targets = demand.ends[SOURCE], demand.ends[TARGET]
    if demand.is_broken:
        return False
    if demand.is_mutual and not targets:
        return len(sources) > 1 or any(noun.end in ("pcs", "lans", "hosts") for noun in sources)
    if demand.rest or demand.exceptions or (sources and targets):
        return True
    if demand.services:
        return demand.verb != "can" or bool(sources)
    if demand.verb == "can":
        return bool(sources and (demand.only or demand.says_everything))
    return demand.verb in ("permit", "deny") and any(not noun.is_guess for noun in (*sources, *targets))


def _rule(permits: bool, source: str | None, target: str | None, service: str, otherwise: bool = False) -> RuleValue:
    action = "permit" if permits else "deny"
    return {"action": action, "source": source, "target": target, "service": service, "otherwise": otherwise}


def rules_of(demand: Demand) -> list[RuleValue]:
    unique: list[RuleValue] = []
    for rule in islice(_rules(demand), MOST_RULES):
        if rule not in unique:
            unique.append(rule)
    return unique


def _rules(demand: Demand) -> Iterator[RuleValue]:
    sources: list[str | None] = [noun.end for noun in demand.ends[SOURCE]] or [None]
    targets: list[str | None] = [noun.end for noun in demand.ends[TARGET]] or [None]
    services = demand.services or ["ip"]
    pairs = list(product(sources, targets))
    if demand.is_mutual and targets == [None]:
        pairs = list(permutations(sources, 2)) or [(sources[0], sources[0])]
    elif demand.is_mutual:
        pairs += [(target, source) for source, target in pairs]
    is_catch_all = services == ["ip"] and {*sources, *targets} <= {None, ANY}
    for (source, target), service in product(pairs, services):
        yield _rule(demand.permits, source, target, service, bool(demand.rest) or is_catch_all)
    for slot, item in demand.exceptions:
        end = item.noun.end if item.noun else ANY
        for (source, target), service in product(pairs, item.services if slot == SERVICES else services):
            yield _rule(
                not demand.permits, end if slot == SOURCE else source, end if slot == TARGET else target, service
            )
    if demand.only and demand.permits:
        for (source, target), service in product(pairs, services):
            if demand.only == SOURCE:
                yield _rule(False, ANY, target, "vty" if is_login(demand) else service, otherwise=True)
            elif demand.only == TARGET:
                yield _rule(False, source, ANY, service, otherwise=True)
            else:
                yield _rule(False, source, target, "vty" if is_login(demand) else "ip", otherwise=True)
    elif demand.only:
        yield _rule(True, None, None, "ip", otherwise=True)
