"""The types that a pattern's `<name:type>` can take. Each turns a word into a value, or raises ValueError."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Interface, IPv6Address, IPv6Interface

from vector_app.network.lab import ports

CTRL_C, CTRL_Z = "\x03", "\x1a"

# A listed line has its keywords spelt out, and may hold several names. It must still be short enough to type back.
LONGEST_WORD, LONGEST_TEXT = 100, 800


@dataclass(frozen=True)
class Argument:
    label: str
    help: str
    parse: Callable[[str], object]
    takes_rest: bool = False
    """Takes the rest of the line, spaces and all."""
    combine: Callable[[str, str], object] | None = None
    """Makes one value of this word and the one before it, as `Gig 0/0` is one interface."""
    longest: int | None = None

    @property
    def looseness(self) -> int:
        return 3 if self.takes_rest else 2 if self.parse is _text else 1


def _text(typed: str) -> str:
    if CTRL_C in typed:
        raise ValueError(typed)
    return typed


def matching(pattern: str) -> Callable[[str], str]:
    def parse(word: str) -> str:
        if not re.fullmatch(pattern, word):
            raise ValueError(word)
        return word

    return parse


def number(low: int, high: int, help: str = "") -> Argument:
    def parse(word: str) -> int:
        if not (word.isascii() and word.isdigit() and low <= int(word) <= high):
            raise ValueError(word)
        return int(word)

    return Argument(f"<{low}-{high}>", help, parse)


def _ios_interface(name: str) -> str:
    name = ports.canonical(name.capitalize())  # To IOS, `eth1` is short for Ethernet1.
    if ports.family(name) not in ports.ABBREVIATIONS:
        raise ValueError(name)
    return name


_with_length = matching(r"[0-9A-Fa-f:.]+/[0-9]{1,3}")
_unscoped = matching(r"[0-9A-Fa-f:.]+")

ARGUMENTS = {
    "word": Argument("WORD", "", _text, longest=LONGEST_WORD),
    "line": Argument("LINE", "", _text, takes_rest=True, longest=LONGEST_TEXT),
    "delimited": Argument("LINE", "", str, takes_rest=True),
    "ipv4": Argument("A.B.C.D", "", IPv4Address),
    "ipv6": Argument("X:X:X:X::X", "", lambda word: IPv6Address(_unscoped(word))),
    "ipv4-prefix": Argument("A.B.C.D/nn", "", lambda word: IPv4Interface(_with_length(word))),
    "ipv6-prefix": Argument("X:X:X:X::X/<0-128>", "", lambda word: IPv6Interface(_with_length(word))),
    "interface-word": Argument("", "", _ios_interface),
    "interface-number": Argument(
        "<0-9>/<0-9>", "Interface number", matching(ports.NUMBER), combine=lambda a, b: ports.canonical(a + b)
    ),
}

# Types that are themselves patterns. `$` stands for the argument's name.
MACROS = {
    "interface": f"{{<$:interface-word>|$={{{'|'.join(ports.ABBREVIATIONS)}}} <$:interface-number>}}",
    "ip": "{<$:ipv4>|<$:ipv6>}",
}
