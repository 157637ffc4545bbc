from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Interface

from vector_app.network.lab.checks.interfaces import Address
from vector_app.network.lab.checks.routing import Route
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.spec import Spec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.elements import Member, Role
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import DEFAULT, by_box, configure, on_interface, run
from vector_app.network.topics.composer.topic import Needs, Phase, Topic, Trouble


def address_line(address: IPv4Interface) -> str:
    return f"ip address {address.ip} {address.netmask}"


def bring_up(members: list[Member]) -> list[Step]:
    return by_box(
        (member.box, on_interface(member, address_line(member.address), *["no shutdown"] * _is_port(member)))
        for member in members
    )


def set_up_host(host: Member, gateway: IPv4Address | None) -> Step:
    route = [f"ip route add default via {gateway}"] if gateway else []
    return run(host.box, f"ip addr add {host.address} dev {host.interface}", *route)


def is_addressed(member: Member) -> Address:
    return Address(device=member.device, interface=member.interface, address=member.address)


def _manage(switch: Member) -> Step:
    gateway = [f"ip default-gateway {switch.subnet.gateway}"] if switch.subnet.routers else []
    return configure(switch.box, *on_interface(switch, address_line(switch.address), "no shutdown"), *gateway)


def _is_plain(member: Member) -> bool:
    """Whether its address is simply typed on a port, and is no other topic's to set."""
    return not (member.subnet.vlan or member.leased)


def _has_gateway_now(host: Member) -> bool:
    return bool(host.subnet.routers) and _is_plain(host) and not host.subnet.has_virtual_gateway


def _is_port(member: Member) -> bool:
    return member.subnet.role is not Role.LOOPBACK


class Ipv4Addressing(Topic):
    id = TopicId.IPV4_ADDRESSING
    order = Phase.ADDRESSING

    def needs(self, spec: Spec) -> Needs:
        """As a prerequisite it needs no router: a switching lab has only PCs to address."""
        return Needs(routers=int(self.id in spec.topics or not spec.topics), usual_routers=2, topics=())

    def setup(self, site: Site) -> Iterator[Step]:
        if not site.provider:
            return
        outside = site.members(site.provider)
        if site.lineup.provider_is_router:
            yield from bring_up(outside)
            internet = site.with_role(Role.INTERNET)[0]
            yield set_up_host(internet.hosts[0], internet.gateway)
        else:
            yield from (set_up_host(member, None) for member in outside)

    def tasks(self, site: Site) -> Iterator[Task]:
        def inside(*roles: Role) -> list[Member]:
            members = (member for router in site.routers for member in site.members(router, *roles))
            return [member for member in members if _is_plain(member)]

        gateways, hosts = inside(Role.LAN), [host for lan in site.lans for host in lan.hosts]
        if gateways:
            yield self.task(
                "lans",
                site,
                steps=bring_up(gateways),
                checks=map(is_addressed, gateways),
                verify=[run(gateways[0].box, "show ip interface brief")],
                example=gateways[0],
            )
        if hosts:
            tested = [host for host in hosts if _has_gateway_now(host)]
            yield self.task(
                "hosts",
                site,
                steps=[set_up_host(host, host.subnet.gateway if host.subnet.routers else None) for host in hosts],
                checks=[
                    *map(is_addressed, hosts),
                    *(Route(device=h.device, prefix=DEFAULT, via=h.subnet.gateway) for h in hosts if h.subnet.routers),
                    *(Ping(device=host.device, to=host.subnet.gateway) for host in tested),
                ],
                verify=[run(host.box, f"ping -c 2 {host.subnet.gateway}") for host in tested[:1]],
                example=[*tested, *hosts][0],
            )
        if switches := [member for lan in site.lans for member in lan.management]:
            yield self.task(
                "switches",
                site,
                steps=[_manage(switch) for switch in switches],
                checks=map(is_addressed, switches),
                verify=[run(switches[0].box, "show ip interface brief | include Vlan")],
                switches=switches,
            )
        if ends := inside(Role.LINK, Role.UPLINK):
            yield self.task(
                "links",
                site,
                steps=bring_up(ends),
                checks=[*map(is_addressed, ends), *(_across(end) for end in ends if end is end.subnet.routers[-1])],
                verify=[run(ends[0].box, f"ping {ends[0].peer.ip}"), run(ends[0].box, "show ip route connected")],
                example=ends[0],
            )
        if loopbacks := inside(Role.LOOPBACK):
            yield self.task(
                "loopbacks",
                site,
                steps=bring_up(loopbacks),
                checks=map(is_addressed, loopbacks),
                verify=[run(loopbacks[0].box, "show ip interface brief | include Loopback")],
            )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        for subnet in site.with_role(Role.LAN, Role.LINK):
            if not all(map(_is_plain, subnet.members)):
                continue
            port, tester = subnet.routers[0], subnet.routers[0].peer
            wrong = IPv4Interface((f"192.0.2.{4 * port.box.number + 1}", 30))
            for kind, plant, fix in (
                ("interface-shut", "shutdown", "no shutdown"),
                ("wrong-address", address_line(wrong), address_line(port.address)),
            ):
                yield self.trouble(
                    kind,
                    site,
                    plant=[configure(port.box, *on_interface(port, plant))],
                    fix=[configure(port.box, *on_interface(port, fix))],
                    symptom=[_across(tester, port), is_addressed(port)],
                    verify=[run(port.box, "show ip interface brief")],
                    touches=[subnet, f"{port.box} {kind}"],
                    port=port,
                    tester=tester,
                )
        for host in (host for lan in site.lans if lan.routers for host in lan.hosts):
            yield from self._host_troubles(site, host)

    def _host_troubles(self, site: Site, host: Member) -> Iterator[Trouble]:
        gateway = host.subnet.gateway
        beyond = next((m for m in site.members(host.subnet.routers[0].box) if m.subnet is not host.subnet), None)
        way_out = Route(device=host.device, prefix=DEFAULT, via=gateway)
        yield self.trouble(
            "wrong-gateway",
            site,
            plant=[run(host.box, "ip route del default")],
            fix=[run(host.box, f"ip route replace default via {gateway}")],
            symptom=[way_out, *([Ping(device=host.device, to=beyond.ip)] if beyond else [])],
            verify=[run(host.box, "ip route")],
            touches=[host],
            host=host,
        )
        flush = f"ip addr flush dev {host.interface}"
        narrow = IPv4Interface((host.ip, 31 if gateway in IPv4Interface((host.ip, 30)).network else 30))
        yield self.trouble(
            "wrong-mask",
            site,
            plant=[run(host.box, flush, f"ip addr add {narrow} dev {host.interface}")],
            fix=[run(host.box, flush, *set_up_host(host, gateway).commands)],
            symptom=[Ping(device=host.device, to=gateway), is_addressed(host), way_out],
            verify=[run(host.box, f"ping -c 2 {gateway}")],
            touches=[host],
            host=host,
            narrow=narrow,
        )


def _across(source: Member, target: Member | None = None) -> Ping:
    return Ping(device=source.device, to=(target or source.peer).ip)
