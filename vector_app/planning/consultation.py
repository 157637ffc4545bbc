"""One turn of a conversation. The model helps until it first fails, and the built-in rules do the rest."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from vector_app.ai.client import LLMClient
from vector_app.ai.errors import BudgetSpent, KeyRejected, ModelError, NotConfigured
from vector_app.language.sentences import listed
from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.network.lab.lab import BUILT_IN
from vector_app.planning.answers import skip_phrase
from vector_app.planning.claude.adviser import Adviser
from vector_app.planning.claude.asking import was_asked
from vector_app.planning.claude.reading import understood
from vector_app.planning.claude.sufficiency import Sufficiency
from vector_app.planning.facts import facts_of
from vector_app.planning.planner import MAX_QUESTIONS, Dialogue, Planner, Turn
from vector_app.planning.questions import Gap, Question
from vector_app.planning.understanding import Understanding, Unsupported
from vector_app.planning.wording import say
from vector_app.prompts.questioning import ChatHistory

logger = logging.getLogger(__name__)

T = TypeVar("T")
TURN_SECONDS = 100
LASTING_FAILURES = (NotConfigured, KeyRejected, BudgetSpent)


class Consultation:
    """It is also the turn's `Reader`. `history` is what was said before this turn."""

    def __init__(self, planner: Planner, client: LLMClient, history: ChatHistory = ()) -> None:
        self._planner = planner
        self._has_model = client.is_configured
        self._adviser = Adviser(client, planner.catalogue)
        self._history = list(history)
        self._read_by: str | None = None
        self._skipped = False
        self._chose = False
        self._failure: ModelError | None = None
        self._verdict: Sufficiency | None = None

    def reply(self, dialogue: Dialogue, message: str) -> Turn:
        """The whole turn, for a caller that has no session and keeps the dialogue itself."""
        dialogue = self.hear(dialogue, message)
        request, asked = self._history[0]["content"], len(dialogue.asked)

        def should_continue() -> bool:
            facts = facts_of(dialogue.understanding, self._planner)
            ask_model = partial(self._adviser.judge_request, request, facts, self._history, asked)
            verdict = self.judge(ask_model) if self._has_model else None
            return verdict.should_continue if verdict else self._planner.next_question(dialogue) is not None

        return self.decide(dialogue, asked, should_continue)

    def hear(self, dialogue: Dialogue, message: str) -> Dialogue:
        self._skipped = skip_phrase(message) is not None
        heard = self._planner.hear(dialogue, message, reader=self)
        self._chose = self._read_by is None
        self._history.append({"role": "user", "content": message})
        if self._skipped and heard.understanding == dialogue.understanding:
            heard = _with_offered_default(heard)
        return heard.but(made_by=self._read_by or heard.made_by)

    def read(self, message: str, so_far: Understanding) -> Understanding:
        known = self._read_by_model(message, so_far)
        if known is None:
            self._read_by = BUILT_IN
        return known or self._planner.reader.read(message, so_far)

    def catch_up(self, initial_request: str) -> Dialogue:
        """The dialogue that the request and the history amount to, for one call at most."""
        said = [message["content"] for message in self._history if message["role"] == "user"]
        told = [text for text in dict.fromkeys([initial_request, *said]) if not skip_phrase(text)]
        if told and (known := self._read_by_model("\n\n".join(told), Understanding())):
            return Dialogue(understanding=known, made_by=self._read_by or BUILT_IN)
        return self._planner.replay(self._history, initial_request)

    def judge(self, ask_model: Callable[[], Sufficiency]) -> Sufficiency | None:
        """The model's decision, kept for the turn's reasoning. None if the model fails, or has already."""
        self._verdict = self._unless_failed(ask_model)
        return self._verdict

    def decide(self, dialogue: Dialogue, question_count: int, should_continue: Callable[[], bool]) -> Turn:
        """Asks, refuses or finishes. `should_continue` can neither lift the cap nor waive a required fact."""
        if turn := self._planner.aside(dialogue):
            return self._explained(turn, say("why_aside"))
        if self._skipped:
            return self._conclude(dialogue, say("why_skip"), skipped=True)
        if question_count >= MAX_QUESTIONS:
            gap = self._planner.interviewer.question(dialogue.understanding)
            is_complete = gap is None and not self._has_model
            return self._conclude(dialogue, say("why_complete") if is_complete else say("why_cap", cap=MAX_QUESTIONS))
        if self._has_model and self._chose and (turn := self._after_choice(dialogue)):
            return turn
        wanted = not dialogue.understanding.is_change and should_continue()
        dialogue = self._with_writable_goals(dialogue)
        question = self.next_question(dialogue, wanted=wanted)
        return self._ask(dialogue, question) if question else self._conclude(dialogue, self._why_stop(dialogue))

    def next_question(self, dialogue: Dialogue, *, wanted: bool = True) -> Question | None:
        needed = self._planner.interviewer.question(dialogue.understanding)
        unasked = self._planner.next_question(dialogue)
        is_settled = needed is not None and needed.gap is Gap.MISSED and needed.key in dialogue.asked
        if needed and needed.gap is not Gap.LEVEL and not is_settled:
            return unasked and self._worded(unasked, dialogue)
        if not wanted:
            return None
        open_points = self._verdict.critical_unknowns if self._verdict else [Gap.LEVEL.value] if unasked else None
        if open_points is None:
            return None
        own = self._attempt(lambda: self._adviser.question(dialogue, open_points, self._history))
        if own is None:
            return unasked
        return None if was_asked(own, dialogue) else own

    def take_defaults(self, dialogue: Dialogue) -> Turn:
        return self._conclude(dialogue, say("why_defaults"), unattended=True)

    def _read_by_model(self, message: str, so_far: Understanding) -> Understanding | None:
        def read() -> Understanding:
            answer = self._adviser.read(message, so_far, self._history)
            known = understood(answer.value, message, so_far, self._planner.catalogue)
            self._read_by, self._skipped = answer.model, answer.value.wants_defaults
            return known

        return self._attempt(read)

    def _after_choice(self, dialogue: Dialogue) -> Turn | None:
        """The code knows what a choice means, so it leaves the model nothing to judge unless points were left open."""
        dialogue = self._with_writable_goals(dialogue)
        if question := self._planner.next_question(dialogue):
            return self._ask(dialogue, question if _in_english(dialogue) else self._worded(question, dialogue))
        return None if dialogue.open_points else self._conclude(dialogue, say("why_chosen"))

    def _ask(self, dialogue: Dialogue, question: Question) -> Turn:
        verdict, gap = self._verdict, say(f"gap_{question.gap}")
        if verdict is None or self._failure:
            reasoning = say("why_ask", gap=gap)
        elif verdict.should_continue:
            reasoning = say("why_model_asks", reasoning=verdict.reasoning)
        else:
            reasoning = say("why_ask_anyway", gap=gap)
        dialogue = dialogue.but(open_points=verdict.critical_unknowns[1:] if verdict else [])
        return self._explained(self._planner.ask(dialogue, question), reasoning)

    def _why_stop(self, dialogue: Dialogue) -> str:
        if self._verdict and not self._failure:
            if self._verdict.should_continue:
                return say("why_asked")
            return say("why_model_stops", reasoning=self._verdict.reasoning)
        return say("why_asked" if self._planner.interviewer.question(dialogue.understanding) else "why_complete")

    def _conclude(self, dialogue: Dialogue, reasoning: str, *, skipped: bool = False, unattended: bool = False) -> Turn:
        dialogue = self._with_writable_goals(dialogue).but(open_points=[])
        turn = self._planner.conclude(dialogue, skipped=skipped, unattended=unattended)
        if turn.done and not unattended:
            # Going on without what was missed may leave nothing of a change.
            turn = self._planner.aside(turn.dialogue) or turn
        if refused := turn.dialogue.pending:
            reasoning = say("why_refused", gap=say(f"gap_{refused.gap}"))
            if not _in_english(dialogue):
                seen = dialogue.pending
                worded = seen if seen and seen.is_same_as(refused) else self._worded(refused, turn.dialogue)
                response = worded.problem if unattended else worded.refusal
                turn = replace(turn, response=response, dialogue=turn.dialogue.but(pending=worded))
        return self._explained(replace(turn, skipped=skipped or unattended), reasoning)

    def _explained(self, turn: Turn, reasoning: str) -> Turn:
        if self._failure is None:
            return replace(turn, reasoning=reasoning)
        turn = replace(turn, reasoning=say("why_failed", cause=self._failure, reasoning=reasoning))
        told, kind = turn.dialogue.failures_told, type(self._failure).__name__
        if kind in told:
            return turn
        notice = say("fallback", cause=self._failure)
        if goals := turn.spec.own_goals:
            notice = say("fallback_goals", notice=notice, goals=listed(f'"{goal}"' for goal in goals))
        return replace(turn, notice=notice, dialogue=turn.dialogue.but(failures_told=[*told, kind]))

    def _with_writable_goals(self, dialogue: Dialogue) -> Dialogue:
        """With no model to come, the goals that only a model can write are unsupported, and are named as such."""
        known = dialogue.understanding
        if not known.own_goals or (self._has_model and not isinstance(self._failure, LASTING_FAILURES)):
            return dialogue
        lost, rows = [], []
        for goal in known.blueprint.all("lab.goal"):
            name = say("needs_model", goal=goal.typed.rstrip("."))
            lost.append(Unsupported(name=name, quote=goal.quote))
            rows.append(Requirement(quote=goal.quote or goal.typed, state=State.NOT_KEPT, detail=name))
        blueprint = known.blueprint.without(lambda statement: statement.key == "lab.goal").stating([], rows)
        return dialogue.but(understanding=known.but(blueprint=blueprint, unsupported=[*known.unsupported, *lost]))

    def _worded(self, question: Question, dialogue: Dialogue) -> Question:
        return self._attempt(lambda: self._adviser.word(question, dialogue.understanding, self._history)) or question

    def _attempt(self, call: Callable[[], T]) -> T | None:
        return self._unless_failed(call) if self._has_model else None

    def _unless_failed(self, call: Callable[[], T]) -> T | None:
        if self._failure:
            return None
        try:
            return call()
        except ModelError as error:
            self._failure = error
        except Exception:
            # The rules can serve the user whatever went wrong, so even a fault of our own must not stop them.
            logger.exception("The Planner could not use the model")
            self._failure = ModelError(say("internal_error"))
        return None


def _in_english(dialogue: Dialogue) -> bool:
    return dialogue.understanding.language.partition("-")[0] == "en"


def _with_offered_default(dialogue: Dialogue) -> Dialogue:
    """The composer knows the default of a built-in question, but not the one that a model's question showed."""
    question = dialogue.pending
    if not question or not question.captions or question.gap not in (Gap.LEVEL, Gap.DETAIL):
        return dialogue
    choice = question.choices[question.default]
    if choice.must_be_read:
        return dialogue
    return dialogue.but(
        understanding=choice.outcome.assuming(say("assumed_answer", ask=question.ask, label=choice.label))
    )
