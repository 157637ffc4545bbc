"""Who is the DR and the BDR of each segment, for a device's memory. Neither is overthrown by a better latecomer."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from vector_app.network.emulator.memory import DEPUTY, OTHER, WINNER
from vector_app.network.ios.config.ospf import OspfPort
from vector_app.network.ios.config.ospfv3 import Ospfv3Port
from vector_app.network.ios.live.ospf import OspfInterface
from vector_app.network.ios.live.ospfv3 import Ospfv3Interface

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node

PLACES = {"DR": WINNER, "BDR": DEPUTY}
NO_ELECTION = ("P2P", "LOOP")


def ospf_places(
    protocol: str,
    node: "Node",
    setting: type[OspfPort | Ospfv3Port],
    interfaces: Callable[[], Sequence[OspfInterface | Ospfv3Interface]],
) -> dict[str, int]:
    """Empty unless someone has set a priority, since repeating an election makes a lab slower to start."""
    ports = (port for each in node.network.nodes.values() for port in each.running.interfaces.values())
    priorities = sorted({port[setting].priority for port in ports}, reverse=True)
    if priorities == [setting().priority]:
        return {}
    places = {}
    for each in interfaces():
        if each.state not in NO_ELECTION:
            # The rest follow by priority, so an election that was still under way ends as it would have.
            in_line = OTHER + priorities.index(node.running.interfaces[each.name][setting].priority)
            places[f"{protocol} {each.name}"] = PLACES.get(each.state, in_line)
    return places
