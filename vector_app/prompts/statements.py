"""Statements as a model writes them. They are all text, so the schema does not grow with the settings."""

import json
from contextlib import suppress
from typing import Any

from pydantic import Field, ValidationError

from vector_app.network.blueprint.settings import SETTINGS, Setting
from vector_app.network.blueprint.statements import BadStatement, Group, Scope, Statement, state
from vector_app.network.lab.record import Record
from vector_app.prompts.objections import reason
from vector_app.prompts.schemas import type_in_words


class WrittenStatement(Record):
    key: str
    scope: str = Field(description="Such as `device=R1; port=G0/1`. Empty for the whole lab.")
    value: str = Field(description="Plain text, or JSON for a list or a record.")

    def __str__(self) -> str:
        return f"{self.key} ({self.scope})" if self.scope else self.key

    def statement(self, quote: str = "") -> Statement:
        """Raises BadStatement."""
        scope, failures = scope_from(self.scope), []
        for value in _readings(self.value):
            try:
                return state(self.key, value, quote, scope)
            except BadStatement as error:
                failures.append(error)
        raise failures[0]


def written(statement: Statement) -> dict[str, str]:
    """In the shape in which a model would give it."""
    parts = statement.scope.model_dump(mode="json", exclude_none=True)
    value = statement.value
    return {
        "key": statement.key,
        "scope": "; ".join(f"{part}={each}" for part, each in parts.items()),
        "value": value if isinstance(value, str) else json.dumps(value, ensure_ascii=False),
    }


def scope_from(text: str) -> Scope:
    """Raises BadStatement."""
    parts: dict[str, str] = {}
    for piece in filter(str.strip, text.split(";")):
        part, equals, value = map(str.strip, piece.partition("="))
        if not equals or part in parts or part not in Scope.model_fields:
            names = ", ".join(Scope.model_fields)
            raise BadStatement(f"A scope is `part=value; part=value`, with no part twice. The parts are {names}.")
        parts[part] = value
    try:
        return Scope.model_validate(parts)
    except ValidationError as error:
        raise BadStatement(f"The scope cannot be used: {reason(error)}.") from None


def statable() -> dict[str, object]:
    """All that can be stated, for a prompt that includes `settings.md`."""
    sections: dict[str, list[dict[str, Any]]] = {}
    for setting in SETTINGS.values():
        sections.setdefault(setting.model.section, []).append(_described(setting))
    return {"sections": sections, "groups": list(Group)}


def _described(setting: Setting) -> dict[str, Any]:
    schema = setting.adapter.json_schema()
    return {
        "key": setting.key,
        "type": type_in_words(schema, schema.get("$defs", {})),
        "words": setting.words,
    }


def _readings(text: str) -> list[object]:
    """What the text may stand for, the likeliest first: a password can be `123`, and a banner can start with `[`."""
    readings: list[object] = [text]
    with suppress(ValueError, RecursionError):
        decoded = json.loads(text)
        readings.insert(0 if isinstance(decoded, list | dict) else 1, decoded)
    return [*readings, text.replace(",", " ").split()]
