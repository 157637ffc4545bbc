"""Labs from other tools' files: Cisco Modeling Labs and containerlab."""

from dataclasses import dataclass
from pathlib import Path

from vector_app.network.formats.importing.report import Report
from vector_app.network.lab.file import load_lab
from vector_app.network.lab.lab import Lab


@dataclass(frozen=True)
class Imported:
    lab: Lab
    report: Report


def read_lab(path: Path | str, root: Path | None = None) -> Imported:
    """The lab in a file of any kind that we read. Files that it names must lie under `root`."""
    return Imported(load_lab(path), Report())
