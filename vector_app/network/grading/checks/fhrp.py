from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.fhrp import DEFAULT_TIMERS, Gateways, Group, Tracks
from vector_app.network.ios.live.fhrp import GroupState, LiveFhrp, State
from vector_app.network.lab import ports
from vector_app.network.lab.checks.fhrp import VirtualGateway


def group_on(network: Network, device: str, check: VirtualGateway) -> GroupState | None:
    groups = network.nodes[device].live(LiveFhrp).groups()
    wanted = (check.protocol, check.address)
    return next((live for live in groups if (live.group.protocol, live.group.address) == wanted), None)


def _has_values(live: GroupState, check: VirtualGateway) -> bool:
    group = live.group
    usual = DEFAULT_TIMERS[group.protocol]
    timers_ms = [own or 1000 * seconds for own, seconds in zip((group.hello_ms, group.hold_ms), usual, strict=False)]
    return (
        check.group in (None, group.number)
        and check.priority in (None, live.priority)
        and check.preempt in (None, group.preempt)
        and check.authentication in (None, group.authentication)
        and [1000 * seconds for seconds in check.timers] == timers_ms[: len(check.timers)]
    )


def _decrement(config: Config, group: Group, interface: str) -> int:
    """By whichever tracked objects follow the interface, or the port that carries it."""
    total = 0
    for tracked, decrement in group.tracks.items():
        if config[Tracks].interface_of(tracked) in (interface, ports.parent(interface)):
            total += decrement
    return total


@look.register
def virtual_gateway(check: VirtualGateway, network: Network) -> Seen:
    if not (live := group_on(network, check.device, check)):
        return Seen(False, f"{check.device} has no {check.protocol} group for {check.address}")
    others = {each.device: each for each in (live.active, *live.standbys) if each and each.device != check.device}
    outranks = live.group.preempt and all(live.priority > other.priority for other in others.values())
    config = network.nodes[check.device].running
    version = config.interfaces[live.interface][Gateways].hsrp_version
    tracks = {interface: _decrement(config, live.group, interface) for interface in check.tracks}
    passed = (
        live.active is not None
        and (not check.partner or (check.partner in others and bool(group_on(network, check.partner, check))))
        and (live.state is State.ACTIVE or not (check.active or check.preferred))
        and (outranks or not check.preferred)
        and _has_values(live, check)
        and check.version in (None, version)
        and check.tracks == tracks
    )
    company = ", ".join(f"{name} (priority {other.priority})" for name, other in others.items())
    observed = f"{check.device} is {live.state.name.lower()} in group {live.group.number}"
    observed += f" of version {version}" if check.version else ""
    observed += f" with priority {live.priority}, {'pre-empts' if live.group.preempt else 'does not pre-empt'}, "
    for interface, decrement in tracks.items():
        observed += f"drops by {decrement} without {ports.short(interface)}, "
    return Seen(passed, f"{observed}and hears {company or 'no other router'}")
