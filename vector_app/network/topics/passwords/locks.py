"""The lines that lock each way in, and the checks that try it."""

from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.login import Enable, HasEnablePassword, LineSet, Login
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.topology import Credentials
from vector_app.network.topics.composer.steps import under
from vector_app.network.topics.passwords.access import CONSOLE, TELNET, last_vty, ssh_devices, vty_heading, way_in
from vector_app.network.topics.passwords.accounts import Account, accounts_of, secrets_of
from vector_app.network.topics.passwords.plan import parts_of
from vector_app.network.topics.passwords.settings import PasswordSettings

HIGHEST_PRIVILEGE = 15
USUAL_IDLE_MINUTES = 10
ENCRYPTION = "service password-encryption"

Lock = tuple[list[str], list[Check]]


def enable_word(network: Network, device: Device) -> str | None:
    """What `enable` asks for in the finished lab."""
    parts, secrets = parts_of(network), secrets_of(network, device)
    if device in parts.enable:
        return secrets.enable
    return secrets.weak_enable if device in parts.weak_enable else None


def users_of(network: Network, device: Device) -> tuple[Account, ...]:
    """With no enable secret, an SSH user could get no further than user mode."""
    needs_privilege = device in ssh_devices(network) and not enable_word(network, device)
    return accounts_of(network, device, HIGHEST_PRIVILEGE if needs_privilege else None)


def credentials_of(network: Network, device: Device) -> Credentials:
    parts, enable = parts_of(network), enable_word(network, device)
    if device in parts.console_accounts:
        user = users_of(network, device)[0]
        return Credentials(username=user.name, password=user.secret, enable=enable)
    return Credentials(password=secrets_of(network, device).console if device in parts.console else None, enable=enable)


def weak_enable(network: Network, device: Device) -> Lock:
    password = secrets_of(network, device).weak_enable
    checks: list[Check] = [HasEnablePassword(device=device.name, password=password)]
    if device not in parts_of(network).enable:
        checks.append(Enable(device=device.name, password=password))
    return [f"enable password {password}"], checks


def enable_secret(network: Network, device: Device) -> Lock:
    secrets = secrets_of(network, device)
    wrong = secrets.weak_enable if secrets.weak_enable != secrets.enable else f"not-{secrets.enable}"
    return [f"enable secret {secrets.enable}"], [
        Enable(device=device.name, password=secrets.enable, wrong=wrong),
        Configured(device=device.name, line="enable secret", starts=True),
    ]


def console(network: Network, device: Device) -> Lock:
    password = secrets_of(network, device).console
    if device in parts_of(network).console_accounts:
        return under(CONSOLE, f"password {password}"), [LineSet(device=device.name, line="console", password=password)]
    return under(CONSOLE, f"password {password}", "login"), [Login(device=device.name, password=password)]


def console_accounts(network: Network, device: Device) -> Lock:
    users = users_of(network, device)
    login = Login(device=device.name, username=users[0].name, password=users[0].secret)
    lines = [*(user.line for user in users), *under(CONSOLE, "login local")]
    return lines, [login, *(user.check(device) for user in users)]


def aux(network: Network, device: Device) -> Lock:
    password = network.settings(PasswordSettings, device).aux
    check = LineSet(device=device.name, line="aux", password=password, login="login")
    return under("line aux 0", f"password {password}", "login"), [check]


def telnet_login(network: Network, device: Device) -> Login | None:
    if not (way := way_in(network, device, TELNET)):
        return None
    if device in parts_of(network).vty_accounts:
        user = users_of(network, device)[0]
        return Login(device=way.client.name, to=way.address, username=user.name, password=user.secret)
    return Login(device=way.client.name, to=way.address, password=secrets_of(network, device).vty)


def vty(network: Network, device: Device) -> Lock:
    password, login = secrets_of(network, device).vty, telnet_login(network, device)
    lines = under(vty_heading(network, device), f"password {password}", "login", "transport input telnet")
    last = last_vty(network, device)
    on_each = LineSet(device=device.name, line="vty", last=last, password=password, login="login", admits="telnet")
    return lines, [login, on_each] if login else [on_each]


def vty_accounts(network: Network, device: Device) -> Lock:
    users, login = users_of(network, device), telnet_login(network, device)
    lines = [
        *(user.line for user in users),
        *under(vty_heading(network, device), "login local", "transport input telnet"),
    ]
    checks: list[Check] = [login] if login else []
    last = last_vty(network, device)
    checks.append(LineSet(device=device.name, line="vty", last=last, login="login local", admits="telnet"))
    return lines, [*checks, *(user.check(device) for user in users)]


def spare_vty(network: Network, device: Device) -> Lock:
    password = secrets_of(network, device).vty
    check = LineSet(device=device.name, line="vty", last=last_vty(network, device), password=password)
    return under(vty_heading(network, device), f"password {password}"), [check]


def encryption(network: Network, device: Device) -> Lock:
    """The service hides each password that there is or will be, so this task does not wait on the others."""
    return [ENCRYPTION], [Configured(device=device.name, line=ENCRYPTION)]


def min_length(network: Network, device: Device) -> Lock:
    line = f"security passwords min-length {network.settings(PasswordSettings, device).min_length}"
    return [line], [Configured(device=device.name, line=line)]


def idle_minutes(network: Network, device: Device) -> tuple[float | None, float | None]:
    """Of the console, and of the vty lines."""
    stated = network.settings(PasswordSettings, device)
    return (
        stated.timeout if stated.console_timeout is None else stated.console_timeout,
        stated.timeout if stated.vty_timeout is None else stated.vty_timeout,
    )


def minutes_and_seconds(minutes: float) -> tuple[int, int]:
    return divmod(round(minutes * 60), 60)


def timeout_line(minutes: float) -> str:
    return "exec-timeout {} {}".format(*minutes_and_seconds(minutes))


def timeouts(network: Network, device: Device) -> Lock:
    on_console, on_vty = idle_minutes(network, device)
    lines: list[str] = []
    checks: list[Check] = []
    if on_console is not None:
        lines += under(CONSOLE, timeout_line(on_console))
        checks.append(LineSet(device=device.name, line="console", idle_minutes=on_console))
    if on_vty is not None:
        lines += under(vty_heading(network, device), timeout_line(on_vty))
        checks.append(LineSet(device=device.name, line="vty", last=last_vty(network, device), idle_minutes=on_vty))
    # Ten minutes is the default, so only the line itself shows that it was set.
    if {on_console, on_vty} <= {None, USUAL_IDLE_MINUTES}:
        heading = "line vty 0 4" if on_console is None else "line con 0"
        checks.append(Configured(device=device.name, under=heading, line="exec-timeout", starts=True))
    return lines, checks


def lockout(network: Network, device: Device) -> Lock:
    line = f"login block-for {network.settings(PasswordSettings, device).lockout}"
    return [line], [Configured(device=device.name, line=line)]
