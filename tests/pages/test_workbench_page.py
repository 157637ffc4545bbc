from datetime import UTC, datetime
from html import unescape

import pytest
from django.contrib.auth.models import User
from django.test import Client

from tests.conftest import ROOT
from tests.factories import UserFactory
from vector_app.models import Assignment, Attempt, Classroom, Lab, QuestioningSession
from vector_app.network.lab.file import load_lab
from vector_app.network.lab.results import Proof

pytestmark = pytest.mark.django_db

CONTENT = load_lab(ROOT / "tests/labs/two-offices.yaml").model_dump(mode="json")
COMMAND = "ip route 192.168.2.0 255.255.255.0 10.0.12.2"
LINK_HINT, ROUTES_HINT = (task["hint"] for task in CONTENT["tasks"])
MARKUP = '<img src=x onerror="alert(1)">'


@pytest.fixture(autouse=True)
def _logins(settings):
    settings.VECTOR_AUTH = "required"


@pytest.fixture
def learner(client):
    user = User.objects.create_user("learner")
    client.force_login(user)
    return user


def attempt_at(user, **changes):
    lab = Lab.objects.create(owner=UserFactory(), session=QuestioningSession.objects.create())
    proof = Proof(verdict="skipped", lab_hash="", made_by="built-in").model_dump(mode="json")
    revision = lab.revisions.create(number=1, content_json=CONTENT | changes, proof_json=proof)
    return Attempt.objects.create(revision=revision, user=user)


def graded(attempt, score, *checks):
    checks = [dict(zip(("task", "passed", "observed"), check, strict=True), check="A check") for check in checks]
    attempt.gradings.create(score=score, grade_json={"score": score, "checks": checks})


def html(client, attempt):
    """Both the page and the guide that it reads again."""
    replies = [client.get(f"/attempts/{attempt.pk}{part}") for part in ("", "/guide")]
    assert [reply.status_code for reply in replies] == [200, 200]
    return "".join(reply.text for reply in replies)


@pytest.mark.parametrize("part", ["", "/guide"])
def test_only_its_learner_may_open_an_attempt(client, learner, part):
    attempt = attempt_at(learner)
    path = f"/attempts/{attempt.pk}{part}"
    assert client.get(path).status_code == 200
    assert Client().get(path).status_code == 302
    for stranger in (UserFactory(), attempt.revision.lab.owner):
        client.force_login(stranger)
        assert client.get(path).status_code == 404


@pytest.mark.parametrize("level", ["beginner", "intermediate", "advanced"])
def test_the_level_decides_commands_and_hints_and_no_hint_is_there_unasked(client, learner, level):
    attempt = attempt_at(learner, level=level)
    page = unescape(html(client, attempt))
    assert CONTENT["tasks"][1]["goal"] in page
    assert (COMMAND in page, "Show a hint" in page) == (level == "beginner", level != "advanced")
    for absent in (LINK_HINT, ROUTES_HINT, "vector-labs play", "topology.svg"):
        assert absent not in page
    assert ROUTES_HINT not in client.get(f"/api/attempts/{attempt.pk}").json()["guide"]

    client.post(f"/api/attempts/{attempt.pk}/hint", {"task": "routes"}, "application/json")
    page = unescape(html(client, attempt))
    assert (ROUTES_HINT in page, LINK_HINT in page) == (level != "advanced", False)


def test_the_last_grade_shows_at_each_task_with_what_else_is_broken(client, learner):
    attempt = attempt_at(learner)
    graded(attempt, 0, ("link", False, "an earlier try"))
    graded(attempt, 50, ("link", True, "3 replies"), ("routes", False, "no route"), ("baseline", False, "LAN is down"))
    page = html(client, attempt)
    marks = ['id="task-link"', "Passed", "3 replies", 'id="task-routes"', "Not yet", "no route", "LAN is down", "50%"]
    places = [page.index(mark) for mark in marks]
    assert places == sorted(places)
    assert "1 of 2 tasks done" in page
    assert "an earlier try" not in page


def test_a_ticket_gives_away_neither_its_fault_nor_its_fix(client, learner):
    fault = {"kind": "k", "cause": "The route is gone.", "steps": [{"device": "R1", "commands": "no ip routing"}]}
    attempt = attempt_at(learner, tasks=[task | {"fault": fault} for task in CONTENT["tasks"]])
    graded(attempt, 0, ("baseline", False, "R1 lacks a route"))
    page = unescape(html(client, attempt))
    assert "Ticket 2" in page
    for secret in (fault["cause"], "no ip routing", COMMAND, ROUTES_HINT, "R1 lacks a route", *CONTENT["mistakes"]):
        assert secret not in page


def test_an_assignment_shows_its_class_and_due_date_and_markup_stays_text(client, learner):
    tasks = [task | {"title": MARKUP, "goal": MARKUP, "hint": MARKUP} for task in CONTENT["tasks"]]
    attempt = attempt_at(learner, title=MARKUP, scenario=MARKUP, tasks=tasks)
    classroom = Classroom.objects.create(name=f"Net 101 {MARKUP}", instructor=attempt.revision.lab.owner)
    classroom.students.add(learner)
    due_at = datetime(2020, 3, 4, 17, tzinfo=UTC)
    attempt.assignment = Assignment.objects.create(classroom=classroom, revision=attempt.revision, due_at=due_at)
    attempt.hints = ["link"]
    attempt.save()
    graded(attempt, 0, ("link", False, MARKUP))
    page = html(client, attempt)
    assert "Net 101 &lt;img" in page
    assert 'Was due <time datetime="2020-03-04T17:00:00+00:00">' in page
    assert "<img src=x" not in page
