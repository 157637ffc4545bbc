"""Boxes and lines on a page. A point is a complex number, with y growing downwards as in SVG."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

LEFT, RIGHT, UP, DOWN = -1 + 0j, 1 + 0j, -1j, 1j
Segment = tuple[complex, complex]


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else RIGHT


def reach(size: complex, direction: complex) -> float:
    """How far a box of this size sticks out from its centre along a direction."""
    return (size.real * abs(direction.real) + size.imag * abs(direction.imag)) / 2


def clearance(size: complex, direction: complex) -> float:
    """How far a line from the centre of a box of this size runs before it leaves the box."""
    return 0.5 / max(abs(direction.real) / size.real, abs(direction.imag) / size.imag)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def at(cls, centre: complex, size: complex) -> "Box":
        start, end = centre - size / 2, centre + size / 2
        return cls(start.real, start.imag, end.real, end.imag)

    @classmethod
    def around(cls, points: list[complex], margin: float = 0) -> "Box":
        xs, ys = [point.real for point in points], [point.imag for point in points]
        return cls(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)

    @property
    def corners(self) -> Segment:
        return complex(self.left, self.top), complex(self.right, self.bottom)

    @property
    def size(self) -> complex:
        return complex(self.right - self.left, self.bottom - self.top)

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def is_crossed_by(self, segment: Segment) -> bool:
        start, end = segment
        if (
            max(start.real, end.real) < self.left
            or min(start.real, end.real) > self.right
            or max(start.imag, end.imag) < self.top
            or min(start.imag, end.imag) > self.bottom
        ):
            return False
        along = unit(end - start)
        centre = complex(self.left + self.right, self.top + self.bottom) / 2
        return abs(((centre - start) / along).imag) < reach(self.size, along * DOWN)


class Page:
    """What has been drawn so far, filed by region so that a question looks only at what is near."""

    CELL = 160

    def __init__(self) -> None:
        self._boxes: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)
        self._lines: defaultdict[tuple[int, int], list[Segment]] = defaultdict(list)

    def add_box(self, box: Box) -> None:
        for cell in self._cells(box):
            self._boxes[cell].append(box)

    def add_line(self, segment: Segment) -> None:
        for cell in self._cells(Box.around(list(segment))):
            self._lines[cell].append(segment)

    def is_taken(self, box: Box) -> bool:
        return any(box.overlaps(other) for cell in self._cells(box) for other in self._boxes[cell])

    def lines_through(self, box: Box) -> set[Segment]:
        return {line for cell in self._cells(box) for line in self._lines[cell] if box.is_crossed_by(line)}

    def boxes_on(self, segment: Segment) -> set[Box]:
        cells = self._cells(Box.around(list(segment)))
        return {box for cell in cells for box in self._boxes[cell] if box.is_crossed_by(segment)}

    def _cells(self, box: Box) -> Iterator[tuple[int, int]]:
        for column in range(int(box.left // self.CELL), int(box.right // self.CELL) + 1):
            for row in range(int(box.top // self.CELL), int(box.bottom // self.CELL) + 1):
                yield column, row
