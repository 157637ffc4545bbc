import shutil
import subprocess

from tests.deployment.admin import BEHIND_PROXY, Admin, Work
from tests.deployment.manual import commands_under
from tests.server import Server

SETTINGS = BEHIND_PROXY | {"VECTOR_RUNNER_SILENCE_SECONDS": "5", "VECTOR_RUN_SILENCE_SECONDS": "8"}


def test_a_backup_of_a_running_site_restores_into_an_empty_installation(tmp_path, emulator, require):
    require(shutil.which("redis-server"), "Redis")
    require(shutil.which("sqlite3"), "sqlite3")

    with Server(tmp_path, **SETTINGS) as first:
        admin = Admin(first.port, first.output)
        admin.log_in()
        work = Work.done_by(admin)
        subprocess.run(["sh", "-ec", commands_under("Back up SQLite")], cwd=tmp_path, env=first.environment, check=True)
    shutil.rmtree(tmp_path / "data")

    subprocess.run(["sh", "-ec", commands_under("Restore SQLite")], cwd=tmp_path, env=first.environment, check=True)
    with Server(tmp_path, **SETTINGS) as second:
        admin.port = second.port
        work.assert_all_there()
        admin.log_in()
    assert "password" not in second.output
