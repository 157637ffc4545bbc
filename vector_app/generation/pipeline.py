"""The stages of a generation. Each takes the work so far and returns more, so a run can resume after any of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Self

from pydantic import Field

from vector_app.generation import messages
from vector_app.generation.progress import DesignOutput, DraftGuide, ValidationResult
from vector_app.generation.status import Status
from vector_app.network.grading.proof import prove, skipped
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.record import Record
from vector_app.network.lab.results import Proof
from vector_app.network.lab.spec import Spec
from vector_app.network.topics import compose


class Work(Record):
    """A generation between two stages."""

    spec: Spec
    seed: int = 0
    dry_run: bool = False
    status: Status = Status.GENERATION_STARTING
    message: str | None = Field(messages.STARTING, description="What to tell the user on reaching this status.")
    lab: Lab | None = None
    proof: Proof | None = None
    design_output: DesignOutput | None = None
    draft_lab_guide: DraftGuide | None = None
    validation_result: ValidationResult | None = None

    def reach(self, status: Status, message: str | None = None, **made: Any) -> Self:
        return self.model_copy(update={"status": status, "message": message, **made})


@dataclass(frozen=True)
class Pipeline:
    designer: Callable[[Spec, int], Lab] = compose
    validator: Callable[[Lab], Proof] = prove

    def stages(self, work: Work) -> Iterator[Work]:
        """The work after each stage that is left. A stage starts only when the caller asks for its result."""
        while work.status is not Status.COMPLETED:
            work = self._advance(work)
            yield work

    def _advance(self, work: Work) -> Work:
        match work:
            case Work(status=Status.GENERATION_STARTING):
                return work.reach(Status.DESIGNER_RUNNING, messages.DESIGNING)
            case Work(status=Status.DESIGNER_RUNNING):
                lab = self.designer(work.spec, work.seed)
                return work.reach(Status.AUTHOR_RUNNING, messages.DESIGNED, lab=lab, design_output=DesignOutput.of(lab))
            case Work(status=Status.AUTHOR_RUNNING, lab=Lab() as lab):
                proof = skipped(lab) if work.dry_run else None
                return work.reach(Status.AUTHOR_COMPLETE, proof=proof, draft_lab_guide=DraftGuide.of(lab, proof))
            case Work(status=Status.AUTHOR_COMPLETE, dry_run=False):
                return work.reach(Status.VALIDATOR_RUNNING, messages.WRITTEN)
            case Work(status=Status.VALIDATOR_RUNNING, lab=Lab() as lab):
                proof = self.validator(lab)
                return work.reach(
                    Status.VALIDATOR_COMPLETE,
                    proof=proof,
                    validation_result=ValidationResult.of(lab, proof),
                    # Again, now that there is real output to print under each verification step.
                    draft_lab_guide=DraftGuide.of(lab, proof),
                )
            case Work(status=Status.AUTHOR_COMPLETE | Status.VALIDATOR_COMPLETE, proof=Proof() as proof):
                return work.reach(Status.COMPLETED, messages.ENDINGS[proof.verdict].format(cure=proof.cure))
        raise ValueError(f"No stage follows {work.status}.")
