"""What a tool is, whether it is built in or comes from an outside MCP server."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

LONGEST_OUTPUT, LONGEST_MISTAKE = 20_000, 500
"""In characters."""


@dataclass(frozen=True)
class ToolOutput:
    text: str
    """All that a model reads."""
    is_error: bool = False
    data: dict[str, Any] | None = None
    """For the page alone: a `formation`, or a `link` with its `title` and `url`."""

    @classmethod
    def error(cls, cause: str) -> "ToolOutput":
        return cls(bounded(cause), is_error=True)


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    schema: dict[str, Any]
    """The JSON Schema of the arguments."""
    changes: bool
    """Whether a call may change something, and so waits for the user's approval."""
    call: Callable[[dict[str, Any]], Awaitable[ToolOutput]]
    """Checks its own arguments, ends by its own deadline, and gives a refusal or a failure as an output."""


class Toolbox(list[Tool]):
    """Tools, and in `problems` a sentence for the user about each outside server whose tools are missing."""

    def __init__(self, tools: Iterable[Tool] = (), problems: Iterable[str] = ()) -> None:
        super().__init__(tools)
        self.problems = list(problems)


def bad_arguments(name: str, schema: dict[str, Any], arguments: dict[str, Any]) -> ToolOutput | None:
    # Slow to import, and most processes that load this module never call a tool.
    from jsonschema import Draft202012Validator
    from jsonschema.exceptions import best_match
    from jsonschema.validators import validator_for
    from referencing import Registry

    # A tool whose schema is itself broken is left to judge. The empty registry keeps a `$ref` from being fetched.
    with suppress(Exception):
        validator = validator_for(schema, Draft202012Validator)(schema, registry=Registry())
        if error := best_match(validator.iter_errors(arguments)):
            mistake = ": ".join(filter(None, [".".join(map(str, error.absolute_path)), error.message]))
            return ToolOutput.error(f"Bad arguments for {name}: {mistake[:LONGEST_MISTAKE]}.")
    return None


def bounded(text: str) -> str:
    if len(text) <= LONGEST_OUTPUT:
        return text
    return f"{text[:LONGEST_OUTPUT]}\n[Cut: these are the first {LONGEST_OUTPUT:,} of {len(text):,} characters.]"
