"""Puts a list's policy into the words of a task or a ticket."""

from dataclasses import replace

from vector_app.network.blueprint.elements import Purpose
from vector_app.network.blueprint.network import Network
from vector_app.network.ios.acl_text import entry_text
from vector_app.network.topics.passwords.access import last_vty
from vector_app.network.topics.policy.drafts import Draft
from vector_app.network.topics.policy.plan import policy_plan
from vector_app.network.topics.policy.services import EVERYTHING, Service
from vector_app.network.topics.policy.settings import ListKind
from vector_app.network.topics.policy.terms import Term, in_order
from vector_app.network.topics.policy.traffic import Crossing
from vector_app.network.topics.policy.upkeep import needs_upkeep
from vector_app.network.topics.policy.wording import say


def policy_text(network: Network, draft: Draft) -> str:
    access_list = policy_plan(network).filter_of(draft)
    if draft.stock:
        sentences = [say(draft.stock.key, **draft.stock.values)]
    elif draft.entries:
        sentences = [say("given", entries=[f"`{entry_text(entry)}`" for entry in draft.entries])]
    else:
        sentences = _sentences(network, draft)
    if needs_upkeep(network, access_list):
        sentences.append(say("upkeep"))
    if _has_twins(draft):
        sentences.append(say("twins"))
    return " ".join(sentences)


def _has_twins(draft: Draft) -> bool:
    """Whether it is on two gateways of one LAN, or on two uplinks."""
    subnets = [place.interface.subnet for place in draft.places if place.interface]
    return len(set(subnets)) < len(subnets) or sum(each.purpose is Purpose.UPLINK for each in subnets) > 1


def told_terms(network: Network, draft: Draft) -> list[Term]:
    """Its own, and the stated permits that are exceptions to them, in the order in which they decide."""
    terms = list(draft.terms)
    if draft.stock:
        return terms
    for term in policy_plan(network).terms:
        is_exception = term.permits and any(not own.permits and term.overlaps(own) for own in draft.terms)
        if is_exception and term.statement and all(term.statement != own.statement for own in draft.terms):
            terms.append(term)
    return in_order(terms)


def _sentences(network: Network, draft: Draft) -> list[str]:
    """Terms that differ only in their service share a sentence."""
    plan, terms = policy_plan(network), told_terms(network, draft)
    services: dict[Term, list[Service]] = {}
    for term in terms:
        services.setdefault(replace(term, service=EVERYTHING, statement=None), []).append(term.service)
    sentences = []
    for term, named in services.items():
        key = "login_term" if term.is_login else "term"
        sentences.append(say(key, term=term, services=list(dict.fromkeys(named)), everything=named == [EVERYTHING]))
    if draft.is_login:
        return [*sentences, say("login_rest", is_closed=any(term.otherwise for term in terms))]
    entries = plan.filter_of(draft).entries
    has_replies = any(entry.permits and (entry.established or entry.message == (0,)) for entry in entries)
    return [*sentences, say("rest", has_replies=has_replies, is_standard=draft.kind is ListKind.STANDARD)]


def told_places(draft: Draft) -> list[Crossing]:
    """A list that was given in IOS is right only in its own place, so that is told too."""
    if draft.is_login or draft.entries or any(each.port or each.facing for each in draft.placements):
        return draft.places
    return []


def list_text(network: Network, draft: Draft, remark: str | None, *, logs: bool) -> str:
    """Its name and kind, and as much of its place as is demanded."""
    is_on_device = any(each.device for each in draft.placements)
    return say(
        "list",
        name=draft.name,
        kind=draft.kind,
        is_login=draft.is_login,
        last_line=max(last_vty(network, place.device) for place in draft.places),
        places=told_places(draft),
        devices=list(dict.fromkeys(place.device for place in draft.places)) if is_on_device else [],
        direction=draft.places[0].direction if any(each.direction for each in draft.placements) else None,
        remark=remark,
        logs=logs,
    )
