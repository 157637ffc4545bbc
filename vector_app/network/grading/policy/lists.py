"""Judges access lists: on the interfaces that traffic crosses, and by themselves."""

from collections.abc import Iterator, Sequence
from ipaddress import IPv4Network

from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen
from vector_app.network.grading.policy import witness
from vector_app.network.grading.policy.demands import Demands, exempted
from vector_app.network.grading.policy.forwarding import Crossed, Forwarding, Port, outbound, ports_of
from vector_app.network.grading.policy.packets import NOT_HOSTS, PORT, SOURCE, SOURCE_PORT, TARGET, Packets
from vector_app.network.grading.policy.sets import Set
from vector_app.network.ios.acl_text import parse_entry
from vector_app.network.ios.config.acl import AccessList, AccessLists, Entry, applied
from vector_app.network.lab.checks.policy import (
    ANYWHERE,
    INTERNET,
    Lan,
    Place,
    SameDecisions,
    TrafficPolicy,
)

Entries = tuple[Entry, ...]


class NotAnEntry(Exception):
    pass


def entries_of(access_list: AccessList) -> Entries:
    return tuple(entry for _, entry in access_list.in_order())


def parsed(texts: Sequence[str]) -> Entries:
    entries = []
    for text in texts:
        entry = parse_entry(text)
        if entry is None:
            raise NotAnEntry(text)
        entries.append(entry)
    return tuple(entries)


def judge_traffic(check: TrafficPolicy, network: Network) -> Seen:
    ports, example = ports_of(network, check.routers), parsed(check.example)
    lists = applied_lists(network, check.routers, check.other_lists)
    packets = Packets(_inside(check, ports), check.beyond)
    stops = Stops(check, packets)
    demanded = let_through = lost = packets.nothing
    for crossed, must_stop, must_pass in _trials(check, network, packets, ports, {*lists, *check.example_places}):
        by_example = packets.union(stops.at(place, example) for place in check.example_places if place in crossed)
        unstopped, wanted = must_stop & by_example, must_pass - by_example
        demanded |= unstopped
        for place, (name, entries) in lists.items():
            if place in crossed:
                lost |= wanted & stops.at(place, entries)
                if check.name in (None, name):
                    unstopped -= stops.at(place, entries)
        let_through |= unstopped
    if let_through:
        return Seen(False, witness.report(network, packets, let_through, must_pass=False))
    if lost:
        return Seen(False, witness.report(network, packets, lost, must_pass=True))
    for lan in check.lans:
        if not demanded and not any(port.address.ip in lan.prefix for port in ports):
            return Seen(False, f"{lan.prefix} has no gateway, so there is no traffic to filter")
    return Seen(True, "no packet of any address, protocol or port fares otherwise")


def _trials(
    check: TrafficPolicy, network: Network, packets: Packets, ports: list[Port], watched: set[Place]
) -> Iterator[tuple[Crossed, Set, Set]]:
    """Each way through the watched places, with those of its packets that must be stopped and those that must pass."""
    routers = [port.address.ip for port in ports]
    demands = Demands(check, packets, routers)
    must_stop, must_pass = demands.must_stop(), demands.must_pass()
    # Sources that the lab has no place for.
    strangers = ~packets.within(SOURCE, [*NOT_HOSTS, *_inside(check, ports)])
    if check.uplinks:
        strangers -= packets.within(SOURCE, INTERNET)
    present, future = (Forwarding(network, check.lans, check.uplinks, packets, ports, watched) for _ in range(2))
    is_standard = not any(entry.protocol for entry in parsed(check.example))
    for lan in check.lans:
        hosts = packets.hosts(SOURCE, lan.prefix) - packets.at(SOURCE, routers)
        present.from_lan(lan, hosts | (strangers & packets.within(SOURCE, _denied_around(check, lan))))
    present.from_internet()
    for router in check.routers:
        present.from_router(router)
        if is_standard:
            # Its whole subject is which sources it picks out, so a wildcard that takes in unused ones is wrong.
            future.from_new_lan(router, strangers)
    if is_standard:
        # It cannot spare the routers that lie behind it.
        must_pass -= packets.at(TARGET, routers)
    for crossed, sent in present.ways.items():
        yield crossed, sent & must_stop, (sent & must_pass) - strangers
    for crossed, sent in future.ways.items():
        yield crossed, packets.nothing, sent & must_pass


class Stops:
    """What a list stops at a place, by the addresses that the packets have on the inside."""

    def __init__(self, check: TrafficPolicy, packets: Packets) -> None:
        self._check, self._packets = check, packets
        self._known: dict[Entries, Set] = {}

    def at(self, place: Place, entries: Entries) -> Set:
        if entries not in self._known:
            self._known[entries] = ~self._packets.permitted_by(entries)
        if place in self._check.uplinks:
            return self._translated(self._known[entries], TARGET, PORT)
        if place in map(outbound, self._check.uplinks):
            return self._translated(self._known[entries], SOURCE, SOURCE_PORT)
        return self._known[entries]

    def _translated(self, stopped: Set, address: str, port: str) -> Set:
        packets, result = self._packets, stopped
        for each in reversed(self._check.disguises):
            inside, seen = packets.within(address, [each.inside]), stopped.given(address, int(each.public))
            if each.port and each.public_port:
                inside &= (packets.tcp | packets.udp) & packets.matching(port, each.port)
                seen = seen.given(port, each.public_port)
            result = (inside & seen) | (result - inside)
        return result


def applied_lists(
    network: Network, routers: Sequence[str], but: Sequence[str] = ()
) -> dict[Place, tuple[str, Entries]]:
    found = {}
    with network.lock:
        for device in routers:
            for interface, direction, access_list in applied(network.nodes[device].running):
                if access_list.name not in but:
                    place = Place.model_validate(
                        {"device": device, "interface": interface.name, "direction": direction}
                    )
                    found[place] = access_list.name, entries_of(access_list)
    return found


def _inside(check: TrafficPolicy, ports: list[Port]) -> list[IPv4Network]:
    blocks = [*(lan.prefix for lan in check.lans), *(IPv4Network(each.public) for each in check.disguises)]
    for port in ports:
        blocks.append(IPv4Network(port.address.ip) if port.inbound in check.uplinks else port.address.network)
    return blocks


def _denied_around(check: TrafficPolicy, lan: Lan) -> list[IPv4Network]:
    """Where a LAN is denied only as a part of something wider, the rest of that is tried from there too."""
    blocks = []
    for rule in check.rules:
        for block in rule.source if rule.source != INTERNET else ():
            if rule.permits and block != ANYWHERE and block.overlaps(lan.prefix):
                return []
            if not rule.permits and lan.prefix.subnet_of(block):
                blocks.append(block)
    return blocks


def judge_decisions(check: SameDecisions, network: Network) -> Seen:
    with network.lock:
        found = network.nodes[check.device].running[AccessLists].in_force(check.name)
        entries = entries_of(found) if found else ()
    if not entries:
        return Seen(False, f"{check.device} has no list {check.name} with entries")
    packets = Packets()
    theirs, wanted = packets.permitted_by(entries), packets.permitted_by(parsed(check.entries))
    for differing, verb in ((theirs - wanted, "lets"), (wanted - theirs, "does not let")):
        differing -= exempted(packets, check.exempt)
        if differing:
            packet = witness.choose(network, packets, differing)
            source, target = witness.name_of(network, packet.source), witness.name_of(network, packet.destination)
            return Seen(False, f"list {check.name} {verb} {source} reach {target} {witness.kind_of(packet)}")
    return Seen(True, "no packet of any address, protocol or port is decided otherwise")
