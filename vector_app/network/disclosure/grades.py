"""A grade as a learner gets it. Checks were written knowing the solution and the faults, and so would point at them."""

from vector_app.network.disclosure.wording import say
from vector_app.network.grading.grade import BASELINE
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Grade, GradedCheck
from vector_app.network.lab.tasks import Task


def without_faults(lab: Lab, grade: Grade) -> Grade:
    """Each ticket becomes one check. So does the baseline beside them, whose failing parts would list the faults."""
    tickets = {task.id: task for task in lab.tasks if task.fault}
    if not tickets:
        return grade
    shown = []
    for owner in dict.fromkeys(check.task for check in grade.checks):
        if owner in tickets:
            shown.append(_ticket(tickets[owner], grade.has_passed(owner)))
        elif owner == BASELINE:
            shown.append(_rest(grade.has_passed(owner)))
        else:
            shown += [check for check in grade.checks if check.task == owner]
    return grade.model_copy(update={"checks": shown})


def _ticket(task: Task, is_cured: bool) -> GradedCheck:
    observed = say("cured") if is_cured else say("not_cured", symptom=" ".join(task.goal.replace("`", "").split()))
    return GradedCheck(task=task.id, check=say("ticket"), passed=is_cured, observed=observed)


def _rest(works: bool) -> GradedCheck:
    observed = say("rest_works" if works else "rest_differs")
    return GradedCheck(task=BASELINE, check=say("rest"), passed=works, observed=observed)
