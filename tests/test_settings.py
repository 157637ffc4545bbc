"""What the settings give a server on a network. Those that are read once, at start, get a process of their own."""

import json
import os
import subprocess
import sys

import pytest

BEHIND_A_PROXY = """
import json, logging, structlog
from django.core.management import call_command
from django.test import Client

call_command("check", deploy=True, fail_level="WARNING")
with structlog.contextvars.bound_contextvars(run_id="run_1"):
    logging.getLogger("vector_app.any").info("two\\nlines", extra={"seconds": 1.5})
plain, secure = Client(), Client(headers={"X-Forwarded-Proto": "https"})
login = secure.get("/login")
print(json.dumps({
    "plain": plain.get("/login").headers.get("Location"),
    "health": plain.get("/healthz").status_code,
    "anonymous": secure.get("/api/labs?code=SECRET").status_code,
    "hsts": login.headers["Strict-Transport-Security"],
    "cookie": login.cookies["csrftoken"]["secure"],
}))
"""


def django(code, folder, **environment):
    command = [sys.executable, "-m", "django", "shell", "--settings=internal_apps.settings", "-v0", "-c", code]
    environment = os.environ | {"VECTOR_DATA_DIR": str(folder), **environment}
    return subprocess.run(command, env=environment, capture_output=True, text=True)


@pytest.fixture(scope="module")
def deployed(tmp_path_factory):
    done = django(BEHIND_A_PROXY, tmp_path_factory.mktemp("data"), VECTOR_HTTPS="true", VECTOR_LOG_FORMAT="json")
    assert done.returncode == 0, done.stderr
    return done


def test_with_https_djangos_deployment_check_is_clean(deployed):
    assert "no issues (0 silenced)" in deployed.stdout


def test_with_https_only_the_health_check_answers_plain_http_and_logins_are_required(deployed):
    assert json.loads(deployed.stdout.splitlines()[-1]) == {
        "plain": "https://testserver/login",
        "health": 503,
        "anonymous": 401,
        "hsts": "max-age=15552000; includeSubDomains; preload",
        "cookie": True,
    }


def test_a_json_log_has_one_object_a_line_with_its_bound_ids_and_no_query(deployed):
    first, *rest = map(json.loads, deployed.stderr.splitlines())

    assert first.pop("timestamp")
    assert first == {
        "event": "two\nlines",
        "level": "info",
        "logger": "vector_app.any",
        "run_id": "run_1",
        "seconds": 1.5,
    }
    assert any(line.get("status_code") == 401 for line in rest)
    assert "SECRET" not in deployed.stderr


@pytest.mark.parametrize("path", ["/", "/api/", "/admin/login/", "/no-such-page"])
def test_pages_may_run_only_this_sites_scripts(client, db, path):
    policy = client.get(path, headers={"Accept": "text/html"}).headers["Content-Security-Policy"]
    directives = dict(part.split(" ", 1) for part in policy.split("; "))

    assert directives.get("script-src", directives["default-src"]) == "'self'"
    assert directives["frame-ancestors"] == directives["base-uri"] == "'none'"
