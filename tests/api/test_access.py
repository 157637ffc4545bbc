import pytest

from tests.factories import UserFactory
from tests.lab_client import COMPLETE, LabClient
from vector_app.models import Token


def client_of(user):
    return LabClient(headers={"Authorization": f"Token {Token.objects.create(user=user).key}"})


def codes(client, lab, run):
    routes = [
        ("get", f"/api/labs/{lab}"),
        ("get", f"/api/labs/{lab}/status"),
        ("get", f"/api/labs/{lab}/files/solution.md"),
        ("get", f"/api/runs/{run}/events"),
        ("post", f"/api/labs/{lab}/chat"),
        ("post", f"/api/labs/{lab}/generate"),
        ("post", f"/api/labs/{lab}/cancel"),
        ("delete", f"/api/labs/{lab}"),
    ]
    return {getattr(client, method)(path, {"message": COMPLETE}).status_code for method, path in routes}


def test_with_logins_required_only_the_owner_reaches_a_lab(api, settings):
    settings.VECTOR_AUTH = "required"
    owner, stranger = client_of(UserFactory()), client_of(UserFactory())
    lab = owner.finished()
    run = owner.status(lab)["run_id"]

    assert codes(api, lab, run) == {401}
    assert codes(stranger, lab, run) == {404}
    for route in ("chat", "generate", "cancel"):
        assert stranger.get(f"/api/labs/{lab}/{route}", HTTP_ACCEPT="text/html").status_code == 404
        assert api.get(f"/api/labs/{lab}/{route}", HTTP_ACCEPT="text/html").status_code == 401
    assert stranger.get("/api/labs").json() == []
    assert len(owner.get("/api/labs").json()) == 1
    assert codes(owner, lab, run) == {200, 204}


def test_with_logins_required_only_health_and_the_login_page_are_open(api, settings):
    settings.VECTOR_AUTH = "required"

    assert {api.get(path).status_code for path in ("/api/", "/api/labs", "/api/schema")} == {401}
    assert api.post("/api/labs/create", {"prompt": COMPLETE}).status_code == 401
    assert "problems" in api.get("/healthz").json()
    login = api.get("/").url
    form = {"username": UserFactory().username, "password": "a long password"}
    assert "Make a lab" in api.post(login, form, format="multipart", follow=True).text
    assert api.get("/api/labs").status_code == 200


def test_a_peer_that_is_not_on_loopback_needs_a_login_whatever_the_setting(api):
    assert api.get("/api/labs", REMOTE_ADDR="192.0.2.9").status_code == 401


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"Host": "rebound.example"}, 400),
        ({"Host": "localhost:8081", "Origin": "https://other.example"}, 403),
        ({"Host": "localhost:8081", "Origin": "http://localhost:3000"}, 403),
        ({"Host": "localhost:8081", "Origin": "null"}, 403),
        ({"Host": "localhost:8081", "Origin": "http://localhost:8081"}, 200),
    ],
)
def test_another_web_page_cannot_drive_the_app(api, headers, code):
    assert api.post("/api/labs/create", {"prompt": COMPLETE}, headers=headers).status_code == code
