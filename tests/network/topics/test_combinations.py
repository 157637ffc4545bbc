"""Any mix of topics gives a lab or a refusal. tests/emulated/test_topics.py proves some of them."""

from random import Random

import pytest

from tests.bench import composed
from vector_app.network.formats.diagram import render_svg
from vector_app.network.formats.guide import render_guide, render_solution
from vector_app.network.grading.proof import skipped
from vector_app.network.ios.offline import Rehearsal, addressing, solved_configs
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.spec import Constraints, Feature, ImpossibleSpec, Kind, Options, Shape, Spec
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics import TOPICS, complete, compose


def assert_is_whole(spec, seed=0):
    completed, lab = complete(spec), compose(spec, seed)
    assert complete(completed) == completed
    assert len(lab.topology.devices) == completed.constraints.devices
    assert not Rehearsal(lab.topology, lab.configs, lab.solution).rejected
    return lab


def random_spec(random):
    topics = random.sample(sorted(TOPICS), random.randint(2, 4))
    features = [each for topic in topics for each in TOPICS[topic].honours if isinstance(each, Feature)]
    return Spec(
        topics=topics,
        kind=random.choice(list(Kind)),
        constraints=Constraints(routers=random.choice([None, 3, 4]), hosts=random.choice([None, None, 2, 6])),
        options=Options(shape=random.choice([None, *Shape]), features=random.sample(features, min(len(features), 2))),
    )


def test_random_mixes_give_a_lab_or_a_refusal():
    random, labs = Random(0), []
    for seed in range(16):
        spec = random_spec(random)
        try:
            complete(spec)
        except ImpossibleSpec:
            continue
        labs.append(assert_is_whole(spec, seed))
    assert len(labs) >= 12
    for lab in labs[:3]:
        assert all(task.title in render_solution(lab, skipped(lab)) for task in lab.tasks)
        assert lab.title in render_guide(lab, skipped(lab))
        assert all(device.name in render_svg(lab) for device in lab.topology.devices)


@pytest.mark.parametrize(
    ("topics", "kind", "constraints", "features"),
    [
        ("ebgp ospf-multi-area", "build", {}, ""),
        ("ebgp ospf-multi-area", "troubleshoot", {}, ""),
        ("ibgp ospf-multi-area", "build", {}, ""),
        ("dhcp inter-vlan ospf-multi-area", "build", {}, "dhcp-client"),
        ("floating-static fhrp", "build", {"routers": 2}, ""),
        ("floating-static ospf", "troubleshoot", {}, "dr-election"),
        ("dhcp inter-vlan rip", "build", {}, "svi dhcp-client"),
        ("default-route ibgp", "build", {"routers": 5, "hosts": 2}, "route-reflector"),
        ("acl-standard trunk nat", "build", {"hosts": 4}, ""),
    ],
)
def test_topics_that_shape_the_same_part_of_a_site_fit_together(topics, kind, constraints, features):
    assert_is_whole(
        Spec(topics=topics.split(), kind=kind, constraints=constraints, options={"features": features.split()})
    )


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
    configs = solved_configs(composed("ebgp ospf redistribution", shape="ring"))
    found = {(name, line.strip()) for name, lines in configs.items() for line in lines if "redistribute" in line}
    assert found == {("R3", "redistribute bgp 65001 subnets"), ("R3", "redistribute ospf 1")}


def test_faults_that_a_topic_has_no_room_for_go_into_its_prerequisites():
    spec = Spec(topics=["rip"], kind="troubleshoot", options=Options(fault_count=5))
    kinds = [task.fault.kind for task in compose(spec).tasks]
    assert [kind in TOPICS["rip"].fault_kinds for kind in kinds] == [True, True, True, False, False]
    assert any("what lies beneath" in assumption for assumption in complete(spec).assumptions)
    with pytest.raises(ImpossibleSpec, match="room for 3 independent faults"):
        compose(spec.model_copy(update={"given_topics": ["ipv4-addressing"]}))
