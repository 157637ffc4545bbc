from contextlib import contextmanager
from ipaddress import ip_address

import pytest

from tests.bench import composed, playing, wired
from vector_app.network.blueprint.statements import state
from vector_app.network.grading.checks.traffic import holder
from vector_app.network.grading.diagnosis import diagnose
from vector_app.network.ios.offline import solved_configs

HOST = "ip addr add 10.0.0.10/24 dev eth0\nip route add default via 10.0.0.1"


@contextmanager
def gateways():
    routers = {
        f"R{n}": f"interface g0/0\nip address 10.0.0.{n + 1} 255.255.255.0\n"
        f"interface lo0\nip address {n}.{n}.{n}.{n} 255.255.255.255"
        for n in (1, 2)
    }
    with wired("R1 Gi0/0 -- HUB1 Gi0/0", "R2 Gi0/0 -- HUB1 Gi0/1", "PC1 eth0 -- HUB1 Gi0/2", PC1=HOST, **routers) as b:
        yield b


def states(bench, command="show standby brief"):
    return [bench.parsed(router, command)[0]["state"] for router in ("R1", "R2")]


def test_hsrp_takes_over_only_when_told_to_preempt_or_when_the_active_router_fails():
    with gateways() as bench:
        bench.configure("R2", "interface g0/0\nstandby 1 ip 10.0.0.1")
        assert bench.pings("PC1", "10.0.0.1")
        bench.configure("R1", "interface g0/0\nstandby 1 priority 120\nstandby 1 ip 10.0.0.1")
        assert states(bench) == ["Standby", "Active"]
        bench.configure("R1", "interface g0/0\nstandby 1 preempt\nstandby 1 track lo0 30")
        [group] = bench.parsed("R1", "show standby")
        assert (group["state"], group["standby_router"], group["priority"]) == ("Active", "10.0.0.3", "120")
        assert (bench.pings("PC1", "1.1.1.1"), bench.pings("PC1", "2.2.2.2")) == (True, False)
        assert holder(bench.network, ip_address("10.0.0.1")) == "R1"
        bench.configure("R1", "interface g0/0\nshutdown")
        assert states(bench) == ["Init", "Active"]
        assert bench.pings("PC1", "2.2.2.2")
        assert bench.network.nodes["R1"].modelled == {"HSRP commands on VRRP"}
        bench.configure("R2", "interface g0/0\nno standby 1")
        assert not bench.pings("PC1", "10.0.0.1")


def test_vrrp_preempts_by_default_and_follows_a_tracked_interface():
    with gateways() as bench:
        bench.configure("R2", "interface g0/0\nvrrp 7 ip 10.0.0.1")
        bench.configure("R1", "track 1 interface lo0 line-protocol\ninterface g0/0\nvrrp 7 ip 10.0.0.1")
        bench.configure("R1", "interface g0/0\nvrrp 7 priority 110\nvrrp 7 track 1 decrement 20")
        assert states(bench, "show vrrp brief") == ["Master", "Backup"]
        assert bench.pings("PC1", "10.0.0.1")
        assert "10.0.0.1 dev eth0 lladdr 00:00:5e:00:01:07" in bench.run("PC1", "ip neigh")
        bench.configure("R1", "interface lo0\nshutdown")
        [group] = bench.parsed("R1", "show vrrp all")
        assert (group["state"], group["priority"], group["master_ip_address"]) == ("Backup", "90", "10.0.0.3")
        assert "Line protocol is Down" in bench.run("R1", "show track")


def test_a_group_works_on_a_subinterface():
    ends = "interface g0/0\ninterface g0/0.10\nencapsulation dot1q 10\nip address 10.0.0.{} 255.255.255.0\n"
    with wired("R1 Gi0/0 -- R2 Gi0/0", R1=ends.format(2) + "standby 10 ip 10.0.0.1", R2=ends.format(3)) as bench:
        assert "!!!!" in bench.run("R2", "ping 10.0.0.1")
        bench.configure("R2", "interface g0/0.10\nstandby 10 ip 10.0.0.1")
        assert states(bench) == ["Active", "Standby"]


@pytest.mark.answers("fhrp")
def test_any_version_scores_but_not_another_priority_or_two_active_routers():
    with playing(composed("fhrp", routers=2)) as bench:
        group = "interface g0/1\nstandby version 2\nstandby 1 ip 192.168.1.1\nstandby 1 preempt"
        bench.configure("R1", f"{group}\nstandby 1 priority 110")
        bench.configure("R2", f"{group}\nstandby 1 priority 50")
        assert bench.score() == 100
        bench.configure("R1", "interface g0/1\nstandby 1 priority 200")
        assert bench.score() < 100
        bench.configure("R2", "interface g0/1\nno standby 1\nstandby 301 ip 192.168.1.1")
        assert states(bench) == ["Active", "Active"]
        assert bench.score() < 50
        [finding] = diagnose(bench.network, bench.lab.tasks[1].checks)
        assert "differ in group number" in finding.message


def test_the_protocol_and_the_router_that_are_asked_for_are_in_the_solution():
    configs = solved_configs(
        composed("fhrp", state("fhrp.protocol", "vrrp"), state("fhrp.role", "active", device="R2"))
    )
    assert " vrrp 1 priority 110" in configs["R2"]
    assert "standby" not in str(configs)
