"""What a piece of work may spend on the model, in time and in tokens, and what it has spent."""

import math
import time
from collections.abc import Callable
from contextvars import ContextVar
from typing import Self

from vector_app.ai import settings
from vector_app.ai.types import CallRecord

_open: ContextVar[tuple["Ledger", ...]] = ContextVar("open_ledgers", default=())


class Ledger:
    """Every call inside `with` is charged to it and to any ledger around it. Only the innermost `record` is called.

    `calls` and `tokens` count what went through this ledger, and `spent` is what the lab had used before it. With no
    `token_budget`, the setting applies. `seconds` run from when it is made.
    """

    def __init__(
        self,
        token_budget: int | None = None,
        spent: int = 0,
        seconds: float | None = None,
        record: Callable[[CallRecord], object] | None = None,
        when_spent: str = "This lab has used up its token budget (VECTOR_LAB_TOKEN_BUDGET).",
    ) -> None:
        self.token_budget = token_budget
        self.spent = spent
        self.deadline = math.inf if seconds is None else time.monotonic() + seconds
        self.record = record
        self.when_spent = when_spent
        self.calls = 0
        self.tokens = 0

    def __enter__(self) -> Self:
        _open.set((*_open.get(), self))
        return self

    def __exit__(self, *exception: object) -> None:
        _open.set(_open.get()[:-1])

    @property
    def tokens_left(self) -> int:
        budget = settings.token_budget() if self.token_budget is None else self.token_budget
        return budget - self.spent - self.tokens


def deadline_for(seconds: float) -> float:
    return min([time.monotonic() + seconds, *(ledger.deadline for ledger in _open.get())])


def affordable(tokens: int) -> int:
    return min([tokens, *(ledger.tokens_left for ledger in _open.get())])


def why_spent() -> str:
    return min(_open.get(), key=lambda ledger: ledger.tokens_left).when_spent


def charge(call: CallRecord) -> None:
    for ledger in _open.get():
        ledger.calls += 1
        ledger.tokens += call.reply.usage.total
    if recorders := [ledger.record for ledger in _open.get() if ledger.record]:
        recorders[-1](call)
