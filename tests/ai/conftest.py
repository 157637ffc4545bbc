import pytest
from pydantic import BaseModel, Field

from vector_app.ai.client import get_llm_client
from vector_app.ai.models import AIModel
from vector_app.ai.types import LLMSettings


class Sketch(BaseModel):
    routers: int = Field(ge=1, le=20)


@pytest.fixture
def ask(model):
    def call(prompt="Sketch a lab.", check=None, model=AIModel.CLAUDE_SONNET_5_6, **settings):
        return get_llm_client().ask(
            Sketch,
            system_prompt="You design labs.",
            user_prompt=prompt,
            llm_settings=LLMSettings(model, **settings),
            purpose="sketch",
            check=check,
        )

    return call


@pytest.fixture
def run(model):
    def call(**options):
        settings = LLMSettings(AIModel.CLAUDE_HAIKU_4_5)
        return get_llm_client().run(system_prompt="You explain.", user_prompt="Why?", llm_settings=settings, **options)

    return call
