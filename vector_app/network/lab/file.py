"""lab.yaml, in and out."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from pydantic import ValidationError

from vector_app.network import limits
from vector_app.network.lab.file_errors import located
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.topology import Topology
from vector_app.network.lab.yaml_reader import Document, Mistake, Unreadable, read_yaml
from vector_app.network.lab.yaml_writer import write_yaml

VERSION = 1
UNSTATED_VERSION = 1
"""What a file with no `version` is, in every later release too."""
MOST_MISTAKES_SHOWN = 30


class LabFileError(ValueError):
    """What is wrong with a lab file: one mistake a line, in the file's order."""

    def __init__(self, mistakes: Iterable[Mistake], name: str = "") -> None:
        self.mistakes = sorted(mistakes, key=lambda mistake: mistake.line or 0)
        report = []
        for line, reason in self.mistakes[:MOST_MISTAKES_SHOWN]:
            place = ", ".join(filter(None, [name, f"line {line}" if line else ""]))
            report.append(f"{place}: {reason}" if place else reason)
        if len(self.mistakes) > MOST_MISTAKES_SHOWN:
            report.append("and more")
        super().__init__("\n".join(report))


def load_lab(path: Path | str) -> Lab:
    return lab_in(load_document(path), str(path))


def load_document(path: Path | str) -> Document:
    try:
        with Path(path).open("rb") as file:
            source = file.read(limits.FILE_BYTES.value + 1)
    except OSError as error:
        raise LabFileError([Mistake(None, f"cannot be read: {error.strerror}")], str(path)) from None
    return _read(source, str(path))


def parse_lab(text: str) -> Lab:
    return lab_in(_read(text.encode(errors="surrogatepass"), name=""), name="")


def dump_lab(lab: Lab) -> str:
    return write_yaml(lab)


def dump_topology(topology: Topology) -> str:
    return write_yaml(topology)


def _read(source: bytes, name: str) -> Document:
    try:
        return read_yaml(source)
    except Unreadable as error:
        raise LabFileError([error.mistake], name) from None


def lab_in(document: Document, name: str) -> Lab:
    try:
        _refuse_early(document)
        lab = Lab.model_validate(document.data | {"version": VERSION})
    except Unreadable as error:
        raise LabFileError([error.mistake], name) from None
    except ValidationError as error:
        invalid = islice(located(error, document), MOST_MISTAKES_SHOWN + 1)
        raise LabFileError([*document.mistakes, *invalid], name) from None
    if document.mistakes:
        raise LabFileError(document.mistakes, name)
    return lab


def _refuse_early(document: Document) -> None:
    """Cases in which a list of field errors would bury the cause."""
    if document.data is None:
        raise Unreadable(None, "the file is empty")
    if not isinstance(document.data, dict):
        raise Unreadable(document.lines[()], "this is not a lab file, which has keys such as title and topology")
    if (version := str(document.data.get("version", UNSTATED_VERSION))) != str(VERSION):
        reason = f"version must be {VERSION}"
        if version.isdecimal() and len(version) < 9 and int(version) > VERSION:
            reason = f"version {version} is newer than this Vector Labs, which reads version {VERSION}; upgrade it"
        raise Unreadable(document.lines.get(("version",)), reason)
    match document.data:
        case {"topology": {"devices": [*devices]}} if len(devices) > limits.DEVICES.value:
            line = document.lines.get(("topology", "devices"))
            raise Unreadable(line, f"{len(devices):,} devices are more than {limits.DEVICES}")
