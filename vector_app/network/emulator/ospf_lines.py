"""An OSPF process and its interfaces as ospfd's config lines."""

import hashlib
from collections.abc import Iterator

from vector_app.network.emulator.ospf_activity import VIRTUAL_DEAD, VIRTUAL_HELLO, Pace
from vector_app.network.ios.config.base import Interface
from vector_app.network.ios.config.ospf import DEFAULT_DISTANCE, NetworkType, OspfPort, OspfProcess
from vector_app.network.ios.config.ospf_areas import AreaKind, OspfArea


def process_lines(process: OspfProcess) -> Iterator[str]:
    yield f"maximum-paths {process.maximum_paths}"
    if default := process.default:
        metric = 1 if default.metric is None else default.metric
        always = " always" * default.always
        yield f"default-information originate{always} metric {metric} metric-type {default.metric_type}"
    if process.distance != DEFAULT_DISTANCE:
        yield f"distance {process.distance}"
    if process.distances:
        yield " ".join(["distance ospf", *(f"{kind} {value}" for kind, value in process.distances.items())])


def area_lines(process: OspfProcess) -> list[str]:
    return [f"area {number} {line}" for number, area in process.areas.items() for line in _area(process, area)]


def arriving(lines: list[str], applied: list[str]) -> list[str]:
    """The lines to give first. A virtual link made by its bare line would wait ten seconds for its first hello."""
    return [line for line in lines if line in applied or line.split()[-2] != "virtual-link"]


def _area(process: OspfProcess, area: OspfArea) -> Iterator[str]:
    if area.kind is not AreaKind.NORMAL:
        yield area.kind
        if area.no_summary:
            yield f"{area.kind} no-summary"
        if area.default_cost is not None:
            yield f"default-cost {area.default_cost}"
    for prefix, options in area.ranges.items():
        # ospfd never advertises a range that starts where one of its subnets does, unless the host bits are set.
        yield f"range {prefix.broadcast_address}/{prefix.prefixlen}{options}"
    for peer, keys in area.virtual_links.items():
        link = f"virtual-link {peer}"
        yield link
        yield f"{link} hello-interval {VIRTUAL_HELLO} dead-interval {VIRTUAL_DEAD} retransmit-interval 1"
        yield f"{link} authentication authentication-key {_key(keys.proof(process.area(0).authentication))}"


def interface_lines(process: OspfProcess, interface: Interface, pace: Pace, sits_out: bool) -> Iterator[str]:
    port = interface[OspfPort]
    yield from pace.interface_lines
    yield f"ip ospf cost {process.cost_of(interface)}"
    yield f"ip ospf priority {0 if sits_out else port.priority}"
    yield "ip ospf authentication"
    yield f"ip ospf authentication-key {_key(port.hello, port.dead, process.proof_on(interface))}"
    if port.network_type is NetworkType.POINT_TO_POINT:
        yield "ip ospf network point-to-point"
    if interface.is_loopback or interface.name in process.passive:
        yield "ip ospf passive"
    yield f"ip ospf area {int(process.area_of(interface) or 0)}"


def _key(*must_match: object) -> str:
    """Every link runs on the same fast timers, and typed keys never reach the daemon.

    So both go into a key of the emulator's own: unless they match at the two ends, hellos are dropped.
    """
    return hashlib.sha256(repr(must_match).encode()).hexdigest()[:8]
