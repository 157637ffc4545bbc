from vector_app.network.ios.arguments import ARGUMENTS, Argument, matching
from vector_app.network.ios.commands.kept import keep
from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.commands.passive import has_passive_interfaces
from vector_app.network.ios.commands.redistribution import redistributes
from vector_app.network.ios.config.isis import (
    DEFAULT_HELLO,
    DEFAULT_MULTIPLIER,
    LARGEST_NARROW_METRIC,
    Isis,
    IsisPort,
    IsisProcess,
    Levels,
    MetricStyle,
    Net,
)
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import NotEmulated, Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.live.isis import LiveIsis
from vector_app.network.ios.modes import CONFIG, INTERFACE, PRIVILEGED, USER, Mode
from vector_app.network.lab.checks.routing import RouteSource

ROUTER_ISIS = Mode("IS-IS router configuration", "(config-router)#", CONFIG)
LEVELS = "|".join(Levels)
ONE_LEVEL = "[level={level-1|level-2}]"

_dotted_hex = matching(r"[0-9A-Fa-f]{2}(\.?[0-9A-Fa-f]{2}){7,19}")
ARGUMENTS["net"] = Argument(
    "XX.XXXX. ... .XXX.XX",
    "Network entity title (NET)",
    lambda word: Net(bytes.fromhex(_dotted_hex(word).replace(".", ""))),
)

explain(
    {
        "isis": "ISO IS-IS",
        "ip router": "IP router interface commands",
        "level-1": "Level 1, within an area",
        "level-2": "Level 2, between areas",
        "level-1-2": "Both level 1 and level 2",
        "level-2-only": "Level 2 only",
        "narrow": "Use the old TLVs, with metrics up to 63",
        "transition": "Send and accept both styles of TLV",
        "wide": "Use the new TLVs, with wider metrics",
    }
)
has_passive_interfaces(ROUTER_ISIS, lambda console: console.subject(IsisProcess).passive)
redistributes(ROUTER_ISIS, RouteSource.ISIS, lambda console: console.subject(IsisProcess).redistribution)
keep(ROUTER_ISIS, lambda console: [console.subject(IsisProcess).kept], "[no] log-adjacency-changes [all]")
not_emulated(
    "IS-IS for IPv6", {INTERFACE: "ipv6 router isis|isis ipv6", ROUTER_ISIS: "address-family", USER: "show isis ipv6"}
)
not_emulated(
    "IS-IS authentication",
    {INTERFACE: "isis {password|authentication}", ROUTER_ISIS: "area-password|domain-password|authentication"},
)
not_emulated(
    "IS-IS summaries, route leaking and the overload bit",
    {ROUTER_ISIS: "summary-address|redistribute isis|set-overload-bit|set-attached-bit|advertise"},
)
not_emulated(
    "tuning IS-IS",
    {
        ROUTER_ISIS: "spf-interval|prc-interval|lsp-gen-interval|lsp-refresh-interval|max-lsp-lifetime|"
        "maximum-paths|distance|metric|hello|hostname dynamic|bfd",
        INTERFACE: "isis {csnp-interval|retransmit-interval|hello|hello-interval minimal|bfd}",
    },
)
not_emulated("routing CLNS", {CONFIG: "clns", INTERFACE: "clns"})
not_emulated(
    "this view of IS-IS",
    {USER: "show isis {topology|rib|spf-log|database {detail|verbose}}|show clns {interface|protocol|is-neighbors}"},
)


@CONFIG.command("router isis [<tag:word>]")
def router_isis(console: Console, tag: str = "") -> None:
    """ISO IS-IS."""
    isis = console.config[Isis]
    isis.process = isis.process or IsisProcess(tag)
    if isis.process.tag != tag:
        raise NotEmulated(f"a second IS-IS process. This router runs `{f'router isis {isis.process.tag}'.rstrip()}`")
    console.enter(ROUTER_ISIS, isis.process)


@CONFIG.command("no router isis [<tag:word>]")
def no_router_isis(console: Console, tag: str = "") -> None:
    """Remove an IS-IS process."""
    isis = console.config[Isis]
    if isis.process and isis.process.tag == tag:
        isis.process = None
        for interface in console.config.interfaces.values():
            if interface[IsisPort].tag == tag:
                interface[IsisPort].tag = None


@ROUTER_ISIS.command("net <title:net>")
def net(console: Console, title: Net) -> None:
    """A network entity title for this process."""
    process = console.subject(IsisProcess)
    if title.octets[-1]:
        raise Rejected("%The N-selector (last byte) of a NET must be 00")
    if process.net and process.net.system_id != title.system_id:
        raise Rejected(f"%ISIS: System ID {title.system_id} differs from {process.net.system_id}, which is in use")
    if process.net not in (None, title):
        raise NotEmulated("a second area address. Remove the old NET first")
    process.net = title


@ROUTER_ISIS.command("no net <title:net>")
def no_net(console: Console, title: Net) -> None:
    """Remove a network entity title."""
    process = console.subject(IsisProcess)
    if process.net != title:
        raise Rejected(f"%ISIS: NET {title} is not configured")
    process.net = None


@ROUTER_ISIS.command(f"is-type levels={{{LEVELS}}}", f"no is-type [{LEVELS}]")
def is_type(console: Console, levels: str = Levels.BOTH) -> None:
    """IS level for this routing process."""
    console.subject(IsisProcess).is_type = Levels(levels)


@ROUTER_ISIS.command(f"metric-style style={{{'|'.join(MetricStyle)}}}", f"no metric-style [{'|'.join(MetricStyle)}]")
def metric_style(console: Console, style: str = MetricStyle.NARROW) -> None:
    """Use old-style (ISO 10589) or new-style packet formats."""
    console.subject(IsisProcess).metric_style = MetricStyle(style)


@ROUTER_ISIS.command("[no] default-information originate")
def default_information(console: Console, no: bool = False) -> None:
    """Distribute a default route."""
    console.subject(IsisProcess).originates_default = not no


def _ports(console: Console) -> list[IsisPort]:
    return [interface[IsisPort] for interface in console.interfaces]


@INTERFACE.command("[no] ip router isis [<tag:word>]")
def ip_router_isis(console: Console, tag: str = "", no: bool = False) -> None:
    """Enable IS-IS on this interface."""
    for port in _ports(console):
        if not no or port.tag == tag:
            port.tag = None if no else tag


@INTERFACE.command(f"isis circuit-type levels={{{LEVELS}}}", f"no isis circuit-type [{LEVELS}]")
def circuit_type(console: Console, levels: str = Levels.BOTH) -> None:
    """Configure circuit type for interface."""
    for port in _ports(console):
        port.circuit_type = Levels(levels)


@INTERFACE.command("[no] isis network point-to-point")
def network_type(console: Console, no: bool = False) -> None:
    """Set the IS-IS network type."""
    for port in _ports(console):
        port.point_to_point = not no


def _set_by_level(values: dict[int, int], value: int | None, level: str) -> None:
    for number in [int(level[-1])] if level else [1, 2]:
        if value is None:
            values.pop(number, None)
        else:
            values[number] = value


@INTERFACE.command(f"isis metric <value:1-16777214> {ONE_LEVEL}", f"no isis metric [<old:1-16777214>] {ONE_LEVEL}")
def metric(console: Console, value: int | None = None, level: str = "") -> None:
    """Configure the metric for interface."""
    process = console.config[Isis].process
    if value and value > LARGEST_NARROW_METRIC and process and process.metric_style is not MetricStyle.WIDE:
        console.say("Warning: for metrics greater than 63, 'metric-style wide' should be configured,")
        console.say("or it will be capped at 63.")
    for port in _ports(console):
        _set_by_level(port.metrics, value, level)


@INTERFACE.command(f"isis priority <value:0-127> {ONE_LEVEL}", f"no isis priority [<old:0-127>] {ONE_LEVEL}")
def priority(console: Console, value: int | None = None, level: str = "") -> None:
    """Set priority for Designated Router election."""
    for port in _ports(console):
        _set_by_level(port.priorities, value, level)


@INTERFACE.command("isis hello-interval <seconds:1-65535>", "no isis hello-interval [<old:1-65535>]")
def hello_interval(console: Console, seconds: int = DEFAULT_HELLO) -> None:
    """Set Hello interval in seconds."""
    for port in _ports(console):
        port.hello = seconds


@INTERFACE.command("isis hello-multiplier <hellos:3-1000>", "no isis hello-multiplier [<old:3-1000>]")
def hello_multiplier(console: Console, hellos: int = DEFAULT_MULTIPLIER) -> None:
    """Set multiplier for Hello holding time."""
    for port in _ports(console):
        port.multiplier = hellos


@PRIVILEGED.command("clear isis *", "clear clns neighbors")
def clear(console: Console) -> None:
    """Reset IS-IS."""
    console.device.live(LiveIsis).clear()
