"""Holds a lab to the whole of its text, where that depends on all that the finished lab has.

A topic cannot know which other routes, lists and lines the lab rightly ends up with, so these are added last.
"""

import re
from collections.abc import Iterator, Sequence
from ipaddress import IPv4Network, IPv6Network

from vector_app.network.blueprint.elements import Subnet
from vector_app.network.blueprint.network import Network
from vector_app.network.ios.config.login import Lines
from vector_app.network.ios.config.static import StaticRoutes
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.login import Enable
from vector_app.network.lab.checks.policy import TrafficPolicy, Unfiltered
from vector_app.network.lab.checks.routing import Route
from vector_app.network.lab.checks.system import Unchanged
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.lab import Lab
from vector_app.network.topics.composer.evidence import Solved
from vector_app.network.topics.composer.lineup import topics_of

_REACH = re.compile(r"\breach", re.IGNORECASE)
_APPLIED_LIST = re.compile(r"access-(?:group|class) (\S+)")


def with_guards(solved: Solved) -> Lab:
    lab, tasks = solved.lab, []
    statics = {route.prefix for config in solved.running.values() for route in config[StaticRoutes].routes}
    for task in lab.tasks:
        checks = [_whole(solved, statics, check) for check in task.checks]
        if not task.fault and _REACH.search(task.goal):
            checks += _unfiltered(solved, task.checks)
        tasks.append(task.model_copy(update={"checks": checks}))
    baseline = [*(_whole(solved, statics, check) for check in lab.baseline), *_unchanged(solved)]
    if lab.tickets:
        baseline += _unfiltered(solved, lab.baseline)
    return lab.model_copy(update={"tasks": tasks, "baseline": baseline})


def _whole(solved: Solved, statics: set[IPv4Network | IPv6Network], check: Check) -> Check:
    if isinstance(check, Route) and check.present and solved.lab.topology.device(check.device).runs_ios:
        parts = [each for each in statics if each.overlaps(check.prefix) and each.prefixlen > check.prefix.prefixlen]
        return check.model_copy(update={"whole": True, "besides": tuple(sorted(parts, key=str))})
    if isinstance(check, Enable):
        lines = solved.running[check.device][Lines]
        return check.model_copy(update={"every_line": not any(lines.privileged())})
    return check


def _unfiltered(solved: Solved, checks: Sequence[Check]) -> list[Check]:
    """Pings are only a sample of the traffic between their LANs. In a lab with a policy, that judges every list."""
    lans = _joined_lans(solved.network, checks)
    if not lans or any(isinstance(check, TrafficPolicy) for check in solved.lab.checks):
        return []
    hosts = [host.device.name for lan in lans for host in lan.all_hosts]
    routers = {each.device.name for subnet in solved.network.subnets for each in subnet.routers}
    lines = [line for config in solved.running.values() for line in config.lines()]
    lines += [line for config in solved.lab.configs.values() for line in config]
    own_lists = set(_APPLIED_LIST.findall("\n".join(lines)))
    return [Unfiltered(device=hosts[0], peers=hosts[1:], routers=sorted(routers), own_lists=sorted(own_lists))]


def _joined_lans(network: Network, checks: Sequence[Check]) -> list[Subnet]:
    """Those whose hosts must answer each other's pings, across a router."""
    homes: dict[object, Subnet] = {}
    for lan in network.lans:
        for host in lan.all_hosts:
            homes[host.device.name] = homes[host.ip] = lan
    joined = []
    for check in checks:
        if isinstance(check, Ping) and check.succeeds:
            source, target = homes.get(check.device), homes.get(check.to)
            if source and target and source is not target:
                joined += [source, target]
    return [lan for lan in network.lans if lan in joined]


def _unchanged(solved: Solved) -> Iterator[Check]:
    lab = solved.lab
    worked_on = {step.device for step in lab.solution}
    for topic in topics_of(solved.network):
        for device in topic.off_limits(solved.network):
            if device.name not in worked_on:
                yield Unchanged(device=device.name, config=lab.configs.get(device.name, []))
