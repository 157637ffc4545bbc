"""Follows a packet through the routing tables, there and back, to the hop that drops it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from ipaddress import ip_network

from vector_app.network.emulator.network import Network
from vector_app.network.grading.checks.traffic import holder, resolve
from vector_app.network.grading.explainer import WHY_DROPPED, Cause, explain, why_no_route
from vector_app.network.ios.live.interfaces import LiveInterfaces
from vector_app.network.ios.live.routing import LiveRoutes, NextHop, longest_match
from vector_app.network.ios.live.traffic import IpAddress
from vector_app.network.lab import ports
from vector_app.network.lab.checks.login import Login
from vector_app.network.lab.checks.routing import Route
from vector_app.network.lab.checks.traffic import Connect, Ping
from vector_app.network.lab.topology import DeviceKind


@dataclass
class Journey:
    devices: list[str]
    sent_from: IpAddress | None = None
    causes: list[Cause] = field(default_factory=list)


def follow(network: Network, start: str, target: IpAddress) -> Journey:
    journey = Journey([start])
    while (here := journey.devices[-1]) != network.owner(target):
        route = longest_match(network.nodes[here].live(LiveRoutes).routes(target.version), ip_network(target))
        if not route:
            is_host = network.nodes[here].kind is DeviceKind.HOST
            lacks = "no default gateway, and no route" if is_host else "no route"
            journey.causes += [Cause(here, f"{here} has {lacks} to {target}, and drops the packet.")]
            journey.causes += _down_ports(network, here, target)
            journey.causes += [] if is_host else why_no_route(network, ip_network(target))
            break
        hop = route.next_hops[0]
        journey.sent_from = journey.sent_from or _own_address(network, here, hop, target)
        following = _neighbour(network, here, hop, target)
        if cause := _dead_end(network, journey.devices, hop, following, target):
            journey.causes += [
                Cause(here, f"{here} sends packets for {target} by its route to {route.prefix}, {cause}.")
            ]
            journey.causes += _down_ports(network, None, hop.address or target)
            break
        assert following
        journey.devices.append(following)
    return journey


def _own_address(network: Network, device: str, hop: NextHop, target: IpAddress) -> IpAddress | None:
    state = network.nodes[device].live(LiveInterfaces).states().get(hop.interface or "")
    own = [each.ip for each in state.addresses if each.version == target.version] if state else []
    return min(own, key=lambda address: address.is_link_local, default=None)


def _neighbour(network: Network, here: str, hop: NextHop, target: IpAddress) -> str | None:
    """Who gets the frame. With no next hop that is the target itself, or else a router that answers for it."""
    cabled = network.nodes[here].peers.get(hop.interface or "")
    by_cable = cabled.device if cabled and network.nodes[cabled.device].kind is DeviceKind.ROUTER else None
    if not hop.address:
        return by_cable or network.owner(target)
    if hop.address.is_link_local and by_cable:
        return by_cable
    return holder(network, hop.address)


def _dead_end(network: Network, path: list[str], hop: NextHop, following: str | None, target: IpAddress) -> str:
    if hop.interface == "Null0":
        return "which discards them"
    if not following:
        return f"and no interface that is up has {hop.address or target}"
    if following in path:
        return f"back to {following}, so they loop"
    if hop.address and hop.address != target and network.nodes[following].kind is DeviceKind.HOST:
        is_last = following == network.owner(target)
        return "" if is_last else f"whose next hop {hop.address} is {following}, a host that forwards nothing"
    return ""


def _down_ports(network: Network, device: str | None, address: IpAddress) -> Iterator[Cause]:
    """Interfaces on the address's subnet that are down."""
    for name, node in network.nodes.items():
        for port in node.running.in_order() if device in (None, name) else ():
            if any(address in own.network for own in port.addresses) and not node.is_up(port.name):
                state = "shut down" if port.shutdown else "down"
                yield Cause(name, f"{name} {ports.short(port.name)} ({port.address}) is {state}.")


def why_unreachable(
    network: Network, source: str, target: IpAddress, sent_from: IpAddress | None = None
) -> Iterator[Cause]:
    there = follow(network, source, target)
    yield from there.causes
    if there.causes or not (home := sent_from or there.sent_from):
        return
    back = follow(network, there.devices[-1], home)
    arrives = f"The packet reaches {there.devices[-1]}, but the reply is lost: "
    yield from (Cause(device, arrives * (not index) + message) for index, (device, message) in enumerate(back.causes))
    if not back.causes:
        yield from (cause for why in WHY_DROPPED for cause in why(network, there.devices))


@explain.register(Ping)
@explain.register(Connect)
def traffic(check: Ping | Connect, network: Network) -> Iterator[Cause]:
    if not (target := resolve(network, check.to)):
        return
    if check.succeeds:
        yield from why_unreachable(network, check.device, target, check.source if isinstance(check, Ping) else None)
    else:
        path = ", ".join(follow(network, check.device, target).devices)
        yield Cause(check.device, f"Nothing on the path {path} stops this traffic.")


@explain.register
def login(check: Login, network: Network) -> Iterator[Cause]:
    return why_unreachable(network, check.device, check.to) if check.to else iter(())


@explain.register
def route(check: Route, network: Network) -> Iterator[Cause]:
    if check.present:
        yield from _down_ports(network, None, check.prefix.network_address)
        yield from why_no_route(network, check.prefix)
