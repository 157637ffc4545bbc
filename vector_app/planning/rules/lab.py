"""Reads what is said of the lab as a whole: its occasion, organisation, level, kind, length and guidance."""

import re
from collections.abc import Collection, Iterator

from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.network.lab.spec import Guidance
from vector_app.network.lab.spec import Kind as LabKind
from vector_app.planning.rules.name_shapes import could_be_name
from vector_app.planning.rules.negation import is_asked_for, is_negated
from vector_app.planning.rules.phrases import Phrases
from vector_app.planning.rules.prose import Prose
from vector_app.planning.rules.vocabulary import phrases, vocabulary, words

OCCASIONS = frozenset(
    ["week", "unit", "module", "chapter", "lesson", "session", "day", "year", "semester", "term", "ccna"]
)
OCCASIONS |= {"lab", "practical", "assignment", "exercise", "grade", "period", "worksheet"}
COURSE = re.compile(r"(?!AS|VLAN|ACL|RFC|MTU|SVI)[A-Z]{2,4}[ -]?\d{3,4}")
SHORTEST_LAB = 300
DETAILED = 7


def read_occasion(sentence: Sentence) -> None:
    """As in "Week 2" and "NET-203"."""
    for number in sentence.of(Kind.NUMBER):
        label, after = sentence.before(number), sentence.after(number)
        label = sentence.before(number, 2) if label and label.word in ("-", "#") else label
        if label is None or label.kind is not Kind.WORD or not number.text.isdigit():
            continue
        is_a_course = bool(COURSE.fullmatch(sentence.quote([label, number]))) and not label.used
        is_a_course &= label.word not in words("terms") and (
            label.index == 0 or sentence.has("class", "course", "students")
        )
        is_counting = after is not None and (
            after.kind is Kind.GROUP or after.word in words("terms") - words("topic_words")
        )
        if is_a_course or (label.word in OCCASIONS and (label.text.istitle() or not is_counting)):
            sentence.state("lab.occasion", sentence.quote([label, number]), [label, number])


def read_organisation(sentence: Sentence) -> None:
    """As in "for Quillmere Haulage" and "at a dental clinic"."""
    for lead in sentence.find_all("for", "at", "in", "called", "named"):
        tokens: list[Token] = []
        for token in sentence.tokens[lead[0].index + 1 : lead[0].index + 7]:
            if (
                token.kind is not Kind.WORD
                or token.used
                or (tokens and token.word in ("with", "and", "that", "using", "on", "in"))
            ):
                break
            tokens.append(token)
        nouns = [index for index, token in enumerate(tokens) if token.word in words("organisations") - {"practice"}]
        proper = tokens[
            : next(
                (i for i, token in enumerate(tokens) if not (token.text.istitle() and could_be_name(token))),
                len(tokens),
            )
        ]
        if (
            len(proper) > 1
            and lead[0].word != "in"
            and not any(
                token.word in words("chatter") - {"college", "school", "high", "university"} for token in proper
            )
        ):
            tokens = proper
        elif (
            nouns
            and tokens[0].word in ("a", "an", "our", "the", "my")
            and not any(token.word in words("terms") for token in tokens[: nouns[-1]])
        ):
            tokens = tokens[: nouns[-1] + 1]
        else:
            continue
        if not sentence.passage.stated_here("lab.story"):
            sentence.state("lab.story", sentence.quote(tokens), tokens)


def read_minutes(sentence: Sentence) -> None:
    for duration in sentence.of(Kind.DURATION):
        clause = sentence.clause_of(duration)
        before = clause.next_past(duration, words("filler"), -1)
        is_of_something = clause.has(
            "timeout", "timer", "lease", "idle", "interval", "aging", "after", "every", "block", "recovery"
        )
        is_of_something |= bool(
            before
            and before.kind is Kind.WORD
            and not before.used
            and before.word in words("terms") - words("topic_words")
            and before.index == duration.index - 1
        )
        if (
            SHORTEST_LAB <= duration.value < 86_400
            and not is_of_something
            and not sentence.passage.stated_here("lab.minutes")
        ):
            said = [
                token
                for token in clause.tokens
                if token.word in ("fit", "fits", "slot", "period", "limit", "within", "max", "allow", "finish", "under")
            ]
            sentence.state("lab.minutes", duration.value // 60, [duration, *said])


def read_level(prose: Prose, headline: list[Token]) -> None:
    """The first wording that matches decides, so a level's own name outranks a word that only suggests it."""
    level = None
    for wording in vocabulary().levels:
        for match in _asked_for(wording.says, prose):
            tokens = prose.tokens_of(match.span())
            is_suggested = match[0] != wording.value and any(token in headline for token in tokens)
            is_follow_up = bool(prose.passage.so_far.stated) and match[0].startswith("basic")
            if (
                level in (None, wording.value)
                and not is_suggested
                and not is_follow_up
                and not any(token.used for token in tokens)
            ):
                level = wording.value
                prose.state("lab.level", level, match.span())


def read_guidance(prose: Prose) -> None:
    guidance = None
    for wording in vocabulary().guidance:
        for match in wording.says.matches(prose.text):
            is_met = guidance is None or wording.value.value != "commands"
            guidance = guidance or wording.value
            if is_met:
                prose.state("lab.guidance", guidance, match.span())
    if guidance is None:
        _read_exam(prose)


def _read_exam(prose: Prose) -> None:
    """A test gives only its requirements. To prepare for one, or to test a link, is not to set one."""
    excuses = [match.span() for match in phrases("not_an_exam").matches(prose.text)]
    for match in _asked_for(phrases("exam"), prose):
        if not any(start < match.end() <= end for start, end in excuses):
            prose.state("lab.guidance", Guidance.REQUIREMENTS, match.span())
            return


def read_subnetting(prose: Prose, topics: Collection[str]) -> None:
    """ "OSPF with VLSM" asks for no working out, unless addressing is one of its topics."""
    for match in phrases("largest_first").matches(prose.text):
        prose.state("network.largest_first", True, match.span())
    withheld = list(phrases("withheld_plan").matches(prose.text))
    for match in withheld:
        prose.state("ipv4.subnetting", True, match.span())
    if withheld or "ipv4-addressing" not in topics or prose.passage.is_troubleshooting:
        return
    if given := next(_asked_for(phrases("given_plan"), prose), None):
        prose.state("ipv4.subnetting", False, given.span())
    elif named := next(_asked_for(phrases("subnetting"), prose), None):
        prose.state("ipv4.subnetting", True, named.span(), uses=False)


def kind_of(prose: Prose) -> LabKind | None:
    """In a detailed request, "fails" and "wrong" describe what is to be built, and only plainer words count."""
    text = phrases("not_troubleshoot").removed_from(prose.text)
    sentences = prose.passage.sentences
    values = sum(
        len(each.of(Kind.ADDRESS, Kind.PREFIX, Kind.PORT, Kind.DEVICE, Kind.NUMBER, used=True)) + each.is_step
        for each in sentences
    )
    if values >= DETAILED:
        return LabKind.TROUBLESHOOT if is_asked_for(phrases("plainly_troubleshoot"), text) else None
    cues = list(phrases("troubleshoot").matches(text))
    if any(not is_negated(text, cue.span()) for cue in cues):
        return LabKind.TROUBLESHOOT
    if not cues and not phrases("designs").found_in(text) and _has_symptom(text):
        return LabKind.TROUBLESHOOT
    return LabKind.BUILD if cues or is_asked_for(phrases("build"), text) else None


def _has_symptom(text: str) -> bool:
    """That guests can't ping a server is a symptom, unless it is the aim."""
    text = phrases("conditions").removed_from(text)
    is_denied = (
        phrases("denials").found_in(text)
        and not phrases("aims").found_in(text)
        and not phrases("policies").found_in(text)
    )
    return is_denied or phrases("symptoms").found_in(text)


def state_kind(prose: Prose, kind: LabKind) -> None:
    """A symptom or a fault that nothing has read stays unused, since the lab may not have it."""
    spans = [match.span() for match in phrases("kind_words").matches(prose.text)]
    if kind is LabKind.BUILD:
        spans += [match.span() for match in phrases("build").matches(prose.text)]
    for span in spans:
        prose.state("lab.kind", kind, prose.with_negation(span) if kind is LabKind.BUILD else span)
    for name in () if spans else ("troubleshoot", "symptoms", "denials"):
        if match := next(phrases(name).matches(prose.text), None):
            prose.state("lab.kind", kind, match.span(), uses=False)
            return


def _asked_for(wanted: Phrases, prose: Prose) -> Iterator[re.Match[str]]:
    return (match for match in wanted.matches(prose.text) if not is_negated(prose.text, match.span()))
