"""IPv6 addresses and static routes, from the console to the grade."""

import re
from ipaddress import IPv6Network

import pytest

from tests.bench import composed, offline_console, playing, type_lines, wired
from vector_app.network.blueprint.statements import state
from vector_app.network.grading.diagnosis import diagnose
from vector_app.network.grading.proof import prove
from vector_app.network.ios.offline import addressing, solved_configs
from vector_app.network.lab.spec import ImpossibleSpec

PAIR = ("PC1 eth0 -- R1 Gi0/1", "R1 Gi0/0 -- R2 Gi0/0")
CONFIGS = {
    "PC1": "ip -6 addr add 2001:db8:1::10/64 dev eth0\nip -6 route add default via fe80::1 dev eth0",
    "R1": """
        interface g0/1
         ipv6 address 2001:db8:1::1/64
         ipv6 address fe80::1 link-local
        interface g0/0
         ipv6 address fe80::1 link-local
        ipv6 route 2001:db8:2::/64 g0/0 fe80::5054:ff:fe00:300
        """,
    "R2": """
        interface g0/0
         ipv6 enable
        interface lo0
         ipv6 address 2001:db8:2::/64 eui-64
        ipv6 route ::/0 g0/0 fe80::1
        """,
}
LINK_LOCAL_HOPS = state("routing.link_local", True)
BY_INTERFACE = state("routing.style", "exit-interface")
SUMMARY, HOST_ROUTE = state("static.summary_route", True), state("static.host_route", True)
FAR = "2001:db8:2:0:5054:ff:fe00:3ff"


def solved(lab):
    return "\n".join(line for lines in solved_configs(lab).values() for line in lines)


def assert_the_tables_are_read(bench):
    brief = {row["interface"]: row["ipv6_address"] for row in bench.parsed("R2", "show ipv6 interface brief")}
    assert brief["Loopback0"] == ["FE80::5054:FF:FE00:3FF", FAR.upper()]
    assert brief["GigabitEthernet0/1"] == ["unassigned"]
    routes = {row["network"]: row for row in bench.parsed("R2", "show ipv6 route")}
    assert [routes["::/0"][key] for key in ("protocol", "distance", "nexthop_ip", "nexthop_if")] == [
        *("S", "1", "FE80::1", "GigabitEthernet0/0")
    ]
    neighbours = {row["address"]: row for row in bench.parsed("R1", "show ipv6 neighbors")}
    assert neighbours["2001:DB8:1::10"]["mac_address"] == "5254.0000.0100"


def test_a_router_forwards_only_with_unicast_routing_and_survives_a_bounce():
    with wired(*PAIR, **CONFIGS) as bench:
        assert bench.pings("PC1", "2001:db8:1::1")
        assert not bench.pings("PC1", FAR)
        assert_the_tables_are_read(bench)
        bench.configure("R1", "ipv6 unicast-routing")
        assert bench.pings("PC1", FAR)
        bench.configure("R1", "interface range g0/0 - 1\nshutdown\nno shutdown")
        assert bench.pings("PC1", FAR)
        bench.configure("R2", "interface g0/0\nno ipv6 enable")
        assert not bench.pings("PC1", FAR)


def test_subinterfaces_and_svis_carry_ipv6():
    router = """
        interface g0/0
        interface g0/0.10
         encapsulation dot1q 10
         ipv6 address 2001:db8:10::1/64
        """
    switch = """
        vlan 10
        vlan 20
        ipv6 unicast-routing
        interface g0/0
         switchport mode trunk
        interface g0/1
         switchport access vlan 20
        interface vlan 10
         ipv6 address 2001:db8:10::2/64
        interface vlan 20
         ipv6 address 2001:db8:20::1/64
        """
    host = "ip -6 addr add 2001:db8:20::10/64 dev eth0\nip -6 route add default via 2001:db8:20::1"
    with wired("R1 Gi0/0 -- SW1 Gi0/0", "SW1 Gi0/1 -- PC1 eth0", R1=router, SW1=switch, PC1=host) as bench:
        bench.configure("R1", "ipv6 route ::/0 2001:db8:10::2")
        assert bench.pings("PC1", "2001:db8:10::1")


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("ipv6 address 2001:db8:1::2/48", "overlapping with 2001:DB8:1::/64 on GigabitEthernet0/0"),
        ("ipv6 address fe80::1/64", "keyword link-local"),
        ("ipv6 address 2001:db8::1 link-local", "Invalid link-local address"),
        ("ipv6 route ::/0 fe80::1", "Interface has to be specified"),
        ("ipv6 address autoconfig", "not emulated"),
    ],
)
def test_bad_addresses_are_refused_with_the_cause(line, refusal):
    console = offline_console()
    type_lines(console, "enable\nconf t\ninterface g0/0\nipv6 address 2001:db8:1::1/64\ninterface g0/1")
    assert refusal in console.send(line).output


@pytest.mark.answers("ipv6-addressing")
def test_a_link_local_gateway_earns_full_marks_and_a_wrong_one_does_not():
    with playing(composed("ipv6-addressing")) as bench:
        bench.solve()
        bench.run("PC1", "ip -6 route replace default via fe80::1 dev eth0")
        assert bench.score() == 100
        bench.run("PC1", "ip -6 route replace default via fe80::2 dev eth0")
        assert bench.score() < 100


def test_a_global_next_hop_will_not_do_when_link_local_ones_are_asked_for():
    lab = composed("static-routing", LINK_LOCAL_HOPS, routers=2)
    with playing(lab) as bench:
        bench.configure("R1", "ipv6 route 2001:db8:acad:2::/64 g0/0 fe80::2")
        bench.configure("R2", "ipv6 route 2001:db8:acad:1::/64 g0/0 fe80::1")
        assert bench.score() == 100
        bench.configure("R1", "no ipv6 route 2001:db8:acad:2::/64")
        bench.configure("R1", "ipv6 route 2001:db8:acad:2::/64 g0/0 2001:db8:acad:12::2")
        assert bench.score() < 100
        bench.configure("R2", "no ipv6 unicast-routing")
        assert any("unicast-routing" in each.message for each in diagnose(bench.network, lab.checks))


@pytest.mark.parametrize(
    ("topics", "versions", "details"),
    [
        ("ipv6-addressing default-route floating-static", {6}, [state("network.ipv6_block", "fd00:1::/56")]),
        (
            "ipv4-addressing ipv6-addressing static-routing",
            {4, 6},
            [BY_INTERFACE, SUMMARY, HOST_ROUTE],
        ),
    ],
)
def test_routes_are_proven_in_the_families_that_were_asked_for(topics, versions, details):
    lab = composed(topics, *details)
    assert {row.address.version for row in addressing(lab)} == versions
    assert [problem.message for problem in prove(lab).problems] == []


@pytest.mark.parametrize(
    ("feature", "line"),
    [
        (BY_INTERFACE, r"ip route \S+ \S+ GigabitEthernet0/\d$"),
        (SUMMARY, r"ip route \S+ 255.255.252.0 "),
        (HOST_ROUTE, r"ip route \S+ 255.255.255.255 "),
        (LINK_LOCAL_HOPS, r"ipv6 route \S+ GigabitEthernet0/\d FE80::2$"),
    ],
)
def test_features_are_in_the_solved_configs(feature, line):
    assert re.search(line, solved(composed("static-routing", feature)), re.MULTILINE)
    assert not re.search(line, solved(composed("static-routing")), re.MULTILINE)


def test_addresses_come_from_the_block_or_it_is_refused():
    block = IPv6Network("fd00:1:2:30::/60")
    assert all(
        row.address.ip in block for row in addressing(composed("ospfv3", state("network.ipv6_block", block), seed=3))
    )
    with pytest.raises(ImpossibleSpec, match="Give a /61 or larger"):
        composed("ospfv3", state("network.ipv6_block", "2001:db8::/63"))


def test_a_dual_stack_lab_has_a_default_route_in_each_family():
    config = solved(composed("ipv4-addressing ipv6-addressing default-route"))
    assert "ip route 0.0.0.0 0.0.0.0" in config
    assert "ipv6 route ::/0" in config


def test_pcs_behind_an_eui_64_address_use_the_link_local_one_as_their_gateway():
    lab = composed("ipv6-addressing", state("ipv6.eui_64", True), state("ipv6.link_local", "fe80::a"), routers=1)
    assert "ip -6 route add default via fe80::a dev eth0" in solved(lab)
    assert prove(lab).problems == []


def test_a_switch_takes_its_stated_ipv6_address_and_gateway():
    stated = [
        state("interface.ipv6_address", "2001:db8:1::b/64", device="S1", port="Vlan1"),
        state("interface.ipv6_address", "fe80::b", device="S1", port="Vlan1"),
        state("device.ipv6_gateway", "fe80::7", device="S1"),
    ]
    lab = composed("ipv6-addressing", *stated, routers=1)
    assert {"FE80::B", "FE80::7"} == set(re.findall(r"(\S+) link-local", solved(lab)))
    assert prove(lab).problems == []
