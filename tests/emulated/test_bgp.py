import pytest

from tests.bench import composed, playing, wired
from vector_app.network.blueprint.statements import state as stated
from vector_app.network.grading.diagnosis import diagnose
from vector_app.network.lab.checks.bgp import BgpRoute


def router(number):
    return f"""
        interface g0/0
         ip address 10.0.0.{number} 255.255.255.0
        interface lo0
         ip address 172.16.{number}.1 255.255.255.0
        interface lo1
         ip address 192.168.{number}.1 255.255.255.0
        router bgp 6500{number}
         neighbor 10.0.0.{3 - number} remote-as 6500{3 - number}
         network 172.16.{number}.0 mask 255.255.255.0
         network 192.168.{number}.0
    """


@pytest.fixture
def peers():
    with wired("R1 Gi0/0 -- R2 Gi0/0", R1=router(1), R2=router(2)) as bench:
        yield bench


def learned(bench, *columns):
    rows = bench.parsed("R2", "show ip bgp")
    return {row["network"]: tuple(row[each] for each in columns) for row in rows if row["next_hop"] == "10.0.0.1"}


def state(bench, device):
    return bench.parsed(device, "show ip bgp summary")[0]["state_or_prefixes_received"]


def test_routes_cross_and_a_network_with_no_exactly_matching_route_does_not(peers):
    peers.configure("R1", "router bgp 65001\nnetwork 172.16.0.0\nnetwork 192.168.1.0 mask 255.255.255.128")
    assert learned(peers, "as_path", "origin") == {"172.16.1.0/24": ("65001", "i"), "192.168.1.0": ("65001", "i")}
    assert "172.16.0.0" not in peers.run("R1", "show ip bgp")
    assert "100 percent" in peers.run("R2", "ping 172.16.1.1 source lo0")
    assert "[20/0] via 10.0.0.1" in peers.run("R2", "show ip route bgp")
    peers.configure("R1", "ip route 172.16.0.0 255.255.0.0 null0\ninterface lo1\nshutdown")
    assert set(learned(peers)) == {"172.16.0.0", "172.16.1.0/24"}


def test_show_commands_read_as_ios(peers):
    [summary] = peers.parsed("R1", "show ip bgp summary")
    assert (summary["router_id"], summary["local_as"], summary["neighbor_as"]) == ("192.168.1.1", "65001", "65002")
    assert summary["state_or_prefixes_received"] == "2"
    peers.configure("R1", "route-map ALL\nrouter bgp 65001\nneighbor 10.0.0.2 route-map ALL in")
    [detail] = peers.parsed("R1", "show ip bgp neighbors")
    assert (detail["bgp_state"], detail["remote_router_id"]) == ("Established", "192.168.2.1")
    assert (detail["localhost_ip"], detail["inbound_routemap"]) == ("10.0.0.1", "ALL")
    sent = peers.parsed("R1", "show ip bgp neighbors 10.0.0.2 advertised-routes")
    assert [(row["network"], row["weight"]) for row in sent] == [("172.16.1.0/24", "32768"), ("192.168.1.0", "32768")]
    assert "10.0.0.2 from 10.0.0.2 (192.168.2.1)" in peers.run("R1", "show ip bgp 172.16.2.9")
    assert 'Routing Protocol is "bgp 65001"' in peers.run("R1", "show ip protocols")


def test_a_session_follows_both_ends_config(peers):
    for line, states, cure in [
        ("neighbor 10.0.0.2 remote-as 65003", ("Idle", "Idle"), "neighbor 10.0.0.2 remote-as 65002"),
        ("neighbor 10.0.0.2 shutdown", ("Idle (Admin)", "Active"), "no neighbor 10.0.0.2 shutdown"),
        ("neighbor 10.0.0.2 password one two", ("Active", "Active"), "no neighbor 10.0.0.2 password"),
    ]:
        peers.configure("R1", f"router bgp 65001\n{line}")
        assert (state(peers, "R1"), state(peers, "R2")) == states
        assert not learned(peers)
        peers.configure("R1", f"router bgp 65001\n{cure}")
        assert state(peers, "R2") == "2"
    peers.run("R1", "clear ip bgp *")
    assert state(peers, "R2") == "2"
    peers.configure("R1", "no router bgp 65001")
    assert "172.16.1.0" not in peers.run("R2", "show ip route")


def test_policy_applies_as_it_is_edited(peers):
    peers.configure("R2", "router bgp 65002\nneighbor 10.0.0.1 route-map IN;$(x) in")
    assert not learned(peers)
    peers.configure(
        "R2",
        """
        access-list 1 permit 192.168.0.0 0.0.255.255
        ip as-path access-list 1 permit ^65001$
        route-map IN;$(x) permit 10
         match ip address 1
         match as-path 1
         set local-preference 300
        """,
    )
    assert learned(peers, "local_pref") == {"192.168.1.0": ("300",)}
    peers.configure("R2", "route-map IN;$(x) permit 20\nmatch ip address prefix-list LATER\nset weight 7")
    assert learned(peers, "weight")["172.16.1.0/24"] == ("7",)
    peers.configure("R2", "ip prefix-list LATER permit 172.16.0.0/16 ge 25")
    assert set(learned(peers)) == {"192.168.1.0"}


def test_routes_can_be_aggregated_redistributed_and_defaulted(peers):
    peers.configure(
        "R1",
        """
        ip route 10.9.0.0 255.255.0.0 null0
        router bgp 65001
         address-family ipv4
          aggregate-address 172.16.0.0 255.255.252.0 summary-only
          redistribute static metric 5
          neighbor 10.0.0.2 default-originate
         exit-address-family
        """,
    )
    table = learned(peers, "metric", "origin")
    assert set(table) == {"0.0.0.0", "10.9.0.0/16", "172.16.0.0/22", "192.168.1.0"}
    assert table["10.9.0.0/16"] == ("5", "?")


@pytest.mark.answers("ebgp")
def test_ebgp_grades_what_is_announced_and_not_how():
    lab = composed("ebgp", stated("bgp.as_numbers", 65010), stated("bgp.as_numbers", 65020), routers=2)
    with playing(lab) as bench:
        bench.solve(lab.tasks[:2])
        bench.configure("R1", "router bgp 65010\nredistribute connected")
        bench.configure("R2", "router bgp 65020\nnetwork 192.168.2.0 mask 255.255.255.128")
        assert bench.score() < 100
        [finding] = diagnose(bench.network, [BgpRoute(device="R1", prefix="192.168.2.0/24")])
        assert "192.168.2.0/25, which matches no route" in finding.message
        bench.configure("R2", "router bgp 65020\nnetwork 192.168.2.0")
        assert bench.score() == 100


@pytest.mark.answers("ibgp")
def test_a_full_mesh_does_not_pass_for_a_reflector():
    lab = composed("ibgp", stated("bgp.reflector", True), routers=3)
    with playing(lab) as bench:
        bench.solve(lab.tasks[:-1])
        for near, far in ((2, 3), (3, 2)):
            neighbor = f"neighbor 10.255.0.{far}"
            bench.configure(f"R{near}", f"router bgp 65001\n{neighbor} remote-as 65001\n{neighbor} update-source lo0")
        assert bench.pings("PC2", "192.168.3.10")
        assert bench.score() < 100
        bench.configure("R2", "router bgp 65001\nno neighbor 10.255.0.3")
        clients = "nei 10.255.0.3 route-refl\nnei 10.255.0.2 route-refl"
        bench.configure("R1", f"router bgp 65001\naddress-family ipv4\n{clients}\nexit-address-family")
        assert bench.score() == 100


@pytest.mark.answers("bgp-policy")
def test_a_route_map_filters_as_well_as_a_prefix_list_but_not_without_its_permit():
    lab = composed("bgp-policy", routers=2)
    unwanted = next(check.prefix for check in lab.tasks[1].checks if check.type == "bgp-route" and not check.present)
    with playing(lab) as bench:
        bench.solve(lab.tasks[:1])
        bench.configure(
            "R1",
            f"""
            ip prefix-list TEST permit {unwanted}
            route-map IN deny 10
             match ip address prefix-list TEST
            router bgp 65001
             neighbor 10.0.12.2 route-map IN in
            """,
        )
        assert bench.score() < 100
        bench.configure("R1", "route-map IN permit 20")
        assert bench.score() == 100
