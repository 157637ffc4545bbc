"""A model's questions: its wording of one that the code needs answered, or one of its own."""

from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator
from rapidfuzz import fuzz, utils

from vector_app.network.blueprint.operations import set_statements
from vector_app.network.blueprint.statements import BadStatement, Statement
from vector_app.network.lab.record import Record
from vector_app.planning.catalogue import MOST_OFFERS
from vector_app.planning.planner import Dialogue
from vector_app.planning.questions import Captions, Choice, Gap, Question
from vector_app.planning.understanding import Understanding
from vector_app.prompts.statements import WrittenStatement

Line = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^\n]+$", max_length=400)]
SAME_QUESTION = 90


class Wording(Record):
    """Only words. What each choice does was settled by the code."""

    problem: str = Field(max_length=1500)
    ask: Line
    labels: list[Line]
    default_mark: Line
    how_to_answer: Line

    def check(self, question: Question, names: list[str]) -> None:
        if len(set(self.labels)) != len(self.labels) or len(self.labels) != len(question.choices):
            raise ValueError(f"Give exactly {len(question.choices)} different labels, in the draft's order.")
        if question.problem and not self.problem.strip():
            raise ValueError("The draft states a problem, and so must `problem`.")
        if unnamed := [name for name in names if name.casefold() not in self.problem.casefold()]:
            raise ValueError(f"`problem` must hold these names, letter for letter: {', '.join(unnamed)}.")

    def of(self, question: Question) -> Question:
        labelled = zip(question.choices, self.labels, strict=True)
        return question.model_copy(
            update={
                "problem": self.problem.strip(),
                "ask": self.ask,
                "choices": [choice.model_copy(update={"label": label}) for choice, label in labelled],
                "captions": Captions(default_mark=self.default_mark, how_to_answer=self.how_to_answer),
            }
        )


class Offer(Record):
    label: Line
    statements: list[WrittenStatement]

    @property
    def stated(self) -> list[Statement]:
        """Nothing, unless all of them can be used."""
        try:
            return [each.statement() for each in self.statements]
        except BadStatement:
            return []

    def choice(self, known: Understanding) -> Choice:
        if not self.stated:
            return Choice(label=self.label, outcome=known, must_be_read=True)
        return Choice(label=self.label, outcome=known.but(blueprint=set_statements(known.blueprint, self.stated)))


class OwnQuestion(Record):
    about: Line
    ask: Line
    choices: list[Offer] = Field(min_length=2, max_length=MOST_OFFERS)
    default: Line = Field(description="The label of one of the choices.")
    default_mark: Line
    how_to_answer: Line

    @model_validator(mode="after")
    def _offers_its_default_once(self) -> Self:
        labels = [offer.label for offer in self.choices]
        if self.default not in labels or len(set(labels)) != len(labels):
            raise ValueError("The labels must differ, and `default` must be one of them.")
        return self

    def question(self, known: Understanding) -> Question:
        about = self.about.casefold()
        places = {(each.key, each.scope.group) for offer in self.choices for each in offer.stated}
        key, group = places.pop() if len(places) == 1 else ("", None)
        is_level = about == Gap.LEVEL or key == "lab.level"
        return Question(
            gap=Gap.LEVEL if is_level else Gap.DETAIL,
            about="" if is_level else about,
            ask=self.ask,
            choices=[offer.choice(known) for offer in self.choices],
            default=[offer.label for offer in self.choices].index(self.default),
            counts=group if key == "network.count" else None,
            captions=Captions(default_mark=self.default_mark, how_to_answer=self.how_to_answer),
        )


def was_asked(question: Question, dialogue: Dialogue) -> bool:
    return question.key in dialogue.asked or any(
        fuzz.token_sort_ratio(question.ask, earlier, processor=utils.default_process) >= SAME_QUESTION
        for earlier in dialogue.asked_in_words
    )
