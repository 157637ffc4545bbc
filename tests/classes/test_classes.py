import pytest
from bs4 import BeautifulSoup
from django.contrib.auth.models import User

from tests.classes.school import PASSWORD, Person, prove_variants, record_grade
from vector_app.models import Attempt, Revision, Run, Variant


def test_a_code_forgives_case_spaces_and_dashes_and_stops_when_renewed_or_closed(teacher, classroom):
    def join(code):
        return Person.instructor().post("/api/join", {"code": code})

    joined = join(f" {classroom['join_code'].lower().replace('-', ' – ')} ").json()
    assert (joined["class_id"], joined["join_code"]) == (classroom["class_id"], None)

    renewed = teacher.ok("post", classroom["links"]["code"])["join_code"]
    assert (join(classroom["join_code"]).status_code, join(renewed).status_code) == (400, 200)
    assert teacher.post("/api/join", {"code": renewed}).status_code == 400

    assert teacher.ok("delete", classroom["links"]["code"])["join_code"] is None
    assert (join(renewed).status_code, join("---").status_code) == (400, 400)


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"code": "nope", "username": "ada"}, "No open class"),
        ({"username": "ADA"}, "taken"),
        ({"username": "two words"}, "valid username"),
        ({"password": "password"}, "too common"),
        ({"name": " "}, "blank"),
    ],
)
def test_a_bad_sign_up_names_its_cause_and_makes_no_account(classroom, ada, wrong, cause):
    form = {"code": classroom["join_code"], "username": "bo", "name": "Bo", "password": PASSWORD}

    assert cause in Person().post("/api/signup", form | wrong).json()["detail"]
    assert User.objects.count() == 2


def test_with_logins_off_pages_and_routes_say_how_to_turn_them_on(settings):
    settings.VECTOR_AUTH = "off"

    for path in ("/classes", "/join", "/account", "/api/classes"):
        assert "VECTOR_AUTH=required" in Person().get(path).text
    assert Person().post("/api/signup", {}).status_code == 403


def test_a_student_gets_one_attempt_and_finds_it_again_after_being_removed(teacher, classroom, assignment, ada):
    attempt = ada.attempt_at(assignment)
    assert ada.attempt_at(assignment) == attempt
    assert teacher.open(assignment).status_code == 400

    teacher.ok("delete", f"{classroom['links']['students']}/{ada.user.pk}")
    assert (ada.open(assignment).status_code, Attempt.objects.get().state) == (404, "stopped")
    assert teacher.ok("get", assignment["links"]["progress"]) == []

    ada.ok("post", "/api/join", {"code": classroom["join_code"]})
    assert ada.attempt_at(assignment) == attempt


def test_only_your_own_proven_revision_can_be_assigned_and_not_in_the_past(teacher, classroom, lab):
    def refusal(**body):
        return teacher.post(classroom["links"]["assignments"], body)

    assert "verdict of revision 1 is skipped" in refusal(lab_id=teacher.finished()).json()["detail"]
    assert "no revision 2" in refusal(lab_id=lab, revision=2).json()["detail"]
    assert "already passed" in refusal(lab_id=lab, due_at="2001-01-01T00:00Z").json()["detail"]
    assert refusal(lab_id=Person.instructor().proven()).status_code == 404


@pytest.mark.parametrize("whole_class", [False, True])
def test_an_assigned_lab_cannot_be_deleted_until_its_assignment_is(teacher, classroom, lab, ada, whole_class):
    assignment = teacher.assign(classroom, lab, variants=True)
    prove_variants()
    ada.attempt_at(assignment)
    assert "assigned to Networks <b>1</b>" in teacher.delete(f"/api/labs/{lab}").json()["detail"]

    teacher.ok("delete", (classroom if whole_class else assignment)["links"]["detail"])

    assert [model.objects.count() for model in (Attempt, Variant, Revision, Run)] == [0, 0, 1, 1]
    teacher.ok("delete", f"/api/labs/{lab}")


def test_each_route_is_a_404_to_whoever_it_is_not_for(teacher, classroom, assignment, lab, ada):
    bo, stranger = Person.learner(classroom, "bo"), Person.instructor()
    record_grade(ada.attempt_at(assignment), 1)
    room, work, student = (
        f"/classes/{classroom['class_id']}",
        f"/assignments/{assignment['assignment_id']}",
        ada.user.pk,
    )
    shared = [room, work, f"/api{room}", f"/api{work}", f"/api{room}/assignments"]
    private = [
        *(f"/api{room}/{part}" for part in ("students", "gradebook.csv")),
        *(f"/api{work}/{part}" for part in ("progress", "gradebook.csv", f"students/{student}")),
        *(f"{work}/students/{student}", f"/labs/{lab}/assign"),
    ]
    writes = [
        *((method, f"/api{path}") for method in ("patch", "delete") for path in (room, work)),
        *(("post", f"/api{room}/{part}") for part in ("code", "assignments", f"students/{student}/password")),
        *(("delete", f"/api{room}/code"), ("delete", f"/api{room}/students/{student}"), ("post", f"/api{work}/retry")),
    ]

    def codes(person, paths, accept="text/html"):
        return {person.get(path, HTTP_ACCEPT=accept).status_code for path in paths}

    assert codes(teacher, shared + private) == codes(bo, shared) == {200}
    assert codes(stranger, shared + private) == codes(bo, private) == {404}
    assert codes(Person(), shared + private) == {302, 401}
    for person in (bo, stranger):
        assert {getattr(person, method)(path).status_code for method, path in writes} == {404}
        assert codes(person, [path for method, path in writes if path not in shared]) == {404}
    assert codes(teacher, [path for _, path in writes]) == {200}
    assert stranger.open(assignment).status_code == 404
    seen = "".join(bo.get(path).text for path in [*shared, "/classes", "/api/classes"])
    assert classroom["join_code"] not in seen
    assert '"ada"' not in seen and ">ada<" not in seen and lab not in seen


def test_names_stay_text_on_every_page_and_in_the_admin(teacher, classroom, lab, admin_client):
    assignment = teacher.assign(classroom, lab, variants=True)
    student = Person.learner(classroom, "bo", "<b>Bo</b>")
    prove_variants()
    variant, work = Variant.objects.get(), assignment["links"]["page"]
    rows = {
        "classroom": classroom["class_id"],
        "assignment": assignment["assignment_id"],
        "variant": variant.pk,
        "revision": variant.revision_id,
        "run": variant.run_id,
    }

    replies = [
        *map(teacher.get, ["/classes", classroom["links"]["page"], work, f"{work}/students/{student.user.pk}"]),
        *map(student.get, ["/classes", "/account"]),
        *(admin_client.get(f"/admin/vector_app/{model}/") for model in rows),
        *(admin_client.get(f"/admin/vector_app/{model}/{key}/change/") for model, key in rows.items()),
    ]

    for reply in replies:
        assert reply.status_code == 200
        assert BeautifulSoup(reply.text, "html.parser").find("b") is None
    assert admin_client.post(f"/admin/vector_app/classroom/{classroom['class_id']}/change/").status_code == 403


def test_the_routes_are_in_the_schema_and_have_forms(teacher):
    paths = teacher.get("/api/schema", {"format": "json"}).json()["paths"]

    for path in ("/api/signup", "/api/join", "/api/classes", "/api/account/password", "/api/account/token"):
        assert "post" in paths[path]
        assert 'id="post-object-form"' in teacher.get(path, HTTP_ACCEPT="text/html").text
    assert "text/csv" in paths["/api/assignments/{id}/gradebook.csv"]["get"]["responses"]["200"]["content"]
