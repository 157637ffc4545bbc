from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.commands.ospf_versions import AREA, PROCESS, interface_commands, process_commands
from vector_app.network.ios.config.ipv6 import Ipv6, Ipv6Port
from vector_app.network.ios.config.ospf_areas import AreaId
from vector_app.network.ios.config.ospfv3 import Ospfv3, Ospfv3Port, Ospfv3Process
from vector_app.network.ios.console import Ask, Console, Dialogue
from vector_app.network.ios.errors import NotEmulated, Rejected
from vector_app.network.ios.live.ospfv3 import LiveOspfv3
from vector_app.network.ios.modes import CONFIG, INTERFACE, PRIVILEGED, USER, Mode

ROUTER_OSPFV3 = Mode("OSPFv3 router configuration", "(config-rtr)#", CONFIG)

process_commands(ROUTER_OSPFV3, "OSPFv3", "ipv6 ospf", LiveOspfv3)
interface_commands("ipv6 ospf", lambda interface: interface[Ospfv3Port])
not_emulated(
    "OSPFv3 address families. Use `ipv6 router ospf` and `ipv6 ospf` instead",
    {CONFIG: "router ospfv3", INTERFACE: "ospfv3", USER: "show ospfv3"},
)
not_emulated(
    "stub areas, summaries, redistribution and tuning in OSPFv3",
    {ROUTER_OSPFV3: "area|summary-prefix|redistribute|default-metric|distance|maximum-paths|timers"},
)
not_emulated("OSPFv3 authentication", {INTERFACE: "ipv6 ospf {authentication|encryption}"})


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


@ROUTER_OSPFV3.command("[no] default-information originate [always]")
def default_information(console: Console, always: bool = False, no: bool = False) -> None:
    """Distribute a default route."""
    process = console.subject(Ospfv3Process)
    process.originates_default, process.originates_always = not no, always and not no


@INTERFACE.command(f"ipv6 ospf {PROCESS} area {AREA}")
def interface_area(console: Console, process_id: int, area_id: AreaId) -> None:
    """Enable OSPFv3 on this interface."""
    if not all(interface[Ipv6Port].is_on for interface in console.interfaces):
        raise Rejected("% OSPFv3: IPV6 is not enabled on this interface")
    _process(console, process_id)
    for port in (interface[Ospfv3Port] for interface in console.interfaces):
        port.process, port.area = process_id, area_id


@PRIVILEGED.command(f"clear ipv6 ospf [{PROCESS}] process")
def clear_process(console: Console) -> Dialogue:
    """Reset the OSPFv3 process."""
    if (yield Ask("Reset selected OSPFv3 processes? [no]: ")).strip().lower() in ("y", "yes"):
        console.device.live(LiveOspfv3).clear()
