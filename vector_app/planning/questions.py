"""A question to the user, with what each of its choices would mean."""

from enum import StrEnum

from pydantic import Field

from vector_app.network.lab.record import Record
from vector_app.planning.understanding import Understanding
from vector_app.planning.wording import say


class Gap(StrEnum):
    """The only things worth a question, in the order in which they are asked."""

    LANGUAGE = "language"
    UNSUPPORTED = "unsupported"
    TOPIC = "topic"
    CONTRADICTION = "contradiction"
    MISSED = "missed"
    """Parts of the request that were not read, or that the lab would not keep."""
    LEVEL = "level"
    DETAIL = "detail"
    """Something that only a model sees the need for."""


class Choice(Record):
    label: str
    outcome: Understanding = Field(description="What is understood once this is chosen.")
    must_be_read: bool = Field(False, description="The outcome lacks what the label says, so a reader must add it.")
    withdraws: bool = Field(False, description="It gives up a change, and leaves the lab as it is.")


class Captions(Record):
    """The words around a question's choices, when they are not the built-in ones."""

    default_mark: str
    how_to_answer: str


class Question(Record):
    gap: Gap
    about: str = Field("", description="Two questions on one gap are the same question if this is the same.")
    problem: str = ""
    ask: str
    choices: list[Choice]
    default: int = 0
    counts: str | None = Field(None, description="The group that a bare number in answer would count: routers.")
    captions: Captions | None = None

    @property
    def key(self) -> str:
        return f"{self.gap}:{self.about}"

    @property
    def labels(self) -> list[str]:
        return [choice.label for choice in self.choices]

    @property
    def is_numbered(self) -> bool:
        """Choices that are themselves counts get no numbers, or "3" could mean the third of them."""
        return not (self.gap is Gap.DETAIL and self.counts)

    @property
    def text(self) -> str:
        captions = self.captions or Captions(default_mark=say("default_mark"), how_to_answer=say("how_to_answer"))
        labels = self.labels
        labels[self.default] = say("default_choice", label=labels[self.default], mark=captions.default_mark)
        space = "\n" if "\n" in self.problem else " "
        text = f"{self.problem}{space}{self.ask}".strip()
        return say("question", text=text, choices=self._listing(labels), how_to_answer=captions.how_to_answer)

    @property
    def refusal(self) -> str:
        """The problem as a statement, for when it may not be asked about."""
        sentence = "worded_refusal" if self.captions else "refusal"
        return say(sentence, text=self.problem or say("no_topic"), choices=self._listing(self.labels))

    def is_same_as(self, other: "Question") -> bool:
        """Whether the two differ in their words alone."""
        ours, theirs = ([choice.outcome for choice in question.choices] for question in (self, other))
        return self.key == other.key and ours == theirs

    def _listing(self, labels: list[str]) -> str:
        line = "choice" if self.is_numbered else "unnumbered_choice"
        return "\n".join(say(line, number=index + 1, label=label) for index, label in enumerate(labels))
