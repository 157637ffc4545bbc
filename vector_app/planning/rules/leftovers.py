"""Accounts for the words that gave no statement: each is in a quote, or is reported as not read, or is context."""

from bisect import bisect_left
from collections.abc import Iterator

from vector_app.network.blueprint.reading import Clause, Kind, Passage, Sentence, Token
from vector_app.network.blueprint.reading.passage import Finding
from vector_app.network.blueprint.requirements import State
from vector_app.network.blueprint.statements import Statement
from vector_app.planning.rules.binder import matches_in
from vector_app.planning.rules.vocabulary import remark, words

REFERENCES = (Kind.DEVICE, Kind.GROUP, Kind.VLAN, Kind.LAN)


def account_for_leftovers(passage: Passage, hidden: set[Token]) -> None:
    """`hidden` tokens are someone else's to account for."""
    for sentence in passage.sentences:
        for clause in sentence.clauses:
            for tokens in _stretches(clause):
                _report(clause, tokens)
    _quote_used_words(passage, hidden)


def _is_filler(token: Token) -> bool:
    return (
        token.kind is Kind.MARK
        or (token.word in words("filler") and token.kind in (Kind.WORD, Kind.GROUP))
        or token.text.lower() == "one"
    )


def _stretches(clause: Clause) -> Iterator[list[Token]]:
    tokens: list[Token] = []
    for token in clause.tokens:
        if token.used and not _is_filler(token):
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
    if is_a_place and passage.findings and all(_is_generic(clause, token) for token in telling):
        # "On the routers" and "the LAN interfaces" only say where what was read goes.
        clause.use(tokens)
        return
    is_technical = any(
        token.kind is not Kind.WORD or token.word in words("terms") or not token.word.isalpha() for token in tokens
    )
    is_chatter = all(token.word in words("chatter") for token in tokens)
    before = clause.before(tokens[0])
    is_chatter &= not (
        before and before.used and before.word in ("password", "secret", "key", "user", "username", "named")
    )
    is_asking = any(token.word in words("asking") for token in clause.tokens) or clause.sentence.is_step
    is_asking |= words("speakers").isdisjoint(clause.sentence.words[:3])
    start, end = tokens[0].start, tokens[-1].end
    if not is_technical and (is_chatter or not (is_partly_read or is_asking or _is_among_requirements(clause))):
        passage.remark(State.CONTEXT, start, end)
    else:
        passage.remark(State.NOT_READ, start, end, _way_to_say(clause.sentence, tokens))


def _is_plain_reference(clause: Clause, token: Token) -> bool:
    """The device of "via R2" or "behind R2" says more than where something goes."""
    is_related = clause.word_before(token) in ("via", "through", "behind", "toward", "towards", "to", "from")
    if token.word in ("router", "switch") and clause.word_after(token) in ("name", "names"):
        return True
    return token.kind in REFERENCES and not (is_related and token.kind is Kind.DEVICE)


def _is_generic(clause: Clause, token: Token) -> bool:
    if token.word == "only":
        return not clause.part(token.index - 3, token.index + 4).of(Kind.PORT, *REFERENCES, used=True)
    if token.kind is Kind.NUMBER and clause.word_before(token) in ("all", "the", "those", "these"):
        counts = [each for key in ("network.count", "network.lan_count") for each in clause.passage.stated_here(key)]
        return token.value in [2, 3, *(each.value for each in counts)]
    return token.word in words("generic")


def _is_a_place(clause: Clause) -> bool:
    """Whether the clause only names devices, as "R1 and R2" and "On both switches" do."""
    devices = clause.of(Kind.DEVICE, used=True)
    return len(devices) < 2 or len(clause.list_from(devices[0])) == len(devices)


def _is_among_requirements(clause: Clause) -> bool:
    """A short item of a list, as "jumbo" is in "VLANs, trunks, jumbo", asks for something."""
    return len(clause.tokens) <= 4 and any(token.used for token in clause.sentence.tokens)


def _way_to_say(sentence: Sentence, tokens: list[Token]) -> str:
    """The example of the setting whose cue is nearest, of the lab's own topics if any is."""
    best: tuple[tuple[bool, int], str] | None = None
    for phrase, cue in matches_in(sentence):
        if phrase.setting.words.example and not set(cue).isdisjoint(tokens):
            fit = (not sentence.passage.topics.isdisjoint(phrase.setting.topics), len(cue))
            best = max(best or (fit, ""), (fit, phrase.setting.words.example))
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
