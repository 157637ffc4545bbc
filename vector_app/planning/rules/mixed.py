"""Reads a request for a lab with something to build and something else to repair."""

from collections.abc import Iterator

from vector_app.network.blueprint.requirements import State
from vector_app.network.blueprint.sections import ANY_GIVEN, Use
from vector_app.network.blueprint.statements import Statement, state
from vector_app.network.lab.spec import Kind as LabKind
from vector_app.planning.rules.mentions import Mention, Role
from vector_app.planning.rules.negation import is_negated
from vector_app.planning.rules.prose import Prose
from vector_app.planning.rules.spelling import Span
from vector_app.planning.rules.subjects import Subjects
from vector_app.planning.rules.topics import topics_meant
from vector_app.planning.rules.vocabulary import phrases, remark

ADDRESSING = "ipv4-addressing"

Cue = tuple[Span, LabKind]


def read_mixed_lab(prose: Prose, found: Subjects) -> None:
    """The message has been read as asking for a troubleshooting lab. Its topics may be under different verbs."""
    mentions = [each for each in found.mentions if each.role in (Role.ASKED, Role.GIVEN) and topics_meant(each.subject)]
    mentions = sorted([*mentions, *_addressing(prose.text, found)], key=lambda each: each.span)
    cues = _cues(prose.text, mentions)
    building = [span for span, kind in cues if kind is LabKind.BUILD]
    if not building:
        return
    stated = [str(each.scope.item) for each in prose.passage.stated_here("lab.topic")]
    built: list[str] = []
    repaired: list[str] = []
    for mention in mentions:
        meant, kind = topics_meant(mention.subject), _kind_of(prose.text, mention, cues)
        if kind is LabKind.TROUBLESHOOT:
            repaired += [topic for topic in meant if topic in stated] or meant[:1]
        elif kind is LabKind.BUILD and mention.role is Role.ASKED:
            built += [topic for topic in meant if topic in stated]
    if not repaired and phrases("faults_beside").found_in(prose.text):
        repaired = [ANY_GIVEN]
    if built and repaired and set(built).isdisjoint(repaired):
        _restate(prose, list(dict.fromkeys(repaired)))
        prose.state("lab.kind", LabKind.BUILD, building[0])
        for match in phrases("faults_beside").matches(prose.text):
            prose.state("lab.faults_in", repaired[0], match.span())
        for mention in _addressing(prose.text, found) if ADDRESSING in repaired else ():
            prose.state("lab.faults_in", ADDRESSING, mention.span)
    elif built and phrases("then_repair").found_in(prose.text):
        for token in prose.tokens_of(building[0])[:1]:
            token.used = True
            prose.passage.remark(State.NOT_KEPT, token.start, token.end, remark("built_and_repaired"))


def _addressing(text: str, found: Subjects) -> Iterator[Mention]:
    """Beside another topic the bare word asks for no lesson, but it can say where the faults are."""
    for match in phrases("bare_addressing").matches(text):
        if not any(each.span[0] < match.end() and match.start() < each.span[1] for each in found.mentions):
            yield Mention(ADDRESSING, match.span(), Role.GIVEN, frozenset([ADDRESSING]))


def _cues(text: str, mentions: list[Mention]) -> list[Cue]:
    """In order. A verb of building counts only with a topic as its object: "build a lab" is said to us."""
    cues = [(match.span(), LabKind.TROUBLESHOOT) for match in phrases("to_repair").matches(text)]
    for match in phrases("to_build").matches(text):
        after = [each for each in mentions if each.span[0] >= match.end()]
        if not after or phrases("lab_nouns").come_after(text, after[0].span[1]):
            continue
        between = text[match.end() : after[0].span[0]].strip()
        if not between or phrases("before_object").are_all_of(between):
            cues.append((match.span(), LabKind.BUILD))
    return sorted(cue for cue in cues if not is_negated(text, cue[0]))


def _kind_of(text: str, mention: Mention, cues: list[Cue]) -> LabKind | None:
    if phrases("is_faulty").come_after(text, mention.span[1]):
        return LabKind.TROUBLESHOOT
    earlier = [kind for span, kind in cues if span[0] <= mention.span[0]]
    return earlier[-1] if earlier else None


def _restate(prose: Prose, repaired: list[str]) -> None:
    """The words that asked for troubleshooting, or for a topic to repair, now say where the faults are."""
    passage, unplaced = prose.passage, list(repaired)
    for finding in list(passage.findings):
        record = finding.record
        if not isinstance(record, Statement):
            continue
        if record.key == "lab.topic" and record.typed is Use.TAUGHT and record.scope.item in repaired:
            places = [str(record.scope.item)]
        elif record.key == "lab.kind":
            places = unplaced or repaired[:1]
        else:
            continue
        finding.record = state("lab.faults_in", places[0], record.quote)
        for topic in places[1:]:
            passage.add(state("lab.faults_in", topic, record.quote), finding.start, finding.end)
        unplaced = [topic for topic in unplaced if topic not in places]
