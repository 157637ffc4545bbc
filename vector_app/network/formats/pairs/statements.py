"""A config as statements, spelt so that two configs that mean the same have the same ones."""

import re
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import lru_cache
from ipaddress import IPv4Network

from vector_app.network.formats.importing.unstated import reveal
from vector_app.network.ios.config.acl import ICMP_MESSAGES, AccessList, AccessLists, Addresses, Entry, Ports
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.device import Device
from vector_app.network.ios.grammar import Support
from vector_app.network.ios.loading import Loader
from vector_app.network.ios.passwords import Password
from vector_app.network.lab import ports

PORT_TESTS = {"eq": "port", "neq": "any port but", "lt": "ports below", "gt": "ports above", "range": "ports"}

_SAYS_NOTHING = re.compile(r"!|end|no ip address|no service password-encryption|(exit-)?address-family.*")
_STORED = re.compile(r"((?:enable |username \S+ (?:privilege \d+ )?)?(?:secret|password)) ([05789]) (.+)")
_VTYS = re.compile(r"line vty (\d+) (\d+)")


@dataclass(frozen=True)
class Statement:
    text: str
    under: str = ""
    whole: tuple[str, ...] = ()
    """Every entry of its access list. Their order matters, so a list changes as a whole or not at all."""
    words: str = field(default="", compare=False)
    is_kept: bool = field(default=False, compare=False)
    """Whether it is only listed back, and has no effect."""

    @property
    def block(self) -> str:
        """Its heading, or itself at the top level."""
        return self.under or self.text


def statements(config: Config, passwords: tuple[str, ...]) -> list[Statement]:
    """A hashed password is put in the clear if it is one of `passwords`."""
    rest = deepcopy(config)
    rest[AccessLists].by_name.clear()
    lines = rest.lines(explicit=True)
    found = [each for access_list in config[AccessLists].in_order() for each in _access_list(access_list)]
    for statement in _listed(rest, lines):
        if not _goes_without_saying(statement, lines):
            text = _in_clear(statement.text, passwords)
            found += [replace(statement, text=text, under=under) for under in _one_line_each(statement.under)]
    return found


def _listed(config: Config, lines: list[str]) -> Iterator[Statement]:
    """Only the console knows where a banner ends and which commands have no effect, so the lines are typed."""
    loader = Loader(Device(config.hostname, config.kind, filter(ports.is_physical, config.interfaces)))
    ahead, heading = iter(lines), ""
    for line in ahead:
        loader.read(line)
        command, text = loader.console.command, line.strip()
        while loader.console.is_asking and (more := next(ahead, None)) is not None:
            loader.read(more)
            text += f"\n{more}"
        under, heading = (heading, heading) if line.startswith(" ") else ("", text)
        yield Statement(text, under, is_kept=bool(command and command.support is Support.KEPT))


def _goes_without_saying(statement: Statement, lines: list[str]) -> bool:
    text = statement.text
    if text == "no shutdown":
        return not ports.is_physical(statement.under.removeprefix("interface "))
    if re.fullmatch(r"neighbor \S+ activate", text):
        return " no bgp default ipv4-unicast" not in lines
    return text.startswith("line ") or bool(_SAYS_NOTHING.fullmatch(text))


def _one_line_each(heading: str) -> list[str]:
    """A config groups its vty lines by how they are set, so two configs may group them differently."""
    if found := _VTYS.fullmatch(heading):
        return [f"line vty {number}" for number in range(int(found[1]), int(found[2]) + 1)]
    return [heading]


@lru_cache(256)
def _in_clear(text: str, passwords: tuple[str, ...]) -> str:
    if (found := _STORED.fullmatch(text)) and (clear := reveal(Password(int(found[2]), found[3]), passwords)):
        return f"{found[1]} {Password(0, clear)}"
    return text


def _access_list(access_list: AccessList) -> Iterator[Statement]:
    heading = f"ip access-list {access_list.kind} {access_list.name}"
    entries = {" ".join(entry.text().split()): entry for _, entry in access_list.in_order()}
    yield Statement(heading, whole=("", *entries))
    yield from (Statement(text, heading, ("", *entries), _entry(entry)) for text, entry in entries.items())


def _entry(entry: Entry) -> str:
    action = "allow" if entry.permits else "block"
    if not entry.protocol:
        return f"{action} traffic from {_addresses(entry.source)}"
    named = (name for name, message in ICMP_MESSAGES.items() if message == entry.message)
    traffic = ["established" * entry.established, entry.protocol.upper(), next(named, _numbers(entry.message, "/"))]
    source = _addresses(entry.source) + _ports(entry.source_ports)
    destination = _addresses(entry.destination) + _ports(entry.destination_ports)
    return f"{action} {' '.join(filter(None, traffic))} from {source} to {destination}"


def _addresses(addresses: Addresses) -> str:
    if not int(addresses.mask):
        return "anywhere"
    with suppress(ValueError):
        network = IPv4Network((addresses.base, str(addresses.mask)))
        if network.netmask == addresses.mask:
            return str(network).removesuffix("/32")
    return f"{addresses.base} with the wildcard {addresses.wildcard}"


def _ports(test: Ports | None) -> str:
    if not test:
        return ""
    return f" ({PORT_TESTS[test.operator]} {_numbers(test.numbers, ' to ' if test.operator == 'range' else ', ')})"


def _numbers(numbers: tuple[int, ...], between: str) -> str:
    return between.join(map(str, numbers))
