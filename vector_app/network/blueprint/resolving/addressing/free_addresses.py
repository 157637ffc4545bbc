"""The next IPv4 address of a segment that nothing has."""

from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Network

from vector_app.network.blueprint.resolving.segments.drafts import Segment
from vector_app.network.blueprint.resolving.stated_addresses import LINK_LENGTH


def is_free(segment: Segment, address: IPv4Address) -> bool:
    return address != segment.gateway and all(
        not each.address or each.address.ip != address for each in segment.members
    )


def free_address(segment: Segment, place: int, *, wraps: bool = True) -> IPv4Address | None:
    """From that place on, where 1 is the first usable address and -1 the last. If it wraps, then from the first."""
    assert segment.network
    for address in _counting_from(segment.network, place):
        if is_free(segment, address):
            return address
    return free_address(segment, 1, wraps=False) if wraps else None


def _counting_from(network: IPv4Network, place: int) -> Iterator[IPv4Address]:
    """Upwards, or downwards from the last usable address. In a /31 or a /32, every address is usable."""
    first, last = 0, network.num_addresses - 1
    if network.prefixlen <= LINK_LENGTH:
        first, last = first + 1, last - 1
    if place < 0 or place == last:
        offsets = range(last, first - 1, -1)
    else:
        offsets = range(first if place <= 1 else place, last + 1)
    return (network[offset] for offset in offsets)
