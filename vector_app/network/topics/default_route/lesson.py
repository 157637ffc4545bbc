from collections.abc import Iterator
from dataclasses import replace
from ipaddress import ip_network
from typing import Any

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device, Interface
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.routing import Route
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.steps import by_device, configure, run, under
from vector_app.network.topics.composer.topic import PossibleFault, Topic, gets_through
from vector_app.network.topics.default_route.needs import provider_needs
from vector_app.network.topics.routing.checks import (
    has_route,
    is_for_family,
    is_only_route,
    learns_default,
    misdirected,
    over,
    stray_touches,
    styles_of,
    through,
    users_of,
    way_of,
    writing,
)
from vector_app.network.topics.routing.defaults import Origination
from vector_app.network.topics.routing.families import IPV4, IPV6, Family
from vector_app.network.topics.routing.hops import Hop
from vector_app.network.topics.routing.implied import route_needs
from vector_app.network.topics.routing.methods import DEFAULT_ROUTE, ORDER
from vector_app.network.topics.routing.plan import routing_plan
from vector_app.network.topics.routing.routes import Routes

NARROW = {IPV4: ip_network("0.0.0.0/24"), IPV6: ip_network("::/64")}


class DefaultRoute(Topic):
    id = DEFAULT_ROUTE
    order = ORDER[DEFAULT_ROUTE]

    def needs(self, blueprint: Blueprint) -> Needs:
        return route_needs(blueprint) | provider_needs(blueprint)

    def off_limits(self, network: Network) -> list[Device]:
        return network.providers

    def is_needed(self, network: Network) -> bool:
        return bool(network.uplinks) or any(routes.defaults.hops for routes in routing_plan(network).routed)

    def setup(self, network: Network) -> Iterator[Step]:
        """The providers' routes. Behind NAT they have none to the inside, whose addresses they never see."""
        for routes in routing_plan(network).routed:
            yield from writing(hop for hop in routes.providers if hop.router.routes)
            for hop in routes.providers:
                if hop.router.is_host:
                    to = hop.prefix if hop.prefix.prefixlen else "default"
                    yield run(hop.router, f"{routes.family.host_command} route add {to} via {hop.next_hop}")

    def tasks(self, network: Network) -> Iterator[Task]:
        for routes in routing_plan(network).routed:
            defaults = routes.defaults
            stubs = [hop for hop in defaults.stated if hop not in defaults.exits]
            originations = [each for each in defaults.originations if each.topic == self.id]
            parts = [("edge", defaults.exits), ("stub", stubs), ("inner", defaults.inner)]
            parts = [(key, hops) for key, hops in parts if hops]
            direct, rest = self._pings(network, routes)
            for key, hops in parts:
                pings = [*direct] if key == "edge" else []
                if key == parts[-1][0] and not originations:
                    pings += rest
                yield self._writing(network, key, hops, pings)
            if originations:
                yield self._advertising(network, routes.family, originations, rest)

    def _pings(self, network: Network, routes: Routes) -> tuple[list[Ping], list[Ping]]:
        """Those that the edge routers' own default routes complete, and the rest."""
        plan, family, server = routing_plan(network), routes.family, network.internet
        direct, rest = [], family.pings(plan.new_pairs(family, self.order))
        if not server:
            return [], rest
        target, edges = family.ip(server), {hop.router for hop in routes.defaults.exits}
        for hop in routes.defaults.exits:
            if plan.connects(hop.out_of, server, family, self.order) and gets_through(network, hop.out_of, server):
                direct.append(Ping(device=hop.router.name, to=target))
        for lan in network.lans:
            host = next(iter(lan.hosts), None)
            if host and plan.connects(host, server, family, self.order) and gets_through(network, host, server):
                is_direct = all(end.device in edges for end in lan.routers)
                (direct if is_direct else rest).append(Ping(device=host.device.name, to=target))
        return direct, rest

    def _values(self, network: Network, family: Family) -> dict[str, Any]:
        is_second = family is IPV6 and 4 in network.versions
        server = family.ip(network.internet) if network.internet else None
        return {"suffix": "ipv6" if is_second else "", "is_second": is_second, "ipv6": family is IPV6, "server": server}

    def _writing(self, network: Network, key: str, hops: list[Hop], pings: list[Ping]) -> Task:
        family, values = hops[0].family, self._values(network, hops[0].family)
        is_reached = any(ping.device == hops[0].router.name for ping in pings)
        verify = [run(hops[0].router, _show_default(family))]
        if key == "edge":
            verify = [run(hops[0].router, family.show_static if family is IPV6 else "show ip route | begin Gateway")]
            if is_reached:
                verify.append(run(hops[0].router, f"ping {values['server']}"))
        checks: list[Check] = []
        for hop in hops:
            named = {"edge": over(hop), "stub": through(hop)}.get(key)
            checks += has_route(network, hop, self.order, named)
        return self.task(
            key,
            network,
            steps=writing(hops),
            checks=[*checks, *pings],
            verify=verify,
            hops=hops,
            routers=list(dict.fromkeys(hop.router for hop in hops)),
            way_of=way_of,
            styles=styles_of(hops),
            pings=pings,
            is_reached=is_reached,
            **values,
        )

    def _advertising(
        self, network: Network, family: Family, originations: list[Origination], pings: list[Ping]
    ) -> Task:
        protocols = list(dict.fromkeys(each.protocol for each in originations))
        listeners = list(dict.fromkeys(router for each in originations for router in each.listeners))
        sources = {protocol.source for protocol in protocols}
        tables = routing_plan(network).routes[family].tables(self.order)
        checks: list[Check] = []
        for each in originations:
            is_heard = each.is_unconditional or tables.route(each.router, family.default) is not None
            for router in each.listeners if is_heard else []:
                checks += learns_default(network, router, family, sources)
            is_alone = len(originations) == 1 and any(each.protocol.hears_external(network, one) for one in listeners)
            if each.has_one_way or not (is_heard and is_alone):
                checks.append(each.check)
        return self.task(
            "advertise",
            network,
            steps=by_device((each.router, originating(network, each)) for each in originations),
            checks=[*dict.fromkeys(checks), *pings],
            verify=[run(listeners[0], _show_default(family))],
            advertisers=list(dict.fromkeys(each.router for each in originations)),
            routers=listeners,
            protocol=" and ".join(protocol.name for protocol in protocols),
            always=any(each.is_unconditional for each in originations),
            **self._values(network, family),
        )

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        for routes in routing_plan(network).routed:
            for hop in routes.defaults.hops:
                yield from self._route_faults(network, hop)
            if len(routes.defaults.originations) == 1:
                yield from self._advertising_faults(network, routes.family, routes.defaults.originations[0])

    def _route_faults(self, network: Network, hop: Hop) -> Iterator[PossibleFault]:
        family = hop.family
        targets = [network.internet] if network.internet else [lan.hosts[0] for lan in network.lans if lan.hosts]
        pairs = users_of(network, hop, targets)
        if not pairs:
            return
        source, target = pairs[0]
        is_translated = routing_plan(network).is_hidden(source.subnet, family) and hop.router in network.edges
        tester = hop.router if is_translated else source.device
        mistakes: dict[str, Hop | None] = {}
        if is_only_route(network, hop, target):
            mistakes = {"missing-default": None, "wrong-default-mask": replace(hop, prefix=NARROW[family])}
        if stray := misdirected(network, hop):
            mistakes["wrong-default-next-hop"] = stray
        for kind, wrong in mistakes.items():
            if kind not in network.blueprint.lab.fault and not is_for_family(
                network, hop, kind != "wrong-default-mask"
            ):
                continue
            lines = [wrong.line] if wrong else []
            yield self.fault(
                kind,
                network,
                plant=[hop.replaced(*lines)],
                fix=[hop.restored(*lines)],
                symptom=[
                    Ping(device=tester.name, to=family.ip(target)),
                    Route(
                        device=hop.router.name,
                        prefix=hop.prefix,
                        interface=hop.out_of.name,
                        leads_to=family.prefix(target.subnet),
                        relies_on=hop.via.device.name,
                    ),
                ],
                verify=[run(hop.router, family.show_static if family is IPV6 else "show ip route | include Gateway")],
                touches=[
                    f"{hop.router} route {hop.prefix}",
                    *(stray_touches(hop) if wrong and wrong.via.device.is_host else []),
                ],
                hop=hop,
                wrong=wrong,
                tester=tester,
                server=family.ip(target),
            )

    def _advertising_faults(
        self, network: Network, family: Family, origination: Origination
    ) -> Iterator[PossibleFault]:
        server, listeners = network.internet, origination.listeners
        hosts = [
            lan.hosts[0] for lan in network.lans if lan.hosts and lan.routers and lan.routers[0].device in listeners
        ]
        hosts = [host for host in hosts if server and _needs_default(network, family, origination, host, server)]
        if not (server and hosts):
            return
        heading, line = originating(network, origination)
        listener: Device = hosts[0].subnet.routers[0].device
        yield self.fault(
            "default-not-advertised",
            network,
            plant=[configure(origination.router, *under(heading, "no default-information originate"))],
            fix=[configure(origination.router, heading, line)],
            symptom=[
                Ping(device=hosts[0].device.name, to=family.ip(server)),
                Route(device=listener.name, prefix=family.default, source=origination.protocol.source),
            ],
            verify=[run(listener, _show_default(family))],
            touches=[f"{origination.router} originates {family.default}"],
            origination=origination,
            tester=hosts[0].device,
            server=family.ip(server),
        )


def originating(network: Network, origination: Origination) -> list[str]:
    """The heading, and the line under it."""
    heading, line = origination.protocol.originate_default(network, origination.router)[:2]
    return [heading, f"{line} always" if origination.is_unconditional else line]


def _needs_default(
    network: Network, family: Family, origination: Origination, host: Interface, server: Interface
) -> bool:
    plan, router = routing_plan(network), host.subnet.routers[0].device
    entry = plan.routes[family].tables().lookup(router, family.ip(server))
    is_default = (
        entry is not None and not entry.prefix.prefixlen and origination.protocol.hears_external(network, router)
    )
    return is_default and plan.connects(host, server, family) and gets_through(network, host, server)


def _show_default(family: Family) -> str:
    return "show ipv6 route" if family is IPV6 else "show ip route | include Gateway|0.0.0.0/0"
