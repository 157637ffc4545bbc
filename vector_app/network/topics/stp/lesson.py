from collections.abc import Iterator
from dataclasses import dataclass, field

from vector_app.network.ios.config.vlans import DEFAULT_VLAN
from vector_app.network.lab.checks.switching import EdgePort, RootBridge, TreePort, Trunking
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.spec import Feature, ImpossibleSpec, Spec, TopicId
from vector_app.network.lab.tasks import Task
from vector_app.network.topics.composer.campus import (
    Campus,
    CampusTopic,
    broadcasts,
    vlans_and_trunks,
)
from vector_app.network.topics.composer.elements import Box
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import by_box, configure, run
from vector_app.network.topics.composer.topic import Needs, Phase, Trouble
from vector_app.network.topics.composer.wiring import Port, Uplink, is_on_loop

RAPID = "spanning-tree mode rapid-pvst"
EDGE = ("switchport mode access", "spanning-tree portfast", "spanning-tree bpduguard enable")
PRIMARY, SECONDARY = 24576, 28672
DETOUR_COST = 100
"""More than the way round the largest ring."""


@dataclass
class Roots:
    primary: dict[int, Box] = field(default_factory=dict)
    secondary: dict[int, Box] = field(default_factory=dict)


def _priority(vlan: int, priority: int) -> str:
    return f"spanning-tree vlan {vlan} priority {priority}"


def _towards(campus: Campus, vlan: int, root: Box) -> list[tuple[Uplink, Port]]:
    """The root's links in a VLAN, each with its other end."""
    links = (link for link in campus.uplinks if link.vlan in (None, vlan))
    return [(link, far) for link in links for near, far in (link.ends, link.ends[::-1]) if near.box is root]


class SpanningTree(CampusTopic):
    id = TopicId.STP
    order = Phase.SWITCHING + 30
    honours = ("preferred_device", "ineligible_device", Feature.PORTFAST, Feature.STP_COST)

    def needs(self, spec: Spec) -> Needs:
        topics = (TopicId.IPV4_ADDRESSING, *vlans_and_trunks(spec))
        return Needs(routers=0, usual_routers=0, switches=2, usual_switches=3, topics=topics)

    def arrange(self, site: Site) -> None:
        super().arrange(site)
        campus, roots, options = site[Campus], site[Roots], site.options
        named = {box.name.lower(): box for box in site.boxes}
        preferred, barred = (
            named.get((name or "").lower()) for name in (options.preferred_device, options.ineligible_device)
        )
        if preferred and preferred is barred:
            raise ImpossibleSpec(self.phrase("both", name=preferred))
        for name in (options.preferred_device, options.ineligible_device):
            if name and name.lower() not in named:
                site.notes.append(self.phrase("no_such_switch", name=name))
        # The first switch is the root until someone says otherwise, so it comes last.
        later = campus.switches[1:]
        if site.seed:
            site.random("roots").shuffle(later)
        looped = {end.box for link in campus.uplinks if is_on_loop(link, campus.uplinks) for end in link.ends}
        able = [switch for switch in (*later, campus.switches[0]) if switch is not barred and switch in looped]
        for index, lan in enumerate(campus.shared_lans):
            vlan = lan.vlan or DEFAULT_VLAN
            root = roots.primary[vlan] = preferred if preferred in able else able[index % min(len(able), 2)]
            if spare := [switch for switch in able if switch is not root]:
                roots.secondary[vlan] = spare[0]

    def tasks(self, site: Site) -> Iterator[Task]:
        campus, roots = site[Campus], site[Roots]
        vlan, root = next(iter(roots.primary.items()))
        link, port = _towards(campus, vlan, root)[0]
        show = f"show spanning-tree vlan {vlan}"
        yield self.task(
            "rapid",
            site,
            steps=[configure(switch, RAPID) for switch in campus.switches],
            checks=[Configured(device=switch.name, line=RAPID) for switch in campus.switches],
            verify=[run(campus.switches[-1], show)],
            switches=campus.switches,
            vlan=vlan,
        )
        yield self.task(
            "root",
            site,
            steps=by_box((switch, [_priority(each, PRIMARY)]) for each, switch in roots.primary.items()),
            checks=[
                *(RootBridge(device=switch.name, vlan=each) for each, switch in roots.primary.items()),
                *broadcasts(campus.crossings()),
            ],
            verify=[run(port.box, "show spanning-tree root")],
            roots=roots.primary,
        )
        if roots.secondary:
            yield self.task(
                "secondary",
                site,
                steps=by_box((switch, [_priority(each, SECONDARY)]) for each, switch in roots.secondary.items()),
                checks=[
                    *(RootBridge(device=box.name, vlan=each, secondary=True) for each, box in roots.secondary.items()),
                    *broadcasts(campus.crossings(), cut=link.cables[0]),
                ],
                verify=[run(roots.secondary[vlan], f"{show} | include ID")],
                roots=roots.secondary,
                cable=link.cables[0],
            )
        if not site.refuses(Feature.STP_COST):
            yield self.task(
                "cost",
                site,
                steps=[port.configure(f"spanning-tree vlan {vlan} cost {DETOUR_COST}")],
                checks=[
                    TreePort(device=port.device, interface=port.name, vlan=vlan, role="alternate"),
                    RootBridge(device=root.name, vlan=vlan),
                ],
                verify=[run(port.box, f"{show} | begin Interface")],
                port=port,
                vlan=vlan,
                root=root,
            )
        if not site.refuses(Feature.PORTFAST):
            edges = list(campus.hosts.values())
            yield self.task(
                "portfast",
                site,
                steps=by_box(edge.lines(*EDGE[site.has(TopicId.VLAN) :]) for edge in edges),
                checks=[EdgePort(device=edge.device, interface=edge.name) for edge in edges],
                verify=[run(edges[0].box, "show spanning-tree | include VLAN|Edge")],
                edges=edges,
            )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        campus, roots = site[Campus], site[Roots]
        for index, (vlan, root) in enumerate(roots.primary.items()):
            second = roots.secondary.get(vlan)
            rival = next((box for box in campus.switches if box not in (root, second)), second)
            assert rival
            undo = _priority(vlan, SECONDARY) if rival is second else f"no spanning-tree vlan {vlan} priority"
            faults = {
                "wrong-root": (rival, _priority(vlan, 4096), undo),
                "root-priority-lost": (root, f"no spanning-tree vlan {vlan} priority", _priority(vlan, PRIMARY)),
            }
            for kind, (switch, plant, fix) in faults.items():
                yield self.trouble(
                    kind,
                    site,
                    plant=[configure(switch, plant)],
                    fix=[configure(switch, fix)],
                    symptom=[RootBridge(device=root.name, vlan=vlan)],
                    verify=[run(root, "show spanning-tree root")],
                    touches=[f"tree {vlan}"],
                    vlan=vlan,
                    root=root,
                    switch=switch,
                )
            # The first VLAN's tree has its detour by design.
            if index or site.refuses(Feature.STP_COST):
                _, port = _towards(campus, vlan, root)[0]
                yield self.trouble(
                    "wrong-stp-cost",
                    site,
                    plant=[port.configure(f"spanning-tree vlan {vlan} cost {2 * DETOUR_COST}")],
                    fix=[port.configure(f"no spanning-tree vlan {vlan} cost")],
                    symptom=[TreePort(device=port.device, interface=port.name, vlan=vlan, role="root")],
                    verify=[run(port.box, f"show spanning-tree vlan {vlan} | begin Interface")],
                    touches=[f"tree {vlan}", port],
                    vlan=vlan,
                    root=root,
                    port=port,
                )
        yield from self._port_troubles(site, campus)

    def _port_troubles(self, site: Site, campus: Campus) -> Iterator[Trouble]:
        for host, edge in campus.hosts.items() if not site.refuses(Feature.PORTFAST) else ():
            yield self.trouble(
                "no-portfast",
                site,
                plant=[edge.configure("no spanning-tree portfast")],
                fix=[edge.configure("spanning-tree portfast")],
                symptom=[EdgePort(device=edge.device, interface=edge.name)],
                touches=[edge],
                host=host,
                port=edge,
            )
        for link in campus.trunks if site.has(TopicId.TRUNK) else ():
            end = link.ends[0]
            yield self.trouble(
                "bpduguard-on-uplink",
                site,
                plant=[end.configure("spanning-tree bpduguard enable")],
                fix=[end.configure("no spanning-tree bpduguard", "shutdown", "no shutdown")],
                symptom=[Trunking(device=end.device, interface=end.name)],
                verify=[run(end.box, "show interfaces status")],
                touches=[*link.ends, "a spare link"],
                end=end,
                other=link.ends[1],
            )
