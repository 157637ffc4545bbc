"""Which statement decides each segment's subnet, in one IP version. Two that disagree are a conflict."""

from ipaddress import IPv4Network
from typing import Any

from vector_app.network.blueprint.resolving import binding
from vector_app.network.blueprint.resolving.addresses import Prefix
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.request import say
from vector_app.network.blueprint.resolving.segments import Member, Segment
from vector_app.network.blueprint.statements import Conflict, Statement


class Claims:
    def __init__(self, layout: Layout, segments: list[Segment], version: int) -> None:
        self.layout, self.segments = layout, segments
        self._field = "network" if version == 4 else "ipv6_network"
        self._bound = binding.bind_addresses(layout, segments, version)
        self.statements: dict[Segment, Statement] = {}
        self.guesses: dict[Segment, Prefix] = {}
        """For segments whose addresses were given with no mask."""

    def claim(self, segment: Segment, network: Prefix, statement: Statement) -> None:
        if segment in self.statements:
            if getattr(segment, self._field) != network:
                reason = say("different_subnets", first=getattr(segment, self._field), second=network)
                raise Conflict(reason, self.statements[segment], statement)
            return
        for other, its_statement in self.statements.items():
            if getattr(other, self._field).overlaps(network):
                raise Conflict(
                    say("overlap", first=network, second=getattr(other, self._field)), its_statement, statement
                )
        setattr(segment, self._field, network)
        self.statements[segment] = statement

    def from_addresses(self) -> None:
        for segment, pairs in self._bound.items():
            for _, address in pairs:
                if address.has_mask:
                    self.claim(segment, address.network, address.statement)
                else:
                    self.guesses.setdefault(segment, address.network)

    def from_prefixes(self, key: str) -> None:
        for segment, statement in binding.in_turn(self.layout, self.segments, key):
            self.claim(segment, statement.typed, statement)

    def from_guesses(self) -> None:
        """Two routers' addresses that fit a /30 are on one."""
        for segment, network in self.guesses.items():
            if segment in self.statements:
                continue
            (_, first), *others = self._bound[segment]
            assert first.address
            if network.version == 4 and len(segment.members) == len(segment.routers) == 2 and others:
                narrow = IPv4Network((int(first.address.ip) & ~3, 30))
                is_stated = any(each.typed == network for each in self.layout.request.all("network.subnets"))
                if not is_stated and all(
                    each.address and each.address.ip in list(narrow.hosts()) for _, each in self._bound[segment]
                ):
                    network = narrow
            self.claim(segment, network, first.statement)

    def addresses(self, segment: Segment) -> dict[Member, Any]:
        """The stated address of each member that has one."""
        network, found = getattr(segment, self._field), dict[Member, Any]()
        for member, stated in self._bound.get(segment, []):
            if stated.address is None:
                continue
            address = stated.address.ip
            is_edge = network.version == 4 and network.prefixlen < 31 and address in (network[0], network[-1])
            if address not in network or is_edge:
                raise Conflict(
                    say("outside_subnet", address=address, network=network), stated.statement, self.statements[segment]
                )
            for other, taken in found.items():
                if taken == address and other is not member:
                    reason = say("same_address", first=other, second=member, address=address)
                    raise Conflict(reason, self.statement_of(other), stated.statement)
            if found.setdefault(member, address) != address:
                reason = say("two_values", setting=f"The address of {member}", first=found[member], second=address)
                raise Conflict(reason, self.statement_of(member), stated.statement)
        return found

    def statement_of(self, member: Member) -> Statement:
        pairs = (pair for each in self._bound.values() for pair in each)
        return next(stated.statement for owner, stated in pairs if owner is member and stated.address)
