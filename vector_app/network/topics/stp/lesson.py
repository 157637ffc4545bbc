from collections.abc import Iterator

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device, Port
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.switching import BridgePriority, NotEdgePort, RootBridge, TreePort
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.steps import by_device, configure, configure_interface, on_interface, run
from vector_app.network.topics.composer.topic import Phase, PossibleFault, Topic
from vector_app.network.topics.stp.faults import tree_faults
from vector_app.network.topics.stp.lines import BPDU_GUARD, PORTFAST, ROOT_GUARD, priority_line
from vector_app.network.topics.stp.ports import Edge, beside_root, detour, edges, guarded_ports, tunings
from vector_app.network.topics.stp.roots import Tree, trees
from vector_app.network.topics.stp.settings import StpSettings, TreeMode
from vector_app.network.topics.switching import request
from vector_app.network.topics.switching.hosts import broadcasts, crossings, vlan_of
from vector_app.network.topics.switching.lines import ACCESS_MODE, has_line, on_ports, spans
from vector_app.network.topics.switching.links import is_on_loop, switch_links

EDGE_SETTINGS = {"portfast", "bpduguard", "by_default"}
"""They make sense on a switch that is alone."""

Seat = tuple[Tree, Device]


def _show(tree: Tree) -> str:
    return f"show spanning-tree vlan {tree.vlan}"


def _set_priorities(seats: list[Seat]) -> list[Step]:
    return by_device((switch, [priority_line(tree.vlan, tree.priorities[switch])]) for tree, switch in seats)


def _by_switch(seats: list[Seat]) -> dict[tuple[Device, int | None], list[int]]:
    """Each switch's VLANs, with its priority in them if that was stated."""
    vlans: dict[tuple[Device, int | None], list[int]] = {}
    for tree, switch in seats:
        vlans.setdefault((switch, tree.priorities[switch] if switch in tree.stated else None), []).append(tree.vlan)
    return vlans


def _stated_priorities(seats: list[Seat]) -> list[Check]:
    return [
        BridgePriority(device=switch.name, vlan=tree.vlan, priority=tree.priorities[switch])
        for tree, switch in seats
        if switch in tree.stated
    ]


class SpanningTree(Topic):
    id = "stp"
    order = Phase.SWITCHING + 30

    def needs(self, blueprint: Blueprint) -> Needs:
        on_links = [*blueprint.all("stp.cost"), *blueprint.all("stp.port_priority"), *blueprint.all("stp.root_guard")]
        on_edges = [each for each in (*blueprint.all("stp.portfast"), *blueprint.all("stp.bpduguard")) if each.value]
        names = {each.setting.name for each in request.in_section(blueprint, "stp")}
        if names and names <= EDGE_SETTINGS and request.has_one_switch(blueprint):
            return request.switched(blueprint) | Needs(host_ports=request.ports_named(on_edges))
        return request.with_vlans_if_possible(blueprint) | Needs(
            switches=2,
            usual_switches=3,
            switch_loop=True,
            trunk_ports=request.ports_named(on_links),
            host_ports=request.ports_named(on_edges),
        )

    def tasks(self, network: Network) -> Iterator[Task]:
        if trees(network) or (network.sites and network.stated("stp.mode")):
            yield self._mode(network)
        if trees(network):
            yield from self._priorities(network)
        if tuned := tunings(network):
            yield self.task(
                "tuning",
                network,
                steps=by_device((each.port.device, on_interface(each.port, each.line)) for each in tuned),
                checks=[*(check for each in tuned for check in each.checks), *broadcasts(crossings(network))],
                verify=[run(tuned[0].port.device, f"show spanning-tree vlan {tuned[0].seen_in[0]} | begin Interface")],
                tuned=tuned,
            )
        if steered := detour(network):
            yield self._detour(network, *steered)
        if edges(network):
            yield self._edges(network, edges(network))
        if guarded := guarded_ports(network):
            yield self.task(
                "root-guard",
                network,
                steps=on_ports((port, [ROOT_GUARD]) for port in guarded),
                checks=[*(has_line(port, ROOT_GUARD) for port in guarded), *broadcasts(crossings(network))],
                ports=guarded,
            )

    def _mode(self, network: Network) -> Task:
        sites = [site for site in network.sites if site.uplinks] or network.sites
        modes = {each: network.settings(StpSettings, each).mode for site in sites for each in site.switches}
        for statement in network.stated("stp.mode"):
            named = [each for each in network.devices_in(statement.scope) if network.site_of(each)]
            modes |= {each: network.settings(StpSettings, each).mode for each in named}
        by_mode: dict[TreeMode, list[Device]] = {}
        for switch, mode in modes.items():
            by_mode.setdefault(mode, []).append(switch)
        lines = {switch: f"spanning-tree mode {mode}" for switch, mode in modes.items()}
        first = next(iter(trees(network)), None)
        return self.task(
            "rapid",
            network,
            steps=[configure(switch, line) for switch, line in lines.items()],
            checks=[Configured(device=switch.name, line=line) for switch, line in lines.items()],
            verify=[run(first.links[-1].far.device, _show(first))] if first else [],
            by_mode=by_mode,
            vlan=first.vlan if first else None,
            has_loop=bool(first and any(is_on_loop(link, first.links) for link in first.links)),
        )

    def _priorities(self, network: Network) -> Iterator[Task]:
        roots = [(tree, tree.root) for tree in trees(network)]
        yield self.task(
            "root",
            network,
            steps=_set_priorities(roots),
            checks=[
                *(RootBridge(device=switch.name, vlan=tree.vlan) for tree, switch in roots),
                *_stated_priorities(roots),
                *broadcasts(crossings(network)),
            ],
            verify=[run(beside_root(roots[0][0])[0][1].device, "show spanning-tree root")],
            seats=_by_switch(roots),
        )
        if deputies := [(tree, tree.secondary) for tree in trees(network) if tree.secondary]:
            yield self._secondary(network, deputies)
        others = [(tree, each) for tree in trees(network) for each in tree.priorities]
        if others := [seat for seat in others if seat not in (*roots, *deputies)]:
            yield self.task(
                "priorities",
                network,
                steps=_set_priorities(others),
                checks=_stated_priorities(others),
                verify=[run(others[0][1], f"{_show(others[0][0])} | include ID")],
                seats=_by_switch(others),
            )

    def _secondary(self, network: Network, seats: list[Seat]) -> Task:
        first, deputy = seats[0]
        spare = [link for link, _ in beside_root(first) if is_on_loop(link, first.links)]
        pairs, cable = [], None
        if spare and not guarded_ports(network):
            cable = spare[0].cables[0].link
            vlans = [
                tree.vlan for tree in trees(network) if spare[0] in tree.links and is_on_loop(spare[0], tree.links)
            ]
            pairs = [pair for pair in crossings(network, first.site) if vlan_of(pair[0]) in vlans]
        return self.task(
            "secondary",
            network,
            steps=_set_priorities(seats),
            checks=[
                *(RootBridge(device=switch.name, vlan=tree.vlan, secondary=True) for tree, switch in seats),
                *_stated_priorities(seats),
                *broadcasts(pairs, cut=cable),
            ],
            verify=[run(deputy, f"{_show(first)} | include ID")],
            seats=_by_switch(seats),
            cable=cable if pairs else None,
        )

    def _detour(self, network: Network, tree: Tree, port: Port, cost: int) -> Task:
        return self.task(
            "cost",
            network,
            steps=[configure_interface(port, f"spanning-tree vlan {tree.vlan} cost {cost}")],
            checks=[
                TreePort(device=port.device.name, interface=port.name, vlan=tree.vlan, role="alternate", raised=True),
                RootBridge(device=tree.root.name, vlan=tree.vlan),
            ],
            verify=[run(port.device, f"{_show(tree)} | begin Interface")],
            port=port,
            vlan=tree.vlan,
            root=tree.root,
        )

    def _edges(self, network: Network, own: list[Edge]) -> Task:
        defaults: dict[Device, list[str]] = {}
        typed: list[tuple[Port, list[str]]] = []
        alike: dict[tuple[bool, bool], list[Port]] = {}
        for edge in own:
            alike.setdefault((edge.portfast, edge.bpduguard), []).append(edge.port)
            site = network.site_of(edge.port.device)
            lines = [] if site and site.vlans and edge.port in site.access else [ACCESS_MODE]
            if edge.by_default:
                defaults[edge.port.device] = [f"{PORTFAST} default"]
                if edge.bpduguard:
                    defaults[edge.port.device].append(f"{PORTFAST} bpduguard default")
                continue
            if edge.portfast:
                lines.append(PORTFAST)
            if edge.bpduguard:
                lines.append(BPDU_GUARD)
            typed.append((edge.port, lines))
        exempt = self._exempt(network, list(defaults))
        typed += [(port, [f"{PORTFAST} disable"]) for port in exempt]
        checks: list[Check] = [edge.check for edge in own]
        checks += [Configured(device=switch.name, line=line) for switch, lines in defaults.items() for line in lines]
        checks += [NotEdgePort(device=port.device.name, interface=port.name) for port in exempt]
        return self.task(
            "portfast",
            network,
            steps=[*on_ports(typed), *by_device(defaults.items())],
            checks=[*checks, *broadcasts(crossings(network) if exempt else [])],
            verify=[run(own[0].port.device, "show spanning-tree | include VLAN|Edge")] if own[0].portfast else [],
            alike={self.phrase("features", portfast=a, bpduguard=b): spans(ports) for (a, b), ports in alike.items()},
            features=self.phrase(
                "features", portfast=any(each.portfast for each in own), bpduguard=any(each.bpduguard for each in own)
            ),
            defaults=sorted(defaults, key=network.devices.index),
            exempt=exempt,
        )

    def _exempt(self, network: Network, switches: list[Device]) -> list[Port]:
        """The links that a default would make edge ports of, since they are not trunks, or not yet."""
        links = [link for link in switch_links(network) if link.vlan or not self.is_lesson(network)]
        return [end.port for link in links for end in link.ends if end.device in switches]

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        return tree_faults(self, network)
