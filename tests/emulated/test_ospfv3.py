"""OSPFv3 on ospf6d, from the console to the grade."""

import pytest

from tests.bench import composed, offline_console, playing, type_lines, wired
from vector_app.network.grading.diagnosis import diagnose


def router(number, lan_area=0, process=""):
    return f"""
    ipv6 unicast-routing
    ipv6 router ospf 1
     router-id {number}.{number}.{number}.{number}
     {process}
    interface g0/0
     ipv6 address fe80::{number} link-local
     ipv6 ospf network point-to-point
     ipv6 ospf 1 area 0
    interface lo0
     ipv6 address 2001:db8::{number}/128
     ipv6 ospf 1 area {lan_area}
    """


def learned(bench):
    routes = bench.parsed("R1", "show ipv6 route")
    return {r["network"]: (r["protocol"], r["metric"], r["nexthop_ip"]) for r in routes if r["protocol"][0] == "O"}


def test_ospfv3_needs_ipv6_routing_and_an_ipv6_interface():
    console = offline_console()
    type_lines(console, "enable\nconfigure terminal")
    assert console.send("ipv6 router ospf 1").output == "% IPv6 routing not enabled"
    assert "could not pick a router-id" in type_lines(console, "ipv6 unicast-routing\nipv6 router ospf 1")
    type_lines(console, "interface g0/0")
    assert "IPV6 is not enabled" in console.send("ipv6 ospf 1 area 0").output


def test_routes_cross_a_link_local_link_with_their_types_until_the_timers_differ():
    far = router(2, lan_area=1, process="default-information originate always")
    with wired("R1 Gi0/0 -- R2 Gi0/0", R1=router(1), R2=far) as bench:
        bench.configure("R1", "interface g0/0\nipv6 ospf cost 7")
        assert learned(bench) == {"::/0": ("OE2", "1", "FE80::2"), "2001:DB8::2/128": ("OI", "8", "FE80::2")}
        assert "FULL/  -" in bench.run("R1", "show ipv6 ospf neighbor")
        assert "P2P   1/1" in bench.run("R1", "show ipv6 ospf interface brief")
        assert "2001:DB8::2/128" in bench.run("R1", "show ipv6 ospf database | section Inter Area Prefix|2.2.2.2")

        bench.configure("R2", "interface g0/0\nipv6 ospf hello-interval 3")
        assert learned(bench) == {}
        bench.configure("R1", "interface g0/0\nipv6 ospf hello-interval 3")
        assert len(learned(bench)) == 2


@pytest.mark.answers("ospfv3")
def test_another_process_id_earns_full_marks_and_a_wrong_area_is_diagnosed():
    lab = composed("ospfv3", routers=2)
    with playing(lab) as bench:
        for number in (1, 2):
            bench.configure(
                f"R{number}",
                f"""
                interface range g0/0 - 1
                 ipv6 ospf network point-to-point
                 ipv6 ospf 7 area 0.0.0.0
                ipv6 router ospf 7
                 passive-interface default
                 no passive-interface g0/0
                 router-id {number}.{number}.{number}.{number}
                """,
            )
        assert bench.score() == 100
        bench.configure("R2", "interface g0/0\nipv6 ospf 7 area 1")
        assert bench.score() < 100
        assert any("the area is 0" in each.message for each in diagnose(bench.network, lab.checks))
