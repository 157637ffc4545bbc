"""Finds the addresses, interfaces and values that a text names, in any language."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple

from vector_app.network.lab import ports

Ip = IPv4Address | IPv6Address

# Not \b, since Chinese and Japanese put no space between a word and an address.
_START, _END = r"(?<![A-Za-z0-9])(?<![0-9][./])", r"(?![A-Za-z0-9]|\.[0-9])"
_ADDRESS = re.compile(
    rf"{_START}([0-9]{{1,3}}(?:\.[0-9]{{1,3}}){{3}}|[0-9a-f]{{1,4}}(?::[0-9a-f]{{0,4}}){{1,6}}(?::[0-9a-f]{{1,4}}|::))"
    rf"(?:/([0-9]{{1,3}}))?{_END}",
    re.IGNORECASE,
)
_SPACED = r"(?:(?:Ten)?Gigabit|Fast)?Ethernet|Serial|Gig?|Fa"
_INTERFACE = re.compile(
    rf"{_START}(?:(?:(?:{_SPACED}) ?|Eth?|Te|Se|[GFES])[0-9]+(?:/[0-9]+)+(?:\.[0-9]+)?"
    rf"|(?:Loopback ?|Port-channel ?|Lo|Po|Tunnel|eth|(?-i:Vlan))[0-9]+){_END}",
    re.IGNORECASE,
)


class Interface(NamedTuple):
    name: str
    """The long form."""
    text: str
    start: int


def addresses_in(text: str) -> Iterator[tuple[Ip, int | None]]:
    """Each with its prefix length, if it has one."""
    for found in _ADDRESS.finditer(text):
        with suppress(ValueError):
            yield ip_address(found[1]), int(found[2]) if found[2] else None


def with_addresses(text: str, change: Callable[[Ip], Ip]) -> str:
    def changed(found: re.Match[str]) -> str:
        with suppress(ValueError):
            return found[0].replace(found[1], str(change(ip_address(found[1]))))
        return found[0]

    return _ADDRESS.sub(changed, text)


def interfaces_in(text: str) -> Iterator[Interface]:
    for found in _INTERFACE.finditer(text):
        yield Interface(_long_form(found[0]), found[0], found.start())


def names(text: str, value: str) -> bool:
    """Whether the text has the value whole. An interface counts however it is abbreviated."""
    if _INTERFACE.fullmatch(value):
        return any(found.name == _long_form(value) for found in interfaces_in(text))
    return bool(re.search(f"{_START}{re.escape(value)}{_END}", _INTERFACE.sub(" ", text) if value.isdigit() else text))


def _long_form(name: str) -> str:
    try:
        return ports.canonical(name)
    except ValueError:
        return name
