"""What running a lab gives: transcripts, observations, a grade and a proof."""

from enum import StrEnum

from pydantic import Field

from vector_app.network.lab.points import Earned
from vector_app.network.lab.record import Record
from vector_app.network.lab.values import Value


class Verdict(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    SKIPPED = "skipped"
    UNAVAILABLE = "unavailable"


class Exchange(Record):
    """One line typed at a console, and what came back."""

    device: str
    prompt: str = Field(description="The prompt at which the line was typed, with any space after it.")
    input: str
    output: str
    secret: bool = Field(False, description="Whether the console hid the input, as it does a password.")
    error: bool = False

    def __str__(self) -> str:
        return f"{self.prompt}{'' if self.secret else self.input}\n{self.output}".rstrip()


class Observation(Record):
    check: str
    passed: bool
    observed: str


class GradedCheck(Observation):
    task: str


class TaskGrade(Record):
    task: str
    passed: bool
    points: Earned
    possible: Earned


class AnswerState(StrEnum):
    UNANSWERED = "unanswered"
    RIGHT = "right"
    WRONG = "wrong"
    WAITING = "waiting"
    MARKED = "marked"


class QuestionGrade(Record):
    question: str
    answer: str = Field(description="What the learner wrote. The right answer is never here.")
    state: AnswerState
    points: Earned
    possible: Earned


class Grade(Record):
    score: int = Field(description="The percentage of the points that was earned.")
    points: Earned | None = Field(None, description="A grade that was stored by version 0.1.0 has only its score.")
    possible: Earned | None = None
    tasks: list[TaskGrade] = []
    questions: list[QuestionGrade] = []
    checks: list[GradedCheck]

    def mark_of(self, task: str) -> TaskGrade | None:
        return next((mark for mark in self.tasks if mark.task == task), None)

    def has_passed(self, task: str) -> bool:
        """A ticket may be cured while another fault still fails its checks. Version 0.1.0 stored only the checks."""
        if mark := self.mark_of(task):
            return mark.passed
        results = [check.passed for check in self.checks if check.task == task]
        return bool(results) and all(results)


class ProblemKind(StrEnum):
    CONFIG_REJECTED = "config-rejected"
    COMMAND_REJECTED = "command-rejected"
    ALREADY_DONE = "already-done"
    CHECK_FAILED = "check-failed"
    BASELINE_FAILED = "baseline-failed"
    NO_SYMPTOM = "no-symptom"
    ENTANGLED = "entangled"
    NOT_NEEDED = "not-needed"
    NOT_CAUGHT = "not-caught"
    NO_TASKS = "no-tasks"
    NO_ANSWER = "no-answer"


class Problem(Record):
    """One reason why a lab is not proven."""

    kind: ProblemKind
    message: str
    task: str | None = None


class Finding(Record):
    """Why a check failed, worked out by code from the running network."""

    check: str
    device: str
    message: str


class TaskProof(Record):
    task: str
    title: str
    passed: bool
    before: list[Observation]
    after: list[Observation]
    typed: list[Exchange]
    samples: list[list[Exchange]] = Field(description="What each of the task's verification steps printed.")


class MarkingKey(Record):
    """What grading needs to know from a run of the guide."""

    earning: dict[str, list[int]] = Field(description="For each task, the checks that its points are shared among.")
    answers: dict[str, Value] = Field({}, description="What each question read from the solved lab.")


class Outcome(StrEnum):
    CAUGHT = "caught"
    SURVIVED = "survived"
    """It scored 100, and nothing says that it is right."""
    EXCUSED = "excused"
    """It scored 100, and does not break the text."""
    UNFAIR = "unfair"
    """It lost marks, and is certainly right: it differs in a name that the learner was never told, say."""


class TriedAnswer(Record):
    """The solution with one thing changed, and what became of it."""

    task: str
    mistake: str = Field(description="The kind of change, such as `another mask`.")
    change: str = Field(description="What was typed in place of what.")
    outcome: Outcome
    reason: str = Field("", description="The check that failed, or why the answer is right too.")

    def __str__(self) -> str:
        return f"Task {self.task}, {self.mistake}. {self.change}. {self.reason}".strip()


class WrongAnswers(Record):
    """How a lab's checks did against wrong answers that were made from its solution."""

    tried: int = 0
    caught: int = 0
    survivors: list[TriedAnswer] = []
    excused: list[TriedAnswer] = []
    unfair: list[TriedAnswer] = []
    sampled_from: int | None = Field(None, description="If only a sample was tried, how many changes there were.")

    @property
    def wrong(self) -> int:
        return self.caught + len(self.survivors)

    def plus(self, answer: TriedAnswer) -> "WrongAnswers":
        update: dict[str, object] = {"tried": self.tried + 1}
        match answer.outcome:
            case Outcome.CAUGHT:
                update["caught"] = self.caught + 1
            case Outcome.SURVIVED:
                update["survivors"] = [*self.survivors, answer]
            case Outcome.EXCUSED:
                update["excused"] = [*self.excused, answer]
            case Outcome.UNFAIR:
                update["unfair"] = [*self.unfair, answer]
        return self.model_copy(update=update)

    def __str__(self) -> str:
        sample = f" (a sample, from {self.sampled_from:,} changes to the solution)" if self.sampled_from else ""
        return f"{self.caught:,} of {self.wrong:,} wrong answers caught{sample}"


class Proof(Record):
    verdict: Verdict
    lab_hash: str
    made_by: str
    thorough: bool = False
    duration_seconds: float = 0
    ran_on: dict[str, str] = Field({}, description="The versions of the daemons and the kernel.")
    modelled: list[str] = Field([], description="What this lab uses that is modelled rather than run.")
    tasks: list[TaskProof] = []
    baseline: list[Observation] = []
    key: MarkingKey | None = None
    wrong_answers: WrongAnswers | None = Field(None, description="Only a thorough proof tries them.")
    problems: list[Problem] = []
    diagnosis: list[Finding] = []
    evidence: dict[str, str] = Field({}, description="What the devices at fault showed when a check first failed.")
    cure: str = Field("", description="With the verdict `unavailable`, what is missing and how to get it.")
