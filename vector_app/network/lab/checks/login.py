"""Checks made by logging in."""

from ipaddress import IPv4Address
from typing import Literal

from pydantic import Field

from vector_app.network.lab.checks.base import Check


class Login(Check):
    """A wrong password is refused and the right one admitted: on the device's console, or at the end of a telnet."""

    type: Literal["login"] = "login"
    to: IPv4Address | None = Field(None, description="Telnet from the device to this address, instead of its console.")
    username: str | None = None
    password: str

    @property
    def sends_packets(self) -> bool:  # type: ignore[override]
        return self.to is not None

    def claim(self) -> str:
        way = f"Telnet from {self.device} to {self.to}" if self.to else f"{self.device}'s console"
        return f"{way} admits {self.username or 'someone'} with the right password, and nobody with a wrong one"


class Enable(Check):
    """`enable` refuses a wrong password and admits the right one."""

    type: Literal["enable"] = "enable"
    password: str
    wrong: str = Field("not-the-password", description="The one to be refused.")
    every_line: bool = Field(False, description="Whether no line may start in privileged mode, and so avoid it.")

    def claim(self) -> str:
        return f"`enable` on {self.device} takes the right password and refuses a wrong one"


class HasEnablePassword(Check):
    """The older, unhashed enable password is this one, whether or not a secret overrides it."""

    type: Literal["enable-password"] = "enable-password"
    password: str

    def claim(self) -> str:
        return f"{self.device} has the right enable password, of the unhashed kind"


class PasswordsHidden(Check):
    """The config has passwords, and none of them can be read."""

    type: Literal["passwords-hidden"] = "passwords-hidden"

    def claim(self) -> str:
        return f"{self.device}'s config shows no password in clear text"


class LineSet(Check):
    """The console, the aux line, or each vty line from 0 on, has whichever of these settings are given."""

    type: Literal["line"] = "line"
    line: Literal["console", "aux", "vty"]
    last: int = Field(0, ge=0, le=15, description="The number of the last vty line.")
    password: str | None = None
    login: Literal["login", "login local"] | None = None
    transports: list[Literal["telnet", "ssh"]] | None = Field(None, description="Exactly these may come in.")
    admits: Literal["telnet", "ssh"] | None = Field(None, description="This may come in, whatever else may.")
    idle_minutes: int | float | None = Field(None, ge=0, description="Its `exec-timeout`.")

    def claim(self) -> str:
        details = []
        if self.password:
            details.append("the right password")
        if self.login:
            details.append(f"`{self.login}`")
        if self.transports:
            details.append(f"only {' and '.join(self.transports)} allowed in")
        if self.admits:
            details.append(f"{self.admits} allowed in")
        if self.idle_minutes is not None:
            details.append(f"an idle timeout of {self.idle_minutes:g} minutes")
        lines = f"vty lines 0 to {self.last} have" if self.line == "vty" else f"{self.line} line has"
        return f"{self.device}'s {lines} {', '.join(details)}"

    def thing(self) -> tuple[object, ...]:
        return self.device, self.line


class HasAccount(Check):
    """A local user has this secret, stored as a hash, and perhaps a given privilege level."""

    type: Literal["account"] = "account"
    username: str
    password: str
    privilege: int | None = Field(None, ge=0, le=15)

    def claim(self) -> str:
        level = "" if self.privilege is None else f" and privilege level {self.privilege}"
        return f"{self.device} has the user {self.username}, with the right secret{level}"

    def thing(self) -> tuple[object, ...]:
        return self.device, "user", self.username
