"""The shape of the network, as its cables have it."""

from collections.abc import Sequence
from itertools import pairwise

from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.sections import Design, Role
from vector_app.network.blueprint.statements import Group, Statement
from vector_app.network.topics.composer.evidence import Finding, Solved, compared, finds
from vector_app.network.topics.composer.wording import phrase


@finds("network.design")
def design(statement: Statement, solved: Solved) -> Finding:
    network, group = solved.network, statement.scope.group
    routers = [network.routers, network.in_group(Group.ROUTERS), [each for each in network.devices if each.routes]]
    routers.append([router for router in network.in_group(Group.ROUTERS) if router not in network.providers])
    switches = [network.in_group(Group.SWITCHES), *(list(site.switches) for site in network.sites)]
    if group is Group.SWITCHES or (group is None and len(network.in_group(Group.ROUTERS)) < 2):
        candidates = [*switches, *routers] if group is None else switches
    else:
        candidates = routers if group or max(map(len, switches)) < 3 else [*routers, *switches]
    if any(len(devices) > 1 for devices in candidates):
        candidates = [devices for devices in candidates if len(devices) > 1]
    for devices in candidates:
        if devices and (shaped := _in_shape(statement.typed, devices, solved)):
            return Finding(True, phrase("in_design", design=statement.typed, devices=shaped))
    return Finding(False, phrase("not_in_design", design=statement.typed))


def _in_shape(design: Design, devices: Sequence[Device], solved: Solved) -> Sequence[Device]:
    """The devices that make the design, and none if they do not."""
    network, count = solved.network, len(devices)
    names = {device.name for device in devices}
    degrees = sorted(len(names.intersection(solved.peers(device))) for device in devices)
    is_star = degrees[-1] == count - 1
    match design:
        case Design.LINE:
            fits = count == 1 or (degrees[:2] == [1, 1] and set(degrees[2:]) <= {2})
        case Design.RING:
            fits = set(degrees) == {min(2, count - 1)}
        case Design.STAR:
            fits = is_star and set(degrees[:-1]) <= {1}
        case Design.MESH:
            fits = set(degrees) == {count - 1}
        case Design.SEGMENT:
            shared = [{row.address.network for row in solved.rows_of(each) if row.address} for each in devices]
            fits = bool(set.intersection(*shared))
        case Design.BRANCHES:
            return network.routers if _has_branches(solved) else []
        case Design.SMALL_OFFICE:
            return network.managed if len(network.routers) <= 2 and network.in_group(Group.HOSTS) else []
        case Design.COLLAPSED_CORE:
            return _tiers(solved, {Role.ACCESS}, {Role.CORE, Role.DISTRIBUTION})
        case Design.THREE_TIER:
            return _tiers(solved, {Role.ACCESS}, {Role.DISTRIBUTION}, {Role.CORE})
    return devices if fits and _is_connected(devices, solved) else []


def _has_branches(solved: Solved) -> bool:
    """Each branch is cabled to a hub, or reaches it through a provider."""
    network = solved.network
    branches = network.in_group(Group.BRANCHES)
    hubs = {device.name for device in (*network.in_group(Group.HUB), *network.providers)}
    if not branches:
        return len(network.routers) > 1 and bool(_in_shape(Design.STAR, network.routers, solved))
    return all(hubs.intersection(solved.peers(branch)) for branch in branches)


def _tiers(solved: Solved, *roles: set[Role]) -> list[Device]:
    """From the bottom up. Each device is cabled to two in the tier above, or to the only one."""
    tiers = [[device for device in solved.network.devices if device.role in each] for each in roles]
    tiers[0] = [switch for switch in solved.network.in_group(Group.ACCESS) if solved.network.site_of(switch)]
    if not all(tiers):
        return []
    for lower, upper in pairwise(tiers):
        above = {device.name for device in upper}
        homed = [len(above.intersection(solved.peers(device))) for device in lower]
        if max(homed) < min(2, len(above)):
            return []
    return [device for tier in reversed(tiers) for device in tier]


def _is_connected(devices: Sequence[Device], solved: Solved) -> bool:
    """By their own cables or, for those that share a segment, through switches."""
    allowed = {device.name: device for device in (*devices, *solved.network.in_group(Group.SWITCHES))}
    reached = [devices[0]]
    for device in reached:
        reached += [allowed[name] for name in solved.peers(device) if name in allowed and allowed[name] not in reached]
    return set(devices) <= set(reached)


@finds("network.sites")
def sites(statement: Statement, solved: Solved) -> Finding:
    """A site is some switches that are cabled together or, with no managed switch, a router with a LAN."""
    network = solved.network
    switched = [site for site in network.sites if _is_connected(site.switches, solved)]
    gateways = {lan.routers[0].device for lan in network.lans if lan.routers and solved.rows_of(lan.routers[0])}
    return compared(statement, len(gateways) if len(gateways) == statement.typed else len(switched) or len(gateways))
