"""What a lesson needs of a network. Whatever was stated comes first."""

from dataclasses import dataclass, fields
from typing import Any

from vector_app.network.blueprint.sections import Design
from vector_app.network.blueprint.statements import Scope, Statement
from vector_app.network.lab.spec import ImpossibleSpec


@dataclass(frozen=True)
class Needs:
    routers: int = 0
    """The fewest inside devices that route. A multilayer switch is one."""
    usual_routers: int = 0
    switches: int = 0
    """The fewest managed switches. They are cabled together, as one site."""
    usual_switches: int = 0
    design: Design | None = None
    """The one that suits it, when none is asked for."""
    lans: int = 0
    """The fewest LANs with a PC, apart from the servers'."""
    lans_each: int = 0
    """LANs on every router. With more than one, each router's lie in an aligned block that can be summarised."""
    hosts: int = 0
    """The usual number of PCs on the switches."""
    servers: tuple[str, ...] = ()
    """The usual names of the servers that it needs. Each has a LAN of its own, where the counts allow."""
    vlans: int = 0
    """The fewest VLANs with hosts."""
    vlan_gateway: bool = False
    """Whether something must route between the VLANs. If the lab has a router anyway, it does."""
    multilayer: bool = False
    """Whether that is a switch."""
    stick: bool = False
    """Whether that is a router, even in a design with core switches."""
    stick_ports: tuple[Scope, ...] = ()
    """That router's ports, or subinterfaces of them, to use first for cables to switches."""
    router_port_per_vlan: bool = False
    """Whether that router has a cable for each VLAN, and no trunk."""
    isolated_vlans: bool = False
    """Whether nothing may route between them. A router is then on one VLAN only."""
    native_vlan: bool = False
    """Whether the trunks get a native VLAN other than 1, if none was stated."""
    switch_loop: bool = False
    channel_width: int = 1
    """Cables side by side between two switches."""
    host_ports: tuple[Scope, ...] = ()
    """Switch ports that must have a host in them."""
    trunk_ports: tuple[Scope, ...] = ()
    """Switch ports to use first for cables to switches and routers."""
    lan_ports: tuple[Scope, ...] = ()
    """Routers' ports to use first for their LANs."""
    link_ports: tuple[Scope, ...] = ()
    """Routers' ports to use first for cables to other routers."""
    management: bool = False
    """Whether every switch is a managed one, with an address of its own."""
    lan_switches: bool = False
    """Whether plain LANs have a switch and a second PC, where the counts allow."""
    shared_gateway: bool = False
    """Whether a LAN, or each VLAN, has two routers and a virtual address."""
    gateways: tuple[str, ...] = ()
    """The devices that were named for that."""
    second_path: bool = False
    """Whether the routers must have a loop among them."""
    uplinks: int = 0
    """Cables from the edge to a provider. With any, the network has an Internet address to test."""
    uplink_ports: tuple[Scope, ...] = ()
    """The edge's ports for them."""
    provider_router: bool = False
    """Whether a host cannot play the provider."""
    loopbacks: bool = False
    leases: tuple[Scope, ...] = ()
    """The LANs whose PCs lease their addresses. An empty scope means all that have a gateway."""
    ipv4: bool = False
    ipv6: bool = False
    """With neither, the network has IPv4."""
    subnetted: bool = False
    """Whether the LANs must be subnets of one classful network."""
    routing: bool = False
    """Whether every LAN must reach every other. If no routing topic is asked for, one is preconfigured."""
    topics: tuple[str, ...] = ()
    """Topics that are preconfigured unless they are asked for too."""
    teaches: tuple[str, ...] = ()
    """Topics that are taught along with it, unless they are excluded or given."""
    implied: tuple[Statement, ...] = ()
    """What its own settings mean for the network, such as the subnet of a virtual address."""

    def __or__(self, other: "Needs") -> "Needs":
        """What both need."""
        both: dict[str, Any] = {}
        for field in fields(self):
            mine, theirs = getattr(self, field.name), getattr(other, field.name)
            if isinstance(mine, tuple):
                both[field.name] = (*mine, *(each for each in theirs if each not in mine))
            elif field.name == "design":
                both[field.name] = mine or theirs
            else:
                both[field.name] = max(mine, theirs)
        return Needs(**both)


class UnmetNeed(ImpossibleSpec):
    """The resolved network has no place for a lesson. Each cure is tried in turn before the request is refused."""

    def __init__(self, reason: str, *cures: Needs) -> None:
        super().__init__(reason)
        self.cures = cures
