"""The Author's one call, and its call to mend a guide."""

from collections.abc import Callable
from typing import Any

from vector_app.ai.client import LLMClient
from vector_app.ai.settings import design_model
from vector_app.ai.types import Answer, LLMSettings
from vector_app.generation.author.audit import Audit
from vector_app.generation.author.mending import Mend, mended
from vector_app.generation.author.words import Words, reworded
from vector_app.generation.designer import capabilities
from vector_app.generation.repair.cause import RootCause, evidence
from vector_app.network.blueprint.sections import LabSettings
from vector_app.network.ios.grammar import Support
from vector_app.network.ios.offline import addressing
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Proof
from vector_app.network.lab.tasks import Task
from vector_app.prompts.rendering import render


def ask_for_words(client: LLMClient, asked: LabSettings, draft: Lab, check: Callable[[Lab], None]) -> Answer[Words]:
    return client.ask(
        Words,
        system_prompt=render("author/system"),
        user_prompt=render("author/user", brief=_brief(asked, draft)),
        llm_settings=_settings(),
        purpose="guide",
        check=lambda words: check(reworded(draft, words, asked.title)),
    )


def ask_for_mend(
    client: LLMClient, lab: Lab, proof: Proof, cause: RootCause, check: Callable[[Lab], None]
) -> Answer[Mend]:
    return client.ask(
        Mend,
        system_prompt=render("author/mend_system", commands=capabilities.commands(Support.EMULATED)),
        user_prompt=render("author/mend", evidence=evidence(lab, proof), cause=cause.model_dump()),
        llm_settings=_settings(),
        purpose="guide repair",
        check=lambda mend: check(mended(lab, mend)),
    )


def _settings() -> LLMSettings:
    return LLMSettings(design_model(), max_tokens=20_000, timeout=120)


def _brief(asked: LabSettings, draft: Lab) -> dict[str, Any]:
    audit = Audit(draft)
    return {
        "language": asked.language,
        "setting": asked.story or "",
        "level": draft.level,
        "guide_shows": draft.shows,
        "kind": draft.kind,
        "devices": {device.name: device.kind for device in draft.topology.devices},
        "links": [str(link) for link in draft.topology.links],
        "addresses": [f"{row.device} {row.interface} {row.address or 'DHCP'}" for row in addressing(draft)],
        "draft": {
            **draft.model_dump(include=set(Words.model_fields) - {"tasks"}),
            "tasks": [_task(task, audit) for task in draft.tasks],
        },
    }


def _task(task: Task, audit: Audit) -> dict[str, Any]:
    """The Author is not told a ticket's fault or its fix, since it cannot give away what it does not know."""
    shown = {"id", "title", "goal", "why", "hint", "verify"} | (set() if task.fault else {"steps"})
    checks = [] if task.fault else [str(check) for check in task.checks]
    return task.model_dump(mode="json", include=shown) | {"checks": checks, "goal_must_state": audit.required(task)}
