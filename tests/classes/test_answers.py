"""Answers count as they stood when the work was graded, and a mark scores that work again."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.classes.school import Person, passing
from tests.classes.test_gradebook import sheet
from tests.classes.test_unchecked_work import queued
from tests.quiz import quiz
from vector_app import tasks
from vector_app.cli import answer_sheet
from vector_app.models import Attempt, Revision
from vector_app.network.lab.results import Grade, GradedCheck, MarkingKey
from vector_app.network.lab.values import literal
from vector_app.services.live_labs import answer_service

KEY = MarkingKey(earning={}, answers={"hop": literal("10.0.12.2"), "distance": literal("1")})
FORMULA = '=HYPERLINK("x")<script>alert(1)</script>'


@pytest.fixture
def lab(teacher):
    lab = teacher.proven()
    proof = passing(quiz()).model_copy(update={"key": KEY})
    stored = {"content_json": quiz().model_dump(mode="json"), "proof_json": proof.model_dump(mode="json")}
    Revision.objects.filter(lab=lab).update(**stored)
    return lab


def answer(person, attempt, **answers):
    for question, text in answers.items():
        reply = person.ok("post", f"/api/attempts/{attempt.pk}/answers", {"question": question, "answer": text})
    return reply


def grade_solved(attempt, when=None):
    when = when or timezone.now()
    checks = [GradedCheck(task=task.id, check="a check", passed=True, observed="") for task in quiz().tasks]
    grade = answer_service.with_answers(attempt, Grade(score=100, points=2, possible=2, checks=checks), when)
    return attempt.gradings.create(score=grade.score, grade_json=grade.model_dump(), created_at=when)


def test_free_text_waits_and_its_mark_changes_the_score_that_counts(teacher, assignment, ada):
    attempt = ada.attempt_at(assignment)
    given = answer(ada, attempt, hop="10.0.12.2", distance="b", why=FORMULA)
    grade_solved(attempt)

    def row():
        cells = sheet(teacher, assignment)[0]
        return cells["Score"], cells["Question 1: hop (of 3)"], cells["Question 4: why (of 4)"], cells["Answer 4"]

    def mark(points):
        return teacher.post(assignment["links"]["marks"], {"answer_id": given["answer_id"], "points": points})

    assert row() == ("60", "3", "Waiting", f"'{FORMULA}")
    assert "To mark" in teacher.get(assignment["links"]["page"]).text
    assert [mark(points).status_code for points in (-1, 4.5, "lots", "nan", True, 0.001)] == [400] * 6
    mark(2.5)
    assert row()[::2] == ("85", "2.5")
    assert '#answers">6.5 points<' in teacher.get(assignment["links"]["page"]).text
    mark(None)
    assert row()[::2] == ("60", "Waiting")
    mark(4)
    assert row()[::2] == ("100", "4")
    assert "To mark" not in teacher.get(assignment["links"]["page"]).text
    assert grade_solved(attempt).score == 100
    answer(ada, attempt, why="Something else")
    assert grade_solved(attempt).score == 60
    answer(ada, attempt, why=FORMULA)
    for page in (
        teacher.get(f"{assignment['links']['page']}/students/{ada.user.pk}"),
        ada.get(f"/attempts/{attempt.pk}"),
    ):
        assert "&lt;script&gt;alert" in page.text
        assert "<script>alert" not in page.text


def test_an_answer_given_after_a_time_is_not_in_the_grade_of_that_time(assignment, ada):
    attempt = ada.attempt_at(assignment)
    answer(ada, attempt, hop="10.0.12.1")
    due = attempt.answers.get().created_at
    answer(ada, attempt, hop="10.0.12.2")
    assert [grade_solved(attempt, when).score for when in (due - timedelta(seconds=1), due, None)] == [20, 20, 50]


def test_a_question_that_is_read_from_the_solved_lab_says_so_wherever_it_is_asked(assignment, ada):
    attempt = ada.attempt_at(assignment)
    guide = ada.ok("get", f"/api/attempts/{attempt.pk}")["guide"]
    for text in (ada.get(f"/attempts/{attempt.pk}").text, guide, answer_sheet.listed(quiz())):
        read, _, stated = text.partition("Which mask leaves room")
        assert [part.count("once all the work is done") for part in (read, stated)] == [2, 0]


def test_a_learner_is_never_sent_a_right_answer(assignment, ada):
    attempt = ada.attempt_at(assignment)
    assert set(answer(ada, attempt, mask="/8", why="So")) == {"answer_id", "question", "answer", "mark", "answered_at"}
    grade_solved(attempt)
    for path in (f"/api/attempts/{attempt.pk}", f"/attempts/{attempt.pk}"):
        text = ada.get(path).text
        assert "Which mask leaves room" in text
        assert [secret for secret in ("/26", "routed by themselves", "next-hop") if secret in text] == []


def test_what_cannot_be_an_answer_or_a_mark_is_refused(teacher, classroom, assignment, ada):
    attempt = ada.attempt_at(assignment)
    path = f"/api/attempts/{attempt.pk}/answers"
    for question, text, reason in [
        ("colour", "red", "hop, distance, mask, why"),
        ("distance", "A, B", "letters A, B, C"),
        ("why", "x" * 5001, "5000 characters"),
        ("why", ["x"], "string"),
    ]:
        reply = ada.post(path, {"question": question, "answer": text})
        assert (reply.status_code, reason in reply.text) == (400, True)
    value = {"answer_id": answer(ada, attempt, hop="1")["answer_id"], "points": 1}
    text = {"answer_id": answer(ada, attempt, why="So")["answer_id"], "points": 1}
    assert teacher.post(assignment["links"]["marks"], value).status_code == 400
    assert ada.post(assignment["links"]["marks"], text).status_code == 404
    other = Person.instructor()
    theirs = other.assign(other.ok("post", "/api/classes", {"name": "Other"}), other.proven())
    assert other.post(theirs["links"]["marks"], text).status_code == 404
    Attempt.objects.update(state="stopped")
    assert ada.post(path, {"question": "why", "answer": "Later"}).status_code == 409


def test_unchecked_answers_are_graded_as_they_stood_at_the_due_time_and_later_ones_are_late(
    teacher, assignment, ada, emulator
):
    attempt = ada.attempt_at(assignment)
    answer(ada, attempt, distance="b")
    teacher.ok("patch", assignment["links"]["detail"], {"due_at": timezone.now().isoformat()})
    answer(ada, attempt, hop="10.0.12.2")

    ada.ok("post", f"/api/attempts/{attempt.pk}/stop")
    tasks.collect_due_work()
    for run in queued():
        tasks.grade_snapshot(run)

    standing = ada.ok("get", f"/api/attempts/{attempt.pk}")["standing"]
    assert (standing["score"], standing["late_score"]) == (10, 40)
