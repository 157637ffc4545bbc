"""The devices, cables and VLANs that a Blueprint holds, stated or chosen, and the statements that mention them."""

import re
from collections.abc import Callable
from typing import Any

from pydantic import JsonValue

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.sections import Cabling
from vector_app.network.blueprint.statements import Group, Scope, Statement

FREE_TEXT = frozenset(["name", "password", "secret", "line", "under", "text", "remark", "description"])
"""Fields of a record that may happen to be spelt like a device."""
VLAN_LISTS = frozenset(["allowed"])


def every(blueprint: Blueprint, key: str) -> list[Statement]:
    """The chosen ones come first, so that in a dictionary the stated ones win."""
    return [statement for statement in (*blueprint.chosen, *blueprint.stated) if statement.key == key]


def by_scope(blueprint: Blueprint, key: str) -> dict[Scope, Any]:
    return {statement.scope: statement.typed for statement in every(blueprint, key)}


def devices_of(blueprint: Blueprint) -> dict[str, Device]:
    roles, multilayer = by_scope(blueprint, "device.role"), by_scope(blueprint, "device.multilayer")
    devices = {}
    for scope, kind in by_scope(blueprint, "device.kind").items():
        if scope.device:
            devices[scope.device] = Device(scope.device, kind, 0, roles.get(scope), multilayer.get(scope, False))
    return devices


def members_of(blueprint: Blueprint, group: Group) -> list[Device]:
    """In the order in which they came."""
    return [device for device in devices_of(blueprint).values() if device.is_in(group)]


def cables_of(blueprint: Blueprint) -> list[Cabling]:
    """A cable that was stated without its ports is listed once, with the ports that were chosen for it."""
    cables = [statement.typed for statement in every(blueprint, "network.cable")]
    whole = {}
    for cable in cables:
        if cable.a_port and cable.b_port:
            whole[frozenset([(cable.a, cable.a_port), (cable.b, cable.b_port)])] = cable
    joined = {frozenset([cable.a, cable.b]) for cable in whole.values()}
    return [*whole.values(), *(cable for cable in cables if frozenset([cable.a, cable.b]) not in joined)]


def neighbours(blueprint: Blueprint, name: str) -> list[str]:
    return [cable.b if cable.a == name else cable.a for cable in cables_of(blueprint) if name in (cable.a, cable.b)]


def vlans_of(blueprint: Blueprint) -> dict[int, str]:
    """With each one's name, if it has one."""
    vlans: dict[int, str] = {}
    for statement in (*blueprint.chosen, *blueprint.stated):
        if statement.key.startswith("vlan.") and statement.scope.vlan:
            known = vlans.get(statement.scope.vlan, "")
            vlans[statement.scope.vlan] = statement.typed if statement.key == "vlan.name" else known
    absent = {scope.vlan for scope, exists in by_scope(blueprint, "vlan.exists").items() if not exists}
    return {vlan: name for vlan, name in vlans.items() if vlan not in absent}


def host_vlans(blueprint: Blueprint) -> list[int]:
    """Those that have an access port, as a native or a management VLAN may not."""
    return sorted(vlans_of(blueprint).keys() & by_scope(blueprint, "interface.vlan").values())


def with_device(statement: Statement, old: str, new: str) -> Statement:
    """The statement, about `new` wherever it was about `old`."""
    pattern = re.compile(rf"{re.escape(old)}( LAN)?", re.IGNORECASE)

    def rename(field: str, value: JsonValue) -> JsonValue:
        found = pattern.fullmatch(value) if isinstance(value, str) else None
        return new + (found[1] or "") if found else value

    if statement.key == "lab.question":
        whole_word = re.compile(rf"(?<![\w-]){re.escape(old)}(?![\w-])")
        return _rewritten(statement, [], lambda _, text: whole_word.sub(new, text) if isinstance(text, str) else text)
    parts = ["device", "peer", "lan"]
    if statement.setting.words.item not in ("topic", "user"):
        parts.append("item")
    return _rewritten(statement, parts, rename)


def with_vlan(statement: Statement, old: int, new: int) -> Statement:
    """The statement, about VLAN `new` wherever it was about VLAN `old`, its SVI or its subinterface."""

    def renumber(field: str, value: JsonValue) -> JsonValue:
        if isinstance(value, str):
            value = re.sub(rf"^((?i:vlan) ?){old}$", rf"\g<1>{new}", value)
            return re.sub(rf"(/\d+\.){old}$", rf"\g<1>{new}", value) if field.endswith("port") else value
        return new if value == old and _holds_vlans(field) else value

    return _rewritten(statement, ["vlan", "port", "lan"], renumber)


def with_lan_name(statement: Statement, old: str, new: str) -> Statement:
    """A VLAN's name stands for its LAN in a scope or a traffic policy."""
    if statement.key in ("vlan.name", "subnet.name"):
        return statement
    renamed = with_device(statement, old, new)
    if (renamed.scope.device, renamed.scope.peer, renamed.scope.item) != _names_in(statement.scope):
        return statement
    return statement if statement.key == "network.cable" else renamed


def mentions_device(statement: Statement, name: str) -> bool:
    return with_device(statement, name, "?") != statement


def mentions_vlan(statement: Statement, vlan: int) -> bool:
    return with_vlan(statement, vlan, 0) != statement


def _names_in(scope: Scope) -> tuple[str | None, ...]:
    return scope.device, scope.peer, scope.item


def _holds_vlans(field: str) -> bool:
    return field in VLAN_LISTS or field.rpartition("_")[2] in ("vlan", "vlans")


def _rewritten(statement: Statement, parts: list[str], change: Callable[[str, JsonValue], JsonValue]) -> Statement:
    def walk(field: str, value: JsonValue) -> JsonValue:
        if isinstance(value, dict):
            return {name: each if name in FREE_TEXT else walk(name, each) for name, each in value.items()}
        if isinstance(value, list):
            return [walk(field, each) for each in value]
        return change(field, value)

    scope = statement.scope.model_copy(update={part: change(part, getattr(statement.scope, part)) for part in parts})
    value = statement.value
    if not isinstance(value, str) or _is_reference(statement):
        value = walk(statement.setting.name, value)
    return Statement(key=statement.key, value=value, scope=scope, quote=statement.quote)


def _is_reference(statement: Statement) -> bool:
    """Whether a plain text value names a device or a LAN, as a password or a title does not."""
    schema = statement.setting.adapter.json_schema()
    described = [schema, *schema.get("anyOf", [])]
    return any("a device" in each.get("description", "") for each in described) or statement.setting.name in (
        "device",
        "router",
        "switch",
        "host",
    )
