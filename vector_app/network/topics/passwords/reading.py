"""Accounts, the range of vty lines, and login blocking."""

from vector_app.network.blueprint.reading import Kind, Sentence, Token, reads

USER_WORDS = ("username", "user name", "user", "account", "user account", "login name")
LINKS = frozenset(["is", "of", "named", "called", "name", ":", "=", "be", "to", "the", "a", "an", "as", "set", "level", "("])
NOT_NAMES = frozenset(
    """account accounts and exec mode database with for on that who in login logins authentication password passwords secret
    privilege must should can has have or local using which whose name names access from so each per""".split()  # noqa: SIM905
)
SECRET_WORDS = ("secret password", "secret", "password", "encrypted password", "pass", "pw", "pwd")
OTHER_SECRETS = frozenset(["enable", "console", "vty", "line", "exec", "aux", "minimum", "telnet", "privileged"])
FARTHEST_DETAIL = 14


def _word_after(sentence: Sentence, token: Token) -> list[Token]:
    """The tokens of the name or password that follows, if one does."""
    following = sentence.next_past(token, LINKS)
    if not following or following.kind in (Kind.MARK, Kind.DURATION) or following.literal.lower() in NOT_NAMES:
        return []
    return [following] if following.kind is Kind.QUOTED else sentence.literal_of(following)


@reads("passwords", "ssh")
def accounts(sentence: Sentence) -> None:
    """`user admin with secret Adm1nP@55`, `username ops privilege 15 secret x`, `account admin/cisco`."""
    cues = [cue for cue in sentence.find_all(*USER_WORDS) if not cue[-1].used and _word_after(sentence, cue[-1])]
    ends = [*(cue[0].index for cue in cues[1:]), len(sentence.tokens)]
    for cue, end in zip(cues, ends, strict=False):
        _read_account(sentence, cue, end)


def _read_account(sentence: Sentence, cue: list[Token], end: int) -> None:
    tokens = _word_after(sentence, cue[-1])
    name, _, secret = tokens[0].literal.partition("/")
    said = sentence.between(cue[0], tokens[-1]).tokens
    rest = sentence.part(tokens[-1].index + 1, min(end, tokens[-1].index + 1 + FARTHEST_DETAIL))
    details: list[tuple[str, object, list[Token]]] = [("login.secret", secret, said)] if secret else []
    for word in rest.find_all(*SECRET_WORDS, "/")[:1]:
        is_its_own = sentence.word_before(word[0]) not in OTHER_SECRETS and (word[0].word != "/" or word[0] is rest.tokens[0])
        if is_its_own and not secret and (value := _word_after(sentence, word[-1])):
            details.append(("login.secret", value[0].literal, [*said, *word, *value]))
    for word in rest.find_all("privilege", "priv")[:1]:
        level = sentence.next_past(word[-1], LINKS)
        if level and level.kind is Kind.NUMBER:
            details.append(("login.privilege", level.value, [*said, *sentence.between(word[0], level).tokens]))
    is_named = sentence.word_before(tokens[0]) in ("named", "called", "name", "username", ":")
    if not (details or is_named):
        return
    for scope in sentence.clause_of(cue[0]).scopes("login.user"):
        sentence.state("login.user", name, said, scope)
        for key, value, quoted in details:
            sentence.state(key, value, quoted, scope.model_copy(update={"item": name}))


@reads("passwords", "ssh")
def vty_range(sentence: Sentence) -> None:
    """`vty 0 15`, `vty lines 0-4`. The word vty is left for whatever else is said of the lines."""
    for [cue] in sentence.find_all("vty"):
        first = sentence.next_past(cue, ("line", "lines", "("))
        last = sentence.next_past(first, ("-", "to", "through", "thru")) if first and first.value == 0 else None
        if first and last and last.kind is Kind.NUMBER and not last.used:
            for scope in sentence.clause_of(cue).scopes("login.last_vty"):
                sentence.state("login.last_vty", last.value, sentence.between(first, last).tokens, scope)


@reads()
def lockout(sentence: Sentence) -> None:
    """`block logins for 2 minutes after 3 failures in 60 seconds`, or the numbers as IOS has them."""
    cue = sentence.find("block-for", "block ... login", "login block", "lock ... login", "lock ... out", "lockout", "block ... user")
    tries = sentence.find("attempts", "failures", "failed", "tries", "bad logins", "wrong passwords")
    if not (cue and tries):
        return
    numbers = [token for token in sentence.of(Kind.NUMBER, Kind.DURATION) if token.index > min(cue[0].index, tries[0].index - 2)]
    counts = [token for token in numbers if token.kind is Kind.NUMBER and abs(token.index - tries[0].index) <= 2]
    windows = [token for token in numbers if sentence.word_before(token) in ("within", "in")]
    counts = sorted(counts, key=lambda token: sentence.word_before(token) != "attempts")[:1]
    pauses = [token for token in numbers if token not in (*counts, *windows)]
    if counts and windows and pauses:
        said = sorted([*cue, *tries, counts[0], windows[0], pauses[0]], key=lambda token: token.index)
        value = {"seconds": pauses[0].value, "attempts": counts[0].value, "within": windows[0].value}
        for scope in sentence.clause_of(cue[0]).scopes("passwords.lockout"):
            sentence.state("passwords.lockout", value, sentence.between(said[0], said[-1]).tokens, scope)
