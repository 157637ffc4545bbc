"""IPv4 subnets: how large one must be, and which are still free."""

from bisect import bisect, insort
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
            if self._end_of_overlap(first, last) is None:
                insort(self._taken, (first, last))
                return network
        return None

    def free_subnets(self, block: IPv4Network, length: int, offset: int = 0) -> Iterator[IPv4Network]:
        """Those of one length, from the one that is `offset` addresses into the block, round to the one before it."""
        size, base = size_of(length), int(block.network_address)
        start = base + offset % block.num_addresses // size * size
        for first, stop in ((start, base + block.num_addresses), (base, start)):
            while first + size <= stop:
                taken_to = self._end_of_overlap(first, first + size - 1)
                if taken_to is None:
                    yield IPv4Network((first, length))
                # A stated /8 holds millions of candidates, so what is taken is passed in one step.
                first = ((taken_to or first) // size + 1) * size

    def _end_of_overlap(self, first: int, last: int) -> int | None:
        """The last address of the last taken subnet that overlaps these."""
        index = bisect(self._taken, (last, inf))
        if index and self._taken[index - 1][1] >= first:
            return self._taken[index - 1][1]
        return None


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
