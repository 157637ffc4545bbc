"""Requests for a lab with both tasks and tickets."""

import pytest

from tests.bench import blueprint
from vector_app.network.blueprint.statements import state
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.topics import TOPICS, compose
from vector_app.planning import plan


def made(request):
    built = compose(plan(request).blueprint)
    return built.lab, [row for row in built.requirements() if row.is_missed]


@pytest.mark.parametrize(
    ("request_text", "built", "repaired", "count"),
    [
        ("configure OSPF, and there are two faults in the addressing to find and fix", "ospf", "ipv4-addressing", 2),
        ("Set up eBGP, plus one addressing fault to find", "ebgp", "ipv4-addressing", 1),
        ("Build VLANs then troubleshoot DHCP", "vlan", "dhcp", 2),
        ("First troubleshoot the VLANs, then configure inter-VLAN routing", "inter-vlan", "vlan", 2),
        ("Configure SSH; the static routes have two faults", "ssh", "static-routing", 2),
        ("Configure DHCP on 3 routers. OSPF is already configured but has three faults", "dhcp", "ospf", 3),
        ("Students configure RIP and also fix two faults in what is preconfigured", "rip", "ipv4-addressing", 2),
    ],
)
def test_one_topic_is_built_and_another_repaired(request_text, built, repaired, count):
    lab, missed = made(request_text)
    assert (lab.topics, len(lab.tickets), missed) == ([built], count, [])
    assert any(task.id.startswith(built) for task in lab.tasks_to_build)
    assert all(ticket.fault.kind in TOPICS[repaired].fault_kinds for ticket in lab.tickets)


@pytest.mark.parametrize(
    "request_text", ["Build an OSPF lab with three faults", "Set up OSPF and break it", "Troubleshoot OSPF and NAT"]
)
def test_building_that_is_asked_of_us_gives_learners_no_task(request_text):
    lab, missed = made(request_text)
    assert (lab.tickets, missed) == (lab.tasks, [])


@pytest.mark.parametrize(
    ("request_text", "quote"),
    [
        ("Configure OSPF then troubleshoot it", "Configure"),
        ("Configure RIP, and fix 40 faults in the addressing", "40"),
    ],
)
def test_what_cannot_be_had_is_not_kept(request_text, quote):
    assert [(quote in row.quote, row.state) for row in made(request_text)[1]] == [(True, "not_kept")]


def test_faults_in_what_cannot_exist_before_the_lesson_are_refused_with_the_reason():
    with pytest.raises(ImpossibleSpec, match="cannot be configured before eBGP"):
        compose(blueprint("ebgp", state("lab.faults_in", "bgp-policy")))
