import pytest

from tests.bench import composed, playing, wired
from tests.network.topics.policies import rule
from vector_app.network.blueprint.statements import state
from vector_app.network.grading.diagnosis import diagnose
from vector_app.network.grading.proof import prove
from vector_app.network.ios.offline import solved_configs

R1 = """
    interface Gi0/0
     ip address 10.0.1.1 255.255.255.0
     ip nat inside
    interface Gi0/1
     ip address 10.0.2.1 255.255.255.0
     ip nat inside
    interface Gi0/2
     ip address 203.0.113.2 255.255.255.0
     ip nat outside
    access-list 1 permit 10.0.0.0 0.0.255.255
"""
R2 = "interface Gi0/0\n ip address 10.0.2.10 255.255.255.0\nip route 0.0.0.0 0.0.0.0 10.0.2.1"
PC1 = "ip addr add 10.0.1.10/24 dev eth0\nip route add default via 10.0.1.1"
FAR = "203.0.113.1"
LINKS = ("PC1 eth0 -- R1 Gi0/0", "R2 Gi0/0 -- R1 Gi0/1", "R1 Gi0/2 -- PC2 eth0")


@pytest.fixture
def bench():
    with wired(*LINKS, R1=R1, R2=R2, PC1=PC1, PC2=f"ip addr add {FAR}/24 dev eth0") as bench:
        yield bench


def table(bench):
    rows = bench.parsed("R1", "show ip nat translations")
    return {(row["protocol"], row["inside_global_ip"], row["inside_local_ip"]) for row in rows}


def test_overload_shares_the_outside_address_and_leaves_nothing_behind(bench):
    bench.configure("R1", "ip nat inside source list 1 interface Gi0/2 overload")
    assert bench.pings("PC1", FAR)
    assert table(bench) == {("icmp", "203.0.113.2", "10.0.1.10")}
    assert "Hits: 2  Misses: 0" in bench.run("R1", "show ip nat statistics")
    assert "(1 match)" in bench.run("R1", "show access-lists")
    bench.run("R1", "clear ip nat translation *")
    assert table(bench) == set()
    assert "!" in bench.run("R1", f"ping {FAR} source Gi0/0 repeat 1")
    bench.configure("R1", "access-list 2 permit any\nip access-list standard 1\n5 deny 10.0.1.0 0.0.0.255")
    assert table(bench) == set()
    assert not bench.pings("PC1", FAR)


def test_a_pool_lends_one_address_to_each_host_until_it_runs_out(bench):
    bench.configure("R1", "ip nat pool P 203.0.113.9 203.0.113.9 prefix-length 24\nip nat inside source list 1 pool P")
    assert bench.pings("PC1", FAR)
    assert "(0/1)" in bench.run("R2", f"ping {FAR} repeat 1")
    assert ("---", "203.0.113.9", "10.0.1.10") in table(bench)
    assert "allocated 1 (100%)" in bench.run("R1", "show ip nat statistics")
    bench.run("R1", "clear ip nat translation *")
    assert "(1/1)" in bench.run("R2", f"ping {FAR} repeat 1")
    bench.configure("R1", "ip nat inside source list 1 pool P overload")
    assert bench.pings("PC1", FAR)
    assert "(1/1)" in bench.run("R2", f"ping {FAR} repeat 1")


def test_static_mappings_answer_from_outside_until_a_reload_drops_them(bench):
    bench.configure("R1", "ip nat inside source static 10.0.1.10 203.0.113.5")
    bench.configure("R1", "ip nat inside source static tcp 10.0.2.10 23 interface Gi0/2 2323")
    assert bench.pings("PC2", "203.0.113.5")
    assert "succeeded" in bench.run("PC2", "nc -z 203.0.113.2 2323")
    assert table(bench) == {
        ("---", "203.0.113.5", "10.0.1.10"),
        ("icmp", "203.0.113.5", "10.0.1.10"),
        ("tcp", "203.0.113.2", "10.0.2.10"),
    }
    bench.run("R1", "reload\nno\ny\nenable")
    assert table(bench) == set()
    assert not bench.pings("PC2", "203.0.113.5")


def test_lists_on_the_outside_see_global_addresses_in_both_directions(bench):
    bench.configure(
        "R1",
        """
        ip nat inside source static 10.0.1.10 203.0.113.5
        access-list 100 permit ip any host 203.0.113.5
        access-list 2 permit 203.0.113.5
        interface Gi0/2
        ip access-group 100 in
        ip access-group 2 out
        """,
    )
    assert bench.pings("PC1", FAR)
    bench.configure("R1", "interface Gi0/2\nno ip access-group in\nip access-group 1 out")
    assert not bench.pings("PC1", FAR)
    assert "!" in bench.run("R1", f"ping {FAR} repeat 1")


@pytest.mark.answers("nat")
def test_any_rule_that_gives_the_stated_address_scores_and_another_address_does_not():
    lab = composed("nat", state("nat.has_overload", True), routers=1)
    pooled = "ip nat pool ONE {0} {0} prefix-length 29\nip nat inside source list ALL pool ONE overload"
    with playing(lab) as bench:
        bench.solve(lab.tasks[:1])
        bench.configure("R1", pooled.format("203.0.113.4"))
        assert "no NAT rule whose access list permits it" in diagnose(bench.network, lab.tasks[1].checks)[0].message
        bench.configure("R1", "ip access-list extended ALL\npermit ip any any")
        assert bench.score() == 50
        bench.configure("R1", pooled.format("203.0.113.2"))
        assert bench.score() == 100


def test_a_published_server_is_proven_behind_a_list_on_the_outside():
    lab = composed("nat acl-extended", state("nat.has_static", True), rule("permit", service="tcp/443"))
    assert "access-list 100 permit tcp any host 203.0.113.6 eq 443" in solved_configs(lab)["R1"]
    assert prove(lab).problems == []
