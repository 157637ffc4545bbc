"""What a task or a question is worth."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer

MOST_POINTS = 10_000


def tidy(points: float) -> float:
    """To two places, and a whole number where it is one, so that 5 is never written as 5.0."""
    rounded = round(points, 2)
    return int(rounded) if rounded == int(rounded) else rounded


def _not_a_truth_value(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("points must be a number")
    return value


def _as_typed(points: float) -> float:
    if tidy(points) != points:
        raise ValueError("points can have two decimal places at most")
    return tidy(points)


Points = Annotated[
    float,
    Field(ge=0, le=MOST_POINTS, allow_inf_nan=False),
    BeforeValidator(_not_a_truth_value),
    AfterValidator(_as_typed),
    PlainSerializer(tidy, return_type=int | float),
]

Earned = Annotated[float, AfterValidator(tidy), PlainSerializer(tidy, return_type=int | float)]
"""Points that were worked out, and not typed."""
