"""The compose file's services as plain processes: one story, since starting them is most of the cost."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import psycopg
import pytest

from tests import postgres
from tests.deployment import compose
from tests.deployment.admin import BEHIND_PROXY, Admin, Work
from tests.deployment.compose import Stack
from tests.deployment.manual import commands_under
from tests.server import Client, wait_until

LASTING = ("web", "generation", "interactive", "beat", "runner", "sshd", "redis")


@pytest.fixture
def project(tmp_path, require):
    require(compose.program(), "Docker Compose")
    return compose.resolve(tmp_path, BEHIND_PROXY | {"VECTOR_RUN_SILENCE_SECONDS": 8})


@pytest.fixture
def postgres_socket(project, require):
    """A cluster as the image leaves it after its first start."""
    service = project["services"]["postgres"]
    script = compose.ROOT / re.search(r"[\w-]+\.sql", str(service["volumes"]))[0]
    with postgres.cluster(require(postgres.programs(), "PostgreSQL")) as folder:
        psql = [postgres.programs() / "psql", f"--host={folder}", "--username=postgres", "--set=ON_ERROR_STOP=1"]
        as_initdb_does = f"ALTER ROLE postgres PASSWORD '{service['environment']['POSTGRES_PASSWORD']}'"
        subprocess.run([*psql, "--command", as_initdb_does, "--file", script], env=service["environment"], check=True)
        yield folder


def test_the_password_that_the_app_holds_opens_its_own_database_and_no_privilege(project, postgres_socket):
    url = project["services"]["web"]["environment"]["DATABASE_URL"]
    with psycopg.connect(host=postgres_socket, user="postgres") as superuser:
        Path(superuser.execute("SHOW hba_file").fetchone()[0]).write_text("local all all scram-sha-256")
        superuser.execute("SELECT pg_reload_conf()")

    def refuses(**login):
        try:
            psycopg.connect(url, host=postgres_socket, **login).close()
        except psycopg.OperationalError as error:
            return "password authentication failed" in str(error)

    wait_until(lambda: refuses(password="wrong"), "passwords to be asked for")
    assert refuses(user="postgres")
    with psycopg.connect(url, host=postgres_socket) as app:
        privileges = "SELECT rolsuper, rolcreaterole, rolcreatedb FROM pg_roles WHERE rolname = current_user"
        assert app.execute(privileges).fetchone() == (False, False, False)
        app.execute("CREATE TABLE own ()")


def test_the_services_make_a_site_that_can_be_backed_up_and_restored(
    project, postgres_socket, emulator, require, tmp_path
):
    require(shutil.which("redis-server"), "Redis")
    require(shutil.which("curl"), "curl")
    services = project["services"]
    assert services.keys() == {*LASTING, "migrate", "postgres"}

    with Stack(services, tmp_path / "first", postgres_socket) as first:
        first.up(*LASTING)
        checked = first.run("web", "django-admin", "check", "--deploy", "--fail-level", "WARNING")
        assert checked.returncode == 0, checked.stderr
        admin = Admin(first.web_port, first.log("migrate"))
        admin.log_in()
        assert admin.get("/healthz")["ok"]
        work = Work.done_by(admin)
        work.assert_all_there()
        with admin.socket(f"/ws/attempts/{work.attempt}") as socket:
            assert "type" in json.loads(socket.recv(30))
        admin.post(f"/api/attempts/{work.attempt}/stop")
        first.follow(commands_under("Back up PostgreSQL"), tmp_path)

    for name in LASTING:
        # The first check may still find the last pulse.
        assert not (first.is_healthy(name) and first.is_healthy(name)), name
        assert first.processes[name].returncode in (0, -15), name

    with Stack(services, tmp_path / "second", postgres_socket) as second:
        second.follow(commands_under("Restore PostgreSQL"), tmp_path)
        second.up("web", "interactive", "runner")
        assert "password" not in second.log("migrate")
        admin.port = second.web_port
        assert any("Beat's tasks" in problem for problem in Client(second.web_port).health()["problems"])
        admin.post(f"/api/attempts/{work.attempt}/start")
        work.assert_all_there()
        admin.log_in()

    before, after = ((stack.folder / "sshd/volume/ssh-host-key").read_text() for stack in (first, second))
    assert before == after
    restores_without_containers(postgres_socket, tmp_path)


def restores_without_containers(socket_folder, folder):
    url = f"postgres:///vector?user=vector&host={socket_folder}"

    def follow(heading):
        environment = {"PATH": f"{postgres.programs()}:/bin", "DATABASE_URL": url}
        subprocess.run(["sh", "-ec", commands_under(heading)], cwd=folder, env=environment, check=True)

    def rename_admin():
        with psycopg.connect(url) as connection:
            return connection.execute("UPDATE auth_user SET username = 'other' WHERE username = 'admin'").rowcount

    follow("Back up PostgreSQL without containers")
    assert [rename_admin(), rename_admin()] == [1, 0]
    follow("Restore PostgreSQL without containers")
    assert rename_admin() == 1
