"""A user who takes the default of every question."""

from vector_app import planning
from vector_app.ai.client import LLMClient
from vector_app.ai.ledger import Ledger
from vector_app.planning import Turn
from vector_app.planning.claude.adviser import Adviser
from vector_app.planning.consultation import TURN_SECONDS, Consultation
from vector_app.planning.facts import facts_of
from vector_app.planning.questions import Gap

# Their defaults change the request, and proving some other lab would flatter the figures.
NEVER_ACCEPTED = (Gap.UNSUPPORTED, Gap.CONTRADICTION)


def interview(prompt: str, client: LLMClient) -> list[Turn]:
    turns = [planning.plan(prompt)]
    history = [{"role": "user", "content": prompt}]
    while (turn := turns[-1]).asks and not turn.unsupported:
        question = turn.dialogue.pending
        if question is None or question.gap in NEVER_ACCEPTED:
            break
        history.append({"role": "assistant", "content": turn.response})
        answer = question.labels[question.default]
        with Ledger(seconds=TURN_SECONDS):
            turns.append(_next_turn(turn, answer, history, client))
        history.append({"role": "user", "content": answer})
    return turns


def _next_turn(last: Turn, answer: str, history: list[dict[str, str]], client: LLMClient) -> Turn:
    planner = planning.built_in_planner()
    consultation = Consultation(planner, client, history)
    dialogue = consultation.hear(last.dialogue, answer)

    def should_continue() -> bool:
        adviser, facts = Adviser(client, planner.catalogue), facts_of(dialogue.understanding, planner)
        request = history[0]["content"]
        verdict = consultation.judge(lambda: adviser.judge_request(request, facts)) if client.is_configured else None
        return verdict.should_continue if verdict else planner.next_question(dialogue) is not None

    return consultation.decide(dialogue, len(dialogue.asked), should_continue)
