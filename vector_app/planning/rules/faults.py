"""Reads how many faults are wanted, and matches those that are described with each topic's phrases for its own."""

from functools import cache

from vector_app.language.words import stem
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.reading import Clause, Kind, Passage, Sentence, Stretch, Token
from vector_app.network.blueprint.reading.scanning import scan
from vector_app.network.topics import TOPICS
from vector_app.planning.rules.vocabulary import words
from vector_app.planning.wording import load_data

FAULT_NOUNS = (
    "fault",
    "error",
    "mistake",
    "bug",
    "problem",
    "issue",
    "misconfiguration",
    "ticket",
    "things wrong",
    "things broken",
    "things to fix",
    "break",
)
VAGUE_NOUNS = ("way", "place", "thing", "spot")
BREAKING = ("break", "broken", "sabotage", "wrong", "misconfigure", "fix", "hide", "plant")
FAULT_SUBJECTS = frozenset(["vlan", "trunk", "addressing", "switching", "ipv6", "stp", "security"])
BEFORE_FAULT_NOUNS = words("fault_adjectives")
VALUES = (Kind.NUMBER, Kind.ADDRESS, Kind.PREFIX, Kind.VLAN, Kind.DURATION)


def read_fault_count(sentence: Sentence) -> None:
    """The first count is the total, unless each is of one subject: "two OSPF faults and one addressing fault"."""
    counts = [count for noun in sentence.find_all(*FAULT_NOUNS) if (count := _count_before(sentence, noun))]
    is_vague = not counts and sentence.has(*BREAKING)
    if is_vague:
        counts = [count for noun in sentence.find_all(*VAGUE_NOUNS) if (count := _count_before(sentence, noun))]
    if not counts or sentence.passage.stated_here("lab.fault_count"):
        return
    if not all(any(token.word in words("terms") for token in tokens) for _, tokens in counts):
        counts = counts[:1]
    tokens = [
        token for _, tokens in counts for token in tokens if token.word not in words("terms") - {"fault", "faults"}
    ]
    if is_vague:
        tokens += [token for token in sentence.find(*BREAKING) if token.word in ("sabotage", "wrong", "misconfigure")]
    sentence.state("lab.fault_count", sum(count for count, _ in counts), tokens)


def _count_before(sentence: Sentence, noun: list[Token]) -> tuple[int, list[Token]] | None:
    number = sentence.next_past(noun[0], BEFORE_FAULT_NOUNS | words("topic_words") | FAULT_SUBJECTS, -1)
    if number and number.word in ("single", "lone"):
        return 1, sentence.between(number, noun[-1]).tokens
    if sentence.word_after(noun[-1]) in (":", "=") and not (number and number.kind is Kind.NUMBER):
        number = sentence.after(noun[-1], 2)
        number = number if number and sentence.word_after(number) in ("", ",", "(") else None
    if not number or number.kind is not Kind.NUMBER or number.used or sentence.word_before(number) in words("labels"):
        return None
    fewest = sentence.before(number, 2)
    is_a_range = fewest and fewest.kind is Kind.NUMBER and sentence.word_before(number) in ("-", "to", "or")
    return number.value, sentence.between(fewest if fewest and is_a_range else number, noun[-1]).tokens


def read_faults(sentence: Sentence) -> None:
    """A clause names the fault whose phrase it holds the most words of, in any order: "the mask is incorrect"."""
    matter: dict[str, list[Token]] = {}
    for first, second in zip(sentence.clauses, sentence.clauses[1:], strict=False):
        # The "and" of "inside and outside swapped" parts no clauses.
        if second.words[0] == "and":
            _name_fault(first, _terms(sentence.between(first.tokens[0], second.tokens[-1])), needs_and=True)
    for clause in sentence.clauses:
        terms = _terms(clause)
        if clause.of(Kind.PORT) and clause.has("shut", "shutdown", "administratively down"):
            # "G0/1 shut down" is an interface that is shut down.
            terms.setdefault(stem("interface"), clause.of(Kind.PORT)[:1])
        own = {term: tokens for term, tokens in terms.items() if term in _matters()}
        is_short = len(terms.keys() - {"and", ","}) <= 2 and clause.words[0] in ("and", "or")
        _name_fault(clause, terms | ({term: [] for term in matter} if is_short and not own else {}))
        matter = own or (matter if is_short else {})


def _name_fault(clause: Clause, terms: dict[str, list[Token]], *, needs_and: bool = False) -> None:
    passage = clause.passage
    has_matter = not terms.keys().isdisjoint(_matters())
    has_value = any(token.text.lower() != "one" for token in clause.of(*VALUES))
    is_off_topic = not passage.topics and bool(passage.remarks)
    best: tuple[tuple[int, ...], str, str, list[Token]] | None = None
    for topic, kind, phrase in _phrases():
        if not phrase <= terms.keys() or (needs_and and "and" not in phrase):
            continue
        is_plain_value = phrase.isdisjoint(_matters()) and not has_matter and has_value
        is_plain_value &= phrase.isdisjoint([stem("shut"), stem("pruned")])
        if is_plain_value or (topic not in passage.topics and (len(phrase) < 2 or is_off_topic)):
            continue
        tokens = [token for term in phrase for token in terms[term]]
        if not tokens:
            continue
        places = [token.index for token in tokens]
        fit = (len(phrase) + 2 * (topic in passage.topics), min(places) - max(places))
        if best is None or fit > best[0]:
            best = fit, topic, kind, tokens
    if best is None:
        return
    _, topic, kind, tokens = best
    tokens += [token for term in _matters() for token in terms.get(term, [])]
    own_terms = {term for _, each, phrase in _phrases() if each == kind for term in phrase}
    tokens += [token for term in own_terms & terms.keys() - {"and"} for token in terms[term] if token.kind is Kind.WORD]
    tokens += [token for token in clause.of(Kind.WORD) if token.word in load_data("faults")["describing"]]
    scope, said = next(iter(clause.placed("lab.fault").items()))
    is_own = all(token in clause for token in said) and scope.group is None and len(clause.devices) <= 1
    clause.state("lab.fault", kind, [*tokens, *said] if is_own else tokens, scope if is_own else None)
    if not passage.topics:
        clause.state("lab.topic", "taught", tokens, item=topic)


def _terms(stretch: Stretch) -> dict[str, list[Token]]:
    """Its stems, with the ways to say "wrong" or "missing" as that one word."""
    terms: dict[str, list[Token]] = {}
    taken = set()
    for matter, phrases in load_data("faults")["same"].items():
        for tokens in stretch.find_all(*phrases):
            if not any(token.used or token in taken for token in tokens):
                terms.setdefault(matter, tokens)
                taken.update(tokens)
    ignored = load_data("faults")["ignored"]
    for token in stretch.tokens:
        if (
            token not in taken
            and token.word not in ignored
            and token.kind is not Kind.MARK
            and not (token.used and token.kind is Kind.WORD)
        ):
            terms.setdefault(stem(token.word), [token])
    return terms


def _matters() -> list[str]:
    return list(load_data("faults")["same"])


@cache
def _phrases() -> list[tuple[str, str, frozenset[str]]]:
    found = []
    for topic in TOPICS.values():
        for kind, phrases in topic.fault_kinds.items():
            for phrase in phrases:
                found.append((topic.id, kind, frozenset(_terms(Sentence(Passage(phrase, Blueprint()), scan(phrase))))))
    return [each for each in found if each[2]]
