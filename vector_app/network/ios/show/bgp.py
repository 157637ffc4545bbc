from collections.abc import Iterator, Sequence
from ipaddress import IPv4Address, IPv4Interface
from itertools import groupby

from vector_app.network.ios.config.bgp import Bgp, BgpProcess, Neighbor, classful_length
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.ipv4 import prefix_length
from vector_app.network.ios.live.bgp import BgpPath, BgpPeer, LiveBgp
from vector_app.network.ios.live.routing import LiveRoutes
from vector_app.network.ios.modes import USER
from vector_app.network.ios.show.durations import duration
from vector_app.network.ios.show.routing import PROTOCOL_SUMMARIES
from vector_app.network.lab.checks.routing import RouteSource

SHOW = "show {ip bgp [ipv4 unicast]|bgp [ipv4 unicast]}"
LEGEND = """\
Status codes: s suppressed, * valid, > best, i - internal, r RIB-failure, m multipath
Origin codes: i - IGP, e - EGP, ? - incomplete

     Network          Next Hop            Metric LocPrf Weight Path"""
ORIGIN_CODES = {"IGP": "i", "EGP": "e", "incomplete": "?"}
DIRECTIONS = {"in": "incoming", "out": "outgoing"}
FILTERS = {
    "prefix-list": "{Direction} update prefix filter list is {name}",
    "distribute-list": "{Direction} update network filter list is {name}",
    "filter-list": "{Direction} update AS path filter list is {name}",
    "route-map": "Route map for {direction} advertisements is {name}",
}
FLAGS = {
    "route-reflector-client": "Route-Reflector Client",
    "soft-reconfiguration inbound": "Inbound soft reconfiguration allowed",
    "next-hop-self": "NEXT_HOP is always this router for eBGP paths",
    "default-originate": "Default information originate, default sent",
}


def _running(console: Console) -> tuple[BgpProcess, LiveBgp]:
    if not (process := console.config[Bgp].process):
        raise Rejected("% BGP not active")
    return process, console.device.live(LiveBgp)


def _neighbor(process: BgpProcess, address: IPv4Address) -> Neighbor:
    if address not in process.neighbors:
        raise Rejected("% No such neighbor or address family")
    return process.neighbors[address]


def _outranked(console: Console) -> set[object]:
    """Prefixes for which the routing table prefers something other than BGP."""
    return {route.prefix for route in console.device.live(LiveRoutes).routes() if route.source is not RouteSource.BGP}


def _table(console: Console, paths: Sequence[BgpPath]) -> Iterator[str]:
    if not paths:
        return
    live, outranked = console.device.live(LiveBgp), _outranked(console)
    yield f"BGP table version is {live.version()}, local router ID is {live.router_id()}"
    yield LEGEND
    for prefix, group in groupby(paths, key=lambda path: path.prefix):
        name = str(prefix.network_address if prefix.prefixlen == classful_length(prefix.network_address) else prefix)
        for index, path in enumerate(group):
            status = (
                "s" if path.is_suppressed else "r" if path.peer and path.is_reachable and prefix in outranked else "*"
            )
            choice = ">" if path.is_best else "m" if path.is_multipath else " "
            start = f" {status}{choice}{'i' if path.is_internal else ' '} {'' if index else name:16}"
            metric, preference = ("" if value is None else value for value in (path.metric, path.local_preference))
            way = f"{path.as_path} {ORIGIN_CODES[path.origin]}".lstrip()
            if len(start) > 21:
                yield start
                start = " " * 21
            yield f"{start} {path.next_hop!s:15} {metric:>10} {preference:>6} {path.weight:>6} {way}"


@USER.command(SHOW)
def table(console: Console) -> list[str]:
    """The BGP table."""
    return list(_table(console, _running(console)[1].paths()))


@USER.command(f"{SHOW} {{<network:ipv4> [<mask:ipv4>]|<prefix:ipv4-prefix>}}")
def entry(
    console: Console,
    network: IPv4Address | None = None,
    mask: IPv4Address | None = None,
    prefix: IPv4Interface | None = None,
) -> list[str]:
    """Every path to one network."""
    process, live = _running(console)
    if mask and network:
        if (length := prefix_length(mask)) is None:
            raise Rejected("%Inconsistent address and mask")
        prefix = IPv4Interface((network, length))
    paths = live.paths(prefix.network if prefix else None)
    if not prefix:
        longest = max(
            (each.prefix for each in paths if network in each.prefix), key=lambda each: each.prefixlen, default=None
        )
        paths = [path for path in paths if path.prefix == longest]
    if not paths:
        return ["% Network not in table"]
    best = next((f"best #{n}, table default" for n, path in enumerate(paths, start=1) if path.is_best), "no best path")
    lines = [f"BGP routing table entry for {paths[0].prefix}, version {live.version()}"]
    lines.append(f"Paths: ({len(paths)} available, {best})")
    return lines + [line for path in paths for line in _path(process, path)]


def _path(process: BgpProcess, path: BgpPath) -> Iterator[str]:
    sender = process.neighbors.get(path.peer) if path.peer else None
    is_from_client = bool(sender and "route-reflector-client" in sender.flags)
    yield f"  {path.as_path or 'Local'}{', (Received from a RR-client)' * is_from_client}"
    next_hop = f"{path.next_hop}{'' if path.is_reachable else ' (inaccessible)'}"
    yield f"    {next_hop} from {path.peer or '0.0.0.0'} ({path.peer_id})"
    attributes = [
        f"Origin {path.origin}",
        path.metric is not None and f"metric {path.metric}",
        f"localpref {process.local_preference if path.local_preference is None else path.local_preference}",
        path.weight and f"weight {path.weight}",
        "valid",
        "sourced, local" if not path.peer else "internal" if path.is_internal else "external",
        path.is_multipath and "multipath",
        path.is_best and "best",
    ]
    yield f"      {', '.join(each for each in attributes if each)}"
    if path.originator:
        yield f"      Originator: {path.originator}, Cluster list: {', '.join(path.clusters)}"


def _up_or_down_for(peer: BgpPeer) -> str:
    return "never" if peer.seconds is None else duration(peer.seconds)


def _totals(peer: BgpPeer) -> tuple[int, int]:
    return sum(sent for sent, _ in peer.messages.values()), sum(received for _, received in peer.messages.values())


@USER.command(f"{SHOW} summary")
def summary(console: Console) -> list[str]:
    """Summary of BGP neighbor status."""
    process, live = _running(console)
    version, paths = live.version(), live.paths()
    lines = [
        f"BGP router identifier {live.router_id() or '0.0.0.0'}, local AS number {process.as_number}",
        f"BGP table version is {version}, main routing table version {version}",
        f"{len({path.prefix for path in paths})} network entries, {len(paths)} path entries",
        "",
        "Neighbor        V           AS MsgRcvd MsgSent   TblVer  InQ OutQ Up/Down  State/PfxRcd",
    ]
    for peer in live.peers():
        sent, received = _totals(peer) if peer.is_up else (0, 0)
        down = peer.state + " (Admin)" * process.neighbors[peer.address].is_shut
        lines.append(
            f"{peer.address!s:15} 4 {peer.remote_as:12} {received:7} {sent:7} {version if peer.is_up else 1:8}"
            f"    0    0 {_up_or_down_for(peer):8} {f'{peer.prefixes_received:8}' if peer.is_up else down}"
        )
    return lines


@USER.command(f"{SHOW} neighbors [<address:ipv4>]")
def neighbors(console: Console, address: IPv4Address | None = None) -> list[str]:
    """Detailed information on TCP and BGP neighbor connections."""
    process, live = _running(console)
    wanted = address and _neighbor(process, address).address
    return [line for peer in live.peers() if wanted in (None, peer.address) for line in _session(process, live, peer)]


def _session(process: BgpProcess, live: LiveBgp, peer: BgpPeer) -> Iterator[str]:
    neighbor = process.neighbors[peer.address]
    kind = "internal" if process.is_internal(neighbor) else "external"
    yield f"BGP neighbor is {peer.address},  remote AS {peer.remote_as}, {kind} link"
    if neighbor.description:
        yield f" Description: {neighbor.description}"
    if neighbor.is_shut:
        yield " Administratively shut down"
    yield f"  BGP version 4, remote router ID {peer.router_id}"
    since = "" if peer.seconds is None else f", {'up' if peer.is_up else 'down'} for {_up_or_down_for(peer)}"
    yield f"  BGP state = {peer.state}{since}"
    yield "  Configured hold time is {1}, keepalive interval is {0} seconds".format(*neighbor.timers or process.timers)
    yield from ("  Message statistics:", f"{'Sent':>29}{'Rcvd':>11}")
    for name, (sent, received) in (peer.messages | {"Total": _totals(peer)}).items():
        yield f"    {name + ':':15}{sent:10}{received:11}"
    if neighbor.is_active:
        yield from ("", " For address family: IPv4 Unicast")
        yield from (f"  {text}" for flag, text in FLAGS.items() if flag in neighbor.flags)
        for (kind, way), name in sorted(neighbor.filters.items()):
            yield "  " + FILTERS[kind].format(direction=DIRECTIONS[way], Direction=DIRECTIONS[way].title(), name=name)
        if neighbor.weight is not None:
            yield f"  Default weight {neighbor.weight}"
        yield from (f"{'Sent':>37}{'Rcvd':>11}", f"  Prefix activity:{'----':>19}{'----':>11}")
        yield f"    Prefixes Current:{len(live.advertised(peer.address)):16}{peer.prefixes_received:11}"
    yield from ("", f"  Connections established {peer.established}; dropped {peer.dropped}")
    if neighbor.hops:
        yield f"  External BGP neighbor may be up to {neighbor.hops} hops away."
    if peer.local:
        yield "Local host: {}, Local port: {}".format(*peer.local)
        yield f"Foreign host: {peer.address}, Foreign port: {peer.remote_port}"
    else:
        yield "  No active TCP connection"
    yield ""


@USER.command(f"{SHOW} neighbors <address:ipv4> which={{advertised-routes|routes|received-routes}}")
def exchanged(console: Console, address: IPv4Address, which: str) -> list[str]:
    """The routes sent to a neighbor, accepted from it, or received before filters."""
    process, live = _running(console)
    neighbor = _neighbor(process, address)
    if which == "advertised-routes":
        paths = live.advertised(address)
    elif which == "routes":
        paths = [path for path in live.paths() if path.peer == address]
    elif "soft-reconfiguration inbound" in neighbor.flags:
        paths = live.received(address)
    else:
        raise Rejected(f"% Inbound soft reconfiguration not enabled on {address}")
    return [*_table(console, paths), "", f"Total number of prefixes {len(paths)}"]


def _protocol_summary(console: Console) -> Iterator[str]:
    if not (process := console.config[Bgp].process):
        return
    yield f'Routing Protocol is "bgp {process.as_number}"'
    yield "  IGP synchronization is disabled"
    yield "  Automatic route summarization is disabled"
    if rules := process.redistribution.in_order():
        yield f"  Redistributing: {', '.join(rule.origin for rule in rules)}"
    if process.neighbors:
        yield from ("  Neighbor(s):", "    Address          FiltIn FiltOut DistIn DistOut Weight RouteMap")
    for each in process.in_order():
        lists = (each.filters.get((kind, way), "") for kind in ("filter-list", "distribute-list") for way in DIRECTIONS)
        columns = "{:>6} {:>7} {:>6} {:>7}".format(*lists)
        route_map = each.filters.get(("route-map", "in"), "")
        yield f"    {each.address!s:16} {columns} {each.weight or '':>6} {route_map}".rstrip()
    yield f"  Maximum path: {process.maximum_paths}"
    yield "  Distance: external 20 internal 200 local 200"
    yield ""


PROTOCOL_SUMMARIES.append(_protocol_summary)
