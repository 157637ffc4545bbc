"""Stands between a model's words and a learner. Half a command cannot be judged, so text passes a line at a time."""

from collections.abc import Callable
from typing import Any


class Screen:
    def __init__(self, fit_to_show: Callable[[str], str] | None) -> None:
        """With nothing to judge by, each token passes as it comes."""
        self._fit_to_show = fit_to_show
        self._held = ""

    def passed(self, token: str) -> str:
        if self._fit_to_show is None:
            return token
        lines, end, self._held = (self._held + token).rpartition("\n")
        return self.whole(lines + end)

    def rest(self) -> str:
        held, self._held = self._held, ""
        return self.whole(held)

    def whole(self, text: str) -> str:
        return self._fit_to_show(text) if self._fit_to_show else text

    def arguments(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """The user sees each tool call, and an agent gives its answer in one."""
        return {name: self.whole(value) if isinstance(value, str) else value for name, value in arguments.items()}
