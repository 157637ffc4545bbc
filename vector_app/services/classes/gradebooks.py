"""Gradebooks as CSV. A score that is missing is an empty cell, which is not the same as 0."""

import io
from collections.abc import Iterable, Sequence

from defusedcsv import csv

from vector_app.models import Assignment, Classroom
from vector_app.services.accounts import users
from vector_app.services.classes import answer_review, classroom_service, student_progress, task_progress
from vector_app.services.classes.student_progress import Standing


def of_class(classroom: Classroom) -> bytes:
    assignments, students = list(classroom.assignments.all()), classroom_service.students_of(classroom)
    header = ["Name", "Username", *(title for each in assignments for title in (each.title, f"{each.title} (late)"))]
    rows = (
        [
            *(users.name_of(student), student.username),
            *(score for each in standings for score in (each.score, each.late_score)),
            _note(standings),
        ]
        for student, standings in zip(students, student_progress.standings(assignments, students), strict=True)
    )
    return _as_csv([[*header, "Note"], *rows])


def of_assignment(assignment: Assignment) -> bytes:
    table = task_progress.of(assignment, classroom_service.students_of(assignment.classroom))
    header = ["Name", "Username", "State", "Score", "Late score", "Hints taken", "Last activity (UTC)"]
    header += [f"{number}. {column.title}" for number, column in enumerate(table.columns, 1)]
    header += [*answer_review.headings(assignment), "Points", "Possible"]
    for number, column in enumerate(table.columns, 1):
        header.append(f"Points {number}")
        if not column.is_shared:
            header.append(f"Title {number}")
    rows: list[Sequence[object]] = [[*header, "Note"]]
    answers = answer_review.cells(assignment, [row.standing for row in table.rows])
    for row, tasks in table.lines:
        each = row.standing
        active = each.last_activity and f"{each.last_activity:%Y-%m-%d %H:%M:%S}"
        cells: list[object] = [each.name, each.student.username, each.state.label, each.score, each.late_score]
        cells += [len(each.hints), active, *(task and task.state.label for task in tasks), *answers[each.student.pk]]
        cells += [row.grade.points, row.grade.possible] if row.grade else [None, None]
        for column, task in zip(table.columns, tasks, strict=True):
            cells.append(task and task.points)
            if not column.is_shared:
                cells.append(task and task.title)
        rows.append([*cells, _note([each])])
    return _as_csv(rows)


def _note(standings: Sequence[Standing]) -> str:
    """A score that is not final must not look as if it were."""
    if any(standing.grading_error for standing in standings):
        return "Some work could not be graded"
    return "Still being graded" if any(standing.is_being_graded for standing in standings) else ""


def _as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """Excel needs the byte order mark to read UTF-8. Cells are trimmed, since a tab would hide a formula's sign."""
    text = io.StringIO()
    csv.writer(text).writerows([cell.strip() if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")
