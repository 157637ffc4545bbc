"""Decides, for each message, whether to ask, skip or proceed, and keeps the session up to date."""

from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from vector_app.ai.client import get_llm_client
from vector_app.models.session import QuestioningSession
from vector_app.network.blueprint.requirements import Requirement
from vector_app.network.lab.lab import BUILT_IN
from vector_app.network.lab.spec import Spec
from vector_app.planning import Dialogue, Turn
from vector_app.planning.claude.sufficiency import Sufficiency, sufficiency_in, sufficiency_settings
from vector_app.planning.consultation import TURN_SECONDS, Consultation
from vector_app.planning.planner import MAX_QUESTIONS
from vector_app.planning.states import AgentState, walk
from vector_app.prompts.main_agent import SUFFICIENCY_DECISION_SYSTEM_PROMPT, build_sufficiency_decision_prompt
from vector_app.prompts.questioning import transcript
from vector_app.services.model_call_service import ledger_for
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
    made_by: str = BUILT_IN
    notice: str | None = None
    requirements: list[Requirement] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)
    leaves_lab: bool = False


class MainAgentService:
    def __init__(self, questioning: QuestioningService | None = None) -> None:
        self._questioning = questioning or get_questioning_service()
        self._planner = self._questioning.planner

    def process_user_message(
        self, session: QuestioningSession, user_message: str, chat_history: ChatHistory
    ) -> AgentDecision:
        """Call it outside any transaction: it may wait for the model for up to `TURN_SECONDS`."""
        if chat_history and chat_history[-1]["role"] == "user" and chat_history[-1]["content"] == user_message:
            chat_history = chat_history[:-1]
        consultation = self._questioning.consultation(chat_history)
        with ledger_for(session, seconds=TURN_SECONDS):
            is_change = bool(session.dialogue.get("current"))
            if is_change or user_message.strip() != session.initial_request.strip():
                dialogue = consultation.hear(self._dialogue(session, consultation), user_message)
            elif session.dialogue or chat_history:
                dialogue = self._dialogue(session, consultation)
            else:
                dialogue = consultation.hear(Dialogue(), user_message)
            session.dialogue = dialogue.model_dump(mode="json")
            facts = self._questioning.facts(dialogue)
            history = [*chat_history, {"role": "user", "content": user_message}]
            turn = consultation.decide(
                dialogue,
                session.question_count,
                lambda: self._should_continue_questioning(session, history, facts, consultation),
            )
        return self._record(session, turn)

    def take_defaults(self, session: QuestioningSession) -> AgentDecision:
        """Finishes with no question, or says in `response` why it cannot."""
        consultation = self._questioning.consultation([])
        with ledger_for(session, seconds=TURN_SECONDS):
            turn = consultation.take_defaults(self._dialogue(session, consultation))
        return self._record(session, turn)

    def adopt(self, session: QuestioningSession, turn: Turn) -> AgentDecision:
        """Takes a turn that was planned elsewhere in place of all that the session had understood."""
        return self._record(session, turn)

    def _should_continue_questioning(
        self,
        session: QuestioningSession,
        chat_history: ChatHistory,
        extracted_facts: Facts,
        consultation: Consultation | None = None,
    ) -> bool:
        """The turn's `consultation` keeps the model's reasons, and knows whether the model has already failed."""
        if session.question_count >= MAX_QUESTIONS:
            return False
        client = get_llm_client()

        def ask_model() -> Sufficiency:
            result = client.run(
                system_prompt=SUFFICIENCY_DECISION_SYSTEM_PROMPT,
                user_prompt=build_sufficiency_decision_prompt(
                    session.initial_request, transcript(chat_history), extracted_facts, session.question_count
                ),
                llm_settings=sufficiency_settings(),
                json_mode=True,
                purpose="planner sufficiency",
            )
            return sufficiency_in(result)

        consultation = consultation or self._questioning.consultation(chat_history)
        if client.is_configured and (verdict := consultation.judge(ask_model)):
            return verdict.should_continue
        return self._planner.next_question(self._dialogue(session, consultation)) is not None

    def _dialogue(self, session: QuestioningSession, consultation: Consultation) -> Dialogue:
        if session.dialogue:
            return Dialogue.model_validate(session.dialogue)
        return consultation.catch_up(session.initial_request)

    def _record(self, session: QuestioningSession, turn: Turn) -> AgentDecision:
        action, states = _course(turn)
        session.question_count += turn.asks
        path = walk([AgentState(state) for state in session.state_path], *states)
        session.state_path = [state.value for state in path]
        session.state = path[-1].value
        session.facts = self._questioning.facts(turn.dialogue)
        session.spec = turn.spec.model_dump(mode="json")
        session.requirements = [row.model_dump(mode="json") for row in turn.requirements]
        session.dialogue = turn.dialogue.model_dump(mode="json")
        session.save()
        return AgentDecision(
            action=action,
            next_state=path[-1],
            question=turn.response if turn.asks else None,
            extracted_facts=session.facts,
            reasoning=turn.reasoning,
            response=turn.response,
            choices=turn.choices,
            spec=turn.spec,
            unsupported=turn.unsupported,
            made_by=turn.made_by,
            notice=turn.notice,
            requirements=turn.requirements,
            changes=turn.changes,
            leaves_lab=turn.leaves_lab,
        )


def _course(turn: Turn) -> tuple[Action, list[AgentState]]:
    """What a turn did, and the states that it went through."""
    first = AgentState.SKIP if turn.skipped else AgentState.QUESTIONING
    if turn.leaves_lab and not turn.done:
        return "extract", [first, AgentState.EXTRACTED, AgentState.READY]
    if turn.done:
        return "skip" if turn.skipped else "proceed", [first, AgentState.EXTRACTED, AgentState.READY]
    return "ask_question" if turn.asks else "extract", [first, AgentState.QUESTIONING]


@cache
def get_main_agent_service() -> MainAgentService:
    return MainAgentService()
