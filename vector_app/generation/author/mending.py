"""The Author's answer to a wrong guide step. It has no place for a check, so it cannot weaken one."""

from pydantic import Field

from vector_app.generation.author.audit import Audit
from vector_app.generation.designer.commands import Converter
from vector_app.generation.designer.design import Commands, Design, Look
from vector_app.generation.designer.lint import lint
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.record import Record
from vector_app.prompts.objections import Objections


class MendedTask(Record):
    id: str
    goal: str
    hint: str
    steps: list[Commands] = Field(description="All of the task's steps, as they should be.")
    verify: list[Look] = Field(description="All of its verification steps, or none to leave them as they are.")


class Mend(Record):
    tasks: list[MendedTask] = Field(description="Only the tasks that change.")


def mended(lab: Lab, mend: Mend) -> Lab:
    """Raises ValueError with all that is wrong with the mend."""
    converter = Converter(lab.topology)
    retyped = {task.id: task for task in lab.tasks}
    rewritten = dict(retyped)
    for each in mend.tasks:
        place = f"task {each.id}"
        with converter.objections.about(place):
            if each.id not in retyped:
                raise ValueError(f"there is no such task. The tasks are {', '.join(retyped)}")
            if not (each.steps and each.goal.strip()):
                raise ValueError("it needs steps and a goal")
            task = retyped[each.id] = retyped[each.id].model_copy(update={"steps": converter.steps(place, each.steps)})
            words = {"goal": each.goal, "hint": each.hint}
            verify = converter.looks(place, each.verify) or task.verify
            rewritten[each.id] = task.model_copy(update={**words, "verify": verify})
    converter.objections.raise_any()
    draft, result = (lab.model_copy(update={"tasks": list(tasks.values())}) for tasks in (retyped, rewritten))
    Objections([*lint(result), *Audit(draft).of(result)]).raise_any()
    return result


def with_mend(design: Design, mend: Mend) -> Design:
    """So that a later redesign starts from the mended steps."""
    by_id = {each.id: each for each in mend.tasks}
    tasks = [
        task.model_copy(update={"steps": each.steps, "verify": each.verify or task.verify})
        if (each := by_id.get(task.id))
        else task
        for task in design.tasks
    ]
    return design.model_copy(update={"tasks": tasks})
