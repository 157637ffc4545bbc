"""One call: as many requests as it takes to get whole replies, inside one deadline and the lab's budget."""

import logging
import random
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from vector_app.ai import errors, ledger, wire
from vector_app.ai.models import takes_temperature
from vector_app.ai.redaction import RedactedStream, Redactor
from vector_app.ai.settings import Service
from vector_app.ai.types import CallRecord, LLMSettings, Reply, Turn

logger = logging.getLogger(__name__)

RETRY_WAITS = (0.25, 0.75)
MOST_PAUSES = 3
CACHED = {"type": "ephemeral"}


class Call:
    def __init__(
        self,
        service: Service,
        settings: LLMSettings,
        system_prompt: str,
        purpose: str,
        on_text: Callable[[str], object] | None = None,
        stop: threading.Event | None = None,
    ) -> None:
        self._service = service
        self._settings = settings
        self._redactor = Redactor(service.api_key)
        self._system_prompt = self._redactor.text(system_prompt)
        self._purpose = purpose
        self._on_text = on_text
        self._stop = stop or threading.Event()
        self._deadline = ledger.deadline_for(settings.timeout)
        self._temperature = settings.temperature if takes_temperature(settings.model) else None

    def reply_to(self, messages: list[Turn], **options: Any) -> Reply:
        """A turn that the service paused is carried on, and comes back as one reply."""
        messages = self._redactor.json(messages)
        reply = self._with_retries(messages, options)
        for _ in range(MOST_PAUSES):
            if reply.stop_reason == "pause_turn":
                rest = self._with_retries([*messages, reply.turn], options)
                reply = replace(rest, blocks=reply.blocks + rest.blocks)
        if reply.stop_reason == "pause_turn":
            raise errors.Truncated("Claude kept pausing and never finished its reply.")
        return reply

    def _with_retries(self, messages: list[Turn], options: dict[str, Any]) -> Reply:
        waits = list(RETRY_WAITS)
        while True:
            stream = RedactedStream(self._redactor, self._on_text)
            try:
                return self._request(messages, options, stream)
            except errors.RequestRejected as error:
                if self._temperature is None or "temperature" not in str(error):
                    raise
                self._temperature = None
            except errors.Unavailable as error:
                # Text that someone has read cannot be taken back, so its reply is not started again.
                if stream.shown or not waits:
                    raise
                wait = max(waits.pop(0) * random.uniform(0.75, 1.25), error.retry_after or 0)
                if time.monotonic() + wait >= self._deadline:
                    raise
                self._stop.wait(wait)

    def _request(self, messages: list[Turn], options: dict[str, Any], stream: RedactedStream) -> Reply:
        if self._stop.is_set():
            raise errors.Stopped(wire.STOPPED)
        max_tokens = ledger.affordable(self._settings.max_tokens)
        if max_tokens <= 0:
            raise _budget_spent()
        started = time.monotonic()
        if started >= self._deadline:
            raise errors.TimedOut(wire.TOO_SLOW)
        model = str(self._settings.model)
        parameters = {"model": model, "max_tokens": max_tokens, "messages": messages, **options}
        if self._system_prompt:
            parameters["system"] = [{"type": "text", "text": self._system_prompt, "cache_control": CACHED}]
        if self._temperature is not None:
            parameters["extra_body"] = {"temperature": self._temperature}

        outcome = wire.Request(self._service, parameters, self._deadline).send(stream.write, self._stop)
        reply, seconds = outcome.reply, time.monotonic() - started
        error = outcome.error or _stopped_short(reply.stop_reason, by_budget=max_tokens < self._settings.max_tokens)
        ledger.charge(CallRecord(self._purpose, model, self._system_prompt, messages, reply, seconds, str(error or "")))
        if error:
            logger.info("The %s call to %s failed: %s", self._purpose, model, error)
            raise error
        stream.flush()
        return reply


def _stopped_short(stop_reason: str, by_budget: bool) -> errors.ModelError | None:
    match stop_reason:
        case "end_turn" | "stop_sequence" | "tool_use" | "pause_turn" | "schema_enforcement_failed":
            return None
        case "max_tokens":
            return _budget_spent() if by_budget else errors.Truncated("Claude's reply was cut off at its length limit.")
        case "model_context_window_exceeded":
            return errors.Truncated("Claude's reply was cut off because the conversation is too long.")
        case "refusal":
            return errors.Refused("Claude refused to answer.")
    return errors.InvalidReply(f"Claude stopped for an unknown reason: {stop_reason}.")


def _budget_spent() -> errors.BudgetSpent:
    return errors.BudgetSpent(ledger.why_spent())
