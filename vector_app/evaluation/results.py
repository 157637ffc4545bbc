"""What became of each request, and the totals."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from statistics import median
from typing import Self

from pydantic import Field

from vector_app.network.lab.record import Record


class Outcome(StrEnum):
    PROVEN_FIRST_TRY = "proven_first_try"
    PROVEN_AFTER_REPAIR = "proven_after_repair"
    FAILED = "failed"
    """The Planner gave a spec, but no lab was made of it, or the lab was not proven."""
    WRITTEN = "written"
    """In a dry run."""
    REFUSED = "refused"
    """The Planner said why the request cannot be built as it stands."""


class Result(Record):
    id: str
    prompt: str
    understood: bool | None = Field(description="Null if the request was not scored.")
    misread: dict[str, object]
    outcome: Outcome
    reason: str
    repairs: int
    questions: int
    seconds: float
    model_calls: int
    tokens: int
    planned_by: str
    made_by: str | None
    fallbacks: list[str]


class Totals(Record):
    requests: int
    scored: int
    understood: int
    proven_first_try: int
    proven_after_repair: int
    failed: int
    written: int
    refused: int
    questions: int
    median_seconds: float
    slowest_seconds: float
    model_calls: int
    tokens: int
    made_by: dict[str, int]
    fell_back: int

    @classmethod
    def of(cls, results: Sequence[Result]) -> Self:
        outcomes = Counter(result.outcome for result in results)
        # A refusal is instant, and would flatter the time that a lab takes.
        seconds = [result.seconds for result in results if result.outcome is not Outcome.REFUSED] or [0]
        return cls(
            requests=len(results),
            scored=sum(result.understood is not None for result in results),
            understood=sum(result.understood is True for result in results),
            **{outcome.value: outcomes[outcome] for outcome in Outcome},
            questions=sum(result.questions for result in results),
            median_seconds=round(median(seconds), 2),
            slowest_seconds=max(seconds),
            model_calls=sum(result.model_calls for result in results),
            tokens=sum(result.tokens for result in results),
            made_by=Counter(result.made_by for result in results if result.made_by),
            fell_back=sum(bool(result.fallbacks) for result in results),
        )
