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


def detailed_request(random):
    """Some of the facts of a network that exists, so they cannot conflict."""
    while True:
        blueprint, needs = open_request(random)
        try:
            network = resolve(blueprint, needs, seed=random.randrange(1, 99))
        except ImpossibleSpec:
            continue
        if not all(has(network, statement) for statement in blueprint.stated):
            continue
        facts = network.blueprint.chosen
        shares = {"device": 1, "vlan": 1, "network": random.choice([0, 1]), "interface": random.choice([0, 1])}
        if shares["network"]:
            shares["interface"] = random.choice([0, 0.3, 1])
        stated = [each for each in facts if random.random() < shares[each.key.partition(".")[0]]]
        return Blueprint(stated=[*blueprint.stated, *stated]), needs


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
            ends = {(value.a, value.a_port), (value.b, value.b_port)}
            return any({(end.device.name, end.name) for end in (c.a, c.b)} == ends for c in network.cables)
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


def assert_sound(network):
    Topology(
        devices=[Device(name=each.name, kind=each.kind) for each in network.devices],
        links=[cable.link for cable in network.cables],
    )
    addresses = [member.ip for subnet in network.subnets for member in subnet.members]
    assert len(addresses) == len(set(addresses))
    assert all(member.address.network == subnet.network for subnet in network.subnets for member in subnet.members)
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


@pytest.mark.parametrize("batch", range(4))
def test_a_detailed_request_keeps_each_stated_item(batch):
    for number in range(40 * batch, 40 * batch + 40):
        blueprint, needs = detailed_request(Random(number))
        network = resolve(blueprint, needs)
        assert [str(each) for each in blueprint.stated if not has(network, each)] == [], number
        assert network.blueprint.stated == blueprint.stated
        assert_sound(network)
