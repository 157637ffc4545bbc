"""A managed switch: VLANs, trunks, SVIs, spanning tree, channels and port security."""

import re
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Self

from vector_app.network.emulator.driver import Activity, Driver, Stage
from vector_app.network.emulator.memory import GuardedPort, Memory
from vector_app.network.emulator.names import linux_name
from vector_app.network.emulator.switching import flows, negotiation, states, trees
from vector_app.network.emulator.switching.datapath import FRONT, Datapath, Wiring
from vector_app.network.emulator.switching.guards import Guards
from vector_app.network.emulator.switching.negotiation import Carrier
from vector_app.network.emulator.switching.wiring import Wirer
from vector_app.network.ios.config.etherchannel import is_channel
from vector_app.network.ios.config.port_security import ErrorRecovery
from vector_app.network.ios.config.spanning_tree import SpanningTreePort
from vector_app.network.ios.config.vlans import Switchport, svi_vlan
from vector_app.network.ios.live.switching import (
    Channel,
    LiveSwitch,
    MacEntry,
    PortRole,
    SecurePort,
    SwitchportState,
    Tree,
)
from vector_app.network.lab.topology import DeviceKind

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node

ERR_DISABLED = "err-disabled"
QUIET_SECONDS = 8
"""Spanning tree forgets a neighbour after three hellos of two seconds. A tree that holds still for longer is final."""
MOST_SECONDS = 120
"""A miswired tree may never hold still. After this long it is left to the real clock."""
SECONDS_A_LOOK = 5


class Switching(Driver, LiveSwitch):
    order = Stage.LINKS + 10
    kinds = (DeviceKind.SWITCH,)

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self._inner = negotiation.inner_ports(node.network.topology, node.name)
        self._datapath = Datapath(node)
        self._wirer = Wirer(node, self._datapath, self._inner)
        self._guards = Guards.recalling(node.recalled.ports)
        for port in self._guards.errors:
            node.held_down[port].add(ERR_DISABLED)
        self._carriers: list[Carrier] = []
        self._admissions: Mapping[str, flows.Admission] = {}
        self._broken: set[tuple[str, int]] = set()
        self._is_guarded = self._rewired = False
        self._last_seen: object = None
        self._seconds = self._quiet_at = self._give_up_at = 0

    def is_up(self, interface: str) -> bool | None:
        if vlan := svi_vlan(interface):
            return any(vlan in carrier.vlans for carrier in negotiation.carriers(self.node))
        return bool(negotiation.bundled(self.node, interface)) if is_channel(interface) else None

    def apply(self) -> None:
        before = self._datapath.applied
        self._wire()
        self._rewired |= self._datapath.applied is not before

    def _plan(self) -> Wiring:
        self._carriers = negotiation.carriers(self.node)
        self._guards.follow(self.node.running, [carrier.name for carrier in self._carriers])
        return self._wirer.wire(self._carriers, self._guards.admissions(self._carriers), self._broken)

    def _wire(self, *, afresh: bool = False) -> None:
        node, wiring = self.node, self._plan()
        if not afresh and wiring.flows != self._datapath.applied.flows and self._read_guards():
            wiring, afresh = self._plan(), True
        self._datapath.apply(wiring, afresh=afresh)
        carriers = self._carriers
        self._admissions = self._guards.admissions(carriers)
        self._is_guarded = bool(self._admissions) or any(f"table={flows.Table.BPDU_GUARD}," in f for f in wiring.flows)
        for port in node.peers.keys() - self._guards.errors.keys():
            if node.running.interfaces[port].shutdown:
                node.held_down[port].discard(ERR_DISABLED)
        if any(each.interface[Switchport].mode.is_dynamic and not self._wirer.is_edge(each) for each in carriers):
            node.modelled.add("DTP")
        if any(map(is_channel, node.running.interfaces)):
            node.modelled.add("EtherChannel's consistency checks")

    def _ask(self, command: str, *arguments: str) -> str:
        return self._datapath.ovs.ask(command, *arguments) if self._datapath.ovs else ""

    def flush(self) -> None:
        """The daemon reads its ports before its requests, so after one answer every frame that was sent is in."""
        self._ask("version")

    # What happens with no command typed.

    def _enforce(self) -> None:
        """Act on what the guards' flows have seen, and on recovery timers."""
        if self._read_guards():
            self._wire(afresh=True)
        self._guards.recover(self.node.running[ErrorRecovery], time.monotonic())
        self._hold_errors()

    def _read_guards(self) -> bool:
        """Say whether there was news. If so the flows must be written afresh, or it would be counted again."""
        if not self._is_guarded:
            return False
        self.flush()
        known = {mac for admission in self._admissions.values() for mac in admission.known}
        found = flows.listed(self._ask("bridge/dump-flows", FRONT))
        news = [flow for flow in found if flow.table != flows.Table.ADDRESSES or flow.source not in known]
        interfaces = self.node.running.interfaces
        return self._guards.take({self._datapath.number(port): interfaces[port] for port in self.node.peers}, news)

    def _hold_errors(self) -> None:
        held_down = self.node.held_down
        if changed := {port for port in held_down if ERR_DISABLED in held_down[port]} ^ self._guards.errors.keys():
            for port in changed:
                held_down[port] ^= {ERR_DISABLED}
            self.node.commit()

    def _guard_root(self, readings: Mapping[int, trees.Reading]) -> None:
        usurped = {
            (carrier.name, vlan)
            for carrier in self._carriers
            if carrier.interface[SpanningTreePort].root_guard
            for vlan, reading in readings.items()
            if carrier.number in reading.ports and reading.ports[carrier.number][0] is PortRole.ROOT
        }
        if usurped:
            self.node.modelled.add("root guard")
            self._broken |= usurped
            self._wire()

    def _look(self) -> None:
        readings, waiting = self._readings(), self._waiting()
        if waiting or any(each.is_changing for each in readings.values()) or readings != self._last_seen:
            self._quiet_at = self._seconds + QUIET_SECONDS
        self._last_seen = readings
        self._guard_root(readings)

    @classmethod
    def survey(cls, drivers: Sequence[Self]) -> Activity:
        """After a change, run all the switches' clocks fast and in step, until their trees hold still."""
        for driver in drivers:
            driver._enforce()
        linked = [driver for driver in drivers if driver._inner and driver._datapath.ovs]
        if any(driver._rewired for driver in linked):
            for driver in linked:
                driver._start_converging()
        for _ in range(SECONDS_A_LOOK):
            if not any(driver._is_converging for driver in linked):
                break
            for driver in linked:
                driver._skip_a_second()
            for driver in linked:
                driver._look()
                driver._enforce()
        is_busy = any(driver._is_converging or driver._rewired for driver in linked)
        state = [(driver._seconds, driver._admissions) for driver in drivers]
        return Activity(state, "spanning tree is converging" if is_busy else "")

    def _start_converging(self) -> None:
        self._rewired = False
        self._quiet_at, self._give_up_at = self._seconds + QUIET_SECONDS, self._seconds + MOST_SECONDS
        if self._broken:
            self._broken = set()
            self._wire()

    @property
    def _is_converging(self) -> bool:
        return self._seconds < min(self._quiet_at, self._give_up_at)

    def _skip_a_second(self) -> None:
        self._seconds += 1
        if self._datapath.ovs:
            self._datapath.ovs.skip_a_second()

    def _readings(self) -> dict[int, trees.Reading]:
        return dict(trees.readings(self._ask("rstp/show"), self.node.mac("Vlan1")))

    def _waiting(self) -> set[str]:
        """The members that LACP has not yet agreed on."""
        if not any(is_channel(carrier.name) for carrier in self._carriers):
            return set()
        found = re.findall(r"^member: (\S+):.*?may_enable: (\w+)", self._ask("lacp/show"), re.DOTALL | re.MULTILINE)
        return {port for port in self.node.peers if (linux_name(port), "false") in found}

    # What the console asks.

    @contextmanager
    def _up_to_date(self) -> Iterator[None]:
        with self.node.lock:
            self._enforce()
            yield

    def switchports(self) -> dict[str, SwitchportState]:
        with self._up_to_date():
            return states.switchports(self.node, self._carriers, self._guards)

    def mac_table(self) -> list[MacEntry]:
        with self._up_to_date():
            vlans = {vlan for each in self._carriers for vlan in each.vlans if (each.name, vlan) not in self._broken}
            learned = {vlan: self._ask("fdb/show", trees.bridge_name(vlan)) for vlan in vlans}
            return states.mac_table(learned, self._carriers, self._admissions)

    def clear_mac_table(self, vlan: int | None = None) -> None:
        with self.node.lock:
            for bridge in self._datapath.applied.bridges:
                if vlan is None or bridge.name == trees.bridge_name(vlan):
                    self._ask("fdb/flush", bridge.name)

    def trees(self) -> dict[int, Tree]:
        with self._up_to_date():
            return {
                vlan: states.tree(self.node.running, vlan, reading, self._carriers, self._inner, self._broken)
                for vlan, reading in sorted(self._readings().items())
                if any(vlan in carrier.vlans for carrier in self._carriers)
            }

    def channels(self) -> list[Channel]:
        with self._up_to_date():
            return states.channels(self.node, self._waiting())

    def secure_ports(self) -> dict[str, SecurePort]:
        with self._up_to_date():
            return states.secure_ports(self.node, self._guards)

    def forget_secure_addresses(self, port: str) -> None:
        with self._up_to_date():
            self._guards.dynamic.pop(port, None)
            self._wire()

    def remember(self, memory: Memory) -> None:
        with self._up_to_date():
            for name in self.node.ports:
                if (port := self._guards.of_port(name)) != GuardedPort():
                    memory.ports[name] = port

    def close(self) -> None:
        self._datapath.close()
