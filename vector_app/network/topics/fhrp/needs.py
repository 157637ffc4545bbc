"""What gateway redundancy asks of a network that is yet to be resolved."""

from collections.abc import Iterator
from itertools import count

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.sections import Design
from vector_app.network.blueprint.statements import Group, Statement, state
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.fhrp.settings import FhrpSettings
from vector_app.network.topics.switching.request import in_section

PAIR = 2
SHAPING = ("network.design", "network.complete")


def gateway_needs(blueprint: Blueprint) -> Needs:
    """An uplink can be tracked only if there is a third router for it to lead to."""
    stated = blueprint.anywhere(FhrpSettings)
    named = list(dict.fromkeys(each.scope.device for each in in_section(blueprint, "fhrp") if each.scope.device))
    is_on_switches = any(each.value for key in ("inter_vlan.svi", "device.multilayer") for each in blueprint.all(key))
    routers = blueprint.value("network.count", group=Group.ROUTERS)
    is_open = routers is None and not blueprint.value("network.complete")
    implied = list(_addresses(blueprint))
    if stated.tracked and not is_on_switches and routers in (None, PAIR, PAIR + 1):
        implied += _uplinks(blueprint, named, has_third=routers != PAIR)
    return Needs(
        routers=PAIR + 1 if is_open and (stated.track or stated.tracked or stated.decrement) else PAIR,
        usual_routers=PAIR if is_on_switches else PAIR + 1,
        design=None if is_on_switches else Design.RING,
        shared_gateway=True,
        gateways=tuple(named),
        routing=True,
        ipv4=True,
        implied=tuple(implied),
    )


def _addresses(blueprint: Blueprint) -> Iterator[Statement]:
    for key, meaning in (("fhrp.address", "subnet.gateway"), ("fhrp.address_number", "subnet.gateway_number")):
        for each in blueprint.all(key):
            yield state(meaning, each.value, each.quote, vlan=each.scope.vlan, lan=each.scope.lan)


def _uplinks(blueprint: Blueprint, named: list[str], *, has_third: bool) -> Iterator[Statement]:
    """A tracked port leads to the router beyond the gateways, or else to the other gateway, unless it was cabled."""
    known = [each.scope.device for each in blueprint.all("device.kind") if each.value == DeviceKind.ROUTER]
    names = list(dict.fromkeys([*named, *filter(None, known)]))
    if len(names) > PAIR + 1 or any(map(blueprint.all, SHAPING)):
        return
    spare = (f"R{number}" for number in count(1) if f"R{number}" not in names)
    while len(names) < PAIR + has_third:
        names.append(next(spare))
    tracked = blueprint.all("fhrp.tracked")
    ends = []
    for gateway in names[:PAIR]:
        own = [each for each in tracked if each.scope.device in (gateway, None)]
        ends.append((gateway, own[-1].typed if own and ports.is_physical(own[-1].typed) else None))
    for cable in (each.typed for each in blueprint.all("network.cable")):
        is_taken = any(end[1] and end in ends for end in ((cable.a, cable.a_port), (cable.b, cable.b_port)))
        if is_taken or {cable.a, cable.b} <= set(names):
            return
    for (a, a_port), (b, b_port) in [(end, (names[PAIR], None)) for end in ends] if names[PAIR:] else [ends]:
        yield state("network.cable", {"a": a, "a_port": a_port, "b": b, "b_port": b_port}, tracked[0].quote)
    for name in names:
        yield state("device.kind", DeviceKind.ROUTER, device=name)
