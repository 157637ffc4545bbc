"""A check that cuts a link leaves no trace: not for the next check, the next grade or the learner."""

import pytest

from tests.bench import composed, playing, wired
from vector_app.network.grading.observation import observe
from vector_app.network.lab.checks.fhrp import VirtualGateway
from vector_app.network.lab.checks.ospf import OspfEnabled

SHARED_LAN = [f"R{number} Gi0/0 -- HUB1 Gi0/{number}" for number in (1, 2, 3)]


def on_the_lan(number, *lines):
    return "\n".join(["interface g0/0", f"ip address 10.0.0.{number + 1} 255.255.255.0", *lines])


def passes(bench, checks):
    return [seen.passed for seen in observe(bench.network, checks)]


def test_a_gateway_that_took_over_in_one_cut_gets_no_credit_in_the_next():
    first = on_the_lan(1, "standby 1 ip 10.0.0.1", "standby 1 priority 110", "standby 1 preempt")
    with wired(*SHARED_LAN, R1=first, R2=on_the_lan(2, "standby 1 ip 10.0.0.1")) as bench:
        gateway = {"device": "R2", "protocol": "HSRP", "address": "10.0.0.1", "active": True}
        checks = [VirtualGateway(**gateway, cut=link) for link in SHARED_LAN[::2]]
        assert passes(bench, checks) == [True, False]


def test_a_gateway_that_does_not_preempt_is_active_again_after_a_grade():
    with playing(composed("fhrp", routers=2)) as bench:
        bench.solve()
        assert "Active" in bench.run("R1", "show standby | include State")
        bench.configure("R1", "interface g0/1\nno standby 1 preempt")
        first = bench.grade()
        assert first.score < 100
        assert "Active" in bench.run("R1", "show standby | include State")
        assert bench.grade() == first


@pytest.mark.full
def test_hsrp_with_no_preempt_on_the_standby_loses_marks_each_time():
    with playing(composed("fhrp")) as bench:
        bench.solve()
        bench.configure("R2", "interface g0/2\nno standby 1 preempt")
        first = bench.grade()
        assert [task.task for task in first.tasks if not task.passed] == ["fhrp-tracking"]
        assert any("R2 is standby" in check.observed for check in first.checks if not check.passed)
        assert bench.grade() == first


@pytest.mark.full
def test_the_dr_and_bdr_keep_their_roles():
    configs = {}
    for number, priority in ((1, 200), (2, 100), (3, 1)):
        configs[f"R{number}"] = on_the_lan(number, f"ip ospf priority {priority}", "ip ospf 1 area 0")
    with wired(*SHARED_LAN, **configs) as bench:
        roles = [
            OspfEnabled(device=name, interface="Gi0/0", state=state)
            for name, state in zip(configs, ("DR", "BDR", "DROTHER"), strict=True)
        ]
        failover = OspfEnabled(device="R2", interface="Gi0/0", state="DR", cut=SHARED_LAN[0])
        for _ in range(2):
            assert all(passes(bench, [*roles, failover]))
