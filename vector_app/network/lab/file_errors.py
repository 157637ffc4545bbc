"""A validation error, said in the lab file's terms and placed on its line."""

import difflib
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from vector_app.network.lab.schema import key_names
from vector_app.network.lab.topology import Link
from vector_app.network.lab.yaml_reader import Document, Location, Mistake

_EXPECTED = {
    "string_type": "text",
    "list_type": "a list, with '- ' before each item",
    "tuple_type": "a list",
    "dict_type": "keys with values",
    "model_type": "keys with values",
    "model_attributes_type": "keys with values",
    "int_parsing": "a whole number",
    "float_parsing": "a number",
    "finite_number": "a number",
    "bool_parsing": "true or false",
}
# A rule about a whole lab or topology has no location, but its message names what it is about.
_SUBJECTS = [
    (r"two tasks have the id (?P<subject>\S+)", "id", -1),
    (r"two (?P<within>questions) have the id (?P<subject>\S+)", "id", -1),
    (r"question (?P<question>\S+) (names|cuts) (?P<subject>[^,]+)", "read", 0),
    (r"two devices are named (?P<subject>\S+)", "name", -1),
    (r"(?P<within>configs|baseline) names (?P<subject>[^,]+)", None, 0),
    (r"task (?P<task>\S+) names (?P<subject>[^,]+)", None, 0),
    (r"a check cuts (?P<subject>[^,]+)", "cut", 0),
    (r"a link ends at (?P<subject>[^,]+)", "links", 0),
    (r"the link (?P<subject>.+) closes", "links", 0),
    (r"(?P<subject>\S+ [^\s:]+)", "links", -1),
    (r"(?P<subject>\S+)", "name", 0),
]


def located(error: ValidationError, document: Document) -> Iterator[Mistake]:
    groups: dict[tuple[Location, Location], list[ErrorDetails]] = {}
    for details in error.errors(include_url=False):
        missing = details["loc"][-1:] if details["type"] == "missing" else ()
        groups.setdefault((_in_file(details["loc"], document.data), missing), []).append(details)
    for (at, missing), group in groups.items():
        first = group[0]
        if first["type"] == "value_error" and at in ((), ("topology",)):
            for reason in first["msg"].removeprefix("Value error, ").split("; "):
                yield Mistake(_line(_subject(reason, document.data) or at, document), reason)
            continue
        alternatives = len(group) > 1 and first["type"].startswith("ip_")
        reason = f"{_shown(first['input'])} is not a valid address or name here" if alternatives else _reason(first)
        yield Mistake(_line(at + missing, document), f"{_path(at)}: {reason}" if at else reason)


def _in_file(location: Location, data: Any) -> Location:
    """Pydantic's location, less the steps that name a member of a union or a part of a text."""
    at: Location = ()
    tagged = False
    for step in location:
        if isinstance(data, dict) and data.get("type") == step and not tagged:
            tagged = True
        elif (isinstance(data, dict) and step in data) or (isinstance(data, list) and step in range(len(data))):
            at, data = (*at, step), data[step]  # type: ignore[index]
    return at


def _line(at: Location, document: Document) -> int:
    while at not in document.lines:
        at = at[:-1]
    return document.lines[at]


def _path(at: Location) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step[:40]}" for step in at).removeprefix(".")


def _shown(value: Any) -> str:
    if isinstance(value, str):
        return repr(value if len(value) <= 60 else value[:60] + "...")
    return "nothing" if value is None else "a list" if isinstance(value, list) else "keys with values"


def _reason(details: ErrorDetails) -> str:
    value, context = details["input"], details.get("ctx", {})
    match details["type"]:
        case "missing":
            return f"{details['loc'][-1]} is missing or blank"
        case "extra_forbidden":
            close = difflib.get_close_matches(str(details["loc"][-1])[:40].lower(), key_names(), n=1)
            known = close and close[0] != details["loc"][-1]
            return f"unknown key; did you mean {close[0]}?" if known else "this key does not belong here"
        case "union_tag_not_found":
            return "type is missing"
        case "union_tag_invalid":
            subject = "value that can be read" if details["loc"][-1] == "read" else "check"
            return f"{_shown(context['tag'])} is not a type of {subject}; use one of {context['expected_tags']}"
        case "string_type" if isinstance(value, dict):
            return "expected text; put quotes around text that holds ': '"
        case "string_pattern_mismatch":
            return (
                f"{_shown(value)} has a character or a length that is not allowed; it must match {context['pattern']}"
            )
        case "value_error":
            return details["msg"].removeprefix("Value error, ")[:300]
        case kind if kind in _EXPECTED:
            return f"expected {_EXPECTED[kind]}, not {_shown(value)}"
    message = details["msg"].removeprefix("Input ")
    return f"{_shown(value)} {message}" if message != details["msg"] else message


def _subject(reason: str, data: Any) -> Location | None:
    for pattern, key, which in _SUBJECTS:
        if not (match := re.match(pattern, reason)):
            continue
        named = match.groupdict()
        within: Location = (named["within"],) if "within" in named else ()
        if "task" in named:
            within = ("tasks", [task["id"] for task in data["tasks"]].index(named["task"]))
        if "question" in named:
            within = ("questions", [question["id"] for question in data["questions"]].index(named["question"]))
        found = [
            at
            for at, value in _walk(data, ())
            if at[: len(within)] == within and (key is None or key in at[-2:]) and named["subject"] in _names(at, value)
        ]
        if found or within:
            return found[which] if found else within
    return None


def _walk(data: Any, at: Location) -> Iterator[tuple[Location, Any]]:
    yield at, data
    if isinstance(data, dict | list):
        for step, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _walk(value, (*at, step))


def _names(at: Location, value: Any) -> list[Any]:
    """What a message might call this value."""
    if at[-1:] == ("cut",) or at[-2:-1] == ("links",):
        with suppress(ValidationError):
            link = Link.model_validate(value)
            return [str(link), *(name for end in link.ends for name in (str(end), end.device))]
    return [at[1]] if at[:1] == ("configs",) and len(at) == 2 else [value]
