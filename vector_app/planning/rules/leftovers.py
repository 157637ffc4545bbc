"""Accounts for the words that gave no statement: each is in a quote, or is reported as not read, or is context."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from functools import cache

from vector_app.network.blueprint.reading import Clause, Kind, Passage, Sentence, Token
from vector_app.network.blueprint.reading.passage import Finding
from vector_app.network.blueprint.requirements import State
from vector_app.network.blueprint.statements import Statement
from vector_app.planning.rules.binder import matches_in
from vector_app.planning.rules.vocabulary import remark, words
from vector_app.planning.wording import load_data

REFERENCES = (Kind.DEVICE, Kind.GROUP, Kind.VLAN, Kind.LAN)


def account_for_leftovers(passage: Passage, hidden: set[Token]) -> None:
    """`hidden` tokens are someone else's to account for."""
    for sentence in passage.sentences:
        idle = _idle_phrases(sentence)
        for clause in sentence.clauses:
            for tokens in _stretches(clause, idle):
                _report(clause, tokens)
    _quote_used_words(passage, hidden)


def is_idle(token: Token) -> bool:
    """Whether it asks for nothing, wherever it stands."""
    return _is_filler(token) or (token.kind is Kind.WORD and token.word in _idle_words())


@cache
def _idle_words() -> frozenset[str]:
    return frozenset(load_data("idle")["words"].split()) - words("terms")


def _idle_phrases(sentence: Sentence) -> set[Token]:
    """They are context, though a word of theirs would not be: "don't forget"."""
    idle: set[Token] = set()
    for tokens in sentence.find_all(*load_data("idle")["phrases"]):
        if telling := [token for token in tokens if not (token.used or _is_filler(token))]:
            sentence.passage.remark(State.CONTEXT, tokens[0].start, tokens[-1].end)
            idle.update(telling)
    return idle


def _is_filler(token: Token) -> bool:
    return (
        token.kind is Kind.MARK
        or (token.word in words("filler") and token.kind in (Kind.WORD, Kind.GROUP))
        or token.text.lower() == "one"
    )


def _stretches(clause: Clause, idle: set[Token]) -> Iterator[list[Token]]:
    tokens: list[Token] = []
    for token in clause.tokens:
        if token in idle or (token.used and not _is_filler(token)):
            yield from filter(None, [tokens])
            tokens = []
        elif not token.used and not _is_filler(token):
            tokens.append(token)
    yield from filter(None, [tokens])


def _report(clause: Clause, tokens: list[Token]) -> None:
    passage = clause.passage
    is_partly_read = any(token.used and token.kind is not Kind.MARK for token in clause.tokens)
    companions = {each for token in tokens for each in token.companions}
    telling = [token for token in tokens if token not in companions and not _is_plain_reference(clause, token)]
    is_a_place = is_partly_read or (not telling and _is_a_place(clause)) or clause.sentence.words[-1] == ":"
    is_a_place &= not all(map(is_idle, tokens))
    if is_a_place and passage.findings and all(_is_generic(clause, token) for token in telling):
        # "On the routers" and "the LAN interfaces" only say where what was read goes.
        clause.use(tokens)
        return
    is_technical = any(
        token.kind is not Kind.WORD or token.word in words("terms") or not token.word.isalpha() for token in tokens
    )
    is_chatter = all(token.word in words("chatter") or is_idle(token) for token in tokens)
    before = clause.before(tokens[0])
    is_chatter &= not (
        before and before.used and before.word in ("password", "secret", "key", "user", "username", "named")
    )
    is_asking = any(token.word in words("asking") for token in clause.tokens) or clause.sentence.is_step
    is_asking |= words("speakers").isdisjoint(clause.sentence.words[:3])
    is_chatter &= not any(token.text.isupper() and is_idle(token) for token in tokens)
    own_words = [token.word for token in telling if not _is_generic(clause, token)]
    start, end = tokens[0].start, tokens[-1].end
    if tokens[0].word == "not":
        start = min(start, tokens[0].literal_start)
    if not is_technical and (is_chatter or not (is_partly_read or is_asking or _is_among_requirements(clause))):
        passage.remark(State.CONTEXT, start, end)
    elif not words("terms").isdisjoint(own_words) or not _joins_a_refusal(clause, start, end):
        passage.remark(State.NOT_READ, start, end, _way_to_say(clause.sentence, tokens))


def _joins_a_refusal(clause: Clause, start: int, end: int) -> bool:
    """The "send" of "send syslog to the server" goes into the row on syslog, so that it is not asked about twice."""
    passage, first, last = clause.passage, clause.tokens[0].start, clause.tokens[-1].end
    if not any(token.used for token in clause.tokens):
        return False
    for finding in passage.findings:
        row = finding.record
        if isinstance(row, Statement) or row.state is not State.NOT_KEPT or not first <= finding.start < last:
            continue
        gap = range(min(end, finding.end), max(start, finding.start))
        if all(_is_filler(token) for token in clause.tokens if token.start in gap):
            finding.start, finding.end = min(start, finding.start), max(end, finding.end)
            finding.record = row.model_copy(update={"quote": passage.text[finding.start : finding.end]})
            return True
    return False


def _is_plain_reference(clause: Clause, token: Token) -> bool:
    """The device of "via R2" or "behind R2" says more than where something goes."""
    is_related = clause.word_before(token) in ("via", "through", "behind", "toward", "towards", "to", "from")
    if token.word in ("router", "switch") and clause.word_after(token) in ("name", "names"):
        return True
    return token.kind in REFERENCES and not (is_related and token.kind is Kind.DEVICE)


def _is_generic(clause: Clause, token: Token) -> bool:
    if token.word == "only":
        return not clause.part(token.index - 3, token.index + 4).of(Kind.PORT, *REFERENCES, used=True)
    if token.kind is Kind.NUMBER and clause.word_before(token) == "layer":
        return True
    if token.kind is Kind.NUMBER and clause.word_before(token) in ("all", "the", "those", "these"):
        counts = [each for key in ("network.count", "network.lan_count") for each in clause.passage.stated_here(key)]
        return token.value in [
            2,
            3,
            *(each.value for each in counts),
            *Counter(clause.passage.devices.values()).values(),
        ]
    return token.word in words("generic") or (is_idle(token) and not token.text.isupper())


def _is_a_place(clause: Clause) -> bool:
    """Whether the clause only names devices, as "R1 and R2" and "On both switches" do."""
    devices = clause.of(Kind.DEVICE, used=True)
    return len(devices) < 2 or len(clause.list_from(devices[0])) == len(devices)


def _is_among_requirements(clause: Clause) -> bool:
    """A short item of a list, as "jumbo" is in "VLANs, trunks, jumbo", asks for something."""
    return len(clause.tokens) <= 4 and any(token.used for token in clause.sentence.tokens)


def _way_to_say(sentence: Sentence, tokens: list[Token]) -> str:
    """The example of the setting whose cue they hold. One word is too little for a topic that the lab lacks."""
    best: tuple[tuple[bool, int], str] | None = None
    for phrase, cue in matches_in(sentence):
        setting, said = phrase.setting, [token for token in cue if not _is_filler(token)]
        is_in_lab = not setting.topics or not sentence.passage.topics.isdisjoint(setting.topics)
        unread = [token for token in said if token in tokens and token.kind is Kind.WORD]
        if setting.words.example and unread and (is_in_lab or len(unread) > 1):
            fit = (is_in_lab, len(cue))
            best = max(best or (fit, ""), (fit, setting.words.example))
    return remark("say_it_so", example=best[1]) if best else ""


def _quote_used_words(passage: Passage, hidden: set[Token]) -> None:
    """A word that was used and is in no quote joins the quote of the nearest statement."""
    covered = bytearray(len(passage.text) + 1)
    for finding in passage.findings:
        covered[finding.start : finding.end] = b"\1" * (finding.end - finding.start)
    statements = sorted(
        (each for each in passage.findings if isinstance(each.record, Statement) and each.end),
        key=lambda each: each.start,
    )
    starts = [each.start for each in statements]
    for sentence in passage.sentences if statements else ():
        for clause in sentence.clauses:
            loose = [
                token
                for token in clause.tokens
                if token.used and not covered[token.start] and not _is_filler(token) and token not in hidden
            ]
            if not loose:
                continue
            start, end = loose[0].start, loose[-1].end
            place = bisect_left(starts, start)
            nearest = min(statements[max(place - 4, 0) : place + 4], key=lambda each: _gap(each, clause, start, end))
            if not _gap(nearest, clause, start, end)[0]:
                start, end = min(start, nearest.start), max(end, nearest.end)
                nearest.start, nearest.end = start, end
                nearest.record = nearest.record.model_copy(update={"quote": passage.text[start:end]})
            else:
                passage.findings.append(
                    Finding(nearest.record.model_copy(update={"quote": passage.text[start:end]}), start, end)
                )


def _gap(finding: Finding, clause: Clause, start: int, end: int) -> tuple[bool, bool, int]:
    is_in_clause = finding.start < clause.tokens[-1].end and finding.end > clause.tokens[0].start
    sentence = clause.sentence.tokens
    is_in_sentence = finding.start < sentence[-1].end and finding.end > sentence[0].start
    return not is_in_clause, not is_in_sentence, max(finding.start - end, start - finding.end, 0)
