"""Reads the cables of a pair or a trio that is named together: "between S1 and S2", "R1 and R2 are joined"."""

from itertools import product

from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.cable_ends import (
    JOINING,
    Cables,
    End,
    count_in,
    is_joining,
    is_plain,
    physical,
    ports_after,
)
from vector_app.planning.rules.carrying import subjects_at
from vector_app.planning.rules.name_shapes import all_named, stand_in
from vector_app.planning.wording import load_data

BETWEEN_THE_TWO = load_data("lexicon")["between_the_two"]
TOWARDS = ("to", "-", "--")


def read_between(cables: Cables, sentence: Sentence, run: list[End]) -> None:
    """As in "two links between S1 and S2" and "Fa0/1 between S1 and S2"."""
    first = run[0].tokens[0]
    if len(run) != 2 or sentence.word_before(first) != "between":
        return
    last = run[1].tokens[-1]
    lead = sentence.clause_of(first).part(first.index - 6, first.index)
    trail = sentence.clause_of(run[1].device).part(last.index + 1, last.index + 7)
    shared = physical(lead.of(Kind.PORT, used=True)) or ports_after(sentence, last)
    if run[1].ports and not run[0].ports and sentence.word_after(run[1].device) in ("(", ":"):
        shared, run = run[1].ports, [run[0], End(run[1].device)]
    if shared or run[0].ports or lead.has(*JOINING) or (trail.words[:1] == ["is"] and trail.has(*JOINING)):
        said = [token for token in lead.tokens if is_joining(token) or token.word == "between"]
        _add_pair(cables, sentence, run, shared, [*said, *count_in(lead)])


def _add_pair(cables: Cables, sentence: Sentence, run: list[End], named: list[Token], said: list[Token]) -> None:
    """What the next clauses say is of the same link: ", three links, Fa0/1-3 on both sides"."""
    after = sentence.clauses[sentence.clauses.index(sentence.clause_of(run[1].device)) + 1 :]
    for clause in after[:3]:
        if clause.of(Kind.DEVICE, Kind.GROUP, used=True) or not is_plain(clause):
            break
        said = [*said, *count_in(clause)]
        if not named and (clause.has("both", "each") or not clause.of(Kind.WORD)):
            named = physical(clause.of(Kind.PORT))
            said += clause.find("both sides", "both ends", "each side", "each end")
    is_each_its_own = len(named) == 2 and (
        sentence.word_after(named[0]) in TOWARDS or sentence.word_after(named[1]) == "respectively"
    )
    ends = [End(end.device, end.ports or ([named[i]] if is_each_its_own else named)) for i, end in enumerate(run)]
    cables.add(sentence, ends[0], ends[1], said)


def read_between_the_two(cables: Cables, sentence: Sentence) -> None:
    """As in "the link between the switches" and "two routers joined by two cables"."""
    said = sentence.find(*BETWEEN_THE_TWO) or (sentence.find("both switches") if sentence.has("trunk") else [])
    named, count = physical(sentence.of(Kind.PORT, used=True)), count_in(sentence)
    if not said or not (named or count or sentence.of(Kind.PREFIX)) or sentence.word_after(said[-1]) in ("to", "and"):
        return
    if any(not is_plain(sentence.clause_of(port)) and not port.used for port in named):
        return
    pairs = []
    for kind in (DeviceKind.ROUTER, DeviceKind.SWITCH):
        is_meant = said[-1].word == "them" or any(kind.value in token.word for token in said)
        if is_meant and (names := all_named(sentence.passage, kind, 2)):
            pairs.append((kind, names))
    if len(pairs) != 1:
        return
    first = sentence.list_from(named[0]) if named else []
    second = named[1:] if len(named) == 2 and sentence.word_after(first[-1]) in TOWARDS else first
    kind, names = pairs[0]
    a, b = (stand_in(sentence.passage, name, kind) for name in names)
    cables.add(sentence, End(a, first), End(b, second), [*said, *count])


def read_middle(cables: Cables, sentence: Sentence, run: list[End], runs: list[list[End]]) -> None:
    """As in "R2 in the middle" and "R2 sits between R1 and R3"."""
    middle = run[-1]
    rest = sentence.clause_of(middle.device).part(middle.device.index + 1, middle.device.index + 6)
    said = rest.find("between") or rest.find("middle")
    kind = cables.kind(middle)
    if not said or kind is DeviceKind.HOST:
        return
    lead = rest.part(0, said[0].index)
    if not set(lead.words) <= {"is", "sits", "sitting", "lies", "stands", "goes", "in", "the", "placed", "right", "("}:
        return
    following = [each for each in runs if each[0].tokens[0].index == said[0].index + 1 and len(each) == 2]
    if following:
        sides = following[0]
    elif said[0].word == "middle" or sentence.word_after(said[0]) in ("them", "the", ",", ")", ""):
        sides = [End(stand_in(sentence.passage, name, kind)) for name in all_named(sentence.passage, kind, 3)]
    else:
        return
    for side in sides:
        cables.add(sentence, side, End(middle.device), [*lead.tokens, *said])


def read_joined(cables: Cables, sentence: Sentence, run: list[End], runs: list[list[End]]) -> None:
    """As in "S1 and S2 are joined G0/1 to G0/2", "connect R1 and R2" and "A and B each have a trunk to both"."""
    last = run[-1].tokens[-1]
    later = [each[0].tokens[0].index for each in runs if each[0].device.index > last.index]
    rest = sentence.part(last.index + 1, min([*later, last.index + 14]))
    verb = rest.find(*JOINING)
    is_told = sentence.word_before(run[0].tokens[0]) in ("connect", "cable", "link", "join") and len(run) == 2
    tail = rest.part(verb[-1].index + 1) if verb else rest.part(0)
    is_beside = bool(verb) and is_plain(rest.part(0, verb[0].index))
    if verb and tail.words[:2] == ["to", "both"] and tail.word_after(tail.tokens[1]) in ("", ",", "and"):
        earlier = [each for each in runs if each[0].device.index < run[0].device.index and len(each) == 2]
        own = {end.device.value for end in run}
        earlier = [each for each in earlier if own.isdisjoint(end.device.value for end in each)]
        for a, b in product(run, earlier[-1] if earlier else []):
            cables.add(sentence, a, End(b.device), [*verb, *tail.tokens[:2]])
        return
    if is_beside and _hangs_off_subject(cables, sentence, run, [*verb, *tail.tokens[:2]]):
        return
    if len(run) != 2 or rest.has("dual", "homed") or (run[0].is_implied and not tail.has("each other", "together")):
        return
    mutual = tail.find("each other", "one another", "together")
    if rest.words[:1] in (["share"], ["form"]) and (verb or rest.of(Kind.PREFIX)):
        is_link = bool(verb) or rest.of(Kind.PREFIX)[0].value.prefixlen in (30, 31)
        mutual = rest.tokens[:1] if is_link else []
    elif verb and rest.words[0] in ("with", "have") and count_in(rest) and tail.words[:1] in ([], [","], ["between"]):
        mutual = count_in(rest)
    elif not (verb or is_told) or (tail.words[:1] in (["to"], ["into"]) and not mutual):
        return
    if verb and verb[0].word == "homed":
        # Each of them has two ways up, which the tiers give it.
        sentence.use([*verb, *rest.find("dual")])
    elif is_told or mutual or (is_beside and verb[0].word.endswith(("ed", "back"))):
        said = [*verb, *mutual, *count_in(tail), *tail.find("link", "cable")]
        _add_pair(cables, sentence, run, physical(tail.of(Kind.PORT, used=True)), said)


def _hangs_off_subject(cables: Cables, sentence: Sentence, run: list[End], said: list[Token]) -> bool:
    """As in "R1 has PC1 and PC2 attached" and "with S1 and S2 trunked to it"."""
    first = run[0].tokens[0]
    is_to_it = [token.word for token in said[-2:]] in (["to", "it"], ["off", "it"], ["into", "it"])
    is_had = sentence.word_before(first) == "has" and sentence.word_after(said[0]) in ("", ",", ";", "and")
    subjects = subjects_at(sentence, first) if is_to_it or is_had else []
    if len(subjects) != 1:
        return False
    for end in run:
        cables.add(sentence, end, End(subjects[0]), said if is_to_it else said[:1])
    return True
