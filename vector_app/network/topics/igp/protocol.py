from collections.abc import Callable, Iterator
from ipaddress import ip_network
from typing import TypeVar

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device, Interface, Purpose, Subnet
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.statements import Conflict, Statement, state
from vector_app.network.lab import ports
from vector_app.network.lab.tasks import Step
from vector_app.network.topics.composer.steps import by_device, under
from vector_app.network.topics.igp.scopes import applying, names_a_subnet, narrowest
from vector_app.network.topics.igp.settings import IgpSettings
from vector_app.network.topics.igp.wording import phrase
from vector_app.network.topics.routing.domain import passive_lines
from vector_app.network.topics.routing.needs import is_spoken_of
from vector_app.network.topics.routing.plan import routing_plan
from vector_app.network.topics.routing.protocol import RoutingProtocol

LINK_KEYS = ("igp.passive", "ospf.cost", "ospf.hello", "ospf.dead", "ospf.network_type", "ospf.key", "isis.metric")
T = TypeVar("T")
Thing = TypeVar("Thing")


class Igp(RoutingProtocol):
    def needs(self, blueprint: Blueprint) -> Needs:
        with_loopbacks = []
        for statement in blueprint.all("igp.loopbacks"):
            if statement.typed:
                with_loopbacks.append(statement.scope)
        has_own = any(ports.family(each.scope.port or "") == "Loopback" for each in blueprint.stated)
        implied = () if has_own else tuple(state("network.loopbacks", True, scope=scope) for scope in with_loopbacks)
        implied += tuple(_advertised_subnets(blueprint))
        return _port_needs(blueprint) | Needs(
            routers=2, usual_routers=3, ipv4=self.version == 4, ipv6=self.version == 6, implied=implied
        )

    def leaves_out(self, network: Network, subnet: Subnet) -> bool:
        if subnet.purpose is Purpose.LOOPBACK:
            statement = narrowest(applying(network, "igp.loopbacks", subnet))
            if statement and not statement.typed:
                return True
        return not network.settings(IgpSettings, subnet).advertised

    def withheld(self, network: Network) -> list[Interface]:
        """Its routers' interfaces on the subnets that were stated not to be advertised."""
        domain, found = self.domain(network), []
        running = {*domain.ends, *domain.stubs, *routing_plan(network).layout.strays(network, self)}
        for router in domain.routers:
            for port in network.interfaces(router, Purpose.LAN, Purpose.LOOPBACK):
                if self.leaves_out(network, port.subnet) and port not in running:
                    found.append(port)
        return found

    def in_process(self, network: Network, router: Device, *lines: str) -> list[str]:
        return under(self.process(network, router), *lines)

    def passive_ports(self, network: Network) -> list[Interface]:
        """The LAN ports, or just the interfaces that were named. Raises Conflict if one must have a neighbour."""
        domain = self.domain(network)
        wanted = [statement for statement in network.blueprint.as_first_asked.all("igp.passive") if statement.typed]
        for end in domain.ends:
            statement = narrowest(applying(network, "igp.passive", end, only_named=True))
            if statement and statement.typed and statement.scope.device and end.subnet.purpose is Purpose.LINK:
                raise Conflict(phrase("passive_link", end=end, protocol=self.name), statement)
        passive = []
        for stub in domain.stubs:
            statement = narrowest(applying(network, "igp.passive", stub))
            is_lan = stub.subnet.purpose is Purpose.LAN
            if stub.device in self.passive_by_default(network):
                is_passive = is_lan and (not statement or statement.typed)
            elif statement:
                is_passive = statement.typed and (is_lan or names_a_subnet(statement.scope))
            else:
                is_passive = is_lan and not wanted
            if is_passive:
                passive.append(stub)
        return passive

    def passive_outside(self, network: Network) -> list[Interface]:
        """Interfaces that were named as passive, though the protocol does not run on them."""
        domain, named = self.domain(network), []
        for router in domain.routers:
            for port in network.interfaces(router):
                statement = narrowest(applying(network, "igp.passive", port, only_named=True))
                if statement and statement.typed and port not in domain.ends and port not in domain.stubs:
                    named.append(port)
        return named

    def passive_by_default(self, network: Network) -> list[Device]:
        routers = self.domain(network).routers
        return [router for router in routers if network.settings(IgpSettings, router).passive_default]

    def silenced(self, network: Network) -> list[Interface]:
        """The interfaces that are passive only since their router's default is, and that no goal lists."""
        domain = self.domain(network)
        listed = {*domain.ends, *domain.gateways, *self.passive_ports(network), *self.passive_outside(network)}
        own = [port for router in self.passive_by_default(network) for port in network.interfaces(router)]
        return [port for port in own if port not in listed and len(port.subnet.routers) == 1]

    def passive_steps(self, network: Network) -> list[Step]:
        domain, passive = self.domain(network), [*self.passive_ports(network), *self.passive_outside(network)]
        blocks = []
        for router in domain.routers:
            if router in self.passive_by_default(network):
                active = [port for port in (*domain.ends, *domain.gateways) if port not in passive]
                lines = ["passive-interface default", *passive_lines(ports_of(router, active), "no ")]
            else:
                lines = passive_lines(ports_of(router, passive))
            if lines:
                blocks.append((router, self.in_process(network, router, *lines)))
        return by_device(blocks)


def _port_needs(blueprint: Blueprint) -> Needs:
    """A passive port is a LAN's. One with a cost, a timer or the like is a link's."""
    on_ports = [each for each in blueprint.stated if each.scope.port and "." not in each.scope.port]
    on_ports = [each for each in on_ports if ports.is_physical(str(each.scope.port))]
    lans = [each.scope for each in on_ports if each.key == "igp.passive" and each.value]
    links = [each.scope for each in on_ports if each.key in LINK_KEYS and each.scope not in lans]
    return Needs(lan_ports=tuple(lans), link_ports=tuple(links))


def _advertised_subnets(blueprint: Blueprint) -> Iterator[Statement]:
    """A prefix that one router is to advertise is its LAN, unless it has another place."""
    by_prefix: dict[str, list[Statement]] = {}
    for statement in {each.scope: each for each in blueprint.all("igp.advertised")}.values():
        if "/" in (statement.scope.lan or ""):
            by_prefix.setdefault(str(statement.scope.lan), []).append(statement)
    for text, (first, *others) in by_prefix.items():
        try:
            prefix = ip_network(text)
        except ValueError:
            continue
        version = "" if prefix.version == 4 else "ipv6_"
        if is_spoken_of(blueprint, prefix) or prefix.num_addresses < 4:
            continue
        if first.scope.device and not others and prefix.num_addresses > 4:
            yield state(f"subnet.{version}prefix", prefix, first.quote, lan=first.scope.device)
        elif first.scope.device and others and others[0].scope.device:
            yield state(
                f"subnet.{version}prefix", prefix, first.quote, device=first.scope.device, peer=others[0].scope.device
            )
        else:
            yield state(f"network.{version}subnets", prefix, first.quote)


def ports_of(router: Device, interfaces: list[Interface]) -> list[Interface]:
    return [interface for interface in interfaces if interface.device == router]


def grouped(things: list[Thing], value: Callable[[Thing], T | None]) -> dict[T, list[Thing]]:
    """Those that have a value, by that value."""
    groups: dict[T, list[Thing]] = {}
    for thing in things:
        own = value(thing)
        if own is not None:
            groups.setdefault(own, []).append(thing)
    return groups
