from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.live.ipv6 import LiveIpv6
from vector_app.network.lab.checks.ipv6 import Ipv6Forwarding


@look.register
def forwarding(check: Ipv6Forwarding, network: Network) -> Seen:
    forwards = network.nodes[check.device].live(LiveIpv6).is_forwarding()
    return Seen(forwards, f"{check.device} is an IPv6 {'router' if forwards else 'host, and forwards nothing'}")
