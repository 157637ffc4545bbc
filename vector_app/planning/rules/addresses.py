"""Reads the prefixes of a message: the block that subnets are cut from, and the LANs that are named."""

from collections.abc import Collection, Iterator
from ipaddress import IPv4Network, IPv6Network, ip_network

from vector_app.language.sentences import listed
from vector_app.network.lab.spec import TopicId
from vector_app.planning.rules.negation import Span, is_negated
from vector_app.planning.rules.phrases import find, pattern
from vector_app.planning.rules.vocabulary import phrases
from vector_app.planning.wording import load_data, say

PREFIX = r"(\d+\.\d+\.\d+\.\d+)(?: ?(/\d+)| (?:mask )?(255\.\d+\.\d+\.\d+))|([0-9a-f]+:[0-9a-f:]+/\d+)"
PRIVATE = [*map(IPv4Network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"))]
WITH_A_PROVIDER = {TopicId.NAT, TopicId.DEFAULT_ROUTE}
LONGEST_BLOCK = 22
IPV6_SITE, IPV6_LAN = 48, 64
MOST_COMPARED = 60


def read_addresses(text: str, topics: Collection[TopicId]) -> tuple[dict[str, object], list[str]]:
    """Values for `Options`, not yet checked, and a note on each prefix that is not used as it was written."""
    found: dict[str, object] = {}
    notes: list[str] = []
    # To "keep out" or "drop" a network is to filter it, so the lab must have it.
    is_filtered = bool(find(r"@filter|keep|@acl", text))
    ipv4: dict[IPv4Network, bool] = {}
    ipv6: list[IPv6Network] = []
    for written, span in _prefixes(text):
        if not is_filtered and is_negated(text, span):
            continue
        try:
            network = ip_network(written, strict=False)
        except ValueError:
            found["ipv6_block" if ":" in written else "address_block"] = written
            continue
        if isinstance(network, IPv6Network):
            ipv6 += [] if network.is_link_local else [network]
        elif network.prefixlen < 31:
            ipv4[network] = ipv4.get(network) or (not is_filtered and _is_cut_up(text, span))

    outside = [network for network in ipv4 if not any(map(network.subnet_of, PRIVATE))]
    if outside and not WITH_A_PROVIDER.isdisjoint(topics):
        ipv4 = {network: is_cut_up for network, is_cut_up in ipv4.items() if network not in outside}
        notes.append(say("assumed_outside", networks=listed(map(str, outside[:MOST_COMPARED]))))
    if ipv6 and ipv6[0].prefixlen >= IPV6_LAN:
        ipv6[0] = ipv6[0].supernet(new_prefix=IPV6_SITE)
        notes.append(say("assumed_ipv6_block", block=ipv6[0]))
    block = _block(ipv4) if ipv4 else _block_by_size(text)
    read = {"address_block": block, "ipv6_block": next(iter(ipv6), None), "networks": [n for n in ipv4 if n != block]}
    return {field: value for field, value in read.items() if value} | found, notes


def _prefixes(text: str) -> Iterator[tuple[str, Span]]:
    for match in pattern(PREFIX).matches(text):
        if match[1] != "0.0.0.0":
            yield match[4] or f"{match[1]}/{(match[2] or match[3]).lstrip('/')}", match.span()


def _is_cut_up(text: str, span: Span) -> bool:
    return phrases("block_before").come_before(text, span[0]) or phrases("block_after").come_after(text, span[1])


def _block(networks: dict[IPv4Network, bool]) -> IPv4Network | None:
    """One that holds the rest, is large, or is to be cut up."""
    compared = list(networks)[:MOST_COMPARED]
    for network, is_cut_up in networks.items():
        holds_the_rest = all(other.subnet_of(network) for other in compared)
        if holds_the_rest and (len(networks) > 1 or network.prefixlen <= LONGEST_BLOCK or is_cut_up):
            return network
    return None


def _block_by_size(text: str) -> IPv4Network | None:
    match = find(load_data("quantities")["bare_block"], text)
    return IPv4Network((PRIVATE[0].network_address, int(match[match.lastindex or 0]))) if match else None
