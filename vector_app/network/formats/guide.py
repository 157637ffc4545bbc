"""The learner's guide and the instructor's solution, as Markdown.

What a reader may see is decided here. The templates lay out what they are given.
"""

import re
from dataclasses import dataclass, field
from itertools import groupby, zip_longest
from typing import Any

from vector_app.network.formats.rendering import TEMPLATES
from vector_app.network.formats.table import addressing_table
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Exchange, Proof, TaskProof, Verdict
from vector_app.network.lab.spec import Guidance, Kind
from vector_app.network.lab.tasks import Step, Task

MOST_BLOCKS_IN_A_TASK = 6
BLOCKS_BEFORE_THE_APPENDIX = 2

_PRINTS_CONFIG = re.compile(
    r"\s*(do\s+)?(sh\w*\s+(ru|star|conf|tech)|wr\w*\s+t|more\s+\S*(running|startup))", re.IGNORECASE
)


@dataclass(frozen=True)
class Block:
    """The same lines, typed on each of these devices."""

    devices: list[str]
    text: str
    note: str


@dataclass(frozen=True)
class Verification:
    device: str
    note: str
    text: str
    is_captured: bool


@dataclass(frozen=True)
class Section:
    """A task as one reader sees it. The `more_` parts of a long task go in the appendix."""

    title: str
    goal: str
    why: str = ""
    hint: str = ""
    blocks: list[Block] = field(default_factory=list)
    more_blocks: list[Block] = field(default_factory=list)
    verifications: list[Verification] = field(default_factory=list)
    more_verifications: list[Verification] = field(default_factory=list)


@dataclass(frozen=True)
class TaskPieces:
    id: str
    title: str
    goal: str
    commands: str
    more_commands: str
    verification: str


@dataclass(frozen=True)
class GuidePieces:
    """The guide in pieces of Markdown, for a page that has its own diagram and gives hints on request."""

    word: str
    brief: str
    network: str
    method: str
    tasks: list[TaskPieces]
    closing: str


def render_guide(
    lab: Lab, proof: Proof | None, *, is_live: bool = False, about: str = "", runs_here: bool = True
) -> str:
    """The reader of a live guide has the lab running, has no files beside the guide, and must ask for a hint.

    An export gives its own `about`, in place of what is said of the proof.
    """
    sections = _sections(lab, proof)
    return _render("guide.md", lab, proof, sections=sections, is_live=is_live, about=about, runs_here=runs_here)


def guide_pieces(lab: Lab, proof: Proof | None) -> GuidePieces:
    guide, parts = _macros("guide_parts.md"), _macros("parts.md")
    tasks = [
        TaskPieces(
            task.id,
            section.title,
            guide.goal(section),
            parts.commands(section.blocks),
            parts.commands(section.more_blocks),
            parts.verify(section.verifications + section.more_verifications),
        )
        for task, section in zip(lab.tasks, _sections(lab, proof), strict=True)
    ]
    return GuidePieces(
        _word(lab),
        guide.brief(lab),
        guide.network(lab, addressing_table(lab)),
        guide.method(lab),
        tasks,
        guide.closing(lab, proof, _is_current(lab, proof)),
    )


def render_solution(lab: Lab, proof: Proof | None, *, in_page: bool = False, about: str = "") -> str:
    """A page has its own title and diagram, and no files beside it."""
    proven = _proven_tasks(lab, proof)
    return _render(
        "solution.md",
        lab,
        proof,
        in_page=in_page,
        about=about,
        blocks=_blocks,
        verifications=lambda task: _verifications(task, proven.get(task.id), with_config=True),
    )


def hint_for(lab: Lab, task: Task) -> str:
    """What a learner gets by asking. A ticket's hint says where to look, and never what is wrong."""
    return "" if lab.shows is Guidance.REQUIREMENTS else task.hint


def _render(template: str, lab: Lab, proof: Proof | None, **context: object) -> str:
    text = TEMPLATES.get_template(template).render(
        lab=lab,
        proof=proof,
        is_current=_is_current(lab, proof),
        word=_word(lab),
        table=addressing_table(lab),
        **context,
    )
    return text.strip() + "\n"


def _macros(template: str) -> Any:
    return TEMPLATES.get_template(template).module


def _word(lab: Lab) -> str:
    return "Ticket" if lab.kind is Kind.TROUBLESHOOT else "Task"


def _is_current(lab: Lab, proof: Proof | None) -> bool:
    return proof is not None and proof.lab_hash == lab.content_hash()


def _sections(lab: Lab, proof: Proof | None) -> list[Section]:
    proven = _proven_tasks(lab, proof)
    return [_for_learner(task, lab.shows, proven.get(task.id)) for task in lab.tasks]


def _proven_tasks(lab: Lab, proof: Proof | None) -> dict[str, TaskProof]:
    """Output is printed only from a run that proved exactly this lab."""
    if proof is None or proof.verdict is not Verdict.PASSED or proof.lab_hash != lab.content_hash():
        return {}
    return {task.task: task for task in proof.tasks}


def _for_learner(task: Task, shows: Guidance, proof: TaskProof | None) -> Section:
    if task.fault:
        # Why, hint and verification were all written knowing the fault.
        return Section(task.title, task.goal)
    blocks = _blocks(task.steps) if shows is Guidance.COMMANDS else []
    verifications = _verifications(task, proof, with_config=shows is Guidance.COMMANDS)
    blocks_kept, verifications_kept = _kept(len(blocks)), _kept(len(verifications))
    return Section(
        task.title,
        task.goal,
        task.why,
        task.hint if shows is Guidance.HINTS else "",
        blocks[:blocks_kept],
        blocks[blocks_kept:],
        verifications[:verifications_kept],
        verifications[verifications_kept:],
    )


def _kept(count: int) -> int:
    return count if count <= MOST_BLOCKS_IN_A_TASK else BLOCKS_BEFORE_THE_APPENDIX


def _blocks(steps: list[Step]) -> list[Block]:
    blocks: list[Block] = []
    for (commands, note), group in groupby(steps, key=lambda step: (step.commands, step.note)):
        blocks.append(Block([step.device for step in group], "\n".join(commands), note))
    return blocks


def _verifications(task: Task, proof: TaskProof | None, with_config: bool) -> list[Verification]:
    verifications = []
    for step, sample in zip_longest(task.verify, proof.samples[: len(task.verify)] if proof else []):
        if with_config or not _prints_config(step, sample or []):
            text = "\n".join(map(str, sample) if sample else step.commands)
            verifications.append(Verification(step.device, step.note, text, is_captured=bool(sample)))
    return verifications


def _prints_config(step: Step, sample: list[Exchange]) -> bool:
    printed = any("Current configuration" in exchange.output for exchange in sample)
    return printed or any(map(_PRINTS_CONFIG.match, step.commands))
