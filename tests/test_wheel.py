import json
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distributions
from pathlib import Path
from zipfile import ZipFile

from packaging.utils import canonicalize_name

from tests.lab_client import COMPLETE
from tests.server import Server

ROOT = Path(__file__).resolve().parent.parent


def install_wheel(folder):
    """Into a new environment that borrows from this one what requirements.txt lists, and nothing else."""
    environment = folder / "environment"
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", environment], check=True)
    pip = [sys.executable, "-m", "pip", "--python", environment / "bin/python"]
    subprocess.run([*pip, "install", "--no-deps", "--no-index", next(folder.glob("*.whl"))], check=True)
    pinned = {canonicalize_name(line.partition("==")[0]) for line in (ROOT / "requirements.txt").read_text().split()}
    libraries = [library for library in distributions() if canonicalize_name(library.name) in pinned]
    site = next(environment.glob("lib/*/site-packages"))
    for name in {file.parts[0] for library in libraries for file in library.files} - {"..", "__pycache__"}:
        (site / name).symlink_to(Path(sysconfig.get_path("purelib"), name))
    return environment / "bin/vector-labs"


def test_an_installed_wheel_proves_a_lab_and_serves_the_app_outside_the_checkout(tmp_path, emulator, require):
    require(shutil.which("redis-server"), "Redis")
    require(shutil.which("npm"), "Node")
    command = install_wheel(tmp_path)

    subprocess.run([command, "generate", COMPLETE, "--out", "lab"], cwd=tmp_path, check=True)
    assert json.loads((tmp_path / "lab/proof.json").read_text())["verdict"] == "passed"

    with Server(tmp_path, command=command) as server:
        assert server.wait_for(server.create(COMPLETE, interactive=False))["verdict"] == "passed"
        for path in ("/", "/admin/login/", "/static/admin/css/base.css"):
            assert server.request(path)[0] == 200
        for entry in ROOT.glob("frontend/*/index.ts"):
            assert server.request(f"/static/dist/{entry.parent.name}.js")[0] == 200
        assets = re.findall(r"assets/[\w.-]+", server.request("/static/dist/site.css")[1])
        packed = ZipFile(next(tmp_path.glob("*.whl"))).namelist()
        assert assets and {f"vector_app/static/dist/{asset}" for asset in assets} <= set(packed)
    assert list((tmp_path / "data").glob("celerybeat-schedule*"))


def test_building_a_wheel_without_node_says_what_to_install(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    built = subprocess.run(build, cwd=ROOT, env={"PATH": str(tmp_path)}, capture_output=True, text=True)

    assert built.returncode != 0
    assert "apt install nodejs npm" in built.stderr
