"""BGP for IPv4 on bgpd."""

import re
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy
from ipaddress import IPv4Address, IPv4Network, ip_network
from typing import TYPE_CHECKING, Any, Self

from vector_app.network.emulator import bgp_config
from vector_app.network.emulator import bgp_readings as readings
from vector_app.network.emulator.bgpd import Bgpd
from vector_app.network.emulator.driver import Activity, Driver, Stage
from vector_app.network.emulator.drivers.ospf import automatic_router_id
from vector_app.network.emulator.memory import Memory
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.bgp import Bgp, BgpProcess, Neighbor
from vector_app.network.ios.live.bgp import BgpPath, BgpPeer, LiveBgp
from vector_app.network.ios.live.routing import LiveRoutes, longest_match

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node

UP = "Established"
OPENING = ("OpenSent", "OpenConfirm", "Clearing")
CALL_AT = (1, 4)
"""After a change, the looks at which each end in turn calls a neighbour that is down. Calls at once can cancel out."""
GIVE_UP_AT = 7
CALL_AGAIN_AT = 4
"""A call that a neighbour took just as it was made anew is never answered, and makes bgpd refuse that neighbour's."""
IN_FLIGHT = 1.0
"""How long an update may be missing before it counts as lost with an earlier session."""
PENDING_WORK = re.compile(r"work_queue_run|announce_route|coalesce|merge_check|bgp_routeadv_timer|generate_updgrp")


class BgpDriver(Driver, LiveBgp):
    order = Stage.PROTOCOLS + 10

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self._bgpd = Bgpd(node.namespace, "bgpd")
        self._daemons.append(self._bgpd)
        self._as_number: int | None = None
        self._router_id: IPv4Address | None = None
        self._applied: object = None
        self._chosen_for: object = None
        self._neighbors: dict[IPv4Address, Neighbor] = {}
        self._lost: dict[IPv4Address, int] = {}
        self._missing_since: dict[IPv4Address, float] = {}

    @property
    def _process(self) -> BgpProcess | None:
        return self.node.running[Bgp].process

    def _has(self, address: IPv4Address) -> bool:
        return any(own.ip == address for port in self.node.running.interfaces.values() for own in port.addresses)

    def prepare(self, config: Config) -> None:
        if config[Bgp].process:
            self._bgpd.launch()

    def apply(self) -> None:
        process = self._process
        if self._as_number != (as_number := process.as_number if process else None):
            self._bgpd.stop()
            self._as_number, self._router_id = as_number, self.node.recalled.router_ids.pop("bgp", None)
            self._applied, self._neighbors = None, {}
        if not process:
            return
        self._router_id = process.router_id or self._router_id or automatic_router_id(self.node)
        if not self._router_id:
            return
        neighbors = {each.address: each for each in process.in_order() if not self._has(each.address)}
        wanted = bgp_config.stanzas(self.node.running, process, self._router_id, neighbors.values())
        if wanted == self._applied:
            return
        before, self._neighbors, self._applied = self._neighbors, deepcopy(neighbors), wanted
        # bgpd forgets all about a neighbour with its AS number, so one whose number changes is made anew.
        staying = [each for each in neighbors.values() if before.get(each.address, each).remote_as == each.remote_as]
        self._bgpd.configure(bgp_config.stanzas(self.node.running, process, self._router_id, staying))
        self._bgpd.configure(wanted)
        for address, found in self._sessions().items():
            if before.get(address) != neighbors.get(address) and found["bgpState"] not in (UP, *OPENING):
                self._call(address)

    def _call(self, address: IPv4Address) -> None:
        if self._as_number and address in self._neighbors and self._neighbors[address].is_enabled:
            self._bgpd.call(self._as_number, address)

    def _json(self, command: str) -> Any:
        return self._bgpd.json(f"show bgp ipv4 unicast {command}")

    def _sessions(self) -> dict[IPv4Address, dict[str, Any]]:
        return {IPv4Address(address): found for address, found in self._bgpd.json("show bgp neighbors").items()}

    def remember(self, memory: Memory) -> None:
        if self._router_id:
            memory.router_ids["bgp"] = self._router_id

    def router_id(self) -> IPv4Address | None:
        return self._router_id

    def version(self) -> int:
        return 1 + int(self._json("").get("tableVersion", 0))

    def peers(self) -> list[BgpPeer]:
        sessions = sorted(self._sessions().items())
        return [readings.peer(address, found, self._state(address, found)) for address, found in sessions]

    def _state(self, address: IPv4Address, found: dict[str, Any]) -> str:
        """A session that is down goes round several states each second. This is the one that IOS would rest in."""
        if found["bgpState"] == UP:
            return UP
        neighbor = self._neighbors.get(address)
        route = longest_match(self.node.live(LiveRoutes).routes(), ip_network(address))
        is_trying = (
            neighbor and neighbor.is_enabled and route and route.prefix.prefixlen and not self._is_refused(neighbor)
        )
        return "Active" if is_trying else "Idle"

    def _is_refused(self, neighbor: Neighbor) -> bool:
        """Whether the two ends reach each other, only to find that they disagree about an AS number."""
        owner = self.node.network.owner(neighbor.address)
        if not (other := self.node.network.nodes[owner].running[Bgp].process if owner else None):
            return False
        ours = (neighbor.remote_as, self._as_number)
        return any(self._has(back.address) and ours != (other.as_number, back.remote_as) for back in other.in_order())

    def paths(self, prefix: IPv4Network | None = None) -> list[BgpPath]:
        prefixes = [prefix] if prefix else sorted(map(IPv4Network, self._json("").get("routes", {})))
        return [path for each in prefixes for path in readings.paths(each, self._json(str(each)))]

    def advertised(self, peer: IPv4Address) -> list[BgpPath]:
        sent = self._json(f"neighbors {peer} advertised-routes").get("advertisedRoutes", {})
        # bgpd sends a neighbour's own routes back to it, to be dropped there. IOS does not.
        return [path for path in self.paths() if path.is_best and str(path.prefix) in sent and path.peer != peer]

    def received(self, peer: IPv4Address) -> list[BgpPath]:
        routes = self._json(f"neighbors {peer} received-routes").get("receivedRoutes", {})
        is_internal = peer in self._neighbors and self._neighbors[peer].remote_as == self._as_number
        found = (readings.as_received(IPv4Network(key), route, peer, is_internal) for key, route in routes.items())
        return [path for path in found if str(self._as_number) not in path.as_path.split()]

    def clear(self, peer: IPv4Address, *, soft: bool) -> None:
        with self.node.lock:
            self._bgpd.run(f"clear bgp ipv4 unicast {peer}{' soft' * soft}")
            self.node.commit()

    @classmethod
    def survey(cls, drivers: Sequence[Self]) -> Activity | None:
        sessions = {driver: driver._sessions() for driver in drivers if driver._router_id}
        if not sessions:
            return None
        work = [work for driver in sessions for work in driver._work(sessions)]
        state = [
            (driver.node.name, address, found["connectionsEstablished"], found["messageStats"]["updatesRecv"])
            for driver, own in sessions.items()
            for address, found in own.items()
            if found["bgpState"] == UP
        ]
        if not work:
            work = [f"{driver.node.name} is choosing paths again" for driver in sessions if driver._choose_again(state)]
        return Activity(state, next(iter(work), ""))

    def _choose_again(self, state: object) -> bool:
        """Say whether it had to. bgpd can keep a worse path as its best if policy changes as a session comes up."""
        if not self._as_number or self._chosen_for == (state, self._applied):
            return False
        self._chosen_for = state, self._applied
        self._bgpd.choose_again(self._as_number)
        return True

    def _work(self, sessions: dict[Self, dict[IPv4Address, dict[str, Any]]]) -> Iterator[str]:
        # FRR 9 renamed threads to events.
        if PENDING_WORK.search(self._bgpd.run("show thread timers") + self._bgpd.run("show event timers")):
            yield f"{self.node.name} is choosing or announcing BGP paths"
        for address, near in sessions[self].items():
            far = [
                found
                for other, theirs in sessions.items()
                if other is not self and other._has(address)
                for back, found in theirs.items()
                if self._has(back) and self._agrees(address, other, back)
            ]
            if near["bgpState"] != UP:
                if far and far[0]["bgpState"] != UP:
                    self._lost[address] = _missing(near, far[0])
                is_unsettled = bool(far) and self._is_calling(address, near, far)
            else:
                far = [found for found in far if found["bgpState"] == UP and found["portLocal"] == near["portForeign"]]
                is_unsettled = not far or self._is_sending(address, near, far[0])
            if is_unsettled:
                yield f"{self.node.name}'s BGP session with {address} is changing"

    def _agrees(self, address: IPv4Address, other: Self, back: IPv4Address) -> bool:
        """Whether two routers' lines for each other allow a session at all. If not, there is nothing to wait for."""
        ours, theirs = self._neighbors[address], other._neighbors[back]
        return (
            ours.is_enabled
            and theirs.is_enabled
            and (ours.remote_as, theirs.remote_as) == (other._as_number, self._as_number)
            and ours.password == theirs.password
        )

    def _looks(self) -> Counter[IPv4Address]:
        return Counter()

    def _unanswered(self) -> Counter[IPv4Address]:
        return Counter()

    def _is_calling(self, address: IPv4Address, near: dict[str, Any], far: list[dict[str, Any]]) -> bool:
        """Any change in the lab may have opened the way to a neighbour, so each one earns it new calls."""
        if near["bgpState"] == "OpenSent" and not any(end["bgpState"] in (UP, *OPENING) for end in far):
            unanswered = self.node.network.remembered(self._unanswered)
            unanswered[address] += 1
            if unanswered[address] == CALL_AGAIN_AT:
                self._call(address)
        if any(end["bgpState"] in OPENING for end in (near, *far)):
            return True
        looks = self.node.network.remembered(self._looks)
        turn = CALL_AT[self.node.name > str(self.node.network.owner(address))]
        if looks[address] == turn:
            self._call(address)
        # A neighbour that is still Idle after its call has not been tried yet.
        looks[address] += not (looks[address] == turn + 1 and near["bgpState"] == "Idle")
        return looks[address] <= GIVE_UP_AT

    def _is_sending(self, address: IPv4Address, near: dict[str, Any], far: dict[str, Any]) -> bool:
        missing = _missing(near, far)
        if missing == self._lost.get(address, 0):
            self._missing_since.pop(address, None)
            return bool(near["messageStats"]["depthOutq"] or near["messageStats"]["depthInq"])
        if time.monotonic() - self._missing_since.setdefault(address, time.monotonic()) > IN_FLIGHT:
            self._lost[address] = missing
        return True


def _missing(near: dict[str, Any], far: dict[str, Any]) -> int:
    """The updates that one end has sent and the other has not had."""
    return int(near["messageStats"]["updatesSent"] - far["messageStats"]["updatesRecv"])
