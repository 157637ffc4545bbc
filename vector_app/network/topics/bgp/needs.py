"""What the BGP settings ask of a network, before there is one."""

from ipaddress import ip_network

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.statements import Statement, state
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.routing.implied import on_link
from vector_app.network.topics.routing.methods import IBGP, named_topics
from vector_app.network.topics.routing.needs import is_spoken_of, missing_cables


def stated_numbers(blueprint: Blueprint) -> list[int]:
    """With repeats, where routers share one."""
    return [each.typed for key in ("bgp.as_number", "bgp.as_numbers") for each in blueprint.all(key)]


def shares_a_number(blueprint: Blueprint) -> bool:
    numbers = [each.value for each in blueprint.all("bgp.as_number") if each.scope.device]
    return len(set(numbers)) < len(numbers)


def bgp_needs(blueprint: Blueprint) -> Needs:
    """A network that a router is to announce is its LAN, unless it has another place."""
    implied, placed = [], {each.scope.device for each in blueprint.all("subnet.prefix")}
    for each in blueprint.all("bgp.network"):
        if not 16 <= each.typed.prefixlen <= 29 or is_spoken_of(blueprint, each.typed):
            continue
        if each.scope.device and each.scope.device not in placed:
            placed.add(each.scope.device)
            implied.append(state("subnet.prefix", each.typed, each.quote, lan=each.scope.device))
        elif not each.scope.device:
            implied.append(state("network.subnets", each.typed, each.quote))
    return Needs(ipv4=True, implied=(*implied, *_session_cables(blueprint), *_neighbour_addresses(blueprint)))


def _neighbour_addresses(blueprint: Blueprint) -> list[Statement]:
    """One that no device was said to have is that of the other router."""
    implied = []
    stated = blueprint.all("bgp.neighbor")
    routers = [each.scope.device for each in blueprint.all("device.kind") if each.typed is DeviceKind.ROUTER]
    for each in stated:
        router, address = each.scope.device or next(iter(routers), "R1"), each.typed
        others = [name for name in routers if name != router] or [{"R1": "R2", "R2": "R1"}.get(router or "", "ISP")]
        is_only = sum(other.scope == each.scope for other in stated) == 1
        if is_only and len(others) == 1 and not is_spoken_of(blueprint, ip_network(address)):
            implied.append(
                state("interface.address", on_link(blueprint, address), each.quote, device=others[0], peer=router)
            )
    return implied


def _session_cables(blueprint: Blueprint) -> list[Statement]:
    """Routers in different systems peer over a cable. Two that are all of one system need one too."""
    numbers = {each.scope.device: each.typed for each in blueprint.all("bgp.as_number") if each.scope.device}
    pairs = []
    for each in blueprint.all("bgp.peers"):
        near, far = each.scope.device, each.scope.peer
        is_external = numbers.get(near or "") != numbers.get(far or "") or IBGP not in named_topics(blueprint)
        if near and far and is_external:
            pairs.append((near, far))
    for number in dict.fromkeys(numbers.values()) if pairs or blueprint.all("network.cable") else []:
        members = [name for name in numbers if numbers[name] == number]
        if len(members) == 2:
            pairs.append((members[0], members[1]))
    return missing_cables(blueprint, pairs)


def outside_peers(blueprint: Blueprint) -> list[str]:
    """Those that the first router's AS was said to peer with."""
    numbers = {each.scope.device: each.typed for each in blueprint.all("bgp.as_number")}
    sessions = [each.scope for each in blueprint.all("bgp.peers")]
    home = numbers.get(sessions[0].device) if sessions else None
    peers = [each.peer for each in sessions if numbers.get(each.device) == home and numbers.get(each.peer, 0) != home]
    return [peer for peer in dict.fromkeys(peers) if peer]
