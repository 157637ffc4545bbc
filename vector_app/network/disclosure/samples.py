"""A task's ways to verify it, with what each printed when the lab was proven."""

import re
from dataclasses import dataclass
from itertools import zip_longest

from vector_app.network.lab.results import Exchange, TaskProof
from vector_app.network.lab.tasks import Step, Task

_PRINTS_CONFIG = re.compile(
    r"\s*(do\s+)?(sh\w*\s+(ru|star|conf|tech)|wr\w*\s+t|more\s+\S*(running|startup))", re.IGNORECASE
)


@dataclass(frozen=True)
class Verification:
    device: str
    note: str
    text: str
    is_captured: bool


def verifications(task: Task, proof: TaskProof | None, with_config: bool) -> list[Verification]:
    shown = []
    for step, sample in zip_longest(task.verify, proof.samples[: len(task.verify)] if proof else []):
        if with_config or not _prints_config(step, sample or []):
            text = "\n".join(map(str, sample) if sample else step.commands)
            shown.append(Verification(step.device, step.note, text, is_captured=bool(sample)))
    return shown


def _prints_config(step: Step, sample: list[Exchange]) -> bool:
    printed = any("Current configuration" in exchange.output for exchange in sample)
    return printed or any(map(_PRINTS_CONFIG.match, step.commands))
