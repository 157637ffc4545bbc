"""The text of the files that are attached to a message."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

MOST_CHARACTERS = 60_000


class UnknownFile(Exception):
    """The message is safe to show."""


@dataclass(frozen=True)
class StoredFile:
    id: str
    name: str
    text: str


@dataclass(frozen=True)
class AttachedFile:
    id: str
    name: str
    text: str
    notice: str = ""
    """That the text was cut, for the user and the model alike. Empty if it is whole."""


FileStore = Callable[[str], Awaitable[StoredFile | None]]
"""The document with that id, if the user may read it."""


class FileManager:
    def __init__(self, store: FileStore, most_characters: int = MOST_CHARACTERS) -> None:
        self._store, self._most_characters = store, most_characters

    async def read(self, ids: Sequence[str]) -> list[AttachedFile]:
        """The files share one allowance. The shortest go first, and leave what they do not need to the rest."""
        files = [await self._find(id) for id in dict.fromkeys(ids)]
        left, attached = self._most_characters, {}
        for place, file in enumerate(sorted(files, key=lambda file: len(file.text))):
            attached[file.id] = _within(file, left // (len(files) - place))
            left -= len(attached[file.id].text)
        return [attached[file.id] for file in files]

    async def _find(self, id: str) -> StoredFile:
        if file := await self._store(id):
            return file
        raise UnknownFile("An attached file has been deleted, or is not shared with you. Attach it again.")


def _within(file: StoredFile, most: int) -> AttachedFile:
    if len(file.text) <= most:
        return AttachedFile(file.id, file.name, file.text)
    notice = (
        f"Only the first {most:,} of the {len(file.text):,} characters of {file.name} were read. "
        "Select it as a source to search all of it."
    )
    return AttachedFile(file.id, file.name, file.text[:most], notice)
