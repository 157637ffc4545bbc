"""Reads the addresses that a learner chose, so that a check can be made on their plan."""

from collections.abc import Mapping
from ipaddress import IPv4Interface

from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.live.interfaces import InterfaceState, LiveInterfaces
from vector_app.network.lab.checks import Check
from vector_app.network.lab.choices import renumbered


def look_on_their_plan(check: Check, network: Network) -> Seen:
    chosen = {}
    for choice in check.follows:
        addresses = ipv4_addresses(network, choice.device, choice.interface)
        if not addresses:
            return Seen(False, f"{choice.port} has no address yet")
        chosen[choice] = addresses[0]
    theirs = renumbered(check.model_dump_json(exclude={"follows"}), chosen)
    return look(check.model_validate_json(theirs), network)


def states_of(network: Network, device: str) -> Mapping[str, InterfaceState]:
    return network.remembered(network.nodes[device].live(LiveInterfaces).states)


def ipv4_addresses(network: Network, device: str, interface: str) -> list[IPv4Interface]:
    state = states_of(network, device).get(interface)
    return [address for address in state.addresses if isinstance(address, IPv4Interface)] if state else []
