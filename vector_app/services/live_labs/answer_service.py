"""A learner's answers to a lab's questions: giving them, grading them, and the instructor's marks."""

from contextlib import suppress
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from vector_app.models import Answer, Attempt
from vector_app.network.emulator.errors import Unavailable
from vector_app.network.grading.answers import with_marks, with_questions
from vector_app.network.grading.grade import mark_answers
from vector_app.network.lab.points import tidy
from vector_app.network.lab.questions import Question, QuestionKind
from vector_app.network.lab.results import Grade, MarkingKey
from vector_app.services.errors import Busy, Refused

MOST_CHANGES = 200


@transaction.atomic
def give(attempt: Attempt, question_id: str, text: str) -> Answer:
    """Only a live lab takes one, since its work is graded when it stops."""
    question = _question(attempt, question_id)
    if not Attempt.objects.filter(pk=attempt.pk, state__in=Attempt.LIVE).update(used_at=timezone.now()):
        raise Busy("This lab is stopped. Start it to answer its questions.")
    if question.kind is QuestionKind.CHOICE and text and not question.chosen(text):
        raise Refused(f"Answer with one of the letters {', '.join(question.lettered)}.")
    earlier = attempt.answers.filter(question=question.id)
    last = earlier.last()
    if last and last.text == text:
        return last
    if earlier.count() >= MOST_CHANGES:
        raise Refused(f"An answer can be changed {MOST_CHANGES} times at most.")
    same = earlier.filter(text=text).last()
    return attempt.answers.create(question=question.id, text=text, points=same.points if same else None)


def answers_as_of(attempt: Attempt, when: datetime | None = None) -> dict[str, Answer]:
    """The answer that stood for each question at that time, or that stands now."""
    given = attempt.answers.filter(created_at__lte=when) if when else attempt.answers.all()
    return {answer.question: answer for answer in given}


def with_answers(attempt: Attempt, of_network: Grade, when: datetime) -> Grade:
    """A grade of the network as it stood at that time, with the answers that stood then and their marks."""
    lab = attempt.revision.content
    if not lab.questions:
        return of_network
    texts = {question: answer.text for question, answer in answers_as_of(attempt, when).items()}
    # On a machine that cannot run a lab which was never proven, its values wait as free text does.
    questions = mark_answers(lab, texts, attempt.revision.proof.key or MarkingKey(earning={}))
    if not attempt.revision.proof.key:
        with suppress(Unavailable):
            questions = mark_answers(lab, texts, None)
    return with_marks(with_questions(of_network, questions), _marks(attempt))


@transaction.atomic
def mark(answer: Answer, points: float | None) -> None:
    """Each grade that holds this answer is scored again. None takes the mark back."""
    attempt = Attempt.objects.select_for_update().get(pk=answer.attempt_id)
    question = _question(attempt, answer.question)
    if question.kind is not QuestionKind.TEXT or not answer.text:
        raise Refused("Only an answer in free text is marked by the instructor.")
    if points is not None and not (0 <= points <= question.points and tidy(points) == points):
        raise Refused(f"Give from 0 to {question.points} points, with two decimal places at most.")
    attempt.answers.filter(question=question.id, text=answer.text).update(points=points)
    marks = _marks(attempt)
    for grading in attempt.gradings.all():
        grade = with_marks(grading.grade, marks)
        if grade != grading.grade:
            attempt.gradings.filter(pk=grading.pk).update(score=grade.score, grade_json=grade.model_dump())
    answer.refresh_from_db()


def _marks(attempt: Attempt) -> dict[tuple[str, str], float]:
    marks = {}
    for answer in attempt.answers.all():
        if answer.points is not None:
            marks[answer.question, answer.text] = answer.points
    return marks


def _question(attempt: Attempt, question_id: str) -> Question:
    questions = {question.id: question for question in attempt.revision.content.questions}
    if not questions:
        raise Refused("This lab has no questions.")
    if question_id not in questions:
        raise Refused(f"This lab's questions are {', '.join(questions)}.")
    return questions[question_id]
