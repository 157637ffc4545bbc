"""Ports, the cables between switches, and the shapes in which devices are joined."""

from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import Self

from vector_app.network.lab import ports
from vector_app.network.lab.spec import Shape
from vector_app.network.lab.tasks import Step
from vector_app.network.lab.topology import Endpoint, Link
from vector_app.network.topics.composer.elements import Box
from vector_app.network.topics.composer.steps import configure, under


@dataclass(frozen=True)
class Port:
    box: Box
    name: str

    @classmethod
    def next_on(cls, box: Box) -> Self:
        return cls(box, box.next_port())

    def __str__(self) -> str:
        return f"{self.box} {ports.short(self.name)}"

    @property
    def device(self) -> str:
        return self.box.name

    def cable_to(self, other: "Port") -> Link:
        return Link(a=Endpoint(device=self.device, port=self.name), b=Endpoint(device=other.device, port=other.name))

    def lines(self, *lines: str) -> tuple[Box, list[str]]:
        """The port's part of a task, as `by_box` takes it."""
        return self.box, under(f"interface {self.name}", *lines)

    def configure(self, *lines: str) -> Step:
        return configure(self.box, *self.lines(*lines)[1])


@dataclass(eq=False)
class Uplink:
    """What joins two switches: one cable, or several that are meant to be a channel."""

    near: list[Port]
    far: list[Port]
    vlan: int | None = None
    """In a lab without trunks, the one VLAN that it carries."""
    group: int | None = None
    """Its channel's number, once it has one."""

    def __str__(self) -> str:
        return f"{self.near[0].box}-{self.far[0].box}"

    @property
    def cables(self) -> list[Link]:
        return [near.cable_to(far) for near, far in zip(self.near, self.far, strict=True)]

    @property
    def ends(self) -> list[Port]:
        """The two interfaces that the finished lab configures: its channel's, if it has one."""
        firsts = [self.near[0], self.far[0]]
        return [Port(port.box, f"Port-channel{self.group}") for port in firsts] if self.group else firsts


def pairs_in(boxes: list[Box], shape: Shape) -> list[tuple[Box, Box]]:
    """The devices that a shape joins. The first is the hub of a star."""
    if shape is Shape.MESH:
        return list(combinations(boxes, 2))
    if shape is Shape.STAR:
        return [(boxes[0], spoke) for spoke in boxes[1:]]
    closing = [(boxes[0], boxes[-1])] if shape is Shape.RING and len(boxes) > 2 else []
    return [*pairwise(boxes), *closing]


def is_on_loop(uplink: Uplink, uplinks: list[Uplink]) -> bool:
    """Whether its two switches are still joined without it."""
    others = [
        {each.near[0].box, each.far[0].box} for each in uplinks if each is not uplink and each.vlan == uplink.vlan
    ]
    reached = {uplink.near[0].box}
    while more := {box for pair in others if pair & reached for box in pair} - reached:
        reached |= more
    return uplink.far[0].box in reached
