"""A model's decision on whether to ask another question."""

from typing import Any

from pydantic import BaseModel

from vector_app.ai.errors import InvalidReply
from vector_app.ai.settings import control_model
from vector_app.ai.types import LLMResult, LLMSettings
from vector_app.planning.wording import say


class Sufficiency(BaseModel):
    should_continue: bool
    reasoning: str = ""
    critical_unknowns: list[str] = []


def sufficiency_settings() -> LLMSettings:
    return LLMSettings(model=control_model(), temperature=0.1, max_tokens=500, timeout=15)


def sufficiency_in(result: LLMResult) -> Sufficiency:
    if (decision := result.validated(_checked, default=None)) is None:
        raise InvalidReply(say("unusable_decision"))
    return Sufficiency.model_validate(decision)


def _checked(reply: Any) -> dict[str, Any]:
    return Sufficiency.model_validate(reply).model_dump()
