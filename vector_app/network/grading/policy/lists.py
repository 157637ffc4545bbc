"""Judges access lists: on interfaces, on vty lines, and by themselves."""

from collections.abc import Sequence
from ipaddress import IPv4Network

from vector_app.network.emulator.drivers.traffic import VTY_PORTS
from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen
from vector_app.network.grading.policy import witness
from vector_app.network.grading.policy.demands import Demands, denied, exempted
from vector_app.network.grading.policy.forwarding import Forwarding, Port, outbound, ports_of
from vector_app.network.grading.policy.packets import NOT_HOSTS, PORT, SOURCE, SOURCE_PORT, TARGET, Packets
from vector_app.network.grading.policy.sets import Set
from vector_app.network.ios.acl_text import parse_entry
from vector_app.network.ios.config.acl import AccessList, AccessLists, Entry, applied
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.login import Line, Lines, Login, Users
from vector_app.network.lab.checks.policy import (
    ANYWHERE,
    INTERNET,
    Lan,
    LoginPolicy,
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
    ports, example, lists = ports_of(network, check.routers), parsed(check.example), _applied_lists(check, network)
    packets = Packets(_inside(check, ports), check.beyond)
    forwarding = Forwarding(network, check, packets, ports, {*lists, *check.example_places})
    strangers = _send_everything(check, packets, ports, forwarding)
    routers = [port.address.ip for port in ports]
    demands = Demands(check, packets, routers)
    must_stop, must_pass = demands.must_stop(), demands.must_pass() - strangers
    if not any(entry.protocol for entry in example):
        # A standard list cannot spare the routers that lie behind it.
        must_pass -= packets.at(TARGET, routers)
    stops = Stops(check, packets)
    demanded = let_through = lost = packets.nothing
    for crossed, sent in forwarding.ways.items():
        by_example = packets.union(stops.at(place, example) for place in check.example_places if place in crossed)
        to_stop, to_pass = sent & must_stop & by_example, (sent & must_pass) - by_example
        demanded |= to_stop
        for place, (name, entries) in lists.items():
            if place in crossed:
                lost |= to_pass & stops.at(place, entries)
                if check.name in (None, name):
                    to_stop -= stops.at(place, entries)
        let_through |= to_stop
    if let_through:
        return Seen(False, witness.report(network, packets, let_through, must_pass=False))
    if lost:
        return Seen(False, witness.report(network, packets, lost, must_pass=True))
    for lan in check.lans:
        if not demanded and not forwarding.gateways(lan):
            return Seen(False, f"{lan.prefix} has no gateway, so there is no traffic to filter")
    return Seen(True, "no packet of any address, protocol or port fares otherwise")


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


def _applied_lists(check: TrafficPolicy, network: Network) -> dict[Place, tuple[str, Entries]]:
    found = {}
    with network.lock:
        for device in check.routers:
            for interface, direction, access_list in applied(network.nodes[device].running):
                if access_list.name not in check.other_lists:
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


def _send_everything(check: TrafficPolicy, packets: Packets, ports: list[Port], forwarding: Forwarding) -> Set:
    """Gives the strangers: sources that the lab has no place for, which count only where a rule denies them."""
    strangers = ~packets.within(SOURCE, [*NOT_HOSTS, *_inside(check, ports)])
    if check.uplinks:
        strangers -= packets.within(SOURCE, INTERNET)
    routers = packets.at(SOURCE, [port.address.ip for port in ports])
    for lan in check.lans:
        hosts = packets.hosts(SOURCE, lan.prefix) - routers
        forwarding.from_lan(lan, hosts | (strangers & packets.within(SOURCE, _denied_around(check, lan))))
    forwarding.from_internet()
    for router in check.routers:
        forwarding.from_router(router)
    return strangers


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


def judge_logins(check: LoginPolicy, network: Network) -> Seen:
    packets = Packets()
    own = [port.address.ip for port in ports_of(network, [check.device])]
    if not own:
        return Seen(False, f"{check.device} has no address to log in at")
    attempts = packets.requests & (packets.tcp - packets.established) & packets.at(TARGET, own)
    attempts -= packets.within(SOURCE, NOT_HOSTS) | packets.at(SOURCE, own)
    attempts &= packets.union(packets.matching(PORT, port) for port in check.ports)
    if check.entries:
        unwanted = ~packets.permitted_by(parsed(check.entries))
    else:
        unwanted = denied(packets, check.rules, packets.of_rule)
    for entries, (number, open_ports) in _guards(check, network).items():
        admitted = packets.permitted_by(entries) if entries else packets.everything
        tried = attempts & (packets.union(packets.matching(PORT, port) for port in open_ports) & attempts or attempts)
        for found, must_pass in ((tried & unwanted & admitted, False), (tried - unwanted - admitted, True)):
            if found:
                return Seen(False, _login_report(network, packets, found, number, must_pass=must_pass))
    return Seen(True, "no source of any address fares otherwise, on any line")


def _login_report(network: Network, packets: Packets, found: Set, line: int, *, must_pass: bool) -> str:
    """A test packet always meets the first line."""
    if line == 0:
        return witness.report(network, packets, found, must_pass=must_pass)
    source = witness.name_of(network, witness.choose(network, packets, found).source)
    return f"vty {line} refuses {source}, and must not" if must_pass else f"vty {line} lets {source} in, and must not"


def _guards(check: LoginPolicy, network: Network) -> dict[Entries, tuple[int, set[int]]]:
    """Each list that guards a line, with its first line and the ports that its lines take. No list is no entries."""
    guards: dict[Entries, tuple[int, set[int]]] = {}
    with network.lock:
        config = network.nodes[check.device].running
        for number, line in enumerate(config[Lines].vtys):
            if number <= check.last or _admits_anyone(config, line):
                found = config[AccessLists].in_force(line.access_class)
                is_counted = found is not None and (check.name in (None, found.name) or number > check.last)
                _, ports = guards.setdefault(entries_of(found) if found and is_counted else (), (number, set()))
                ports.update(VTY_PORTS[transport] for transport in line.transports)
    return guards


def _admits_anyone(config: Config, line: Line) -> bool:
    has_a_way_in = {Login.NONE: True, Login.LINE: bool(line.password), Login.LOCAL: bool(config[Users].by_name)}
    return bool(line.transports) and has_a_way_in[line.login]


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
