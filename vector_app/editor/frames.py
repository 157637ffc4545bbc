"""The frames of the y-websocket protocol, as typed objects."""

from dataclasses import dataclass
from typing import NamedTuple

from pycrdt import YMessageType, YSyncMessageType, create_awareness_message, write_message, write_var_uint
from pydantic_core import from_json

from vector_app.editor.encoding import BadFrame, Reader, Update, read_clocks, read_update

AUTH, PERMISSION_DENIED, QUERY_AWARENESS = 2, 0, 3
GONE = "null"
LARGEST_PRESENCE = 16_000
MOST_PRESENCES = 200


class Presence(NamedTuple):
    client: int
    clock: int
    state: str
    """JSON, which the server passes on as it is."""


@dataclass(frozen=True)
class SyncRequest:
    state_vector: bytes


@dataclass(frozen=True)
class Changes:
    update: Update
    is_reply: bool


@dataclass(frozen=True)
class Awareness:
    presences: list[Presence]


@dataclass(frozen=True)
class AwarenessRequest:
    pass


Frame = SyncRequest | Changes | Awareness | AwarenessRequest


def parse(data: bytes) -> Frame:
    """Raises BadFrame."""
    reader = Reader(data)
    frame = _frame(reader)
    reader.finish()
    return frame


def sync(step: YSyncMessageType, payload: bytes) -> bytes:
    return bytes([YMessageType.SYNC, step]) + write_message(payload)


def awareness(presences: list[Presence]) -> bytes:
    entries = (write_var_uint(p.client) + write_var_uint(p.clock) + write_message(p.state.encode()) for p in presences)
    return create_awareness_message(write_var_uint(len(presences)) + b"".join(entries))


def refusal(reason: str) -> bytes:
    """The protocol's only way to complain."""
    return bytes([AUTH, PERMISSION_DENIED]) + write_message(reason.encode())


def _frame(reader: Reader) -> Frame:
    kind = reader.byte()
    if kind == QUERY_AWARENESS:
        return AwarenessRequest()
    if kind == YMessageType.AWARENESS:
        entries = Reader(reader.blob())
        presences = [_presence(entries) for _ in range(entries.number(MOST_PRESENCES))]
        entries.finish()
        return Awareness(presences)
    match reader.byte() if kind == YMessageType.SYNC else None:
        case YSyncMessageType.SYNC_STEP1:
            read_clocks(state_vector := reader.blob())
            return SyncRequest(state_vector)
        case YSyncMessageType.SYNC_STEP2:
            return Changes(read_update(reader.blob()), is_reply=True)
        case YSyncMessageType.SYNC_UPDATE:
            return Changes(read_update(reader.blob()), is_reply=False)
    raise BadFrame("it is neither a sync nor an awareness message")


def _presence(reader: Reader) -> Presence:
    client, clock, state = reader.number(), reader.number(), reader.text()
    if len(state) > LARGEST_PRESENCE:
        raise BadFrame(f"a presence in it is over {LARGEST_PRESENCE:,} characters")
    try:
        value = from_json(state, allow_inf_nan=False)
    except ValueError:
        raise BadFrame("a presence in it is not JSON") from None
    if not isinstance(value, dict | None):
        raise BadFrame("a presence in it is not an object")
    return Presence(client, clock, GONE if value is None else state)
