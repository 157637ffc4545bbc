"""IPv4 addresses, and the live state of interfaces."""

from ipaddress import IPv4Interface, ip_address, ip_interface
from typing import TYPE_CHECKING, Any

from vector_app.network.emulator.driver import Driver, Stage
from vector_app.network.emulator.names import ios_name, linux_name
from vector_app.network.ios.config.base import Interface
from vector_app.network.ios.live.interfaces import Counters, InterfaceState, LiveInterfaces, Neighbour, Status
from vector_app.network.lab.topology import DeviceKind

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node


class Interfaces(Driver, LiveInterfaces):
    order = Stage.ADDRESSES
    kinds = (DeviceKind.ROUTER, DeviceKind.SWITCH, DeviceKind.HOST)

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self._applied: list[tuple[str, IPv4Interface]] = []
        self.additions = 0
        """Goes up whenever an address is put on an interface."""

    def apply(self) -> None:
        # Linux answers for the address of an interface that is down, and IOS does not: only those that are up get one.
        node = self.node
        wanted = [
            (port.name, own) for port in node.running.in_order() for own in port.addresses if node.is_up(port.name)
        ]
        applied, self._applied = self._applied, wanted
        removed = [
            (name, own) for name, own in applied if (name, own) not in wanted and name in node.running.interfaces
        ]
        added = [entry for entry in wanted if entry not in applied]
        self.additions += bool(added)
        node.namespace.ip(
            [
                *(f"address delete {address} dev {linux_name(name)}" for name, address in removed),
                *(f"address replace {address} dev {linux_name(name)}" for name, address in added),
            ]
        )

    def states(self) -> dict[str, InterfaceState]:
        with self.node.lock:
            links = {link["ifname"]: link for link in self.node.namespace.ip_json("-stats", "address")}
            return {
                port.name: self._state(port, links.get(linux_name(port.name))) for port in self.node.running.in_order()
            }

    def _state(self, interface: Interface, link: dict[str, Any] | None) -> InterfaceState:
        up = link is not None and "LOWER_UP" in link["flags"] and self.node.is_up(interface.name)
        status = Status.SHUT if interface.shutdown else Status.UP if up else Status.DOWN
        if link is None:
            return InterfaceState(interface.name, status, self.node.mac(interface.name))
        received, sent = (link["stats64"][direction] for direction in ("rx", "tx"))
        return InterfaceState(
            interface.name,
            status,
            mac=link["address"],
            mtu=link["mtu"],
            addresses=[ip_interface(f"{each['local']}/{each['prefixlen']}") for each in link["addr_info"]],
            received=Counters(received["packets"], received["bytes"], received["errors"]),
            sent=Counters(sent["packets"], sent["bytes"], sent["errors"]),
        )

    def neighbours(self) -> list[Neighbour]:
        return [
            Neighbour(ip_address(entry["dst"]), entry.get("lladdr"), interface, entry["state"][0])
            for entry in self.node.namespace.ip_json("neighbour")
            if (interface := ios_name(entry["dev"]))
        ]

    def forget_neighbours(self) -> None:
        self.node.namespace.ip(["neighbour flush all"])
