"""Judges address translation: which inside addresses become what. Whether the sides are marked is another check's."""

from collections.abc import Iterator
from ipaddress import IPv4Address

from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen
from vector_app.network.grading.policy import witness
from vector_app.network.grading.policy.forwarding import Port, ports_of
from vector_app.network.grading.policy.lists import entries_of
from vector_app.network.grading.policy.packets import SOURCE, TARGET, Packets
from vector_app.network.grading.policy.sets import Set
from vector_app.network.ios.config.acl import AccessLists
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.nat import DynamicMapping, Nat, Pool, StaticMapping
from vector_app.network.lab.checks.policy import INTERNET, Forward, SharedAddresses, StaticMappings


def judge_sharing(check: SharedAddresses, network: Network) -> Seen:
    ports = ports_of(network, [check.device])
    inside = [*check.sources, *check.besides, *check.untranslated]
    packets = Packets(inside, check.beyond)
    outgoing = packets.requests & (packets.tcp | packets.udp | packets.icmp) & packets.within(TARGET, INTERNET)
    outgoing -= packets.within(SOURCE, check.besides) | packets.at(TARGET, [port.address.ip for port in ports])
    waiting = outgoing & packets.union(packets.hosts(SOURCE, block) for block in check.sources)
    others = (outgoing & packets.union(packets.hosts(SOURCE, block) for block in check.untranslated)) - waiting
    with network.lock:
        rules = list(_rules(check, network.nodes[check.device].running, packets, ports))
    for picked, flaw, is_dynamic in rules:
        if flaw and waiting & picked:
            return Seen(False, f"{_traffic(network, packets, waiting & picked)} is translated {flaw}")
        if is_dynamic and others & picked:
            return Seen(False, f"{_traffic(network, packets, others & picked)} is translated, and must not be")
        waiting -= picked
    if waiting:
        return Seen(False, f"{_traffic(network, packets, waiting)} is not translated, and must be")
    return Seen(True, "no address is translated otherwise, for any protocol or port")


def _traffic(network: Network, packets: Packets, found: Set) -> str:
    packet = witness.choose(network, packets, found)
    source, target = witness.name_of(network, packet.source), witness.name_of(network, packet.destination)
    return f"traffic from {source} to {target} {witness.kind_of(packet)}"


def _rules(
    check: SharedAddresses, config: Config, packets: Packets, ports: list[Port]
) -> Iterator[tuple[Set, str, bool]]:
    """In the order in which they are tried: what each picks, how it differs from the check, and if it is dynamic."""
    static, dynamic = config[Nat].mappings(config)
    for mapping in static:
        if not mapping.protocol:
            yield packets.at(SOURCE, [mapping.local]), "by a static mapping", False
    for rule in dynamic:
        access_list = config[AccessLists].in_force(rule.access_list)
        if access_list:
            yield packets.permitted_by(entries_of(access_list)), _flaw(check, config, rule, ports), True


def _flaw(check: SharedAddresses, config: Config, rule: DynamicMapping, ports: list[Port]) -> str:
    pool = config[Nat].pools.get(rule.pool or "")
    address = _address_of(rule.interface, ports)
    if check.interface and rule.interface == check.interface:
        first, last = check.first, check.last
    elif pool:
        first, last = pool.first, pool.last
    elif address:
        first = last = address
    else:
        return f"by {rule.target}, which has no address"
    if (first, last) != (check.first, check.last):
        return f"to {first}" if first == last else f"to an address from {first} to {last}"
    if rule.overload != check.overload:
        return "to an address that others share" if rule.overload else "to an address that no other host can then use"
    if check.access_list not in (None, rule.access_list):
        return f"by list {rule.access_list}, and not {check.access_list}"
    if check.pool not in (None, rule.pool):
        return f"by {rule.target}, and not pool {check.pool}"
    if pool and check.netmask not in (None, pool.netmask):
        return f"by a pool with the mask {pool.netmask}"
    if pool and not check.netmask and _wastes_an_end(pool):
        return f"by a pool whose mask, {pool.netmask}, makes some of its addresses unusable"
    return ""


def _wastes_an_end(pool: Pool) -> bool:
    host_bits = ~int(pool.netmask) & 0xFFFFFFFF
    return host_bits >= 3 and not (int(pool.first) & host_bits and ~int(pool.last) & host_bits)


def _address_of(interface: str | None, ports: list[Port]) -> IPv4Address | None:
    return next((port.address.ip for port in ports if port.name == interface), None)


def judge_mappings(check: StaticMappings, network: Network) -> Seen:
    ports = ports_of(network, [check.device])
    with network.lock:
        config = network.nodes[check.device].running
        static = config[Nat].mappings(config)[0]
    missing = list(check.forwards)
    for mapping in static:
        public = mapping.public if isinstance(mapping.public, IPv4Address) else _address_of(mapping.public, ports)
        asked = [each for each in check.forwards if each.public == public and _is_same(each, mapping)]
        if mapping.local == check.local:
            if not asked:
                return Seen(False, f"{check.device} has `{mapping}`, which is not what was asked")
            missing = [each for each in missing if each not in asked]
    if missing:
        return Seen(False, f"{check.device} does not lead {missing[0]} to {check.local}")
    return Seen(True, f"{check.device} has those mappings for {check.local}, and no others")


def _is_same(forward: Forward, mapping: StaticMapping) -> bool:
    wanted = forward.protocol or "", forward.port or 0, forward.public_port or 0
    has_same_ports = wanted == (mapping.protocol, mapping.local_port, mapping.public_port)
    return has_same_ports and forward.interface in (None, mapping.public)
