"""Reads the limits on logins: idle timeouts, login blocking, the shortest password, and the range of vty lines."""

from vector_app.network.blueprint.reading import Clause, Kind, Sentence, Token
from vector_app.network.topics.passwords.reading_values import LAST_LINE, lines_in, words

MINUTE = 60
LONGEST_NEGOTIATION = 120
TIMEOUT_OF = {"console": "passwords.console_timeout", "vty": "passwords.vty_timeout"}


def read_vty_range(sentence: Sentence) -> None:
    """`vty 0 15`, `vty lines 0-4`, `all 16 vty lines`."""
    for [cue] in sentence.find_all("vty"):
        first, count = sentence.next_past(cue, ("line", "lines", "(")), sentence.before(cue)
        last = sentence.next_past(first, ("-", "to", "through", "thru")) if first and first.value == 0 else None
        # The word vty may yet be the cue of a setting that follows.
        if last and last.kind is Kind.NUMBER:
            goes_on = sentence.word_after(last) in ("password", "timeout", "exec", "ssh", "only")
            value, said = last.value, sentence.part(cue.index + goes_on, last.index + 1).tokens
        elif count and count.kind is Kind.NUMBER and count.value in (5, LAST_LINE + 1) and not count.used:
            value, said = count.value - 1, [count]
        else:
            continue
        for scope in sentence.clause_of(cue).scopes("login.last_vty"):
            sentence.state("login.last_vty", value, said, scope)


def read_lockout(sentence: Sentence) -> None:
    """`block logins for 2 minutes after 3 failures in 60 seconds`, in any order, or the numbers as IOS has them."""
    cue, failures = sentence.find(*words("blocking")), sentence.find_all(*words("failing"))
    numbers = sentence.of(Kind.NUMBER, Kind.DURATION)
    for tries in failures if cue else ():
        counts = [token for token in numbers if token.kind is Kind.NUMBER and abs(token.index - tries[0].index) <= 3]
        counts.sort(key=lambda token: (sentence.word_before(token) != "attempts", abs(token.index - tries[0].index)))
        windows = [token for token in numbers if _lead(sentence, token) in ("within", "in", "inside", "over", "per")]
        pauses = [token for token in numbers if token not in (*counts[:1], *windows)]
        pauses.sort(key=lambda token: (_lead(sentence, token) != "for", abs(token.index - cue[-1].index)))
        if counts and windows and pauses:
            said = sorted([*cue, *tries, counts[0], windows[0], pauses[0]], key=lambda token: token.index)
            value = {"seconds": pauses[0].value, "attempts": counts[0].value, "within": windows[0].value}
            for scope in sentence.clause_of(cue[0]).scopes("passwords.lockout"):
                sentence.state("passwords.lockout", value, sentence.between(said[0], said[-1]).tokens, scope)
            return


def _lead(sentence: Sentence, token: Token) -> str:
    before = sentence.next_past(token, ("a", "any", "the"), -1)
    return before.word if before else ""


def read_shortest(sentence: Sentence) -> None:
    """`no password shorter than 8 characters`, `passwords of 10 characters or more`."""
    for clause in sentence.clauses:
        noun, unit, cue = clause.find("password"), clause.find("characters", "chars"), clause.find(*words("shortest"))
        number = clause.before(unit[0]) if unit else clause.after(cue[-1]) if cue and cue[0].word == "shorter" else None
        if noun and cue and number and number.kind is Kind.NUMBER and not number.used:
            said = sorted(
                [*noun, *unit, *cue, *clause.find("no", "reject", "refuse", "enforce")], key=lambda each: each.index
            )
            for scope in clause.scopes("passwords.min_length"):
                clause.state("passwords.min_length", number.value, clause.between(said[0], said[-1]).tokens, scope)


def read_timeouts(sentence: Sentence) -> None:
    """`idle vty sessions drop after 7 minutes`, `a 5 minute timeout on the console, and 8 on the vty lines`."""
    goes_on = False
    for clause in sentence.clauses:
        has_cue = clause.has(*words("timing_out")) and not clause.has(*words("negotiating"), *words("other_subjects"))
        if not (has_cue or (goes_on and lines_in(clause))):
            goes_on = False
            continue
        seconds, said = _idle_time(clause, is_repeat=not has_cue)
        lines = _lines_of(clause)
        is_of_ssh = "ssh" in sentence.passage.topics and not (lines or clause.has(*words("idling")))
        if not said:
            continue
        goes_on = True
        said += [token for token in clause.of(Kind.WORD) if token.word in words("about_timeouts").split()]
        said += [token for token in lines if sentence.word_after(token) in ("and", "/") and not token.used]
        if is_of_ssh and 0 < seconds <= LONGEST_NEGOTIATION:
            for scope in clause.scopes("ssh.timeout"):
                sentence.state("ssh.timeout", seconds, [each for each in said if each.word != "ssh"], scope)
            continue
        keys = {TIMEOUT_OF[name] for token in lines if (name := words("lines")[token.word]) in TIMEOUT_OF}
        if not lines and "ssh" in sentence.passage.topics and (is_of_ssh or clause.has("ssh")):
            keys = {TIMEOUT_OF["vty"]}
        key = keys.pop() if len(keys) == 1 else "passwords.timeout"
        for scope in clause.scopes(key):
            sentence.state(key, seconds / MINUTE if seconds % MINUTE else seconds // MINUTE, said, scope)


def _idle_time(clause: Clause, *, is_repeat: bool) -> tuple[int, list[Token]]:
    """In seconds, with the tokens that give it."""
    if never := clause.find(*words("never_timing_out")):
        return 0, never
    if durations := clause.of(Kind.DURATION):
        following = clause.sentence.next_past(durations[0], ("and",))
        is_longer = following is not None and following.kind is Kind.DURATION and following.value < MINUTE
        parts = [durations[0], following] if following and is_longer else durations[:1]
        return sum(part.value for part in parts), parts
    cue = clause.find("exec-timeout", "idle timeout", "console timeout", "vty timeout")
    numbers = [each for each in clause.of(Kind.NUMBER) if is_repeat or (cue and 0 < each.index - cue[-1].index <= 3)]
    if len(numbers) == 2 and numbers[1].index == numbers[0].index + 1 and not is_repeat:
        return numbers[0].value * MINUTE + numbers[1].value, numbers
    return (numbers[0].value * MINUTE, numbers) if len(numbers) == 1 else (0, [])


def _lines_of(clause: Clause) -> list[Token]:
    """Its own, or those of what `and` joins it to, as in `console password X and a 5 minute timeout`."""
    sentence = clause.sentence
    lines = [token for token in lines_in(clause) if words("lines")[token.word] in TIMEOUT_OF]
    earlier = sentence.clauses[: sentence.clauses.index(clause)]
    if lines and sentence.word_before(lines[0]) == "and" and earlier:
        lines += [token for token in lines_in(earlier[-1]) if token is earlier[-1].tokens[-1]]
    if lines and sentence.word_after(lines[-1]) == "and":
        lines += lines_in(sentence.part(lines[-1].index + 2, lines[-1].index + 3))
    while not lines and earlier and clause.words[0] in ("and", "(", ":") and not clause.has("all", "both", "every"):
        clause = earlier.pop()
        lines = [token for token in lines_in(clause) if words("lines")[token.word] in TIMEOUT_OF]
    is_headed = len(earlier) > 1 and earlier[1].words[0] == ":" and lines_in(earlier[0]) == lines_in(sentence)
    if not lines and earlier and (earlier[0].words[0] == "on" or is_headed):
        lines = lines_in(earlier[0])
    return lines
