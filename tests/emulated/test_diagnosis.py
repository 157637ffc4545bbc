from tests.bench import TWO_OFFICES, composed, playing
from vector_app.network.grading.diagnosis import diagnose
from vector_app.network.grading.proof import prove
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.file import load_lab, parse_lab

TO_LAN_2 = "ip route 192.168.2.0 255.255.255.0"


def causes(bench):
    return [(each.device, each.message) for each in diagnose(bench.network, [Ping(device="PC1", to="192.168.2.10")])]


MISTAKES = [
    ("R1", f"no {TO_LAN_2}", "R1", "R1 has no route to 192.168.2.10"),
    ("R2", "no ip route 192.168.1.0 255.255.255.0", "R2", "reply is lost: R2 has no route to 192.168.1.10"),
    ("R1", f"no {TO_LAN_2}\n{TO_LAN_2} 192.168.1.77", "R1", "no interface that is up has 192.168.1.77"),
    ("R2", "ip route 192.168.2.0 255.255.255.128 10.0.12.1", "R2", "back to R1, so they loop"),
    ("R2", "interface g0/1\nshutdown", "R2", "R2 Gi0/1 (192.168.2.1/24) is shut down"),
]


def test_the_hop_that_drops_a_packet_is_named():
    with playing(load_lab(TWO_OFFICES)) as bench:
        bench.solve()
        for device, mistake, blamed, cause in MISTAKES:
            assert causes(bench) == []
            bench.run(device, "write memory")
            bench.configure(device, mistake)
            assert any(who == blamed and cause in message for who, message in causes(bench)), causes(bench)
            bench.run(device, "reload\nno\ny\nenable")


def test_a_missing_adjacency_is_explained():
    with playing(composed("ospf", routers=2)) as bench:
        bench.solve()
        bench.configure(
            "R2", "interface g0/0\nip ospf 1 area 5\nip ospf dead-interval 9\nrouter ospf 1\npassive-interface g0/0"
        )
        messages = [message.removeprefix("R1 and R2 are not OSPF neighbours: ") for _, message in causes(bench)]
    assert messages == [
        "R1 has no route to 192.168.2.10, and drops the packet.",
        "R2 Gi0/0 is passive.",
        "the area is 0 on R1 Gi0/0 and 5 on R2 Gi0/0.",
        "the dead interval is 40 on R1 Gi0/0 and 9 on R2 Gi0/0.",
    ]


def test_a_failed_proof_carries_its_diagnosis_and_evidence():
    proof = prove(parse_lab(TWO_OFFICES.read_text().replace("ip route 192.168.1.0", "ip route 192.168.7.0")))
    assert [finding.device for finding in proof.diagnosis] == ["R2"]
    assert "192.168.7.0/24 [1/0] via 10.0.12.1" in proof.evidence["R2"]
