from collections.abc import Sequence

from vector_app.network.emulator.network import Network
from vector_app.network.grading.observation import observe
from vector_app.network.lab.checks import Check
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Grade, GradedCheck
from vector_app.network.lab.spec import Kind

BASELINE = "baseline"
"""Stands as the task of a check that belongs to none."""


def grade(lab: Lab, network: Network) -> Grade:
    """The percentage of tasks whose checks all pass, once the network has settled."""
    owners = [task.id for task in lab.tasks for _ in task.checks] + [BASELINE] * len(lab.baseline)
    observations = observe(network, lab.checks)
    checks = [GradedCheck(task=task, **seen.model_dump()) for task, seen in zip(owners, observations, strict=True)]
    in_tasks = len(checks) - len(lab.baseline)
    return Grade(score=_score(len(lab.tasks), checks[:in_tasks], checks[in_tasks:]), checks=checks)


def for_learner(lab: Lab, result: Grade) -> Grade:
    """A troubleshooting lab's baseline checks each part of the network, so those that fail would list the faults."""
    baseline = [check for check in result.checks if check.task == BASELINE]
    if lab.kind is not Kind.TROUBLESHOOT or not baseline:
        return result
    passed = all(check.passed for check in baseline)
    observed = "everything else works" if passed else "something still differs from the network as it should be"
    whole = GradedCheck(task=BASELINE, check="The rest of the network works", passed=passed, observed=observed)
    return Grade(score=result.score, checks=[*(check for check in result.checks if check.task != BASELINE), whole])


def checks_for_learner(lab: Lab) -> list[Check]:
    """Those that `for_learner` shows one by one."""
    return [check for task in lab.tasks for check in task.checks] if lab.kind is Kind.TROUBLESHOOT else lab.checks


def _score(tasks: int, checks: Sequence[GradedCheck], baseline: Sequence[GradedCheck]) -> int:
    done = tasks - len({check.task for check in checks if not check.passed})
    if done == tasks and not all(check.passed for check in baseline):
        # With everything else done, the broken baseline counts as one more task.
        tasks += 1
    return min(round(100 * done / tasks), 100 if done == tasks else 99) if tasks else 0
