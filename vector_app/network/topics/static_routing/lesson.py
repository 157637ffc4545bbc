from collections.abc import Iterator

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Interface
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.steps import Pair, by_device, host_pairs, run
from vector_app.network.topics.composer.topic import PossibleFault, Topic, gets_through
from vector_app.network.topics.redistribution.settings import Side
from vector_app.network.topics.routing.checks import (
    has_route,
    hops_on,
    is_chosen,
    is_written,
    styles_of,
    through,
    way_of,
    writing,
)
from vector_app.network.topics.routing.families import IPV4, IPV6, Family, families
from vector_app.network.topics.routing.hops import Hop
from vector_app.network.topics.routing.implied import route_needs
from vector_app.network.topics.routing.methods import ORDER, STATIC, names_provider
from vector_app.network.topics.routing.plan import routing_plan
from vector_app.network.topics.routing.routes import Routes
from vector_app.network.topics.static_routing.faults import route_faults
from vector_app.network.topics.static_routing.settings import StaticSettings
from vector_app.network.topics.static_routing.stand_ins import StandIn, stand_ins, summarised

MOST_TASKS = 4
COUNTS = {2: "two", 3: "three", 4: "four"}


class StaticRouting(Topic):
    id = STATIC
    order = ORDER[STATIC]

    def needs(self, blueprint: Blueprint) -> Needs:
        usual = 0 if any(each.scope.device for each in blueprint.as_first_asked.all("static.route")) else 3
        needs = route_needs(blueprint) | Needs(routers=1 if names_provider(blueprint) else 2, usual_routers=usual)
        if blueprint.anywhere(StaticSettings).summary_route:
            needs |= Needs(lans_each=blueprint.value("network.lan_count", group=Group.ROUTERS) or 0)
        return needs

    def is_needed(self, network: Network) -> bool:
        return any(routes.statics for routes in routing_plan(network).routed)

    def blocks(self, network: Network, source: Interface, target: Interface, port: int | None) -> bool:
        """It answers for all routing: wherever there is no way there and back, a static route would have given one."""
        return not routing_plan(network).connects(source, target, families(network)[0])

    def notes(self, network: Network) -> Iterator[str]:
        plan = routing_plan(network)
        added = [hop.router for routes in plan.routed for hop in routes.statics if not hop.statement]
        if plan.layout.static_lans and not network.stated("static.route"):
            yield self.phrase("static_lans", lans=plan.layout.static_lans)
        elif added and not plan.layout.crossings and (network.stated("static.route") or plan.routes[IPV4].adverts):
            yield self.phrase("gaps", routers=list(dict.fromkeys(added)))

    def setup(self, network: Network) -> list[Step]:
        return by_device((each.owner, each.lines()) for each in stand_ins(network))

    def tasks(self, network: Network) -> Iterator[Task]:
        routed = routing_plan(network).routed
        for routes in routed:
            if branch := self._branch(network, routes):
                yield branch
            else:
                yield from self._planned(network, routes, MOST_TASKS // len(routed))
            for each in stand_ins(network):
                if each.hops[0].family is routes.family:
                    yield self._stand_in(network, each)

    def _planned(self, network: Network, routes: Routes, most_tasks: int) -> Iterator[Task]:
        """Summaries that are left for the learner to work out come last, each as a task."""
        plan, family = routing_plan(network), routes.family
        hops = sorted(routes.statics, key=lambda hop: network.routers.index(hop.router))
        summaries = [hop for hop in hops if summarised(network, hop) and not hop.statement]
        plain = [hop for hop in hops if hop not in summaries]
        pairs = plan.pairs(family, self.order) if plan.new_pairs(family, self.order) and not routes.primaries else []
        routers = list(dict.fromkeys(hop.router for hop in plain))
        size = -(-len(routers) // most_tasks)
        for number, start in enumerate(range(0, len(routers), size or 1), start=1):
            own = [hop for hop in plain if hop.router in routers[start : start + size]]
            is_last = own[-1] is plain[-1] and not summaries
            yield self._routes(network, family, own, pairs if is_last else [], number)
        blocks = list(dict.fromkeys(hop.prefix for hop in summaries))
        for number, block in enumerate(blocks, start=1):
            own = [hop for hop in summaries if hop.prefix == block]
            yield self._summary(network, own, pairs if block == blocks[-1] else [], number)

    def _routes(self, network: Network, family: Family, hops: list[Hop], pairs: list[Pair], number: int) -> Task:
        routers = list(dict.fromkeys(hop.router for hop in hops))
        new = routing_plan(network).new_pairs(family, self.order) if pairs else []
        far = max(new, key=_span, default=None)
        verify = [run(routers[0], family.show_static)]
        if far:
            verify.append(run(far[0].device, f"traceroute {family.ip(far[1])}"))
        return self.task(
            "routes",
            network,
            suffix=number if family is IPV4 else f"ipv6-{number}",
            steps=writing(hops),
            checks=[*(check for hop in hops for check in has_route(network, hop, self.order)), *family.pings(pairs)],
            verify=verify,
            routers=routers,
            hops=hops,
            way_of=way_of,
            styles=styles_of(hops),
            has_ways=any(map(way_of, hops)),
            is_first=number == 1,
            far=far,
            pairs=pairs,
            is_all=_is_every_pair(network, pairs),
            ipv6=family is IPV6,
        )

    def _summary(self, network: Network, hops: list[Hop], pairs: list[Pair], number: int) -> Task:
        family, networks = hops[0].family, summarised(network, hops[0])
        owner = next(lan.routers[0].device for lan in network.lans if family.prefix(lan) == networks[0])
        checks: list[Check] = []
        for hop in hops:
            checks += [*has_route(network, hop, self.order), *_is_alone(network, hop)]
        return self.task(
            "summary",
            network,
            suffix=number if family is IPV4 else f"ipv6-{number}",
            steps=writing(hops),
            checks=[*checks, *family.pings(pairs)],
            verify=[run(hops[0].router, family.show_static)],
            networks=networks,
            count=COUNTS.get(len(networks), str(len(networks))),
            owner=owner,
            is_tight=sum(each.num_addresses for each in networks) == hops[0].prefix.num_addresses,
            is_stand_in=False,
            pairs=pairs,
            **_about(hops),
        )

    def _stand_in(self, network: Network, stand_in: StandIn) -> Task:
        hops, family = stand_in.hops, stand_in.hops[0].family
        checks: list[Check] = []
        for hop in hops:
            checks += [is_chosen(network, hop), *(_is_alone(network, hop) or [is_written(network, hop)])]
        for host in self._testers(network, stand_in):
            for target in dict.fromkeys([stand_in.addresses[0], stand_in.addresses[-1]]):
                checks.append(Ping(device=host.device.name, to=target))
        return self.task(
            stand_in.key,
            network,
            suffix="" if family is IPV4 else "ipv6",
            steps=writing(hops),
            checks=checks,
            verify=[run(hops[0].router, family.show_static)],
            networks=list(stand_in.loopbacks.values()),
            count=COUNTS.get(len(stand_in.loopbacks)),
            owner=stand_in.owner,
            is_tight=True,
            is_stand_in=True,
            pairs=[],
            **_about(hops),
        )

    def _testers(self, network: Network, stand_in: StandIn) -> list[Interface]:
        """The hosts behind the routers that get the route, if they are answered and nothing filters them."""
        plan, family = routing_plan(network), stand_in.hops[0].family
        routers, own = {hop.router for hop in stand_in.hops}, network.interfaces(stand_in.owner)
        testers = []
        for lan in network.lans:
            if not (lan.hosts and lan.routers and all(end.device in routers for end in lan.routers)):
                continue
            host = lan.hosts[0]
            is_answered = plan.routes[family].tables(self.order).steps(stand_in.owner, host) is not None
            if is_answered and all(gets_through(network, host, each) for each in own):
                testers.append(host)
        return testers

    def _branch(self, network: Network, routes: Routes) -> Task | None:
        """Where all the routes are those of one branch, and are about to be redistributed."""
        crossings = [each for each in routing_plan(network).layout.crossings if each.source is Side.STATIC]
        defaults = [hop for hop in routes.statics if not hop.prefix.prefixlen]
        if not crossings or len(defaults) != 1 or styles_of(routes.statics):
            return None
        boundary, branch = crossings[0].boundary, defaults[0].router
        out = [hop for hop in routes.statics if hop is not defaults[0]]
        if not out or any((hop.router, hop.via.device) != (boundary, branch) or hop.statement for hop in out):
            return None
        return self.task(
            "branch",
            network,
            steps=writing(routes.statics),
            checks=[check for hop in routes.statics for check in has_route(network, hop, self.order, through(hop))],
            verify=[run(boundary, routes.family.show_static)],
            boundary=boundary,
            branch=branch,
            prefixes=[hop.prefix for hop in out],
        )

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        for routes in routing_plan(network).routed:
            for hop in routes.statics:
                yield from route_faults(self, network, hop)


def _is_alone(network: Network, hop: Hop) -> list[Check]:
    """The goal asks for one route, so none may be wider or narrower, unless the lab has such a one itself."""
    for other in hops_on(network, hop):
        if other.prefix.prefixlen and other.prefix != hop.prefix and other.prefix.overlaps(hop.prefix):
            return []
    return [is_written(network, hop, alone=True)]


def _about(hops: list[Hop]) -> dict[str, object]:
    routers = [hop.router for hop in hops]
    return {
        "hops": hops,
        "routers": routers,
        "way_of": way_of,
        "styles": styles_of(hops),
        "ipv6": hops[0].family is IPV6,
    }


def _span(pair: Pair) -> int:
    return abs(pair[0].subnet.routers[0].device.number - pair[1].subnet.routers[0].device.number)


def _is_every_pair(network: Network, pairs: list[Pair]) -> bool:
    hosts = [lan.hosts[0] for lan in network.lans if lan.hosts]
    is_open = all(gets_through(network, a, b) for a in hosts for b in hosts) if pairs else False
    return is_open and len(pairs) == len(host_pairs(network, network.lans))
