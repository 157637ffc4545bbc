from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.live.ospf import LiveOspf
from vector_app.network.lab import ports
from vector_app.network.lab.checks.ospf import OspfAdjacent, OspfEnabled, OspfRouterId


@look.register
def router_id(check: OspfRouterId, network: Network) -> Seen:
    found = network.nodes[check.device].live(LiveOspf).router_id()
    observed = f"{check.device}'s router ID is {found}" if found else f"{check.device} is not running OSPF"
    return Seen(found == check.router_id, observed)


@look.register
def adjacent(check: OspfAdjacent, network: Network) -> Seen:
    heard = [
        neighbour
        for neighbour in network.nodes[check.device].live(LiveOspf).neighbours()
        if check.interface in (None, neighbour.interface) and network.owner(neighbour.address) == check.neighbor
    ]
    if not heard:
        return Seen(not check.present, f"{check.device} has no OSPF neighbour {check.neighbor}")
    best = max(heard, key=lambda neighbour: neighbour.state == "FULL")
    observed = (
        f"{check.device} is {best.state} with {check.neighbor} ({best.router_id}) on {ports.short(best.interface)}"
    )
    return Seen((best.state == "FULL") == check.present, observed)


@look.register
def enabled(check: OspfEnabled, network: Network) -> Seen:
    name = f"{check.device} {ports.short(check.interface)}"
    running = {each.name: each for each in network.nodes[check.device].live(LiveOspf).interfaces()}
    if not (found := running.get(check.interface)):
        return Seen(False, f"OSPF is not running on {name}")
    pairs = (
        (check.area, found.area),
        (check.passive, found.passive),
        (check.cost, found.cost),
        (check.state, found.state),
    )
    observed = f"{name} is in area {found.area}, {'passive' if found.passive else 'active'}, cost {found.cost}"
    return Seen(
        all(wanted in (None, actual) for wanted, actual in pairs), observed + f", {found.state}" * bool(check.state)
    )
