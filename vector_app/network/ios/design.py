"""What a solved lab says beyond its addresses: VLANs, channels, routing domains and AS numbers.

Tables and diagrams show it, so that a learner with only a goal or a ticket knows what the network should be.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from vector_app.network.ios.config.base import Config, Interface
from vector_app.network.ios.config.bgp import Bgp
from vector_app.network.ios.config.etherchannel import ChannelGroup
from vector_app.network.ios.config.fhrp import Gateways
from vector_app.network.ios.config.isis import Isis
from vector_app.network.ios.config.ospf import Ospf
from vector_app.network.ios.config.ospf_areas import AreaKind
from vector_app.network.ios.config.ospfv3 import Ospfv3Port
from vector_app.network.ios.config.rip import Rip
from vector_app.network.ios.config.vlans import ALL_VLANS, DEFAULT_VLAN, PortMode, Switchport, Vlans, vlan_list
from vector_app.network.ios.offline import AddressRow, Rehearsal, addresses_of
from vector_app.network.lab import ports
from vector_app.network.lab.lab import Lab


@dataclass(frozen=True)
class PortRole:
    vlans: str = ""
    """A switch port's access VLAN, or its trunk settings."""
    is_trunk: bool = False
    channel: str = ""
    shared_gateways: str = ""
    routing: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    """By IP version, the interior protocols and areas that it is in."""


@dataclass(frozen=True)
class Design:
    addresses: Sequence[AddressRow]
    roles: Mapping[tuple[str, str], PortRole] = field(default_factory=dict)
    as_numbers: Mapping[str, int] = field(default_factory=dict)

    @staticmethod
    @lru_cache(maxsize=4)
    def of(lab: Lab) -> "Design":
        """Remembered, since a lab's guide, solution and diagram are written together, and each asks."""
        devices = Rehearsal(lab.topology, lab.configs, lab.solution).devices
        configs = {name: device.running for name, device in devices.items()}
        area_kinds = dict(sorted(pair for config in configs.values() for pair in _area_kinds(config)))
        return Design(
            addresses_of(lab.topology, devices),
            {
                (name, interface.name): _role(config, interface, area_kinds)
                for name, config in configs.items()
                for interface in config.in_order()
            },
            {name: bgp.as_number for name, config in configs.items() if (bgp := config[Bgp].process)},
        )

    def role(self, device: str, interface: str) -> PortRole:
        return self.roles.get((device, interface)) or PortRole()


def _area_kinds(config: Config) -> Iterator[tuple[int, str]]:
    """Only a border router knows that an area is totally stubby, and that name sorts after what the others call it."""
    ospf = config[Ospf].process
    for number, area in ospf.areas.items() if ospf else ():
        if area.kind is AreaKind.STUB:
            yield number, "totally stubby" if area.no_summary else "stub"
        elif area.kind is AreaKind.NSSA:
            yield number, "totally NSSA" if area.no_summary else "NSSA"


def _role(config: Config, interface: Interface, area_kinds: Mapping[int, str]) -> PortRole:
    if not interface.routed:
        return PortRole(
            vlans=_vlans(config, interface[Switchport]),
            is_trunk=interface[Switchport].mode is PortMode.TRUNK,
            channel=ports.short(channel) if (channel := interface[ChannelGroup].channel) else "",
        )
    groups = (group for group in interface[Gateways].in_order() if group.address)
    ipv6_area = interface[Ospfv3Port].area
    return PortRole(
        shared_gateways=", ".join(f"{group.address} ({group.protocol.name} {group.number})" for group in groups),
        routing={
            4: tuple(_ipv4_routing(config, interface, area_kinds)),
            6: () if ipv6_area is None else (f"OSPFv3 area {ipv6_area}",),
        },
    )


def _vlans(config: Config, port: Switchport) -> str:
    if port.mode is PortMode.TRUNK:
        allowed = f" for {vlan_list(port.allowed)}" * (port.allowed != ALL_VLANS)
        return f"trunk{allowed}" + f"; native {port.native_vlan}" * (port.native_vlan != DEFAULT_VLAN)
    if port.mode.is_dynamic and port.access_vlan == DEFAULT_VLAN:
        return ""
    vlan = config[Vlans].by_id.get(port.access_vlan)
    return f"{port.access_vlan} {vlan.given_name if vlan else ''}".strip()


def _ipv4_routing(config: Config, interface: Interface, area_kinds: Mapping[int, str]) -> Iterator[str]:
    ospf, rip, isis = config[Ospf].process, config[Rip].process, config[Isis].process
    area = ospf.area_of(interface) if ospf and ospf.runs_on(interface) else None
    if area is not None:
        kind = area_kinds.get(int(area))
        yield f"OSPF area {area} ({kind})" if kind else f"OSPF area {area}"
    if rip and rip.runs_on(interface):
        yield "RIP"
    if isis and isis.runs_on(interface):
        yield "IS-IS"
