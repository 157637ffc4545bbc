"""What one cell can hold. Each function gives None for a cell that is not wholly of its kind."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Interface, IPv4Network, IPv6Address, IPv6Interface, IPv6Network
from itertools import zip_longest

from vector_app.network.blueprint.reading.scanning import scan
from vector_app.network.blueprint.reading.tokens import Kind, Token
from vector_app.network.lab import ports
from vector_app.planning.rules.tables.grid import plain_words, words

NIC = "NIC"
SVI = "SVI"
LAST_VLAN = 4094
LONGEST_NAME = 4
"""In words."""
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,31}")
_VLAN = re.compile(r"(?:vlan ?|vl)?([0-9]{1,4})(?:[ :(–-]+([A-Za-z][\w &/-]{0,31})\)?)?", re.IGNORECASE)
_SVI = re.compile(
    r"(?:svi |interface |int )?(?:vlan[ -]?|vl|svi ?)([0-9]{1,4})(?: \(?(?:svi|mgmt|management)\)?)?", re.IGNORECASE
)

Address = IPv4Address | IPv6Address | IPv4Interface | IPv6Interface | IPv4Network | IPv6Network


@lru_cache(maxsize=1024)
def tokens_of(text: str) -> tuple[Token, ...]:
    return tuple(scan(text.replace("<br>", " ")))


@dataclass
class Addresses:
    values: list[Address] = field(default_factory=list)
    is_leased: bool = False
    is_eui_64: bool = False


def addresses(text: str) -> Addresses | None:
    found = Addresses()
    for token in tokens_of(text):
        if token.kind in (Kind.ADDRESS, Kind.PREFIX) and not token.text.startswith("255."):
            found.values.append(token.value)
        elif token.word in words("leased"):
            found.is_leased = True
        elif token.word in ("eui", "eui64"):
            found.is_eui_64 = True
        elif token.kind is not Kind.MARK and token.word not in words("beside_addresses"):
            return None
    return found if found.values or found.is_leased or found.is_eui_64 else None


def length(text: str) -> int | None:
    """Of `255.255.255.0`, `/24`, `24`, or two of those that agree."""
    tokens = [token for token in tokens_of(text) if token.kind is not Kind.MARK]
    lengths = {token.value for token in tokens}
    if len(lengths) == 1 and all(token.kind in (Kind.MASK, Kind.NUMBER) for token in tokens):
        value: int = lengths.pop()
        return value if 0 < value <= 128 else None
    return None


def count(text: str) -> int | None:
    match = re.fullmatch(
        r"(?:about |at least |~)?([0-9]{1,5}|[0-9]{1,2},[0-9]{3})\+? ?(?:hosts?|users?|pcs?|devices)?", text.lower()
    )
    return int(match[1].replace(",", "")) if match else None


def vlan(text: str) -> tuple[int, str] | None:
    """Its number, and any name after that."""
    match = _VLAN.fullmatch(text)
    return (int(match[1]), match[2] or "") if match and 1 <= int(match[1]) <= LAST_VLAN else None


def device(text: str) -> str | None:
    """`PC 1` is PC1, and `Web Server` is Web-Server. Anything in brackets after it is its type."""
    text = re.sub(r" ?\([A-Za-z0-9 ]*\)$|:$", "", text)
    name = "-".join(re.sub(r"(?<=[A-Za-z]) (?=[0-9])", "", text).split())
    is_name = _NAME.fullmatch(name) and len(text.split()) < LONGEST_NAME
    return (
        name if is_name and not (_SVI.fullmatch(text) or name.lower() in ("nic", "dhcp") or _is_virtual(text)) else None
    )


def _is_virtual(text: str) -> bool:
    return [token.kind for token in tokens_of(text)] == [Kind.PORT]


def label(text: str) -> str | None:
    """The name of a VLAN or a LAN."""
    has_values = any(token.kind in (Kind.ADDRESS, Kind.PREFIX, Kind.MASK, Kind.PORT) for token in tokens_of(text))
    is_name = text[:1].isalpha() and text.isascii() and len(text.split()) <= LONGEST_NAME
    return text if is_name and not has_values else None


def interfaces(text: str) -> list[str] | None:
    """Ports and ranges of them, an SVI, a loopback, or a host's NIC."""
    if text.lower().replace(" 0", "0").replace(" 1", "1") in words("nic"):
        return [NIC]
    if match := _SVI.fullmatch(text):
        return [f"Vlan{int(match[1])}"]
    if text.lower() in ("svi", "management svi"):
        return [SVI]
    names: list[str] = []
    tokens = tokens_of(text.replace(" to ", "-"))
    for place, token in enumerate(tokens):
        if token.kind is Kind.PORT:
            names += token.value
        elif token.kind is Kind.NUMBER and names and "/" in names[-1]:
            slot, _, last = names[-1].rpartition("/")
            first = int(last) + 1 if tokens[place - 1].word == "-" and last.isdigit() else token.value
            names += [f"{slot}/{number}" for number in range(first, min(token.value, 99) + 1)]
        elif token.kind is not Kind.MARK and token.word not in words("beside_ports"):
            return _one_port(text)
    return names or None


def _one_port(text: str) -> list[str] | None:
    with suppress(ValueError):
        name = ports.canonical(text)
        if "/" in name or ports.family(name) == "Loopback":
            return [name]
    return None


Member = tuple[str | None, str | None]
"""A device, its interface, or both."""


def end(text: str) -> Member | None:
    """`S1 F0/5`, `S1: F0/5`, `S1 (F0/5)`, `F0/5 on S1` or `S1`."""
    text = re.sub(r"^(?:(?:link |connects |connected )?to |-+> ?|→ ?)", "", text, flags=re.IGNORECASE)
    port, _, owner = text.partition(" on ")
    pairs = [(owner, port)]
    for match in re.finditer(r" ?[:,(] ?|[ -]+", text[:40]):
        pairs.append((text[: match.start()], text[match.end() :].rstrip(")")))
    for name, rest in pairs:
        named, own = device(name), interfaces(rest)
        if named and own and len(own) == 1:
            return named, own[0]
    named = device(text)
    return (named, None) if named else None


def members(text: str) -> list[Member] | None:
    """What a VLAN holds: `S1: F0/2-4, G0/1; S2: F0/6`, `Fa0/1-10`, `S1: VLAN 99` or `PC1, PC2`."""
    if own := interfaces(text):
        return [(None, name) for name in own]
    if (one := end(text)) and one[1]:
        return [one]
    found: list[Member] = []
    owners: list[str] = []
    has_ports = False
    pieces = _pieces(text)
    for piece, following in zip_longest(pieces, pieces[1:], fillvalue=""):
        if names := interfaces(f"{found[-1][1]}, {piece}" if has_ports and piece[0].isdigit() else piece):
            found += [(owner, name) for owner in owners or [""] for name in names]
            has_ports = True
        elif (name := device(piece)) and (looks_like_device(name) or (not name.islower() and interfaces(following))):
            owners = [name] if has_ports else [*owners, name]
            has_ports = False
        else:
            return None
    found += [] if has_ports else [(owner, None) for owner in owners]
    return list(dict.fromkeys((owner or None, name) for owner, name in found)) or None


def _pieces(text: str) -> list[str]:
    text = re.sub(r" ?(?:[-–]| to | through ) ?(?=\D{0,16}\d)", "-", text.replace("<br>", " "))
    text = re.sub(r"(?i)\b(vlan|gig?|fa|[a-z]*ethernet) (?=\d)", r"\1", text)
    return [piece for piece in re.split(r"[\s,;:&()]+", text) if piece and piece.lower() not in words("beside_ports")]


def name_words(name: str) -> list[str]:
    """`PC-A` has pc and a, and `CoreSW1` has core and sw."""
    return plain_words(re.sub(r"(?<=[a-z])(?=[A-Z])|\d+", " ", re.sub(r"^(PC|SW)(?=[A-Z]$)", r"\1 ", name)))


def looks_like_device(name: str) -> bool:
    known = {word for kind in words("kinds").values() for word in kind} | set(words("likely_switch"))
    parts = name_words(name)
    return any(part in known and (len(part) > 2 or name.lower() != part) for part in parts)
