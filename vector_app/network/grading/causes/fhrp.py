from collections.abc import Iterator

from vector_app.network.emulator.network import Network
from vector_app.network.grading.checks.fhrp import group_on
from vector_app.network.grading.explainer import Cause, explain
from vector_app.network.ios.config.fhrp import Gateways
from vector_app.network.ios.live.fhrp import GroupState, State
from vector_app.network.lab import ports
from vector_app.network.lab.checks.fhrp import Protocol, VirtualGateway


@explain.register
def virtual_gateway(check: VirtualGateway, network: Network) -> Iterator[Cause]:
    terms = []
    for device in check.devices():
        if not (live := group_on(network, device, check)):
            yield Cause(device, f"{device} has no {check.protocol} group with the virtual address {check.address}.")
        elif live.state is State.INIT:
            port = f"{device} {ports.short(live.interface)}"
            yield Cause(device, f"{port} is down, or is not on the subnet of {check.address}.")
        else:
            terms.append(_terms(network, device, live))
    if len(terms) == 2:
        for what in (what for what in terms[0] if terms[0][what] != terms[1][what]):
            yield Cause(check.device, f"{check.device} and {check.partner} differ in {what}, so both are active.")


def _terms(network: Network, device: str, live: GroupState) -> dict[str, object]:
    """What two routers must agree on to hear each other."""
    terms: dict[str, object] = {"group number": live.group.number, "authentication": live.group.authentication}
    if live.group.protocol is Protocol.VRRP:
        return terms | {"advertisement interval": live.group.hello_ms or 1000}
    return terms | {"HSRP version": network.nodes[device].running.interfaces[live.interface][Gateways].hsrp_version}
