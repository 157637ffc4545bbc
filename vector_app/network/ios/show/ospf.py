from collections.abc import Iterator
from datetime import timedelta
from itertools import groupby

from vector_app.network.ios.commands.interfaces import existing
from vector_app.network.ios.config.ospf import Ospf, OspfPort, OspfProcess
from vector_app.network.ios.console import Console
from vector_app.network.ios.live.ospf import LiveOspf, OspfInterface, OspfNeighbour
from vector_app.network.ios.modes import USER
from vector_app.network.ios.show.routing import PROTOCOL_SUMMARIES
from vector_app.network.lab import ports

SHOW = "show ip ospf [<process_id:1-65535>]"
LSA_TITLES = {
    1: "Router Link States",
    2: "Net Link States",
    3: "Summary Net Link States",
    4: "Summary ASB Link States",
    5: "Type-5 AS External Link States",
    7: "Type-7 AS External Link States",
}
LONG_STATES = {"P2P": "POINT_TO_POINT", "LOOP": "LOOPBACK", "WAIT": "WAITING"}


def _running(console: Console, process_id: int | None = None) -> tuple[OspfProcess, LiveOspf] | None:
    process = console.config[Ospf].process
    return (process, console.device.live(LiveOspf)) if process and process_id in (None, process.id) else None


@USER.command(SHOW)
def summary(console: Console, process_id: int | None = None) -> list[str]:
    """OSPF information."""
    if not (running := _running(console, process_id)):
        return []
    process, live = running
    interfaces, database = live.interfaces(), live.database()
    areas = sorted({interface.area for interface in interfaces})
    lines = [f' Routing Process "ospf {process.id}" with ID {live.router_id() or "0.0.0.0"}']
    lines += [" It is an area border router"] * (len(areas) > 1 and 0 in areas)
    lines += [" It is an autonomous system boundary router"] * process.originates_default
    lines += [
        f" Number of external LSA {sum(lsa.type == 5 for lsa in database)}",
        f" Number of areas in this router is {len(areas)}",
        f" Reference bandwidth unit is {process.reference_mbps} mbps",
    ]
    for area in areas:
        lines += [
            f"    Area {area or 'BACKBONE(0)'}",
            f"        Number of interfaces in this area is {sum(each.area == area for each in interfaces)}",
            f"        Number of LSA {sum(lsa.area == area for lsa in database)}",
        ]
    return lines


@USER.command(f"{SHOW} neighbor [<name:interface>]")
def neighbours(console: Console, process_id: int | None = None, name: str | None = None) -> list[str]:
    """Neighbor list."""
    running = _running(console, process_id)
    found = [each for each in running[1].neighbours() if name in (None, each.interface)] if running else []
    lines = ["", "Neighbor ID     Pri   State           Dead Time   Address         Interface"]
    for each in found:
        dead = timedelta(seconds=int(each.dead_in * console.config.interfaces[each.interface][OspfPort].dead))
        state, priority = f"{each.state}/{each.role or '  -'}", each.priority if each.role else 0
        lines.append(
            f"{each.router_id!s:15} {priority:3}   {state:15} {dead!s:0>8}    {each.address!s:15} {each.interface}"
        )
    return lines if found else []


@USER.command(f"{SHOW} interface brief")
def interfaces_brief(console: Console, process_id: int | None = None) -> list[str]:
    """Brief summary of OSPF interfaces."""
    if not (running := _running(console, process_id)):
        return []
    process, live = running
    everyone = live.neighbours()
    lines = ["Interface    PID   Area            IP Address/Mask    Cost  State Nbrs F/C"]
    for each in live.interfaces():
        heard = [neighbour for neighbour in everyone if neighbour.interface == each.name]
        full = sum(neighbour.state == "FULL" for neighbour in heard)
        lines.append(
            f"{ports.short(each.name):12} {process.id:<5} {each.area:<15} {each.address!s:18} {each.cost:<5} "
            f"{each.state[:5]:5} {full}/{len(heard)}"
        )
    return lines


@USER.command(f"{SHOW} interface [<name:interface>]")
def interfaces(console: Console, process_id: int | None = None, name: str | None = None) -> list[str]:
    """Interface information."""
    wanted = name and existing(console.config, name).name
    running = _running(console, process_id)
    lines: list[str] = []
    if running:
        process, live = running
        everyone = live.neighbours()
        for each in (each for each in live.interfaces() if wanted in (None, each.name)):
            lines += [
                f"{each.name} is up, line protocol is up",
                f"  Internet Address {each.address}, Area {each.area}",
                f"  Process ID {process.id}, Router ID {live.router_id()}, Network Type "
                f"{LONG_STATES[each.state] if each.state in ('P2P', 'LOOP') else 'BROADCAST'}, Cost: {each.cost}",
                *_details(each, console.config.interfaces[each.name][OspfPort], everyone),
            ]
    return lines or [f"%OSPF: OSPF not enabled on {name}"] * bool(name)


def _details(interface: OspfInterface, port: OspfPort, everyone: list[OspfNeighbour]) -> Iterator[str]:
    if interface.state == "LOOP":
        yield "  Loopback interface is treated as a stub Host"
        return
    state = LONG_STATES.get(interface.state, interface.state)
    yield f"  Transmit Delay is 1 sec, State {state}" + (
        "" if interface.state == "P2P" else f", Priority {port.priority}"
    )
    if interface.state != "P2P":
        for title, elected in (("Designated Router", interface.dr), ("Backup Designated router", interface.bdr)):
            if elected:
                yield f"  {title} (ID) {elected.router_id}, Interface address {elected.address}"
            else:
                yield f"  No {title.lower()} on this network"
    yield f"  Timer intervals configured, Hello {port.hello}, Dead {port.dead}, Wait {port.dead}, Retransmit 5"
    if interface.passive:
        yield "    No Hellos (Passive interface)"
    heard = [neighbour for neighbour in everyone if neighbour.interface == interface.name]
    adjacent = [neighbour for neighbour in heard if neighbour.state == "FULL"]
    yield f"  Neighbor Count is {len(heard)}, Adjacent neighbor count is {len(adjacent)}"
    yield from (f"    Adjacent with neighbor {neighbour.router_id}" for neighbour in adjacent)


@USER.command(f"{SHOW} database")
def database(console: Console, process_id: int | None = None) -> list[str]:
    """Database summary."""
    if not (running := _running(console, process_id)):
        return []
    process, live = running
    lines = ["", f"            OSPF Router with ID ({live.router_id()}) (Process ID {process.id})"]
    for (area, kind), lsas in groupby(live.database(), key=lambda lsa: (lsa.area, lsa.type)):
        last_column = {1: " Link count", 5: " Tag", 7: " Tag"}.get(kind, "")
        lines += ["", f"                {LSA_TITLES[kind]}{'' if area is None else f' (Area {area})'}", ""]
        lines += [f"Link ID         ADV Router      Age         Seq#       Checksum{last_column}"]
        lines += [
            f"{lsa.link_id:15} {lsa.advertiser:15} {lsa.age:<11} 0x{lsa.sequence:08X} 0x{lsa.checksum:06X}"
            + (f" {lsa.link_count or 0}" if last_column else "")
            for lsa in lsas
        ]
    return lines


def _protocol_summary(console: Console) -> Iterator[str]:
    if not (running := _running(console)):
        return
    process, live = running
    everything = console.config.in_order()
    yield f'Routing Protocol is "ospf {process.id}"'
    yield f"  Router ID {live.router_id() or '0.0.0.0'}"
    yield f"  Number of areas in this router is {len({interface.area for interface in live.interfaces()})}"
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
    yield "  Distance: (default is 110)"
    yield ""


PROTOCOL_SUMMARIES.append(_protocol_summary)
