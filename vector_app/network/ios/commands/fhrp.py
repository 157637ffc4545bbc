"""`standby` and `vrrp`, which differ in their defaults more than in their words, and `track`."""

from ipaddress import IPv4Address

from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.config.fhrp import DEFAULT_DECREMENT, DEFAULT_PRIORITY, Gateways, Group, Tracks
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import NotEmulated, Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.ipv4 import is_host_address
from vector_app.network.ios.modes import CONFIG, INTERFACE, Mode
from vector_app.network.lab.checks.fhrp import Protocol

TRACK = Mode("tracking configuration", "(config-track)#", CONFIG)
STANDBY, VRRP = "standby [<number:0-4095>]", "vrrp <number:1-255>"
EITHER = f"{{{STANDBY}|{VRRP}}}"
LAST_V1_GROUP = 255

explain({"standby": "HSRP interface configuration and state", "vrrp": "VRRP interface configuration and state"})
explain({"decrement": "Priority decrement", "msec": "Specify the time in milliseconds"})


def _groups(console: Console, number: int, vrrp: bool) -> list[Group]:
    for port in console.interfaces:
        if not port.routed or port.is_loopback:
            raise Rejected(f"% {port.name} cannot be in a gateway group: it is not a routed Ethernet interface.")
        if number > LAST_V1_GROUP and port[Gateways].hsrp_version == 1:
            raise Rejected(f"% Group numbers above {LAST_V1_GROUP} need HSRP version 2.")
    return [port[Gateways].group(Protocol.VRRP if vrrp else Protocol.HSRP, number) for port in console.interfaces]


@INTERFACE.command(f"{EITHER} ip <address:ipv4>")
def virtual_address(console: Console, address: IPv4Address, number: int = 0, vrrp: bool = False) -> None:
    """Enable the group and set the virtual IP address."""
    if not is_host_address(address):
        raise Rejected(f"% Invalid virtual IP address {address}")
    selected = list(zip(console.interfaces, _groups(console, number, vrrp), strict=True))
    for port, group in selected:
        if not vrrp and any(own.ip == address for own in port.addresses):
            raise Rejected("% address cannot equal interface IP address")
        for other in port[Gateways].in_order():
            if other is not group and other.address == address:
                raise Rejected(f"% Address {address} in group {other.number}")
    for port, group in selected:
        if not any(address in own.network for own in port.addresses):
            console.say("% Warning: address is not within a subnet on this interface")
        group.address = address


@INTERFACE.command(f"no {EITHER} ip [<address:ipv4>]")
def no_virtual_address(console: Console, number: int = 0, vrrp: bool = False) -> None:
    """Enable the group and set the virtual IP address."""
    for group in _groups(console, number, vrrp):
        group.address = None


@INTERFACE.command(f"{STANDBY} ip")
def learnt_address(console: Console) -> None:
    """Enable the group and set the virtual IP address."""
    raise NotEmulated("learning the virtual address from the active router. Give the address")


@INTERFACE.command(f"no {EITHER}")
def no_group(console: Console, number: int | None = None, vrrp: bool = False) -> None:
    """Remove the group."""
    protocol = Protocol.VRRP if vrrp else Protocol.HSRP
    for port in console.interfaces:
        for group in port[Gateways].in_order():
            if group.protocol is protocol and number in (None, group.number):
                del port[Gateways].groups[protocol, group.number]


@INTERFACE.command("standby version <version:1-2>", "no standby version [<old:1-2>]")
def hsrp_version(console: Console, version: int = 1) -> None:
    """HSRP version."""
    for port in console.interfaces:
        if version == 1 and any(group.number > LAST_V1_GROUP for group in port[Gateways].in_order()):
            raise Rejected(f"% Cannot change to version 1 while there are groups above {LAST_V1_GROUP}.")
    for port in console.interfaces:
        port[Gateways].hsrp_version = version


@INTERFACE.command(
    f"{STANDBY} priority <level:0-255>", f"{VRRP} priority <level:1-254>", f"no {EITHER} priority [<old:0-255>]"
)
def priority(console: Console, number: int = 0, vrrp: bool = False, level: int = DEFAULT_PRIORITY) -> None:
    """Priority level."""
    for group in _groups(console, number, vrrp):
        group.priority = level


@INTERFACE.command(f"[no] {EITHER} preempt")
def preempt(console: Console, number: int = 0, vrrp: bool = False, no: bool = False) -> None:
    """Overthrow lower priority active routers."""
    for group in _groups(console, number, vrrp):
        group.preempt = not no


@INTERFACE.command(
    f"{STANDBY} timers {{<hello:1-254>|msec <hello_ms:15-999>}} {{<hold:1-255>|msec <hold_ms:50-3000>}}",
    f"{VRRP} timers advertise {{<hello:1-255>|msec <hello_ms:50-999>}}",
    f"no {EITHER} timers [<old:line>]",
)
def timers(
    console: Console,
    number: int = 0,
    vrrp: bool = False,
    hello: int = 0,
    hello_ms: int = 0,
    hold: int = 0,
    hold_ms: int = 0,
) -> None:
    """Hello and hold timers."""
    hello_ms, hold_ms = hello_ms or 1000 * hello, hold_ms or 1000 * hold
    if 0 < hold_ms <= hello_ms:
        raise Rejected("% The hold time must be greater than the hello time.")
    for group in _groups(console, number, vrrp):
        group.hello_ms, group.hold_ms = hello_ms or None, hold_ms or None


@INTERFACE.command(
    f"{EITHER} authentication {{text|md5 key-string}} <key:word>",
    f"{EITHER} authentication <key:word>",
    f"no {EITHER} authentication [<old:line>]",
)
def authentication(console: Console, number: int = 0, vrrp: bool = False, md5: bool = False, key: str = "") -> None:
    """Authentication."""
    for group in _groups(console, number, vrrp):
        group.authentication = key and f"{'md5 key-string' if md5 else 'text'} {key}"


@INTERFACE.command(
    f"{{{STANDBY} name <name:word>|{VRRP} description <name:line>}}",
    f"no {{{STANDBY} name|{VRRP} description}} [<old:line>]",
)
def group_name(console: Console, number: int = 0, vrrp: bool = False, name: str = "") -> None:
    """Name of the group."""
    for group in _groups(console, number, vrrp):
        group.name = name


@INTERFACE.command(
    f"[no] {EITHER} track <tracked:1-1000> [decrement <by:1-255>]",
    f"[no] {STANDBY} track <tracked:interface> [[decrement] <by:1-255>]",
)
def track(
    console: Console,
    tracked: int | str,
    number: int = 0,
    vrrp: bool = False,
    by: int = DEFAULT_DECREMENT,
    no: bool = False,
) -> None:
    """Priority tracking."""
    for group in _groups(console, number, vrrp):
        if no:
            group.tracks.pop(tracked, None)
        else:
            group.tracks[tracked] = by


@CONFIG.command("track <number:1-1000> interface <name:interface> line-protocol")
def track_object(console: Console, number: int, name: str) -> None:
    """Track an interface's line protocol."""
    console.config[Tracks].interfaces[number] = name
    console.enter(TRACK)


@CONFIG.command("no track <number:1-1000> [interface <name:interface> line-protocol]")
def no_track_object(console: Console, number: int) -> None:
    """Track an interface's line protocol."""
    console.config[Tracks].interfaces.pop(number, None)


not_emulated("delays in HSRP, VRRP and tracking", {INTERFACE: f"{EITHER} preempt delay|standby delay", TRACK: "delay"})
not_emulated("VRRPv3, and HSRP for IPv6", {CONFIG: "fhrp", INTERFACE: f"{STANDBY} ipv6|{VRRP} address-family"})
not_emulated(
    "this HSRP or VRRP option",
    {
        INTERFACE: f"{EITHER} {{ip <address:ipv4> secondary|authentication md5 key-chain}}"
        f"|{STANDBY} {{mac-address|follow}}|standby {{use-bia|redirect|bfd}}|{VRRP} {{timers learn|shutdown}}"
    },
)
