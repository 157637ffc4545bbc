"""Why a BGP session is down, and why a prefix has not spread through BGP."""

from collections.abc import Iterator
from ipaddress import IPv4Network, IPv6Network, ip_network

from vector_app.network.emulator.network import Network
from vector_app.network.grading.explainer import WHY_NO_ROUTE, Cause, explain
from vector_app.network.ios.config.bgp import Bgp, BgpProcess, Neighbor
from vector_app.network.ios.live.bgp import LiveBgp
from vector_app.network.ios.live.routing import LiveRoutes, longest_match
from vector_app.network.lab.checks.bgp import BgpRoute, BgpSession


def _speakers(network: Network) -> dict[str, BgpProcess]:
    return {name: process for name, node in network.nodes.items() if (process := node.running[Bgp].process)}


def _lines_for(network: Network, process: BgpProcess, other: str | None) -> list[Neighbor]:
    return [neighbor for neighbor in process.in_order() if network.owner(neighbor.address) == other]


def _why_down(network: Network, a: str, b: str) -> Iterator[Cause]:
    speakers = _speakers(network)
    for near, far in ((a, b), (b, a)):
        for reason in _reasons(network, near, far, speakers) if near in speakers else ["is not running BGP"]:
            yield Cause(near, f"{' and '.join(sorted((a, b)))} have no BGP session: {near} {reason}.")


def _reasons(network: Network, near: str, far: str, speakers: dict[str, BgpProcess]) -> Iterator[str]:
    process, node = speakers[near], network.nodes[near]
    if not (lines := _lines_for(network, process, far)):
        yield f"has no neighbour at an address that is up on {far}"
    if not lines or far not in speakers:
        return
    ours, theirs = lines[0], next(iter(_lines_for(network, speakers[far], near)), None)
    route = longest_match(node.live(LiveRoutes).routes(), ip_network(ours.address))
    if not ours.is_enabled:
        yield f"has {'shut down' if ours.is_shut else 'not activated'} the neighbour {ours.address}"
    if ours.remote_as != speakers[far].as_number:
        yield f"expects AS {ours.remote_as}, and {far} is in AS {speakers[far].as_number}"
    if theirs and ours.password and ours.password != theirs.password:
        yield f"uses a password that {far} does not"
    if not route or not route.prefix.prefixlen:
        yield f"has no route to {ours.address}"
        return
    if route.next_hops[0].address and not (process.is_internal(ours) or ours.hops):
        yield f"is not on the same subnet as {ours.address}, and eBGP goes one hop unless told otherwise"
    source = node.running.interfaces.get(ours.update_source or route.next_hops[0].interface or "")
    if theirs and source and source.address and source.address.ip != theirs.address:
        yield f"calls from {source.address.ip}, and {far} expects {theirs.address}"


@explain.register
def session(check: BgpSession, network: Network) -> Iterator[Cause]:
    return _why_down(network, check.device, check.neighbor) if check.present else iter(())


@explain.register
def route(check: BgpRoute, network: Network) -> Iterator[Cause]:
    return _why_no_route(network, check.prefix) if check.present else iter(())


def _why_no_route(network: Network, prefix: IPv4Network | IPv6Network) -> Iterator[Cause]:
    speakers = _speakers(network)
    for name, process in speakers.items() if isinstance(prefix, IPv4Network) else ():
        live = network.nodes[name].live(LiveBgp)
        paths = [path for path in live.paths() if path.prefix.prefixlen and path.prefix.overlaps(prefix)]
        owned = [own.network for port in network.nodes[name].running.in_order() for own in port.addresses]
        for own in (own for own in owned if own.overlaps(prefix) and not paths):
            near_misses = [each for each in process.networks if each != own and each.prefixlen and each.overlaps(own)]
            instead = f": its `network` line is for {near_misses[0]}, which matches no route" if near_misses else ""
            yield Cause(name, f"{name} does not announce {own} in BGP{instead}.")
        for path in paths if not any(path.is_reachable for path in paths) else ():
            yield Cause(name, f"{name} has learned {path.prefix}, but has no route to its next hop {path.next_hop}.")
        for peer in live.peers():
            if not peer.is_up and (far := network.owner(peer.address)):
                yield from _why_down(network, name, far)
            elif peer.is_up and not paths:
                refused = (path.prefix for path in live.received(peer.address) if path.prefix.overlaps(prefix))
                for each in (each for each in refused if each.prefixlen):
                    yield Cause(name, f"{name} is sent {each} by {peer.address}, and its inbound filter drops it.")
        if any(path.is_internal and path.is_best for path in paths):
            yield from _not_reflected(network, name, process, paths[0].prefix)


def _not_reflected(network: Network, name: str, process: BgpProcess, prefix: IPv4Network) -> Iterator[Cause]:
    for neighbor in filter(process.is_internal, process.in_order()):
        far = network.owner(neighbor.address)
        if far and far in _speakers(network) and not network.nodes[far].live(LiveBgp).paths(prefix):
            rule = "an iBGP route goes on to another iBGP neighbour only to or from a reflector's client"
            yield Cause(name, f"{name} learned {prefix} over iBGP, and {far} does not have it: {rule}.")


WHY_NO_ROUTE.append(_why_no_route)
