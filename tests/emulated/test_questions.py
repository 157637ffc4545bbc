"""The answers to questions are read from the running lab, and count towards the score."""

import pytest
from pydantic import TypeAdapter

from tests.bench import composed, playing, wired
from tests.quiz import TEXT, quiz
from vector_app.network.blueprint.statements import state
from vector_app.network.formats.guide import render_guide, render_solution
from vector_app.network.grading.answers import read_answers
from vector_app.network.grading.grade import grade
from vector_app.network.grading.proof import prove
from vector_app.network.grading.readouts import NoAnswer, read
from vector_app.network.lab.file import parse_lab
from vector_app.network.lab.readouts import AnyReadout
from vector_app.network.topics import TOPICS

GATEWAY = """
    ipv6 unicast-routing
    interface g0/0
     ip address 10.0.0.{n} 255.255.255.192
     ipv6 address 2001:db8::{n}/64
     ipv6 address fe80::{n} link-local
     ip ospf priority {priority}
     standby 1 ip 10.0.0.62
     standby 1 priority 10{n}
     standby 1 preempt
     no shutdown
    router ospf 1
     router-id {n}.{n}.{n}.{n}
     network 0.0.0.0 255.255.255.255 area 0
"""
OUTSIDE = """
    interface g0/0
     ip nat inside
    interface g0/1
     ip address 203.0.113.1 255.255.255.252
     ip ospf cost 7
     ip nat outside
     no shutdown
    access-list 1 permit any
    ip nat inside source list 1 interface g0/1 overload
    interface lo0
     ip address 2.2.2.2 255.255.255.255
"""


@pytest.fixture(scope="module")
def campus():
    with wired(
        *("SW1 Gi0/1 -- SW2 Gi0/1", "SW1 Gi0/2 -- SW3 Gi0/2", "SW2 Gi0/3 -- SW3 Gi0/3"),
        *("R1 Gi0/0 -- SW1 Gi0/0", "R2 Gi0/0 -- SW2 Gi0/0", "PC1 eth0 -- SW3 Gi0/0", "R2 Gi0/1 -- R3 Gi0/0"),
        SW1="spanning-tree vlan 1 priority 8192\nvlan 30\ninterface g0/5\n switchport access vlan 30",
        SW2="spanning-tree vlan 1 priority 4096",
        R1=GATEWAY.format(n=1, priority=9),
        R2=GATEWAY.format(n=2, priority=1) + OUTSIDE,
        R3="interface g0/0\n ip address 203.0.113.2 255.255.255.252\n no shutdown\nline vty 0 4\n password x\n login",
        PC1="ip addr add 10.0.0.10/26 dev eth0\nip route add default via 10.0.0.62",
    ) as bench:
        yield lambda kind, **where: str(
            read(TypeAdapter(AnyReadout).validate_python({"type": kind, **where}), bench.network)
        )


def test_what_can_be_read(campus):
    assert campus("root-bridge") == "SW2"
    assert (campus("blocked-port", device="SW3"), campus("blocked-port")) == ("Gi0/2", "SW3 Gi0/2")
    assert (campus("root-port", device="SW3"), campus("root-cost", device="SW3")) == ("Gi0/3", "4")
    assert campus("access-vlan", device="SW1", interface="g0/5") == "30"
    facts = ["address", "mask", "wildcard", "network", "broadcast", "first-host", "last-host", "host-count"]
    subnet = ["10.0.0.10", "255.255.255.192", "0.0.0.63", "10.0.0.0", "10.0.0.63", "10.0.0.1", "10.0.0.62", "62"]
    assert [campus(fact, device="PC1") for fact in facts] == subnet
    facts = ["ipv6-address", "ipv6-prefix", "link-local-address"]
    assert [campus(fact, device="R1", interface="g0/0") for fact in facts] == [
        "2001:db8::1",
        "2001:db8::/64",
        "fe80::1",
    ]
    facts = ["next-hop", "next-router", "exit-interface", "route-cost", "route-distance"]
    assert [campus(fact, device="R1", to="203.0.113.2") for fact in facts] == ["10.0.0.2", "R2", "Gi0/0", "8", "110"]
    assert campus("router-id", device="R1") == "1.1.1.1"
    assert campus("designated-router", device="R2", interface="g0/0", afresh=True) == "R1"
    assert campus("backup-designated-router", device="R2", interface="g0/0", afresh=True) == "R2"
    assert campus("active-gateway", address="10.0.0.62") == "R2"
    assert campus("translated-address", device="PC1", to="203.0.113.2", port=23) == "203.0.113.1"
    assert campus("root-port", device="SW3", cut="SW2 Gi0/3 -- SW3 Gi0/3") == "Gi0/2"


@pytest.mark.parametrize(
    ("kind", "where", "reason"),
    [
        ("blocked-port", {"device": "SW2"}, "no port of SW2 blocks"),
        ("root-bridge", {"vlan": 77}, "no spanning tree in VLAN 77"),
        ("next-hop", {"device": "R1", "to": "10.0.0.0/26"}, "has no next hop"),
        ("route-cost", {"device": "R1", "to": "8.8.8.8"}, "no route"),
        ("native-vlan", {"device": "SW1", "interface": "g0/5"}, "not a trunk"),
        ("router-id", {"device": "PC1"}, "no such state"),
        ("broadcast", {"device": "R2", "interface": "lo0"}, "no broadcast address"),
    ],
)
def test_what_is_not_there_has_no_answer(campus, kind, where, reason):
    with pytest.raises(NoAnswer, match=reason):
        campus(kind, **where)


def test_answers_add_to_the_score():
    lab = quiz()
    key = prove(lab).key
    right = {"hop": "10.0.12.2", "distance": "B"}
    with playing(lab) as bench:
        assert (bench.score(), bench.grade().possible) == (0, 10)
        assert grade(lab, bench.network, answers=right).points == 4
        bench.solve()
        result = grade(lab, bench.network, key, right | {"distance": "0", "why": "Replies are routed by themselves."})
        assert [each.state for each in result.questions] == ["right", "wrong", "unanswered", "waiting"]
        assert (result.points, result.score) == (5, 50)
        without_text = lab.model_copy(update={"questions": lab.questions[:3]})
        assert grade(without_text, bench.network, key, right | {"mask": "/8"}).score == 100


def test_a_question_that_the_solved_lab_cannot_answer_fails_the_proof():
    proof = prove(parse_lab(TEXT.replace("to: 192.168.2.10", "to: 8.8.8.8", 1).replace("[0, 1, 110]", "[0, 110]")))
    assert proof.verdict == "failed"
    assert [problem.message for problem in proof.problems] == [
        "The question 'hop' has no possible answer: R1 has no route to 8.8.8.8/32.",
        "The question 'distance' has no possible answer: the lab shows 1, which is not exactly one of its choices.",
    ]


def test_only_the_solution_has_the_answers_and_the_output_that_shows_them():
    lab = quiz()
    proof = prove(lab)
    guide, solution = render_guide(lab, proof), render_solution(lab, proof)
    for both in ("**Points:** 10", "Bring up the link (1 point)", "(3 points)", "next hop towards PC2?", "**C.** 110"):
        assert both in guide
        assert both in solution
    for secret in ("**Answer:** 10.0.12.2", "**Answer:** B. 1", "/26", "routed by themselves", "traceroute to"):
        assert secret in solution
        assert secret not in guide


ASKS = [
    *("Which port blocks?", "Which port of SW2 blocks?", "Which switch is the root bridge?", "Which VLAN is PC1 in?"),
    *("What is SW1's root port?", "What is SW2's root path cost?", "Which VLAN is native?", "Which router is the DR?"),
    *("Which router is the BDR?", "What is R1's router ID?", "Which router is active?", "What is the mask of PC1?"),
    *("Which interface does R1 use to reach PC2?", "What is R2's next hop to PC1?", "What is R2's distance to PC1?"),
    *("What is PC1's inside global address?", "What is the last usable address of R1's LAN?"),
]


def asking_everything(topics, seed=0, **details):
    questions = [state("lab.question", {"prompt": prompt}) for prompt in ASKS]
    return composed(topics, *questions, state("lab.question_count", 50), seed=seed, **details)


def test_a_switch_with_no_blocked_port_has_the_answer_none():
    lab = composed("stp", *(state("lab.question", {"prompt": f"Which port of SW{n} blocks?"}) for n in (1, 2, 3)))
    with playing(lab) as bench:
        bench.solve()
        values, _ = read_answers(lab, bench.network)
    assert sorted(str(value)[:2] for value in values.values()) == ["Gi", "no", "no"]


@pytest.mark.full
@pytest.mark.parametrize("topic", TOPICS)
def test_whatever_the_composer_takes_for_a_value_has_one(topic):
    lab = asking_everything(topic, seed=1)
    with playing(lab) as bench:
        bench.solve()
        assert read_answers(lab, bench.network)[1] == []
