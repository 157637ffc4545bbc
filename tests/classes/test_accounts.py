from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.test import Client
from django.utils import timezone

from tests.classes.school import PASSWORD, Person
from tests.factories import UserFactory
from tests.lab_client import COMPLETE, LabClient


@pytest.fixture(autouse=True)
def _few_tries(settings):
    settings.VECTOR_MAX_LOGIN_FAILURES = 3


def log_in(username, password=PASSWORD, door="/login", **extra):
    return Client().post(door, {"username": username, "password": password}, HTTP_ACCEPT="text/html", **extra)


def with_token(key):
    return LabClient(headers={"Authorization": f"Token {key}"}).get("/api/account")


@pytest.mark.parametrize("door", ["/login", "/admin/login/", "/api/auth/login/"])
def test_wrong_passwords_lock_one_name_at_one_address_for_a_while(door):
    guessed, neighbour = UserFactory(is_staff=True).username, UserFactory(is_staff=True).username

    assert [log_in(guessed, "a guess", door).status_code for _ in range(3)] == [200, 200, 429]

    refusal = log_in(guessed, door=door)
    assert (refusal.status_code, refusal["Retry-After"]) == (429, "300")
    assert "Wait 5 minutes" in refusal.text
    assert log_in(neighbour, door=door).status_code == 302
    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=6))
    assert log_in(guessed, door=door).status_code == 302


@pytest.mark.parametrize(
    ("door", "old", "new"),
    [
        ("/api/account/password", "current_password", ["new_password"]),
        ("/admin/password_change/", "old_password", ["new_password1", "new_password2"]),
    ],
)
def test_guessing_the_old_password_is_throttled_and_no_guess_is_stored(door, old, new):
    admin = Person.instructor(is_staff=True)

    for guess in ("guess one", "guess two", "guess three", PASSWORD):
        reply = admin.post(door, {old: guess, **dict.fromkeys(new, "guess what is new")}, format="multipart")

    assert reply.status_code == 429
    admin.user.refresh_from_db()
    assert admin.user.check_password(PASSWORD)
    assert "guess" not in AccessAttempt.objects.get().post_data


def test_one_browser_guessing_codes_stops_only_itself(classroom):
    guesser, form = Person(), {"username": "eve", "name": "Eve", "password": PASSWORD}
    guesser.get("/join")

    codes = [guesser.post("/api/signup", {**form, "code": f"wrong{n}"}).status_code for n in range(5)]

    assert codes == [400, 400, 429, 429, 429]
    assert "Wait 5 minutes" in guesser.post("/api/signup", {**form, "code": classroom["join_code"]}).json()["detail"]
    assert Person.learner(classroom, "ada").get("/api/account").json()["is_learner"]


def test_fresh_browsers_do_not_give_an_address_endless_guesses(classroom, settings):
    settings.VECTOR_MAX_LOGIN_FAILURES = 1
    user = UserFactory().username

    def sign_up(code, **extra):
        (browser := Person()).get("/join")
        return browser.post(
            "/api/signup", {"code": code, "username": "eve", "name": "E", "password": PASSWORD}, **extra
        )

    for _ in range(30):
        sign_up("wrong")

    assert sign_up(classroom["join_code"]).status_code == 429
    assert sign_up(classroom["join_code"], REMOTE_ADDR="192.0.2.9").status_code == 200
    assert log_in(user).status_code == 302


def test_changing_a_password_keeps_this_browser_and_logs_out_the_others(teacher):
    other = Person()
    other.force_login(teacher.user)

    def change(old, new):
        return teacher.post("/api/account/password", {"current_password": old, "new_password": new})

    assert "is wrong" in change("not it", "another long one").json()["detail"]
    assert "too short" in change(PASSWORD, "x7").json()["detail"]
    assert change(PASSWORD, "another long one").status_code == 204
    assert (teacher.get("/api/account").status_code, other.get("/api/account").status_code) == (200, 401)
    assert log_in(teacher.user.username, "another long one").status_code == 302
    teacher.post("/logout")
    assert teacher.get("/account").url == "/login?next=/account"


def test_a_token_is_shown_once_and_works_until_it_is_replaced_or_revoked(teacher):
    first, second = (teacher.ok("post", "/api/account/token")["token"] for _ in range(2))

    assert (with_token(first).status_code, with_token(second).status_code) == (401, 200)
    assert second not in teacher.get("/account").text + with_token(second).text
    teacher.ok("delete", "/api/account/token")
    assert with_token(second).status_code == 401


def test_only_an_admin_adds_instructors(teacher):
    admin, body = Person.instructor(is_superuser=True), {"username": "grace"}

    assert teacher.post("/api/instructors", body).status_code == 403
    assert log_in("grace", admin.ok("post", "/api/instructors", body)["password"]).status_code == 302
    assert "taken" in admin.post("/api/instructors", {"username": "Grace"}).json()["detail"]


def test_a_reset_lets_a_locked_out_learner_in_and_ends_their_old_access(teacher, classroom, ada):
    token = ada.ok("post", "/api/account/token")["token"]
    assert [log_in("ada", "forgotten").status_code for _ in range(3)][-1] == 429

    password = teacher.ok("post", f"{classroom['links']['students']}/{ada.user.pk}/password")["password"]

    assert log_in("ada", password).status_code == 302
    assert ada.get("/api/account").status_code == with_token(token).status_code == 401


def test_an_instructor_who_joins_a_class_keeps_their_password_to_themselves(teacher, classroom):
    colleague = Person.instructor()
    colleague.ok("post", "/api/join", {"code": classroom["join_code"]})

    assert teacher.post(f"{classroom['links']['students']}/{colleague.user.pk}/password").status_code == 403
    assert colleague.get("/api/account").json()["is_learner"] is False


def test_a_learner_cannot_create_labs_or_classes(ada):
    for reply in (ada.post("/api/labs/create", {"prompt": COMPLETE}), ada.post("/api/classes", {"name": "Mine"})):
        assert reply.status_code == 403
        assert "Only instructors" in reply.json()["detail"]


def test_the_browsable_api_logs_out_with_no_inline_script(teacher):
    page = teacher.get("/api/labs", HTTP_ACCEPT="text/html").text

    assert 'action="/logout"' in page
    assert "onclick" not in page
