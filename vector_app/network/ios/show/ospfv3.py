from collections.abc import Iterator
from itertools import groupby

from vector_app.network.ios.commands.interfaces import existing
from vector_app.network.ios.config.ospfv3 import Ospfv3, Ospfv3Port, Ospfv3Process
from vector_app.network.ios.console import Console
from vector_app.network.ios.live.ospfv3 import LiveOspfv3, Ospfv3Interface, Ospfv3Lsa
from vector_app.network.ios.modes import USER
from vector_app.network.ios.show.ipv6 import IPV6_PROTOCOL_SUMMARIES
from vector_app.network.ios.show.ospf_versions import (
    interface_row,
    link_details,
    neighbour_row,
    network_type,
    table_heading,
)
from vector_app.network.lab import ports

SHOW = "show ipv6 ospf [<process_id:1-65535>]"
TABLES = {
    "Rtr": ("Router Link States", "Fragment ID  Link count"),
    "Net": ("Net Link States", "Link ID      Rtr count"),
    "IAP": ("Inter Area Prefix Link States", "Prefix"),
    "IAR": ("Inter Area Router Link States", "Dest RtrID"),
    "Lnk": ("Link (Type-8) Link States", "Link ID      Interface"),
    "INP": ("Intra Area Prefix Link States", "Link ID      Prefixes"),
    "ASE": ("Type-5 AS External Link States", "Prefix"),
}


def _running(console: Console, process_id: int | None = None) -> tuple[Ospfv3Process, LiveOspfv3] | None:
    process = console.config[Ospfv3].process
    return (process, console.device.live(LiveOspfv3)) if process and process_id in (None, process.id) else None


def _heading(process: Ospfv3Process, live: LiveOspfv3) -> list[str]:
    return ["", f"            OSPFv3 Router with ID ({live.router_id() or '0.0.0.0'}) (Process ID {process.id})"]


@USER.command(SHOW)
def summary(console: Console, process_id: int | None = None) -> list[str]:
    """OSPFv3 information."""
    if not (running := _running(console, process_id)):
        return []
    process, live = running
    areas = [interface.area for interface in live.interfaces()]
    lines = [f' Routing Process "ospfv3 {process.id}" with ID {live.router_id() or "0.0.0.0"}']
    lines += [" It is an area border router"] * (0 in areas and any(areas))
    lines += [" It is an autonomous system boundary router"] * process.originates_default
    lines += [f" Number of areas in this router is {len(set(areas))}"]
    lines += [f" Reference bandwidth unit is {process.reference_mbps} mbps"]
    for area in sorted(set(areas)):
        lines += [f"    Area {area or 'BACKBONE(0)'}"]
        lines += [f"        Number of interfaces in this area is {areas.count(area)}"]
    return lines


@USER.command(f"{SHOW} neighbor [<name:interface>]")
def neighbours(console: Console, process_id: int | None = None, name: str | None = None) -> list[str]:
    """Neighbor list."""
    running = _running(console, process_id)
    if not running or not (found := [each for each in running[1].neighbours() if name in (None, each.interface)]):
        return []
    lines = [*_heading(*running), "", "Neighbor ID     Pri   State           Dead Time   Interface ID    Interface"]
    for each in found:
        lines.append(neighbour_row(each, console.config.interfaces[each.interface][Ospfv3Port], each.interface_id))
    return lines


@USER.command(f"{SHOW} interface brief")
def interfaces_brief(console: Console, process_id: int | None = None) -> list[str]:
    """Brief summary of OSPFv3 interfaces."""
    if not (running := _running(console, process_id)):
        return []
    process, live = running
    everyone = live.neighbours()
    lines = ["Interface    PID   Area            Intf ID    Cost  State Nbrs F/C"]
    return lines + [interface_row(each, process.id, f"{each.id:<10}", everyone) for each in live.interfaces()]


@USER.command(f"{SHOW} interface [<name:interface>]")
def interfaces(console: Console, process_id: int | None = None, name: str | None = None) -> list[str]:
    """Interface information."""
    wanted = name and existing(console.config, name).name
    lines: list[str] = []
    if running := _running(console, process_id):
        for each in (each for each in running[1].interfaces() if wanted in (None, each.name)):
            lines += _details(*running, each, console.config.interfaces[each.name][Ospfv3Port])
    return lines or [f"%OSPFv3: OSPFv3 not enabled on {name}"] * bool(name)


def _details(process: Ospfv3Process, live: LiveOspfv3, interface: Ospfv3Interface, port: Ospfv3Port) -> Iterator[str]:
    yield f"{interface.name} is up, line protocol is up"
    yield f"  Interface ID {interface.id}"
    yield f"  Area {interface.area}, Process ID {process.id}, Instance ID 0, Router ID {live.router_id()}"
    yield f"  Network Type {network_type(interface)}, Cost: {interface.cost}"
    if interface.state != "LOOP":
        dr, bdr = (None if each.is_unspecified else str(each) for each in (interface.dr, interface.bdr))
        yield from link_details(interface, port, dr, bdr, live.neighbours())


@USER.command(f"{SHOW} database")
def database(console: Console, process_id: int | None = None) -> list[str]:
    """Database summary."""
    if not (running := _running(console, process_id)):
        return []
    known = [lsa for lsa in running[1].database() if lsa.kind in TABLES]
    known.sort(key=lambda lsa: (lsa.area is None, lsa.area, list(TABLES).index(lsa.kind)))
    lines = _heading(*running)
    for (area, kind), lsas in groupby(known, key=lambda lsa: (lsa.area, lsa.kind)):
        title, columns = TABLES[kind]
        lines += table_heading(title, area)
        lines += [f"ADV Router       Age         Seq#        {columns}"]
        lines += [f" {lsa.advertiser:15} {lsa.age:<11} 0x{lsa.sequence:08X}  {_last_columns(lsa)}" for lsa in lsas]
    return lines


def _last_columns(lsa: Ospfv3Lsa) -> str:
    contents = " ".join(lsa.contents).upper()
    if lsa.kind in ("Rtr", "Net"):
        return f"{lsa.link_id:<12} {len(lsa.contents)}"
    if lsa.kind in ("Lnk", "INP"):
        return f"{lsa.link_id:<12} {ports.short(lsa.interface) if lsa.interface else contents}"
    return contents


def _protocol_summary(console: Console) -> Iterator[str]:
    if not (running := _running(console)):
        return
    process, live = running
    yield f'IPv6 Routing Protocol is "ospf {process.id}"'
    yield f"  Router ID {live.router_id() or '0.0.0.0'}"
    areas = {each.name: int(area) for each in console.config.in_order() if (area := each[Ospfv3Port].area) is not None}
    for number in sorted(set(areas.values())):
        yield f"  Interfaces (Area {number}):"
        yield from (f"    {name}" for name, own in areas.items() if own == number)


IPV6_PROTOCOL_SUMMARIES.append(_protocol_summary)
