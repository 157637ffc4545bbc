"""What translation needs of the network."""

from collections.abc import Iterator
from ipaddress import IPv4Interface, IPv4Network

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.resolving.stated_addresses import INTERNET, UPLINK_LENGTH, UPLINKS
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Scope, Statement, state
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.nat.kinds import kinds_of
from vector_app.network.topics.nat.settings import NatSettings
from vector_app.network.topics.policy.ends import Ends
from vector_app.network.topics.policy.premises import PRIVATE, SERVER

SPARE_LINK = IPv4Network("198.18.255.0/29")


def nat_needs(blueprint: Blueprint) -> Needs:
    kinds, rules = kinds_of(blueprint), [each.typed for each in blueprint.all("nat.static")]
    is_server_open = kinds.static and (not rules or any(rule.inside is None for rule in rules))
    own = Needs(
        uplinks=1,
        routing=True,
        ipv4=True,
        lans=2 if kinds.pool and kinds.interface else 1,
        servers=(SERVER,) if is_server_open else (),
        uplink_ports=_uplink_ports(blueprint),
        implied=(
            *_edges(blueprint),
            *_roles_by_address(blueprint),
            *_uplink(blueprint),
            *_clear_of_public_addresses(blueprint),
        ),
    )
    return own | Ends(blueprint).needs()


def _uplink_ports(blueprint: Blueprint) -> tuple[Scope, ...]:
    """Those that were called outside, or else the first that nothing has claimed, where some were called inside."""
    outside = tuple(each.scope for each in blueprint.all("nat.outside") if each.typed and each.scope.port)
    inside = [each.scope for each in blueprint.all("nat.inside") if each.typed and each.scope.port]
    if outside or not inside:
        return outside
    claimed = {each.scope.port for each in blueprint.stated}
    slot = str(inside[0].port).rpartition("/")[0]
    free = [f"{slot}/{number}" for number in range(len(claimed) + 1) if f"{slot}/{number}" not in claimed]
    return (Scope(device=inside[0].device, port=free[0]),) if slot else ()


def _uplink(blueprint: Blueprint) -> Iterator[Statement]:
    """An outside interface that has an address, and nothing at its other end, leads to the provider."""
    addresses = [each for each in blueprint.all("interface.address") if isinstance(each.typed, IPv4Interface)]
    providers = [each.scope.device for each in blueprint.all("device.role") if each.typed is Role.PROVIDER]
    cabled = {end for each in blueprint.all("network.cable") for end in (each.typed.a_port, each.typed.b_port)}
    for outside in blueprint.all("nat.outside")[:1]:
        for address in addresses:
            device, port = address.scope.device, address.scope.port
            is_there = port and port == outside.scope.port and outside.scope.device in (None, device)
            mates = [each for each in addresses if each.typed.network == address.typed.network]
            if is_there and len(mates) == 1 and port not in cabled and not blueprint.value("network.complete"):
                provider = next(filter(None, providers), "ISP")
                yield state("device.role", Role.PROVIDER, device=provider)
                yield state("network.cable", {"a": device, "a_port": port, "b": provider})


def _clear_of_public_addresses(blueprint: Blueprint) -> Iterator[Statement]:
    """The provider's link and the Internet usually have addresses that requests like for NAT too."""
    keys = ("interface.address", "subnet.prefix", "network.subnets", "network.outside_subnet")
    stated = [IPv4Network(str(each.typed), strict=False) for key in keys for each in blueprint.all(key)]
    if not all(map(_is_private, stated)):
        return
    settings = blueprint.anywhere(NatSettings)
    spans = [(rule.outside, rule.outside) for rule in settings.static if rule.outside]
    if settings.pool_first:
        spans.append((settings.pool_first, max(settings.pool_first, settings.pool_last or settings.pool_first)))
    elif settings.pool_prefix:
        spans.append((settings.pool_prefix[0], settings.pool_prefix[-1]))
    usual = [block for block in (INTERNET, UPLINKS) if any(first in block for first, _ in spans)]
    for link in (link for block in usual for link in (*block.subnets(new_prefix=UPLINK_LENGTH), SPARE_LINK)):
        is_held = [link[2] < first and last < link[-1] for first, last in spans]
        is_apart = [last < link[0] or link[-1] < first for first, last in spans]
        if all(held or apart for held, apart in zip(is_held, is_apart, strict=True)):
            yield state("network.outside_subnet", link)
            return


def _edges(blueprint: Blueprint) -> Iterator[Statement]:
    for key in ("nat.border", "nat.outside", "nat.inside"):
        for statement in blueprint.all(key):
            if statement.typed and statement.scope.device:
                yield state("device.role", Role.EDGE, device=statement.scope.device)


def _roles_by_address(blueprint: Blueprint) -> Iterator[Statement]:
    """A router with only public addresses, on the public link of one with private ones too, is the provider."""
    if any(each.typed is Role.PROVIDER for each in blueprint.all("device.role")):
        return
    subnets: dict[str, list[IPv4Network]] = {}
    for statement in blueprint.all("interface.address"):
        name = statement.scope.device
        if name and blueprint.value("device.kind", device=name) is DeviceKind.ROUTER:
            subnets.setdefault(name, []).append(IPv4Network(str(statement.typed), strict=False))
    edges = {each.scope.device for each in _edges(blueprint)}
    inside = [name for name, own in subnets.items() if name in edges or any(map(_is_private, own))]
    for name, own in subnets.items():
        for edge in inside if name not in inside else ():
            if any(one.overlaps(other) for one in own for other in subnets[edge]):
                yield state("device.role", Role.PROVIDER, device=name)
                yield state("device.role", Role.EDGE, device=edge)


def _is_private(subnet: IPv4Network) -> bool:
    return any(subnet.subnet_of(block) for block in PRIVATE)
