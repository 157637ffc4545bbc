"""A class on a real server, whose work is graded as it stood. The due time is moved to the moment that a step needs."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import paramiko
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.runner.learner import Attempt, frame, printed_until, send
from tests.runner.test_ssh import Shell, connected, execute
from tests.server import Server, free_port, wait_until
from vector_app.network.lab.file import parse_lab
from vector_app.runner.ssh.inventory import Login

PEOPLE = """
from vector_app.models import Token
print(*(Token.objects.create(user=User.objects.create(username=name)).key for name in ("teacher", "ada", "bo", "cy")))
"""
REMOVED = "You were removed from this class"


class Student(Attempt):
    def __init__(self, client, code, assignment):
        assert client.request("/api/join", {"code": code})[0] == 200
        self.server, self.id = client, client.request(f"{assignment}/open", {})[1]["attempt_id"]

    def solve(self, steps):
        for step in steps:
            self.type(step.device, "\n".join(step.commands))

    def scores(self):
        """On time and late, once they are final."""
        wait_until(lambda: not self.get()["standing"]["being_graded"], "the work to be graded")
        standing = self.get()["standing"]
        return standing["score"], standing["late_score"]

    def ssh(self):
        login = self.server.request(f"/api/attempts/{self.id}/ssh")[1]
        return Login(login["host"], login["port"], login["password"])


class Course:
    def __init__(self, server):
        self.teacher, *students = map(server.acting_as, server.shell(PEOPLE).split())
        self._students = dict(zip(("ada", "bo", "cy"), students, strict=True))
        lab = self.teacher.create("A beginner lab on static routing with 2 routers, 20 minutes", interactive=False)
        assert self.teacher.wait_for(lab)["verdict"] == "passed"
        self.lab = parse_lab(self.teacher.request(f"/api/labs/{lab}/files/lab.yaml")[1])
        made = self.teacher.request("/api/classes", {"name": "Networks"})[1]
        self.classroom, self.code = f"/api/classes/{made['class_id']}", made["join_code"]
        assigned = self.teacher.request(f"{self.classroom}/assignments", {"lab_id": lab})[1]
        self.assignment = f"/api/assignments/{assigned['assignment_id']}"

    def student(self, name):
        self.due(None)
        return Student(self._students[name], self.code, self.assignment)

    def due(self, when):
        assert self.teacher.request(self.assignment, {"due_at": when}, "PATCH")[0] == 200

    def id_of(self, username):
        students = self.teacher.request(f"{self.classroom}/students")[1]
        return next(each["student_id"] for each in students if each["username"] == username)

    def grades_of(self, username):
        work = self.teacher.request(f"{self.assignment}/students/{self.id_of(username)}")[1]
        return [(grading["occasion"], grading["score"]) for grading in work["gradings"]]


def now():
    return datetime.now(UTC).isoformat()


@pytest.fixture(scope="module")
def course(tmp_path_factory, emulator):
    settings = {"VECTOR_AUTH": "required", "VECTOR_SSH_PORT": str(free_port()), "VECTOR_RUN_SILENCE_SECONDS": "6"}
    with Server(tmp_path_factory.mktemp("course"), **settings) as server:
        yield Course(server)


def test_unchecked_work_is_graded_once_at_the_due_time_wherever_that_is_moved_and_when_it_is_reset(course):
    ada, (first, *rest) = course.student("ada"), course.lab.tasks
    ada.solve(first.steps)
    part_way = now()
    ada.solve(step for task in rest for step in task.steps)
    finished = now()

    course.due(finished)
    assert (ada.scores(), ada.get()["state"]) == ((100, None), "running")
    assert ada.post("grade")["late"] is False

    course.due(part_way)
    part, late = ada.scores()
    assert (0 < part < 100, late, ada.get()["grade"]["late"]) == (True, 100, True)

    ada.post("stop")
    course.due(finished)
    assert ada.scores() == (100, None)
    assert course.grades_of("ada") == [("due", part), ("due", 100), ("check", 100)]

    course.due(None)
    ada.post("reset")
    ada.solve(first.steps)
    ada.post("reset")
    assert ada.scores() == (100, None)
    assert course.grades_of("ada")[3:] == [("stop", part)]


def test_answers_that_are_typed_while_an_early_check_waits_are_late(course):
    bo = course.student("bo")
    bo.type("R1", "enable\nconfigure terminal\ninterface Loopback9")
    with bo.socket() as socket, ThreadPoolExecutor() as pool:
        frame(socket, type="state", state="running")
        send(socket, type="input", device="R1", lines=[f"description {number}" for number in range(5000)])
        printed_until(socket, "R1", "description 1")
        check = pool.submit(bo.post, "grade")
        course.due(now())
        for step in course.lab.solution:
            execute(bo.ssh(), step.device, "\n".join(step.commands))
        send(socket, type="interrupt", device="R1")

    assert check.result()["late"] or check.result()["score"] == 0
    bo.post("stop")
    assert bo.scores() == (0, 100)


def test_a_removed_student_is_turned_out_of_open_sessions_with_the_reason_and_loses_nothing(course):
    cy = course.student("cy")
    cy.solve(course.lab.solution)
    login = cy.ssh()
    with cy.socket() as socket, connected(login, "R1") as transport:
        shell = Shell(transport, "R1>")
        shell.channel.set_combine_stderr(True)

        course.teacher.request(f"{course.classroom}/students/{course.id_of('cy')}", method="DELETE")

        assert REMOVED in frame(socket, type="error")["detail"]
        with pytest.raises(ConnectionClosed, match="4404"):
            frame(socket, type="state", state="running")
        shell.type("", until=REMOVED)
    with pytest.raises(InvalidStatus) as refusal:
        cy.socket()
    assert REMOVED in json.loads(refusal.value.response.body)["detail"]
    with pytest.raises(paramiko.SSHException):
        execute(login, "R1", "show clock")
    assert REMOVED in cy.post("start", 403)["detail"]

    cy.server.request("/api/join", {"code": course.code})
    assert (cy.get()["state"], cy.scores()) == ("stopped", (100, None))
