"""What a policy needs of the network: its ends, somebody else to test with, and the ports that it names."""

import re
from collections.abc import Iterator
from dataclasses import replace

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.statements import Group, Statement, state
from vector_app.network.ios.acl_text import blocks_of
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.composer.lineup import asked_for
from vector_app.network.topics.policy.ends import Ends
from vector_app.network.topics.policy.kinds import (
    is_plain_address_rule,
    list_names,
    may_be_login,
    named_kind,
)
from vector_app.network.topics.policy.layout import is_drawn, kept_apart, ports_named
from vector_app.network.topics.policy.premises import MONITOR, SERVER
from vector_app.network.topics.policy.services import SSH
from vector_app.network.topics.policy.settings import (
    EXTENDED_TOPIC,
    INTERNET,
    STANDARD_TOPIC,
    AclSettings,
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
    needs |= Needs(implied=(*_textbook_layout(blueprint), *ports_named(blueprint, kind, Ends(blueprint))))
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
    if has_open_target and not has_server and not is_drawn(blueprint):
        needs |= Needs(servers=(SERVER,))
    # Somebody whom the rules do not name shows what becomes of the rest.
    lans = max(needs.lans, 1) if is_drawn(blueprint) else max(needs.lans + (not (needs.servers or has_server)), 2)
    on_ports = list(ports_named(blueprint, kind, ends))
    needs |= Needs(lans=lans, implied=(*on_ports, *kept_apart(blueprint, on_ports)))
    is_ssh = any(rule.service == f"tcp/{SSH}" and _is_device(blueprint, rule.target) for rule in rules)
    return replace(needs, topics=("ssh",)) if is_ssh else needs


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
