"""Judges that no access list comes between hosts that must reach each other."""

from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen
from vector_app.network.grading.policy import witness
from vector_app.network.grading.policy.forwarding import Forwarding, ports_of
from vector_app.network.grading.policy.lists import applied_lists
from vector_app.network.grading.policy.packets import SOURCE, TARGET, Packets
from vector_app.network.lab.checks.policy import Lan, Unfiltered


def judge_reach(check: Unfiltered, network: Network) -> Seen:
    lists = applied_lists(network, check.routers)
    if all(name in check.own_lists for name, _ in lists.values()):
        return Seen(True, "no list has been added to an interface")
    packets = Packets()
    hosts = [port.address for port in ports_of(network, [check.device, *check.peers])]
    lans = [Lan(prefix=prefix, gateways=check.routers) for prefix in dict.fromkeys(host.network for host in hosts)]
    forwarding = Forwarding(network, lans, [], packets, ports_of(network, check.routers), lists)
    for lan in lans:
        forwarding.from_lan(lan, packets.at(SOURCE, [host.ip for host in hosts if host.network == lan.prefix]))
    wanted = packets.at(TARGET, [host.ip for host in hosts]) & (packets.requests | packets.replies)
    stops = {place: ~packets.permitted_by(entries) for place, (_, entries) in lists.items()}
    lost = packets.nothing
    for crossed, sent in forwarding.ways.items():
        by_design = packets.union(stops[place] for place in crossed if lists[place][0] in check.own_lists)
        lost |= (sent & wanted & packets.union(stops[place] for place in crossed)) - by_design
    if lost:
        return Seen(False, witness.report(network, packets, lost, must_pass=True))
    return Seen(True, "the lists stop no packet between them, of any protocol or port")
