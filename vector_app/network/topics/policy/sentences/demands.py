"""What one verb of a policy asks for: its source, its target and its service."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from vector_app.network.blueprint.reading import Token
from vector_app.network.topics.policy.sentences.items import END, SERVICE, Item
from vector_app.network.topics.policy.sentences.nouns import Noun
from vector_app.network.topics.policy.settings import ANY

SOURCE, TARGET, SERVICES = "source", "target", "service"
IMPLIED = "implied"
"""The verb of a demand that has none, and that is about the target before."""
SERVER_NAME = re.compile("srv|server|^web|^www", re.IGNORECASE)
PREPOSITIONS = ("from", "to", "by", "on", "with", "between", "except")
NOUNS = (
    END,
    SERVICE,
    "anyone",
    "everything",
    "nobody",
    "it",
    "they",
    "rest",
    "others",
    "no_others",
    "each_other",
    "both",
    "neither",
)


@dataclass
class Demand:
    """What one verb asks for."""

    verb: str
    permits: bool
    has_subject: bool
    """Whether what comes before the verb is a part of it."""
    is_expectation: bool = False
    """ "Can" and "must be able to" say what is so, where "may" grants it."""
    is_plain_fact: bool = False
    """ "Cannot" may be a symptom, where "must not" is a wish."""
    items: list[Item] = field(default_factory=list)
    ends: dict[str, list[Noun]] = field(default_factory=lambda: {SOURCE: [], TARGET: []})
    services: list[str] = field(default_factory=list)
    only: str = ""
    """The slot that "only" is about."""
    rest: str = ""
    """`rest` for "everything else", and `others` for "everyone else"."""
    is_mutual: bool = False
    has_reach: bool = False
    says_everything: bool = False
    exceptions: list[tuple[str, Item]] = field(default_factory=list)
    is_broken: bool = False
    """Whether a part of it was not understood, so that none of it may be used."""

    @property
    def tokens(self) -> list[Token]:
        return [token for item in self.items for token in item.tokens]


class Filling:
    """Gives each noun of a demand its slot, by the word before it and by the slots that are still empty."""

    def __init__(self, demand: Demand, known: Sequence[Demand]) -> None:
        self.demand, self.known, self.earlier = demand, known, known[-1] if known else None
        self.preposition = self.previous = ""
        self.slot = ""
        """That of the last noun."""
        self.is_listed = self.is_excepting = self.awaits_only = self.is_only_adjacent = False
        self.target_groups: list[list[Noun]] = []

    def fill(self, subject: list[Item], verb: list[Item], rest: list[Item]) -> None:
        demand = self.demand
        for item in subject:
            self._take(item, is_subject=True)
            self.previous = item.part
        self.previous = ""
        if demand.has_subject and not any(item.part in NOUNS for item in subject) and self.earlier:
            demand.ends[SOURCE] = list(self.earlier.ends[SOURCE])
        self.preposition, self.is_listed, self.is_excepting = "", False, False
        self.awaits_only |= any(item.part == "only" for item in verb)
        self.is_only_adjacent = False
        for item in rest:
            self._take(item, is_subject=False)
            self.previous = item.part
        if self.awaits_only and not demand.only:
            demand.only = self.slot
        self._by_verb()

    def _take(self, item: Item, *, is_subject: bool) -> None:
        demand, part = self.demand, item.part
        if part in ("and", "comma"):
            self.is_listed = True
        elif part in ("except", "not"):
            self.is_excepting, self.is_listed, self.preposition = True, False, ""
        elif part in PREPOSITIONS:
            self.is_excepting &= not any(self.demand.exceptions) or self.is_listed
            self.preposition, self.is_listed = part, False
        elif part == "only":
            self.awaits_only, self.is_only_adjacent, self.is_excepting = True, True, False
        elif part == "no":
            demand.permits, demand.is_expectation = not demand.permits, False
        elif part in ("reach", "pass"):
            demand.has_reach, self.is_listed = True, False
            self.is_excepting &= not demand.exceptions
            self.preposition = "reach" if demand.ends[SOURCE] or self.preposition else ""
        elif part == "nothing_else":
            demand.only = SERVICES if demand.services else TARGET
        elif part == "no_others" and not is_subject:
            demand.only = SOURCE
        elif part in ("rest", "other", "others", "no_others"):
            self._take_rest(part)
        elif part == "each_other":
            demand.is_mutual = not self.is_excepting
            demand.is_broken |= self.is_excepting
        elif part == "all_access" or (part == "everything" and self.preposition not in ("from", "to", "reach")):
            demand.says_everything, self.slot = True, SERVICES
        elif part == SERVICE:
            self._take_service(item)
        elif part in NOUNS:
            self._take_end(item, is_subject=is_subject)

    def _take_rest(self, part: str) -> None:
        demand = self.demand
        if part == "no_others":
            demand.permits = not demand.permits
        is_source = part in ("others", "no_others") and not demand.ends[SOURCE]
        demand.rest = "others" if is_source else demand.rest or "rest"
        demand.is_expectation = False
        if is_source:
            demand.ends[SOURCE], self.slot = [Noun(ANY, 0)], SOURCE

    def _take_service(self, item: Item) -> None:
        demand = self.demand
        if self.is_excepting:
            demand.exceptions.append((SERVICES, item))
            return
        is_gloss = self.preposition in ("on", "with") and self.slot == SERVICES and not self.is_listed
        if demand.services in (["tcp"], ["udp"]) and not self.is_listed:
            demand.services = [each.replace("tcp", demand.services[0]) for each in item.services][:1]
        else:
            demand.services = item.services if is_gloss else [*demand.services, *item.services]
        if self.awaits_only and not demand.only:
            demand.only = SERVICES
        self.slot, self.is_listed = SERVICES, False
        self.preposition = "reach" if demand.ends[SOURCE] else ""

    def _nouns(self, item: Item, slot: str) -> list[Noun]:
        if item.noun:
            return [item.noun]
        if item.part in ("it", "they"):
            is_plural = item.tokens[0].word != "it"
            earlier = self.earlier.ends[slot] if self.earlier else []
            self.demand.is_broken |= not earlier and (is_plural or slot == SOURCE)
            return list(earlier)
        if item.part in ("both", "neither"):
            sources = {noun.end: noun for each in self.known for noun in each.ends[SOURCE] if noun.end != ANY}
            self.demand.is_broken |= len(sources) < 2
            if item.part == "neither":
                self.demand.permits, self.demand.is_expectation = not self.demand.permits, False
            return list(sources.values())[-2:]
        if item.part == "nobody":
            self.demand.permits, self.demand.is_expectation = not self.demand.permits, False
        return [Noun(ANY, 0)]

    def _take_end(self, item: Item, *, is_subject: bool) -> None:
        demand = self.demand
        if self.is_excepting and item.part == "it" and demand.exceptions:
            return
        if self.is_excepting:
            demand.exceptions.append((self._excepted_slot(item), item))
            return
        slot = self._slot_of(item, is_subject=is_subject)
        nouns = self._nouns(item, slot)
        # Two ends with nothing between them are one end that was not understood.
        demand.is_broken |= self.previous == END and item.part == END and slot == self.slot
        if slot == TARGET and self.preposition == "to" and not self.is_listed:
            self.target_groups.append([])
        if slot == TARGET and self.target_groups:
            self.target_groups[-1] += nouns
        demand.ends[slot] += nouns
        demand.is_mutual |= self.preposition == "between"
        if self.awaits_only and not demand.only:
            demand.only = slot if self.is_only_adjacent or slot == SOURCE else "either"
        self.slot, self.is_listed = slot, False

    def _slot_of(self, item: Item, *, is_subject: bool) -> str:
        demand, preposition = self.demand, self.preposition
        if self.is_listed and self.slot in (SOURCE, TARGET):
            return self.slot
        if demand.verb in ("reachable", "protect"):
            return SOURCE if preposition in ("from", "by", "to") or demand.ends[TARGET] else TARGET
        if preposition in ("to", "reach") or (preposition == "on" and item.noun and item.noun.is_device):
            return TARGET
        if preposition == "on" and item.noun and item.noun.is_served:
            return TARGET
        if preposition in ("by", "between") or not demand.ends[SOURCE]:
            return SOURCE
        return SOURCE if is_subject and not preposition else TARGET

    def _excepted_slot(self, item: Item) -> str:
        demand = self.demand
        if self.is_listed and demand.exceptions:
            return demand.exceptions[-1][0]
        if self.preposition in ("from", "by", "to", "reach"):
            return TARGET if self.preposition in ("to", "reach") else SOURCE
        if self.slot in (SOURCE, TARGET) and demand.ends[self.slot][-1:] == [Noun(ANY, 0)]:
            return self.slot
        if demand.verb == "can" and self.slot == TARGET and demand.permits:
            return TARGET
        return TARGET if item.noun and item.noun.is_served and demand.ends[SOURCE] else SOURCE

    def _by_verb(self) -> None:
        demand, ends = self.demand, self.demand.ends
        if demand.only == "either":
            demand.only = SERVICES if demand.services else TARGET
        if demand.only:
            demand.is_expectation = False
        if ends[SOURCE] and not ends[TARGET] and any(item.part == "all_access" for item in demand.items):
            ends[TARGET] = [Noun(ANY, 0)]
        if demand.verb == "isolate":
            demand.is_mutual = True
        is_turned = demand.verb == "deny" and not (demand.has_reach or demand.services or self.target_groups)
        is_from_server = bool(ends[SOURCE]) and all(SERVER_NAME.search(each.end) for each in ends[SOURCE])
        if is_turned and is_from_server and ends[TARGET] and not any(each.is_served for each in ends[TARGET]):
            ends[SOURCE], ends[TARGET] = ends[TARGET], ends[SOURCE]
        if demand.verb == "restrict":
            self._restrict()

    def _restrict(self) -> None:
        """ "Restrict SSH to PC1" names who may; "restrict guests to web" what they may; "from" forbids."""
        demand, ends = self.demand, self.demand.ends
        parts = [item.part for item in demand.items]
        if ends[SOURCE] and "from" in parts and parts.index("from") > parts.index(END if END in parts else "from"):
            demand.permits = False
        elif ends[SOURCE]:
            demand.only = demand.only or (SERVICES if demand.services else TARGET)
            demand.is_broken |= "to" not in parts and "only" not in parts
        elif self.target_groups and not any(each.is_device for each in self.target_groups[-1]):
            who = self.target_groups[-1]
            ends[SOURCE], ends[TARGET] = who, [each for each in ends[TARGET] if each not in who]
            demand.only = SOURCE if not (demand.services and all(each.is_served for each in who)) else SERVICES
            demand.is_broken |= all(each.is_served for each in who)
        else:
            demand.is_broken = True
