"""Cuts a sentence's items into demands, one for each verb."""

from collections.abc import Sequence
from itertools import takewhile

from vector_app.network.topics.policy.sentences.demands import IMPLIED, NOUNS, PREPOSITIONS, Demand, Filling
from vector_app.network.topics.policy.sentences.items import ASIDE, END, SERVICE, UNKNOWN, VERBS, Item
from vector_app.network.topics.policy.sentences.lexicon import words

HELPERS = ("may", "can", "must", "be", "not", "unable", "only")
JOINTS = ("and", "comma", "break")
FORBIDDEN = ([SERVICE, "from"], [SERVICE, "to"], [SERVICE, "between"])
"""What follows the "no" of "no pings from PC1"."""
STOPS = (UNKNOWN, ASIDE, "break")


def find_demands(items: list[Item], earlier: Sequence[Demand]) -> list[Demand]:
    """`earlier` are the last few of the sentences before, for "it", "they" and "both"."""
    verbs = _verbs(items)
    starts: list[int] = []
    for place, (first, _, demand) in enumerate(verbs):
        floor = verbs[place - 1][1] if place else 0
        starts.append(_subject_start(items, floor, first, has_earlier=bool(place)) if demand.has_subject else first)
    demands: list[Demand] = []
    for place, (first, last, demand) in enumerate(verbs):
        limit = starts[place + 1] if place + 1 < len(verbs) else len(items)
        start, end = starts[place], _object_end(items, last, limit)
        demand.items = items[start:end]
        is_cut_short = (
            end < len(items) and items[end].part == UNKNOWN and items[end - 1].part in (*PREPOSITIONS, "reach")
        )
        is_part_of = start > 0 and items[start - 1].part == UNKNOWN and _is_qualifier(items[start - 1], items[start])
        is_part_of = is_part_of or (
            start == first > 0 and items[start - 1].part == UNKNOWN and _is_name(items[start - 1])
        )
        demand.is_broken = is_cut_short or (demand.has_subject and is_part_of) or _is_qualified(items, end)
        while demand.items and demand.items[-1].part in (*JOINTS, *PREPOSITIONS) and end > last:
            demand.items.pop()
            end -= 1
        Filling(demand, [*earlier, *demands]).fill(items[start:first], items[first:last], items[last:end])
        demands.append(demand)
    return demands


def _is_name(unknown: Item) -> bool:
    """A subject that was not understood is not the one before."""
    return not unknown.tokens[0].text.islower() and unknown.tokens[0].index > 0


def _is_qualifier(unknown: Item, subject: Item) -> bool:
    """As in "the odd hosts of Sales"."""
    is_adjective = unknown.tokens[0].word in words("qualifiers")
    return is_adjective or subject.part in ("with", "on")


def _is_qualified(items: list[Item], end: int) -> bool:
    """A condition that no list here can test changes what the rule means."""
    conditions = ("during", "after", "unless", "when", "if", "weekdays", "weekends", "whose", "outside")
    return end < len(items) and items[end].part == UNKNOWN and items[end].tokens[0].word in conditions


def _verbs(items: list[Item]) -> list[tuple[int, int, Demand]]:
    """Each verb with its helpers: where it starts, where it ends, and what it asks."""
    verbs: list[tuple[int, int, Demand]] = []
    index = 0
    while index < len(items):
        last = index
        while last < len(items) and items[last].part in HELPERS:
            last += 1
        is_within = bool(verbs) and not any(item.part in (*JOINTS, UNKNOWN) for item in items[verbs[-1][1] : index])
        demand, end = _verb_at(items, index, last, is_within=is_within)
        if not demand and verbs and _has_implied_verb(items, index):
            demand, end = Demand(IMPLIED, True, has_subject=False), index
        if demand:
            verbs.append((index, end, demand))
        index = max(end, index + 1) if demand else index + 1
    return verbs


def _has_implied_verb(items: list[Item], index: int) -> bool:
    """As the end of "SRV accepts HTTP from anyone, but SSH only from PC1" has."""
    parts = [item.part for item in takewhile(lambda item: item.part not in JOINTS, items[index:])]
    shapes = ([SERVICE, "only", "from", END], [SERVICE, "from", END, "only"])
    return items[index - 1].part in JOINTS and parts in shapes


def _verb_at(items: list[Item], first: int, last: int, *, is_within: bool) -> tuple[Demand | None, int]:
    helpers = {item.part for item in items[first:last]}
    main = items[last].part if last < len(items) else "break"
    is_negative = ("not" in helpers) != ("unable" in helpers)
    follows_noun = first > 0 and items[first - 1].part in NOUNS
    if main in VERBS:
        word = items[last].tokens[0].word
        is_passive = "be" in helpers or (word.endswith(("ed", "en")) and (follows_noun or "not" in helpers))
        is_passive = is_passive or (word in ("ok", "okay", "fine") and follows_noun)
        permits = main in ("permit", "restrict")
        return Demand(main, permits != is_negative, has_subject=is_passive), last + 1
    if main in ("reachable", "unreachable") and "be" in helpers:
        permits = (main == "reachable") != is_negative
        return Demand("reachable", permits, has_subject=True, is_expectation=permits), last + 1
    if main == "accept" and follows_noun and items[first - 1].part == END:
        return Demand("reachable", not is_negative, has_subject=True), last + 1
    if main == "fail" and follows_noun:
        return Demand("can", is_negative, True, is_plain_fact=helpers.isdisjoint(("may", "must"))), last + 1
    is_opening = first == 0 or items[first - 1].part in JOINTS
    if (
        main == "no"
        and is_opening
        and not helpers
        and [item.tokens[0].word for item in items[last + 1 : last + 2]] == ["access"]
    ):
        return Demand("can", True, has_subject=True), last
    if main == "no" and is_opening and not helpers and [item.part for item in items[last + 1 : last + 3]] in FORBIDDEN:
        return Demand("deny", False, has_subject=False), last + 1
    if main == "nothing_else" and is_opening and [item.part for item in items[last + 1 : last + 2]] == ["from"]:
        return Demand("deny", False, has_subject=False, rest="rest"), last + 1
    is_modal = not helpers.isdisjoint(("may", "can", "must", "unable"))
    is_bare = not helpers - {"only"} and follows_noun and not is_within and main in ("reach", "pass")
    is_bare = is_bare or (
        is_opening and first > 0 and [item.part for item in items[first : first + 2]] == ["reach", "no"]
    )
    if is_bare or (is_modal and main in ("reach", "pass", SERVICE, *JOINTS) and not (is_within and not follows_noun)):
        is_fact = helpers.isdisjoint(("may", "must"))
        is_expected = "may" not in helpers and not is_negative
        return Demand("can", not is_negative, True, is_expectation=is_expected, is_plain_fact=is_fact), last
    return None, last


def _subject_start(items: list[Item], floor: int, verb: int, *, has_earlier: bool) -> int:
    """Back to a word that is not a policy's, or to the joint that ends the demand before."""
    start = verb
    while start > floor and items[start - 1].part not in STOPS:
        start -= 1
    joints = [index for index in range(start, verb) if items[index].part in JOINTS]
    if has_earlier and start == floor and joints:
        doubled = [index for index in joints if index - 1 in joints]
        commas = [index for index in joints if items[index].part == "comma"]
        start = (doubled or commas or joints)[-1] + 1
    elif has_earlier and start == floor:
        start = max(verb - 1, floor)
    elif commas := [index for index in joints if items[index].part == "comma"]:
        is_list = any(items[index].part == "and" and index - 1 not in commas for index in joints if index > commas[-1])
        is_aside = any(item.part == "except" for item in items[start:verb])
        start = start if is_list or is_aside else commas[-1] + 1
    while start < verb and items[start].part in (*JOINTS, "to", "by"):
        start += 1
    return start


def _object_end(items: list[Item], start: int, limit: int) -> int:
    end = start
    while end < limit:
        part, following = items[end].part, items[end + 1].part if end + 1 < limit else ""
        is_continued = following in ("nothing_else", "only", "no_others") and items[end].tokens[0].word in ("but", ",")
        is_continued |= items[end].tokens[0].word == ":" and end == start
        if part in STOPS and not (part == "break" and is_continued):
            break
        # After a comma, only more of a list or an exception belongs to it.
        if (
            part == "comma"
            and following
            not in (
                items[end - 1].part,
                "and",
                "except",
                "not",
                "break",
                "nothing_else",
                "each_other",
            )
            and not _is_narrowed(items[end + 1 : limit])
        ):
            break
        end += 1
    return end


def _is_narrowed(rest: list[Item]) -> bool:
    """As in "may reach SRV, only on port 443"."""
    return [item.part for item in rest[:3]] in (["only", "on", SERVICE], ["only", "with", SERVICE])
