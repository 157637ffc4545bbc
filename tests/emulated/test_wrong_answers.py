from contextlib import closing, suppress

import pytest
from click.testing import CliRunner

from benchmarks.wrong_answers import Case
from tests.bench import GATEWAY, gateway_with_a_hole
from vector_app.cli.prove import prove as prove_command
from vector_app.network.grading.proof import prove
from vector_app.network.grading.wrong_answers.bench import Bench, Inconclusive
from vector_app.network.grading.wrong_answers.selection import Selection
from vector_app.network.grading.wrong_answers.trial import failed_when_typed, try_wrong_answers
from vector_app.network.lab.file import parse_lab
from vector_app.network.lab.results import ProblemKind, Verdict


def with_task(goal, lines, check):
    """The gateway, with nothing to do but this."""
    lab = parse_lab(GATEWAY.read_text()).model_dump(mode="json")
    steps = [{"device": "R1", "commands": f"enable\nconfigure terminal\n{lines}\nend"}]
    task = {"id": "other", "title": "Other", "goal": goal, "steps": steps, "checks": [{"device": "R1", **check}]}
    return parse_lab(GATEWAY.read_text()).model_validate(lab | {"tasks": [task]})


def test_a_lab_with_sound_checks_catches_every_wrong_answer():
    result = CliRunner().invoke(prove_command, ["--thorough", str(GATEWAY)])
    assert result.exit_code == 0, result.output
    assert "7 of 7 wrong answers caught" in result.output


def test_a_planted_hole_fails_the_thorough_proof_which_names_each_answer_that_gets_through():
    proof = prove(parse_lab(gateway_with_a_hole()), thorough=True)
    assert proof.verdict is Verdict.FAILED
    assert {problem.kind for problem in proof.problems} == {ProblemKind.NOT_CAUGHT}
    assert (proof.wrong_answers.tried, proof.wrong_answers.caught) == (7, 5)
    longer, shorter = proof.wrong_answers.survivors
    assert (
        "`ip address 192.168.1.1 255.255.255.128` in place of `ip address 192.168.1.1 255.255.255.0`" in longer.change
    )
    assert "255.255.254.0" in shorter.change


def test_an_open_value_is_excused_and_is_not_counted_as_caught():
    check = {"type": "config", "line": "ip dhcp pool", "starts": True}
    tally = try_wrong_answers(with_task("Make a DHCP pool.", "ip dhcp pool LAN", check))
    assert (tally.tried, tally.caught, tally.survivors, tally.unfair) == (2, 1, [], [])
    assert [answer.reason for answer in tally.excused] == ["The learner is never told `LAN`."]


def test_a_check_for_a_name_that_was_never_given_is_reported():
    tally = try_wrong_answers(
        with_task("Make a pool.", "ip dhcp pool LAN", {"type": "config", "line": "ip dhcp pool LAN"})
    )
    assert (tally.caught, len(tally.unfair)) == (1, 1)
    assert "never told `LAN`. Yet this fails" in tally.unfair[0].reason


def test_what_an_earlier_answer_left_behind_catches_nothing():
    lab = parse_lab(gateway_with_a_hole())
    selection = Selection(lab)
    survivor = next(each for each in selection.candidates if "255.255.255.128" in str(each.answer))
    with closing(Bench(lab, selection.solved)) as bench:
        assert bench.failed_check(survivor) is None
        bench._network.nodes["R1"].held_down["GigabitEthernet0/0"].add("left over")
        with pytest.raises(Inconclusive):
            bench.failed_check(survivor)
        assert bench.failed_check(survivor) is None


@pytest.mark.full
@pytest.mark.parametrize("topic", ["dhcp", "ospf", "port-security"])
def test_an_answer_that_is_caught_by_swapping_configs_is_caught_when_it_is_typed(topic):
    lab = Case(1, topic, "build").lab()
    selection = Selection(lab, most=len(lab.tasks) + 4)
    caught = []
    with closing(Bench(lab, selection.solved)) as bench:
        for candidate in selection.candidates[len(lab.tasks) :]:
            with suppress(Inconclusive):
                if bench.failed_check(candidate):
                    caught.append(candidate)
    assert caught
    assert all(failed_when_typed(lab, candidate) for candidate in caught)
