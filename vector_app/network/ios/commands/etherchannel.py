from vector_app.network.ios.commands.interfaces import MOST_CHANNELS, find_or_create
from vector_app.network.ios.commands.kept import keep_globally, keep_on_interfaces
from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.commands.vlans import SWITCH, copy_switching
from vector_app.network.ios.config.etherchannel import ChannelGroup, ChannelMode, members
from vector_app.network.ios.config.port_security import PortSecurity
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.modes import CONFIG, INTERFACE, USER
from vector_app.network.lab import ports

MOST_MEMBERS = 8

explain(
    {
        "mode active": "Enable LACP unconditionally",
        "mode passive": "Enable LACP only if a LACP device is detected",
        "mode on": "Enable Etherchannel only",
    }
)


@INTERFACE.command(f"channel-group <number:1-{MOST_CHANNELS}> mode mode={{active|passive|on}}", only=SWITCH)
def channel_group(console: Console, number: int, mode: str) -> None:
    """Etherchannel/port bundling configuration."""
    config, joining, name = console.config, console.interfaces, f"Port-channel{number}"
    staying = [port for port in members(config, name) if port not in joining]
    for port in joining:
        if not ports.is_physical(port.name):
            raise Rejected(f"Command rejected: {port.name} is not a physical port.")
        if port[PortSecurity].enabled:
            raise Rejected(f"Command rejected: {port.name} is a secure port.")
    if any(port[ChannelGroup].mode.is_lacp != ChannelMode(mode).is_lacp for port in staying):
        raise Rejected(f"Command rejected (Channel protocol mismatch for interface in group {number})")
    if len(staying) + len(joining) > MOST_MEMBERS:
        raise Rejected(f"Command rejected: a channel has at most {MOST_MEMBERS} ports.")
    if name not in config.interfaces:
        copy_switching(joining[0], find_or_create(config, name))
        console.say(f"Creating a port-channel interface Port-channel {number}")
    for port in joining:
        port.settings[ChannelGroup] = ChannelGroup(number, ChannelMode(mode))


@INTERFACE.command(f"no channel-group [<old:1-{MOST_CHANNELS}> [mode [active|passive|on]]]", only=SWITCH)
def no_channel_group(console: Console) -> None:
    """Take the port out of its channel."""
    for port in console.interfaces:
        port.settings[ChannelGroup] = ChannelGroup()


keep_globally("port-channel load-balance <method:word>")
keep_on_interfaces(
    "[no] channel-protocol lacp",
)
not_emulated(
    "PAgP. Use LACP instead",
    {INTERFACE: "channel-group <number:1-255> mode {auto|desirable}|channel-protocol pagp|pagp", USER: "show pagp"},
)
not_emulated("LACP priorities, rates and limits", {CONFIG: "lacp", INTERFACE: "lacp|port-channel"})
