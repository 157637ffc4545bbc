from contextlib import suppress
from ipaddress import IPv4Address

from vector_app.network.ios.commands.interfaces import existing
from vector_app.network.ios.commands.kept import keep
from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.commands.ospf import AREA, PROCESS
from vector_app.network.ios.config.ipv6 import Ipv6, Ipv6Port
from vector_app.network.ios.config.ospf import DEFAULT_HELLO, DEFAULT_REFERENCE_MBPS, AreaId, NetworkType
from vector_app.network.ios.config.ospfv3 import Ospfv3, Ospfv3Port, Ospfv3Process
from vector_app.network.ios.console import Ask, Console, Dialogue
from vector_app.network.ios.errors import NotEmulated, NotRunning, Rejected
from vector_app.network.ios.live.ospfv3 import LiveOspfv3
from vector_app.network.ios.modes import CONFIG, INTERFACE, PRIVILEGED, USER, Mode

ROUTER_OSPFV3 = Mode("OSPFv3 router configuration", "(config-rtr)#", CONFIG)

keep(ROUTER_OSPFV3, lambda console: [console.subject(Ospfv3Process).kept], "[no] log-adjacency-changes [detail]")
not_emulated(
    "OSPFv3 address families. Use `ipv6 router ospf` and `ipv6 ospf` instead",
    {CONFIG: "router ospfv3", INTERFACE: "ospfv3", USER: "show ospfv3"},
)
not_emulated(
    "stub areas, summaries, redistribution and tuning in OSPFv3",
    {ROUTER_OSPFV3: "area|summary-prefix|redistribute|default-metric|distance|maximum-paths|timers"},
)
not_emulated("OSPFv3 authentication", {INTERFACE: "ipv6 ospf {authentication|encryption}"})
not_emulated("non-broadcast OSPF", {INTERFACE: "ipv6 ospf network {non-broadcast|point-to-multipoint}"})


def _process(console: Console, process_id: int) -> Ospfv3Process:
    config = console.config
    ospf = config[Ospfv3]
    if not config[Ipv6].routing:
        raise Rejected("% IPv6 routing not enabled")
    if not ospf.process:
        ospf.process = Ospfv3Process(process_id)
        if not any(interface.address for interface in config.interfaces.values()):
            console.say(
                f"%OSPFv3-4-NORTRID: Process OSPFv3-{process_id}-IPv6 could not pick a router-id, "
                "please configure manually"
            )
    if ospf.process.id != process_id:
        raise NotEmulated(f"a second OSPFv3 process. This router runs process {ospf.process.id}")
    return ospf.process


@CONFIG.command(f"ipv6 router ospf {PROCESS}")
def router_ospf(console: Console, process_id: int) -> None:
    """Enable an IPv6 routing process."""
    console.enter(ROUTER_OSPFV3, _process(console, process_id))


@CONFIG.command(f"no ipv6 router ospf {PROCESS}")
def no_router_ospf(console: Console, process_id: int) -> None:
    """Remove an IPv6 routing process."""
    ospf = console.config[Ospfv3]
    if ospf.process and ospf.process.id == process_id:
        ospf.remove(console.config)


@ROUTER_OSPFV3.command("router-id <id:ipv4>", "no router-id [<old:ipv4>]")
def router_id(console: Console, id: IPv4Address | None = None) -> None:
    """Router ID for this OSPF process."""
    if id and id.is_unspecified:
        raise Rejected(f"% OSPFv3: {id} is not a valid router-id")
    console.subject(Ospfv3Process).router_id = id
    with suppress(NotRunning):
        console.device.commit()
        if id and console.device.live(LiveOspfv3).router_id() != id:
            console.say('% OSPFv3: Reload or use "clear ipv6 ospf process" command, for this to take effect')


@ROUTER_OSPFV3.command("[no] passive-interface {default|<name:interface>}")
def passive_interface(console: Console, name: str | None = None, no: bool = False) -> None:
    """Suppress routing updates on an interface."""
    console.subject(Ospfv3Process).passive.set(name and existing(console.config, name).name, not no)


@ROUTER_OSPFV3.command("[no] default-information originate [always]")
def default_information(console: Console, always: bool = False, no: bool = False) -> None:
    """Distribute a default route."""
    process = console.subject(Ospfv3Process)
    process.originates_default, process.originates_always = not no, always and not no


@ROUTER_OSPFV3.command(
    "auto-cost reference-bandwidth <megabits:1-4294967>", "no auto-cost [reference-bandwidth [<old:1-4294967>]]"
)
def auto_cost(console: Console, megabits: int = DEFAULT_REFERENCE_MBPS) -> None:
    """Calculate OSPF interface cost according to bandwidth."""
    console.subject(Ospfv3Process).reference_mbps = megabits


def _ports(console: Console) -> list[Ospfv3Port]:
    return [interface[Ospfv3Port] for interface in console.interfaces]


@INTERFACE.command(f"ipv6 ospf {PROCESS} area {AREA}")
def interface_area(console: Console, process_id: int, area_id: AreaId) -> None:
    """Enable OSPFv3 on this interface."""
    if not all(interface[Ipv6Port].is_on for interface in console.interfaces):
        raise Rejected("% OSPFv3: IPV6 is not enabled on this interface")
    _process(console, process_id)
    for port in _ports(console):
        port.process, port.area = process_id, area_id


@INTERFACE.command(f"no ipv6 ospf {PROCESS} area [{AREA}]")
def no_interface_area(console: Console, process_id: int) -> None:
    """Disable OSPFv3 on this interface."""
    for port in _ports(console):
        if port.process == process_id:
            port.leave()


@INTERFACE.command("ipv6 ospf cost <value:1-65535>", "no ipv6 ospf cost [<old:1-65535>]")
def cost(console: Console, value: int | None = None) -> None:
    """Route cost of this interface."""
    for port in _ports(console):
        port.cost = value


@INTERFACE.command("ipv6 ospf priority <value:0-255>", "no ipv6 ospf priority [<old:0-255>]")
def priority(console: Console, value: int = 1) -> None:
    """Router priority in the DR election."""
    for port in _ports(console):
        port.priority = value


@INTERFACE.command("ipv6 ospf hello-interval <seconds:1-65535>", "no ipv6 ospf hello-interval [<old:1-65535>]")
def hello_interval(console: Console, seconds: int = DEFAULT_HELLO) -> None:
    """Time between hello packets."""
    for port in _ports(console):
        port.hello = seconds


@INTERFACE.command("ipv6 ospf dead-interval <seconds:1-65535>", "no ipv6 ospf dead-interval [<old:1-65535>]")
def dead_interval(console: Console, seconds: int | None = None) -> None:
    """Interval after which a neighbor is declared dead."""
    for port in _ports(console):
        port.typed_dead = seconds


@INTERFACE.command(
    "ipv6 ospf network kind={broadcast|point-to-point}", "no ipv6 ospf network [broadcast|point-to-point]"
)
def network_type(console: Console, kind: str | None = None) -> None:
    """Network type."""
    for port in _ports(console):
        port.network_type = NetworkType(kind) if kind else None


@PRIVILEGED.command(f"clear ipv6 ospf [{PROCESS}] process")
def clear_process(console: Console) -> Dialogue:
    """Reset the OSPFv3 process."""
    if (yield Ask("Reset selected OSPFv3 processes? [no]: ")).strip().lower() in ("y", "yes"):
        console.device.live(LiveOspfv3).clear()
