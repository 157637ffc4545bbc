"""What spanning tree sets on ports: costs and priorities, PortFast and the guards."""

from collections.abc import Container
from dataclasses import dataclass, replace

from vector_app.network.blueprint.elements import Port
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.blueprint.statements import Statement
from vector_app.network.lab.checks.switching import EdgePort, TreePort
from vector_app.network.topics.stp.roots import Tree, is_plain, trees
from vector_app.network.topics.stp.settings import StpSettings
from vector_app.network.topics.switching.hosts import host_ports, is_about
from vector_app.network.topics.switching.links import End, SwitchLink, is_on_loop, statements_on, switch_links

DETOUR_COST = 100
SLOWEST_LINK_COST = 19
KEYWORDS = {"stp.cost": "cost", "stp.port_priority": "port-priority"}


@dataclass(frozen=True)
class Tuning:
    """A stated cost or priority of one port."""

    port: Port
    keyword: str
    value: int
    vlan: int | None
    seen_in: tuple[int, ...]
    """The VLANs whose trees show it."""

    @property
    def line(self) -> str:
        start = f"spanning-tree vlan {self.vlan}" if self.vlan else "spanning-tree"
        return f"{start} {self.keyword} {self.value}"

    @property
    def checks(self) -> list[TreePort]:
        port, value = self.port, {"cost" if self.keyword == "cost" else "priority": self.value}
        return [TreePort(device=port.device.name, interface=port.name, vlan=vlan, **value) for vlan in self.seen_in]


@dataclass(frozen=True)
class Edge:
    port: Port
    portfast: bool
    bpduguard: bool
    by_default: bool

    @property
    def check(self) -> EdgePort:
        port = self.port
        return EdgePort(device=port.device.name, interface=port.name, portfast=self.portfast, bpduguard=self.bpduguard)


def beside_root(tree: Tree) -> list[tuple[SwitchLink, End]]:
    """The root's links, each with its other end. Those to access switches come first."""
    found = [(link, link.other(end)) for link in tree.links for end in link.ends if end.device == tree.root]
    return sorted(found, key=lambda pair: pair[1].device.is_multilayer)


@derived
def tunings(network: Network) -> list[Tuning]:
    found: dict[tuple[Port, str, int | None], Tuning] = {}
    for key, keyword in KEYWORDS.items():
        for statement in sorted(network.stated(key), key=lambda each: each.scope.rank):
            vlan = statement.scope.vlan
            for tree, end in _tuned_ends(network, statement):
                found[end.port, keyword, vlan] = Tuning(end.port, keyword, statement.typed, vlan, (tree.vlan,))
    return [each if each.vlan else _in_every_tree(network, each, found) for each in found.values()]


def _in_every_tree(network: Network, tuning: Tuning, stated: Container[tuple[Port, str, int | None]]) -> Tuning:
    """A value that names no VLAN holds in each one for which the port was given no other."""
    vlans = []
    for tree in trees(network):
        is_in_tree = any(end.port == tuning.port for link in tree.links for end in link.ends)
        if is_in_tree and (tuning.port, tuning.keyword, tree.vlan) not in stated:
            vlans.append(tree.vlan)
    return replace(tuning, seen_in=tuple(vlans)) if vlans else tuning


def _tuned_ends(network: Network, statement: Statement) -> list[tuple[Tree, End]]:
    """With no port named, a cost goes on a port that leads to the root, and a priority on the root's second link."""
    scope = statement.scope
    found: list[tuple[Tree, End]] = []
    overridden = {each.scope.vlan for each in network.stated(statement.key)} - {scope.vlan}
    fitting = [tree for tree in trees(network) if scope.vlan in (None, tree.vlan)]
    for tree in sorted(fitting, key=lambda tree: tree.vlan in overridden):
        ends = [end for link in tree.links for end in link.ends]
        if not (scope.port or scope.peer):
            direct = beside_root(tree)
            usual = [end for _, end in direct]
            if statement.key != "stp.cost":
                usual = [link.other(end) for link, end in reversed(direct)]
            ends = [*usual, *ends]
        for end in ends:
            is_new = all(end != other for _, other in found)
            if is_new and statement in statements_on(network, statement.key, end, tree.vlan):
                found.append((tree, end))
    return found if scope.port or scope.peer else found[:1]


@derived
def detour(network: Network) -> tuple[Tree, Port, int] | None:
    """A port that leads straight to a root, and a cost that makes its switch go another way."""
    steer = network.blueprint.value("stp.steer")
    if steer is None:
        steer = is_plain(network) and "stp" in network.needs.teaches
    if not steer or tunings(network) or guarded_ports(network):
        return None
    for tree in trees(network):
        for link, end in beside_root(tree):
            if is_on_loop(link, tree.links):
                is_slow = any(not each.near.members[0].name.startswith("Gig") for each in tree.links)
                longest = SLOWEST_LINK_COST * len(tree.site.switches) if is_slow else 0
                return tree, end.port, DETOUR_COST * (1 + longest // DETOUR_COST)
    return None


@derived
def edges(network: Network) -> list[Edge]:
    """A feature that was stated for certain ports is on those alone."""
    with_hosts = list(host_ports(network).values())
    spare = [port for site in network.sites for switch in site.switches for port in network.spare_ports(switch)]
    found = []
    for port in (*with_hosts, *spare):
        portfast, bpduguard = (_has(network, name, port, port in with_hosts) for name in ("portfast", "bpduguard"))
        if portfast or bpduguard:
            by_default = network.settings(StpSettings, port.device).by_default and portfast
            found.append(Edge(port, portfast, bpduguard, by_default))
    return found


def _has(network: Network, name: str, port: Port, has_host: bool) -> bool:
    statements = network.stated(f"stp.{name}")
    own = sorted((each for each in statements if is_about(network, each, port)), key=lambda each: each.scope.rank)
    site = network.site_of(port.device)
    is_assigned = site is not None and site.access.get(port) not in (None, site.parking)
    if own and (has_host or is_assigned or own[-1].scope.port):
        return bool(own[-1].value)
    is_usual = is_plain(network) or (name == "portfast" and network.settings(StpSettings, port.device).by_default)
    return has_host and is_usual and not any(each.value for each in statements)


@derived
def guarded_ports(network: Network) -> list[Port]:
    """Root guard goes only where no root is ever heard, since it blocks a port on which one is."""
    found = []
    for link in switch_links(network):
        own = [tree for tree in trees(network) if link in tree.links]
        for end in link.ends:
            stated = statements_on(network, "stp.root_guard", end)
            if own and stated and stated[-1].value and all(_is_downstream(tree, link, end, own) for tree in own):
                is_to_deputy = any(link.other(end).device == tree.secondary for tree in own)
                if stated[-1].scope.port or stated[-1].scope.peer or not is_to_deputy:
                    found.append(end.port)
    return found


def _is_downstream(tree: Tree, link: SwitchLink, end: End, all_trees: list[Tree]) -> bool:
    """Whether the end is designated: it is the root's, or a lowered switch's that is as near the root as any."""
    far = link.other(end).device
    if end.device == tree.root:
        return all(far != each.root for each in all_trees)
    is_beside = any(other.device == end.device for _, other in beside_root(tree))
    is_uniform = len({each.near.members[0].name[:2] for each in tree.links}) == 1
    is_lowered = end.device in (tree.secondary, *(each.root for each in all_trees))
    return is_beside and is_uniform and is_lowered and far not in tree.priorities and end.device in tree.priorities
