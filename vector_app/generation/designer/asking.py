"""The Designer's one call, and its call to mend a design."""

from contextlib import suppress
from typing import Any

from vector_app.ai.client import LLMClient
from vector_app.ai.settings import design_model
from vector_app.ai.types import Answer, LLMSettings
from vector_app.generation.designer import capabilities
from vector_app.generation.designer.building import build
from vector_app.generation.designer.design import Design
from vector_app.generation.objections import Objections
from vector_app.generation.repair.cause import RootCause, evidence
from vector_app.generation.repair.losses import losses
from vector_app.network.ios.grammar import Support
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Proof
from vector_app.network.lab.spec import ImpossibleSpec, Spec
from vector_app.network.topics import compose
from vector_app.prompts.rendering import render


def ask_for_design(client: LLMClient, spec: Spec, seed: int) -> Answer[Design]:
    return client.ask(
        Design,
        system_prompt=_system_prompt(),
        user_prompt=render(
            "designer/user", spec=_shown(spec), network=_default_network(spec, seed), is_drawn=bool(spec.drawing)
        ),
        llm_settings=_settings(spec),
        purpose="design",
        check=lambda design: build(spec, seed, design),
    )


def ask_for_redesign(
    client: LLMClient, spec: Spec, seed: int, old: Design, lab: Lab, proof: Proof, cause: RootCause
) -> Answer[Design]:
    def check(new: Design) -> None:
        Objections(losses(spec, seed, old, new, build(spec, seed, new, allow_literals=True))).raise_any()

    return client.ask(
        Design,
        system_prompt=_system_prompt(),
        user_prompt=render(
            "designer/repair",
            spec=_shown(spec),
            is_drawn=bool(spec.drawing),
            design=old.model_dump(),
            evidence=evidence(lab, proof),
            cause=cause.model_dump(),
        ),
        llm_settings=_settings(spec),
        purpose="design repair",
        check=check,
    )


def _settings(spec: Spec) -> LLMSettings:
    """A design that only picks topics is short, and the built-in path can stand in for it, so it gets less time."""
    return LLMSettings(design_model(), max_tokens=20_000, timeout=180 if spec.own_goals else 45)


def _system_prompt() -> str:
    return render(
        "designer/system",
        topics=capabilities.topics(),
        options=capabilities.options(),
        checks=capabilities.checks(),
        emulated=capabilities.commands(Support.EMULATED),
        kept=capabilities.commands(Support.KEPT),
    )


def _shown(spec: Spec) -> dict[str, Any]:
    goals = dict(enumerate(spec.own_goals, start=1))
    stated = spec.model_dump(mode="json", exclude_defaults=True, exclude={"drawing"})
    return {"kind": spec.kind, **stated, "own_goals": goals}


def _default_network(spec: Spec, seed: int) -> dict[str, Any] | None:
    """Without its ports and addresses, which the model has no use for."""
    with suppress(ImpossibleSpec):
        lab = compose(spec, seed)
        return {
            "devices": {device.name: device.kind for device in lab.topology.devices},
            "links": [f"{link.a.device} -- {link.b.device}" for link in lab.topology.links],
            "already_configured": lab.preconfigured,
            "tasks_from_topics": {task.id: task.title for task in lab.tasks},
        }
    return None
