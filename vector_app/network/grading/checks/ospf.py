from vector_app.network.emulator.network import Network
from vector_app.network.grading.checks.routing import describe
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.config.ospf import Ospf, OspfPort
from vector_app.network.ios.config.ospf_areas import Authentication
from vector_app.network.ios.live.ospf import LiveOspf
from vector_app.network.ios.live.routing import LiveRoutes, longest_match
from vector_app.network.lab import ports
from vector_app.network.lab.checks.ospf import OspfAdjacent, OspfEnabled, OspfRoute, OspfRouterId
from vector_app.network.lab.checks.routing import RouteSource


@look.register
def router_id(check: OspfRouterId, network: Network) -> Seen:
    found = network.nodes[check.device].live(LiveOspf).router_id()
    observed = f"{check.device}'s router ID is {found}" if found else f"{check.device} is not running OSPF"
    return Seen(found == check.router_id, observed)


@look.register
def adjacent(check: OspfAdjacent, network: Network) -> Seen:
    everyone = network.nodes[check.device].live(LiveOspf).neighbours()
    heard = [
        neighbour
        for neighbour in everyone
        if check.interface in (None, neighbour.interface) and network.owner(neighbour.address) == check.neighbor
    ]
    if not heard:
        return Seen(not check.present, f"{check.device} has no OSPF neighbour {check.neighbor}")
    best = max(heard, key=lambda neighbour: neighbour.state == "FULL")
    observed = f"{check.device} is {best.state} with {check.neighbor} ({best.router_id}) on " + (
        best.interface if best.is_virtual else ports.short(best.interface)
    )
    has_dr = any((each.interface, each.state, each.role) == (best.interface, "FULL", "DR") for each in everyone)
    is_formed = best.state == "FULL" or (check.shared and has_dr and (best.state, best.role) == ("2WAY", "DROTHER"))
    return Seen(is_formed == check.present, observed)


@look.register
def enabled(check: OspfEnabled, network: Network) -> Seen:
    name = f"{check.device} {ports.short(check.interface)}"
    running = {each.name: each for each in network.nodes[check.device].live(LiveOspf).interfaces()}
    if not (found := running.get(check.interface)):
        return Seen(False, f"OSPF is not running on {name}")
    config = network.nodes[check.device].running
    process, interface = config[Ospf].process, config.interfaces[check.interface]
    assert process
    port, proof = interface[OspfPort], process.proof_on(interface)
    key, by_interface = proof.key if proof.method is Authentication.MD5 else "", port.area is not None
    details = [
        (check.state, found.state, found.state),
        (check.priority, port.priority, f"priority {port.priority}"),
        (check.hello, port.hello, f"hello {port.hello}"),
        (check.dead, port.dead, f"dead {port.dead}"),
        (check.md5_key, key, f"{'the' if key == check.md5_key else 'another' if key else 'no'} MD5 key"),
        (
            check.by_interface,
            by_interface,
            f"enabled {'on the interface' if by_interface else 'by a network statement'}",
        ),
    ]
    pairs = [(check.area, found.area), (check.passive, found.passive), (check.cost, found.cost), *details]
    observed = f"{name} is in area {found.area}, {'passive' if found.passive else 'active'}, cost {found.cost}"
    return Seen(
        all(wanted in (None, actual) for wanted, actual, *_ in pairs),
        ", ".join([observed, *(words for wanted, _, words in details if wanted is not None)]),
    )


@look.register
def route(check: OspfRoute, network: Network) -> Seen:
    found = longest_match(network.remembered(network.nodes[check.device].live(LiveRoutes).routes, 4), check.prefix)
    if not found:
        return Seen(False, f"{check.device} has no route to {check.prefix}")
    as_asked = (found.prefix, found.source, found.subtype) == (check.prefix, RouteSource.OSPF, check.kind)
    return Seen(as_asked, f"{check.device} uses {describe(found)}")
