"""The course of a conversation: hear a message, then ask, refuse or finish."""

from dataclasses import dataclass, field, replace

from pydantic import Field

from vector_app.network import limits
from vector_app.network.lab.lab import BUILT_IN
from vector_app.network.lab.record import Record
from vector_app.network.lab.spec import ImpossibleSpec, Spec
from vector_app.planning.answers import bare_count, pick, skip_phrase
from vector_app.planning.catalogue import Catalogue
from vector_app.planning.questions import Gap, Interviewer, Question
from vector_app.planning.understanding import Reader, Understanding
from vector_app.planning.wording import say
from vector_app.prompts.questioning import ChatHistory

MAX_QUESTIONS = 5


class UnreadableRequest(ImpossibleSpec):
    """The text is empty or too long."""


class Dialogue(Record):
    """All that the Planner remembers between two messages."""

    understanding: Understanding = Understanding()
    asked: list[str] = Field([], description="The keys of the questions asked so far.")
    pending: Question | None = Field(None, description="The question whose choices the user last saw.")
    asked_in_words: list[str] = Field([], description="The same questions, as the user read them.")
    open_points: list[str] = Field([], description="What a model still wanted to know after the pending question.")
    made_by: str = Field(BUILT_IN, description="What read the latest message: the built-in rules, or a model's id.")
    failures_told: list[str] = Field([], description="The kinds of model failure that the user has been told of.")

    def but(self, **changes: object) -> "Dialogue":
        return self.model_copy(update=changes)


@dataclass(frozen=True)
class Turn:
    done: bool
    response: str
    spec: Spec
    """Complete when done; until then, only what was stated."""
    dialogue: Dialogue
    unsupported: list[str] = field(default_factory=list)
    reasoning: str = ""
    asks: bool = False
    """Whether the response is a question that counts toward the cap, and not a refusal."""
    skipped: bool = False
    notice: str | None = None
    """Why the built-in rules stood in for the model, the first time that they do so for that cause."""

    @property
    def made_by(self) -> str:
        return self.dialogue.made_by

    @property
    def choices(self) -> list[str]:
        return self.dialogue.pending.labels if self.dialogue.pending else []


def check_request(text: str) -> None:
    if len(text) > (limit := limits.MESSAGE_CHARS.value):
        raise UnreadableRequest(say("too_long", length=len(text), limit=limit))
    if not text.strip():
        raise UnreadableRequest(say("empty"))


class Planner:
    def __init__(self, reader: Reader, interviewer: Interviewer, catalogue: Catalogue) -> None:
        self.reader = reader
        self.interviewer = interviewer
        self.catalogue = catalogue

    def hear(self, dialogue: Dialogue, message: str, reader: Reader | None = None) -> Dialogue:
        """A skip, a choice and a bare count need no reader. Anything else goes to `reader`, or to the Planner's own."""
        known, pending = dialogue.understanding, dialogue.pending
        if skip_phrase(message):
            # With nothing said before it, "surprise me" is a vague request.
            known = known if pending or known != Understanding() else known.but(about_networking=True)
            return dialogue.but(understanding=known)
        choice, rest = pick(pending, message) if pending else (None, message)
        if pending and not choice and (choice := bare_count(pending, message, known)):
            rest = ""
        if choice:
            known, rest = choice.outcome, f"{choice.label}\n{rest}" if choice.must_be_read else rest
        elif pending and pending.gap is Gap.UNSUPPORTED and self.reader.read(message, Understanding()).topics:
            # The user has been told what is missing, and has answered with a topic.
            known = self.catalogue.without_missing(known).assuming(say("assumed_without", names=pending.about))
        if rest.strip():
            known = self._without_stale_guesses((reader or self.reader).read(rest, known))
        return dialogue.but(understanding=known)

    def replay(self, history: ChatHistory, initial_request: str) -> Dialogue:
        """The dialogue that a transcript amounts to. Only the user's messages give facts."""
        dialogue = self.hear(Dialogue(), initial_request)
        for message in history:
            content = message["content"]
            if message["role"] == "user":
                if content.strip() != initial_request.strip():
                    dialogue = self.hear(dialogue, content)
            elif (question := self.next_question(dialogue)) and question.ask in content:
                dialogue = self.ask(dialogue, question).dialogue
        return dialogue

    def next_question(self, dialogue: Dialogue) -> Question | None:
        question = self.interviewer.question(dialogue.understanding)
        return question if question and question.key not in dialogue.asked else None

    def ask(self, dialogue: Dialogue, question: Question) -> Turn:
        asked = dialogue.but(
            asked=[*dialogue.asked, question.key], asked_in_words=[*dialogue.asked_in_words, question.ask]
        )
        return replace(self._unfinished(asked, question, question.text), asks=True)

    def conclude(self, dialogue: Dialogue, *, skipped: bool = False, unattended: bool = False) -> Turn:
        """Takes the default for each gap, or refuses at the first for which no default will do."""
        known = dialogue.understanding
        while (question := self.interviewer.question(known)) and question.gap is not Gap.LEVEL:
            outcome = self._default(question, known, accepted=skipped and question.key in dialogue.asked)
            if outcome is None:
                stuck = dialogue.but(understanding=known)
                return self._unfinished(stuck, question, question.problem if unattended else question.refusal)
            known = outcome
        finished = dialogue.but(understanding=known, pending=None)
        return Turn(done=True, response=say("ready"), spec=self.catalogue.finish(known), dialogue=finished)

    def _without_stale_guesses(self, known: Understanding) -> Understanding:
        gone = [topic for topic in self.catalogue.supported if topic not in known.topics]
        stale = {say("assumed_topic", topic=self.catalogue.title(topic)) for topic in gone}
        return known.but(assumptions=[assumption for assumption in known.assumptions if assumption not in stale])

    def _default(self, question: Question, known: Understanding, *, accepted: bool) -> Understanding | None:
        """What was asked for is never swapped, and is given up only by a skip of the question that offered to."""
        choice = question.choices[question.default]
        outcome = choice.outcome
        match question.gap:
            case Gap.LANGUAGE:
                return outcome.assuming(say("assumed_foreign", summary=question.about))
            case Gap.TOPIC if not question.problem:
                return outcome.assuming(say("assumed_topic", topic=self.catalogue.title(outcome.topics[0])))
            case Gap.UNSUPPORTED if accepted and self.catalogue.without_missing(known).has_lesson:
                return outcome
            case Gap.CONTRADICTION if accepted and outcome.has_lesson:
                return outcome.assuming(say("assumed_change", reason=question.problem, label=choice.label))
        return None

    def _unfinished(self, dialogue: Dialogue, question: Question, response: str) -> Turn:
        known = dialogue.understanding
        unsupported = [subject.name for subject in self.catalogue.missing(known)]
        if not known.about_networking and not known.needs_confirming:
            unsupported.append(say("off_topic_name"))
        return Turn(
            done=False,
            response=response,
            spec=known.spec(),
            dialogue=dialogue.but(pending=question),
            unsupported=unsupported,
        )
