import csv
import io
from datetime import UTC, datetime, timedelta
from itertools import product

from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.classes.school import Person, prove_variants, record_grade
from vector_app.network.ios.offline import initial_configs
from vector_app.network.lab.results import Grade, GradedCheck, TaskGrade

DUE = datetime(2099, 6, 1, 10, tzinfo=UTC)
LATE = DUE + timedelta(seconds=1)


def sheet(teacher, subject):
    reply = teacher.get(subject["links"]["gradebook"], HTTP_ACCEPT="text/csv")
    assert reply.content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))


def test_the_score_is_the_best_by_the_due_date_and_better_late_work_is_marked(teacher, classroom, assignment, ada):
    Person.learner(classroom, "bo")
    attempt = ada.attempt_at(assignment)
    tasks = [task.id for task in attempt.revision.content.tasks]
    record_grade(attempt, 0)
    on_time = record_grade(attempt, 1, created_at=DUE).score
    record_grade(attempt, len(tasks), created_at=LATE)
    record_grade(attempt, 0, created_at=LATE)
    attempt.hints = tasks[:1]
    attempt.save()

    hers, his = teacher.ok("get", assignment["links"]["progress"])

    assert [hers["standing"][key] for key in ("state", "score", "late_score")] == ["done", on_time, 100]
    assert [(task["state"], task["hint_taken"]) for task in hers["tasks"][:2]] == [("passed", True), ("late", False)]
    assert (his["standing"]["state"], his["tasks"][0]["state"], his["variant_error"]) == (
        "not_started",
        "unchecked",
        "",
    )
    assert "100% late" in teacher.get(assignment["links"]["page"]).text
    second = next(heading for heading in sheet(teacher, assignment)[0] if heading.startswith("2. "))
    cells = [(row["Score"], row["Late score"], row["Hints taken"], row[second]) for row in sheet(teacher, assignment)]
    assert cells == [(str(on_time), "100", "1", "Passed late"), ("", "", "0", "Not checked")]

    teacher.ok("patch", assignment["links"]["detail"], {"due_at": LATE.isoformat()})
    row = sheet(teacher, classroom)[0]
    assert (row[assignment["title"]], row[f"{assignment['title']} (late)"]) == ("100", "")


def test_a_name_that_looks_like_a_formula_stays_text(teacher, classroom, assignment):
    Person.learner(classroom, "zoe", 'Zoë "Z", Ñúñez')
    eve = User.objects.filter(pk=Person.learner(classroom, "+eve").user.pk)

    for name, subject in product(["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=A1", "\r=A1"], [classroom, assignment]):
        eve.update(first_name=name)
        names = [(row["Name"], row["Username"]) for row in sheet(teacher, subject)]
        assert names == [(f"'{name.strip()}", "'+eve"), ('Zoë "Z", Ñúñez', "zoe")]


def test_the_instructor_reads_a_students_configs_and_what_each_check_observed(teacher, assignment, ada):
    attempt = ada.attempt_at(assignment)
    start = initial_configs(attempt.revision.content)
    attempt.saved_json = {"R1": {"running": [*start["R1"], "banner motd #<i>hi</i>#"], "startup": None}}
    attempt.save()
    first, _ = record_grade(attempt, 0), record_grade(attempt, 1)
    path = f"/assignments/{assignment['assignment_id']}/students/{ada.user.pk}"

    work = teacher.ok("get", f"/api{path}")

    assert {each["device"]: each["changed"] for each in work["configs"]} == {name: name == "R1" for name in start}
    assert [grading["checks"][0]["passed"] for grading in work["gradings"]] == [False, True]
    page = teacher.get(path).text
    assert "&lt;i&gt;hi" in page and work["gradings"][1]["checks"][0]["observed"] in page
    assert "mark passed" in page and "mark passed" not in teacher.get(path, {"check": first.pk}).text


def test_pages_take_as_many_queries_for_a_larger_class(teacher, classroom, lab, ada):
    assignment = teacher.assign(classroom, lab, variants=True)
    prove_variants()
    record_grade(ada.attempt_at(assignment), 1)
    links = [classroom["links"][name] for name in ("page", "gradebook", "assignments")]
    links += [assignment["links"][name] for name in ("page", "gradebook", "progress")]
    links += ["/classes", f"{assignment['links']['page']}/students/{ada.user.pk}"]

    def queries():
        counts = []
        for person, path in [(ada, "/classes"), *((teacher, link) for link in links)]:
            with CaptureQueriesContext(connection) as captured:
                assert person.get(path).status_code == 200
            counts.append(len(captured))
        return counts

    few = queries()
    others = [Person.learner(classroom, name) for name in ("bo", "cy")]
    second = teacher.assign(classroom, lab)
    ada.ok("post", "/api/join", {"code": teacher.ok("post", "/api/classes", {"name": "Another"})["join_code"]})
    prove_variants()
    for student in (ada, *others):
        for each in (assignment, second):
            record_grade(student.attempt_at(each), 2, created_at=LATE)

    assert queries() == few


def test_with_variants_a_column_is_each_students_own_ticket_under_its_own_title(teacher, classroom, ada):
    lab = teacher.proven("Troubleshoot static routing on 3 routers with two faults")
    assignment = teacher.assign(classroom, lab, variants=True)
    students = [ada, Person.learner(classroom, "bo")]
    prove_variants()
    titles = []
    for student in students:
        attempt = student.attempt_at(assignment)
        titles.append([task.title for task in attempt.revision.content.tasks])
        record_grade(attempt, 1)
    Person.learner(classroom, "cy")

    *rows, unprepared = sheet(teacher, assignment)

    assert [[row["Title 1"], row["Title 2"]] for row in rows] == titles
    states = [(row["1. Each student's own ticket"], row["2. Each student's own ticket"]) for row in rows]
    assert states == [("Passed", "Not passed")] * 2
    assert (unprepared["Title 1"], unprepared["Note"]) == ("", "")
    progress = teacher.ok("get", assignment["links"]["progress"])
    assert [[task["title"] for task in row["tasks"]] for row in progress] == [*titles, []]


def test_points_and_passes_are_the_grades_own_whatever_its_checks_show(teacher, assignment, ada):
    attempt = ada.attempt_at(assignment)
    cured, begun = (task.id for task in attempt.revision.content.tasks[:2])
    marks = [
        TaskGrade(task=cured, passed=True, points=1, possible=1),
        TaskGrade(task=begun, passed=False, points=0.5, possible=1),
    ]
    checks = [GradedCheck(task=task, check="a ping", passed=False, observed="lost") for task in (cured, begun)]
    grade = Grade(score=75, points=1.5, possible=2, tasks=marks, checks=checks)
    attempt.gradings.create(score=75, grade_json=grade.model_dump())

    (row,) = sheet(teacher, assignment)

    assert [row[column] for column in ("Points", "Possible", "Points 1", "Points 2")] == ["1.5", "2", "1", "0.5"]
    assert [cell for heading, cell in row.items() if heading[:2] in ("1.", "2.")] == ["Passed", "Not passed"]
    assert "1.5 of 2" in teacher.get(assignment["links"]["page"]).text
