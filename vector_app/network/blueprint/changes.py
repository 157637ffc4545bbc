"""What differs between two resolved Blueprints, in sentences."""

from collections.abc import Callable, Iterator

from vector_app.language.sentences import abridged
from vector_app.network.blueprint import inventory, operations
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.inventory import by_scope, cables_of, devices_of, vlans_of
from vector_app.network.blueprint.sections import Cabling
from vector_app.network.blueprint.statements import Scope, Statement
from vector_app.network.lab.spec import Level

MOST_ADDRESSES_SAID = 4
MOST_NAMES_SAID = 12
ADDRESS_KEYS = ("interface.address", "interface.ipv6_address")
TOLD_APART = frozenset(["lab.topic", "device.kind", "network.cable", "vlan.exists", "vlan.name", *ADDRESS_KEYS])
SHOWN_BY_THEIR_EFFECT = frozenset(["network.count", "network.vlan_count", "network.complete", "device.position"])
CHOICES_WORTH_SAYING = frozenset(["interface.vlan"])
UNSTATED = {"lab.level": Level.BEGINNER}
USES = {"taught": "Added the topic {}.", "given": "Preconfigured {}.", "excluded": "Ruled out {}."}


def changes_between(before: Blueprint, after: Blueprint, title: Callable[[str], str] = str) -> list[str]:
    """`title` gives a topic's title from its id."""
    renamings = []
    for old, new in _renamed_devices(before, after):
        before = operations.rename_device(before, old, new)
        renamings.append(f"Renamed {old} to {new}.")
    for old_id, new_id in _renumbered_vlans(before, after):
        before = operations.renumber_vlan(before, old_id, new_id)
        renamings.append(f"Renumbered VLAN {old_id} as {new_id}.")
    old_vlans = vlans_of(before)
    for vlan, name in vlans_of(after).items():
        if name and old_vlans.get(vlan, name) != name:
            before = operations.rename_vlan(before, vlan, name)
            renamings.append(f"Renamed {_vlan(vlan, old_vlans[vlan])} to {name}.")
    return [
        *renamings,
        *_topics(before, after, title),
        *_vlans(before, after),
        *_devices(before, after),
        *_settings(before, after),
        *_cables(before, after),
        *_addresses(before, after),
    ]


def _renamed_devices(before: Blueprint, after: Blueprint) -> Iterator[tuple[str, str]]:
    """One that has gone and one that has come are the same if they have the same ports and addresses."""
    old, new = devices_of(before), devices_of(after)
    come = [name for name in new if name not in old and name.lower() not in map(str.lower, old.keys() & new.keys())]
    for name in [name for name in old if name not in new]:
        signature = _signature(before, old[name], old.keys() & new.keys())
        for other in come:
            is_free = other.lower() == name.lower() or other.lower() not in map(str.lower, old)
            if is_free and _signature(after, new[other], old.keys() & new.keys()) == signature:
                come.remove(other)
                yield name, other
                break


def _signature(blueprint: Blueprint, device: Device, unchanged: set[str]) -> object:
    cables = set()
    for cable in cables_of(blueprint):
        ends = {cable.a: cable.a_port, cable.b: cable.b_port}
        if device.name in ends:
            cables.add(frozenset((name if name in unchanged else "", port) for name, port in ends.items()))
    addresses = by_scope(blueprint, "interface.address")
    return device.kind, cables, {value for scope, value in addresses.items() if scope.device == device.name}


def _renumbered_vlans(before: Blueprint, after: Blueprint) -> Iterator[tuple[int, int]]:
    old, new = vlans_of(before), vlans_of(after)
    come = [vlan for vlan in new if vlan not in old]
    for vlan in [vlan for vlan in old if vlan not in new]:
        for other in come:
            members = _members(before, vlan)
            if (old[vlan] and old[vlan] == new[other]) or (members and members == _members(after, other)):
                come.remove(other)
                yield vlan, other
                break


def _members(blueprint: Blueprint, vlan: int) -> set[Scope]:
    return {scope for scope, each in by_scope(blueprint, "interface.vlan").items() if each == vlan}


def _topics(before: Blueprint, after: Blueprint, title: Callable[[str], str]) -> Iterator[str]:
    old, new = by_scope(before, "lab.topic"), by_scope(after, "lab.topic")
    for scope in {**old, **new}:
        was, now = old.get(scope), new.get(scope)
        if was in ("taught", "given") and now in (None, "excluded"):
            yield f"Removed the topic {title(str(scope.item))}."
        elif now and now != was:
            yield USES[now].format(title(str(scope.item)))


def _vlans(before: Blueprint, after: Blueprint) -> Iterator[str]:
    old, new = vlans_of(before), vlans_of(after)
    yield from (f"Removed {_vlan(vlan, name)}." for vlan, name in old.items() if vlan not in new)
    yield from (f"Added {_vlan(vlan, name)}." for vlan, name in new.items() if vlan not in old)


def _vlan(vlan: int, name: str) -> str:
    return f"VLAN {vlan} ({name})" if name else f"VLAN {vlan}"


def _devices(before: Blueprint, after: Blueprint) -> Iterator[str]:
    old, new = devices_of(before), devices_of(after)
    for verb, these, others in (("Removed", old, new), ("Added", new, old)):
        if names := [name for name in these if name not in others]:
            yield f"{verb} {abridged(names, MOST_NAMES_SAID)}."
    for name in new:
        if name in old and old[name].kind is not new[name].kind:
            yield f"Changed {name} from {old[name].kind} to {new[name].kind}."


def _cables(before: Blueprint, after: Blueprint) -> Iterator[str]:
    """Those of a device that has come or gone go without saying."""
    both = devices_of(before).keys() & devices_of(after).keys()
    old, new = ({_ends(cable): cable for cable in cables_of(each)} for each in (before, after))
    for verb, these, others in (("Removed", old, new), ("Added", new, old)):
        for ends, cable in these.items():
            if ends not in others and {cable.a, cable.b} <= both:
                yield f"{verb} the cable from {cable}."


def _ends(cable: Cabling) -> frozenset[tuple[str, str | None]]:
    return frozenset([(cable.a, cable.a_port), (cable.b, cable.b_port)])


def _addresses(before: Blueprint, after: Blueprint) -> Iterator[str]:
    moved = []
    for key in ADDRESS_KEYS:
        old, new = _addresses_by_port(before, key), _addresses_by_port(after, key)
        for scope, address in new.items():
            if scope in old and not _is_same_address(old[scope], address):
                moved.append(f"{scope} from {old[scope]} to {address}")
            elif scope not in old and _is_stated(after, key, scope) and scope.device in devices_of(before):
                moved.append(f"{scope} to {address}")
    if len(moved) > MOST_ADDRESSES_SAID:
        yield f"Changed {len(moved)} addresses, such as that of {moved[0]}."
    else:
        yield from (f"Changed the address of {each}." for each in moved)


def _is_stated(blueprint: Blueprint, key: str, scope: Scope) -> bool:
    return any(statement.scope == scope for statement in blueprint.all(key))


def _addresses_by_port(blueprint: Blueprint, key: str) -> dict[Scope, str]:
    """A host has one port, which a statement may leave out."""
    devices = devices_of(blueprint)
    addresses: dict[Scope, str] = {}
    for statement in inventory.every(blueprint, key):
        device = devices.get(statement.scope.device or "")
        scope = Scope(device=device.name) if device and device.is_host else statement.scope
        if not _is_same_address(addresses.get(scope, ""), statement.shown):
            addresses[scope] = statement.shown
    return addresses


def _is_same_address(one: str, other: str) -> bool:
    """One that was stated with no length has the length of its subnet."""
    return one == other or one.partition("/")[0] == other or other.partition("/")[0] == one


def _settings(before: Blueprint, after: Blueprint) -> Iterator[str]:
    old, new = _values(before), _values(after)
    gone = _gone(before, after)
    for place, statement in new.items():
        earlier = old.get(place)
        was = earlier.shown if earlier else str(UNSTATED.get(statement.key, ""))
        is_stated = statement in after.stated
        if was == statement.shown or (earlier is None and _was_chosen(statement, before)):
            continue
        if was:
            yield f"Changed {_label(statement)} from {was} to {statement.with_unit}."
        elif is_stated and statement.setting.words.many:
            yield f"Added {_label(statement)}: {statement.shown}."
        elif is_stated and isinstance(statement.value, bool):
            yield f"{'Asked for' if statement.value else 'Ruled out'}: {_label(statement).removeprefix('the ')}."
        elif is_stated:
            yield f"Set {_label(statement)} to {statement.with_unit}."
    for place, statement in old.items():
        if place not in new and statement in before.stated and not gone(statement):
            yield f"Removed {_label(statement)}: {statement.shown}."


def _values(blueprint: Blueprint) -> dict[object, Statement]:
    values: dict[object, Statement] = {}
    chosen = [statement for statement in blueprint.chosen if statement.key in CHOICES_WORTH_SAYING]
    for statement in (*chosen, *blueprint.stated):
        if statement.key not in TOLD_APART | SHOWN_BY_THEIR_EFFECT:
            which = statement.shown if statement.setting.words.many else ""
            values[statement.key, statement.scope, which] = statement
    return values


def _was_chosen(statement: Statement, before: Blueprint) -> bool:
    return any(each.is_about_same(statement) and each.value == statement.value for each in before.chosen)


def _gone(before: Blueprint, after: Blueprint) -> Callable[[Statement], bool]:
    """Whether a statement was in the scope of a device or a VLAN that has gone, which says it all."""
    devices = devices_of(before).keys() - devices_of(after).keys()
    vlans = vlans_of(before).keys() - vlans_of(after).keys()
    return lambda statement: statement.scope.device in devices or statement.scope.vlan in vlans


def _label(statement: Statement) -> str:
    label = statement.setting.words.label
    if label[1:2].islower():
        label = label[0].lower() + label[1:]
    if not label.startswith(("what ", "which ", "how ", "whether ")):
        label = f"the {label}"
    return f"{label} for {statement.scope}" if str(statement.scope) else label
