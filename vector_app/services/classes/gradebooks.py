"""Gradebooks as CSV. A score that is missing is an empty cell, which is not the same as 0."""

import io
from collections.abc import Iterable, Sequence

from defusedcsv import csv

from vector_app.models import Assignment, Classroom
from vector_app.services.accounts import users
from vector_app.services.classes import answer_review, classroom_service, student_progress


def of_class(classroom: Classroom) -> bytes:
    assignments, students = list(classroom.assignments.all()), classroom_service.students_of(classroom)
    header = ["Name", "Username", *(title for each in assignments for title in (each.title, f"{each.title} (late)"))]
    rows = (
        [
            *(users.name_of(student), student.username),
            *(score for each in standings for score in (each.score, each.late_score)),
        ]
        for student, standings in zip(students, student_progress.standings(assignments, students), strict=True)
    )
    return _as_csv([header, *rows])


def of_assignment(assignment: Assignment) -> bytes:
    header = ["Name", "Username", "State", "Score", "Late score", "Hints taken", "Last activity (UTC)"]
    tasks = [f"{number}. {task.title}" for number, task in enumerate(assignment.revision.content.tasks, 1)]
    rows: list[Sequence[object]] = [[*header, *tasks, *answer_review.headings(assignment)]]
    progress = student_progress.by_task(assignment, classroom_service.students_of(assignment.classroom))
    answers = answer_review.cells(assignment, [row.standing for row in progress])
    for row in progress:
        each = row.standing
        active = each.last_activity and f"{each.last_activity:%Y-%m-%d %H:%M:%S}"
        summary = [each.name, each.student.username, each.state.label, each.score, each.late_score, len(each.hints)]
        rows.append([*summary, active, *(task.state.label for task in row.tasks), *answers[each.student.pk]])
    return _as_csv(rows)


def _as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """Excel needs the byte order mark to read UTF-8. Cells are trimmed, since a tab would hide a formula's sign."""
    text = io.StringIO()
    csv.writer(text).writerows([cell.strip() if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")
