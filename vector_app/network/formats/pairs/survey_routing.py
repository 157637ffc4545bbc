"""Checks that a solved network's routers may pass. The survey keeps those that they do."""

from collections.abc import Iterator

from vector_app.network.emulator.network import Network
from vector_app.network.emulator.node import Node
from vector_app.network.ios.config.bgp import DEFAULT_PREFERENCE, Bgp
from vector_app.network.ios.config.fhrp import DEFAULT_PRIORITY
from vector_app.network.ios.config.isis import Isis
from vector_app.network.ios.config.ospf import DEFAULT_HELLO, DEFAULT_REFERENCE_MBPS, Ospf, OspfPort
from vector_app.network.ios.config.ospf_areas import Authentication
from vector_app.network.ios.config.ospfv3 import Ospfv3
from vector_app.network.ios.config.rip import Rip
from vector_app.network.ios.config.static import StaticRoutes
from vector_app.network.ios.live.bgp import LiveBgp
from vector_app.network.ios.live.fhrp import LiveFhrp
from vector_app.network.ios.live.isis import LiveIsis
from vector_app.network.ios.live.ospf import LiveOspf
from vector_app.network.ios.live.ospfv3 import LiveOspfv3
from vector_app.network.ios.live.rip import LiveRip
from vector_app.network.ios.live.routing import LiveRoutes, RouteEntry
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.bgp import BgpRoute, BgpRunning, BgpSession
from vector_app.network.lab.checks.fhrp import VirtualGateway
from vector_app.network.lab.checks.ipv6 import Ipv6Forwarding
from vector_app.network.lab.checks.isis import IsisAdjacent, IsisEnabled
from vector_app.network.lab.checks.ospf import OspfAdjacent, OspfEnabled, OspfRouterId
from vector_app.network.lab.checks.ospfv3 import Ospfv3Adjacent, Ospfv3Enabled, Ospfv3RouterId
from vector_app.network.lab.checks.rip import RipEnabled, RipRunning
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.topology import DeviceKind, Endpoint


def checks(network: Network) -> Iterator[Check]:
    nodes = [network.nodes[device.name] for device in network.topology.devices if device.runs_ios]
    for node in nodes:
        yield from (*_ospf(node), *_ospfv3(node, nodes), *_rip(node), *_isis(node), *_bgp(node), *_routes(node))
        if node.kind is DeviceKind.ROUTER:
            yield Ipv6Forwarding(device=node.name)
        for live in node.live(LiveFhrp).groups():
            if address := live.group.address:
                leads = live.group.preempt and live.priority > DEFAULT_PRIORITY
                for preferred in {False, leads}:
                    yield VirtualGateway(
                        device=node.name, protocol=live.group.protocol, address=address, preferred=preferred
                    )


def learned_routes(network: Network) -> Iterator[Route]:
    """Each route that a protocol has put in a table, by whichever way."""
    for device in network.topology.devices:
        for route in _table(network.nodes[device.name]) if device.runs_ios else ():
            yield Route(device=device.name, prefix=route.prefix, source=route.source, exact=True)


def _table(node: Node) -> list[RouteEntry]:
    routes = (route for version in (4, 6) for route in node.live(LiveRoutes).routes(version))
    return [route for route in routes if route.source is not RouteSource.CONNECTED]


def _routes(node: Node) -> Iterator[Route]:
    for route in _table(node):
        check = Route(device=node.name, prefix=route.prefix, source=route.source, exact=True)
        hop, *others = route.next_hops
        if route.source is not RouteSource.STATIC:
            yield check
        if not others:
            by_address = route.source is RouteSource.STATIC and hop.address
            yield check.model_copy(update={"via": hop.address} if by_address else {"interface": hop.interface})
        elif route.source is RouteSource.STATIC:
            yield check
        # A floating route shows only once the link of the better one is cut.
        spares = (each for each in node.running[StaticRoutes].routes if each.prefix == route.prefix)
        spare = next((each for each in spares if each.distance > route.distance), None)
        if spare and hop.interface in node.peers:
            end = Endpoint(device=node.name, port=hop.interface)
            link = next(link for link in node.network.topology.links if end in link.ends)
            yield Route(device=node.name, prefix=route.prefix, source=RouteSource.STATIC, via=spare.next_hop, cut=link)


def _ospf(node: Node) -> Iterator[Check]:
    if not (process := node.running[Ospf].process):
        return
    if process.router_id:
        yield OspfRouterId(device=node.name, router_id=process.router_id)
    for live in node.live(LiveOspf).interfaces():
        interface = node.running.interfaces[live.name]
        port, proof = interface[OspfPort], process.proof_on(interface)
        is_costed = port.cost or interface.bandwidth or process.reference_mbps != DEFAULT_REFERENCE_MBPS
        yield OspfEnabled(
            device=node.name,
            interface=live.name,
            area=live.area,
            passive=live.name in process.passive or None,
            cost=live.cost if is_costed and not interface.is_loopback else None,
            state="P2P" if port.network_type and live.state == "P2P" else None,
            priority=port.priority if port.priority != 1 else None,
            hello=port.hello if port.hello != DEFAULT_HELLO else None,
            dead=port.typed_dead,
            md5_key=proof.key if proof.method is Authentication.MD5 else None,
        )
    for each in node.live(LiveOspf).neighbours():
        if far := node.network.owner(each.address):
            interface_name = None if each.is_virtual else each.interface
            yield OspfAdjacent(device=node.name, neighbor=far, interface=interface_name, shared=bool(each.role))


def _ospfv3(node: Node, nodes: list[Node]) -> Iterator[Check]:
    if not (process := node.running[Ospfv3].process):
        return
    if process.router_id:
        yield Ospfv3RouterId(device=node.name, router_id=process.router_id)
    for live in node.live(LiveOspfv3).interfaces():
        passive = live.name in process.passive or None
        yield Ospfv3Enabled(device=node.name, interface=live.name, area=live.area, passive=passive)
    names = {each.live(LiveOspfv3).router_id(): each.name for each in nodes if each.running[Ospfv3].process}
    for each in node.live(LiveOspfv3).neighbours():
        # Which routers of a shared segment are fully adjacent depends on who started first.
        if (
            each.router_id in names
            and each.interface in node.peers
            and node.peers[each.interface].device in names.values()
        ):
            yield Ospfv3Adjacent(device=node.name, neighbor=names[each.router_id], interface=each.interface)


def _rip(node: Node) -> Iterator[Check]:
    if process := node.running[Rip].process:
        yield RipRunning(device=node.name, version=process.version or None, auto_summary=process.auto_summary and None)
        for name in node.live(LiveRip).interfaces():
            yield RipEnabled(device=node.name, interface=name, passive=name in process.passive or None)


def _isis(node: Node) -> Iterator[Check]:
    if process := node.running[Isis].process:
        for name in node.live(LiveIsis).interfaces():
            yield IsisEnabled(device=node.name, interface=name, passive=name in process.passive or None)
        for each in node.live(LiveIsis).neighbours():
            if far := each.address and node.network.owner(each.address):
                yield IsisAdjacent(device=node.name, neighbor=far, interface=each.interface)


def _bgp(node: Node) -> Iterator[Check]:
    if not (process := node.running[Bgp].process):
        return
    yield BgpRunning(device=node.name, as_number=process.as_number, router_id=process.router_id)
    for peer in node.live(LiveBgp).peers():
        if far := node.network.owner(peer.address):
            yield BgpSession(device=node.name, neighbor=far, address=peer.address)
    for path in node.live(LiveBgp).paths():
        hops = path.as_path.split()
        if not path.peer:
            yield BgpRoute(device=node.name, prefix=path.prefix, learned_from=node.name)
        elif path.local_preference not in (None, DEFAULT_PREFERENCE):
            yield BgpRoute(device=node.name, prefix=path.prefix, local_preference=path.local_preference)
        elif len(set(hops)) < len(hops) and all(map(str.isdecimal, hops)):
            yield BgpRoute(device=node.name, prefix=path.prefix, as_path=list(map(int, hops)))
