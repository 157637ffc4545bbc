"""Whether two configs' access lists come to the same, by trying the packets at the edges of every entry."""

from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Network
from itertools import product

from vector_app.network.ios.config.acl import ALL_ONES, CLIENT_PORT, AccessList, AccessLists, Addresses, Packet, applied
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.login import Lines
from vector_app.network.ios.config.nat import Nat

LONGEST_LAN_PREFIX = 29
FAR_AWAY = IPv4Address("198.18.0.1")


def same_filtering(solved: Config, answered: Config) -> bool:
    """Only a LAN's own addresses come in from it, and only others' packets for those addresses go out to it."""
    right, other = _filters(solved), _filters(answered)
    if right == other or right.keys() != other.keys():
        return False
    for (name, direction), first in right.items():
        second = other[name, direction]
        address = solved.interfaces[name].address if name in solved.interfaces else None
        lan = address.network if address and address.network.prefixlen <= LONGEST_LAN_PREFIX else None
        if (first.name, first.extended) != (second.name, second.extended):
            return False
        for packet in _edge_packets([first, second], lan) if first != second else ():
            if _can_cross(packet, lan, direction) and first.permits(packet) != second.permits(packet):
                return False
    return _translated(solved) == _translated(answered)


def translates_as_much(solved: Config, answered: Config) -> bool:
    """Whatever the solution gives a dynamic translation, the answer gives the same one."""
    right, other = _translated(solved), _translated(answered)
    if not right or _filters(solved) != _filters(answered):
        return False
    for packet in _edge_packets([each for each, _ in (*right, *other)], None):
        if _becomes(right, packet) not in (None, _becomes(other, packet)):
            return False
    return True


def _filters(config: Config) -> dict[tuple[str, str], AccessList]:
    """By interface or vty line, and direction."""
    filters = {(interface.name, direction): found for interface, direction, found in applied(config)}
    for number, line in enumerate(config[Lines].vtys):
        if found := config[AccessLists].in_force(line.access_class):
            filters[f"vty {number}", "in"] = found
    return filters


def _translated(config: Config) -> list[tuple[AccessList, object]]:
    rules: list[tuple[AccessList, object]] = []
    for rule in config[Nat].mappings(config)[1]:
        found = config[AccessLists].in_force(rule.access_list)
        if found:
            rules.append((found, (rule.interface, config[Nat].pools.get(rule.pool or ""), rule.overload)))
    return rules


def _becomes(rules: list[tuple[AccessList, object]], packet: Packet) -> object:
    return next((target for found, target in rules if found.permits(packet)), None)


def _can_cross(packet: Packet, lan: IPv4Network | None, direction: str) -> bool:
    if lan is None:
        return True
    return packet.source in lan if direction == "in" else packet.destination in lan and packet.source not in lan


def _edge_packets(lists: list[AccessList], lan: IPv4Network | None) -> Iterator[Packet]:
    entries = [entry for each in lists for entry in each.entries.values()]
    usual = {FAR_AWAY, *([lan[1], lan[-2]] if lan else [])}
    sources = usual.union(*(_edges(entry.source) for entry in entries))
    targets = usual.union(*(_edges(entry.destination) for entry in entries))
    ports = {CLIENT_PORT}
    for entry in entries:
        for test in filter(None, (entry.source_ports, entry.destination_ports)):
            ports.update(number + step for number in test.numbers for step in (-1, 0, 1))
    messages = {(8, 0), *((*entry.message, 0)[:2] for entry in entries if entry.message)}
    for source, target in product(sources, targets):
        for protocol in {"gre", *(entry.protocol or "ip" for entry in entries)} - {"tcp", "udp", "icmp"}:
            yield Packet(source, target, protocol)
        yield from (Packet(source, target, "icmp", message=message) for message in messages)
        for port, (protocol, established) in product(ports, [("udp", False), ("tcp", False), ("tcp", True)]):
            yield Packet(source, target, protocol, CLIENT_PORT, port, established=established)
            yield Packet(source, target, protocol, port, CLIENT_PORT, established=established)


def _edges(addresses: Addresses) -> set[IPv4Address]:
    first, last = int(addresses.base), int(addresses.base) | int(addresses.wildcard)
    return {IPv4Address(each) for each in (first - 1, first, last, last + 1) if 0 <= each <= ALL_ONES}
