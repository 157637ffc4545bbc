"""Where a route leads, by the routing tables alone: a filter or a missing way back changes nothing here."""

from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import NamedTuple

from vector_app.network.emulator.network import Network
from vector_app.network.grading.checks.traffic import holder
from vector_app.network.ios.live.interfaces import InterfaceState, LiveInterfaces
from vector_app.network.ios.live.routing import LiveRoutes, NextHop, RouteEntry, longest_match
from vector_app.network.lab import ports
from vector_app.network.lab.checks.routing import RouteSource

Prefix = IPv4Network | IPv6Network

DISCARD = "Null0"
MOST_LOOKUPS = 8


class Exit(NamedTuple):
    interface: str | None
    neighbors: list[str]
    """Those that could take the packet: one, unless the route leaves it to proxy ARP on a shared segment."""


def route_to(network: Network, device: str, prefix: Prefix) -> RouteEntry | None:
    return longest_match(network.remembered(network.nodes[device].live(LiveRoutes).routes, prefix.version), prefix)


def exit_of(network: Network, device: str, hop: NextHop, version: int) -> Exit:
    """A next hop that is no neighbour is looked up in its turn."""
    for _ in range(MOST_LOOKUPS):
        if not hop.address:
            # IPv6 has no proxy ARP, so nobody answers.
            across = _across(network, device, hop.interface) if version == 4 else []
            return Exit(hop.interface, [name for name, _ in across])
        if hop.address.version == 6 and hop.address.is_link_local:
            across = _across(network, device, hop.interface)
            return Exit(hop.interface, [name for name, far in across if hop.address in (a.ip for a in far.addresses)])
        route = route_to(network, device, ip_network(hop.address))
        if not route or not route.prefix.prefixlen:
            break
        if route.source is RouteSource.CONNECTED:
            interface, owner = route.next_hops[0].interface, holder(network, hop.address)
            is_there = owner not in (None, device) and hop.interface in (None, interface)
            return Exit(hop.interface or interface, [owner] if owner and is_there else [])
        hop = route.next_hops[0]
    return Exit(hop.interface, [])


def why_lost(network: Network, device: str, way: Exit, destination: Prefix) -> str:
    """What becomes of packets that leave a device this way, or nothing if they all arrive."""
    return _why_lost(network, [device], way, destination, set())


def _why_lost(network: Network, path: list[str], way: Exit, destination: Prefix, arriving: set[str]) -> str:
    if way.interface == DISCARD:
        return f"{path[-1]} discards them"
    reason = f"no neighbour takes them from {path[-1]}"
    if way.interface:
        reason += f" {ports.short(way.interface)}"
    for neighbor in way.neighbors:
        reason = _why_lost_at(network, path, neighbor, destination, arriving)
        if not reason:
            arriving.add(neighbor)
            break
    return reason


def _why_lost_at(network: Network, path: list[str], device: str, destination: Prefix, arriving: set[str]) -> str:
    if device in path:
        return f"{path[-1]} sends them back to {device}"
    if device in arriving or _is_on(network, device, destination):
        return ""
    if not network.nodes[device].definition.runs_ios:
        return f"{device} is not a router"
    route = route_to(network, device, destination)
    if not route:
        return f"{device} has no route for them"
    for hop in route.next_hops:
        way = exit_of(network, device, hop, destination.version)
        if reason := _why_lost(network, [*path, device], way, destination, arriving):
            return reason
    return ""


def subnets_of(network: Network) -> list[Prefix]:
    found = {subnet for device in network.nodes for state in _up(network, device) for subnet in _subnets(state)}
    return sorted(found, key=str)


def _up(network: Network, device: str) -> list[InterfaceState]:
    node = network.nodes[device]
    states = network.remembered(node.live(LiveInterfaces).states) if node.definition.has_console else {}
    return [state for state in states.values() if state.is_up]


def _subnets(state: InterfaceState) -> set[Prefix]:
    return {own.network for own in state.addresses if own.version == 4 or not own.is_link_local}


def _is_on(network: Network, device: str, destination: Prefix) -> bool:
    """Unless it has a route that takes that part of its own subnet elsewhere."""
    for state in _up(network, device):
        for own in _subnets(state):
            if own.version == destination.version and own.overlaps(destination):
                route = route_to(network, device, destination) if destination.prefixlen > own.prefixlen else None
                if not route or route.source is not RouteSource.STATIC or route.prefix.prefixlen <= own.prefixlen:
                    return True
                return all(hop.interface == state.name for hop in route.next_hops)
    return False


def _across(network: Network, device: str, interface: str | None) -> list[tuple[str, InterfaceState]]:
    """The other devices' interfaces that share a subnet with this one."""
    own = next((_subnets(state) for state in _up(network, device) if state.name == interface), set())
    found = []
    for name in network.nodes:
        if name != device:
            found += [(name, state) for state in _up(network, name) if own & _subnets(state)]
    return found
