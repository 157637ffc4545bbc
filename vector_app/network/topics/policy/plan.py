"""A network's whole policy, and the lists that enforce it."""

from dataclasses import dataclass

from vector_app.network.blueprint.network import Network, derived
from vector_app.network.topics.policy.compiling import compile_list
from vector_app.network.topics.policy.drafts import Draft, arrange, group
from vector_app.network.topics.policy.given import given_drafts
from vector_app.network.topics.policy.placing import places_for
from vector_app.network.topics.policy.samples import sample_services, sample_spots
from vector_app.network.topics.policy.services import Service
from vector_app.network.topics.policy.settings import EXTENDED_TOPIC, STANDARD_TOPIC
from vector_app.network.topics.policy.stock import stock_policies
from vector_app.network.topics.policy.terms import Term, stated_terms
from vector_app.network.topics.policy.traffic import Filter, Spot


@dataclass(frozen=True)
class PolicyPlan:
    terms: list[Term]
    """What is intended, in the order in which it decides. A list that was given in IOS is its own intention."""
    drafts: list[Draft]
    filters: list[Filter]
    """One for each draft."""
    spots: list[Spot]
    services: list[Service]

    def filter_of(self, draft: Draft) -> Filter:
        return self.filters[self.drafts.index(draft)]


@derived
def policy_plan(network: Network) -> PolicyPlan:
    if {STANDARD_TOPIC, EXTENDED_TOPIC}.isdisjoint(network.needs.topics):
        return PolicyPlan([], [], [], [], [])
    stated, given = stated_terms(network), list(given_drafts(network))
    drafts = [*given, *group(network, stated, sample_spots(network, stated))]
    has_vty_list = any(draft.is_login for draft in drafts)
    for policy in stock_policies(network, {draft.kind for draft in drafts}, has_vty_list=has_vty_list):
        drafts.append(Draft(list(policy.terms), stock=policy))
    named = [*stated, *(term for draft in drafts for term in draft.terms)]
    spots, services = sample_spots(network, named), sample_services(named)
    for draft in drafts:
        draft.places = places_for(network, draft.terms, spots)
    drafts = arrange(network, drafts, spots)
    filters = []
    for draft in drafts:
        filters.append(compile_list(network, draft, draft.terms if draft.stock else stated, spots, services))
    terms = [*stated, *(term for draft in drafts if draft.stock for term in draft.terms)]
    return PolicyPlan(terms, drafts, filters, spots, services)
