from ipaddress import IPv4Address

from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.commands.ospf_versions import AREA, PROCESS, interface_commands, process_commands
from vector_app.network.ios.commands.redistribution import redistributes
from vector_app.network.ios.config.ospf import (
    DEFAULT_DISTANCE,
    DEFAULT_PATHS,
    DefaultOrigin,
    NetworkStatement,
    Ospf,
    OspfPort,
    OspfProcess,
)
from vector_app.network.ios.config.ospf_areas import AreaId
from vector_app.network.ios.console import Ask, Console, Dialogue
from vector_app.network.ios.errors import NotEmulated, Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.ipv4 import prefix_length
from vector_app.network.ios.live.ospf import LiveOspf
from vector_app.network.ios.modes import CONFIG, INTERFACE, PRIVILEGED, Mode
from vector_app.network.lab.checks.routing import RouteSource

ROUTER_OSPF = Mode("OSPF router configuration", "(config-router)#", CONFIG)

explain(
    {
        "ospf": "Open Shortest Path First (OSPF)",
        "area": "Set the OSPF area ID",
        "passive-interface default": "Suppress routing updates on all interfaces",
        "always": "Advertise it even with no default route of its own",
    }
)
process_commands(ROUTER_OSPF, "OSPF", "ip ospf", LiveOspf)
interface_commands("ip ospf", lambda interface: interface[OspfPort])
not_emulated("MPLS, BFD and throttling in OSPF", {ROUTER_OSPF: "mpls|bfd|timers"})
not_emulated("non-broadcast OSPF", {ROUTER_OSPF: "neighbor"})
not_emulated(
    "filtering OSPF routes and summarising external ones",
    {ROUTER_OSPF: f"distribute-list|summary-address|area {AREA} filter-list|prefix-suppression|max-metric|max-lsa"},
)
not_emulated("a conditional default route", {ROUTER_OSPF: "default-information originate [always] route-map"})
not_emulated("a distance for some neighbours only", {ROUTER_OSPF: "distance <value:1-255> <source:ipv4>"})
not_emulated(
    "OSPF's retransmission and fast hello timers",
    {INTERFACE: "ip ospf {retransmit-interval|transmit-delay|dead-interval minimal}"},
)
redistributes(ROUTER_OSPF, RouteSource.OSPF, lambda console: console.subject(OspfProcess).redistribution)


def _process(console: Console, process_id: int) -> OspfProcess:
    ospf = console.config[Ospf]
    ospf.process = ospf.process or OspfProcess(process_id)
    if ospf.process.id != process_id:
        raise NotEmulated(f"a second OSPF process. This router runs process {ospf.process.id}")
    return ospf.process


@CONFIG.command(f"router ospf {PROCESS}")
def router_ospf(console: Console, process_id: int) -> None:
    """Open Shortest Path First (OSPF)."""
    console.enter(ROUTER_OSPF, _process(console, process_id))


@CONFIG.command(f"no router ospf {PROCESS}")
def no_router_ospf(console: Console, process_id: int) -> None:
    """Remove an OSPF process."""
    ospf = console.config[Ospf]
    if ospf.process and ospf.process.id == process_id:
        ospf.process = None
        for interface in console.config.interfaces.values():
            interface[OspfPort].leave()


@ROUTER_OSPF.command(f"[no] network <network_number:ipv4> <wildcard_bits:ipv4> area {AREA}")
def network(
    console: Console, network_number: IPv4Address, wildcard_bits: IPv4Address, area_id: AreaId, no: bool = False
) -> None:
    """Enable routing on an IP network."""
    inverse = IPv4Address(int(wildcard_bits) ^ 0xFFFFFFFF)
    if prefix_length(inverse) is None:
        # IOS takes a subnet mask here too, and stores its wildcard.
        if prefix_length(wildcard_bits) is None:
            raise Rejected("OSPF: Invalid address/mask combination (discontiguous mask)")
        wildcard_bits = inverse
    statement = NetworkStatement(IPv4Address(int(network_number) & ~int(wildcard_bits)), wildcard_bits, area_id)
    process = console.subject(OspfProcess)
    others = [other for other in process.networks if other != statement]
    process.networks = others if no else sorted([*others, statement], key=lambda each: (each.address, each.wildcard))


@ROUTER_OSPF.command("[no] default-information originate [always|metric <value:0-16777214>|metric-type <kind:1-2>]...")
def default_information(
    console: Console, always: bool = False, value: int | None = None, kind: int = 2, no: bool = False
) -> None:
    """Distribute a default route."""
    console.subject(OspfProcess).default = None if no else DefaultOrigin(always, value, kind)


@ROUTER_OSPF.command("distance <value:1-255>", "no distance [<old:1-255>]")
def distance(console: Console, value: int = DEFAULT_DISTANCE) -> None:
    """Define an administrative distance."""
    console.subject(OspfProcess).distance = value


@ROUTER_OSPF.command(
    "distance ospf {intra-area <intra:1-255>|inter-area <inter:1-255>|external <outside:1-255>}...",
    "no distance ospf [{intra-area|inter-area|external} <old:1-255>]...",
)
def distances(console: Console, intra: int = 0, inter: int = 0, outside: int = 0, no: bool = False) -> None:
    """Administrative distance for each kind of OSPF route."""
    process = console.subject(OspfProcess)
    typed = {"intra-area": intra, "inter-area": inter, "external": outside}
    merged = {kind: value or process.distances.get(kind, 0) for kind, value in typed.items()}
    process.distances = {kind: value for kind, value in merged.items() if value and not no}


@ROUTER_OSPF.command("maximum-paths <paths:1-32>", "no maximum-paths [<old:1-32>]")
def maximum_paths(console: Console, paths: int = DEFAULT_PATHS) -> None:
    """Forward packets over multiple paths."""
    console.subject(OspfProcess).maximum_paths = paths


@INTERFACE.command(f"ip ospf {PROCESS} area {AREA}")
def interface_area(console: Console, process_id: int, area_id: AreaId) -> None:
    """Enable OSPF on this interface."""
    _process(console, process_id)
    for port in (interface[OspfPort] for interface in console.interfaces):
        port.process, port.area = process_id, area_id


@PRIVILEGED.command(f"clear ip ospf [{PROCESS}] process")
def clear_process(console: Console) -> Dialogue:
    """Reset the OSPF process."""
    if (yield Ask("Reset ALL OSPF processes? [no]: ")).strip().lower() in ("y", "yes"):
        console.device.live(LiveOspf).clear()
