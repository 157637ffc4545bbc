"""Whose each LAN is when nobody said: the guests', the staff's, or a server's."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Network

from vector_app.network.blueprint.elements import Interface, Purpose, Subnet
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.blueprint.sections import Role

SERVER, MONITOR = "SRV", "NMS"
PRIVATE = [IPv4Network("10.0.0.0/8"), IPv4Network("172.16.0.0/12"), IPv4Network("192.168.0.0/16")]
_GUESTS = re.compile("guest|visitor|public", re.IGNORECASE)


@dataclass(frozen=True)
class Premises:
    """A small network may lack any of these."""

    server: Interface | None
    monitor: Interface | None
    """A host on a LAN that only the staff may reach."""
    user_lans: list[Subnet]
    guests: Subnet | None
    staff: Subnet | None


def pcs(lan: Subnet) -> list[Interface]:
    """Those with fixed addresses first."""
    return sorted(lan.all_hosts, key=lambda host: host.is_leased)


def gateways(lan: Subnet) -> list[Interface]:
    """The interfaces to which its hosts send what is for other subnets."""
    if lan.has_virtual_gateway:
        return lan.routers
    return [router for router in lan.routers if router.ip == lan.gateway] or lan.routers[:1]


def routed_lans(network: Network) -> list[Subnet]:
    return [lan for lan in network.lans if lan.routers]


def servers(network: Network) -> list[Interface]:
    """Those inside, with fixed addresses."""
    return [host for lan in routed_lans(network) for host in lan.hosts if host.device.role is Role.SERVER]


def is_outside(interface: Interface) -> bool:
    subnet = interface.subnet
    return subnet.purpose is Purpose.INTERNET or (subnet.purpose is Purpose.UPLINK and interface is subnet.members[0])


def outside_interfaces(network: Network) -> list[Interface]:
    """The edge routers' ends of the uplinks."""
    return [member for uplink in network.uplinks for member in uplink.members[1:] if member.device.routes]


@derived
def premises(network: Network) -> Premises:
    lans = [lan for lan in routed_lans(network) if lan.all_hosts]
    fixed = [host for lan in lans for host in lan.hosts]
    monitor = next((host for host in fixed if host.device.name.upper().startswith(MONITOR)), None)
    candidates = [host for host in servers(network) if host is not monitor]
    candidates += [host for host in fixed if host.device.name.upper().startswith(SERVER)]
    if SERVER in network.needs.servers and len(lans) > 1:
        candidates += [host for host in reversed(fixed) if host is not monitor]
    server = next(iter(candidates), None)
    others = [host for host in reversed(fixed) if server and host.subnet is not server.subnet]
    if not monitor and MONITOR in network.needs.servers and len(lans) > 3:
        monitor = next(iter(others), None)
    own = [host.subnet for host in (server, monitor) if host]
    users = [lan for lan in lans if lan not in own]
    guests = _guests(network, users)
    staff = next((lan for lan in (*users, *lans) if lan is not guests), None)
    return Premises(server, monitor, users, guests, staff)


def _guests(network: Network, lans: list[Subnet]) -> Subnet | None:
    """The LAN that is named for them, or the first subnet that the request named, or else the last VLAN."""
    named = [lan for lan in lans if _GUESTS.search(lan.name)]
    stated = [lan for statement in network.stated("network.subnets") for lan in lans if lan.network == statement.typed]
    vlans = [lan for lan in reversed(lans) if lan.vlan]
    return next(iter([*named, *stated, *vlans, *lans]), None)
