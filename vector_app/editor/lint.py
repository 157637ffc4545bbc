"""What is wrong with a draft. Merging keeps no invariant, so two right edits can make a wrong draft."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from ipaddress import IPv4Interface
from typing import Literal, NamedTuple

from vector_app.editor import values
from vector_app.editor.document import Connection, End, Graph, Node
from vector_app.network import limits
from vector_app.network.lab import ports
from vector_app.network.lab.topology import BUILT_IN_PORTS, DeviceKind

ROUTED = (DeviceKind.ROUTER, DeviceKind.HOST)


class Code(StrEnum):
    TOO_MANY_DEVICES = "too_many_devices"
    INVALID_NAME = "invalid_name"
    DUPLICATE_NAME = "duplicate_name"
    UNKNOWN_TEMPLATE = "unknown_template"
    MISSING_PROPERTY = "missing_property"
    INVALID_PROPERTY = "invalid_property"
    UNCONNECTED = "unconnected"
    DANGLING_LINK = "dangling_link"
    SELF_LINK = "self_link"
    INVALID_PORT = "invalid_port"
    PORT_USED_TWICE = "port_used_twice"
    UNMANAGED_LOOP = "unmanaged_loop"
    INVALID_ADDRESS = "invalid_address"
    DUPLICATE_ADDRESS = "duplicate_address"
    OVERLAPPING_SUBNETS = "overlapping_subnets"
    MISMATCHED_SUBNETS = "mismatched_subnets"


@dataclass(frozen=True)
class Problem:
    code: Code
    message: str
    node: str | None = None
    connection: str | None = None
    value: str = ""

    @property
    def severity(self) -> Literal["error", "warning"]:
        """A network with only warnings can be built."""
        return "warning" if self.code is Code.UNCONNECTED else "error"

    @property
    def identity(self) -> tuple[Code, str]:
        """The same through a renaming or a recabling."""
        return self.code, self.value


class _Addressed(NamedTuple):
    link: Connection
    end: End
    address: IPv4Interface


class Groups:
    """Things that have been joined, directly or through others."""

    def __init__(self) -> None:
        self._members: dict[str, set[str]] = {}

    def of(self, member: str) -> set[str]:
        return self._members.setdefault(member, {member})

    def join(self, one: str, other: str) -> None:
        smaller, larger = sorted((self.of(one), self.of(other)), key=len)
        if smaller is not larger:
            larger |= smaller
            self._members.update(dict.fromkeys(smaller, larger))


def problems(graph: Graph) -> list[Problem]:
    return [*_of_nodes(graph), *_of_connections(graph), *_unmanaged_loops(graph), *_of_addresses(graph), *_apart(graph)]


def conflicts(graph: Graph) -> list[Problem]:
    """Those that a plan may not cause. Ends in different subnets may be half way through a renumbering."""
    refused = (Code.DUPLICATE_ADDRESS, Code.OVERLAPPING_SUBNETS)
    return [*_unmanaged_loops(graph), *(problem for problem in _of_addresses(graph) if problem.code in refused)]


def address_of(node: Node, text: str) -> IPv4Interface:
    """Raises ValueError, with the reason."""
    if node.kind is DeviceKind.UNMANAGED_SWITCH or node.kind is DeviceKind.SWITCH:
        raise ValueError(f"a switch's port takes no address. Put {text[:60]} on a router or a host")
    return values.address(text)


def _of_nodes(graph: Graph) -> Iterator[Problem]:
    names = Counter(node.name.lower() for node in graph.nodes.values())
    for node in list(graph.nodes.values())[limits.DEVICES.value :][:1]:
        message = f"{len(graph.nodes)} devices pass {limits.DEVICES}. Remove some."
        yield Problem(Code.TOO_MANY_DEVICES, message, node.id)
    for node in graph.nodes.values():
        try:
            values.name(node.name)
        except ValueError as error:
            yield Problem(Code.INVALID_NAME, f"{error}." if node.name else "This device needs a name.", node.id)
        if node.name and (count := names[node.name.lower()]) > 1:
            yield Problem(Code.DUPLICATE_NAME, f"{count} devices are named {node.name}. Rename one.", node.id)
        if not node.model:
            message = f"{node.title}: there is no template {node.template!r}. Replace it from the palette."
            yield Problem(Code.UNKNOWN_TEMPLATE, message, node.id)
            continue
        for known in node.missing:
            message = f"{node.title} needs its {known.title}, such as {known.example}."
            yield Problem(Code.MISSING_PROPERTY, message, node.id, value=known.name)
        for known in (known for known in node.model.properties if known.name in node.properties):
            try:
                known.parse(node.properties[known.name])
            except ValueError as error:
                yield Problem(Code.INVALID_PROPERTY, f"{node.title}: {error}.", node.id, value=known.name)


def _of_connections(graph: Graph) -> Iterator[Problem]:
    cables = Counter((end.node, values.port(end.port)) for link in _whole(graph) for end in link.ends)
    for link in graph.connections.values():
        present = [end for end in link.ends if end.node in graph.nodes]
        if len(present) < 2:
            start = graph.label(present[0]) if present else "A link"
            message = f"{start} leads to a device that was deleted. Remove the link."
            yield Problem(Code.DANGLING_LINK, message, present[0].node if present else None, link.id)
            continue
        if link.a.node == link.b.node:
            message = f"{graph.nodes[link.a.node].title} is connected to itself. Remove the link."
            yield Problem(Code.SELF_LINK, message, link.a.node, link.id)
        for end in link.ends:
            node = graph.nodes[end.node]
            if node.model and not _takes_a_cable(node.model.kind, end.port):
                message = f"{node.title} has no port {end.port!r}. It has {node.model.port_range}."
                yield Problem(Code.INVALID_PORT, message, node.id, link.id)
            elif (count := cables[end.node, values.port(end.port)]) > 1:
                message = f"{graph.label(end)} has {count} cables in it. Move one to another port."
                yield Problem(Code.PORT_USED_TWICE, message, node.id, link.id)


def _takes_a_cable(kind: DeviceKind, port: str) -> bool:
    """As a lab's topology has it, since a draft made from a lab may have ports beyond its template's."""
    try:
        name = ports.canonical(port)
    except ValueError:
        return False
    if ports.family(name) == "eth":
        return kind not in BUILT_IN_PORTS
    return ports.is_physical(name) and kind is not DeviceKind.HOST


def _unmanaged_loops(graph: Graph) -> Iterator[Problem]:
    islands = Groups()
    for link in _whole(graph):
        if all(graph.nodes[end.node].kind is DeviceKind.UNMANAGED_SWITCH for end in link.ends):
            if link.b.node in islands.of(link.a.node):
                message = (
                    f"The link from {graph.label(link.a)} to {graph.label(link.b)} closes a loop of unmanaged "
                    "switches, which run no spanning tree. Use a managed switch."
                )
                yield Problem(Code.UNMANAGED_LOOP, message, connection=link.id, value=link.id)
            islands.join(link.a.node, link.b.node)


def _of_addresses(graph: Graph) -> Iterator[Problem]:
    found = []
    for link in _whole(graph):
        for end in (end for end in link.ends if end.address):
            try:
                found.append(_Addressed(link, end, address_of(graph.nodes[end.node], end.address)))
            except ValueError as error:
                yield Problem(Code.INVALID_ADDRESS, f"{graph.label(end)}: {error}.", end.node, link.id)
    # Managed switches may carry several subnets, in VLANs. So they let a subnet spread, but do not demand one.
    wires = _segments(graph, DeviceKind.UNMANAGED_SWITCH)
    switched = _segments(graph, DeviceKind.UNMANAGED_SWITCH, DeviceKind.SWITCH)
    spans = [(int(one.address.network.network_address), int(one.address.network.broadcast_address)) for one in found]
    for index, (one, (low, high)) in enumerate(zip(found, spans, strict=True)):
        wire, reach = wires.of(one.link.id), switched.of(one.link.id)
        for other, (other_low, other_high) in zip(found[:index], spans, strict=False):
            overlaps, is_same = low <= other_high and other_low <= high, (low, high) == (other_low, other_high)
            if overlaps and one.address.ip == other.address.ip:
                code, words = Code.DUPLICATE_ADDRESS, "is also the address of {}. Give each its own"
            elif overlaps and (one.end.node == other.end.node or other.link.id not in reach):
                code, words = Code.OVERLAPPING_SUBNETS, "overlaps {}. Give each link its own subnet"
            elif not is_same and (overlaps or other.link.id in wire):
                code, words = Code.MISMATCHED_SUBNETS, "is not in the subnet of {}. Put both in one"
            else:
                continue
            message = (
                f"{graph.label(one.end)}: {one.address} {words.format(f'{graph.label(other.end)} ({other.address})')}."
            )
            subnets = " ".join(sorted(str(each.address.network) for each in (one, other)))
            yield Problem(code, message, one.end.node, one.link.id, subnets)
            break


def _segments(graph: Graph, *through: DeviceKind) -> Groups:
    """Links, grouped when only devices of those kinds lie between them."""
    groups = Groups()
    for link in _whole(graph):
        for end in link.ends:
            if graph.nodes[end.node].kind in through:
                groups.join(link.id, f"\0{end.node}")
    return groups


def parts_of(graph: Graph) -> Groups:
    """Devices, grouped when there is a path between them."""
    parts = Groups()
    for link in _whole(graph):
        parts.join(link.a.node, link.b.node)
    return parts


def _apart(graph: Graph) -> Iterator[Problem]:
    parts = parts_of(graph)
    main = max(graph.nodes.values(), key=lambda node: len(parts.of(node.id)), default=None)
    told: set[str] = set()
    for node in graph.nodes.values():
        part = parts.of(node.id)
        if len(part) == 1 and len(graph.nodes) > 1:
            yield Problem(Code.UNCONNECTED, f"{node.title} is not connected to anything.", node.id)
        elif main and main.id not in part and node.id not in told:
            told |= part
            yield Problem(
                Code.UNCONNECTED, f"{node.title} has no path to {main.title}. Connect the two parts.", node.id
            )


def _whole(graph: Graph) -> list[Connection]:
    return [link for link in graph.connections.values() if link.a.node in graph.nodes and link.b.node in graph.nodes]
