from collections.abc import Sequence
from typing import Any, Self

from pydantic import Field

from vector_app.generation import messages
from vector_app.generation.designer.coverage import requirements_of
from vector_app.generation.designer.design import Design
from vector_app.generation.progress import DesignOutput, DraftGuide, ValidationResult
from vector_app.generation.repair.cause import RootCause
from vector_app.generation.status import Agent, Status
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.requirements import Requirement
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.record import Record
from vector_app.network.lab.results import Proof
from vector_app.network.lab.spec import Spec
from vector_app.network.topics import Composition


class Work(Record):
    """A generation between two stages."""

    blueprint: Blueprint
    request: str = Field("", description="The user's messages.")
    spec: Spec = Field(Spec(), description="Until the lab is designed, only its assumptions count.")
    requirements: list[Requirement] = []
    seed: int = 0
    dry_run: bool = False
    enable_rca: bool = True
    max_retries: int = 2
    retry_count: int = 0
    status: Status = Status.GENERATION_STARTING
    notices: list[str] = Field([], description="What to tell the user before `message`, such as a fallback.")
    message: str | None = Field(messages.STARTING, description="What to tell the user on reaching this status.")
    outage: str = Field("", description="Why the model is not asked again in this generation, if it is not.")
    makers: dict[Agent, str] = Field({}, description="What made the design, and what wrote the guide.")
    design: Design | None = None
    causes: list[RootCause] = Field([], description="One for each repair so far.")
    lab: Lab | None = None
    proof: Proof | None = None
    design_output: DesignOutput | None = None
    draft_lab_guide: DraftGuide | None = None
    validation_result: ValidationResult | None = None

    def reach(self, status: Status, message: str | None = None, **made: Any) -> Self:
        return self.having(status=status, message=message, **made)

    def having(self, **made: Any) -> Self:
        return self.model_copy(update=made)

    def noting(self, *sentences: str) -> Self:
        return self.having(notices=[*self.notices, " ".join(sentences)])

    def designed(self, built: Composition, design: Design | None, maker: str) -> Self:
        """What the Designer stated is part of its design, so the Blueprint gains only what was chosen."""
        assumptions = self.spec.assumptions
        work = self.with_lab(built.lab, Agent.DESIGNER, maker)
        return work.having(
            design=design,
            blueprint=self.blueprint.model_copy(update={"chosen": built.blueprint.chosen}),
            spec=built.spec.model_copy(update={"assumptions": [*dict.fromkeys(assumptions + built.spec.assumptions)]}),
            requirements=requirements_of(self.blueprint, design, built, work.designed_lab),
        )

    def with_lab(self, lab: Lab, agent: Agent, maker: str) -> Self:
        makers = self.makers | {agent: maker}
        made_by = " + ".join(dict.fromkeys(makers[each] for each in Agent if each in makers))
        return self.having(makers=makers, lab=lab.model_copy(update={"made_by": made_by}))

    @property
    def designed_lab(self) -> Lab:
        """For the stages that come after the design."""
        assert self.lab
        return self.lab

    @property
    def is_for_english(self) -> bool:
        return self.blueprint.lab.language.lower().partition("-")[0] == "en"

    @property
    def said(self) -> Sequence[str]:
        return [*self.notices, *filter(None, [self.message])]
