from ipaddress import IPv4Address
from typing import Literal

from pydantic import Field

from vector_app.network.lab.checks.base import Check


class SshLogin(Check):
    """An SSH login refuses a wrong password and admits the right one."""

    sends_packets = True

    type: Literal["ssh-login"] = "ssh-login"
    to: IPv4Address
    username: str
    password: str
    privileged: bool = Field(False, description="Whether the user must arrive in privileged mode.")

    def claim(self) -> str:
        mode = " to privileged mode" if self.privileged else ""
        return f"SSH from {self.device} to {self.to} admits {self.username}{mode}, and only with the right password"


class SshKey(Check):
    """The device has an RSA key that is long enough, or of exactly one size."""

    type: Literal["ssh-key"] = "ssh-key"
    bits: int = Field(ge=360, le=4096)
    exactly: bool = False

    def claim(self) -> str:
        return f"{self.device} has an RSA key of {'' if self.exactly else 'at least '}{self.bits} bits"


class SshSetting(Check):
    """One of the SSH server's settings has a value, which may be the default."""

    type: Literal["ssh-setting"] = "ssh-setting"
    setting: Literal["version", "time-out", "authentication-retries"]
    value: int = Field(ge=0)

    def claim(self) -> str:
        return f"{self.device}'s SSH {self.setting} is {self.value}"

    def thing(self) -> tuple[object, ...]:
        return self.device, self.setting
