"""Tells of one packet that fares wrongly, and tries it for real where it can be sent."""

from ipaddress import IPv4Address

from vector_app.network.emulator import tracer
from vector_app.network.emulator.network import Network
from vector_app.network.grading.policy.forwarding import Port, ports_of
from vector_app.network.grading.policy.packets import ECHO, ECHO_REPLY, Packets
from vector_app.network.grading.policy.sets import Set
from vector_app.network.ios.config.acl import CLIENT_PORT, Packet
from vector_app.network.lab.checks.policy import INTERNET
from vector_app.network.lab.topology import DeviceKind


def host_ports(network: Network) -> list[Port]:
    return ports_of(network, [host.name for host in network.topology.of_kind(DeviceKind.HOST)])


def choose(network: Network, packets: Packets, found: Set) -> Packet:
    return packets.witness(found, [port.address.ip for port in host_ports(network)])


def report(network: Network, packets: Packets, found: Set, *, must_pass: bool) -> str:
    """Of packets that all fare wrongly. The test packet adds to what is said, and never changes a verdict."""
    packet = choose(network, packets, found)
    source, target = name_of(network, packet.source), name_of(network, packet.destination)
    if must_pass:
        said = f"{source} cannot reach {target} {kind_of(packet)}, and must"
    else:
        said = f"{source} reaches {target} {kind_of(packet)}, and must not"
    arrives = _try(network, packets, packet)
    if arrives is None:
        return said
    if arrives != must_pass:
        return f"{said} (a test packet confirms it)"
    if must_pass:
        return f"{said} (a test packet arrived, but the lists stop it on a path that it may take)"
    return f"{said} (a test packet did not arrive, but the list that should stop it does not)"


def name_of(network: Network, address: IPv4Address) -> str:
    owner = network.owner(address)
    if owner and network.nodes[owner].kind is DeviceKind.HOST:
        return owner
    return f"{owner} ({address})" if owner else str(address)


def kind_of(packet: Packet) -> str:
    if packet.protocol == "icmp":
        known = {(ECHO, 0): "by ping", (ECHO_REPLY, 0): "with the reply to a ping"}
        kind, code = packet.message
        return known.get((kind, code), f"with ICMP type {kind}, code {code}")
    if packet.protocol not in ("tcp", "udp"):
        return f"with IP protocol {packet.protocol.upper()}"
    protocol = packet.protocol.upper()
    if packet.destination_port == CLIENT_PORT and packet.source_port != CLIENT_PORT:
        what = "a reply" if packet.established or protocol == "UDP" else "a connection"
        return f"with {what} from {protocol} {packet.source_port}"
    said = f"on {protocol} {packet.destination_port}"
    if packet.source_port != CLIENT_PORT:
        said += f" from port {packet.source_port}"
    return f"{said} once connected" if packet.established else said


def _try(network: Network, packets: Packets, packet: Packet) -> bool | None:
    """None if it cannot be sent. One to or from the Internet is not, since it could take an address from a NAT pool."""
    receiver = network.owner(packet.destination)
    senders = [port for port in host_ports(network) if packet.source in port.address.network]
    senders.sort(key=lambda port: port.address.ip != packet.source)
    ends = packets.at("source", [packet.source, packet.destination])
    if (
        not (receiver and senders)
        or packet.protocol not in tracer.PROTOCOLS
        or ends & packets.within("source", INTERNET)
    ):
        return None
    return tracer.arrives(packet, network.nodes[senders[0].device].namespace, network.nodes[receiver].namespace)
