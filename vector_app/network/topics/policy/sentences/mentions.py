"""Finds where a sentence speaks of an access list, and the name or number that it gives it."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from vector_app.network.blueprint.reading import Kind, Sentence, Stretch, Token
from vector_app.network.topics.policy.sentences import lexicon
from vector_app.network.topics.policy.sentences.lexicon import words
from vector_app.network.topics.policy.settings import ListKind

NAME = re.compile(r"[A-Za-z][A-Za-z0-9_.-]{0,63}")
RENAMING = (
    "call it",
    "name it",
    "number it",
    "named it",
    "call them",
    "name them",
    "use number",
    "use name",
    "its name is",
)


@dataclass
class Mention:
    tokens: list[Token]
    name: str | None = None
    kind: ListKind | None = None
    styles: tuple[Token, ...] = ()
    """The words "named" and "numbered", where no name follows."""
    later: tuple[Token, ...] = ()
    """Its name, where that stands apart."""


def find_mentions(sentence: Sentence, known: Collection[str] = (), *, is_about_lists: bool = False) -> list[Mention]:
    """`known` are the names given so far, which need no noun. `is_about_lists` lets "call it X" name one."""
    mentions: list[Mention] = []
    nouns = sentence.find_all(*words("lists"))
    nouns += [match[-1:] for match in sentence.find_all(*(f"{word} list" for word in words("list_words")[:4]))]
    nouns += [match for match in sentence.find_all("list", "filter", "access class") if _is_named(sentence, match)]
    for noun in sorted(nouns, key=lambda match: match[0].index):
        if not any(noun[0] in mention.tokens for mention in mentions):
            mentions += _around(sentence, noun)
    for mention in mentions:
        _add_later_name(sentence, mention)
    if (mentions or is_about_lists) and not sentence.has("pool", "vlan ... name", "lab ... call", "hostname"):
        for cue in sentence.find_all(*RENAMING):
            if name := name_at(sentence, sentence.next_past(cue[-1], words("naming")), is_introduced=True):
                unnamed = [each for each in mentions if each.name is None and each.tokens[0].index < cue[0].index]
                mentions.append(
                    Mention(
                        sentence.between(cue[0], name[-1]).tokens, _text(name), unnamed[-1].kind if unnamed else None
                    )
                )
    taken = {token for mention in mentions for token in (*mention.tokens, *mention.later)}
    for token in sentence.of(Kind.WORD, Kind.QUOTED, Kind.NUMBER):
        is_applied = not token.literal.isdigit() or sentence.word_before(token) in words("applying")
        if token.literal in known and token.start == token.literal_start and token not in taken and is_applied:
            mentions.append(Mention(sentence.literal_of(token), token.literal))
    return sorted(mentions, key=lambda mention: mention.tokens[0].index)


def _is_named(sentence: Sentence, noun: list[Token]) -> bool:
    """Whether a noun that has other uses is followed by what only an access list would be called."""
    is_other = sentence.word_before(noun[0]) in ("allowed", "vlan", "prefix", "distribute", "source", "route")
    is_other = is_other or sentence.has("trunk", "vlans", "bgp")
    start = sentence.next_past(noun[-1], ("named", "called", "number", "numbered", "as", "is"))
    name = name_at(sentence, start, is_introduced=False)
    return bool(name) and not (is_other or name[0].used or len(sentence.literal_of(noun[0])) > len(noun))


def _add_later_name(sentence: Sentence, mention: Mention) -> None:
    """As in "an ACL on R1 named X" and "a named ACL, NO-WEB, that"."""
    last = mention.tokens[-1]
    rest = sentence.part(last.index + 1, last.index + 8)
    cue = sentence.after(last) if mention.name is None else None
    while cue and (
        cue.kind in (Kind.DEVICE, Kind.PORT) or cue.word in ("on", ",", "router", "in", "inbound", "outbound")
    ):
        cue = rest.after(cue)
    if cue and cue.word in ("named", "called", "number", "numbered"):
        name = name_at(sentence, sentence.after(cue), is_introduced=cue.word in ("named", "called"))
        said = [cue, *name]
    elif cue and rest.words[0] == "," and cue.index == last.index + 2 and cue.kind is Kind.WORD:
        name = said = name_at(sentence, cue, is_introduced=False)
        is_marked = len(name) > 1 or "_" in cue.literal or (cue.literal.isupper() and bool(mention.styles))
        name = name if name and sentence.word_after(name[-1]) in (",", "") and is_marked else []
    else:
        return
    if name and sentence.word_before(said[0], 2) != "router":
        mention.name, mention.styles, mention.later = _text(name), (), tuple(said)


def _around(sentence: Sentence, noun: list[Token]) -> list[Mention]:
    first = noun[0]
    while True:
        before = sentence.next_past(
            first, ("and", "or", ",", "/", "vs") if first.word in ("named", "numbered") else (), -1
        )
        if not before or before.word not in words("list_words"):
            break
        first = before
    head = sentence.between(first, noun[-1]).tokens
    kinds = [ListKind(token.word) for token in head if token.word in tuple(ListKind)]
    kind = kinds[-1] if kinds else None
    start = sentence.next_past(
        noun[-1],
        [*words("naming"), *([","] if sentence.word_after(noun[-1], 2) in ("named", "called", "number") else [])],
    )
    start = sentence.literal_of(start)[0] if start else None
    between = sentence.part(noun[-1].index + 1, start.index).words if start else []
    is_introduced = not {"named", "called", "name", "titled"}.isdisjoint(between)
    is_loose = (
        not is_introduced
        and not {"with", "the", "it", "no", "should", "must", ":"}.isdisjoint(between)
        and "number" not in between
    )
    name = [] if is_loose else name_at(sentence, start, is_introduced=is_introduced)
    if not name and (name := _name_before(sentence, first)):
        return [Mention(sentence.between(name[0], noun[-1]).tokens, _text(name), kind)]
    if not name:
        styles = [token for token in head if token.word in ("named", "numbered")]
        following = sentence.next_past(noun[-1], (",", "(", "all"))
        if (
            following
            and following.word in ("named", "numbered")
            and sentence.word_after(following) in ("", ",", ")", "and", "only")
        ):
            styles.append(following)
        return [Mention([*head, *(each for each in styles if each not in head)], None, kind, tuple(styles))]
    verb = sentence.next_past(first, ("the", "this", "that"), -1)
    first = verb if verb and verb.word in ("call", "name", "number") else first
    mentions = [Mention(sentence.between(first, name[-1]).tokens, _text(name), kind)]
    is_plural = noun[-1].word.endswith("s")
    while is_plural and sentence.word_after(name[-1]) in (",", "and"):
        if not (name := name_at(sentence, sentence.next_past(name[-1], (",", "and")), is_introduced=False)):
            break
        mentions.append(Mention(name, _text(name), kind))
    return mentions


def _name_before(sentence: Sentence, first: Token) -> list[Token]:
    """As in "the NO-WEB ACL" and "NO_WEB as the name of the ACL"."""
    before = sentence.next_past(first, ("as", "the", "name", "of", "for"), -1)
    if before is None or before.kind is Kind.NUMBER or not any(mark in before.literal for mark in "-_"):
        return []
    return name_at(sentence, sentence.literal_of(before)[0], is_introduced=False)


def _text(name: list[Token]) -> str:
    return name[0].literal.rstrip("!")


def name_at(sentence: Stretch, token: Token | None, *, is_introduced: bool) -> list[Token]:
    """A number, or a word that was introduced as a name or looks like one."""
    if token is None:
        return []
    whole = sentence.literal_of(token)
    if token.kind is Kind.NUMBER and token.literal.isdigit():
        following = sentence.after(token)
        is_count = following is not None and (
            following.word in words("counted") or (following.kind is Kind.GROUP and following.word.endswith("s"))
        )
        return [] if is_count else [token]
    if token.kind in (Kind.PORT, Kind.ADDRESS, Kind.PREFIX) or not NAME.fullmatch(token.literal):
        return []
    is_grammar = len(whole) == 1 and token.text.islower() and lexicon.longest(lexicon.parts(), [token], 0)[0]
    is_grammar = is_grammar or token.literal.lower() in (
        *words("lists"),
        *words("list_words"),
        *words("not_names"),
        "vs",
    )
    if is_introduced or token.kind is Kind.QUOTED:
        return [] if is_grammar else whole
    is_shouted = token.literal.isupper() and not sentence.text.isupper() and token.kind is not Kind.DEVICE
    is_term = len(whole) == 1 and (token.word in ("vty", "dhcp") or lexicon.longest(lexicon.services(), [token], 0)[0])
    return whole if (is_shouted or "_" in token.literal) and not (is_grammar or is_term) else []
