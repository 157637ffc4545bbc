"""The work of the Designer, the Author and repair: by the model where there is one, and else by the built-in path."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from vector_app.ai.client import LLMClient
from vector_app.ai.errors import InvalidReply, ModelError, Refused, TimedOut, Truncated
from vector_app.generation import messages
from vector_app.generation.author.asking import ask_for_mend, ask_for_words
from vector_app.generation.author.mending import mended, with_mend
from vector_app.generation.author.words import Words, reworded
from vector_app.generation.designer.asking import ask_for_design, ask_for_redesign
from vector_app.generation.designer.building import assemble, build, composed
from vector_app.generation.designer.coverage import newly_missed, requirements_of
from vector_app.generation.designer.design import Design
from vector_app.generation.repair.cause import find_cause
from vector_app.generation.status import Agent
from vector_app.generation.work import Work
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.requirements import Requirement
from vector_app.network.lab.lab import BUILT_IN, Lab
from vector_app.network.lab.results import Proof
from vector_app.network.topics import Composition
from vector_app.network.topics.composer.lineup import asked_for
from vector_app.prompts.objections import Objections

BAD_ANSWERS = (InvalidReply, Refused, Truncated)
"""The model is there, so the next stage may fare better. After any other error, it is not asked again."""


class NeedsModel(Exception):
    """The model failed, and the built-in path cannot serve the request. The message is safe to show."""


@dataclass(frozen=True)
class Agents:
    client: LLMClient
    composer: Callable[[Blueprint, int], Composition]

    def design(self, work: Work) -> Work:
        if not (self.client.is_configured or work.blueprint.lab.goal):
            return self._design_built_in(work)
        try:
            if work.outage:
                raise ModelError(work.outage)
            answer = ask_for_design(self.client, work)
        except ModelError as error:
            return self._fall_back(_after(work, error), error)
        return work.designed(build(work.blueprint, work.seed, answer.value), answer.value, answer.model)

    def write(self, work: Work, draft: Lab) -> Work:
        if work.outage or not self.client.is_configured:
            return work.with_lab(draft, Agent.AUTHOR, BUILT_IN)
        try:
            answer = ask_for_words(self.client, work.blueprint.lab, draft, partial(self._require_kept, work))
        except ModelError as error:
            work = _after(work, error).noting(messages.BUILT_IN_WORDS.format(reason=error), *_language(work))
            return self._accounted(work.with_lab(draft, Agent.AUTHOR, BUILT_IN))
        lab = reworded(draft, answer.value, work.blueprint.lab.title)
        return self._accounted(work.with_lab(lab, Agent.AUTHOR, answer.model))

    def analyse(self, work: Work, lab: Lab, proof: Proof) -> Work:
        try:
            cause = find_cause(self.client, lab, proof, work.blueprint.lab.language, work.causes)
        except ModelError as error:
            return _after(work, error).noting(messages.CANNOT_REPAIR.format(reason=error))
        return work.having(causes=[*work.causes, cause])

    def redesign(self, work: Work, lab: Lab, proof: Proof) -> Work:
        old = work.design or Design.plain()
        try:
            answer = ask_for_redesign(self.client, work, lab, proof)
        except ModelError as error:
            return _not_repaired(work, error)
        work = work.designed(build(work.blueprint, work.seed, answer.value), answer.value, answer.model)
        if _reads_the_same(old, answer.value):
            with suppress(ValueError):
                written = reworded(work.designed_lab, Words.of(lab))
                return self._accounted(work.with_lab(written, Agent.DESIGNER, answer.model))
        return self.write(work, work.designed_lab)

    def mend(self, work: Work, lab: Lab, proof: Proof) -> Work:
        try:
            answer = ask_for_mend(self.client, lab, proof, work.causes[-1], partial(self._require_kept, work))
        except ModelError as error:
            return _not_repaired(work, error)
        work = work.having(design=work.design and with_mend(work.design, answer.value))
        return self._accounted(work.with_lab(mended(lab, answer.value), Agent.RCA, answer.model))

    def _design_built_in(self, work: Work) -> Work:
        return work.designed(self.composer(without_goals(work.blueprint), work.seed), None, BUILT_IN)

    def _fall_back(self, work: Work, error: ModelError) -> Work:
        goals = "; ".join(goal.rstrip(".") for goal in work.blueprint.lab.goal)
        if goals and not asked_for(work.blueprint):
            raise NeedsModel(messages.NEEDS_MODEL.format(reason=error, goals=goals)) from error
        notice = [messages.BUILT_IN_DESIGN.format(reason=error)]
        if goals:
            notice.append(messages.GOALS_DROPPED.format(goals=goals))
        return self._design_built_in(work.noting(*notice, *(_language(work) if work.outage else [])))

    def _require_kept(self, work: Work, rewritten: Lab) -> None:
        Objections(newly_missed(work.requirements, self._requirements(work, rewritten))).raise_any()

    def _accounted(self, work: Work) -> Work:
        return work.having(requirements=self._requirements(work, work.designed_lab))

    def _requirements(self, work: Work, lab: Lab) -> list[Requirement]:
        if work.design:
            built, _ = assemble(composed(work.blueprint, work.seed, work.design), work.design)
        else:
            built = self.composer(without_goals(work.blueprint), work.seed)
        return requirements_of(work.blueprint, work.design, built, lab)


def without_goals(blueprint: Blueprint) -> Blueprint:
    """So that a lab which the topics make alone does not promise them."""
    return blueprint.without(lambda statement: statement.key == "lab.goal")


def outage_in_planning(blueprint: Blueprint, failures: Sequence[str]) -> str:
    """Other failures come back at once, so only a timeout is worth not meeting again, and only with a way round it."""
    return messages.TOO_SLOW if TimedOut.__name__ in failures and not blueprint.lab.goal else ""


def _after(work: Work, error: ModelError) -> Work:
    return work if isinstance(error, BAD_ANSWERS) else work.having(outage=str(error))


def _not_repaired(work: Work, error: ModelError) -> Work:
    notice = messages.NOT_REPAIRED.format(attempt=work.retry_count, most=work.max_retries, reason=error)
    return _after(work, error).noting(notice)


def _language(work: Work) -> list[str]:
    return [] if work.is_for_english else [messages.IN_ENGLISH]


def _reads_the_same(old: Design, new: Design) -> bool:
    """Whether a repair touched only commands and checks, so that the guide's prose can stay."""
    unread = {"setup": True, "baseline": True, "ends": True, "tasks": {"__all__": {"steps", "checks"}}}
    return old.model_dump(exclude=unread) == new.model_dump(exclude=unread)  # type: ignore[arg-type]
