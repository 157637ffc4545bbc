"""What an answer is made from, and what comes of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from vector_app.ai.types import Block
from vector_app.assistant.exchange import LiveExchange
from vector_app.assistant.frames import Citation, Reason
from vector_app.assistant.tool_executor import ExecutionContext
from vector_app.assistant.tools import Tool
from vector_app.network.lab.lab import BUILT_IN


@dataclass(frozen=True)
class OpenAttempt:
    """No more than its learner can see."""

    id: str
    title: str
    devices: Sequence[str]
    tasks: Sequence[str]


@dataclass(frozen=True)
class Asker:
    """`tools` and `sources` are all that this user may use, and `prompts` are the texts of those that they selected."""

    is_learner: bool
    attempt: OpenAttempt | None
    tools: Mapping[str, Tool]
    sources: Sequence[str]
    prompts: Sequence[str]
    last_question: str
    fit_to_show: Callable[[str], str] | None = None
    """Takes out of a model's words, a whole line or more at a time, what this user must work out alone."""


@dataclass
class ChatContext:
    """`tools` and `sources` are those that were selected. `material` goes before the question, in the same turn."""

    exchange: LiveExchange
    asker: Asker
    tools: Mapping[str, Tool]
    sources: Sequence[str]
    files: Sequence[str]
    system_prompt: str = ""
    material: list[Block] = field(default_factory=list)

    @property
    def execution(self) -> ExecutionContext:
        return ExecutionContext(self.tools, self.exchange)

    @property
    def uses_rag(self) -> bool:
        return bool(self.sources or self.exchange.transcript.citable)

    def ask(self, question: str) -> None:
        self.exchange.transcript.add_question([*self.material, {"type": "text", "text": question}])


@dataclass(kw_only=True)
class AgentContext(ChatContext):
    max_steps: int
    steps_begun: int = 0


@dataclass(frozen=True)
class ProcessingResult:
    message: str
    reason: Reason
    made_by: str = BUILT_IN
    citations: Sequence[Citation] = ()

    @property
    def is_incomplete(self) -> bool:
        return self.reason not in (Reason.DONE, Reason.ANSWERED, Reason.NO_MODEL)
