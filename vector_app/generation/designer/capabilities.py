"""What a model is told that a lab can do, read from the tables that do it."""

import inspect
import json
import re
from functools import cache
from typing import Any

from vector_app.generation.designer.checks import check_types
from vector_app.network.ios.grammar import Support
from vector_app.network.ios.modes import MODES, load_commands
from vector_app.network.lab.checks import Check
from vector_app.network.lab.record import Record
from vector_app.prompts.schemas import type_in_words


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
        described[name] = (
            f"{type_in_words(field, schema.get('$defs', {}))}; {default}. {field.get('description', '')}".strip()
        )
    return described
