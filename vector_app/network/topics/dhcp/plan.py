"""Which subnets get their addresses by DHCP, from which server, and on what terms."""

from ipaddress import IPv4Address
from typing import TypeVar

from vector_app.network.blueprint.elements import Device, Interface, Purpose, Subnet
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.blueprint.statements import Scope
from vector_app.network.topics.composer.topic import gets_through
from vector_app.network.topics.device_basics.parts import first_request
from vector_app.network.topics.dhcp.pools import EXCLUSION_KEYS, NEVER_ENDS, Pool, excluded_ranges
from vector_app.network.topics.dhcp.settings import DhcpSettings
from vector_app.network.topics.ipv4_addressing.plan import can_be_up
from vector_app.network.topics.routing.plan import routing_plan

T = TypeVar("T")

DNS_SERVERS = ("192.0.2.53", "192.0.2.153", "192.0.2.35")
DOMAINS = ("office.example", "branch.example", "campus.example")
LEASE_HOURS = (8, 12, 4)
DETAILS = (
    *EXCLUSION_KEYS,
    "dhcp.leased_range",
    "dhcp.dns",
    "dhcp.domain",
    "dhcp.lease",
    "dhcp.infinite",
    "dhcp.default_router",
)
"""With any of these stated, the lesson adds no options of its own."""


@derived
def leased_uplinks(network: Network) -> list[Interface]:
    """The edge's ports that lease from a provider's router."""
    ends = [end for uplink in network.uplinks if uplink.members[0].device.routes for end in uplink.routers[1:]]
    leased = [end for end in ends if end.is_leased]
    wishes = [each for each in network.stated("interface.dhcp") if each.typed and each.scope.group]
    is_wished = any(network.covers(each.scope, end) for each in wishes for end in ends)
    return leased or (ends[:1] if is_wished or network.blueprint.value("dhcp.client") else [])


def _gateways(lan: Subnet) -> list[Interface]:
    return [router for router in lan.routers if not router.is_leased]


def _served(network: Network) -> list[Subnet]:
    """Those with a client, and those that were named. With neither, the pools wait for PCs that are yet to come."""
    named = [scope for scope in network.needs.leases if scope != Scope()]
    routed = [subnet for subnet in network.having(Purpose.LAN, Purpose.LINK) if _gateways(subnet)]
    lans = [subnet for subnet in routed if subnet.purpose is Purpose.LAN]
    served = [each for each in routed if each.clients or (each in lans and any(network.covers(s, each) for s in named))]
    if served or not network.needs.leases:
        return served
    return [lan for lan in lans if lan.all_hosts] or lans


def _servers(network: Network, lans: list[Subnet]) -> list[Device]:
    """Those that were named. Or else the first LAN's router, unless that leaves no relay where one was asked for."""
    stated = [each for each in network.stated("dhcp.server") if each.typed]
    named = [device for each in stated for device in network.devices_in(each.scope) if device in network.routers]
    helpers = [each.typed for each in network.stated("dhcp.helper")]
    named += [router for router in network.routers if any(own.ip in helpers for own in network.interfaces(router))]
    if named:
        return list(dict.fromkeys(named))
    wishes = [each for each in network.stated("dhcp.relay") if each.typed]
    ruled_out = [device for each in wishes for device in network.devices_in(each.scope)]
    ruled_out += [device for each in network.stated("dhcp.server") for device in network.devices_in(each.scope)]
    own = [router.device for lan in sorted(lans, key=lambda lan: not lan.switches) for router in _gateways(lan)]
    choices = [device for device in (*own, *network.routers) if device not in ruled_out] or own
    if wishes or helpers:
        choices = [device for device in choices if not all(lan.on(device) for lan in lans)] or choices
    return choices[:1]


def _helper(network: Network, lan: Subnet, servers: list[Device], lans: list[Subnet]) -> Interface | None:
    """A server's address that the LAN's routers reach. A stated one comes first, and then one on a LAN."""
    relays = _gateways(lan)
    stated = network.settings(DhcpSettings, relays[0].device)
    if not stated.relay:
        return None
    choices = [each for server in servers for each in network.interfaces(server) if can_be_up(network, each)]
    choices.sort(key=lambda each: (each.subnet not in lans, each.subnet not in network.lans))
    named = [each for each in choices if each.ip in stated.helper]
    choices = [*sorted(named, key=lambda each: not each.subnet.on(relays[0].device)), *choices]
    plan = routing_plan(network)
    return next((each for each in choices if not each.is_leased and plan.connects(relays[0], each)), None)


def _names(network: Network, lans: list[Subnet]) -> dict[Subnet, str]:
    """The stated names go to the pools in order, but that of a VLAN goes to that VLAN's pool."""
    names: dict[Subnet, str] = {}
    stated = network.stated("dhcp.pool")
    for statement in sorted(stated, key=lambda each: (not each.scope.rank, not network.subnets_called(each.typed))):
        free = [lan for lan in lans if lan not in names and network.covers(statement.scope, lan)]
        free.sort(key=lambda lan: lan.name.lower() != statement.typed.lower())
        if free and statement.typed not in names.values():
            names[free[0]] = statement.typed
    for lan in lans:
        number = network.lans.index(lan) + 1 if lan in network.lans else len(network.lans) + lans.index(lan) + 1
        usual = lan.name or f"LAN{number}"
        names.setdefault(lan, f"{usual}-{number}" if usual in names.values() else usual)
    return names


def _beyond(network: Network, lan: Subnet, server: Device, helper: Interface | None) -> IPv4Address | None:
    """An address that the client reaches only through its gateway, where there is one."""
    own = [helper] if helper else [each for each in network.interfaces(server) if each.subnet is not lan]
    for target in filter(None, [network.internet, *own, *_gateways(lan)]):
        is_there = not target.is_leased and can_be_up(network, target)
        if lan.clients and is_there and gets_through(network, lan.clients[0], target):
            return target.ip
    return None


def _choice(network: Network, choices: tuple[T, ...]) -> T:
    return network.variant(f"dhcp {choices}", choices)


@derived
def pools(network: Network) -> list[Pool]:
    """A LAN that reaches no server is served by its own router."""
    lans = _served(network)
    servers = _servers(network, lans)
    lans.sort(key=lambda lan: not any(map(lan.on, servers)))
    names, is_plain = _names(network, lans), not any(map(first_request(network.blueprint, "dhcp").all, DETAILS))
    found = []
    for lan in lans:
        local = [router.device for router in _gateways(lan) if router.device in servers]
        helper = None if local else _helper(network, lan, servers, lans)
        server = helper.device if helper else [*local, _gateways(lan)[0].device][0]
        stated = network.settings(DhcpSettings, lan)
        dns, domain, minutes = tuple(stated.dns), stated.domain, NEVER_ENDS if stated.infinite else stated.lease
        if is_plain:
            dns = dns or (IPv4Address(_choice(network, DNS_SERVERS)),)
        if is_plain and not helper:
            domain = domain or _choice(network, DOMAINS)
            minutes = 60 * _choice(network, LEASE_HOURS) if minutes is None else minutes
        found.append(
            Pool(
                name=names[lan],
                lan=lan,
                server=server,
                relays=tuple(_gateways(lan)) if helper else (),
                helper=helper,
                excluded=excluded_ranges(network, lan),
                dns=dns,
                domain=domain,
                minutes=minutes,
                reaches=_beyond(network, lan, server, helper),
            )
        )
    return found
