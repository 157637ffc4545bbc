"""A stored document, and the merging of a client's update into it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pycrdt import Decoder, write_message

from vector_app.editor import document
from vector_app.editor.document import Document, Graph
from vector_app.editor.encoding import BadFrame, Update, covers, read_clocks, read_update

MOST_SHARED_TYPES = 1500
"""Twice what 60 fully cabled switches need. It also bounds how deeply maps can be nested."""
MOST_WAITING, MOST_WAITING_BYTES = 500, 250_000


class Merged(NamedTuple):
    state: bytes
    waiting: bytes
    graph: Graph
    was_applied: bool


class Difference(NamedTuple):
    update: bytes
    state_vector: bytes
    """Of the whole document."""


def load(state: bytes) -> Document:
    doc = Document()
    doc.apply_update(state)
    return doc


def since(state: bytes, state_vector: bytes | None) -> Difference:
    with _surviving():
        doc = load(state)
        return Difference(doc.get_update(state_vector), doc.get_state())


def merge(state: bytes, waiting: bytes, update: Update) -> Merged:
    """An update that came before its dependencies waits for them. Raises BadFrame."""
    _limit_shared_types(update)
    queue = [read_update(data) for data in Decoder(waiting).read_messages() if data != update.data]
    if not update.fits(read_clocks(load(state).get_state())):
        return Merged(state, _newest([*queue, update]), document.read(load(state)), was_applied=False)
    state, graph = _with(state, update)
    while queue:
        known = read_clocks(load(state).get_state())
        if not (ready := [early for early in queue if early.fits(known)]):
            break
        for early in ready:
            queue.remove(early)
            try:
                state, graph = _with(state, early)
            except BadFrame:
                # It is somebody else's, and must not take this update down with it.
                continue
    return Merged(state, _newest(queue), graph, was_applied=True)


def _with(state: bytes, update: Update) -> tuple[bytes, Graph]:
    """The result is loaded and read once more, so that what is stored is known to open."""
    with _surviving():
        doc = load(state)
        before = doc.get_state()
        doc.apply_update(update.data)
        merged = doc.get_update()
        reopened = load(merged)
        known = read_clocks(reopened.get_state())
        if not (covers(known, update.brings) and covers(known, read_clocks(before))):
            raise BadFrame("its operations do not fit together")
        read_update(reopened.get_update(before))
        if update.shared_types:
            _limit_shared_types(read_update(merged))
        return merged, document.read(reopened)


def _limit_shared_types(update: Update) -> None:
    if update.shared_types > MOST_SHARED_TYPES:
        raise BadFrame(f"the draft would hold more than {MOST_SHARED_TYPES:,} devices, links and other maps")


def _newest(queue: list[Update]) -> bytes:
    """Old ones make room, or dependencies that never come would block the queue. Their senders still have them."""
    kept = [write_message(update.data) for update in queue[-MOST_WAITING:]]
    while sum(map(len, kept)) > MOST_WAITING_BYTES:
        kept.pop(0)
    return b"".join(kept)


@contextmanager
def _surviving() -> Iterator[None]:
    """A panic in pycrdt arrives as a BaseException, of a class that cannot be imported."""
    try:
        yield
    except BadFrame:
        raise
    except BaseException as error:
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        raise BadFrame("it does not fit the document") from error
