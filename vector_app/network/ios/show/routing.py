"""The IPv4 routing table, and the summary of routing protocols."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, ip_network
from itertools import groupby

from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.ospf import Ospf
from vector_app.network.ios.config.rip import classful
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.ipv4 import prefix_length
from vector_app.network.ios.live.interfaces import LiveInterfaces
from vector_app.network.ios.live.routing import LiveRoutes, NextHop, RouteEntry, longest_match
from vector_app.network.ios.modes import USER
from vector_app.network.ios.show.durations import duration
from vector_app.network.lab.checks.routing import RouteSource

CODES = {
    RouteSource.CONNECTED: "C",
    RouteSource.STATIC: "S",
    RouteSource.RIP: "R",
    RouteSource.OSPF: "O",
    RouteSource.ISIS: "i",
    RouteSource.BGP: "B",
}
LEGEND = """\
Codes: L - local, C - connected, S - static, R - RIP, B - BGP
       O - OSPF, IA - OSPF inter area, E1, E2 - OSPF external type 1, 2
       N1, N2 - OSPF NSSA external type 1, 2
       i - IS-IS, L1 - IS-IS level-1, L2 - IS-IS level-2, * - candidate default
"""
PROTOCOL_SUMMARIES: list[Callable[[Console], Iterable[str]]] = []
"""Each routing protocol adds its part of `show ip protocols` here."""
NO_FILTERS = [f"  {way} update filter list for all interfaces is not set" for way in ("Outgoing", "Incoming")]
OSPF_TYPES = {
    "": "intra area",
    "IA": "inter area",
    "E1": "extern 1",
    "E2": "extern 2",
    "N1": "NSSA extern 1",
    "N2": "NSSA extern 2",
}

explain({source.value: f"Only {source} routes" for source in (RouteSource.CONNECTED, RouteSource.STATIC)})


@dataclass(frozen=True)
class Row:
    code: str
    route: RouteEntry


def rows(console: Console, version: int = 4) -> list[Row]:
    """The table as IOS has it, with a local route for each of the router's own addresses."""
    table = [Row(CODES[route.source], route) for route in console.device.live(LiveRoutes).routes(version)]
    for state in console.device.live(LiveInterfaces).states().values():
        for own in state.addresses:
            if own.version == version and own.network.num_addresses > 1 and not (version == 6 and own.is_link_local):
                local = RouteEntry(ip_network(own.ip), RouteSource.CONNECTED, [NextHop(None, state.name)])
                table.append(Row("L", local))
    return sorted(table, key=lambda row: row.route.prefix)


def _major(row: Row) -> IPv4Network | None:
    """The classful network that a route is a part of. A default route or a supernet is part of none."""
    major = classful(IPv4Address(row.route.prefix.network_address))
    return major if row.route.prefix.prefixlen >= major.prefixlen else None


@USER.command(f"show ip route [source={{{'|'.join(RouteSource)}}}]", "show ip route source={ospf} <process_id:1-65535>")
def table(console: Console, source: str | None = None) -> list[str]:
    """IP routing table."""
    everything = rows(console)
    default = next((row.route.next_hops[0] for row in everything if not row.route.prefix.prefixlen), None)
    gateway = f"{default.address or '0.0.0.0'} to network 0.0.0.0" if default else "not set"
    lines = [LEGEND, f"Gateway of last resort is {gateway}", ""]
    for major, grouped in groupby(everything, key=_major):
        group = list(grouped)
        lines += _group(major, group, [row for row in group if source in (None, row.route.source)])
    return lines


def _group(major: IPv4Network | None, group: list[Row], shown: list[Row]) -> Iterator[str]:
    lengths = {row.route.prefix.prefixlen for row in group}
    subnetted = major is not None and lengths != {major.prefixlen}
    if major and subnetted and shown:
        if len(lengths) > 1:
            yield f"      {major} is variably subnetted, {len(group)} subnets, {len(lengths)} masks"
        else:
            yield f"      {major.network_address}/{min(lengths)} is subnetted, {len(group)} subnets"
    for row in shown:
        prefix = row.route.prefix
        code = f"{row.code}{' ' if prefix.prefixlen else '*'}{row.route.subtype}"
        start = f"{code:{9 if subnetted else 6}}{prefix.network_address if subnetted and len(lengths) == 1 else prefix}"
        for index, hop in enumerate(row.route.next_hops):
            yield f"{' ' * len(start) if index else start} {_way(row.route, hop)}"


def _way(route: RouteEntry, hop: NextHop) -> str:
    preference = f"[{route.distance}/{route.metric}]"
    if not hop.address:
        if route.source in (RouteSource.CONNECTED, RouteSource.STATIC):
            return f"is directly connected, {hop.interface}"
        return f"is a summary, {route.age}, {hop.interface}"
    if route.source is RouteSource.STATIC:
        return f"{preference} via {hop.address}"
    if route.source is RouteSource.BGP:
        return f"{preference} via {hop.address}, {route.age}"
    return f"{preference} via {hop.address}, {route.age}, {hop.interface}"


@USER.command("show ip route <network:ipv4> [<mask:ipv4>]")
def entry(console: Console, network: IPv4Address, mask: IPv4Address | None = None) -> list[str]:
    """The route to one network."""
    length = prefix_length(mask) if mask else 32 * bool(int(network))
    if length is None:
        raise Rejected("%Inconsistent address and mask")
    route = longest_match((row.route for row in rows(console)), IPv4Network((network, length), strict=False))
    # As on IOS, the default route is not offered as a match for anything but itself.
    if not route or (length and not route.prefix.prefixlen):
        return ["% Network not in table"]
    lines = [
        f"Routing entry for {route.prefix}",
        _known_via(console.config, route),
        "  Routing Descriptor Blocks:",
    ]
    for index, hop in enumerate(route.next_hops):
        lines.append(f"  {' ' if index else '*'} {hop.address or 'directly connected'}, via {hop.interface}")
        lines.append(f"      Route metric is {route.metric}, traffic share count is 1")
    return lines


def _known_via(config: Config, route: RouteEntry) -> str:
    ospf = config[Ospf].process if route.source is RouteSource.OSPF else None
    line = (
        f'  Known via "{f"ospf {ospf.id}" if ospf else route.source}", distance {route.distance}, metric {route.metric}'
    )
    return f"{line}, type {OSPF_TYPES[route.subtype]}" if ospf else line


def information_sources(heard: Iterable[tuple[IPv4Address, int]], distance: int) -> Iterator[str]:
    """How a protocol's part of `show ip protocols` ends, from who was heard how many seconds ago."""
    yield "  Routing Information Sources:"
    yield "    Gateway         Distance      Last Update"
    for gateway, ages in groupby(sorted(heard), key=lambda each: each[0]):
        yield f"    {gateway!s:15} {distance:8}      {duration(next(ages)[1])}"
    yield f"  Distance: (default is {distance})"
    yield ""


@USER.command("show ip protocols")
def protocols(console: Console) -> list[str]:
    """IP routing protocol process parameters and statistics."""
    return [line for summary in PROTOCOL_SUMMARIES for line in summary(console)]
