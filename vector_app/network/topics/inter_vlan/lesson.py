from collections.abc import Iterator
from ipaddress import IPv4Interface

from vector_app.network.ios.config.vlans import DEFAULT_VLAN
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.routing import Route
from vector_app.network.lab.checks.switching import Trunking, VlanGateway
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.spec import Feature, ImpossibleSpec, Spec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.campus import (
    Campus,
    CampusTopic,
    routes_on_switch,
    unless_excluded,
    vlan_of,
)
from vector_app.network.topics.composer.elements import Box, Member, Role
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import DEFAULT, configure, host_pairs, masked, on_interface, pings, run
from vector_app.network.topics.composer.topic import Needs, Phase, Trouble
from vector_app.network.topics.composer.wiring import Port
from vector_app.network.topics.ipv4_addressing import address_line
from vector_app.network.topics.trunk import MAKE_TRUNK, native_line, owns_stick


def _tagging(campus: Campus, vlan: int) -> str:
    return f"encapsulation dot1Q {vlan}" + " native" * (vlan == campus.native)


def _serves(port: Member) -> list[Check]:
    """It has its address in its VLAN, and a host there gets an answer from it."""
    return [
        VlanGateway(device=port.device, vlan=vlan_of(port), address=port.address),
        *(Ping(device=host.device, to=port.ip) for host in port.subnet.hosts[-1:]),
    ]


def _gateways(site: Site) -> tuple[Box, list[Member]]:
    campus = site[Campus]
    assert campus.gateway
    return campus.gateway, [port for lan in campus.lans if (port := lan.on(campus.gateway))]


def _across(site: Site) -> list[tuple[Member, Member]]:
    """A shared gateway address comes with a later topic, and so does traffic that needs it."""
    return host_pairs(site, (lan for lan in site[Campus].lans if not lan.has_virtual_gateway))


class InterVlan(CampusTopic):
    id = TopicId.INTER_VLAN
    order = Phase.ADDRESSING + 10
    honours = (Feature.ROUTER_ON_A_STICK, Feature.SVI)

    def needs(self, spec: Spec) -> Needs:
        if {Feature.ROUTER_ON_A_STICK, Feature.SVI} <= {*spec.options.excluded_features}:
            raise ImpossibleSpec(self.phrase("no_way_left"))
        routers = int(not routes_on_switch(spec))
        trunk = unless_excluded(spec, TopicId.TRUNK) if routers and spec.options.native_vlan else ()
        return Needs(routers, usual_routers=routers, switches=1, routing=True, topics=(TopicId.VLAN, *trunk))

    def arrange(self, site: Site) -> None:
        super().arrange(site)
        if site[Campus].stick and site.wants(Feature.SVI):
            site.notes.append(self.phrase("one_way"))

    def setup(self, site: Site) -> Iterator[Step]:
        campus, (gateway, ports) = site[Campus], _gateways(site)
        if not campus.stick:
            # A multilayer switch's ports outside the VLANs are routed, ready to be addressed like any other.
            routed = (end for end in site.members(gateway, Role.LINK, Role.LAN) if not end.subnet.vlan)
            yield from (configure(gateway, *on_interface(end, "no switchport")) for end in routed)
        elif campus.native != DEFAULT_VLAN and DEFAULT_VLAN in map(vlan_of, ports):
            # A router takes VLAN 1 to be untagged until it is told of another native VLAN.
            yield Port(gateway, f"{campus.stick[1].name}.{campus.native}").configure(_tagging(campus, campus.native))
        if any(topic.order > self.order for topic in site.lineup.given):
            # Starting configs may name these interfaces, which IOS allows only once they exist.
            yield configure(gateway, *(line for port in ports for line in on_interface(port)))

    def tasks(self, site: Site) -> Iterator[Task]:
        campus, (gateway, ports) = site[Campus], _gateways(site)
        if campus.stick and not owns_stick(site):
            switch, router = campus.stick
            native = campus.native if campus.native != DEFAULT_VLAN else None
            yield self.task(
                "trunk",
                site,
                steps=[
                    switch.configure(*MAKE_TRUNK, *([native_line(native)] if native else [])),
                    router.configure("no shutdown"),
                ],
                checks=[Trunking(device=switch.device, interface=switch.name, native=native)],
                verify=[run(switch.box, "show interfaces trunk")],
                switch=switch,
                router=router,
                native=native,
            )
        pairs = _across(site)
        trace = [run(a.box, f"traceroute {b.ip}") for a, b in pairs[:1]]
        for part in (ports[:1], ports[1:]):
            is_routing = campus.stick is not None and part[0] is not ports[0]
            yield self.task(
                "subinterfaces" if campus.stick else "svis",
                site,
                suffix=vlan_of(part[0]),
                steps=[configure(gateway, *(line for port in part for line in self._lines(campus, port)))],
                checks=[*(check for port in part for check in _serves(port)), *pings(pairs * is_routing)],
                verify=[run(gateway, "show ip interface brief | exclude unassigned"), *trace * is_routing],
                ports=part,
                is_first=part[0] is ports[0],
                native=campus.native,
            )
        if not campus.stick:
            yield from self._switch_routing(site, gateway, pairs, trace)

    def _lines(self, campus: Campus, port: Member) -> list[str]:
        if campus.stick:
            return on_interface(port, _tagging(campus, vlan_of(port)), address_line(port.address))
        return on_interface(port, address_line(port.address), "no shutdown")

    def _switch_routing(
        self, site: Site, switch: Box, pairs: list[tuple[Member, Member]], trace: list[Step]
    ) -> Iterator[Task]:
        yield self.task(
            "routing",
            site,
            steps=[configure(switch, "ip routing")],
            checks=pings(pairs) or [Configured(device=switch.name, line="ip routing")],
            verify=[run(switch, "show ip route connected | begin Gateway"), *trace],
            switch=switch,
        )
        if site.routers and not (site.lineup.protocols or site.has(TopicId.STATIC_ROUTING)):
            own, lans = site.members(switch, Role.LINK)[0], site[Campus].lans
            yield self.task(
                "uplink",
                site,
                steps=[
                    configure(switch, f"ip route {masked(DEFAULT)} {own.peer.ip}"),
                    configure(own.peer.box, *(f"ip route {masked(lan.network)} {own.ip}" for lan in lans)),
                ],
                checks=[
                    Route(device=switch.name, prefix=DEFAULT, via=own.peer.ip),
                    *(Ping(device=own.peer.device, to=lan.routers[0].ip) for lan in lans),
                ],
                verify=[run(own.peer.box, "show ip route static | begin Gateway")],
                own=own,
                lans=lans,
            )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        campus, (gateway, ports), pairs = site[Campus], _gateways(site), _across(site)
        for port in ports:
            stray = next(vlan for vlan in range(vlan_of(port) % 1000 + 1, 4095) if vlan not in campus.names)
            wrong = IPv4Interface((f"192.0.2.{128 + 4 * ports.index(port) + 1}", 30))
            faults = {
                "wrong-gateway-address": ([address_line(wrong)], [address_line(port.address)]),
                "gateway-shut": (["shutdown"], ["no shutdown"]),
            }
            if campus.stick:
                faults["wrong-tag"] = ([f"encapsulation dot1Q {stray}"], [_tagging(campus, vlan_of(port))])
            for kind, (plant, fix) in faults.items():
                yield self.trouble(
                    kind,
                    site,
                    plant=[configure(gateway, *on_interface(port, *plant))],
                    fix=[configure(gateway, *on_interface(port, *fix))],
                    symptom=[*_serves(port), *pings(pair for pair in pairs if port.subnet in (m.subnet for m in pair))],
                    verify=[run(gateway, "show ip interface brief | exclude unassigned")],
                    touches=[port.subnet],
                    port=port,
                    stray=stray,
                )
        if campus.stick:
            end = campus.stick[0]
            yield self.trouble(
                "router-port-not-trunk",
                site,
                plant=[end.configure("switchport mode access")],
                fix=[end.configure("switchport mode trunk")],
                symptom=[Trunking(device=end.device, interface=end.name), *pings(pairs)],
                verify=[run(end.box, "show interfaces trunk")],
                touches=[end],
                end=end,
            )
        elif pairs:
            yield self.trouble(
                "routing-off",
                site,
                plant=[configure(gateway, "no ip routing")],
                fix=[configure(gateway, "ip routing")],
                symptom=pings(pairs),
                verify=[run(gateway, "show ip route")],
                touches=[f"{gateway} routing"],
                switch=gateway,
            )
