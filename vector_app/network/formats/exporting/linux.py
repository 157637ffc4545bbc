"""Hosts and switches as Linux commands. They are made of addresses, numbers and port names, never of typed text."""

from collections.abc import Iterable, Iterator

from vector_app.network.emulator.names import linux_name
from vector_app.network.ios.config.base import Config, Interface
from vector_app.network.ios.config.etherchannel import ChannelGroup, is_channel, members
from vector_app.network.ios.config.spanning_tree import SpanningTree
from vector_app.network.ios.config.vlans import Encapsulation, PortMode, Switchport, Vlans, svi_vlan
from vector_app.network.lab import ports
from vector_app.network.lab.topology import Device

BRIDGE = "br0"


def host_commands(device: Device, config: Config) -> list[str]:
    """For BusyBox, which Alpine and most small images have."""
    return [
        *(f"ip link set {port} up" for port in config.interfaces),
        *(line.replace("dhclient ", "udhcpc -b -i ") for line in config.lines()),
        *(f"sh -c 'nc -lk -p {port} -e /bin/true >/dev/null 2>&1 &'" for port in device.services),
    ]


def hub_commands(cabled: Iterable[str]) -> list[str]:
    """An unmanaged switch."""
    return [
        f"ip link add {BRIDGE} type bridge",
        *(f"ip link set {port} master {BRIDGE}" for port in cabled),
        f"ip link set {BRIDGE} up",
    ]


def link_commands(config: Config, present: list[Interface]) -> Iterator[str]:
    """The virtual interfaces and the bridge of a router or a switch."""
    switched = [port for port in present if not port.routed and not port[ChannelGroup].channel]
    if switched or any(svi_vlan(port.name) for port in present):
        yield f"ip link add {BRIDGE} type bridge vlan_filtering 1 vlan_default_pvid 0 stp_state 1"
        yield f"ip link set {BRIDGE} up"
    for port in present:
        yield from _created(config, port, present)
    for port in switched:
        yield f"ip link set {linux_name(port.name)} master {BRIDGE}"
        yield from (f"bridge vlan add dev {linux_name(port.name)} {vlan}" for vlan in _vlans(config, port[Switchport]))
    for port in present:
        yield f"ip link set {linux_name(port.name)} {'down' if port.shutdown else 'up'}"


def link_limits(config: Config, present: list[Interface]) -> Iterator[str]:
    if any(not port.routed for port in present):
        yield "a Linux bridge runs one classic spanning tree for all VLANs, and does not negotiate trunks"
    if lines := list(config[SpanningTree].lines(config)):
        yield f"not expressed: `{lines[-1]}`"


def _created(config: Config, port: Interface, present: list[Interface]) -> Iterator[str]:
    name, parent = linux_name(port.name), linux_name(ports.parent(port.name))
    if port.is_loopback:
        yield f"ip link add {name} type dummy"
    elif vlan := svi_vlan(port.name):
        yield f"bridge vlan add dev {BRIDGE} vid {vlan} self"
        yield f"ip link add {name} link {BRIDGE} type vlan id {vlan}"
    elif name != parent:
        tag = port[Encapsulation]
        kind = "macvlan mode bridge" if tag.native or tag.vlan in (None, 1) else f"vlan id {tag.vlan}"
        yield f"ip link add {name} link {parent} type {kind}"
    elif is_channel(port.name):
        bundled = [each for each in members(config, port.name) if each in present]
        is_lacp = any(each[ChannelGroup].mode.is_lacp for each in bundled)
        yield f"ip link add {name} type bond miimon 100 mode {'802.3ad' if is_lacp else 'balance-xor'}"
        for each in bundled:
            yield f"ip link set {linux_name(each.name)} down"
            yield f"ip link set {linux_name(each.name)} master {name}"


def _vlans(config: Config, port: Switchport) -> Iterator[str]:
    is_trunk = port.mode is PortMode.TRUNK
    untagged = port.native_vlan if is_trunk else port.access_vlan
    for vlan in sorted(config[Vlans].active & (port.allowed if is_trunk else {untagged})):
        yield f"vid {vlan}{' pvid untagged' * (vlan == untagged)}"
