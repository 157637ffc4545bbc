"""The files of a finished lab."""

from collections.abc import Callable
from typing import NamedTuple

from vector_app.models import Revision
from vector_app.network.formats.diagram import render_svg
from vector_app.network.formats.guide import render_guide, render_solution
from vector_app.network.lab.file import dump_lab


class File(NamedTuple):
    media_type: str
    render: Callable[[Revision], str]


FILES = {
    "guide.md": File("text/markdown", lambda revision: render_guide(revision.content, revision.proof)),
    "solution.md": File("text/markdown", lambda revision: render_solution(revision.content, revision.proof)),
    "topology.svg": File("image/svg+xml", lambda revision: render_svg(revision.content)),
    "lab.yaml": File("application/yaml", lambda revision: dump_lab(revision.content)),
    "proof.json": File("application/json", lambda revision: revision.proof.model_dump_json(indent=2)),
}
