import json

import pytest

from tests.classes.school import Person
from tests.lab_client import COMPLETE, VAGUE, said
from vector_app.models import Lab

BAD_BODIES = {
    "empty": (b"", 400, "required"),
    "not JSON": (b"make me a lab", 400, "not valid JSON"),
    "not UTF-8": (b'{"FIELD": "caf\xe9"}', 400, "not valid JSON"),
    "a list": (b"[]", 400, "JSON object"),
    "null": (b"null", 400, "JSON object"),
    "deep": (b"[" * 100_000, 400, "nested"),
    "blank": (b'{"FIELD": " \\n "}', 400, "blank"),
    "null text": (b'{"FIELD": null}', 400, "null"),
    "a number": (b'{"FIELD": 4}', 400, "string"),
    "an object": (b'{"FIELD": {"a": 1}}', 400, "string"),
    "NUL": (b'{"FIELD": "a\\u0000b"}', 400, "Null characters"),
    "lone surrogate": (b'{"FIELD": "a\\ud800b"}', 400, "Surrogate"),
    "long": (b'{"FIELD": "' + b"a" * 20_001 + b'"}', 400, "20,000 characters"),
    "huge": (b" " * 1_000_001, 413, "1,000,000 bytes"),
}


@pytest.mark.parametrize("case", BAD_BODIES)
def test_a_bad_body_is_refused_with_its_cause_and_stores_nothing(api, case):
    body, code, cause = BAD_BODIES[case]
    lab = api.create(VAGUE)

    for path, field in (("/api/labs/create", b"prompt"), (f"/api/labs/{lab}/chat", b"message")):
        reply = api.post(path, body.replace(b"FIELD", field), content_type="application/json")
        assert reply.status_code == code
        assert cause in reply.json()["detail"]
        page = api.post(path, body.replace(b"FIELD", field), content_type="application/json", HTTP_ACCEPT="text/html")
        assert page.status_code == code

    assert Lab.objects.count() == 1
    assert said(api.status(lab), "user") == [VAGUE]


@pytest.mark.parametrize(
    "option",
    [{"seed": "x"}, {"seed": -1}, {"seed": 2**70}, {"seed": float("nan")}, {"dry_run": "maybe"}, {"interactive": []}],
)
def test_a_wrongly_typed_option_is_named(api, option):
    reply = api.post("/api/labs/create", json.dumps({"prompt": COMPLETE, **option}), content_type="application/json")

    assert reply.status_code == 400
    assert reply.json()["fields"].keys() == option.keys()


def test_curl_without_a_content_type_is_told_to_send_one(api):
    reply = api.post("/api/labs/create", '{"prompt": "OSPF"}', content_type="application/x-www-form-urlencoded")

    assert reply.status_code == 415
    assert "application/json" in reply.json()["detail"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_as_windows_saves_it_is_read(api, encoding):
    body = json.dumps({"prompt": "OSPF café"}, ensure_ascii=False).encode(encoding)

    reply = api.post("/api/labs/create", body, content_type="application/json")

    assert api.status(reply.json()["lab_id"])["prompt"] == "OSPF café"


def test_a_message_at_the_limit_is_taken(api):
    assert api.chat(api.create(VAGUE), ("static routing, please. " * 1000)[:20_000]).status_code == 200


def test_a_bad_cursor_and_an_unknown_route_get_json_errors(api):
    assert "after" in api.status(api.create(), after="x")["detail"]
    assert "no such route" in api.get("/api/labs/a%00b/status").json()["detail"]
    assert api.get("/api/labs/lab_unknown/status").status_code == 404


@pytest.mark.parametrize(("username", "cause"), [("\ufb03" * 51, "150 characters"), ("\ufdfa", "valid username")])
def test_a_username_is_checked_as_it_would_be_stored(db, settings, username, cause):
    settings.VECTOR_AUTH = "required"

    reply = Person.instructor(is_superuser=True).post("/api/instructors", {"username": username})

    assert reply.status_code == 400
    assert cause in reply.json()["detail"]


def test_a_due_date_with_a_mistyped_year_is_refused(db, settings):
    settings.VECTOR_AUTH = "required"
    teacher = Person.instructor()
    classroom = teacher.ok("post", "/api/classes", {"name": "Networks"})

    reply = teacher.post(classroom["links"]["assignments"], {"lab_id": "lab", "due_at": "0027-01-27T12:00"})

    assert (reply.status_code, reply.json()["detail"]) == (400, "due_at: The year must be from 1970 to 2999.")
