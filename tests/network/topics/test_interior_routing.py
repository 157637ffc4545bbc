import pytest

from tests.bench import composed
from vector_app.network.ios.offline import Rehearsal
from vector_app.network.lab.spec import ImpossibleSpec


def solved(lab):
    steps = [step for task in lab.tasks for step in task.steps if "configure terminal" in step.commands]
    return {name: "\n".join(lines) for name, lines in Rehearsal(lab.topology, lab.configs, steps).configs().items()}


@pytest.mark.parametrize(
    ("topics", "options", "line"),
    [
        ("ospf", {"features": ["ospf-cost"]}, "auto-cost reference-bandwidth 10000"),
        ("ospf", {"features": ["ospf-authentication"]}, "ip ospf authentication message-digest"),
        ("ospf", {"features": ["ospf-interface-commands"]}, "ip ospf 1 area 0"),
        ("ospf", {"features": ["ospf-point-to-point"]}, "ip ospf network point-to-point"),
        ("ospf", {"features": ["ospf-timers"]}, "ip ospf hello-interval 5"),
        ("ospf", {"features": ["loopbacks"]}, "router-id 10.255.0.1"),
        ("ospf", {"features": ["dr-election"], "preferred_device": "R1"}, "ip ospf priority 200"),
        ("ospf", {"ineligible_device": "R1"}, "ip ospf priority 0"),
        ("ospf", {"areas": [{"id": 51}]}, "area 51"),
        ("ospf ospf-multi-area", {"areas": [{"id": 4, "type": "nssa"}]}, "area 4 nssa"),
        ("rip", {}, "passive-interface"),
    ],
)
def test_what_was_asked_for_is_in_the_answer(topics, options, line):
    assert line in solved(composed(topics, **options))["R1"]


@pytest.mark.parametrize("topic", ["ospf", "rip"])
def test_passive_interfaces_can_be_refused(topic):
    assert "passive" not in "".join(solved(composed(topic, excluded_features=["passive-interfaces"])).values())


def test_a_router_cannot_both_win_and_be_barred():
    with pytest.raises(ImpossibleSpec, match="two different routers"):
        composed("ospf", preferred_device="R2", ineligible_device="R2")
