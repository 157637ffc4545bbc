"""The passwords and local users of each device: those that were stated, and made-up ones for the rest."""

import re
from dataclasses import dataclass
from string import digits

from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.blueprint.statements import Conflict
from vector_app.network.lab.checks.login import HasAccount
from vector_app.network.topics.composer.topic import TOPICS
from vector_app.network.topics.composer.wording import shared
from vector_app.network.topics.device_basics.parts import is_on
from vector_app.network.topics.passwords.settings import USERNAME, LoginSettings, PasswordSettings

USUAL_USER = "admin"
WRONG_PASSWORD = "changeme-changeme"
"""Long enough for any minimum length."""
PASSWORD_KEYS = (
    *(f"passwords.{name}" for name in ("enable_secret", "enable_password", "console", "vty", "aux", "lines")),
    "login.secret",
)


@dataclass(frozen=True)
class Secrets:
    enable: str
    weak_enable: str
    console: str
    vty: str
    user: str


@dataclass(frozen=True)
class Account:
    name: str
    secret: str
    privilege: int | None

    @property
    def line(self) -> str:
        privilege = "" if self.privilege is None else f" privilege {self.privilege}"
        return f"username {self.name}{privilege} secret {self.secret}"

    def check(self, device: Device) -> HasAccount:
        return HasAccount(device=device.name, username=self.name, password=self.secret, privilege=self.privilege)


@derived
def _made_up(network: Network) -> list[str]:
    random = network.random("passwords")
    shortest = max((statement.typed for statement in network.stated("passwords.min_length")), default=0)
    made = [f"{word.title()}{random.randrange(10, 100)}" for word in random.sample(shared()["password_words"], 5)]
    return [each + "".join(random.choices(digits, k=shortest - len(each))) for each in made]


def secrets_of(network: Network, device: Device) -> Secrets:
    stated = network.settings(PasswordSettings, device)
    enable, weak_enable, console, vty, user = _made_up(network)
    return Secrets(
        enable=stated.enable_secret or enable,
        weak_enable=stated.enable_password or weak_enable,
        console=stated.console or stated.lines or console,
        vty=stated.vty or stated.lines or vty,
        user=stated.lines or user,
    )


def stated_users(network: Network, device: Device) -> list[str]:
    names = list(network.settings(LoginSettings, device).user)
    for statement in (*network.stated("login.secret"), *network.stated("login.privilege")):
        name = statement.scope.item
        if name and not re.fullmatch(USERNAME, name):
            raise Conflict(TOPICS["passwords"].phrase("bad_username", name=name), statement)
        if name and is_on(network, statement, device):
            names.append(name)
    return list({name.lower(): name for name in names}.values())


def accounts_of(network: Network, device: Device, privilege: int | None = None) -> tuple[Account, ...]:
    """`privilege` is for the first of them, unless one was stated."""
    accounts: list[Account] = []
    for name in stated_users(network, device) or [USUAL_USER]:
        stated = network.settings(LoginSettings, device, item=name)
        secret = stated.secret or secrets_of(network, device).user
        if stated.privilege is None:
            accounts.append(Account(name, secret, None if accounts else privilege))
        else:
            accounts.append(Account(name, secret, stated.privilege))
    return tuple(accounts)


def refuse_short_passwords(network: Network) -> None:
    """A console would refuse them once the minimum is set."""
    for minimum in network.stated("passwords.min_length"):
        devices = [device for device in network.managed if is_on(network, minimum, device)]
        for statement in (each for key in PASSWORD_KEYS for each in network.stated(key)):
            if len(statement.typed) < minimum.typed and any(is_on(network, statement, each) for each in devices):
                reason = TOPICS["passwords"].phrase("too_short", password=statement.typed, shortest=minimum.typed)
                raise Conflict(reason, statement, minimum)
