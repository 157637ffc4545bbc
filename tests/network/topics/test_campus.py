"""How a campus is laid out, and that what a request states about it ends up in the solved configs."""

import re
from itertools import takewhile

import pytest

from tests.bench import blueprint, composed, named
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.statements import Conflict, state
from vector_app.network.ios.offline import addressing, initial_configs, solved_configs
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics import compose
from vector_app.planning.rules.reader import read


def solved(lab, device):
    return [line.strip() for line in solved_configs(lab)[device]]


def count(lab, kind):
    return len(lab.topology.of_kind(kind))


def between_switches(lab):
    pairs = [(link.a.device, link.b.device) for link in lab.topology.links]
    return sorted(f"{a}-{b}" for a, b in pairs if a.startswith("SW") and b.startswith("SW"))


@pytest.mark.parametrize("topic", ["vlan", "trunk", "stp", "etherchannel", "port-security"])
def test_a_switching_lab_has_no_router_and_the_hosts_asked_for(topic):
    lab = composed(topic, switches=3, hosts=7)
    assert [count(lab, kind) for kind in DeviceKind] == [0, 3, 0, 7]


@pytest.mark.parametrize(
    ("topic", "details", "links"),
    [
        ("trunk", {"switches": 3}, ["SW1-SW2", "SW2-SW3"]),
        ("trunk", {"switches": 4, "design": "star"}, ["SW1-SW2", "SW1-SW3", "SW1-SW4"]),
        ("stp", {}, ["SW1-SW2", "SW1-SW3", "SW2-SW3"]),
        ("stp", {"switches": 2}, ["SW1-SW2"] * 2),
        ("etherchannel", {}, ["SW1-SW2"] * 2),
    ],
)
def test_switches_are_cabled_as_the_topic_and_shape_ask(topic, details, links):
    assert between_switches(composed(topic, **details)) == links


def kept(topics, *statements, **details):
    """The lab, once every statement has been found in it."""
    composition = compose(blueprint(topics, *statements, **details))
    assert not [row for row in composition.requirements() if row.is_missed]
    return composition.lab


def under(lab, device, interface):
    lines = solved_configs(lab)[device]
    rest = lines[lines.index(f"interface {interface}") + 1 :]
    return [line.strip() for line in takewhile(lambda line: line.startswith(" "), rest)]


def excluded(topic):
    return state("lab.topic", "excluded", item=topic)


SVI = state("inter_vlan.svi", True)
SECURITY = "switchport port-security"


@pytest.mark.parametrize(
    ("topics", "stated", "device", "lines"),
    [
        (
            "vlan",
            [state("vlan.name", "Lab", vlan=7), state("vlan.exists", True, vlan=300)],
            "SW1",
            ["vlan 7", "name Lab", "vlan 300"],
        ),
        ("inter-vlan", [state("vlan.parking", True, vlan=7)], "SW1", ["switchport access vlan 7", "shutdown"]),
        (
            "trunk",
            [state("vlan.native", True, vlan=77), state("trunk.allowed", [30, 40, 77])],
            "SW2",
            ["switchport trunk native vlan 77", "switchport trunk allowed vlan 30,40,77", "switchport access vlan 40"],
        ),
        ("trunk", [state("trunk.nonegotiate", True)], "SW2", ["switchport nonegotiate"]),
        ("trunk", [state("trunk.mode", "auto", device="SW1")], "SW2", ["switchport mode dynamic desirable"]),
        (
            "inter-vlan",
            [
                state("vlan.exists", True, vlan=5),
                state("vlan.native", True, vlan=6),
                state("interface.vlan", 6, device="PC2"),
            ],
            "R1",
            ["encapsulation dot1Q 6 native"],
        ),
        ("inter-vlan", [SVI], "SW1", ["ip routing", "interface Vlan20"]),
        ("stp", [state("stp.role", "root", device="SW1")], "SW1", ["spanning-tree vlan 10,20 priority 24576"]),
        ("stp", [state("stp.priority", 8192, device="SW1", vlan=20)], "SW1", ["spanning-tree vlan 20 priority 8192"]),
        (
            "stp",
            [state("stp.portfast", True), state("stp.steer", True)],
            "SW1",
            ["spanning-tree portfast", "spanning-tree vlan 10 cost 100"],
        ),
        (
            "stp",
            [state("stp.bpduguard", True), state("stp.by_default", True), state("stp.mode", "pvst")],
            "SW1",
            ["spanning-tree portfast bpduguard default", "spanning-tree mode pvst"],
        ),
        ("stp", [state("stp.cost", 50, device="SW3", peer="SW1")], "SW3", ["spanning-tree cost 50"]),
        ("etherchannel", [state("etherchannel.mode", "passive")], "SW2", ["channel-group 1 mode passive"]),
        ("etherchannel", [state("etherchannel.mode", "on")], "SW1", ["channel-group 1 mode on"]),
        (
            "etherchannel",
            [state("etherchannel.group", 5, device="SW1"), state("etherchannel.group", 6, device="SW2")],
            "SW2",
            ["channel-group 6 mode active"],
        ),
        (
            "port-security",
            [state("port_security.sticky", True), state("port_security.violation", "protect")],
            "SW1",
            [f"{SECURITY} mac-address sticky", f"{SECURITY} violation protect"],
        ),
        (
            "port-security",
            [state("port_security.mac", "AA:AA:BB:BB:12:34"), state("port_security.aging", 10)],
            "SW1",
            [f"{SECURITY} mac-address aaaa.bbbb.1234", f"{SECURITY} aging time 10"],
        ),
        (
            "fhrp",
            [state("fhrp.group", 300), state("fhrp.hello", 1), state("fhrp.hold", 4), state("fhrp.decrement", 30)],
            "R1",
            ["standby version 2", "standby 300 timers 1 4", "standby 300 track 1 decrement 30"],
        ),
        ("fhrp", [state("fhrp.address", "10.4.4.254")], "R2", ["standby 1 ip 10.4.4.254"]),
        ("fhrp", [state("fhrp.address_number", -1)], "R2", ["standby 1 ip 192.168.1.254"]),
    ],
)
def test_stated_values_are_in_the_solved_configs(topics, stated, device, lines):
    assert set(lines) <= set(solved(kept(topics, *stated), device))


@pytest.mark.parametrize(
    ("topics", "stated", "absent"),
    [
        ("stp", state("stp.portfast", False), "portfast"),
        ("stp", state("stp.role", "never", device="SW1"), "priority"),
        ("port-security", state("port_security.sticky", False), "sticky"),
        ("trunk", state("trunk.allow_all", True), "allowed"),
        ("vlan", state("access.shut_unused", False), "access vlan 999"),
    ],
)
def test_what_was_ruled_out_is_not_configured(topics, stated, absent):
    assert absent not in " ".join(solved(kept(topics, stated), "SW1"))


def test_the_first_router_of_a_larger_site_serves_the_vlans_and_advertises_them():
    lab = composed("vlan trunk inter-vlan ospf", routers=3, switches=2)
    gateways = [row for row in addressing(lab) if row.vlan and row.device.startswith("R")]
    assert [(row.device, row.vlan) for row in gateways] == [("R1", 10), ("R1", 20)]
    assert "network 192.168.20.0 0.0.0.255 area 0" in solved(lab, "R1")


@pytest.mark.parametrize(("stated", "is_routed"), [([], True), ([excluded("inter-vlan")], False)])
def test_inter_vlan_routing_is_a_prerequisite_unless_it_is_excluded(stated, is_routed):
    assert ("encapsulation dot1Q 10" in solved(composed("vlan ospf", *stated), "R1")) == is_routed


def test_without_trunks_each_vlan_gets_a_cable_of_its_own():
    lab = composed("vlan", excluded("trunk"), switches=2)
    assert between_switches(lab) == ["SW1-SW2"] * 2
    assert "switchport mode trunk" not in solved(lab, "SW1")


def test_what_is_stated_for_one_end_of_a_trunk_holds_at_both_and_on_no_other_trunk():
    lab = kept("trunk", state("trunk.allowed", [10], device="SW3", peer="SW2"), switches=3)
    assert "switchport trunk allowed vlan 10" in under(lab, "SW2", "GigabitEthernet0/1")
    assert "switchport trunk allowed vlan 10" not in under(lab, "SW2", "GigabitEthernet0/0")


def test_legacy_routing_gives_the_router_a_port_in_each_vlan_for_the_learner_to_address():
    lab = kept("inter-vlan", state("inter_vlan.legacy", True))
    assert "ip address 192.168.20.1 255.255.255.0" in under(lab, "R1", "GigabitEthernet0/1")
    assert "ip address 192" not in " ".join(initial_configs(lab)["R1"])


def test_a_routed_port_that_was_asked_for_is_the_learners_to_make():
    lab = kept("inter-vlan", SVI, state("network.routed_uplinks", True), routers=1)
    assert "no switchport" in solved(lab, "SW1")
    assert " no switchport" not in initial_configs(lab)["SW1"]


def test_only_the_named_ports_are_secured_and_the_rest_are_shut():
    ports = [state("port_security.enabled", True, port=port) for port in ("Fa0/1", "Fa0/2")]
    lab = kept("port-security", *ports, state("access.shut_unused", True), switches=1)
    assert solved(lab, "SW1").count(SECURITY) == 2
    assert under(lab, "SW1", "FastEthernet0/24") == ["shutdown"]
    assert "shutdown" not in under(lab, "SW1", "FastEthernet0/2")


def collapsed_core(*stated):
    cores = [state("device.multilayer", True, device=name) for name in ("A", "B")]
    return kept("stp fhrp", *named("switch", "A", "B"), *cores, *stated, design="collapsed-core")


def test_each_vlans_root_follows_its_active_gateway():
    lab = collapsed_core(
        *(state("fhrp.role", "active", device=name, vlan=vlan) for name, vlan in (("B", 10), ("A", 20)))
    )
    assert {"standby 10 priority 110", "spanning-tree vlan 10 priority 24576"} <= set(solved(lab, "B"))
    assert {"standby 20 priority 110", "spanning-tree vlan 20 priority 24576"} <= set(solved(lab, "A"))


def test_a_priority_for_each_gateway_is_for_the_vlan_that_it_is_active_in():
    stated = [state("fhrp.role", "active", device="A", vlan=10), state("fhrp.role", "active", device="B", vlan=20)]
    for name in ("A", "B"):
        stated += [state("fhrp.priority", 120, device=name), state("stp.priority", 4096, device=name)]
    lab = collapsed_core(*stated)
    assert [line for line in solved(lab, "A") if re.search("priority (120|4096)", line)] == [
        "spanning-tree vlan 10 priority 4096",
        "standby 10 priority 120",
    ]


@pytest.mark.parametrize(
    ("topics", "stated", "details", "reason"),
    [
        ("stp", [], {"switches": 1}, "at least 2 switches"),
        ("vlan", [state("vlan.exists", True, vlan=1003)], {}, "VLAN 1003 cannot be used"),
        ("vlan", [state("vlan.exists", True, vlan=vlan) for vlan in range(2, 40)], {}, r"at most \d+ VLANs"),
        ("inter-vlan", [state("inter_vlan.svi", False), state("inter_vlan.stick", False)], {}, "both were excluded"),
    ],
)
def test_an_impossible_campus_is_refused_with_the_reason(topics, stated, details, reason):
    with pytest.raises(ImpossibleSpec, match=reason):
        composed(topics, *stated, **details)


@pytest.mark.parametrize(
    ("topic", "first", "second"),
    [
        ("trunk", ("trunk.mode", "auto", {"device": "SW1"}), ("trunk.mode", "auto", {"device": "SW2"})),
        (
            "etherchannel",
            ("etherchannel.mode", "on", {"device": "SW1"}),
            ("etherchannel.mode", "active", {"device": "SW2"}),
        ),
        (
            "stp",
            ("stp.role", "root", {"device": "SW1", "vlan": 10}),
            ("stp.role", "root", {"device": "SW2", "vlan": 10}),
        ),
        ("stp", ("stp.role", "root", {"device": "SW1"}), ("stp.priority", 0, {"device": "SW2"})),
        ("fhrp", ("fhrp.hello", 10, {}), ("fhrp.hold", 5, {})),
        ("fhrp", ("fhrp.version", 1, {}), ("fhrp.group", 300, {})),
    ],
)
def test_values_that_cannot_both_hold_get_a_question_that_quotes_both(topic, first, second):
    stated = [state(key, value, quote, **scope) for quote, (key, value, scope) in (("one", first), ("two", second))]
    with pytest.raises(Conflict, match='"one" and "two"'):
        composed(topic, *stated)


def test_a_mode_beside_one_of_several_channels_is_for_that_one():
    stated = read(
        "EtherChannel on three switches in a ring: Po1 mode on, Po2 active/active, Po3 active/passive", Blueprint()
    )
    configs = solved_configs(compose(Blueprint(stated=list(stated.statements))).lab)
    lines = {line.strip() for config in configs.values() for line in config if "channel-group" in line}
    modes = ("1 mode on", "2 mode active", "3 mode active", "3 mode passive")
    assert lines == {f"channel-group {mode}" for mode in modes}
