"""Decides from a failed proof's evidence which stage must mend what."""

from enum import StrEnum
from typing import Any

from pydantic import Field

from vector_app.ai.client import LLMClient
from vector_app.ai.settings import design_model
from vector_app.ai.types import LLMSettings
from vector_app.network.lab.file import dump_lab
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.record import Record
from vector_app.network.lab.results import Proof
from vector_app.prompts.rendering import render

MOST_OF_A_KIND = 30


class AtFault(StrEnum):
    DESIGN = "design"
    INSTRUCTIONS = "instructions"
    OBJECTIVES = "objectives"


class RootCause(Record):
    reason: str = Field(description="The root cause, in one sentence for the person who asked for the lab.")
    at_fault: AtFault
    fix: str = Field(description="Exactly what to change, on which device and in which task.")


def evidence(lab: Lab, proof: Proof) -> dict[str, Any]:
    """Failed checks and console errors are among the problems."""
    return {
        "lab": dump_lab(lab),
        "problems": [problem.model_dump(mode="json") for problem in proof.problems[:MOST_OF_A_KIND]],
        "diagnosis": [finding.message for finding in proof.diagnosis[:MOST_OF_A_KIND]],
        "shown": proof.evidence,
    }


def find_cause(client: LLMClient, lab: Lab, proof: Proof, language: str, tried: list[RootCause]) -> RootCause:
    return client.ask(
        RootCause,
        system_prompt=render("repair/system"),
        user_prompt=render(
            "repair/user",
            evidence=evidence(lab, proof),
            language=language,
            tried=[cause.model_dump() for cause in tried],
        ),
        llm_settings=LLMSettings(design_model(), max_tokens=8000, timeout=60),
        purpose="root cause",
    ).value
