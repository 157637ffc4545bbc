"""Each VLAN's rapid spanning tree: IOS's settings as Open vSwitch takes them, and its state as IOS shows it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from vector_app.network.emulator.switching.negotiation import Carrier
from vector_app.network.emulator.switching.ovs import Row
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.spanning_tree import SpanningTree, SpanningTreePort
from vector_app.network.ios.live.switching import BridgeId, PortRole, PortState

SVI_NUMBER = 4000
SVI_COLUMNS = {"other_config": {"rstp-port-num": SVI_NUMBER, "rstp-port-admin-edge": "true"}}
ROLES = {role.name.capitalize(): role for role in PortRole}
STATES = {"Forwarding": PortState.FORWARDING, "Learning": PortState.LEARNING}


@dataclass(frozen=True)
class Reading:
    bridge: BridgeId
    root: BridgeId
    root_cost: int
    ports: Mapping[int, tuple[PortRole, PortState]]
    """By port number."""

    @property
    def is_changing(self) -> bool:
        forwarding = (PortRole.ROOT, PortRole.DESIGNATED)
        return any(role in forwarding and state is not PortState.FORWARDING for role, state in self.ports.values())


def bridge_name(vlan: int) -> str:
    return f"br{vlan}"


def bridge_columns(config: Config, vlan: int, mac: str) -> Row:
    tree = config[SpanningTree]
    if vlan in tree.disabled:
        return {"other_config": {"forward-bpdu": "true"}}
    # IOS adds the VLAN to the priority, and Open vSwitch will not. At the front of the address it sorts the same.
    address = f"02:00:{vlan >> 8:02x}:{vlan & 0xFF:02x}:{mac[-5:]}"
    settings = {"rstp-priority": tree.priority(vlan), "rstp-address": address, "rstp-transmit-hold-count": 10}
    return {"rstp_enable": True, "other_config": settings}


def port_columns(config: Config, carrier: Carrier, vlan: int, *, edge: bool) -> Row:
    settings = {
        "rstp-port-num": carrier.number,
        "rstp-path-cost": cost(config, carrier, vlan),
        "rstp-port-priority": priority(carrier, vlan),
        "rstp-port-admin-edge": str(edge).lower(),
    }
    return {"other_config": settings}


def cost(config: Config, carrier: Carrier, vlan: int) -> int:
    setting = carrier.interface[SpanningTreePort]
    kbps = carrier.interface.bandwidth or sum(config.interfaces[port].kbps for port in carrier.cabled)
    return setting.vlan_costs.get(vlan) or setting.cost or config[SpanningTree].default_cost(kbps)


def priority(carrier: Carrier, vlan: int) -> int:
    setting = carrier.interface[SpanningTreePort]
    return setting.vlan_priorities.get(vlan, setting.priority)


def readings(shown: str, mac: str) -> Iterator[tuple[int, Reading]]:
    """From `rstp/show`, by VLAN. `mac` is any switch's: they differ only in their last two bytes."""
    for vlan, text in re.findall(r"---- br(\d+) ----\n(.*?)(?=^----|\Z)", shown, re.DOTALL | re.MULTILINE):
        ids = [
            BridgeId(int(base) + int(high + low, 16), mac[:-5] + tail)
            for base, high, low, tail in re.findall(r"priority +(\d+)\s+stp-system-id +02:00:(..):(..):(\S+)", text)
        ]
        root_cost = re.search(r"root-path-cost +(\d+)", text)
        ports = {
            int(number): (ROLES[role], STATES.get(state, PortState.BLOCKING))
            for role, state, number in re.findall(r"(\w+) +(\w+) +\d+ +\d+\.(\d+)$", text, re.MULTILINE)
        }
        if ids:
            yield int(vlan), Reading(ids[-1], ids[0], int(root_cost[1]) if root_cost else 0, ports)
