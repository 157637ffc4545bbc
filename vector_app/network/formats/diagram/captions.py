"""What a diagram says about each device, port and link."""

from collections import defaultdict
from collections.abc import Iterable
from ipaddress import IPv4Interface, IPv6Interface

from vector_app.network.ios.design import Design
from vector_app.network.ios.offline import AddressRow
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind, Endpoint, Link, Topology

Address = IPv4Interface | IPv6Interface
MOST_CAPTION_LINES = 6


def host_part(address: Address) -> str:
    """`.1` or `::1`: enough to finish the subnet that is written beside it."""
    if isinstance(address, IPv4Interface):
        octets = str(address.ip).split(".")[min(address.network.prefixlen // 8, 3) :]
        return "." + ".".join(octets) if len(octets) < 3 else str(address.ip)
    last = int(address.ip) - int(address.network.network_address)
    return f"::{last:x}" if int(address.ip) % 2**64 == last < 2**16 else str(address.ip)


class Captions:
    """A subnet is written once: on its link, or under the switch whose devices all share it."""

    def __init__(self, topology: Topology, design: Design) -> None:
        self._design = design
        self._kinds = {device.name: device.kind for device in topology.devices}
        self._peers = {name: topology.peers(name) for name in self._kinds}
        self._rows: defaultdict[str, list[AddressRow]] = defaultdict(list)
        for row in design.addresses:
            if not (row.address and row.address.version == 6 and row.address.is_link_local):
                self._rows[row.device].append(row)
        switches = (DeviceKind.SWITCH, DeviceKind.UNMANAGED_SWITCH)
        self._lans = {name: self._shared_subnets(name) for name, kind in self._kinds.items() if kind in switches}
        self._divided_versions = [
            version
            for version in (4, 6)
            if len({name for role in design.roles.values() for name in role.routing.get(version, ())}) > 1
        ]

    def device(self, name: str) -> list[str]:
        lines = [f"AS {self._design.as_numbers[name]}"] if name in self._design.as_numbers else []
        if self._lans.get(name):
            lines += [*self._lans[name], *self._domains(self._peers[name].values())]
        is_host = self._kinds[name] is DeviceKind.HOST
        for row in self._rows[name]:
            if not self._is_on_link(name, row.interface):
                address = row.label
                lines.append(address if is_host else f"{ports.short(row.interface)} {address}")
        if is_host:
            lines += dict.fromkeys(f"VLAN {row.vlan}" for row in self._rows[name] if row.vlan)
        if len(lines) > MOST_CAPTION_LINES:
            lines[MOST_CAPTION_LINES - 1 :] = [f"and {len(lines) - MOST_CAPTION_LINES + 1} more"]
        return lines

    def port(self, end: Endpoint) -> str:
        """The host parts that follow a port's name."""
        if not self._is_on_link(end.device, end.port):
            return ""
        return " ".join(host_part(row.address) if row.address else row.label for row in self._at(end))

    def link(self, link: Link) -> list[str]:
        if self._is_direct(link.a.device, link.a.port):
            return [*self._subnets(link.ends), *self._domains(link.ends)]
        roles = [self._design.role(end.device, end.port) for end in link.ends]
        words = [*(role.channel for role in roles if role.channel), *("trunk" for role in roles if role.is_trunk)]
        return [" ".join(dict.fromkeys(words))] if words else []

    def _domains(self, ends: Iterable[Endpoint]) -> list[str]:
        """The protocols and areas that a subnet's routers share, where the network has more than one."""
        roles = [self._design.role(end.device, end.port) for end in ends]
        shared: list[str] = []
        for version in self._divided_versions:
            if routed := [set(names) for role in roles if (names := role.routing.get(version))]:
                shared += sorted(name.partition(" (")[0] for name in set.intersection(*routed))
        return shared

    def _is_direct(self, device: str, port: str) -> bool:
        """Whether a cable is a subnet of its own, as one between routed ports is."""
        ends = Endpoint.model_construct(device=device, port=port), self._peers[device][port]
        return all(end.device not in self._lans or self._at(end) for end in ends)

    def _is_on_link(self, device: str, port: str) -> bool:
        far = self._peers[device].get(port)
        return far is not None and (bool(self._lans.get(far.device)) or self._is_direct(device, port))

    def _shared_subnets(self, switch: str) -> list[str]:
        if any(self._design.role(switch, port).is_trunk for port in self._peers[switch]):
            return []
        ends = [far for port, far in self._peers[switch].items() if not self._at_port(switch, port)]
        subnets = self._subnets(ends)
        return subnets if len({":" in subnet for subnet in subnets}) == len(subnets) else []

    def _subnets(self, ends: Iterable[Endpoint]) -> list[str]:
        return list(dict.fromkeys(str(row.address.network) for end in ends for row in self._at(end) if row.address))

    def _at(self, end: Endpoint) -> list[AddressRow]:
        return self._at_port(end.device, end.port)

    def _at_port(self, device: str, port: str) -> list[AddressRow]:
        return [row for row in self._rows[device] if row.interface == port]
