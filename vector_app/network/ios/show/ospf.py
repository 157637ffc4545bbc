from collections.abc import Iterator
from ipaddress import IPv4Address
from itertools import groupby

from vector_app.network.ios.commands.interfaces import existing
from vector_app.network.ios.config.ospf import Ospf, OspfPort, OspfProcess
from vector_app.network.ios.config.ospf_areas import AreaKind, Authentication, OspfArea, Proof
from vector_app.network.ios.console import Console
from vector_app.network.ios.live.ospf import LiveOspf, OspfInterface, OspfNeighbour
from vector_app.network.ios.modes import USER
from vector_app.network.ios.show.ospf_versions import (
    interface_row,
    link_details,
    neighbour_row,
    network_type,
    table_heading,
)
from vector_app.network.ios.show.routing import NO_FILTERS, PROTOCOL_SUMMARIES, information_sources

SHOW = "show ip ospf [<process_id:1-65535>]"
LSA_TITLES = {
    1: "Router Link States",
    2: "Net Link States",
    3: "Summary Net Link States",
    4: "Summary ASB Link States",
    5: "Type-5 AS External Link States",
    7: "Type-7 AS External Link States",
}
AREA_AUTHENTICATION = {Authentication.SIMPLE: "simple password", Authentication.MD5: "message digest"}


def running_process(console: Console, process_id: int | None = None) -> tuple[OspfProcess, LiveOspf] | None:
    process = console.config[Ospf].process
    return (process, console.device.live(LiveOspf)) if process and process_id in (None, process.id) else None


@USER.command(SHOW)
def summary(console: Console, process_id: int | None = None) -> list[str]:
    """OSPF information."""
    if not (running := running_process(console, process_id)):
        return []
    process, live = running
    interfaces, database = live.interfaces(), live.database()
    areas = sorted({interface.area for interface in interfaces})
    lines = [f' Routing Process "ospf {process.id}" with ID {live.router_id() or "0.0.0.0"}']
    lines += _roles(process, live, " ")
    lines += [
        f" Number of external LSA {sum(lsa.type == 5 for lsa in database)}",
        f" {_area_count(process, live)}",
        f" Reference bandwidth unit is {process.reference_mbps} mbps",
    ]
    for area in areas:
        lines += [
            f"    Area {area or 'BACKBONE(0)'}",
            f"        Number of interfaces in this area is {sum(each.area == area for each in interfaces)}",
            *(f"        {line}" for line in _area_details(process.area(area))),
            f"        Number of LSA {sum(lsa.area == area for lsa in database)}",
        ]
    return lines


def _roles(process: OspfProcess, live: LiveOspf, indent: str) -> Iterator[str]:
    areas = {interface.area for interface in live.interfaces()}
    is_abr = (len(areas) > 1 and 0 in areas) or any(each.is_virtual for each in live.neighbours())
    roles = ["area border"] * is_abr + ["autonomous system boundary"] * bool(
        process.default or process.redistribution.rules
    )
    if roles:
        yield f"{indent}It is an {' and '.join(roles)} router"
    if rules := process.redistribution.in_order():
        yield " Redistributing External Routes from,"
        for rule in rules:
            metric = "" if rule.metric is None else f" with metric mapped to {rule.metric}"
            yield f"    {rule.origin}{metric}{', includes subnets in redistribution' * rule.subnets}"


def _area_count(process: OspfProcess, live: LiveOspf) -> str:
    kinds = [process.area(area).kind for area in {interface.area for interface in live.interfaces()}]
    counts = " ".join(f"{kinds.count(kind)} {kind}" for kind in AreaKind)
    return f"Number of areas in this router is {len(kinds)}. {counts}"


def _area_details(area: OspfArea) -> Iterator[str]:
    if area.kind is not AreaKind.NORMAL:
        kind = "stub" if area.kind is AreaKind.STUB else "NSSA"
        yield f"It is a {kind} area{', no summary LSA in this area' * area.no_summary}"
    yield f"Area has {AREA_AUTHENTICATION[area.authentication] if area.authentication else 'no'} authentication"
    if area.ranges:
        yield "Area ranges are"
    for prefix, options in sorted(area.ranges.items()):
        yield f"   {prefix} {'Advertise' if options.advertised else 'DoNotAdvertise'}"


def port_towards(console: Console, neighbour: OspfNeighbour) -> OspfPort:
    return OspfPort() if neighbour.is_virtual else console.config.interfaces[neighbour.interface][OspfPort]


@USER.command(f"{SHOW} neighbor [<name:interface>]")
def neighbours(console: Console, process_id: int | None = None, name: str | None = None) -> list[str]:
    """Neighbor list."""
    running = running_process(console, process_id)
    found = [each for each in running[1].neighbours() if name in (None, each.interface)] if running else []
    lines = ["", "Neighbor ID     Pri   State           Dead Time   Address         Interface"]
    lines += [neighbour_row(each, port_towards(console, each), each.address) for each in found]
    return lines if found else []


@USER.command(f"{SHOW} interface brief")
def interfaces_brief(console: Console, process_id: int | None = None) -> list[str]:
    """Brief summary of OSPF interfaces."""
    if not (running := running_process(console, process_id)):
        return []
    process, live = running
    everyone = live.neighbours()
    lines = ["Interface    PID   Area            IP Address/Mask    Cost  State Nbrs F/C"]
    return lines + [interface_row(each, process.id, f"{each.address!s:18}", everyone) for each in live.interfaces()]


@USER.command(f"{SHOW} interface [<name:interface>]")
def interfaces(console: Console, process_id: int | None = None, name: str | None = None) -> list[str]:
    """Interface information."""
    wanted = name and existing(console.config, name).name
    running = running_process(console, process_id)
    lines: list[str] = []
    if running:
        process, live = running
        everyone = live.neighbours()
        for each in (each for each in live.interfaces() if wanted in (None, each.name)):
            lines += [
                f"{each.name} is up, line protocol is up",
                f"  Internet Address {each.address}, Area {each.area}",
                f"  Process ID {process.id}, Router ID {live.router_id()}, Network Type "
                f"{network_type(each)}, Cost: {each.cost}",
                *_details(each, console.config.interfaces[each.name][OspfPort], everyone),
                *_authentication(process.proof_on(console.config.interfaces[each.name])),
            ]
    return lines or [f"%OSPF: OSPF not enabled on {name}"] * bool(name)


def _details(interface: OspfInterface, port: OspfPort, everyone: list[OspfNeighbour]) -> Iterator[str]:
    if interface.state == "LOOP":
        yield "  Loopback interface is treated as a stub Host"
        return
    dr, bdr = (
        f"{each.router_id}, Interface address {each.address}" if each else None
        for each in (interface.dr, interface.bdr)
    )
    yield from link_details(interface, port, dr, bdr, everyone)


def _authentication(proof: Proof) -> Iterator[str]:
    if proof.method is Authentication.SIMPLE:
        yield "  Simple password authentication enabled"
    elif proof.method is Authentication.MD5:
        yield "  Cryptographic authentication enabled"
        yield (
            f"    Youngest key id is {proof.key_id}" if proof.key else "      No key configured, using default key id 0"
        )


def database_heading(process: OspfProcess, live: LiveOspf) -> list[str]:
    return ["", f"            OSPF Router with ID ({live.router_id()}) (Process ID {process.id})"]


@USER.command(f"{SHOW} database")
def database(console: Console, process_id: int | None = None) -> list[str]:
    """Database summary."""
    if not (running := running_process(console, process_id)):
        return []
    process, live = running
    lines = database_heading(process, live)
    for (area, kind), lsas in groupby(live.database(), key=lambda lsa: (lsa.area, lsa.type)):
        last_column = {1: " Link count", 5: " Tag", 7: " Tag"}.get(kind, "")
        lines += table_heading(LSA_TITLES[kind], area)
        lines += [f"Link ID         ADV Router      Age         Seq#       Checksum{last_column}"]
        lines += [
            f"{lsa.link_id:15} {lsa.advertiser:15} {lsa.age:<11} 0x{lsa.sequence:08X} 0x{lsa.checksum:06X}"
            + (f" {lsa.link_count or lsa.tag}" if last_column else "")
            for lsa in lsas
        ]
    return lines


def _protocol_summary(console: Console) -> Iterator[str]:
    if not (running := running_process(console)):
        return
    process, live = running
    everything = console.config.in_order()
    yield f'Routing Protocol is "ospf {process.id}"'
    yield from NO_FILTERS
    yield f"  Router ID {live.router_id() or '0.0.0.0'}"
    yield from _roles(process, live, "  ")
    yield f"  {_area_count(process, live)}"
    yield f"  Maximum path: {process.maximum_paths}"
    yield "  Routing for Networks:"
    yield from (f"    {statement}" for statement in process.networks)
    for area in sorted({int(area) for each in everything if (area := each[OspfPort].area) is not None}):
        yield f"  Routing on Interfaces Configured Explicitly (Area {area}):"
        yield from (
            f"    {each.name}" for each in everything if (own := each[OspfPort].area) is not None and int(own) == area
        )
    if passive := [each.name for each in everything if each.name in process.passive]:
        yield "  Passive Interface(s):"
        yield from (f"    {name}" for name in passive)
    heard = [
        (IPv4Address(lsa.advertiser), lsa.age) for lsa in live.database() if lsa.advertiser != str(live.router_id())
    ]
    yield from information_sources(heard, process.distance)


PROTOCOL_SUMMARIES.append(_protocol_summary)
