"""Who peers with whom inside each AS."""

from dataclasses import dataclass
from itertools import combinations

from vector_app.network.blueprint.elements import Device, Interface, Purpose
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.topics.bgp.settings import BgpSettings
from vector_app.network.topics.routing.paths import way
from vector_app.network.topics.routing.plan import routing_plan
from vector_app.network.topics.routing.systems import Session

MESH_UP_TO = 5


@dataclass(frozen=True)
class Mesh:
    number: int
    routers: list[Device]
    borders: list[Device]
    reflector: Device | None
    one_way: list[Session]
    """One side of each session."""

    @property
    def sessions(self) -> list[Session]:
        both = [*self.one_way, *(session.back for session in self.one_way)]
        return sorted(
            both, key=lambda each: (self.routers.index(each.near.device), self.routers.index(each.far.device))
        )

    @property
    def on_loopbacks(self) -> bool:
        return all(each.near.subnet.purpose is Purpose.LOOPBACK for each in self.sessions)

    def of(self, router: Device) -> list[Session]:
        return [session for session in self.sessions if session.near.device == router]

    def peers(self, router: Device) -> list[Device]:
        return [session.far.device for session in self.of(router)]


@derived
def meshes(network: Network) -> list[Mesh]:
    systems = routing_plan(network).layout.systems
    found = []
    for number in dict.fromkeys(systems.as_of[router] for router in systems.inside if systems.has_ibgp):
        routers = [router for router in systems.inside if systems.as_of[router] == number]
        reflector = _reflector(network, routers)
        pairs = [pair for pair in combinations(routers, 2) if reflector in (None, *pair)]
        borders = [router for router in routers if router in systems.borders]
        found.append(Mesh(number, routers, borders, reflector, [_session(network, routers, *pair) for pair in pairs]))
    return found


def _reflector(network: Network, routers: list[Device]) -> Device | None:
    for statement in network.stated("bgp.reflector"):
        named = [router for router in network.devices_in(statement.scope) if router in routers]
        if named and statement.value:
            return named[0]
    wanted = network.settings(BgpSettings).reflector
    if wanted is False or len(routers) < 3 or not (wanted or len(routers) > MESH_UP_TO):
        return None
    return next((each for each in routers if network.settings(BgpSettings, each).reflector is not False), None)


def _session(network: Network, routers: list[Device], a: Device, b: Device) -> Session:
    """Between loopbacks that the IGP carries, or else between the two ends of the way from one to the other."""
    near, far = _loopback(network, a), _loopback(network, b)
    if near and far and network.settings(BgpSettings).loopback_peering is not False:
        return Session(near, far)
    layout = routing_plan(network).layout
    links = [link for link in layout.links if sum(end.device in routers for end in link.routers) > 1]
    steps = way(a, [b], links)
    own = steps[0].subnet.on(a)
    assert own
    return Session(own, steps[-1])


def _loopback(network: Network, router: Device) -> Interface | None:
    running = routing_plan(network).layout.interfaces
    carried = [each for protocol, own in running.items() if protocol.version == 4 for each in own]
    return next((each for each in network.interfaces(router, Purpose.LOOPBACK) if each in carried), None)
