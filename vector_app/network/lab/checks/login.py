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

    def claim(self) -> str:
        way = f"Telnet from {self.device} to {self.to}" if self.to else f"{self.device}'s console"
        return f"{way} admits {self.username or 'someone'} with the right password, and nobody with a wrong one"


class Enable(Check):
    """`enable` refuses a wrong password and admits the right one."""

    type: Literal["enable"] = "enable"
    password: str
    wrong: str = Field("not-the-password", description="The one to be refused.")

    def claim(self) -> str:
        return f"`enable` on {self.device} takes the right password and refuses a wrong one"


class PasswordsHidden(Check):
    """The config has passwords, and none of them can be read."""

    type: Literal["passwords-hidden"] = "passwords-hidden"

    def claim(self) -> str:
        return f"{self.device}'s config shows no password in clear text"
