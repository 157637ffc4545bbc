"""A second session at a device, which can look and test but change nothing."""

from inspect import isgeneratorfunction

from vector_app.network.ios.console import Console
from vector_app.network.ios.device import Device
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.grammar import Match
from vector_app.network.ios.login import open_console
from vector_app.network.ios.modes import FILTER, HOST, USER, Mode

ON_IOS = ("show", "ping", "traceroute")
ON_HOSTS = ("ping", "traceroute", "nc", "help")
IP_READINGS = {"ip", "-4", "-6", "address", "route", "neighbour", "show", "dev"}
"""A host's `ip` command only reads if it has no keyword but these."""

READ_ONLY = "% This session is read-only. It runs {}. Type anything else at your own console."
NEEDS_LOGIN = "% This console asks for a login, so a read-only session cannot open it. Use your own console."
NEEDS_ENABLE = "% This session stays in user EXEC mode, since enable asks for a password."


class ReadOnlyConsole(Console):
    """It gets as far as someone who knows no password does. Raises `Rejected` if that is not even a prompt."""

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        visitor = open_console(device)
        if visitor.is_asking:
            raise Rejected(NEEDS_LOGIN)
        if visitor.mode is USER:
            visitor.send("enable")
            visitor.hang_up()
        self.enter(visitor.mode)

    def _parse(self, mode: Mode, line: str, start: int, end: int | None) -> tuple[Mode, Match]:
        """What is judged is the very command that would run, however it was abbreviated."""
        try:
            found_in, match = super()._parse(mode, line, start, end)
        except Rejected as mistake:
            raise Rejected(f"{mistake}\n{NEEDS_ENABLE}" if mode is USER else str(mistake)) from None
        if mode is not FILTER and not _only_reads(mode, match):
            allowed = (*ON_HOSTS, "ip addr", "ip route", "ip neigh") if mode is HOST else ON_IOS
            raise Rejected(READ_ONLY.format(", ".join(allowed)))
        return found_in, match


def _only_reads(mode: Mode, match: Match) -> bool:
    # A command that asks questions would take the next lines unparsed.
    if isgeneratorfunction(match.command.handler):
        return False
    first = match.taken[0].text
    if mode is HOST:
        return first in ON_HOSTS or (first == "ip" and IP_READINGS.issuperset(match.keywords))
    return first in ON_IOS
