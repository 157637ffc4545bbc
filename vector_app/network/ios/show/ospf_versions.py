"""The parts of `show` output that OSPF and OSPFv3 have in common."""

from collections.abc import Iterator, Sequence

from vector_app.network.ios.config.ospf_versions import AnyOspfPort
from vector_app.network.ios.live.ospf_versions import AnyOspfInterface, AnyOspfNeighbour
from vector_app.network.ios.show.durations import duration
from vector_app.network.lab import ports

LONG_STATES = {"P2P": "POINT_TO_POINT", "LOOP": "LOOPBACK", "WAIT": "WAITING"}


def dead_time(neighbour: AnyOspfNeighbour, port: AnyOspfPort) -> str:
    return duration(neighbour.dead_in * port.dead)


def neighbour_row(neighbour: AnyOspfNeighbour, port: AnyOspfPort, far_end: object) -> str:
    """`far_end` is how the neighbour's interface is known: by its address, or in OSPFv3 by its id."""
    state, priority = f"{neighbour.state}/{neighbour.role or '  -'}", neighbour.priority if neighbour.role else 0
    start = f"{neighbour.router_id!s:15} {priority:3}   {state:15} {dead_time(neighbour, port)}"
    return f"{start}    {far_end!s:15} {neighbour.interface}"


def interface_row(
    interface: AnyOspfInterface, process_id: int, known_by: str, everyone: Sequence[AnyOspfNeighbour]
) -> str:
    states = [neighbour.state for neighbour in everyone if neighbour.interface == interface.name]
    return (
        f"{ports.short(interface.name):12} {process_id:<5} {interface.area:<15} {known_by} {interface.cost:<5} "
        f"{interface.state[:5]:5} {states.count('FULL')}/{len(states)}"
    )


def network_type(interface: AnyOspfInterface) -> str:
    return LONG_STATES[interface.state] if interface.state in ("P2P", "LOOP") else "BROADCAST"


def link_details(
    interface: AnyOspfInterface,
    port: AnyOspfPort,
    dr: str | None,
    bdr: str | None,
    everyone: Sequence[AnyOspfNeighbour],
) -> Iterator[str]:
    """The state, election, timers and neighbours of an interface that is not a loopback."""
    state = f"  Transmit Delay is 1 sec, State {LONG_STATES.get(interface.state, interface.state)}"
    if interface.state == "P2P":
        yield state
    else:
        yield f"{state}, Priority {port.priority}"
        for title, elected in (("Designated Router", dr), ("Backup Designated router", bdr)):
            yield f"  {title} (ID) {elected}" if elected else f"  No {title.lower()} on this network"
    yield f"  Timer intervals configured, Hello {port.hello}, Dead {port.dead}, Wait {port.dead}, Retransmit 5"
    if interface.passive:
        yield "    No Hellos (Passive interface)"
    heard = [neighbour for neighbour in everyone if neighbour.interface == interface.name]
    adjacent = [neighbour for neighbour in heard if neighbour.state == "FULL"]
    yield f"  Neighbor Count is {len(heard)}, Adjacent neighbor count is {len(adjacent)}"
    yield from (f"    Adjacent with neighbor {neighbour.router_id}" for neighbour in adjacent)


def table_heading(title: str, area: int | None) -> list[str]:
    return ["", f"                {title}{'' if area is None else f' (Area {area})'}", ""]
