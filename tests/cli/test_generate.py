import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tests.lab_client import COMPLETE, DRY_RUN, PASSED
from vector_app.cli import main


def generate(text, out, *options, **environment):
    return CliRunner().invoke(
        main, ["generate", text, "--out", str(out), *options], env=environment, catch_exceptions=False
    )


def progress(result):
    return [line for line in result.stderr.splitlines() if not line.startswith(" ")]


def verdict(out):
    return json.loads((out / "proof.json").read_text())["verdict"]


def test_generate_writes_a_proven_lab_and_shows_progress(tmp_path, emulator):
    result = generate(COMPLETE, tmp_path)

    assert (result.exit_code, verdict(tmp_path), progress(result)) == (0, "passed", PASSED)
    assert {"lab.yaml", "guide.md", "solution.md", "topology.svg", "configs"} < {
        path.name for path in tmp_path.iterdir()
    }
    assert str(tmp_path) in result.stdout


def test_a_dry_run_succeeds_unproven(tmp_path):
    result = generate(COMPLETE, tmp_path / "new/folder", "--dry-run")

    assert (result.exit_code, verdict(tmp_path / "new/folder"), progress(result)) == (0, "skipped", DRY_RUN)


def test_without_frr_the_lab_is_written_and_the_status_is_3(tmp_path):
    result = generate(COMPLETE, tmp_path / "lab", VECTOR_FRR_DIR=str(tmp_path))

    assert (result.exit_code, verdict(tmp_path / "lab")) == (3, "unavailable")
    assert "frr" in progress(result)[-1].lower()


@pytest.mark.parametrize(("text", "cause"), [("An EIGRP lab", "EIGRP"), ("OSPF on 500 routers", "500"), (" ", "empty")])
def test_a_request_that_cannot_be_met_is_named_and_writes_nothing(tmp_path, text, cause):
    result = generate(text, tmp_path / "lab")

    assert result.exit_code == 2
    assert cause in result.stderr
    assert not (tmp_path / "lab").exists()


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()

    result = generate(COMPLETE, tmp_path / "file/lab", "--dry-run")

    assert result.exit_code == 2
    assert "Not a directory" in result.stderr


def test_commands_that_need_no_database_load_neither_django_nor_celery():
    code = (
        "import sys; from vector_app.cli import doctor, generate, plan, play, prove;"
        "print({'django', 'celery'} & sys.modules.keys())"
    )

    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_requirements_are_written_and_what_was_missed_is_said_first(tmp_path):
    result = generate(f"{COMPLETE}. Paint the cables purple.", tmp_path, "--dry-run")

    rows = json.loads((tmp_path / "request.json").read_text())["requirements"]
    assert (result.exit_code, {row["state"] for row in rows}) == (0, {"kept", "not_read"})
    assert result.stderr.index("purple") < result.stderr.index(DRY_RUN[0])
    assert "purple" in result.stdout


@pytest.mark.parametrize(("text", "status"), [(COMPLETE, 0), (f"{COMPLETE}. Paint the cables purple.", 2)])
def test_strict_exits_2_unless_all_of_the_request_is_kept(tmp_path, text, status):
    assert generate(text, tmp_path, "--dry-run", "--strict").exit_code == status
