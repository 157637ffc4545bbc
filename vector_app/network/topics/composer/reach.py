"""The pings that a request says the finished lab must answer."""

from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address

from vector_app.language.sentences import abridged
from vector_app.network.blueprint.elements import Device, Interface, Purpose
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import Reach
from vector_app.network.blueprint.statements import Group, Statement
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.composer.evidence import Finding, Solved, finds
from vector_app.network.topics.composer.topic import gets_through
from vector_app.network.topics.composer.wording import phrase

MOST_PINGS = 12
"""For one statement. With more pairs than this, each end is still in one."""
MOST_SAID = 3
GATEWAY = "gateway"
"""As a target, each host's own."""

Pair = tuple[Interface, Interface]


def with_reach(network: Network, lab: Lab) -> Lab:
    """They are checks of the last task, whose goal says so, or else the baseline of a troubleshooting lab."""
    pings: list[Ping] = []
    said = []
    for reach in network.blueprint.lab.reach:
        pairs = _pairs(network, reach)
        passing = [pair for pair in pairs if _is_answered(network, *pair)]
        own = [ping for pair in _sample(passing) for ping in _pings(network, reach, *pair)]
        pings += [ping for ping in own if ping not in pings]
        if own and passing == pairs:
            said.append(phrase("reach_goal", source=_called(reach.source), target=_called(reach.target, reach.source)))
        else:
            said += [phrase("reach_goal", source=ping.device, target=ping.to) for ping in own]
    if not (pings and lab.tasks):
        return lab
    sentence = phrase("reach_at_end", pings=list(dict.fromkeys(said)))
    if not lab.tasks_to_build:
        baseline = [*lab.baseline, *(ping for ping in pings if ping not in lab.baseline)]
        return lab.model_copy(update={"baseline": baseline, "scenario": f"{lab.scenario} {sentence}"})
    last = lab.tasks_to_build[-1]
    checks = [*last.checks, *(ping for ping in pings if ping not in last.checks)]
    last = last.model_copy(update={"checks": checks, "goal": f"{last.goal}\n\n{sentence}"})
    return lab.model_copy(update={"tasks": [last if task.id == last.id else task for task in lab.tasks]})


@finds("lab.reach")
def find_reach(statement: Statement, solved: Solved) -> Finding:
    network, reach = solved.network, statement.typed
    for end in (reach.source, reach.target):
        if end != GATEWAY and not _interfaces(network, end):
            return Finding(False, phrase("reach_unknown", end=end))
    pairs = _pairs(network, reach)
    checks = [check.model_copy(update={"follows": ()}) for check in solved.lab.checks]
    passing = [pair for pair in pairs if _is_answered(network, *pair)]
    wanted = [*_sample(passing), *(pair for pair in pairs if pair not in passing)]
    pings = [ping for pair in wanted for ping in _pings(network, reach, *pair)]
    if missing := [ping for ping in pings if ping not in checks]:
        unanswered = [f"{ping.device} to {ping.to}" for ping in missing]
        return Finding(False, phrase("reach_blocked", pings=abridged(unanswered, MOST_SAID)))
    told = " ".join([solved.lab.scenario, *(task.goal for task in solved.lab.tasks)])
    for end in (reach.source, reach.target):
        if pings and (network.device(end) or _address(end)) and end.lower() not in told.lower():
            return Finding(False, phrase("reach_untold", end=end))
    if not pings:
        return Finding(False, phrase("no_place", what=statement))
    return Finding(True, phrase("checked", check=abridged(pings, MOST_SAID)))


def _called(end: str, other: str = "") -> str:
    if end == GATEWAY:
        return phrase("own_gateway")
    return phrase("group_names", group=end.lower(), is_mutual=end == other) if end.lower() in list(Group) else end


def _address(end: str) -> IPv4Address | IPv6Address | None:
    with suppress(ValueError):
        return ip_address(end)
    return None


def _interfaces(network: Network, end: str) -> list[Interface]:
    """All that the word could mean. A device may have several."""
    everything = [member for subnet in network.subnets for member in subnet.members]
    if address := _address(end):
        return [each for each in everything if address in (each.ip, each.ipv6_address.ip) and not each.is_leased]
    devices: list[Device] = []
    if device := network.device(end):
        devices = [device]
    elif end.lower() in list(Group):
        devices = network.in_group(Group(end.lower()))
        if Group(end.lower()) is not Group.PROVIDERS:
            devices = [device for device in devices if device not in network.providers]
    elif end.lower().removeprefix("the ") == "internet":
        return [network.internet] if network.internet else []
    else:
        return [host for subnet in network.subnets_called(end) for host in subnet.all_hosts or subnet.routers]
    return [
        each for each in everything if each.device in devices and each.device.kind is not DeviceKind.UNMANAGED_SWITCH
    ]


def _pairs(network: Network, reach: Reach) -> list[Pair]:
    """For each two devices, the interfaces that a ping between them would use."""
    sources, targets = _interfaces(network, reach.source), _interfaces(network, reach.target)
    if reach.target == GATEWAY:
        return [
            (source, source.subnet.routers[0]) for source in sources if source.subnet.routers and source.device.is_host
        ]
    best: dict[tuple[Device, Device], Pair] = {}
    candidates = [(source, target) for source in sources for target in targets if source.device != target.device]
    for source, target in sorted(candidates, key=_remoteness):
        best.setdefault((source.device, target.device), (source, target))
    order = {device: place for place, device in enumerate(network.devices)}
    return sorted(best.values(), key=lambda pair: (order[pair[0].device], order[pair[1].device]))


def _remoteness(pair: Pair) -> list[bool]:
    """A shared subnet is surest. Failing that, LANs are routed even where links and loopbacks are not."""
    source, target = pair
    return [source.subnet is not target.subnet, *(each.subnet.purpose is not Purpose.LAN for each in pair)]


def _is_answered(network: Network, source: Interface, target: Interface) -> bool:
    if source.subnet is not target.subnet and not (source.subnet.routers and target.subnet.routers):
        return False
    if target.is_leased and not target.device.is_host:
        return False
    return gets_through(network, source, target)


def _sample(pairs: list[Pair]) -> list[Pair]:
    if len(pairs) <= MOST_PINGS:
        return pairs
    chosen: list[Pair] = []
    seen: set[Interface] = set()
    for source, target in sorted(pairs, key=lambda pair: pair[0].subnet is pair[1].subnet):
        if not {source, target} <= seen:
            chosen.append((source, target))
            seen |= {source, target}
    return chosen


def _pings(network: Network, reach: Reach, source: Interface, target: Interface) -> list[Ping]:
    """One for each IP version, unless the request gave an address."""
    given = _address(reach.target) or _address(reach.source)
    versions = [version for version in network.versions if given is None or version == given.version]
    # A router would send from the port that the ping leaves by, to which there may be no route back.
    names_source = source.device.routes and source.subnet is not target.subnet and not source.is_leased
    pings = []
    if 4 in versions:
        to = target.device.name if target.device.is_host and not _address(reach.target) else target.ip
        if reach.target == GATEWAY:
            to = source.subnet.gateway or to
        pings.append(Ping(device=source.device.name, to=to, source=source.ip if names_source else None))
    if 6 in versions and (4 not in versions or _routes_ipv6(network, source, target)):
        own = source.ipv6_address.ip if names_source else None
        pings.append(Ping(device=source.device.name, to=target.ipv6_address.ip, source=own))
    return pings


def _routes_ipv6(network: Network, source: Interface, target: Interface) -> bool:
    """In a lab with both versions, IPv6 is only certain to cross one router."""
    near = {each.device for each in source.subnet.routers}
    is_near = source.subnet is target.subnet or any(each.device in near for each in target.subnet.routers)
    return is_near and not (source.device.is_switch or target.device.is_switch)
