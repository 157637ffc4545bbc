"""What each edge router translates. The routing plan asks this one, so it reads only settings and the network."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from ipaddress import IPv4Address, IPv4Network
from itertools import chain, count

from vector_app.network.blueprint.elements import Device, Interface, Subnet
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.blueprint.statements import Conflict, Statement
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.nat.kinds import Kinds, kinds_of
from vector_app.network.topics.nat.public import free_addresses, make_pool, refuse_clashes
from vector_app.network.topics.nat.settings import INTERFACE, NAT_TOPIC, POOL, NatSettings, StaticRule
from vector_app.network.topics.nat.translations import Mapping, Sharing
from vector_app.network.topics.nat.wording import say
from vector_app.network.topics.policy.kinds import list_names
from vector_app.network.topics.policy.parties import party
from vector_app.network.topics.policy.premises import outside_interfaces, premises, routed_lans


@dataclass(frozen=True)
class NatPlan:
    outsides: list[Interface]
    mappings: list[Mapping]
    sharings: list[Sharing]

    @property
    def edges(self) -> list[Device]:
        return list(dict.fromkeys(each.device for each in self.outsides))


@derived
def nat_plan(network: Network) -> NatPlan | None:
    if NAT_TOPIC not in network.needs.topics:
        return None
    outsides = outside_interfaces(network)
    if not outsides or any(each.device.kind is not DeviceKind.ROUTER for each in outsides):
        raise ImpossibleSpec(say("no_router"))
    outsides.sort(key=lambda each: not network.settings(NatSettings, each).outside)
    kinds = kinds_of(network.blueprint)
    has_two_uplinks = sum(each.device == outsides[0].device for each in outsides) > 1
    if has_two_uplinks and kinds.interface and not (kinds.pool or network.stated("nat.outside")):
        kinds = replace(kinds, interface=False, pool=True, is_pool_overloaded=True)
    mappings = _mappings(network, outsides[0], is_routed=has_two_uplinks) if kinds.static else []
    sharings = _sharings(network, kinds, outsides, mappings)
    refuse_clashes(network, mappings, sharings)
    return NatPlan(outsides, mappings, sharings)


def _mappings(network: Network, outside: Interface, *, is_routed: bool) -> list[Mapping]:
    stated: list[Statement | None] = [*network.stated("nat.static")]
    free = free_addresses(network, outside, is_routed=is_routed)
    publics: dict[IPv4Address, IPv4Address] = {}
    mappings = []
    for statement in stated or [None]:
        rule: StaticRule = statement.typed if statement else StaticRule()
        inside = party(network, rule.inside or "the server")
        if not inside or len(inside.blocks) != 1 or inside.blocks[0].num_addresses > 1:
            continue
        local = inside.blocks[0][0]
        if inside.is_outside and statement:
            raise Conflict(say("not_inside", address=local), statement)
        hosts = [host for lan in routed_lans(network) for host in lan.hosts if host.ip == local]
        # Beside PAT on the interface, a forwarded port uses the one public address too.
        is_shared = rule.port and not rule.outside and network.settings(NatSettings).has_overload and not is_routed
        on_interface = rule.on_interface or bool(is_shared and kinds_of(network.blueprint).interface)
        public = outside.ip if on_interface else rule.outside or publics.get(local) or next(free)
        publics[local] = public
        mapping = Mapping(outside, local, public, next(iter(hosts), None), rule.protocol, statement=statement)
        public_port = rule.outside_port or rule.port
        mappings.append(replace(mapping, port=rule.port, public_port=public_port, on_interface=on_interface))
    return mappings


def _sharings(network: Network, kinds: Kinds, outsides: list[Interface], mappings: list[Mapping]) -> list[Sharing]:
    whole = {mapping.host for mapping in mappings if not mapping.port}
    lans = [lan for lan in routed_lans(network) if not lan.all_hosts or not whole.issuperset(lan.all_hosts)]
    has_both = kinds.pool and kinds.interface
    pooled: tuple[IPv4Network, ...] = ()
    sharings: list[Sharing] = []
    numbers = _free_numbers(network)
    first_number, second_number = next(numbers), next(numbers)
    if kinds.pool:
        own = _stated_blocks(network, POOL, is_alone=not has_both)
        others = _stated_blocks(network, INTERFACE, is_alone=False) if has_both else ()
        users = [lan for lan in premises(network).user_lans if lan.hosts and lan.network not in others]
        pooled = own or _blocks(users[:1] if has_both else lans)
        name = _stated_list(network, POOL, is_alone=not has_both) or second_number
        pool = make_pool(network, mappings)
        sharings.append(Sharing(outsides[0], name, pooled, pool, kinds.is_pool_overloaded, kinds.is_interface_given))
    rest = [lan for lan in lans if not any(lan.network.overlaps(block) for block in pooled)]
    name = _stated_list(network, INTERFACE, is_alone=True) or first_number
    name = first_number if any(each.list_name == name for each in sharings) else name
    blocks = _stated_blocks(network, INTERFACE, is_alone=True)
    if kinds.interface:
        sharings.append(Sharing(outsides[0], name, blocks or _blocks(rest), is_given=kinds.is_interface_given))
    # A second edge router has addresses of its own, so it overloads its own interface.
    served = {outsides[0].device}
    for outside in outsides:
        if outside.device not in served and sharings:
            served.add(outside.device)
            everything = tuple(dict.fromkeys(block for each in sharings for block in each.blocks))
            sharings.append(Sharing(outside, name, everything, is_given=kinds.is_interface_given))
    return [sharing for sharing in sharings if sharing.blocks]


def _blocks(lans: list[Subnet]) -> tuple[IPv4Network, ...]:
    return tuple(lan.network for lan in lans)


def _stated_for(network: Network, key: str, rule: str, *, is_alone: bool) -> list[Statement]:
    """What names no rule is for the only one, or else for the interface's."""
    kinds = kinds_of(network.blueprint)
    items = {rule, None} if is_alone else {rule}
    return [each for each in network.stated(key) if each.scope.item in items or not (kinds.pool and kinds.interface)]


def _stated_blocks(network: Network, rule: str, *, is_alone: bool) -> tuple[IPv4Network, ...]:
    parties = [party(network, each.typed) for each in _stated_for(network, "nat.sources", rule, is_alone=is_alone)]
    return tuple(dict.fromkeys(block for each in parties if each for block in each.blocks))


def _stated_list(network: Network, rule: str, *, is_alone: bool) -> str | None:
    return next((each.typed for each in _stated_for(network, "nat.access_list", rule, is_alone=is_alone)), None)


def _free_numbers(network: Network) -> Iterator[str]:
    """Standard list numbers that the request has not given to anything."""
    taken = {*list_names(network.blueprint), *(each.typed for each in network.stated("nat.access_list"))}
    return (str(number) for number in chain(range(1, 100), count(1300)) if str(number) not in taken)


def _mapping_of(network: Network, address: IPv4Address, port: int | None) -> Mapping | None:
    plan = nat_plan(network)
    for mapping in plan.mappings if plan else ():
        if mapping.local == address and (port is None or mapping.port in (None, port)):
            return mapping
    return None


def is_published(network: Network, host: Interface, port: int | None = None) -> bool:
    """At all, or on that port. Port 0 stands for a ping."""
    return _mapping_of(network, host.ip, port) is not None


def public_address(network: Network, address: IPv4Address, port: int = 0) -> IPv4Address | None:
    """What the Internet knows an inside address as, if it is translated."""
    if mapping := _mapping_of(network, address, port):
        return mapping.public
    plan = nat_plan(network)
    return next((each.first for each in (plan.sharings if plan else ()) if each.covers(address)), None)


def public_port(network: Network, address: IPv4Address, port: int) -> int:
    mapping = _mapping_of(network, address, port)
    return mapping.public_port if mapping and mapping.public_port else port
