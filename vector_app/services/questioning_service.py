"""Distils a conversation into facts and questions. It decides nothing and stores nothing."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from vector_app.planning import Dialogue, Planner, built_in_planner
from vector_app.planning.answers import skip_phrase
from vector_app.planning.planner import MAX_QUESTIONS

ChatHistory = Sequence[Mapping[str, Any]]
Facts = dict[str, list[str]]


class QuestioningService:
    def __init__(self, planner: Planner | None = None) -> None:
        self.planner = planner or built_in_planner()

    def detect_skip_request(self, message: str) -> tuple[bool, str | None]:
        keyword = skip_phrase(message)
        return keyword is not None, keyword

    def extract_facts(self, chat_history: ChatHistory, initial_request: str) -> Facts:
        return self.facts(self.replay(chat_history, initial_request))

    def generate_question(self, chat_history: ChatHistory, initial_request: str, question_count: int) -> str | None:
        """The next question with its choices, or None when there is none to ask."""
        if question_count >= MAX_QUESTIONS:
            return None
        question = self.planner.next_question(self.replay(chat_history, initial_request))
        return question.text if question else None

    def replay(self, chat_history: ChatHistory, initial_request: str) -> Dialogue:
        """The dialogue that a transcript amounts to. Only the user's messages give facts."""
        planner = self.planner
        dialogue = planner.hear(Dialogue(), initial_request)
        for message in chat_history:
            content = message["content"]
            if message["role"] == "user":
                if content.strip() != initial_request.strip():
                    dialogue = planner.hear(dialogue, content)
            elif (question := planner.next_question(dialogue)) and question.ask in content:
                dialogue = planner.ask(dialogue, question).dialogue
        return dialogue

    def facts(self, dialogue: Dialogue) -> Facts:
        known = dialogue.understanding
        options = known.options.model_dump(mode="json", exclude_defaults=True)
        return {
            "goals": [*map(self.planner.catalogue.title, known.topics), *(item.name for item in known.unsupported)],
            "explicit_requirements": [
                *self.planner.interviewer.summary(known.but(topics=[])),
                *(f"{name.replace('_', ' ')}: {_plain(value)}" for name, value in options.items()),
            ],
            "ui_mentions": known.wishes,
            "unknowns": [name for name, stated in (("topic", known.topics), ("level", known.level)) if not stated],
        }


def _plain(value: object) -> str:
    if isinstance(value, dict):
        return " ".join(name if item is True else str(item) for name, item in value.items())
    return ", ".join(map(_plain, value)) if isinstance(value, list) else str(value)


@cache
def get_questioning_service() -> QuestioningService:
    return QuestioningService()
