"""Other right answers, and shortcuts, for the lessons on switching and on managing a device."""

from pathlib import Path

import pytest

from tests.bench import composed, playing
from tests.planning.reading import read
from vector_app.language.data_files import read_yaml
from vector_app.network.blueprint.statements import state
from vector_app.network.grading.grade import grade
from vector_app.network.grading.marking import work_out_key
from vector_app.network.topics import compose

ANSWERS = read_yaml(Path(__file__).with_name("switching_answers.yaml"))
QUICK = ("Device basics", "Passwords", "SSH", "Router on a stick")
"""The requests whose labs have no spanning tree to wait for."""


def type_script(bench, script):
    for line in script.strip().splitlines():
        device, _, commands = line.partition(": ")
        text = commands.replace("; ", "\n")
        if device.startswith("PC"):
            for command in text.splitlines():
                bench.run(device, command)
        else:
            bench.configure(device, text)


def right_answers():
    for topic, answers in ANSWERS["right"].items():
        for name, script in answers.items():
            yield pytest.param(topic, script, id=f"{topic} {name}")


def requests():
    for text in ANSWERS["wrong"]:
        yield pytest.param(text, id=text[:60], marks=[] if text.startswith(QUICK) else pytest.mark.full)


@pytest.mark.full
@pytest.mark.parametrize(("topic", "script"), list(right_answers()))
def test_another_right_answer_scores_100(topic, script):
    with playing(composed(topic)) as bench:
        type_script(bench, script)
        assert [check for check in bench.grade().checks if not check.passed] == []


@pytest.mark.parametrize("text", list(requests()))
def test_a_shortcut_loses_marks_in_its_own_task_alone(text):
    with playing(compose(read(text).blueprint).lab) as bench:
        for step in bench.lab.solution:
            # While no console has a password yet.
            bench.console(step.device)
        bench.solve()
        for shortcut in ANSWERS["wrong"][text]:
            type_script(bench, shortcut["do"])
            [failed] = [task for task in bench.grade().tasks if not task.passed]
            assert failed.task.endswith(f"-{shortcut['task']}")
            if "earns" in shortcut:
                assert round(failed.points, 2) == shortcut["earns"]
            type_script(bench, shortcut["undo"])
        assert bench.score() == 100


@pytest.mark.full
@pytest.mark.parametrize("topic", ANSWERS["right"])
def test_each_task_in_turn_earns_exactly_its_points(topic):
    lab = composed(topic)
    key = work_out_key(lab)
    with playing(lab) as bench:
        typist = bench.network.typist()
        for done, task in enumerate(lab.tasks):
            assert grade(lab, bench.network, key).points == done
            for step in task.steps:
                typist.type(step)
        assert bench.score() == 100


@pytest.mark.parametrize("number", range(4))
def test_each_lock_earns_its_point_without_the_others(number):
    lab = composed("passwords")
    with playing(lab) as bench:
        bench.solve([lab.tasks[number]])
        assert bench.grade().points == 1


def test_a_timeout_of_never_may_be_spelt_with_no():
    with playing(composed("passwords", state("passwords.console_timeout", 0))) as bench:
        bench.configure("R1", "line con 0\nno exec-timeout")
        assert [task.task for task in bench.grade().tasks if task.passed] == ["passwords-timeouts"]
