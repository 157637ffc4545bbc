from asgiref.sync import async_to_sync
from django.db import connection

from tests.lab_client import LabClient
from vector_app.models import Login, MCPServer, Token
from vector_app.services.assistant import mcp_servers
from vector_app.services.tools import tools_for

SETTINGS = {"url": "https://wiki.example/mcp?key=s3cret", "headers": {"Authorization": "Bearer s3cret"}}


def stored(model):
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT * FROM {model._meta.db_table}")
        return str(cursor.fetchall())


def test_what_is_stored_of_a_token_or_a_login_lets_nobody_in_and_logging_out_removes_it(ada):
    token, cookie = ada.ok("post", "/api/account/token")["token"], ada.cookies["sessionid"].value

    def status(token="", cookie=""):
        headers = {"Authorization": f"Token {token}"} if token else {"Cookie": f"sessionid={cookie}"}
        return LabClient(headers=headers).get("/api/account").status_code

    assert status(token=token) == status(cookie=cookie) == 200
    assert token not in stored(Token) and cookie not in stored(Login)
    assert status(token=Token.objects.get().key) == status(cookie=Login.objects.get(pk=cookie).pk) == 401
    ada.post("/logout")
    assert status(cookie=cookie) == 401


def test_an_mcp_servers_secrets_follow_a_new_key_if_the_old_one_is_given_and_are_reported_if_not(teacher, settings):
    MCPServer.objects.create(name="wiki", **SETTINGS)
    assert "s3cret" not in stored(MCPServer)

    old_key, settings.SECRET_KEY = settings.SECRET_KEY, "another key"
    (problem,) = async_to_sync(tools_for)(teacher.user).problems
    assert "wiki" in problem and "VECTOR_OLD_SECRET_KEY" in problem

    for fallbacks in (["the wrong key"], [old_key], []):
        settings.SECRET_KEY_FALLBACKS = fallbacks
        mcp_servers.move_to_new_key()
    assert MCPServer.objects.values(*SETTINGS).get() == SETTINGS
