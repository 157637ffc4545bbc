"""IPv4 subnets: how large one must be, and which are still free."""

from bisect import bisect
from collections.abc import Iterable, Iterator
from ipaddress import IPv4Network
from math import inf

from vector_app.network.blueprint.elements import Purpose
from vector_app.network.blueprint.resolving.segments.drafts import Segment, having


class Pool:
    def __init__(self) -> None:
        self._taken: list[tuple[int, int]] = []

    def take(self, candidates: Iterable[IPv4Network]) -> IPv4Network | None:
        """The first candidate that overlaps nothing taken so far."""
        for network in candidates:
            first, last = int(network.network_address), int(network.broadcast_address)
            index = bisect(self._taken, (last, inf))
            if not index or self._taken[index - 1][1] < first:
                self._taken.insert(index, (first, last))
                return network
        return None


def subnets_of(block: IPv4Network, length: int, offset: int = 0) -> Iterator[IPv4Network]:
    """Those of one length, from the one that is `offset` addresses into the block, round to the one before it."""
    size = size_of(length)
    count = block.num_addresses // size
    for step in range(count):
        index = (offset // size + step) % count
        yield IPv4Network((int(block.network_address) + index * size, length))


def size_of(length: int) -> int:
    return 1 << (32 - length)


def length_for(addresses: int) -> int:
    """Of the smallest subnet with so many usable addresses."""
    return 32 - (addresses + 1).bit_length()


def longest_prefix(segment: Segment) -> int:
    """The smallest subnet that holds it. One address is kept for a gateway that is shared, or is not there yet."""
    needed = len(segment.members)
    if needed == 1 and segment.purpose in (Purpose.LOOPBACK, Purpose.INTERNET):
        return 32
    if segment.is_shared or (segment.purpose is Purpose.LAN and not segment.routers):
        needed += 1
    return length_for(max(needed, segment.size, 2))


def without_subnet(segments: list[Segment], *purposes: Purpose) -> list[Segment]:
    return [segment for segment in having(segments, *purposes) if not segment.network]
