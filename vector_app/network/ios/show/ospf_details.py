"""OSPF's longer listings: neighbours and advertisements in full, border routers and virtual links."""

from collections.abc import Iterator
from ipaddress import IPv4Address
from itertools import groupby

from vector_app.network.ios.console import Console
from vector_app.network.ios.live.ospf import Advertisement
from vector_app.network.ios.modes import USER
from vector_app.network.ios.show.durations import duration
from vector_app.network.ios.show.ospf import LSA_TITLES, SHOW, database_heading, port_towards, running_process
from vector_app.network.ios.show.ospf_versions import (
    dead_time,
    table_heading,
)

KINDS = {"router": 1, "network": 2, "summary": 3, "asbr-summary": 4, "external": 5, "nssa-external": 7}
TYPES = {
    1: ("Router Links", ""),
    2: ("Network Links", " (address of Designated Router)"),
    3: ("Summary Links(Network)", " (summary Network Number)"),
    4: ("Summary Links(AS Boundary Router)", " (AS Boundary Router address)"),
    5: ("AS External Link", " (External Network Number )"),
    7: ("AS External Link", " (External Network Number )"),
}
LINKS = {
    "Transit": ("a Transit Network", "Designated Router address", "Router Interface address"),
    "Stub": ("a Stub Network", "Network/subnet number", "Network Mask"),
    "Virtual": ("a Virtual Link", "Neighboring Router ID", "Router Interface address"),
    "Router": ("another Router (point-to-point)", "Neighboring Router ID", "Router Interface address"),
}
METRIC_TYPES = {1: "Comparable directly to link state metric", 2: "Larger than any link state path"}


@USER.command(f"{SHOW} neighbor [<name:interface>] detail", f"{SHOW} neighbor <neighbor_id:ipv4> [detail]")
def neighbours(
    console: Console, process_id: int | None = None, name: str | None = None, neighbor_id: IPv4Address | None = None
) -> list[str]:
    """Detail of all neighbors."""
    if not (running := running_process(console, process_id)):
        return []
    live, lines = running[1], []
    for each in live.neighbours():
        if name in (None, each.interface) and neighbor_id in (None, each.router_id) and (past := live.history(each)):
            lines += [
                f" Neighbor {each.router_id}, interface address {each.address}",
                f"    In the area {past.area} via interface {each.interface}",
                f"    Neighbor priority is {each.priority if each.role else 0}, State is {each.state}, "
                f"{past.state_changes} state changes",
                f"    DR is {past.dr} BDR is {past.bdr}",
                f"    Options is 0x{past.options:X}",
                f"    Dead timer due in {dead_time(each, port_towards(console, each))}",
                f"    Neighbor is up for {duration(past.up_seconds)}",
            ]
    return lines


@USER.command(f"{SHOW} database kind={{{'|'.join(KINDS)}}} [<link_id:ipv4>] [self-originate|adv-router <router:ipv4>]")
def advertisements(
    console: Console,
    kind: str,
    process_id: int | None = None,
    link_id: IPv4Address | None = None,
    router: IPv4Address | None = None,
    self_originate: bool = False,
) -> list[str]:
    """Link states of one type, in full."""
    if not (running := running_process(console, process_id)):
        return []
    process, live = running
    router = live.router_id() if self_originate else router
    wanted = (
        each
        for each in live.advertisements(KINDS[kind])
        if link_id in (None, IPv4Address(each.header.link_id)) and router in (None, IPv4Address(each.header.advertiser))
    )
    lines = database_heading(process, live)
    for area, group in groupby(wanted, key=lambda each: each.header.area):
        lines += table_heading(LSA_TITLES[KINDS[kind]], area)
        lines += [line for each in group for line in (*_header(each), *_body(each), "")]
    return lines


def _header(lsa: Advertisement) -> list[str]:
    header = lsa.header
    title, meaning = TYPES[header.type]
    return [
        f"  LS age: {header.age}",
        "  Options: (No TOS-capability, No DC)",
        f"  LS Type: {title}",
        f"  Link State ID: {header.link_id}{meaning}",
        f"  Advertising Router: {header.advertiser}",
        f"  LS Seq Number: {header.sequence:08X}",
        f"  Checksum: 0x{header.checksum:X}",
        f"  Length: {lsa.length}",
    ]


def _body(lsa: Advertisement) -> Iterator[str]:
    if lsa.header.type == 1:
        yield from ["  Area Border Router"] * lsa.is_abr + ["  AS Boundary Router"] * lsa.is_asbr
        yield f"  Number of Links: {len(lsa.links)}"
        for link in lsa.links:
            title, id_is, data_is = LINKS[link.kind]
            yield from ("", f"    Link connected to: {title}")
            yield from (f"     (Link ID) {id_is}: {link.id}", f"     (Link Data) {data_is}: {link.data}")
            yield from ("      Number of MTID metrics: 0", f"       TOS 0 Metrics: {link.cost}")
        return
    yield f"  Network Mask: /{lsa.mask}"
    yield from (f"        Attached Router: {router}" for router in lsa.attached)
    if lsa.header.type in (3, 4):
        yield f"        MTID: 0         Metric: {lsa.metric}"
    elif lsa.header.type != 2:
        yield f"        Metric Type: {lsa.metric_type} ({METRIC_TYPES[lsa.metric_type]})"
        yield from ("        MTID: 0", f"        Metric: {lsa.metric}", f"        Forward Address: {lsa.forward}")
        yield f"        External Route Tag: {lsa.header.tag}"


@USER.command(f"{SHOW} border-routers")
def border_routers(console: Console, process_id: int | None = None) -> list[str]:
    """Border and boundary router information."""
    if not (running := running_process(console, process_id)):
        return []
    return [
        *database_heading(*running),
        *("", "Internal Router Routing Table", "Codes: i - Intra-area route, I - Inter-area route", ""),
        *(
            f"{'I' if each.is_inter_area else 'i'} {each.router_id} [{each.cost}] via {each.via}, {each.interface}, "
            f"{each.roles}, Area {each.area}"
            for each in running[1].border_routers()
        ),
    ]


@USER.command(f"{SHOW} virtual-links")
def virtual_links(console: Console, process_id: int | None = None) -> list[str]:
    """Virtual link information."""
    if not (running := running_process(console, process_id)):
        return []
    process, live = running
    heard = {each.router_id: each for each in live.neighbours() if each.is_virtual}
    reached = {(each.area, IPv4Address(each.router_id)): each for each in live.border_routers()}
    links = [(area, peer) for area in process.areas.values() for peer in area.virtual_links]
    lines = []
    for number, (area, peer) in enumerate(links):
        way, neighbour = reached.get((int(area.id), peer)), heard.get(peer)
        name = neighbour.interface if neighbour else f"OSPF_VL{number}"
        lines += [
            f"Virtual Link {name} to router {peer} is {'up' if way else 'down'}",
            f"  Transit area {area.id}" + (f", via interface {way.interface}, Cost of using {way.cost}" if way else ""),
            f"  Transmit Delay is 1 sec, State {'POINT_TO_POINT' if way else 'DOWN'},",
            "  Timer intervals configured, Hello 10, Dead 40, Wait 40, Retransmit 5",
            *([f"    Adjacency State {neighbour.state}"] if neighbour else []),
        ]
    return lines
