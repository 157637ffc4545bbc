"""What a Linux node's start-up commands would do to its network. They are read, and never run."""

import re
import shlex
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from ipaddress import ip_interface, ip_network
from itertools import groupby, pairwise
from pathlib import PurePosixPath
from string import Template

from vector_app.network.formats.importing.report import Report
from vector_app.network.formats.importing.source import lines_of, within_limit
from vector_app.network.lab.yaml_reader import Unreadable

DEEPEST = 3
LONGEST_COMMAND = 4096
MOST_COMMANDS = 500
SHELLS = ("sh", "bash", "ash")
# These change nothing that a lab can see.
IDLE = {"hostname", "sleep", "exit", "set", "true", "tail", "fi", "done", "auto", "ifup", "EOF", "chmod", "wait"}
WEB_SERVERS = {"nginx": 80, "httpd": 80, "apache2": 80, "lighttpd": 80, "http.server": 8000}

_SILENCING = re.compile(r"[12]?>&[12]|[12&]?> ?/dev/(null|console)")
_ASSIGNMENT = re.compile(r"(\w+)=(.*)")


@dataclass
class Shell:
    device: str
    report: Report
    port_names: Mapping[str, str] = field(default_factory=dict)
    """Ports that have another name here."""
    script: Callable[[str], str | None] = lambda path: None
    """The text of a script that a command would run."""
    commands: list[str] = field(default_factory=list)
    """What was understood, as our hosts' commands."""
    vtysh: list[str] = field(default_factory=list)
    services: set[int] = field(default_factory=set)
    is_flushed: bool = False
    """Whether it clears its addresses, and so means to have only those that it adds."""
    forwards: bool = False
    bridges: bool = False
    _variables: dict[str, str] = field(default_factory=dict)
    _stanza: str = ""
    _read: int = 0

    def read(self, text: str, depth: int = 0) -> None:
        for line in lines_of(text.replace("\\\n", " ")):
            self._read += 1
            within_limit(self._read)
            try:
                commands = list(self._split(line))
            except ValueError:
                commands = []
                self._drop(line)
            for words in commands:
                try:
                    self._take(words, depth)
                except (ValueError, LookupError):
                    self._drop(" ".join(words))

    def _drop(self, line: str) -> None:
        self.report.drop(self.device, "shell commands are not run", line, count=0)

    def _split(self, line: str) -> Iterator[list[str]]:
        if (
            len(line) > LONGEST_COMMAND
            or len(line := Template(line).safe_substitute(self._variables)) > LONGEST_COMMAND
        ):
            raise ValueError(line)
        lexer = shlex.shlex(_SILENCING.sub("", line), posix=True, punctuation_chars=";&|")
        lexer.whitespace_split = True
        for is_command, words in groupby(lexer, lambda word: bool(word.strip(";&|"))):
            if is_command:
                yield list(words)

    def _take(self, words: list[str], depth: int) -> None:
        if len(self.commands) > MOST_COMMANDS:
            raise Unreadable(None, f"{self.device} has more than {MOST_COMMANDS} addresses and routes")
        while words[0] in ("sudo", "busybox", "export", "exec", "nohup", "up", "post-up"):
            words = words[1:]
        program, rest = PurePosixPath(words[0]).name, [word for word in words[1:] if not re.match(r"\d?>", word)]
        if assignment := _ASSIGNMENT.fullmatch(words[0]):
            self._variables[assignment[1]] = assignment[2][:100]
        elif program == "ip":
            self._ip([word for word in rest if word not in ("-4", "-6")])
        elif program == "ifconfig":
            self._ifconfig(*rest[:1], rest=rest[1:])
        elif program == "route":
            self._route(rest)
        elif program in ("dhclient", "udhcpc", "dhcpcd"):
            named = [word for word in rest if word in self.port_names or re.fullmatch(r"eth\d+", word)]
            self.commands.append(f"dhclient {self._port(next(iter(named), 'eth0'))}")
        elif program in ("iface", "address", "netmask", "gateway"):
            self._interfaces_file(program, rest)
        elif program == "vtysh":
            self.vtysh += [line for flag, lines in pairwise(rest) if flag == "-c" for line in lines_of(lines)]
        elif re.search(r"ip_forward=1|1 > ?/proc/sys/net/ipv4/ip_forward", " ".join(words)):
            self.forwards = True
        elif program == "brctl":
            self.bridges = True
        elif program == "echo" and ">" not in " ".join(words):
            return
        elif port := _listens_on(program, rest):
            self.services.add(port)
        elif program not in IDLE:
            self._run(words, depth)

    def _run(self, words: list[str], depth: int) -> None:
        is_shell = PurePosixPath(words[0]).name in SHELLS
        text = words[2] if is_shell and words[1] == "-c" else self.script(words[-1] if is_shell else words[0])
        if text is None or depth >= DEEPEST:
            raise ValueError(words)
        self.read(text, depth + 1)

    def _port(self, name: str) -> str:
        if not re.fullmatch(r"[\w.-]+", name):
            raise ValueError(name)
        return self.port_names.get(name, name)

    def add_address(self, address: str, port: str) -> None:
        self.commands.append(f"ip addr add {ip_interface(address)} dev {self._port(port)}")

    def add_route(self, prefix: str, gateway: str) -> None:
        """A container starts with a default route that a lab's own replaces, so the last one given wins."""
        hop = ip_interface(gateway).ip
        is_default = prefix in ("default", "0/0") or not ip_network(prefix, strict=False).prefixlen
        start = f"{'default' if is_default else ip_network(prefix, strict=False)} via "
        program = "ip route add " if hop.version == 4 else "ip -6 route add "
        self.commands = [command for command in self.commands if not command.startswith(program + start)]
        self.commands.append(f"{program}{start}{hop}")

    def _ip(self, words: list[str]) -> None:
        subject, verb, *rest = words
        after = dict(pairwise(rest))
        adds = "add".startswith(verb) or verb in ("replace", "change")
        if "address".startswith(subject) and adds:
            self.add_address(next(word for word in [*rest, ""] if word not in ("dev", after["dev"])), after["dev"])
        elif "route".startswith(subject) and adds:
            self.add_route(rest[0], after["via"])
        elif "link".startswith(subject) and (after.get("type") == "bridge" or "master" in after):
            self.bridges = True
        elif "link".startswith(subject) and adds and after.get("type") in ("dummy", "vlan"):
            return  # A router's interface is made when it is first configured.
        elif "link".startswith(subject) and "set".startswith(verb):
            port = self._port(after.get("dev") or next(word for word in [*rest, ""] if word not in ("up", "down")))
            if "address" in after:
                self.commands.append(f"ip link set {port} address {after['address']}")
            elif "down" in rest:
                self.commands.append(f"ip link set {port} down")
            elif "up" in rest:
                self.commands = [command for command in self.commands if command != f"ip link set {port} down"]
            else:
                raise ValueError(words)
        elif "address".startswith(subject) and verb == "flush":
            self.is_flushed = True
        elif not (verb == "flush" or ("delete".startswith(verb) and rest[0] == "default")):
            raise ValueError(words)

    def _ifconfig(self, port: str = "", *, rest: list[str]) -> None:
        after = dict(pairwise(rest))
        if "ether" in after:
            self._ip(["link", "set", port, "address", after["ether"]])
        elif address := next((word for word in rest if word[:1].isdigit() and re.search("[.:]", word)), None):
            first = int(re.split("[.:]", address)[0], 16 if ":" in address else 10)
            mask = after.get("netmask", "8" if first < 128 else "16" if first < 192 else "24")
            self.add_address(address if "/" in address else f"{address}/{mask}", port)
        else:
            self._ip(["link", "set", port, *rest])

    def _route(self, words: list[str]) -> None:
        after = dict(pairwise(words))
        if after.get("del") != "default":
            target = after.get("-net") or after.get("-host") or after["add"]
            self.add_route(f"{target}/{after['netmask']}" if "netmask" in after else target, after["gw"])

    def _interfaces_file(self, keyword: str, rest: list[str]) -> None:
        """The lines of /etc/network/interfaces, which scripts write with a here-document."""
        if keyword == "iface":
            self._stanza = self._port(rest[0])
            self.commands += [f"dhclient {self._stanza}"] if rest[1:] == ["inet", "dhcp"] else []
        elif keyword == "address":
            self.add_address(rest[0] if "/" in rest[0] else f"{rest[0]}/24", self._stanza)
        elif keyword == "netmask":
            address = self.commands[-1].split()[3].partition("/")[0]
            self.add_address(f"{address}/{rest[0]}", self._stanza)
            del self.commands[-2]
        else:
            self.add_route("default", rest[0])


def _listens_on(program: str, rest: list[str]) -> int | None:
    usual = next((WEB_SERVERS[word] for word in (program, *rest[:2]) if word in WEB_SERVERS), None)
    if program in ("apk", "apt", "apt-get"):
        return None
    listens = program in ("nc", "ncat") and any(re.fullmatch(r"-[a-tv-z]*l[a-tv-z]*", word) for word in rest)
    given = (int(word) for word in rest if re.fullmatch(r"[1-9][0-9]{0,4}", word) and int(word) < 65536)
    return next(given, usual) if usual or listens else None
