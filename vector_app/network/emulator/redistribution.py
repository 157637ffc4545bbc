"""A routing process's `redistribute` lines, as FRR takes them.

policy = FrrPolicy(node.running, "isisd")
lines = redistribution_lines(node.running, RouteSource.ISIS, process.redistribution, policy)
daemon.configure(policy.ahead_of({("router isis 1",): lines}))
"""

from collections.abc import Iterator
from dataclasses import replace
from ipaddress import IPv4Network

from vector_app.network.emulator.policy import FrrPolicy, MapEntry
from vector_app.network.ios.config.base import Config, Interface
from vector_app.network.ios.config.isis import Isis
from vector_app.network.ios.config.ospf import Ospf
from vector_app.network.ios.config.redistribution import Redistribute, Redistribution
from vector_app.network.ios.config.rip import Rip
from vector_app.network.lab.checks.routing import RouteSource

CLASSFUL = ["permit 0.0.0.0/1 le 8", "permit 128.0.0.0/2 le 16", "permit 192.0.0.0/3 le 24"]
RIP_UNREACHABLE = 16


def redistribution_lines(config: Config, into: RouteSource, wanted: Redistribution, policy: FrrPolicy) -> list[str]:
    rules = [
        replace(rule, metric=_metric(rule.source, into, wanted.metric_of(rule)))
        for rule in wanted.in_order()
        if _is_running(config, rule)
    ]
    lines = [line for rule in rules for line in _lines(rule, into, policy, [_entry(rule, into, policy)])]
    # IOS takes the networks that a protocol runs on along with its routes, unless `redistribute connected` has a say.
    along = {rule: networks for rule in rules if (networks := _own_networks(config, rule.source))}
    if along and RouteSource.CONNECTED not in wanted.rules:
        entries = [_entry(rule, into, policy, networks) for rule, networks in along.items()]
        lines += _lines(replace(next(iter(along)), source=RouteSource.CONNECTED), into, policy, entries)
    return lines


def _is_running(config: Config, rule: Redistribute) -> bool:
    """A line that names an OSPF process which the router does not have takes nothing."""
    ospf = config[Ospf].process
    return rule.source is not RouteSource.OSPF or bool(ospf and ospf.id == rule.process)


def _metric(source: RouteSource, into: RouteSource, typed: int | None) -> int | None:
    """IOS's seed metrics. RIP's is infinite, so that nothing is advertised until one is given."""
    if into is RouteSource.RIP:
        return typed or (1 if source in (RouteSource.CONNECTED, RouteSource.STATIC) else RIP_UNREACHABLE)
    if into is RouteSource.OSPF and typed is None:
        return 1 if source is RouteSource.BGP else 20
    return typed


def _own_networks(config: Config, source: RouteSource) -> list[IPv4Network]:
    process = {
        RouteSource.OSPF: config[Ospf].process,
        RouteSource.RIP: config[Rip].process,
        RouteSource.ISIS: config[Isis].process,
    }.get(source)
    ports: list[Interface] = list(filter(process.runs_on, config.in_order())) if process else []
    return [address.network for port in ports for address in port.addresses]


def _entry(rule: Redistribute, into: RouteSource, policy: FrrPolicy, only: list[IPv4Network] | None = None) -> MapEntry:
    lines = [f"set tag {rule.tag}"] if rule.tag else []
    if only:
        lines.append(f"match ip address prefix-list {policy.literal_list([f'permit {network}' for network in only])}")
    if rule.route_map:
        lines.append(f"call {policy.route_map(rule.route_map)}")
    if into is RouteSource.OSPF and not rule.subnets:
        inner = policy.literal_map([("permit", lines)])
        lines = [f"match ip address prefix-list {policy.literal_list(CLASSFUL)}", f"call {inner}"]
    return "permit", lines


def _lines(rule: Redistribute, into: RouteSource, policy: FrrPolicy, entries: list[MapEntry]) -> Iterator[str]:
    options = "" if rule.metric is None else f" metric {rule.metric}"
    options += " metric-type 1" * (rule.metric_type == 1)
    if any(lines for _, lines in entries):
        options += f" route-map {policy.literal_map(entries)}"
    if into is RouteSource.ISIS:
        levels = (rule.levels or "level-2").split("-")[1:]
        yield from (f"redistribute ipv4 {rule.source} level-{level}{options}" for level in levels)
    else:
        yield f"redistribute {rule.source}{options}"
