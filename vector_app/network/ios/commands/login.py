"""Passwords, users and lines."""

from vector_app.network.ios.config.login import (
    TRANSPORTS,
    Enable,
    Encryption,
    Line,
    LineKind,
    Lines,
    Login,
    PasswordPolicy,
    User,
    Users,
)
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.grammar import Match, explain
from vector_app.network.ios.modes import CONFIG, LINE
from vector_app.network.ios.passwords import Password

LONGEST_PASSWORD = 127
ALGORITHMS = {"md5": 5, "sha256": 8, "scrypt": 9}
ALGORITHM = "[algorithm-type algorithm={md5|sha256|scrypt}]"
SECRET = "secret [form={0|5|8|9}] <text:line>"
PASSWORD = "password [form={0|7}] <text:line>"

explain(
    {
        "algorithm-type": "Choose the hash for a secret",
        "line": "Configure a terminal line",
        "line console": "Primary terminal line",
        "line vty": "Virtual terminal",
        "service": "Modify use of network based services",
        "transport": "Define transport protocols for line",
        "0": "An unencrypted password follows",
        "5": "An MD5 hash follows",
        "7": "A hidden password follows",
        "8": "A PBKDF2 hash follows",
        "9": "A scrypt hash follows",
    }
)


def _password(console: Console, text: str, form: str, algorithm: str | None = None) -> Password:
    """With an algorithm it is a secret, and is stored as a hash."""
    if form != "0":
        try:
            return Password.already_hidden(int(form), text)
        except ValueError:
            raise Rejected(f"% Invalid encrypted password: it is not of type {form}.") from None
    shortest = console.config[PasswordPolicy].min_length or 1
    if not shortest <= len(text) <= LONGEST_PASSWORD:
        raise Rejected(f"% Invalid Password length - must contain {shortest} to {LONGEST_PASSWORD} characters.")
    if algorithm:
        return Password.hashed(text, ALGORITHMS[algorithm])
    return Password(0, text).obscured() if console.config[Encryption].enabled else Password(0, text)


@CONFIG.command(f"enable {ALGORITHM} {SECRET}")
def enable_secret(console: Console, text: str, form: str = "0", algorithm: str = "md5") -> None:
    """Protect privileged mode with a hashed password."""
    console.config[Enable].secret = _password(console, text, form, algorithm)


@CONFIG.command(f"enable {PASSWORD}")
def enable_password(console: Console, text: str, form: str = "0") -> None:
    """Protect privileged mode with a password that is not hashed."""
    console.config[Enable].password = _password(console, text, form)


@CONFIG.command("no enable which={secret|password} [<old:line>]")
def no_enable(console: Console, which: str) -> None:
    """Remove an enable password."""
    setattr(console.config[Enable], which, None)


@CONFIG.command(f"username <name:word> [privilege <level:0-15>] {{{ALGORITHM} {SECRET}|{PASSWORD}}}")
def username(
    console: Console,
    name: str,
    text: str,
    level: int | None = None,
    form: str = "0",
    algorithm: str = "md5",
    secret: bool = False,
) -> None:
    """Define a local user."""
    password = _password(console, text, form, algorithm if secret else None)
    user = console.config[Users].by_name.setdefault(name, User(password))
    user.password, user.privilege = password, user.privilege if level is None else level


@CONFIG.command("no username <name:word> [<old:line>]")
def no_username(console: Console, name: str) -> None:
    """Remove a local user."""
    console.config[Users].by_name.pop(name, None)


@CONFIG.command("[no] service password-encryption")
def password_encryption(console: Console, no: bool = False) -> None:
    """Hide the passwords in the configuration."""
    config = console.config
    config[Encryption].enabled = not no
    lines = config[Lines]
    holders: list[Enable | Line | User] = [config[Enable], lines.console, lines.aux, *lines.vtys]
    for holder in [*holders, *config[Users].by_name.values()]:
        if holder.password and not no:
            holder.password = holder.password.obscured()


@CONFIG.command("security passwords min-length <length:0-16>", "no security passwords min-length [<old:0-16>]")
def min_length(console: Console, length: int = 0) -> None:
    """Set the shortest password allowed."""
    console.config[PasswordPolicy].min_length = length


@CONFIG.command("line {console|aux} <number:0-0>")
def line_console(console: Console, aux: bool = False) -> None:
    """Auxiliary line."""
    lines = console.config[Lines]
    console.enter(LINE, lines.aux if aux else lines.console)


@CONFIG.command("line vty <first_line:0-15> [<last_line:0-15>]")
def line_vty(console: Console, first_line: int, last_line: int | None = None) -> None:
    """Virtual terminal."""
    last_line = first_line if last_line is None else last_line
    if last_line < first_line:
        raise Rejected("% The last line number is below the first.")
    vtys = console.config[Lines].vtys
    vtys += [Line.factory(LineKind.VTY) for _ in range(len(vtys), last_line + 1)]
    console.enter(LINE, *vtys[first_line : last_line + 1])


@LINE.command(PASSWORD, "no password [<old:line>]")
def line_password(console: Console, text: str = "", form: str = "0") -> None:
    """Set a password."""
    for line in console.subjects(Line):
        line.password = _password(console, text, form) if text else None


@LINE.command("[no] login [local]")
def login(console: Console, no: bool = False, local: bool = False) -> None:
    """Enable password checking."""
    for line in console.subjects(Line):
        line.login = Login.NONE if no else Login.LOCAL if local else Login.LINE


@LINE.command("privilege level <number:0-15>", "no privilege level [<old:0-15>]")
def privilege(console: Console, number: int = 1) -> None:
    """Set the privilege level that the line starts at."""
    for line in console.subjects(Line):
        line.privilege = number


@LINE.command("transport input {all|none|{telnet|ssh}...}", "no transport input")
def transport_input(console: Console, match: Match) -> None:
    """Define which protocols may connect."""
    chosen = match.keywords
    for line in console.subjects(Line):
        line.transports = tuple(name for name in TRANSPORTS if name in chosen or "all" in chosen or "no" in chosen)
