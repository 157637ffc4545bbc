"""Labs from other tools' files: Cisco Modeling Labs and containerlab."""

from dataclasses import dataclass
from pathlib import Path

from vector_app.network.formats.importing.report import Report
from vector_app.network.lab.file import LabFileError, lab_in, load_document
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.yaml_reader import Document, Unreadable

NOT_A_LAB = "this is not a lab file: it is not a lab.yaml, a CML file or a containerlab topology"


@dataclass(frozen=True)
class Imported:
    lab: Lab
    report: Report
    wider_root: Path | None = None
    """The root under which the files that it names above its folder would have been read."""


def read_lab(path: Path | str, root: Path | None = None) -> Imported:
    """The lab in a file of any kind that we read. Files that it names are read only if they lie under `root`.

    The default root is the working directory if the file is inside it, and otherwise the file's folder.
    """
    document = load_document(path)
    try:
        return _import(document, Path(path), root) or Imported(lab_in(document, str(path)), Report())
    except Unreadable as error:
        raise LabFileError([error.mistake], str(path)) from None


def _import(document: Document, path: Path, root: Path | None) -> Imported | None:
    """The readers are imported on first use, so that a lab of our own starts without them."""
    keys = {at[0] for at in document.lines if len(at) == 1}
    inside = {at[1] for at in document.lines if len(at) == 2 and at[0] == "topology"}
    name = path.name.partition(".")[0] or "Imported lab"
    if "title" in keys or "devices" in inside:
        return None
    if "nodes" in inside or {"name", "topology"} <= keys:
        from vector_app.network.formats.importing.containerlab import read_containerlab
        from vector_app.network.formats.importing.source import Folder

        report, folder = Report("containerlab"), Folder(path, root)
        lab = read_containerlab(document, name, folder, report)
        return Imported(lab, report, folder.wider_root)
    if "topology" not in keys and ("lab" in keys or ("nodes", 0) in document.lines):
        from vector_app.network.formats.importing.cml import read_cml

        report = Report("CML")
        return Imported(read_cml(document, name, report), report)
    if keys and not keys & {"topology", "tasks", "configs"}:
        raise Unreadable(None, NOT_A_LAB)
    return None
