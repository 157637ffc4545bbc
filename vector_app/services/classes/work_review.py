"""One student's work, as the instructor reads it. It names faults, so it is never for a learner."""

from dataclasses import dataclass
from functools import cached_property

from django.contrib.auth.models import User

from vector_app.models import Answer, Assignment, Grading, Revision
from vector_app.network.formats.guide import render_solution
from vector_app.network.ios.offline import Rehearsal
from vector_app.services.classes import answer_review, student_progress
from vector_app.services.classes.student_progress import Standing


@dataclass(frozen=True)
class Config:
    device: str
    lines: list[str]
    changed: bool


@dataclass(frozen=True)
class StudentWork:
    standing: Standing
    revision: Revision | None
    """None until the student's variant is proven."""

    @property
    def configs(self) -> list[Config]:
        """Each device's running config."""
        if self.revision is None:
            return []
        saved = self.standing.attempt.saved if self.standing.attempt else {}
        lab = self.revision.content
        start = {name: device.running.lines() for name, device in Rehearsal(lab.topology, lab.configs).devices.items()}
        now = start | {name: device.running for name, device in saved.items()}
        return [Config(name, now[name], now[name] != start[name]) for name in start]

    @property
    def gradings(self) -> list[Grading]:
        return list(Grading.objects.filter(attempt=self.standing.attempt))

    @property
    def answers(self) -> list[Answer]:
        return list(Answer.objects.filter(attempt=self.standing.attempt))

    @cached_property
    def questions(self) -> list[answer_review.Reviewed]:
        return answer_review.of_student(self.standing, self.revision) if self.revision else []

    @property
    def solution(self) -> str:
        return render_solution(self.revision.content, self.revision.proof, in_page=True) if self.revision else ""


def of(assignment: Assignment, student: User) -> StudentWork:
    standing = student_progress.standing_of(assignment, student)
    return StudentWork(standing, standing.variant.revision if standing.variant else assignment.revision)
