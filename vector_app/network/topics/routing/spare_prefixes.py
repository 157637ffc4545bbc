"""Prefixes that no subnet of a network uses, for loopbacks that stand for networks beyond it."""

from collections.abc import Iterator
from ipaddress import IPv4Network, IPv6Network
from itertools import islice

from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import NetworkSettings
from vector_app.network.topics.routing.families import IPV4, Family, Prefix, covers

PRIVATE = [IPv4Network(block) for block in ("172.16.0.0/12", "10.0.0.0/8", "192.168.0.0/16")]
SPARE_IPV6 = [IPv6Network(block) for block in ("2001:db8:beef::/48", "2001:db8:cafe::/48")]
MOST_LOOKED_AT = 512


def spare_prefixes(network: Network, family: Family) -> list[Prefix]:
    """Three, each the size of four LANs. They come from the lab's own block if that has room."""
    used = [family.prefix(subnet) for subnet in network.subnets]
    free = (each for each in _candidates(network, family) if not any(overlap(each, other) for other in used))
    return list(islice(free, 3))


def quarters(prefix: Prefix) -> Iterator[Prefix]:
    return _parts(prefix, prefix.prefixlen + 2)


def overlap(a: Prefix, b: Prefix) -> bool:
    return covers(a, b) or covers(b, a)


def _parts(block: Prefix, length: int) -> Iterator[Prefix]:
    return block.subnets(new_prefix=length)


def _candidates(network: Network, family: Family) -> Iterator[Prefix]:
    stated = network.settings(NetworkSettings)
    blocks: list[Prefix | None] = [stated.block, *PRIVATE]
    if family is not IPV4:
        blocks = [stated.ipv6_block or network.subnets[0].ipv6_network.supernet(new_prefix=48), *SPARE_IPV6]
    length = 22 if family is IPV4 else 62
    for block in blocks:
        if block and block.prefixlen < length:
            quads = list(islice(_parts(block, length), MOST_LOOKED_AT))
            start = network.random("spare prefixes").randrange(len(quads)) if network.seed else len(quads) // 8
            yield from quads[start:] + quads[:start]
