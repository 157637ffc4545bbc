"""The proof: run the lab, type its guide into the consoles that a learner uses, and watch what changes."""

import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from vector_app.network.emulator import machine
from vector_app.network.emulator.errors import Unavailable
from vector_app.network.emulator.network import Network
from vector_app.network.grading.answers import read_answers
from vector_app.network.grading.diagnosis import diagnose, gather_evidence
from vector_app.network.grading.marking import divisible, earning
from vector_app.network.grading.observation import observe
from vector_app.network.grading.tickets import entanglements
from vector_app.network.grading.wrong_answers.answer import TASK_LEFT_OUT
from vector_app.network.grading.wrong_answers.trial import try_wrong_answers
from vector_app.network.ios.offline import Rehearsal
from vector_app.network.lab.checks import Check
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import (
    Exchange,
    Finding,
    MarkingKey,
    Observation,
    Problem,
    ProblemKind,
    Proof,
    TaskProof,
    Verdict,
    WrongAnswers,
)
from vector_app.network.lab.spec import Kind
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.lab.values import Value


def skipped(lab: Lab) -> Proof:
    return Proof(verdict=Verdict.SKIPPED, lab_hash=lab.content_hash(), made_by=lab.made_by)


def prove(lab: Lab, *, thorough: bool = False, most_answers: int | None = None) -> Proof:
    """A thorough proof also tries wrong answers, and requires each to lose marks."""
    started = time.monotonic()
    try:
        with Network(lab.topology, lab.configs) as network:
            trial = Trial(lab, network)
            trial.run()
            if network.missing:
                raise network.missing
            modelled = sorted({feature for node in network.nodes.values() for feature in node.modelled})
        problems, wrong_answers = trial.problems, None
        if thorough and not problems:
            wrong_answers = try_wrong_answers(lab, most_answers)
            problems = list(_survivors(lab, wrong_answers))
    except Unavailable as missing:
        return skipped(lab).model_copy(update={"verdict": Verdict.UNAVAILABLE, "cure": str(missing)})
    return Proof(
        verdict=Verdict.FAILED if problems else Verdict.PASSED,
        lab_hash=lab.content_hash(),
        made_by=lab.made_by,
        thorough=thorough,
        duration_seconds=round(time.monotonic() - started, 2),
        ran_on=machine.versions() | network.versions,
        modelled=modelled,
        tasks=trial.tasks,
        baseline=trial.baseline,
        key=None if problems else trial.key(),
        wrong_answers=wrong_answers,
        problems=problems,
        diagnosis=trial.diagnosis,
        evidence=trial.evidence,
    )


def _survivors(lab: Lab, wrong_answers: WrongAnswers) -> Iterator[Problem]:
    titles = {task.id: task.title for task in lab.tasks}
    for answer in wrong_answers.survivors:
        if answer.mistake == TASK_LEFT_OUT:
            message = f"Every check passes when the task '{titles[answer.task]}' is left out."
            yield Problem(kind=ProblemKind.NOT_NEEDED, task=answer.task, message=message)
        else:
            message = f"A wrong answer to '{titles[answer.task]}' scores 100. {answer.change}."
            yield Problem(kind=ProblemKind.NOT_CAUGHT, task=answer.task, message=message)


def _fails(network: Network, checks: Sequence[Check]) -> bool:
    """Cutting a link takes time, so those checks are made only if the others all pass."""
    groups = ([check for check in checks if not check.cut], [check for check in checks if check.cut])
    return any(not seen.passed for group in groups for seen in observe(network, group))


class Trial:
    """One pass through a lab's guide on a running network."""

    def __init__(self, lab: Lab, network: Network) -> None:
        self._lab, self._network, self._typist = lab, network, network.typist()
        self.tasks: list[TaskProof] = []
        self.baseline: list[Observation] = []
        self.problems: list[Problem] = []
        self.diagnosis: list[Finding] = []
        self.evidence: dict[str, str] = {}
        self._at_start: list[Observation] = []
        self._answers: dict[str, Value] = {}

    def run(self) -> None:
        lab = self._lab
        for exchange in self._network.rejected:
            self._report(ProblemKind.CONFIG_REJECTED, None, f"{exchange.device}'s starting config: {_error(exchange)}")
        if not (lab.tasks or lab.questions):
            self._report(ProblemKind.NO_TASKS, None, "The lab has no tasks, so there is nothing to prove.")
        elif not lab.points:
            self._report(ProblemKind.NO_TASKS, None, "Nothing in the lab is worth a point, so all work would score 0.")
        for name, solved in Rehearsal(lab.topology, lab.configs, lab.solution).devices.items():
            self._network.nodes[name].prepare(solved.running)
        self._check_start()
        # Faults can hide each other, so all are mended first, and then each is planted and mended by itself.
        for ticket in lab.tickets:
            self._type(ticket, ticket.steps)
        tried = {task.id: self._try(task) for task in lab.tasks_to_build}
        if lab.tickets:
            self._check_end()
        tried |= {ticket.id: self._try(ticket) for ticket in lab.tickets}
        self.tasks = [tried[task.id] for task in lab.tasks]
        self._check_end()
        if not self.problems:
            self.problems += entanglements(lab)
        if not self.problems:
            self._answers, self.problems = read_answers(lab, self._network)

    def key(self) -> MarkingKey:
        earners = {}
        for task, tried in zip(self._lab.tasks, self.tasks, strict=True):
            earners[task.id] = earning(task, self._at_start, tried.before)
        return MarkingKey(earning=earners, answers=self._answers)

    def _check_start(self) -> None:
        """An untouched lab must score nothing, and what it promises to have working must work."""
        lab = self._lab
        baseline = lab.baseline if lab.kind is Kind.BUILD else []
        firsts = {task.id: divisible(task) or task.checks[:1] for task in lab.tasks}
        observations = observe(self._network, [*baseline, *chain.from_iterable(firsts.values())])
        self._require(ProblemKind.BASELINE_FAILED, None, "At the start", observations[: len(baseline)])
        self._at_start = observations[len(baseline) :]
        failing = {seen.check for seen in self._at_start if not seen.passed}
        for task in lab.tasks:
            others = [check for check in task.checks if check not in firsts[task.id]]
            if failing.isdisjoint(map(str, firsts[task.id])) and not _fails(self._network, others):
                message = f"Every check of '{task.title}' passes before anything is typed."
                self._report(ProblemKind.ALREADY_DONE, task, message)

    def _try(self, task: Task) -> TaskProof:
        if task.fault:
            self._type_when_settled(task, task.fault.steps)
        before = observe(self._network, task.checks)
        if all(seen.passed for seen in before):
            if task.fault:
                self._report(ProblemKind.NO_SYMPTOM, task, f"The fault of '{task.title}' causes no symptom by itself.")
            else:
                self._report(
                    ProblemKind.ALREADY_DONE, task, f"Every check of '{task.title}' passes before it is typed."
                )
        typed = self._type_when_settled(task, task.steps)
        after = observe(self._network, task.checks)
        self._require(ProblemKind.CHECK_FAILED, task, f"After '{task.title}'", after)
        samples = [self._type_when_settled(task, [step]) for step in task.verify]
        passed = not any(problem.task == task.id for problem in self.problems)
        return TaskProof(
            task=task.id, title=task.title, passed=passed, before=before, after=after, typed=typed, samples=samples
        )

    def _check_end(self) -> None:
        lab = self._lab
        observations = observe(self._network, lab.checks)
        for task in lab.tasks:
            own, observations = observations[: len(task.checks)], observations[len(task.checks) :]
            if not any(
                (problem.task, problem.kind) == (task.id, ProblemKind.CHECK_FAILED) for problem in self.problems
            ):
                self._require(ProblemKind.CHECK_FAILED, task, "At the end", own)
        self.baseline = observations
        self._require(ProblemKind.BASELINE_FAILED, None, "At the end", observations)

    def _type_when_settled(self, task: Task, steps: Iterable[Step]) -> list[Exchange]:
        """Sample output must be of a network at rest, and an election must not depend on the speed of typing."""
        self._network.settle()
        return self._type(task, steps)

    def _type(self, task: Task, steps: Iterable[Step]) -> list[Exchange]:
        typed = [exchange for step in steps for exchange in self._typist.type(step)]
        for exchange in typed:
            if exchange.error:
                self._report(ProblemKind.COMMAND_REJECTED, task, f"{exchange.device}: {_error(exchange)}")
        return typed

    def _require(self, kind: ProblemKind, task: Task | None, when: str, observations: Iterable[Observation]) -> None:
        failed = [seen for seen in observations if not seen.passed]
        for seen in failed:
            self._report(kind, task, f"{when}, expected: {seen.check}. Saw: {seen.observed}.")
        if failed and not self.evidence:
            # The first failure is the one to explain. Later ones mostly follow from it.
            by_claim = {str(check): check for check in self._lab.checks}
            checks = [by_claim[seen.check] for seen in failed]
            self.diagnosis = diagnose(self._network, checks)
            suspects = [
                *(finding.device for finding in self.diagnosis),
                *(d for each in checks for d in each.devices()),
            ]
            self.evidence = gather_evidence(self._network, suspects)

    def _report(self, kind: ProblemKind, task: Task | None, message: str) -> None:
        problem = Problem(kind=kind, task=task and task.id, message=message)
        if problem not in self.problems:
            self.problems.append(problem)


def _error(exchange: Exchange) -> str:
    return f"`{exchange.input.strip()}` drew: {exchange.output.splitlines()[-1].strip()}"
