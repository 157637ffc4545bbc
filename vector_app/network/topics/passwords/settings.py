from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from vector_app.network.blueprint.settings import Settings, Word
from vector_app.network.lab.record import Record
from vector_app.network.topics.device_basics.settings import typeable

USERNAME = r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$"
Username = Annotated[str, StringConstraints(pattern=USERNAME)]
Password = Annotated[Word, AfterValidator(typeable)]
Minutes = Annotated[int | float, Field(ge=0, le=35_791)]


class Lockout(Record):
    seconds: int = Field(ge=1, le=65_535)
    attempts: int = Field(ge=1, le=65_535)
    within: int = Field(ge=1, le=65_535)

    def __str__(self) -> str:
        return f"{self.seconds} attempts {self.attempts} within {self.within}"


class PasswordSettings(Settings, section="passwords", topics=["passwords"]):
    enable_secret: Password | None = None
    protect_enable: bool = True
    enable_password: Password | None = None
    weak_enable: bool = False
    console: Password | None = None
    protect_console: bool = True
    console_accounts: bool = False
    vty: Password | None = None
    protect_vty: bool = True
    aux: Password | None = None
    lines: Password | None = None
    encryption: bool = True
    min_length: int | None = Field(None, ge=1, le=16)
    timeout: Minutes | None = None
    console_timeout: Minutes | None = None
    vty_timeout: Minutes | None = None
    lockout: Lockout | None = None


class LoginSettings(Settings, section="login", topics=["passwords", "ssh"]):
    accounts: bool = False
    user: list[Username] = []
    secret: Password | None = None
    privilege: int | None = Field(None, ge=0, le=15)
    last_vty: int = Field(4, ge=4, le=15)
