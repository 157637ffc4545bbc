"""Marks the answers to a lab's questions, and adds them to a grade."""

from collections.abc import Mapping

from vector_app.network.emulator.network import Network
from vector_app.network.grading.readouts import NoAnswer, read
from vector_app.network.grading.score import percentage
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.points import tidy
from vector_app.network.lab.questions import Question, QuestionKind
from vector_app.network.lab.results import AnswerState, Grade, Problem, ProblemKind, QuestionGrade
from vector_app.network.lab.values import Value, literal

NO_MODEL_ANSWER = "The lab gives no model answer."

Answers = Mapping[str, str]
"""What a learner wrote, by the question's id."""


def read_answers(lab: Lab, solved: Network) -> tuple[dict[str, Value], list[Problem]]:
    """The values that questions read from the solved lab, and a problem for each question that has no answer there."""
    values, problems = {}, []
    for question in lab.questions:
        if not question.read:
            continue
        try:
            value = read(question.read, solved)
            if question.choices and not question.choice_that_is(value):
                raise NoAnswer(f"the lab shows {value}, which is not exactly one of its choices")
            values[question.id] = value
        except NoAnswer as reason:
            message = f"The question '{question.id}' has no possible answer: {reason}."
            problems.append(Problem(kind=ProblemKind.NO_ANSWER, message=message))
    return values, problems


def right_answers(lab: Lab, values: Mapping[str, Value]) -> dict[str, str]:
    """An answer to every question, as the solution has it."""
    answers = {}
    for question in lab.questions:
        answers[question.id] = question.right_answer(values.get(question.id))
        if question.kind is QuestionKind.TEXT and not question.answer:
            answers[question.id] = NO_MODEL_ANSWER
    return answers


def mark_answer(question: Question, answer: str, value: Value | None) -> QuestionGrade:
    """`value` is what the question read. Where there is none to be had, the answer waits, and is never called wrong."""
    answer = answer.strip()
    if not answer:
        state = AnswerState.UNANSWERED
    elif question.kind is QuestionKind.TEXT or (question.read and not value):
        state = AnswerState.WAITING
    elif _is_right(question, answer, value):
        state = AnswerState.RIGHT
    else:
        state = AnswerState.WRONG
    points = question.points if state is AnswerState.RIGHT else 0
    return QuestionGrade(question=question.id, answer=answer, state=state, points=points, possible=question.points)


def _is_right(question: Question, answer: str, value: Value | None) -> bool:
    if question.kind is QuestionKind.CHOICE:
        return question.chosen(answer) == question.right_choice(value)
    if value:
        return value.is_given_by(answer)
    return any(
        literal(right, question.form).is_given_by(answer) for right in [question.answer, *question.also] if right
    )


def with_marks(grade: Grade, marks: Mapping[tuple[str, str], float]) -> Grade:
    """`marks` are all that the instructor has given for free text, by the question and what was written."""
    questions = []
    for each in grade.questions:
        if (each.question, each.answer) in marks:
            each = each.model_copy(
                update={"state": AnswerState.MARKED, "points": tidy(marks[each.question, each.answer])}
            )
        elif each.state is AnswerState.MARKED:
            each = each.model_copy(update={"state": AnswerState.WAITING, "points": 0})
        questions.append(each)
    return grade if questions == grade.questions else with_questions(grade, questions)


def with_questions(grade: Grade, questions: list[QuestionGrade]) -> Grade:
    """The same grade of the network, with these marks in place of any that it had for questions."""
    if grade.points is None or grade.possible is None or not questions:
        return grade
    points = grade.points - sum(old.points for old in grade.questions) + sum(new.points for new in questions)
    possible = grade.possible - sum(old.possible for old in grade.questions) + sum(new.possible for new in questions)
    is_all_right = all(check.passed for check in grade.checks) and all(new.points == new.possible for new in questions)
    score = percentage(points, possible, is_all_right=is_all_right)
    totals = {"score": score, "points": points, "possible": possible, "questions": questions}
    return Grade.model_validate(dict(grade) | totals)
