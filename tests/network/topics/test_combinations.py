"""Any mix of topics gives a lab or a refusal. tests/emulated/test_topics.py proves some of them."""

import pytest

from tests.bench import blueprint, composed
from tests.network.topics.mixes import random_mix
from vector_app.network.blueprint.statements import state
from vector_app.network.formats.diagram import render_svg
from vector_app.network.formats.guide import render_guide, render_solution
from vector_app.network.grading.proof import skipped
from vector_app.network.ios.offline import Rehearsal, addressing, solved_configs
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics import TOPICS, compose

BATCH = 20


def assert_is_whole(composition):
    lab = composition.lab
    assert len(lab.topology.devices) == composition.spec.constraints.devices
    assert not Rehearsal(lab.topology, lab.configs, lab.solution).rejected
    return lab


@pytest.mark.parametrize("first", range(0, 200, BATCH))
def test_random_mixes_give_a_lab_or_a_refusal(first):
    labs = []
    for number in range(first, first + BATCH):
        try:
            labs.append(assert_is_whole(compose(random_mix(number), number)))
        except ImpossibleSpec:
            continue
        except Exception as error:
            error.add_note(f"From compose(random_mix({number}), {number})")
            raise
    assert len(labs) >= BATCH / 2
    lab = labs[0]
    assert all(task.title in render_solution(lab, skipped(lab)) for task in lab.tasks)
    assert lab.title in render_guide(lab, skipped(lab))
    assert all(device.name in render_svg(lab) for device in lab.topology.devices)


@pytest.mark.parametrize(
    ("topics", "statements", "details"),
    [
        ("ebgp ospf-multi-area", [], {}),
        ("ebgp ospf-multi-area", [], {"kind": "troubleshoot"}),
        ("ibgp ospf-multi-area", [], {}),
        ("dhcp inter-vlan ospf-multi-area", [state("dhcp.client", True)], {}),
        ("floating-static fhrp", [], {"routers": 2}),
        ("floating-static ospf", [state("ospf.election", True)], {"kind": "troubleshoot"}),
        ("dhcp inter-vlan rip", [state("inter_vlan.svi", True), state("dhcp.client", True)], {}),
        ("default-route ibgp", [state("bgp.reflector", True)], {"routers": 5, "hosts": 2}),
        ("acl-standard trunk nat", [], {"hosts": 4}),
    ],
)
def test_topics_that_shape_the_same_part_of_a_network_fit_together(topics, statements, details):
    first = compose(blueprint(topics, *statements, **details))
    assert compose(first.blueprint).lab == assert_is_whole(first)


@pytest.mark.parametrize(
    ("topics", "details"),
    [
        ("bgp-policy", {"design": "three-tier", "routers": 4}),
        ("bgp-policy vlan", {"routers": 3, "hosts": 2}),
        ("bgp-policy ospf static-routing", {}),
        ("bgp-policy fhrp ibgp nat", {"design": "small-office"}),
        ("floating-static", {"design": "segment"}),
        ("floating-static vlan", {"hosts": 2}),
        ("fhrp floating-static", {"design": "three-tier", "routers": 2}),
        ("floating-static port-security rip", {"design": "collapsed-core"}),
        ("fhrp ospf-multi-area", {"design": "collapsed-core"}),
        ("default-route ospf-multi-area redistribution", {"design": "collapsed-core", "routers": 2, "hosts": 4}),
    ],
)
def test_a_network_that_was_left_open_gets_what_its_lessons_lack(topics, details):
    first = compose(blueprint(topics, **details))
    assert all(first.lessons[topic] for topic in topics.split() if topic != "ospf-multi-area")
    assert [row for row in first.requirements() if row.is_missed] == []
    assert compose(first.blueprint).lab == assert_is_whole(first)


def test_a_complete_network_gets_nothing_more():
    cables = [state("network.cable", {"a": a, "b": b}) for a, b in (("PC1", "R1"), ("R1", "R2"), ("R2", "PC2"))]
    with pytest.raises(ImpossibleSpec, match="needs two paths"):
        composed("floating-static", *cables, state("network.complete", True))


@pytest.mark.parametrize("topics", ["acl-extended bgp-policy", "acl-standard floating-static"])
def test_no_lesson_expects_traffic_that_a_list_stops(topics):
    lab = composed(topics)
    owners = {row.address.ip: row.device for row in addressing(lab)}
    pings = [check for check in lab.checks if isinstance(check, Ping)]
    passing, stopped = (
        {frozenset((each.device, owners.get(each.to, each.to))) for each in pings if each.succeeds is outcome}
        for outcome in (True, False)
    )
    assert stopped
    assert not passing & stopped


def test_hosts_that_later_topics_add_count_towards_the_number_asked_for():
    assert len(composed("acl-standard trunk nat", hosts=6).topology.of_kind(DeviceKind.HOST)) == 6


def test_one_border_router_redistributes_between_bgp_and_the_igp():
    configs = solved_configs(composed("ebgp ospf redistribution", design="ring"))
    found = {(name, line.strip()) for name, lines in configs.items() for line in lines if "redistribute" in line}
    assert found == {("R3", "redistribute bgp 65001 subnets"), ("R3", "redistribute ospf 1")}


def test_faults_that_a_topic_has_no_room_for_go_into_its_prerequisites():
    asked = blueprint("rip", state("lab.fault_count", 5), kind="troubleshoot")
    composition = compose(asked)
    kinds = [task.fault.kind for task in composition.lab.tasks]
    assert [kind in TOPICS["rip"].fault_kinds for kind in kinds] == [True, True, True, False, False]
    assert any("what lies beneath" in assumption for assumption in composition.spec.assumptions)
    with pytest.raises(ImpossibleSpec, match="room for 3 independent faults"):
        compose(asked.stating([state("lab.topic", "given", item="ipv4-addressing")]))
