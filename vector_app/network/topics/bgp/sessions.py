"""The config lines and checks that BGP lessons are made of."""

from collections.abc import Iterable, Iterator
from ipaddress import IPv4Address, IPv4Network
from typing import Any

from vector_app.network.blueprint.elements import Device, Purpose
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.bgp import BgpPeering, BgpRoute, BgpRunning, BgpSession
from vector_app.network.lab.checks.routing import HasStaticRoute
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.bgp.settings import BgpSettings
from vector_app.network.topics.composer.steps import by_device, configure, masked, run, under
from vector_app.network.topics.composer.topic import PossibleFault, Topic
from vector_app.network.topics.routing.layout import Announcement
from vector_app.network.topics.routing.plan import routing_plan
from vector_app.network.topics.routing.systems import Session, Systems

SHOW_SESSIONS = "show ip bgp summary | begin Neighbor"
SHOW_TABLE = "show ip bgp | begin Network"


def systems_of(network: Network) -> Systems:
    return routing_plan(network).layout.systems


def heading(network: Network, router: Device) -> str:
    return f"router bgp {systems_of(network).as_of[router]}"


def within(network: Network, router: Device, *lines: str) -> list[str]:
    return under(heading(network, router), *lines)


def bgp_step(network: Network, router: Device, *lines: str) -> Step:
    return configure(router, *within(network, router, *lines))


def bgp_steps(network: Network, lines: Iterable[tuple[Device, str]]) -> list[Step]:
    gathered: dict[Device, list[str]] = {}
    for router, line in lines:
        gathered.setdefault(router, []).append(line)
    return by_device((router, within(network, router, *own)) for router, own in gathered.items())


def router_id(network: Network, router: Device) -> IPv4Address:
    """One that was stated for the whole lab can be only the first router's."""
    for statement in reversed(network.stated("bgp.router_id")):
        if router in (network.devices_in(statement.scope) or network.routers)[:1]:
            return IPv4Address(statement.typed)
    return router.router_id


def password_of(network: Network, session: Session) -> str | None:
    """Both ends have it, whichever it was stated for."""
    found = None
    for statement in sorted(network.stated("bgp.password"), key=lambda statement: statement.scope.rank):
        for side in (session, session.back):
            routers = network.devices_in(statement.scope) or [side.near.device]
            if side.near.device in routers and statement.scope.peer in (None, side.far.device.name):
                found = str(statement.value)
    return found


def remote_as(network: Network, session: Session) -> str:
    return session.line(f"remote-as {systems_of(network).as_of[session.far.device]}")


def neighbor_lines(network: Network, session: Session) -> list[str]:
    lines = [remote_as(network, session)]
    if session.near.subnet is not session.far.subnet:
        lines.append(session.line(f"update-source {session.near.name}"))
    if password := password_of(network, session):
        lines.append(session.line(f"password {password}"))
    return lines


def is_up(session: Session, *, only_internal: bool = False) -> BgpSession:
    near, far = session.near.device.name, session.far.device.name
    return BgpSession(device=near, neighbor=far, address=session.far.ip, only_internal=only_internal)


def peering(session: Session, **settings: Any) -> BgpPeering:
    return BgpPeering(device=session.near.device.name, address=session.far.ip, **settings)


def is_set_up(network: Network, session: Session) -> BgpPeering:
    """The near end has what `neighbor_lines` gives it. Only a loopback is never called from unasked."""
    return peering(
        session,
        remote_as=systems_of(network).as_of[session.far.device],
        source=session.near.ip if session.near.subnet.purpose is Purpose.LOOPBACK else None,
        password=password_of(network, session),
    )


def has_line(network: Network, router: Device, line: str) -> Configured:
    return Configured(device=router.name, under=heading(network, router), line=line)


def network_line(prefix: IPv4Network) -> str:
    return f"network {prefix.network_address} mask {prefix.netmask}"


def announcing(network: Network, announcements: list[Announcement]) -> list[Step]:
    lines = []
    for router in dict.fromkeys(each.router for each in announcements):
        own = [each for each in announcements if each.router == router]
        lines.append((router, [f"ip route {masked(each.prefix)} Null0" for each in own if is_unrouted(network, each)]))
        lines.append((router, within(network, router, *(network_line(each.prefix) for each in own))))
    return by_device(lines)


def is_unrouted(network: Network, announcement: Announcement) -> bool:
    """Whether it was stated, and is no subnet's prefix."""
    return not announcement.subnet and announcement.prefix in network.blueprint.anywhere(BgpSettings).network


def discarding(network: Network, announcements: list[Announcement]) -> list[HasStaticRoute]:
    """The routes to Null0 that let a router announce what it has no interface on."""
    unrouted = [each for each in announcements if is_unrouted(network, each)]
    return [HasStaticRoute(device=each.router.name, prefix=each.prefix, interface="Null0") for each in unrouted]


def announces(router: Device, prefix: IPv4Network) -> BgpRoute:
    return BgpRoute(device=router.name, prefix=prefix, learned_from=router.name)


def hears(router: Device, prefix: IPv4Network, sender: Device | None = None, **details: Any) -> BgpRoute:
    return BgpRoute(device=router.name, prefix=prefix, learned_from=sender.name if sender else None, **details)


class BgpTopic(Topic):
    def process_task(self, network: Network, routers: list[Device]) -> Task:
        as_of = systems_of(network).as_of
        ids = {router: router_id(network, router) for router in routers}
        by_number: dict[int, list[Device]] = {}
        for router in routers:
            by_number.setdefault(as_of[router], []).append(router)
        return self.task(
            "process",
            network,
            steps=bgp_steps(network, ((router, f"bgp router-id {own}") for router, own in ids.items())),
            checks=[BgpRunning(device=each.name, as_number=as_of[each], router_id=own) for each, own in ids.items()],
            verify=[run(routers[0], "show ip bgp summary | include identifier")],
            routers=routers,
            as_of=as_of,
            ids=ids,
            by_number=by_number,
        )

    def session_fault(
        self, kind: str, network: Network, session: Session, plant: list[str], fix: list[str], **values: Any
    ) -> PossibleFault:
        return self.fault(
            kind,
            network,
            plant=[bgp_step(network, session.near.device, *plant)],
            fix=[bgp_step(network, session.near.device, *fix)],
            symptom=[is_up(session.back)],
            verify=[run(session.far.device, SHOW_SESSIONS)],
            touches=[session.name],
            near=session.near,
            far=session.far,
            as_of=systems_of(network).as_of,
            **values,
        )

    def network_faults(
        self, network: Network, announcement: Announcement, symptom: list[Check]
    ) -> Iterator[PossibleFault]:
        """Where nothing else announces the LAN."""
        router, lan = announcement.router, announcement.subnet
        same = [each for each in routing_plan(network).layout.announcements if each.prefix == announcement.prefix]
        if not lan or lan.purpose is not Purpose.LAN or len(same) > 1:
            return
        right, wrong = network_line(lan.network), network_line(next(lan.network.subnets()))
        for kind, plant, fix in (
            ("missing-bgp-network", [f"no {right}"], [right]),
            ("wrong-bgp-mask", [f"no {right}", wrong], [f"no {wrong}", right]),
        ):
            yield self.fault(
                kind,
                network,
                plant=[bgp_step(network, router, *plant)],
                fix=[bgp_step(network, router, *fix)],
                symptom=symptom,
                verify=[run(router, SHOW_TABLE)],
                touches=[lan],
                router=router,
                lan=lan,
            )
