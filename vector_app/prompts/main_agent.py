"""The decision whether to ask the user another question."""

from collections.abc import Mapping

from vector_app.prompts.rendering import render

SUFFICIENCY_DECISION_SYSTEM_PROMPT = render("planner/sufficiency_system")


def build_sufficiency_decision_prompt(
    initial_request: str, chat_history: str, extracted_facts: Mapping[str, object], question_count: int
) -> str:
    return render(
        "planner/sufficiency",
        initial_request=initial_request,
        chat_history=chat_history,
        facts=extracted_facts,
        question_count=question_count,
    )
