"""The routing, DHCP and IPv6 lessons, answered in other ways than their guides'."""

from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

import pytest

from tests.bench import composed, playing
from vector_app.language.data_files import read_yaml
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.grading.grade import grade
from vector_app.network.grading.marking import work_out_key
from vector_app.network.grading.observation import observe
from vector_app.network.topics import compose
from vector_app.planning.rules.reader import read

ANSWERS = read_yaml(Path(__file__).with_name("routing_answers.yaml"))
TOPICS = list(dict.fromkeys(each["topic"] for each in ANSWERS.values()))
QUICK = ("static routing on 4 routers in a line", "route redistribution on 3 routers")


@cache
def lab_for(request):
    return compose(Blueprint().stating(read(request, Blueprint()).statements)).lab


def type_answer(bench, answer):
    endings = tuple(f"-{word}" for word in answer.get("instead_of", []))
    kept = [task for task in bench.lab.tasks if not task.id.endswith(endings)]
    assert len(kept) == len(bench.lab.tasks) - len(endings)
    bench.solve(kept)
    for device in bench.lab.topology.devices:
        if device.name in answer:
            type_on = bench.configure if device.runs_ios else bench.run
            type_on(device.name, "\n".join(answer[device.name]))


def failures(request, answer):
    """What was seen of each check that fails, by task."""
    with playing(lab_for(request)) as bench:
        type_answer(bench, answer)
        owners = [task.id for task in bench.lab.tasks for _ in task.checks] + ["baseline"] * len(bench.lab.baseline)
        observed = zip(owners, observe(bench.network, bench.lab.checks), strict=True)
        return {owner: seen for owner, seen in observed if not seen.passed}


def tried(request, kind):
    answers = ANSWERS[request][kind]
    # A lab mostly waits on its timers.
    with ThreadPoolExecutor(2) as pool:
        return dict(zip(answers, pool.map(partial(failures, request), answers.values()), strict=True))


def having(kind):
    requests = [request for request, answers in ANSWERS.items() if kind in answers]
    return [pytest.param(request, marks=[] if request in QUICK else pytest.mark.full) for request in requests]


@pytest.mark.parametrize("asked", having("right"))
def test_three_other_right_answers_pass_every_check(asked):
    assert list(tried(asked, "right").values()) == [{}, {}, {}]


@pytest.mark.parametrize("asked", having("wrong"))
def test_a_shortcut_loses_marks_in_the_task_whose_text_it_breaks(asked):
    for name, failed in tried(asked, "wrong").items():
        assert ANSWERS[asked]["wrong"][name]["loses"] in failed, name


def test_a_loop_is_blamed_on_the_router_that_turns_packets_back():
    request = "static routing on 4 routers in a line"
    [seen] = failures(request, ANSWERS[request]["wrong"]["a loop"]).values()
    assert seen.observed.startswith("R2 uses 10.0.34.0/30")
    assert seen.observed.endswith("and packets are lost: R1 sends them back to R2")


@pytest.mark.full
@pytest.mark.parametrize("topic", TOPICS)
def test_one_devices_part_earns_part_of_a_task_and_each_task_earns_its_own_points(topic):
    lab = composed(topic)
    key = work_out_key(lab)
    with playing(lab) as bench:
        typist = bench.network.typist()
        for done, task in enumerate(lab.tasks):
            first = task.steps[0].device
            own = [step for step in task.steps if step.device == first]
            others = [step for step in task.steps if step.device != first]
            for step in own:
                typist.type(step)
            if others:
                assert 0 < grade(lab, bench.network, key).tasks[done].points < 1, task.id
            for step in others:
                typist.type(step)
            assert grade(lab, bench.network, key).points == done + 1, task.id
