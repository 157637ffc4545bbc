"""Makes a device's Open vSwitch, and the Linux interfaces around it, match a `Wiring`."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from vector_app.network.emulator import machine
from vector_app.network.emulator.drivers.links import quick_neighbours
from vector_app.network.emulator.names import linux_name
from vector_app.network.emulator.switching.flows import METERS
from vector_app.network.emulator.switching.ovs import Bridge, OpenVswitch, Port, Row

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node

FRONT = "front"


@dataclass
class Wiring:
    front: list[Port] = field(default_factory=list)
    flows: list[str] = field(default_factory=list)
    bridges: list[Bridge] = field(default_factory=list)
    cabled: set[str] = field(default_factory=set)
    """The ports that Open vSwitch reads."""
    muted: set[str] = field(default_factory=set)
    """Those of them that Linux must not also read."""
    virtual: dict[str, bool] = field(default_factory=dict)
    """The interfaces that Open vSwitch makes, and whether each is up."""


class Datapath:
    def __init__(self, node: "Node") -> None:
        self._node = node
        self.ovs: OpenVswitch | None = None
        self.applied = Wiring()
        self._numbers: dict[str, int] = {}
        self._checksummed: set[str] = set()
        self._has_meters = False

    def number(self, name: str) -> int:
        """The OpenFlow number of a port of the front bridge. It never changes, and is never reused."""
        return self._numbers.setdefault(name, len(self._numbers) + 1)

    def cabled_row(self, port: str) -> Row:
        return {"name": linux_name(port), "ofport_request": self.number(port)}

    def virtual_port(self, interface: str) -> Port:
        name, number = linux_name(interface), self.number(interface)
        return Port(
            name, [{"name": name, "type": "internal", "mac": self._node.mac(interface), "ofport_request": number}]
        )

    def apply(self, wanted: Wiring, *, afresh: bool = False) -> None:
        """`afresh` writes the flows even if they are the same, to be rid of those that were learned."""
        old = self.applied
        if wanted == old and not (afresh and self.ovs):
            return
        self._finish_checksums(wanted.cabled)
        ovs = self.ovs or self._start()
        if not self._has_meters and any("meter:" in flow for flow in wanted.flows):
            self._has_meters = True
            for meter, per_second in METERS.items():
                ovs.add_meter(FRONT, meter, per_second)
        # Flows go first, so that a new port's first BPDU has a way out.
        if afresh or wanted.flows != old.flows:
            ovs.program(FRONT, wanted.flows)
        if (wanted.front, wanted.bridges) != (old.front, old.bridges):
            # A tree elects anew, and lets an edge port forward at once, when a port is disabled or enabled. It does
            # neither when one is removed or added, so ports leave and arrive disabled.
            staying = _port_names(old) & _port_names(wanted)
            for wiring in (old, wanted):
                if _port_names(wiring) != staying:
                    ovs.configure([_front(wiring.front), *(_disabled_but(staying, each) for each in wiring.bridges)])
            ovs.configure([_front(wanted.front), *wanted.bridges])
        self.applied = wanted
        self._set_links(old, wanted)

    def _start(self) -> OpenVswitch:
        self.ovs = OpenVswitch(self._node.namespace)
        self.ovs.configure([_front([])])
        self._node.network.versions["Open vSwitch"] = self.ovs.version()
        # A port of a bridge that is down hands its frames to packet sockets, and to nothing else.
        self._node.namespace.ip(["link add mute type bridge"])
        return self.ovs

    def _finish_checksums(self, cabled: Iterable[str]) -> None:
        """A veth leaves TCP and UDP checksums undone, which only works while a frame stays inside the kernel."""
        for port in sorted(set(cabled) - self._checksummed):
            machine.require("ethtool")
            far = self._node.peers[port]
            self._node.network.nodes[far.device].namespace.run("ethtool", "-K", linux_name(far.port), "tx", "off")
            self._checksummed.add(port)

    def _set_links(self, old: Wiring, new: Wiring) -> None:
        namespace = self._node.namespace
        if created := [linux_name(name) for name in new.virtual if name not in old.virtual]:
            namespace.sysctl({key: value for name in created for key, value in quick_neighbours(name).items()})
        changed = {name: up for name, up in new.virtual.items() if up != old.virtual.get(name)}
        namespace.ip(
            [
                *(f"link set {linux_name(port)} nomaster" for port in old.muted - new.muted),
                *(f"link set {linux_name(port)} master mute" for port in new.muted - old.muted),
                *(f"link set {linux_name(name)} {'up' if up else 'down'}" for name, up in changed.items()),
            ]
        )

    def close(self) -> None:
        if self.ovs:
            self.ovs.close()


def _front(ports: list[Port]) -> Bridge:
    return Bridge(FRONT, ports, {"fail_mode": "secure"})


def _port_names(wiring: Wiring) -> set[str]:
    return {port.name for bridge in wiring.bridges for port in bridge.ports}


def _disabled_but(staying: set[str], bridge: Bridge) -> Bridge:
    def disabled(port: Port) -> Port:
        return replace(
            port, columns={"other_config": port.columns["other_config"] | {"rstp-admin-port-state": "false"}}
        )

    return replace(bridge, ports=[port if port.name in staying else disabled(port) for port in bridge.ports])
