"""A stand-in for the Messages API on loopback. The real SDK talks to it, and the test says what it answers.

    model.on("Design", wrong, right)    # by schema name, or by words of the system prompt; the last reply repeats
    model.always(Fail(529))             # for whatever has no script of its own; without it, that gets a 400
    model.requests, model.asked("Design"), model.stop()

A reply is text, a dict or a pydantic model (sent as JSON), a `Say`, a `Fail`, a `Raw`, or a function from the
`Request` to one of those. A later script for the same name replaces the earlier one.
"""

import contextlib
import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from pydantic import BaseModel

from tests import model_rules

KEY = "sk-ant-stand-in-0123456789abcdef"
ERROR_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    429: "rate_limit_error",
    529: "overloaded_error",
}


@dataclass
class Say:
    """`delay` is seconds before the first byte, and `drip` between bytes. `tools` holds (name, arguments) pairs."""

    content: object = ""
    stop_reason: str | None = None
    tools: list = field(default_factory=list)
    delay: float = 0
    drip: float = 0
    breaks_off: bool = False


@dataclass
class Fail:
    status: int
    message: str = "scripted failure"
    retry_after: object = None


@dataclass
class Raw:
    body: str
    content_type: str = "text/html"


@dataclass
class Request:
    body: dict
    key: str

    @property
    def model(self):
        return self.body["model"]

    @property
    def system(self):
        return _text(self.body.get("system", ""))

    @property
    def prompt(self):
        """The text of every turn."""
        return "\n".join(_text(message["content"]) for message in self.body["messages"])

    @property
    def schema(self):
        return self.body.get("output_config", {}).get("format", {}).get("schema", {})

    @property
    def schema_name(self):
        return self.schema.get("title")


class ModelServer:
    def __init__(self):
        self.key = KEY
        self.requests = []
        self.objections = []
        self.stopped = threading.Event()
        self._scripts = {}
        self._otherwise = [Fail(400, "the test has no script for this request")]
        self._cached = set()
        self._paused = False
        self._lock = threading.Lock()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.stand_in = self
        self.url = f"http://127.0.0.1:{self._http.server_port}"
        threading.Thread(target=self._http.serve_forever, args=[0.01], daemon=True).start()

    @property
    def environment(self):
        return {"ANTHROPIC_API_KEY": KEY, "ANTHROPIC_BASE_URL": self.url}

    def on(self, name, *replies):
        self._scripts[name] = list(replies)

    def always(self, *replies):
        self._otherwise = list(replies)

    def asked(self, name):
        return [request for request in self.requests if self._script_name(request, [*self._scripts, name]) == name]

    def stop(self):
        self.stopped.set()
        self._http.shutdown()
        self._http.server_close()

    def answer(self, request):
        with self._lock:
            self.requests.append(request)
            if request.key != self.key:
                return Fail(401, f"invalid API key: {request.key}")
            if not request.model.startswith(model_rules.MODELS):
                return Fail(404, f"model: {request.model}")
            if found := list(model_rules.objections(request.body, self._paused)):
                self.objections += found
                return Fail(400, found[0])
            script = self._scripts.get(self._script_name(request, self._scripts), self._otherwise)
            reply = script.pop(0) if len(script) > 1 else script[0]
        reply = reply(request) if callable(reply) else reply
        reply = reply if isinstance(reply, Say | Fail | Raw) else Say(reply)
        self._paused = isinstance(reply, Say) and reply.stop_reason == "pause_turn"
        return reply

    def message(self, request, say):
        text, stop_reason = _as_text(say.content), say.stop_reason or ("tool_use" if say.tools else "end_turn")
        if _tokens(text) > request.body["max_tokens"]:
            text, stop_reason = text[: request.body["max_tokens"] * 4], "max_tokens"
        content = [{"type": "text", "text": text}] if text else []
        number = len(self.requests)
        if request.model.startswith(model_rules.ALWAYS_THINK):
            thought = f"Thinking about request {number}."
            content.insert(0, {"type": "thinking", "thinking": thought, "signature": model_rules.signature(thought)})
        for index, (name, arguments) in enumerate(say.tools):
            content.append({"type": "tool_use", "id": f"toolu_{number}_{index}", "name": name, "input": arguments})
        return {
            "id": f"msg_{number}",
            "type": "message",
            "role": "assistant",
            "model": request.model,
            "content": content,
            "stop_reason": stop_reason,
            "stop_sequence": None,
            "usage": self._input_usage(request) | {"output_tokens": _tokens(text)},
        }

    def _input_usage(self, request):
        prompt, system = _tokens(request.prompt), _tokens(request.system)
        if not any("cache_control" in block for block in model_rules.blocks(request.body.get("system", ""))):
            return {"input_tokens": prompt + system}
        seen = (request.model, request.system) in self._cached
        self._cached.add((request.model, request.system))
        return {"input_tokens": prompt, "cache_read_input_tokens" if seen else "cache_creation_input_tokens": system}

    @staticmethod
    def _script_name(request, names):
        if request.schema_name in names:
            return request.schema_name
        # One word is a schema's name, which another call's system prompt may well mention.
        return next((name for name in names if name in request.system and (" " in name or not request.schema)), None)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        stand_in = self.server.stand_in
        key = self.headers["x-api-key"] or self.headers.get("authorization", "").removeprefix("Bearer ")
        request = Request(json.loads(self.rfile.read(int(self.headers["content-length"]))), key)
        reply = stand_in.answer(request) if self.path == "/v1/messages" else Fail(404, "no such route")
        with contextlib.suppress(ConnectionError):
            if isinstance(reply, Fail):
                error = {"type": ERROR_TYPES.get(reply.status, "api_error"), "message": reply.message}
                body = json.dumps({"type": "error", "error": error})
                self._send(reply.status, "application/json", body, retry_after=reply.retry_after)
            elif isinstance(reply, Raw):
                self._send(200, reply.content_type, reply.body)
            elif not stand_in.stopped.wait(reply.delay):
                self._say(reply, stand_in.message(request, reply), request.body.get("stream"))

    def _say(self, say, message, stream):
        if not stream:
            return self._send(200, "application/json", json.dumps(message), say.drip)
        events = list(_events(message))[: -2 if say.breaks_off else None]
        body = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)
        return self._send(200, "text/event-stream", body, say.drip)

    def _send(self, status, content_type, body, drip=0, retry_after=None):
        self.send_response(status)
        self.send_header("content-type", content_type)
        if retry_after is not None:
            self.send_header("retry-after", str(retry_after))
        self.end_headers()
        for piece in body if drip else [body]:
            self.wfile.write(piece.encode())
            if drip and self.server.stand_in.stopped.wait(drip):
                return

    def log_message(self, *arguments):
        pass


def _events(message):
    usage = message["usage"]
    opening = message | {"content": [], "stop_reason": None, "usage": usage | {"output_tokens": 1}}
    yield {"type": "message_start", "message": opening}
    yield {"type": "ping"}
    for index, block in enumerate(message["content"]):
        empty, deltas = _in_pieces(block)
        yield {"type": "content_block_start", "index": index, "content_block": block | empty}
        for delta in deltas:
            yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    ending = {"stop_reason": message["stop_reason"], "stop_sequence": None}
    yield {"type": "message_delta", "delta": ending, "usage": {"output_tokens": usage["output_tokens"]}}
    yield {"type": "message_stop"}


def _in_pieces(block):
    if block["type"] == "text":
        return {"text": ""}, [{"type": "text_delta", "text": piece} for piece in _pieces(block["text"])]
    if block["type"] == "tool_use":
        pieces = _pieces(json.dumps(block["input"]))
        return {"input": {}}, [{"type": "input_json_delta", "partial_json": piece} for piece in pieces]
    return {"thinking": "", "signature": ""}, [
        {"type": "thinking_delta", "thinking": block["thinking"]},
        {"type": "signature_delta", "signature": block["signature"]},
    ]


def _pieces(text):
    size = max(8, len(text) // 20)
    return [text[start : start + size] for start in range(0, len(text), size)]


def _as_text(content):
    if isinstance(content, BaseModel):
        return content.model_dump_json()
    return content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)


def _text(content):
    return "".join(block.get("text", "") for block in model_rules.blocks(content))


def _tokens(text):
    return len(text) // 4 + 1
