"""One streamed request through the SDK, given up at a deadline. This is the only module that imports the SDK."""

import queue
import ssl
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

import anthropic
import httpx2
from anthropic.types import Message
from pydantic import BaseModel

from vector_app.ai import errors
from vector_app.ai.redaction import Redactor
from vector_app.ai.settings import Service
from vector_app.ai.types import Reply, Usage

LONGEST_DETAIL = 300
TOO_SLOW = "Claude did not answer in time."
STOPPED = "The reply was stopped."
LOOK_SECONDS = 0.1


@dataclass(frozen=True)
class Outcome:
    """A request that failed part-way still has a reply, which holds the tokens that are known to be spent."""

    reply: Reply
    error: errors.ModelError | None = None


def json_schema(schema: type[BaseModel]) -> dict[str, Any]:
    return anthropic.transform_schema(schema)


class Request:
    """The SDK's timeout is for each read, so a server that drips bytes never meets it. Hence the reading thread."""

    def __init__(self, service: Service, parameters: dict[str, Any], deadline: float) -> None:
        self._service = service
        self._parameters = parameters
        self._deadline = deadline
        self._redactor = Redactor(service.api_key)
        self._arrivals: queue.SimpleQueue[str | Outcome] = queue.SimpleQueue()
        self._abandoned = threading.Event()
        self._usage = Usage()

    def send(self, on_text: Callable[[str], object], stop: threading.Event) -> Outcome:
        try:
            sdk = anthropic.Anthropic(
                api_key=self._service.api_key,
                base_url=self._service.base_url,
                max_retries=0,
                http_client=anthropic.DefaultHttpxClient(verify=_tls_context()),
            )
        except Exception as error:
            return self._failed(errors.NotConfigured(f"Claude's address cannot be used: {self._detail(error)}"))
        threading.Thread(target=self._read, args=[sdk], name="model-call", daemon=True).start()
        try:
            while not stop.is_set() and (seconds := self._deadline - time.monotonic()) > 0:
                with suppress(queue.Empty):
                    arrival = self._arrivals.get(timeout=min(seconds, LOOK_SECONDS))
                    if isinstance(arrival, Outcome):
                        return arrival
                    on_text(arrival)
        finally:
            self._abandoned.set()
            sdk.close()
        return self._failed(errors.Stopped(STOPPED) if stop.is_set() else errors.TimedOut(TOO_SLOW))

    def _read(self, sdk: anthropic.Anthropic) -> None:
        try:
            with sdk.messages.stream(**self._parameters, timeout=self._deadline - time.monotonic()) as stream:
                for event in stream:
                    if self._abandoned.is_set():
                        return
                    self._usage = _usage(stream.current_message_snapshot)
                    if event.type == "text":
                        self._arrivals.put(event.text)
                self._arrivals.put(self._finished(stream.get_final_message()))
        # Mid-stream, the SDK lets through whatever its HTTP library or its parser raises.
        except Exception as error:
            self._arrivals.put(self._failed(self._translated(error)))

    def _finished(self, message: Message) -> Outcome:
        if message.stop_reason is None:
            return self._failed(errors.Unavailable("Claude's reply broke off."))
        # The service sends empty text blocks, but refuses to have them replayed.
        kept = [block for block in message.content if block.type != "text" or block.text.strip()]
        blocks = [block.to_dict(mode="json", exclude_none=True) for block in kept]
        return Outcome(Reply(self._redactor.json(blocks), self._redactor.text(message.stop_reason), _usage(message)))

    def _failed(self, error: errors.ModelError) -> Outcome:
        return Outcome(Reply(usage=self._usage), error)

    def _translated(self, error: Exception) -> errors.ModelError:
        if isinstance(error, anthropic.APIStatusError):
            return self._refusal(error)
        if isinstance(error, anthropic.APITimeoutError) or time.monotonic() >= self._deadline:
            return errors.TimedOut(TOO_SLOW)
        if isinstance(error, anthropic.APIConnectionError):
            return errors.Unavailable(f"Claude could not be reached at {self._service.host}.")
        return errors.Unavailable(f"The reply from {self._service.host} broke off or could not be read.")

    def _refusal(self, error: anthropic.APIStatusError) -> errors.ModelError:
        status, detail = error.status_code, self._detail(error)
        wait = error.response.headers.get("retry-after", "")
        retry_after = float(wait) if wait.replace(".", "", 1).isdecimal() else None
        if status == 401:
            return errors.KeyRejected("The API key was rejected. Check ANTHROPIC_API_KEY.")
        if status == 403:
            return errors.KeyRejected(f"The API key was rejected for this request: {detail}")
        if status == 402:
            return errors.RequestRejected(f"The API key's account cannot be billed: {detail}")
        if status == 404:
            model = self._parameters["model"]
            return errors.RequestRejected(f"{self._service.host} does not offer the model {model}: {detail}")
        if status == 429:
            return errors.RateLimited("The API key has reached its rate limit (429).", retry_after)
        if status == 529:
            return errors.Unavailable("Claude is overloaded (529).", retry_after)
        if status == 200:
            return errors.Unavailable(f"Claude's reply broke off: {detail}")
        if status in (408, 409) or status >= 500:
            return errors.Unavailable(f"Claude's service failed ({status}).", retry_after)
        return errors.RequestRejected(f"Claude's service rejected the request ({status}): {detail}")

    def _detail(self, error: Exception) -> str:
        match getattr(error, "body", None):
            case {"error": {"message": str(message)}}:
                text = message
            case _:
                text = str(error)
        return " ".join(self._redactor.text(text).split())[:LONGEST_DETAIL].rstrip(".") + "."


@cache
def _tls_context() -> ssl.SSLContext:
    """Reading the trusted certificates costs more than all the rest of a call's work here."""
    return httpx2.create_ssl_context()


def _usage(message: Message) -> Usage:
    usage = message.usage
    counts = usage.input_tokens, usage.output_tokens, usage.cache_read_input_tokens, usage.cache_creation_input_tokens
    return Usage(*(max(int(count or 0), 0) for count in counts))
