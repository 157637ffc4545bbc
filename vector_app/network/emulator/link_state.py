"""How to tell that IS-IS or OSPFv3 has converged.

Their daemons send hellos only once a second. So as not to wait that long after every change, this works out from
both ends of each link whether a hello could still change anything.
"""

import time
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from vector_app.network.emulator.driver import Activity
from vector_app.network.lab.topology import DeviceKind

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node

HELLO = 1
HOLD = 2
LISTEN = 1.3 * HELLO
"""A port that has heard nobody for this long since the last change has nobody to hear."""
REACTION = 0.15


@dataclass(frozen=True)
class Adjacency:
    interface: str
    identity: str
    is_formed: bool
    scopes: tuple[int, ...]
    """The levels or areas whose databases the two routers share."""


@dataclass(frozen=True)
class Speaker:
    node: "Node"
    identity: str
    active: frozenset[str]
    """The interfaces that send hellos."""
    changed_at: float
    """When what those hellos say last changed."""
    adjacencies: list[Adjacency]
    databases: Mapping[int, frozenset[Hashable]]
    pending: str
    """Work that the daemon has yet to do."""


def activity(speakers: Sequence[Speaker]) -> Activity:
    state = [(each.identity, each.adjacencies, each.databases) for each in speakers]
    return Activity(state, next(_under_way(speakers), ""), notices_within=REACTION, acts_within=REACTION)


def _under_way(speakers: Sequence[Speaker]) -> Iterator[str]:
    by_identity = {speaker.identity: speaker for speaker in speakers}
    heard = Counter((speaker.identity, each.identity) for speaker in speakers for each in speaker.adjacencies)
    for speaker in speakers:
        name = speaker.node.name
        if speaker.pending:
            yield f"{name} {speaker.pending}"
        for each in speaker.adjacencies:
            other = by_identity.get(each.identity)
            if not other or heard[speaker.identity, other.identity] != heard[other.identity, speaker.identity]:
                yield f"{name} is not heard by {each.identity}"
            elif not each.is_formed:
                yield f"{name} is forming an adjacency with {other.node.name}"
            elif any(speaker.databases.get(scope) != other.databases.get(scope) for scope in each.scopes):
                yield f"{name} and {other.node.name} have different databases"
    if time.monotonic() - max(speaker.changed_at for speaker in speakers) < LISTEN:
        yield from _listening(speakers)


def _listening(speakers: Sequence[Speaker]) -> Iterator[str]:
    active = {(speaker.node.name, port) for speaker in speakers for port in speaker.active}
    for speaker in speakers:
        node = speaker.node
        for port in speaker.active:
            far = node.peers.get(port)
            is_shared = not far or node.network.nodes[far.device].kind not in (DeviceKind.ROUTER, DeviceKind.HOST)
            is_silent = all(each.interface != port for each in speaker.adjacencies)
            if is_shared or (far and is_silent and (far.device, far.port) in active):
                yield f"{node.name} may yet hear a neighbour on {port}"
