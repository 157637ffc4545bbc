"""Classes, for their instructors and their students. These pages only read: their forms post to the API."""

from collections import defaultdict

from django.contrib.auth.models import User
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from vector_app.models import Assignment, Classroom
from vector_app.network.lab.results import Verdict
from vector_app.pages.access import logins_off_page, user_of, with_logins
from vector_app.services.accounts import ownership
from vector_app.services.classes import classroom_service, student_progress
from vector_app.services.classes.student_progress import Standing, State
from vector_app.services.labs import lab_service


@require_safe
def join(request: HttpRequest) -> HttpResponse:
    """Open to all, since it is where a newcomer signs up."""
    if ownership.logins_are_off():
        return logins_off_page(request)
    return render(request, "classes/join.html", {"code": request.GET.get("code", "")})


@with_logins
@require_safe
def classes(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    taught = classroom_service.taught_by(user).select_related("instructor")
    counts = {
        "student_count": Count("students", distinct=True),
        "assignment_count": Count("assignments", distinct=True),
    }
    joined = _own_standings(user, list(user.classes_joined.select_related("instructor")))
    return render(
        request, "classes/list.html", {"taught": taught.annotate(**counts).order_by("-created_at"), "joined": joined}
    )


@with_logins
@require_safe
def classroom(request: HttpRequest, id: str) -> HttpResponse:
    user = user_of(request)
    classroom = get_object_or_404(classroom_service.visible_to(user), pk=id)
    if not classroom_service.teaches(user, classroom):
        return render(request, "classes/list.html", {"joined": _own_standings(user, [classroom])})
    assignments, students = list(classroom.assignments.all()), classroom_service.students_of(classroom)
    rows = student_progress.standings(assignments, students)
    columns = [[row[number].state for row in rows] for number in range(len(assignments))]
    context = {
        "classroom": classroom,
        "assignments": [
            (assignment, states.count(State.DONE), states.count(State.NO_VARIANT))
            for assignment, states in zip(assignments, columns, strict=True)
        ],
        "students": list(zip(students, rows, strict=True)),
        "labs": lab_service.visible_to(user)
        .filter(revisions__verdict=Verdict.PASSED)
        .only("title", "created_at")
        .distinct(),
    }
    return render(request, "classes/class.html", context)


def _own_standings(student: User, classrooms: list[Classroom]) -> list[tuple[Classroom, list[Standing]]]:
    (standings,) = student_progress.standings(list(Assignment.objects.filter(classroom__in=classrooms)), [student])
    by_class = defaultdict(list)
    for standing in standings:
        by_class[standing.assignment.classroom_id].append(standing)
    return [(classroom, by_class[classroom.pk]) for classroom in classrooms]
