"""The kinds of device that a draft can hold, and the properties that each declares."""

import re
from enum import StrEnum
from typing import Any

from pydantic import field_validator

from vector_app.language.data_files import DataFiles
from vector_app.network.lab.record import Record
from vector_app.network.lab.topology import DeviceKind


class PropertyType(StrEnum):
    NUMBER = "number"
    NUMBERS = "numbers"
    WORD = "word"


class Property(Record):
    name: str
    title: str
    type: PropertyType
    question: str
    example: str
    required: bool = False
    default: str | None = None
    minimum: int = 0
    maximum: int = 0
    reserved: list[int] = []

    def parse(self, text: str) -> str:
        """The value as it is stored. Raises ValueError, with the reason and what would do."""
        if self.type is PropertyType.WORD:
            if re.fullmatch(r"[A-Za-z0-9_-]{1,32}", text.strip()):
                return text.strip()
        else:
            parts = text.replace(",", " ").split()
            if 0 < len(parts) <= (16 if self.type is PropertyType.NUMBERS else 1) and all(map(self._allows, parts)):
                return ", ".join(dict.fromkeys(str(int(part)) for part in parts))
        raise ValueError(f"{text[:60]!r} will not do for the {self.title}. Give {self._wanted}, such as {self.example}")

    def _allows(self, part: str) -> bool:
        if not re.fullmatch(r"[0-9]{1,12}", part):
            return False
        return self.minimum <= int(part) <= self.maximum and int(part) not in self.reserved

    @property
    def _wanted(self) -> str:
        if self.type is PropertyType.WORD:
            return "one word of up to 32 letters, digits, hyphens and underscores"
        count = "a whole number" if self.type is PropertyType.NUMBER else "up to 16 whole numbers"
        but = f" but not {self.reserved[0]} to {self.reserved[-1]}" if self.reserved else ""
        return f"{count} from {self.minimum} to {self.maximum}{but}"


class Template(Record):
    id: str
    title: str
    kind: DeviceKind
    prefix: str
    description: str
    keywords: list[str]
    ports: list[str]
    properties: list[Property] = []

    @field_validator("ports", mode="before")
    @classmethod
    def _from_stem_and_count(cls, value: Any) -> Any:
        return [f"{value['stem']}{index}" for index in range(value["count"])] if isinstance(value, dict) else value

    @property
    def port_range(self) -> str:
        return f"{self.ports[0]} to {self.ports[-1]}" if self.ports[1:] else self.ports[0]

    def declared(self, name: str) -> Property | None:
        return next((known for known in self.properties if known.name == name), None)


TEMPLATES = {entry["id"]: Template.model_validate(entry) for entry in DataFiles("vector_app.editor").load("templates")}


def plain(kind: DeviceKind) -> Template:
    return next(template for template in TEMPLATES.values() if template.kind is kind)
