"""Tokens to phrases that name devices, and phrases to clauses, by the patterns in `grammar.yaml`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count

from vector_app.editor.agent.rules.tokens import MOST_TOKENS, Kind, Token
from vector_app.editor.agent.wording import load_data, say
from vector_app.editor.lookup import EditError
from vector_app.language.sentences import listed

LONGEST_QUOTE, MOST_QUOTED = 120, 3
VERBS = (Kind.CONNECT, Kind.LINK, Kind.DISCONNECT, Kind.REMOVE, Kind.RENAME, Kind.SET, Kind.GIVE, Kind.MOVE, Kind.ADD)
BREAKS = (Kind.AND, Kind.STOP)


@dataclass(frozen=True)
class Phrase(Token):
    """Tokens that fit the pattern called `form`, and those of them that fell in each of its named groups."""

    form: str = ""
    tokens: Sequence[Token] = ()
    groups: dict[str, list[Token]] = field(default_factory=dict)

    def one(self, group: str) -> Token | None:
        return next(iter(self.groups.get(group, [])), None)

    def value_of(self, group: str) -> str:
        return token.value if (token := self.one(group)) else ""

    def items(self, group: str) -> list[Token]:
        """A list, without what separates its items."""
        return [token for token in self.groups.get(group, []) if token.kind not in (Kind.AND, Kind.DASH, Kind.TO)]

    def phrases(self, group: str) -> list["Phrase"]:
        return [token for token in self.groups.get(group, []) if isinstance(token, Phrase)]

    def has(self, *kinds: Kind) -> bool:
        return any(token.kind in kinds for token in self.tokens)


def is_undo(tokens: Sequence[Token]) -> bool:
    trailing = load_data("vocabulary")["after_undo"].split(", ")
    rest = [word for token in tokens[1:] if token.kind is not Kind.STOP for word in token.text.lower().split()]
    return bool(tokens) and tokens[0].kind is Kind.UNDO and all(word in trailing for word in rest)


def clauses(message: str, tokens: Sequence[Token]) -> list[Phrase]:
    """Every word must belong to a clause. Otherwise it raises EditError, which quotes those that do not."""
    if len(tokens) > MOST_TOKENS:
        raise EditError(say("too_long", most=MOST_TOKENS))
    if any(token.kind is Kind.UNDO for token in tokens):
        raise EditError(say("undo_alone"))
    row = [token for token in _with_phrases(message, tokens) if token.kind not in (Kind.A, Kind.THE, Kind.ALL)]
    found, unread, verb, at, begun = list[Phrase](), list[list[Token]](), None, 0, 0
    while at < len(row):
        if row[at].kind in BREAKS:
            begun = at = at + 1
            continue
        verb = row[at] if row[at].kind in VERBS and at == begun else verb
        # "Rename R1 to Core and R2 to Edge": a clause that starts with a name may borrow the last verb.
        borrows = verb and at == begun and row[at].kind is Kind.OLD and row[at - 1].kind is Kind.AND
        if verb and borrows and verb.kind is not Kind.ADD and (clause := _fit("clauses", message, [verb, *row[at:]])):
            at -= 1
        # A noun that trails a clause, with no comma or verb, is more likely a part of it than a device to add.
        elif (row[at].kind is Kind.NEW and at > begun) or not (clause := _fit("clauses", message, row[at:])):
            at = _end_of_clause(row, at)
            unread.append(row[begun:at])
            continue
        found.append(clause)
        at += len(clause.tokens)
    if unread or not found:
        raise EditError(_complaint(message, unread))
    return found


def _with_phrases(message: str, tokens: Sequence[Token]) -> Iterator[Token]:
    letters, at = _letters(tokens), 0
    while at < len(tokens):
        phrase = _fit("phrases", message, tokens, at, letters)
        yield replace(phrase, kind=Kind.NEW if phrase.form == "new" else Kind.OLD) if phrase else tokens[at]
        at += len(phrase.tokens) if phrase else 1


def _fit(table: str, message: str, tokens: Sequence[Token], at: int = 0, letters: str = "") -> Phrase | None:
    letters = letters or _letters(tokens)
    for form, pattern in _patterns(table):
        if match := pattern.match(letters, at):
            named = (name for name, text in match.groupdict().items() if text)
            groups = {name.rpartition("_")[0]: list(tokens[slice(*match.span(name))]) for name in named}
            own = tokens[at : match.end()]
            text = own[0].text if len(own) == 1 else message[own[0].start : own[-1].end]
            return Phrase(Kind.WORD, text, own[0].start, own[-1].end, form=form, tokens=own, groups=groups)
    return None


def _end_of_clause(row: Sequence[Token], start: int) -> int:
    for at in range(start + 1, len(row)):
        if row[at].kind is Kind.STOP or (row[at - 1].kind is Kind.AND and row[at].kind in VERBS):
            return at - (row[at - 1].kind is Kind.AND)
    return len(row)


def _complaint(message: str, unread: list[list[Token]]) -> str:
    texts = [message[tokens[0].start : tokens[-1].end] for tokens in unread] or [message.strip()]
    quotes = [f"“{text[:LONGEST_QUOTE]}{'…' * (len(text) > LONGEST_QUOTE)}”" for text in texts[:MOST_QUOTED]]
    plain = (each for tokens in unread for token in tokens for each in getattr(token, "tokens", [token]))
    words = dict.fromkeys(f"“{token.text[:40]}”" for token in plain if token.kind is Kind.WORD)
    unknown = say("unknown_words", words=listed(list(words)[:MOST_QUOTED], "or")) + " " if words else ""
    return say("not_understood", quotes=listed(quotes, "or"), unknown=unknown)


def _letters(tokens: Sequence[Token]) -> str:
    return "".join(token.kind.value for token in tokens)


@cache
def _patterns(table: str) -> list[tuple[str, re.Pattern[str]]]:
    data, numbers = load_data("grammar"), count()

    def expand(pattern: str) -> str:
        return re.sub(r"[A-Z_]+", lambda word: symbol(word[0]), pattern)

    def symbol(name: str) -> str:
        return f"(?:{expand(data['parts'][name])})" if name in data["parts"] else str(Kind[name].value)

    def compiled(pattern: str) -> re.Pattern[str]:
        named = re.sub(r"\((\w+):", lambda group: f"(?P<{group[1]}_{next(numbers)}>", expand(pattern))
        return re.compile(named, re.VERBOSE)

    return [(form, compiled(pattern)) for form, pattern in data[table]]
