"""The subnets that were stated, and the blocks that they come from."""

import re
from ipaddress import IPv4Address, IPv4Interface, IPv4Network, IPv6Address, IPv6Interface, IPv6Network
from itertools import pairwise
from typing import Any

from vector_app.network.blueprint.elements import Purpose, Subnet
from vector_app.network.blueprint.statements import Statement
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.composer.evidence import Finding, Solved, compared, finds, found
from vector_app.network.topics.composer.finders.addresses import has_place
from vector_app.network.topics.composer.wording import phrase

PURPOSES = {
    "network.block": (Purpose.LAN, Purpose.LINK),
    "network.ipv6_block": (Purpose.LAN, Purpose.LINK),
    "network.lan_block": (Purpose.LAN,),
    "network.link_block": (Purpose.LINK,),
    "network.lan_length": (Purpose.LAN,),
    "network.link_length": (Purpose.LINK,),
}


def _prefixes(subnet: Subnet, solved: Solved, version: int = 4) -> list[Any]:
    """What its members are really addressed from."""
    addresses = [row.address for member in subnet.members for row in solved.rows_of(member) if row.address]
    own = [address for address in addresses if address.version == version and not address.is_link_local]
    return list(dict.fromkeys(address.network for address in own))


def _subjects(statement: Statement, solved: Solved) -> list[Subnet]:
    """A scope that names only a device means its LANs, if it has any."""
    network, scope = solved.network, statement.scope
    subnets = [subnet for subnet in network.subnets if network.covers(scope, subnet)]
    if scope.port or scope.peer:
        return subnets
    return [subnet for subnet in subnets if subnet.purpose is Purpose.LAN] or subnets


def _is_settled_otherwise(prefix: IPv4Network | IPv6Network, statement: Statement, solved: Solved) -> bool:
    """Whether something narrower was stated of it: the prefix itself, an address in it, or a block of its own."""
    for other in solved.network.blueprint.stated:
        value = other.typed
        if other.key == statement.key or other.setting.topics:
            continue
        if isinstance(value, IPv4Interface | IPv6Interface):
            is_settled = value.network == prefix
        elif isinstance(value, IPv4Address | IPv6Address):
            is_settled = value in prefix and statement.key.endswith("block")
        elif isinstance(value, IPv4Network | IPv6Network):
            is_own_block = statement.key == "network.block" and other.key in PURPOSES
            is_settled = value == prefix or (is_own_block and prefix[0] in value)
        else:
            is_settled = statement.key == "network.lan_length" and other.key in ("subnet.size", "network.lan_sizes")
        if is_settled:
            return True
    return False


@finds(*PURPOSES)
def block_or_length(statement: Statement, solved: Solved) -> Finding:
    wanted = statement.typed
    subnets = solved.network.having(*PURPOSES[statement.key])
    fitting = []
    for prefix in [each for subnet in subnets for each in _prefixes(subnet, solved, getattr(wanted, "version", 4))]:
        if prefix.prefixlen == wanted if isinstance(wanted, int) else prefix.subnet_of(wanted):
            fitting.append(prefix)
        elif not _is_settled_otherwise(prefix, statement, solved):
            return Finding(False, phrase("has_instead", line=prefix))
    if not fitting and statement.key == "network.link_length":
        uplinks = [each for subnet in solved.network.uplinks for each in _prefixes(subnet, solved)]
        fitting = [prefix for prefix in uplinks if prefix.prefixlen == wanted]
    return found(fitting, phrase("no_place", what=statement))


@finds("network.subnets", "network.ipv6_subnets", "network.outside_subnet", "subnet.prefix", "subnet.ipv6_prefix")
def prefix(statement: Statement, solved: Solved) -> Finding:
    wanted = statement.typed
    if statement.key == "network.outside_subnet":
        subnets = solved.network.uplinks
    else:
        subnets = [subnet for subnet in solved.network.subnets if solved.network.covers(statement.scope, subnet)]
    rows = [row for subnet in subnets for member in subnet.members for row in solved.rows_of(member)]
    if statement.key.endswith("subnets"):
        rows = solved.addresses
    places = [solved.shown(row) for row in rows if row.address and row.address.network == wanted]
    others = [each for subnet in subnets for each in _prefixes(subnet, solved, wanted.version)]
    if others and not places and not statement.key.endswith("subnets"):
        return Finding(False, phrase("has_instead", line=others[0]))
    return found(places, phrase("no_place", what=statement))


@finds("network.lan_count")
def lan_count(statement: Statement, solved: Solved) -> Finding:
    """A LAN that is only there for a topic's server need not count."""
    network = solved.network
    lans = [lan for lan in network.lans if _prefixes(lan, solved, network.versions[0])]
    routers = [device for device in network.devices_in(statement.scope) if device not in network.providers]
    shares = [[lan for lan in lans if lan.on(router) or router in lan.switches] for router in routers] or [lans]
    for share in shares:
        of_users = [lan for lan in share if not lan.all_hosts or any(not host.device.role for host in lan.all_hosts)]
        if statement.typed not in (len(share), len(of_users)):
            return compared(statement, len(share))
    return compared(statement, statement.typed)


@finds("network.lan_sizes")
def lan_sizes(statement: Statement, solved: Solved) -> Finding:
    free = [each for lan in solved.network.lans for each in _prefixes(lan, solved)]
    places = []
    for size in sorted(statement.typed, reverse=True):
        roomy = [each for each in free if each.num_addresses - 2 >= size]
        if not roomy:
            return Finding(False, phrase("no_room", size=size))
        chosen = min(roomy, key=lambda each: each.num_addresses)
        free.remove(chosen)
        places.append(phrase("holds", prefix=chosen, size=size))
    return found(places, phrase("no_place", what=statement))


@finds("network.largest_first")
def largest_first(statement: Statement, solved: Solved) -> Finding:
    """Each subnet starts where one that is no smaller ends."""
    subnets = solved.network.having(Purpose.LAN, Purpose.LINK)
    prefixes = sorted({prefix for subnet in subnets for prefix in _prefixes(subnet, solved)})
    for before, after in pairwise(prefixes if statement.typed else []):
        if int(before[-1]) + 1 != int(after[0]) or before.prefixlen > after.prefixlen:
            return Finding(False, phrase("has_instead", line=after))
    return found(prefixes, phrase("no_place", what=statement))


@finds("subnet.size")
def size(statement: Statement, solved: Solved) -> Finding:
    prefixes = [each for subnet in _subjects(statement, solved) for each in _prefixes(subnet, solved)]
    roomy = [each for each in prefixes if each.num_addresses - 2 >= statement.typed]
    places = [phrase("holds", prefix=each, size=statement.typed) for each in roomy]
    return found(places, phrase("no_room", size=statement.typed))


@finds("subnet.name")
def name(statement: Statement, solved: Solved) -> Finding:
    is_named = any(subnet.name.lower() == statement.typed.lower() for subnet in _subjects(statement, solved))
    is_told = is_named and statement.typed.lower() in solved.lab.scenario.lower()
    if not is_named:
        return Finding(False, phrase("no_place", what=statement))
    return Finding(is_told, phrase("in_scenario" if is_told else "not_in_scenario", what=statement.typed))


@finds("subnet.gateway", "subnet.gateway_number")
def gateway(statement: Statement, solved: Solved) -> Finding:
    network, scope = solved.network, statement.scope
    stated = [*network.stated("subnet.gateway"), *network.stated("subnet.gateway_number")]
    places, others = [], []
    for subnet in _subjects(statement, solved):
        if any(each.scope.rank > scope.rank and network.covers(each.scope, subnet) for each in stated):
            continue
        for actual in _gateways(subnet, solved):
            is_number = statement.key == "subnet.gateway_number"
            if has_place(actual, statement.typed) if is_number else actual.ip == statement.typed:
                places.append(phrase("gateway_of", address=actual))
            elif not (is_number and _was_stated(actual.ip, solved)):
                others.append(phrase("gateway_of", address=actual))
    if others and (statement.key == "subnet.gateway_number" or not places):
        return Finding(False, phrase("has_instead", line=others[0]))
    return found(places, phrase("no_place", what=statement))


def _gateways(subnet: Subnet, solved: Solved) -> list[IPv4Interface]:
    """Where its hosts send, or with no fixed host, the virtual address or else its first router's."""
    prefixes = _prefixes(subnet, solved)
    if not prefixes:
        return []
    hosts = [host for host in subnet.hosts if solved.devices[host.device.name].kind is DeviceKind.HOST]
    used = [row.gateway for host in hosts for row in solved.rows_of(host) if isinstance(row.gateway, IPv4Address)]
    if not used and solved.matching(rf"(?:standby|vrrp)(?: \d+)? ip {re.escape(str(subnet.gateway))}"):
        used = [subnet.gateway]
    if not used and subnet.routers:
        addresses = [row.address for row in solved.rows_of(subnet.routers[0])]
        used = [address.ip for address in addresses if isinstance(address, IPv4Interface)][:1]
    return [IPv4Interface((address, prefixes[0].prefixlen)) for address in dict.fromkeys(used)]


def _was_stated(address: IPv4Address, solved: Solved) -> bool:
    return any(getattr(each.typed, "ip", each.typed) == address for each in solved.network.blueprint.stated)
