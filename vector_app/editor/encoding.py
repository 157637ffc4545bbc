"""Checks Yjs bytes before pycrdt sees them, and says what an update depends on.

pycrdt trusts its input: deep nesting overflows the native stack, which no `except` survives. It also leaves out of a
document's state whatever is still waiting for a dependency, and has no way to ask what that is.
"""

from dataclasses import dataclass, field
from enum import IntEnum

Clocks = dict[int, int]
"""For each client, how many of its operations: a state vector."""

LARGEST_NUMBER = 2**53 - 1
LARGEST_CLOCK = 2**30
DEEPEST_VALUE = 16
HAS_ORIGIN, HAS_RIGHT_ORIGIN, HAS_KEY, CONTENT = 0x80, 0x40, 0x20, 0x1F
ARRAY_MAP_AND_TEXT = (0, 1, 2)


class BadFrame(Exception):
    """It is malformed or too large. The message says which."""


class Content(IntEnum):
    COLLECTED = 0
    DELETED = 1
    BINARY = 3
    STRING = 4
    SHARED_TYPE = 7
    VALUES = 8
    GAP = 10


class Tag(IntEnum):
    BYTES = 116
    ARRAY = 117
    OBJECT = 118
    STRING = 119
    INTEGER = 125


# Booleans, a 64-bit integer, two sizes of float, null and undefined.
FIXED_WIDTHS = {120: 0, 121: 0, 122: 8, 123: 8, 124: 4, 126: 0, 127: 0}


class Reader:
    """Unlike pycrdt's decoder, it refuses a length that passes the end."""

    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, 0

    def take(self, count: int) -> bytes:
        self._at += count
        if self._at > len(self._data):
            raise BadFrame("it ends too soon")
        return self._data[self._at - count : self._at]

    def byte(self) -> int:
        return self.take(1)[0]

    def number(self, largest: int = LARGEST_NUMBER) -> int:
        value = 0
        for shift in range(0, 56, 7):
            byte = self.byte()
            value |= (byte & 0x7F) << shift
            if byte < 0x80 and value <= largest:
                return value
            if byte < 0x80:
                break
        raise BadFrame("a number in it is too large")

    def blob(self) -> bytes:
        return self.take(self.number())

    def text(self) -> str:
        try:
            return self.blob().decode()
        except UnicodeDecodeError:
            raise BadFrame("text in it is not UTF-8") from None

    def finish(self) -> None:
        if self._at != len(self._data):
            raise BadFrame("it has bytes after its end")


@dataclass
class Update:
    data: bytes
    needs: Clocks = field(default_factory=dict)
    brings: Clocks = field(default_factory=dict)
    shared_types: int = 0

    def fits(self, known: Clocks) -> bool:
        return covers(known, self.needs)


def covers(known: Clocks, wanted: Clocks) -> bool:
    return all(known.get(client, 0) >= clock for client, clock in wanted.items())


def read_clocks(data: bytes) -> Clocks:
    reader = Reader(data)
    clocks = {reader.number(): reader.number(LARGEST_CLOCK) for _ in range(reader.number())}
    reader.finish()
    return clocks


def read_update(data: bytes) -> Update:
    """Version 1 of the format, with the content that maps, arrays and plain text are made of."""
    reader, update = Reader(data), Update(data)
    mentioned: Clocks = {}
    for _ in range(reader.number()):
        count, client, clock = reader.number(), reader.number(), reader.number(LARGEST_CLOCK)
        if client in update.brings:
            raise BadFrame("it lists a client twice")
        update.needs[client] = clock
        for _ in range(count):
            info = reader.byte()
            for other, other_clock in _references(reader, info):
                if other == client and other_clock >= clock:
                    raise BadFrame("an operation in it depends on a later one")
                mentioned[other] = max(mentioned.get(other, 0), other_clock + 1)
            length = _length(reader, info & CONTENT)
            if not 0 < length <= LARGEST_CLOCK - clock:
                raise BadFrame("an operation in it has an impossible length")
            clock += length
            update.shared_types += info & CONTENT == Content.SHARED_TYPE
            if info == Content.GAP:
                update.needs[client] = clock
        update.brings[client] = clock
    for _ in range(reader.number()):
        client = reader.number()
        for _ in range(reader.number()):
            start, length = reader.number(LARGEST_CLOCK), reader.number(LARGEST_CLOCK)
            if not length:
                raise BadFrame("a deletion in it is empty")
            mentioned[client] = max(mentioned.get(client, 0), start + length)
    reader.finish()
    update.needs |= {client: clock for client, clock in mentioned.items() if clock > update.brings.get(client, 0)}
    return update


def _references(reader: Reader, info: int) -> list[tuple[int, int]]:
    """The operations that this one is placed by: its neighbours, or else its parent."""
    if info & CONTENT in (Content.COLLECTED, Content.GAP):
        if info & ~CONTENT:
            raise BadFrame("an operation in it is of no known kind")
        return []
    neighbours = bool(info & HAS_ORIGIN) + bool(info & HAS_RIGHT_ORIGIN)
    is_in_root = not neighbours and reader.number(1)
    if is_in_root:
        reader.text()
    found = [(reader.number(), reader.number(LARGEST_CLOCK)) for _ in range(0 if is_in_root else neighbours or 1)]
    if not neighbours and info & HAS_KEY:
        reader.text()
    return found


def _length(reader: Reader, content: int) -> int:
    """Reads past an operation's content, and gives how far it moves its client's clock."""
    match content:
        case Content.COLLECTED | Content.DELETED | Content.GAP:
            return reader.number()
        case Content.STRING:
            return len(reader.text().encode("utf-16-le")) // 2
        case Content.BINARY:
            reader.blob()
            return 1
        case Content.SHARED_TYPE if reader.byte() in ARRAY_MAP_AND_TEXT:
            return 1
        case Content.VALUES:
            for _ in range(count := reader.number()):
                _skip_value(reader, depth=1)
            return count
    raise BadFrame("it holds a kind of content that a draft does not")


def _skip_value(reader: Reader, depth: int) -> None:
    if depth > DEEPEST_VALUE:
        raise BadFrame(f"a value in it is nested more than {DEEPEST_VALUE} deep")
    match tag := reader.byte():
        case Tag.BYTES:
            reader.blob()
        case Tag.STRING:
            reader.text()
        case Tag.INTEGER:
            reader.number(2**54)
        case Tag.ARRAY | Tag.OBJECT:
            for _ in range(reader.number()):
                if tag == Tag.OBJECT:
                    reader.text()
                _skip_value(reader, depth + 1)
        case _ if tag in FIXED_WIDTHS:
            reader.take(FIXED_WIDTHS[tag])
        case _:
            raise BadFrame("a value in it is of no known type")
