"""Decides, for each message, whether to ask, skip or proceed, and keeps the session up to date."""

from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from vector_app.models.session import QuestioningSession
from vector_app.network.lab.spec import Spec
from vector_app.planning import Dialogue, Turn
from vector_app.planning.planner import MAX_QUESTIONS
from vector_app.planning.states import AgentState, walk
from vector_app.planning.wording import say
from vector_app.services.questioning_service import ChatHistory, Facts, QuestioningService, get_questioning_service

__all__ = ["AgentDecision", "AgentState", "MainAgentService", "get_main_agent_service"]

Action = Literal["ask_question", "extract", "proceed", "skip"]


@dataclass
class AgentDecision:
    """`extract` means that the facts were taken, but that there is neither a lab to build nor a new question."""

    action: Action
    next_state: AgentState
    question: str | None = None
    extracted_facts: Facts = field(default_factory=dict)
    reasoning: str = ""
    response: str = ""
    choices: list[str] = field(default_factory=list)
    spec: Spec | None = None
    unsupported: list[str] = field(default_factory=list)


class MainAgentService:
    def __init__(self, questioning: QuestioningService | None = None) -> None:
        self._questioning = questioning or get_questioning_service()
        self._planner = self._questioning.planner

    def process_user_message(
        self, session: QuestioningSession, user_message: str, chat_history: ChatHistory
    ) -> AgentDecision:
        is_skip, _ = self._questioning.detect_skip_request(user_message)

        if chat_history and chat_history[-1]["role"] == "user" and chat_history[-1]["content"] == user_message:
            chat_history = chat_history[:-1]
        dialogue = self._dialogue(session, chat_history)
        if user_message.strip() != session.initial_request.strip():
            dialogue = self._planner.hear(dialogue, user_message)
        session.dialogue = dialogue.model_dump(mode="json")
        facts = self._questioning.facts(dialogue)

        if is_skip:
            return self._conclude(session, self._planner.conclude(dialogue, skipped=True), "skip", say("why_skip"))
        question = self._planner.next_question(dialogue)
        if question and self._should_continue_questioning(session, chat_history, facts):
            session.question_count += 1
            turn = self._planner.ask(dialogue, question)
            reasoning = say("why_ask", gap=say(f"gap_{question.gap}"))
            return self._record(session, turn, "ask_question", reasoning, [AgentState.QUESTIONING])
        if self._planner.interviewer.question(dialogue.understanding) is None:
            reasoning = say("why_complete")
        else:
            reasoning = say("why_cap", cap=MAX_QUESTIONS) if question else say("why_asked")
        return self._conclude(session, self._planner.conclude(dialogue), "proceed", reasoning)

    def take_defaults(self, session: QuestioningSession) -> AgentDecision:
        """Finishes with no question, or says in `response` why it cannot."""
        turn = self._planner.conclude(self._dialogue(session, []), unattended=True)
        return self._conclude(session, turn, "skip", say("why_defaults"))

    def _should_continue_questioning(
        self, session: QuestioningSession, chat_history: ChatHistory, extracted_facts: Facts
    ) -> bool:
        if session.question_count >= MAX_QUESTIONS:
            return False
        return self._planner.next_question(self._dialogue(session, chat_history)) is not None

    def _dialogue(self, session: QuestioningSession, chat_history: ChatHistory) -> Dialogue:
        if session.dialogue:
            return Dialogue.model_validate(session.dialogue)
        return self._questioning.replay(chat_history, session.initial_request)

    def _conclude(self, session: QuestioningSession, turn: Turn, action: Action, reasoning: str) -> AgentDecision:
        first = AgentState.SKIP if action == "skip" else AgentState.QUESTIONING
        if refused := turn.dialogue.pending:
            reasoning = say("why_refused", gap=say(f"gap_{refused.gap}"))
            return self._record(session, turn, "extract", reasoning, [first, AgentState.QUESTIONING])
        return self._record(session, turn, action, reasoning, [first, AgentState.EXTRACTED, AgentState.READY])

    def _record(
        self, session: QuestioningSession, turn: Turn, action: Action, reasoning: str, states: list[AgentState]
    ) -> AgentDecision:
        path = walk([AgentState(state) for state in session.state_path], *states)
        session.state_path = [state.value for state in path]
        session.state = path[-1].value
        session.facts = self._questioning.facts(turn.dialogue)
        session.spec = turn.spec.model_dump(mode="json")
        session.dialogue = turn.dialogue.model_dump(mode="json")
        session.save()
        return AgentDecision(
            action=action,
            next_state=path[-1],
            question=turn.response if action == "ask_question" else None,
            extracted_facts=session.facts,
            reasoning=reasoning,
            response=turn.response,
            choices=turn.choices,
            spec=turn.spec,
            unsupported=turn.unsupported,
        )


@cache
def get_main_agent_service() -> MainAgentService:
    return MainAgentService()
