"""What a lab asks in words, beside what it asks to be built."""

import re
from enum import StrEnum
from string import ascii_uppercase
from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from vector_app.network.lab.points import Points
from vector_app.network.lab.readouts import AnyReadout
from vector_app.network.lab.record import Record
from vector_app.network.lab.values import Form, Value, literal, parse

LONGEST_ANSWER = 5_000

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_ANSWER)]


class QuestionKind(StrEnum):
    CHOICE = "choice"
    VALUE = "value"
    TEXT = "text"


class Question(Record):
    """Code marks a choice or a value, from `answer` or `read`. The instructor marks free text."""

    id: Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9-]{0,63}$")]
    prompt: Text = Field(description="In Markdown.")
    points: Points = 1
    kind: QuestionKind
    choices: list[Text] = Field([], max_length=len(ascii_uppercase), description="Lettered A, B, C, in this order.")
    read: AnyReadout | None = Field(None, description="Where the solved, running lab shows the answer.")
    answer: Text | None = Field(None, description="The right value or choice. For free text, a note for the marker.")
    also: list[Text] = Field([], description="Other values that are as right as `answer`.")
    form: Form | None = Field(None, description="What `answer` is, where its look does not tell: `26` as a mask.")

    @model_validator(mode="after")
    def _can_be_answered(self) -> Self:
        if self.choices and self.kind is not QuestionKind.CHOICE:
            raise ValueError(f"question {self.id} has choices, so its kind must be choice")
        if (self.also or self.form) and not (self.kind is QuestionKind.VALUE and self.answer):
            raise ValueError(f"question {self.id}: also and form go only with the answer of a value")
        if self.kind is QuestionKind.TEXT:
            if self.read:
                raise ValueError(f"question {self.id} reads its answer, so its kind must be value or choice")
        elif self.read and self.answer:
            raise ValueError(f"question {self.id} has both answer and read: keep one")
        elif not (self.read or self.answer):
            raise ValueError(f"question {self.id} has no possible answer: give it answer or read")
        elif self.kind is QuestionKind.CHOICE:
            self._check_choices()
        elif self.answer:
            self._check_values([self.answer, *self.also])
        return self

    def _check_choices(self) -> None:
        if len(self.choices) < 2:
            raise ValueError(f"question {self.id} needs at least two choices")
        for letter, choice in self.lettered.items():
            if self._meant_by(choice) != {letter}:
                raise ValueError(f"question {self.id}: the choice {choice!r} could be taken for another")
        if self.answer and not self.chosen(self.answer):
            raise ValueError(f"question {self.id} has no possible answer: {self.answer!r} is not one of its choices")

    def _check_values(self, answers: list[str]) -> None:
        for answer in answers:
            value = literal(answer, self.form)
            if not value.parts:
                raise ValueError(f"question {self.id} has no possible answer: {answer!r} is no {value.form}")

    @property
    def lettered(self) -> dict[str, str]:
        return dict(zip(ascii_uppercase, self.choices, strict=False))

    def chosen(self, answer: str) -> str | None:
        """The letter of the one choice that an answer gives, by its letter, its text or both."""
        letters = self._meant_by(answer)
        return letters.pop() if len(letters) == 1 else None

    def choice_that_is(self, value: Value) -> str | None:
        letters = [letter for letter, choice in self.lettered.items() if value.is_given_by(choice)]
        return letters[0] if len(letters) == 1 else None

    def right_choice(self, value: Value | None) -> str | None:
        """`value` is what the question read, if it reads one."""
        return self.choice_that_is(value) if value else self.chosen(self.answer or "")

    def right_answer(self, value: Value | None) -> str:
        """As the solution prints it. Empty where it is not known."""
        if self.kind is QuestionKind.CHOICE:
            letter = self.right_choice(value)
            return f"{letter}. {self.lettered[letter]}" if letter else ""
        return str(value or self.answer or "")

    def _meant_by(self, answer: str) -> set[str]:
        letters = set()
        for letter, choice in self.lettered.items():
            by_letter = re.fullmatch(rf"\(?{letter}(?:[.):]+ ?(.*))?", " ".join(answer.split()), re.IGNORECASE)
            if _says(answer, choice) or (by_letter and (not by_letter[1] or _says(by_letter[1], choice))):
                letters.add(letter)
        return letters


def _says(answer: str, choice: str) -> bool:
    if parse(Form.WORDS, answer) == parse(Form.WORDS, choice):
        return True
    value = literal(choice)
    # Choices may set `/24` beside `255.255.255.0` or `24` on purpose.
    return value.form is not Form.MASK and bool(value.parts) and value.is_given_by(answer)
