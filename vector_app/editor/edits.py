"""Typed edits. `plan` checks them all against a graph and changes nothing; `apply` then writes the result.

An edit names a device by its name, in any case, or by its id.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from vector_app.editor import document, lint, vacancies, values
from vector_app.editor.document import Change, Connection, Document, End, Graph, Node, new_id
from vector_app.editor.lookup import EditError as EditError
from vector_app.editor.lookup import find, find_connection, find_port, find_template
from vector_app.network import limits
from vector_app.network.lab.record import Record


class NewNode(Record):
    template: str
    name: str | None = None
    id: str = Field(default_factory=new_id, description="By this, later edits can name a device that has no name yet.")
    properties: dict[str, str] = {}
    position: tuple[float, float] | None = None


class AddNode(NewNode):
    tool: Literal["add_node"] = "add_node"
    near: str | None = None


class InsertNode(NewNode):
    """Cuts the link between two devices, which keep their ports. The first keeps its address too."""

    tool: Literal["insert_node"] = "insert_node"
    a: str
    b: str
    a_port: str | None = None


class RemoveNode(Record):
    tool: Literal["remove_node"] = "remove_node"
    node: str


class RenameNode(Record):
    tool: Literal["rename_node"] = "rename_node"
    node: str
    name: str


class Connect(Record):
    tool: Literal["connect"] = "connect"
    a: str
    b: str
    a_port: str | None = None
    b_port: str | None = None


class Disconnect(Record):
    """Every link between the two, unless a port picks one."""

    tool: Literal["disconnect"] = "disconnect"
    a: str
    b: str
    a_port: str | None = None


class SetProperty(Record):
    """An empty value unsets it."""

    tool: Literal["set_property"] = "set_property"
    node: str
    name: str
    value: str


class SetAddress(Record):
    """The port or the peer picks the link, if the device has several. An empty address unsets it."""

    tool: Literal["set_address"] = "set_address"
    node: str
    address: str
    port: str | None = None
    peer: str | None = None


Edit = Annotated[
    AddNode | InsertNode | RemoveNode | RenameNode | Connect | Disconnect | SetProperty | SetAddress,
    Field(discriminator="tool"),
]


class Step(Record):
    """An edit that was checked. It can be stored as JSON, and `undoing.undo` takes its changes back."""

    edit: Edit = Field(description="With devices by name, and with the names and ports that were chosen.")
    summary: str
    changes: list[Change]

    @property
    def changes_connections(self) -> bool:
        return any(change.section == "connections" for change in self.changes)


def changes_in(steps: Iterable[Step]) -> list[Change]:
    return [change for done in steps for change in done.changes]


def plan(graph: Graph, edits: Iterable[Edit]) -> list[Step]:
    """Each edit sees those before it. Addresses are compared only at the end, so a link can be renumbered."""
    steps, result = [], graph
    for edit in edits:
        steps.append(step(result, edit))
        result = result.after(steps[-1].changes)
    known = {problem.identity for problem in lint.conflicts(graph)}
    if caused := [problem for problem in lint.conflicts(result) if problem.identity not in known]:
        raise EditError(caused[0].message)
    return steps


def apply(doc: Document, edits: Iterable[Edit]) -> list[Step]:
    """All of them, or an EditError and none."""
    steps = plan(document.read(doc), edits)
    document.write(doc, changes_in(steps))
    return steps


def step(graph: Graph, edit: Edit) -> Step:
    match edit:
        case AddNode():
            return _add(graph, edit)
        case InsertNode():
            return _insert(graph, edit)
        case RemoveNode():
            return _remove(graph, edit)
        case RenameNode():
            return _rename(graph, edit)
        case Connect():
            return _connect(graph, edit)
        case Disconnect():
            return _disconnect(graph, edit)
        case SetProperty():
            return _set_property(graph, edit)
        case SetAddress():
            return _set_address(graph, edit)


def _add(graph: Graph, edit: AddNode) -> Step:
    near = find(graph, edit.near) if edit.near else None
    node = _new_node(graph, edit, (near.x, near.y) if near else None)
    done = _resolved(edit, node, near=near.name if near else None)
    return Step(edit=done, summary=f"Added {node.name}.", changes=[Change.between(None, node)])


def _insert(graph: Graph, edit: InsertNode) -> Step:
    a, b = find(graph, edit.a), find(graph, edit.b)
    link = find_connection(graph, a, port=edit.a_port, peer=b)
    node = _new_node(graph, edit, ((a.x + b.x) / 2, (a.y + b.y) / 2))
    if len(ports := vacancies.free_ports(graph, node)) < 2:
        raise EditError(
            f"{node.name} has one port, so it cannot go between {a.name} and {b.name}. Use a router or switch."
        )
    near, far = link.seen_from(a.id)
    first, second = End(node.id, ports[0]), End(node.id, ports[1])
    if node.kind in lint.ROUTED and near.address and far.address:
        # One subnet cannot lie on both sides of a router, so it stays on the first.
        first, far = replace(first, address=far.address), replace(far, address="")
    added: list[Node | Connection] = [node, Connection(new_id(), near, first), Connection(new_id(), second, far)]
    return Step(
        edit=_resolved(edit, node, a=a.name, b=b.name, a_port=near.port),
        summary=f"Put {node.name} between {graph.label(near)} and {graph.label(far)}.",
        changes=[Change.between(link, None), *(Change.between(None, entry) for entry in added)],
    )


def _remove(graph: Graph, edit: RemoveNode) -> Step:
    node = find(graph, edit.node)
    links = graph.connections_of(node.id)
    also = "" if not links else " and its link" if len(links) == 1 else f" and its {len(links)} links"
    changes = [*(Change.between(link, None) for link in links), Change.between(node, None)]
    return Step(edit=RemoveNode(node=node.name), summary=f"Removed {node.title}{also}.", changes=changes)


def _rename(graph: Graph, edit: RenameNode) -> Step:
    node = find(graph, edit.node)
    name = _unused_name(graph, edit.name, node.id)
    changes = [Change.between(node, replace(node, name=name))]
    return Step(edit=RenameNode(node=node.name, name=name), summary=f"Renamed {node.title} to {name}.", changes=changes)


def _connect(graph: Graph, edit: Connect) -> Step:
    a, b = find(graph, edit.a), find(graph, edit.b)
    if a is b:
        raise EditError(f"{a.title} cannot be connected to itself. Name two devices.")
    link = Connection(
        new_id(), End(a.id, find_port(graph, a, edit.a_port)), End(b.id, find_port(graph, b, edit.b_port))
    )
    return Step(
        edit=Connect(a=a.name, b=b.name, a_port=link.a.port, b_port=link.b.port),
        summary=f"Connected {graph.label(link.a)} to {graph.label(link.b)}.",
        changes=[Change.between(None, link)],
    )


def _disconnect(graph: Graph, edit: Disconnect) -> Step:
    a, b = find(graph, edit.a), find(graph, edit.b)
    links = graph.between(a.id, b.id)
    if edit.a_port or not links:
        links = [find_connection(graph, a, port=edit.a_port, peer=b)]
    return Step(
        edit=Disconnect(a=a.name, b=b.name, a_port=edit.a_port),
        summary=f"Disconnected {a.title} from {b.title}.",
        changes=[Change.between(link, None) for link in links],
    )


def _set_property(graph: Graph, edit: SetProperty) -> Step:
    node = find(graph, edit.node)
    changed = _with_property(node, edit.name, edit.value)
    title = next(known.title for known in find_template(node.template).properties if known.name == edit.name)
    value = changed.properties.get(edit.name, "")
    return Step(
        edit=SetProperty(node=node.name, name=edit.name, value=value),
        summary=f"Set the {title} of {node.title} to {value}." if value else f"Cleared the {title} of {node.title}.",
        changes=[Change.between(node, changed)],
    )


def _set_address(graph: Graph, edit: SetAddress) -> Step:
    node = find(graph, edit.node)
    link = find_connection(graph, node, port=edit.port, peer=find(graph, edit.peer) if edit.peer else None)
    end = link.seen_from(node.id)[0]
    label = graph.label(end)
    with _about(label):
        address = str(lint.address_of(node, edit.address)) if edit.address.strip() else ""
    changed = replace(end, address=address)
    return Step(
        edit=SetAddress(node=node.name, port=end.port, address=address),
        summary=f"Set {label} to {address}." if address else f"Cleared the address of {label}.",
        changes=[Change.between(link, replace(link, a=changed) if end is link.a else replace(link, b=changed))],
    )


def _new_node(graph: Graph, edit: NewNode, around: tuple[float, float] | None) -> Node:
    template = find_template(edit.template)
    name = _unused_name(graph, edit.name, edit.id) if edit.name else vacancies.free_name(graph, template)
    if edit.id in graph.nodes:
        raise EditError(f"{graph.nodes[edit.id].title} has been added already.")
    if len(graph.nodes) >= limits.DEVICES.value:
        raise EditError(f"Adding {name} would pass {limits.DEVICES}. Add fewer, or remove some first.")
    node = Node(edit.id, name, template.id, *(edit.position or vacancies.free_position(graph, around)))
    for key, value in edit.properties.items():
        node = _with_property(node, key, value)
    return node


def _resolved(edit: AddNode | InsertNode, node: Node, **more: str | None) -> AddNode | InsertNode:
    chosen = {"name": node.name, "properties": node.properties, "position": (node.x, node.y)}
    return edit.model_copy(update=chosen | more)


def _unused_name(graph: Graph, name: str, owner: str) -> str:
    with _about(""):
        values.name(name)
    if any(node.name.lower() == name.lower() and node.id != owner for node in graph.nodes.values()):
        raise EditError(f"There is already a device named {name}. Choose another name.")
    return name


def _with_property(node: Node, name: str, value: str) -> Node:
    template = find_template(node.template)
    if not (declared := template.declared(name)):
        known = ", ".join(known.name for known in template.properties) or "none"
        raise EditError(f"{node.title} has no property {name[:60]!r}. Its template, {template.title}, has {known}.")
    others = {key: kept for key, kept in node.properties.items() if key != name}
    with _about(node.title):
        return replace(node, properties=others | ({name: declared.parse(value)} if value.strip() else {}))


@contextmanager
def _about(subject: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise EditError(f"{subject}: {error}." if subject else f"{error}.") from None
