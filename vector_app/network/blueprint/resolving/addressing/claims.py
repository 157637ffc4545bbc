"""Which statement decides each segment's subnet, in one IP version. Two that disagree are a conflict."""

from ipaddress import IPv4Address, IPv4Network, IPv6Address
from itertools import chain
from typing import Any

from vector_app.network.blueprint.resolving.addressing.binding import Binding, bind_addresses
from vector_app.network.blueprint.resolving.addressing.scopes import match_statements
from vector_app.network.blueprint.resolving.conflicts import conflict
from vector_app.network.blueprint.resolving.drafts import Prefix
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.segments.drafts import Member, Segment
from vector_app.network.blueprint.resolving.stated_addresses import LINK_LENGTH
from vector_app.network.blueprint.statements import Statement


class Claims:
    def __init__(self, layout: Layout, segments: list[Segment], version: int) -> None:
        self.layout, self.segments = layout, segments
        self.statements: dict[Segment, Statement] = {}
        self.guesses: dict[Segment, Prefix] = {}
        """For segments whose addresses were given with no mask."""
        self._networks: dict[Segment, Prefix] = {}
        self._bindings: dict[Segment, list[Binding]] = {}
        for binding in bind_addresses(layout, segments, version):
            self._bindings.setdefault(binding.segment, []).append(binding)

    def claim(self, segment: Segment, network: Prefix, statement: Statement) -> None:
        if segment in self._networks:
            earlier = self._networks[segment]
            if earlier != network:
                raise conflict("different_subnets", self.statements[segment], statement, first=earlier, second=network)
            return
        for other, its_network in self._networks.items():
            if its_network.overlaps(network):
                raise conflict("overlap", self.statements[other], statement, first=network, second=its_network)
        self._networks[segment], self.statements[segment] = network, statement
        if isinstance(network, IPv4Network):
            segment.network = network
        else:
            segment.ipv6_network = network

    def from_addresses(self) -> None:
        for bindings in self._bindings.values():
            for segment, _, stated in bindings:
                if stated.has_mask:
                    self.claim(segment, stated.network, stated.statement)
                else:
                    self.guesses.setdefault(segment, stated.network)

    def from_prefixes(self, key: str) -> None:
        for segment, statement in match_statements(self.layout, self.segments, key):
            self.claim(segment, statement.typed, statement)

    def from_guesses(self) -> None:
        for segment, guess in self.guesses.items():
            if segment not in self.statements:
                statement = self._bindings[segment][0].stated.statement
                self.claim(segment, self._link_subnet(segment, guess) or guess, statement)

    def _link_subnet(self, segment: Segment, guess: Prefix) -> IPv4Network | None:
        """Two routers' addresses that fit a /30 are on one."""
        addresses = [each.stated.address.ip for each in self._bindings[segment] if each.stated.address]
        is_link = len(segment.members) == len(segment.routers) == 2
        is_stated = any(each.typed == guess for each in self.layout.request.all("network.subnets"))
        if guess.version != 4 or len(addresses) < 2 or is_stated or not is_link:
            return None
        subnet = IPv4Network((addresses[0], LINK_LENGTH), strict=False)
        return subnet if all(is_usable(address, subnet) for address in addresses) else None

    def addresses(self, segment: Segment) -> dict[Member, Any]:
        """The stated address of each member that has one."""
        found: dict[Member, Any] = {}
        for _, member, stated in self._bindings.get(segment, []):
            if stated.address:
                self._require_free(segment, member, stated.address.ip, stated.statement, found)
                found[member] = stated.address.ip
        return found

    def _require_free(
        self,
        segment: Segment,
        member: Member,
        address: IPv4Address | IPv6Address,
        statement: Statement,
        found: dict[Member, Any],
    ) -> None:
        network = self._networks[segment]
        if not is_usable(address, network):
            raise conflict("outside_subnet", statement, self.statements[segment], address=address, network=network)
        for other, taken in found.items():
            if taken == address and other is not member:
                earlier = self.statement_of(other)
                raise conflict("same_address", earlier, statement, first=other, second=member, address=address)
        if member in found and found[member] != address:
            earlier, setting = self.statement_of(member), f"The address of {member}"
            raise conflict("two_values", earlier, statement, setting=setting, first=found[member], second=address)

    def statement_of(self, member: Member) -> Statement | None:
        """The one that gives its address."""
        for binding in chain.from_iterable(self._bindings.values()):
            if binding.member is member and binding.stated.address:
                return binding.stated.statement
        return None


def is_usable(address: IPv4Address | IPv6Address, network: Prefix) -> bool:
    """Whether an interface can have it. In IPv6, a /31 and a /32, no address is set aside."""
    if network.version == 4 and network.prefixlen <= LINK_LENGTH and address in (network[0], network[-1]):
        return False
    return address in network
