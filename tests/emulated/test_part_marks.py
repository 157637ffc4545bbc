"""A task's points are shared among the things that it demands."""

import pytest

from tests.bench import TWO_OFFICES, composed, playing
from vector_app.network.grading.grade import grade
from vector_app.network.grading.marking import work_out_key
from vector_app.network.grading.proof import prove
from vector_app.network.lab.file import LabFileError, dump_lab, load_lab, parse_lab


def worth(lab, *points):
    tasks = [task.model_copy(update={"points": each}) for task, each in zip(lab.tasks, points, strict=True)]
    return lab.model_copy(update={"tasks": tasks})


def test_each_router_earns_its_share_of_a_task():
    lab = worth(composed("ospf", routers=3), 6, 6, 5, 3)
    with playing(lab) as bench:
        earned = [bench.grade().points]
        for step in lab.tasks[0].steps:
            bench.network.typist().type(step)
            earned.append(bench.grade().points)
        assert earned == [0, 2, 4, 6]
        assert (bench.score(), bench.grade().possible) == (30, 20)


@pytest.mark.parametrize("topics", ["vlan trunk inter-vlan", "ipv4-addressing static-routing acl-extended"])
def test_what_holds_thanks_to_other_tasks_earns_nothing(topics):
    lab = composed(topics)
    key = prove(lab).key
    assert key == work_out_key(lab)
    with playing(lab) as bench:
        for done, task in enumerate(lab.tasks):
            assert grade(lab, bench.network, key).points == done
            bench.solve([task])
        assert bench.score() == 100


def test_a_mistake_in_a_task_that_is_worth_little_still_shows_in_the_score():
    lab = worth(load_lab(TWO_OFFICES), 1000, 0.5)
    assert parse_lab(dump_lab(lab)) == lab
    with playing(lab) as bench:
        bench.solve(lab.tasks[:1])
        assert bench.score() == 99


@pytest.mark.parametrize("points", ["-1", "five", ".nan", "true", "[2]", "0.001"])
def test_points_that_are_no_fit_number_are_refused_with_their_line(points):
    lines = TWO_OFFICES.read_text().splitlines()
    number = lines.index("  - id: routes") + 2
    lines.insert(number - 1, f"    points: {points}")
    with pytest.raises(LabFileError, match=rf"line {number}: .*points"):
        parse_lab("\n".join(lines))


def test_a_lab_that_is_worth_nothing_is_not_proven():
    (problem,) = prove(worth(load_lab(TWO_OFFICES), 0, 0)).problems
    assert "worth a point" in problem.message
