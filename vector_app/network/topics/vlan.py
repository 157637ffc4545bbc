from collections.abc import Iterator
from itertools import count

from vector_app.network.ios.config.vlans import DEFAULT_VLAN
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.switching import AccessPort, VlanExists
from vector_app.network.lab.spec import Spec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.lab.topology import BUILT_IN_PORTS, DeviceKind
from vector_app.network.topics.composer.campus import (
    Campus,
    CampusTopic,
    broadcasts,
    has_routers,
    has_several_switches,
    sample_ping,
    unless_excluded,
    vlan_of,
)
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import by_box, configure, run, under
from vector_app.network.topics.composer.topic import Needs, Phase, Trouble
from vector_app.network.topics.composer.wiring import Port
from vector_app.network.topics.ipv4_addressing import bring_up

PARKING_VLAN = 999


def create(vlan: int, name: str) -> list[str]:
    return under(f"vlan {vlan}", f"name {name}")


def _access(vlan: int) -> list[str]:
    return ["switchport mode access", f"switchport access vlan {vlan}"]


class Vlans(CampusTopic):
    id = TopicId.VLAN
    order = Phase.SWITCHING
    honours = ("vlans",)

    def needs(self, spec: Spec) -> Needs:
        wanted = [*[TopicId.TRUNK] * has_several_switches(spec), *[TopicId.INTER_VLAN] * has_routers(spec)]
        topics = (TopicId.IPV4_ADDRESSING, *unless_excluded(spec, *wanted))
        return Needs(routers=0, usual_routers=0, switches=1, topics=topics)

    def setup(self, site: Site) -> list[Step]:
        """With no inter-VLAN routing to do it, a router's own port on a VLAN is addressed from the start."""
        campus = site[Campus]
        return [] if campus.gateway else bring_up([member for lan in campus.lans for member in lan.routers])

    def tasks(self, site: Site) -> Iterator[Task]:
        campus = site[Campus]
        first, used = campus.switches[0], {lan.vlan for lan in campus.lans}
        names = {vlan: name for vlan, name in campus.names.items() if vlan in used}
        yield self.task(
            "create",
            site,
            steps=by_box((switch, create(*vlan)) for switch in campus.switches for vlan in names.items()),
            checks=[
                VlanExists(device=switch.name, vlan=vlan, name=name)
                for switch in campus.switches
                for vlan, name in names.items()
            ],
            verify=[run(first, "show vlan brief")],
            switches=campus.switches,
            names=names,
        )
        places = {port: vlan_of(member) for member, port in campus.access.items()}
        places |= {port: link.vlan for link in campus.uplinks if link.vlan for port in (*link.near, *link.far)}
        together = campus.mates(apart=False) + ([] if site.has(TopicId.TRUNK) else campus.crossings())
        ping = sample_ping(site, together)
        yield self.task(
            "access",
            site,
            steps=by_box(port.lines(*_access(vlan)) for port, vlan in places.items()),
            checks=[
                *(AccessPort(device=port.device, interface=port.name, vlan=vlan) for port, vlan in places.items()),
                *broadcasts(together),
                *broadcasts(campus.strangers(), succeeds=False),
            ],
            verify=[run(first, "show vlan brief"), *ping, *[run(first, "show mac address-table dynamic")] * len(ping)],
            members={vlan: [port for port in places if places[port] == vlan] for vlan in sorted({*places.values()})},
        )
        if self.is_lesson(site):
            yield from self._park(site, campus)

    def _park(self, site: Site, campus: Campus) -> Iterator[Task]:
        vlan = next(vlan for vlan in count(PARKING_VLAN, -1) if vlan not in campus.names)
        last = BUILT_IN_PORTS[DeviceKind.SWITCH] - 1
        spare = {
            switch: [Port(switch, f"GigabitEthernet0/{number}") for number in range(switch.ports_used, last + 1)]
            for switch in campus.switches
            if switch.ports_used <= last
        }
        if spare:
            yield self.task(
                "unused",
                site,
                steps=[
                    configure(
                        switch,
                        *create(vlan, "UNUSED"),
                        *under(
                            f"interface range {idle[0].name} - {last}" if idle[1:] else f"interface {idle[0].name}",
                            *_access(vlan),
                            "shutdown",
                        ),
                    )
                    for switch, idle in spare.items()
                ],
                checks=[
                    AccessPort(device=port.device, interface=port.name, vlan=vlan, shutdown=True)
                    for idle in spare.values()
                    for port in idle
                ],
                verify=[run(next(iter(spare)), "show interfaces status")],
                vlan=vlan,
                spare=spare,
            )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        campus = site[Campus]
        for host, port in campus.hosts.items():
            vlan, mate = vlan_of(host), campus.mate_of(host)
            wrong = next(lan.vlan for lan in campus.lans if lan is not host.subnet)
            symptom: list[Check] = [AccessPort(device=port.device, interface=port.name, vlan=vlan)]
            symptom += broadcasts([(host, mate)] if mate else [])
            faults = {
                "wrong-vlan": (port.configure(_access(wrong or DEFAULT_VLAN)[1]), port.configure(*_access(vlan))),
                "access-port-shut": (port.configure("shutdown"), port.configure("no shutdown")),
            }
            if vlan != DEFAULT_VLAN:
                restore = configure(port.box, *create(vlan, campus.names[vlan]))
                faults["missing-vlan"] = (configure(port.box, f"no vlan {vlan}"), restore)
            for kind, (plant, fix) in faults.items():
                yield self.trouble(
                    kind,
                    site,
                    plant=[plant],
                    fix=[fix],
                    symptom=symptom,
                    verify=[run(port.box, "show vlan brief")],
                    touches=[port, *[f"{port.box} VLAN {vlan}"] * (kind != "access-port-shut")],
                    host=host,
                    port=port,
                    vlan=vlan,
                    wrong=wrong,
                )
