"""Reading another tool's file: its records, its text, and the files beside it."""

import io
import os
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from vector_app.network import limits
from vector_app.network.lab.file_errors import located
from vector_app.network.lab.yaml_reader import Document, Unreadable


class Foreign(BaseModel):
    """A record of another tool's. Keys that mean nothing here are passed over, and null is the default."""

    model_config = ConfigDict(extra="ignore", frozen=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: Any) -> Any:
        return {key: value for key, value in data.items() if value is not None} if isinstance(data, dict) else data

    @classmethod
    def of(cls, document: Document) -> Self:
        if document.mistakes:
            raise Unreadable(*document.mistakes[0])
        try:
            return cls.model_validate(document.data)
        except ValidationError as error:
            raise Unreadable(*next(located(error, document))) from None


def lines_of(text: str) -> list[str]:
    lines = [line.removesuffix("\n") for line in io.StringIO(text.removeprefix("\ufeff"), newline=None)]
    within_limit(len(lines))
    return lines


def within_limit(lines: int) -> None:
    if lines > limits.IMPORT_LINES.value:
        raise Unreadable(None, f"its configs are longer than {limits.IMPORT_LINES}")


def check_size(nodes: int) -> None:
    if not nodes:
        raise Unreadable(None, "the lab has no nodes")
    if nodes > limits.DEVICES.value:
        raise Unreadable(None, f"{nodes:,} nodes are more than {limits.DEVICES}")


class OutOfReach(Exception):
    """A file that a lab names is not read. The message follows its name, and says why."""


class Folder:
    """The files that a lab may name. Once links are followed, they must lie under the root."""

    def __init__(self, lab_file: Path, root: Path | None) -> None:
        self._home = lab_file.parent.resolve()
        here = Path.cwd()
        self._root = root.resolve() if root else here if self._home.is_relative_to(here) else self._home
        self._bytes_left = limits.FILE_BYTES.value
        self._missed: list[Path] = []

    @property
    def wider_root(self) -> Path | None:
        """The nearest root that holds the files that were missed, unless only the whole disk does."""
        if not self._missed:
            return None
        common = Path(os.path.commonpath([self._home, *self._missed]))
        return common if common.name else None

    def read(self, name: str) -> str | None:
        """None if there is no such file."""
        try:
            path = (self._home / name).resolve()
            if not path.is_relative_to(self._root):
                # An absolute path or a link leads to the machine's own files, and nobody is advised to open those.
                if not Path(name).is_absolute() and path == Path(os.path.normpath(self._home / name)):
                    self._missed.append(path)
                raise OutOfReach("is outside the root folder, so it was not read")
            if not path.is_file():
                return None
            with path.open("rb") as file:
                content = file.read(self._bytes_left + 1)
        except (OSError, RuntimeError, ValueError):
            raise OutOfReach("cannot be read") from None
        self._bytes_left -= len(content)
        if self._bytes_left < 0:
            raise Unreadable(None, f"the files that it names are larger than {limits.FILE_BYTES}")
        return content.decode("utf-8-sig", errors="replace")
