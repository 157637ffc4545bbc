"""Which of the lesson's parts each device gets."""

from dataclasses import dataclass

from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.topics.composer.topic import TOPICS
from vector_app.network.topics.device_basics.parts import asked_on, first_request, is_named_whole
from vector_app.network.topics.passwords.access import SSH, TELNET, ssh_devices
from vector_app.network.topics.passwords.accounts import refuse_short_passwords

CONSOLE_KEYS = ["passwords.protect_console", "passwords.console"]
VTY_KEYS = ["passwords.protect_vty", "passwords.vty"]
ACCOUNT_KEYS = ["login.accounts", "login.user", "login.secret", "login.privilege"]


@dataclass(frozen=True)
class Parts:
    weak_enable: list[Device]
    enable: list[Device]
    console: list[Device]
    console_accounts: list[Device]
    aux: list[Device]
    vty: list[Device]
    """Those that take Telnet with a line password."""
    vty_accounts: list[Device]
    spare_vty: list[Device]
    """Those that were to have a vty password, though logins there go by accounts."""
    encryption: list[Device]


@derived
def parts_of(network: Network) -> Parts:
    """A lesson that names some lines gets only those. One that names none gets every part."""
    topic = TOPICS["passwords"]
    if not topic.is_in(network):
        return Parts([], [], [], [], [], [], [], [], [])
    refuse_short_passwords(network)
    by_ssh, is_named = ssh_devices(network), is_named_whole(network.blueprint, topic.id)
    accounts = [device for device in asked_on(network, ACCOUNT_KEYS) if device not in by_ssh]
    console_accounts = asked_on(network, ["passwords.console_accounts"])
    first = first_request(network.blueprint, topic.id)
    naming = [*CONSOLE_KEYS, *VTY_KEYS, "passwords.console_accounts", *(ACCOUNT_KEYS if accounts else ())]
    names_lines = any(statement.value is not False for key in naming for statement in first.all(key))
    # Where SSH has the accounts and nothing else was stated, the lesson is left with privileged mode.
    is_idle = not accounts and not any(each.key.startswith("passwords.") for each in network.blueprint.stated)
    is_whole = is_named and not (names_lines and topic.is_lesson(network))

    weak = asked_on(network, ["passwords.weak_enable", "passwords.enable_password"])
    has_weak_only = bool(first.all("passwords.enable_password"))
    enable = asked_on(
        network, ["passwords.protect_enable", "passwords.enable_secret"], (is_named or is_idle) and not has_weak_only
    )
    console = asked_on(network, ["passwords.lines", *CONSOLE_KEYS], is_whole)
    by_accounts = [*by_ssh, *accounts]
    vty = [
        each
        for each in asked_on(network, ["passwords.lines", "login.last_vty", *VTY_KEYS], is_whole)
        if each not in by_accounts
    ]
    spare = [each for each in asked_on(network, ["passwords.lines", *VTY_KEYS]) if each in by_accounts]
    aux = asked_on(network, ["passwords.aux"])
    # With only hashed secrets set, there would be nothing to hide.
    readable = [*weak, *console, *vty, *spare, *aux]
    asked = asked_on(network, ["passwords.encryption"])
    encryption = [each for each in asked_on(network, ["passwords.encryption"], is_whole) if each in (*readable, *asked)]
    return Parts(weak, enable, console, console_accounts, aux, vty, accounts, spare, encryption)


def login_port(network: Network, device: Device) -> int | None:
    """The TCP port on which the finished lab's device takes logins, if either lesson sets up its vty lines."""
    if device in ssh_devices(network):
        return SSH
    parts = parts_of(network)
    return TELNET if device in (*parts.vty, *parts.vty_accounts) else None
