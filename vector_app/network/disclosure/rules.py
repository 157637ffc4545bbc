from dataclasses import dataclass

from vector_app.network.disclosure import advice, grades, samples
from vector_app.network.disclosure.samples import Verification
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Grade, Observation, TaskProof
from vector_app.network.lab.spec import Guidance
from vector_app.network.lab.tasks import Step, Task


@dataclass(frozen=True)
class Disclosure:
    """What one reader may see of one lab. Another kind of reader is another setting of these switches."""

    lab: Lab
    commands: bool
    """The solution of each task to build, and whatever it could be copied from."""
    hints: bool
    causes: bool
    """The planted faults, the checks that point at them, and the diagnosis of whatever does not work."""

    def why(self, task: Task) -> str:
        return "" if self._hides(task) else task.why

    def hint(self, task: Task) -> str:
        """What asking gives. A ticket's hint says where to look, and never what is wrong."""
        return task.hint if self.hints else ""

    def printed_hint(self, task: Task) -> str:
        """What a guide on paper gives unasked."""
        return "" if self.commands or self._hides(task) else self.hint(task)

    def steps(self, task: Task) -> list[Step]:
        return task.steps if self.commands and not self._hides(task) else []

    def verifications(self, task: Task, proof: TaskProof | None) -> list[Verification]:
        if not self.causes and any(question.read for question in self.lab.questions):
            # What the solved lab printed, and the notes on it, could be copied into an answer.
            bare = [step.model_copy(update={"note": ""}) for step in task.verify]
            task, proof = task.model_copy(update={"verify": bare}), None
        return [] if self._hides(task) else samples.verifications(task, proof, with_config=self.commands)

    def mistakes(self) -> list[str]:
        """The planted faults are among them."""
        return [] if any(map(self._hides, self.lab.tasks)) else self.lab.mistakes

    def grade(self, grade: Grade) -> Grade:
        return grade if self.causes else grades.without_faults(self.lab, grade)

    def advice(self, grade: Grade) -> str:
        """What to try next, in place of a diagnosis."""
        return advice.next_step(self.lab, self.grade(grade))

    def advice_on_ping(self, seen: Observation) -> str:
        return advice.after_ping(seen)

    def _hides(self, task: Task) -> bool:
        """A ticket's reason, steps and verification were all written knowing the fault."""
        return task.fault is not None and not self.causes


def for_learner(lab: Lab) -> Disclosure:
    shows = lab.shows
    return Disclosure(lab, commands=shows is Guidance.COMMANDS, hints=shows is not Guidance.REQUIREMENTS, causes=False)


def for_author(lab: Lab) -> Disclosure:
    return Disclosure(lab, commands=True, hints=True, causes=True)
