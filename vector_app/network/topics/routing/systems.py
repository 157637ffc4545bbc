"""Which router is in which autonomous system, and which of them peer."""

from dataclasses import dataclass, field
from itertools import chain, count, permutations

from vector_app.network.blueprint.elements import Device, Interface, Subnet
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Conflict, Group
from vector_app.network.topics.bgp.settings import BgpSettings
from vector_app.network.topics.routing.methods import BGP_POLICY, EBGP, IBGP, REDISTRIBUTION, Methods, phrase
from vector_app.network.topics.routing.paths import islands

FIRST_NUMBER = 65001


@dataclass(frozen=True)
class Session:
    """One router's side of a BGP session, between two interfaces."""

    near: Interface
    far: Interface

    @property
    def back(self) -> "Session":
        return Session(self.far, self.near)

    def line(self, setting: str) -> str:
        return f"neighbor {self.far.ip} {setting}"

    @property
    def name(self) -> str:
        """The same from both sides."""
        return "bgp " + " ".join(sorted([str(self.near), str(self.far)]))


@dataclass(frozen=True)
class Systems:
    as_of: dict[Device, int] = field(default_factory=dict)
    external: tuple[Session, ...] = ()
    """Both sides of each eBGP session."""
    has_ibgp: bool = False
    """Without it, only the borders of a larger AS run BGP. The rest follow a default route, or redistribution."""

    def members(self, router: Device) -> list[Device]:
        """The routers of the same AS."""
        return [other for other, number in self.as_of.items() if number == self.as_of[router]]

    @property
    def inside(self) -> list[Device]:
        """The routers that share an AS, and so an interior protocol."""
        return [router for router in self.as_of if len(self.members(router)) > 1]

    @property
    def speakers(self) -> list[Device]:
        """The routers that have an eBGP session."""
        return [router for router in self.as_of if any(each.near.device == router for each in self.external)]

    @property
    def borders(self) -> list[Device]:
        return [router for router in self.speakers if len(self.members(router)) > 1]

    def is_internal(self, subnet: Subnet) -> bool:
        """Whether two of its routers are in one AS."""
        numbers = [self.as_of.get(member.device) for member in subnet.routers]
        return len(set(numbers)) < len(numbers)


def divide_into_systems(network: Network, methods: Methods, links: list[Subnet], uplinks: list[Subnet]) -> Systems:
    if not methods.has_bgp:
        return Systems()
    stated = _stated_numbers(network)
    groups = _groups(network, methods, links, stated)
    providers = [provider for provider in network.providers if provider.routes]
    if methods.has(EBGP) and (len(groups) == 1 or any(provider in stated for provider in providers)):
        groups += [[provider] for provider in providers]
    as_of = _numbered(network, groups, stated)
    external = []
    for link in (*links, *uplinks):
        for near, far in permutations(link.routers, 2):
            if near.device in as_of and far.device in as_of and as_of[near.device] != as_of[far.device]:
                external.append(Session(near, far))
    systems = Systems(as_of, tuple(external))
    return Systems(as_of, systems.external, bool(systems.inside) and _needs_ibgp(network, methods, systems))


def _stated_numbers(network: Network) -> dict[Device, int]:
    """A number for the whole lab is only the first to be handed out."""
    numbers = {}
    for statement in sorted(network.stated("bgp.as_number"), key=lambda statement: statement.scope.rank):
        for device in network.devices_in(statement.scope):
            is_named = statement.scope.device or statement.scope.group is Group.PROVIDERS
            if device.routes and (is_named or device in network.routers):
                numbers[device] = statement.typed
        if statement.scope.group is Group.PROVIDERS and not network.devices_in(statement.scope):
            numbers.setdefault(network.routers[-1], statement.typed)
    return numbers


def _groups(network: Network, methods: Methods, links: list[Subnet], stated: dict[Device, int]) -> list[list[Device]]:
    """With an interior protocol the routers are one AS, and one is set apart if eBGP has nobody else to peer with."""
    routers = network.routers
    numbered: dict[int, list[Device]] = {}
    for router in routers:
        if router in stated:
            numbered.setdefault(stated[router], []).append(router)
    groups, rest = list(numbered.values()), [router for router in routers if router not in stated]
    if not (methods.of_version(4) or methods.has(IBGP)):
        groups += [[router] for router in rest]
    elif rest:
        has_provider = any(provider.routes for provider in network.providers)
        if methods.has(BGP_POLICY) and _can_spare_a_router(network, links, groups):
            has_provider = False
        is_named = [router for router in rest if router.role is Role.PROVIDER]
        if methods.has(EBGP) and (is_named or (len(groups) < 2 and not has_provider and len(routers) > 1)):
            for outsider in is_named or _outsiders(network, links, groups):
                if outsider in rest:
                    rest.remove(outsider)
                    groups.append([outsider])
                elif rest:
                    groups.append(rest)
                    rest = []
        _join_nearest(groups, rest, links, stated)
    for group in groups:
        others = [router for router in routers if router not in group]
        if len(islands(group, links, without=others)) > 1 and group[0] in stated:
            quoted = [each for each in network.stated("bgp.as_number") if each.value == stated[group[0]]]
            raise Conflict(phrase("split_system", routers=group, number=stated[group[0]]), *quoted)
    return sorted(groups, key=lambda group: min(map(routers.index, group)))


def _can_spare_a_router(network: Network, links: list[Subnet], groups: list[list[Device]]) -> bool:
    """Whether one can be an AS of its own, and leave two to run the interior protocol, and no LAN in both systems."""
    shared = [lan for lan in network.lans if len(lan.routers) > 1]
    is_sharing = any(lan.on(router) for router in _outsiders(network, links, groups) for lan in shared)
    return len(network.routers) > 2 and not is_sharing


def _outsiders(network: Network, links: list[Subnet], groups: list[list[Device]]) -> list[Device]:
    """The last router that the others can do without in reaching each other."""
    shared = groups[0] if groups and len(groups[0]) > 1 else []
    candidates = [router for router in reversed(network.routers) if router not in shared]
    sharing = {end.device for lan in network.lans if len(lan.routers) > 1 for end in lan.routers}
    candidates.sort(key=lambda router: (router in sharing, router.is_multilayer, router in network.edges))
    fitting = [each for each in candidates if len(islands(network.routers, links, without=[each])) == 1]
    return (fitting or candidates)[:1]


def _join_nearest(
    groups: list[list[Device]], rest: list[Device], links: list[Subnet], stated: dict[Device, int]
) -> None:
    """Routers with no number join a neighbour's AS, unless it is one that was set apart."""
    taken = [router for group in groups for router in group]
    for island in islands(rest, links, without=taken):
        members = [router for router in rest if router in island]
        beside = {end.device for link in links if any(map(link.on, members)) for end in link.routers}
        homes = [each for each in groups if each[0] in stated and each[0].role is not Role.PROVIDER]
        homes = [home for home in homes if not beside.isdisjoint(home)]
        if homes:
            max(homes, key=len).extend(members)
        else:
            groups.append(members)


def _numbered(network: Network, groups: list[list[Device]], stated: dict[Device, int]) -> dict[Device, int]:
    settings = network.settings(BgpSettings)
    asked = [number for number in (settings.as_number, *settings.as_numbers) if number]
    taken = {*stated.values()}
    start = FIRST_NUMBER + 10 * network.variant("as numbers", list(range(50)))
    numbers = chain(asked, count(start))
    as_of = {}
    for group in groups:
        number = next((stated[router] for router in group if router in stated), None)
        number = number or next(each for each in numbers if each not in taken)
        taken.add(number)
        for router in sorted(group, key=network.devices.index):
            as_of[router] = number
    return as_of


def _needs_ibgp(network: Network, methods: Methods, systems: Systems) -> bool:
    """A default route towards the border serves one AS that carries no transit, and has no other default."""
    if methods.has(IBGP):
        return True
    if IBGP in methods.excluded or methods.has(REDISTRIBUTION):
        return False
    outsiders = {each.far.device for each in systems.external if each.near.device in systems.inside}
    is_transit = len(outsiders) > 1 and len(systems.borders) > 1
    has_other_default = bool(network.uplinks or network.stated("default_route.route"))
    if has_other_default and not outsiders <= set(network.providers):
        return True
    # A border cannot announce a LAN that it knows only by a summary.
    if any(protocol.keeps_lans(network) for protocol in methods.of_version(4)):
        return True
    return methods.has(BGP_POLICY) or is_transit or len({systems.as_of[each] for each in systems.inside}) > 1
