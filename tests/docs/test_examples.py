"""The labs in examples/ are what their commands give today. When one is not, run `make examples`."""

import shlex

import pytest
from click.testing import CliRunner

from tests.docs.manual import EXAMPLES
from vector_app.cli import main
from vector_app.network.formats.diagram import render_svg
from vector_app.network.formats.guide import render_guide, render_solution
from vector_app.network.lab.file import parse_lab
from vector_app.network.lab.results import Proof, Verdict

FOLDER = EXAMPLES.path.parent
COMMANDS = [shlex.split(line)[1:] for line in EXAMPLES.shell_lines if line.startswith("vector-labs generate ")]
BY_NAME = {arguments[-1]: arguments for arguments in COMMANDS}


def test_every_example_has_its_command():
    assert BY_NAME
    assert set(BY_NAME) == {path.parent.name for path in FOLDER.glob("*/lab.yaml")}


@pytest.mark.parametrize("name", BY_NAME)
def test_an_example_is_what_its_command_composes(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, [*BY_NAME[name], "--dry-run"])
    assert result.exit_code == 0, result.output
    assert (FOLDER / name / "lab.yaml").read_text() == (tmp_path / name / "lab.yaml").read_text()


@pytest.mark.parametrize("name", BY_NAME)
def test_an_examples_proof_and_handouts_are_of_its_lab(name):
    files = {path.name: path.read_text() for path in (FOLDER / name).glob("*.*")}
    lab, proof = parse_lab(files["lab.yaml"]), Proof.model_validate_json(files["proof.json"])
    assert (proof.verdict, proof.lab_hash) == (Verdict.PASSED, lab.content_hash())
    assert files["guide.md"] == render_guide(lab, proof)
    assert files["solution.md"] == render_solution(lab, proof)
    assert files["topology.svg"] == render_svg(lab)
