"""The values in a command or in a device's output, so that one is known however it is written."""

import re
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, ip_network

from vector_app.network.lab.mentions import addresses_in, interfaces_in

_QUAD = r"[0-9]{1,3}(?:\.[0-9]{1,3}){3}"
_WITH_MASK = re.compile(rf"(?<![\w.])({_QUAD})(?: mask |, wildcard bits | )((?:255|0)(?:\.[0-9]{{1,3}}){{3}})(?![0-9])")
_NET = re.compile(r"\b[0-9a-f]{2}(?:\.[0-9a-f]{4}){3,}\.00\b", re.IGNORECASE)
_NUMBER = re.compile(r"(?<![\w./:-])[0-9]{2,}(?![\w:-]|\.[0-9])")
_DEFAULTS = ("0.0.0.0", "0.0.0.0/0", "::", "::/0")


def addresses_of(text: str) -> set[str]:
    """Its addresses, masks, prefixes and NETs. `10.0.0.1 255.0.0.0` gives both words, and 10.0.0.0/8."""
    found = {net.lower() for net in _NET.findall(text)}
    for ip, length in addresses_in(text):
        found.add(str(ip))
        with suppress(ValueError):
            if length is not None:
                found.add(str(ip_network((ip, length), strict=False)))
    for ip, mask in _WITH_MASK.findall(text):
        with suppress(ValueError):
            if mask != "0.0.0.0":
                found.add(str(IPv4Network((ip, mask), strict=False)))
    return found.difference(_DEFAULTS)


def values_of(text: str) -> set[str]:
    """The same, with its interfaces and its numbers of two digits or more."""
    interfaces = {interface.name for interface in interfaces_in(text)}
    return addresses_of(text) | interfaces | set(_NUMBER.findall(text))


def with_masks(values: set[str]) -> set[str]:
    """Whoever is given a prefix has been given its mask. Its wildcard is another matter."""
    return values | {str(prefix.netmask) for prefix in map(ip_network, filter(is_prefix, values))}


def is_prefix(value: str) -> bool:
    return "/" in value and not value[0].isupper()


def spellings(value: str) -> Iterator[str]:
    """The longest first."""
    if is_prefix(value):
        prefix = ip_network(value)
        if isinstance(prefix.network_address, IPv4Address):
            yield f"{prefix.network_address} {prefix.netmask}"
            yield f"{prefix.network_address} {prefix.hostmask}"
    yield value
