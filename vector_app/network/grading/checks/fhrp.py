from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.live.fhrp import GroupState, LiveFhrp, State
from vector_app.network.lab.checks.fhrp import VirtualGateway


def group_on(network: Network, device: str, check: VirtualGateway) -> GroupState | None:
    groups = network.nodes[device].live(LiveFhrp).groups()
    wanted = (check.protocol, check.address)
    return next((live for live in groups if (live.group.protocol, live.group.address) == wanted), None)


@look.register
def virtual_gateway(check: VirtualGateway, network: Network) -> Seen:
    if not (live := group_on(network, check.device, check)):
        return Seen(False, f"{check.device} has no {check.protocol} group for {check.address}")
    others = {each.device: each for each in (live.active, *live.standbys) if each and each.device != check.device}
    outranks = live.group.preempt and all(live.priority > other.priority for other in others.values())
    passed = (
        live.active is not None
        and (not check.partner or (check.partner in others and bool(group_on(network, check.partner, check))))
        and (live.state is State.ACTIVE or not (check.active or check.preferred))
        and (outranks or not check.preferred)
    )
    company = ", ".join(f"{name} (priority {other.priority})" for name, other in others.items())
    return Seen(
        passed,
        f"{check.device} is {live.state.name.lower()} in group {live.group.number} with priority {live.priority}, "
        f"{'pre-empts' if live.group.preempt else 'does not pre-empt'}, and hears {company or 'no other router'}",
    )
