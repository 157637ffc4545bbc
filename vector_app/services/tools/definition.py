"""A built-in tool is a plain function of its caller and its arguments, run on a thread of its own."""

import inspect
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, get_type_hints

import anyio
from django.contrib.auth.models import User
from django.db import connection
from pydantic import BaseModel, ConfigDict, ValidationError, field_validator

from vector_app.assistant.tools import Tool, ToolOutput, bounded
from vector_app.services.accounts import ownership
from vector_app.services.accounts.ownership import Person
from vector_app.services.errors import Refused
from vector_app.services.tools.live_labs import LiveLabs

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.2
MOST_MISTAKES = 5


@dataclass(frozen=True)
class Caller:
    user: Person
    is_learner: bool
    labs: LiveLabs

    @property
    def account(self) -> User | None:
        """None where logins are off."""
        return ownership.account_of(self.user)


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @field_validator("*")
    @classmethod
    def _can_be_stored(cls, value: object) -> object:
        if isinstance(value, str) and "\0" in value:
            raise ValueError("it has a NUL character")
        return value


Work = Callable[[Caller, Any], ToolOutput]


@dataclass(frozen=True)
class Definition:
    name: str
    description: str
    arguments: type[Arguments]
    changes: bool
    work: Work

    def for_caller(self, caller: Caller) -> Tool:
        schema = self.arguments.model_json_schema()
        return Tool(self.name, self.description, schema, self.changes, partial(self._call, caller))

    async def _call(self, caller: Caller, given: dict[str, Any]) -> ToolOutput:
        try:
            arguments = self.arguments.model_validate(given)
        except ValidationError as error:
            return ToolOutput.error(f"Bad arguments for {self.name}: {_mistakes(error)}.")
        # A proof may take minutes, so no call waits for a place in a shared pool.
        own_thread = anyio.CapacityLimiter(1)
        return await anyio.to_thread.run_sync(self._run, caller, arguments, abandon_on_cancel=True, limiter=own_thread)

    def _run(self, caller: Caller, arguments: Arguments) -> ToolOutput:
        try:
            output = self.work(caller, arguments)
        except Refused as refusal:
            return ToolOutput.error(str(refusal))
        except Exception:
            logger.exception("The tool %s failed", self.name)
            return ToolOutput.error(f"{self.name} failed with an internal error. The server's log has the details.")
        finally:
            connection.close()
        return replace(output, text=bounded(output.text))


def tool(*, changes: bool, name: str = "") -> Callable[[Work], Definition]:
    """The function's docstring is what a model is told, and the type of its `arguments` is the schema."""

    def define(work: Work) -> Definition:
        description = " ".join((inspect.getdoc(work) or "").split())
        return Definition(name or work.__name__, description, get_type_hints(work)["arguments"], changes, work)

    return define


def wait_until(is_done: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not is_done():
        if time.monotonic() > deadline:
            return False
        time.sleep(POLL_SECONDS)
    return True


def link(title: str, url: str) -> dict[str, Any]:
    return {"link": {"title": title, "url": url}}


def _mistakes(error: ValidationError) -> str:
    return "; ".join(
        ": ".join(filter(None, [".".join(map(str, mistake["loc"])), mistake["msg"].removeprefix("Value error, ")]))
        for mistake in error.errors()[:MOST_MISTAKES]
    )
