"""The stages that ask the model, and what each does when it gets no usable answer."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from vector_app.ai.client import LLMClient
from vector_app.ai.errors import InvalidReply, ModelError, Refused, TimedOut, Truncated
from vector_app.generation import messages
from vector_app.generation.author.asking import ask_for_mend, ask_for_words
from vector_app.generation.author.mending import mended, with_mend
from vector_app.generation.author.words import Words, reworded
from vector_app.generation.designer.asking import ask_for_design, ask_for_redesign
from vector_app.generation.designer.building import build, composed
from vector_app.generation.designer.design import Design
from vector_app.generation.repair.cause import find_cause
from vector_app.generation.status import Agent
from vector_app.generation.work import Work
from vector_app.network.lab.lab import BUILT_IN, Lab
from vector_app.network.lab.results import Proof
from vector_app.network.lab.spec import Spec

BAD_ANSWERS = (InvalidReply, Refused, Truncated)
"""The model is there, so the next stage may fare better. After any other error, it is not asked again."""


class NeedsModel(Exception):
    """The model failed, and the built-in path cannot serve the request. The message is safe to show."""


@dataclass(frozen=True)
class Studio:
    client: LLMClient
    built_in: Callable[[Spec, int], Lab]

    def design(self, work: Work) -> Work:
        if not (self.client.is_configured or work.spec.own_goals):
            return self._design_built_in(work)
        try:
            if work.outage:
                raise ModelError(work.outage)
            answer = ask_for_design(self.client, work.spec, work.seed)
        except ModelError as error:
            return self._fall_back(_after(work, error), error)
        lab = build(work.spec, work.seed, answer.value)
        return work.having(design=answer.value).with_lab(lab, Agent.DESIGNER, answer.model)

    def write(self, work: Work, draft: Lab) -> Work:
        if work.outage or not self.client.is_configured:
            return work.with_lab(draft, Agent.AUTHOR, BUILT_IN)
        try:
            answer = ask_for_words(self.client, work.spec, _design(work), draft)
        except ModelError as error:
            work = _after(work, error).noting(messages.BUILT_IN_WORDS.format(reason=error), *_language(work))
            return work.with_lab(draft, Agent.AUTHOR, BUILT_IN)
        return work.with_lab(reworded(draft, answer.value), Agent.AUTHOR, answer.model)

    def analyse(self, work: Work, lab: Lab, proof: Proof) -> Work:
        try:
            cause = find_cause(self.client, lab, proof, work.spec.language, work.causes)
        except ModelError as error:
            return _after(work, error).noting(messages.CANNOT_REPAIR.format(reason=error))
        return work.having(causes=[*work.causes, cause])

    def redesign(self, work: Work, lab: Lab, proof: Proof) -> Work:
        old = _design(work)
        try:
            answer = ask_for_redesign(self.client, work.spec, work.seed, old, lab, proof, work.causes[-1])
        except ModelError as error:
            return _not_repaired(work, error)
        draft = build(work.spec, work.seed, answer.value, allow_literals=True)
        work = work.having(design=answer.value)
        if _reads_the_same(old, answer.value):
            with suppress(ValueError):
                return work.with_lab(reworded(draft, Words.of(lab)), Agent.DESIGNER, answer.model)
        return self.write(work.with_lab(draft, Agent.DESIGNER, answer.model), draft)

    def mend(self, work: Work, lab: Lab, proof: Proof) -> Work:
        network = composed(work.spec, work.seed, _design(work))
        try:
            answer = ask_for_mend(self.client, lab, network, proof, work.causes[-1])
        except ModelError as error:
            return _not_repaired(work, error)
        work = work.having(design=with_mend(_design(work), answer.value))
        return work.with_lab(mended(lab, network, answer.value), Agent.RCA, answer.model)

    def _design_built_in(self, work: Work) -> Work:
        return work.with_lab(self.built_in(work.spec, work.seed), Agent.DESIGNER, BUILT_IN)

    def _fall_back(self, work: Work, error: ModelError) -> Work:
        spec, goals = work.spec, "; ".join(goal.rstrip(".") for goal in work.spec.own_goals)
        if goals and not spec.topics:
            raise NeedsModel(messages.NEEDS_MODEL.format(reason=error, goals=goals)) from error
        notice = [messages.BUILT_IN_DESIGN.format(reason=error)]
        if goals:
            # The title and objectives promised those goals too, so the composer writes its own.
            spec = spec.model_copy(update={"own_goals": [], "title": "", "objectives": []})
            notice.append(messages.GOALS_DROPPED.format(goals=goals))
        return self._design_built_in(work.having(spec=spec).noting(*notice, *(_language(work) if work.outage else [])))


def outage_in_planning(spec: Spec, failures: Sequence[str]) -> str:
    """Other failures come back at once, so only a timeout is worth not meeting again, and only with a way round it."""
    return messages.TOO_SLOW if TimedOut.__name__ in failures and not spec.own_goals else ""


def _after(work: Work, error: ModelError) -> Work:
    return work if isinstance(error, BAD_ANSWERS) else work.having(outage=str(error))


def _not_repaired(work: Work, error: ModelError) -> Work:
    notice = messages.NOT_REPAIRED.format(attempt=work.retry_count, most=work.max_retries, reason=error)
    return _after(work, error).noting(notice)


def _design(work: Work) -> Design:
    return work.design or Design.plain(work.spec)


def _language(work: Work) -> list[str]:
    return [] if work.is_for_english else [messages.IN_ENGLISH]


def _reads_the_same(old: Design, new: Design) -> bool:
    """Whether a repair touched only commands and checks, so that the guide's prose can stay."""
    unread = {"setup": True, "baseline": True, "tasks": {"__all__": {"steps", "checks"}}}
    return old.model_dump(exclude=unread) == new.model_dump(exclude=unread)  # type: ignore[arg-type]
