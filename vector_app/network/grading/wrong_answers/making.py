"""Every way in which a solution is changed. Many changes come to nothing, and `selection` leaves those out."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import pairwise

from vector_app.network.grading.wrong_answers.answer import TASK_LEFT_OUT, Answer, Edit, Value
from vector_app.network.grading.wrong_answers.rules import choice_of, rules
from vector_app.network.grading.wrong_answers.script import Line
from vector_app.network.grading.wrong_answers.values import Kind, kind_of, near_misses, with_network_address
from vector_app.network.lab import ports
from vector_app.network.lab.topology import Topology

OTHER_KEYWORDS = 2

_SAVE = re.compile(r"write( memory)?|copy running-config startup-config")
_ACTION = re.compile(r"\b(permit|deny)\b")


def tasks_left_out(script: Sequence[Line]) -> Iterator[Answer]:
    for task in dict.fromkeys(line.task for line in script):
        yield Answer(TASK_LEFT_OUT, tuple(Edit(line, ()) for line in script if line.task == task))


def changes(script: Sequence[Line], topology: Topology) -> Iterator[Answer]:
    commands = [line for line in script if line.words and (line.configures or _SAVE.fullmatch(line.text))]
    yield from _classic_mistakes(commands)
    yield from _each_and_all("a line dropped", [(line.keywords, Edit(line, ())) for line in commands])
    yield from _other_values(commands)
    yield from _each_and_all("another keyword", _other_keywords(commands))
    yield from _each_and_all("a word dropped", _last_words_dropped(commands))
    yield from _other_interfaces(commands, topology)
    yield from _other_devices(script, topology)
    yield from _entries_swapped(commands)
    yield from _saved_early(script)


def _each_and_all(mistake: str, edits: Iterable[tuple[Hashable, Edit]]) -> Iterator[Answer]:
    """Each edit alone, and then those that are alike together: a mistake made at both ends of a link may work."""
    alike = defaultdict(list)
    for likeness, edit in edits:
        alike[likeness].append(edit)
        yield Answer(mistake, (edit,))
    for group in alike.values():
        if len(group) > 1:
            yield Answer(f"{mistake}, everywhere", tuple(group))


def _classic_mistakes(lines: Sequence[Line]) -> Iterator[Answer]:
    for mistake in rules().mistakes:
        edits = []
        for line in lines:
            found = mistake.line.fullmatch(line.text)
            if found and mistake.under.fullmatch(line.under):
                edits.append((mistake.name, Edit(line, tuple(map(found.expand, mistake.becomes)))))
        yield from _each_and_all(mistake.name, edits)


def _values(lines: Sequence[Line]) -> Iterator[Value]:
    for line in lines:
        for position, word in enumerate(line.words):
            if word.token.argument:
                yield Value(line, position)


def _other_values(lines: Sequence[Line]) -> Iterator[Answer]:
    values = [value for value in _values(lines) if kind_of(value) is not Kind.INTERFACE]
    in_use: dict[Hashable, list[str]] = defaultdict(list)
    for value in values:
        in_use[value.line.keywords, value.position].append(value.text)
    for value in values:
        mistake = f"another {kind_of(value)}"
        for other in near_misses(value):
            yield Answer(mistake, _with_value([value], other), values=(value,))
        # The value that a line like it has: the other VLAN, or the other list.
        for other in in_use[value.line.keywords, value.position]:
            if other != value.text:
                yield Answer(mistake, _with_value([value], other))
                break
    for group in _used_together(values):
        if len(group) > 1:
            for other in near_misses(group[0]):
                yield Answer(f"another {kind_of(group[0])}, throughout", _with_value(group, other), values=tuple(group))


def _used_together(values: Sequence[Value]) -> Iterable[list[Value]]:
    """A value's uses in one role on a device, in that role anywhere, and in any role. A `no` line names an old one."""
    groups: dict[Hashable, list[Value]] = defaultdict(list)
    for value in values:
        if value.line.removes:
            continue
        choice = choice_of(value)
        role = choice.name if choice else value.name
        groups["device", value.text, role, value.line.device].append(value)
        groups["role", value.text, role].append(value)
        groups["kind", value.text, kind_of(value)].append(value)
    return groups.values()


def _with_value(values: Sequence[Value], other: str) -> tuple[Edit, ...]:
    changed: dict[Line, list[str]] = {}
    for value in values:
        words = changed.get(value.line) or [word.text for word in value.line.words]
        words[value.position] = other
        changed[value.line] = with_network_address(words, value)
    return tuple(Edit(line, (" ".join(words),)) for line, words in changed.items())


def _with_word(line: Line, position: int, other: str) -> Edit:
    words = [word.text for word in line.words]
    words[position] = other
    return Edit(line, (" ".join(words),))


def _other_keywords(lines: Sequence[Line]) -> Iterator[tuple[Hashable, Edit]]:
    """Those that the command takes in the same place: `out` for `in`, or `passive` for `active`."""
    for line in lines:
        for position, (before, word) in enumerate(pairwise(line.words), start=1):
            if not word.token.keyword or word.text in ports.ABBREVIATIONS:
                continue
            others = [token.keyword for token in before.token.following if token.keyword not in ("", word.text)]
            for other in others[:OTHER_KEYWORDS]:
                yield (word.text, other), _with_word(line, position, other)


def _last_words_dropped(lines: Sequence[Line]) -> Iterator[tuple[Hashable, Edit]]:
    for line in lines:
        if len(line.words) > 1:
            yield line.keywords, Edit(line, (" ".join(word.text for word in line.words[:-1]),))


def _other_interfaces(lines: Sequence[Line], topology: Topology) -> Iterator[Answer]:
    for value in _values(lines):
        if kind_of(value) is not Kind.INTERFACE:
            continue
        device, name = value.line.device, str(value.parsed)
        cabled = sorted(topology.peers(device), key=ports.sort_key)
        port, dot, subinterface = name.partition(".")
        other = _next(cabled, port) or _next(topology.ports(device), port)
        if other:
            # `Gig 0/0` is two words, and the second is the value.
            is_whole = value.text[0].isalpha()
            word = (other if is_whole else ports.number(other)) + dot + subinterface
            yield Answer("another interface", (_with_word(value.line, value.position, word),))


def _other_devices(script: Sequence[Line], topology: Topology) -> Iterator[Answer]:
    steps = defaultdict(list)
    for line in script:
        steps[line.step].append(line)
    for lines in steps.values():
        device = topology.device(lines[0].device)
        other = _next([each.name for each in topology.of_kind(device.kind)], device.name)
        if other:
            yield Answer("another device", tuple(Edit(line, (line.typed,)) for line in lines), typed_on=other)


def _next(names: Sequence[str], name: str) -> str | None:
    """The one after it, going round."""
    start = names.index(name) if name in names else 0
    return next((other for other in [*names[start:], *names[:start]] if other != name), None)


def _entries_swapped(lines: Sequence[Line]) -> Iterator[Answer]:
    for first, second in pairwise(lines):
        actions = {*_ACTION.findall(first.keywords), *_ACTION.findall(second.keywords)}
        if len(actions) == 2 and (first.step, first.under) == (second.step, second.under):
            yield Answer("entries in the wrong order", (Edit(first, (second.text,)), Edit(second, (first.text,))))


def _saved_early(script: Sequence[Line]) -> Iterator[Answer]:
    """Saved after the device's first step, or before its last, and never again."""
    for device in dict.fromkeys(line.device for line in script):
        lines = [line for line in script if line.device == device]
        saves = [Edit(line, ()) for line in lines if _SAVE.fullmatch(line.text)]
        ends = [line for line in lines if line.text == "end"]
        if saves:
            for end in [*ends[:1], *ends[-2:-1]]:
                yield Answer("saved too early", (*saves, Edit(end, (end.text, "write memory"))))
