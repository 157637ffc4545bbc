"""Graded labs from pairs of files, on running networks."""

import json

import pytest
from click.testing import CliRunner

from tests.conftest import ROOT
from tests.leaks import leaks
from vector_app.cli.convert import convert
from vector_app.network.emulator.network import Network
from vector_app.network.formats.guide import render_guide, render_solution
from vector_app.network.formats.importing import read_lab
from vector_app.network.formats.pairs import Pair, derive
from vector_app.network.grading.grade import grade
from vector_app.network.grading.proof import prove
from vector_app.network.lab.file import load_lab
from vector_app.network.lab.results import Proof, Verdict
from vector_app.network.lab.tasks import Step

START, SOLVED = (str(ROOT / "tests" / "labs" / f"depot-{which}.yaml") for which in ("start", "solved"))
ANOTHER_ANSWER = {
    "R1": """no ip route 10.9.0.0 255.255.0.0
        enable algorithm-type sha256 secret depot-key
        router ospf 7
        interface range Gi0/0-1
        ip ospf 7 area 0""",
    "R2": """interface Gi0/0
        ip address 10.0.12.2 255.255.255.252
        router ospf 2
        network 10.0.12.2 0.0.0.0 area 0
        network 10.2.0.0 0.0.0.255 area 0
        ip access-list extended 100
        permit tcp any any neq www
        deny tcp 10.1.0.0 0.0.0.127 any
        deny tcp 10.1.0.128 0.0.0.127 any
        permit ip any any
        interface Gi0/1
        ip access-group 100 out""",
}


@pytest.fixture(scope="module")
def converted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("depot")
    return CliRunner().invoke(convert, [START, "--solved", SOLVED, "--to", "lab", "--out", str(folder)]), folder


def test_convert_derives_and_proves_a_lab(converted):
    result, folder = converted
    assert result.exit_code == 0, result.output
    assert json.loads((folder / "proof.json").read_text())["verdict"] == "passed"
    assert "no effect here (R1): service timestamps log uptime" in result.stderr
    lab = load_lab(folder / "lab.yaml")
    claims = {task.id: list(map(str, task.checks)) for task in lab.tasks}
    assert list(claims) == ["interfaces", "static-routes", "ospf", "filters", "logins"]
    assert "PC1 reaches 10.2.0.10" in claims["ospf"]
    assert "PC1 cannot connect to 10.2.0.10 on TCP port 80" in claims["filters"]
    assert "PC1 reaches 10.1.0.1" in map(str, lab.baseline)
    assert "config" not in {check.type for check in lab.checks}
    assert "the enable secret `depot-key`" in lab.tasks[-1].goal


def test_its_guide_gives_nothing_away(converted):
    _, folder = converted
    lab = load_lab(folder / "lab.yaml")
    proof = Proof.model_validate_json((folder / "proof.json").read_text())
    assert leaks(lab, render_solution(lab, proof))
    assert leaks(lab, render_guide(lab, proof)) == []


def test_another_right_answer_scores_and_a_filter_that_blocks_everything_does_not(converted):
    lab = load_lab(converted[1] / "lab.yaml")
    with Network(lab.topology, lab.configs) as network:
        typist = network.typist()
        for device, commands in ANOTHER_ANSWER.items():
            typed = typist.type(Step(device=device, commands=f"enable\nconfigure terminal\n{commands}"))
            assert not [each for each in typed if each.error]
        assert grade(lab, network).score == 100
        typist.type(Step(device="R2", commands=["ip access-list extended 100", "5 permit tcp host 10.1.0.99 any"]))
        assert grade(lab, network).score < 100
        typist.type(Step(device="R2", commands=["no 5", "no permit ip any any"]))
        assert "filters" in {check.task for check in grade(lab, network).checks if not check.passed}


def test_files_with_no_difference_are_bad_input(tmp_path):
    result = CliRunner().invoke(convert, [START, "--solved", START, "--to", "lab", "--out", str(tmp_path / "out")])
    assert (result.exit_code, (tmp_path / "out").exists()) == (2, False)
    assert "no difference" in result.stderr


@pytest.mark.parametrize(
    ("name", "claim"),
    [("free-vlan-tasks", "PC reaches 192.168.20.2"), ("ccna-3.4-ospfv2-2", "R1 is a neighbour of R2 on Et0/0")],
)
def test_a_published_pair_becomes_a_proven_lab(shared_data, name, claim):
    start, solved = (read_lab(shared_data / "cml" / f"{name}-{which}.yaml").lab for which in ("initial", "solution"))
    lab = derive(Pair.of(start, solved)).lab
    proof = prove(lab)
    assert proof.verdict is Verdict.PASSED, proof.problems
    assert claim in [str(check) for task in lab.tasks for check in task.checks]
