"""Prefixes that no subnet of a site uses, for loopbacks that stand for networks beyond it."""

from collections.abc import Iterator
from ipaddress import IPv4Network, IPv6Network
from itertools import islice

from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.families import Family, Prefix
from vector_app.network.topics.ipv6_plan import plan_for

PRIVATE = [IPv4Network(block) for block in ("172.16.0.0/12", "10.0.0.0/8", "192.168.0.0/16")]
SPARE_IPV6 = [IPv6Network(block) for block in ("2001:db8:beef::/48", "2001:db8:cafe::/48")]
MOST_LOOKED_AT = 512


def spare_prefixes(site: Site, family: Family) -> list[Prefix]:
    """Two, each the size of four LANs. They come from the lab's own block if that has room."""
    used = [family.network(subnet) for subnet in site.subnets]
    free = (each for each in _candidates(site, family) if not any(_overlap(each, other) for other in used))
    return list(islice(free, 2))


def quarters(prefix: Prefix) -> Iterator[Prefix]:
    return _parts(prefix, prefix.prefixlen + 2)


def _parts(block: Prefix, length: int) -> Iterator[Prefix]:
    return block.subnets(new_prefix=length)


def _overlap(a: Prefix, b: Prefix) -> bool:
    return a.network_address in b or b.network_address in a


def _candidates(site: Site, family: Family) -> Iterator[Prefix]:
    blocks: list[Prefix] = [*filter(None, [site.options.address_block]), *PRIVATE]
    if family.version == 6:
        blocks = [plan_for(site).block, *SPARE_IPV6]
    length = 22 if family.version == 4 else 62
    for block in (block for block in blocks if block.prefixlen < length):
        quads = list(islice(_parts(block, length), MOST_LOOKED_AT))
        start = site.random("spare prefixes").randrange(len(quads)) if site.seed else len(quads) // 8
        yield from quads[start:] + quads[:start]
