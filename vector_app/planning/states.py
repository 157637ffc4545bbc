"""Where a conversation with the Planner stands, and where it may go next."""

from enum import StrEnum


class AgentState(StrEnum):
    IDLE = "idle"
    QUESTIONING = "questioning"
    SKIP = "skip"
    EXTRACTED = "extracted"
    READY = "ready"


TRANSITIONS = {
    AgentState.IDLE: {AgentState.QUESTIONING, AgentState.SKIP},
    AgentState.QUESTIONING: {AgentState.SKIP, AgentState.EXTRACTED},
    # A skip cannot make an unsupported or impossible lab, so it may lead back to a question.
    AgentState.SKIP: {AgentState.QUESTIONING, AgentState.EXTRACTED},
    AgentState.EXTRACTED: {AgentState.READY},
    AgentState.READY: {AgentState.QUESTIONING, AgentState.SKIP},
}


class IllegalTransition(RuntimeError):
    """The Planner tried a move that the table does not have."""


def walk(path: list[AgentState], *states: AgentState) -> list[AgentState]:
    """The path after entering each state in turn. Staying in a state is not a move."""
    path = list(path)
    for state in states:
        if state is path[-1]:
            continue
        if state not in TRANSITIONS[path[-1]]:
            raise IllegalTransition(f"A session cannot go from {path[-1]} to {state}.")
        path.append(state)
    return path
