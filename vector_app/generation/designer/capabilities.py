"""What a model is told that a lab can do, read from the tables that do it."""

import inspect
import json
import re
from functools import cache
from typing import Any

from vector_app.generation.designer.pairs import NOT_THE_DESIGNERS, check_types
from vector_app.network.ios.grammar import Support
from vector_app.network.ios.modes import MODES, load_commands
from vector_app.network.lab.checks import Check
from vector_app.network.lab.record import Record
from vector_app.network.lab.spec import Options
from vector_app.network.topics import TOPICS


def topics() -> list[dict[str, Any]]:
    return [
        {
            "id": topic.id,
            "title": topic.title,
            "options": [name for name in topic.honours if name in Options.model_fields],
            "features": [name for name in topic.honours if name not in Options.model_fields],
            "faults": list(topic.fault_kinds),
        }
        for topic in sorted(TOPICS.values(), key=lambda topic: (topic.order, topic.id))
    ]


def options() -> dict[str, str]:
    return {name: about for name, about in _fields(Options).items() if name not in NOT_THE_DESIGNERS}


def checks() -> list[dict[str, Any]]:
    return [
        {
            "type": name,
            "about": inspect.getdoc(kind),
            "fields": {field: about for field, about in _fields(kind).items() if field not in Check.model_fields},
        }
        for name, kind in check_types().items()
    ]


def commands(support: Support) -> dict[str, list[str]]:
    """Each mode's command patterns."""
    load_commands()
    found = {
        mode.name: [
            f"{command.pattern}{f'  ({only} only)' if only else ''}"
            for command, only in mode.commands
            if command.support is support
        ]
        for mode in MODES
    }
    return {mode: patterns for mode, patterns in found.items() if patterns}


@cache
def keywords() -> frozenset[str]:
    patterns = [each for support in Support for listed in commands(support).values() for each in listed]
    return frozenset(re.findall(r"[a-z][a-z0-9-]*", re.sub(r"<[^>]*>|\w+=", " ", " ".join(patterns))))


@cache
def _fields(kind: type[Record]) -> dict[str, str]:
    schema = kind.model_json_schema()
    described = {}
    for name, field in schema["properties"].items():
        default = "required" if name in schema.get("required", ()) else f"default {json.dumps(field.get('default'))}"
        described[name] = f"{_type(field, schema.get('$defs', {}))}; {default}. {field.get('description', '')}".strip()
    return described


def _type(schema: dict[str, Any], definitions: dict[str, Any]) -> str:
    if "$ref" in schema:
        return _type(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema:
        return " or ".join(_type(each, definitions) for each in schema["anyOf"] if each.get("type") != "null")
    if "enum" in schema:
        return "|".join(map(str, schema["enum"]))
    if "items" in schema:
        return f"list of {_type(schema['items'], definitions)}"
    if "properties" in schema:
        return f"{{{', '.join(f'{name}: {_type(each, definitions)}' for name, each in schema['properties'].items())}}}"
    return str(schema.get("format") or schema.get("type", "string"))
