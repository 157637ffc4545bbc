"""What goes through the door, and what comes back."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

T = TypeVar("T")
Default = TypeVar("Default")
Schema = TypeVar("Schema", bound=BaseModel)

# A message or a content block as the Messages API spells it: plain JSON, so that it can be stored and replayed.
Turn = dict[str, Any]
Block = dict[str, Any]


@dataclass(frozen=True)
class LLMSettings:
    """`timeout` is wall-clock seconds for the whole call, retries included. Thinking counts toward `max_tokens`."""

    model: str
    temperature: float | None = None
    max_tokens: int = 4096
    timeout: float = 60


@dataclass(frozen=True)
class Usage:
    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0

    @property
    def total(self) -> int:
        return self.input_tokens + self.output_tokens + self.cache_read_tokens + self.cache_write_tokens


@dataclass(frozen=True)
class Reply:
    blocks: list[Block] = field(default_factory=list)
    stop_reason: str = ""
    usage: Usage = Usage()

    @property
    def text(self) -> str:
        return "".join(block["text"] for block in self.blocks if block["type"] == "text")

    @property
    def tool_calls(self) -> list[Block]:
        return [block for block in self.blocks if block["type"] == "tool_use"]

    @property
    def turn(self) -> Turn:
        return {"role": "assistant", "content": self.blocks}


@dataclass(frozen=True)
class CallRecord:
    """One request to the service, answered or not."""

    purpose: str
    model: str
    system_prompt: str
    messages: list[Turn]
    reply: Reply
    seconds: float
    error: str = ""


@dataclass(frozen=True)
class Answer(Generic[T]):
    value: T
    model: str


@dataclass(frozen=True)
class LLMResult:
    text: str
    model: str
    json_mode: bool = False

    def validated(self, parser: Callable[[Any], T], default: Default) -> T | Default:
        """What `parser` makes of the reply (decoded, in JSON mode), or `default` if it can make nothing of it."""
        try:
            return parser(decode_json(self.text) if self.json_mode else self.text)
        except (ValueError, TypeError, LookupError, AttributeError):
            return default


def unfenced(text: str) -> str:
    """A model that is not held to a schema often puts its JSON in a Markdown fence."""
    return text.strip().removeprefix("```json").removeprefix("```").removesuffix("```")


def decode_json(text: str) -> Any:
    return json.loads(unfenced(text))
