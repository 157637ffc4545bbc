import pytest

from tests.bench import composed, playing


@pytest.mark.answers("rip")
def test_auto_summary_hides_the_lans_until_it_is_turned_off_and_a_withdrawn_route_goes_at_once():
    with playing(composed("rip", routers=2)) as bench:
        for name in ("R1", "R2"):
            bench.configure(name, "router rip\nversion 2\nnetwork 0.0.0.0\npassive-interface default\nno passive g0/0")
        assert not bench.pings("PC1", "172.16.2.10")
        assert bench.score() < 100
        for name in ("R1", "R2"):
            bench.configure(name, "router rip\nno auto-summary")
        assert bench.score() == 100
        assert "172.16.2.0/24 [120/1] via 10.0.12.2" in bench.run("R1", "show ip route rip")
        assert "[1] via 10.0.12.2" in bench.run("R1", "show ip rip database")
        bench.configure("R2", "router rip\nversion 1")
        assert "172.16.2.0" not in bench.run("R1", "show ip route rip")
