"""Assigning a lab, the progress of a class, and one student's work."""

from collections import Counter

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from vector_app.network.grading.grade import BASELINE
from vector_app.network.lab.results import Verdict
from vector_app.pages.access import user_of, with_logins
from vector_app.services.classes import (
    answer_review,
    assignment_service,
    classroom_service,
    student_progress,
    task_progress,
    work_review,
)
from vector_app.services.errors import Forbidden
from vector_app.services.labs import lab_service
from vector_app.services.live_labs.attempt_service import REMOVED


@with_logins
@require_safe
def assign(request: HttpRequest, id: str) -> HttpResponse:
    lab = get_object_or_404(lab_service.visible_to(request.user), pk=id)
    proven = lab.revisions.filter(verdict=Verdict.PASSED).defer("content_json", "proof_json").reverse()
    context = {"lab": lab, "revisions": proven, "classes": classroom_service.taught_by(user_of(request))}
    return render(request, "classes/assign.html", context)


@with_logins
@require_safe
def assignment(request: HttpRequest, id: str) -> HttpResponse:
    user = user_of(request)
    assignment = assignment_service.visible_to(user).filter(pk=id).first()
    if assignment is None:
        raise Forbidden(REMOVED) if assignment_service.was_removed_from(user, id) else Http404
    if not classroom_service.teaches(user, assignment.classroom):
        standings = [student_progress.standing_of(assignment, user)]
        return render(request, "classes/list.html", {"joined": [(assignment.classroom, standings)]})
    table = task_progress.of(assignment, classroom_service.students_of(assignment.classroom))
    context = {
        "assignment": assignment,
        "table": table,
        "rows": table.rows,
        "ungraded": [row.standing for row in table.rows if row.standing.grading_error],
        "to_mark": answer_review.students_waiting(assignment),
        "count": dict(Counter(row.standing.state.value for row in table.rows)),
    }
    return render(request, "classes/progress.html", context)


@with_logins
@require_safe
def student_work(request: HttpRequest, id: str, student_id: int) -> HttpResponse:
    """Shows the grade that gives the score, or else the last, or the one that `?check=` names."""
    assignment = get_object_or_404(assignment_service.taught_by(user_of(request)), pk=id)
    work = work_review.of(assignment, get_object_or_404(assignment.classroom.students, pk=student_id))
    history = list(reversed(work.standing.gradings))
    usual = work.standing.best or next(iter(history), None)
    shown = next((each for each in history if str(each.pk) == request.GET.get("check")), usual)
    titles = {task.id: task.title for task in work.revision.content.tasks} if work.revision else {}
    titles[BASELINE] = "What must keep working"
    context = {
        "assignment": assignment,
        "work": work,
        "standing": work.standing,
        "history": [(grading, work.standing.is_late(grading)) for grading in history],
        "shown": shown,
        "tasks": [
            (title, task in work.standing.hints, shown.grade.has_passed(task), shown.grade.mark_of(task), checks)
            for task, title in titles.items()
            if shown and (checks := [check for check in shown.grade.checks if check.task == task])
        ],
    }
    return render(request, "classes/work.html", context)
