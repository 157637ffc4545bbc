from vector_app.network.emulator.network import Network
from vector_app.network.grading.checks.routing import describe
from vector_app.network.grading.observer import Seen, look
from vector_app.network.grading.paths import route_to
from vector_app.network.ios.config.ospf import NetworkType, Ospf, OspfPort
from vector_app.network.ios.config.ospf_areas import MD5_KEY_LENGTH, SIMPLE_KEY_LENGTH, Authentication
from vector_app.network.ios.config.ospfv3 import Ospfv3
from vector_app.network.ios.live.ospf import LiveOspf
from vector_app.network.lab import ports
from vector_app.network.lab.checks.ospf import (
    OspfAdjacent,
    OspfAreaIs,
    OspfEnabled,
    OspfRoute,
    OspfRouterId,
    OspfRunning,
)
from vector_app.network.lab.checks.routing import RouteSource


@look.register
def router_id(check: OspfRouterId, network: Network) -> Seen:
    node = network.nodes[check.device]
    found, process = node.live(LiveOspf).router_id(), node.running[Ospf].process
    if not (found and process):
        return Seen(False, f"{check.device} is not running OSPF")
    if check.borrowed and process.router_id:
        return Seen(False, f"{check.device} has the router ID {process.router_id} typed")
    return Seen(found == check.router_id, f"{check.device}'s router ID is {found}")


@look.register
def running(check: OspfRunning, network: Network) -> Seen:
    config, name = network.nodes[check.device].running, "OSPFv3" if check.version == 3 else "OSPF"
    older = config[Ospf].process
    process = config[Ospfv3].process if check.version == 3 else older
    if not process:
        return Seen(False, f"{check.device} is not running {name}")
    by_default, is_passive = process.passive.by_default, (check.passive_on or "") in process.passive
    details: list[tuple[object, object, str]] = [
        (check.reference_mbps, process.reference_mbps, f"reference bandwidth {process.reference_mbps}"),
        (check.passive_default, by_default, f"{'passive' if by_default else 'active'} by default"),
        (check.passive_on and True, is_passive, f"{'passive' if is_passive else 'active'} there"),
    ]
    if older:
        details.append((check.distance, older.distance, f"distance {older.distance}"))
        details.append((check.maximum_paths, older.maximum_paths, f"{older.maximum_paths} paths"))
    asked = [(wanted == actual, words) for wanted, actual, words in details if wanted is not None]
    return Seen(
        check.process_id in (None, process.id) and all(holds for holds, _ in asked),
        ", ".join([f"{check.device} runs {name} process {process.id}", *(words for _, words in asked)]),
    )


@look.register
def area(check: OspfAreaIs, network: Network) -> Seen:
    if not (process := network.nodes[check.device].running[Ospf].process):
        return Seen(False, f"{check.device} is not running OSPF")
    found = process.area(check.area)
    ranges = [prefix for prefix, options in found.ranges.items() if options.advertised]
    pairs = [
        (check.kind, found.kind),
        (check.no_summary, found.no_summary),
        (check.authenticated, bool(found.authentication)),
    ]
    holds = all(wanted in (None, actual) for wanted, actual in pairs) and check.range in (None, *ranges)
    return Seen(holds, f"On {check.device}, area {check.area} has {', '.join(found.lines()) or 'no settings'}")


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
        return Seen(not check.present, f"OSPF is not running on {name}")
    config = network.nodes[check.device].running
    process, interface = config[Ospf].process, config.interfaces[check.interface]
    assert process
    port, proof = interface[OspfPort], process.proof_on(interface)
    key, by_interface = proof.key if proof.method is Authentication.MD5 else "", port.area is not None
    password = proof.key if proof.method is Authentication.SIMPLE else ""
    # IOS ignores the rest of a long key.
    md5_key = check.md5_key and check.md5_key[:MD5_KEY_LENGTH]
    simple_key = check.simple_key and check.simple_key[:SIMPLE_KEY_LENGTH]
    kind = port.network_type or NetworkType.BROADCAST
    covering = [each.wildcard for each in process.networks if interface.address and each.covers(interface.address.ip)]
    wildcard = min(covering, default=None)
    details = [
        (check.state, found.state, found.state),
        (check.priority, port.priority, f"priority {port.priority}"),
        (check.hello, port.hello, f"hello {port.hello}"),
        (check.dead, port.dead, f"dead {port.dead}"),
        (md5_key, key, f"{'the' if key == md5_key else 'another' if key else 'no'} MD5 key"),
        (check.key_id, proof.key_id, f"key number {proof.key_id or 'none'}"),
        (
            simple_key,
            password,
            f"{'the' if password == simple_key else 'another' if password else 'no'} clear-text key",
        ),
        (check.point_to_point, kind is NetworkType.POINT_TO_POINT, kind),
        (check.by_statement, bool(covering), f"under {'a' if covering else 'no'} network statement"),
        (
            check.statement.hostmask if check.statement else check.wildcard,
            wildcard,
            f"wildcard mask {wildcard or 'none'}",
        ),
        (
            check.by_interface,
            by_interface,
            f"enabled {'on the interface' if by_interface else 'by a network statement'}",
        ),
    ]
    pairs = [(check.area, found.area), (check.passive, found.passive), (check.cost, found.cost), *details]
    observed = f"{name} is in area {found.area}, {'passive' if found.passive else 'active'}, cost {found.cost}"
    return Seen(
        check.present and all(wanted in (None, actual) for wanted, actual, *_ in pairs),
        ", ".join([observed, *(words for wanted, _, words in details if wanted is not None)]),
    )


@look.register
def route(check: OspfRoute, network: Network) -> Seen:
    found = route_to(network, check.device, check.prefix)
    if not found:
        return Seen(False, f"{check.device} has no route to {check.prefix}")
    as_asked = (found.prefix, found.source, found.subtype) == (check.prefix, RouteSource.OSPF, check.kind)
    return Seen(as_asked, f"{check.device} uses {describe(found)}")
