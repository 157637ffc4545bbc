"""What one version of OSPF is to do in a network, and the config lines and checks that follow from it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from ipaddress import IPv4Address, IPv4Network, ip_network
from typing import Any, ClassVar

from vector_app.network.blueprint.elements import Device, Interface, Purpose, Subnet
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.statements import Conflict, Statement
from vector_app.network.ios.config.ospf_versions import NetworkType
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.ospf import OspfAdjacent, OspfEnabled, OspfRouterId, OspfRunning
from vector_app.network.lab.checks.routing import Route
from vector_app.network.lab.spec import Kind
from vector_app.network.lab.tasks import Step
from vector_app.network.topics.composer.steps import configure, on_interface, run, under, wildcarded
from vector_app.network.topics.igp.protocol import Igp
from vector_app.network.topics.igp.scopes import for_both_ends, for_one_end, narrowest
from vector_app.network.topics.ospf.areas import Placement
from vector_app.network.topics.ospf.settings import TOTAL_TYPES, AreaType, Method, OspfSettings
from vector_app.network.topics.routing.domain import Domain
from vector_app.network.topics.routing.families import IPV6, Prefix
from vector_app.network.topics.routing.hops import Hop
from vector_app.network.topics.routing.plan import routing_plan

USUAL_PROCESS = 1


@dataclass(frozen=True, eq=False)
class OspfPlan:
    """For OSPFv2. OSPFv3's overrides what differs."""

    protocol: Igp
    network: Network

    version: ClassVar[int] = 2
    keyword: ClassVar[str] = "ip ospf"
    heading: ClassVar[str] = "router ospf"
    sections: ClassVar[tuple[str, ...]] = ("ospf",)
    """Where a process or router ID may be stated, the most particular first."""

    @cached_property
    def domain(self) -> Domain:
        return self.protocol.domain(self.network)

    @cached_property
    def ports(self) -> list[Interface]:
        return [*self.domain.ends, *self.domain.stubs]

    def settings(self, thing: Device | Interface) -> OspfSettings:
        return self.network.settings(OspfSettings, thing)

    def shared(self, name: str, port: Interface) -> Any:
        """What was stated of a setting that neighbours must agree on, or None."""
        statement = for_both_ends(self.network, f"ospf.{name}", port, is_link=port.subnet in self.domain.links)
        return statement.typed if statement else None

    def own(self, name: str, port: Interface) -> Statement | None:
        return for_one_end(self.network, f"ospf.{name}", port, is_link=port.subnet in self.domain.links)

    # The process.

    def _stated(self, name: str, router: Device) -> Statement | None:
        for section in self.sections:
            statements = self.network.stated(f"{section}.{name}")
            if statement := narrowest(each for each in statements if self.network.covers(each.scope, router)):
                return statement
        return None

    def stated_process(self, router: Device) -> int | None:
        statement = self._stated("process_id", router)
        return statement.typed if statement else None

    def process(self, router: Device) -> str:
        return f"{self.heading} {self.stated_process(router) or self._usual_process(router)}"

    def _usual_process(self, router: Device) -> int:
        """The boundary router of a redistribution takes the number that was stated for the OSPF side."""
        stated = {each.typed for each in self.network.blueprint.as_first_asked.all("ospf.process_id")}
        is_boundary = any(each.boundary == router for each in routing_plan(self.network).layout.crossings)
        return stated.pop() if is_boundary and len(stated) == 1 else USUAL_PROCESS

    def in_process(self, router: Device, *lines: str) -> list[str]:
        return under(self.process(router), *lines)

    def configure(self, router: Device, *lines: str) -> Step:
        return configure(router, *self.in_process(router, *lines))

    def clear(self, router: Device) -> Step:
        return run(router, f"clear {self.keyword} process", "yes")

    def _loopback_address(self, router: Device) -> IPv4Address | None:
        addresses = [port.ip for port in self.network.interfaces(router, Purpose.LOOPBACK)]
        return max(addresses) if addresses and 4 in self.network.versions else None

    def borrows_id(self, router: Device) -> bool:
        """Whether IOS is left to take the router ID from a loopback."""
        is_asked = self.settings(router).id_from_loopback
        return is_asked and self.router_ids[router] == self._loopback_address(router)

    @cached_property
    def router_ids(self) -> dict[Device, IPv4Address]:
        """Unless one is stated, a router that has a loopback goes by its address, as IOS would choose."""
        ids: dict[Device, IPv4Address] = {}
        claims: dict[IPv4Address, Statement] = {}
        by_name = sorted(self.domain.routers, key=lambda router: -self._rank_of_id(router))
        for router in by_name:
            statement = self._stated("router_id", router)
            if statement and statement.typed not in claims:
                ids[router], claims[statement.typed] = statement.typed, statement
            elif statement and statement.scope.device:
                reason = self.protocol.phrase("same_id", id=statement.typed)
                raise Conflict(reason, claims[statement.typed], statement)
        for router in by_name:
            if router not in ids:
                own = self._usual_id(router)
                while own in ids.values():
                    own += 1
                ids[router] = own
        return {router: ids[router] for router in self.domain.routers}

    def _rank_of_id(self, router: Device) -> int:
        statement = self._stated("router_id", router)
        return statement.scope.rank if statement else 0

    def _usual_id(self, router: Device) -> IPv4Address:
        return self._loopback_address(router) or router.router_id

    # Areas.

    @cached_property
    def outward(self) -> set[Device]:
        return set(self.protocol.injectors(self.network))

    def floating(self, *, in_total_stub: bool) -> list[Hop]:
        """The floating routes that a stub area could leave with only a default to wait behind, which they beat."""
        own = {self.domain.family.prefix(port.subnet) for port in self.ports}
        hops = routing_plan(self.network).routes[self.domain.family].floating
        return [hop for hop in hops if hop.prefix.prefixlen and (in_total_stub or hop.prefix not in own)]

    @cached_property
    def areas(self) -> dict[Subnet, int]:
        types = {each.typed for each in self.network.stated("ospf_area.type")} - {AreaType.NORMAL}
        floating = self.floating(in_total_stub=not types.isdisjoint(TOTAL_TYPES)) if types else []
        central = {hop.router for hop in floating}
        # ospf6d loses a boundary router's routes on their way out of an area that has two border routers.
        for origination in routing_plan(self.network).routes[IPV6].defaults.originations:
            if sum(end.device == origination.router for end in self.domain.ends) > 1:
                central.add(origination.router)
        return Placement(self.protocol, self.domain, self.outward, central).areas()

    def by_area(self, subnets: Iterable[Subnet]) -> dict[int, list[Prefix]]:
        grouped: dict[int, list[Prefix]] = {}
        for subnet in sorted(dict.fromkeys(subnets), key=self.areas.__getitem__):
            grouped.setdefault(self.areas[subnet], []).append(self.domain.family.prefix(subnet))
        return grouped

    def links_in(self, area: int) -> list[Subnet]:
        return [link for link in self.domain.links if self.areas[link] == area]

    # Enabling it.

    def method(self, port: Interface) -> Method | None:
        return self.settings(port).method

    def covered(self, port: Interface) -> IPv4Network:
        """What its network statement takes in."""
        if block := self.block(port):
            return block
        return IPv4Network(port.ip) if self.method(port) is Method.QUAD_ZERO else port.subnet.network

    def block(self, port: Interface) -> IPv4Network | None:
        """A wider prefix that was stated, unless it would take in another area or an interface that OSPF keeps off."""
        if self.version != 2 or self.network.blueprint.lab.kind is not Kind.BUILD:
            return None
        inside = self.network.interfaces(port.device, Purpose.LAN, Purpose.LINK, Purpose.LOOPBACK)
        for block in self.settings(port.device).network:
            areas = {self.areas[each.subnet] if each in self.ports else None for each in inside if each.ip in block}
            if port.ip in block and areas == {self.areas[port.subnet]} and self.method(port) is not Method.INTERFACE:
                return block
        return None

    def comes_with_links(self, stub: Interface) -> bool:
        """Whether the statement for one of its router's links takes it in too."""
        block = self.block(stub)
        return block is not None and any(
            end.device == stub.device and self.block(end) == block for end in self.domain.ends
        )

    def enabling(self, ports: list[Interface], area: int | None = None, no: str = "") -> list[str]:
        """The lines that run OSPF on one router's interfaces, each in its own area unless another is given."""
        router, statements, blocks = ports[0].device, [], []
        for port in ports:
            own = self.areas[port.subnet] if area is None else area
            if self.method(port) is Method.INTERFACE:
                blocks += on_interface(port, f"{no}{self.keyword} {self.process(router).split()[-1]} area {own}")
            else:
                statements.append(f"{no}network {wildcarded(self.covered(port))} area {own}")
        return [*self.in_process(router, *dict.fromkeys(statements)), *blocks] if statements else blocks

    def moving(self, ports: list[Interface], old: int, new: int) -> list[str]:
        lines = self.enabling(ports, old, "no ")
        more = self.enabling(ports, new)
        is_in_process = all(self.method(port) is not Method.INTERFACE for port in ports)
        return [*lines, *more[1:]] if is_in_process else [*lines, *more]

    def advertised_prefix(self, stub: Interface) -> Prefix:
        """A loopback goes out as a host route, unless its network type is point-to-point."""
        if stub.subnet.purpose is Purpose.LOOPBACK and self.shared("network_type", stub) != NetworkType.POINT_TO_POINT:
            return IPv4Network(stub.ip)
        return stub.subnet.network

    # Checks.

    def runs(self, router: Device, **values: Any) -> Check:
        return OspfRunning.model_validate({"device": router.name, "version": self.version, **values})

    def has_id(self, router: Device) -> Check:
        return OspfRouterId(device=router.name, router_id=self.router_ids[router], borrowed=self.borrows_id(router))

    def has(self, port: Interface, **values: Any) -> Check:
        return OspfEnabled(device=port.device.name, interface=port.name, **values)

    def enabled(self, port: Interface) -> Check:
        area, method = self.areas[port.subnet], self.method(port)
        if method is None and not self.block(port):
            return self.has(port, area=area)
        if method is Method.INTERFACE:
            is_covered = any(port.ip in self.covered(each) for each in self._by_statement(port.device))
            return self.has(port, area=area, by_interface=True, by_statement=None if is_covered else False)
        if block := self.block(port):
            return self.has(port, area=area, by_interface=False, statement=block)
        return self.has(port, area=area, by_interface=False, wildcard=self.covered(port).hostmask)

    def _by_statement(self, router: Device) -> list[Interface]:
        return [port for port in self.ports if port.device == router and self.method(port) is not Method.INTERFACE]

    def adjacent(self, end: Interface, other: Interface | None = None) -> Check:
        neighbour, is_shared = (other or self.domain.neighbour_of(end)).device, len(self.domain.on(end.subnet)) > 2
        return OspfAdjacent(device=end.device.name, neighbor=neighbour.name, interface=end.name, shared=is_shared)

    def adjacencies(self, links: Iterable[Subnet]) -> list[Check]:
        on_links = [link for link in dict.fromkeys(links) if link in self.domain.links]
        return [self.adjacent(end) for link in on_links for end in self.domain.on(link)[:-1]]

    def first_advertised(self, stub: Interface) -> list[Check]:
        """A loopback's network type is set in a later task, and until then it goes out as a host route."""
        if stub.subnet.purpose is not Purpose.LOOPBACK or self.advertised_prefix(stub).num_addresses == 1:
            return self.advertised(stub)
        host = {"prefix": ip_network(self.domain.family.ip(stub)), "exact": False}
        return [each.model_copy(update=host) if isinstance(each, Route) else each for each in self.advertised(stub)]

    def advertised(self, stub: Interface) -> list[Check]:
        """The route is looked for inside the subnet's area, since a summary or a stub area may hide it beyond."""
        checks = [self.enabled(stub)]
        if listener := self.domain.listener(stub, self.links_in(self.areas[stub.subnet])):
            source = self.protocol.source_for(self.network, stub.subnet)
            checks.append(Route(device=listener.name, prefix=self.advertised_prefix(stub), source=source, exact=True))
        return checks
