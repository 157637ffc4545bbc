"""Small drafts, and clients that write whatever they like."""

import math

from pycrdt import Array, Map, Text

from vector_app.editor import document, edits
from vector_app.editor.edits import AddNode, Connect
from vector_app.editor.templates import TEMPLATES

TEMPLATE_OF = {"R": "router", "SW": "switch", "LAN": "unmanaged-switch", "PC": "pc", "SRV": "server"}
NAMES = ["R1", "R2", "R3", "r1", "SW1", "SW2", "LAN1", "LAN2", "PC1", "PC2", "SRV1"]
KEYS = ["name", "template", "x", "y", "p:vlan", "p:as_number", "p:\0", "a", "b", "a_port", "b_port", "a_address"]
ADDRESSES = ["10.0.0.1/30", "10.0.0.2/30", "10.0.0.9/24", "10.0.1.1/24", "10.0.0.0/30", ""]
ODD_VALUES = [None, True, 7, -1.5, math.nan, math.inf, 2**60, "", "{0}\0\n", "é😀" * 150, b"\xff", [1, [2]], {"a": {}}]


def sketch(*cables):
    """`sketch("R1-R2", "PC1")` is two routers on a cable, and a PC by itself."""
    doc = document.Document()
    names = dict.fromkeys(name for cable in cables for name in cable.split("-"))
    plan = [AddNode(template=TEMPLATE_OF[name.rstrip("0123456789")], name=name, id=name.lower()) for name in names]
    edits.apply(doc, plan + [Connect(a=a, b=b) for a, _, b in (cable.partition("-") for cable in cables) if b])
    return doc


def cables(doc):
    graph = document.read(doc)
    ends = ([f"{graph.label(end)} {end.address}".strip() for end in link.ends] for link in graph.connections.values())
    return sorted(" -- ".join(pair) for pair in ends)


def names(doc):
    return [node.name for node in document.read(doc).nodes.values()]


def copy_of(doc):
    copy = document.Document()
    copy.apply_update(doc.get_update())
    return copy


def random_edit(random, doc):
    one, other = (random.choice([*document.read(doc).nodes, random.choice(NAMES)]) for _ in range(2))
    template = random.choice(list(TEMPLATES))
    return random.choice(
        [
            *[AddNode(template=template, id=f"n{random.getrandbits(40)}"), Connect(a=one, b=other)] * 3,
            edits.InsertNode(template=template, a=one, b=other, id=f"n{random.getrandbits(40)}"),
            edits.RemoveNode(node=one),
            edits.RenameNode(node=one, name=random.choice(NAMES)),
            edits.Disconnect(a=one, b=other),
            edits.SetProperty(node=one, name=random.choice(["vlan", "as_number"]), value=random.choice(["", "10"])),
            edits.SetAddress(node=one, port=random.choice(["Gi0/0", "eth0"]), address=random.choice(ADDRESSES)),
        ]
    )


def scribble(random, doc):
    section = doc.get(random.choice(["nodes", "connections", "meta"]), type=Map)
    entries = [section[key] for key in sorted(section.keys()) if isinstance(section[key], Map)]
    value = random.choice([*ODD_VALUES, *NAMES[:2], *ADDRESSES[:3], Map(), Array([1]), Text("R😀1")])
    random.choice([section, *entries])[random.choice(KEYS)] = value
