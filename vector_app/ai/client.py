"""Ways to ask: for text, for one of our types, for one tool call, or for a chat's next step. All raise `ModelError`."""

import threading
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ValidationError

from vector_app.ai.errors import InvalidReply
from vector_app.ai.redaction import Redactor
from vector_app.ai.settings import Service
from vector_app.ai.types import Answer, LLMResult, LLMSettings, Reply, Schema, Turn, unfenced

if TYPE_CHECKING:
    from vector_app.ai.call import Call

JSON_ONLY = "Reply with one JSON object and nothing else."
CORRECTION = "That reply could not be used:\n{problem}\n\nSend the whole reply again, corrected."
MOST_PROBLEMS = 20
LONGEST_PROBLEM_SHOWN = 400

OnText = Callable[[str], object]


class LLMClient:
    def __init__(self, service: Service) -> None:
        self._service = service

    @property
    def is_configured(self) -> bool:
        return bool(self._service.api_key)

    def without_keys(self, text: str) -> str:
        """For what a user typed, before it is stored."""
        return Redactor(self._service.api_key).text(text)

    def run(
        self,
        *,
        system_prompt: str,
        user_prompt: str,
        llm_settings: LLMSettings,
        json_mode: bool = False,
        purpose: str = "text",
        on_text: OnText | None = None,
    ) -> LLMResult:
        """`on_text` is given the reply as it arrives, in the caller's thread."""
        call = self._call(llm_settings, system_prompt, purpose, on_text)
        reply = call.reply_to([_user(f"{user_prompt}\n\n{JSON_ONLY}" if json_mode else user_prompt)])
        return LLMResult(reply.text, str(llm_settings.model), json_mode)

    def ask(
        self,
        schema: type[Schema],
        *,
        system_prompt: str,
        user_prompt: str,
        llm_settings: LLMSettings,
        purpose: str,
        check: Callable[[Schema], object] | None = None,
        tries: int = 2,
    ) -> Answer[Schema]:
        """A reply that `schema` or `check` rejects with a ValueError goes back to the model, with the error."""
        call = self._call(llm_settings, system_prompt, purpose)
        output = {"format": {"type": "json_schema", "schema": _json_schema(schema)}}
        messages = [_user(user_prompt)]
        for _ in range(tries):
            reply = call.reply_to(messages, output_config=output)
            try:
                return Answer(_validated(reply, schema, check), str(llm_settings.model))
            except ValueError as error:
                problem = self.without_keys(_explained(error))
            shown = [reply.turn] if reply.text.strip() and not reply.tool_calls else []
            messages = [*messages, *shown, _user(CORRECTION.format(problem=problem))]
        raise _unusable(problem)

    def step(
        self,
        *,
        system_prompt: str,
        messages: Sequence[Turn],
        llm_settings: LLMSettings,
        purpose: str,
        options: Mapping[str, Any],
        on_text: OnText,
        stop: threading.Event,
    ) -> Reply:
        """One reply, for a caller that runs the tools itself. `options` go in the request. Setting `stop` ends it."""
        return self._call(llm_settings, system_prompt, purpose, on_text, stop).reply_to(list(messages), **options)

    def choose(
        self,
        tools: Mapping[str, type[Schema]],
        *,
        system_prompt: str,
        user_prompt: str,
        llm_settings: LLMSettings,
        purpose: str,
    ) -> Answer[Schema]:
        """The arguments of the first tool that the model calls. It is told nothing back. Docstrings describe tools."""
        offered = [_offer(name, arguments.__doc__ or "", arguments) for name, arguments in tools.items()]
        reply = self._call(llm_settings, system_prompt, purpose).reply_to([_user(user_prompt)], tools=offered)
        tool_call = next((each for each in reply.tool_calls if each["name"] in tools), None)
        if tool_call is None:
            raise InvalidReply("Claude called none of its tools.")
        try:
            return Answer(tools[tool_call["name"]].model_validate(tool_call["input"]), str(llm_settings.model))
        except ValueError as error:
            raise _unusable(self.without_keys(_explained(error))) from error

    def _call(
        self,
        settings: LLMSettings,
        system_prompt: str,
        purpose: str,
        on_text: OnText | None = None,
        stop: threading.Event | None = None,
    ) -> "Call":
        self._service.check()
        # Importing the SDK is slow, and an installation without a key never needs it.
        from vector_app.ai.call import Call

        return Call(self._service, settings, system_prompt, purpose, on_text, stop)


def get_llm_client() -> LLMClient:
    return LLMClient(Service.from_environment())


def _json_schema(schema: type[BaseModel]) -> dict[str, Any]:
    from vector_app.ai.wire import json_schema

    return json_schema(schema)


def _offer(name: str, description: str, arguments: type[BaseModel]) -> dict[str, Any]:
    return {"name": name, "description": description, "input_schema": _json_schema(arguments)}


def _unusable(problem: str) -> InvalidReply:
    summary = "; ".join(problem.splitlines())[:LONGEST_PROBLEM_SHOWN].rstrip(".")
    return InvalidReply(f"Claude's reply could not be used: {summary}.")


def _user(content: str) -> Turn:
    return {"role": "user", "content": content}


def _validated(reply: Reply, schema: type[Schema], check: Callable[[Schema], object] | None) -> Schema:
    if reply.stop_reason == "schema_enforcement_failed":
        raise ValueError("it did not keep to the schema")
    value = schema.model_validate_json(unfenced(reply.text))
    if check:
        check(value)
    return value


def _explained(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    problems = error.errors()[:MOST_PROBLEMS]
    return "\n".join(f"{'.'.join(map(str, each['loc'])) or 'the reply'}: {each['msg']}" for each in problems)
