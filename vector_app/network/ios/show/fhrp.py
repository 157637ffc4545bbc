from collections.abc import Iterator

from vector_app.network.ios.config.fhrp import DEFAULT_PRIORITY, Gateways, Tracks
from vector_app.network.ios.console import Console
from vector_app.network.ios.live.fhrp import GroupState, LiveFhrp, Speaker, State
from vector_app.network.ios.live.interfaces import dotted
from vector_app.network.ios.modes import USER
from vector_app.network.lab import ports
from vector_app.network.lab.checks.fhrp import Protocol

HSRP_HELLO_MS, HSRP_HOLD_MS, VRRP_HELLO_MS = 3000, 10_000, 1000
OWNER = 255
VRRP_STATES = {State.INIT: "Init", State.STANDBY: "Backup", State.ACTIVE: "Master"}
TRACK_STATES = {True: "Up", False: "Down", None: "Undefined"}


def _chosen(console: Console, protocol: Protocol, name: str | None) -> list[GroupState]:
    groups = console.device.live(LiveFhrp).groups()
    return [each for each in groups if each.group.protocol is protocol and name in (None, each.interface)]


def _hsrp_state(console: Console, live: GroupState) -> str:
    """Of the routers that are not active, only the next in line is the standby."""
    is_further_back = any(each.device == console.device.name for each in live.standbys[1:])
    return "Listen" if is_further_back else live.state.name.title()


def _who(console: Console, speaker: Speaker | None, *, with_priority: bool = False) -> str:
    if not speaker or speaker.device == console.device.name:
        return "local" if speaker else "unknown"
    return f"{speaker.address}, priority {speaker.priority}" if with_priority else str(speaker.address)


def _tracks(console: Console, live: GroupState) -> Iterator[str]:
    for tracked, decrement in live.group.tracks.items():
        state = TRACK_STATES[console.device.live(LiveFhrp).is_tracked_up(tracked)]
        kind = "object" if isinstance(tracked, int) else "interface"
        yield f"    Track {kind} {tracked} state {state} decrement {decrement}"


def _time(ms: int) -> str:
    return f"{ms} msec" if ms % 1000 else f"{ms // 1000} sec"


@USER.command("show standby [<name:interface>] [all] brief")
def standby_brief(console: Console, name: str | None = None) -> list[str]:
    """Brief output."""
    return [
        "                     P indicates configured to preempt.",
        "                     |",
        "Interface   Grp  Pri P State   Active          Standby         Virtual IP",
        *(
            f"{ports.short(live.interface):11} {live.group.number:<4} {live.priority:<3} "
            f"{'P' if live.group.preempt else ' '} {_hsrp_state(console, live):7} {_who(console, live.active):15} "
            f"{_who(console, next(iter(live.standbys), None)):15} {live.group.address or 'unknown'}"
            for live in _chosen(console, Protocol.HSRP, name)
        ),
    ]


@USER.command("show standby [<name:interface>] [all]")
def standby(console: Console, name: str | None = None) -> list[str]:
    """Hot Standby Router Protocol (HSRP) information."""
    return [line for live in _chosen(console, Protocol.HSRP, name) for line in _standby(console, live)]


def _standby(console: Console, live: GroupState) -> Iterator[str]:
    group, version = live.group, console.config.interfaces[live.interface][Gateways].hsrp_version
    yield f"{live.interface} - Group {group.number}{' (version 2)' * (version == 2)}"
    yield f"  State is {_hsrp_state(console, live)}"
    yield f"  Virtual IP address is {group.address or 'unknown'}"
    yield f"  Active virtual MAC address is {dotted(live.mac) if live.active else 'unknown'}"
    yield f"    Local virtual MAC address is {dotted(live.mac)} (v{version} default)"
    yield f"  Hello time {_time(group.hello_ms or HSRP_HELLO_MS)}, hold time {_time(group.hold_ms or HSRP_HOLD_MS)}"
    yield from _authentication(live)
    yield f"  Preemption {'enabled' if group.preempt else 'disabled'}"
    yield f"  Active router is {_who(console, live.active, with_priority=True)}"
    yield f"  Standby router is {_who(console, next(iter(live.standbys), None), with_priority=True)}"
    origin = "default" if group.priority == DEFAULT_PRIORITY else "configured"
    yield f"  Priority {live.priority} ({origin} {group.priority})"
    yield from _tracks(console, live)
    default = f"hsrp-{ports.short(live.interface)}-{group.number}"
    yield f'  Group name is "{group.name or default}" ({"cfgd" if group.name else "default"})'


def _authentication(live: GroupState) -> Iterator[str]:
    kind, _, key = live.group.authentication.partition(" ")
    if kind:
        yield f'  Authentication text, string "{key}"' if kind == "text" else "  Authentication MD5, key-string"


def _master_down_ms(live: GroupState) -> int:
    return 3 * (live.group.hello_ms or VRRP_HELLO_MS) + (256 - live.priority) * 1000 // 256


@USER.command("show vrrp [interface <name:interface>] [all] brief")
def vrrp_brief(console: Console, name: str | None = None) -> list[str]:
    """Brief output."""
    return [
        "Interface          Grp Pri Time  Own Pre State   Master addr     Group addr",
        *(
            f"{ports.short(live.interface):18} {live.group.number:<3} {live.priority:<3} {_master_down_ms(live):<5}  "
            f"{'Y' if live.priority == OWNER else ' '}   {'Y' if live.group.preempt else ' '}  "
            f"{VRRP_STATES[live.state]:7} {live.active.address if live.active else '0.0.0.0'!s:15} "
            f"{live.group.address or '0.0.0.0'}"
            for live in _chosen(console, Protocol.VRRP, name)
        ),
    ]


@USER.command("show vrrp [interface <name:interface>] [all]")
def vrrp(console: Console, name: str | None = None) -> list[str]:
    """VRRP information."""
    return [line for live in _chosen(console, Protocol.VRRP, name) for line in _vrrp(console, live)]


def _vrrp(console: Console, live: GroupState) -> Iterator[str]:
    group, interval = live.group, f"{(live.group.hello_ms or VRRP_HELLO_MS) / 1000:.3f} sec"
    yield f"{live.interface} - Group {group.number}"
    yield f"  State is {VRRP_STATES[live.state]}"
    yield f"  Virtual IP address is {group.address or '0.0.0.0'}"
    yield f"  Virtual MAC address is {dotted(live.mac)}"
    yield f"  Advertisement interval is {interval}"
    yield f"  Preemption {'enabled' if group.preempt else 'disabled'}"
    yield f"  Priority is {live.priority}{f' (cfgd {group.priority})' * (live.priority != group.priority)}"
    yield from _tracks(console, live)
    yield from _authentication(live)
    if master := live.active:
        local = " (local)" if live.state is State.ACTIVE else ""
        yield f"  Master Router is {master.address}{local}, priority is {master.priority}"
        yield f"  Master Advertisement interval is {interval}"
        yield f"  Master Down interval is {_master_down_ms(live) / 1000:.3f} sec"
    yield ""


@USER.command("show track [<number:1-1000>]")
def track(console: Console, number: int | None = None) -> list[str]:
    """Tracking information."""
    fhrp = console.device.live(LiveFhrp)
    return [
        f"Track {each}\n  Interface {name} line-protocol\n  Line protocol is {TRACK_STATES[fhrp.is_tracked_up(each)]}"
        for each, name in sorted(console.config[Tracks].interfaces.items())
        if number in (None, each)
    ]
