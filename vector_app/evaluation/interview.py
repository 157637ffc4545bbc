"""A user who takes the default of every question."""

from vector_app import planning
from vector_app.ai.client import LLMClient
from vector_app.ai.ledger import Ledger
from vector_app.planning import Turn
from vector_app.planning.consultation import TURN_SECONDS, Consultation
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
            turns.append(Consultation(planning.built_in_planner(), client, history).reply(turn.dialogue, answer))
        history.append({"role": "user", "content": answer})
    return turns
