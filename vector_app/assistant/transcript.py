"""What the model has been told and has said. It only grows, and holds no tool call without its result."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from vector_app.ai.types import Block, Turn
from vector_app.assistant.frames import Citation
from vector_app.assistant.knowledge import Passage

CODE = re.compile(r"```.*?```|`[^`\n]*`", re.DOTALL)
MARKER = re.compile(r"\[(\d{1,6}(?:, ?\d{1,6})*)\]")


@dataclass
class Transcript:
    """`turns` and `passages` are this exchange's. The earlier ones are the rest of the conversation's."""

    earlier_turns: Sequence[Turn] = ()
    earlier_passages: Sequence[Citation] = ()
    turns: list[Turn] = field(default_factory=list)
    passages: list[Citation] = field(default_factory=list)

    @property
    def messages(self) -> list[Turn]:
        return [*self.earlier_turns, *self.turns]

    @property
    def citable(self) -> list[Citation]:
        return [*self.earlier_passages, *self.passages]

    def add_question(self, blocks: list[Block]) -> None:
        self.turns.append({"role": "user", "content": blocks})

    def add_step(self, said: list[Block], results: Sequence[Block] = ()) -> None:
        self.turns.append({"role": "assistant", "content": said})
        if results:
            self.turns.append({"role": "user", "content": list(results)})

    def number(self, passages: Sequence[Passage]) -> list[Citation]:
        numbered = [
            Citation(number=number, id=p.id, source=p.source, title=p.title, locator=p.locator, text=p.text, url=p.url)
            for number, p in enumerate(passages, len(self.citable) + 1)
        ]
        self.passages += numbered
        return numbered

    def cited_in(self, *texts: str) -> list[Citation]:
        """A number that no passage has, or that stands in code, cites nothing."""
        markers = [marker for text in texts for marker in MARKER.findall(CODE.sub("", text))]
        numbers = {int(number) for marker in markers for number in marker.split(",")}
        return [passage for passage in self.citable if passage.number in numbers]
