"""Where the ends of a policy go when only the policy places them."""

from collections.abc import Iterator
from ipaddress import IPv4Network

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Group, Statement, state
from vector_app.network.ios.acl_text import blocks_of
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.policy.ends import Ends
from vector_app.network.topics.policy.kinds import (
    named_kind,
    placements_of,
)
from vector_app.network.topics.policy.parties import LAN, is_named_after, is_same_name, prefix_in
from vector_app.network.topics.policy.premises import SERVER
from vector_app.network.topics.policy.settings import (
    INTERNET,
    Action,
    Direction,
    ListKind,
)

MOST_APART = 3


def ports_named(blueprint: Blueprint, kind: ListKind, ends: Ends) -> Iterator[Statement]:
    """An interface that only the list's place names leads to the list's source, or if outbound to its target."""
    if is_drawn(blueprint) and (blueprint.all("network.cable") or blueprint.value("network.complete")):
        return
    routers = {each.scope.device for each in blueprint.all("device.kind") if each.typed is DeviceKind.ROUTER}
    taken: set[object] = set()
    names = dict.fromkeys(each.scope.item for each in blueprint.all("acl.place"))
    placed = [(name, place) for name in names for place in placements_of(blueprint, name)]
    for name, place in placed:
        if not (place.port and ports.is_physical(place.port)) or place.facing == INTERNET:
            continue
        device = place.device or min(filter(None, routers), default="R1")
        is_free = (
            not any(each.scope.port == place.port for each in blueprint.stated) and (device, place.port) not in taken
        )
        is_free &= not any(
            place.port in (each.typed.a_port, each.typed.b_port) for each in blueprint.all("network.cable")
        )
        list_kind = named_kind(blueprint, name) or kind
        is_inbound = place.direction is Direction.IN or (place.direction is None and list_kind is ListKind.EXTENDED)
        end = place.facing or _end_behind(blueprint, name, is_inbound=is_inbound)
        if is_free and end and end not in taken and (place.device or len(routers) < 2):
            taken |= {end, (device, place.port)}
            yield from _leading_to(blueprint, ends, device, place.port, end)


def _end_behind(blueprint: Blueprint, name: str | None, *, is_inbound: bool) -> str | None:
    ends: list[str | None] = []
    rules = [each.typed for each in blueprint.all("acl.rule") if name is None or each.scope.item in (name, None)]
    for rule in sorted(rules, key=lambda rule: rule.action is Action.PERMIT):
        ends.append(rule.source if is_inbound else rule.target)
    for statement in blueprint.all("acl.entry"):
        block = blocks_of(statement.typed)[0 if is_inbound else 1]
        if name in (None, statement.scope.item) and block.prefixlen:
            ends.append(str(block))
    return next((end for end in ends if end and end != "any"), None if is_inbound else "servers")


def _has_a_port(blueprint: Blueprint, prefix: IPv4Network) -> bool:
    """Whether the request has already put it on a port or a VLAN."""
    for statement in (*blueprint.all("interface.address"), *blueprint.all("subnet.prefix")):
        own = IPv4Network(str(statement.typed), strict=False)
        own = own.supernet(new_prefix=24) if own.prefixlen == 32 else own
        if (statement.scope.port or statement.scope.vlan) and own.overlaps(prefix):
            return True
    return False


def _host_on(blueprint: Blueprint, lan: str) -> str:
    """A LAN that has no prefix is known by a host that is on it, if any is."""
    if any(is_same_name(each.scope.lan or "", lan) for each in blueprint.all("subnet.prefix")):
        return lan
    names = [each.scope.lan for each in blueprint.all("subnet.name") if is_same_name(each.typed, lan)]
    names += [
        each.scope.device for each in blueprint.all("device.kind") if is_named_after(each.scope.device or "", lan)
    ]
    return (
        lan if _is_host(blueprint, lan) else next((name for name in names if name and _is_host(blueprint, name)), lan)
    )


def _leading_to(blueprint: Blueprint, ends: Ends, device: str, port: str, end: str) -> Iterator[Statement]:
    owner, implied = _host_on(blueprint, end.removesuffix(LAN.upper())), ends.needs().implied
    roles = [each for each in (*blueprint.stated, *implied) if each.key == "device.role"]
    servers = [each.scope.device for each in roles if each.typed is Role.SERVER] or [SERVER]
    is_server = end == "servers" or end.lower().endswith(("server", "server lan"))
    owner = str(servers[0]) if is_server and len(servers) == 1 else owner
    stated = [*blueprint.all("interface.address"), *(each for each in implied if each.key == "interface.address")]
    addresses = [each.typed for each in stated if each.scope.device == owner]
    addresses += [each.typed for each in blueprint.all("subnet.prefix") if is_same_name(each.scope.lan or "", owner)]
    if prefix := prefix_in(str(addresses[0]) if addresses else end):
        around = [each.typed for each in (*blueprint.stated, *implied) if each.key == "network.subnets"]
        around += [each.typed for each in blueprint.all("subnet.prefix")]
        subnet = next((each for each in around if each.overlaps(prefix)), None)
        if (subnet or prefix.prefixlen >= 24) and not _has_a_port(blueprint, prefix):
            usual = prefix if prefix.prefixlen < 32 else prefix.supernet(new_prefix=24)
            yield state("subnet.prefix", subnet or usual, device=device, port=port)
    elif is_server:
        if len(servers) == 1 and all(each.scope.device != servers[0] for each in stated):
            yield state("device.role", Role.SERVER, device=servers[0])
            yield state("network.cable", {"a": device, "a_port": port, "b": servers[0]})
    elif end.endswith(LAN.upper()) and owner.lower() not in ends.devices and not is_drawn(blueprint):
        yield state("subnet.name", owner, device=device, port=port)
    elif owner.lower() in ends.devices and blueprint.value("device.kind", device=owner) is DeviceKind.HOST:
        cabled = [name for each in blueprint.all("network.cable") for name in (each.typed.a, each.typed.b)]
        if owner not in cabled:
            yield state("network.cable", {"a": device, "a_port": port, "b": owner})


def kept_apart(blueprint: Blueprint, on_ports: list[Statement]) -> Iterator[Statement]:
    """A host that a rule guards, and that nothing has placed, gets a LAN of its own on the one router."""
    routers = {each.scope.device for each in blueprint.all("device.kind") if each.typed is DeviceKind.ROUTER}
    count = blueprint.value("network.count", group=Group.ROUTERS) or len(routers)
    is_switched = any(each.scope.vlan or each.typed is DeviceKind.SWITCH for each in blueprint.stated)
    is_switched = is_switched or blueprint.value("network.count", group=Group.SWITCHES)
    if count != 1 or is_switched or blueprint.chosen or blueprint.value("network.complete"):
        return
    cables = [each.typed for each in (*blueprint.stated, *on_ports) if each.key == "network.cable"]
    placed = {name for cable in cables for name in (cable.a, cable.b)}
    placed |= {each.scope.device for key in ("interface.address", "device.role") for each in blueprint.all(key)}
    placed |= {each.scope.lan for each in blueprint.stated}
    denies = [each.typed for each in blueprint.all("acl.rule") if each.typed.action is Action.DENY]
    targets = dict.fromkeys(rule.target.removesuffix(LAN.upper()) for rule in denies if rule.target)
    hosts = [name for name in targets if name not in placed and _is_host(blueprint, name)]
    if len(hosts) < (blueprint.value("network.lan_count") or MOST_APART):
        for host in hosts:
            yield state("network.cable", {"a": min(filter(None, routers), default="R1"), "b": host})


def _is_host(blueprint: Blueprint, name: str) -> bool:
    return any(each.scope.device == name and each.typed is DeviceKind.HOST for each in blueprint.all("device.kind"))


def is_drawn(blueprint: Blueprint) -> bool:
    """Whether the request has said what its LANs or its hosts are."""
    hosts = [each for each in blueprint.all("device.kind") if each.typed is DeviceKind.HOST]
    counts = [each for each in blueprint.all("network.count") if each.scope.group in (Group.HOSTS, Group.PCS)]
    addressed = [each for each in blueprint.all("interface.address") if each.scope.port]
    vlans = {each.scope.vlan for each in blueprint.stated if each.scope.vlan}
    told = blueprint.all("network.lan_count") or blueprint.value("network.complete")
    return bool(blueprint.chosen or len(hosts) > 2 or counts or len(addressed) > 1 or len(vlans) > 1 or told)
