import pytest

from tests.bench import composed, playing, wired
from vector_app.network.grading.observation import observe
from vector_app.network.lab.checks.traffic import Ping


def failed_checks(bench):
    return [check.check for check in bench.grade().checks if not check.passed]


@pytest.mark.answers("floating-static")
def test_a_floating_static_lab_needs_its_failover_at_any_distance_that_floats():
    lab = composed("floating-static")
    with playing(lab) as bench:
        assert bench.score() == 0
        bench.solve(lab.tasks[:1])
        failed = failed_checks(bench)
        assert any(" cut, " in check for check in failed)
        assert all(" cut, " in check or "held in reserve" in check for check in failed)
        bench.solve()
        bench.configure("R1", "ip route 192.168.3.0 255.255.255.0 10.0.12.2 200")
        assert bench.score() == 100
        bench.configure("R1", "ip route 192.168.3.0 255.255.255.0 10.0.12.2")
        assert bench.score() < 100


def test_the_backup_takes_over_even_beside_a_default_route():
    near = """
        interface g0/0
         ip address 10.0.1.1 255.255.255.252
        interface g0/1
         ip address 10.0.2.1 255.255.255.252
        ip route 172.16.0.0 255.255.255.0 10.0.1.2
        ip route 172.16.0.0 255.255.255.0 10.0.2.2 10
        ip route 0.0.0.0 0.0.0.0 10.0.2.2
    """
    far = "interface g0/0\n ip address 10.0.1.2 255.255.255.252\ninterface g0/1\n ip address 10.0.2.2 255.255.255.252"
    with wired("R1 Gi0/0 -- R2 Gi0/0", "R1 Gi0/1 -- R2 Gi0/1", R1=near, R2=far) as bench:
        assert "172.16.0.0 [1/0] via 10.0.1.2" in bench.run("R1", "show ip route")
        bench.configure("R1", "interface g0/0\nshutdown")
        assert "172.16.0.0 [10/0] via 10.0.2.2" in bench.run("R1", "show ip route")
        assert "GigabitEthernet0/0 is down" in bench.run("R2", "show interfaces g0/0")


@pytest.mark.answers("static-routing")
def test_a_named_route_may_be_written_any_way_but_a_wider_one_or_a_wrong_next_hop_will_not_do():
    with playing(composed("static-routing", routers=2)) as bench:
        bench.configure("R1", "ip route 0.0.0.0 0.0.0.0 10.0.12.2")
        bench.configure("R2", "ip route 192.168.1.0 255.255.255.0 g0/0")
        assert bench.pings("PC1", "192.168.2.10")
        assert bench.score() == 50
        bench.configure("R1", "ip route 192.168.2.0 255.255.255.0 10.0.12.2 9 name SALES")
        assert bench.score() == 100
        bench.configure("R1", "ip route 192.168.2.0 255.255.255.0 192.168.1.10")
        assert bench.score() < 100


@pytest.mark.answers("default-route")
def test_a_default_route_may_name_an_interface_but_a_route_to_the_server_alone_is_not_one():
    with playing(composed("default-route", routers=2)) as bench:
        bench.configure("R1", "ip route 198.51.100.0 255.255.255.0 203.0.113.1")
        assert bench.score() == 0
        bench.configure("R1", "no ip route 198.51.100.0 255.255.255.0\nip route 0.0.0.0 0.0.0.0 g0/1")
        assert bench.score() == 100


def test_a_ping_reports_every_router_on_its_way_there_though_the_way_back_is_shorter():
    links = ["R1 Gi0/0 -- R2 Gi0/1", "R2 Gi0/0 -- R3 Gi0/1", "R3 Gi0/0 -- R4 Gi0/1", "R4 Gi0/0 -- R1 Gi0/1"]
    clockwise = {
        f"R{n}": f"""
            interface g0/0
             ip address 10.0.{n}.1 255.255.255.252
            interface g0/1
             ip address 10.0.{n - 1 or 4}.2 255.255.255.252
            ip route 0.0.0.0 0.0.0.0 10.0.{n}.2
            """
        for n in (1, 2, 3, 4)
    }
    with wired(*links, **clockwise) as bench:
        [seen] = observe(bench.network, [Ping(device="R1", to="10.0.3.2", via=["R2", "R3"])])
    assert (seen.passed, seen.observed) == (True, "R1 -> 10.0.3.2: 3 of 3 replies, by R2, R3")


def test_a_route_to_null0_beside_an_equal_one_loses_traffic_and_the_lab_starts_with_both():
    config = """
    interface g0/0
     ip address 10.0.0.1 255.255.255.0
    ip route 10.5.0.0 255.255.0.0 10.0.0.2
    ip route 10.5.0.0 255.255.0.0 Null0
    """
    with wired("R1 Gi0/0 -- R2 Gi0/0", R1=config, R2="interface g0/0") as bench:
        assert "Null0" in bench.run("R1", "show ip route static")
        bench.configure("R1", "no ip route 10.5.0.0 255.255.0.0 Null0")
        assert "via 10.0.0.2" in bench.run("R1", "show ip route static")
