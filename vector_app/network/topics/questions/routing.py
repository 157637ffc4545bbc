from typing import Any

from vector_app.network.blueprint.elements import Device, Interface, Subnet
from vector_app.network.ios.config.ospf import NetworkType, OspfPort
from vector_app.network.lab.checks.ospf import OspfAdjacent, OspfRouterId
from vector_app.network.lab.checks.routing import RouteSource
from vector_app.network.lab.readouts import ElectionReadout, RouteReadout, RouterIdReadout
from vector_app.network.topics.composer.evidence import Solved
from vector_app.network.topics.composer.prompts import Known, Prompt, answers, note
from vector_app.network.topics.questions.addressing import is_planned_by_the_learner, subnets_named
from vector_app.network.topics.routing.families import FAMILIES
from vector_app.network.topics.routing.plan import routing_plan

PROTOCOLS = {"ospf": RouteSource.OSPF, "rip": RouteSource.RIP}


@answers("next-hop", "exit-interface", "route-cost", "route-distance")
def route(kind: Any, prompt: Prompt, solved: Solved) -> Known | None:
    network, plan = solved.network, routing_plan(solved.network)
    routers = [device for device in prompt.devices if device != prompt.target]
    subnet = _destination(prompt, solved)
    if not (subnet and len(routers) == 1 and routers[0] in network.routers) or subnet.on(routers[0]):
        return None
    is_by_address = prompt.target is not None and not isinstance(prompt.target, Device)
    if not prompt.names_at_most(devices=2, addresses=int(is_by_address)):
        return None
    family = FAMILIES[prompt.addresses[0].version if is_by_address else min(network.versions)]
    entry = plan.routes[family].tables().route(routers[0], family.prefix(subnet))
    if not entry or any(PROTOCOLS.get(word, entry.source) is not entry.source for word in prompt.words):
        return None
    if kind == "next-hop" and (is_planned_by_the_learner(solved) or _routes_by_interface(routers[0], solved)):
        return None
    has_other_ways = len(network.links) >= len(network.routers)
    is_of_the_way = kind in ("next-hop", "exit-interface")
    if is_of_the_way and has_other_ways and entry.source is RouteSource.STATIC:
        return None
    readout = RouteReadout(type=kind, device=routers[0].name, to=family.prefix(subnet))
    return Known(readout, [note("every_path")] if is_of_the_way and has_other_ways else [])


def _destination(prompt: Prompt, solved: Solved) -> Subnet | None:
    target, subnets = prompt.target, []
    if isinstance(target, Device) and (target.is_host or "lan" in prompt.words):
        subnets = [lan for lan in solved.network.lans if lan.on(target)]
    elif target and not isinstance(target, Device):
        for subnet in solved.network.subnets:
            own = subnet.network if target.version == 4 else subnet.ipv6_network
            if target.network == own or any(host.ip == target.ip for host in subnet.hosts):
                subnets.append(subnet)
    return subnets[0] if len(subnets) == 1 else None


def _routes_by_interface(router: Device, solved: Solved) -> bool:
    lines = solved.matching(r"ip(v6)? route .* [A-Z]\S+( \d+)?")
    return any(line.device == router for line in lines)


@answers("router-id")
def router_id(kind: Any, prompt: Prompt, solved: Solved) -> Known | None:
    """Only one that the lab demands, since one that is left to chance depends on what was typed first."""
    names = [device.name for device in prompt.devices]
    for check in solved.lab.checks:
        if isinstance(check, OspfRouterId) and [check.device] == names and prompt.names_at_most(devices=1):
            return Known(RouterIdReadout(type=kind, device=check.device))
    return None


@answers("designated-router", "backup-designated-router")
def election(kind: Any, prompt: Prompt, solved: Solved) -> Known | None:
    if not prompt.names_at_most(devices=2, addresses=1, ports=1, vlans=1):
        return None
    named = subnets_named(prompt, solved) or [
        link for link in solved.network.links if prompt.devices and all(map(link.on, prompt.devices))
    ]
    needed = 1 if kind == "designated-router" else 2
    segments = [subnet for subnet in named if len(_standing(subnet, solved)) >= needed]
    if not segments:
        return None
    end = _standing(max(segments, key=lambda subnet: len(subnet.routers)), solved)[0]
    notes = [note("segment", interface=end.subnet.routers[0])] if len(segments) > 1 else []
    readout = ElectionReadout(type=kind, device=end.device.name, interface=end.name, afresh=True)
    return Known(readout, [*notes, note("afresh")])


def _standing(segment: Subnet, solved: Solved) -> list[Interface]:
    """The routers that can be elected on it, if OSPF is sure to hold an election there."""
    standing = []
    names = {end.device.name for end in segment.routers}
    pairs = [check for check in solved.lab.checks if isinstance(check, OspfAdjacent) and check.present]
    for end in segment.routers:
        own = [pair for pair in pairs if end.device.name in pair.devices() and names.issuperset(pair.devices())]
        interface = solved.running[end.device.name].interfaces.get(end.name)
        if not own or not interface or interface[OspfPort].network_type is NetworkType.POINT_TO_POINT:
            return []
        if solved.matching(f"passive-interface {end.name}") and segment in solved.network.lans:
            return []
        if interface[OspfPort].priority:
            standing.append(end)
    return standing
