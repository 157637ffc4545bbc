"""Where a design departs from what was asked for."""

from collections.abc import Iterator
from itertools import combinations

from vector_app.generation.designer.design import Design
from vector_app.network.lab.checks.routing import Route
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.outline import Outline
from vector_app.network.lab.spec import Shape, Spec
from vector_app.network.lab.topology import DeviceKind, Topology


def departures(spec: Spec, design: Design, lab: Lab) -> Iterator[str]:
    yield from (f"The spec asks to teach {topic}." for topic in spec.topics if topic not in lab.topics)
    for topic in design.taught_topics:
        if topic not in spec.topics and (topic in spec.given_topics or not spec.own_goals):
            yield f"The spec does not ask to teach {topic}. It may be given instead."
    covered = {number for task in design.tasks for number in task.covers}
    for number, goal in enumerate(spec.own_goals, start=1):
        if number not in covered:
            yield f"No task covers own goal {number}: {goal}"
    if lab.tasks and lab.kind is not spec.kind:
        yield f"The lab's kind is {spec.kind}. Every task of a troubleshooting lab has a fault, and no other task has."
    yield from _counts(spec, lab.topology)
    yield from _exclusions(spec, design, lab)
    if design.outline and spec.drawing:
        if _shape(design.outline) != _shape(spec.drawing):
            yield "The instructor drew this network, and it cannot change. Leave devices and links empty."
    elif design.outline:
        yield from _drawing(spec, lab.topology)


def _shape(outline: Outline) -> tuple[list[str], list[list[str]]]:
    return sorted(outline.names(*DeviceKind)), sorted(sorted(end.device for end in each.ends) for each in outline.links)


def _counts(spec: Spec, topology: Topology) -> Iterator[str]:
    for noun, asked, kinds in (
        ("routers", spec.constraints.routers, [DeviceKind.ROUTER]),
        ("switches", spec.constraints.switches, [DeviceKind.SWITCH, DeviceKind.UNMANAGED_SWITCH]),
        ("hosts", spec.constraints.hosts, [DeviceKind.HOST]),
    ):
        count = sum(device.kind in kinds for device in topology.devices)
        if asked not in (None, count):
            yield f"The spec has {asked} {noun}, and this design comes to {count}."


def _exclusions(spec: Spec, design: Design, lab: Lab) -> Iterator[str]:
    """The composer refuses an excluded topic. This finds one that the Designer's own commands bring back by name."""
    own = [*design.setup, *(step for task in design.tasks for step in task.steps)]
    used = {word.lower() for step in own for line in step.configure for word in line.split()[:2]}
    ids = {task.id for task in design.tasks}
    checks = (check for task in lab.tasks if task.id in ids for check in task.checks)
    used |= {check.source for check in checks if isinstance(check, Route) and check.source and check.present}
    for topic in spec.excluded_topics:
        if topic.removesuffix("-routing") in used:
            yield f"The spec excludes {topic}, and your own commands or checks use it."


def _drawing(spec: Spec, topology: Topology) -> Iterator[str]:
    options, names = spec.options, {device.name for device in topology.devices}
    for asked, count in (
        (options.router_names, spec.constraints.routers),
        (options.switch_names, spec.constraints.switches),
        (options.host_names, spec.constraints.hosts),
    ):
        yield from (f"The spec names a device {name}." for name in asked[:count] if name not in names)
    routers = {device.name for device in topology.of_kind(DeviceKind.ROUTER)}
    if options.shape and len(routers) > 2:
        joined = {frozenset(end.device for end in link.ends) for link in topology.links}
        pairs = [pair for pair in combinations(routers, 2) if frozenset(pair) in joined]
        if sorted(sum(router in pair for pair in pairs) for router in routers) != _degrees(options.shape, len(routers)):
            yield f"The spec has the routers cabled in a {options.shape}."


def _degrees(shape: Shape, count: int) -> list[int]:
    """How many neighbours each router has, fewest first."""
    return {
        Shape.LINE: [1, 1, *[2] * (count - 2)],
        Shape.RING: [2] * count,
        Shape.STAR: [*[1] * (count - 1), count - 1],
        Shape.MESH: [count - 1] * count,
    }[shape]
