"""A statement gives one setting a value, in a scope, and keeps the words that it came from."""

from enum import StrEnum
from functools import cached_property
from typing import Any

from pydantic import Field, JsonValue, ValidationError

from vector_app.language.sentences import listed
from vector_app.network.blueprint.settings import SETTINGS, Setting
from vector_app.network.lab import ports
from vector_app.network.lab.record import Record
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.topology import DeviceName, VlanId


class Group(StrEnum):
    """Devices that a request speaks of together."""

    DEVICES = "devices"
    ROUTERS = "routers"
    SWITCHES = "switches"
    HOSTS = "hosts"
    PCS = "pcs"
    SERVERS = "servers"
    MULTILAYER = "multilayer"
    CORE = "core"
    DISTRIBUTION = "distribution"
    ACCESS = "access"
    EDGE = "edge"
    HUB = "hub"
    BRANCHES = "branches"
    PROVIDERS = "providers"


class Scope(Record):
    """What a statement is about. With nothing set, it is about the whole lab."""

    group: Group | None = None
    device: DeviceName | None = None
    port: ports.PortName | None = Field(None, description="Any interface: a port, a subinterface, an SVI, a loopback.")
    peer: DeviceName | None = Field(None, description="The device at the far end of the port or link.")
    vlan: VlanId | None = None
    lan: str | None = Field(None, description="A LAN or link, by its name, its prefix or a device that is on it.")
    item: str | None = Field(None, description="One of a topic's own things, such as an area, a user or a list.")

    def __str__(self) -> str:
        parts = []
        if self.device or self.group:
            parts.append(self.device or f"the {self.group}")
        if self.port:
            parts.append(ports.short(self.port))
        if self.peer:
            parts.append(f"to {self.peer}")
        if self.vlan:
            parts.append(f"VLAN {self.vlan}")
        if self.lan:
            parts.append(f"the LAN of {self.lan}")
        if self.item:
            parts.append(self.item)
        return " ".join(parts)

    @property
    def rank(self) -> int:
        """Of two statements that both apply, the one with the narrower scope wins."""
        weights = {"group": 1, "device": 2, "vlan": 3, "lan": 3, "item": 3, "peer": 4, "port": 5}
        return sum(weights[part] for part, value in self if value is not None)


class Statement(Record):
    """Make one with `state`, which checks it."""

    key: str
    value: JsonValue
    scope: Scope = Scope()
    quote: str = Field("", description="The user's own words for it.")

    def __str__(self) -> str:
        about = f" for {self.scope}" if str(self.scope) else ""
        return f"{self.setting.words.label}{about}: {self.with_unit}"

    @property
    def setting(self) -> Setting:
        return SETTINGS[self.key]

    @cached_property
    def typed(self) -> Any:
        """The value, as its settings model has it."""
        return self.setting.adapter.validate_python(self.value)

    @property
    def shown(self) -> str:
        if isinstance(self.typed, bool):
            return "yes" if self.typed else "no"
        return listed(self.typed) if isinstance(self.typed, list) else str(self.typed)

    @property
    def with_unit(self) -> str:
        words = self.setting.words
        return f"{self.shown} {words.unit}" if words.unit and words.unit not in words.label.lower() else self.shown

    @property
    def said(self) -> str:
        """How a question refers to it."""
        return f'"{self.quote}"' if self.quote else str(self)

    def is_about_same(self, other: "Statement") -> bool:
        """Whether one would replace the other."""
        if self.key != other.key or self.scope != other.scope:
            return False
        return self.value == other.value or not self.setting.words.many


class BadStatement(ValueError):
    """The message names the setting, the value and what is wrong with it."""


class Conflict(ImpossibleSpec):
    """Stated things that cannot all hold. The message quotes them."""

    def __init__(self, reason: str, *statements: Statement) -> None:
        self.reason, self.statements = reason, statements
        quotes = dict.fromkeys(statement.said for statement in statements)
        super().__init__(f"{reason} You wrote {listed(quotes)}." if quotes else reason)


def state(key: str, value: object, quote: str = "", scope: Scope | None = None, **where: Any) -> Statement:
    """`state("ospf.priority", 255, device="R1")`. Raises BadStatement."""
    if key not in SETTINGS:
        raise BadStatement(f"There is no setting {key}.")
    setting = SETTINGS[key]
    try:
        scope = scope or Scope(**where)
        typed = setting.adapter.validate_python(value)
    except ValidationError as error:
        problem = error.errors()[0]
        reason = problem["msg"].removeprefix("Value error, ")
        if problem["type"] == "string_pattern_mismatch":
            reason = "It has characters, or a length, that a config cannot take"
        raise BadStatement(f"{setting.words.label}: {str(problem['input'])[:60]} cannot be used. {reason}.") from None
    for part, given in scope:
        if given is not None and ("device" if part == "group" else part) not in setting.words.scopes:
            raise BadStatement(f"{setting.words.label} cannot be stated for one {part}, as it is for {scope}.")
    if typed is None:
        raise BadStatement(f"{setting.words.label} needs a value.")
    plain = setting.adapter.dump_python(typed, mode="json", exclude_defaults=True)
    return Statement(key=key, value=plain, scope=scope, quote=quote)
