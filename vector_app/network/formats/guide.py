"""The learner's guide and the instructor's solution, as Markdown.

`disclosure` decides what a reader may see. The templates lay out what they are given.
"""

from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from vector_app.network.disclosure import Disclosure, for_author, for_learner
from vector_app.network.disclosure.samples import Verification
from vector_app.network.formats.rendering import TEMPLATES
from vector_app.network.formats.table import addressing_table
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Proof, Verdict
from vector_app.network.lab.tasks import Step, Task

MOST_BLOCKS_IN_A_TASK = 6
BLOCKS_BEFORE_THE_APPENDIX = 2


@dataclass(frozen=True)
class Block:
    """The same lines, typed on each of these devices."""

    devices: list[str]
    text: str
    note: str


@dataclass(frozen=True)
class Section:
    """A task as one reader sees it. The `more_` parts of a long task go in the appendix."""

    word: str
    title: str
    points: float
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
    word: str
    title: str
    points: float
    goal: str
    commands: str
    more_commands: str
    verification: str


@dataclass(frozen=True)
class GuidePieces:
    """The guide in pieces of Markdown, for a page that has its own diagram and gives hints on request."""

    word: str
    heading: str
    brief: str
    network: str
    method: str
    tasks: list[TaskPieces]
    questions: str
    closing: str


def render_guide(
    lab: Lab, proof: Proof | None, *, is_live: bool = False, about: str = "", runs_here: bool = True
) -> str:
    """The reader of a live guide has the lab running, has no files beside the guide, and must ask for a hint.

    An export gives its own `about`, in place of what is said of the proof.
    """
    shown = {
        "sections": _sections(lab, proof),
        "mistakes": for_learner(lab).mistakes(),
        "table": addressing_table(lab),
    }
    return _render("guide.md", lab, proof, is_live=is_live, about=about, runs_here=runs_here, **shown)


def guide_pieces(lab: Lab, proof: Proof | None) -> GuidePieces:
    guide, parts = _macros("guide_parts.md"), _macros("parts.md")
    tasks = [
        TaskPieces(
            task.id,
            section.word,
            section.title,
            section.points,
            guide.goal(section),
            parts.commands(section.blocks),
            parts.commands(section.more_blocks),
            parts.verify(section.verifications + section.more_verifications),
        )
        for task, section in zip(lab.tasks, _sections(lab, proof), strict=True)
    ]
    return GuidePieces(
        _word(lab),
        _heading(lab),
        guide.brief(lab),
        guide.network(lab, addressing_table(lab)),
        guide.method(lab),
        tasks,
        _macros("questions.md").listed(lab),
        guide.closing(lab, for_learner(lab).mistakes(), proof, _is_current(lab, proof)),
    )


def render_solution(lab: Lab, proof: Proof | None, *, in_page: bool = False, about: str = "") -> str:
    """A page has its own title and diagram, and no files beside it."""
    proven = _if_passed(lab, proof)
    return _render(
        "solution.md",
        lab,
        proof,
        in_page=in_page,
        about=about,
        table=addressing_table(lab, for_author),
        blocks=_blocks,
        answers=_right_answers(lab, proof),
        verifications=lambda task: for_author(lab).verifications(task, proven),
    )


def _right_answers(lab: Lab, proof: Proof | None) -> dict[str, str]:
    values = proof.key.answers if proof and proof.key and _is_current(lab, proof) else {}
    return {question.id: question.right_answer(values.get(question.id)) for question in lab.questions}


def _render(template: str, lab: Lab, proof: Proof | None, **context: object) -> str:
    text = TEMPLATES.get_template(template).render(
        lab=lab,
        proof=proof,
        is_current=_is_current(lab, proof),
        heading=_heading(lab),
        **context,
    )
    return text.strip() + "\n"


def _macros(template: str) -> Any:
    return TEMPLATES.get_template(template).module


def _word(lab: Lab) -> str:
    """For counting them. Among tasks to build, a ticket counts as one more."""
    return (lab.tasks_to_build or lab.tasks)[0].word if lab.tasks else "Task"


def _heading(lab: Lab) -> str:
    return "Tasks and tickets" if lab.tickets and lab.tasks_to_build else f"{_word(lab)}s"


def _is_current(lab: Lab, proof: Proof | None) -> bool:
    return proof is not None and proof.lab_hash == lab.content_hash()


def _sections(lab: Lab, proof: Proof | None) -> list[Section]:
    proven, shown = _if_passed(lab, proof), for_learner(lab)
    return [_section(task, shown, proven) for task in lab.tasks]


def _if_passed(lab: Lab, proof: Proof | None) -> Proof | None:
    """Output is printed only from a run that proved exactly this lab."""
    return proof if proof and proof.verdict is Verdict.PASSED and _is_current(lab, proof) else None


def _section(task: Task, shown: Disclosure, proof: Proof | None) -> Section:
    blocks, verifications = _blocks(shown.steps(task)), shown.verifications(task, proof)
    blocks_kept, verifications_kept = _kept(len(blocks)), _kept(len(verifications))
    return Section(
        task.word,
        task.title,
        task.points,
        task.goal,
        shown.why(task),
        shown.printed_hint(task),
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
