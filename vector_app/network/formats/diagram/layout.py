"""Where each device goes.

The backbone is recognised and drawn as the regular figure that it is: a line, a star, a ring or tiers. Everything
else hangs off it in fans, on whichever side has room.
"""

import cmath
import math
from collections.abc import Iterator
from itertools import accumulate, combinations, pairwise
from statistics import fmean

from vector_app.network.formats.diagram import graph as graphs
from vector_app.network.formats.diagram.geometry import DOWN, LEFT, RIGHT, UP, Box, Page, reach, unit
from vector_app.network.formats.diagram.graph import Graph
from vector_app.network.lab.topology import DeviceKind, Topology

Places = dict[str, complex]

SPAN = 270
ROOM = 125 + 95j
"""What a device needs to itself, with its caption."""
DEVICES_IN_A_ROW = 6
WIDEST = 4000
_COMPASS = [DOWN, UP, LEFT, RIGHT, *(cmath.rect(1, math.tau * step / 16) for step in range(16) if step % 4)]


def lay_out(topology: Topology) -> Places:
    graph = graphs.graph_of(topology)
    kinds = {device.name: device.kind for device in topology.devices}
    places: Places = {}
    if pinned := _pinned(topology, graph):
        places = _Part(graphs.restricted(graph, graphs.routes_from(graph, pinned)), kinds).around(pinned)
    corner = complex(0, Box.around(list(places.values())).bottom + SPAN) if places else 0j
    for name in graph:
        if name not in places:
            part = _Part(graphs.restricted(graph, graphs.routes_from(graph, [name])), kinds).arranged()
            box = Box.around(list(part.values()))
            if corner.real > SPAN * 3:
                corner = complex(0, Box.around(list(places.values())).bottom + SPAN * 0.6)
            places |= {device: place - box.corners[0] + corner for device, place in part.items()}
            corner += box.size.real + SPAN * 0.75
    return places


def _pinned(topology: Topology, graph: Graph) -> Places:
    """Given positions, spread evenly if the labels need it. Of two devices on one spot, the second is laid out."""
    spots: dict[complex, str] = {}
    for device in topology.devices:
        if device.position and all(abs(part) < 1e9 for part in device.position):
            spots.setdefault(complex(round(device.position[0], 3), round(device.position[1], 3)), device.name)
    if len(spots) < 2:
        return {name: spot for spot, name in spots.items()}
    needed = max((200 if spots[a] in graph[spots[b]] else 100) / abs(a - b) for a, b in combinations(spots, 2))
    extent = Box.around(list(spots)).size
    scale = min(max(needed, 1), WIDEST / max(extent.real, extent.imag))
    return {name: spot * scale for spot, name in spots.items()}


class _Part:
    """A connected part of a topology."""

    def __init__(self, graph: Graph, kinds: dict[str, DeviceKind]) -> None:
        self.graph = graph
        self.routers = [name for name in graph if kinds[name] is DeviceKind.ROUTER]
        self.hosts = [name for name in graph if kinds[name] is DeviceKind.HOST]
        self.switches = [name for name in graph if name not in self.routers and name not in self.hosts]
        self.hanging: Graph = {}

    def arranged(self) -> Places:
        core = graphs.pruned(self.graph, lambda name: name in self.hosts)
        if self.routers:
            core = graphs.pruned(core, lambda name: name not in self.routers)
        loops = graphs.pruned(core, lambda name: True)
        if len(loops) > 1:
            return self._looped(loops)
        hub = max(core, key=lambda name: len(core[name]))
        if not self.routers and len(core[hub]) > 2:
            return self.around({hub: 0j})
        if len(core[hub]) > 2 and len(core) <= 2 * len(core[hub]) and all(len(core[name]) < 3 for name in core[hub]):
            return self._star(hub, core[hub])
        return self._line(graphs.longest_route(core))

    def around(self, backbone: Places, outward_from: complex | None = None) -> Places:
        """The backbone, and all that hangs off it."""
        self._hang_off(list(backbone))
        places, page = dict(backbone), Page()
        for name, place in backbone.items():
            page.add_box(Box.at(place, ROOM))
            for peer in self.graph[name]:
                if peer in backbone and peer < name:
                    page.add_line((place, backbone[peer]))
        for name in backbone:
            uplinks = [peer for peer in self.hanging[name] if peer in self.routers]
            lans = [peer for peer in self.hanging[name] if peer not in uplinks]
            for branches in filter(None, (lans, uplinks)):
                sides = self._sides(name, branches, backbone, outward_from)
                fan = self._roomiest_fan(name, branches, sides, places, page)
                places |= fan
                for device, place in fan.items():
                    page.add_box(Box.at(place, ROOM))
                    page.add_line((place, places[self._parent(device)]))
        return places

    def _line(self, names: list[str]) -> Places:
        """Left to right, and a long line snakes back."""
        self._hang_off(names)
        rows = 1 if len(names) <= DEVICES_IN_A_ROW else math.ceil(len(names) / (DEVICES_IN_A_ROW - 1))
        columns = math.ceil(len(names) / rows)
        if rows == 1:
            gaps = (self._pitch(self._width(a) / 2 + self._width(b) / 2) for a, b in pairwise(names))
            return self.around(dict(zip(names, map(complex, accumulate(gaps, initial=0)), strict=True)))
        pitch, drop = self._pitch(max(map(self._width, names))), 170 + 165 * max(map(self._depth, names))
        places = {}
        for index, name in enumerate(names):
            row, column = divmod(index, columns)
            places[name] = complex((columns - 1 - column if row % 2 else column) * pitch, row * drop)
        return self.around(places)

    def _star(self, hub: str, spokes: list[str]) -> Places:
        self._hang_off([hub, *spokes])
        # The hub's own LAN gets the slot at the bottom. In a crowd, its name gets a gap on the right.
        gap = math.ceil(len(spokes) / 8) if len(spokes) > 5 else 0
        slots = len(spokes) + bool(self.hanging[hub]) + gap
        room = max(165, 110 * max(map(self._width, spokes)))
        radius = max(SPAN + 8 * slots * bool(gap), room / 2 / math.sin(math.pi / slots))
        first = 1 if self.hanging[hub] else 0.5
        ways = [DOWN * cmath.rect(1, math.tau * (first + at) / slots) for at in range(len(spokes) + gap)]
        for _ in range(gap):
            ways.remove(max(ways, key=lambda way: way.real))
        ring = {name: way * radius for name, way in zip(spokes, ways, strict=True)}
        return self.around({hub: 0j} | ring, outward_from=0j)

    def _looped(self, loops: Graph) -> Places:
        has_chords = any(len(peers) > 2 for peers in loops.values())
        if has_chords and any(name in self.switches for name in loops):
            return self._tiers(loops)
        names = graphs.ring_through(loops)
        if names is None:
            return self._tiers(loops)
        self._hang_off(names)
        side = max(SPAN if len(names) < 9 else 235, 100 * max(map(self._width, names)))
        if has_chords and len(names) < 9:
            side = max(side, 50 * max(map(len, loops.values())) + 110)
        radius = side / 2 / math.sin(math.pi / len(names))

        def turned(way: int, by: float) -> Places:
            angles = (math.tau * way * (at - by) / len(names) for at in range(len(names)))
            return {name: UP * cmath.rect(radius, angle) for name, angle in zip(names, angles, strict=True)}

        # The first device goes at the top, or the top left, unless another turn puts the switches lower.
        first = 0 if len(names) % 2 else 0.5
        turns = [turned(1, first)]
        if len(names) < 9 and any(name in self.switches for name in names):
            turns = [turned(way, first + half / 2) for way in (1, -1) for half in range(2 * len(names))]
        return self.around(max(turns, key=self._uprightness), outward_from=0j)

    def _uprightness(self, places: Places) -> tuple[int, int]:
        """Access switches belong at the bottom and uplinks at the top. Then names should read left to right."""
        depth = 0.0
        for name in places:
            if name in self.switches:
                has_uplink = any(peer in self.routers for peer in self.hanging[name])
                depth += places[name].imag * (-1 if has_uplink else 2 if self.hanging[name] else 1)
        pairs = combinations([places[name] for name in self.graph if name in places], 2)
        return round(depth), -sum(a.real > b.real for a, b in pairs if abs((a - b).imag) < 1)

    def _tiers(self, core: Graph) -> Places:
        """Routers above the switches that they feed, and access switches below those."""
        self._hang_off(list(core))
        rows: dict[int, list[str]] = {}
        for name, tier in self._tier_numbers(core).items():
            rows.setdefault(tier, []).append(name)
        pitch = self._pitch(max(map(self._width, core)))
        places: Places = {}
        for tier, row in sorted(rows.items()):
            row.sort(key=lambda name: fmean([places[peer].real for peer in core[name] if peer in places] or [0]))
            places |= {name: complex((at - (len(row) - 1) / 2) * pitch, tier * 230) for at, name in enumerate(row)}
        return self.around(places)

    def _tier_numbers(self, core: Graph) -> dict[str, int]:
        switches = [name for name in core if name in self.switches]
        if not switches:
            routes = graphs.routes_from(core, list(core)[:1])
            return {name: len(routes[name]) for name in core}
        tops = [name for name in switches if any(peer in self.routers for peer in self.graph[name])]
        if not set(core) & set(self.routers):
            tops = [name for name in switches if not self.hanging[name] or name in tops]
        routes = graphs.routes_from(core, tops or switches[: len(switches) // 2])
        return {name: (len(routes[name]) - 1) * (-1 if name in self.routers else 1) for name in core}

    def _hang_off(self, backbone: list[str]) -> None:
        self.hanging = {name: [] for name in self.graph}
        for name, route in graphs.routes_from(self.graph, backbone).items():
            if len(route) > 1:
                self.hanging[route[-2]].append(name)

    def _parent(self, name: str) -> str:
        return next(peer for peer in self.graph[name] if name in self.hanging[peer])

    def _width(self, name: str) -> int:
        return sum(map(self._width, self.hanging[name])) or 1

    def _depth(self, name: str) -> int:
        return max((1 + self._depth(peer) for peer in self.hanging[name]), default=0)

    def _pitch(self, width: float) -> float:
        return max(SPAN, (ROOM.real + 10) * width + 20)

    def _sides(self, name: str, branches: list[str], backbone: Places, centre: complex | None) -> list[complex]:
        """Where a fan would look best, best first."""
        if centre is not None and abs(backbone[name] - centre) > 1:
            outward = unit(backbone[name] - centre)
            others = sorted(_COMPASS, key=lambda side: round(abs(side - outward), 3))
            if len(backbone) > 6:
                return [outward, *others]
            # Few enough to keep the fans level or upright, which reads better.
            upright = abs(outward.imag) > (0.3 if self._width(name) > 1 else 0.75)
            square = (DOWN if outward.imag > 0 else UP) if upright else (RIGHT if outward.real > 0 else LEFT)
            return [square, outward, *others]
        return [UP, *_COMPASS] if branches[0] in self.routers else _COMPASS

    def _roomiest_fan(self, name: str, branches: list[str], sides: list[complex], places: Places, page: Page) -> Places:
        wires = [unit(places[peer] - places[name]) for peer in self.graph[name] if peer in places]
        tried = []
        for stretch in (1, 1.6) if len(wires) < 7 else (min(len(wires) / 5, 2.6),):
            for side in sides:
                fan = dict(self._fan(places[name], branches, side, stretch))
                ways = [unit(fan[branch] - places[name]) for branch in branches]
                clashes = sum(abs(way - wire) < min(0.7, 3.5 / len(wires)) for way in ways for wire in wires)
                for device, place in fan.items():
                    parent = self._parent(device)
                    start, box = fan.get(parent, places[name]), Box.at(place, ROOM * 0.95)
                    crossed = page.boxes_on((start, place)) - {Box.at(places[name], ROOM)}
                    clashes += 4 * page.is_taken(box) + 2 * len(page.lines_through(box)) + len(crossed)
                if not clashes:
                    return fan
                tried.append((clashes, fan))
        return min(tried, key=lambda attempt: attempt[0])[1]

    def _fan(self, root: complex, branches: list[str], side: complex, stretch: float) -> Iterator[tuple[str, complex]]:
        across = max(side * UP, side * DOWN, key=lambda way: way.real + 0.1 * way.imag)
        pitch = 2 * reach(ROOM, across) + 10
        width = sum(map(self._width, branches))
        length = stretch * (160 + 50 * abs(side.real) + 16 * max(width - 2, 0) * (len(branches) > 1))
        offset = -width / 2
        for name in branches:
            place = root + side * length + across * pitch * (offset + self._width(name) / 2)
            offset += self._width(name)
            yield name, place
            yield from self._fan(place, self.hanging[name], side, 1)
