"""What the switching topics ask of a Blueprint as a whole."""

from collections.abc import Iterable

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import DEFAULT_VLAN
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.sections import Use
from vector_app.network.blueprint.statements import Group, Scope, Statement
from vector_app.network.lab.topology import DeviceKind

USUAL_VLANS = 2
DETAILED_FROM = 2
MANY_CABLES = 4


def is_excluded(blueprint: Blueprint, topic: str) -> bool:
    return topic in blueprint.topics(Use.EXCLUDED)


def in_section(blueprint: Blueprint, section: str) -> list[Statement]:
    return [statement for statement in blueprint.stated if statement.key.startswith(f"{section}.")]


def is_drawing(blueprint: Blueprint) -> bool:
    return bool(blueprint.all("device.position"))


def is_handout(blueprint: Blueprint) -> bool:
    """Whether it goes down to single addresses or cables, and so has probably said all that it wants."""
    first = blueprint.as_first_asked
    addresses, cables = first.all("interface.address"), first.all("network.cable")
    return (len(addresses) >= DETAILED_FROM or len(cables) >= MANY_CABLES) and not is_drawing(blueprint)


def is_detailed(blueprint: Blueprint, section: str, *but: str) -> bool:
    """Whether a lesson should keep to what was stated, and leave out its usual extras."""
    keys = {each.key for each in in_section(blueprint.as_first_asked, section) if each.value is not False}
    return is_handout(blueprint) or len(keys - {f"{section}.{name}" for name in but}) >= DETAILED_FROM


def has_one_switch(blueprint: Blueprint) -> bool:
    count = blueprint.value("network.count", group=Group.SWITCHES)
    named = {each.scope.device for each in blueprint.all("device.kind") if each.value == DeviceKind.SWITCH}
    is_only_one = len(named) == 1 and (bool(blueprint.value("network.complete")) or is_handout(blueprint))
    return bool(count == 1 or (count is None and is_only_one))


def vlans_with(blueprint: Blueprint, *keys: str) -> set[int]:
    """The VLANs for which any of these settings was stated."""
    statements = [statement for key in keys for statement in blueprint.all(key) if statement.value]
    return {statement.scope.vlan for statement in statements if statement.scope.vlan}


def stated_vlans(blueprint: Blueprint) -> set[int]:
    """Those that may have addresses in them."""
    vlans = vlans_with(blueprint, "vlan.exists", "vlan.name", "vlan.management", "subnet.prefix")
    vlans |= {statement.typed for statement in blueprint.all("interface.vlan")}
    addressed = vlans_with(blueprint, "subnet.prefix", "subnet.gateway", "interface.address")
    return vlans - vlans_with(blueprint, "vlan.native", "vlan.parking") | addressed


def ports_named(statements: Iterable[Statement]) -> tuple[Scope, ...]:
    scopes = (Scope(device=each.scope.device, port=each.scope.port) for each in statements if each.scope.port)
    return tuple(dict.fromkeys(scopes))


def switched(blueprint: Blueprint) -> Needs:
    """A managed switch, with hosts that can ping."""
    return Needs(switches=1, ipv4=not is_excluded(blueprint, "ipv4-addressing"))


def with_vlans(blueprint: Blueprint) -> Needs:
    """Two VLANs, of which one may be for management."""
    is_settled = len(stated_vlans(blueprint)) >= USUAL_VLANS or blueprint.value("network.vlan_count") == 1
    is_settled |= _is_one_vlan_enough(blueprint)
    is_isolated = is_excluded(blueprint, "inter-vlan")
    return switched(blueprint) | Needs(vlans=1 if is_settled else USUAL_VLANS, isolated_vlans=is_isolated)


def _is_one_vlan_enough(blueprint: Blueprint) -> bool:
    """Where one VLAN is all that a first request speaks of, and it is there for something other than to be made."""
    first = blueprint.as_first_asked
    topics = set(blueprint.topics(Use.TAUGHT))
    if "inter-vlan" in topics or not stated_vlans(first) - vlans_with(first, "vlan.management"):
        return False
    return bool(first.all("interface.vlan")) or not topics.isdisjoint(["stp", "etherchannel", "fhrp"])


def with_vlans_if_possible(blueprint: Blueprint) -> Needs:
    """For a topic that works as well on a flat network."""
    if is_excluded(blueprint, "vlan") or is_excluded(blueprint, "trunk") or not _has_room_for_vlans(blueprint):
        return switched(blueprint)
    return with_vlans(blueprint) | Needs(topics=("vlan", "trunk"))


def _has_room_for_vlans(blueprint: Blueprint) -> bool:
    """Not if only VLAN 1 is spoken of, or the stated pings, addresses or devices leave no second VLAN a host."""
    mentioned = {statement.scope.vlan for statement in blueprint.stated if statement.scope.vlan}
    mentioned |= stated_vlans(blueprint)
    if mentioned:
        return mentioned != {DEFAULT_VLAN}
    if blueprint.all("lab.reach") and not blueprint.value("network.count", group=Group.ROUTERS):
        return False
    kinds = {statement.scope.device: statement.value for statement in blueprint.all("device.kind")}
    hosts = [name for name, kind in kinds.items() if kind == DeviceKind.HOST]
    if addresses := blueprint.all("interface.address"):
        subnets = {getattr(each.typed, "network", None) for each in addresses if each.scope.device in hosts}
        return len(subnets - {None}) >= USUAL_VLANS and DeviceKind.ROUTER not in kinds.values()
    if blueprint.value("network.complete"):
        return len(hosts) >= USUAL_VLANS
    counts = [blueprint.value("network.count", group=group) for group in (Group.HOSTS, Group.PCS)]
    return all(count is None or count >= USUAL_VLANS for count in counts)
