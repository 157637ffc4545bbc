"""Public addresses: those that are free, the pool, and those that cannot be."""

from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Network
from itertools import combinations, islice

from vector_app.network.blueprint.elements import Interface, Purpose
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.statements import Conflict, Statement
from vector_app.network.topics.nat.settings import NatSettings
from vector_app.network.topics.nat.translations import Mapping, Pool, Sharing
from vector_app.network.topics.nat.wording import say

POOL_NAME = "PUBLIC"
POOL_BLOCKS = (IPv4Network("192.0.2.128/26"), *islice(IPv4Network("198.19.0.0/16").subnets(new_prefix=26), 64))
STATIC_BLOCKS = (IPv4Network("192.0.2.0/26"), *islice(IPv4Network("198.19.128.0/17").subnets(new_prefix=26), 64))
LONGEST_POOL_PREFIX = 29


def _unused_block(network: Network, blocks: tuple[IPv4Network, ...]) -> IPv4Network:
    free = (block for block in blocks if not any(block.overlaps(each.network) for each in network.subnets))
    return next(free, blocks[0])


def _pool_statements(network: Network) -> list[Statement]:
    return [each for part in ("first", "last", "length", "prefix") for each in network.stated(f"nat.pool_{part}")]


def free_addresses(network: Network, outside: Interface, *, is_routed: bool) -> Iterator[IPv4Address]:
    """From the top of the provider's link, and when that is full from a block that the provider routes."""
    uplink, settings, pool = outside.subnet, network.settings(NatSettings), make_pool(network, [])
    taken = {*(member.ip for member in uplink.members), *(rule.outside for rule in settings.static)}
    on_link = (uplink.network[-place] for place in range(2, 2 if is_routed else uplink.network.num_addresses))
    for addresses in (
        on_link,
        *(block.hosts() for block in (_unused_block(network, STATIC_BLOCKS), *STATIC_BLOCKS[2:])),
    ):
        for address in addresses:
            if address not in taken and not pool.first <= address <= pool.last:
                yield address


def make_pool(network: Network, mappings: list[Mapping]) -> Pool:
    settings = network.settings(NatSettings)
    block = settings.pool_prefix or _unused_block(network, POOL_BLOCKS)
    first, last = settings.pool_first or settings.pool_last, settings.pool_last or settings.pool_first
    if not (first and last):
        taken = {*(mapping.public for mapping in mappings), *(each.ip for up in network.uplinks for each in up.members)}
        first, last = (block[0], block[-1]) if block.num_addresses <= 2 else (block[1], block[-2])
        while first in taken and first < last:
            first += 1
        while last in taken and first < last:
            last -= 1
    elif not settings.pool_prefix:
        block = _block_around(network, first, last)
    if settings.pool_size and not settings.pool_last:
        last = first + settings.pool_size - 1
        block = block if last in block else _block_around(network, first, last)
    if settings.pool_length:
        block = IPv4Network((first, settings.pool_length), strict=False)
    if last < first or first not in block or last not in block:
        raise Conflict(say("bad_pool", first=first, last=last, block=block), *_pool_statements(network))
    return Pool(settings.pool_name or POOL_NAME, first, last, block)


def _block_around(network: Network, first: IPv4Address, last: IPv4Address) -> IPv4Network:
    """The provider's link if they are on it, or else the smallest subnet in which both are host addresses."""
    for uplink in network.uplinks:
        if first in uplink.network and last in uplink.network:
            return uplink.network
    block = IPv4Network((first, LONGEST_POOL_PREFIX), strict=False)
    while block.prefixlen > 1 and not (block[0] < min(first, last) and max(first, last) < block[-1]):
        block = block.supernet()
    return block


def refuse_clashes(network: Network, mappings: list[Mapping], sharings: list[Sharing]) -> None:
    members = [member for subnet in network.subnets for member in subnet.members]
    for mapping in mappings:
        said = [mapping.statement] if mapping.statement else []
        for member in members:
            is_other = member is not mapping.outside and member.ip == mapping.public
            if is_other or (member.subnet.purpose is Purpose.LAN and mapping.public in member.subnet.network):
                raise Conflict(say("not_public", address=mapping.public, owner=member), *said)
    for one, other in combinations(mappings, 2):
        is_same_public = (one.public, one.protocol, one.public_port) == (
            other.public,
            other.protocol,
            other.public_port,
        )
        if is_same_public or (one.local == other.local and not (one.port or other.port)):
            said = [each.statement for each in (one, other) if each.statement]
            raise Conflict(say("mapped_twice", address=one.public if is_same_public else one.local), *said)
    for sharing in sharings:
        for member in members:
            is_own = member is sharing.outside and sharing.overload
            if sharing.pool and sharing.pool.first <= member.ip <= sharing.pool.last and not is_own:
                raise Conflict(say("not_public", address=member.ip, owner=member), *_pool_statements(network))
