"""Why two routers are not OSPFv3 neighbours, and why a prefix is not in OSPFv3."""

from collections.abc import Iterator
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network
from itertools import combinations

from vector_app.network.emulator.network import Network
from vector_app.network.emulator.node import Node
from vector_app.network.grading.explainer import WHY_NO_ROUTE, Cause, explain
from vector_app.network.ios.config.base import Interface
from vector_app.network.ios.config.ipv6 import Ipv6Port
from vector_app.network.ios.config.ospf import NetworkType
from vector_app.network.ios.config.ospfv3 import Ospfv3, Ospfv3Port
from vector_app.network.ios.live.ospfv3 import LiveOspfv3
from vector_app.network.lab import ports
from vector_app.network.lab.checks.ospfv3 import Ospfv3Adjacent


@dataclass(frozen=True)
class End:
    node: Node
    interface: Interface

    def __str__(self) -> str:
        return f"{self.node.name} {ports.short(self.interface.name)}"

    @property
    def silence(self) -> str:
        """Why it sends no hellos, if it sends none."""
        process = self.node.running[Ospfv3].process
        if not process or self.interface[Ospfv3Port].area is None:
            return f"OSPFv3 is not enabled on {self}"
        if not self.node.live(LiveOspfv3).router_id():
            return f"{self.node.name} has no router ID, and no IPv4 address to take one from"
        return f"{self} is passive" if self.interface.name in process.passive else ""

    @property
    def must_match(self) -> dict[str, object]:
        port = self.interface[Ospfv3Port]
        return {
            "area": int(port.area or 0),
            "hello interval": port.hello,
            "dead interval": port.dead,
            "network type": port.network_type or NetworkType.BROADCAST,
        }

    def faces(self, other: "End") -> bool:
        far = self.node.peers.get(self.interface.name)
        is_cabled = far is not None and (far.device, far.port) == (other.node.name, other.interface.name)
        return is_cabled or not set(self.interface[Ipv6Port].networks).isdisjoint(other.interface[Ipv6Port].networks)


def _ends(network: Network) -> list[End]:
    nodes = (node for node in network.nodes.values() if node.definition.runs_ios)
    return [End(node, port) for node in nodes for port in node.running.in_order() if port[Ipv6Port].is_on]


def _links(network: Network) -> list[tuple[End, End]]:
    return [(a, b) for a, b in combinations(_ends(network), 2) if a.faces(b)]


def _why_apart(a: End, b: End) -> Iterator[Cause]:
    apart = f"{a.node.name} and {b.node.name} are not OSPFv3 neighbours"
    yield from (Cause(end.node.name, f"{apart}: {end.silence}.") for end in (a, b) if end.silence)
    if a.silence or b.silence:
        return
    for name, ours in a.must_match.items():
        if ours != (theirs := b.must_match[name]):
            yield Cause(b.node.name, f"{apart}: the {name} is {ours} on {a} and {theirs} on {b}.")
    if (router_id := a.node.live(LiveOspfv3).router_id()) == b.node.live(LiveOspfv3).router_id():
        yield Cause(b.node.name, f"{apart}: both have the router ID {router_id}.")


@explain.register
def adjacent(check: Ospfv3Adjacent, network: Network) -> Iterator[Cause]:
    for a, b in _links(network):
        if {a.node.name, b.node.name} == {check.device, check.neighbor}:
            yield from _why_apart(a, b)


def _why_no_route(network: Network, prefix: IPv4Network | IPv6Network) -> Iterator[Cause]:
    if prefix.version != 6:
        return
    for end in _ends(network):
        is_owner = any(prefix.network_address in own for own in end.interface[Ipv6Port].networks)
        if is_owner and end.node.running[Ospfv3].process and end.interface[Ospfv3Port].area is None:
            yield Cause(end.node.name, f"OSPFv3 is not enabled on {end}, so its prefix is not advertised.")
    for a, b in _links(network):
        if not (a.silence and b.silence):
            yield from _why_apart(a, b)


WHY_NO_ROUTE.append(_why_no_route)
