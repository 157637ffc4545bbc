from collections.abc import Sequence

from vector_app.network.emulator.network import Network
from vector_app.network.grading.observation import observe
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Grade, GradedCheck

BASELINE = "baseline"
"""Stands as the task of a check that belongs to none."""


def grade(lab: Lab, network: Network) -> Grade:
    """The percentage of tasks whose checks all pass, once the network has settled."""
    owners = [task.id for task in lab.tasks for _ in task.checks] + [BASELINE] * len(lab.baseline)
    observations = observe(network, lab.checks)
    checks = [GradedCheck(task=task, **seen.model_dump()) for task, seen in zip(owners, observations, strict=True)]
    in_tasks = len(checks) - len(lab.baseline)
    return Grade(score=_score(len(lab.tasks), checks[:in_tasks], checks[in_tasks:]), checks=checks)


def _score(tasks: int, checks: Sequence[GradedCheck], baseline: Sequence[GradedCheck]) -> int:
    done = tasks - len({check.task for check in checks if not check.passed})
    if done == tasks and not all(check.passed for check in baseline):
        # With everything else done, the broken baseline counts as one more task.
        tasks += 1
    return min(round(100 * done / tasks), 100 if done == tasks else 99) if tasks else 0
