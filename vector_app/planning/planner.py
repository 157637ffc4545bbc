"""The course of a conversation: hear a message, then answer, ask, refuse or finish."""

from dataclasses import replace

from vector_app.network import limits
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.changes import changes_between
from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.network.blueprint.sections import Use
from vector_app.network.blueprint.statements import state
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.planning.catalogue import Catalogue
from vector_app.planning.dialogue import Dialogue, Turn
from vector_app.planning.hearing import Hearing
from vector_app.planning.interviewer import Interviewer
from vector_app.planning.questions import Gap, Question
from vector_app.planning.requirements import in_words, open_rows, requirements_of
from vector_app.planning.understanding import Reader, Understanding
from vector_app.planning.wording import say
from vector_app.prompts.questioning import ChatHistory

__all__ = ["MAX_QUESTIONS", "Dialogue", "Planner", "Turn", "UnreadableRequest", "check_request"]

MAX_QUESTIONS = 5


class UnreadableRequest(ImpossibleSpec):
    """The text is empty or too long."""


def check_request(text: str) -> None:
    if len(text) > (limit := limits.MESSAGE_CHARS.value):
        raise UnreadableRequest(say("too_long", length=len(text), limit=limit))
    if not text.strip():
        raise UnreadableRequest(say("empty"))


class Planner:
    def __init__(self, reader: Reader, catalogue: Catalogue) -> None:
        self.reader = reader
        self.catalogue = catalogue
        self.interviewer = Interviewer(catalogue)

    def hear(self, dialogue: Dialogue, message: str, reader: Reader | None = None) -> Dialogue:
        """A skip, a choice and a bare count need no reader. Anything else goes to `reader`, or to the Planner's own."""
        dialogue = dialogue.but(understanding=dialogue.understanding.but(answer=""))
        return Hearing(self.catalogue, self.reader, reader or self.reader).hear(dialogue, message)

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
        known = dialogue.understanding
        question = self.interviewer.question(known)
        if question and question.gap is Gap.MISSED and question.key in dialogue.asked:
            question = self.interviewer.question(question.choices[question.default].outcome)
        return question if question and question.key not in dialogue.asked else None

    def aside(self, dialogue: Dialogue) -> Turn | None:
        """The reply to a message that moves nothing on: a question, a withdrawal, or a change that comes to nothing."""
        known, current = dialogue.understanding, dialogue.current
        if known.answer:
            response, pending = known.answer, dialogue.pending
            if pending and all(choice.outcome != known for choice in pending.choices):
                response = f"{response}\n\n{pending.text}"
            dialogue = dialogue.but(understanding=known.but(answer=""))
            return Turn(
                done=False,
                response=response,
                spec=known.spec(),
                dialogue=dialogue,
                requirements=requirements_of(known, self.catalogue),
                leaves_lab=current is not None and dialogue.understanding == current,
            )
        if current is None or self.catalogue.missing(known) or self.catalogue.obstacle(known):
            return None
        rows = open_rows(known, self.catalogue)
        if self.changes_between(self._resolved(current), self._resolved(_without_rows(known, rows, current))):
            return None
        return Turn(
            done=not rows,
            response=say("not_changed", rows=in_words(rows)) if rows else say("unchanged"),
            spec=self.catalogue.finish(known),
            dialogue=dialogue.withdrawn(),
            requirements=requirements_of(known, self.catalogue),
            leaves_lab=True,
        )

    def changes(self, dialogue: Dialogue) -> list[str]:
        """How the lab that is understood differs from the one that exists."""
        if dialogue.current is None:
            return []
        return self.changes_between(dialogue.current.blueprint, self._resolved(dialogue.understanding))

    def changes_between(self, before: Blueprint, after: Blueprint) -> list[str]:
        """Of two resolved Blueprints. A topic that only its settings asked for counts as named."""
        named = []
        for blueprint in (before, after):
            known = Understanding(blueprint=blueprint)
            named.append(blueprint.stating(state("lab.topic", Use.TAUGHT, item=topic) for topic in known.topics))
        return changes_between(named[0], named[1], self.catalogue.title)

    def ask(self, dialogue: Dialogue, question: Question) -> Turn:
        asked = dialogue.but(
            asked=[*dialogue.asked, question.key], asked_in_words=[*dialogue.asked_in_words, question.ask]
        )
        return replace(self._unfinished(asked, question, question.text), asks=True)

    def conclude(self, dialogue: Dialogue, *, skipped: bool = False, unattended: bool = False) -> Turn:
        """Takes the default for each gap, or refuses at the first for which no default will do."""
        known = dialogue.understanding.but(answer="")
        while (question := self.interviewer.question(known)) and question.gap is not Gap.LEVEL:
            outcome = self._default(question, known, accepted=skipped and question.key in dialogue.asked)
            if outcome is None:
                stuck = dialogue.but(understanding=known)
                return self._unfinished(stuck, question, question.problem if unattended else question.refusal)
            known = outcome
        finished = dialogue.but(understanding=known, pending=None)
        return Turn(
            done=True,
            response=say("ready"),
            spec=self.catalogue.finish(known),
            dialogue=finished,
            requirements=requirements_of(known, self.catalogue),
            changes=self.changes(finished),
        )

    def _resolved(self, known: Understanding) -> Blueprint:
        composition = self.catalogue.preview(known).composition
        return composition.blueprint if composition else known.blueprint

    def _default(self, question: Question, known: Understanding, *, accepted: bool) -> Understanding | None:
        """What was asked for is never swapped, and is given up only by a skip of the question that offered to."""
        choice = question.choices[question.default]
        outcome = choice.outcome
        match question.gap:
            case Gap.MISSED:
                return outcome
            case Gap.LANGUAGE:
                return outcome.assuming(say("assumed_foreign", summary=question.about))
            case Gap.TOPIC if not question.problem and not known.is_change:
                return outcome.assuming(say("assumed_topic", topic=self.catalogue.title(outcome.topics[0])))
            case Gap.UNSUPPORTED if accepted and self.catalogue.without_missing(known).has_lesson:
                return outcome
            case Gap.CONTRADICTION if accepted and outcome.has_lesson and not choice.withdraws:
                outcome = outcome.stating(remarks=_given_up(known, outcome, question.problem))
                return outcome.assuming(say("assumed_change", reason=question.problem, label=choice.label))
        return None

    def _unfinished(self, dialogue: Dialogue, question: Question, response: str) -> Turn:
        known = dialogue.understanding
        unsupported = list(dict.fromkeys(subject.name for subject in self.catalogue.missing(known)))
        if not known.about_networking and not known.needs_confirming:
            unsupported.append(say("off_topic_name"))
        return Turn(
            done=False,
            response=response,
            spec=known.spec(),
            dialogue=dialogue.but(pending=question),
            unsupported=unsupported,
            requirements=requirements_of(known, self.catalogue),
        )


def _without_rows(known: Understanding, rows: list[Requirement], current: Understanding) -> Understanding:
    """As if the words of those rows had not been said."""
    quotes = {row.quote for row in rows}
    old = current.blueprint.stated
    missed = [each for each in known.blueprint.stated if each.quote in quotes and each not in old]
    stated = [each for each in known.blueprint.stated if each not in missed]
    stated += [each for each in old if each not in stated and any(map(each.is_about_same, missed))]
    return known.but(blueprint=known.blueprint.model_copy(update={"stated": stated}))


def _given_up(before: Understanding, after: Understanding, reason: str) -> list[Requirement]:
    quotes = [each.quote for each in before.blueprint.stated if each.quote and each not in after.blueprint.stated]
    return [Requirement(quote=quote, state=State.NOT_KEPT, detail=reason) for quote in dict.fromkeys(quotes)]
