"""The stages of a generation. Each takes the work so far and returns more, so a run can resume after any of them."""

import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from vector_app.ai.client import LLMClient, get_llm_client
from vector_app.generation import messages
from vector_app.generation.agents import Agents, NeedsModel, outage_in_planning
from vector_app.generation.progress import DesignOutput, DraftGuide, ValidationResult
from vector_app.generation.repair.cause import AtFault
from vector_app.generation.status import Status
from vector_app.generation.work import Work
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.grading.proof import prove, skipped
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Proof, Verdict
from vector_app.network.topics import Composition, compose

__all__ = ["NeedsModel", "Pipeline", "Work", "outage_in_planning"]

MOST_FINDINGS_SAID = 5
LONGEST_REASON = 400


@dataclass(frozen=True)
class Pipeline:
    composer: Callable[[Blueprint, int], Composition] = compose
    validator: Callable[[Lab], Proof] = prove
    client: LLMClient = field(default_factory=get_llm_client)

    def stages(self, work: Work) -> Iterator[Work]:
        """The work after each stage that is left. A stage starts only when the caller asks for its result."""
        agents = Agents(self.client, self.composer)
        while work.status is not Status.COMPLETED:
            work = self._advance(work.having(notices=[]), agents)
            yield work

    def _advance(self, work: Work, agents: Agents) -> Work:
        match work:
            case Work(status=Status.GENERATION_STARTING):
                return work.reach(Status.DESIGNER_RUNNING, messages.DESIGNING)
            case Work(status=Status.DESIGNER_RUNNING):
                work = agents.design(work)
                return work.reach(
                    Status.AUTHOR_RUNNING, messages.DESIGNED, design_output=DesignOutput.of(work.designed_lab)
                )
            case Work(status=Status.AUTHOR_RUNNING, lab=Lab() as lab):
                work = agents.write(work, lab)
                proof = skipped(work.designed_lab) if work.dry_run else None
                return work.reach(
                    Status.AUTHOR_COMPLETE, proof=proof, draft_lab_guide=DraftGuide.of(work.designed_lab, proof)
                )
            case Work(status=Status.AUTHOR_COMPLETE, dry_run=False):
                return work.reach(Status.VALIDATOR_RUNNING, messages.WRITTEN)
            case Work(status=Status.VALIDATOR_RUNNING | Status.VALIDATOR_RETRYING, lab=Lab() as lab):
                proof = self.validator(lab)
                return work.reach(
                    Status.VALIDATOR_COMPLETE,
                    proof=proof,
                    validation_result=ValidationResult.of(lab, proof),
                    # Again, now that there is real output to print under each verification step.
                    draft_lab_guide=DraftGuide.of(lab, proof),
                )
            case Work(status=Status.VALIDATOR_COMPLETE, proof=Proof(verdict=Verdict.FAILED)) if self._may_repair(work):
                message = messages.ANALYSING.format(attempt=work.retry_count + 1, most=work.max_retries)
                return work.reach(Status.RCA_ANALYZING, message)
            case Work(status=Status.RCA_ANALYZING, lab=Lab() as lab, proof=Proof() as proof):
                work = agents.analyse(work, lab, proof)
                return _start_repair(work) if len(work.causes) > work.retry_count else _end(work, proof)
            case Work(status=Status.DESIGNER_RETRYING, lab=Lab() as lab, proof=Proof() as proof):
                return _revalidate(agents.redesign(work, lab, proof))
            case Work(status=Status.AUTHOR_RETRYING, lab=Lab() as lab, proof=Proof() as proof):
                return _revalidate(agents.mend(work, lab, proof))
            case Work(status=Status.AUTHOR_COMPLETE | Status.VALIDATOR_COMPLETE, proof=Proof() as proof):
                return _end(work, proof)
        raise ValueError(f"No stage follows {work.status}.")

    def _may_repair(self, work: Work) -> bool:
        has_model = self.client.is_configured and not work.outage
        return work.enable_rca and work.retry_count < work.max_retries and has_model


def _start_repair(work: Work) -> Work:
    cause, attempt = work.causes[-1], work.retry_count + 1
    if cause.at_fault is AtFault.INSTRUCTIONS:
        status, message = Status.AUTHOR_RETRYING, messages.REWRITING
    else:
        status, message = Status.DESIGNER_RETRYING, messages.REDESIGNING
    reason = "".join(filter(str.isprintable, textwrap.shorten(cause.reason, LONGEST_REASON)))
    return work.reach(
        status, message.format(attempt=attempt, most=work.max_retries, reason=reason), retry_count=attempt
    )


def _revalidate(work: Work) -> Work:
    return work.reach(
        Status.VALIDATOR_RETRYING,
        messages.REVALIDATING.format(attempt=work.retry_count, most=work.max_retries),
        design_output=DesignOutput.of(work.designed_lab),
        draft_lab_guide=DraftGuide.of(work.designed_lab, None),
    )


def _end(work: Work, proof: Proof) -> Work:
    if findings := list(dict.fromkeys(f"- {finding.message}" for finding in proof.diagnosis)):
        work = work.noting(messages.DIAGNOSIS.format(findings="\n".join(findings[:MOST_FINDINGS_SAID])))
    return work.reach(Status.COMPLETED, messages.ENDINGS[proof.verdict].format(cure=proof.cure))
