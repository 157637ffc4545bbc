"""People and labs for the tests of classes. Proofs are played here, and run for real in tests/browser/test_class.py."""

from django.contrib.auth.models import User

from tests.factories import UserFactory
from tests.lab_client import COMPLETE, LabClient
from vector_app.generation.pipeline import Pipeline
from vector_app.models import Attempt, Run
from vector_app.network.grading.proof import skipped
from vector_app.network.lab.results import Grade, GradedCheck, Problem, ProblemKind, Verdict
from vector_app.services.classes import variant_service

PASSWORD = "a long password"


def passing(lab):
    return skipped(lab).model_copy(update={"verdict": Verdict.PASSED})


def failing(lab):
    problem = Problem(kind=ProblemKind.NO_SYMPTOM, message="The wrong mask on R2 breaks nothing")
    return skipped(lab).model_copy(update={"verdict": Verdict.FAILED, "problems": [problem]})


def prove_variants(validator=passing):
    """Plays the worker until no run is queued."""
    while run := Run.objects.filter(task="vector_app.tasks.prove_variant", state="queued").first():
        variant_service.execute(run.pk, Pipeline(validator=validator))


class Person(LabClient):
    @classmethod
    def instructor(cls, **fields):
        person = cls()
        person.user = UserFactory(**fields)
        person.force_login(person.user)
        return person

    @classmethod
    def learner(cls, classroom, username, name=None):
        person = cls()
        body = {"code": classroom["join_code"], "username": username, "name": name or username, "password": PASSWORD}
        person.ok("post", "/api/signup", body)
        person.user = User.objects.get(username=username)
        return person

    def ok(self, method, path, body=None):
        reply = getattr(self, method)(path, body)
        assert reply.status_code in (200, 204), reply.content
        return reply.json() if reply.content else None

    def proven(self, prompt=COMPLETE):
        lab = self.create(prompt, interactive=False, dry_run=False)
        status = self.work(lab, validator=passing)
        assert status["verdict"] == "passed", status["conversation"]["messages"][-1]
        return lab

    def assign(self, classroom, lab, **options):
        return self.ok("post", classroom["links"]["assignments"], {"lab_id": lab, **options})

    def open(self, assignment):
        return self.post(f"{assignment['links']['detail']}/open")

    def attempt_at(self, assignment):
        return Attempt.objects.get(pk=self.open(assignment).json()["attempt_id"])


def record_grade(attempt, tasks_passed, **fields):
    tasks = attempt.revision.content.tasks
    checks = [
        GradedCheck(task=task.id, check="a check", passed=number < tasks_passed, observed=f"seen in {task.id}")
        for number, task in enumerate(tasks)
    ]
    grade = Grade(score=100 * tasks_passed // len(tasks), checks=checks)
    return attempt.gradings.create(score=grade.score, grade_json=grade.model_dump(), **fields)
