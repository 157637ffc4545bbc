"""What a policy needs of the network: its ends, somebody else to test with, and the ports that it names."""

import re
from collections.abc import Iterator
from dataclasses import replace
from ipaddress import IPv4Network

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Group, Statement, state
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.composer.lineup import asked_for
from vector_app.network.topics.policy.ends import Ends
from vector_app.network.topics.policy.kinds import (
    is_plain_address_rule,
    list_names,
    may_be_login,
    named_kind,
    placements_of,
)
from vector_app.network.topics.policy.literal import blocks_of
from vector_app.network.topics.policy.parties import LAN, is_same_name, prefix_in
from vector_app.network.topics.policy.premises import MONITOR, SERVER
from vector_app.network.topics.policy.services import SSH
from vector_app.network.topics.policy.settings import (
    EXTENDED_TOPIC,
    INTERNET,
    STANDARD_TOPIC,
    AclSettings,
    Action,
    Direction,
    ListKind,
)
from vector_app.network.topics.policy.stock import (
    began_plain,
    guards_server,
    has_stated_policy,
    is_whole_lab,
    wants_vty,
)
from vector_app.network.topics.policy.terms import is_about_the_rest


def policy_needs(blueprint: Blueprint, kind: ListKind) -> Needs:
    is_whole, settings = is_whole_lab(blueprint), blueprint.anywhere(AclSettings)
    needs = Needs(
        routers=1, usual_routers=2 if is_whole and not _has_one_router(blueprint) else 1, routing=True, ipv4=True
    )
    needs |= Needs(uplinks=int(any(place.facing == INTERNET for place in settings.place)))
    needs |= Needs(implied=tuple(_devices_named(blueprint)), teaches=tuple(_other_topic(blueprint, kind)))
    if has_stated_policy(blueprint):
        needs |= _stated_needs(blueprint, kind)
        if not began_plain(blueprint):
            return needs
    needs |= Needs(implied=(*_textbook_layout(blueprint), *_ports_named(blueprint, kind, Ends(blueprint))))
    if kind is ListKind.EXTENDED:
        return needs | Needs(lans=2, servers=(SERVER,))
    has_extended = EXTENDED_TOPIC in asked_for(blueprint)
    servers = [SERVER] if guards_server(blueprint) or has_extended else []
    if is_whole or (has_extended and settings.vty is False):
        servers.append(MONITOR)
    return needs | Needs(lans=2, servers=tuple(servers))


def _has_one_router(blueprint: Blueprint) -> bool:
    """A stated policy that names one router, or only a port, is all enforced there."""
    routers = {each.scope.device for each in blueprint.all("device.kind") if each.typed is DeviceKind.ROUTER}
    is_placed = bool(routers) or any(place.port for place in blueprint.anywhere(AclSettings).place)
    is_numbered = any(re.fullmatch(r"R[2-9]", name or "") for name in routers)
    return has_stated_policy(blueprint.as_first_asked) and is_placed and len(routers) < 2 and not is_numbered


def _textbook_layout(blueprint: Blueprint) -> Iterator[Statement]:
    """With nothing said of the network, the users are on the first of two routers and the servers on the second."""
    about_network = [each for each in blueprint.stated if not each.key.startswith(("lab.", "acl."))]
    is_plain = all(each.scope.group is Group.ROUTERS and each.value == 2 for each in about_network)
    if is_plain and is_whole_lab(blueprint) and not (blueprint.chosen or blueprint.all("acl.place")):
        yield state("network.lan_count", 2, device="R1")
        yield state("network.lan_count", 0, device="R2")


def _stated_needs(blueprint: Blueprint, kind: ListKind) -> Needs:
    ends = Ends(blueprint)
    needs = ends.needs()
    rules = [each.typed for each in blueprint.all("acl.rule") if not is_about_the_rest(each.typed)]
    has_open_target = any(rule.target is None and rule.service != "vty" for rule in rules)
    if not wants_vty(blueprint):
        has_open_target |= any(not blocks_of(each.typed)[1].prefixlen for each in blueprint.all("acl.entry"))
    has_server = bool(needs.servers) or any(each.key == "device.role" for each in needs.implied)
    if has_open_target and not has_server and not _is_drawn(blueprint):
        needs |= Needs(servers=(SERVER,))
    # Somebody whom the rules do not name shows what becomes of the rest.
    lans = max(needs.lans, 1) if _is_drawn(blueprint) else max(needs.lans + (not (needs.servers or has_server)), 2)
    needs |= Needs(lans=lans, implied=tuple(_ports_named(blueprint, kind, ends)))
    is_ssh = any(rule.service == f"tcp/{SSH}" and _is_device(blueprint, rule.target) for rule in rules)
    return replace(needs, topics=("ssh",)) if is_ssh else needs


def _is_drawn(blueprint: Blueprint) -> bool:
    """Whether the request has said what its LANs or its hosts are."""
    hosts = [each for each in blueprint.all("device.kind") if each.typed is DeviceKind.HOST]
    counts = [each for each in blueprint.all("network.count") if each.scope.group in (Group.HOSTS, Group.PCS)]
    addressed = [each for each in blueprint.all("interface.address") if each.scope.port]
    vlans = {each.scope.vlan for each in blueprint.stated if each.scope.vlan}
    told = blueprint.all("network.lan_count") or blueprint.value("network.complete")
    return bool(blueprint.chosen or len(hosts) > 2 or counts or len(addressed) > 1 or len(vlans) > 1 or told)


def _is_device(blueprint: Blueprint, end: str | None) -> bool:
    """Whether it is a router or a switch, or a group of them."""
    kinds = [each.typed for each in blueprint.all("device.kind") if each.scope.device == end]
    is_group = end in (Group.ROUTERS, Group.SWITCHES, Group.DEVICES, Group.EDGE)
    return is_group or any(kind is not DeviceKind.HOST for kind in kinds)


def _other_topic(blueprint: Blueprint, kind: ListKind) -> Iterator[str]:
    """A lesson takes in the other kind of list if the request has one."""
    kinds = {named_kind(blueprint, name) for name in list_names(blueprint)}
    for rule in (each.typed for each in blueprint.all("acl.rule")):
        is_login = may_be_login(rule) and (rule.service == "vty" or _is_device(blueprint, rule.target))
        is_on_lines = may_be_login(rule) and any(place.vty for place in blueprint.anywhere(AclSettings).place)
        if not (is_plain_address_rule(rule) or is_login or is_on_lines):
            kinds.add(ListKind.EXTENDED)
    if kind is ListKind.STANDARD and ListKind.EXTENDED in kinds:
        yield EXTENDED_TOPIC
    if kind is ListKind.EXTENDED and ListKind.STANDARD in kinds:
        yield STANDARD_TOPIC


def _devices_named(blueprint: Blueprint) -> Iterator[Statement]:
    known = {each.scope.device for each in blueprint.stated}
    for place in blueprint.anywhere(AclSettings).place:
        if place.device and place.device not in known and not blueprint.value("network.complete"):
            yield state("device.services", [], device=place.device)


def _ports_named(blueprint: Blueprint, kind: ListKind, ends: Ends) -> Iterator[Statement]:
    """An interface that only the list's place names leads to the list's source, or if outbound to its target."""
    if _is_drawn(blueprint) and (blueprint.all("network.cable") or blueprint.value("network.complete")):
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


def _leading_to(blueprint: Blueprint, ends: Ends, device: str, port: str, end: str) -> Iterator[Statement]:
    owner, implied = end.removesuffix(LAN.upper()), ends.needs().implied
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
    elif end == "servers" or end.lower().endswith(("server", "server lan")):
        roles = [each for each in (*blueprint.stated, *implied) if each.key == "device.role"]
        servers = [each.scope.device for each in roles if each.typed is Role.SERVER] or [SERVER]
        if len(servers) == 1 and all(each.scope.device != servers[0] for each in stated):
            yield state("device.role", Role.SERVER, device=servers[0])
            yield state("network.cable", {"a": device, "a_port": port, "b": servers[0]})
    elif end.endswith(LAN.upper()) and owner.lower() not in ends.devices and not _is_drawn(blueprint):
        yield state("subnet.name", owner, device=device, port=port)
    elif owner.lower() in ends.devices and blueprint.value("device.kind", device=owner) is DeviceKind.HOST:
        cabled = [name for each in blueprint.all("network.cable") for name in (each.typed.a, each.typed.b)]
        if owner not in cabled:
            yield state("network.cable", {"a": device, "a_port": port, "b": owner})
