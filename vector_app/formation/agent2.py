"""Agent 2 with Claude: a template for a shape of result. It has no tools, and is given no row."""

from dataclasses import asdict

from vector_app.ai.client import LLMClient
from vector_app.ai.settings import control_model
from vector_app.ai.types import Answer, LLMSettings
from vector_app.formation.layout import BAND_STARTS, Shape
from vector_app.formation.types import MOST_ATOMS, FormationTemplate
from vector_app.prompts.rendering import render

SECONDS = 15


def ask(client: LLMClient, shape: Shape) -> Answer[FormationTemplate]:
    """A template that breaks a rule goes back once. Raises `ModelError`."""
    return client.ask(
        FormationTemplate,
        system_prompt=render("formation/template_system", most_atoms=MOST_ATOMS, many=BAND_STARTS[-1]),
        user_prompt=render("formation/template", shape=shape, fields=[asdict(field) for field in shape.fields]),
        llm_settings=LLMSettings(control_model(), temperature=0, max_tokens=2048, timeout=SECONDS),
        purpose="formation template",
        check=shape.check,
    )
