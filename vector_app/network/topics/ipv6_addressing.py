from collections.abc import Iterator
from ipaddress import IPv6Interface

from vector_app.network.lab.checks.interfaces import Address
from vector_app.network.lab.checks.ipv6 import Ipv6Forwarding
from vector_app.network.lab.checks.routing import Route
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.spec import Spec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.elements import Box, Member, Role
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import by_box, configure, on_interface, run
from vector_app.network.topics.composer.topic import Needs, Phase, Topic, Trouble
from vector_app.network.topics.families import Ipv6Family, is_ipv6_only
from vector_app.network.topics.ipv6_plan import link_local, plan_for

ROUTING = "ipv6 unicast-routing"
SUBNET_BIT = 1 << 75


class Addressing(Ipv6Family):
    """The steps and checks that put a site's IPv6 plan in place."""

    def inside(self, *roles: Role) -> list[Member]:
        """In a dual-stack lab, the way to the provider is IPv4 only."""
        site = self._site
        members = (member for box in site.managed for member in site.members(box, *roles))
        return [m for m in members if m.subnet.role is not Role.UPLINK or is_ipv6_only(site.spec)]

    def bring_up(self, members: list[Member]) -> list[Step]:
        return by_box((member.box, on_interface(member, *self._lines(member))) for member in members)

    def _lines(self, member: Member) -> Iterator[str]:
        yield f"ipv6 address {self.address(member)}"
        if member.subnet.role is not Role.LOOPBACK:
            if member.box in self._site.managed:
                yield f"ipv6 address {link_local(member.box, self._site)} link-local"
            yield "no shutdown"

    def set_up_host(self, host: Member, *, gateway: bool = True) -> Step:
        routes = [f"ip -6 route add default via {self.ip(port)}" for port in host.subnet.routers[:gateway]]
        return run(host.box, f"ip -6 addr add {self.address(host)} dev {host.interface}", *routes)

    def has_address(self, member: Member) -> Address:
        return Address(device=member.device, interface=member.interface, address=self.address(member))

    def has_link_local(self, port: Member) -> Address:
        address = IPv6Interface((link_local(port.box, self._site), 64))
        return Address(device=port.device, interface=port.interface, address=address)

    def reaches(self, source: Member, target: Member) -> Ping:
        return Ping(device=source.device, to=self.ip(target))

    def way_out(self, host: Member) -> list[Route | Ping]:
        """A gateway may be given by either of its addresses, so it is tested on an address that lies beyond it."""
        gateway = host.subnet.routers[0]
        beyond = [m for m in self.inside(*Role) if m.box is gateway.box and m.subnet is not host.subnet]
        return [Route(device=host.device, prefix=self.default), self.reaches(host, [*beyond, gateway][0])]


class Ipv6Addressing(Topic):
    id = TopicId.IPV6_ADDRESSING
    order = Phase.ADDRESSING + 75
    honours = ("ipv6_block",)

    def needs(self, spec: Spec) -> Needs:
        return Needs(usual_routers=2, topics=())

    def arrange(self, site: Site) -> None:
        plan_for(site)

    def setup(self, site: Site) -> Iterator[Step]:
        if not (site.provider and is_ipv6_only(site.spec)):
            return
        plan, outside = Addressing(site), site.members(site.provider)
        if site.lineup.provider_is_router:
            yield configure(site.provider, ROUTING)
            yield from plan.bring_up(outside)
            yield plan.set_up_host(site.with_role(Role.INTERNET)[0].hosts[0])
        else:
            yield from (plan.set_up_host(member, gateway=False) for member in outside)

    def tasks(self, site: Site) -> Iterator[Task]:
        plan = Addressing(site)
        routers = _routers(plan)
        locals_ = {box: link_local(box, site) for box in routers}
        yield self.task(
            "routing",
            site,
            steps=[configure(router, ROUTING) for router in routers],
            checks=[Ipv6Forwarding(device=router.name) for router in routers],
            verify=[run(routers[0], "show running-config | include ipv6 unicast")],
            routers=routers,
        )
        if ports := plan.inside(Role.LAN, Role.LOOPBACK):
            gateways = plan.inside(Role.LAN)
            yield self.task(
                "lans",
                site,
                steps=plan.bring_up(ports),
                checks=[*map(plan.has_address, ports), *map(plan.has_link_local, gateways)],
                verify=[run(ports[0].box, "show ipv6 interface brief")],
                example=[*gateways, *ports][0],
                plan=plan,
                link_locals=locals_,
                has_loopbacks=ports != gateways,
            )
        if ends := plan.inside(Role.LINK, Role.UPLINK):
            across = [plan.reaches(end, end.peer) for end in ends if end is end.subnet.routers[-1]]
            yield self.task(
                "links",
                site,
                steps=plan.bring_up(ends),
                checks=[*map(plan.has_address, ends), *map(plan.has_link_local, ends), *across],
                verify=[
                    run(ends[0].box, f"ping {plan.ip(ends[0].peer)}"),
                    run(ends[0].box, "show ipv6 neighbors"),
                    run(ends[0].box, "show ipv6 route"),
                ],
                example=ends[0],
                link_locals=locals_,
            )
        if hosts := [host for lan in site.lans for host in lan.hosts]:
            routed = [host for host in hosts if host.subnet.routers]
            yield self.task(
                "hosts",
                site,
                steps=map(plan.set_up_host, hosts),
                checks=[*map(plan.has_address, hosts), *(check for host in routed for check in plan.way_out(host))],
                verify=[run(host.box, f"ping -c 2 {plan.ip(host.subnet.routers[0])}") for host in routed[:1]],
            )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        plan = Addressing(site)
        for port in (subnet.routers[0] for subnet in site.with_role(Role.LAN, Role.LINK) if subnet.routers):
            if port.peer is port or port.peer.leased:
                continue
            right, wrong = plan.address(port), _slip(plan.address(port))
            for kind, plant, fix in (
                ("ipv6-missing-address", [f"no ipv6 address {right}"], [f"ipv6 address {right}"]),
                ("ipv6-wrong-prefix", _swap(right, wrong), _swap(wrong, right)),
            ):
                yield self.trouble(
                    kind,
                    site,
                    plant=[configure(port.box, *on_interface(port, *plant))],
                    fix=[configure(port.box, *on_interface(port, *fix))],
                    symptom=[plan.has_address(port), plan.reaches(port.peer, port)],
                    verify=[run(port.box, "show ipv6 interface brief")],
                    touches=[plan.network(port.subnet), f"{port.box} {kind}"],
                    port=port,
                    right=right,
                    wrong=wrong,
                )
        for host in (host for lan in site.lans if lan.routers for host in lan.hosts):
            yield self.trouble(
                "ipv6-no-gateway",
                site,
                plant=[run(host.box, "ip -6 route del default")],
                fix=[run(host.box, f"ip -6 route replace default via {plan.ip(host.subnet.routers[0])}")],
                symptom=plan.way_out(host),
                verify=[run(host.box, "ip -6 route")],
                touches=[f"{host} ipv6"],
                host=host,
            )
        # Turning IPv6 routing off also removes OSPFv3, which would make it two faults.
        for router in [] if site.has(TopicId.OSPFV3) else _routers(plan):
            yield self.trouble(
                "ipv6-routing-off",
                site,
                plant=[configure(router, f"no {ROUTING}")],
                fix=[configure(router, ROUTING)],
                symptom=[Ipv6Forwarding(device=router.name)],
                touches=[f"{router} {ROUTING}"],
                router=router,
            )


def _routers(plan: Addressing) -> list[Box]:
    return list(dict.fromkeys(member.box for member in plan.inside(*Role)))


def _slip(address: IPv6Interface) -> IPv6Interface:
    return IPv6Interface((int(address.ip) ^ SUBNET_BIT, address.network.prefixlen))


def _swap(old: IPv6Interface, new: IPv6Interface) -> list[str]:
    return [f"no ipv6 address {old}", f"ipv6 address {new}"]
