"""Reads the passwords of the lines and of privileged mode, after the accounts and the limits."""

from vector_app.network.blueprint.reading import Clause, Kind, Sentence, Token, reads, reads_leftovers
from vector_app.network.blueprint.statements import Scope
from vector_app.network.topics.passwords.reading_accounts import read_accounts
from vector_app.network.topics.passwords.reading_limits import (
    read_lockout,
    read_shortest,
    read_timeouts,
    read_vty_range,
)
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

BEFORE_PLACES = ("on", "for", "the", "all", "both", "each", "every")
PROTECTED = {"console": "passwords.protect_console", "vty": "passwords.protect_vty"}
LOGIN_TOPICS = frozenset(["passwords", "ssh", "device-basics"])


@reads()
def logins(sentence: Sentence) -> None:
    is_about_logins = not LOGIN_TOPICS.isdisjoint(sentence.passage.topics)
    read_lockout(sentence)
    read_shortest(sentence)
    if is_about_logins:
        read_vty_range(sentence)
    if is_about_logins or sentence.has("username", "local account", "local user"):
        read_accounts(sentence)
    if is_about_logins or sentence.has("console", "vty", "exec-timeout"):
        read_timeouts(sentence)
    _read_cued_passwords(sentence)
    if (is_about_logins or sentence.has(*words("passwords"))) and not sentence.has(*words("other_subjects")):
        _read_other_passwords(sentence)
        _read_bare_password(sentence)


@reads_leftovers("passwords")
def listed_lines(sentence: Sentence) -> None:
    """The console of `console and enable passwords` has one too."""
    for word in sentence.find_all(*words("passwords")):
        if value_after(sentence, word[-1]):
            continue
        lines = lines_beside(sentence, word[0], -1)
        for token in lines:
            key = PROTECTED.get(words("lines").get(token.word, ""))
            if key and not token.used and not sentence.is_negated(lines):
                for scope in _managed(sentence.clause_of(token)):
                    sentence.state(key, True, sentence.between(token, word[-1]).tokens, scope)


def _read_cued_passwords(sentence: Sentence) -> None:
    """`console and vty password cisco`, `class as the enable secret`, `the password cisco on the vty lines`."""
    for word in sentence.find_all(*words("passwords")):
        lines, value = lines_beside(sentence, word[0], -1), value_after(sentence, word[-1])
        if not lines and (place := sentence.after([*word, *value][-1])) and place.word in ("on", "for"):
            lines = lines_beside(sentence, place, 1)
        if not lines and value and not word[0].used:
            lines = _lines_told_of(sentence.clause_of(word[0]))
        value = value or value_before(sentence, min([*lines, *word], key=lambda token: token.index))
        if lines and value and not any(token.used for token in word):
            _state_password(sentence, [*lines, *word], value)


def _lines_told_of(clause: Clause) -> list[Token]:
    """Those that the clause names, or that lead up to it: `Console: password X`, `On the vty lines, use password X`."""
    sentence = clause.sentence
    place = sentence.clauses.index(clause)
    if lines := lines_in(clause):
        is_listed = place > 0 and sentence.word_before(lines[0]) == "and"
        listed = lines_beside(sentence, sentence.tokens[lines[0].index - 1], -1) if is_listed else []
        return [*(each for each in listed if not each.used), *lines]
    earlier = sentence.clauses[place - 1] if place else None
    others = ["ssh"] if clause.words[0] in ("(", ":") else ["ssh", *words("passwords")]
    if earlier is None or earlier.has(*others) or any(each.used for each in lines_in(earlier)):
        return []
    return _lines_told_of(earlier) if lines_in(earlier) else []


def _read_other_passwords(sentence: Sentence) -> None:
    """A word that looks like a password is that of the line in its clause, or of the last one for another device."""
    if sentence.has("acl", "access list", "access-class", "banner ... word", "pool"):
        return
    for value in likely_passwords(sentence):
        clause = sentence.clause_of(value[0])
        is_owned = (sentence.before(value[0]) or value[0]).kind is Kind.DEVICE
        is_placed = is_owned or sentence.word_after(value[-1]) in ("for", "on", "as")
        is_another = clause.has("hostname", "user", "username", "account", "domain", "description", "banner", "named")
        if is_another or not (is_placed or sentence.word_before(value[0]) in words("before_password")):
            continue
        if lines := _lines_told_of(clause):
            _state_password(sentence, [*lines, *clause.find(*words("passwords"))], value)
        elif clause.of(Kind.DEVICE, used=True):
            _repeat_password(clause, value)


def _read_bare_password(sentence: Sentence) -> None:
    """With no line and no account, it is for all the lines."""
    if "passwords" not in sentence.passage.topics or (
        sentence.previous and sentence.previous.has(*words("other_subjects"))
    ):
        return
    for [word] in sentence.find_all("password"):
        value = value_after(sentence, word) or value_before(sentence, word)
        is_qualified = sentence.word_before(word) in ("user", "account", "ssh", "secret", "line", "minimum")
        if not value or word.used or value[0].used or is_qualified:
            continue
        following = sentence.word_after(value[-1])
        is_phrase = following.isalpha() and following not in (*BEFORE_PLACES, "and", "as", "everywhere")
        if not (is_plain_word(value) and (is_phrase or word.word == "passwords")):
            for scope in _managed(sentence.clause_of(word)):
                sentence.state("passwords.lines", value[0].literal, [word, *value], scope)


def _repeat_password(clause: Clause, value: list[Token]) -> None:
    """As in `R1's secret is Oak123 and R2's is Elm456`."""
    start = clause.sentence.tokens[0].start
    said = [each.record for each in clause.passage.findings if each.start >= start]
    for earlier in reversed(clause.passage.statements):
        if earlier in said and earlier.key.startswith("passwords.") and isinstance(earlier.value, str):
            for device in clause.of(Kind.DEVICE, used=True):
                clause.state(earlier.key, value[0].literal, [device, *value], device=device.value)
            return


def _state_password(sentence: Sentence, cue: list[Token], value: list[Token]) -> None:
    said = [token.word for token in cue]
    names = [words("lines")[word] for word in said if word in words("lines")]
    after = sentence.part(value[-1].index + 1, value[-1].index + 7)
    hashing = after.find(*words("hashing")) if "enable_secret" in names else []
    if hashing and not set(after.part(0, hashing[0].index).words) <= {",", "(", "the", "and", "use", "but"}:
        hashing = []
    if hashing and sentence.word_after(hashing[-1]) not in ("", ",", ")", "and", ";"):
        hashing = []
    is_weak = "enable" in said and "mode" not in (sentence.word_after(token) for token in cue)
    if is_weak and not (hashing or {"secret", "encrypted"}.intersection(said)):
        names = ["enable_password" if name == "enable_secret" else name for name in names]
    cue = [token for token in cue if token.kind is not Kind.NUMBER]
    nouns = [each for token in cue for each in sentence.part(token.index + 1, token.index + 3).tokens]
    sentence.use(token for token in nouns if token.word in ("exec", "mode", "0"))
    while value:
        place = sentence.next_past(max([*cue, *value], key=lambda token: token.index), BEFORE_PLACES)
        devices = (
            sentence.list_from(place)
            if place and place.kind is Kind.DEVICE and sentence.word_before(place) in BEFORE_PLACES
            else []
        )
        scopes = [Scope(device=device.value) for device in devices] or _managed(sentence.clause_of(cue[-1]))
        for name in dict.fromkeys(names):
            for scope in scopes:
                sentence.state(f"passwords.{name}", value[0].literal, [*cue, *value, *devices, *hashing], scope)
        # `class on R1 and Other9 on R2` gives each its own.
        value = value_at(sentence, sentence.next_past(devices[-1], (",", "and"))) if devices else []
        following = sentence.after(value[-1], 2) if value and sentence.word_after(value[-1]) in ("on", "for") else None
        value, cue = (value, value) if following and following.kind is Kind.DEVICE else ([], [])


def _managed(clause: Clause) -> list[Scope]:
    """In `PC1 telnets in with the password X`, the password is not PC1's."""
    kinds = clause.passage.devices
    return [each for each in clause.scopes("passwords.vty") if kinds.get(each.device or "") != "host"] or [Scope()]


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
