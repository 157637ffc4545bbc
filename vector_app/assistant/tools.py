"""What a tool is, whether it is built in or comes from an outside MCP server."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Any

LONGEST_OUTPUT = 20_000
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


def bounded(text: str) -> str:
    if len(text) <= LONGEST_OUTPUT:
        return text
    return f"{text[:LONGEST_OUTPUT]}\n[Cut: these are the first {LONGEST_OUTPUT:,} of {len(text):,} characters.]"
