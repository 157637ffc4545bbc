"""What the stated servers, relays, pools and clients ask of the network."""

import re
from collections.abc import Sequence
from ipaddress import IPv4Network

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.resolving.wording import words
from vector_app.network.blueprint.sections import Design, Role, Use
from vector_app.network.blueprint.statements import Group, Scope, Statement, state
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.device_basics.parts import is_named_whole
from vector_app.network.topics.ipv4_addressing.plan import usual_routers

LANS = ("interface.address", "subnet.prefix", "network.subnets")
PLACES = (*LANS, "network.block", "network.lan_block")
USUAL_LENGTH = 24


def dhcp_needs(blueprint: Blueprint) -> Needs:
    relays = blueprint.all("dhcp.relay")
    must_relay = any(statement.typed for statement in (*relays, *blueprint.all("dhcp.helper")))
    is_alone = set(blueprint.topics(Use.TAUGHT)) <= {"dhcp"} and not relays
    outward = [each.scope for each in _leasing(blueprint) if _faces_provider(blueprint, each.scope)]
    has_provider = bool(outward or blueprint.value("dhcp.client"))
    leases = _leases(blueprint)
    return Needs(
        routers=_fewest_routers(blueprint) if must_relay else 1,
        usual_routers=usual_routers(blueprint) if is_alone and leases else 1,
        lans=int(bool(leases)),
        lan_switches=bool(leases),
        leases=leases,
        uplinks=int(has_provider),
        uplink_ports=tuple(scope for scope in outward if scope.port),
        provider_router=has_provider,
        ipv4=True,
        routing=True,
        implied=(
            *_implied_roles(blueprint),
            *_implied_subnets(blueprint),
            *_implied_helper(blueprint),
            *_implied_clients(blueprint),
        ),
    )


def _fewest_routers(blueprint: Blueprint) -> int:
    """For a relay. Both switches of a collapsed core are on every VLAN, so the server is a third device."""
    return 3 if blueprint.value("network.design") is Design.COLLAPSED_CORE else 2


def _kind(blueprint: Blueprint, name: str) -> DeviceKind:
    guesses = [DeviceKind(kind) for kind, pattern in words("kinds").items() if re.match(pattern, name, re.IGNORECASE)]
    return blueprint.value("device.kind", device=name) or [*guesses, DeviceKind.ROUTER][0]


def _leasing(blueprint: Blueprint) -> list[Statement]:
    return [statement for statement in blueprint.all("interface.dhcp") if statement.typed]


def _is_router(blueprint: Blueprint, scope: Scope) -> bool:
    if scope.device:
        return _kind(blueprint, scope.device) is DeviceKind.ROUTER
    return scope.group in (Group.ROUTERS, Group.EDGE)


def _is_provider(blueprint: Blueprint, name: str) -> bool:
    is_called_so = bool(re.match(words("provider"), name, re.IGNORECASE))
    return is_called_so or blueprint.value("device.role", device=name) is Role.PROVIDER


def _faces_provider(blueprint: Blueprint, scope: Scope) -> bool:
    """A router leases from its provider, unless the port was said to lead somewhere else."""
    peers = [scope.peer] if scope.peer else []
    for cable in (statement.typed for statement in blueprint.all("network.cable") if scope.port):
        if (cable.a, cable.a_port) == (scope.device, scope.port):
            peers.append(cable.b)
        elif (cable.b, cable.b_port) == (scope.device, scope.port):
            peers.append(cable.a)
    return _is_router(blueprint, scope) and all(_is_provider(blueprint, peer) for peer in peers)


def _leases(blueprint: Blueprint) -> tuple[Scope, ...]:
    """The LANs that were named for it, or else those behind the relays if each has a pool, or else all."""
    refused = [each.scope for each in blueprint.all("dhcp.serve") if not each.typed]
    named = [each.scope for each in (*blueprint.all("dhcp.serve"), *blueprint.all("dhcp.pool"))]
    named = [scope for scope in named if scope != Scope() and scope not in refused]
    is_for_all = any(each.scope == Scope() and each.typed for each in blueprint.all("dhcp.serve"))
    relays = [Scope(lan=each.scope.device) for each in blueprint.all("dhcp.relay") if each.typed and each.scope.device]
    if named and not is_for_all:
        return tuple(dict.fromkeys([*named, *relays]))
    if relays and len(blueprint.as_first_asked.all("dhcp.pool")) == len(relays) and not is_for_all:
        return tuple(relays)
    clients = _leasing(blueprint)
    if any(each.scope.device and not _is_router(blueprint, each.scope) for each in clients):
        return tuple(relays)
    others = [each for each in blueprint.stated if each.key.startswith("dhcp.") and each.key != "dhcp.client"]
    others = [each for each in others if not (each.scope.device and _is_provider(blueprint, each.scope.device))]
    is_for_routers = bool(clients) and all(_is_router(blueprint, each.scope) for each in clients)
    if is_for_routers and not (others or is_named_whole(blueprint, "dhcp")):
        return ()
    return (Scope(), *relays)


def _implied_roles(blueprint: Blueprint) -> list[Statement]:
    """A switch that serves or relays must route, and a router that leases from the provider is the edge."""
    implied = []
    for statement in _leasing(blueprint):
        name = statement.scope.device
        if name and _faces_provider(blueprint, statement.scope) and not blueprint.value("device.role", device=name):
            implied.append(state("device.role", Role.EDGE, statement.quote, device=name))
    for statement in (*blueprint.all("dhcp.server"), *blueprint.all("dhcp.relay")):
        name = statement.scope.device
        if statement.typed and name and _kind(blueprint, name) is DeviceKind.SWITCH:
            implied.append(state("device.multilayer", True, statement.quote, device=name))
    return implied


def _known_subnets(blueprint: Blueprint, keys: Sequence[str] = PLACES) -> list[IPv4Network]:
    known = [getattr(each.typed, "network", each.typed) for key in keys for each in blueprint.all(key)]
    return [
        each if isinstance(each, IPv4Network) else IPv4Network((each, USUAL_LENGTH), strict=False) for each in known
    ]


def _implied_subnets(blueprint: Blueprint) -> list[Statement]:
    """A range of addresses says where a LAN is, if nothing else does."""
    known = _known_subnets(blueprint)
    implied = []
    for statement in blueprint.all("dhcp.default_router"):
        implied.append(state("subnet.gateway", statement.typed, statement.quote, statement.scope))
    for statement in (*blueprint.all("dhcp.excluded"), *blueprint.all("dhcp.leased_range")):
        if not any(statement.typed.low in network for network in known):
            known.append(IPv4Network((statement.typed.low, USUAL_LENGTH), strict=False))
            implied.append(state("network.subnets", known[-1], statement.quote))
    return implied


def _implied_helper(blueprint: Blueprint) -> list[Statement]:
    """A helper address that nothing has is the server's, where only one router can be that."""
    owned = {getattr(each.typed, "ip", each.typed) for each in blueprint.all("interface.address")}
    relays = {each.scope.device for each in blueprint.all("dhcp.relay")}
    routers = [each.scope.device for each in blueprint.all("device.kind") if each.typed is DeviceKind.ROUTER]
    servers = [each.scope.device for each in blueprint.all("dhcp.server") if each.typed and each.scope.device]
    servers = servers or [name for name in routers if name and name not in relays and not _is_provider(blueprint, name)]
    helpers = blueprint.all("dhcp.helper")
    if len(set(servers)) != 1 or len(helpers) != 1 or helpers[0].typed in owned or blueprint.value("network.complete"):
        return []
    if any(each.scope == Scope(device=servers[0]) for each in blueprint.all("interface.address")):
        return []
    address, quote, peers = helpers[0].typed, helpers[0].quote, relays - {None}
    is_on_link = len(routers) == 2 and len(peers) == 1 and int(address) % 4 in (1, 2)
    known = [
        *_known_subnets(blueprint),
        *(each.typed for each in _implied_subnets(blueprint) if each.key == "network.subnets"),
    ]
    if is_on_link and not any(address in subnet for subnet in known):
        return [state("interface.address", f"{address}/30", quote, device=servers[0], peer=peers.pop())]
    return [state("interface.address", address, quote, device=servers[0])]


def _implied_clients(blueprint: Blueprint) -> list[Statement]:
    """Clients that nothing has placed are on the LAN that the one pool, or the ranges, are for."""
    pooled = {each.scope.lan for each in blueprint.all("dhcp.pool") if "/" in (each.scope.lan or "")}
    ranges = [each.typed for key in ("dhcp.excluded", "dhcp.leased_range") for each in blueprint.all(key)]
    pooled |= {str(subnet) for subnet in _known_subnets(blueprint, LANS) for each in ranges if each.low in subnet}
    if len(pooled) != 1 or len(blueprint.all("dhcp.pool")) > 1 or any(each.scope.vlan for each in blueprint.stated):
        return []
    placed = {name for each in blueprint.all("network.cable") for name in (each.typed.a, each.typed.b)}
    placed |= {each.scope.lan for each in blueprint.stated}
    clients = [
        each.scope.device for each in _leasing(blueprint) if each.scope.device and each.scope.device not in placed
    ]
    hosts = [name for name in clients if _kind(blueprint, name) is DeviceKind.HOST]
    return [state("subnet.prefix", prefix, lan=name) for name in hosts for prefix in pooled]
