"""Passwords, accounts, the range of vty lines, and login blocking."""

from pathlib import Path
from typing import Any

from vector_app.language.data_files import read_yaml
from vector_app.network.blueprint.reading import Kind, Sentence, Token, reads
from vector_app.network.blueprint.statements import Scope

USER_WORDS = ("username", "user name", "user", "account", "user account", "local user", "local account", "login name")
SECRET_WORDS = ("secret password", "secret", "password", "encrypted password", "pass", "pw", "pwd")
BLOCK_WORDS = (
    "block-for",
    "block ... login",
    "login block",
    "lock ... login",
    "lock ... out",
    "lockout",
    "block ... user",
)
FAILURE_WORDS = ("attempts", "failures", "failed", "tries", "bad logins", "wrong passwords")
BEFORE_PLACES = ("on", "for", "the", "all", "both", "each", "every")
FARTHEST_DETAIL = 14


def _words(name: str) -> Any:
    return read_yaml(Path(__file__).with_name("reading.yaml"))[name]


def _value_at(sentence: Sentence, token: Token | None) -> list[Token]:
    """The tokens of the name or password that stands there, if one does."""
    if token and token.kind is Kind.QUOTED:
        return [token]
    if not token or token.kind not in (Kind.WORD, Kind.NUMBER, Kind.VLAN, Kind.LAN, Kind.GROUP):
        return []
    literal, whole = token.literal, sentence.literal_of(token)
    is_plain = literal.isalpha() and literal.islower()
    is_ordinary = literal.lower() in _words("ordinary").split() or (is_plain and literal.endswith(("ed", "ing", "ly")))
    return [] if is_ordinary or (literal.isdigit() and len(literal) < 3) else whole


def _value_after(sentence: Sentence, token: Token) -> list[Token]:
    """A plain word that goes on into a phrase, as in `password protects the line`, is not one."""
    tokens = _value_at(sentence, sentence.next_past(token, _words("links")))
    following = sentence.after(tokens[-1]) if tokens else None
    is_plain = (
        bool(tokens)
        and tokens[0].kind is not Kind.QUOTED
        and tokens[0].literal.isalpha()
        and tokens[0].literal.islower()
    )
    goes_on = following and following.kind is Kind.WORD and following.word in ("the", "a", "an", "access", "against")
    return [] if is_plain and goes_on else tokens


@reads("passwords", "ssh")
def accounts(sentence: Sentence) -> None:
    """`user admin with secret Adm1nP@55`, `username ops privilege 15 secret x`, `account admin/cisco`."""
    cues = [cue for cue in sentence.find_all(*USER_WORDS) if not cue[-1].used and _value_after(sentence, cue[-1])]
    ends = [*(cue[0].index for cue in cues[1:]), len(sentence.tokens)]
    for cue, end in zip(cues, ends, strict=False):
        _read_account(sentence, cue, end)


def _read_account(sentence: Sentence, cue: list[Token], end: int) -> None:
    tokens = _value_after(sentence, cue[-1])
    name, _, secret = tokens[0].literal.partition("/")
    said = sentence.between(cue[0], tokens[-1]).tokens
    rest = sentence.part(tokens[-1].index + 1, min(end, tokens[-1].index + 1 + FARTHEST_DETAIL))
    details: list[tuple[str, object, list[Token]]] = [("login.secret", secret, said)] if secret else []
    word = rest.tokens[:1] if rest.words[:1] == ["/"] else rest.find(*SECRET_WORDS)
    is_its_own = word and not _lines_before(sentence, word[0]) and sentence.word_before(word[0]) != "minimum"
    if is_its_own and not secret and (value := _value_after(sentence, word[-1])):
        details.append(("login.secret", value[0].literal, [*said, *word, *value]))
    if word := rest.find("privilege", "priv"):
        level = sentence.next_past(word[-1], _words("links"))
        if level and level.kind is Kind.NUMBER:
            details.append(("login.privilege", level.value, [*said, *sentence.between(word[0], level).tokens]))
    if not (details or sentence.word_before(tokens[0]) in ("named", "called", "name", "username", ":")):
        return
    for scope in sentence.clause_of(cue[0]).scopes("login.user"):
        sentence.state("login.user", name, said, scope)
        for key, given, quoted in details:
            sentence.state(key, given, quoted, scope.model_copy(update={"item": name}))


def _lines_beside(sentence: Sentence, token: Token, step: int) -> list[Token]:
    """The words that name lines, as in `console and vty line`, up to the farthest that names one."""
    run: list[Token] = []
    while following := sentence.after(run[-1] if run else token, step):
        is_range = (following.kind is Kind.NUMBER and following.value < 16) or following.word == "-"
        if not (following.word in (*_words("lines"), *_words("beside_lines")) or is_range):
            break
        if step < 0 and following.word in (",", "and") and not any(each.word in _words("lines") for each in run):
            break
        run.append(following)
    while run and run[-1].word not in (*_words("lines"), "line", "lines"):
        run.pop()
    return run if any(each.word in _words("lines") for each in run) else []


def _lines_before(sentence: Sentence, token: Token) -> list[Token]:
    return _lines_beside(sentence, token, -1)[::-1]


@reads()
def line_passwords(sentence: Sentence) -> None:
    """`console and vty password cisco`, `class as the enable secret`, `the password cisco on the vty lines`."""
    for word in sentence.find_all("secret password", "secret", "password", "pw"):
        lines, value = _lines_before(sentence, word[0]), _value_after(sentence, word[-1])
        if not lines and (place := sentence.after([*word, *value][-1])) and place.word in ("on", "for"):
            lines = _lines_beside(sentence, place, 1)
        first = min([*lines, *word], key=lambda token: token.index)
        lead = sentence.next_past(first, (*_words("leads"), "encrypted"), -1)
        if lead and not value and not {"as", "for"}.isdisjoint(sentence.between(lead, first).words):
            value = (
                _value_at(sentence, lead)
                if "as" in sentence.between(lead, first).words or sentence.word_before(lead) == "use"
                else []
            )
        if lines and value and not any(token.used for token in word):
            _state_password(sentence, [*lines, *word], value)


def _state_password(sentence: Sentence, cue: list[Token], value: list[Token]) -> None:
    said = [token.word for token in cue]
    names = [_words("lines")[word] for word in said if word in _words("lines")]
    if "enable" in said and not {"secret", "encrypted"}.intersection(said):
        names = ["enable_password" if name == "enable_secret" else name for name in names]
    cue = [token for token in cue if token.kind is not Kind.NUMBER]
    while value:
        place = sentence.next_past(max([*cue, *value], key=lambda token: token.index), BEFORE_PLACES)
        devices = (
            sentence.list_from(place)
            if place and place.kind is Kind.DEVICE and sentence.word_before(place) in BEFORE_PLACES
            else []
        )
        scopes = [Scope(device=device.value) for device in devices] or sentence.clause_of(cue[-1]).scopes(
            "passwords.vty"
        )
        for name in dict.fromkeys(names):
            for scope in scopes:
                sentence.state(f"passwords.{name}", value[0].literal, [*cue, *value, *devices], scope)
        # `class on R1 and Other9 on R2` gives each its own.
        value = _value_at(sentence, sentence.next_past(devices[-1], (",", "and"))) if devices else []
        following = sentence.after(value[-1], 2) if value and sentence.word_after(value[-1]) in ("on", "for") else None
        value, cue = (value, value) if following and following.kind is Kind.DEVICE else ([], [])


@reads("passwords", "ssh")
def vty_range(sentence: Sentence) -> None:
    """`vty 0 15`, `vty lines 0-4`."""
    for [cue] in sentence.find_all("vty"):
        first = sentence.next_past(cue, ("line", "lines", "("))
        last = sentence.next_past(first, ("-", "to", "through", "thru")) if first and first.value == 0 else None
        if not (last and last.kind is Kind.NUMBER):
            continue
        # The word vty may yet be the cue of a setting that follows.
        start = (
            sentence.after(cue) if sentence.word_after(last) in ("password", "timeout", "exec", "ssh", "only") else cue
        )
        for scope in sentence.clause_of(cue).scopes("login.last_vty"):
            sentence.state("login.last_vty", last.value, sentence.between(start or cue, last).tokens, scope)


@reads("passwords", "ssh")
def no_telnet(sentence: Sentence) -> None:
    """Only as a clause of its own, since it may also be a list's name or part of a policy."""
    has_ssh = "ssh" in sentence.passage.topics
    for clause in sentence.clauses:
        said = clause.find("no telnet", "without telnet", "not telnet")
        others = [token for token in clause.of(Kind.WORD, Kind.DEVICE, Kind.LAN, Kind.VLAN) if token not in said]
        is_alone = all(token.word in ("and", "but", "with", "ssh", "passwords", "access") for token in others)
        if said and is_alone and said[0].literal_start != said[-1].literal_start and not said[-1].used:
            key, value = ("ssh.transport", "ssh") if has_ssh else ("passwords.protect_vty", False)
            clause.state(key, value, said)


@reads("passwords")
def enabled_login(sentence: Sentence) -> None:
    """`... and enable login` goes with the line's password, which is always asked for."""
    for said in sentence.find_all("and enable login", "and require login", "with login", "and login"):
        if sentence.word_after(said[-1]) in ("", ".", ",") and any(token.used for token in sentence.find("password")):
            sentence.use(said)


@reads()
def lockout(sentence: Sentence) -> None:
    """`block logins for 2 minutes after 3 failures in 60 seconds`, or the numbers as IOS has them."""
    cue, tries = sentence.find(*BLOCK_WORDS), sentence.find(*FAILURE_WORDS)
    if not (cue and tries):
        return
    start = min(cue[0].index, tries[0].index - 2)
    numbers = [token for token in sentence.of(Kind.NUMBER, Kind.DURATION) if token.index >= start]
    windows = [token for token in numbers if sentence.word_before(token) in ("within", "in")]
    counts = [token for token in numbers if token.kind is Kind.NUMBER and abs(token.index - tries[0].index) <= 2]
    counts = sorted(counts, key=lambda token: sentence.word_before(token) != "attempts")[:1]
    pauses = [token for token in numbers if token not in (*counts, *windows)]
    if counts and windows and pauses:
        said = sorted([*cue, *tries, counts[0], windows[0], pauses[0]], key=lambda token: token.index)
        value = {"seconds": pauses[0].value, "attempts": counts[0].value, "within": windows[0].value}
        for scope in sentence.clause_of(cue[0]).scopes("passwords.lockout"):
            sentence.state("passwords.lockout", value, sentence.between(said[0], said[-1]).tokens, scope)
