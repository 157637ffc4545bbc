"""The few questions that layout asks of a graph. Every answer follows the order of the devices, so it repeats."""

from collections.abc import Callable, Container, Iterable

from vector_app.network.lab.topology import Topology

Graph = dict[str, list[str]]

_MOST_RING_ATTEMPTS = 2000


def graph_of(topology: Topology) -> Graph:
    names = [device.name for device in topology.devices]
    pairs = {(link.a.device, link.b.device) for link in topology.links if link.a.device != link.b.device}
    return {name: [other for other in names if (name, other) in pairs or (other, name) in pairs] for name in names}


def restricted(graph: Graph, names: Container[str]) -> Graph:
    return {name: [peer for peer in peers if peer in names] for name, peers in graph.items() if name in names}


def pruned(graph: Graph, may_go: Callable[[str], bool]) -> Graph:
    """The graph without the dead ends that may go. One device always stays."""
    while ends := [name for name, peers in graph.items() if len(peers) == 1 and may_go(name)]:
        graph = restricted(graph, graph.keys() - ends or ends[:1])
    return graph


def routes_from(graph: Graph, roots: Iterable[str]) -> dict[str, list[str]]:
    """A shortest route from any root to each device that can be reached, nearest first."""
    routes = {root: [root] for root in roots}
    queue = list(routes)
    for name in queue:
        for peer in graph[name]:
            if peer not in routes:
                routes[peer] = [*routes[name], peer]
                queue.append(peer)
    return routes


def longest_route(tree: Graph) -> list[str]:
    far = max(routes_from(tree, list(tree)[:1]).values(), key=len)[-1]
    route = max(routes_from(tree, [far]).values(), key=len)
    return min(route, route[::-1], key=lambda names: list(tree).index(names[0]))


def ring_through(graph: Graph) -> list[str] | None:
    """A cycle through every device, if a short search finds one."""
    routes = [list(graph)[:1]]
    for _ in range(_MOST_RING_ATTEMPTS):
        if not routes:
            break
        route = routes.pop()
        if len(route) == len(graph) and route[0] in graph[route[-1]]:
            return route
        routes += [[*route, peer] for peer in reversed(graph[route[-1]]) if peer not in route]
    return None
