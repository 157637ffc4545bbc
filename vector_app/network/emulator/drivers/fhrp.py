"""VRRP on vrrpd, and HSRP as VRRP with HSRP's defaults.

Each group has a macvlan with the virtual addresses, whose carrier vrrpd holds down unless the router is the master.
"""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv4Interface, IPv4Network
from typing import TYPE_CHECKING, Self

from vector_app.network.emulator.driver import Activity, Driver, Stage
from vector_app.network.emulator.drivers.routing import Routing
from vector_app.network.emulator.frr import Context
from vector_app.network.emulator.memory import DEPUTY, Memory
from vector_app.network.emulator.names import TWIN, linux_name
from vector_app.network.ios.config.base import Interface
from vector_app.network.ios.config.fhrp import Gateways, Group, Tracks
from vector_app.network.ios.live.fhrp import GroupState, LiveFhrp, Speaker, State
from vector_app.network.lab.checks.fhrp import Protocol

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node

ADVERTISEMENT_MS = 100
STATES = {"Master": State.ACTIVE, "Backup": State.STANDBY}
HSRP_MODELLED = "HSRP commands on VRRP"


@dataclass(frozen=True)
class Seat:
    """A router's place in a group. If anything that is compared changes, the router leaves and joins afresh."""

    interface: str
    vrid: int
    own: IPv4Interface
    address: IPv4Address
    vlans: tuple[int | None, ...]
    priority: int = field(compare=False)
    preempt: bool = field(compare=False)

    @property
    def name(self) -> str:
        return f"gateway {self.interface} {self.vrid}"

    @property
    def macvlan(self) -> str:
        return f"{linux_name(self.interface)}{TWIN}{self.vrid}"

    @property
    def election(self) -> tuple[IPv4Network, int]:
        return self.own.network, self.vrid

    def lines(self) -> Iterator[str]:
        start = f"vrrp {self.vrid}"
        yield f"{start} version 3"
        yield f"{start} advertisement-interval {ADVERTISEMENT_MS}"
        yield f"{start} priority {min(max(self.priority, 1), 254)}"
        if not self.preempt:
            yield f"no {start} preempt"
        yield f"{start} ip {self.address}"


def vrid(interface: Interface, group: Group) -> int:
    """Routers that would ignore each other's hellos on IOS run under different numbers here."""
    if group.protocol is Protocol.HSRP:
        terms = f"version {interface[Gateways].hsrp_version}{group.authentication}"
    else:
        terms = f"{'' if group.hello_ms in (None, 1000) else group.hello_ms}{group.authentication}"
    return (group.number - 1 + zlib.crc32(terms.encode())) % 255 + 1


def virtual_mac(number: int) -> str:
    return f"00:00:5e:00:01:{number:02x}"


class FhrpDriver(Driver, LiveFhrp):
    order = Stage.PROTOCOLS + 50

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self._vrrpd = self.daemon("vrrpd")
        self._seats: list[Seat] = []

    def apply(self) -> None:
        seats = (self._seat(port, group) for port, group in self._configured())
        wanted = list({seat.macvlan: seat for seat in seats if seat and not self.node.sits_out(seat.name)}.values())
        applied, self._seats = self._seats, wanted
        if gone := [seat for seat in applied if seat not in wanted]:
            self._configure([seat for seat in wanted if seat in applied])
            # A macvlan may have gone already, with its subinterface.
            self.node.namespace.ip((f"link delete {seat.macvlan}" for seat in gone), check=False)
        for seat in wanted:
            if seat not in applied:
                self._add_macvlan(seat)
        self._configure(wanted)

    def _configured(self) -> list[tuple[Interface, Group]]:
        ports = (port for port in self.node.running.in_order() if port.routed)
        return [(port, group) for port in ports for group in port[Gateways].in_order() if list(group.lines(port))]

    def _seat(self, port: Interface, group: Group) -> Seat | None:
        address = group.address_on(port)
        if not (address and self.node.is_up(port.name) and any(address in own.network for own in port.addresses)):
            return None
        if group.protocol is Protocol.HSRP:
            self.node.modelled.add(HSRP_MODELLED)
        vlans = tuple(setting.vlan_id(port) for setting in port.every_setting)
        priority = 255 if address == port.addresses[0].ip else self._priority(group)
        return Seat(port.name, vrid(port, group), port.addresses[0], address, vlans, priority, group.preempt)

    def _priority(self, group: Group) -> int:
        lost = sum(decrement for tracked, decrement in group.tracks.items() if self.is_tracked_up(tracked) is False)
        return max(group.priority - lost, 0)

    def is_tracked_up(self, tracked: int | str) -> bool | None:
        interface = self.node.running[Tracks].interface_of(tracked)
        return self.node.is_up(interface) if interface else None

    def _add_macvlan(self, seat: Seat) -> None:
        namespace, parent, name = self.node.namespace, linux_name(seat.interface), seat.macvlan
        namespace.ip([f"link add {name} link {parent} address {virtual_mac(seat.vrid)} type macvlan mode bridge"])
        # Each of the two must answer ARP for its own address alone, or hosts would learn the wrong MAC address.
        namespace.sysctl({f"ipv4/conf/{link}/arp_ignore": 1 for link in (parent, name)})
        namespace.ip([f"address add {seat.address}/32 dev {name}", f"link set {name} up"])

    def _configure(self, seats: list[Seat]) -> None:
        stanzas: dict[Context, list[str]] = {}
        for seat in seats:
            stanzas.setdefault((f"interface {linux_name(seat.interface)}",), []).extend(seat.lines())
        self._vrrpd.configure(stanzas)

    def _states(self) -> dict[Seat, State]:
        routers = self._vrrpd.json("show vrrp") if self._seats else []
        told = {(each["interface"], each["vrid"]): each["v4"]["status"] for each in routers}
        return {
            seat: STATES.get(told.get((linux_name(seat.interface), seat.vrid), ""), State.INIT) for seat in self._seats
        }

    def remember(self, memory: Memory) -> None:
        for seat, state in self._states().items():
            if state is not State.ACTIVE:
                memory.places[seat.name] = DEPUTY

    def groups(self) -> list[GroupState]:
        """vrrpd does not say who else is in a group, so the other routers are asked."""
        with self.node.lock:
            if not self._configured():
                return []
            nodes = self.node.network.nodes.values()
            drivers = [driver for node in nodes for driver in node.drivers if isinstance(driver, FhrpDriver)]
            everyone = [(driver, seat, state) for driver in drivers for seat, state in driver._states().items()]
            return [self._group_state(port, group, everyone) for port, group in self._configured()]

    def _group_state(
        self, port: Interface, group: Group, everyone: list[tuple["FhrpDriver", Seat, State]]
    ) -> GroupState:
        mac, own = virtual_mac(vrid(port, group)), self._seat(port, group)
        state = next((state for driver, seat, state in everyone if driver is self and seat == own), State.INIT)
        if not own or state is State.INIT:
            return GroupState(port.name, group, mac, State.INIT, self._priority(group))
        speakers: dict[State, list[Speaker]] = {each: [] for each in State}
        for driver, seat, theirs in everyone:
            if seat.election == own.election and (driver is self or not theirs is state is State.ACTIVE):
                speakers[theirs].append(Speaker(driver.node.name, seat.own.ip, seat.priority))
        in_line = sorted(speakers[State.STANDBY], key=lambda each: (each.priority, each.address), reverse=True)
        active = next(iter(speakers[State.ACTIVE]), None)
        return GroupState(port.name, group, mac, state, own.priority, active, tuple(in_line))

    def _forwards(self, seat: Seat) -> bool:
        link = self.node.live(Routing).zebra.json(f"show interface {seat.macvlan}").get(seat.macvlan, {})
        return bool(link.get("operationalStatus") == "up")

    @classmethod
    def survey(cls, drivers: Sequence[Self]) -> Activity | None:
        seen = [(seat, state, each._forwards(seat)) for each in drivers for seat, state in each._states().items()]
        if not seen:
            return None
        is_calm = all(
            state is not State.INIT and forwards == (state is State.ACTIVE) and _is_content(seat, seen)
            for seat, state, forwards in seen
        )
        # The switches learn where the virtual MAC address has gone from the next advertisement.
        return Activity(seen, "" if is_calm else "a gateway is being elected", acts_within=ADVERTISEMENT_MS / 1000)


def _is_content(seat: Seat, seen: list[tuple[Seat, State, bool]]) -> bool:
    """Whether its group has one master, which it has no right to overthrow."""
    masters = [other for other, state, _ in seen if other.election == seat.election and state is State.ACTIVE]
    return len(masters) == 1 and not (seat.preempt and seat.priority > masters[0].priority)
