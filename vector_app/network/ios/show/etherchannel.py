from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.config.kept import Kept
from vector_app.network.ios.console import Console
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.live.switching import Channel, LiveSwitch
from vector_app.network.ios.modes import USER
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind

FLAGS = """\
Flags:  D - down        P - bundled in port-channel
        I - stand-alone s - suspended
        R - Layer3      S - Layer2
        U - in use      w - waiting to be aggregated
"""

explain({"etherchannel": "EtherChannel information"})


@USER.command("show etherchannel [<number:1-64>] summary", only=DeviceKind.SWITCH)
def summary(console: Console, number: int | None = None) -> list[str]:
    """One-line summary per channel-group."""
    channels = console.device.live(LiveSwitch).channels()
    return [
        FLAGS,
        f"Number of channel-groups in use: {len(channels)}",
        f"Number of aggregators:           {len(channels)}",
        "",
        "Group  Port-channel  Protocol    Ports",
        f"------+-------------+-----------+{'-' * 47}",
        *(_row(channel) for channel in channels if number in (None, channel.number)),
    ]


def _row(channel: Channel) -> str:
    name = f"{ports.short(channel.name)}({'R' if channel.routed else 'S'}{'U' if channel.is_up else 'D'})"
    protocol = "LACP" if channel.mode and channel.mode.is_lacp else "-"
    members = [f"{ports.short(port)}({state})".ljust(12) for port, state in channel.members.items()]
    rows = ("".join(members[start : start + 3]).rstrip() for start in range(0, len(members), 3))
    return (f"{channel.number:<6} {name:15} {protocol:^4}      " + f"\n{'':33}".join(rows)).rstrip()


@USER.command("show etherchannel load-balance", only=DeviceKind.SWITCH)
def load_balance(console: Console) -> list[str]:
    """Load-balance scheme among the ports of a channel."""
    method = console.config[Kept].by_subject.get("port-channel load-balance", "src-mac").split()[-1]
    return ["EtherChannel Load-Balancing Configuration:", f"        {method}"]


not_emulated(
    "this view of a channel. Use show etherchannel summary",
    {USER: "show lacp|show etherchannel [<number:1-64>] {detail|port|port-channel|protocol}"},
)
