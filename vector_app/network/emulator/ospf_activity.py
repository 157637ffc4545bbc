"""OSPF's fast timers, and how to tell from every router's state that OSPF has converged."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from ipaddress import IPv4Address
from typing import Any

from vector_app.network.emulator.driver import Activity
from vector_app.network.emulator.names import ios_name, linux_name
from vector_app.network.emulator.ospf_readings import area_number
from vector_app.network.ios.live.ospf import Lsa
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind, Topology

EXTERNAL_ROUTES_DELAY = 1.1
"""ospfd works out external routes on a fixed one-second timer, which no `show` command reveals."""
VIRTUAL_HELLO, VIRTUAL_DEAD = 1, 3
MOST_FAST_LINKS = 45
"""Past this, flooding can keep a daemon from its hellos for longer than a one-second dead interval."""


@dataclass(frozen=True)
class Pace:
    hello: float
    dead: float
    router_lines: tuple[str, ...]
    interface_lines: tuple[str, ...]

    def dead_in(self, neighbour: dict[str, Any]) -> float:
        left = neighbour.get("routerDeadIntervalTimerDueMsec", 0)
        return min(left / 1000 / self.dead, 0.999) if isinstance(left, int) else 0


FAST = Pace(
    hello=0.1,
    dead=1,
    router_lines=("timers throttle spf 0 10 100", "timers throttle lsa all 0", "timers lsa min-arrival 0"),
    interface_lines=("ip ospf dead-interval minimal hello-multiplier 10", "ip ospf retransmit-interval 1"),
)
STEADY = Pace(
    hello=1,
    dead=4,
    router_lines=("timers throttle spf 100 200 500", "timers throttle lsa all 500", "timers lsa min-arrival 0"),
    interface_lines=("ip ospf hello-interval 1", "ip ospf dead-interval 4", "ip ospf retransmit-interval 2"),
)


def pace_for(topology: Topology) -> Pace:
    routers = {device.name for device in topology.of_kind(DeviceKind.ROUTER)}
    links = sum(link.a.device in routers and link.b.device in routers for link in topology.links)
    return FAST if links <= MOST_FAST_LINKS else STEADY


@dataclass(frozen=True)
class OspfSnapshot:
    device: str
    summary: dict[str, Any]
    links: dict[str, dict[str, Any]]
    neighbours: list[dict[str, Any]]
    read_database: Callable[[], list[Lsa]]

    @cached_property
    def _database(self) -> list[Lsa]:
        return self.read_database()

    def agrees_with(self, other: "OspfSnapshot", area: str) -> bool:
        """Checksums are quick to compare, but they also count flushed LSAs, which each router drops in its own time."""
        if self.checksums.get(area) == other.checksums.get(area):
            return True
        ours, theirs = (
            {replace(lsa, age=0) for lsa in side._database if lsa.area == area_number(area)} for side in (self, other)
        )
        return ours == theirs

    def rank_on(self, link: str) -> tuple[int, IPv4Address]:
        """The higher wins an election."""
        return self.links[link]["priority"], IPv4Address(self.summary["routerId"])

    @property
    def checksums(self) -> dict[str, list[int]]:
        return {
            area: [value for key, value in figures.items() if key.endswith("Checksum")]
            for area, figures in self.summary.get("areas", {}).items()
        }

    @property
    def virtual_links(self) -> list[str]:
        return [name for name in self.links if name.startswith("VLINK")]

    @property
    def has_externals(self) -> bool:
        areas = self.summary.get("areas", {}).values()
        return bool(self.summary.get("lsaExternalCounter") or any(area.get("lsaNssaNumber") for area in areas))


def waiting_in_vain(snapshots: Sequence[OspfSnapshot], topology: Topology) -> Iterator[tuple[OspfSnapshot, str]]:
    """The links that are waiting to elect a DR where no other router can turn up.

    That holds on a loopback, on a cable to a host, and on a cable whose other end is waiting too. Of two such ends,
    the one that will win comes first, and the other right after it.
    """
    waiting = {
        (router.device, name): router
        for router in snapshots
        for name, link in router.links.items()
        if link.get("state") == "Waiting"
    }
    for (device, name), router in waiting.items():
        interface = ios_name(name) or ""
        if not (far := topology.peers(device).get(interface)):
            if ports.family(interface) == "Loopback":
                yield router, name
        elif other := waiting.get((far.device, far_name := linux_name(far.port))):
            if router.rank_on(name) > other.rank_on(far_name):
                yield from ((router, name), (other, far_name))
        elif topology.device(far.device).kind is DeviceKind.HOST:
            yield router, name


def activity(snapshots: Sequence[OspfSnapshot], pace: Pace) -> Activity:
    by_id = {snapshot.summary.get("routerId"): snapshot for snapshot in snapshots}
    state = [
        (s.checksums, s.summary.get("lsaExternalChecksum"), [(n["id"], n["link"], n["nbrState"]) for n in s.neighbours])
        for s in snapshots
    ]
    return Activity(
        state,
        busy=next((reason for snapshot in snapshots for reason in _under_way(snapshot, by_id, pace)), ""),
        notices_within=max(2.5 * pace.hello, 1.3 * VIRTUAL_HELLO * any(s.virtual_links for s in snapshots)),
        acts_within=EXTERNAL_ROUTES_DELAY if any(s.has_externals for s in snapshots) else 1.2 * pace.hello,
    )


def _under_way(router: OspfSnapshot, by_id: dict[Any, OspfSnapshot], pace: Pace) -> Iterator[str]:
    if "spfTimerDueInMsecs" in router.summary:
        yield f"{router.device} has an SPF run to do"
    for name in router.virtual_links:
        due = [each.get("routerDeadIntervalTimerDueMsec") for each in router.neighbours if each["link"] == name]
        if not any(isinstance(left, int) and left / 1000 > VIRTUAL_DEAD - 1.2 * VIRTUAL_HELLO for left in due):
            yield f"{router.device} hears nothing on a virtual link"
    for neighbour in router.neighbours:
        link = router.links.get(neighbour["link"], {})
        state = neighbour["nbrState"]
        other = by_id.get(neighbour["id"])
        area = link.get("area", "").partition(" ")[0]
        if pace.dead * (1 - pace.dead_in(neighbour)) > 2 * pace.hello:
            yield f"{router.device} has stopped hearing {neighbour['id']}"
        elif not state.startswith("Full") and (state, link.get("state")) != ("2-Way/DROther", "DROther"):
            yield f"{router.device} is {state} with {neighbour['id']}"
        elif other and area and not router.agrees_with(other, area):
            yield f"{router.device} and {other.device} have different databases"
