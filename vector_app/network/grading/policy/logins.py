"""Judges who may log in on each vty line of a device."""

from vector_app.network.emulator.drivers.traffic import VTY_PORTS
from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen
from vector_app.network.grading.policy import witness
from vector_app.network.grading.policy.demands import denied
from vector_app.network.grading.policy.forwarding import ports_of
from vector_app.network.grading.policy.lists import Entries, entries_of, parsed
from vector_app.network.grading.policy.packets import NOT_HOSTS, PORT, SOURCE, TARGET, Packets
from vector_app.network.grading.policy.sets import Set
from vector_app.network.ios.config.acl import AccessLists
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.login import Line, Lines, Login, Users
from vector_app.network.lab.checks.policy import (
    LoginPolicy,
)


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
        # Lines that take none of these logins are judged as if they did: that is another task's mistake.
        tried = (attempts & packets.union(packets.matching(PORT, port) for port in open_ports)) or attempts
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
