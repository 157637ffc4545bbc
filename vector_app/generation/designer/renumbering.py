"""Moves a design's literal addresses to a network that has been addressed again."""

from vector_app.generation.designer.design import Design
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.mentions import Ip, with_addresses


def renumbered(design: Design, old: Network, new: Network) -> Design:
    """Raises ValueError if the two networks differ in more than their addresses."""
    if [cable.link for cable in old.cables] != [cable.link for cable in new.cables]:
        raise ValueError("the networks are cabled differently")
    moved: dict[Ip, Ip] = {}
    pairs = list(zip(old.subnets, new.subnets, strict=True))
    for before, after in pairs:
        if before.network.prefixlen != after.network.prefixlen:
            raise ValueError("the subnets differ in size")
        moved |= {before.gateway: after.gateway, before.ipv6_gateway: after.ipv6_gateway}
        for one, other in zip(before.members, after.members, strict=True):
            moved |= {one.ip: other.ip, one.ipv6_address.ip: other.ipv6_address.ip}

    def move(ip: Ip) -> Ip:
        if ip in moved:
            return moved[ip]
        for before, after in pairs:
            if ip in before.network:
                return after.network[int(ip) - int(before.network[0])]
            if ip in before.ipv6_network:
                return after.ipv6_network[int(ip) - int(before.ipv6_network[0])]
        return ip

    return Design.model_validate_json(with_addresses(design.model_dump_json(), move))
