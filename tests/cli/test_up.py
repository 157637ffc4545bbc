"""The whole app as its own processes, under `vector-labs up`. tests/faults kills them."""

import re
import shutil
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher

from tests.lab_client import COMPLETE, DRY_RUN, PASSED, VAGUE, progress_of, said
from tests.server import Server, living_processes, wait_until


@pytest.fixture(scope="module", autouse=True)
def redis_server(require):
    require(shutil.which("redis-server"), "Redis")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("up"), VECTOR_AUTOSTART_SECONDS="1") as server:
        yield server


def wait_until_gone(pids):
    wait_until(lambda: not pids & living_processes().keys(), "every process to end", seconds=10)


def test_create_chat_and_status_end_at_a_proven_lab(server, emulator):
    assert server.request("/healthz")[0] == 200
    lab = server.create(VAGUE)
    assert not server.request(f"/api/labs/{lab}/chat", {"message": VAGUE})[1]["done"]
    assert server.request(f"/api/labs/{lab}/chat", {"message": COMPLETE})[1]["done"]

    status = server.wait_for(lab)

    assert (status["status"], status["verdict"]) == ("completed", "passed")
    assert (said(status, "user"), progress_of(status)) == ([VAGUE, COMPLETE], PASSED)


def test_a_complete_request_needs_no_chat(server):
    assert progress_of(server.wait_for(server.create(COMPLETE, dry_run=True))) == DRY_RUN


def test_a_taken_port_and_a_data_folder_in_use_are_named(server, tmp_path):
    same_port = Server(tmp_path, "--port", str(server.port))
    same_folder = Server(server.log.parent)

    assert (same_port.process.wait(30), same_folder.process.wait(30)) == (2, 2)
    assert f"port {server.port}: Address already in use" in same_port.output
    assert "already running" in same_folder.output


def test_the_admin_password_is_shown_once_and_no_way_of_stopping_leaves_a_process(tmp_path):
    # Too long a path for a Unix socket, and with a space in it.
    folder = tmp_path / ("long name " * 10).strip()
    folder.mkdir()
    with Server(folder) as first:
        family, key = first.family(), (folder / "data/secret-key").read_text()
        first.process.send_signal(signal.SIGINT)
        assert first.process.wait(30) == 0
    wait_until_gone(family)
    with closing(sqlite3.connect(folder / "data/vector-labs.sqlite3")) as database:
        (stored,) = database.execute("SELECT password FROM auth_user WHERE is_superuser").fetchone()
    assert PBKDF2PasswordHasher().verify(re.search(r"password: (\S+)", first.output)[1], stored)

    with Server(folder, "--host", "0.0.0.0", VECTOR_AUTH="off", TMPDIR=str(tmp_path.parent)) as second:
        assert second.request("/api/labs")[0] == 401
        family = second.family()
        second.process.kill()
    wait_until_gone(family)
    assert len(family) > 6
    assert "password:" not in second.output
    assert (folder / "data/secret-key").read_text() == key


def test_it_says_which_path_makes_labs(server):
    assert "The built-in rules make labs" in server.output


def test_a_site_with_its_own_data_folder_shares_no_schedule_with_others_from_this_checkout(server):
    folder = Path(server.environment["VECTOR_DATA_DIR"])
    wait_until(lambda: list(folder.glob("celerybeat-schedule*")), "beat to write its schedule", seconds=30)
