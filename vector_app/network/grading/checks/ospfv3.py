from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.config.ospf_versions import NetworkType
from vector_app.network.ios.config.ospfv3 import Ospfv3, Ospfv3Port
from vector_app.network.ios.live.ospfv3 import LiveOspfv3
from vector_app.network.lab import ports
from vector_app.network.lab.checks.ospfv3 import Ospfv3Adjacent, Ospfv3Enabled, Ospfv3RouterId


@look.register
def router_id(check: Ospfv3RouterId, network: Network) -> Seen:
    node = network.nodes[check.device]
    found, process = node.live(LiveOspfv3).router_id(), node.running[Ospfv3].process
    if not (found and process):
        return Seen(False, f"{check.device} is not running OSPFv3")
    if check.borrowed and process.router_id:
        return Seen(False, f"{check.device} has the OSPFv3 router ID {process.router_id} typed")
    return Seen(found == check.router_id, f"{check.device}'s OSPFv3 router ID is {found}")


@look.register
def adjacent(check: Ospfv3Adjacent, network: Network) -> Seen:
    far = network.nodes[check.neighbor].live(LiveOspfv3).router_id()
    everyone = network.nodes[check.device].live(LiveOspfv3).neighbours()
    heard = [each for each in everyone if each.router_id == far and check.interface in (None, each.interface)]
    if not heard:
        return Seen(False, f"{check.device} has no OSPFv3 neighbour {check.neighbor}")
    best = max(heard, key=lambda each: each.state == "FULL")
    observed = f"{check.device} is {best.state} with {check.neighbor} ({far}) on {ports.short(best.interface)}"
    has_dr = any((each.interface, each.state, each.role) == (best.interface, "FULL", "DR") for each in everyone)
    is_enough = check.shared and has_dr and (best.state, best.role) == ("2WAY", "DROTHER")
    return Seen(best.state == "FULL" or is_enough, observed)


@look.register
def enabled(check: Ospfv3Enabled, network: Network) -> Seen:
    name = f"{check.device} {ports.short(check.interface)}"
    running = {each.name: each for each in network.nodes[check.device].live(LiveOspfv3).interfaces()}
    if not (found := running.get(check.interface)):
        return Seen(not check.present, f"OSPFv3 is not running on {name}")
    port = network.nodes[check.device].running.interfaces[check.interface][Ospfv3Port]
    kind = port.network_type or NetworkType.BROADCAST
    details = [
        (check.state, found.state, found.state),
        (check.priority, port.priority, f"priority {port.priority}"),
        (check.hello, port.hello, f"hello {port.hello}"),
        (check.dead, port.dead, f"dead {port.dead}"),
        (check.point_to_point, kind is NetworkType.POINT_TO_POINT, kind),
    ]
    pairs = [(check.area, found.area), (check.passive, found.passive), (check.cost, found.cost), *details]
    observed = f"{name} is in area {found.area}, {'passive' if found.passive else 'active'}, cost {found.cost}"
    return Seen(
        check.present and all(wanted in (None, actual) for wanted, actual, *_ in pairs),
        ", ".join([observed, *(words for wanted, _, words in details if wanted is not None)]),
    )
