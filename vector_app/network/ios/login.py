"""The dialogues that let someone in, on the console port or over the network."""

from collections.abc import Generator

from vector_app.network.ios.config.login import Line, Lines, Login, Users
from vector_app.network.ios.config.ssh import Ssh
from vector_app.network.ios.config.system import Banners
from vector_app.network.ios.console import Ask, Console, Dialogue
from vector_app.network.ios.device import Device
from vector_app.network.ios.modes import PRIVILEGED, USER
from vector_app.network.lab.topology import DeviceKind

TRIES = 3
PASSWORD = Ask("Password: ", secret=True)
USERNAME = Ask("Username: ")
MODELLED = "logins (prompts and password checks; the TCP connection under a remote one is real)"

MODELLED_SSH = "SSH (its keys and encryption; the TCP connection is real)"


def open_console(device: Device) -> Console:
    """A session on the console port, as it is when someone sits down at it."""
    return Console(device, None if device.kind is DeviceKind.HOST else _greet_console)


def open_vty(device: Device, line: Line) -> Console:
    def greet(console: Console) -> Dialogue:
        if line.login is Login.LINE and not line.password:
            console.say("\nPassword required, but none set\n")
            console.closed = True
        else:
            console.closed = not (yield from _admit(console, line))

    return Console(device, greet, remote=True)


def open_ssh(device: Device, line: Line, name: str, ask: Ask) -> Console:
    """The client has already given the user's name, and has its own way of asking for the password."""

    def greet(console: Console) -> Dialogue:
        device.modelled.update([MODELLED, MODELLED_SSH])
        config = console.config
        for banner in config[Banners].shown("login"):
            console.say(banner)
        for _ in range(max(config[Ssh].retries, 1)):
            user = config[Users].admit(name, (yield ask))
            if user and line.login is Login.LOCAL:
                for banner in (*config[Banners].shown("motd"), *config[Banners].shown("exec")):
                    console.say(banner)
                console.enter(PRIVILEGED if max(user.privilege, line.privilege) > 1 else USER)
                return
        console.say("% Authentication failed.")
        console.closed = True

    return Console(device, greet, remote=True)


def _greet_console(console: Console) -> Dialogue:
    while not (yield from _admit(console, console.config[Lines].console)):
        console.say()


def _admit(console: Console, line: Line) -> Generator[Ask, str, bool]:
    banners = console.config[Banners]
    for banner in banners.shown("motd"):
        console.say(banner)
    privilege: int | None = line.privilege
    if line.login is Login.LOCAL or (line.login is Login.LINE and line.password):
        console.device.modelled.add(MODELLED)
        console.say("\n".join([*banners.shown("login"), "", "User Access Verification", ""]))
        privilege = yield from (_ask_user if line.login is Login.LOCAL else _ask_password)(console, line)
    if privilege is None:
        return False
    for banner in banners.shown("exec"):
        console.say(banner)
    console.enter(PRIVILEGED if privilege > 1 else USER)
    return True


def _ask_password(console: Console, line: Line) -> Generator[Ask, str, int | None]:
    for attempt in range(TRIES):
        answer = yield PASSWORD
        if not (answer or attempt or console.is_remote):
            # People press Return to wake a console; that is not a try.
            answer = yield PASSWORD
        if line.password and line.password.accepts(answer):
            return line.privilege
    console.say("% Bad passwords")
    return None


def _ask_user(console: Console, line: Line) -> Generator[Ask, str, int | None]:
    for _ in range(TRIES):
        while not (name := (yield USERNAME).strip()):
            pass
        if user := console.config[Users].admit(name, (yield PASSWORD)):
            return max(user.privilege, line.privilege)
        console.say("% Login invalid\n")
    return None
