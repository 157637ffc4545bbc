from collections.abc import Iterator

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.routing import RouteSource
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.bgp.exits import filtered_routes
from vector_app.network.topics.bgp.needs import bgp_needs, shares_a_number, stated_numbers
from vector_app.network.topics.bgp.sessions import (
    SHOW_SESSIONS,
    SHOW_TABLE,
    BgpTopic,
    announces,
    announcing,
    bgp_steps,
    discarding,
    hears,
    is_set_up,
    is_up,
    neighbor_lines,
    password_of,
    remote_as,
    router_id,
    systems_of,
    within,
)
from vector_app.network.topics.composer.steps import DEFAULT, Pair, by_device, configure, run
from vector_app.network.topics.composer.topic import PossibleFault
from vector_app.network.topics.routing.checks import learns_default
from vector_app.network.topics.routing.families import IPV4
from vector_app.network.topics.routing.layout import Announcement
from vector_app.network.topics.routing.methods import (
    BGP_POLICY,
    EBGP,
    IBGP,
    ORDER,
    REDISTRIBUTION,
    named_topics,
    names_protocol,
    names_provider,
)
from vector_app.network.topics.routing.paths import distances
from vector_app.network.topics.routing.plan import routing_plan
from vector_app.network.topics.routing.systems import Session

PUBLIC_ONLY = "PUBLIC-ONLY"


class Ebgp(BgpTopic):
    id = EBGP
    order = ORDER[EBGP]

    def needs(self, blueprint: Blueprint) -> Needs:
        needs = bgp_needs(blueprint) | Needs(provider_router=True)
        numbers, named = set(stated_numbers(blueprint)), named_topics(blueprint)
        has_other_way = len(numbers) > 1 and (names_protocol(blueprint) or REDISTRIBUTION in named)
        if shares_a_number(blueprint) and not has_other_way:
            needs |= Needs(teaches=(IBGP,))
        if names_protocol(blueprint) or IBGP in named:
            return needs | (
                Needs(routers=2, usual_routers=3) if names_provider(blueprint) else Needs(routers=3, usual_routers=4)
            )
        least = 1 if names_provider(blueprint) else 2
        return needs | Needs(routers=least, usual_routers=len(numbers) - 2 + least if len(numbers) > 1 else 3)

    def notes(self, network: Network) -> Iterator[str]:
        used = systems_of(network).as_of.values()
        if spare := [number for number in dict.fromkeys(stated_numbers(network.blueprint)) if number not in used]:
            yield self.phrase("spare_numbers", numbers=spare)

    def setup(self, network: Network) -> Iterator[Step]:
        """The providers' side. They accept no address that NAT is to hide."""
        plan, systems = routing_plan(network), systems_of(network)
        for provider in (each for each in systems.speakers if each in network.providers):
            rules = [f"deny {subnet}" for subnet in plan.layout.hidden]
            if rules:
                rules.append("permit 0.0.0.0/0 le 32")
            lines = [f"bgp router-id {router_id(network, provider)}"]
            for session in (each for each in systems.external if each.near.device == provider):
                lines += neighbor_lines(network, session)
                if rules:
                    lines.append(session.line(f"prefix-list {PUBLIC_ONLY} in"))
                if session in plan.routes[IPV4].defaults.sent:
                    lines.append(session.line("default-originate"))
            lists = [f"ip prefix-list {PUBLIC_ONLY} {rule}" for rule in rules]
            yield configure(provider, *lists, *within(network, provider, *lines))
            yield from announcing(network, [each for each in _announcements(network) if each.router == provider])

    def tasks(self, network: Network) -> Iterator[Task]:
        plan, systems = routing_plan(network), systems_of(network)
        speakers = [router for router in systems.speakers if router in network.routers]
        if not speakers:
            return
        yield self.process_task(network, speakers)
        yield self._sessions(network)
        defaults = plan.routes[IPV4].defaults
        has_default = any(each.near.device in speakers for each in defaults.sent)
        has_default |= any(each.topic == self.id for each in defaults.originations)
        pairs = plan.new_pairs(IPV4, self.order)
        direct = [pair for pair in pairs if all(end.device in speakers for host in pair for end in host.subnet.routers)]
        if announcements := [each for each in _announcements(network) if each.router in speakers]:
            yield self._networks(network, announcements, direct if has_default else pairs)
        if has_default:
            yield self._default(network, plan.pairs(IPV4, self.order))

    def _sessions(self, network: Network) -> Task:
        systems = systems_of(network)
        own = [each for each in systems.external if each.near.device in network.routers]
        sessions = [each for each in own if each.back not in own[: own.index(each)]]
        heard = []
        for each in own:
            if each.far.device in network.providers:
                offered = [one for one in _announcements(network) if one.router == each.far.device]
                heard += [hears(each.near.device, one.prefix) for one in offered if one not in filtered_routes(network)]
        return self.task(
            "sessions",
            network,
            steps=bgp_steps(
                network, ((each.near.device, line) for each in own for line in neighbor_lines(network, each))
            ),
            checks=[*map(is_up, sessions), *(is_set_up(network, each) for each in own), *heard[:1]],
            verify=[run(own[0].near.device, SHOW_SESSIONS)],
            sessions=sessions,
            as_of=systems.as_of,
            passwords={each: password_of(network, each) for each in sessions},
            heard=heard,
        )

    def _networks(self, network: Network, announcements: list[Announcement], pairs: list[Pair]) -> Task:
        first = announcements[0].router
        announced: dict[object, list[object]] = {}
        for each in announcements:
            announced.setdefault(each.router, []).append(each.prefix)
        nulls = discarding(network, announcements)
        return self.task(
            "networks",
            network,
            steps=announcing(network, announcements),
            checks=[*(check for each in announcements for check in _spread(network, each)), *nulls, *IPV4.pings(pairs)],
            verify=[
                run(first, SHOW_TABLE),
                run(first, "show ip route bgp | begin Gateway"),
                *(run(source.device, f"traceroute {target.ip}") for source, target in pairs[-1:]),
            ],
            announced=announced,
            unrouted=[each.prefix for each in nulls],
            pairs=pairs,
        )

    def _default(self, network: Network, pairs: list[Pair]) -> Task:
        defaults = routing_plan(network).routes[IPV4].defaults
        sent = [each for each in defaults.sent if each.near.device in network.routers]
        originations = [each for each in defaults.originations if each.topic == self.id]
        lines = [(each.near.device, within(network, each.near.device, each.line("default-originate"))) for each in sent]
        lines += [(each.router, each.protocol.originate_default(network, each.router)) for each in originations]
        receivers = list(dict.fromkeys(each.far.device for each in defaults.sent))
        told = {*receivers, *(router for each in originations for router in each.listeners)}
        routers = [router for router in network.routers if router in told]
        checks: list[Check] = [each.check for each in originations if each.has_one_way]
        for router in routers:
            sources = {each.protocol.source for each in originations if router in each.listeners}
            checks += learns_default(network, router, IPV4, sources or {RouteSource.BGP})
        checks += [hears(each.far.device, DEFAULT, each.near.device) for each in sent]
        return self.task(
            "default",
            network,
            steps=by_device(lines),
            checks=[*checks, *IPV4.pings(pairs)],
            verify=[run(routers[0], "show ip route | include Gateway|0.0.0.0/0")],
            senders=list(dict.fromkeys(each.near.device for each in sent)),
            receivers=receivers,
            routers=routers,
            protocols=list(dict.fromkeys(each.protocol.name for each in originations)),
            pairs=pairs,
        )

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        for session in systems_of(network).external:
            if session.near.device in network.routers:
                yield from self._session_faults(network, session)
        for each in _announcements(network):
            if each.router in network.routers and each not in filtered_routes(network):
                yield from self.network_faults(network, each, _spread(network, each))

    def _session_faults(self, network: Network, session: Session) -> Iterator[PossibleFault]:
        plan, as_of = routing_plan(network), systems_of(network).as_of
        number, shut, password = as_of[session.far.device], session.line("shutdown"), password_of(network, session)
        other = next(each for each in (number - 10, number + 10, number - 1) if each > 0 and each not in as_of.values())
        plant = [session.line(f"remote-as {other}")]
        yield self.session_fault("wrong-remote-as", network, session, plant, [remote_as(network, session)])
        yield self.session_fault("neighbor-shutdown", network, session, [shut], [f"no {shut}"])
        plant = [session.line(f"password {password}1" if password else "password peering")]
        fix = [session.line(f"password {password}") if password else f"no {session.line('password')}"]
        yield self.session_fault("bgp-password", network, session, plant, fix, password=password)
        # Removing a neighbour would take its other lines with it.
        if not (plan.layout.methods.has(BGP_POLICY) or session in plan.routes[IPV4].defaults.sent):
            wrong = router_id(network, session.far.device)
            plant = [f"no neighbor {session.far.ip}", f"neighbor {wrong} remote-as {number}"]
            fix = [f"no neighbor {wrong}", *neighbor_lines(network, session)]
            if wrong != session.far.ip:
                yield self.session_fault("wrong-neighbor-address", network, session, plant, fix, wrong=wrong)


def _announcements(network: Network) -> list[Announcement]:
    planned = [each for each in routing_plan(network).layout.announcements if each.topic == EBGP]
    return list(dict.fromkeys([*planned, *(each for each in filtered_routes(network) if each.topic == EBGP)]))


def _spread(network: Network, announcement: Announcement) -> list[Check]:
    """It is announced, and the farthest router of another AS that eBGP alone can tell has heard."""
    plan, router, subnet = routing_plan(network), announcement.router, announcement.subnet
    systems = plan.layout.systems
    checks: list[Check] = [announces(router, announcement.prefix)]
    if any(each.prefix == announcement.prefix for each in filtered_routes(network)):
        return checks
    listeners = [each.far.device for each in systems.external if each.near.device == router]
    if not systems.inside:
        listeners = list(distances(router, [each.near.subnet for each in systems.external]))
    if subnet in plan.layout.hidden:
        listeners = [each for each in listeners if each not in network.providers]
    if listeners and listeners[-1] != router and not (subnet and subnet.on(listeners[-1])):
        checks.append(hears(listeners[-1], announcement.prefix))
    return checks
