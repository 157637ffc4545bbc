"""Students' answers, as the instructor reads and marks them. It holds right answers, so it is never for a learner."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from vector_app.models import Answer, Assignment, Grading, Revision
from vector_app.network.grading.answers import mark_answer
from vector_app.network.lab.points import tidy
from vector_app.network.lab.questions import Question, QuestionKind
from vector_app.network.lab.results import AnswerState, QuestionGrade
from vector_app.services.classes.student_progress import Standing


@dataclass(frozen=True)
class Given:
    answer: Answer
    is_late: bool
    state: AnswerState
    points: float


@dataclass(frozen=True)
class Reviewed:
    question: Question
    right_answer: str
    given: list[Given]
    """Those that can bear on a score, oldest first."""


def of_student(standing: Standing, revision: Revision) -> list[Reviewed]:
    answers = list(Answer.objects.filter(attempt=standing.attempt))
    counted = standing.best.grade.questions if standing.best else []
    values = revision.proof.key.answers if revision.proof.key else {}
    reviewed = []
    for question in revision.content.questions:
        own = [answer for answer in answers if answer.question == question.id]
        on_time = [answer for answer in own if not _is_late(standing.assignment, answer)]
        texts = [each.answer for each in counted if each.question == question.id]
        in_the_score = [answer for answer in on_time if answer.text in texts]
        given = []
        for answer in dict.fromkeys([*in_the_score[-1:], *on_time[-1:], *own[-1:]]):
            marked = mark_answer(question, answer.text, values.get(question.id))
            state, points = marked.state, marked.points
            if answer.points is not None:
                state, points = AnswerState.MARKED, tidy(answer.points)
            given.append(Given(answer, _is_late(standing.assignment, answer), state, points))
        reviewed.append(Reviewed(question, question.right_answer(values.get(question.id)), given))
    return reviewed


def students_waiting(assignment: Assignment) -> set[int | None]:
    """The ids of those whose last answer in free text, by the due date or after it, has no mark."""
    free_text = [each.id for each in assignment.revision.content.questions if each.kind is QuestionKind.TEXT]
    standing = {}
    answers = Answer.objects.filter(attempt__assignment=assignment, question__in=free_text)
    for answer in answers.select_related("attempt").defer("attempt__saved_json"):
        standing[answer.attempt.user_id, answer.question, _is_late(assignment, answer)] = answer
    return {answer.attempt.user_id for answer in standing.values() if answer.text and answer.points is None}


def headings(assignment: Assignment) -> list[str]:
    """Variants word a question with their own addresses, so a heading has its id and not its prompt."""
    columns = []
    for number, question in enumerate(assignment.revision.content.questions, start=1):
        columns += [f"Question {number}: {question.id} (of {question.points})", f"Answer {number}"]
    return columns


def cells(assignment: Assignment, standings: Sequence[Standing]) -> dict[int, list[object]]:
    """For each student's id, the points and the answer for each question, as in the grade that gives the score."""
    counted = {each.student.pk: each.best or each.best_late for each in standings}
    gradings = Grading.objects.in_bulk([grading.pk for grading in counted.values() if grading])
    rows: dict[int, list[object]] = defaultdict(list)
    for standing in standings:
        grading = counted[standing.student.pk]
        marks = {each.question: each for each in gradings[grading.pk].grade.questions} if grading else {}
        for question in assignment.revision.content.questions:
            rows[standing.student.pk] += _cells(marks.get(question.id), is_late=standing.best is None)
    return rows


def _cells(mark: QuestionGrade | None, *, is_late: bool) -> list[object]:
    if mark is None:
        return [None, None]
    if mark.state is AnswerState.WAITING:
        return ["Waiting", mark.answer]
    return [f"{mark.points} late" if is_late else mark.points, mark.answer]


def _is_late(assignment: Assignment, answer: Answer) -> bool:
    return assignment.due_at is not None and answer.created_at > assignment.due_at
