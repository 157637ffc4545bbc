"""Finds the segments that a statement is about."""

from vector_app.network.blueprint.elements import DEFAULT_VLAN, Purpose
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.segments.drafts import Segment, having
from vector_app.network.blueprint.resolving.stated_addresses import is_lan_name
from vector_app.network.blueprint.statements import Scope, Statement


def segments_in(layout: Layout, segments: list[Segment], scope: Scope) -> list[Segment]:
    """With an empty scope, every LAN."""
    found = [segment for segment in segments if _fits_scope(layout, segment, scope)]
    if scope.lan:
        return _segments_called(layout, found, scope.lan)
    if scope.peer or scope.port:
        return found
    return having(found, Purpose.LAN)


def _fits_scope(layout: Layout, segment: Segment, scope: Scope) -> bool:
    if scope.vlan and not (segment.switches and (segment.vlan or DEFAULT_VLAN) == scope.vlan):
        return False
    for name in (scope.device, scope.peer):
        if name and not segment.touches(layout.node(name)):
            return False
    if not scope.port:
        return True
    return any(each.interface == scope.port and scope.device in (None, each.node.name) for each in segment.members)


def _segments_called(layout: Layout, segments: list[Segment], name: str) -> list[Segment]:
    if node := layout.node(name):
        own = [segment for segment in segments if segment.touches(node)]
        return own if node.is_host else having(own, Purpose.LAN, Purpose.INTERNET)
    found = []
    for segment in segments:
        names = (segment.name.lower(), f"vlan {segment.vlan}", str(segment.network), str(segment.ipv6_network))
        if name.lower() in names:
            found.append(segment)
    return found


def match_statements(layout: Layout, segments: list[Segment], key: str) -> list[tuple[Segment, Statement]]:
    """The segment of each statement. Several about one router's LANs go to those LANs in order."""
    pairs: list[tuple[Segment, Statement]] = []
    for statement in sorted(layout.request.all(key), key=lambda each: -each.scope.rank):
        found = segments_in(layout, segments, statement.scope)
        taken = [segment for segment, other in pairs if other.value != statement.value]
        if found:
            pairs.append((_best_segment(statement, found, taken), statement))
    return pairs


def _best_segment(statement: Statement, found: list[Segment], taken: list[Segment]) -> Segment:
    for segment in found:
        if statement.typed in (segment.network, segment.ipv6_network):
            return segment
    free = [segment for segment in found if segment not in taken]
    if statement.key == "subnet.prefix":
        free.sort(key=lambda segment: segment.network is not None)
    return (free or found)[0]


def name_lans(layout: Layout, segments: list[Segment]) -> None:
    """A name that nothing else has goes to the next LAN that has none."""
    for segment, statement in match_statements(layout, segments, "subnet.name"):
        segment.name = statement.typed
    statements = [each for each in layout.request.statements if each.scope.lan and each.key != "subnet.name"]
    for statement in sorted(statements, key=lambda each: each.key != "subnet.prefix"):
        name = str(statement.scope.lan)
        if is_lan_name(name) and not (layout.node(name) or _segments_called(layout, segments, name)):
            _name_a_lan(segments, name, statement)


def _name_a_lan(segments: list[Segment], name: str, statement: Statement) -> None:
    nameless = [lan for lan in having(segments, Purpose.LAN) if not lan.name]
    if nameless:
        lan = min(nameless, key=lambda each: (each.network != statement.typed, each.network is not None))
        lan.name = name
