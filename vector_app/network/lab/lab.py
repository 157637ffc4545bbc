import hashlib
import json
from collections import Counter
from collections.abc import Iterator
from typing import Literal, Self

from pydantic import Field, model_validator

from vector_app.network.lab.checks import AnyCheck, Check
from vector_app.network.lab.checks.subnetting import PlannedAddress
from vector_app.network.lab.choices import Choice
from vector_app.network.lab.points import tidy
from vector_app.network.lab.questions import Question
from vector_app.network.lab.record import Record
from vector_app.network.lab.spec import GUIDANCE_FOR, Guidance, Kind, Level, TopicId
from vector_app.network.lab.tasks import Lines, Step, Task
from vector_app.network.lab.topology import DeviceName, Endpoint, Topology

BUILT_IN = "built-in"


class Lab(Record):
    """A Vector Labs lab file."""

    version: Literal[1] = 1
    title: str = Field(min_length=1)
    level: Level = Level.BEGINNER
    guidance: Guidance | None = Field(None, description="Overrides what the level implies.")
    minutes: int = Field(30, ge=1, lt=2**31)
    topics: list[TopicId] = []
    seed: int = 0
    made_by: str = "an unnamed author"
    scenario: str = ""
    objectives: list[str] = []
    prerequisites: list[str] = []
    preconfigured: list[str] = Field([], description="What the starting configs already do, in words.")
    topology: Topology
    configs: dict[DeviceName, Lines] = Field({}, description="Each device's config at the start.")
    tasks: list[Task] = []
    questions: list[Question] = []
    baseline: list[AnyCheck] = Field([], description="What the network does apart from the tasks, and must keep doing.")
    mistakes: list[str] = []

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        consoles = {device.name for device in self.topology.devices if device.has_console}
        ids = Counter(task.id for task in self.tasks)
        problems = [f"two tasks have the id {task_id}" for task_id, count in ids.items() if count > 1]
        problems += [
            f"{place} names {device}, which is not a device with a console"
            for place, device in dict.fromkeys(self._mentions())
            if device not in consoles
        ]
        cables = {frozenset(link.ends) for link in self.topology.links}
        problems += [
            f"a check cuts {check.cut}, which is not a link"
            for check in self.checks
            if check.cut and frozenset(check.cut.ends) not in cables
        ]
        problems += self._question_problems(consoles, cables)
        if problems:
            raise ValueError("; ".join(problems))
        return self

    def _question_problems(self, consoles: set[str], cables: set[frozenset[Endpoint]]) -> Iterator[str]:
        for question_id, count in Counter(question.id for question in self.questions).items():
            if count > 1:
                yield f"two questions have the id {question_id}"
        for question in self.questions:
            read = question.read
            if read and read.device and read.device not in consoles:
                yield f"question {question.id} names {read.device}, which is not a device with a console"
            if read and read.cut and frozenset(read.cut.ends) not in cables:
                yield f"question {question.id} cuts {read.cut}, which is not a link"

    def _mentions(self) -> Iterator[tuple[str, str]]:
        yield from (("configs", device) for device in self.configs)
        yield from (("baseline", device) for check in self.baseline for device in check.devices())
        yield from (("follows", choice.device) for check in self.checks for choice in check.follows)
        for task in self.tasks:
            steps = [*task.steps, *task.verify, *(task.fault.steps if task.fault else [])]
            yield from ((f"task {task.id}", step.device) for step in steps)
            yield from ((f"task {task.id}", device) for check in task.checks for device in check.devices())

    @property
    def kind(self) -> Kind:
        """One ticket makes it a troubleshooting lab, which may have tasks to build as well."""
        return Kind.TROUBLESHOOT if self.tickets else Kind.BUILD

    @property
    def tickets(self) -> list[Task]:
        return [task for task in self.tasks if task.fault]

    @property
    def tasks_to_build(self) -> list[Task]:
        return [task for task in self.tasks if not task.fault]

    @property
    def shows(self) -> Guidance:
        return self.guidance or GUIDANCE_FOR[self.level]

    @property
    def solution(self) -> list[Step]:
        return [step for task in self.tasks for step in task.steps]

    @property
    def checks(self) -> list[Check]:
        return [*(check for task in self.tasks for check in task.checks), *self.baseline]

    @property
    def points(self) -> float:
        return tidy(sum(task.points for task in self.tasks) + sum(question.points for question in self.questions))

    @property
    def shows_points(self) -> bool:
        """Where each task is worth one point and nothing else is worth any, they would only be noise."""
        return bool(self.questions) or any(task.points != 1 or task.part for task in self.tasks)

    @property
    def points_by_part(self) -> dict[str, float]:
        """Empty unless some task names its part. Any other task is then a part by itself."""
        if not any(task.part for task in self.tasks):
            return {}
        totals: dict[str, float] = {}
        shares = [(task.part or task.title, task.points) for task in self.tasks]
        for part, points in [*shares, *(("Questions", question.points) for question in self.questions)]:
            totals[part] = tidy(totals.get(part, 0) + points)
        return totals

    @property
    def choices(self) -> list[Choice]:
        """The addresses that are left to the learner. The first of each subnet is the one that it is named by."""
        planned = [check for check in self.checks if isinstance(check, PlannedAddress)]
        return list(dict.fromkeys([*(check.leader for check in planned), *(check.choice for check in planned)]))

    def __hash__(self) -> int:
        return hash(self.content_hash())

    def content_hash(self) -> str:
        """Defaults are left out, so a field that a later version adds does not change a stored lab's hash."""
        content = self.model_dump(mode="json", exclude_defaults=True)
        content["check_types"] = [check.type for check in self.checks]
        return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
