"""Near misses for each kind of value that a command takes."""

import re
from collections.abc import Iterator
from enum import StrEnum
from ipaddress import IPv4Address, IPv4Interface, IPv6Address, IPv6Interface

from vector_app.network.grading.wrong_answers.answer import Value
from vector_app.network.lab import ports

ALL_ONES = 2**32 - 1
BRIDGE_PRIORITY_STEP = 4096
OTHER_TEXT = "Something else"

_PASSWORD = re.compile(r"\b(password|secret|md5|key-string|authentication-key|authentication)( \d)?$")
_NUMBERS = re.compile(r"\d+([,-]\d+)*")
_INTERFACE = re.compile(rf"({'|'.join(ports.ABBREVIATIONS)}){ports.NUMBER}")


class Kind(StrEnum):
    MASK = "mask"
    WILDCARD = "wildcard"
    ADDRESS = "address"
    INTERFACE = "interface"
    NUMBER = "number"
    PASSWORD = "password"
    NAME = "name"
    TEXT = "text"


def kind_of(value: Value) -> Kind:
    parsed, argument = value.parsed, value.line.words[value.position].token.argument
    if isinstance(parsed, IPv4Address) and "wildcard" in value.name:
        return Kind.WILDCARD
    if isinstance(parsed, IPv4Address) and "mask" in value.name:
        return Kind.MASK
    if isinstance(parsed, IPv4Address | IPv6Address):
        return Kind.ADDRESS
    if _INTERFACE.match(str(parsed)):
        return Kind.INTERFACE
    if _PASSWORD.search(words_before(value)) and not isinstance(parsed, int):
        return Kind.PASSWORD
    if _NUMBERS.fullmatch(value.text):
        return Kind.NUMBER
    return Kind.TEXT if argument and argument.takes_rest else Kind.NAME


def words_before(value: Value) -> str:
    return " ".join(word.text for word in value.line.words[: value.position])


def near_misses(value: Value) -> Iterator[str]:
    """An interface has none: which others there are depends on the device."""
    match kind_of(value):
        case Kind.MASK:
            yield from _masks(IPv4Address(value.text), inverse=0)
        case Kind.WILDCARD:
            yield from _masks(IPv4Address(value.text), inverse=ALL_ONES)
        case Kind.ADDRESS:
            yield from _addresses(value)
        case Kind.NUMBER:
            yield from _numbers(value)
        case Kind.PASSWORD:
            yield f"{value.text}x"
            yield value.text.swapcase()
        case Kind.NAME:
            yield _name(value.text)
        case Kind.TEXT:
            yield _text(value.text)


def with_network_address(words: list[str], value: Value) -> list[str]:
    """Someone who gets a network's mask wrong types the address that goes with it, or the console would object."""
    kind, position = kind_of(value), _address_of(value)
    if kind not in (Kind.MASK, Kind.WILDCARD) or position is None:
        return words
    inverse = ALL_ONES if kind is Kind.WILDCARD else 0
    address = int(IPv4Address(words[position]))
    if address & (int(IPv4Address(value.text)) ^ inverse) != address:
        return words
    network = IPv4Address(address & (int(IPv4Address(words[value.position])) ^ inverse))
    return [*words[:position], str(network), *words[position + 1 :]]


def _address_of(mask: Value) -> int | None:
    for position in reversed(range(mask.position)):
        if isinstance(mask.line.words[position].value, IPv4Address):
            return position
    return None


def _masks(mask: IPv4Address, inverse: int) -> Iterator[str]:
    length = (int(mask) ^ inverse).bit_count()
    for other in (length + 1, length - 1):
        if 0 <= other <= 32:
            yield str(IPv4Address((ALL_ONES << (32 - other) & ALL_ONES) ^ inverse))


def _addresses(value: Value) -> Iterator[str]:
    parsed = value.parsed
    if isinstance(parsed, IPv4Interface | IPv6Interface):
        network = parsed.network
        is_network = parsed.ip == network.network_address
        yield from _after(parsed.ip, network.num_addresses if is_network else 1, f"/{network.prefixlen}")
        if network.prefixlen < network.max_prefixlen:
            yield f"{parsed.ip}/{network.prefixlen + 1}"
        if network.prefixlen:
            yield str(network.supernet()) if is_network else f"{parsed.ip}/{network.prefixlen - 1}"
    elif isinstance(parsed, IPv4Address | IPv6Address):
        yield from _after(parsed, _block_size(value))


def _block_size(value: Value) -> int:
    """How far it is to the next network, if this address and a mask after it make one. Otherwise 1."""
    for position in range(value.position + 1, len(value.line.words)):
        mask = Value(value.line, position)
        kind = kind_of(mask)
        if kind in (Kind.MASK, Kind.WILDCARD) and _address_of(mask) == value.position:
            host_bits = int(IPv4Address(mask.text)) ^ (ALL_ONES if kind is Kind.MASK else 0)
            return 1 if int(IPv4Address(value.text)) & host_bits else host_bits + 1
    return 1


def _after(address: IPv4Address | IPv6Address, step: int, suffix: str = "") -> Iterator[str]:
    if int(address) + step < 2**address.max_prefixlen:
        yield f"{address + step}{suffix}"


def _numbers(value: Value) -> Iterator[str]:
    if not value.text.isdigit():
        highest = max(map(int, re.findall(r"\d+", value.text)))
        yield f"{value.text},{highest + 1}"
        yield re.sub(r"[,-]\d+$", "", value.text)
        return
    number, argument = int(value.text), value.line.words[value.position].token.argument
    assert argument
    step = BRIDGE_PRIORITY_STEP if number and number % BRIDGE_PRIORITY_STEP == 0 else 1
    for other in (number + step, number - step):
        try:
            argument.parse(str(other))
        except ValueError:
            continue
        yield str(other)


def _name(name: str) -> str:
    """One with a form to keep, such as a MAC address or an IS-IS NET, has a digit changed."""
    found = re.fullmatch(r"([0-9a-f]+[.:][0-9a-f.:]*?)([0-9a-f])(\.00)?", name, re.IGNORECASE)
    if found:
        return f"{found[1]}{int(found[2], 16) ^ 8:x}{found[3] or ''}"
    return f"{name}x"


def _text(text: str) -> str:
    delimiter = "^C" if text.startswith("^C") else text[0]
    if not delimiter.isalnum() and text.endswith(delimiter):
        return f"{delimiter}{OTHER_TEXT}{delimiter}"
    return OTHER_TEXT if " " in text else _name(text)
