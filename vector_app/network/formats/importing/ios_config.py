"""An IOS config from elsewhere, typed into a blank device, with each line's fate noted."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from vector_app.network.formats.importing.peer_groups import without_peer_groups
from vector_app.network.formats.importing.report import Fate, Report
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.console import LONGEST_LINE
from vector_app.network.ios.device import Device
from vector_app.network.ios.errors import NotEmulated
from vector_app.network.ios.grammar import Command, NoMatch, Support
from vector_app.network.ios.loading import Loader
from vector_app.network.ios.modes import CONFIG, grammar

NOT_UNDERSTOOD = "not understood"
MODULUS = "2048"

# What a terminal printed around the config, and what was typed to get in and out of it.
_FRAME = re.compile(
    r"[!#].*|building configuration.*|current configuration ?:.*|using \d+ out of.*|[\w.-]+# ?(sh.*)?"
    r"|en(able)?|conf\w* t\w*|(do )?(wr(ite)?( mem\w*)?|copy run\S* start\S*)|",
    re.IGNORECASE,
)
_LEAVES = re.compile(r"exit|exit-address-family|end", re.IGNORECASE)
_STARTS_BLOCK = re.compile(r"address-family|router |int\w* |line ", re.IGNORECASE)
# Each time IOS saves a banner that was pasted with its `^C`, the banner gains a C.
_GROWN_DELIMITER = re.compile(r"^(banner \S+ \^C)C+$")

# Commands that are not emulated, and the nearest one that is. Dropping these would stop a lab from working.
_NEAREST = [
    (r"(ip route [\d.]+ .+?) track \d+(.*)", r"\1\2", "a tracked route is always installed"),
    (r"(ip route [\d.]+ .+?) (?:permanent|tag \d+)(.*)", r"\1\2", "a route loses its tag, or is not permanent"),
    (r"(channel-group \d+ mode) des\w*.*", r"\1 active", "PAgP runs as LACP"),
    (r"(channel-group \d+ mode) auto.*", r"\1 passive", "PAgP runs as LACP"),
    (r"(sw\w* tr\w* enc\w*) isl", r"\1 dot1q", "ISL trunks run as 802.1Q"),
    (r"((?:standby|vrrp)(?: \d+)? preempt) delay .*", r"\1", "a gateway preempts with no delay"),
    (r"(ip add\w* dhcp) .*", r"\1", "a DHCP client sends no options of its own"),
    (r"(line vty (?:\d|1[0-5])) \d+", r"\1 15", "has 16 vty lines"),
    (r"(neighbor \S+ send-community) \w+", r"\1", "BGP sends standard communities only"),
    (r"(sw\w*) host", r"\1 mode access", "`switchport host` makes an access port, without PortFast"),
    (r"ospfv3 (\d+) ipv6 (area \S+)", r"ipv6 ospf \1 \2", "OSPFv3 is set up with the `ipv6 ospf` commands"),
    (r"router ospfv3 (\d+)", r"ipv6 router ospf \1", "OSPFv3 is set up with the `ipv6 ospf` commands"),
]


def read_ios(like: Device, lines: Iterable[str], report: Report) -> Config:
    return _Reader(like, without_peer_groups(like.name, list(lines), report), report).read()


@cache
def _global_commands() -> frozenset[Command]:
    return frozenset(command for command, _ in CONFIG.commands)


def indent(line: str) -> int:
    return len(line) - len(line.lstrip())


class _Reader:
    def __init__(self, like: Device, lines: Sequence[str], report: Report) -> None:
        self._name, self._report = like.name, report
        self._loader = Loader(like)
        self._console = self._loader.console
        self._ahead = list(reversed(lines))
        self._is_in_block = False
        self._lost_block = ""
        """Why the last global command was dropped. Lines after it that mean nothing by themselves were its own."""

    def read(self) -> Config:
        while self._ahead:
            line = self._ahead.pop()
            if not _FRAME.fullmatch(line.strip()):
                self._take(line)
        return self._console.config

    def _take(self, line: str) -> None:
        text = _GROWN_DELIMITER.sub(r"\1", line.lstrip())
        if text.lower().startswith("do "):
            self._report.drop(self._name, "EXEC commands are not run", line)
            return
        if self._is_in_block and not indent(line) and self._is_global(text):
            self._console.enter(CONFIG)
        self._is_in_block = bool(indent(line))
        self._loader.read(text)
        if self._console.rejection:
            self._try_nearest(" ".join(text[:LONGEST_LINE].split()))
        command = self._console.command
        self._answer(line)
        if self._console.rejection:
            self._drop(line, is_global=command in _global_commands())
            return
        self._lost_block = ""
        if command and command.support is Support.KEPT:
            self._report.keep(self._name, line)
        else:
            self._report.lines[Fate.EMULATED] += 1

    def _is_global(self, text: str) -> bool:
        try:
            match = grammar(CONFIG, self._console.config.kind).parse(text[:LONGEST_LINE].rstrip())
        except NoMatch:
            return False
        return match.command in _global_commands()

    def _try_nearest(self, text: str) -> None:
        for pattern, nearest, difference in _NEAREST:
            if found := re.fullmatch(pattern, text, re.IGNORECASE):
                text = found.expand(nearest)
                if not self._loader.read(text).error:
                    self._report.change(self._name, difference)
                    return

    def _answer(self, line: str) -> None:
        """A banner or a certificate goes on in the lines that follow. A question gets the usual answer."""
        while self._console.is_asking:
            if prompt := self._console.prompt:
                is_given = self._ahead and re.fullmatch(r"\d+|yes|no", self._ahead[-1].strip())
                self._loader.read(self._ahead.pop() if is_given else MODULUS if "modulus" in prompt else "yes")
            elif self._ahead:
                self._loader.read(self._ahead.pop())
            else:
                self._console.hang_up()
                self._report.drop(self._name, "this never ends, and took the rest of the config with it", line)

    def _drop(self, line: str, *, is_global: bool) -> None:
        """What belongs to a refused command goes with it, or it would land on the interface or process before."""
        rejection, count = self._console.rejection, 1
        if isinstance(rejection, NotEmulated):
            reason = f"not emulated: {rejection.feature.partition('. ')[0]}"
        elif self._console.command:
            reason = f"refused: {' '.join(str(rejection).lstrip('% ').split())}"
        else:
            reason = self._lost_block or NOT_UNDERSTOOD
        if line.strip().startswith("address-family"):
            count += self._skip_family(line)
        elif is_global or not indent(line):
            count += self._skip_below(line)
        if is_global:
            self._console.enter(CONFIG)
            self._lost_block = reason
        self._report.drop(self._name, reason, line, count)

    def _skip_below(self, heading: str) -> int:
        count = 0
        while self._ahead and (indent(self._ahead[-1]) > indent(heading) or not self._ahead[-1].strip()):
            count += not _FRAME.fullmatch(self._ahead.pop().strip())
        return count

    def _skip_family(self, heading: str) -> int:
        count = 0
        while self._ahead and indent(line := self._ahead[-1]) >= indent(heading):
            if _STARTS_BLOCK.match(line.strip()):
                break
            count += not _FRAME.fullmatch(self._ahead.pop().strip())
            if _LEAVES.fullmatch(line.strip()):
                break
        return count
