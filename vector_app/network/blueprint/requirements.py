"""One thing that a request says, and what became of it."""

from enum import StrEnum

from pydantic import Field

from vector_app.network.lab.record import Record


class State(StrEnum):
    READ = "read"
    KEPT = "kept"
    NOT_KEPT = "not_kept"
    NOT_READ = "not_read"
    CONTEXT = "context"


class Requirement(Record):
    quote: str = Field(description="A verbatim stretch of one of the user's messages.")
    state: State
    detail: str = ""

    @property
    def is_missed(self) -> bool:
        return self.state in (State.NOT_KEPT, State.NOT_READ)
