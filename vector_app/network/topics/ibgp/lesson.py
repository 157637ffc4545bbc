from collections.abc import Iterator
from itertools import combinations
from typing import Any

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device, Purpose
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import Design, Use
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.tasks import Task
from vector_app.network.topics.bgp.exits import exits_of, filtered_routes
from vector_app.network.topics.bgp.needs import bgp_needs, stated_numbers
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
    peering,
    remote_as,
    systems_of,
)
from vector_app.network.topics.bgp.settings import BgpSettings
from vector_app.network.topics.composer.steps import Pair, configure_interface, run
from vector_app.network.topics.composer.topic import PossibleFault
from vector_app.network.topics.ibgp.meshes import Mesh, meshes
from vector_app.network.topics.routing.families import IPV4
from vector_app.network.topics.routing.layout import Announcement
from vector_app.network.topics.routing.methods import (
    BGP_POLICY,
    EBGP,
    IBGP,
    ORDER,
    named_topics,
    names_protocol,
    names_provider,
    spare_protocol,
)
from vector_app.network.topics.routing.plan import routing_plan
from vector_app.network.topics.routing.systems import Session

CLIENT = "route-reflector-client"
NEXT_HOP_SELF = "next-hop-self"


class Ibgp(BgpTopic):
    id = IBGP
    order = ORDER[IBGP]

    def needs(self, blueprint: Blueprint) -> Needs:
        stated, named = blueprint.anywhere(BgpSettings), named_topics(blueprint)
        routers = blueprint.value("network.count", group=Group.ROUTERS)
        reflects = any(each.value for each in blueprint.all("bgp.reflector"))
        least = 3 if reflects else 2
        has_switches = any(each.value for each in blueprint.all("device.multilayer"))
        if routers is not None and routers < least and not has_switches:
            raise ImpossibleSpec(self.phrase("too_few_to_reflect" if reflects else "too_few", routers=routers))
        topics = []
        if not names_protocol(blueprint):
            if not (protocol := spare_protocol(blueprint)):
                raise ImpossibleSpec(self.phrase("no_igp"))
            topics.append(protocol.id)
        has_room = (routers is None or routers > least) and EBGP not in blueprint.topics(Use.EXCLUDED)
        if (stated.next_hop_self and has_room) or len(set(stated_numbers(blueprint))) > 1:
            topics.append(EBGP)
        has_outside = not {EBGP, BGP_POLICY}.isdisjoint({*named, *topics}) and not names_provider(blueprint)
        is_numbered = len(blueprint.all("bgp.as_number")) > 1
        return bgp_needs(blueprint) | Needs(
            routers=least if is_numbered else least + has_outside,
            usual_routers=0 if is_numbered else least + 1 + has_outside,
            design=Design.STAR
            if stated.reflector and not _names_reflector(blueprint) and BGP_POLICY not in named
            else None,
            loopbacks=stated.loopback_peering is not False,
            topics=tuple(topics),
        )

    def is_needed(self, network: Network) -> bool:
        return systems_of(network).has_ibgp

    def notes(self, network: Network) -> Iterator[str]:
        systems = systems_of(network)
        if network.blueprint.anywhere(BgpSettings).next_hop_self and not systems.external:
            yield self.phrase("no_outside")
        outside = [router for router in systems.speakers if router not in systems.inside and router in network.routers]
        if outside and not network.stated("bgp.as_number"):
            yield self.phrase("outside", routers=outside)

    def tasks(self, network: Network) -> Iterator[Task]:
        plan, every = routing_plan(network), meshes(network)
        if fresh := [router for mesh in every for router in mesh.routers if router not in mesh.borders]:
            yield self.process_task(network, fresh)
        for mesh in every:
            if any(network.settings(BgpSettings, each).next_hop_self is False for each in mesh.borders):
                raise ImpossibleSpec(self.phrase("needs_next_hop_self"))
            pairs = plan.pairs(IPV4, self.order) if mesh is every[-1] else []
            values = {"mesh": mesh, "suffix": mesh.number if len(every) > 1 else ""}
            yield self._sessions(network, mesh, values)
            own = [each for each in _announcements(network, mesh) if each.topic == self.id]
            if own:
                inside = [pair for pair in pairs if all(_is_inside(mesh, host) for host in pair) and not mesh.reflector]
                yield self._networks(network, mesh, own, inside, values)
            if mesh.borders:
                yield self._next_hop(network, mesh, [] if mesh.reflector else pairs, values)
            if mesh.reflector:
                yield self._reflector(network, mesh, mesh.reflector, pairs, values)

    def _sessions(self, network: Network, mesh: Mesh, values: dict[str, Any]) -> Task:
        lines = [(each.near.device, line) for each in mesh.sessions for line in neighbor_lines(network, each)]
        checks: list[Check] = [is_set_up(network, each) for each in mesh.sessions]
        if mesh.reflector:
            checks += [is_up(each.back, only_internal=True) for each in mesh.of(mesh.reflector)]
        else:
            checks += map(is_up, mesh.one_way)
        return self.task(
            "sessions",
            network,
            steps=bgp_steps(network, lines),
            checks=checks,
            verify=[run(mesh.routers[0], SHOW_SESSIONS)],
            passwords={each: password_of(network, each) for each in mesh.one_way},
            **values,
        )

    def _networks(
        self, network: Network, mesh: Mesh, own: list[Announcement], pairs: list[Pair], values: dict[str, Any]
    ) -> Task:
        carried = routing_plan(network).layout.carried(network)
        nulls = discarding(network, own)
        return self.task(
            "networks",
            network,
            steps=announcing(network, own),
            checks=[*(check for each in own for check in _spread(network, mesh, each)), *nulls, *IPV4.pings(pairs)],
            verify=[run(mesh.routers[0], SHOW_TABLE)],
            announcements=own,
            unrouted=[each.prefix for each in nulls],
            is_only_bgp=not any(each.subnet in carried for each in own),
            pairs=pairs,
            **values,
        )

    def _next_hop(self, network: Network, mesh: Mesh, pairs: list[Pair], values: dict[str, Any]) -> Task:
        sessions = [session for border in mesh.borders for session in mesh.of(border)]
        usable = _usable_next_hops(network, mesh)
        checks: list[Check] = [check for check, _ in usable.values()]
        checks += [peering(each, next_hop_self=True) for each in sessions]
        border, lan = next(((border, prefix) for border, (_, prefix) in usable.items()), (mesh.borders[0], None))
        return self.task(
            "next-hop",
            network,
            steps=bgp_steps(network, ((each.near.device, each.line(NEXT_HOP_SELF)) for each in sessions)),
            checks=[*checks, *IPV4.pings(pairs)],
            verify=[run(mesh.peers(border)[-1], f"show ip bgp {lan}")] if lan else [],
            lan=lan,
            is_known=any(_is_in_igp(network, each) for each in systems_of(network).external),
            pairs=pairs,
            **values,
        )

    def _reflector(
        self, network: Network, mesh: Mesh, reflector: Device, pairs: list[Pair], values: dict[str, Any]
    ) -> Task:
        clients, sessions = mesh.peers(reflector), mesh.of(reflector)
        owned = [each for each in _sole_announcements(network, mesh) if each.router in clients]
        others = [client for client in clients if not owned or client != owned[0].router]
        checks = [check for other in others if owned for check in _reflected(network, mesh, owned[0].router, other)]
        return self.task(
            "reflector",
            network,
            steps=bgp_steps(network, ((reflector, each.line(CLIENT)) for each in sessions)),
            checks=[*(peering(each, client=True) for each in sessions), *checks, *IPV4.pings(pairs)],
            verify=[run(others[-1], f"show ip bgp {owned[0].prefix}")] if owned else [],
            clients=clients,
            pairs=pairs,
            **values,
        )

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        for mesh in meshes(network):
            for session in mesh.sessions:
                if session.near.device != mesh.reflector:
                    yield from self._session_faults(network, mesh, session)
            for each in _announcements(network, mesh):
                if each.topic == self.id:
                    yield from self.network_faults(network, each, _spread(network, mesh, each))
            for border, (check, prefix) in _usable_next_hops(network, mesh).items():
                yield self._missing(
                    "missing-next-hop-self", network, mesh.of(border), NEXT_HOP_SELF, [check], lan=prefix
                )
            # One router that is not a client still hears the clients, and they hear it. It takes two to lose a route.
            for a, b in combinations(mesh.of(mesh.reflector) if mesh.reflector else [], 2):
                if checks := _reflected(network, mesh, a.far.device, b.far.device):
                    yield self._missing("missing-reflector-client", network, [a, b], CLIENT, checks)

    def _session_faults(self, network: Network, mesh: Mesh, session: Session) -> Iterator[PossibleFault]:
        wrong = session.line(f"remote-as {64512 + (mesh.number + 1) % 400}")
        yield self.session_fault("wrong-internal-as", network, session, [wrong], [remote_as(network, session)])
        if not mesh.on_loopbacks:
            return
        loopback, symptom = session.near, [is_up(session.back)]
        if loopback.name == session.far.name:
            # Either end's call is enough for a session, so both must come from the wrong address.
            source = f"update-source {loopback.name}"
            yield self._missing("missing-update-source", network, [session, session.back], source, [*symptom])
        yield self.fault(
            "loopback-down",
            network,
            plant=[configure_interface(loopback, "shutdown")],
            fix=[configure_interface(loopback, "no shutdown")],
            symptom=symptom,
            verify=[run(session.far.device, SHOW_SESSIONS)],
            touches=[loopback.subnet, session.name],
            near=loopback,
            far=session.far,
        )

    def _missing(
        self, kind: str, network: Network, sessions: list[Session], setting: str, symptom: list[Check], **values: Any
    ) -> PossibleFault:
        return self.fault(
            kind,
            network,
            plant=bgp_steps(network, ((each.near.device, f"no {each.line(setting)}") for each in sessions)),
            fix=bgp_steps(network, ((each.near.device, each.line(setting)) for each in sessions)),
            symptom=symptom,
            touches=[session.name for session in sessions],
            near=sessions[0].near,
            far=sessions[0].far,
            others=[session.far.device for session in sessions],
            **values,
        )


def _names_reflector(blueprint: Blueprint) -> bool:
    return any(each.scope.device not in (None, "R1") for each in blueprint.all("bgp.reflector"))


def _is_inside(mesh: Mesh, host: Any) -> bool:
    return all(end.device in mesh.routers for end in host.subnet.routers)


def _announcements(network: Network, mesh: Mesh) -> list[Announcement]:
    return [each for each in routing_plan(network).layout.announcements if each.router in mesh.routers]


def _sole_announcements(network: Network, mesh: Mesh) -> list[Announcement]:
    """The LANs that only one router announces."""
    own = _announcements(network, mesh)
    return [each for each in own if each.subnet and sum(other.prefix == each.prefix for other in own) == 1]


def _spread(network: Network, mesh: Mesh, announcement: Announcement) -> list[Check]:
    router, prefix = announcement.router, announcement.prefix
    listener = mesh.peers(router)[-1]
    checks: list[Check] = [announces(router, prefix)]
    if announcement in _sole_announcements(network, mesh):
        checks.append(hears(listener, prefix, router))
        entry = routing_plan(network).routes[IPV4].tables().route(listener, prefix)
        if entry and entry.source is RouteSource.BGP:
            checks.append(Route(device=listener.name, prefix=prefix, source=RouteSource.BGP, exact=True))
    return checks


def _is_in_igp(network: Network, session: Session) -> bool:
    """A next hop on a link that the IGP advertises is usable as it is."""
    return session.near.subnet in routing_plan(network).layout.carried(network)


def _usable_next_hops(network: Network, mesh: Mesh) -> dict[Device, tuple[Check, object]]:
    """For each border router, proof that others can use what it learns. Under policy only one tells them."""
    layout, exits = routing_plan(network).layout, exits_of(network)
    borders = mesh.borders
    if exits and exits.preferred and exits.direct.near.device in mesh.routers:
        borders = [exits.detour.near.device] if exits.detour else []
    found: dict[Device, tuple[Check, object]] = {}
    for border in borders:
        sessions = [each for each in layout.systems.external if each.near.device == border]
        neighbours = [each.far.device for each in sessions if not _is_in_igp(network, each)]
        offered = [
            each for each in layout.announcements if each.router in neighbours and each not in filtered_routes(network)
        ]
        offered = [each for each in offered if each.subnet and not any(map(each.subnet.on, mesh.routers))]
        for each in sorted(offered, key=lambda each: each.subnet is None or each.subnet.purpose is Purpose.LOOPBACK)[
            :1
        ]:
            found[border] = (hears(mesh.peers(border)[-1], each.prefix, border), each.prefix)
    return found


def _reflected(network: Network, mesh: Mesh, a: Device, b: Device) -> list[Check]:
    """Each of two clients has the other's LANs from the reflector."""
    checks: list[Check] = []
    for owner, listener in ((a, b), (b, a)):
        for each in _sole_announcements(network, mesh):
            if each.router == owner:
                checks.append(hears(listener, each.prefix, mesh.reflector))
    return checks
