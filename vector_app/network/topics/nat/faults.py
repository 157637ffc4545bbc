"""The ways in which translation is broken."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from ipaddress import IPv4Network

from vector_app.network.blueprint.elements import Interface
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.nat import Published, Translated
from vector_app.network.topics.composer.steps import masked, on_interface
from vector_app.network.topics.nat.checks import (
    borrowers,
    inside_interfaces,
    mapping_checks,
    mapping_policy,
    sharing_checks,
    sharing_policy,
)
from vector_app.network.topics.nat.plan import NatPlan
from vector_app.network.topics.nat.translations import Mapping, Sharing
from vector_app.network.topics.policy.settings import Direction
from vector_app.network.topics.policy.traffic import Spot, at, ways

STRAY_LIST = "1999"


@dataclass(frozen=True)
class Slip:
    kind: str
    touches: str
    plant: list[str]
    fix: list[str]
    symptom: list[Check]


def slips(network: Network, plan: NatPlan) -> Iterator[Slip]:
    """With two edge routers, nothing says which one a host's packets take."""
    if len(plan.edges) > 1:
        return
    everything: list[Check] = []
    for sharing in plan.sharings:
        if checks := sharing_checks(network, plan, sharing, with_clients=True):
            everything += checks
            policy = sharing_policy(network, plan, sharing, by_name=False)
            for slip in _in_rule(network, plan, sharing, checks):
                yield replace(slip, symptom=[*slip.symptom, policy])
    if everything:
        yield from _in_sides(network, plan, everything)
    for mapping in plan.mappings:
        mappings = [each for each in plan.mappings if each.local == mapping.local]
        checks = [*mapping_checks(network, plan, mappings), mapping_policy(mappings, by_name=False)]
        own = [each for each in checks if isinstance(each, Published) and mapping.public_port in (None, each.port)]
        if own:
            yield from _in_mapping(plan, mapping, [own[0], *(check for check in checks if check != own[0])])


def _swap(kind: str, touches: str, right: str, wrong: str, checks: list[Check]) -> Slip:
    return Slip(kind, touches, [f"no {right}", wrong], [f"no {wrong}", right], checks)


def _in_rule(network: Network, plan: NatPlan, sharing: Sharing, checks: list[Check]) -> Iterator[Slip]:
    key, rule, name = sharing.key, sharing.rule, sharing.list_name
    listed = f"{key} list"
    wipe = f"no access-list {name}" if name.isdigit() else f"no ip access-list {sharing.kind} {name}"
    host = next(each for each in borrowers(network, sharing) if each.device.name == checks[0].device)
    holding = [block for block in sharing.blocks if host.ip in block]
    if len(holding) == 1 and 0 < holding[0].prefixlen < 32:
        index = sharing.blocks.index(holding[0])
        before, after, right = sharing.sources[:index], sharing.sources[index + 1 :], sharing.listing(sharing.sources)
        wrong = sharing.listing([*before, masked(holding[0]), *after])
        yield Slip("wrong-nat-list", listed, [wipe, *wrong], [wipe, *right], checks)
        if stranger := _unused_neighbour(network, holding[0]):
            wrong = sharing.listing([*before, f"{stranger.network_address} {stranger.hostmask}", *after])
            yield Slip("wrong-nat-source", listed, [wipe, *wrong], [wipe, *right], checks)
        if before or after:
            yield Slip("lan-not-in-list", listed, [wipe, *sharing.listing([*before, *after])], [wipe, *right], checks)
    stray = str(int(name) + 90) if name.isdigit() and int(name) < 10 else STRAY_LIST
    yield _swap("wrong-list-number", key, rule, replace(sharing, list_name=stray).rule, checks)
    yield Slip("missing-nat-rule", key, [f"no {rule}"], [rule], checks)
    if sharing.pool:
        miscased = replace(sharing, pool=replace(sharing.pool, name=sharing.pool.name.swapcase()))
        yield _swap("wrong-pool-name", key, rule, miscased.rule, checks)
        if sharing.overload and len(checks) > sharing.pool.size:
            yield _swap("missing-overload", key, rule, replace(sharing, overload=False).rule, checks[::-1])
    else:
        inward = replace(sharing, outside=inside_interfaces(network, plan)[0])
        yield _swap("wrong-nat-interface", key, rule, inward.rule, checks)


def _unused_neighbour(network: Network, block: IPv4Network) -> IPv4Network | None:
    others = block.supernet(min(3, block.prefixlen)).subnets(new_prefix=block.prefixlen)
    return next((each for each in others if not any(each.overlaps(lan.network) for lan in network.subnets)), None)


def _marking(interfaces: list[Interface], line: str) -> list[str]:
    return [each for interface in interfaces for each in on_interface(interface, line)]


def _in_sides(network: Network, plan: NatPlan, checks: list[Check]) -> Iterator[Slip]:
    inside, outside = inside_interfaces(network, plan), plan.outsides
    right = [*_marking(inside, "ip nat inside"), *_marking(outside, "ip nat outside")]
    wrong = [*_marking(inside, "ip nat outside"), *_marking(outside, "ip nat inside")]
    yield Slip("sides-swapped", "sides", wrong, right, checks)
    plant, fix = _marking(outside, "no ip nat outside"), _marking(outside, "ip nat outside")
    yield Slip("missing-outside", "sides", plant, fix, checks)
    for interface in inside:
        if symptom := [check for check in checks if _must_enter_by(network, check, interface)]:
            plant, fix = _marking([interface], "no ip nat inside"), _marking([interface], "ip nat inside")
            yield Slip("missing-inside", "sides", plant, fix, symptom)


def _must_enter_by(network: Network, check: Check, interface: Interface) -> bool:
    host = network.device(check.device)
    if not (host and network.internet and isinstance(check, Translated)):
        return False
    found = ways(network, Spot.of(network.interfaces(host)[0]), Spot.of(network.internet))
    return all(at(interface, Direction.IN) in way for way in found)


def _in_mapping(plan: NatPlan, mapping: Mapping, checks: list[Check]) -> Iterator[Slip]:
    touches, right = f"static {mapping.local}", mapping.line
    taken = {each.local for each in plan.mappings}
    neighbour = mapping.local + 1 if int(mapping.local) % 256 < 254 else mapping.local - 1
    if neighbour not in taken:
        yield _swap("wrong-static-address", touches, right, replace(mapping, local=neighbour).line, checks)
    if not mapping.on_interface and sum(each.public == mapping.public for each in plan.mappings) == 1:
        reverse = replace(mapping, local=mapping.public, public=mapping.local)
        yield _swap("static-reversed", touches, right, reverse.line, checks)
    if mapping.port and mapping.port < 65535:
        yield _swap("wrong-forwarded-port", touches, right, replace(mapping, port=mapping.port + 1).line, checks)
    yield Slip("missing-static", touches, [f"no {right}"], [right], checks)
