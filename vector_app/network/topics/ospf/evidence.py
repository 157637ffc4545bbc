from collections.abc import Iterator
from ipaddress import IPv4Address
from itertools import permutations
from math import inf

from vector_app.network.blueprint.elements import Device, Interface, Purpose
from vector_app.network.blueprint.statements import Statement
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.ospf import DEFAULT_DISTANCE, DEFAULT_PATHS, Ospf, OspfPort
from vector_app.network.ios.config.ospf_versions import (
    DEFAULT_HELLO,
    DEFAULT_PRIORITY,
    DEFAULT_REFERENCE_MBPS,
    AnyOspfPort,
    NetworkType,
)
from vector_app.network.ios.config.ospfv3 import Ospfv3, Ospfv3Port
from vector_app.network.topics.composer.evidence import Finding, Solved, find_line, finds, found
from vector_app.network.topics.composer.steps import wildcarded
from vector_app.network.topics.composer.topic import TOPICS
from vector_app.network.topics.igp.evidence import decided_by, line_or_default, running_configs
from vector_app.network.topics.igp.scopes import names_a_subnet
from vector_app.network.topics.ospf.settings import ElectionRole, Method
from vector_app.network.topics.ospf.stated_areas import is_in_block

PROCESS = r"(ipv6 )?router ospf \d+"
DEFAULTS = {
    "ospf.priority": DEFAULT_PRIORITY,
    "ospf.reference_bandwidth": DEFAULT_REFERENCE_MBPS,
    "ospf.hello": DEFAULT_HELLO,
    "ospf.dead": 4 * DEFAULT_HELLO,
    "ospf.network_type": NetworkType.BROADCAST,
    "ospf.distance": DEFAULT_DISTANCE,
    "ospf.maximum_paths": DEFAULT_PATHS,
}


def phrase(key: str, **values: object) -> str:
    return TOPICS["ospf"].phrase(key, **values)


def area_of(port: Interface, config: Config) -> int | None:
    """In OSPFv2, or else in OSPFv3."""
    interface, process = config.interfaces.get(port.name), config[Ospf].process
    if interface is None:
        return None
    area = process.area_of(interface) if process else interface[Ospfv3Port].area
    return None if area is None else int(area)


def areas_by_port(solved: Solved) -> dict[Interface, int]:
    areas = {}
    for router, config in running_configs(solved).items():
        for port in solved.network.interfaces(router):
            area = area_of(port, config)
            if area is not None:
                areas[port] = area
    return areas


@finds(*DEFAULTS)
def value(statement: Statement, solved: Solved) -> Finding:
    return line_or_default(statement, solved, DEFAULTS[statement.key], PROCESS)


@finds("ospf.process_id", "ospf.router_id")
def identifier(statement: Statement, solved: Solved) -> Finding:
    if not solved.matching(r"router ospf \d+"):
        statement = statement.model_copy(update={"key": statement.key.replace("ospf.", "ospfv3.")})
    if statement.key.endswith("router_id") and not statement.scope.device:
        return found(solved.matching(f"router-id {statement.typed}"), phrase("nowhere", what=statement))
    return find_line(statement, solved)


@finds("ospf.id_from_loopback")
def id_from_loopback(statement: Statement, solved: Solved) -> Finding:
    places = []
    for router, config in running_configs(solved).items():
        process = config[Ospf].process or config[Ospfv3].process
        loopbacks = solved.network.interfaces(router, Purpose.LOOPBACK)
        if process and loopbacks and not process.router_id and solved.network.covers(statement.scope, router):
            places.append(max(loopbacks, key=lambda port: port.ip))
    if statement.typed:
        return found(places, phrase("nowhere", what=statement))
    return Finding(not places, str(statement))


def _method_of(port: Interface, config: Config) -> tuple[list[Method], str]:
    """A statement for a /32 is of both kinds."""
    interface, process = config.interfaces[port.name], config[Ospf].process
    if not process or interface[OspfPort].area is not None:
        return [Method.INTERFACE], f"{port}: ospf area {area_of(port, config)}"
    line = min((each for each in process.networks if each.covers(port.ip)), key=lambda each: each.wildcard)
    wildcards = {Method.WILDCARD: port.address.hostmask, Method.QUAD_ZERO: IPv4Address(0)}
    return [method for method, own in wildcards.items() if own == line.wildcard], f"{port.device}: network {line}"


@finds("ospf.method")
def method(statement: Statement, solved: Solved) -> Finding:
    places = []
    for port, config in decided_by(statement, solved):
        if area_of(port, config) is not None:
            methods, line = _method_of(port, config)
            if statement.typed not in methods:
                return Finding(False, phrase("instead", line=line))
            places.append(line)
    return found(places, phrase("nowhere", what=statement))


@finds("ospf.area", "ospf.areas")
def area(statement: Statement, solved: Solved) -> Finding:
    """A subnet must be in it wholly. A router need only have an interface there."""
    scope, areas = statement.scope, {}
    for port, own in areas_by_port(solved).items():
        if solved.network.covers(scope, port) or is_in_block(scope, port.subnet):
            areas[port] = own
    places = [f"{port}: area {own}" for port, own in areas.items() if own == statement.typed]
    narrower = [each for each in solved.network.stated("ospf.area") if each.scope.rank > scope.rank]
    for port, own in areas.items():
        is_excused = any(solved.network.covers(each.scope, port.subnet) for each in narrower)
        if own != statement.typed and (not places or (names_a_subnet(scope) and not is_excused)):
            return Finding(False, phrase("instead", line=f"{port} in area {own}"))
    return found(places, phrase("nowhere", what=statement))


def _on_segment(port: Interface, solved: Solved) -> Iterator[tuple[Device, AnyOspfPort, IPv4Address]]:
    for end in port.subnet.routers:
        config = running_configs(solved).get(end.device)
        if config and area_of(end, config) is not None:
            process = config[Ospf].process or config[Ospfv3].process
            interface = config.interfaces[end.name]
            own = interface[OspfPort] if config[Ospf].process else interface[Ospfv3Port]
            yield end.device, own, (process and process.router_id) or IPv4Address(0)


@finds("ospf.role")
def role(statement: Statement, solved: Solved) -> Finding:
    places = []
    for port, _ in decided_by(statement, solved):
        ranked = sorted(_on_segment(port, solved), key=lambda each: (each[1].priority, each[2]), reverse=True)
        if all(own.priority == DEFAULT_PRIORITY for _, own, _ in ranked):
            continue
        for place, (router, own, _) in enumerate(ranked):
            held = [ElectionRole.DR, ElectionRole.BDR, None][min(place, 2)] if own.priority else ElectionRole.NEVER
            if router == port.device and held is statement.typed:
                places.append(f"{port}: ospf priority {own.priority}")
    return found(places, phrase("nowhere", what=statement))


@finds("ospf.election", "ospf.costs")
def subject(statement: Statement, solved: Solved) -> Finding:
    pattern = r"ip(v6)? ospf priority \d+" if statement.key == "ospf.election" else r"(ip(v6)? ospf cost|bandwidth) \d+"
    lines = solved.matching(pattern)
    if statement.typed:
        return found(lines, phrase("nowhere", what=statement))
    return Finding(not lines, phrase("instead", line=lines[0]) if lines else str(statement))


@finds("ospf.through")
def through(statement: Statement, solved: Solved) -> Finding:
    """By the costs in force, it is on the cheapest way between two other routers that have a way round it too."""
    costs: dict[tuple[str, str], float] = {}
    for router, config in running_configs(solved).items():
        for port in solved.network.interfaces(router, Purpose.LINK):
            process = config[Ospf].process or config[Ospfv3].process
            if process and area_of(port, config) is not None and len(port.subnet.routers) == 2:
                ends = (router.name, port.peer.device.name)
                costs[ends] = min(costs.get(ends, inf), process.cost_of(config.interfaces[port.name]))
    around = {ends: cost for ends, cost in costs.items() if statement.typed not in ends}
    best, others = _cheapest(costs), _cheapest(around)
    hops, hops_around = _cheapest(dict.fromkeys(costs, 1)), _cheapest(dict.fromkeys(around, 1))
    for (source, target), cost in others.items():
        if best[source, target] < cost and hops[source, target] == hops_around[source, target]:
            return Finding(True, phrase("goes_through", source=source, target=target, router=statement.typed))
    return Finding(False, phrase("nowhere", what=statement))


def _cheapest(costs: dict[tuple[str, str], float]) -> dict[tuple[str, str], float]:
    best, routers = dict(costs), sorted({router for ends in costs for router in ends})
    for middle, source, target in permutations(routers, 3):
        cost = best.get((source, middle), inf) + best.get((middle, target), inf)
        if cost < best.get((source, target), inf):
            best[source, target] = cost
    return best


@finds("ospf.network")
def wide_statement(statement: Statement, solved: Solved) -> Finding:
    lines = solved.matching(rf"network {wildcarded(statement.typed)} area \S+", "router ospf")
    return found([line for line in lines if solved.is_in(statement.scope, line)], phrase("nowhere", what=statement))
