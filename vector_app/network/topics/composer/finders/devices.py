"""The devices and cables that were stated."""

from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.sections import Cabling, Role
from vector_app.network.blueprint.statements import Group, Statement
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind, Endpoint
from vector_app.network.topics.composer.evidence import Finding, Solved, compared, finds, found
from vector_app.network.topics.composer.wording import phrase


def _subjects(statement: Statement, solved: Solved) -> list[Device]:
    """The devices of its scope that the lab really has."""
    return [device for device in solved.network.devices_in(statement.scope) if device.name in solved.devices]


@finds("device.kind", "device.position", "device.services")
def attribute(statement: Statement, solved: Solved) -> Finding:
    name, places = statement.setting.name, []
    for device in _subjects(statement, solved):
        actual = getattr(solved.devices[device.name], name)
        is_kept = set(statement.typed) <= set(actual) if name == "services" else actual == statement.typed
        shown = phrase(f"device_{name}", device=device, value=actual)
        if not is_kept:
            return Finding(False, shown)
        places.append(shown)
    return found(places, phrase("no_place", what=statement))


@finds("device.role")
def role(statement: Statement, solved: Solved) -> Finding:
    devices = _subjects(statement, solved)
    if unfit := [device for device in devices if not _plays(device, statement.typed, solved)]:
        return Finding(False, phrase("not_in_role", devices=unfit, role=statement.typed))
    places = [phrase("device_role", device=each, role=statement.typed, peers=solved.peers(each)) for each in devices]
    return found(places, phrase("no_place", what=statement))


def _plays(device: Device, role: Role, solved: Solved) -> bool:
    network, kind, peers = solved.network, solved.devices[device.name].kind, solved.peers(device)
    match role:
        case Role.SERVER:
            return kind is DeviceKind.HOST
        case Role.PROVIDER:
            return bool(peers) and (device in network.providers or device.role is role)
        case Role.EDGE if network.providers:
            return device in network.edges and bool(peers)
        case Role.HUB | Role.BRANCH | Role.EDGE:
            return device.routes and device.role is role and bool(peers)
    return kind is not DeviceKind.HOST and device.role is role and bool(peers)


@finds("device.multilayer")
def multilayer(statement: Statement, solved: Solved) -> Finding:
    """Any managed switch here can route, so it need only do so if it has two subnets to route between."""
    scope = statement.scope
    switches = _subjects(statement, solved) if scope.device or scope.group else solved.network.devices
    switches = [each for each in switches if solved.devices[each.name].kind is DeviceKind.SWITCH]
    routing = [line for line in solved.matching("ip(v6 unicast-| )routing") if line.device in switches]
    if not statement.typed:
        return Finding(not routing, phrase("has_instead", line=routing[0]) if routing else str(statement))
    idle = [switch for switch in switches if all(line.device != switch for line in routing)]
    unused = [switch for switch in idle if switch.is_multilayer and len(solved.network.interfaces(switch)) < 2]
    if scope.device and idle != unused:
        return Finding(False, phrase("not_on", what=statement, devices=idle))
    places = [*routing, *(phrase("device_kind", device=switch, value="multilayer switch") for switch in unused)]
    return found(places, phrase("no_place", what=statement))


@finds("network.count")
def count(statement: Statement, solved: Solved) -> Finding:
    """People count the provider and the servers, or leave them out, and mean the same network."""
    network, group = solved.network, statement.scope.group or Group.DEVICES
    members = [device for device in network.in_group(group) if device.name in solved.devices]
    if group is Group.PROVIDERS:
        members = network.providers or members
    own = [device for device in members if device not in network.providers]
    for counted in (members, own, [device for device in own if device.role is not Role.SERVER]):
        if len(counted) == statement.typed:
            return found(counted or [statement], "")
    if network.blueprint.value("network.complete") and network.stated("device.position"):
        return Finding(False, phrase("drawn_count", count=len(members), group=group))
    return compared(statement, len(members))


@finds("network.complete")
def complete(statement: Statement, solved: Solved) -> Finding:
    named = set()
    for each in solved.network.blueprint.stated:
        named |= {each.scope.device, each.scope.peer}
        if isinstance(each.typed, Cabling):
            named |= {each.typed.a, each.typed.b}
    if statement.typed and (added := [name for name in solved.devices if name not in named]):
        return Finding(False, phrase("devices_added", devices=added))
    return found(list(solved.devices), "")


@finds("network.cable")
def cable(statement: Statement, solved: Solved) -> Finding:
    cabling: Cabling = statement.typed
    between, links = [], []
    for link in solved.lab.topology.links:
        for a, b in (link.ends, link.ends[::-1]):
            if (a.device, b.device) != (cabling.a, cabling.b):
                continue
            between.append(link)
            is_routed = any(_is_routed_switch_port(end, solved) for end in (a, b))
            is_right_kind = cabling.routed in (None, is_routed) or not _has_switch(cabling, solved)
            if cabling.a_port in (None, a.port) and cabling.b_port in (None, b.port) and is_right_kind:
                links.append(link)
    if len(links) >= cabling.count:
        return found(links, "")
    return Finding(False, phrase("cabled_instead", a=cabling.a, b=cabling.b, links=between))


def _has_switch(cabling: Cabling, solved: Solved) -> bool:
    return any(solved.devices[name].kind is DeviceKind.SWITCH for name in (cabling.a, cabling.b))


def _is_routed_switch_port(end: Endpoint, solved: Solved) -> bool:
    is_switch = solved.devices[end.device].kind is DeviceKind.SWITCH
    return is_switch and solved.running[end.device].interfaces[end.port].routed


@finds("network.routed_uplinks")
def routed_uplinks(statement: Statement, solved: Solved) -> Finding:
    ends = [end for link in solved.lab.topology.links for end in link.ends]
    routed = [f"{end}: no switchport" for end in ends if _is_routed_switch_port(end, solved)]
    if statement.typed:
        return found(routed, phrase("no_place", what=statement))
    return Finding(not routed, phrase("has_instead", line=routed[0]) if routed else str(statement))


@finds("network.loopbacks")
def loopbacks(statement: Statement, solved: Solved) -> Finding:
    network = solved.network
    routers = [device for device in network.devices_in(statement.scope) or network.routers if device.routes]
    if not statement.scope.device:
        routers = [router for router in routers if router not in network.providers] or routers
    names = [router.name for router in routers]
    rows = [row for row in solved.addresses if row.device in names and ports.family(row.interface) == "Loopback"]
    places = [solved.shown(row) for row in rows]
    if not statement.typed:
        return Finding(not places, phrase("has_instead", line=places[0]) if places else str(statement))
    if bare := [name for name in names if all(row.device != name for row in rows)]:
        return Finding(False, phrase("not_on", what=statement, devices=bare))
    return found(places, phrase("no_place", what=statement))
