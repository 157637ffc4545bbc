from collections.abc import Iterator

from vector_app.network.ios.config.vlans import DEFAULT_VLAN
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.discovery import Discovered
from vector_app.network.lab.checks.switching import Trunking
from vector_app.network.lab.spec import Spec, TopicId
from vector_app.network.lab.tasks import Task
from vector_app.network.topics.composer.campus import (
    Campus,
    CampusTopic,
    broadcasts,
    has_routers,
    routes_on_switch,
    sample_ping,
)
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import by_box, configure, run
from vector_app.network.topics.composer.topic import Needs, Phase, Trouble
from vector_app.network.topics.composer.wiring import Port
from vector_app.network.topics.vlan import create

MAKE_TRUNK = ("switchport trunk encapsulation dot1q", "switchport mode trunk")


def native_line(vlan: int) -> str:
    return f"switchport trunk native vlan {vlan}"


def allowed_line(vlans: list[int]) -> str:
    return f"switchport trunk allowed vlan {','.join(map(str, vlans)) or 'none'}"


def owns_stick(site: Site) -> bool:
    """On a lone switch the only trunk is the router's, so that one is this topic's."""
    return site.has(TopicId.TRUNK) and not site[Campus].trunks


def _allowed(campus: Campus) -> list[int]:
    """The router's trunk must carry every VLAN that it routes."""
    return (
        campus.allowed
        if campus.trunks
        else sorted({*campus.allowed, *(lan.vlan or DEFAULT_VLAN for lan in campus.lans)})
    )


class Trunks(CampusTopic):
    id = TopicId.TRUNK
    order = Phase.SWITCHING + 10
    honours = ("native_vlan", "allowed_vlans")

    def needs(self, spec: Spec) -> Needs:
        is_routed = TopicId.INTER_VLAN in spec.topics or (
            has_routers(spec) and TopicId.INTER_VLAN not in spec.excluded_topics
        )
        least = 1 if is_routed and not routes_on_switch(spec) else 2
        return Needs(routers=0, usual_routers=0, switches=least, usual_switches=2, topics=(TopicId.VLAN,))

    def tasks(self, site: Site) -> Iterator[Task]:
        campus = site[Campus]
        ends = [port for link in campus.trunks for port in (*link.near, *link.far)]
        if self.is_lesson(site) and ends:
            yield self._neighbours(site, campus)
        wake = []
        if campus.stick and owns_stick(site):
            ends, wake = [campus.stick[0]], [campus.stick[1].configure("no shutdown")]
        first, crossings, allowed = ends[0], campus.crossings(), _allowed(campus)
        show = run(first.box, "show interfaces trunk")
        yield self.task(
            "trunks",
            site,
            steps=[*by_box(end.lines(*MAKE_TRUNK) for end in ends), *wake],
            checks=[*(Trunking(device=end.device, interface=end.name) for end in ends), *broadcasts(crossings)],
            verify=[show, *sample_ping(site, crossings)],
            ends=ends,
            router=campus.stick[1] if campus.stick and wake else None,
        )
        if (native := campus.native) != DEFAULT_VLAN:
            yield self.task(
                "native",
                site,
                steps=by_box(
                    [
                        *((switch, create(native, campus.names[native])) for switch in campus.switches),
                        *(end.lines(native_line(native)) for end in ends),
                    ]
                ),
                checks=[Trunking(device=end.device, interface=end.name, native=native) for end in ends],
                verify=[run(first.box, f"show interfaces {first.name} switchport")],
                native=native,
                name=campus.names[native],
            )
        stopped = [pair for pair in campus.mates(apart=True) if pair not in crossings]
        yield self.task(
            "allowed",
            site,
            steps=by_box(end.lines(allowed_line(allowed)) for end in ends),
            checks=[
                *(Trunking(device=end.device, interface=end.name, allowed=allowed) for end in ends),
                *broadcasts(crossings),
                *broadcasts(stopped, succeeds=False),
            ],
            verify=[show],
            allowed=allowed,
        )

    def _neighbours(self, site: Site, campus: Campus) -> Task:
        pairs = dict.fromkeys((link.near[0].device, link.far[0].device) for link in campus.trunks)
        return self.task(
            "neighbors",
            site,
            steps=[configure(switch, "lldp run") for switch in campus.switches],
            checks=[Discovered(device=near, neighbor=far, protocol="lldp") for near, far in pairs],
            verify=[run(campus.switches[0], f"show {protocol} neighbors") for protocol in ("cdp", "lldp")],
            switches=campus.switches,
        )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        campus = site[Campus]
        facing = [pair for link in campus.trunks for pair in (link.ends, link.ends[::-1])]
        for end, other in facing or ([list(campus.stick)] if campus.stick else []):
            yield from self._troubles_at(site, end, other)

    def _troubles_at(self, site: Site, end: Port, other: Port) -> Iterator[Trouble]:
        campus, allowed = site[Campus], _allowed(site[Campus])
        lan = site.random(f"pruned {end}").choice(campus.shared_lans)
        stray = next(each.vlan or DEFAULT_VLAN for each in campus.lans if each.vlan != campus.native)
        symptom: list[Check] = [Trunking(device=end.device, interface=end.name, native=campus.native, allowed=allowed)]
        for kind, plant, fix in (
            ("native-mismatch", native_line(stray), native_line(campus.native)),
            ("vlan-not-allowed", allowed_line([vlan for vlan in allowed if vlan != lan.vlan]), allowed_line(allowed)),
            ("trunk-is-access", "switchport mode access", "switchport mode trunk"),
        ):
            yield self.trouble(
                kind,
                site,
                plant=[end.configure(plant)],
                fix=[end.configure(fix)],
                symptom=[*symptom, *broadcasts(campus.crossings())],
                verify=[run(end.box, "show interfaces trunk")],
                touches=[end],
                end=end,
                between=sorted([end.device, other.device]),
                lan=lan,
                stray=stray,
                native=campus.native,
                allowed=allowed,
            )
