"""The Designer's one call, and its call to mend a design."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from vector_app.ai.client import LLMClient
from vector_app.ai.settings import design_model
from vector_app.ai.types import Answer, LLMSettings
from vector_app.generation.designer import capabilities
from vector_app.generation.designer.building import build, composed
from vector_app.generation.designer.coverage import open_points
from vector_app.generation.designer.design import Design
from vector_app.generation.repair.cause import evidence
from vector_app.generation.repair.losses import losses
from vector_app.generation.work import Work
from vector_app.network.blueprint.requirements import State
from vector_app.network.ios.grammar import Support
from vector_app.network.ios.offline import addressing
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Proof
from vector_app.network.topics import TOPICS, Composition
from vector_app.prompts.objections import TRIES, Objections
from vector_app.prompts.rendering import render
from vector_app.prompts.statements import statable, written


def ask_for_design(client: LLMClient, work: Work) -> Answer[Design]:
    base = composed(work.blueprint, work.seed, Design.plain())
    missed = [row for row in base.requirements() if row.state is State.NOT_KEPT]
    points = open_points(work.blueprint)
    not_kept = [
        row.model_dump(mode="json") for row in missed if all(row.quote != each.quote for each in points.values())
    ]
    prompt = render("designer/user", **_asked(work), lab=_shown(base), not_kept=not_kept)
    shown: list[object] = [[]]

    def check(design: Design) -> None:
        try:
            build(work.blueprint, work.seed, design)
        except ValueError as error:
            if design.statements not in shown:
                shown.append(design.statements)
                raise ValueError(f"{error}{_lab_made_by(work, design)}") from error
            raise

    return _ask(client, prompt, "design", check, has_work=bool(points or missed))


def ask_for_redesign(client: LLMClient, work: Work, lab: Lab, proof: Proof) -> Answer[Design]:
    old = work.design or Design.plain()
    prompt = render(
        "designer/repair",
        **_asked(work),
        design=old.model_dump(),
        evidence=evidence(lab, proof),
        cause=work.causes[-1].model_dump(),
    )

    def check(new: Design) -> None:
        Objections(losses(work, proof, new, build(work.blueprint, work.seed, new))).raise_any()

    return _ask(client, prompt, "design repair", check, has_work=True)


def _ask(
    client: LLMClient, prompt: str, purpose: str, check: Callable[[Design], None], *, has_work: bool
) -> Answer[Design]:
    """With nothing left open the design is short, and the built-in path can stand in for it, so it gets less time."""
    system = render(
        "designer/system",
        topics=sorted(TOPICS.values(), key=lambda topic: (topic.order, topic.id)),
        checks=capabilities.checks(),
        emulated=capabilities.commands(Support.EMULATED),
        kept=capabilities.commands(Support.KEPT),
        **statable(),
    )
    settings = LLMSettings(design_model(), max_tokens=20_000, timeout=180 if has_work else 45)
    return client.ask(
        Design,
        system_prompt=system,
        user_prompt=prompt,
        llm_settings=settings,
        purpose=purpose,
        check=check,
        tries=TRIES,
    )


def _asked(work: Work) -> dict[str, Any]:
    return {
        "request": work.request,
        "stated": [written(statement) for statement in work.blueprint.stated],
        "points": open_points(work.blueprint),
    }


def _lab_made_by(work: Work, design: Design) -> str:
    with suppress(ValueError):
        return render("designer/restated", lab=_shown(composed(work.blueprint, work.seed, design)))
    return ""


def _shown(composition: Composition) -> dict[str, Any]:
    lab = composition.draft
    tasks = []
    for task in lab.tasks:
        parts = task.model_dump(mode="json", include={"id", "title", "goal", "steps", "fault"}, exclude_defaults=True)
        tasks.append(parts | {"checks": [str(check) for check in task.checks]})
    return {
        "kind": composition.spec.kind,
        "level": lab.level,
        "language": composition.spec.language,
        "devices": {device.name: device.kind for device in lab.topology.devices},
        "links": [str(link) for link in lab.topology.links],
        "addresses": [f"{row.device} {row.interface} {row.address or 'DHCP'}" for row in addressing(lab)],
        "starting_configs": {device: "\n".join(lines) for device, lines in lab.configs.items()},
        "tasks": tasks,
        "baseline": [str(check) for check in lab.baseline],
    }
