"""The ports with nothing in them, and what is to become of them."""

from dataclasses import dataclass
from itertools import count

from vector_app.network.blueprint.elements import Port, Site
from vector_app.network.blueprint.network import Network
from vector_app.network.topics.vlan.settings import AccessSettings

USUAL_PARKING_VLAN = 999
IN_USE_BY = ("port_security.", "stp.", "trunk.", "etherchannel.")


@dataclass(frozen=True)
class Unused:
    port: Port
    site: Site
    vlan: int | None
    """The one that it is parked in."""
    is_shut: bool


def idle_ports(network: Network, site: Site) -> list[Port]:
    """Those with no cable, of which nothing else was asked."""
    wanted = [each.scope for each in network.blueprint.stated if each.scope.port and each.key.startswith(IN_USE_BY)]
    idle = []
    for switch in site.switches:
        for port in network.spare_ports(switch):
            is_addressed = any(each.name == port.name for each in network.interfaces(switch))
            is_assigned = port in site.access and site.access[port] != site.parking
            if not (is_addressed or is_assigned or any(network.covers(scope, port) for scope in wanted)):
                idle.append(port)
    return idle


def unused_ports(network: Network, *, unasked: bool) -> list[Unused]:
    """With `unasked`, they are parked and shut down even if the request says nothing of them."""
    found = []
    is_stated = bool(network.stated("access.shut_unused"))
    for site in network.sites:
        vlan = site.parking
        if unasked and site.vlans and not (vlan or is_stated):
            vlan = next(vlan for vlan in count(USUAL_PARKING_VLAN, -1) if vlan not in site.vlans)
        for port in idle_ports(network, site):
            is_shut = network.settings(AccessSettings, port).shut_unused
            if is_shut is None:
                is_shut = vlan is not None
            if vlan or is_shut:
                found.append(Unused(port, site, vlan, is_shut))
    return found
