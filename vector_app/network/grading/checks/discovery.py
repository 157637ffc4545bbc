from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.config.discovery import Protocol
from vector_app.network.ios.live.discovery import LiveDiscovery
from vector_app.network.lab.checks.discovery import Discovered


@look.register
def discovered(check: Discovered, network: Network) -> Seen:
    heard = network.nodes[check.device].live(LiveDiscovery).advertisements(Protocol(check.protocol))
    names = list(dict.fromkeys(each.device for each in heard))
    observed = f"{check.device} sees {', '.join(names) or 'nobody'} by {check.protocol.upper()}"
    return Seen((check.neighbor in names) == check.present, observed)
