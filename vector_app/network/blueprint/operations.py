"""Changes to a Blueprint: add, remove, rename and set. Each does what it says, and leaves the rest as it was.

They raise `BadStatement` with a sentence for the user.
"""

from collections.abc import Callable, Iterable
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_interface

from pydantic import JsonValue

from vector_app.network.blueprint import inventory
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.inventory import devices_of, members_of, neighbours, vlans_of
from vector_app.network.blueprint.sections import ANY_GIVEN, Role, Use
from vector_app.network.blueprint.statements import BadStatement, Group, Scope, Statement, state
from vector_app.network.lab.topology import DeviceKind

IPV4_KEYS = frozenset(["interface.address", "subnet.prefix", "subnet.gateway", "device.gateway"])
IPV6_KEYS = frozenset(["interface.ipv6_address", "subnet.ipv6_prefix", "device.ipv6_gateway"])
BLOCK_KEYS = frozenset(["network.subnets", "network.lan_block", "network.link_block", "network.ipv6_subnets"])


def set_statements(blueprint: Blueprint, statements: Iterable[Statement]) -> Blueprint:
    """They replace what they are about. A device or a VLAN that is new to a lab is added to the ones that it has."""
    new = list(statements)
    for statement in new:
        if statement.key in ("network.block", "network.ipv6_block") and blueprint.chosen:
            blueprint = _readdressed(blueprint, statement.typed)
        if statement.key == "lab.kind" and statement.value == "build":
            blueprint = blueprint.without(lambda each: each.key.startswith("lab.fault"))
        if statement.key == "lab.kind" and statement.value == "troubleshoot":
            blueprint = _all_to_repair(blueprint)
        if statement.key == "network.count" and statement.scope.group:
            for device in _last(blueprint, statement.scope.group, beyond=statement.typed):
                blueprint = remove_device(blueprint, device.name)
    in_use = {statement.scope.vlan for statement in new}
    blueprint = blueprint.without(
        lambda each: each.key == "vlan.exists" and not each.value and each.scope.vlan in in_use
    )
    after = _stating(blueprint, new)
    if not blueprint.chosen:
        return after
    counted = {(statement.key, statement.scope) for statement in new}
    old_devices, old_vlans = devices_of(blueprint), vlans_of(blueprint)
    for name, device in devices_of(after).items():
        if name not in old_devices:
            after = _recounted(after, device, 1, spared=counted)
    if added := len(vlans_of(after).keys() - old_vlans.keys()):
        after = _adjusted(after, lambda each: each.key == "network.vlan_count" and each not in new, added)
    return after


def unset(blueprint: Blueprint, key: str, scope: Scope, value: JsonValue = None) -> Blueprint:
    """Leaves it open again. With no value, every statement of that key and scope goes."""
    if key == "network.cable" and isinstance(value, dict):
        return remove_cable(blueprint, str(value["a"]), str(value["b"]), value.get("a_port"))

    def is_it(statement: Statement) -> bool:
        return statement.key == key and statement.scope == scope and value in (None, statement.value)

    after = blueprint.without(is_it)
    if after == blueprint:
        raise BadStatement("The lab has no such setting to remove.")
    return after


def before_a_lab(edited: Blueprint, resolved: Blueprint) -> Blueprint:
    """What is left of a preview that was edited. Its devices and VLANs stay only if the edit was about them."""
    chosen = []
    if (devices_of(edited).keys(), vlans_of(edited)) != (devices_of(resolved).keys(), vlans_of(resolved)):
        chosen = [each for each in edited.chosen if each.key not in IPV4_KEYS | IPV6_KEYS]
    return Blueprint(stated=edited.stated, chosen=chosen, remarks=edited.remarks)


def missing_scope(statement: Statement) -> str:
    """The part of a scope that it says nothing without, if it lacks that."""
    scope = statement.scope
    if statement.key.startswith("vlan.") and not scope.vlan:
        return "VLAN"
    if statement.key in ("device.kind", "interface.address", "interface.ipv6_address") and not scope.device:
        return "device"
    return "group" if statement.key == "network.count" and not scope.group else ""


def add_devices(blueprint: Blueprint, group: Group, count: int, quote: str = "") -> Blueprint:
    """To those that are there, stated or chosen. A negative count removes the last ones."""
    members = members_of(blueprint, group)
    present = len(members) or blueprint.value("network.count", group=group) or 0
    if present + count < 0:
        raise BadStatement(f"The lab has only {present}.")
    if count < 0:
        for device in _last(blueprint, group, beyond=0)[count:]:
            blueprint = remove_device(blueprint, device.name)
    elif members:
        blueprint = _recounted(blueprint, members[-1], count)
    blueprint = blueprint.without(lambda statement: statement.key == "network.complete")
    return blueprint.stating([state("network.count", present + count, quote, group=group)])


def remove_device(blueprint: Blueprint, name: str) -> Blueprint:
    """Its cables, addresses and settings go with it, and so do chosen hosts and switches that it alone served."""
    device = _device(blueprint, name)
    near = neighbours(blueprint, device.name)
    ends = _far_ports(blueprint, device.name)
    after = blueprint.without(lambda each: inventory.mentions_device(each, device.name) or _is_on(each, ends))
    after = _recounted(after, device, -1)
    for other in near:
        if other in devices_of(after) and _is_stranded(after, other):
            after = remove_device(after, other)
    return after


def remove_cable(blueprint: Blueprint, a: str, b: str, a_port: JsonValue = None) -> Blueprint:
    """Every cable between the two, or the one in that port of the first."""
    gone: list[Statement] = []
    ends: set[tuple[str, str | None]] = set()
    for statement in inventory.every(blueprint, "network.cable"):
        cable = statement.typed
        ports = {cable.a: cable.a_port, cable.b: cable.b_port}
        if ports.keys() == {a, b} and (a_port is None or ports[a] in (None, a_port)):
            gone.append(statement)
            ends.update(ports.items())
    if not gone:
        raise BadStatement(f"The lab has no cable between {a} and {b}.")
    return blueprint.without(lambda each: each in gone or _is_on(each, ends) or each.key == "network.design")


def fix_cables(blueprint: Blueprint, quote: str = "") -> Blueprint:
    """States that the devices and cables are all there is, so that resolving adds none."""
    fixed = [each for each in blueprint.chosen if each.key in ("device.kind", "network.cable")]
    return _stating(blueprint, [*fixed, state("network.complete", True, quote)])


def rename_device(blueprint: Blueprint, old: str, new: str, quote: str = "") -> Blueprint:
    device = _device(blueprint, old)
    kind = state("device.kind", device.kind, quote, device=new)
    if any(name.lower() == new.lower() and name != device.name for name in devices_of(blueprint)):
        raise BadStatement(f"The lab already has a device named {new}.")
    return _stating(_rewritten(blueprint, lambda each: inventory.with_device(each, device.name, new)), [kind])


def remove_vlan(blueprint: Blueprint, vlan: int, quote: str = "") -> Blueprint:
    """Its subnet and settings go with it, and so do the chosen hosts that were in it."""
    name = _vlan_name(blueprint, vlan)
    stated_hosts = {statement.scope.device for statement in blueprint.stated}
    for statement in inventory.every(blueprint, "interface.vlan"):
        host = devices_of(blueprint).get(statement.scope.device or "")
        if statement.value == vlan and host and host.is_host:
            if host.name in stated_hosts:
                blueprint = _unaddressed(blueprint, host.name)
            else:
                blueprint = remove_device(blueprint, host.name)
    blueprint = _rewritten(blueprint, lambda each: _without_item(each, vlan))

    def goes(statement: Statement) -> bool:
        by_name = bool(name) and inventory.with_lan_name(statement, name, "?") != statement
        return by_name or inventory.mentions_vlan(statement, vlan)

    after = _adjusted(blueprint.without(goes), lambda each: each.key == "network.vlan_count", -1)
    return after.stating([state("vlan.exists", False, quote, vlan=vlan)])


def rename_vlan(blueprint: Blueprint, vlan: int, name: str, quote: str = "") -> Blueprint:
    old, named = _vlan_name(blueprint, vlan), state("vlan.name", name, quote, vlan=vlan)
    if old:
        blueprint = _rewritten(blueprint, lambda each: inventory.with_lan_name(each, old, name))
    return blueprint.stating([named])


def renumber_vlan(blueprint: Blueprint, old: int, new: int, quote: str = "") -> Blueprint:
    """It keeps its name, its hosts and its subnet."""
    _vlan_name(blueprint, old)
    exists = state("vlan.exists", True, quote, vlan=new)
    if new in vlans_of(blueprint):
        raise BadStatement(f"The lab already has VLAN {new}.")
    blueprint = blueprint.without(lambda each: each.scope.vlan == new)
    return _rewritten(blueprint, lambda each: inventory.with_vlan(each, old, new)).stating([exists])


def remove_topic(blueprint: Blueprint, topic: str) -> Blueprint:
    """The settings that only it would use go too, since stating one of them asks for it."""
    others = set(blueprint.topics(Use.TAUGHT, Use.GIVEN)) - {topic}

    def goes(statement: Statement) -> bool:
        if statement.key == "lab.topic":
            return statement.scope.item == topic
        return topic in statement.setting.topics and others.isdisjoint(statement.setting.topics)

    return blueprint.without(goes)


def _last(blueprint: Blueprint, group: Group, beyond: int) -> list[Device]:
    """Those of a lab that a lower count leaves no room for. People leave a provider out of a count."""
    members = members_of(blueprint, group) if blueprint.chosen and group is not Group.DEVICES else []
    return [device for device in members if device.role is not Role.PROVIDER or group is Group.PROVIDERS][beyond:]


def _device(blueprint: Blueprint, name: str) -> Device:
    for device in devices_of(blueprint).values():
        if device.name.lower() == name.lower():
            return device
    raise BadStatement(f"The lab has no device named {name}.")


def _vlan_name(blueprint: Blueprint, vlan: int) -> str:
    vlans = vlans_of(blueprint)
    if vlan not in vlans:
        raise BadStatement(f"The lab has no VLAN {vlan}.")
    return vlans[vlan]


def _rewritten(blueprint: Blueprint, change: Callable[[Statement], Statement]) -> Blueprint:
    lists = {name: list(map(change, getattr(blueprint, name))) for name in ("stated", "chosen", "first_stated")}
    return blueprint.model_copy(update=lists)


def _stating(blueprint: Blueprint, statements: list[Statement]) -> Blueprint:
    """The chosen devices and cables stay as well, since their order gives the numbers in ids and addresses."""
    after = blueprint.stating(statements)
    chosen = [each for each in blueprint.chosen if each.key in ("device.kind", "network.cable") or each in after.chosen]
    return after.model_copy(update={"chosen": chosen})


def _adjusted(blueprint: Blueprint, is_count: Callable[[Statement], bool], by: int) -> Blueprint:
    """A count that would be out of its range is left open."""
    stated = []
    for statement in blueprint.stated:
        try:
            if is_count(statement):
                statement = state(statement.key, statement.typed + by, statement.quote, statement.scope)
            stated.append(statement)
        except BadStatement:
            continue
    return blueprint.model_copy(update={"stated": stated})


def _recounted(blueprint: Blueprint, device: Device, by: int, spared: Iterable[tuple[str, Scope]] = ()) -> Blueprint:
    """Each stated count that the device is in moves with it."""

    def counts_it(statement: Statement) -> bool:
        group = statement.scope.group
        is_spared = (statement.key, statement.scope) in spared
        return statement.key == "network.count" and group is not None and device.is_in(group) and not is_spared

    return _adjusted(blueprint, counts_it, by)


def _far_ports(blueprint: Blueprint, name: str) -> set[tuple[str, str | None]]:
    ends = set()
    for cable in inventory.cables_of(blueprint):
        if name in (cable.a, cable.b):
            ends.add((cable.b, cable.b_port) if cable.a == name else (cable.a, cable.a_port))
    return ends


def _is_on(statement: Statement, ends: set[tuple[str, str | None]]) -> bool:
    """Whether it is an address, or a subnet, of one of these ports."""
    scope = statement.scope
    is_address = statement.key in IPV4_KEYS | IPV6_KEYS
    return is_address and scope.port is not None and (scope.device, scope.port) in ends


def _is_stranded(blueprint: Blueprint, name: str) -> bool:
    """A host with no cable, or a plain switch with only hosts, that nobody asked for by name."""
    devices = devices_of(blueprint)
    if devices[name].kind not in (DeviceKind.HOST, DeviceKind.UNMANAGED_SWITCH):
        return False
    if any(statement.scope.device == name for statement in blueprint.stated):
        return False
    return all(other in devices and devices[other].is_host for other in neighbours(blueprint, name))


def _unaddressed(blueprint: Blueprint, name: str) -> Blueprint:
    return blueprint.without(lambda each: each.scope.device == name and each.key in IPV4_KEYS | IPV6_KEYS)


def _without_item(statement: Statement, vlan: int) -> Statement:
    """A list of VLANs loses that one, unless it would be left empty."""
    if isinstance(statement.value, list) and len(statement.value) > 1 and inventory.mentions_vlan(statement, vlan):
        rest = [each for each in statement.value if each != vlan]
        return Statement(key=statement.key, value=rest, scope=statement.scope, quote=statement.quote)
    return statement


def _readdressed(blueprint: Blueprint, block: IPv4Network | IPv6Network) -> Blueprint:
    """Without the addresses that lie outside a new block. The provider's side is not cut from it, and stays."""
    outside = [statement.typed for statement in blueprint.all("network.outside_subnet")]

    def is_obsolete(statement: Statement) -> bool:
        if statement.key not in IPV4_KEYS | IPV6_KEYS | BLOCK_KEYS:
            return False
        address: IPv4Address | IPv6Address = ip_interface(statement.value).ip  # type: ignore[arg-type]
        is_outside = address.is_global or any(address in subnet for subnet in outside)
        stays = is_outside and statement in blueprint.stated
        return address.version == block.version and address not in block and not stays

    return blueprint.without(is_obsolete)


def _all_to_repair(blueprint: Blueprint) -> Blueprint:
    """The topics that had the faults of a lab to build become subjects like the rest."""
    topics = [topic for topic in blueprint.lab.faults_in if topic != ANY_GIVEN]
    blueprint = blueprint.without(lambda each: each.key == "lab.faults_in")
    return blueprint.stating([state("lab.topic", "taught", item=topic) for topic in topics]) if topics else blueprint
