"""Whatever is stated of a network, and however it conflicts, the answer is a network or a refusal."""

from contextlib import suppress
from random import Random

import pytest

from tests.network.blueprint.test_properties import assert_valid, open_request
from vector_app.network.blueprint.resolving import resolve
from vector_app.network.blueprint.sections import Design, Role
from vector_app.network.blueprint.settings import SETTINGS
from vector_app.network.blueprint.statements import Group, state
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.topology import DeviceKind

# Few values, so that statements often meet.
NAMES = ["R1", "R1", "R2", "R2", "R3", "ISP", "HQ", "S1", "S2", "SW1", "CORE1", "PC1", "PC2", "PC-A", "SRV"]
PORTS = ["G0/0", "G0/0", "G0/1", "G0/0/1", "G0/0.10", "G0/1.20", "F0/1", "Lo0", "Vlan1", "Vlan10", "Po1", "eth0"]
VLANS = [1, 10, 10, 20, 20, 99, 1003]
ADDRESSES = [f"{start}.{end}" for start in ("10.0.0", "192.168.10", "203.0.113") for end in (0, 1, 2, 10, 254, 255)]
MASKS = ["", "/8", "/24", "/24", "/24", "/29", "/30", "/30", "/31", "/32"]
PREFIXES = ["10.0.0.0/8", "10.0.0.0/24", "10.0.0.0/30", "10.0.0.4/31", "172.16.0.0/12", "192.168.10.0/24", "0.0.0.0/0"]
IPV6_ADDRESSES = ["2001:db8:1::1", "2001:db8:1::2", "2001:db8:2::a", "fe80::1"]
IPV6_PREFIXES = ["2001:db8:1::/64", "2001:db8::/32", "2001:db8:1::/62", "2001:db8:1::/127", "2000::/3", "fe80::/64"]
FLAGS = [True, True, True, False]
VALUES = {
    "network.design": list(Design),
    "network.count": [0, 1, 1, 2, 2, 3, 4, 6],
    "network.sites": [1, 2, 3],
    "network.lan_count": [0, 1, 2, 4],
    "network.vlan_count": [1, 2, 4],
    "network.complete": FLAGS,
    "network.routed_uplinks": FLAGS,
    "network.loopbacks": FLAGS,
    "network.block": PREFIXES,
    "network.lan_block": PREFIXES,
    "network.link_block": PREFIXES,
    "network.ipv6_block": IPV6_PREFIXES,
    "network.subnets": PREFIXES,
    "network.ipv6_subnets": IPV6_PREFIXES,
    "network.outside_subnet": PREFIXES,
    "network.lan_sizes": [[10], [100, 20, 5], [60_000, 2]],
    "network.lan_length": [8, 24, 27, 30],
    "network.link_length": [8, 24, 30],
    "device.kind": list(DeviceKind),
    "device.role": list(Role),
    "device.multilayer": FLAGS,
    "device.gateway": ADDRESSES,
    "device.ipv6_gateway": IPV6_ADDRESSES,
    "interface.address": [address + mask for address in ADDRESSES for mask in MASKS],
    "interface.ipv6_address": [address + mask for address in IPV6_ADDRESSES for mask in ("", "/32", "/64", "/128")],
    "interface.host_number": [-1, 0, 1, 10, 254],
    "interface.dhcp": FLAGS,
    "interface.vlan": VLANS,
    "subnet.prefix": PREFIXES,
    "subnet.ipv6_prefix": IPV6_PREFIXES,
    "subnet.name": ["Sales", "Lab"],
    "subnet.size": [2, 50, 500],
    "subnet.gateway": ADDRESSES,
    "subnet.gateway_number": [-1, 0, 1, 254],
    "vlan.exists": FLAGS,
    "vlan.name": ["Sales", "Native", "Parking", "Management"],
    "vlan.native": FLAGS,
    "vlan.management": FLAGS,
    "vlan.parking": FLAGS,
}
SCOPES = {
    "device": (0.75, NAMES),
    "port": (0.5, PORTS),
    "peer": (0.15, NAMES),
    "vlan": (0.4, VLANS),
    "lan": (0.3, ["R1", "PC1", "Sales", "10.0.0.0/24"]),
}


def arbitrary_cable(random):
    cable = {"a": random.choice(NAMES), "b": random.choice(NAMES)}
    for part, choices in (("a_port", PORTS), ("b_port", PORTS), ("count", [1, 2]), ("routed", FLAGS)):
        if random.random() < 0.2:
            cable[part] = random.choice(choices)
    return state("network.cable", cable)


def arbitrary_statement(random):
    if random.random() < 0.15:
        return arbitrary_cable(random)
    key = "interface.address" if random.random() < 0.2 else random.choice(list(VALUES))
    parts, where = SETTINGS[key].words.scopes, {}
    for part in parts:
        chance, choices = SCOPES[part]
        if random.random() < chance:
            where[part] = random.choice(choices)
    if key == "network.count" or ("device" in parts and not where):
        where = {"group": random.choice(list(Group))}
    return state(key, random.choice(VALUES[key]), **where)


def state_arbitrarily(random):
    """A first request, and then a change to its lab."""
    blueprint, needs = open_request(random)
    for most in (6, 2):
        statements = [arbitrary_statement(random) for _ in range(random.randint(1, most))]
        with suppress(ImpossibleSpec):
            network = resolve(blueprint.stating(statements), needs, seed=random.randrange(2))
            assert_valid(network)
            blueprint = network.blueprint


@pytest.mark.parametrize("first", [0, *(pytest.param(each, marks=pytest.mark.full) for each in range(150, 3000, 150))])
def test_arbitrary_statements_are_resolved_or_refused(first):
    for number in range(first, first + 150):
        state_arbitrarily(Random(number))
