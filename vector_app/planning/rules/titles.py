"""Reads a lab's title, whether it is asked for or stands as a headline, and passes over the captions of tables."""

import re
from collections.abc import Iterable

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token
from vector_app.network.blueprint.requirements import State
from vector_app.planning.rules.spelling import Span
from vector_app.planning.rules.vocabulary import words

HEADLINE = re.compile(
    r"(?:\w+ ){0,2}(?:lab|exercise|activity|practical|assignment|worksheet) #?\d[\d.]*[a-z]?(?: ?[-–—:.] ?\S|$)",
    re.IGNORECASE,
)
TITLING = (
    "title",
    "titled",
    "call it",
    "call the lab",
    "name it",
    "name the lab",
    "lab called",
    "lab named",
    "lab name",
)
DOCUMENTS = ("lab", "practical", "assignment", "worksheet", "exercise", "case study", "exam", "challenge", "assessment")
ORDERING = frozenset(["with", "please", "make", "create", "build", "want", "no", "without", "only", ","])
VALUES = (Kind.ADDRESS, Kind.PREFIX, Kind.PORT, Kind.DEVICE, Kind.VLAN, Kind.DURATION, Kind.QUOTED, Kind.NUMBER)
LONGEST_HEADING = 9


def read_title(passage: Passage) -> list[Token]:
    """Returns the tokens of a headline, which stay unused, as it names topics too."""
    for sentence in passage.sentences:
        for cue in sentence.find_all(*TITLING):
            first = sentence.next_past(cue[-1], (":", "is", "it", "=", "should", "be", "-"))
            is_certain = cue[0].word.startswith("title") or "lab" in [token.word for token in cue] or cue[0].index == 0
            is_of_a_list = any(
                each and each.has("acl", "pool", "list", "block", "deny", "permit", "vlan")
                for each in (sentence, sentence.previous)
            )
            if (
                first is None
                or first.used
                or first.kind is Kind.DEVICE
                or not is_certain
                or (is_of_a_list and cue[-1].word == "it")
            ):
                continue
            if cue[-1].word == "it" and _is_after_a_device(sentence) and sentence.word_after(first) in ("", ",", "and"):
                continue
            if first.kind is Kind.QUOTED:
                sentence.state("lab.title", first.value, [*cue, first])
            elif first.text[0].isupper():
                rest = sentence.tokens[first.index :]
                rest = rest[: next((i for i, token in enumerate(rest) if token.word in (",", ";")), len(rest))]
                sentence.state("lab.title", sentence.quote(rest), [*cue, *rest])
        for quoted in sentence.of(Kind.QUOTED)[:1]:
            if sentence.word_after(quoted) in ("lab", "scenario", "ticket") and not passage.stated_here("lab.title"):
                sentence.state("lab.title", quoted.value, [quoted])
    line, _, body = passage.text.strip().partition("\n")
    line = line.strip("#*= \r")
    if passage.stated_here("lab.title") or not (body and len(line) <= 100):
        return []
    if not (HEADLINE.match(line) or _is_a_heading(passage, line, body)):
        return []
    end = passage.text.index(line) + len(line)
    tokens = [
        token for sentence in passage.sentences[:4] for token in sentence.tokens if token.end <= end and not token.used
    ]
    if tokens:
        passage.sentences[0].state("lab.title", line, tokens)
    for token in tokens:
        token.used = False
    return tokens


def asks_for_more(token: Token) -> bool:
    """A headline's words are kept in the title. One that names something particular must be in the lab too."""
    return token.word in words("terms") - words("generic") - words("broad")


def _is_after_a_device(sentence: Sentence) -> bool:
    """In "One router. Name it Lincoln", it is the router that is named."""
    earlier = sentence.previous.of(Kind.GROUP, used=True) if sentence.previous else []
    return any(token.word in ("router", "switch") for token in (*earlier, *sentence.of(Kind.GROUP, used=True)))


def _is_a_heading(passage: Passage, line: str, body: str) -> bool:
    """A first line with no values or orders, which says what sort of document this is or has a blank line under it."""
    first = passage.sentences[0] if passage.sentences else None
    if first is None or line[-1] in ".:!?," or not line[0].isupper() or len(first.tokens) > LONGEST_HEADING:
        return False
    if first.tokens[-1].end > passage.text.index(line) + len(line) + 2 or first.of(*VALUES, used=True):
        return False
    is_a_sentence = not (words("speakers") | words("verbs") | ORDERING).isdisjoint(first.words)
    return not is_a_sentence and (first.has(*DOCUMENTS) or body.lstrip(" \r").startswith("\n"))


def read_captions(passage: Passage, tables: Iterable[Span]) -> None:
    """A few plain words over a table, such as "Patch list", say only what it is."""
    starts = [start for start, _ in tables]
    for sentence in passage.sentences:
        end = sentence.tokens[-1].end
        is_over = any(end <= start and not passage.text[end:start].strip(" \t\r\n*#|") for start in starts)
        said = [token for token in sentence.tokens if token.kind is not Kind.MARK and not token.used]
        is_plain = all(token.kind is Kind.WORD and token.word not in words("terms") for token in said)
        if is_over and len(said) > 1 and is_plain and len(sentence.tokens) <= 4:
            passage.remark(State.CONTEXT, said[0].start, said[-1].end)
            sentence.use(said)
