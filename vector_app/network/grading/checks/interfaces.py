from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.live.interfaces import LiveInterfaces
from vector_app.network.lab import ports
from vector_app.network.lab.checks.interfaces import Address


@look.register
def address(check: Address, network: Network) -> Seen:
    name = f"{check.device} {ports.short(check.interface)}"
    state = network.remembered(network.nodes[check.device].live(LiveInterfaces).states).get(check.interface)
    if not state:
        return Seen(False, f"{name} does not exist")
    if not state.is_up:
        return Seen(False, f"{name} is {state.status}")
    primary = network.nodes[check.device].running.interfaces[check.interface].address if check.primary else None
    if primary and primary != check.address:
        return Seen(False, f"{name} is up with {primary} as its primary address")
    own = [str(address) for address in state.addresses if address.version == check.address.version]
    return Seen(check.address in state.addresses, f"{name} is up with {', '.join(own) or 'no address'}")
