"""The VLANs that were stated, and what is in them."""

from collections.abc import Iterator

from vector_app.network.blueprint.statements import Statement
from vector_app.network.ios.config.vlans import DEFAULT_VLAN, PortMode, Switchport, Vlans
from vector_app.network.lab.topology import DeviceKind, Endpoint
from vector_app.network.topics.composer.evidence import Finding, Solved, compared, finds, found
from vector_app.network.topics.composer.wording import phrase


def _switches(solved: Solved) -> list[str]:
    return [name for name, device in solved.devices.items() if device.kind is DeviceKind.SWITCH]


def _switchports(solved: Solved) -> Iterator[tuple[Endpoint, Switchport]]:
    for name in _switches(solved):
        for interface in solved.running[name].in_order():
            if not interface.routed:
                yield Endpoint(device=name, port=interface.name), interface[Switchport]


def _beyond(end: Endpoint, solved: Solved) -> list[Endpoint]:
    """The hosts and routers on a switch's port, directly or through unmanaged switches."""
    topology = solved.lab.topology
    reached = [far for port, far in topology.peers(end.device).items() if port == end.port]
    for near in reached:
        if solved.devices[near.device].kind is DeviceKind.UNMANAGED_SWITCH:
            reached += [far for port, far in topology.peers(near.device).items() if port != near.port]
    return [far for far in reached if solved.devices[far.device].kind in (DeviceKind.HOST, DeviceKind.ROUTER)]


def _either_way(statement: Statement, places: list[str]) -> Finding:
    """For a setting that is true or false."""
    if statement.typed:
        return found(places, phrase("no_place", what=statement))
    return Finding(not places, phrase("has_instead", line=places[0]) if places else str(statement))


@finds("vlan.exists")
def exists(statement: Statement, solved: Solved) -> Finding:
    vlan = statement.scope.vlan
    places = [f"{name}: vlan {vlan}" for name in _switches(solved) if vlan in solved.running[name][Vlans].by_id]
    return _either_way(statement, places)


@finds("vlan.name")
def name(statement: Statement, solved: Solved) -> Finding:
    places = []
    for switch in _switches(solved):
        if vlan := solved.running[switch][Vlans].by_id.get(statement.scope.vlan or 0):
            place = f"{switch}: vlan {vlan.id}, name {vlan.name}"
            if vlan.name != statement.typed:
                return Finding(False, phrase("has_instead", line=place))
            places.append(place)
    return found(places, phrase("no_place", what=statement))


@finds("vlan.native")
def native(statement: Statement, solved: Solved) -> Finding:
    """A trunk to a router may keep VLAN 1, as long as those between switches do not."""
    places, others = [], []
    for end, port in _switchports(solved):
        far = solved.lab.topology.peers(end.device).get(end.port)
        is_uplink = far is not None and far.device in _switches(solved)
        place = f"{end}: switchport trunk native vlan {port.native_vlan}"
        if port.native_vlan == statement.scope.vlan and (port.mode is PortMode.TRUNK or is_uplink):
            places.append(place)
        elif port.mode is PortMode.TRUNK and is_uplink:
            others.append(place)
    if statement.typed and others and len(solved.network.stated(statement.key)) == 1:
        return Finding(False, phrase("has_instead", line=others[0]))
    return _either_way(statement, places)


@finds("vlan.management")
def management(statement: Statement, solved: Solved) -> Finding:
    rows = [row for row in solved.addresses if row.interface == f"Vlan{statement.scope.vlan}"]
    return _either_way(statement, [solved.shown(row) for row in rows])


@finds("vlan.parking")
def parking(statement: Statement, solved: Solved) -> Finding:
    places = []
    for end, port in _switchports(solved):
        if port.access_vlan == statement.scope.vlan and end.port not in solved.lab.topology.peers(end.device):
            places.append(f"{end}: switchport access vlan {port.access_vlan}")
    return _either_way(statement, places)


@finds("interface.vlan")
def access_vlan(statement: Statement, solved: Solved) -> Finding:
    network, scope = solved.network, statement.scope
    names = {device.name for device in network.devices_in(scope)}
    places: list[str] = []
    others: list[str] = []
    for end, port in _switchports(solved):
        beyond = _beyond(end, solved)
        if end.device in names or not names:
            has_host = any(solved.devices[far.device].kind is DeviceKind.HOST for far in beyond)
            is_meant = scope.port == end.port if scope.port else has_host
        else:
            is_meant = any(far.device in names and scope.port in (None, far.port) for far in beyond)
        if is_meant and port.mode is not PortMode.TRUNK:
            place = f"{end}: switchport access vlan {port.access_vlan}"
            (places if port.access_vlan == statement.typed else others).append(place)
    is_exact = scope.device is not None and scope.port is not None
    if others and (is_exact or not places):
        return Finding(False, phrase("has_instead", line=others[0]))
    return found(places, phrase("no_place", what=statement))


@finds("network.vlan_count")
def vlan_count(statement: Statement, solved: Solved) -> Finding:
    """Of the lab or of each site. A native, management or parking VLAN may be counted, or not."""
    groups = [_switches(solved), *([switch.name for switch in site.switches] for site in solved.network.sites)]
    counts = []
    for switches in groups:
        made = {vlan for switch in switches for vlan in solved.running[switch][Vlans].by_id} - {DEFAULT_VLAN}
        cabled = {end for link in solved.lab.topology.links for end in link.ends if end.device in switches}
        used = {port.access_vlan for end, port in _switchports(solved) if end in cabled} - {DEFAULT_VLAN}
        named = {statement.scope.vlan for statement in solved.network.blueprint.stated} & made
        counts += [len(used), len(made), len(used | named)]
    return compared(statement, statement.typed if statement.typed in counts else counts[0])
