"""Drafts written as text: `R1-R2 R1=10.0.0.1/24-PC1`. A name's letters choose its template."""

from collections import Counter

from vector_app.editor.document import Connection, End, Graph, Node
from vector_app.editor.templates import TEMPLATES

PLAIN = {"R": "router", "SW": "switch", "LAN": "unmanaged-switch", "PC": "pc", "ISP": "pc", "SRV": "server"}
SPECIAL = {("router", "as_number"): "bgp-router", ("switch", "vlan"): "access-switch"}


def drawn(text, **properties):
    """Ports are taken from the second on, and then the first, so that none is the one that code would choose."""
    nodes, used = {}, Counter()

    def end(word):
        name, _, address = word.partition("=")
        stated, template = properties.get(name, {}), PLAIN[name.rstrip("0123456789")]
        template = SPECIAL.get((template, next(iter(stated), None)), template)
        nodes.setdefault(name, Node(name, name, template, 300 * (len(nodes) % 3), 250 * (len(nodes) // 3), stated))
        used[name] += 1
        ports = TEMPLATES[template].ports
        return End(name, ports[used[name] % len(ports)], address)

    links = [Connection(f"link{n}", *map(end, link.split("-"))) for n, link in enumerate(text.split())]
    return Graph("Drawn", dict(sorted(nodes.items())), {link.id: link for link in links})


def cables(network):
    """Of a lab or of a draft's graph, by device and port."""
    if isinstance(network, Graph):
        return {frozenset(map(network.label, link.ends)) for link in network.connections.values()}
    return {frozenset(map(str, link.ends)) for link in network.topology.links}
