"""The marking key: what a grade needs that only running the guide can tell."""

from collections.abc import Sequence
from functools import lru_cache

from vector_app.network.emulator.network import Network
from vector_app.network.grading.answers import read_answers
from vector_app.network.grading.observation import observe
from vector_app.network.lab.checks import Check
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import MarkingKey, Observation
from vector_app.network.lab.tasks import Task


def divisible(task: Task) -> list[Check]:
    """The checks that could earn a part of a task. Traffic needs every part, so it counts only where it is all."""
    if task.fault:
        return []
    uncut = [check for check in task.checks if not check.cut]
    return [check for check in uncut if not check.sends_packets] or uncut


def earning(task: Task, *moments: Sequence[Observation]) -> list[int]:
    """Those of them that held at none of these moments: one that holds with no work done earns nothing."""
    free = {seen.check for observations in moments for seen in observations if seen.passed}
    candidates = divisible(task)
    return [index for index, check in enumerate(task.checks) if check in candidates and str(check) not in free]


@lru_cache(maxsize=8)
def work_out_key(lab: Lab) -> MarkingKey:
    """For a lab whose proof has none. It types the guide into a network of its own."""
    with Network(lab.topology, lab.configs) as network:
        typist = network.typist()
        at_start = observe(network, [check for task in lab.tasks for check in divisible(task)])
        earners = {}
        for task in [*lab.tickets, *lab.tasks_to_build]:
            earners[task.id] = earning(task, at_start, observe(network, divisible(task)))
            for step in task.steps:
                typist.type(step)
        answers, _ = read_answers(lab, network)
    return MarkingKey(earning=earners, answers=answers)
