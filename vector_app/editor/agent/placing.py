"""Where a plan's new devices go. It reads only the cables, so it serves any planner. No other device moves."""

import math
from collections.abc import Sequence
from dataclasses import replace

from vector_app.editor import edits, vacancies
from vector_app.editor.document import Graph
from vector_app.network.lab.topology import DeviceKind

# Wide enough for a device to be put into a link later.
LINK_LENGTH = 2 * vacancies.CLEARANCE + 40
MARGIN = 2 * vacancies.SPACING

Spot = tuple[float, float]
Neighbours = dict[str, list[str]]


def planned(graph: Graph, plan: Sequence[edits.Edit]) -> list[edits.Step]:
    """As `edits.plan`, with a position for each new device."""
    result = graph.after(edits.changes_in(edits.plan(graph, plan)))
    spots = _Map(result, [id for id in result.nodes if id not in graph.nodes]).filled()
    return edits.plan(
        graph,
        (e.model_copy(update={"position": spots.get(e.id)}) if isinstance(e, edits.NewNode) else e for e in plan),
    )


class _Map:
    def __init__(self, graph: Graph, new: list[str]) -> None:
        self.graph, self.new = graph, new
        self.placed = {id: node for id, node in graph.nodes.items() if id not in new}
        self.peers = {
            id: [peer for peer in graph.nodes if peer != id and peer in ends]
            for id in new
            for ends in [{end.node for link in graph.connections_of(id) for end in link.ends}]
        }

    def filled(self) -> dict[str, Spot]:
        while waiting := [id for id in self.new if id not in self.placed]:
            waiting.sort(key=self._is_host)
            part = _walk(waiting[0], _among(self.peers, waiting))
            beside = [id for id in waiting if any(peer in self.placed for peer in self.peers[id])]
            if loops := _loops(_among(self.peers, part)):
                self._put_aside(_circle([id for start in loops for id in _walk(start, loops)]))
            elif beside:
                self._put_beside(beside[0])
            elif len(part) > 1:
                self._put_aside(self._tree(part))
            else:
                self._put(part[0], vacancies.free_position(Graph(nodes=self.placed)))
        return {id: (self.placed[id].x, self.placed[id].y) for id in self.new}

    def _tree(self, part: list[str]) -> dict[str, Spot]:
        """Its routers and switches in a row if they form one, or else the busiest with its neighbours around it."""
        backbone = _among(self.peers, [id for id in part if not self._is_host(id)] or part)
        if len(backbone) > 1 and all(len(peers) <= 2 for peers in backbone.values()):
            end = next(id for id in self.new if id in backbone and len(backbone[id]) < 2)
            return {id: (index * LINK_LENGTH, 0) for index, id in enumerate(_walk(end, backbone))}
        hub = max(backbone, key=lambda id: len(backbone[id]))
        return {hub: (0, 0), **_circle(backbone[hub] or self.peers[hub], LINK_LENGTH, vacancies.SPACING)}

    def _put_beside(self, id: str) -> None:
        peers = [self.placed[peer] for peer in self.peers[id] if peer in self.placed]
        middle = (sum(peer.x for peer in peers) / len(peers), sum(peer.y for peer in peers) / len(peers))
        self._put(id, vacancies.free_position(Graph(nodes=self.placed), middle))

    def _put_aside(self, figure: dict[str, Spot]) -> None:
        """To the right of all that there is."""
        dx = dy = 0.0
        if nodes := self.placed.values():
            dx = max(node.x for node in nodes) + MARGIN - min(x for x, _ in figure.values())
            dy = sum(node.y for node in nodes) / len(nodes)
        for id, (x, y) in figure.items():
            self._put(id, (x + dx, y + dy))

    def _put(self, id: str, spot: Spot) -> None:
        self.placed[id] = replace(self.graph.nodes[id], x=round(spot[0]), y=round(spot[1]))

    def _is_host(self, id: str) -> bool:
        return self.graph.nodes[id].kind is DeviceKind.HOST


def _among(peers: Neighbours, ids: list[str]) -> Neighbours:
    return {id: [peer for peer in peers[id] if peer in ids] for id in ids}


def _walk(start: str, peers: Neighbours) -> list[str]:
    """Depth first, which goes round a ring in order."""
    seen, stack = list[str](), [start]
    while stack:
        if (id := stack.pop()) not in seen:
            seen.append(id)
            stack += reversed(peers[id])
    return seen


def _loops(peers: Neighbours) -> Neighbours:
    """What is left when dead ends are trimmed."""
    while len(kept := [id for id in peers if len(peers[id]) > 1]) < len(peers):
        peers = _among(peers, kept)
    return peers


def _circle(ids: list[str], least_radius: float = 0, gap: float = LINK_LENGTH) -> dict[str, Spot]:
    """Clockwise from the top. An even number is turned by half a step, so that a square stands on its side."""
    ids = list(dict.fromkeys(ids))
    step = math.tau / len(ids)
    radius = max(least_radius, gap / 2 / math.sin(step / 2) if len(ids) > 1 else 0)
    first = -step / 2 if len(ids) % 2 == 0 else 0
    return {id: (radius * math.sin(first + n * step), -radius * math.cos(first + n * step)) for n, id in enumerate(ids)}
