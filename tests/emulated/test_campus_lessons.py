"""In each switching lesson another right answer scores 100, and a plausible wrong one less, with its cause named."""

import pytest

from tests.bench import composed, playing
from vector_app.network.blueprint.statements import state
from vector_app.network.grading.diagnosis import diagnose


def causes_of_lost_marks(bench):
    grade = bench.grade()
    assert grade.score < 100
    failed = [
        check for check, seen in zip(bench.lab.checks, grade.checks, strict=True) if not (seen.passed or check.cut)
    ]
    return [finding.message for finding in diagnose(bench.network, failed)]


@pytest.mark.answers("vlan")
def test_vlans_may_be_made_in_any_order_but_a_port_must_be_in_the_right_one():
    with playing(composed("vlan")) as bench:
        bench.configure(
            "SW1",
            """
            interface range g0/0, g0/2
            sw acc vlan 10
            sw mode acc
            interface range g0/1, g0/3
            sw acc vlan 20
            sw mode acc
            interface range g0/4-7
            sw acc vlan 999
            sw mode acc
            shut
            vlan 20
            name Engineering
            vlan 10
            name sales
            """,
        )
        assert bench.score() == 100
        bench.configure("SW1", "interface g0/0\nswitchport access vlan 20")
        causes = causes_of_lost_marks(bench)
        assert "PC1's port, SW1 Gi0/0, is in VLAN 20 and PC3's port, SW1 Gi0/2, is in VLAN 10." in causes
        assert "SW1 Gi0/0 and SW1 Gi0/1 are both in VLAN 20." in causes


@pytest.mark.answers("trunk")
def test_an_allowed_list_may_be_built_up_but_not_replaced():
    with playing(composed("trunk")) as bench:
        bench.solve(bench.lab.tasks[:-1])
        for switch in ("SW1", "SW2"):
            bench.configure(switch, "int g0/0\nsw trunk allowed vlan 99\nsw trunk allowed vlan add 20,10")
        assert bench.score() == 100
        bench.configure("SW2", "int g0/0\nsw mode dynamic desirable")
        assert bench.score() < 100
        bench.configure("SW2", "int g0/0\nsw mode trunk\nsw trunk allowed vlan 20\nsw trunk native vlan 1")
        causes = causes_of_lost_marks(bench)
        assert {"SW2 Gi0/0 does not allow VLAN 10.", "SW1 Gi0/0 has native VLAN 99, and SW2 Gi0/0 has 1."} <= set(
            causes
        )


@pytest.mark.answers("inter-vlan")
def test_subinterfaces_may_come_before_the_trunk_but_not_with_any_tag():
    with playing(composed("inter-vlan")) as bench:
        for vlan in (20, 10):
            bench.configure("R1", f"int g0/0.{vlan}\nencap dot1q {vlan}\nip add 192.168.{vlan}.1 255.255.255.0")
        bench.configure("R1", "int g0/0\nno shut")
        bench.configure("SW1", "int g0/0\nsw mode trunk\nsw trunk allowed vlan 10,20")
        assert bench.score() == 100
        bench.configure("R1", "int g0/0.20\nencap dot1q 2")
        causes = causes_of_lost_marks(bench)
        assert "No subinterface of R1 Gi0/0 takes frames of VLAN 20." in causes


def test_svis_do_not_route_until_routing_is_on():
    with playing(composed("inter-vlan", state("inter_vlan.svi", True))) as bench:
        bench.solve(bench.lab.tasks[:-1])
        causes = causes_of_lost_marks(bench)
        assert "SW1 does not route: `ip routing` is off." in causes
        bench.solve(bench.lab.tasks[-1:])
        assert bench.score() == 100


@pytest.mark.answers("stp")
def test_a_root_may_be_set_by_the_macro_but_not_by_a_higher_priority():
    with playing(composed("stp")) as bench:
        for switch, primary, secondary in (("SW2", 10, 20), ("SW3", 20, 10)):
            bench.configure(switch, f"span vlan {primary} root primary\nspan vlan {secondary} root secondary")
        for switch in ("SW1", "SW2", "SW3"):
            bench.configure(switch, "span mode rapid\nspan portfast default\nspan portfast bpduguard default")
        bench.configure("SW1", "int g0/0\nspanning-tree cost 19")
        assert bench.score() == 100
        bench.configure("SW2", "spanning-tree vlan 10 priority 61440")
        assert bench.score() < 100


@pytest.mark.answers("etherchannel")
def test_one_end_of_a_channel_may_be_passive_but_not_both():
    with playing(composed("etherchannel")) as bench:
        bench.configure("SW1", "int range g0/0-1\nchannel-group 1 mode passive")
        bench.solve(bench.lab.tasks[1:])
        assert bench.score() == 100
        bench.configure("SW2", "int range g0/0-1\nchannel-group 1 mode passive")
        causes = causes_of_lost_marks(bench)
        assert any("its mode is passive and SW1 Gi0/0's is passive" in cause for cause in causes)


@pytest.mark.answers("port-security")
def test_a_disabled_port_comes_back_only_once_the_old_address_is_gone():
    with playing(composed("port-security")) as bench:
        bench.solve(bench.lab.tasks[:-1])
        assert bench.pings("PC1", "192.168.1.11")
        bench.run("PC1", "ip link set eth0 address 02:00:00:00:ca:fe")
        assert not bench.pings("PC1", "192.168.1.11")
        bench.configure("SW1", "int g0/0\nshutdown\nno shutdown")
        causes = causes_of_lost_marks(bench)
        assert any(cause.startswith("SW1 Gi0/0 is err-disabled") for cause in causes)
        secure = "switchport port-security mac-address"
        bench.configure("SW1", f"int g0/0\nshut\nno {secure} sticky 0200.0000.0001\n{secure} 0200.0000.cafe\nno shut")
        assert bench.score() == 100
