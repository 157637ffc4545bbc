from ipaddress import IPv4Address

from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.commands.passive import has_passive_interfaces
from vector_app.network.ios.commands.redistribution import redistributes
from vector_app.network.ios.config.rip import DEFAULT_DISTANCE, DEFAULT_PATHS, DEFAULT_TIMERS, Rip, RipProcess, classful
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.modes import CONFIG, INTERFACE, Mode
from vector_app.network.lab.checks.routing import RouteSource

ROUTER_RIP = Mode("RIP router configuration", "(config-router)#", CONFIG)
TIMERS = "<update:1-4294967295> <invalid:1-4294967295> <holddown:0-4294967295> <flush:1-4294967295>"

explain({"rip": "Routing Information Protocol (RIP)"})
not_emulated(
    "RIP's settings for one interface",
    {INTERFACE: "ip {rip|split-horizon|summary-address rip}", CONFIG: "key chain"},
)
not_emulated(
    "RIP's filters, offsets and unicast neighbours",
    {ROUTER_RIP: "distribute-list|offset-list|neighbor|validate-update-source"},
)
has_passive_interfaces(ROUTER_RIP, lambda console: console.subject(RipProcess).passive)
redistributes(ROUTER_RIP, RouteSource.RIP, lambda console: console.subject(RipProcess).redistribution)


@CONFIG.command("[no] router rip")
def router_rip(console: Console, no: bool = False) -> None:
    """Routing Information Protocol (RIP)."""
    rip = console.config[Rip]
    rip.process = None if no else rip.process or RipProcess()
    if rip.process:
        console.enter(ROUTER_RIP, rip.process)


@ROUTER_RIP.command("version <number:1-2>", "no version [<old:1-2>]")
def version(console: Console, number: int | None = None) -> None:
    """Set routing protocol version."""
    console.subject(RipProcess).version = number


@ROUTER_RIP.command("[no] network <network_number:ipv4>")
def network(console: Console, network_number: IPv4Address, no: bool = False) -> None:
    """Enable routing on an IP network."""
    if network_number.packed[0] >= 224 or network_number.is_loopback:
        raise Rejected("% Invalid network number")
    networks = console.subject(RipProcess).networks
    (networks.discard if no else networks.add)(classful(network_number).network_address)


@ROUTER_RIP.command("[no] auto-summary")
def auto_summary(console: Console, no: bool = False) -> None:
    """Enable automatic network number summarization."""
    console.subject(RipProcess).auto_summary = not no


@ROUTER_RIP.command("[no] default-information originate")
def default_information(console: Console, no: bool = False) -> None:
    """Distribute a default route."""
    console.subject(RipProcess).originates_default = not no


@ROUTER_RIP.command("distance <value:1-255>", "no distance [<old:1-255>]")
def distance(console: Console, value: int = DEFAULT_DISTANCE) -> None:
    """Define an administrative distance."""
    console.subject(RipProcess).distance = value


@ROUTER_RIP.command("maximum-paths <paths:1-32>", "no maximum-paths [<old:1-32>]")
def maximum_paths(console: Console, paths: int = DEFAULT_PATHS) -> None:
    """Forward packets over multiple paths."""
    console.subject(RipProcess).maximum_paths = paths


@ROUTER_RIP.command(f"timers basic {TIMERS}")
def timers(console: Console, update: int, invalid: int, holddown: int, flush: int) -> None:
    """Adjust routing timers."""
    console.subject(RipProcess).timers = (update, invalid, holddown, flush)


@ROUTER_RIP.command(f"no timers basic [{TIMERS}]")
def no_timers(console: Console) -> None:
    """Restore the default routing timers."""
    console.subject(RipProcess).timers = DEFAULT_TIMERS
