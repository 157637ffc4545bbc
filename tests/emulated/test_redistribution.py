import pytest

from tests.bench import composed, playing


@pytest.mark.answers("redistribution")
def test_rip_needs_a_seed_metric_from_anywhere_and_a_route_map_can_tag_and_retype_routes():
    with playing(composed("redistribution", routers=3)) as bench:
        bench.configure("R2", "route-map IN permit 10\nset tag 9\nset metric-type type-1")
        bench.configure("R2", "router ospf 1\nredistribute rip subnets route-map IN\nrouter rip\nredistribute ospf 1")
        assert "172.16.3.0" not in bench.run("R1", "show ip route rip")
        assert bench.score() < 100
        bench.configure("R2", "router rip\ndefault-metric 5")
        assert bench.score() == 100
        assert "172.16.3.0/24 [120/5]" in bench.run("R1", "show ip route rip")
        assert "172.16.3.0/24    redistributed" in bench.run("R2", "show ip rip database")
        external = {r["network"]: r["type"] for r in bench.parsed("R3", "show ip route")}
        assert (external["172.16.1.0"], external["10.0.12.0"]) == ("E1", "E1")
        assert "External Route Tag: 9" in bench.run("R3", "show ip ospf database external 172.16.1.0")
