"""A subnetting lab takes any valid plan. A plain addressing lab takes that of its table, however it is typed."""

from ipaddress import IPv4Interface, IPv4Network

import pytest

from tests.bench import composed, playing
from tests.leaks import leaks
from vector_app.network.disclosure import for_learner
from vector_app.network.formats.diagram import render_svg
from vector_app.network.formats.guide import render_guide
from vector_app.network.grading.proof import prove
from vector_app.network.grading.wrong_answers.trial import try_wrong_answers
from vector_app.network.lab.choices import renumbered
from vector_app.network.lab.file import dump_lab, parse_lab
from vector_app.network.topics import compose
from vector_app.planning import plan

pytestmark = pytest.mark.usefixtures("emulator")

VLSM = "VLSM with 192.168.72.0/24 for LANs of 58 and 14 hosts on 2 routers"
GOOD = {
    "big": "192.168.72.129/26",
    "small": "192.168.72.17/28",
    "near": "192.168.72.1/30",
    "far": "192.168.72.2/30",
    "pc1": "192.168.72.130/26",
    "pc2": "192.168.72.30/28",
}


def asked(text):
    return parse_lab(dump_lab(compose(plan(text).blueprint).lab))


def address(bench, big, small, near, far, pc1, pc2, gateway=None):
    ports = [("R1", "Gi0/1", big), ("R2", "Gi0/1", small), ("R1", "Gi0/0", near), ("R2", "Gi0/0", far)]
    for router, port, _ in ports:
        bench.configure(router, f"interface {port}\nno ip address")
    for router, port, written in ports:
        own = IPv4Interface(written)
        bench.configure(router, f"interface {port}\nip address {own.ip} {own.netmask}\nno shutdown")
    for host, own, router in [("PC1", pc1, gateway or big), ("PC2", pc2, small)]:
        for line in ("addr flush dev eth0", f"addr add {own} dev eth0", f"route replace default via {router[:-3]}"):
            bench.console(host).send(f"ip {line}")


@pytest.fixture(scope="module")
def bench(emulator):
    with playing(asked(VLSM)) as bench:
        yield bench


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"big": "192.168.72.254/26", "pc1": "192.168.72.193/26", "near": "192.168.72.38/30", "far": "192.168.72.37/30"},
        {
            "big": "192.168.72.100/26",
            "pc1": "192.168.72.65/26",
            "small": "192.168.72.249/28",
            "pc2": "192.168.72.241/28",
        },
    ],
)
def test_any_valid_plan_scores_100(bench, changes):
    address(bench, **GOOD | changes)
    assert bench.score() == 100


@pytest.mark.parametrize(
    ("changes", "seen"),
    [
        ({"big": "192.168.73.129/26", "pc1": "192.168.73.130/26"}, "is not inside 192.168.72.0/24"),
        ({"big": "192.168.72.129/27", "pc1": "192.168.72.130/27"}, "is too small"),
        ({"big": "192.168.72.129/25", "pc1": "192.168.72.130/25"}, "is larger than it need be"),
        ({"small": "192.168.72.145/28", "pc2": "192.168.72.146/28"}, "overlaps the subnet of R1 Gi0/1"),
        ({"pc1": "192.168.72.130/24"}, "is not the subnet of R1 Gi0/1"),
        ({"pc1": "192.168.72.191/26"}, "is not a usable address"),
        ({"pc1": "192.168.72.129/26"}, "R1 Gi0/1 has too"),
        ({"far": "192.168.72.6/30"}, "is not the subnet of R1 Gi0/0"),
        ({"gateway": "192.168.72.131/26"}, "via 192.168.72.131"),
    ],
)
def test_a_wrong_plan_loses_marks_and_is_told_why(bench, changes, seen):
    address(bench, **GOOD | changes)
    grade = for_learner(bench.lab).grade(bench.grade())
    assert 0 < grade.score < 100
    assert any(seen in check.observed for check in grade.checks if not check.passed), grade


@pytest.mark.full
def test_the_order_and_the_places_are_graded_where_they_were_asked_for():
    lab = asked(f"{VLSM}. Largest first. Router gets the first usable address, PCs get the last usable.")
    packed = {"big": "192.168.72.1/26", "pc1": "192.168.72.62/26", "small": "192.168.72.65/28"}
    packed |= {"pc2": "192.168.72.78/28", "near": "192.168.72.81/30", "far": "192.168.72.82/30"}
    scores = []
    with playing(lab) as bench:
        for changes in ({}, {"pc1": "192.168.72.61/26"}, {"near": "192.168.72.85/30", "far": "192.168.72.86/30"}):
            address(bench, **packed | changes)
            scores.append(bench.score())
    assert [score == 100 for score in scores] == [True, False, False]


@pytest.mark.parametrize(
    "routing", ["static routes", *(pytest.param(each, marks=pytest.mark.full) for each in ("OSPF", "RIP"))]
)
def test_later_tasks_follow_the_learners_plan_and_nothing_shows_the_authors(routing):
    lab = asked(f"{VLSM}, then {routing}")
    proof = prove(lab)
    assert proof.verdict == "passed"
    mirrored = {}
    for choice in lab.choices:
        subnet = choice.address.network
        opposite = IPv4Network((int(subnet.broadcast_address) ^ 255, subnet.prefixlen))
        mirrored[choice] = IPv4Interface((opposite[int(choice.address.ip) - int(subnet[0])], subnet.prefixlen))

    with playing(lab) as bench:
        untouched = for_learner(lab).grade(bench.grade())
        typist = bench.network.typist()
        for step in lab.solution:
            typist.type(step.model_copy(update={"commands": [renumbered(line, mirrored) for line in step.commands]}))
        assert (untouched.score, bench.score()) == (0, 100)
        assert "192.168.72.19" in bench.run("R1", "show ip interface brief")

    assert leaks(lab, f"{render_guide(lab, proof)} {render_svg(lab)} {untouched} {lab.configs}") == []


@pytest.mark.full
def test_the_thorough_proof_excuses_another_valid_plan_and_catches_the_rest():
    tried = try_wrong_answers(asked(VLSM))
    assert (tried.survivors, tried.unfair) == ([], [])
    assert tried.excused


@pytest.mark.full
@pytest.mark.parametrize("way", ["backwards", "abbreviated", "after a mistake"])
def test_a_plain_lab_takes_the_tables_addresses_however_they_get_there(way):
    lab = composed("ipv4-addressing")
    with playing(lab) as bench:
        if way == "after a mistake":
            address(bench, **GOOD)
            assert bench.score() < 50
            for host in ("PC1", "PC2"):
                bench.run(host, "ip addr flush dev eth0")
        typist = bench.network.typist()
        for step in reversed(lab.solution) if way == "backwards" else lab.solution:
            text = "\n".join(step.commands)
            if way == "abbreviated":
                text = text.replace("interface GigabitEthernet", "int g").replace("ip address", "ip add")
                text = text.replace("no shutdown", "description mine\nno shut").replace("route add", "route replace")
            typist.type(step.model_copy(update={"commands": text.splitlines()}))
        assert bench.score() == 100
