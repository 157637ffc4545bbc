"""Keeps keys out of everything that crosses the door, in either direction."""

import re
from collections.abc import Callable
from typing import Any

HIDDEN = "[key hidden]"
# A local server takes any key, and hiding one such as "x" or "none" would garble every reply.
SHORTEST_SECRET = 12
KEY_CHARACTERS = "".join(map(chr, range(ord("!"), ord("~") + 1)))


class Redactor:
    def __init__(self, api_key: str) -> None:
        own = [re.escape(api_key)] if len(api_key) >= SHORTEST_SECRET else []
        self._keys = re.compile("|".join([*own, r"sk-ant-[\w-]{8,}"]), re.ASCII)

    def text(self, text: str) -> str:
        return self._keys.sub(HIDDEN, text)

    def json(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self.text(name): self.json(item) for name, item in value.items()}
        if isinstance(value, list):
            return [self.json(item) for item in value]
        return self.text(value) if isinstance(value, str) else value


class RedactedStream:
    """Passes text on a word at a time, because a key can arrive in pieces."""

    def __init__(self, redactor: Redactor, on_text: Callable[[str], object] | None) -> None:
        self._redactor = redactor
        self._on_text = on_text
        self._held = ""
        self.shown = False

    def write(self, text: str) -> None:
        text = self._held + text
        whole_words = text.rstrip(KEY_CHARACTERS)
        self._held = text[len(whole_words) :]
        self._show(whole_words)

    def flush(self) -> None:
        held, self._held = self._held, ""
        self._show(held)

    def _show(self, text: str) -> None:
        if text and self._on_text:
            self.shown = True
            self._on_text(self._redactor.text(text))
