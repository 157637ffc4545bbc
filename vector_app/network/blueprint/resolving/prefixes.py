"""Finds an IPv4 prefix for each segment that was given none. Seed 0 gives the numbers that a textbook would."""

import math
from bisect import bisect
from collections.abc import Iterable, Iterator
from ipaddress import IPv4Network
from itertools import chain

from vector_app.network.blueprint.elements import Purpose
from vector_app.network.blueprint.resolving.addresses import LAN_LENGTH
from vector_app.network.blueprint.resolving.layout import Layout, Node
from vector_app.network.blueprint.resolving.numbers import device_numbers
from vector_app.network.blueprint.resolving.providers import INTERNET, UPLINKS
from vector_app.network.blueprint.resolving.request import say
from vector_app.network.blueprint.resolving.segments import Segment
from vector_app.network.blueprint.statements import Conflict, Statement
from vector_app.network.lab.spec import ImpossibleSpec

UPLINK_LENGTH = 29
INSIDE = (Purpose.LAN, Purpose.LINK, Purpose.LOOPBACK)
FOR_SIZED_LANS = IPv4Network("10.0.0.0/12")
SPARE_PUBLIC = IPv4Network("198.18.0.0/16")


class Pool:
    def __init__(self) -> None:
        self._taken: list[tuple[int, int]] = []

    def take(self, candidates: Iterable[IPv4Network]) -> IPv4Network | None:
        """The first candidate that overlaps nothing taken so far."""
        for network in candidates:
            first, last = int(network.network_address), int(network.broadcast_address)
            index = bisect(self._taken, (last, math.inf))
            if not index or self._taken[index - 1][1] < first:
                self._taken.insert(index, (first, last))
                return network
        return None


def longest_prefix(segment: Segment) -> int:
    """The smallest subnet that holds it. One address is kept for a gateway that is shared, or is not there yet."""
    if len(segment.members) == 1 and segment.purpose in (Purpose.LOOPBACK, Purpose.INTERNET):
        return 32
    spare = segment.is_shared or (segment.purpose is Purpose.LAN and not segment.routers)
    return 32 - (max(len(segment.members) + spare, segment.size, 2) + 1).bit_length()


class Prefixes:
    def __init__(self, layout: Layout, segments: list[Segment]) -> None:
        self.layout, self.request, self.segments, self.pool = layout, layout.request, segments, Pool()
        self.numbers = device_numbers(layout)

    def fill(self) -> None:
        for segment in self.segments:
            if segment.network:
                self.pool.take([segment.network])
        self._keep_earlier()
        for segment in self._open(Purpose.UPLINK):
            start = self.request.variant("uplink", range(30))
            length = min(UPLINK_LENGTH, longest_prefix(segment))
            segment.network = self.pool.take(chain(_from(UPLINKS, length, start), _from(SPARE_PUBLIC, length, 0)))
        for segment in self._open(Purpose.INTERNET):
            length = 32 if len(segment.members) == 1 else LAN_LENGTH if segment.hosts else 30
            own = [IPv4Network(INTERNET[10])] if length == 32 else [INTERNET] if segment.hosts else []
            segment.network = self.pool.take(chain(own, _from(SPARE_PUBLIC, length, 0)))
        by_block: dict[IPv4Network | None, list[list[Segment]]] = {}
        for group in self._groups():
            by_block.setdefault(self._block(group[0]), []).append(group)
        for block, groups in by_block.items():
            if block:
                self._cut(block, groups)
        for group in by_block.get(None, []):
            candidates = (each.supernet(_bits(group)) for each in self._textbook(group[0]))
            _share(group, self.pool.take(candidates))

    def _open(self, *purposes: Purpose) -> list[Segment]:
        return [each for each in self.segments if each.purpose in purposes and not each.network]

    def _block_statement(self, segment: Segment) -> Statement | None:
        own = {Purpose.LAN: "network.lan_block", Purpose.LINK: "network.link_block"}.get(segment.purpose, "")
        return (self.request.find(own) or self.request.find("network.block")) if segment.purpose in INSIDE else None

    def _block(self, segment: Segment) -> IPv4Network | None:
        if statement := self._block_statement(segment):
            block: IPv4Network = statement.typed
            return block
        return FOR_SIZED_LANS if segment.purpose in INSIDE and any(each.size for each in self.segments) else None

    def _stated_length(self, segment: Segment) -> int | None:
        if segment.size:
            return longest_prefix(segment)
        key = {Purpose.LAN: "network.lan_length", Purpose.LINK: "network.link_length"}.get(segment.purpose, "")
        length = self.request.value(key)
        return min(length, longest_prefix(segment)) if length else None

    def _keep_earlier(self) -> None:
        earlier = {
            (each.scope.device, each.scope.port): each.typed.network
            for each in self.request.chosen("interface.address")
        }
        for segment in [each for each in self.segments if not each.network]:
            networks = [earlier.get((member.node.name, member.interface)) for member in segment.members]
            if len(segment.members) == 1 and segment.members[0].node in self.layout.providers:
                continue
            block, length = self._block(segment), self._stated_length(segment)
            fitting = []
            for network in filter(None, networks):
                is_sized = network.prefixlen == length if length else network.prefixlen <= longest_prefix(segment)
                if is_sized and (not block or network.subnet_of(block)):
                    fitting.append(network)
            segment.network = self.pool.take(sorted(fitting, key=networks.count, reverse=True))

    def _groups(self) -> list[list[Segment]]:
        """Each group comes out of one aligned block, which nothing else touches."""
        by_router: dict[Node, list[Segment]] = {}
        singles = []
        for segment in self._open(*INSIDE):
            is_grouped = self.request.needs.lans_each > 1 and segment.purpose is Purpose.LAN and not segment.size
            if is_grouped and len(segment.routers) == 1:
                by_router.setdefault(segment.routers[0].node, []).append(segment)
            else:
                singles.append([segment])
        return [*by_router.values(), *singles]

    def _textbook(self, segment: Segment) -> Iterator[IPv4Network]:
        """First a number that can be guessed from the routers' own, as 10.0.12.0 joins R1 and R2; then any free one."""
        request = self.request
        numbers = [self.numbers[member.node] for member in segment.routers] or [1]
        if segment.purpose is Purpose.LOOPBACK:
            block, length = IPv4Network(f"10.255.{request.variant('loopbacks', range(255))}.0/24"), 32
            offset = numbers[0]
        elif segment.purpose is Purpose.LINK:
            block = IPv4Network(f"10.{1 + request.variant('links', range(199)) if request.seed else 0}.0.0/16")
            length = LAN_LENGTH if segment.switches else 30
            offset = (10 * min(numbers) + max(numbers) if length == 30 and max(numbers) < 10 else 0) << 8
        else:
            block, length = IPv4Network("192.168.0.0/16"), LAN_LENGTH
            if request.seed or request.needs.subnetted:
                block = IPv4Network(f"172.{16 + request.variant('lans', range(16))}.0.0/16")
            if segment.site:
                block = IPv4Network(f"10.{segment.site + 10 * request.variant('sites', range(19))}.0.0/16")
            third = segment.vlan or numbers[0] * (4 if request.needs.lans_each > 1 else 1)
            offset = (third + 10 * request.variant("lan numbers", range(20))) % 256 << 8
        length = max(self._stated_length(segment) or length, block.prefixlen)
        yield IPv4Network((int(block.network_address) + offset, length), strict=False)
        yield from _from(block, length, (100 << 8) >> (32 - length) if length < 32 else 100)
        yield from _from(IPv4Network("10.192.0.0/10"), length, 8 << 16 >> (32 - length))
        yield from _from(IPv4Network("172.16.0.0/12"), length, 0)

    def _cut(self, block: IPv4Network, groups: list[list[Segment]]) -> None:
        """LANs are as large as the block allows, up to a /24. Largest first, subnets always pack without gaps."""
        used = sum(
            each.network.num_addresses for each in self.segments if each.network and each.network.subnet_of(block)
        )

        def lengths(lan_length: int) -> list[int]:
            found = []
            for group in groups:
                usual = lan_length if group[0].purpose is Purpose.LAN else 32
                found.append(
                    min(self._stated_length(each) or min(longest_prefix(each), usual) for each in group) - _bits(group)
                )
            return found

        def size(lan_length: int) -> int:
            return used + sum(1 << (32 - length) for length in lengths(lan_length))

        statement = self._block_statement(groups[0][0])
        count = sum(each.purpose in INSIDE for each in self.segments)
        too_small = Conflict(
            say("block_too_small", block=block, count=count, length=32 - (size(30) - 1).bit_length()),
            *filter(None, [statement]),
        )
        lan_length = next((each for each in range(LAN_LENGTH, 31) if size(each) <= block.num_addresses), None)
        if lan_length is None:
            raise too_small
        wanted = list(zip(lengths(lan_length), groups, strict=True))
        if self.request.seed:
            self.request.random("block order").shuffle(wanted)
        largest = min(length for length, _ in wanted)
        offset = self.request.variant("block offset", range(1 << (largest - block.prefixlen))) << (32 - largest)
        for length, group in sorted(wanted, key=lambda each: each[0]):
            if not (network := self.pool.take(_from(block, length, offset >> (32 - length)))):
                raise too_small
            _share(group, network)
            offset = int(network.broadcast_address) + 1 - int(block.network_address)


def _bits(group: list[Segment]) -> int:
    """How much shorter a group's prefix is than each of its subnets'."""
    return (len(group) - 1).bit_length()


def _share(group: list[Segment], network: IPv4Network | None) -> None:
    if network is None:
        raise ImpossibleSpec(say("no_addresses_left"))
    for segment, part in zip(group, network.subnets(_bits(group)), strict=False):
        segment.network = part


def _from(block: IPv4Network, length: int, start: int) -> Iterator[IPv4Network]:
    """The block's subnets of one length, from the one at `start` round to the one before it."""
    count, size = 1 << (length - block.prefixlen), 1 << (32 - length)
    for step in range(count):
        yield IPv4Network((int(block.network_address) + (start + step) % count * size, length))
