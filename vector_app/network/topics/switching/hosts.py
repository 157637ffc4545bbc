"""The hosts on the managed switches, and the pairs of them that a check can use."""

from collections.abc import Iterable
from itertools import combinations, pairwise

from vector_app.network.blueprint.elements import DEFAULT_VLAN, Device, Interface, Port, Site
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.blueprint.statements import Statement
from vector_app.network.ios.config.vlans import svi_vlan
from vector_app.network.lab.checks.switching import Broadcast
from vector_app.network.lab.tasks import Step
from vector_app.network.lab.topology import DeviceKind, Link
from vector_app.network.topics.composer.steps import Pair, run
from vector_app.network.topics.switching.trunks import reach, trunk_at


def vlan_of(interface: Interface) -> int:
    tag = interface.name.partition(".")[2]
    return interface.subnet.vlan or svi_vlan(interface.name) or int(tag or DEFAULT_VLAN)


def socket_of(network: Network, interface: Interface) -> Port | None:
    """The managed switch's port that leads to it, perhaps through unmanaged switches."""
    ahead, seen = [network.far_end(interface.port)], set()
    while ahead:
        port = ahead.pop()
        if port is None or port.device in seen:
            continue
        if port.device.kind is DeviceKind.SWITCH:
            return port
        if port.device.kind is DeviceKind.UNMANAGED_SWITCH:
            seen.add(port.device)
            ends = [end for cable in network.cables for end in (cable.a, cable.b) if end.device == port.device]
            ahead += [network.far_end(end) for end in ends]
    return None


@derived
def host_ports(network: Network) -> dict[Interface, Port]:
    """Each host that is plugged straight into a managed switch, with that port."""
    found = {}
    for site in network.sites:
        for host in (host for subnet in site.subnets for host in subnet.all_hosts):
            port = network.far_end(host.port)
            if port in site.access:
                found[host] = port
    order = {device: index for index, device in enumerate(network.devices)}
    return dict(sorted(found.items(), key=lambda pair: order[pair[0].device]))


def switch_of(network: Network, interface: Interface) -> Device | None:
    """Where its frames enter its VLAN. With none, a trunk stops them there."""
    if svi_vlan(interface.name):
        return interface.device
    port = socket_of(network, interface)
    trunk = trunk_at(network, port) if port else None
    if not port or (trunk and not trunk.carries(vlan_of(interface))):
        return None
    return port.device


def are_switched_together(network: Network, a: Interface, b: Interface) -> bool:
    """Whether the frames of one member of a subnet reach another in the finished lab."""
    site = network.site_of(a.subnet)
    if a is b or not site or not site.vlans:
        return True
    start = switch_of(network, a)
    return start is not None and switch_of(network, b) in reach(network, site, vlan_of(a), start)


def mates(network: Network, *, apart: bool) -> list[Pair]:
    """Pairs of hosts in one VLAN, on different switches or on the same one. Each host that can be is in one."""
    hosts = host_ports(network)
    pairs: list[Pair] = []
    paired: set[Interface] = set()
    for a, b in combinations(hosts, 2):
        if a.subnet is b.subnet and (hosts[a].device != hosts[b].device) == apart and not {a, b} <= paired:
            pairs.append((a, b))
            paired |= {a, b}
    return pairs


def crossings(network: Network, site: Site | None = None) -> list[Pair]:
    """Pairs of hosts whose frames go from switch to switch."""
    pairs = [pair for pair in mates(network, apart=True) if site is None or pair[0].subnet in site.subnets]
    return [pair for pair in pairs if are_switched_together(network, *pair)]


def strangers(network: Network) -> list[Pair]:
    """For each VLAN and the next, two of their hosts, on one switch if there are such."""
    hosts, pairs = host_ports(network), []
    for site in network.sites:
        by_vlan = [[host for host in hosts if host.subnet is subnet] for subnet in site.subnets]
        for near, far in pairwise(filter(None, by_vlan)):
            candidates = [(a, b) for a in near for b in far]
            pairs.append(min(candidates, key=lambda pair: hosts[pair[0]].device != hosts[pair[1]].device))
    return pairs


def mate_of(network: Network, host: Interface) -> Interface | None:
    """A host that its broadcasts reach in the finished lab."""
    for a, b in (*mates(network, apart=False), *crossings(network)):
        if host in (a, b):
            return a if b is host else b
    return None


def heard_by_mate(network: Network, host: Interface) -> list[Broadcast]:
    mate = mate_of(network, host)
    return broadcasts([(host, mate)] if mate else [])


def broadcasts(pairs: Iterable[Pair], *, succeeds: bool = True, cut: Link | None = None) -> list[Broadcast]:
    return [Broadcast(device=a.device.name, to=b.device.name, succeeds=succeeds, cut=cut) for a, b in pairs]


def sample_ping(network: Network, pairs: Iterable[Pair]) -> list[Step]:
    """A ping for the guide, if the hosts have their addresses by then."""
    if 4 not in network.versions or "ipv4-addressing" in network.needs.teaches:
        return []
    fixed = [(a, b) for a, b in pairs if not (a.is_leased or b.is_leased)]
    return [run(a.device, f"ping -c 2 {b.ip}") for a, b in fixed[:1]]


def is_about(network: Network, statement: Statement, port: Port) -> bool:
    """A host's name stands for the port that it is plugged into."""
    far = network.far_end(port)
    return network.covers(statement.scope, port) or bool(
        far and far.device.is_host and network.covers(statement.scope, far.device)
    )
