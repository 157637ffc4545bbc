"""YAML read as text, lists and mappings, within limits, remembering the line of each value.

YAML's own guesses would turn `NO` into false, `1:30` into 90 and `0123` into 83. Here a scalar stays as it was
typed, and the field that it lands in decides what it is.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from vector_app.network import limits

Location = tuple[str | int, ...]

_HARMLESS_TAGS = {None, "tag:yaml.org,2002:str", "tag:yaml.org,2002:seq", "tag:yaml.org,2002:map"}
_LEFT_BLANK = object()
_CURES = [
    (rb"^ *\t", "indent with spaces, not tabs"),
    (rb"^```", "remove the Markdown fence"),
    ("\N{NO-BREAK SPACE}".encode(), "replace the no-break space here or on the line above with a plain one"),
]


class Mistake(NamedTuple):
    line: int | None
    reason: str


class Unreadable(Exception):
    """Reading cannot go on past this mistake."""

    def __init__(self, line: int | None, reason: str) -> None:
        self.mistake = Mistake(line, reason)


@dataclass
class Document:
    data: Any = None
    lines: dict[Location, int] = field(default_factory=dict)
    mistakes: list[Mistake] = field(default_factory=list)


def read_yaml(source: bytes) -> Document:
    if len(source) > limits.FILE_BYTES.value:
        raise Unreadable(None, f"the file is larger than {limits.FILE_BYTES}")
    try:
        return _Reader(source).read()
    except yaml.reader.ReaderError as error:
        line = source.count(b"\n", 0, error.position) + 1
        raise Unreadable(line, f"{error.reason}: save the file as plain UTF-8 text") from None
    except yaml.MarkedYAMLError as error:
        raise _explained(error, source) from None


def _explained(error: yaml.MarkedYAMLError, source: bytes) -> Unreadable:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    if "nesting depth" in str(error.problem):  # libyaml reads ahead, and can meet its own bound before ours.
        return Unreadable(line, f"this is deeper than {limits.FILE_DEPTH}")
    reason = f"not valid YAML: {error.problem}"
    if error.context and error.context_mark:
        reason += f", {error.context} that starts on line {error.context_mark.line + 1}"
    nearby = b"\n".join(source.splitlines()[max(line - 2, 0) : line])
    if cure := next((cure for sign, cure in _CURES if re.search(sign, nearby, re.MULTILINE)), None):
        reason += f"; {cure}"
    elif "mapping values" in reason:
        reason += "; check the indentation, and put quotes around text that holds ': '"
    return Unreadable(line, reason)


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


class _Anchor(NamedTuple):
    value: Any
    values: int
    characters: int


class _Reader:
    def __init__(self, source: bytes) -> None:
        self._events: Iterator[Any] = yaml.parse(source, yaml.CBaseLoader)
        self._document = Document()
        self._anchors: dict[str | None, _Anchor] = {}
        self._values = self._characters = 0
        self._most_values = limits.FILE_VALUES.value
        self._most_characters = limits.FILE_BYTES.value
        self._deepest = limits.FILE_DEPTH.value

    def read(self) -> Document:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (value := self._value(event, ())) is not _LEFT_BLANK:
                if self._document.data is not None:
                    raise Unreadable(_line(event), "a second YAML document starts here; a file holds one")
                self._document.data = value
        return self._document

    def _value(self, event: yaml.NodeEvent, at: Location) -> Any:
        self._document.lines.setdefault(at, _line(event))
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if len(at) > self._deepest:
            raise Unreadable(_line(event), f"this is deeper than {limits.FILE_DEPTH}")
        if (tag := getattr(event, "tag", None)) not in _HARMLESS_TAGS:
            self._note(event, f"YAML reads {tag!r} as a tag; put quotes around text that starts with '!'")
        values, characters = self._values, self._characters
        self._count(event, 1, len(getattr(event, "value", "")))
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
        else:
            value = self._list(at) if isinstance(event, yaml.SequenceStartEvent) else self._mapping(at)
        if event.anchor:
            self._anchors[event.anchor] = _Anchor(value, self._values - values, self._characters - characters)
        return value

    def _alias(self, event: yaml.AliasEvent) -> Any:
        if (anchor := self._anchors.get(event.anchor)) is None:
            reason = f"*{event.anchor} repeats nothing above it; put quotes around text that starts with '*'"
            raise Unreadable(_line(event), reason)
        self._count(event, anchor.values, anchor.characters)
        return anchor.value

    def _scalar(self, event: yaml.ScalarEvent) -> Any:
        if event.style or event.tag:
            return event.value
        if event.anchor and not event.value:
            self._note(event, f"YAML reads &{event.anchor} as an anchor; put quotes around text that starts with '&'")
        return {"": _LEFT_BLANK, "~": None, "null": None}.get(event.value, event.value)

    def _list(self, at: Location) -> list[Any]:
        items: list[Any] = []
        while isinstance(event := next(self._events), yaml.NodeEvent):
            item = self._value(event, (*at, len(items)))
            items.append(None if item is _LEFT_BLANK else item)
        return items

    def _mapping(self, at: Location) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while isinstance(event := next(self._events), yaml.NodeEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise Unreadable(_line(event), "a key must be a name; put quotes around text that starts with { or [")
            key = event.value
            self._count(event, 1, len(key))
            first = self._document.lines.setdefault((*at, key), _line(event))
            if key in mapping:
                self._note(event, f"{key} is given twice; the first is on line {first}")
            mapping.setdefault(key, self._value(next(self._events), (*at, key)))
        merged = mapping.pop("<<", [])
        for defaults in merged if isinstance(merged, list) else [merged]:
            if not isinstance(defaults, dict):
                raise Unreadable(self._document.lines[(*at, "<<")], "<< merges only mappings")
            mapping = defaults | mapping
        return {key: value for key, value in mapping.items() if value is not _LEFT_BLANK}

    def _count(self, event: yaml.Event, values: int, characters: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > self._most_values or self._characters > self._most_characters:
            limit = limits.FILE_VALUES if self._values > self._most_values else limits.FILE_BYTES
            raise Unreadable(_line(event), f"with any aliases written out, the file passes {limit}")

    def _note(self, event: yaml.Event, reason: str) -> None:
        self._document.mistakes.append(Mistake(_line(event), reason))
