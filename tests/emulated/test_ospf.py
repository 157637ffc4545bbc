import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.bench import composed, playing
from vector_app.network.blueprint.statements import state

LAB = composed("ospf", routers=2)


def answer(number, *lines, process=1):
    return "\n".join(
        [f"router ospf {process}", f"router-id {number}.{number}.{number}.{number}", "passive-interface g0/1", *lines]
    )


@pytest.fixture
def solved():
    with playing(LAB) as bench:
        bench.solve()
        yield bench


def test_a_right_answer_graded_at_once_scores_100_every_time_while_other_labs_run():
    lab = composed("ospf", routers=3, design="ring")

    def attempt(_):
        with playing(lab) as bench:
            bench.solve()
            return bench.score()

    with ThreadPoolExecutor(5) as pool:
        assert list(pool.map(attempt, range(20))) == [100] * 20


@pytest.mark.parametrize("network", ["192.168.2.0 0.0.0.255", "10.0.12.0 0.0.0.3"])
def test_a_stale_route_does_not_pass(solved, network):
    assert solved.score() == 100
    solved.configure("R2", f"router ospf 1\nno network {network} area 0")
    passed = {check.check: check.passed for check in solved.grade().checks}
    assert not passed["R1 has a route to 192.168.2.0/24 (ospf)"]
    assert not passed["PC1 reaches PC2"]


def test_process_ids_need_not_match_and_are_listed_as_typed():
    with playing(LAB) as bench:
        bench.configure(
            "R1", answer(1, "network 10.0.12.1 0.0.0.0 area 0", "network 192.168.0.0 0.0.255.255 area 0.0.0.0")
        )
        bench.configure("R2", answer(2, "network 0.0.0.0 255.255.255.255 area 0", process=200))
        assert bench.parsed("R1", "show ip ospf neighbor")[0]["state"].startswith("FULL")
        assert bench.score() == 100
        assert "network 192.168.0.0 0.0.255.255 area 0.0.0.0" in bench.run("R1", "show running-config")
        assert "192.168.0.0 0.0.255.255 area 0" in bench.run("R1", "show ip protocols")
        assert bench.parsed("R1", "show ip ospf neighbor")[0]["dead_time"].startswith("00:00:3")
        assert "router ospf 200" in bench.run("R2", "show running-config")


@pytest.mark.answers("ospf")
def test_interface_commands_and_network_lines_may_be_mixed_but_the_link_may_not_be_passive():
    with playing(LAB) as bench:
        bench.configure("R1", answer(1, "interface range g0/0 - 1", "ip ospf 1 area 0"))
        bench.configure("R2", answer(2, "network 192.168.2.1 0.0.0.0 area 0", "interface g0/0", "ip ospf 1 area 0"))
        assert bench.score() == 100
        bench.configure("R2", "router ospf 1\npassive-interface default\nno passive-interface g0/0")
        assert bench.score() == 100
        bench.configure("R2", "router ospf 1\npassive-interface g0/0")
        assert bench.score() < 100


def test_a_timer_mismatch_breaks_the_adjacency_until_both_ends_agree(solved):
    solved.configure("R1", "interface g0/0\nip ospf hello-interval 5")
    assert solved.run("R1", "show ip ospf neighbor") == ""
    assert "Hello 5, Dead 20" in solved.run("R1", "show ip ospf interface g0/0")
    solved.configure("R2", "interface g0/0\nip ospf hello-interval 5")
    assert solved.score() == 100


def test_a_new_router_id_waits_for_the_process_to_be_cleared(solved):
    assert "clear ip ospf process" in solved.run("R1", "configure terminal\nrouter ospf 1\nrouter-id 9.9.9.9")
    assert solved.parsed("R2", "show ip ospf neighbor")[0]["neighbor_id"] == "1.1.1.1"
    solved.run("R1", "end\nclear ip ospf process\nyes")
    assert [row["neighbor_id"] for row in solved.parsed("R2", "show ip ospf neighbor")] == ["9.9.9.9"]
    assert solved.pings("PC1", "192.168.2.10")


def test_costs_come_from_ios_bandwidths_and_a_loopback_is_a_host_route(solved):
    solved.configure("R1", "interface g0/0\nbandwidth 10000")
    solved.configure("R2", "interface lo0\nip address 172.16.1.1 255.255.255.0\nip ospf 1 area 0")
    routes = {
        (row["network"], row["prefix_length"]): row["metric"] for row in solved.parsed("R1", "show ip route ospf")
    }
    assert routes == {("172.16.1.1", "32"): "11", ("192.168.2.0", "24"): "11"}
    solved.configure("R2", "interface lo0\nip ospf network point-to-point")
    assert "172.16.1.0 [110/11]" in solved.run("R1", "show ip route ospf")


def role_of_r2(bench):
    return bench.parsed("R1", "show ip ospf neighbor")[0]["state"]


@pytest.mark.parametrize(("r1_priority", "role"), [(1, "FULL/DR"), (7, "FULL/BDR")])
def test_routers_that_start_together_elect_by_priority_and_then_router_id(r1_priority, role):
    with playing(LAB) as bench:
        for number in (1, 2):
            bench.configure(f"R{number}", answer(number))
        bench.configure("R1", f"interface g0/0\nip ospf priority {r1_priority}\nip ospf 1 area 0")
        bench.configure("R2", "interface g0/0\nip ospf 1 area 0")
        assert role_of_r2(bench) == role
        assert bench.parsed("R2", "show ip ospf neighbor")[0]["priority"] == str(r1_priority)


def test_a_router_that_comes_late_does_not_unseat_the_designated_router():
    with playing(LAB) as bench:
        bench.configure("R1", answer(1, "network 10.0.12.0 0.0.0.3 area 0"))
        give_up = time.monotonic() + 30
        while "State DR" not in bench.run("R1", "show ip ospf interface g0/0"):
            assert time.monotonic() < give_up
        bench.configure("R2", answer(2, "network 10.0.12.0 0.0.0.3 area 0"))
        assert role_of_r2(bench) == "FULL/BDR"


def test_a_stated_process_id_and_way_of_enabling_are_graded():
    lab = composed("ospf", state("ospf.process_id", 10), state("ospf.method", "quad-zero", device="R2"), routers=2)
    whole = ("network 10.0.12.0 0.0.0.3 area 0", "network 192.168.2.0 0.0.0.255 area 0")
    exact = ("network 10.0.12.2 0.0.0.0 area 0", "network 192.168.2.1 0.0.0.0 area 0")
    with playing(lab) as bench:
        bench.configure("R1", answer(1, "network 0.0.0.0 255.255.255.255 area 0", process=10))
        for lines, process, is_right in ((whole, 10, False), (exact, 1, False), (exact, 10, True)):
            bench.configure("R2", "no router ospf 1\nno router ospf 10\n" + answer(2, *lines, process=process))
            assert (bench.score() == 100) is is_right
