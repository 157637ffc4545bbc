"""Each of these opens a console of its own and types at it, so it meets exactly what a person would."""

import re

from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.config.login import Enable as EnableConfig
from vector_app.network.ios.config.login import Line, Lines, Users
from vector_app.network.ios.console import Console
from vector_app.network.ios.login import PASSWORD, USERNAME
from vector_app.network.lab.checks.login import Enable, HasAccount, HasEnablePassword, LineSet, Login, PasswordsHidden

WRONG = "not-the-password"
USUAL_TIMEOUT = "exec-timeout 10 0"
_PASSWORD_LINE = re.compile(r"\s*(?:enable |username \S+ (?:privilege \d+ )?)?(?:password|secret) (?P<hidden>[5789] )?")


@look.register
def login(check: Login, network: Network) -> Seen:
    if not check.to:
        return _log_in(network.console(check.device), check, f"{check.device}'s console")
    # A console with no greeting, since the sender's own console password is not what is being checked.
    console = Console(network.nodes[check.device])
    way = f"telnet from {check.device} to {check.to}"
    try:
        said = console.send(f"telnet {check.to}").output
        if not console.far_end:
            return Seen(False, f"{way}: {' '.join(said.split())}")
        return _log_in(console, check, way)
    finally:
        console.hang_up()


def _log_in(console: Console, check: Login, way: str) -> Seen:
    first = USERNAME if check.username else PASSWORD
    if console.prompt != first.prompt:
        return Seen(False, f"{way} gave `{console.prompt.strip()}` where `{first.prompt.strip()}` was expected")
    for password, should_admit in ((WRONG, False), (check.password, True)):
        if check.username:
            console.send(check.username)
        console.send(password)
        if (console.prompt != first.prompt) != should_admit:
            return Seen(False, f"{way} {'refused the right' if should_admit else 'admitted a wrong'} password")
    return Seen(True, f"{way} refused a wrong password, and gave `{console.prompt}` for the right one")


@look.register
def enable(check: Enable, network: Network) -> Seen:
    console = Console(network.nodes[check.device])
    console.send("enable")
    way = f"`enable` on {check.device}"
    if not console.is_asking:
        return Seen(False, f"{way} asked for no password")
    console.send(check.wrong)
    if not console.is_asking:
        return Seen(False, f"{way} admitted a password that it should refuse")
    console.send(check.password)
    if console.is_asking:
        return Seen(False, f"{way} refused the right password")
    if check.every_line:
        for name in network.nodes[check.device].running[Lines].privileged():
            return Seen(False, f"{check.device}'s line {name} starts in privileged mode, without asking for it")
    return Seen(True, f"{way} refused a wrong password, and gave `{console.prompt}` for the right one")


@look.register
def has_enable_password(check: HasEnablePassword, network: Network) -> Seen:
    if not (password := network.nodes[check.device].running[EnableConfig].password):
        return Seen(False, f"{check.device} has no enable password of the unhashed kind")
    is_right = password.accepts(check.password)
    return Seen(is_right, f"{check.device} has {'the right' if is_right else 'another'} enable password")


@look.register
def passwords_hidden(check: PasswordsHidden, network: Network) -> Seen:
    node = network.nodes[check.device]
    with node.lock:
        found = [match for line in node.running.lines() if (match := _PASSWORD_LINE.match(line))]
    readable = sum(not match["hidden"] for match in found)
    return Seen(bool(found) and not readable, f"{readable} of {check.device}'s {len(found)} passwords can be read")


@look.register
def line_set(check: LineSet, network: Network) -> Seen:
    lines = network.nodes[check.device].running[Lines]
    chosen = {"console": [lines.console], "aux": [lines.aux], "vty": lines.vtys[: check.last + 1]}[check.line]
    if len(chosen) <= check.last:
        return Seen(False, f"{check.device} has only {len(chosen)} {check.line} lines")
    for number, line in enumerate(chosen):
        if flaw := _flaw(line, check):
            return Seen(False, f"{check.device}'s line {check.line} {number} {flaw}")
    if check.line == "vty" and check.transports:
        # A connection that these lines refuse would be taken by a later one.
        for number, line in enumerate(lines.vtys):
            if not set(line.transports) <= set(check.transports):
                return Seen(False, f"{check.device}'s line vty {number} lets in {' and '.join(line.transports)}")
    return Seen(True, check.claim())


def _flaw(line: Line, check: LineSet) -> str | None:
    if check.password and not (line.password and line.password.accepts(check.password)):
        return "has another password" if line.password else "has no password"
    if check.login and line.login != check.login:
        return f"has `{line.login}`"
    is_shut_out = check.admits is not None and check.admits not in line.transports
    if is_shut_out or (check.transports and set(line.transports) != set(check.transports)):
        return f"lets in {' and '.join(line.transports) or 'nothing'}"
    timeout = line.kept.get("exec-timeout", USUAL_TIMEOUT)
    minutes, seconds = [*map(int, re.findall("[0-9]+", timeout)), 0, 0][:2]
    if check.idle_minutes is not None and 60 * minutes + seconds != round(60 * check.idle_minutes):
        return f"has `{timeout}`"
    return None


@look.register
def has_account(check: HasAccount, network: Network) -> Seen:
    user = network.nodes[check.device].running[Users].admit(check.username, check.password)
    if not user:
        return Seen(False, f"{check.device} has no user {check.username} with that password")
    if user.password.clear is not None:
        return Seen(False, f"{check.username} on {check.device} has a password that is not hashed")
    observed = f"{check.username} on {check.device} has a secret and privilege level {user.privilege}"
    return Seen(check.privilege in (None, user.privilege), observed)
