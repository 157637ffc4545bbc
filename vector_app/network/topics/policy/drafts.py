"""Sorts a policy's terms into lists, and gives each list its name and its places."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count

from vector_app.network.blueprint.network import Network
from vector_app.network.ios.commands.acl import NUMBERS
from vector_app.network.ios.config.acl import Entry
from vector_app.network.topics.nat.plan import nat_plan
from vector_app.network.topics.policy.kinds import list_names, named_kind, placements_of
from vector_app.network.topics.policy.parties import party
from vector_app.network.topics.policy.placing import fits, places_for
from vector_app.network.topics.policy.settings import AclSettings, Direction, ListKind, Placement
from vector_app.network.topics.policy.stock import StockPolicy, wants_vty
from vector_app.network.topics.policy.terms import Term, is_about_the_rest
from vector_app.network.topics.policy.traffic import Crossing, Spot

FIRST_NUMBER = {ListKind.STANDARD: 10, ListKind.EXTENDED: 100}


@dataclass(eq=False)
class Draft:
    """A list whose entries are yet to be written."""

    terms: list[Term]
    name: str = ""
    places: list[Crossing] = field(default_factory=list)
    placements: list[Placement] = field(default_factory=list)
    """What was said of its place, which the learner is told."""
    stock: StockPolicy | None = None
    entries: list[Entry] = field(default_factory=list)
    """Those that were given in IOS."""

    @property
    def kind(self) -> ListKind:
        return self.terms[0].kind

    @property
    def is_login(self) -> bool:
        return self.terms[0].is_login


def group(network: Network, terms: Sequence[Term], spots: Sequence[Spot]) -> list[Draft]:
    """One draft for each stated list, and for the other terms one for each place that their denies need."""
    drafts: list[Draft] = []
    statements = network.stated("acl.rule")
    as_stated = sorted(terms, key=lambda term: statements.index(term.statement) if term.statement else len(statements))
    for term in as_stated:
        places = places_for(network, [term], spots)
        draft = next((each for each in drafts if _belongs(term, places, each)), None)
        if draft:
            draft.terms.append(term)
            draft.places += [place for place in places if place not in draft.places]
        elif places or term.list_name:
            drafts.append(Draft([term], term.list_name or "", places))
    filtering = [draft for draft in drafts if not all(term.permits for term in draft.terms)]
    # A permit that is no exception to anything is still told and tested, with the list that is most like it.
    for draft in drafts:
        for term in draft.terms if draft not in filtering else ():
            near = [each for each in filtering if any(term.overlaps_ends(other) for other in each.terms)]
            for home in [each for each in (*near, *filtering) if each.is_login == term.is_login][:1]:
                home.terms.append(term)
    return _alike_joined(filtering)


def _alike_joined(drafts: list[Draft]) -> list[Draft]:
    """Lists that see no target, and decide the same sources in the same way, are one list in several places."""
    by_entries: dict[object, Draft] = {}
    for draft in drafts:
        entries = frozenset((term.permits, term.source, term.service) for term in draft.terms)
        is_blind = draft.is_login or draft.kind is ListKind.STANDARD
        first = by_entries.setdefault((draft.name, draft.kind, draft.is_login, entries) if is_blind else draft, draft)
        if first is not draft:
            first.terms += draft.terms
            first.places += draft.places
    return list(by_entries.values())


def _belongs(term: Term, places: list[Crossing], draft: Draft) -> bool:
    if (term.kind, term.is_login, term.list_name or "") != (draft.kind, draft.is_login, draft.name):
        return False
    is_anywhere = term.kind is ListKind.EXTENDED and not term.is_login
    return bool(term.list_name and is_anywhere) or not places or not set(places).isdisjoint(draft.places)


def arrange(network: Network, drafts: list[Draft], spots: Sequence[Spot]) -> list[Draft]:
    """Named and placed. An interface takes one list each way, so drafts that need the same one are joined."""
    drafts = _give_stated_names(network, drafts)
    drafts = _give_stated_places(network, drafts)
    placed: list[Draft] = []
    for draft in sorted(drafts, key=lambda each: (not each.placements, each.stock is not None)):
        draft.places = places_for(network, draft.terms, spots, draft.placements, is_given=bool(draft.entries))
        draft.placements = [
            each for each in draft.placements if any(fits(network, place, each) for place in draft.places)
        ]
        if draft.kind is ListKind.STANDARD and _has_mixed_targets(network, draft, spots):
            draft.terms = [replace(term, kind=ListKind.EXTENDED) for term in draft.terms]
        rivals = _sharing_a_place(draft, placed)
        if rivals and (draft.name or draft.stock or draft.kind is not rivals[0].kind) and not draft.placements:
            _move_to_other_end(network, draft, spots, placed)
            rivals = _sharing_a_place(draft, placed)
        if not rivals:
            placed += [draft] if draft.places else []
        elif not (draft.stock or draft.entries or any(rival.entries for rival in rivals)):
            for other in (*rivals[1:], draft):
                _join(rivals[0], other)
            placed = [each for each in placed if each not in rivals[1:]]
    placed.sort(key=drafts.index)
    _give_own_names(network, placed)
    return placed


def _has_mixed_targets(network: Network, draft: Draft, spots: Sequence[Spot]) -> bool:
    """A standard list would deny at each of its places what is meant for only some."""
    if draft.placements or draft.entries or draft.is_login:
        return False
    denies = [term for term in draft.terms if not term.permits]
    for term in denies:
        alike = [other for other in denies if other.source == term.source]
        if set(places_for(network, alike, spots)) != set(draft.places):
            return True
    return False


def _sharing_a_place(draft: Draft, others: list[Draft]) -> list[Draft]:
    return [other for other in others if not set(other.places).isdisjoint(draft.places)]


def _move_to_other_end(network: Network, draft: Draft, spots: Sequence[Spot], placed: list[Draft]) -> None:
    if draft.kind is ListKind.STANDARD or draft.is_login:
        return
    direction = Direction.OUT if draft.places[0].direction is Direction.IN else Direction.IN
    moved = replace(draft, places=places_for(network, draft.terms, spots, [Placement(direction=direction)]))
    if not _sharing_a_place(moved, placed):
        draft.places = moved.places


def _join(draft: Draft, other: Draft) -> None:
    """Only an extended list can be right for more traffic than it was meant for."""
    is_same = draft.kind is other.kind and (draft.is_login or set(draft.places) == set(other.places))
    draft.terms += other.terms
    draft.places += [place for place in other.places if place not in draft.places]
    draft.name = draft.name or other.name
    if not is_same:
        draft.terms = [replace(term, kind=ListKind.EXTENDED) for term in draft.terms]


def _joined(drafts: list[Draft], joining: list[Draft]) -> list[Draft]:
    for other in joining[1:]:
        joining[0].terms += other.terms
    return [draft for draft in drafts if draft not in joining[1:]]


def _give_stated_names(network: Network, drafts: list[Draft]) -> list[Draft]:
    blueprint, seen = network.blueprint, set()
    for draft in drafts:
        # A standard list suits one place, so the same name cannot serve a second.
        draft.name = "" if draft.name in seen else draft.name
        seen.add(draft.name)
    seen.update(each.scope.item or "" for each in blueprint.all("acl.rule") if not is_about_the_rest(each.typed))
    free = [name for name in list_names(blueprint) if name not in seen]
    for name in sorted(free, key=lambda name: not _is_described(network, name)):
        open_to = [each for each in drafts if not each.name and named_kind(blueprint, name) in (None, each.kind)]
        chosen = _meant_by(network, name, open_to)
        if len(free) == 1 and chosen and not _is_described(network, name):
            alike = [each for each in open_to if each.kind is ListKind.EXTENDED and not (each.is_login or each.stock)]
            drafts = _joined(drafts, alike) if chosen in alike[:1] else drafts
        if chosen:
            chosen.name = name
    return drafts


def _placements(network: Network, name: str | None) -> list[Placement]:
    return placements_of(network.blueprint, name)


def _is_described(network: Network, name: str) -> bool:
    return bool(network.blueprint.value("acl.subject", item=name)) or any(p.vty for p in _placements(network, name))


def _meant_by(network: Network, name: str, drafts: list[Draft]) -> Draft | None:
    """By whose traffic it is for, or by its place, or else the first. Stated policies come before stock ones."""
    placements = _placements(network, name)
    if any(placement.vty for placement in placements):
        return next((draft for draft in drafts if draft.is_login), None)
    end = network.blueprint.value("acl.subject", item=name)
    if subject := party(network, end) if end else None:
        for side in ("source", "target"):
            for draft in drafts:
                parties = [getattr(term, side) for term in draft.terms]
                if any(not each.is_any and each.overlaps(subject) for each in parties):
                    return draft
    for draft in drafts:
        if any(fits(network, place, placement) for place in draft.places for placement in placements):
            return draft
    is_for_lines = wants_vty(network.blueprint) and not placements
    in_turn = sorted(
        drafts, key=lambda each: (each.stock is not None, bool(each.stock) and is_for_lines != each.is_login)
    )
    return next(iter(in_turn), None)


def _give_stated_places(network: Network, drafts: list[Draft]) -> list[Draft]:
    for draft in drafts:
        draft.placements = _placements(network, draft.name) if draft.name else []
    loose = [placement for placement in _placements(network, None) if not placement.vty]
    open_to = [draft for draft in drafts if not (draft.placements or draft.is_login)]
    open_to = [draft for draft in open_to if not draft.stock] or open_to[:1]
    if len(loose) == len(open_to):
        for draft in open_to:
            fitting = [each for each in loose if any(fits(network, place, each) for place in draft.places)]
            draft.placements = [*fitting, *loose][:1]
            loose.remove(draft.placements[0])
    elif any(placement.port for placement in loose) and len({(each.kind, each.name) for each in open_to}) == 1:
        drafts = _joined(drafts, open_to)
        open_to[0].placements = loose
    else:
        for draft in open_to:
            draft.placements = loose
    for draft in drafts:
        if draft.stock and draft.stock.place and not draft.placements:
            draft.placements = [draft.stock.place]
    return drafts


def _give_own_names(network: Network, drafts: list[Draft]) -> None:
    blueprint, settings, translation = network.blueprint, network.settings(AclSettings), nat_plan(network)
    taken = {*list_names(blueprint), *(each.list_name for each in (translation.sharings if translation else ()))}
    numbered = bool(settings.numbered) or settings.named is False
    named = bool(settings.named) or settings.numbered is False
    for draft in sorted(drafts, key=lambda each: each.stock is None):
        if draft.name and named_kind(blueprint, draft.name) in (None, draft.kind):
            continue
        is_numbered = numbered
        if numbered == named:
            is_numbered = draft.stock.is_usually_numbered if draft.stock else not draft.is_login
        if numbered and named and not draft.stock:
            is_numbered = not any(other.name.isdigit() for other in drafts)
        names = _numbers(draft) if is_numbered else _names(draft)
        draft.name = next(name for name in names if name not in taken)
        taken.add(draft.name)


def _numbers(draft: Draft) -> Iterator[str]:
    (_, last), (more, _) = NUMBERS[draft.kind is ListKind.EXTENDED]
    first = draft.stock.number if draft.stock else FIRST_NUMBER[draft.kind]
    return map(str, chain(range(first, last, 10), range(first, last), count(more)))


def _names(draft: Draft) -> Iterator[str]:
    place = draft.places[0]
    if draft.stock:
        name = draft.stock.name
    elif place.interface is None:
        name = "VTY-ACCESS"
    else:
        own = "".join(filter(str.isalpha, place.interface.subnet.name))
        name = f"{own or 'FILTER'}-{place.direction}".upper()
    return chain([name], (f"{name}-{number}" for number in count(2)))
