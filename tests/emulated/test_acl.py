import pytest

from tests.bench import composed, playing, wired
from tests.network.topics.policies import CASES, rule
from vector_app.network.blueprint.statements import state
from vector_app.network.grading.diagnosis import diagnose
from vector_app.network.grading.proof import prove
from vector_app.network.lab.checks.traffic import Ping

R1 = """
    interface Gi0/0
     ip address 10.0.1.1 255.255.255.0
    interface Gi0/1
     ip address 10.0.2.1 255.255.255.0
"""
R2 = """
    interface Gi0/0
     ip address 10.0.2.2 255.255.255.0
    ip route 0.0.0.0 0.0.0.0 10.0.2.1
"""
PC1 = "ip addr add 10.0.1.10/24 dev eth0\nip route add default via 10.0.1.1"


@pytest.fixture
def bench():
    with wired("PC1 eth0 -- R1 Gi0/0", "R1 Gi0/1 -- R2 Gi0/0", R1=R1, R2=R2, PC1=PC1) as bench:
        yield bench


def telnets(bench, address="10.0.2.2"):
    return "succeeded" in bench.run("PC1", f"nc -z {address} 23")


def test_each_kind_of_test_matches_the_packets_that_it_names(bench):
    bench.configure("R1", "interface Gi0/0\nip access-group A in")
    assert telnets(bench), "a list that does not exist permits everything"
    for entry, expected in {
        "tcp any any eq telnet": (True, False),
        "tcp any any eq 22 23": (True, False),
        "tcp any any neq 23": (False, False),
        "tcp any any gt 22": (True, False),
        "tcp any any lt 23": (False, False),
        "tcp any gt 1023 any range 20 25": (True, False),
        "tcp any any established": (False, False),
        "udp any any eq 23": (False, False),
        "icmp any host 10.0.2.2 echo log": (False, True),
        "icmp any any echo-reply": (False, False),
        "ospf any any": (False, False),
        "ip 10.0.0.0 0.0.255.254 any": (True, True),
        "ip 10.0.0.1 0.0.255.254 any": (False, False),
    }.items():
        bench.configure("R1", f"no ip access-list extended A\nip access-list extended A\npermit {entry}")
        assert (telnets(bench), bench.pings("PC1", "10.0.2.2")) == expected, entry


def test_an_inbound_list_guards_the_router_and_an_outbound_one_spares_its_own_packets(bench):
    bench.configure("R1", "access-list 1 deny any\ninterface Gi0/1\nip access-group 1 out")
    assert "From 10.0.1.1 icmp_seq=1 Packet filtered" in bench.run("PC1", "ping -c 1 10.0.2.2")
    assert "!!!!!" in bench.run("R1", "ping 10.0.2.2")
    assert bench.pings("PC1", "10.0.1.1")
    [finding] = diagnose(bench.network, [Ping(device="PC1", to="10.0.2.2")])
    assert "outbound on R1 Gi0/1, has dropped packets by `10 deny any`" in finding.message
    bench.configure("R1", "interface Gi0/1\nno ip access-group 1 out\nip access-group 1 in")
    assert "UUUUU" in bench.run("R2", "ping 10.0.2.1")
    port = bench.parsed("R1", "show ip interface")[1]
    assert (port["inbound_acl"], port["outgoing_acl"]) == ("1", "")


def test_hit_counts_are_real_survive_an_edit_and_can_be_cleared(bench):
    def counts(command="show ip access-lists"):
        rows = bench.parsed("R1", command)
        return {row.get("line_num") or row.get("sn"): row["matches"] for row in rows if row["action"]}

    bench.configure("R1", "access-list 100 permit icmp any any\ninterface Gi0/0\nip access-group 100 in")
    bench.run("PC1", "ping -c 3 10.0.2.2")
    bench.configure("R1", "ip access-list extended 100\n5 deny icmp host 10.0.1.10 any")
    bench.run("PC1", "ping -c 2 10.0.2.2")
    assert counts() == counts("show access-list") == {"5": "2", "10": "3"}
    bench.run("R1", "clear access-list counters")
    bench.configure("R1", "ip access-list extended 100\nno 5")
    assert counts() == {"10": ""}
    assert bench.pings("PC1", "10.0.2.2")


def test_an_access_class_refuses_logins_and_nothing_else(bench):
    bench.configure("R1", "access-list 5 permit 10.0.2.0 0.0.0.255\nline vty 0 4\naccess-class 5 in")
    assert "Connection refused" in bench.run("PC1", "telnet 10.0.2.1")
    assert "Open" in bench.run("R2", "telnet 10.0.1.1")
    assert telnets(bench)
    row = bench.parsed("R1", "show ip access-lists")[-1]
    assert (row["src_network"], row["src_wildcard"], row["matches"]) == ("10.0.2.0", "0.0.0.255", "1")


@pytest.mark.answers("acl-extended")
def test_a_list_scores_by_what_it_does_and_by_its_name_and_not_by_how_it_is_written():
    lab = composed("acl-extended")
    ends = "192.168.1.0 0.0.0.255 host 192.168.2.10"
    entries = [f"permit tcp {ends} eq 443", f"permit tcp {ends} eq 80", f"deny ip {ends}", "permit ip any any"]
    with playing(lab) as bench:
        bench.solve(lab.tasks[1:])
        bench.configure("R2", "\n".join(f"access-list 150 {entry}" for entry in entries))
        bench.configure("R2", "\n".join(["ip access-list extended GUESTS-IN", *entries]))
        assert bench.score() < 100, "it is not applied yet"
        bench.configure("R2", "interface Gi0/1\nip access-group 150 out")
        assert bench.score() < 100, "the task names the list"
        bench.configure("R2", "interface Gi0/1\nip access-group GUESTS-IN out")
        assert bench.score() == 100
        bench.configure("R2", "ip access-list extended GUESTS-IN\n5 permit tcp any any")
        assert bench.score() < 100


@pytest.mark.answers("acl-standard")
def test_a_standard_list_may_sit_anywhere_that_works_but_not_at_the_source():
    lab = composed("acl-standard", routers=2)
    guests_out = "access-list 10 deny 192.168.1.0 0.0.0.255\naccess-list 10 permit any\ninterface Gi0/{}"
    with playing(lab) as bench:
        bench.solve(lab.tasks[1:])
        bench.configure("R1", guests_out.format("1\nip access-group 10 in"))
        assert bench.score() < 100
        bench.configure("R1", "interface Gi0/1\nno ip access-group in\ninterface Gi0/0\nip access-group 10 out")
        assert bench.score() == 100


def test_what_no_host_can_send_is_graded_by_reading_the_list():
    lab = composed("acl-extended", rule("deny", "10.1.1.0/24", "SRV", "udp/69"), routers=1)
    server = next(check.rules[0].target[0][0] for check in lab.checks if check.type == "acl-policy")
    with playing(lab) as bench:
        bench.solve()
        assert bench.score() == 100
        bench.configure("R1", "ip access-list extended 100\nno 10\n10 deny udp any any eq 70")
        assert bench.score() < 100
        bench.configure("R1", f"ip access-list extended 100\nno 10\n10 deny udp any host {server} eq tftp")
        assert bench.score() == 100


@pytest.mark.parametrize("topic", ["acl-standard", "acl-extended"])
def test_deleting_or_unapplying_a_list_is_not_a_repair(topic):
    lab = composed(topic, state("lab.fault", "missing-permit"), routers=1, kind="troubleshoot")
    heading = lab.tasks[0].steps[0].commands[2]
    config = lab.configs["R1"]
    binding = next(line for line in config if line.startswith(f" ip access-group {heading.split()[-1]} "))
    interface = next(line for line in config[config.index(binding) :: -1] if line.startswith("interface"))
    with playing(lab) as bench:
        bench.configure("R1", f"{interface}\nno {binding}")
        assert bench.score() == 0
        bench.configure("R1", f"{interface}\n{binding}")
        bench.solve()
        assert bench.score() == 100
        bench.configure("R1", f"no {heading}")
        assert bench.score() == 0


QUICK = ("one way between VLANs", "a list on a link that runs OSPF")


@pytest.mark.parametrize("kind", ["build", "troubleshoot"])
@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=() if name in QUICK else pytest.mark.full) for name in CASES]
)
def test_a_stated_policy_is_proven(name, kind):
    topics, statements, details = CASES[name]
    assert prove(composed(topics, *statements, kind=kind, **details)).problems == []
