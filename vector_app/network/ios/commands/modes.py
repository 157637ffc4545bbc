"""Moving between modes."""

from vector_app.network.ios.config.login import Enable
from vector_app.network.ios.console import Ask, Console, Dialogue
from vector_app.network.ios.errors import NotEmulated, Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.login import MODELLED, PASSWORD, TRIES
from vector_app.network.ios.modes import ANY_CONFIG, CONFIG, PRIVILEGED, USER

explain(
    {
        "no": "Negate a command or set its defaults",
        "show": "Show running system information",
        "clear": "Reset functions",
        "ip": "Internet Protocol",
        "router": "Enable a routing process",
        "terminal": "Set terminal line parameters",
        "configure terminal": "Configure from the terminal",
    }
)


@USER.command("enable [15]")
def enable(console: Console) -> Dialogue:
    """Turn on privileged commands."""
    if console.mode is not USER:
        return
    settings = console.config[Enable]
    password = settings.secret or settings.password
    if not password:
        if console.is_remote:
            raise Rejected("% No password set")
        console.enter(PRIVILEGED)
        return
    console.device.modelled.add(MODELLED)
    for _ in range(TRIES):
        if password.accepts((yield PASSWORD)):
            console.enter(PRIVILEGED)
            return
    raise Rejected("% Bad secrets" if settings.secret else "% Bad passwords")


@USER.command("disable")
def disable(console: Console) -> None:
    """Turn off privileged commands."""
    console.enter(USER)


@USER.command("exit", "logout", "quit")
def log_out(console: Console) -> Dialogue:
    """Exit from the EXEC."""
    if not console.is_remote:
        console.say(f"\n{console.config.hostname} con0 is now available\n")
    yield from console.log_out()


@PRIVILEGED.command("configure [terminal]")
def configure(console: Console, terminal: bool = False) -> Dialogue:
    """Enter configuration mode."""
    if not terminal:
        source = yield Ask("Configuring from terminal, memory, or network [terminal]? ")
        if not "terminal".startswith(source.strip()):
            raise NotEmulated("configuring from memory or the network")
    console.say("Enter configuration commands, one per line.  End with CNTL/Z.")
    console.enter(CONFIG)


@ANY_CONFIG.command("exit")
def leave_mode(console: Console) -> None:
    """Exit from this configuration mode."""
    parent = console.mode.parent
    console.enter(parent or PRIVILEGED, *(console.subjects(object) if parent and parent.parent else ()))


@ANY_CONFIG.command("end")
def end(console: Console) -> None:
    """Exit from configuration."""
    console.enter(PRIVILEGED)


@ANY_CONFIG.command("do")
def do(console: Console) -> None:
    """Run an EXEC command from a configuration mode.

    The console itself takes `do` off the front of a command, so only a bare one gets here.
    """
    raise Rejected("% Incomplete command.")


@USER.command(
    "terminal length <lines:0-512>", "terminal width <columns:0-512>", "terminal history [size <lines:0-256>]"
)
def terminal(console: Console) -> None:
    """Accepted; output is never paged or wrapped."""
