"""The set algebra against brute force."""

from ipaddress import IPv4Address, IPv4Network
from itertools import product
from random import Random

import pytest

from vector_app.network.grading.policy.packets import Packets
from vector_app.network.grading.policy.routes import Prefixes
from vector_app.network.grading.policy.sets import Space, TooIntricate
from vector_app.network.ios.config.acl import PROTOCOLS, AccessList, Addresses, Entry, Packet, Ports
from vector_app.network.ios.config.policy import PrefixList, PrefixRule

PORTS = (0, 1, 22, 23, 24, 80, 1023, 1024, 65534, 65535)
MESSAGES = ((0, 0), (3, 1), (3, 13), (8, 0))
WILDCARDS = (0, 1, 3, 5, 0x0104, 0xFF, 0x01FF, 0xFFFFFFFF)


def address(random):
    return IPv4Address(f"10.0.{random.randrange(2)}.{random.randrange(8)}")


def ports(random):
    operator = random.choice([None, None, "eq", "neq", "gt", "lt", "range"])
    count = {"eq": random.randint(1, 3), "neq": random.randint(1, 2), "range": 2}.get(operator, 1)
    return operator and Ports(operator, tuple(sorted(random.sample(PORTS, count))))


def entry(random):
    source, target = (Addresses.of(address(random), IPv4Address(random.choice(WILDCARDS))) for _ in range(2))
    protocol, details = random.choice(["ip", "tcp", "tcp", "udp", "icmp", "gre", "112"]), {}
    if protocol in ("tcp", "udp"):
        details = {"source_ports": ports(random), "destination_ports": ports(random)}
        details["established"] = protocol == "tcp" and random.random() < 0.3
    elif protocol == "icmp":
        details = {"message": random.choice(MESSAGES)[: random.randrange(3)]}
    return Entry(random.random() < 0.5, source, protocol, target, **details)


def packet(random):
    protocol, ends = random.choice(["tcp", "tcp", "udp", "icmp", "gre", "112"]), (address(random), address(random))
    if protocol in ("tcp", "udp"):
        established = protocol == "tcp" and random.random() < 0.5
        return Packet(*ends, protocol, *random.choices(PORTS, k=2), established=established)
    return Packet(*ends, protocol, message=random.choice(MESSAGES) if protocol == "icmp" else ())


def access_list(random):
    return AccessList("A", True, {number: entry(random) for number in range(random.randint(1, 12))})


def has(found, **record):
    for field, value in record.items():
        found = found.given(field, value)
    return bool(found)


def has_packet(found, each):
    kind, code = each.message or (0, 0)
    protocol = PROTOCOLS.get(each.protocol) or int(each.protocol)
    ends = {"source": int(each.source), "target": int(each.destination)}
    both_ports = {"port": each.destination_port, "source_port": each.source_port}
    return has(found, protocol=protocol, **ends, **both_ports, established=each.established, type=kind, code=code)


@pytest.mark.parametrize("seed", range(20))
def test_a_lists_set_has_exactly_the_packets_that_the_list_permits(seed):
    random, packets = Random(seed), Packets()
    one, other = access_list(random), access_list(random)
    first, second = (packets.permitted_by(each.entries.values()) for each in (one, other))
    for each in [packet(random) for _ in range(150)]:
        assert has_packet(first, each) == one.permits(each)
        assert has_packet(first - second, each) == (one.permits(each) and not other.permits(each))
    if first - second:
        witness = packets.witness(first - second)
        assert one.permits(witness)
        assert not other.permits(witness)


def test_every_range_and_mask_of_a_small_field_is_exact():
    space = Space({"before": 1, "field": 4, "after": 1})
    for one, other in product(range(16), repeat=2):
        between, matching = space.between("field", one, other), space.matching("field", one, other)
        for value in range(16):
            assert has(between, field=value) == (one <= value <= other)
            assert has(matching, field=value) == (value | other == one | other)


@pytest.mark.parametrize("seed", range(10))
def test_a_prefix_lists_set_has_exactly_the_routes_that_it_permits(seed):
    random, prefixes = Random(seed), Prefixes()

    def route():
        return IPv4Network((address(random), random.choice([0, 8, 23, 24, 29, 30, 32])), strict=False)

    rules = {}
    for number in range(random.randrange(6)):
        prefix = route()
        lengths = sorted(random.choices(range(prefix.prefixlen, 33), k=2))
        rules[number] = PrefixRule(random.choice(["permit", "deny"]), prefix, *lengths)
    permitted = prefixes.permitted_by(PrefixList(rules))
    for each in [route() for _ in range(100)]:
        assert has(permitted, length=each.prefixlen, address=int(each[0])) == PrefixList(rules).permits(each)


def test_a_list_of_two_thousand_hosts_is_within_the_budget():
    random, packets = Random(0), Packets()
    entries = []
    for _ in range(2000):
        source, target = (Addresses.of(IPv4Address(random.getrandbits(32))) for _ in range(2))
        entries.append(Entry(True, source, "tcp", target, destination_ports=Ports("eq", (random.choice(PORTS),))))
    permitted = packets.permitted_by(entries)
    assert AccessList("A", True, dict(enumerate(entries))).permits(packets.witness(permitted))


def test_a_set_that_would_grow_without_bound_is_given_up():
    space = Space({"one": 32, "other": 32}, budget=10_000)
    same_bits = (
        space.matching("one", 1 << n, ~(1 << n)) & space.matching("other", 1 << n, ~(1 << n)) for n in range(32)
    )
    with pytest.raises(TooIntricate):
        space.union(same_bits)
