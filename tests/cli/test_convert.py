import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from vector_app.cli import main
from vector_app.network.formats.exporting import FORMATS
from vector_app.network.ios.offline import Rehearsal, solved_configs
from vector_app.network.lab.file import load_lab
from vector_app.network.lab.tasks import Step

LAB = Path(__file__).parents[1] / "labs/two-offices.yaml"


def convert(to, out):
    return CliRunner().invoke(main, ["convert", str(LAB), "--to", to, "--out", str(out)], catch_exceptions=False)


@pytest.mark.parametrize("to", [name for name in FORMATS if name != "pdf"])
def test_convert_lists_its_files_names_its_limits_and_claims_no_proof(to, tmp_path):
    result = convert(to, tmp_path)
    written = [path for path in tmp_path.rglob("*") if path.is_file()]

    assert result.exit_code == 0
    assert sorted(result.stdout.splitlines()) == sorted(map(str, written))
    assert ("Checks and grading are not exported" in result.stderr) == (to not in ("lab", "html"))
    assert not any("proven" in path.read_text() for path in written)


def test_pasting_the_solved_configs_into_blank_devices_gives_the_solved_lab(tmp_path):
    convert("configs", tmp_path)
    lab = load_lab(LAB)
    pasted = Rehearsal(
        lab.topology, {}, [Step(device=p.stem, commands=p.read_text()) for p in tmp_path.glob("solved/*")]
    )

    assert (pasted.rejected, pasted.configs()) == ([], solved_configs(lab))
    assert (tmp_path / "cabling.md").read_text().count("GigabitEthernet") >= len(lab.topology.links)


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    result = convert("cml", tmp_path / "file/out")

    assert (result.exit_code, "Cannot write" in result.stderr) == (2, True)


def test_without_pango_the_packages_are_named(tmp_path, monkeypatch):
    (tmp_path / "weasyprint.py").write_text("raise OSError('cannot load library libpango-1.0-0')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "weasyprint", raising=False)
    result = convert("pdf", tmp_path / "out")

    assert (result.exit_code, "apt-get install" in result.stderr, (tmp_path / "out").exists()) == (3, True, False)
