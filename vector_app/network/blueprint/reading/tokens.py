"""A token is a word, a mark or a typed value, with its place in the message."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from vector_app.language.words import stem

PLURALS = {"pcs": "pc", "svis": "svi", "vips": "vip"}
"""Those that the stemmer leaves as they are."""


class Kind(Enum):
    WORD = auto()
    MARK = auto()
    NUMBER = auto()
    DURATION = auto()
    """In seconds."""
    ADDRESS = auto()
    """An address, or an interface when it has a length or a mask."""
    PREFIX = auto()
    MASK = auto()
    """As a prefix length."""
    OCTET = auto()
    """The end of an address, such as `.254` or `::1`."""
    PORT = auto()
    """A tuple of interface names, as it may be a range."""
    QUOTED = auto()
    DEVICE = auto()
    GROUP = auto()
    VLAN = auto()
    LAN = auto()
    """What `Scope.lan` takes."""


@dataclass(eq=False)
class Token:
    kind: Kind
    value: Any
    text: str
    start: int
    end: int
    word: str
    """In lower case, and spelt right."""
    literal: str = ""
    """The whole unspaced word that it is a part of, as typed."""
    literal_start: int = 0
    index: int = 0
    """In its sentence."""
    used: bool = False
    companions: list["Token"] = field(default_factory=list)
    """Words that are used and quoted with it, as "VLAN" is with its number."""

    def __repr__(self) -> str:
        return f"{self.kind.name}({self.text})"

    @property
    def stem(self) -> str:
        if self.kind is Kind.DEVICE and not self.word.startswith(("isp", "hq")):
            # A router called BACKUP or Gateway is no cue.
            return f"<{self.word}>"
        return PLURALS.get(self.word) or stem(self.word)

    @property
    def ip(self) -> Any:
        """An address without its length."""
        return getattr(self.value, "ip", self.value)

    def become(self, kind: Kind, value: Any, companions: Sequence["Token"] = ()) -> None:
        self.kind, self.value, self.companions = kind, value, list(companions)


def joined(tokens: Sequence[Token], text: str, kind: Kind, value: Any) -> Token:
    """One token in place of several neighbours."""
    start, end = tokens[0].start, tokens[-1].end
    typed = text[start:end]
    return Token(kind, value, typed, start, end, typed.lower(), literal=typed, literal_start=start)
