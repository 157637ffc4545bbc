from ipaddress import IPv4Interface, IPv4Network

from vector_app.network.emulator.network import Network
from vector_app.network.grading.choices import ipv4_addresses, states_of
from vector_app.network.grading.observer import Seen, look
from vector_app.network.lab import ports
from vector_app.network.lab.checks.subnetting import PlannedAddress, address_at, usable_address
from vector_app.network.lab.topology import DeviceKind


@look.register
def planned_address(check: PlannedAddress, network: Network) -> Seen:
    name, state = check.choice.port, states_of(network, check.device).get(check.interface)
    if not state:
        return Seen(False, f"{name} does not exist")
    if not state.is_up:
        return Seen(False, f"{name} is {state.status}")
    own = ipv4_addresses(network, check.device, check.interface)
    observed = f"{name} is up with {', '.join(map(str, own)) or 'no address'}"
    if len(own) != 1:
        return Seen(False, f"{observed}, and must have just one" if own else observed)
    if check.leader == check.choice:
        mistake = _mistake_in_plan(check, own[0].network, network)
    else:
        mistake = _mistake_in_joining(check, own[0], network)
    mistake = mistake or _mistake_in_place(check, own[0])
    return Seen(not mistake, f"{observed}, which {mistake}" if mistake else observed)


def _mistake_in_plan(check: PlannedAddress, subnet: IPv4Network, network: Network) -> str:
    length = check.address.network.prefixlen
    if not subnet.subnet_of(check.block):
        return f"is not inside {check.block}"
    if subnet.prefixlen != length:
        return "is too small" if subnet.prefixlen > length else "is larger than it need be"
    if other := _overlapping(check, subnet, network):
        return f"overlaps the subnet of {other}"
    if check.among and subnet not in check.among:
        return "is not where the order that was asked for puts it"
    return ""


def _overlapping(check: PlannedAddress, subnet: IPv4Network, network: Network) -> str:
    """A PC with a stray address loses its own marks, and not those of the router whose subnet it strayed into."""
    members = {(member.device, member.interface) for member in [check.choice, *check.members]}
    kinds = (DeviceKind.ROUTER, network.nodes[check.device].kind)
    for name, node in network.nodes.items():
        for interface in states_of(network, name) if node.kind in kinds else ():
            addresses = [] if (name, interface) in members else ipv4_addresses(network, name, interface)
            if any(address.network.overlaps(subnet) for address in addresses):
                return f"{name} {ports.short(interface)}"
    return ""


def _mistake_in_joining(check: PlannedAddress, address: IPv4Interface, network: Network) -> str:
    leading = ipv4_addresses(network, check.leader.device, check.leader.interface)
    if address.network not in [each.network for each in leading]:
        return f"is not the subnet of {check.leader.port}"
    for member in check.members:
        theirs = ipv4_addresses(network, member.device, member.interface)
        if member != check.choice and address.ip in [each.ip for each in theirs]:
            return f"{member.port} has too"
    return ""


def _mistake_in_place(check: PlannedAddress, address: IPv4Interface) -> str:
    subnet = address.network
    if subnet.num_addresses > 2 and address.ip in (subnet.network_address, subnet.broadcast_address):
        return "is not a usable address"
    if check.place and address != address_at(subnet, check.place):
        return f"is not {usable_address(check.place)}"
    return ""
