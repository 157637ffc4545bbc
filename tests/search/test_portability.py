"""What SQLite takes and PostgreSQL would answer with an error."""

from django.test import Client


def test_a_nul_character_in_an_address_or_a_form_is_refused(db, settings):
    assert Client().get("/attempts/a%00b").status_code == Client().get("/api/attempts/a%00b").status_code == 404

    settings.VECTOR_AUTH = "required"
    for path in ("/login", "/admin/login/", "/api/signup"):
        reply = Client().post(path, {"username": "a\0b", "password": "a long password", "code": "a\0b", "name": "a"})
        assert reply.status_code in (200, 400), path
        assert "sessionid" not in reply.cookies, path
