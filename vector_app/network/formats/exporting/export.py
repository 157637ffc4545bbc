"""What every export has: its files, what it leaves out, and the pages that say so."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from vector_app.network.formats.diagram import render_svg
from vector_app.network.formats.exporting.renaming import Renaming
from vector_app.network.formats.guide import render_guide, render_solution
from vector_app.network.formats.rendering import TEMPLATES, one_line
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.port_security import PortSecurity
from vector_app.network.ios.offline import Rehearsal
from vector_app.network.lab.lab import Lab

STARTING, SOLVED = "starting", "solved"
DIAGRAM = "\n![Topology diagram](topology.svg)\n"
"""How a guide shows its diagram."""


class CannotExport(ValueError):
    """The lab does not fit the target at all."""


class MissingLibrary(RuntimeError):
    """This machine cannot write the format."""


@dataclass(frozen=True)
class Export:
    files: Mapping[str, str | bytes]
    limits: list[str] = field(default_factory=list)
    """What the target cannot express, or does differently."""

    def content(self, name: str) -> bytes:
        content = self.files[name]
        return content.encode() if isinstance(content, str) else content

    def zipped(self, folder: str) -> bytes:
        with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
            for name in self.files:
                archive.writestr(f"{folder}/{name}", self.content(name))
        return buffer.getvalue()


def slug(title: str) -> str:
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    return re.sub(r"[^a-z0-9]+", "-", plain)[:32].strip("-") or "lab"


def as_text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def stages(lab: Lab) -> dict[str, dict[str, Config]]:
    """Each device's config at the start and, if there is anything to solve, at the end."""
    steps = {STARTING: [], SOLVED: lab.solution} if lab.tasks else {STARTING: []}
    rehearsals = {stage: Rehearsal(lab.topology, lab.configs, typed) for stage, typed in steps.items()}
    return {
        stage: {name: device.running for name, device in rehearsal.devices.items()}
        for stage, rehearsal in rehearsals.items()
    }


def common_limits(lab: Lab) -> Iterator[str]:
    if lab.tasks:
        yield "Checks and grading are not exported. solution.md lists what each task is graded on."
    solved = Rehearsal(lab.topology, lab.configs, lab.solution)
    for name, device in solved.devices.items():
        if any(port[PortSecurity].sticky for port in device.running.in_order()):
            yield f"{name}: the solved config holds no sticky address or violation, since those come from traffic."
    for exchange in solved.rejected:
        yield f"A line that the console rejects is left out: {one_line(exchange).partition(' %')[0][:120]}"


def not_run(target: str) -> str:
    return f"Exported from Vector Labs for {target}. This export has not been run there, so try it before a class."


def solution_for(lab: Lab, target: str) -> str:
    return render_solution(lab, None, about=not_run(target))


def pages(lab: Lab, target: str) -> dict[str, str]:
    return {
        "guide.md": render_guide(lab, None, about=not_run(target), runs_here=False),
        "solution.md": solution_for(lab, target),
        "topology.svg": render_svg(lab),
    }


def with_readme(
    lab: Lab, target: str, files: Mapping[str, str], limits: Iterable[str], usage: str, renaming: Renaming
) -> Export:
    named = list(dict.fromkeys([*common_limits(lab), *limits]))
    readme = TEMPLATES.get_template("export.md").render(
        lab=lab, about=not_run(target), usage=usage, limits=named, renamed=renaming.changes()
    )
    return Export({"README.md": readme, **files}, named)
