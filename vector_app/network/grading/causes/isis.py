"""Why two routers have no IS-IS adjacency, and why a prefix is not in IS-IS."""

from collections.abc import Iterator
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network
from itertools import combinations

from vector_app.network.emulator.network import Network
from vector_app.network.grading.explainer import WHY_NO_ROUTE, Cause, explain
from vector_app.network.ios.config.base import Interface
from vector_app.network.ios.config.isis import Isis, IsisPort, IsisProcess, MetricStyle
from vector_app.network.lab import ports
from vector_app.network.lab.checks.isis import IsisAdjacent


@dataclass(frozen=True)
class End:
    device: str
    process: IsisProcess
    interface: Interface
    subnet: IPv4Network

    def __str__(self) -> str:
        return f"{self.device} {ports.short(self.interface.name)}"

    @property
    def is_active(self) -> bool:
        return self.process.runs_on(self.interface) and not self.process.is_passive(self.interface)


def _ends(network: Network) -> list[End]:
    return [
        End(name, process, interface, interface.address.network)
        for name, node in network.nodes.items()
        if (process := node.running[Isis].process)
        for interface in node.running.in_order()
        if interface.address
    ]


def _links(network: Network) -> list[tuple[End, End]]:
    return [(a, b) for a, b in combinations(_ends(network), 2) if a.subnet == b.subnet]


def _why_apart(a: End, b: End) -> Iterator[Cause]:
    apart = f"{a.device} and {b.device} have no IS-IS adjacency"
    for end in (a, b):
        if not end.process.net:
            yield Cause(end.device, f"{apart}: {end.device} has no NET.")
        elif not end.process.runs_on(end.interface):
            yield Cause(end.device, f"{apart}: IS-IS is not enabled on {end}, or is under another tag.")
        elif not end.is_active:
            yield Cause(end.device, f"{apart}: {end} is passive.")
    if not (a.process.net and b.process.net and a.is_active and b.is_active):
        return
    shared = a.process.levels_on(a.interface) & b.process.levels_on(b.interface)
    if not shared:
        yield Cause(b.device, f"{apart}: {a} and {b} have no level in common.")
    elif shared == {1} and a.process.net.area != b.process.net.area:
        yield Cause(b.device, f"{apart}: level 1 needs one area, not {a.process.net.area} and {b.process.net.area}.")
    if a.process.net.system_id == b.process.net.system_id:
        yield Cause(b.device, f"{apart}: both have the system ID {a.process.net.system_id}.")
    if a.interface[IsisPort].point_to_point != b.interface[IsisPort].point_to_point:
        yield Cause(b.device, f"{apart}: only one of {a} and {b} is point-to-point.")


@explain.register
def adjacent(check: IsisAdjacent, network: Network) -> Iterator[Cause]:
    for name in check.devices():
        if not network.nodes[name].running[Isis].process:
            yield Cause(name, f"{name} has no IS-IS process.")
    for a, b in _links(network):
        if {a.device, b.device} == {check.device, check.neighbor}:
            yield from _why_apart(a, b)


def _why_no_route(network: Network, prefix: IPv4Network | IPv6Network) -> Iterator[Cause]:
    if prefix.version != 4:
        return
    owners = [end for end in _ends(network) if prefix.network_address in end.subnet]
    if not any(end.process.runs_on(end.interface) for end in owners):
        yield from (Cause(e.device, f"IS-IS is not enabled on {e}, so {e.subnet} is not advertised.") for e in owners)
    for a, b in _links(network):
        if a.is_active or b.is_active:
            yield from _why_apart(a, b)
            if {a.process.metric_style, b.process.metric_style} == {MetricStyle.NARROW, MetricStyle.WIDE}:
                styles = f"{a.device} uses {a.process.metric_style} metrics and {b.device} {b.process.metric_style}"
                yield Cause(b.device, f"{styles}, so neither reads the other's routes.")


WHY_NO_ROUTE.append(_why_no_route)
