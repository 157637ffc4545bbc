import pytest

from tests.bench import composed, playing, wired
from vector_app.network.blueprint.statements import state
from vector_app.network.grading.diagnosis import diagnose
from vector_app.network.grading.proof import prove
from vector_app.network.ios.offline import solved_configs

R1 = """
    ip dhcp excluded-address 10.0.1.1 10.0.1.9
    ip dhcp excluded-address 10.0.1.100 10.0.1.110
    ip dhcp pool NEAR
     network 10.0.1.0 255.255.255.0
     default-router 10.0.1.1
     lease 0 2
    ip dhcp pool FAR
     network 10.0.2.0 /24
     default-router 10.0.2.1
    interface g0/0
     ip address 10.0.1.1 255.255.255.0
    interface g0/1
     ip address 10.0.12.1 255.255.255.252
    ip route 10.0.2.0 255.255.255.0 10.0.12.2
"""
R2 = """
    interface g0/0
     ip address 10.0.12.2 255.255.255.252
    interface g0/1
     ip address 10.0.2.1 255.255.255.0
     ip helper-address 10.0.12.1
     ip helper-address 10.0.9.9
"""


@pytest.fixture
def office():
    with wired(
        *("R1 Gi0/0 -- HUB1 Gi0/0", "HUB1 Gi0/1 -- PC1 eth0", "HUB1 Gi0/2 -- PC2 eth0", "HUB1 Gi0/3 -- R3 Gi0/0"),
        *("R1 Gi0/1 -- R2 Gi0/0", "R2 Gi0/1 -- PC3 eth0"),
        R1=R1,
        R2=R2,
        PC1="ip addr add 10.0.1.10/24 dev eth0",
    ) as bench:
        yield bench


def test_a_host_leases_the_lowest_address_that_is_free_and_hands_it_back(office):
    assert "bound to 10.0.1.11/24" in office.run("PC2", "dhclient")
    assert office.pings("PC2", "10.0.12.1")
    [binding] = office.parsed("R1", "show ip dhcp binding")
    assert (binding["ip_address"], binding["type"]) == ("10.0.1.11", "Automatic")
    assert "Leased addresses               : 1" in office.run("R1", "show ip dhcp pool NEAR")
    office.run("PC2", "dhclient -r")
    assert "inet" not in office.run("PC2", "ip addr")
    assert office.parsed("R1", "show ip dhcp binding") == []


def test_bindings_outlive_a_change_to_the_pool_but_not_being_cleared(office):
    office.run("PC2", "dhclient")
    office.configure("R1", "ip dhcp pool NEAR\ndns-server 9.9.9.9")
    assert len(office.parsed("R1", "show ip dhcp binding")) == 1
    office.run("R1", "clear ip dhcp binding *")
    assert office.parsed("R1", "show ip dhcp binding") == []
    assert "domain-name-servers 9.9.9.9" in office.run("PC2", "dhclient")


def test_a_waiting_host_takes_a_relayed_lease_as_soon_as_the_relay_runs(office):
    assert office.parsed("R2", "show ip interface")[1]["ip_helper"] == ["10.0.12.1", "10.0.9.9"]
    office.configure("R2", "no service dhcp")
    assert "No DHCPOFFERS" in office.run("PC3", "dhclient eth0")
    office.configure("R2", "service dhcp")
    assert "inet 10.0.2.2/24" in office.run("PC3", "ip addr")
    assert office.pings("PC3", "10.0.12.1")


def test_a_router_leases_its_address_and_default_route_and_again_after_a_reload(office):
    office.configure("R3", "interface g0/0\nip address dhcp\nno shutdown")
    office.run("R3", "write memory\nreload\n\n\nenable")
    [lease] = office.parsed("R3", "show dhcp lease")
    assert (lease["ip_address"], lease["gateway"], lease["time_lease"]) == ("10.0.1.11", "10.0.1.1", "7200")
    assert "0.0.0.0/0 [254/0] via 10.0.1.1" in office.run("R3", "show ip route")
    office.configure("R3", "interface g0/0\nno ip address dhcp")
    assert "10.0.1." not in office.run("R3", "show ip route")


@pytest.mark.answers("dhcp")
def test_any_right_pool_scores_but_not_one_that_keeps_nothing_back_nor_a_lease_from_before_a_mistake():
    answer = """
        ip dhcp excluded-address 192.168.1.0 192.168.1.20
        ip dhcp pool LAN1
        network 192.168.1.0 /24
        default-router 192.168.1.1
        dns-server 192.0.2.53
        domain-name Office.example
        lease 0 8 0
    """
    with playing(composed("dhcp", routers=1)) as bench:
        bench.configure("R1", "ip dhcp pool LAN\nnetwork 192.168.1.0 255.255.255.0\ndefault-router 192.168.1.1")
        grade = bench.grade()
        assert (grade.score, "leased 192.168.1.2/24" in str(grade)) == (0, True)
        bench.configure("R1", f"no ip dhcp pool LAN{answer}")
        assert bench.score() == 100
        bench.configure("R1", "no service dhcp")
        assert bench.score() == 0
        [finding] = diagnose(bench.network, bench.lab.tasks[0].checks)
        assert finding.message == "The DHCP service is off on R1."


@pytest.mark.parametrize(
    ("topics", "stated", "line", "is_there"),
    [
        ("dhcp", ("dhcp.relay", True), "ip helper-address", True),
        ("dhcp", ("dhcp.relay", False), "ip helper-address", False),
        ("dhcp", ("dhcp.client", True), "ip address dhcp", True),
        ("dhcp default-route", ("dhcp.client", True), "ip address dhcp", True),
    ],
)
def test_the_parts_that_are_asked_for_are_in_the_solution(topics, stated, line, is_there):
    assert (line in str(solved_configs(composed(topics, state(*stated))))) == is_there


def test_a_pool_with_every_address_excluded_leases_nothing_until_one_is_free(office):
    office.configure("R1", "no ip dhcp pool FAR\nip dhcp excluded-address 10.0.1.1 10.0.1.254")
    assert "No DHCPOFFERS" in office.run("PC2", "dhclient")
    office.configure("R1", "no ip dhcp excluded-address 10.0.1.1 10.0.1.254")
    assert "bound to 10.0.1.11/24" in office.run("PC2", "dhclient")


def test_a_stated_range_must_be_excluded_exactly_however_it_is_split():
    lab = composed("dhcp", state("dhcp.exclude_first", 10), routers=1)
    with playing(lab) as bench:
        bench.solve()
        excluded = "ip dhcp excluded-address"
        bench.configure(
            "R1", f"no {excluded} 192.168.1.1 192.168.1.10\n{excluded} 192.168.1.0 192.168.1.9\n{excluded} 192.168.1.10"
        )
        assert bench.score() == 100
        bench.configure("R1", f"{excluded} 192.168.1.200")
        assert bench.score() < 100


@pytest.mark.full
@pytest.mark.parametrize("kind", ["build", "troubleshoot"])
@pytest.mark.parametrize(
    ("topics", "design", "stated"),
    [
        (
            "dhcp",
            None,
            [state("dhcp.server", True, device="R2"), state("interface.dhcp", True, device="R2", peer="ISP")],
        ),
        ("dhcp", None, [state("interface.dhcp", True, device="R2", peer="R1"), state("dhcp.infinite", True)]),
        ("dhcp fhrp", "collapsed-core", [state("dhcp.relay", True), state("dhcp.lease", 90)]),
    ],
)
def test_servers_relays_and_clients_are_proven_wherever_they_are(topics, design, stated, kind):
    assert prove(composed(topics, *stated, design=design, kind=kind)).problems == []


def test_a_ping_that_is_pasted_straight_after_the_pool_has_a_lease_to_go_from():
    lab = composed("dhcp", routers=1)
    with playing(lab) as bench:
        bench.solve()
        assert " 0% packet loss" in bench.console("PC1").send("ping -c 1 192.168.1.1").output
