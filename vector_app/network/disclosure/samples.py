"""A task's ways to verify it, with what each printed when the lab was proven."""

import re
from dataclasses import dataclass

from vector_app.network.disclosure.answers import Answers
from vector_app.network.lab.results import Exchange, Proof
from vector_app.network.lab.tasks import Step, Task

Sample = list[Exchange]

_PRINTS_CONFIG = re.compile(
    r"\s*(do\s+)?(sh\w*\s+(ru|star|conf|tech)|wr\w*\s+t|more\s+\S*(running|startup))", re.IGNORECASE
)
_PRINTS_POLICY = re.compile(r"\s*(do\s+)?sh\w*\s+(ip\w*\s+)?(acc|pre|route-m|as-p|commu)", re.IGNORECASE)


@dataclass(frozen=True)
class Verification:
    device: str
    note: str
    text: str
    is_captured: bool


def samples_of(task: Task, proof: Proof | None) -> list[tuple[Step, Sample]]:
    proven = {each.task: each.samples for each in proof.tasks} if proof else {}
    taken = dict(enumerate(proven.get(task.id, [])))
    return [(step, taken.get(place, [])) for place, step in enumerate(task.verify)]


def in_full(step: Step, sample: Sample) -> Verification:
    text = "\n".join(map(str, sample) if sample else step.commands)
    return Verification(step.device, step.note, text, is_captured=bool(sample))


def without_answers(step: Step, sample: Sample, task: Task, answers: Answers) -> Verification:
    """The command and what to look for always stay. The output stays only if none of it could be copied."""
    typed = "\n".join(step.commands)
    output = "\n".join(exchange.output for exchange in sample)
    commands = "\n".join(map(answers.masked, step.commands))
    note = answers.masked_note(step.note, task)
    is_telling = commands != typed or note != step.note or prints_policy(step.commands)
    if not sample or is_telling or answers.are_in(output, typed, task):
        return Verification(step.device, note, commands, is_captured=False)
    return Verification(step.device, note, in_full(step, sample).text, is_captured=True)


def prints_config(commands: list[str], sample: Sample) -> bool:
    printed = any("Current configuration" in exchange.output for exchange in sample)
    return printed or any(map(_PRINTS_CONFIG.match, commands))


def prints_policy(commands: list[str]) -> bool:
    """Lists and route maps are shown just as they were typed."""
    return any(map(_PRINTS_POLICY.match, commands))
