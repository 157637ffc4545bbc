"""What the Author answers. There is no place in it for a command, a check or sample output."""

from typing import Self

from pydantic import Field

from vector_app.generation.author.audit import Audit
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.record import Record
from vector_app.network.lab.tasks import Task
from vector_app.prompts.objections import Objections


class TaskWords(Record):
    id: str
    title: str
    goal: str
    why: str
    hint: str
    notes: list[str] = Field(description="What to look for, one for each verification step, in order.")


class Words(Record):
    title: str
    scenario: str
    objectives: list[str] = Field(description="One for each of the draft's, in order. More may follow.")
    prerequisites: list[str]
    preconfigured: list[str] = Field(description="One for each of the draft's, in order.")
    tasks: list[TaskWords]
    mistakes: list[str]

    @classmethod
    def of(cls, lab: Lab) -> Self:
        tasks = [
            TaskWords(**task.model_dump(include=set(TaskWords.model_fields)), notes=[step.note for step in task.verify])
            for task in lab.tasks
        ]
        return cls(**lab.model_dump(include=set(cls.model_fields) - {"tasks"}), tasks=tasks)


def reworded(draft: Lab, words: Words, stated_title: str | None = None) -> Lab:
    """Raises ValueError with all that is wrong with the words."""
    objections = Objections()
    by_id, ids = {task.id: task for task in words.tasks}, [task.id for task in draft.tasks]
    if sorted(task.id for task in words.tasks) != sorted(ids):
        raise ValueError(f"Write each of these tasks once, and no other: {', '.join(ids)}.")
    for part in ("objectives", "preconfigured"):
        if sum(bool(line.strip()) for line in getattr(words, part)) < len(getattr(draft, part)):
            objections.add([f"{part} must keep all {len(getattr(draft, part))} of the draft's."])
    tasks = []
    for task in draft.tasks:
        with objections.about(f"task {task.id}"):
            tasks.append(_reworded_task(task, by_id[task.id]))
    objections.raise_any()
    title = stated_title or " ".join(words.title.split())
    lab = Lab.model_validate(dict(draft) | dict(words) | {"title": title, "tasks": tasks})
    Objections(Audit(draft).of(lab)).raise_any()
    return lab


def _reworded_task(task: Task, words: TaskWords) -> Task:
    if not (words.title.strip() and words.goal.strip()):
        raise ValueError("it needs a title and a goal")
    if len(words.notes) != len(task.verify):
        raise ValueError(f"it has {len(task.verify)} verification steps, and each needs one note")
    verify = [step.model_copy(update={"note": note}) for step, note in zip(task.verify, words.notes, strict=True)]
    return task.model_copy(update=words.model_dump(exclude={"notes"}) | {"verify": verify})
