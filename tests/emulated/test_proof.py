import pytest

from tests.bench import TWO_OFFICES, playing
from vector_app.network.grading.proof import prove
from vector_app.network.ios.offline import solved_configs
from vector_app.network.lab.file import load_lab, parse_lab
from vector_app.network.lab.results import ProblemKind, Verdict

IDLE_TASK = """\
  - id: idle
    title: Look around
    goal: Nothing.
    steps: [{device: R1, commands: show ip route}]
    checks: [{type: ping, device: PC1, to: PC2}]
baseline:"""


def edited(old, new):
    text = TWO_OFFICES.read_text()
    assert old in text
    return parse_lab(text.replace(old, new, 1))


def problems(lab, **options):
    proof = prove(lab, **options)
    assert proof.verdict is Verdict.FAILED
    return {(problem.kind, problem.task) for problem in proof.problems}


def test_a_lab_fails_then_is_solved_by_its_guide_then_passes():
    lab = load_lab(TWO_OFFICES)
    proof = prove(lab)
    assert (proof.verdict, proof.lab_hash) == (Verdict.PASSED, lab.content_hash())
    assert "FRR" in proof.ran_on
    routes = proof.tasks[1]
    assert not any(seen.passed for seen in routes.before)
    assert routes.after[1].observed == "PC1 -> 192.168.2.10: 3 of 3 replies, by R1, R2"
    assert " 2  10.0.12.2 " in routes.samples[0][0].output


def test_a_wrong_mask_in_the_guide_fails():
    lab = edited("ip address 10.0.12.2 255.255.255.252", "ip address 10.0.12.2 255.255.255.0")
    assert problems(lab) == {(ProblemKind.CHECK_FAILED, "link")}


def test_a_task_that_does_nothing_fails():
    assert problems(edited("baseline:", IDLE_TASK)) == {(ProblemKind.ALREADY_DONE, "idle")}


def test_a_lab_that_starts_solved_fails():
    lab = load_lab(TWO_OFFICES)
    solved = lab.model_copy(update={"configs": solved_configs(lab)})
    assert problems(solved) == {(ProblemKind.ALREADY_DONE, "link"), (ProblemKind.ALREADY_DONE, "routes")}


def test_a_guide_line_that_draws_an_error_fails_even_if_the_checks_pass():
    lab = edited("           no shutdown\n", "           no shutdown\n           sped 100\n")
    assert problems(lab) == {(ProblemKind.COMMAND_REJECTED, "link")}


def test_a_task_that_breaks_what_worked_fails():
    lab = edited("baseline:\n", "baseline:\n  - {type: ping, device: PC1, to: 10.0.12.1, succeeds: false}\n")
    assert problems(lab) == {(ProblemKind.BASELINE_FAILED, None)}


def test_only_the_thorough_proof_finds_a_task_that_a_later_one_repeats():
    lab = load_lab(TWO_OFFICES)
    link, routes = lab.tasks
    lab = lab.model_copy(update={"tasks": [link, routes.model_copy(update={"steps": link.steps + routes.steps})]})
    assert prove(lab).verdict is Verdict.PASSED
    assert problems(lab, thorough=True, most_answers=2) == {(ProblemKind.NOT_NEEDED, "link")}


def test_a_fault_with_no_symptom_fails():
    lab = load_lab(TWO_OFFICES)
    harmless = {"kind": "none", "cause": "Nothing.", "steps": [{"device": "R1", "commands": "show clock"}]}
    tasks = [task | {"fault": harmless} for task in lab.model_dump()["tasks"]]
    assert (ProblemKind.NO_SYMPTOM, "link") in problems(lab.model_validate(lab.model_dump() | {"tasks": tasks}))


def test_the_score_counts_tasks_and_a_broken_baseline_keeps_it_below_100():
    lab = edited("baseline:\n", "baseline:\n  - {type: config, device: R1, line: hostname R1}\n")
    with playing(lab) as bench:
        assert bench.score() == 0
        bench.solve(lab.tasks[:1])
        assert bench.score() == 50
        bench.solve()
        assert bench.score() == 100
        bench.configure("R1", "hostname Other")
        assert 50 < bench.score() < 100


@pytest.mark.parametrize("thorough", [False, True])
def test_with_no_frr_the_verdict_is_unavailable_and_gives_the_cure(monkeypatch, tmp_path, thorough):
    monkeypatch.setenv("VECTOR_FRR_DIR", str(tmp_path))
    proof = prove(load_lab(TWO_OFFICES), thorough=thorough)
    assert proof.verdict is Verdict.UNAVAILABLE
    assert "apt-get install frr" in proof.cure
