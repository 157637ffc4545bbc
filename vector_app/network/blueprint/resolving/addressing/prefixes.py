"""Finds an IPv4 prefix for each segment that was given none. Seed 0 gives the numbers that a textbook would."""

from collections.abc import Iterator
from ipaddress import IPv4Network
from itertools import chain

from vector_app.network.blueprint.elements import Purpose
from vector_app.network.blueprint.resolving.addressing.pool import (
    Pool,
    longest_prefix,
    size_of,
    without_subnet,
)
from vector_app.network.blueprint.resolving.conflicts import conflict
from vector_app.network.blueprint.resolving.devices.numbers import device_numbers
from vector_app.network.blueprint.resolving.drafts import Node
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.segments.drafts import Segment, having
from vector_app.network.blueprint.resolving.stated_addresses import (
    INTERNET,
    LAN_LENGTH,
    LINK_LENGTH,
    UPLINK_LENGTH,
    UPLINKS,
)
from vector_app.network.blueprint.resolving.wording import say
from vector_app.network.blueprint.statements import Conflict, Statement
from vector_app.network.lab.spec import ImpossibleSpec

INSIDE = (Purpose.LAN, Purpose.LINK, Purpose.LOOPBACK)
BLOCK_KEYS = {Purpose.LAN: "network.lan_block", Purpose.LINK: "network.link_block"}
LENGTH_KEYS = {Purpose.LAN: "network.lan_length", Purpose.LINK: "network.link_length"}
FOR_SIZED_LANS = IPv4Network("10.0.0.0/12")
SPARE_PUBLIC = IPv4Network("198.18.0.0/16")
THIRD_OCTET = 256

Summary = list[Segment]
"""Segments that come out of one aligned block, which nothing else touches. Most are alone in theirs."""


class PrefixChooser:
    def __init__(self, layout: Layout, segments: list[Segment]) -> None:
        self.layout, self.request, self.segments, self.pool = layout, layout.request, segments, Pool()
        self.numbers = device_numbers(layout)

    def fill(self) -> None:
        for segment in self.segments:
            if segment.network:
                self.pool.take([segment.network])
        for segment in self.segments:
            if not segment.network:
                segment.network = self.pool.take(self._earlier_subnets(segment))
        for segment in without_subnet(self.segments, Purpose.UPLINK):
            segment.network = self.pool.take(self._uplink_subnets(segment))
        for segment in without_subnet(self.segments, Purpose.INTERNET):
            segment.network = self.pool.take(self._internet_subnets(segment))
        self._fill_inside()

    def _fill_inside(self) -> None:
        by_block: dict[IPv4Network | None, list[Summary]] = {}
        for summary in self._summaries():
            by_block.setdefault(self._block(summary[0]), []).append(summary)
        for block, summaries in by_block.items():
            if block:
                self._cut(block, summaries)
        for summary in by_block.get(None, []):
            candidates = (each.supernet(_extra_bits(summary)) for each in self._textbook_subnets(summary[0]))
            _divide(self.pool.take(candidates), summary)

    def _summaries(self) -> list[Summary]:
        by_router: dict[Node, Summary] = {}
        alone = []
        for segment in without_subnet(self.segments, *INSIDE):
            is_plain_lan = segment.purpose is Purpose.LAN and len(segment.routers) == 1 and not segment.size
            if is_plain_lan and self.request.needs.lans_each > 1:
                by_router.setdefault(segment.routers[0].node, []).append(segment)
            else:
                alone.append([segment])
        return [*by_router.values(), *alone]

    # What was stated, and what was chosen before.

    def _block_statement(self, segment: Segment) -> Statement | None:
        if segment.is_outside:
            return None
        return self.request.find(BLOCK_KEYS.get(segment.purpose, "network.block")) or self.request.find("network.block")

    def _block(self, segment: Segment) -> IPv4Network | None:
        if statement := self._block_statement(segment):
            block: IPv4Network = statement.typed
            return block
        if not segment.is_outside and any(each.size for each in self.segments):
            return FOR_SIZED_LANS
        return None

    def _stated_length(self, segment: Segment) -> int | None:
        if segment.size:
            return longest_prefix(segment)
        if segment.purpose not in LENGTH_KEYS:
            return None
        length: int | None = self.request.value(LENGTH_KEYS[segment.purpose])
        return min(length, longest_prefix(segment)) if length else None

    def _earlier_subnets(self, segment: Segment) -> list[IPv4Network]:
        """Those that its members were in and that still fit, with the one that most were in first."""
        if len(segment.members) == 1 and segment.members[0].node in self.layout.providers:
            return []
        earlier = self.request.earlier_ipv4
        networks = [earlier[member.key].network for member in segment.members if member.key in earlier]
        fitting = [network for network in networks if self._fits(segment, network)]
        return sorted(fitting, key=networks.count, reverse=True)

    def _fits(self, segment: Segment, network: IPv4Network) -> bool:
        block, length = self._block(segment), self._stated_length(segment)
        if block and not network.subnet_of(block):
            return False
        return network.prefixlen == length if length else network.prefixlen <= longest_prefix(segment)

    # A textbook's numbers.

    def _uplink_subnets(self, segment: Segment) -> Iterator[IPv4Network]:
        length = min(UPLINK_LENGTH, longest_prefix(segment))
        yield from self.pool.free_subnets(UPLINKS, length, self.request.variant("uplink", range(30)) * size_of(length))
        yield from self.pool.free_subnets(SPARE_PUBLIC, length)

    def _internet_subnets(self, segment: Segment) -> Iterator[IPv4Network]:
        if len(segment.members) == 1:
            yield IPv4Network(INTERNET[10])
            yield from self.pool.free_subnets(SPARE_PUBLIC, 32)
        elif segment.hosts:
            yield INTERNET
            yield from self.pool.free_subnets(SPARE_PUBLIC, LAN_LENGTH)
        else:
            yield from self.pool.free_subnets(SPARE_PUBLIC, LINK_LENGTH)

    def _textbook_subnets(self, segment: Segment) -> Iterator[IPv4Network]:
        """First a number that can be guessed from the routers' own, as 10.0.12.0 joins R1 and R2; then any free one."""
        numbers = [self.numbers[member.node] for member in segment.routers] or [1]
        if segment.purpose is Purpose.LOOPBACK:
            block, offset, length = self._textbook_loopback(numbers[0])
        elif segment.purpose is Purpose.LINK:
            block, offset, length = self._textbook_link(segment, numbers)
        else:
            block, offset, length = self._textbook_lan(segment, numbers[0])
        length = max(self._stated_length(segment) or length, block.prefixlen)
        yield IPv4Network((block[offset], length), strict=False)
        yield from self.pool.free_subnets(block, length, 100 if length == 32 else 100 * THIRD_OCTET)
        yield from self.pool.free_subnets(IPv4Network("10.192.0.0/10"), length, 8 * size_of(16))
        yield from self.pool.free_subnets(IPv4Network("172.16.0.0/12"), length)

    def _textbook_loopback(self, router: int) -> tuple[IPv4Network, int, int]:
        """The block, how far into it the subnet starts, and the subnet's length."""
        return IPv4Network(f"10.255.{self.request.variant('loopbacks', range(255))}.0/24"), router, 32

    def _textbook_link(self, segment: Segment, routers: list[int]) -> tuple[IPv4Network, int, int]:
        second = 1 + self.request.variant("links", range(199)) if self.request.seed else 0
        block = IPv4Network(f"10.{second}.0.0/16")
        if segment.switches:
            return block, 0, LAN_LENGTH
        third = 10 * min(routers) + max(routers) if max(routers) < 10 else 0
        return block, third * THIRD_OCTET, LINK_LENGTH

    def _textbook_lan(self, segment: Segment, router: int) -> tuple[IPv4Network, int, int]:
        request = self.request
        if segment.site:
            block = IPv4Network(f"10.{segment.site + 10 * request.variant('sites', range(19))}.0.0/16")
        elif request.seed or request.needs.subnetted:
            block = IPv4Network(f"172.{16 + request.variant('lans', range(16))}.0.0/16")
        else:
            block = IPv4Network("192.168.0.0/16")
        third = segment.vlan or (4 * router if request.needs.lans_each > 1 else router)
        third += 10 * request.variant("lan numbers", range(20))
        return block, third % 256 * THIRD_OCTET, LAN_LENGTH

    # A stated block.

    def _cut(self, block: IPv4Network, summaries: list[Summary]) -> None:
        """Largest first, subnets always pack without gaps."""
        lan_length = self._lan_length(block, summaries)
        wanted = [(self._summary_length(each, lan_length), each) for each in summaries]
        wanted = sorted(self.request.shuffled("block order", wanted), key=lambda each: each[0])
        largest = size_of(wanted[0][0])
        offset = self.request.variant("block offset", range(block.num_addresses // largest)) * largest
        if self.request.value("network.largest_first"):
            offset = 0
        for length, summary in wanted:
            network = self.pool.take(self.pool.free_subnets(block, length, offset))
            if not network:
                raise self._too_small(block, summaries)
            _divide(network, summary)
            offset = int(network.broadcast_address) + 1 - int(block.network_address)

    def _lan_length(self, block: IPv4Network, summaries: list[Summary]) -> int:
        """LANs are as large as the block allows, up to a /24."""
        for length in range(LAN_LENGTH, LINK_LENGTH + 1):
            if self._addresses_needed(block, summaries, length) <= block.num_addresses:
                return length
        raise self._too_small(block, summaries)

    def _summary_length(self, summary: Summary, lan_length: int) -> int:
        usual = lan_length if summary[0].purpose is Purpose.LAN else 32
        length = min(self._stated_length(each) or min(longest_prefix(each), usual) for each in summary)
        return length - _extra_bits(summary)

    def _addresses_needed(self, block: IPv4Network, summaries: list[Summary], lan_length: int) -> int:
        needed = sum(size_of(self._summary_length(summary, lan_length)) for summary in summaries)
        being_cut = set(chain.from_iterable(summaries))
        for segment in self.segments:
            if segment.network and segment.network.subnet_of(block) and segment not in being_cut:
                needed += segment.network.num_addresses
        return needed

    def _too_small(self, block: IPv4Network, summaries: list[Summary]) -> Conflict:
        statement, count = self._block_statement(summaries[0][0]), len(having(self.segments, *INSIDE))
        length = 32 - (self._addresses_needed(block, summaries, LINK_LENGTH) - 1).bit_length()
        return conflict("block_too_small", statement, block=block, count=count, length=length)


def _extra_bits(summary: Summary) -> int:
    """How much shorter its prefix is than each of its subnets'."""
    return (len(summary) - 1).bit_length()


def _divide(network: IPv4Network | None, summary: Summary) -> None:
    if network is None:
        raise ImpossibleSpec(say("no_addresses_left"))
    for segment, part in zip(summary, network.subnets(_extra_bits(summary)), strict=False):
        segment.network = part
