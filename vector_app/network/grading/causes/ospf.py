"""Why two routers are not OSPF neighbours, and why a prefix is not in OSPF."""

from collections.abc import Iterator
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network
from itertools import combinations

from vector_app.network.emulator.network import Network
from vector_app.network.emulator.node import Node
from vector_app.network.grading.explainer import WHY_NO_ROUTE, Cause, explain, why_no_route
from vector_app.network.ios.config.base import Interface
from vector_app.network.ios.config.ospf import NetworkType, Ospf, OspfPort
from vector_app.network.ios.config.ospf_areas import Authentication, Proof
from vector_app.network.ios.live.ospf import LiveOspf
from vector_app.network.lab import ports
from vector_app.network.lab.checks.ospf import OspfAdjacent, OspfRoute
from vector_app.network.lab.topology import Endpoint


@dataclass(frozen=True)
class End:
    node: Node
    interface: Interface

    def __str__(self) -> str:
        return f"{self.node.name} {ports.short(self.interface.name)}"

    @property
    def area(self) -> int | None:
        process = self.node.running[Ospf].process
        area = process.area_of(self.interface) if process else None
        return None if area is None else int(area)

    @property
    def is_passive(self) -> bool:
        process = self.node.running[Ospf].process
        return bool(process and self.interface.name in process.passive)

    @property
    def proof(self) -> Proof:
        process = self.node.running[Ospf].process
        return process.proof_on(self.interface) if process else Proof()

    @property
    def must_match(self) -> dict[str, object]:
        port, process = self.interface[OspfPort], self.node.running[Ospf].process
        return {
            "subnet": self.interface.address and self.interface.address.network,
            "area": self.area,
            "hello interval": port.hello,
            "dead interval": port.dead,
            "network type": port.network_type or NetworkType.BROADCAST,
            "kind of area": process and process.area(self.area or 0).kind,
            "authentication": "off" if self.proof.method is Authentication.NONE else self.proof.method,
        }

    def faces(self, other: "End") -> bool:
        ours, theirs = self.interface.address, other.interface.address
        is_cabled = self.node.peers.get(self.interface.name) == Endpoint(
            device=other.node.name, port=other.interface.name
        )
        return self.node is not other.node and (
            is_cabled or bool(ours and theirs and ours.network.overlaps(theirs.network))
        )


def _ends(node: Node) -> list[End]:
    return [End(node, port) for port in node.running.in_order() if port.address and node.definition.runs_ios]


def _why_apart(a: End, b: End) -> Iterator[Cause]:
    apart = f"{a.node.name} and {b.node.name} are not OSPF neighbours"
    for end in (a, b):
        if end.interface.shutdown:
            yield Cause(end.node.name, f"{apart}: {end} is shut down.")
        elif end.area is None:
            yield Cause(end.node.name, f"{apart}: OSPF is not enabled on {end}.")
        elif end.is_passive:
            yield Cause(end.node.name, f"{apart}: {end} is passive.")
    if a.area is None or b.area is None:
        return
    for name, ours in a.must_match.items():
        if ours != (theirs := b.must_match[name]):
            yield Cause(b.node.name, f"{apart}: the {name} is {ours} on {a} and {theirs} on {b}.")
    if a.proof.method is b.proof.method and a.proof != b.proof:
        yield Cause(b.node.name, f"{apart}: {a} and {b} have different keys or key numbers.")
    if (router_id := a.node.live(LiveOspf).router_id()) == b.node.live(LiveOspf).router_id():
        yield Cause(b.node.name, f"{apart}: both have the router ID {router_id}.")


@explain.register
def adjacent(check: OspfAdjacent, network: Network) -> Iterator[Cause]:
    for a in _ends(network.nodes[check.device]) if check.present else ():
        for b in _ends(network.nodes[check.neighbor]):
            if check.interface in (None, a.interface.name) and a.faces(b):
                yield from _why_apart(a, b)


def _why_no_route(network: Network, prefix: IPv4Network | IPv6Network) -> Iterator[Cause]:
    ends = [end for node in network.nodes.values() if node.running[Ospf].process for end in _ends(node)]
    owners = [end for end in ends if end.interface.address and prefix.network_address in end.interface.address.network]
    if all(end.area is None for end in owners):
        for end in owners:
            yield Cause(
                end.node.name, f"OSPF is not enabled on {end}, so {end.must_match['subnet']} is not advertised."
            )
    for a, b in combinations(ends, 2):
        is_meant_to_be_adjacent = any(end.area is not None and not end.is_passive for end in (a, b))
        if is_meant_to_be_adjacent and a.faces(b):
            yield from _why_apart(a, b)
    yield from _cut_off(ends)


def _cut_off(ends: list[End]) -> Iterator[Cause]:
    areas = {end.node: {each.area for each in ends if each.node is end.node} - {None} for end in ends}
    for node, own in areas.items():
        process = node.running[Ospf].process
        if process and len(own) > 1 and 0 not in own and not any(area.virtual_links for area in process.areas.values()):
            joined = " and ".join(map(str, sorted(filter(None, own))))
            yield Cause(
                node.name, f"{node.name} joins areas {joined} but is not in area 0, so no routes pass between them."
            )


@explain.register
def route(check: OspfRoute, network: Network) -> Iterator[Cause]:
    return why_no_route(network, check.prefix)


WHY_NO_ROUTE.append(_why_no_route)
