"""Who may get in: enable passwords, local users, and the console and vty lines."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import groupby

from vector_app.network.ios.config.base import Config, Place, Section
from vector_app.network.ios.passwords import Password

TRANSPORTS = ("telnet", "ssh")


@dataclass
class Encryption(Section):
    order = Place.SERVICES
    enabled: bool = False

    def lines(self, config: Config) -> Iterator[str]:
        yield f"{'' if self.enabled else 'no '}service password-encryption"


@dataclass
class Enable(Section):
    order = Place.HOSTNAME + 10
    secret: Password | None = None
    password: Password | None = None

    def lines(self, config: Config) -> Iterator[str]:
        if self.secret:
            yield f"enable secret {self.secret}"
        if self.password:
            reads_as_keyword = "level".startswith(str(self.password).split()[0].lower())
            yield f"enable password {'0 ' * reads_as_keyword}{self.password}"


@dataclass
class PasswordPolicy(Section):
    # Listed after the passwords, so that one set before the policy can be typed back.
    order = Place.LINES + 10
    min_length: int = 0

    def lines(self, config: Config) -> Iterator[str]:
        if self.min_length:
            yield f"security passwords min-length {self.min_length}"


@dataclass
class User:
    password: Password
    privilege: int = 1


@dataclass
class Users(Section):
    order = Place.GLOBALS + 20
    by_name: dict[str, User] = field(default_factory=dict)

    def lines(self, config: Config) -> Iterator[str]:
        for name, user in self.by_name.items():
            privilege = f" privilege {user.privilege}" if user.privilege != 1 else ""
            keyword = "password" if user.password.type in (0, 7) else "secret"
            yield f"username {name}{privilege} {keyword} {user.password.type} {user.password.stored}"

    def admit(self, name: str, password: str) -> User | None:
        users = (user for known, user in self.by_name.items() if known.lower() == name.lower())
        return next((user for user in users if user.password.accepts(password)), None)


class Login(StrEnum):
    NONE = "no login"
    LINE = "login"
    LOCAL = "login local"


class LineKind(StrEnum):
    CONSOLE = "con"
    AUX = "aux"
    VTY = "vty"


@dataclass
class Line:
    kind: LineKind
    login: Login
    password: Password | None = None
    privilege: int = 1
    transports: tuple[str, ...] = TRANSPORTS
    access_class: str | None = None
    kept: dict[str, str] = field(default_factory=dict)

    @classmethod
    def factory(cls, kind: LineKind) -> "Line":
        return cls(kind, Login.LINE if kind is LineKind.VTY else Login.NONE)

    def lines(self) -> Iterator[str]:
        if self.access_class:
            yield f"access-class {self.access_class} in"
        yield from self.kept.values()
        if self.privilege != 1:
            yield f"privilege level {self.privilege}"
        if self.password:
            yield f"password {self.password}"
        if self.login is not Login.NONE or self.kind is LineKind.VTY:
            yield self.login
        if self.transports != TRANSPORTS:
            yield f"transport input {' '.join(self.transports) or 'none'}"


@dataclass
class Lines(Section):
    order = Place.LINES
    console: Line = field(default_factory=lambda: Line.factory(LineKind.CONSOLE))
    aux: Line = field(default_factory=lambda: Line.factory(LineKind.AUX))
    vtys: list[Line] = field(default_factory=lambda: [Line.factory(LineKind.VTY) for _ in range(5)])

    def lines(self, config: Config) -> Iterator[str]:
        blocks = [("con 0", self.console), ("aux 0", self.aux)]
        for (_, line), group in groupby(enumerate(self.vtys), key=lambda item: (item[0] > 4, item[1])):
            numbers = [number for number, _ in group]
            blocks.append((f"vty {numbers[0]} {numbers[-1]}" if len(numbers) > 1 else f"vty {numbers[0]}", line))
        for heading, line in blocks:
            yield f"line {heading}"
            yield from (f" {setting}" for setting in line.lines())

    def privileged(self) -> Iterator[str]:
        """The names of those that start in privileged mode."""
        named = {"con 0": self.console, "aux 0": self.aux}
        named |= {f"vty {number}": line for number, line in enumerate(self.vtys)}
        return (name for name, line in named.items() if line.privilege > 1)

    def vty_for(self, transport: str) -> Line | None:
        return next((line for line in self.vtys if transport in line.transports), None)
