"""Checks on the config itself, for tasks that are about nothing else."""

from typing import Literal

from pydantic import Field

from vector_app.network.lab import ports
from vector_app.network.lab.checks.base import THING_FIELDS, Check


class Configured(Check):
    """A line is in the config, as `show running-config` spells it. Letter case and spacing do not count."""

    type: Literal["config"] = "config"
    line: str
    under: str | None = Field(None, description="The heading that it is under, such as `interface GigabitEthernet0/0`.")
    starts: bool = Field(False, description="Whether any line that starts this way will do.")
    saved: bool = Field(False, description="Whether to look in the startup config instead.")
    present: bool = True

    def claim(self) -> str:
        config = "saved config" if self.saved else "config"
        line = f"`{self.line}{' ...' if self.starts else ''}`"
        place = f" under `{self.under}`" if self.under else ""
        return f"{self.device}'s {config} {'has' if self.present else 'does not have'} {line}{place}"

    def thing(self) -> tuple[object, ...]:
        """An interface's lines go with the other checks about that interface."""
        keyword, _, name = (self.under or self.line).partition(" ")
        if keyword != "interface":
            return super().thing()
        return self.device, *(name if field == "interface" else None for field in THING_FIELDS)


class Described(Check):
    """An interface's description has a name in it. Letter case does not count."""

    type: Literal["description"] = "description"
    interface: ports.PortName
    names: list[str] = Field(min_length=1, description="Any one of these will do.")

    def claim(self) -> str:
        return f"{self.device} {ports.short(self.interface)} has a description that names {' or '.join(self.names)}"


class Saved(Check):
    """The startup config is the running one."""

    type: Literal["saved"] = "saved"

    def claim(self) -> str:
        return f"{self.device} has no unsaved changes"


class Unchanged(Check):
    """A device that is not the learner's still has the config that it started with."""

    background = frozenset({"config"})

    type: Literal["unchanged"] = "unchanged"
    config: list[str]

    def claim(self) -> str:
        return f"{self.device} is left as it was"


class Banner(Check):
    """Someone who connects is shown some words before logging in."""

    type: Literal["banner"] = "banner"
    text: str
    kind: Literal["motd", "login"] | None = Field(None, description="The banner that must have them, if that matters.")

    def claim(self) -> str:
        place = f", in its {self.kind} banner" if self.kind else ""
        return f'{self.device} greets whoever connects with "{self.text}"{place}'
