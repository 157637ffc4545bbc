"""The Yjs document of a draft: a typed reading of it, and changes written to it.

`meta` has `name`. `nodes` and `connections` each map an opaque id to a flat map, so that concurrent edits of different
fields both survive. A browser can write anything there, so reading never fails: `lint` says what is wrong.
"""

import hashlib
import json
import math
import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from pycrdt import Doc, Map

from vector_app.editor.templates import TEMPLATES, Property, Template
from vector_app.network.lab.record import Record
from vector_app.network.lab.topology import DeviceKind

Document = Doc[Any]
Section = Literal["nodes", "connections"]
Fields = dict[str, str | float]

PROPERTY = "p:"
UNTITLED = "Untitled draft"
LONGEST_TEXT = 200
FARTHEST = 1e6


def new_id() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True)
class Node:
    id: str
    name: str
    template: str
    x: float = 0
    y: float = 0
    properties: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, id: str, fields: dict[str, Any]) -> Self:
        named = {key: _text(value) for key, value in fields.items() if key.startswith(PROPERTY) and _is_key(key)}
        properties = {key.removeprefix(PROPERTY): value for key, value in sorted(named.items()) if value}
        name, template = _text(fields.get("name")), _text(fields.get("template"))
        return cls(id, name, template, _coordinate(fields.get("x")), _coordinate(fields.get("y")), properties)

    @property
    def fields(self) -> Fields:
        properties = {PROPERTY + name: value for name, value in self.properties.items()}
        return {"name": self.name, "template": self.template, "x": float(self.x), "y": float(self.y), **properties}

    @property
    def title(self) -> str:
        return self.name or "A device with no name"

    @property
    def model(self) -> Template | None:
        """Its template, unless it names one that does not exist."""
        return TEMPLATES.get(self.template)

    @property
    def kind(self) -> DeviceKind | None:
        return self.model.kind if self.model else None

    @property
    def values(self) -> dict[str, str]:
        """Each declared property that is set or has a default."""
        declared = self.model.properties if self.model else []
        return {known.name: value for known in declared if (value := self.properties.get(known.name, known.default))}

    @property
    def missing(self) -> list[Property]:
        declared = self.model.properties if self.model else []
        return [known for known in declared if known.required and known.name not in self.values]


@dataclass(frozen=True)
class End:
    node: str
    port: str
    address: str = ""


@dataclass(frozen=True)
class Connection:
    id: str
    a: End
    b: End

    @classmethod
    def of(cls, id: str, fields: dict[str, Any]) -> Self:
        a, b = (End(*(_text(fields.get(side + part)) for part in ("", "_port", "_address"))) for side in "ab")
        return cls(id, a, b)

    @property
    def ends(self) -> tuple[End, End]:
        return self.a, self.b

    @property
    def fields(self) -> Fields:
        fields: Fields = {}
        for side, end in zip("ab", self.ends, strict=True):
            fields |= {side: end.node, f"{side}_port": end.port}
            if end.address:
                fields[f"{side}_address"] = end.address
        return fields

    def seen_from(self, node: str) -> tuple[End, End]:
        """The end at that node, then the other."""
        return (self.a, self.b) if self.a.node == node else (self.b, self.a)


class Change(Record):
    """One entry's fields before and after, which is all that undoing needs. `None` is an entry that does not exist."""

    section: Section
    id: str
    before: Fields | None
    after: Fields | None

    @classmethod
    def between(cls, before: Node | Connection | None, after: Node | Connection | None) -> Self:
        entry = before or after
        assert entry
        return cls(
            section="nodes" if isinstance(entry, Node) else "connections",
            id=entry.id,
            before=before.fields if before else None,
            after=after.fields if after else None,
        )


@dataclass(frozen=True)
class Graph:
    """What a document holds at one moment."""

    name: str = UNTITLED
    nodes: dict[str, Node] = field(default_factory=dict)
    connections: dict[str, Connection] = field(default_factory=dict)

    def connections_of(self, node: str) -> list[Connection]:
        return [link for link in self.connections.values() if node in (link.a.node, link.b.node)]

    def between(self, a: str, b: str) -> list[Connection]:
        return [link for link in self.connections.values() if {link.a.node, link.b.node} == {a, b}]

    def label(self, end: End) -> str:
        """Such as `R1 Gi0/0`."""
        return f"{self.nodes[end.node].title} {end.port}".strip() if end.node in self.nodes else "a deleted device"

    def after(self, changes: Iterable[Change]) -> Self:
        nodes, connections = dict(self.nodes), dict(self.connections)
        for change in changes:
            if change.after is None:
                (nodes if change.section == "nodes" else connections).pop(change.id, None)
            elif change.section == "nodes":
                nodes[change.id] = Node.of(change.id, change.after)
            else:
                connections[change.id] = Connection.of(change.id, change.after)
        return replace(self, nodes=nodes, connections=connections)

    def content_hash(self) -> str:
        """Of what a lab is made from: not positions, ids, the draft's name or the way round that a cable was drawn."""
        devices = sorted((node.name, node.template, sorted(node.values.items())) for node in self.nodes.values())
        links = sorted(sorted((self.label(end), end.address) for end in c.ends) for c in self.connections.values())
        return hashlib.sha256(json.dumps([devices, links]).encode()).hexdigest()


def by_name(node: Node) -> tuple[str, int, str, str]:
    """R2 comes before R10."""
    return node.name.rstrip("0123456789").lower(), len(node.name), node.name, node.id


def read(doc: Document) -> Graph:
    """A map has no order, so nodes come by name, and connections in the order of their nodes."""
    with doc.transaction():
        name = _text(doc.get("meta", type=Map).get("name"))
        nodes = [Node.of(*entry) for entry in _entries(doc, "nodes")]
        links = [Connection.of(*entry) for entry in _entries(doc, "connections")]
    nodes.sort(key=by_name)
    rank = {node.id: index for index, node in enumerate(nodes)}
    links.sort(key=lambda link: (sorted((rank.get(e.node, -1), len(e.port), e.port) for e in link.ends), link.id))
    return Graph(name or UNTITLED, {node.id: node for node in nodes}, {link.id: link for link in links})


def write(doc: Document, changes: Iterable[Change]) -> None:
    """Only fields that differ are written, so somebody's concurrent edit of another field survives."""
    with doc.transaction():
        for change in changes:
            section = doc.get(change.section, type=Map)
            entry = section.get(change.id)
            if change.after is None:
                if change.id in section:
                    del section[change.id]
            elif change.before is None:
                section[change.id] = Map(change.after)
            elif isinstance(entry, Map):
                for key in change.before.keys() - change.after.keys():
                    entry.pop(key, None)
                entry.update({key: value for key, value in change.after.items() if change.before.get(key) != value})


def fill(doc: Document, graph: Graph) -> None:
    """Adds a whole graph as it is, unchecked."""
    set_name(doc, graph.name)
    entries: list[Node | Connection] = [*graph.nodes.values(), *graph.connections.values()]
    write(doc, (Change.between(None, entry) for entry in entries))


def set_name(doc: Document, name: str) -> None:
    doc.get("meta", type=Map)["name"] = name


def _entries(doc: Document, section: Section) -> Iterator[tuple[str, dict[str, Any]]]:
    for id, entry in doc.get(section, type=Map).items():
        if isinstance(entry, Map) and _is_key(id):
            yield id, dict(entry.items())


def _is_key(key: str) -> bool:
    return bool(key) and _text(key) == key


def _text(value: object) -> str:
    """A JavaScript 10 arrives as 10.0. Control characters go, since PostgreSQL stores no NUL."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        return f"{value:.15g}"
    return "".join(filter(str.isprintable, value[:LONGEST_TEXT])).strip() if isinstance(value, str) else ""


def _coordinate(value: object) -> float:
    return float(max(-FARTHEST, min(FARTHEST, value))) if isinstance(value, int | float) and math.isfinite(value) else 0
