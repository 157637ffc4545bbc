"""Icons, wires and labels, placed so that none hides another."""

import cmath
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from vector_app.network.formats.diagram.captions import Captions
from vector_app.network.formats.diagram.geometry import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Box,
    Page,
    Segment,
    clearance,
    reach,
    unit,
)
from vector_app.network.formats.diagram.layout import lay_out
from vector_app.network.lab import ports
from vector_app.network.lab.topology import Device, DeviceKind, Endpoint, Link, Topology

ICON_SIZES = {"router": 62 + 44j, "switch": 68 + 36j, "unmanaged-switch": 68 + 36j, "pc": 50 + 44j, "server": 36 + 50j}
LINE_HEIGHT = 15
MARGIN = 24
MOST_LABELLED_LINKS = 8
"""Between two devices that each have more neighbours than this, labels would bury the picture."""

_SERVER_NAME = re.compile(r"srv|server|web|dns", re.IGNORECASE)
_CAPTION_SIDES = [
    DOWN,
    UP,
    RIGHT,
    LEFT,
    *(cmath.rect(1, math.tau * step / 16) for step in (2, 6, 14, 10, *range(1, 16, 2))),
]


@dataclass
class Label:
    lines: list[str]
    centre: complex
    size: complex
    suffix: str = ""

    @property
    def box(self) -> Box:
        return Box.at(self.centre, self.size)


@dataclass
class Node:
    device: Device
    icon: str
    centre: complex
    caption: Label | None = None

    @property
    def box(self) -> Box:
        return Box.at(self.centre, ICON_SIZES[self.icon])


@dataclass
class Wire:
    link: Link
    points: list[complex]
    subnets: list[str]
    port_labels: list[Label] = field(default_factory=list)
    subnet_label: Label | None = None

    @property
    def run(self) -> Segment:
        """The long straight part."""
        return (self.points[0], self.points[1]) if len(self.points) == 2 else (self.points[1], self.points[2])


def icon_for(device: Device) -> str:
    if device.kind is DeviceKind.HOST:
        is_server = _SERVER_NAME.search(device.name) or (device.services and not device.name.startswith("PC"))
        return "server" if is_server else "pc"
    return device.kind.value


def _text_width(text: str, size: float) -> float:
    """A little more than the common sans-serif fonts need, since the reader's font is not known."""
    narrow, capitals = sum(map(text.count, " .:/ilt")), sum(map(str.isupper, text))
    return size * (0.62 * len(text) - 0.28 * narrow + 0.14 * capitals)


class Drawing:
    def __init__(self, topology: Topology, captions: Captions) -> None:
        self._page = Page()
        self._captions = captions
        places = lay_out(topology)
        self.nodes = {device.name: Node(device, icon_for(device), places[device.name]) for device in topology.devices}
        for node in self.nodes.values():
            self._page.add_box(node.box)
        self.wires = list(self._wires(topology.links))
        neighbours = {name: len({far.device for far in topology.peers(name).values()}) for name in self.nodes}
        labelled = [
            wire for wire in self.wires if min(neighbours[end.device] for end in wire.link.ends) <= MOST_LABELLED_LINKS
        ]
        self.is_complete = len(labelled) == len(self.wires)
        # A hub's name goes first, or its many port labels would push it far away.
        hubs = [node for name, node in self.nodes.items() if neighbours[name] > 4]
        for node in hubs:
            self._caption(node)
        for wire in labelled:
            self._label_port(wire, wire.link.a, wire.run)
            self._label_port(wire, wire.link.b, (wire.run[1], wire.run[0]))
        for wire in labelled:
            self._label_subnet(wire)
        for node in self.nodes.values():
            if not node.caption:
                self._caption(node)

    @property
    def labels(self) -> list[Label]:
        labels = [node.caption for node in self.nodes.values()]
        labels += [label for wire in self.wires for label in (*wire.port_labels, wire.subnet_label)]
        return list(filter(None, labels))

    @property
    def bounds(self) -> Box:
        boxes = [node.box for node in self.nodes.values()] + [label.box for label in self.labels]
        points = [corner for box in boxes for corner in box.corners]
        return Box.around(points + [point for wire in self.wires for point in wire.points], MARGIN)

    def _wires(self, links: list[Link]) -> Iterator[Wire]:
        bundles = defaultdict(list)
        for link in links:
            bundles[frozenset(end.device for end in link.ends)].append(link)
        for bundle in bundles.values():
            start, end = (self.nodes[side.device] for side in bundle[0].ends)
            for link, points in zip(bundle, self._paths(start, end, bundle), strict=True):
                for segment in pairwise(points):
                    self._page.add_line(segment)
                forwards = link.a.device == start.device.name
                yield Wire(link, points if forwards else points[::-1], self._captions.link(link))

    def _paths(self, start: Node, end: Node, bundle: list[Link]) -> list[list[complex]]:
        """Parallel cables run side by side, and all step aside for a device that is in the way."""
        a, b = start.centre, end.centre
        if start is end:
            return [[a, a - 70 - (60 + 24 * at) * 1j, a + 70 - (60 + 24 * at) * 1j, a] for at in range(len(bundle))]
        along = unit(b - a)
        across = along * UP if along.real >= 0 else along * DOWN
        pill = max(self._port_size(side).real for link in bundle for side in link.ends)
        gap = 2 * reach(complex(pill, LINE_HEIGHT + 1), across) + 8

        def shifted(detour: float) -> list[list[complex]]:
            offsets = [detour - gap * (at - (len(bundle) - 1) / 2) for at in range(len(bundle))]
            stub = along * min(max(36, abs(detour) * 0.7, gap * (len(bundle) - 1) * 1.2), abs(b - a) / 3)
            return [[a, a + stub + across * by, b - stub + across * by, b] if by else [a, b] for by in offsets]

        for detour in (0, 60, -60, 110, -110):
            paths = shifted(detour)
            crossed = {box for path in paths for segment in pairwise(path) for box in self._page.boxes_on(segment)}
            if crossed <= {start.box, end.box}:
                return paths
        return shifted(0)

    def _port_size(self, end: Endpoint) -> complex:
        text = f"{ports.short(end.port)} {self._captions.port(end)}".strip()
        return complex(_text_width(text, 11) + 9, LINE_HEIGHT + 1)

    def _label_port(self, wire: Wire, end: Endpoint, run: Segment) -> None:
        """On the wire, as near to its device as there is room."""
        size, along = self._port_size(end), unit(run[1] - run[0])
        node = self.nodes[end.device]
        nearest = (
            clearance(ICON_SIZES[node.icon] + size + 12 + 12j, along) if run[0] == node.centre else reach(size, along)
        )
        steps = range(int(nearest), max(int(abs(run[1] - run[0]) * 0.47), int(nearest) + 1), 9)
        if (centre := self._spot(size, (run[0] + along * step for step in steps), own=wire)) is not None:
            wire.port_labels.append(Label([ports.short(end.port)], centre, size, self._captions.port(end)))

    def _caption(self, node: Node) -> None:
        name, details = node.device.name, self._captions.device(node.device.name)
        width = max([_text_width(name, 14.5), *(_text_width(line, 11) for line in details)])
        size = complex(width + 4, LINE_HEIGHT * (1 + len(details)) + 2)
        both = ICON_SIZES[node.icon] + size + 7 + 7j
        spots = [node.centre + side * (clearance(both, side) + gap) for gap in (0, 16, 40) for side in _CAPTION_SIDES]
        centre = self._spot(size, spots)
        node.caption = Label([name, *details], spots[0] if centre is None else centre, size)

    def _label_subnet(self, wire: Wire) -> None:
        """Beside the middle of the wire or, where wires are close, on it."""
        if not wire.subnets:
            return
        start, end = wire.run
        size = complex(max(_text_width(subnet, 11.5) for subnet in wire.subnets) + 6, LINE_HEIGHT * len(wire.subnets))
        along = unit(end - start)
        across = min(along * UP, along * DOWN, key=lambda way: way.imag - 0.1 * way.real)
        aside = across * (reach(size, across) + 5)
        shifts = [aside, -aside, 0] if abs(along.imag) < 0.1 else [0, aside, -aside]
        shifts += [way * (aside + across * further) for further in (8, 18) for way in (1, -1)]
        stops = (0.5, 0.44, 0.56, 0.38, 0.62, 0.32, 0.68, 0.26, 0.74)
        spots = [start + (end - start) * stop + shift for shift in shifts[:1] for stop in stops]
        spots += [start + (end - start) * stop + shift for stop in stops for shift in shifts[1:]]
        if (centre := self._spot(size, spots, own=wire)) is not None:
            wire.subnet_label = Label(wire.subnets, centre, size)

    def _spot(self, size: complex, spots: Iterable[complex], own: Wire | None = None) -> complex | None:
        """Takes the first free spot that no other wire crosses, or else the free spot that the fewest cross."""
        mine = {*pairwise(own.points), *pairwise(own.points[::-1])} if own else set()
        free = []
        for spot in spots:
            box = Box.at(spot, size + 3 + 3j)
            if not self._page.is_taken(box):
                free.append((len(self._page.lines_through(box) - mine), spot))
                if not free[-1][0]:
                    break
        if not free:
            self.is_complete = False
            return None
        best = min(free, key=lambda option: option[0])[1]
        self._page.add_box(Box.at(best, size))
        return best
