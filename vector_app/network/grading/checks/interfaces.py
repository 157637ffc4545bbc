from ipaddress import IPv4Interface, IPv6Interface

from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.live.interfaces import LiveInterfaces, Status
from vector_app.network.ios.live.ipv6 import LiveIpv6
from vector_app.network.lab import ports
from vector_app.network.lab.checks.interfaces import Address


@look.register
def address(check: Address, network: Network) -> Seen:
    name = f"{check.device} {ports.short(check.interface)}"
    state = network.remembered(network.nodes[check.device].live(LiveInterfaces).states).get(check.interface)
    if not state:
        return Seen(False, f"{name} does not exist")
    if check.own_end and state.status is Status.DOWN:
        node = network.nodes[check.device]
        typed: list[IPv4Interface | IPv6Interface] = [*node.running.interfaces[check.interface].addresses]
        typed += node.live(LiveIpv6).addresses(check.interface)
        listed = ", ".join(str(address) for address in typed if address.version == check.address.version)
        return Seen(check.address in typed, f"{name} has {listed or 'no address'}, and its link is down")
    if not state.is_up:
        return Seen(False, f"{name} is {state.status}")
    primary = network.nodes[check.device].running.interfaces[check.interface].address if check.primary else None
    if primary and primary != check.address:
        return Seen(False, f"{name} is up with {primary} as its primary address")
    own = [str(address) for address in state.addresses if address.version == check.address.version]
    return Seen(check.address in state.addresses, f"{name} is up with {', '.join(own) or 'no address'}")
