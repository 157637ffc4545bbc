import json
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from tests.lab_client import COMPLETE
from tests.server import Server

ROOT = Path(__file__).resolve().parent.parent


def install_wheel(folder):
    """Into a new environment that borrows this one's libraries, but not its link to the checkout."""
    environment = folder / "environment"
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", environment], check=True)
    pip = [sys.executable, "-m", "pip", "--python", environment / "bin/python"]
    subprocess.run([*pip, "install", "--no-deps", "--no-index", next(folder.glob("*.whl"))], check=True)
    (next(environment.glob("lib/*/site-packages")) / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    return environment / "bin/vector-labs"


def test_an_installed_wheel_proves_a_lab_and_serves_the_app_outside_the_checkout(tmp_path, emulator, require):
    require(shutil.which("redis-server"), "Redis")
    command = install_wheel(tmp_path)

    subprocess.run([command, "generate", COMPLETE, "--out", "lab"], cwd=tmp_path, check=True)
    assert json.loads((tmp_path / "lab/proof.json").read_text())["verdict"] == "passed"

    with Server(tmp_path, command=command) as server:
        assert server.wait_for(server.create(COMPLETE, interactive=False))["verdict"] == "passed"
        for path in ("/", "/admin/login/", "/static/vector_app/site.css", "/static/admin/css/base.css"):
            assert server.request(path)[0] == 200
    assert list((tmp_path / "data").glob("celerybeat-schedule*"))
