from dataclasses import dataclass
from functools import cached_property

from vector_app.network.disclosure import advice, grades, samples
from vector_app.network.disclosure.answers import Answers
from vector_app.network.disclosure.plan import without_choices
from vector_app.network.disclosure.samples import Verification
from vector_app.network.disclosure.wording import say
from vector_app.network.ios.design import Design
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Exchange, Grade, Observation, Proof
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
        return "" if self._hides(task) else self._prose(task.why)

    def hint(self, task: Task) -> str:
        """What asking gives. A ticket's hint says where to look, and never what is wrong."""
        return self._prose(task.hint) if self.hints else ""

    def printed_hint(self, task: Task) -> str:
        """What a guide on paper gives unasked."""
        return "" if self.commands or self._hides(task) else self.hint(task)

    def steps(self, task: Task) -> list[Step]:
        return task.steps if self.commands and not self._hides(task) else []

    def verifications(self, task: Task, proof: Proof | None) -> list[Verification]:
        """`proof` must be one that passed, of this very lab."""
        shown = []
        for step, sample in [] if self._hides(task) else samples.samples_of(task, proof):
            if not self.causes and any(question.read for question in self.lab.questions):
                # What the solved lab printed, and the notes on it, could be copied into an answer.
                step, sample = step.model_copy(update={"note": ""}), []
            if self.commands:
                shown.append(samples.in_full(step, sample))
            elif not samples.prints_config(step.commands, sample):
                shown.append(samples.without_answers(step, sample, task, self._answers))
        return shown

    def mistakes(self) -> list[str]:
        """The planted faults are among them."""
        if any(map(self._hides, self.lab.tasks)):
            return []
        return [mistake for mistake in self.lab.mistakes if self._prose(mistake).strip() == mistake.strip()]

    def design(self) -> Design:
        """For the table, the diagram and the list of devices."""
        design = Design.of(self.lab)
        return design if self.commands else without_choices(self.lab, design)

    def grade(self, grade: Grade) -> Grade:
        if not self.causes:
            grade = grades.without_faults(self.lab, grade)
        if self.commands:
            return grade
        return grade.model_copy(update={"checks": [self._answers.masked_check(seen) for seen in grade.checks]})

    def advice(self, grade: Grade) -> str:
        """What to try next, in place of a diagnosis."""
        return advice.next_step(self.lab, self.grade(grade))

    def advice_on_ping(self, seen: Observation) -> str:
        return advice.after_ping(seen)

    def looked_at(self, exchange: Exchange) -> Exchange:
        """What an assistant gets of a console. It may see the symptoms, as the learner can."""
        typed = [exchange.input]
        is_config = samples.prints_config(typed, [exchange]) or samples.prints_policy(typed)
        if self.causes or not (self.lab.tickets and is_config):
            return exchange
        return exchange.model_copy(update={"output": say("config_withheld"), "error": True})

    def reply(self, text: str) -> str:
        """A model is never told the solution, but may work it out."""
        is_all_shown = self.commands and not any(map(self._hides, self.lab.tasks))
        return text if is_all_shown else self._answers.masked_reply(text)

    @cached_property
    def _answers(self) -> Answers:
        return Answers.of(self.lab)

    def _prose(self, text: str) -> str:
        return text if self.commands else self._answers.masked_prose(text)

    def _hides(self, task: Task) -> bool:
        """A ticket's reason, steps and verification were all written knowing the fault."""
        return task.fault is not None and not self.causes


def for_learner(lab: Lab) -> Disclosure:
    shows = lab.shows
    return Disclosure(lab, commands=shows is Guidance.COMMANDS, hints=shows is not Guidance.REQUIREMENTS, causes=False)


def for_author(lab: Lab) -> Disclosure:
    return Disclosure(lab, commands=True, hints=True, causes=True)
