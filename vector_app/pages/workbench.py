"""Where a learner works on an attempt. Nothing that is rendered here may give away more than the lab's level allows."""

from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from vector_app.models import Attempt
from vector_app.network import limits
from vector_app.network.disclosure import for_learner
from vector_app.network.formats.guide import TaskPieces, guide_pieces
from vector_app.network.grading.grade import BASELINE
from vector_app.network.lab.results import GradedCheck, TaskGrade
from vector_app.pages.access import page
from vector_app.pages.questions import question_cards
from vector_app.services.live_labs import attempt_service, scores, work_history


@dataclass(frozen=True)
class Result:
    """What the last grading saw of one task."""

    checks: list[GradedCheck]

    @property
    def passes(self) -> int:
        return sum(check.passed for check in self.checks)

    @property
    def outcome(self) -> str:
        if not self.checks:
            return "unchecked"
        return "passed" if self.passes == len(self.checks) else "failed"


@dataclass(frozen=True)
class TaskCard:
    text: TaskPieces
    result: Result
    has_hint: bool
    taken_hint: str
    mark: TaskGrade | None


@page
@require_safe
@never_cache
def workbench(request: HttpRequest, id: str) -> HttpResponse:
    attempt = _owned(request, id)
    lab = attempt.revision.content
    devices = [device for device in lab.topology.devices if device.has_console]
    live = {
        "devices": devices,
        "has_ssh": bool(settings.VECTOR_SSH_PORT),
        "capture_seconds": limits.CAPTURE_SECONDS.value,
    }
    return render(request, "workbench/page.html", _guide(attempt) | live)


@page
@require_safe
@never_cache
def guide(request: HttpRequest, id: str) -> HttpResponse:
    """The guide alone, which the page reads again after a grade or a hint."""
    return render(request, "workbench/guide.html", _guide(_owned(request, id)))


def _owned(request: HttpRequest, id: str) -> Attempt:
    if attempt := attempt_service.find(request.user, id):
        return attempt
    raise Http404


def _guide(attempt: Attempt) -> dict[str, Any]:
    lab, standing, grading = attempt.revision.content, scores.of(attempt), attempt.gradings.last()
    fresh_start = work_history.last_fresh_start(attempt)
    if grading and fresh_start and grading.dated < fresh_start:
        grading = None
    pieces = guide_pieces(lab, attempt.revision.proof)
    shown = for_learner(lab)
    checks = shown.grade(grading.grade).checks if grading else []

    def result(task_id: str) -> Result:
        return Result([check for check in checks if check.task == task_id])

    hints = {task.id: shown.hint(task) for task in lab.tasks}
    marks = {mark.task: mark for mark in grading.grade.tasks} if grading else {}
    cards = [
        TaskCard(
            text,
            result(text.id),
            bool(hints[text.id]),
            hints[text.id] if text.id in attempt.hints else "",
            marks.get(text.id),
        )
        for text in pieces.tasks
    ]
    return {
        "attempt": attempt,
        "lab": lab,
        "guide": pieces,
        "tasks": cards,
        "questions": question_cards(attempt, grading.grade if grading else None),
        "grading": grading,
        "is_late": grading and standing.is_late(grading),
        "standing": standing,
        "done": sum(card.result.outcome == "passed" for card in cards),
        "baseline": result(BASELINE),
    }
