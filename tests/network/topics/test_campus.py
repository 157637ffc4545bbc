"""How a campus is laid out, and that what a request states about it ends up in the solved configs."""

import pytest

from tests.bench import composed
from vector_app.network.ios.offline import addressing, solved_configs
from vector_app.network.lab.spec import Constraints, ImpossibleSpec, Spec
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics import compose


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
        ("trunk", {"switches": 4, "shape": "star"}, ["SW1-SW2", "SW1-SW3", "SW1-SW4"]),
        ("stp", {}, ["SW1-SW2", "SW1-SW3", "SW2-SW3"]),
        ("stp", {"switches": 2}, ["SW1-SW2"] * 2),
        ("etherchannel", {}, ["SW1-SW2"] * 2),
    ],
)
def test_switches_are_cabled_as_the_topic_and_shape_ask(topic, details, links):
    assert between_switches(composed(topic, **details)) == links


@pytest.mark.parametrize(
    ("topics", "options", "device", "lines"),
    [
        ("vlan", {"vlans": [{"id": 7, "name": "Lab"}, {"id": 300}]}, "SW1", ["vlan 7", "name Lab", "vlan 300"]),
        (
            "trunk",
            {"native_vlan": 77, "allowed_vlans": [30, 40, 77]},
            "SW2",
            ["switchport trunk native vlan 77", "switchport trunk allowed vlan 30,40,77", "switchport access vlan 40"],
        ),
        ("inter-vlan", {"vlans": [{"id": 5}, {"id": 6}], "native_vlan": 6}, "R1", ["encapsulation dot1Q 6 native"]),
        ("inter-vlan", {"features": ["svi"]}, "SW1", ["ip routing", "interface Vlan20"]),
        ("stp", {"preferred_device": "SW1"}, "SW1", ["spanning-tree vlan 10,20 priority 24576"]),
        (
            "stp",
            {"features": ["portfast", "stp-cost"]},
            "SW1",
            ["spanning-tree portfast", "spanning-tree vlan 10 cost 100"],
        ),
        ("etherchannel", {"features": ["lacp-passive"]}, "SW2", ["channel-group 1 mode passive"]),
        ("etherchannel", {"features": ["static-etherchannel"]}, "SW1", ["channel-group 1 mode on"]),
        (
            "port-security",
            {"features": ["sticky-mac", "violation-protect"]},
            "SW1",
            ["switchport port-security mac-address sticky", "switchport port-security violation protect"],
        ),
    ],
)
def test_stated_options_are_in_the_solved_configs(topics, options, device, lines):
    assert set(lines) <= set(solved(composed(topics, **options), device))


@pytest.mark.parametrize(
    ("topics", "options", "absent"),
    [
        ("stp", {"excluded_features": ["portfast"]}, "portfast"),
        ("stp", {"ineligible_device": "SW1"}, "priority"),
        ("port-security", {"excluded_features": ["sticky-mac"]}, "sticky"),
    ],
)
def test_what_was_ruled_out_is_not_configured(topics, options, absent):
    assert absent not in " ".join(solved(composed(topics, **options), "SW1"))


def test_the_first_router_of_a_larger_site_serves_the_vlans_and_advertises_them():
    lab = composed("vlan trunk inter-vlan ospf", routers=3, switches=2)
    gateways = [row for row in addressing(lab) if row.vlan and row.device.startswith("R")]
    assert [(row.device, row.vlan) for row in gateways] == [("R1", 10), ("R1", 20)]
    assert "network 192.168.20.0 0.0.0.255 area 0" in solved(lab, "R1")


@pytest.mark.parametrize(("excluded", "is_routed"), [([], True), (["inter-vlan"], False)])
def test_inter_vlan_routing_is_a_prerequisite_unless_it_is_excluded(excluded, is_routed):
    lab = compose(Spec(topics=["vlan", "ospf"], excluded_topics=excluded))
    assert ("encapsulation dot1Q 10" in solved(lab, "R1")) == is_routed


def test_without_trunks_each_vlan_gets_a_cable_of_its_own():
    lab = compose(Spec(topics=["vlan"], excluded_topics=["trunk"], constraints=Constraints(switches=2)))
    assert between_switches(lab) == ["SW1-SW2"] * 2
    assert "switchport mode trunk" not in solved(lab, "SW1")


@pytest.mark.parametrize(
    ("topics", "details", "reason"),
    [
        ("stp", {"switches": 1}, "at least 2 switches"),
        ("vlan", {"vlans": [{"id": 1003}]}, "VLAN 1003 cannot be used"),
        ("vlan", {"vlans": [{"id": vlan} for vlan in range(2, 20)]}, "at most 8 VLANs"),
        ("inter-vlan", {"excluded_features": ["svi", "router-on-a-stick"]}, "both were excluded"),
    ],
)
def test_an_impossible_campus_is_refused_with_the_reason(topics, details, reason):
    with pytest.raises(ImpossibleSpec, match=reason):
        composed(topics, **details)
