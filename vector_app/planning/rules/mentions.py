"""Finds each place where a subject is named, and what the writer means by naming it there."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from vector_app.planning.rules.negation import Span, negated_spans
from vector_app.planning.rules.vocabulary import phrases, vocabulary

DECOY = ""


class Role(Enum):
    ASKED = auto()
    RULED_OUT = auto()
    GIVEN = auto()
    """To be configured before the learner starts."""
    KNOWN = auto()
    """Learned earlier."""


@dataclass(frozen=True)
class Mention:
    subject: str
    span: Span
    role: Role
    listed_with: frozenset[str]
    """The subjects of the list that it stands in, itself included."""


def find_mentions(text: str) -> list[Mention]:
    named = _names(text)
    lists = _lists(text, list(named))
    roles = (
        dict.fromkeys(named, Role.ASKED)
        | dict.fromkeys(_marked(text, lists, "known"), Role.KNOWN)
        | dict.fromkeys(_marked(text, lists, "given"), Role.GIVEN)
        | dict.fromkeys([*negated_spans(text, list(named)), *_marked(text, lists, "unwanted")], Role.RULED_OUT)
    )
    for span in roles:
        # "Remove VLAN 20 from the trunk" and "not VLAN 1" are said of one VLAN.
        if roles[span] is Role.RULED_OUT and re.match(r"vlans? \d", text[span[0] :]):
            roles[span] = Role.ASKED
    # What is called preconfigured once is so throughout, but for where the learner is told to configure it.
    given = {named[span] for span, role in roles.items() if role is Role.GIVEN}
    for span, role in roles.items():
        if role is Role.ASKED and named[span] in given and not phrases("asking").come_before(text, span[0]):
            roles[span] = Role.GIVEN
    mentions = []
    for spans in lists:
        subjects = frozenset(named[span] for span in spans)
        mentions += [Mention(named[span], span, roles[span], subjects) for span in spans]
    return mentions


def without_tools(text: str, asked: list[Mention], described: Collection[str]) -> list[Mention]:
    """Drops what is named only as a part of another subject, as the VLANs of "router on a stick for two VLANs"."""
    first_at = dict.fromkeys(described, 0) | {mention.subject: mention.span[0] for mention in reversed(asked)}

    def is_tool(mention: Mention) -> bool:
        start, end = mention.span
        served = first_at.keys() & vocabulary().subjects[mention.subject].serves
        if not served or not is_incidental(text, mention):
            return False
        follows = any(first_at[subject] < start for subject in served) and not served & mention.listed_with
        return follows or phrases("tool_after").come_after(text, end) or phrases("place").come_before(text, start)

    return [mention for mention in asked if not is_tool(mention)]


def is_incidental(text: str, mention: Mention) -> bool:
    """Whether it reads as the place where something else happens: "the PCs in VLAN 20 get no lease"."""
    start, end = mention.span
    if phrases("own_before").come_before(text, start) or phrases("own_after").come_after(text, end):
        return False
    return phrases("tool_before").come_before(text, start) or phrases("tool_after").come_after(text, end)


def _names(text: str) -> dict[Span, str]:
    """Each subject that is named, in order. A longer name takes its words from a shorter one."""
    sources = {DECOY: phrases("decoys")} | {name: subject.names for name, subject in vocabulary().subjects.items()}
    found = [(match.span(), name) for name, names in sources.items() for match in names.matches(text)]
    for name, subject in vocabulary().topics.items():
        found += [(match.span(), name) for match in subject.steps.matches(text)]
    taken: set[int] = set()
    kept = {}
    for span, name in sorted(found, key=lambda item: item[0][0] - item[0][1]):
        if taken.isdisjoint(range(*span)):
            taken.update(range(*span))
            kept[span] = name
    return {span: kept[span] for span in sorted(kept) if kept[span] != DECOY}


def _lists(text: str, spans: list[Span]) -> list[list[Span]]:
    """Groups "A, B and C". Commas alone make no list: "they know VLANs, trunks today" has two."""
    lists = [[span] for span in spans[:1]]
    commas = 0
    for previous, span in pairwise(spans):
        between = text[previous[1] : span[0]].strip()
        if phrases("listed").are_all_of(between):
            run = [each for spans_before in lists[-commas - 1 :] for each in spans_before]
            lists[-commas - 1 :] = [[*run, span]]
        else:
            lists.append([span])
        commas = commas + 1 if between == "," else 0
    return lists


def _is_scheduled(text: str, spans: list[Span]) -> bool:
    return phrases("lab_on").come_before(text, spans[0][0]) and phrases("postponed").come_after(text, spans[-1][1])


def _marked(text: str, lists: list[list[Span]], marker: str) -> list[Span]:
    """The spans that a marker before or after their list is said of."""
    before, after = phrases(f"{marker}_before"), phrases(f"{marker}_after")
    marked = []
    for spans in lists:
        if before.come_before(text, spans[0][0]):
            marked += spans
        elif after.come_after(text, spans[-1][1]) and not _is_scheduled(text, spans):
            # In "configure NAT and OSPF is already running", the "and" joins two clauses.
            is_asked = phrases("asking").come_before(text, spans[0][0])
            is_of_last = is_asked and phrases("copula").come_after(text, spans[-1][1])
            marked += spans[-1:] if is_of_last else spans
    return marked
