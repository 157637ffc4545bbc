"""The loopbacks that were stated or that the lesson needs, and the one that stands for the Internet."""

from vector_app.network.blueprint.elements import Purpose
from vector_app.network.blueprint.resolving.drafts import Node
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.segments.drafts import Member, Segment
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab import ports


def find_loopbacks(layout: Layout, segments: list[Segment]) -> list[Segment]:
    interfaces = _stated_loopbacks(layout)
    owners = {node for node, _ in interfaces}
    for node in layout.nodes:
        if node not in owners and _wants_loopback(layout, node):
            interfaces.append((node, "Loopback0"))
    if layout.providers:
        provider = layout.providers[0]
        if provider.is_host:
            interfaces.append((provider, "eth0"))
        elif owners.isdisjoint(layout.providers) and not _has_internet_server(layout, segments):
            interfaces.append((provider, "Loopback0"))
    members = [Member(node, name) for node, name in interfaces]
    members.sort(key=lambda member: (layout.nodes.index(member.node), ports.sort_key(member.interface)))
    return [Segment(Purpose.LOOPBACK, [member]) for member in members]


def _stated_loopbacks(layout: Layout) -> list[tuple[Node, str]]:
    found = []
    for statement in layout.request.statements:
        node, port = layout.node(statement.scope.device), statement.scope.port or ""
        if node and node.routes and ports.family(port) == "Loopback" and (node, port) not in found:
            found.append((node, port))
    return found


def _wants_loopback(layout: Layout, node: Node) -> bool:
    request = layout.request
    if not node.routes or node in layout.providers:
        return False
    scopes: list[dict[str, str]] = [{}, {"group": Group.ROUTERS}, {"group": Group.DEVICES}, {"device": node.name}]
    return request.needs.loopbacks or any(request.value("network.loopbacks", **where) for where in scopes)


def _has_internet_server(layout: Layout, segments: list[Segment]) -> bool:
    for segment in segments:
        if segment.hosts and segment.routers and all(router.node in layout.providers for router in segment.routers):
            return True
    return False
