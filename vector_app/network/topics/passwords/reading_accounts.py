"""Reads local accounts: their names, and the secret and the privilege level of each."""

from dataclasses import dataclass

from vector_app.network.blueprint.reading import Kind, Sentence, Stretch, Token
from vector_app.network.blueprint.statements import Scope
from vector_app.network.topics.passwords.locks import HIGHEST_PRIVILEGE
from vector_app.network.topics.passwords.reading_values import (
    is_plain_word,
    likely_passwords,
    lines_beside,
    lines_in,
    value_after,
    value_at,
    value_before,
    words,
)

FARTHEST_DETAIL = 20
Detail = tuple[str, object, list[Token]]


@dataclass
class Named:
    cue: list[Token]
    tokens: list[Token]
    is_certain: bool
    """Whether it is an account even with no password and no level."""


def read_accounts(sentence: Sentence) -> None:
    """`user admin with secret Adm1nP@55`, `two accounts, ann and bo`, `ops as the username`, `account admin/cisco`."""
    named = _names(sentence)
    ends = [*(each.tokens[0].index for each in named[1:]), len(sentence.tokens)]
    details = [_details(sentence, each, end) for each, end in zip(named, ends, strict=False)]
    for each, own in zip(named, details, strict=True):
        is_shared = not own and sentence.part(named[-1].tokens[-1].index).has("both", "each", "all")
        own = details[-1] if is_shared else own
        if own or each.is_certain:
            _state(sentence, each, own)
    if not named:
        _read_later_details(sentence)


def _names(sentence: Sentence) -> list[Named]:
    named: list[Named] = []
    for cue in sentence.find_all(*words("accounts"), *words("perhaps_accounts")):
        if cue[-1].used or any(cue[-1] in each.tokens for each in named) or lines_beside(sentence, cue[0], -1):
            continue
        is_plural = cue[-1].word.endswith("s") and cue[-1].word not in ("as", "is")
        start = sentence.next_past(cue[-1], [*words("links"), *(words("before_users") if is_plural else [])])
        name = _name_at(sentence, start) or value_before(sentence, cue[0])
        is_introduced = bool(name) and sentence.word_before(name[0]) in ("named", "called", "name", ":")
        is_certain = is_introduced or sentence.between(cue[0], cue[-1]).has(*words("accounts"))
        is_certain = is_certain or (is_plural and _is_counted(sentence, cue))
        while name:
            named.append(Named(cue, name, is_certain))
            name = _next_name(sentence, name[-1], is_plural=is_plural)
    return named


def _is_counted(sentence: Sentence, cue: list[Token]) -> bool:
    before = sentence.before(cue[0])
    return before is not None and before.kind is Kind.NUMBER and before.value < 10


def _name_at(sentence: Sentence, token: Token | None) -> list[Token]:
    """A plain word is a name only where its phrase ends, as it does not in `users connect remotely`."""
    name = value_at(sentence, token)
    if not name or name[0].kind is Kind.NUMBER or name[0].used:
        return []
    following = sentence.after(name[-1])
    goes_on = following is not None and following.kind is not Kind.MARK and following.word not in words("after_name")
    return [] if is_plain_word(name) and goes_on else name


def _next_name(sentence: Sentence, last: Token, *, is_plural: bool) -> list[Token]:
    """The next of a list, past what is said of this one. It has a detail of its own unless several were announced."""
    depth = 0
    for token in sentence.part(last.index + 1, last.index + 1 + FARTHEST_DETAIL).tokens:
        depth += (token.word == "(") - (token.word == ")")
        if depth > 0 or token.word not in (",", "and", ";"):
            continue
        name = _name_at(sentence, sentence.next_past(token, (",", "and")))
        if not name or name[0].word in (*words("lines"), *words("perhaps_accounts"), "domain", "rsa", "key"):
            continue
        after = sentence.part(name[-1].index + 1, name[-1].index + 4)
        has_detail = "/" in name[0].literal or after.words[:1] == ["/"]
        has_detail = has_detail or (
            after.words[:1] in (["("], ["with"]) and after.has(*words("passwords"), "privilege")
        )
        is_next = sentence.next_past(last, (",", "and")) is name[0] or sentence.word_before(token) == ")"
        if has_detail or (is_plural and is_next):
            return name
    return []


def _details(sentence: Sentence, named: Named, end: int) -> list[Detail]:
    last = max(named.tokens[-1].index, named.cue[-1].index)
    rest = sentence.part(last + 1, min(end, last + 1 + FARTHEST_DETAIL))
    secret = named.tokens[0].literal.partition("/")[2]
    details: list[Detail] = [("login.secret", secret, [])] if secret else _secret(sentence, rest)
    before = sentence.part(named.cue[0].index - 4, named.cue[0].index)
    return details + (_level(rest) or _level(before))


def _secret(sentence: Sentence, rest: Stretch) -> list[Detail]:
    word = rest.tokens[:1] if rest.words[:1] == ["/"] else rest.find(*words("passwords"))
    if word and not (lines_beside(sentence, word[0], -1) or sentence.word_before(word[0]) in ("minimum", "line")):
        value = value_after(sentence, word[-1]) or value_before(sentence, word[0])
        place = sentence.after(value[-1]) if value else None
        is_of_line = place is not None and place.word == "for" and lines_beside(sentence, place, 1)
        if value and not (value[0].used or is_of_line):
            return [("login.secret", value[0].literal, [*word, *value])]
    for value in likely_passwords(rest)[:1]:
        if set(rest.part(0, value[0].index).words) <= {"with", "(", ",", "and", ":", "using", "-"}:
            return [("login.secret", value[0].literal, value)]
    return []


def _level(stretch: Stretch) -> list[Detail]:
    for word in stretch.find_all(*words("levels")):
        level = stretch.next_past(word[-1], words("links"))
        if level and level.kind is Kind.NUMBER and not level.used:
            return [("login.privilege", level.value, stretch.between(word[0], level).tokens)]
    if (word := stretch.find(*words("highest_level"))) and not word[0].used:
        return [("login.privilege", HIGHEST_PRIVILEGE, stretch.between(word[0], word[-1]).tokens)]
    return []


def _state(sentence: Sentence, named: Named, details: list[Detail]) -> None:
    name, cue = named.tokens[0].literal.partition("/")[0], named.cue
    lead = sentence.part(cue[0].index - 2, cue[0].index).tokens
    lead = [each for each in lead if each.word in ("local", "admin", "administrator", "administrative")]
    count = [sentence.tokens[cue[0].index - 1]] if _is_counted(sentence, cue) else []
    said = [*count, *lead, *cue, *named.tokens]
    for scope in _devices(sentence, cue[0], "login.user"):
        sentence.state("login.user", name, said, scope)
        for key, given, quoted in details:
            sentence.state(key, given, [*named.tokens, *quoted], scope.model_copy(update={"item": name}))


def _devices(sentence: Sentence, token: Token, key: str) -> list[Scope]:
    """In `PC1 logs in as ops`, the account is not on PC1."""
    kinds = sentence.passage.devices
    scopes = sentence.clause_of(token).scopes(key)
    return [scope for scope in scopes if kinds.get(scope.device or "") != "host" and scope.group != "pcs"] or [Scope()]


def _read_later_details(sentence: Sentence) -> None:
    """`Username: ops`, and then `Password: Maple77` or `Give it privilege 15`."""
    passage, previous = sentence.passage, sentence.previous
    if previous is None or lines_in(sentence) or sentence.has(*words("other_subjects"), "line"):
        return
    start = (previous.previous or previous).tokens[0].start
    recent = [each.record for each in passage.findings if each.start >= start]
    users = [each for each in passage.stated_here("login.user") if each in recent]
    is_shared = sentence.has("both", "each", "all", "their")
    for key, value, tokens in [*_secret(sentence, sentence), *_level(sentence)] if users else ():
        has_one = {each.scope.item for each in passage.stated_here(key)}
        for user in users:
            if user.value not in has_one and (is_shared or user.value == users[-1].value):
                sentence.state(key, value, tokens, user.scope.model_copy(update={"item": user.value}))
