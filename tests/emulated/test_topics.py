"""Composed labs are proven: every topic, and a matrix of shapes, sizes, names, blocks and levels."""

import re
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from ipaddress import ip_interface
from pathlib import Path

import pytest

from tests.bench import composed, named, playing
from tests.network.topics.interior_routing import INTERIOR, REQUESTS
from tests.network.topics.mixes import random_mix
from vector_app.network.blueprint.statements import state
from vector_app.network.formats.diagram import render_svg
from vector_app.network.formats.guide import render_guide
from vector_app.network.grading.proof import prove
from vector_app.network.ios.live.interfaces import LiveInterfaces
from vector_app.network.ios.offline import addressing
from vector_app.network.lab.results import Verdict
from vector_app.network.lab.spec import ImpossibleSpec, Kind
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics import TOPICS, compose


def proven(lab, **options):
    proof = prove(lab, **options)
    assert [problem.message for problem in proof.problems] == [], lab.title
    assert proof.verdict is Verdict.PASSED
    assert all(version[0].isdigit() for version in proof.ran_on.values())
    assert "Open vSwitch" in proof.ran_on or not lab.topology.of_kind(DeviceKind.SWITCH)
    return proof


@pytest.mark.parametrize("topic", TOPICS)
def test_every_topic_is_proven_as_a_build_and_as_a_troubleshooting_lab(topic):
    labs = [composed(topic, kind=kind, seed=1) for kind in Kind]
    # A proof mostly waits on the lab's timers.
    with ThreadPoolExecutor() as pool:
        list(pool.map(proven, labs))


def test_every_topic_has_a_test_of_other_right_and_wrong_answers():
    modules = [import_module(f"tests.emulated.{path.stem}") for path in Path(__file__).parent.glob("test_*.py")]
    tests = [test for module in modules for name, test in vars(module).items() if name.startswith("test_")]
    marks = [mark for test in tests for mark in getattr(test, "pytestmark", []) if mark.name == "answers"]
    assert {mark.args[0] for mark in marks} == TOPICS.keys()


@pytest.mark.parametrize(
    ("topics", "level", "statements", "details"),
    [
        ("device-basics passwords ipv4-addressing default-route", "beginner", [], {"routers": 1}),
        ("static-routing", "beginner", [], {"routers": 20, "design": "line"}),
        (
            "static-routing default-route",
            "intermediate",
            [state("network.block", "10.8.0.0/24")],
            {"routers": 4, "design": "star"},
        ),
        ("floating-static", "advanced", named("router", "London", "Paris"), {"routers": 2}),
        ("floating-static", "intermediate", [], {"routers": 4, "design": "mesh", "seed": 4}),
        ("floating-static default-route", "beginner", [], {"routers": 2}),
        (
            "ospf",
            "advanced",
            [state("network.block", "172.20.0.0/16")],
            {"routers": 4, "design": "mesh", "switches": 2, "hosts": 7},
        ),
        ("ospf floating-static", "intermediate", named("router", "HQ", "East", "West"), {"design": "ring"}),
        (
            "ipv4-addressing ospf static-routing default-route",
            "beginner",
            [state("network.loopbacks", True)],
            {"routers": 3},
        ),
    ],
)
def test_topics_combine_on_any_shape_size_and_level(topics, level, statements, details):
    lab = composed(topics, *statements, level=level, **details)
    guide = render_guide(lab, proven(lab))
    task = lab.tasks[-1] if len(lab.tasks[-1].steps[0].commands) > 3 else lab.tasks[0]
    assert (task.steps[0].commands[-2] in guide) == (level == "beginner")
    assert (task.hint[:40] in guide) == (level == "intermediate")


@pytest.mark.full
@pytest.mark.parametrize("number", range(100))
def test_a_random_mix_is_proven_or_refused_with_a_reason(number):
    try:
        lab = compose(random_mix(number), number).lab
    except ImpossibleSpec as refusal:
        reason = str(refusal)
    else:
        proven(lab)
        return
    assert reason


def test_a_router_that_is_to_be_bdr_ends_up_so():
    proven(compose(REQUESTS["dr and bdr"]).lab)


@pytest.mark.full
@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize("name", REQUESTS)
def test_detailed_interior_routing_is_proven(name, kind):
    proven(compose(REQUESTS[name].stating([state("lab.kind", kind)])).lab)


@pytest.mark.full
@pytest.mark.parametrize(
    ("topic", "fault"), [(topic, fault) for topic in INTERIOR for fault in TOPICS[topic].fault_kinds]
)
def test_each_interior_routing_fault_has_a_symptom(topic, fault):
    proven(composed(topic, state("lab.fault", fault), kind="troubleshoot"))


def test_every_address_in_the_guide_table_and_diagram_is_the_running_labs():
    lab = composed("ipv4-addressing static-routing default-route", routers=3, seed=7)
    with playing(lab) as bench:
        bench.solve()
        live = {
            (name, state.name, address)
            for name, node in bench.network.nodes.items()
            for state in node.live(LiveInterfaces).states().values()
            for address in state.addresses
        }
    assert {(row.device, row.interface, row.address) for row in addressing(lab)} == live
    known = {"0.0.0.0"} | {
        str(part) for _, _, own in live for part in (own.ip, own.netmask, own.network.network_address)
    }
    classful = {
        str(ip_interface(f"{own.ip}/{length}").network.network_address) for *_, own in live for length in (8, 16, 24)
    }
    for text in (render_guide(lab, proven(lab)), re.sub(r"<[^>]+>", " ", render_svg(lab))):
        found = set(re.findall(r"\b\d+\.\d+\.\d+\.\d+\b", text))
        assert len(found) > 3
        assert found <= known | classful
