"""A topology that someone drew: its devices, its cables, and the details that they set. The composer adds the rest."""

from collections.abc import Collection, Iterator
from ipaddress import IPv4Interface

from pydantic import Field

from vector_app.network.lab.ports import PortName
from vector_app.network.lab.record import Record
from vector_app.network.lab.topology import DeviceKind, DeviceName

SWITCHES = (DeviceKind.SWITCH, DeviceKind.UNMANAGED_SWITCH)


class OutlineDevice(Record):
    name: DeviceName
    kind: DeviceKind
    position: tuple[float, float] | None = None
    as_number: int | None = Field(None, ge=1, lt=2**32)
    vlan: int | None = Field(None, ge=1, le=4094, description="A host's, or that of a switch's hosts that have none.")
    vlan_name: str | None = None
    services: list[int] = Field([], description="TCP ports on which a host accepts connections.")


class OutlineEnd(Record):
    device: DeviceName
    port: PortName | None = None
    address: IPv4Interface | None = None


class OutlineLink(Record):
    a: OutlineEnd
    b: OutlineEnd

    @classmethod
    def between(cls, a: str, b: str) -> "OutlineLink":
        return cls(a=OutlineEnd(device=a), b=OutlineEnd(device=b))

    @property
    def ends(self) -> tuple[OutlineEnd, OutlineEnd]:
        return self.a, self.b


class Outline(Record):
    devices: list[OutlineDevice]
    links: list[OutlineLink]
    draft_hash: str = Field("", description="Of the draft that it was read from.")

    def names(self, *kinds: DeviceKind) -> list[str]:
        return [device.name for device in self.devices if device.kind in kinds]

    def cables_of(self, names: Collection[str]) -> Iterator[tuple[OutlineEnd, OutlineEnd]]:
        """The near and the far end of each cable in these devices."""
        pairs = (pair for link in self.links for pair in (link.ends, link.ends[::-1]))
        return ((near, far) for near, far in pairs if near.device in names)

    @property
    def has_addresses(self) -> bool:
        return any(end.address for link in self.links for end in link.ends)

    @property
    def islands(self) -> list[list[str]]:
        """The groups of switches that are cabled together."""
        switches = self.names(*SWITCHES)
        groups = {name: {name} for name in switches}
        for near, far in self.cables_of(switches):
            if far.device in groups:
                joined = groups[near.device] | groups[far.device]
                groups.update(dict.fromkeys(joined, joined))
        return [
            [name for name in switches if name in group] for group in dict.fromkeys(map(frozenset, groups.values()))
        ]

    def vlans_on(self, island: Collection[str]) -> dict[str, int | None]:
        """The hosts of a group of switches, each with the VLAN that was set for it."""
        vlans, hosts = {device.name: device.vlan for device in self.devices}, self.names(DeviceKind.HOST)
        cables = self.cables_of(island)
        return {far.device: vlans[far.device] or vlans[near.device] for near, far in cables if far.device in hosts}

    def vlan_ids(self, island: Collection[str]) -> list[int]:
        own = (device.vlan for device in self.devices if device.name in island)
        return sorted(set(filter(None, (*own, *self.vlans_on(island).values()))))

    @property
    def campus(self) -> list[str]:
        """The group that switching is taught on: one with several VLANs, or else with the most managed switches."""
        managed = set(self.names(DeviceKind.SWITCH))
        return max(
            (island for island in self.islands if managed.intersection(island)),
            key=lambda each: (len(self.vlan_ids(each)) > 1, len(managed.intersection(each)), len(self.vlans_on(each))),
            default=[],
        )

    @property
    def has_room_for_vlans(self) -> bool:
        """Whether the campus's hosts are in two VLANs, or can be put in two without changing what was set."""
        vlans = self.vlans_on(self.campus)
        networks = {near.device: near.address and near.address.network for near, _ in self.cables_of(vlans)}
        vlan_of = {networks[host]: vlan for host, vlan in vlans.items() if vlan and networks[host]}
        return len({vlan or vlan_of.get(networks[host]) or networks[host] or host for host, vlan in vlans.items()}) > 1
