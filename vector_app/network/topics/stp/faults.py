from collections.abc import Iterator

from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.network import Network
from vector_app.network.ios.config.spanning_tree import PRIORITY_STEP
from vector_app.network.lab import ports
from vector_app.network.lab.checks.switching import RootBridge, TreePort, Trunking
from vector_app.network.topics.composer.steps import configure, configure_interface, run
from vector_app.network.topics.composer.topic import PossibleFault, Topic
from vector_app.network.topics.stp.lines import BPDU_GUARD, PORTFAST, priority_line
from vector_app.network.topics.stp.ports import DETOUR_COST, beside_root, detour, edges, guarded_ports, tunings
from vector_app.network.topics.stp.roots import Tree, trees
from vector_app.network.topics.switching.hosts import host_ports
from vector_app.network.topics.switching.links import End, SwitchLink, is_on_loop, switch_links


def tree_faults(topic: Topic, network: Network) -> Iterator[PossibleFault]:
    for tree in trees(network):
        yield from _root_faults(topic, network, tree)
        yield from _cost_fault(topic, network, tree)
    yield from _edge_faults(topic, network)
    for link in switch_links(network):
        if link.vlan is None and (end := _hearing_end(network, link)):
            yield topic.fault(
                "bpduguard-on-uplink",
                network,
                plant=[configure_interface(end.port, BPDU_GUARD)],
                fix=[configure_interface(end.port, "no spanning-tree bpduguard", "shutdown", "no shutdown")],
                symptom=[Trunking(device=end.device.name, interface=end.port.name)],
                verify=[run(end.device, "show interfaces status")],
                touches=[*link.ends, "a spare link"],
                end=end.port,
                other=link.other(end).port,
            )


def _hearing_end(network: Network, link: SwitchLink) -> End | None:
    """An end that is sure to get BPDUs, which are sent away from the root."""
    roots = {tree.root for tree in trees(network) if link in tree.links}
    return next((end for end in link.ends if link.other(end).device in roots), None)


def _name(tree: Tree) -> str:
    return f"tree {tree.vlan} of {tree.site.switches[0]}"


def _root_faults(topic: Topic, network: Network, tree: Tree) -> Iterator[PossibleFault]:
    root, vlan = tree.root, tree.vlan
    faults: list[tuple[str, Device, int | None]] = [("root-priority-lost", root, None)]
    neighbours = [end.device for _, end in beside_root(tree)]
    rivals = sorted(neighbours, key=lambda switch: (switch in tree.priorities, switch.number))
    if tree.priorities[root] and not guarded_ports(network):
        named = {statement.scope.device for statement in network.stated("lab.fault")}
        for rival in dict.fromkeys([rivals[0], *(each for each in rivals if each.name in named)]):
            faults.append(("wrong-root", rival, min(PRIORITY_STEP, tree.priorities[root] - PRIORITY_STEP)))
    for kind, switch, priority in faults:
        yield topic.fault(
            kind,
            network,
            plant=[configure(switch, priority_line(vlan, priority))],
            fix=[configure(switch, priority_line(vlan, tree.priorities.get(switch)))],
            symptom=[RootBridge(device=root.name, vlan=vlan)],
            verify=[run(root, "show spanning-tree root")],
            touches=[_name(tree)],
            vlan=vlan,
            root=root,
            switch=switch,
            priority=priority,
        )


def _cost_fault(topic: Topic, network: Network, tree: Tree) -> Iterator[PossibleFault]:
    """Only where the direct link is certain to be the root port: all links are alike, and no cost was set."""
    steered = detour(network)
    kinds = {ports.family(port.name) for link in tree.links for end in link.ends for port in end.members}
    if tunings(network) or guarded_ports(network) or (steered and steered[0] is tree) or len(kinds) > 1:
        return
    direct = [(link, end) for link, end in beside_root(tree) if is_on_loop(link, tree.links)]
    if not direct:
        return
    parallel = [(link, end) for link, end in direct if end.device == direct[0][1].device]
    _, end = min(parallel, key=lambda pair: (-len(pair[1].members), ports.sort_key(pair[0].other(pair[1]).port.name)))
    port, vlan = end.port, tree.vlan
    yield topic.fault(
        "wrong-stp-cost",
        network,
        plant=[configure_interface(port, f"spanning-tree vlan {vlan} cost {2 * DETOUR_COST}")],
        fix=[configure_interface(port, f"no spanning-tree vlan {vlan} cost")],
        symptom=[TreePort(device=port.device.name, interface=port.name, vlan=vlan, role="root")],
        verify=[run(port.device, f"show spanning-tree vlan {vlan} | begin Interface")],
        # With the way round down, the direct link is used whatever it costs.
        touches=[_name(tree), port, "a spare link"],
        vlan=vlan,
        root=tree.root,
        port=port,
    )


def _edge_faults(topic: Topic, network: Network) -> Iterator[PossibleFault]:
    hosts = {port: host for host, port in host_ports(network).items()}
    for edge in edges(network):
        faults = {}
        if edge.portfast:
            faults["no-portfast"] = (f"{PORTFAST} disable" if edge.by_default else f"no {PORTFAST}", PORTFAST)
        if edge.bpduguard:
            off = "spanning-tree bpduguard disable" if edge.by_default else "no spanning-tree bpduguard"
            faults["no-bpduguard"] = (off, BPDU_GUARD)
        for kind, (plant, fix) in faults.items() if edge.port in hosts else ():
            yield topic.fault(
                kind,
                network,
                plant=[configure_interface(edge.port, plant)],
                fix=[configure_interface(edge.port, fix)],
                symptom=[edge.check],
                touches=[edge.port],
                host=hosts[edge.port],
                port=edge.port,
            )
