"""What the BGP settings ask of a network, before there is one."""

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.statements import state
from vector_app.network.topics.routing.needs import is_spoken_of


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
    return Needs(ipv4=True, implied=tuple(implied))
