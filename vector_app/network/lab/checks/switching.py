"""Checks on VLANs, trunks, spanning tree, channels and secure ports."""

from ipaddress import IPv4Interface
from typing import Literal

from pydantic import Field

from vector_app.network.lab import ports
from vector_app.network.lab.checks.base import Check
from vector_app.network.lab.topology import DeviceName, VlanId

MAC = r"^([0-9a-f]{2}:){5}[0-9a-f]{2}$"


class Broadcast(Check):
    """An Ethernet broadcast from one host reaches another, or does not. It needs no addresses, and is never routed."""

    sends_packets = True

    type: Literal["broadcast"] = "broadcast"
    to: DeviceName
    succeeds: bool = True

    def claim(self) -> str:
        return f"{self.device}'s broadcasts {'reach' if self.succeeds else 'do not reach'} {self.to}"

    def devices(self) -> list[str]:
        return [self.device, self.to]


class VlanExists(Check):
    """A switch has a VLAN, perhaps by a given name. Letter case does not count."""

    type: Literal["vlan"] = "vlan"
    vlan: VlanId
    name: str | None = None

    def claim(self) -> str:
        return f"{self.device} has VLAN {self.vlan}" + (f", named {self.name}" if self.name else "")


class AccessPort(Check):
    """A port is an access port of one VLAN."""

    type: Literal["access-port"] = "access-port"
    interface: ports.PortName
    vlan: VlanId
    shutdown: bool = False
    fixed: bool = Field(True, description="Whether its mode must be access. If not, it only must not be trunking.")

    def claim(self) -> str:
        port = f"{self.device} {ports.short(self.interface)}"
        return f"{port} is an access port in VLAN {self.vlan}" + ", and is shut down" * self.shutdown


class Trunking(Check):
    """A port, or the channel that it is bundled in, is up as a trunk."""

    type: Literal["trunk"] = "trunk"
    interface: ports.PortName
    native: VlanId | None = None
    allowed: list[VlanId] = Field([], description="If given, exactly these VLANs are allowed.")
    carries: list[VlanId] = Field([], description="These VLANs are allowed, whatever others are.")
    mode: Literal["trunk", "dynamic desirable", "dynamic auto"] | None = None
    nonegotiate: bool = Field(False, description="Whether DTP must be off.")

    def claim(self) -> str:
        kind = "static trunk" if self.mode == "trunk" else f"{self.mode} trunk" if self.mode else "trunk"
        claim = f"{self.device} {ports.short(self.interface)} is a {kind}"
        claim += " with DTP off" if self.nonegotiate else ""
        claim += f" with native VLAN {self.native}" if self.native else ""
        claim += f" that carries {', '.join(map(str, self.carries))}" if self.carries else ""
        return claim + (f" that allows only {', '.join(map(str, self.allowed))}" if self.allowed else "")


class VlanGateway(Check):
    """A subinterface or a VLAN interface is up in a VLAN with this address."""

    type: Literal["vlan-gateway"] = "vlan-gateway"
    vlan: VlanId
    address: IPv4Interface
    interface: ports.PortName | None = Field(None, description="Its name. With none, any will do.")
    native: bool = Field(False, description="Whether the subinterface must be marked as the native VLAN's.")

    def claim(self) -> str:
        name = f"{self.device} {ports.short(self.interface)}" if self.interface else self.device
        return f"{name} is up in {'native ' if self.native else ''}VLAN {self.vlan} with {self.address}"


class RootBridge(Check):
    """A switch is a VLAN's root, or next in line, by its priority and not by the luck of its MAC address."""

    type: Literal["root-bridge"] = "root-bridge"
    vlan: VlanId
    secondary: bool = False

    def claim(self) -> str:
        return f"{self.device} is {'next in line to be ' * self.secondary}the root of VLAN {self.vlan} by priority"


class BridgePriority(Check):
    """A switch has a priority in a VLAN's spanning tree, before the VLAN's id is added."""

    type: Literal["bridge-priority"] = "bridge-priority"
    vlan: VlanId
    priority: int = Field(ge=0, le=61440)

    def claim(self) -> str:
        return f"{self.device} has priority {self.priority} in VLAN {self.vlan}"


class TreePort(Check):
    """A port has a role, a cost or a priority in a VLAN's spanning tree."""

    type: Literal["stp-port"] = "stp-port"
    interface: ports.PortName
    vlan: VlanId
    role: Literal["root", "designated", "alternate"] | None = None
    cost: int | None = Field(None, ge=1)
    priority: int | None = Field(None, ge=0, le=240)
    raised: bool = Field(
        False, description="Whether it must have been given a cost above the one that its speed gives."
    )

    def claim(self) -> str:
        place = f"has the {self.role} role in" if self.role else "is in the tree of"
        claim = f"{self.device} {ports.short(self.interface)} {place} VLAN {self.vlan}"
        claim += "" if self.priority is None else f", with priority {self.priority}"
        claim += ", with its cost raised" if self.raised else ""
        return claim + (f", at cost {self.cost}" if self.cost else "")


class EdgePort(Check):
    """A port has PortFast and BPDU guard, by its own config or by the switch's defaults."""

    type: Literal["edge-port"] = "edge-port"
    interface: ports.PortName
    portfast: bool = Field(True, description="Whether it must have PortFast.")
    bpduguard: bool = Field(True, description="Whether it must have BPDU guard.")

    def claim(self) -> str:
        features = {"PortFast": self.portfast, "BPDU guard": self.bpduguard}
        wanted = " and ".join(name for name, is_wanted in features.items() if is_wanted)
        return f"{self.device} {ports.short(self.interface)} has {wanted}"


class NotEdgePort(Check):
    """A port has no PortFast, whatever the switch's default is."""

    type: Literal["not-edge-port"] = "not-edge-port"
    interface: ports.PortName

    def claim(self) -> str:
        return f"{self.device} {ports.short(self.interface)} has no PortFast"


class InChannel(Check):
    """Ports belong to a channel group."""

    type: Literal["channel"] = "channel"
    group: int = Field(ge=1)
    members: list[ports.PortName] = Field(min_length=1)
    modes: list[Literal["active", "passive", "on"]] = Field(min_length=1, description="Any of these will do.")
    bundled: bool = Field(True, description="Whether they must be carrying traffic, which takes both ends.")

    def claim(self) -> str:
        members = ", ".join(map(ports.short, self.members))
        state = "are bundled in" if self.bundled else "belong to"
        return f"{self.device} {members} {state} channel {self.group}, in mode {' or '.join(self.modes)}"

    def thing(self) -> tuple[object, ...]:
        return self.device, "channel", self.group


class SecurePort(Check):
    """Port security is on, and the port is up."""

    type: Literal["port-security"] = "port-security"
    interface: ports.PortName
    maximum: int | None = Field(None, ge=1)
    sticky: bool = False
    violation: Literal["shutdown", "restrict", "protect"] | None = None
    holds: str | None = Field(None, pattern=MAC, description="A secure MAC address.")
    violated: bool = Field(False, description="Whether it must have counted a violation.")
    up: bool = Field(True, description="Whether it must be up, which a port with no cable is not.")

    def claim(self) -> str:
        details = {
            f"a maximum of {self.maximum}": self.maximum,
            "sticky learning": self.sticky,
            f"violation mode {self.violation}": self.violation,
            f"the address {self.holds}": self.holds,
            "a violation counted": self.violated,
        }
        wanted = ", ".join(detail for detail, is_wanted in details.items() if is_wanted)
        claim = f"{self.device} {ports.short(self.interface)} is {'up and ' if self.up else ''}secured"
        return claim + (f", with {wanted}" if wanted else "")


class HostMac(Check):
    """A host sends from this MAC address."""

    type: Literal["mac-address"] = "mac-address"
    interface: ports.PortName
    address: str = Field(pattern=MAC)

    def claim(self) -> str:
        return f"{self.device} {self.interface} has the MAC address {self.address}"
