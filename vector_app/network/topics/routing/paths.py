"""The routers as a graph, whose edges are the subnets that they share."""

from collections.abc import Iterable

from vector_app.network.blueprint.elements import Device, Interface, Subnet
from vector_app.network.blueprint.network import Network, derived


def routers_on(subnet: Subnet) -> set[Device]:
    return {member.device for member in subnet.routers}


def gateways_of(subnet: Subnet) -> list[Device]:
    return [member.device for member in subnet.routers]


def next_hops(
    goals: Iterable[Device], links: Iterable[Subnet], without: Iterable[Device] = ()
) -> dict[Device, Interface]:
    """Each other router's neighbour on a shortest path to any of the goals. The nearest routers come first."""
    ends: dict[Device, list[Interface]] = {}
    for link in links:
        for end in link.routers:
            ends.setdefault(end.device, []).append(end)
    frontier = list(goals)
    seen = {*frontier, *without}
    hops = {}
    for router in frontier:
        for near in ends.get(router, []):
            for far in near.subnet.routers:
                if far.device not in seen:
                    seen.add(far.device)
                    frontier.append(far.device)
                    hops[far.device] = near
    return hops


def distances(start: Device, links: Iterable[Subnet], without: Iterable[Device] = ()) -> dict[Device, int]:
    """How many links away each router is, the nearest first."""
    found = {start: 0}
    for router, via in next_hops([start], links, without).items():
        found[router] = found[via.device] + 1
    return found


def reached(start: Device, links: Iterable[Subnet], without: Iterable[Device] = ()) -> set[Device]:
    """The routers that can be reached from one over these links, and itself."""
    return {start, *next_hops([start], links, without)}


def way(start: Device, goals: Iterable[Device], links: Iterable[Subnet]) -> list[Interface]:
    """The next hops in turn on a shortest path. There are none if it is there already, or cut off."""
    hops, steps = next_hops(goals, links), []
    while start in hops:
        steps.append(hops[start])
        start = hops[start].device
    return steps


def islands(routers: Iterable[Device], links: list[Subnet], without: Iterable[Device] = ()) -> list[set[Device]]:
    left_out = set(without)
    found: list[set[Device]] = []
    for router in routers:
        if router not in left_out and not any(router in island for island in found):
            found.append(reached(router, links, left_out))
    return found


def is_bridge(link: Subnet, links: Iterable[Subnet]) -> bool:
    """Whether its routers have no other way to each other."""
    others = [each for each in links if each is not link]
    return not routers_on(link) <= reached(link.routers[0].device, others)


def is_cable(link: Subnet) -> bool:
    """Whether it is one cable between two routers, so that both see it go down."""
    return len(link.members) == len(link.routers) == 2 and not link.switches


@derived
def joining_subnets(network: Network) -> list[Subnet]:
    """The links, and any LAN that is the only thing between its routers."""
    joining = [link for link in network.links if len(link.routers) > 1]
    for lan in network.lans:
        if len(lan.routers) > 1 and is_bridge(lan, joining):
            joining.append(lan)
    return joining


def endpoint(lan: Subnet) -> Interface:
    """What to ping from and to on a routed LAN: a host with a fixed address, or else its gateway."""
    return lan.hosts[0] if lan.hosts else lan.routers[0]


def own_lans(network: Network, router: Device) -> list[Subnet]:
    """The LANs that have no other gateway, those with a fixed host first."""
    lans = [lan for lan in network.lans if gateways_of(lan) == [router]]
    return sorted(lans, key=lambda lan: not lan.hosts)
