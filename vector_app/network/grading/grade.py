from collections.abc import Sequence

from vector_app.network.emulator.network import Network
from vector_app.network.grading.answers import Answers, mark_answer, with_questions
from vector_app.network.grading.marking import divisible, work_out_key
from vector_app.network.grading.observation import NEVER_SETTLED, observe
from vector_app.network.grading.score import most_with_a_broken_baseline, percentage, share_done
from vector_app.network.grading.tickets import judged_alone
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Grade, GradedCheck, MarkingKey, QuestionGrade, TaskGrade
from vector_app.network.lab.tasks import Task

BASELINE = "baseline"
"""Stands as the task of a check that belongs to none."""


def grade(lab: Lab, network: Network, key: MarkingKey | None = None, answers: Answers | None = None) -> Grade:
    """The points that the network earns once it has settled. Without the proof's key, part marks take longer."""
    owners = [task.id for task in lab.tasks for _ in task.checks] + [BASELINE] * len(lab.baseline)
    observations = observe(network, lab.checks)
    checks = [GradedCheck(task=task, **seen.model_dump()) for task, seen in zip(owners, observations, strict=True)]
    live = {task.id: [check.passed for check in checks if check.task == task.id] for task in lab.tasks}
    results = judged_alone(lab, network, live)
    tasks = [_mark(lab, task, results[task.id], key) for task in lab.tasks]
    points, possible = sum(task.points for task in tasks), sum(task.possible for task in tasks)
    if not all(check.passed for check in checks if check.task == BASELINE):
        points = min(points, most_with_a_broken_baseline(lab.tasks))
    score = percentage(points, possible, is_all_right=all(check.passed for check in checks))
    of_network = Grade(score=score, points=points, possible=possible, tasks=tasks, checks=checks)
    return with_questions(of_network, mark_answers(lab, answers or {}, key))


def has_settled(result: Grade) -> bool:
    """If it has not, the same work may earn more at another try."""
    return all(check.observed != NEVER_SETTLED.observed for check in result.checks)


def mark_answers(lab: Lab, answers: Answers, key: MarkingKey | None) -> list[QuestionGrade]:
    if key is None and any(question.read and answers.get(question.id) for question in lab.questions):
        key = work_out_key(lab)
    values = key.answers if key else {}
    return [mark_answer(each, answers.get(each.id, ""), values.get(each.id)) for each in lab.questions]


def _mark(lab: Lab, task: Task, passed: Sequence[bool], key: MarkingKey | None) -> TaskGrade:
    candidates = divisible(task)
    share = 0.0
    if all(passed):
        share = 1
    elif any(is_passed for check, is_passed in zip(task.checks, passed, strict=True) if check in candidates):
        share = share_done(task, passed, (key or work_out_key(lab)).earning[task.id])
    return TaskGrade(task=task.id, passed=all(passed), points=task.points * share, possible=task.points)
