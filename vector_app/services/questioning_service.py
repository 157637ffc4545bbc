"""Distils a conversation into facts and questions. It decides nothing and stores nothing."""

from functools import cache

from vector_app.ai.client import get_llm_client
from vector_app.planning import Dialogue, Planner, built_in_planner
from vector_app.planning.answers import skip_phrase
from vector_app.planning.consultation import Consultation
from vector_app.planning.facts import Facts, facts_of
from vector_app.planning.planner import MAX_QUESTIONS
from vector_app.prompts.questioning import ChatHistory

__all__ = ["ChatHistory", "Facts", "QuestioningService", "get_questioning_service"]


class QuestioningService:
    def __init__(self, planner: Planner | None = None) -> None:
        self.planner = planner or built_in_planner()

    def detect_skip_request(self, message: str) -> tuple[bool, str | None]:
        keyword = skip_phrase(message)
        return keyword is not None, keyword

    def extract_facts(self, chat_history: ChatHistory, initial_request: str) -> Facts:
        return self.facts(self.consultation(chat_history).catch_up(initial_request))

    def generate_question(self, chat_history: ChatHistory, initial_request: str, question_count: int) -> str | None:
        """The next question with its choices, or None when there is none to ask."""
        if question_count >= MAX_QUESTIONS:
            return None
        consultation = self.consultation(chat_history)
        question = consultation.next_question(consultation.catch_up(initial_request))
        return question.text if question else None

    def consultation(self, chat_history: ChatHistory) -> Consultation:
        return Consultation(self.planner, get_llm_client(), chat_history)

    def replay(self, chat_history: ChatHistory, initial_request: str) -> Dialogue:
        return self.planner.replay(chat_history, initial_request)

    def facts(self, dialogue: Dialogue) -> Facts:
        return facts_of(dialogue.understanding, self.planner)


@cache
def get_questioning_service() -> QuestioningService:
    return QuestioningService()
