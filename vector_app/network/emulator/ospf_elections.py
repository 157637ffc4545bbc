"""Who is the DR and the BDR of each segment, for a device's memory. Neither is overthrown by a better latecomer."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from vector_app.network.emulator.memory import DEPUTY, OTHER, WINNER
from vector_app.network.ios.config.ospf import OspfPort
from vector_app.network.ios.config.ospfv3 import Ospfv3Port
from vector_app.network.ios.live.ospf import OspfInterface
from vector_app.network.ios.live.ospfv3 import Ospfv3Interface

if TYPE_CHECKING:
    from vector_app.network.emulator.network import Network

PLACES = {"DR": WINNER, "BDR": DEPUTY}
NO_ELECTION = ("P2P", "LOOP")


def ospf_places(
    protocol: str,
    network: "Network",
    setting: type[OspfPort | Ospfv3Port],
    interfaces: Callable[[], Sequence[OspfInterface | Ospfv3Interface]],
) -> dict[str, int]:
    """Empty unless someone has set a priority, since repeating an election makes a lab slower to start."""
    usual = setting().priority
    ports = (port for node in network.nodes.values() for port in node.running.interfaces.values())
    if all(port[setting].priority == usual for port in ports):
        return {}
    electing = (each for each in interfaces() if each.state not in NO_ELECTION)
    return {f"{protocol} {each.name}": PLACES.get(each.state, OTHER) for each in electing}
