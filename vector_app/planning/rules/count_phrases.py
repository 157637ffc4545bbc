"""Finds the phrases that count something: "three routers", "two PCs on each switch"."""

import re
from dataclasses import dataclass

from vector_app.language.numbers import ORDINALS
from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.network.blueprint.statements import Group
from vector_app.planning.rules.router_lans import router_having
from vector_app.planning.rules.vocabulary import words

PARTS = {
    Group.ROUTERS: (Group.EDGE, Group.HUB, Group.BRANCHES, Group.PROVIDERS),
    Group.SWITCHES: (Group.CORE, Group.DISTRIBUTION, Group.ACCESS, Group.MULTILAYER),
    Group.HOSTS: (Group.PCS, Group.SERVERS),
}
LABELS = words("labels")
EACH = ("each", "every", "per", "apiece", "both")
MOST_PCS_IN_A_ROOM = 12


@dataclass
class Count:
    group: Group
    number: int
    tokens: list[Token]
    sentence: Sentence
    is_weak: bool = False
    """Whether it may pick some out of more, as "a router" and "the two routers" do."""
    per: str = ""
    """A group, or `sites`, `lans` or `vlans`, for each of which there are so many."""
    and_per: str = ""
    """The second of "in each VLAN on each switch"."""

    @property
    def is_placed(self) -> bool:
        """As the parts of "2 routers in area 0 and 2 routers in area 1" are."""
        after = self.sentence.part(self.tokens[-1].index + 1, self.tokens[-1].index + 3)
        return after.words[:1] in (["in"], ["on"], ["at"], ["behind"]) and after.words[1:] not in (["a"], ["an"])


def count_of(sentence: Sentence, noun: Token) -> Count | None:
    first = min([noun, *noun.companions], key=lambda token: token.index)
    before = sentence.before(first)
    if before and before.used and re.fullmatch(r"c?\d{4}", before.word):
        before = sentence.next_past(before, ("x",), -1)
    if before and noun.value in (Group.PCS, Group.SERVERS) and _describes_hosts(sentence, before):
        noun.companions.append(before)
        before = sentence.before(before)
    if before and before.word == "port" and sentence.word_before(before) in ("8", "24", "48"):
        noun.companions += [before, sentence.tokens[before.index - 1]]
        before = sentence.before(before, 2)
    if before is None or before.used or noun.value is Group.DEVICES:
        return _count_after(sentence, noun)
    if sentence.word_after(noun) in (
        "interface",
        "interfaces",
        "port",
        "ports",
        "address",
        "addresses",
        "lan",
        "link",
        "lans",
    ):
        return None
    tokens, lead = [before, noun], sentence.word_before(before)
    if before.kind is Kind.NUMBER and lead not in LABELS:
        is_size = noun.value in (Group.HOSTS, Group.PCS) and _is_size(sentence, before, noun)
        is_singled_out = before.value == 1 and sentence.word_after(noun) in (
            "is",
            "has",
            "as",
            "acts",
            "should",
            "must",
        )
        is_singled_out |= before.value == 1 and (
            lead in ("from", "to") or "other" in sentence.part(noun.index, noun.index + 5).words
        )
        if is_size:
            return None
        count = Count(
            noun.value,
            before.value,
            tokens,
            sentence,
            is_weak=lead in ("the", "all", "those", "these") or is_singled_out,
        )
    elif before.word in ("a", "an", "another"):
        count = Count(noun.value, 1, tokens, sentence, is_weak="single" not in first.word)
    elif before.word == "both" and noun.value in (Group.ROUTERS, Group.SWITCHES, Group.PCS):
        return Count(noun.value, 2, tokens, sentence, is_weak=True)
    elif before.word in ("dual", "twin"):
        count = Count(noun.value, 2, tokens, sentence)
    elif before.word in ("no", "without") and sentence.word_after(noun) in (*words("filler"), "", ",", ";", ")"):
        if first.word in ("other", "more", "extra", "additional"):
            return Count(noun.value, -1, tokens, sentence)
        count = Count(noun.value, 0, tokens, sentence)
    elif before.word == "only" and lead == "the":
        count = Count(noun.value, 1, tokens, sentence)
    elif before.word in ORDINALS and lead == "a" and noun.value in PARTS:
        return Count(noun.value, ORDINALS[before.word], tokens, sentence)
    else:
        return _count_after(sentence, noun)
    _read_per(count, noun)
    return count


def _describes_hosts(sentence: Sentence, word: Token) -> bool:
    """As the middle word of "two reception PCs" does."""
    is_counted = (sentence.before(word) or word).kind is Kind.NUMBER and sentence.word_before(word, 2) not in LABELS
    return is_counted and word.kind is Kind.WORD and word.word not in words("filler") | words("terms") | words("verbs")


def _count_after(sentence: Sentence, noun: Token) -> Count | None:
    """As in "routers: 3" and "switch x2"."""
    mark, number = sentence.after(noun), sentence.after(noun, 2)
    if mark and mark.word[:1] == "x" and mark.word[1:].isdecimal() and len(mark.word) < 4:
        return Count(noun.value, int(mark.word[1:]), [noun, mark], sentence)
    if mark and number and mark.word in (":", "=", "x") and number.kind is Kind.NUMBER and noun.index <= 1:
        is_alone = sentence.word_after(number) in ("", ",", ";", "(")
        return Count(noun.value, number.value, [noun, number], sentence) if is_alone else None
    return None


def _is_size(sentence: Sentence, number: Token, noun: Token) -> bool:
    """Whether "50 hosts" sizes a subnet."""
    if sentence.word_before(number, 2) == "room":
        return True
    if noun.value is Group.PCS and number.value <= 4 * MOST_PCS_IN_A_ROOM and not sentence.has("vlsm", "subnet"):
        return False
    if noun.value is Group.HOSTS and sentence.word_before(number) in ("(", "of", "needs") and number.value > 4:
        return True
    if any(
        each.value > MOST_PCS_IN_A_ROOM and sentence.word_after(each) == "hosts"
        for each in sentence.of(Kind.NUMBER, used=True)
    ):
        return True
    is_listed = (sentence.next_past(number, (",", "and"), -1) or noun).kind is Kind.NUMBER
    return (
        number.value > MOST_PCS_IN_A_ROOM
        or is_listed
        or sentence.has("vlsm", "subnet ... for", "room for", "lan needs")
    )


def _read_per(count: Count, noun: Token) -> None:
    sentence = count.sentence
    each = sentence.next_past(
        noun, ("on", "in", "at", "behind", "for", "off", "to", "attached", "connected", "hanging")
    )
    if each and each.word in EACH:
        unit = sentence.next_past(each, words("adjectives") | {"access", "of", "the", "branch", "distribution"})
        count.tokens.append(each)
        count.per = _unit(unit)
        if unit and count.per:
            count.tokens.append(unit)
            again = sentence.next_past(unit, ("on", "in", "at"))
            if again and again.word in EACH and _unit(sentence.after(again)):
                count.and_per = _unit(sentence.after(again))
                count.tokens += sentence.part(again.index, again.index + 2).tokens
        count.per = count.per or _unit_before(sentence, count.tokens[0])
    elif each := next(
        (
            token
            for token in reversed(sentence.part(noun.index - 12, noun.index).tokens)
            if token.word in ("each", "every")
        ),
        None,
    ):
        between = sentence.part(each.index, noun.index)
        if (
            between.has("with", "has", "have", "gets")
            and not between.has(";")
            and not any(t.word == "," for t in between.tokens[-4:] if between.has("and"))
        ):
            count.per = _unit(sentence.after(each)) or _unit_before(sentence, each)
    count.is_weak &= not count.per


def _unit(token: Token | None) -> str:
    if token and token.kind is Kind.GROUP:
        return str(token.value)
    if token and token.word in words("sites") | {"branch"}:
        return "sites"
    return f"{token.word.removesuffix('s')}s" if token and token.word in ("lan", "lans", "vlan", "vlans") else ""


def _unit_before(sentence: Sentence, token: Token) -> str:
    before = sentence.part(0, token.index).tokens
    previous = sentence.previous
    for _ in range(2):
        if previous and sentence.words[0] == "each":
            before, previous = [*previous.tokens, *before], previous.previous
    for earlier in reversed(before):
        if earlier.word == "companies":
            return "companies"
        if earlier.word.endswith("s") and _unit(earlier) and earlier.value not in (Group.PCS, Group.HOSTS):
            return _unit(earlier)
    return "unknown"


def read_other_counts(sentence: Sentence) -> dict[str, int]:
    multiples = {}
    for number in sentence.of(Kind.NUMBER, Kind.WORD):
        is_article = number.word == "a"
        if not (is_article or number.kind is Kind.NUMBER) or sentence.word_before(number) in LABELS:
            continue
        noun = sentence.next_past(number, words("adjectives") - words("sites") | {"data", "equal", "sized", "access"})
        if noun and noun.word == "companies" and not is_article:
            multiples[noun.word] = number.value
        unit = "lans" if noun and noun.word == "subnets" else _unit(noun)
        if noun is None or noun.used or noun.kind is not Kind.WORD or unit not in ("sites", "lans", "vlans"):
            continue
        count = Count(Group.DEVICES, 1 if is_article else number.value, [number, noun], sentence)
        _read_per(count, noun)
        is_picked = sentence.word_before(number) in ("the", "those", "these") or count.number < 2
        if unit == "vlans" and not is_article and _is_the_only_vlan(sentence, number, noun):
            is_picked = False
        if unit == "lans" and count.per == Group.ROUTERS:
            sentence.state("network.lan_count", count.number, count.tokens, group=Group.ROUTERS)
            multiples["lans each"] = count.number
        elif unit == "lans" and not count.per and (router := router_having(sentence, number)):
            if count.number > 1:
                sentence.state("network.lan_count", count.number, [router, *count.tokens], device=router.value)
        elif not count.per and not is_picked:
            key = {"sites": "network.sites", "lans": "network.lan_count", "vlans": "network.vlan_count"}[unit]
            sentence.state(key, count.number, count.tokens)
            multiples[unit] = count.number
    return multiples


def _is_the_only_vlan(sentence: Sentence, number: Token, noun: Token) -> bool:
    """ "With one VLAN" counts them, and "one VLAN for guests" does not."""
    lead = sentence.next_past(number, ("only", "just"), -1)
    is_last = sentence.word_after(noun) in ("", "only")
    return is_last and lead is not None and lead.word in ("with", "using", "use", ",") and not sentence.has("fault")
