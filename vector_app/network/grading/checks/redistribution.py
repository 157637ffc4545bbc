from ipaddress import IPv4Network

from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.grading.policy.routes import OWN_PATH, Filters, Prefixes
from vector_app.network.grading.policy.sets import TooIntricate
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.bgp import Bgp, BgpProcess
from vector_app.network.ios.config.isis import Isis, IsisProcess
from vector_app.network.ios.config.ospf import Ospf, OspfProcess
from vector_app.network.ios.config.ospfv3 import Ospfv3
from vector_app.network.ios.config.redistribution import Redistribute
from vector_app.network.ios.config.rip import Rip, RipProcess
from vector_app.network.ios.live.routing import LiveRoutes
from vector_app.network.lab.checks.redistribution import NAMES, OriginatesDefault, Redistributes
from vector_app.network.lab.checks.routing import RouteSource

USUAL_METRIC_TYPE = 2


def _process(config: Config, protocol: RouteSource) -> RipProcess | OspfProcess | IsisProcess | BgpProcess | None:
    processes = {
        RouteSource.RIP: config[Rip].process,
        RouteSource.OSPF: config[Ospf].process,
        RouteSource.ISIS: config[Isis].process,
        RouteSource.BGP: config[Bgp].process,
    }
    return processes.get(protocol)


@look.register
def redistributes(check: Redistributes, network: Network) -> Seen:
    config, into = network.nodes[check.device].running, NAMES.get(check.into, check.into)
    process = _process(config, check.into)
    if not process:
        return Seen(False, f"{check.device} is not running {into}")
    rule = process.redistribution.rules.get(check.source)
    if not rule:
        return Seen(False, f"{check.device} takes no such routes into {into}")
    observed = f"{check.device}'s {into} has `redistribute {rule}`"
    if rule.process != _number(config, check.source):
        return Seen(False, f"{observed}, and that process is not running")
    if check.subnets and rule.route_map:
        try:
            route = _stopped_for_its_mask(check, network, rule.route_map)
        except TooIntricate:
            return Seen(False, f"{observed}, which is too intricate to be judged; remove what is not needed")
        if route:
            return Seen(False, f"{observed}, which would stop {route} for its mask")
    return Seen(_has_values(check, rule) and (rule.subnets or not check.subnets), observed)


def _stopped_for_its_mask(check: Redistributes, network: Network, route_map: str) -> IPv4Network | None:
    """A map may stop a network whole, as one that prevents loops does, but not at only some of its lengths."""
    node, prefixes = network.nodes[check.device], Prefixes()
    with node.lock:
        passing = Filters(node.running, prefixes).passing("route-map", route_map, OWN_PATH)
    for route in network.remembered(node.live(LiveRoutes).routes):
        if route.source is check.source and route.prefix.prefixlen:
            known = IPv4Network(route.prefix)
            parts = prefixes.under(known, known.prefixlen, known.max_prefixlen) & prefixes.valid
            if parts & passing and parts - passing:
                return prefixes.witness(parts - passing, [known])
    return None


def _number(config: Config, protocol: RouteSource) -> int | None:
    process = _process(config, protocol)
    if isinstance(process, OspfProcess):
        return process.id
    return process.as_number if isinstance(process, BgpProcess) else None


def _has_values(check: Redistributes, rule: Redistribute) -> bool:
    if (check.metric, check.metric_type, check.tag) == (None, None, None):
        return True
    # A route map could set any of them.
    return (
        (check.metric, check.tag) == (rule.metric, rule.tag)
        and (check.metric_type or USUAL_METRIC_TYPE) == (rule.metric_type or USUAL_METRIC_TYPE)
        and not rule.route_map
    )


@look.register
def originates_default(check: OriginatesDefault, network: Network) -> Seen:
    config = network.nodes[check.device].running
    process, newer = _process(config, check.into), config[Ospfv3].process
    originates = always = False
    if check.ipv6:
        if newer and check.into is RouteSource.OSPF:
            originates, always = newer.originates_default, newer.originates_always
    elif isinstance(process, OspfProcess) and process.default:
        originates, always = True, process.default.always
    elif isinstance(process, RipProcess | IsisProcess):
        originates = always = process.originates_default
    if not originates:
        return Seen(False, f"{check.device} originates no default route there")
    observed = f"{check.device} originates one {'always' if always else 'while it has one'}"
    return Seen(always or not check.always, observed)
