"""Everything that can be stated is a field of a settings model, described in the `vocabulary.yaml` beside it.

The Blueprint, the form, Claude's prompt, the rules and the manual are all derived from `SETTINGS`.
"""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import Field, StringConstraints, TypeAdapter

from vector_app.language.data_files import read_yaml
from vector_app.network.lab.record import Record

Word = Annotated[str, StringConstraints(pattern=r"^[!-{}~]{1,64}$")]
"""One printable ASCII word with no `|`, so that it stays one argument of a console command."""
Text = Annotated[str, StringConstraints(pattern=r"^[ -~]{1,200}$")]
"""One line of printable ASCII, such as a banner or a description."""
ConfigName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,31}$")]
DomainName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][\w-]*(\.[A-Za-z0-9][\w-]*)+$", max_length=63)]

ScopePart = Literal["device", "port", "peer", "vlan", "lan", "item"]


class SettingWords(Record):
    """One entry of a `vocabulary.yaml`."""

    label: str
    example: str = Field(description="A whole request that states it. A test reads it, and finds it in the lab.")
    scopes: list[ScopePart] = Field([], description="What it can be stated for. `device` allows a group too.")
    item: str = Field("", description="What the scope's `item` names, and the word before it: `area`, `user`.")
    many: bool = Field(False, description="Whether its statements add up to a list, and do not replace each other.")
    topics: list[str] = Field([], description="In place of its section's topics.")
    cues: list[str] = Field([], description="Phrases that stand next to a value.")
    says: dict[str, list[str]] = Field({}, description="For a switch or a choice, the phrases that state each value.")
    unit: Literal["", "seconds", "minutes", "hours"] = ""
    line: str | dict[str, str] = Field("", description="A pattern for the config line that shows it, or one a value.")
    under: str = Field("", description="A pattern for the start of the heading that the line is under.")
    hidden: bool = Field(False, description="Whether a config hashes or omits the line, so that typing it must do.")


class Settings(Record):
    """`class OspfSettings(Settings, section="ospf", topics=["ospf"])`. Every field has a default."""

    section: ClassVar[str]
    topics: ClassVar[Sequence[str]]

    def __init_subclass__(cls, section: str, topics: Sequence[str] = ()) -> None:
        super().__init_subclass__()
        cls.section, cls.topics = section, topics

    @classmethod
    def __pydantic_init_subclass__(cls, **_: Any) -> None:
        for name in cls.model_fields:
            SETTINGS[f"{cls.section}.{name}"] = Setting(cls, name)


@dataclass(frozen=True)
class Setting:
    model: type[Settings]
    name: str

    @property
    def key(self) -> str:
        return f"{self.model.section}.{self.name}"

    @cached_property
    def words(self) -> SettingWords:
        vocabulary = read_yaml(Path(inspect.getfile(self.model)).with_name("vocabulary.yaml"))
        return SettingWords.model_validate(vocabulary[self.model.section][self.name])

    @property
    def topics(self) -> Sequence[str]:
        """Stating it asks for the first of these, unless the lab has one of them."""
        return self.words.topics or self.model.topics

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        """Validates the value of one statement."""
        field = self.model.model_fields[self.name]
        if self.words.many:
            return TypeAdapter(get_args(field.annotation)[0])
        return TypeAdapter(field.rebuild_annotation())


SETTINGS: dict[str, Setting] = {}
"""By key, such as `ospf.process_id`. Importing `network.topics` completes it."""
