"""Any valid Blueprint keeps each stated item, and resolving twice changes nothing."""

from random import Random

import pytest

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.resolving import resolve
from vector_app.network.blueprint.sections import Design
from vector_app.network.blueprint.statements import Group, Scope, state
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.topology import Device, Topology

LESSONS = [
    Needs(routers=2, usual_routers=3),
    Needs(routers=2, usual_routers=4, design=Design.SEGMENT),
    Needs(routers=2, usual_routers=3, design=Design.RING, second_path=True),
    Needs(routers=2, usual_routers=3, design=Design.RING, shared_gateway=True),
    Needs(routers=3, usual_routers=4, lans_each=2, loopbacks=True),
    Needs(routers=1, uplinks=1),
    Needs(routers=1, uplinks=2, provider_router=True),
    Needs(routers=1, lans=2, servers=("SRV",)),
    Needs(routers=1, lan_switches=True, leases=(Scope(),)),
    Needs(routers=1, management=True),
    Needs(routers=1, ipv4=True, ipv6=True),
    Needs(switches=1, vlans=2),
    Needs(switches=1, vlans=2, vlan_gateway=True),
    Needs(switches=1, vlans=2, vlan_gateway=True, multilayer=True),
    Needs(switches=2, vlans=2, native_vlan=True),
    Needs(switches=2, usual_switches=3, switch_loop=True),
    Needs(switches=2, channel_width=2),
]


def open_request(random):
    """Counts and a design, and all that some lessons need."""
    needs = Needs()
    for lesson in random.sample(LESSONS, random.randint(1, 4)):
        needs |= lesson
    stated = []
    if random.random() < 0.5:
        stated.append(state("network.design", random.choice(list(Design))))
    for group, least in ((Group.ROUTERS, 1), (Group.SWITCHES, 1), (Group.PCS, 3)):
        if random.random() < 0.3:
            stated.append(state("network.count", random.randint(least, least + 5), group=group))
    return Blueprint(stated=stated), needs


def met_request(random):
    """An open request with its needs, and a network that has all that it states."""
    while True:
        blueprint, needs = open_request(random)
        try:
            network = resolve(blueprint, needs, seed=random.randrange(1, 99))
        except ImpossibleSpec:
            continue
        if all(has(network, statement) for statement in blueprint.stated):
            return blueprint, needs, network


def detailed_request(random):
    """Some of the facts of a network that exists, so they cannot conflict."""
    blueprint, needs, network = met_request(random)
    facts = network.blueprint.chosen
    shares = {"device": 1, "vlan": 1, "network": random.choice([0, 1]), "interface": random.choice([0, 1])}
    if shares["network"]:
        shares["interface"] = random.choice([0, 0.3, 1])
    stated = [each for each in facts if random.random() < shares[each.key.partition(".")[0]]]
    return Blueprint(stated=[*blueprint.stated, *stated]), needs


def partial_request(random):
    """Some cables, with or without their ports, and the prefixes and gateways of some LANs and links."""
    blueprint, needs, network = met_request(random)
    devices = [each for each in network.blueprint.chosen if each.key.startswith("device.")]
    facts = [*some_cables(network, random), *some_subnets(network, random)]
    return Blueprint(stated=[*blueprint.stated, *devices, *facts]), needs


def some_cables(network, random):
    for cable in random.sample(network.cables, random.randint(0, len(network.cables))):
        ends = {"a": cable.a.device.name, "b": cable.b.device.name}
        for name, port in (("a_port", cable.a), ("b_port", cable.b)):
            if random.random() < 0.5:
                ends[name] = port.name
        yield state("network.cable", ends)


def some_subnets(network, random):
    """Of routers' only links to each other, and of their only LANs."""
    for subnet in network.subnets:
        routers = [member.device for member in subnet.routers]
        rivals = [each for each in network.having(subnet.purpose) if all(map(each.on, routers))]
        if len(rivals) > 1 or subnet.vlan or random.random() < 0.5:
            continue
        if subnet in network.links and not subnet.switches:
            yield state("subnet.prefix", subnet.network, device=routers[0].name, peer=routers[1].name)
        elif subnet in network.lans and len(routers) == 1:
            yield state("subnet.prefix", subnet.network, lan=routers[0].name)
            if random.random() < 0.5:
                yield state("subnet.gateway", subnet.network[-2], lan=str(subnet.network))


def joins(cabling, a, b):
    are_its_devices = (a.device.name, b.device.name) == (cabling.a, cabling.b)
    return are_its_devices and cabling.a_port in (None, a.name) and cabling.b_port in (None, b.name)


def has(network, statement):
    scope, value = statement.scope, statement.typed
    device = scope.device and network.device(scope.device)
    match statement.key:
        case "device.kind":
            return device.kind is value
        case "device.role":
            return device.role is value
        case "device.multilayer":
            return device.is_multilayer
        case "network.count":
            return len(network.in_group(scope.group)) == value
        case "network.cable":
            return any(joins(value, each.a, each.b) or joins(value, each.b, each.a) for each in network.cables)
        case "subnet.prefix":
            return any(each.network == value and network.covers(scope, each) for each in network.subnets)
        case "subnet.gateway":
            return any(each.gateway == value for each in network.subnets_called(scope.lan))
        case "interface.address":
            return any((each.name, each.address) == (scope.port, value) for each in network.interfaces(device))
        case "interface.ipv6_address":
            return any((each.name, each.ipv6_address) == (scope.port, value) for each in network.interfaces(device))
        case "interface.vlan":
            return network.interfaces(device)[0].subnet.vlan == value
        case "vlan.exists":
            return any(scope.vlan in site.vlans for site in network.sites)
        case "vlan.name":
            return any(site.vlans.get(scope.vlan) == value for site in network.sites)
        case "vlan.native":
            return any(site.native == scope.vlan for site in network.sites)
    return statement.key == "network.design"


def assert_valid(network):
    Topology(
        devices=[Device(name=each.name, kind=each.kind) for each in network.devices],
        links=[cable.link for cable in network.cables],
    )
    addresses = [member.ip for subnet in network.subnets for member in subnet.members]
    assert len(addresses) == len(set(addresses))
    assert all(member.address.network == subnet.network for subnet in network.subnets for member in subnet.members)


def assert_sound(network):
    assert_valid(network)
    assert all(network.interfaces(device) for device in network.devices if device.is_host or device.routes)
    assert resolve(network.blueprint, network.needs, network.seed).blueprint == network.blueprint


@pytest.mark.parametrize("batch", range(4))
def test_an_open_request_is_resolved_or_refused_and_resolving_again_changes_nothing(batch):
    resolved = 0
    for number in range(50 * batch, 50 * batch + 50):
        try:
            network = resolve(*open_request(Random(number)), seed=number % 3)
        except ImpossibleSpec:
            continue
        assert_sound(network)
        resolved += 1
    assert resolved > 35


@pytest.mark.parametrize("draw", [detailed_request, partial_request])
@pytest.mark.parametrize("batch", range(4))
def test_a_request_keeps_each_stated_item(draw, batch):
    for number in range(40 * batch, 40 * batch + 40):
        blueprint, needs = draw(Random(number))
        network = resolve(blueprint, needs)
        assert [str(each) for each in blueprint.stated if not has(network, each)] == [], number
        assert network.blueprint.stated == blueprint.stated
        assert_sound(network)
