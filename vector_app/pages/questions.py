"""The workbench's form for a lab's questions."""

from dataclasses import dataclass

from vector_app.models import Attempt
from vector_app.network.lab.questions import LONGEST_ANSWER, Question
from vector_app.network.lab.results import AnswerState, Grade, QuestionGrade
from vector_app.services.live_labs import answer_service


@dataclass(frozen=True)
class QuestionCard:
    question: Question
    answer: str
    mark: QuestionGrade | None
    """From the last grade, unless the answer has changed since."""
    is_about_finished_work: bool
    longest = LONGEST_ANSWER

    @property
    def chosen(self) -> str | None:
        return self.question.chosen(self.answer)

    @property
    def outcome(self) -> str:
        if not self.mark or self.mark.state is AnswerState.WAITING:
            return "unchecked"
        is_right = self.mark.state in (AnswerState.RIGHT, AnswerState.MARKED) and self.mark.points == self.mark.possible
        return "passed" if is_right else "failed"


def question_cards(attempt: Attempt, grade: Grade | None) -> list[QuestionCard]:
    given = answer_service.answers_as_of(attempt)
    marks = {(mark.question, mark.answer): mark for mark in grade.questions} if grade else {}
    lab, cards = attempt.revision.content, []
    for question in lab.questions:
        answer = given[question.id].text if question.id in given else ""
        cards.append(
            QuestionCard(question, answer, marks.get((question.id, answer)), bool(question.read and lab.tasks))
        )
    return cards
