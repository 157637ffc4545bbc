"""A message as tokens: each a known phrase, a number, a port, an address or a name, with its place in the text."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache, lru_cache
from itertools import islice

from vector_app.editor.agent.wording import load_data
from vector_app.language.sentences import plural
from vector_app.language.spelling import corrections


class Kind(Enum):
    """Each has one letter, so that a regular expression can match a row of tokens."""

    ADD, CONNECT, LINK, DISCONNECT, REMOVE, RENAME, SET, GIVE, MOVE, UNDO = "abcdefghij"
    TO, TOWARD, FROM, OF, BETWEEN, WITH, CALLED, AND, STOP, DASH = "klmnopqrst"
    A, THE, EACH, ALL, IT, THEM, EVERYTHING, END, TOGETHER, MUTUALLY, CENTRE, FILLER = "uvwxyzαβγδεζ"
    SHAPE, PROPERTY, NAMING, NUMBER, ORDINAL, DEVICE, DEVICES, ROLE, PORT, ADDRESS = "ηθικλμνξοπ"
    CLOSE, REPLACE, WITHOUT, STICK, NAME, WORD, OLD, NEW = "ρστυφχψω"


@dataclass(frozen=True)
class Token:
    kind: Kind
    text: str
    start: int
    end: int
    value: str = ""


PIECE = re.compile(
    r"""(?<!\w)["“'‘`](?P<NAME>[^"“”'‘’`\n]{1,80})["”'’`](?!\w)
      | (?P<ADDRESS>\d+(?:\.\d+){2,}(?:\ ?/\ ?\d+|\ (?:mask\ )?255(?:\.\d+){3})? | [\da-f]{1,4}:[\da-f]{0,4}:[\da-f:/]*)
      | (?P<PORT>(?:(?:gi|gig|fa|\w*ethernet)\ |[a-z]{1,20})\d+(?:/\d+)+ | eth\d+\b)
      | (?P<WORD>\w+(?:-\w+)*(?:['’](?:d|t|ll)\b)? | [&+=]) (?:['’]s?(?!\w))?
      | (?P<AND>,) | (?P<STOP>[.;!?\n]) | (?P<DASH><?[-–—]+>?|[↔→]) | [:()] | (?P<OTHER>\S)""",
    re.VERBOSE | re.IGNORECASE,
)
NUMBERED = re.compile(r"([^\W\d]+)(\d{1,3})")
MOST_TOKENS, LONGEST_PHRASE = 1000, 5
NOUNS = (Kind.DEVICE, Kind.DEVICES)


def read(message: str, names: Collection[str]) -> list[Token]:
    """`names` are those of the draft's devices, which win over the vocabulary unless an article comes first."""
    known = {name.lower() for name in names}
    pieces, tokens, at = list(_pieces(message, known)), list[Token](), 0
    while at < len(pieces):
        token, length = _phrase(message, pieces[at : at + LONGEST_PHRASE])
        at += length
        last = tokens[-1].kind if tokens else None
        if _is_name(token, last, names, known):
            token = replace(token, kind=Kind.NAME)
        if last is Kind.CALLED:
            known.add(token.text.lower())
        if token.kind is Kind.NUMBER and last is Kind.NUMBER and _are_tens_and_units(tokens[-1], token):
            tens = tokens.pop()
            token = replace(token, start=tens.start, value=str(int(tens.value) + int(token.value)))
        if token.kind is not Kind.FILLER and not (token.kind is Kind.AND and last in (Kind.AND, Kind.STOP, None)):
            tokens.append(token)
    return list(islice(_in_context(tokens), MOST_TOKENS + 1))


def _pieces(message: str, known: Collection[str]) -> Iterator[Token]:
    previous = ""
    for match in PIECE.finditer(message):
        if not (group := match.lastgroup):
            continue
        text, kind = match[group], Kind.WORD if group == "OTHER" else Kind[group]
        if kind is Kind.WORD and text.lower() not in known and previous not in ("called", "named"):
            yield from _parts(text, match.start(), known)
        else:
            yield Token(kind, text, match.start(), match.end())
        previous = text.lower()


def _parts(word: str, start: int, known: Collection[str]) -> Iterator[Token]:
    """Splits `4-router`, `R1-R2` and `AS65001`, but not a name such as `edge-fw`."""
    parts = list(re.finditer(r"(?i)^(?:as|vlan)(?=\d+$)|[^-]+", word))
    are_names = all(part[0].lower() in known or NUMBERED.fullmatch(part[0]) for part in parts)
    are_words = all(part[0].lower() in _words() or part[0].isdecimal() for part in parts)
    if len(parts) < 2 or not (are_names or are_words) or ("-" in word and parts[-1][0].isdecimal()):
        yield Token(Kind.WORD, word, start, start + len(word))
        return
    for part in parts:
        if part.start() and are_names:
            yield Token(Kind.DASH, "-", start + part.start() - 1, start + part.start())
        yield Token(Kind.WORD, part[0], start + part.start(), start + part.end())


def _phrase(message: str, pieces: list[Token]) -> tuple[Token, int]:
    first, words = pieces[0], []
    if first.kind is not Kind.WORD:
        return replace(first, value=first.text.lower().replace("mask ", "")), 1
    for piece in pieces:
        if piece.kind is not Kind.WORD:
            break
        words.append(_respelt(re.sub("['’]", "", piece.text.lower())))
    for length in range(len(words), 0, -1):
        if entry := _phrases().get(" ".join(words[:length])):
            end = pieces[length - 1].end
            text = message[first.start : end] if length > 1 else first.text
            return Token(entry[0], text, first.start, end, entry[1]), length
    if number := re.fullmatch(r"([0-9]{1,12})(?:x|(st|nd|rd|th))?", words[0]):
        return replace(first, kind=Kind.ORDINAL if number[2] else Kind.NUMBER, value=number[1]), 1
    looks_like_name = first.text[0].isalpha() and not (first.text.isalpha() and first.text.islower())
    return replace(first, kind=Kind.NAME if looks_like_name else Kind.WORD), 1


def _is_name(token: Token, last: Kind | None, names: Collection[str], known: Collection[str]) -> bool:
    if token.text.lower() not in known or last in (Kind.A, Kind.NUMBER, Kind.ORDINAL, Kind.EACH):
        return False
    return token.kind in (Kind.WORD, Kind.ROLE, *NOUNS) or token.text in names


def _are_tens_and_units(tens: Token, units: Token) -> bool:
    return tens.text.isalpha() and units.text.isalpha() and int(tens.value) >= 20 > 2 * int(units.value)


def _in_context(tokens: list[Token]) -> Iterator[Token]:
    """Settles the words whose neighbours decide: `as`, `R1 through R4`, and a name that stands before a noun."""
    for index, token in enumerate(tokens):
        before = tokens[index - 1] if index else token
        after = tokens[index + 1] if index + 1 < len(tokens) else token
        word = token.text.lower()
        if word == "as" and (token.text == "AS" or after.kind in (Kind.NUMBER, Kind.TO, Kind.OF, Kind.SET)):
            is_shouted = after.kind in (Kind.NAME, Kind.A) or before.kind is Kind.PROPERTY
            yield token if is_shouted else replace(token, kind=Kind.PROPERTY, value="as_number")
        elif between := _names_between(before, token, after, tokens[max(index - 2, 0)]):
            for name in between[1:-1]:
                yield from (replace(token, kind=Kind.AND), replace(token, kind=Kind.NAME, text=name))
            yield replace(token, kind=Kind.AND)
        elif token.kind is Kind.NAME and after.kind in NOUNS and before.kind is not Kind.THE and word in _phrases():
            yield replace(token, kind=_phrases()[word][0])
        else:
            yield token


def _names_between(first: Token, joint: Token, last: Token, lead: Token) -> list[str]:
    is_range = joint.text.lower() == "through" or (
        (joint.kind is Kind.DASH or joint.text.lower() == "to") and lead.kind in (Kind.DEVICES, Kind.CALLED)
    )
    low, high = NUMBERED.fullmatch(first.text), NUMBERED.fullmatch(last.text)
    if not (is_range and low and high and low[1].lower() == high[1].lower()):
        return []
    return [f"{low[1]}{number}" for number in range(int(low[2]), int(high[2]) + 1)]


@lru_cache(maxsize=4096)
def _respelt(word: str) -> str:
    if len(word) < 3 or not word.isalpha() or word in _words():
        return word
    return min(corrections(word, _words()), key=lambda known: (known not in _phrases(), -len(known)), default=word)


@cache
def _phrases() -> dict[str, tuple[Kind, str]]:
    data = load_data("vocabulary")
    table = {phrase: (Kind[kind], "") for kind, phrases in data["kinds"].items() for phrase in phrases.split(", ")}
    for kind, values in (*data["values"].items(), ("ROLE", data["roles"])):
        table |= {phrase: (Kind[kind], str(value)) for value, each in values.items() for phrase in each.split(", ")}
    for noun in (noun for nouns in data["devices"].values() for noun in nouns.split(", ")):
        table[noun] = Kind.DEVICE, noun
        table[plural(noun)] = Kind.DEVICES, noun
    return table


@cache
def _words() -> dict[str, None]:
    return dict.fromkeys(word for phrase in _phrases() for word in phrase.split())
