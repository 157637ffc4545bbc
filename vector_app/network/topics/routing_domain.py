"""The part of a site that one routing protocol runs on."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from vector_app.network.lab.tasks import Step
from vector_app.network.topics.composer.elements import Box, Member, Role, Subnet
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import configure, host_pairs
from vector_app.network.topics.composer.topic import RoutingProtocol

Pair = tuple[Member, Member]


def boxes_on(subnet: Subnet) -> set[Box]:
    return {member.box for member in subnet.routers}


def passive_lines(members: Iterable[Member], no: str = "") -> list[str]:
    return [f"{no}passive-interface {member.interface}" for member in members]


def reached(start: Box, links: Iterable[Subnet], without: Iterable[Box] = ()) -> set[Box]:
    """The routers that can be reached from one over these links."""
    left_out = set(without)
    found, groups = {start}, [boxes_on(link) - left_out for link in links]
    while more := {box for group in groups if group & found for box in group} - found:
        found |= more
    return found


@dataclass(frozen=True)
class Domain:
    site: Site
    routers: list[Box]
    links: list[Subnet]
    stubs: list[Member]

    @classmethod
    def of(cls, protocol: RoutingProtocol, site: Site) -> "Domain":
        return cls(site, protocol.routers(site), protocol.links(site), protocol.stubs(site))

    @property
    def ends(self) -> list[Member]:
        return [member for link in self.links for member in link.routers]

    @property
    def gateways(self) -> list[Member]:
        return [member for member in self.stubs if member.subnet.role is Role.LAN]

    @property
    def pairs(self) -> list[Pair]:
        """Hosts that the protocol joins. It may run as several islands, one in each AS."""
        pairs = host_pairs(self.site, dict.fromkeys(member.subnet for member in self.gateways))
        return [(a, b) for a, b in pairs if boxes_on(b.subnet) & reached(a.subnet.routers[0].box, self.links)]

    @property
    def far(self) -> Pair | None:
        """The first host, and the one farthest from it."""
        pairs = self.pairs
        return next((pair for pair in reversed(pairs) if pair[0] is pairs[0][0]), None)

    def on_routers(self, members: list[Member], lines: Callable[[list[Member]], Iterable[str]]) -> list[Step]:
        """A step for each router that has some of these interfaces, with the lines for its own."""
        owned = {router: [member for member in members if member.box is router] for router in self.routers}
        return [configure(router, *lines(own)) for router, own in owned.items() if own]

    def listener(self, stub: Member, links: Iterable[Subnet] | None = None) -> Box | None:
        """The farthest router in the list that should learn a subnet, so that its route crossed all the others."""
        island = reached(stub.box, self.links if links is None else links)
        others = (router for router in self.routers if router in island and not stub.subnet.on(router))
        return max(others, key=lambda router: abs(router.number - stub.box.number), default=None)
