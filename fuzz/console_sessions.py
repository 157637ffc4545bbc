"""Sessions at an offline device, made up from the console's own grammar, and what must hold after any of them."""

import math
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import TypeVar

from vector_app.network.ios.arguments import ARGUMENTS, Argument
from vector_app.network.ios.console import CTRL_C, CTRL_Z, LONGEST_LINE, Console
from vector_app.network.ios.device import Device
from vector_app.network.ios.grammar import Command
from vector_app.network.ios.loading import load
from vector_app.network.ios.modes import CONFIG, FILTER, HOST, MODES, PRIVILEGED, USER, Mode
from vector_app.network.ios.patterns import END, Token, compile_pattern
from vector_app.network.lab.topology import DeviceKind

Option = TypeVar("Option")

MOST_WORDS = 30

# Few enough that one line often names what another has made. The first that fit an argument come up most.
VALUES = [
    *("10.0.0.1", "10.0.0.2", "10.0.0.0", "10.0.1.1", "0.0.0.0", "127.0.0.1", "224.0.0.5", "255.255.255.255"),
    *("255.255.255.0", "255.0.0.0", "255.255.255.254", "0.0.0.255", "10.0.0.1/24", "10.0.0.2/32", "0.0.0.0/0"),
    *("2001:db8::1", "2001:db8::2", "fe80::1", "::", "ff02::1", "2001:db8::1/64", "2001:db8::2/128", "::/0"),
    *("g0/1", "lo0", "g0/0", "po1", "g0/0.10", "vlan10", "g0/2", "g9/9", "vlan1", "null0", "eth0", "0/1", "0/1.5"),
    *("0", "1", "7", "10", "101", "10,20", "1-4094", "g0/0 - 2", "g0/1, lo0 - 1", "lo5, g9/9", "/24", "_65001$"),
    *("A", "b", "#two words#", "0011.2233.4455", "00:11:22:33:44:66", "49.0001.0000.0000.0001.00", "a@10.0.0.1"),
]
MASKS = ["255.255.255.0", "255.255.255.0", "255.0.0.0", "255.255.255.255"]
GARBAGE = [
    *("", "-1", "01", "4294967296", "٣", "é", "?", "a?", "|", "!", "#", "^C", "^", "(", "{0}", "%s", "$1$a$b", "0 x"),
    *(CTRL_C, f"a{CTRL_C} ", CTRL_Z, "\t", "\u00a0", "\ud800", "a\nend", "a\rend", "a\u2028end", "a\x85end", "0107"),
]
ANSWERS = ["", "yes", "no", "quit", "1024", "#", "^C", "A"]
PLACES = [
    *("interface g0/0", "interface g0/1", "interface range g0/0 - 2", "interface range g0/1, lo0", "interface lo0"),
    *("interface g0/0.10\nencapsulation dot1q 10", "interface vlan10", "interface po1", "vlan 10", "line vty 0 4"),
    *("interface g0/1\nip address 10.0.0.1 255.255.255.0", "interface g0/2\nswitchport mode access"),
    *("interface range g0/0 - 1\nchannel-group 1 mode on", "ipv6 unicast-routing\nipv6 router ospf 1"),
    *("router ospf 1", "router rip", "router isis", "router bgp 1\nneighbor 10.0.0.2 remote-as 2", "route-map A"),
    *("ip access-list extended 101", "ip access-list standard A", "ip dhcp pool A", "exit"),
    *(
        "no interface lo0",
        "no interface po1",
        "default interface g0/1",
        "ipv6 unicast-routing\ninterface g0/1\nipv6 enable",
    ),
]


class Broken(Exception):
    """The console did something that it must never do."""


class Session:
    """Two people at one device. `choose(n)` gives a number below n, and decides all that they type."""

    def __init__(self, kind: DeviceKind, choose: Callable[[int], int], slow_seconds: float = math.inf) -> None:
        ports = ["eth0"] if kind is DeviceKind.HOST else [f"GigabitEthernet0/{number}" for number in range(3)]
        self.device = Device("R1", kind, ports)
        self.typed: list[str] = []
        self._choose, self._slow_seconds = choose, slow_seconds
        self._console, self._other = Console(self.device), Console(self.device)
        self._listed = self.device.running.lines()
        # Commands of one subject upset each other most, so each session dwells on a few.
        self._subjects = {"interfaces", self._pick(_subjects()), self._pick(_subjects())}

    def step(self) -> None:
        if self._one_in(25):
            self._console, self._other = self._other, self._console
        for line in self._lines():
            self.type(line)
        if self._one_in(20):
            self.type_back()

    def type(self, line: str) -> None:
        self.typed.append(line)
        before, started = self._listed, time.thread_time()
        exchange = self._console.send(line)
        self._listed = self.device.running.lines()
        if time.thread_time() - started > self._slow_seconds:
            raise Broken(f"A slow line: {line!r}")
        if exchange.error and self._listed != before:
            raise Broken(f"A rejected line changed the config: {line!r}")
        if any(each.splitlines() not in ([], [each]) for each in [*self._listed, self._console.prompt]):
            raise Broken(f"Text became a second line: {line!r}")

    def type_back(self) -> None:
        config, rejected = load(self.device, self._listed)
        if rejected:
            raise Broken(f"A listed line is rejected: {rejected[0].input!r}\n{rejected[0].output}")
        if (again := config.lines()) != self._listed:
            raise Broken(f"The config came back different: {sorted(set(again) ^ set(self._listed))}")

    def _lines(self) -> list[str]:
        console = self._console
        if console.is_asking:
            return [self._pick(ANSWERS) if self._choose(4) else self._garbage()]
        if console.mode is not HOST and not console.mode.configures and self._choose(4):
            return ["enable", "configure terminal"]
        if console.mode.configures and self._one_in(7):
            return self._pick(PLACES).split("\n")
        if console.mode.configures and self._one_in(4):
            return [self._command(CONFIG)]
        if self.typed and self._one_in(8):
            again = self._pick(self.typed)
            return [self._pick([again, f"no {again}", f"no {again.rpartition(' ')[0]}"])]
        if console.mode.configures and self._one_in(15):
            return [f"do {self._command(PRIVILEGED)}"]
        line = self._command(console.mode)
        return [self._spoilt(line) if self._one_in(6) else line]

    def _command(self, mode: Mode) -> str:
        commands = mode.commands_for(self.device.kind)
        if mode is not HOST and self._choose(5):
            commands = [each for each in commands if _subject(each) in self._subjects] or commands
        line = " ".join(self._walk(compile_pattern(self._pick(commands).pattern)))
        return f"{line} | {self._command(FILTER)}" if line.startswith("show") and self._one_in(3) else line

    def _walk(self, tokens: list[Token]) -> Iterator[str]:
        for _ in range(MOST_WORDS):
            if (token := self._pick(tokens)) is END:
                return
            yield self._value(token.name, token.argument, tokens) if token.argument else self._keyword(token.keyword)
            tokens = token.following

    def _keyword(self, keyword: str) -> str:
        return self._pick([keyword[: 1 + self._choose(len(keyword))], keyword.upper()]) if self._one_in(8) else keyword

    def _value(self, name: str, argument: Argument, rivals: list[Token]) -> str:
        if self._one_in(20):
            return self._garbage()
        if self._one_in(20):
            # A name that looks like a keyword is the likeliest to be misread when it is listed.
            return self._keyword(self._pick(rivals).keyword or self._pick(_keywords()))
        if bounds := re.fullmatch(r"<(\d+)-(\d+)>", argument.label):
            low, high = int(bounds[1]), int(bounds[2])
            return str(self._pick([low, low, low + 1, high, high + 1, min(max(low, 10), high), min(4096, high)]))
        if self._console.mode is HOST and argument is ARGUMENTS["word"] and self._choose(8):
            return self.device.ports[0]
        values = MASKS if "mask" in name and self._choose(4) else _values_for(argument)
        return self._pick(values[:3] if self._choose(3) else values)

    def _spoilt(self, line: str) -> str:
        start = line[: self._choose(len(line) + 1)]
        ways = [
            lambda: f"{start}?",
            lambda: self._console.complete(start),
            lambda: start + self._garbage() + line.removeprefix(start),
            lambda: line.ljust(self._pick([100, 400, 800, LONGEST_LINE, LONGEST_LINE + 1]), self._pick("x1")),
            lambda: (line + f" {line.rpartition(' ')[2]}" * LONGEST_LINE)[:LONGEST_LINE].rpartition(" ")[0],
            self._garbage,
        ]
        return self._pick(ways)()

    def _garbage(self) -> str:
        if self._choose(3):
            return self._pick(GARBAGE)
        return bytes(self._choose(256) for _ in range(self._choose(24))).decode(errors="surrogateescape")

    def _pick(self, options: Sequence[Option]) -> Option:
        return options[self._choose(len(options))]

    def _one_in(self, chances: int) -> bool:
        return self._choose(chances) == chances - 1


def _subject(command: Command) -> str:
    return command.handler.__module__.rpartition(".")[2]


@cache
def _subjects() -> list[str]:
    return sorted({_subject(command) for mode in MODES if mode is not USER for command, _ in mode.commands})


@cache
def _keywords() -> list[str]:
    patterns = " ".join(command.pattern for mode in MODES for command, _ in mode.commands)
    return sorted(set(re.findall(r"[a-z][a-z-]+", patterns)))


@cache
def _values_for(argument: Argument) -> list[str]:
    fitting = []
    for value in VALUES:
        with suppress(ValueError):
            argument.parse(value)
            fitting.append(value)
    return [value for value in fitting if argument.takes_rest or " " not in value] or VALUES
