import json

import pytest
from click.testing import CliRunner
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from tests.bench import TWO_OFFICES, offline_console
from tests.quiz import TEXT, quiz
from vector_app.cli import main
from vector_app.cli.terminal import Terminal

pytestmark = pytest.mark.usefixtures("emulator")


def run(*arguments, script=None):
    return CliRunner().invoke(main, [*map(str, arguments)], input=script, catch_exceptions=False)


def test_a_script_gives_a_transcript_and_a_grade():
    script = "\ufeffR1: enable\r\n\r\nwait\r\npc1: ping -c 1 192.168.2.10\r\n".encode()
    result = run("play", TWO_OFFICES, "--solved", "--script", "-", "--grade", "--json", script=script)
    reply = json.loads(result.stdout)
    assert reply["transcript"][0] == {"device": "R1", "input": "enable", "output": "", "prompt": "R1#"}
    assert "1 received" in reply["transcript"][1]["output"]
    assert reply["grade"]["score"] == 100
    assert {"task", "passed", "observed"} <= reply["grade"]["checks"][0].keys()


def test_an_untouched_lab_scores_nothing_and_says_what_was_seen():
    result = run("play", TWO_OFFICES, "--grade")
    assert "R1 Gi0/0 is administratively down" in result.stdout
    assert result.stdout.endswith("Score: 0%\n")


def test_solved_answers_every_question_and_a_script_can_answer_again(tmp_path):
    (tmp_path / "lab.yaml").write_text(TEXT)
    result = run("play", tmp_path, "--solved", "--script", "-", "--grade", script="answer mask: 255.0.0.0")
    assert result.stdout.splitlines()[-6:] == [
        "ok     Question hop (3 of 3)",
        "ok     Question distance (1 of 1)",
        "FAILED Question mask: wrong (0 of 0)",
        "...    Question why: waiting for an instructor to mark it (0 of 4)",
        "Points: 6 of 10",
        "Score: 60%",
    ]


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("answer why: so", "Line 1 of the script: this lab has no question 'why'"),
        ("R1: enable\nR7: enable", "Line 2 of the script: 'R7'"),
        ("enable", "Line 1"),
        ("wait\n" * 5001, "5,000 lines"),
    ],
    ids=["unknown question", "unknown device", "no device", "too long"],
)
def test_a_bad_script_is_refused_with_the_cause(script, cause):
    result = run("play", TWO_OFFICES, "--script", "-", script=script)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_a_question_is_answered_at_any_prompt_of_the_terminal(capsys):
    answers = {}
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        keys.send_text("@questions\ranswer hop: 10.0.12.2\ranswer colour: red\r@quit\r")
        Terminal(quiz(), lambda name: offline_console(), answers, grade=print).run()
    printed = capsys.readouterr().out
    assert answers == {"hop": "10.0.12.2"}
    assert "C. 110" in printed
    assert "Not recorded: this lab has no question 'colour'" in printed


def test_prove_exits_by_the_verdict(tmp_path, monkeypatch):
    assert run("prove", TWO_OFFICES).exit_code == 0
    lab = tmp_path / "lab.yaml"
    lab.write_text(TWO_OFFICES.read_text().replace("255.255.255.0 10.0.12.1", "255.255.255.0 192.168.2.10"))
    failed = run("prove", tmp_path)
    assert failed.exit_code == 1
    assert "expected: PC1 reaches PC2" in failed.stdout
    lab.write_text(TWO_OFFICES.read_text().replace("kind: router", "kind: rooter", 1))
    broken = run("prove", lab)
    assert broken.exit_code == 2
    assert "15" in broken.stderr
    monkeypatch.setenv("VECTOR_FRR_DIR", str(tmp_path))
    assert [run(command, TWO_OFFICES).exit_code for command in ("prove", "play")] == [3, 3]
