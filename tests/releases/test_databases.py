"""Each recorded release's database opens whole: the API says all that it said then, and its users carry on."""

import json
import lzma
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests import postgres
from tests.releases.installation import RELEASES, User, differences, postgresql_url, serving
from tests.server import wait_until


@pytest.fixture(
    scope="module",
    params=[(release, kind) for release in RELEASES for kind in ("sqlite", "postgresql")],
    ids=lambda pair: f"{pair[0].name}-{pair[1]}",
)
def opened(request, tmp_path_factory, require, emulator):
    release, kind = request.param
    require(shutil.which("redis-server"), "Redis")
    folder, environment = tmp_path_factory.mktemp("release"), {}
    with ExitStack() as stack:
        if kind == "sqlite":
            (folder / "data").mkdir()
            stored = lzma.decompress((release / "vector-labs.sqlite3.xz").read_bytes())
            (folder / "data/vector-labs.sqlite3").write_bytes(stored)
        else:
            programs = require(postgres.programs(), "PostgreSQL")
            url = environment["DATABASE_URL"] = stack.enter_context(postgresql_url(programs))
            subprocess.run([programs / "pg_restore", "--dbname", url, release / "postgresql.dump"], check=True)
        facts = json.loads(lzma.decompress((release / f"{kind}.json.xz").read_bytes()))
        server = stack.enter_context(serving(folder, **environment))
        yield server, User.logged_in(server, "teacher"), facts


def test_everything_reads_as_it_did(opened):
    server, teacher, facts = opened

    for path, then in facts["answers"].items():
        assert list(differences(then, teacher.get(path), path)) == []
    assert {teacher.http.get(path).status_code for path in facts["admin_pages"]} == {200}
    assert server.acting_as(facts["token"]).request("/api/account")[1]["username"] == "teacher"


def test_the_token_and_the_mcp_servers_secrets_still_work_and_are_no_longer_in_the_database(opened):
    server, teacher, facts = opened
    secrets = [facts["token"], teacher.http.cookies["sessionid"], "notes-server", "BOOK"]

    read = server.shell(
        "from vector_app.models import MCPServer as M; s = M.objects.get(); print(s.command, s.environment)"
    )

    assert read == "notes-server --stdio {'BOOK': 'lab'}"
    if url := server.environment.get("DATABASE_URL"):
        stored = subprocess.check_output([postgres.programs() / "pg_dump", url])
    else:
        stored = b"".join(file.read_bytes() for file in Path(server.environment["VECTOR_DATA_DIR"]).glob("*.sqlite3*"))
    assert facts["lab"].encode() in stored
    assert [secret for secret in secrets if secret.encode() in stored] == []


def test_what_was_indexed_is_still_found(opened):
    _, teacher, facts = opened

    assert "Rackmount hub" in json.dumps(teacher.post("/api/v1/chat/pipeline", query="rackmount"))
    assert facts["lab"] in json.dumps(teacher.post("/api/v1/chat/pipeline", query="static routing labs"))
    assert "Zeta" in json.dumps(teacher.ask("Which room is the exam in?"))


def test_a_saved_attempt_resumes_with_its_work(opened):
    server, _, facts = opened
    learner = User.logged_in(server, "learner")

    learner.post(f"/api/attempts/{facts['attempt']}/start")

    assert learner.post(f"/api/attempts/{facts['attempt']}/grade")["score"] == facts["score"]


def test_a_chat_and_a_draft_go_on(opened):
    server, teacher, facts = opened

    teacher.post(f"/api/labs/{facts['unfinished']}/chat", message="Passwords on 1 router, for beginners, 20 minutes")
    teacher.edit(facts["draft"], "add a PC to R1")

    assert len(teacher.get(f"/api/workflows/{facts['draft']}")["nodes"]) == 4
    assert server.acting_as(facts["token"]).wait_for(facts["unfinished"])["verdict"] == "passed"


def test_an_old_lab_is_assigned_with_variants_and_keeps_its_addresses_through_a_change(opened):
    server, teacher, facts = opened
    lab, (classroom,) = f"/api/labs/{facts['lab']}", teacher.get("/api/classes")
    before = teacher.get(lab)["progress"]["design_output"]["target_configs"]

    assignment = teacher.post(classroom["links"]["assignments"], lab_id=facts["lab"], variants=True)["assignment_id"]
    reply = teacher.post(f"{lab}/chat", message="add another router")

    status = server.acting_as(facts["token"]).wait_for(facts["lab"])
    after = status["progress"]["design_output"]["target_configs"]
    assert (reply["changes"], status["verdict"]) == (["Added R3, PC3."], "passed")
    for device, lines in before.items():
        assert {line for line in lines if "addr" in line and "no ip" not in line} <= set(after[device])
    wait_until(lambda: "not_started" in json.dumps(teacher.get(f"/api/assignments/{assignment}/progress")), "a variant")
