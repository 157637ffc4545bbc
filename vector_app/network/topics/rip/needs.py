"""The subnets that stated `network` lines call for, where the request gives none."""

from collections.abc import Iterator
from itertools import islice

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.statements import Statement, state
from vector_app.network.ios.config.rip import classful
from vector_app.network.topics.routing.needs import is_spoken_of

USUAL = ("10.0.0.0", "172.16.0.0")
"""The links and the LANs are in these anyway."""


def subnets_of_networks(blueprint: Blueprint) -> Iterator[Statement]:
    """A network of one router is its LAN, and one of two routers is the link between them."""
    stated = blueprint.all("rip.network")
    for address in dict.fromkeys(each.typed for each in stated):
        network = classful(address)
        routers = list(dict.fromkeys(each.scope.device for each in stated if each.typed == address))
        if is_spoken_of(blueprint, network) or (str(address) in USUAL and (len(routers) > 1 or not routers[0])):
            continue
        *_, subnet = islice(network.subnets(new_prefix=24), 2)
        if len(routers) == 1 and routers[0]:
            yield state("subnet.prefix", subnet, lan=routers[0])
        elif len(routers) == 2 and all(routers):
            yield state("subnet.prefix", subnet, device=routers[0], peer=routers[1])
        else:
            yield state("network.subnets", subnet)
