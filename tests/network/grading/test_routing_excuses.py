"""Which changes to a routing lesson's solution are taken to be right too. Nothing is run."""

import pytest

from tests.bench import composed
from vector_app.network.grading.wrong_answers.effects import EFFECTS, NETWORK_EFFECTS
from vector_app.network.grading.wrong_answers.oracle import Oracle
from vector_app.network.grading.wrong_answers.selection import Selection
from vector_app.network.ios.offline import Rehearsal
from vector_app.network.lab.tasks import Step


def configs(lab, device="R1", *lines):
    steps = [*lab.solution, Step(device=device, commands=["enable", "configure terminal", *lines, "end"])]
    return {name: each.running for name, each in Rehearsal(lab.topology, lab.configs, steps).devices.items()}


@pytest.mark.parametrize(
    ("design", "way", "arrives"),
    [
        ("ring", "10.0.13.2", True),
        ("line", "10.0.23.2", True),
        ("line", "192.168.2.10", False),
        ("line", "192.168.1.10", False),
        ("line", "192.168.1.77", False),
        ("line", "Null0", False),
        ("ring", "10.0.13.2 9", False),
    ],
)
def test_another_next_hop_is_right_only_if_static_routes_take_packets_there(design, way, arrives):
    lab, route = composed("static-routing", routers=3, design=design), "ip route 192.168.2.0 255.255.255.0"
    answered = configs(lab, "R1", f"no {route}", f"{route} {way}")
    assert NETWORK_EFFECTS["static-paths"](configs(lab), answered) is arrives


def test_a_route_that_turns_back_is_not_right():
    lab, route = composed("static-routing", routers=3), "ip route 192.168.3.0 255.255.255.0"
    answered = configs(lab, "R2", f"no {route}", f"{route} 10.0.12.1")
    assert not NETWORK_EFFECTS["static-paths"](configs(lab), answered)


@pytest.mark.parametrize(("source", "is_same"), [("connected", True), ("static", False)])
def test_a_lan_is_still_announced_only_if_what_is_redistributed_holds_it(source, is_same):
    lab = composed("ebgp", routers=2)
    answered = configs(lab, "R1", "router bgp 65001", f"redistribute {source}", "no network 192.168.1.0")
    assert EFFECTS["bgp-networks"](configs(lab)["R1"], answered["R1"]) is is_same


@pytest.mark.parametrize(("words", "is_excused"), [("", True), (" Send them through 10.0.23.1.", False)])
def test_a_recursive_next_hop_is_excused_unless_the_goal_gives_the_address(words, is_excused):
    lab = composed("static-routing", routers=3)
    lab = lab.model_copy(update={"tasks": [task.model_copy(update={"goal": task.goal + words}) for task in lab.tasks]})
    selection = Selection(lab)
    oracle = Oracle(lab, selection.script, selection.solved)
    reasons = [oracle.excuse(each) for each in selection.candidates]
    assert any("another-static-path" in reason for reason in reasons) is is_excused


def test_no_summary_is_excused_inside_a_stub_area_and_not_on_its_border():
    lab = composed("ospf-multi-area", level="advanced", seed=1)
    selection = Selection(lab, most=10_000)
    oracle = Oracle(lab, selection.script, selection.solved)
    excused = {}
    for each in selection.candidates:
        if each.answer.mistake == "a totally stubby area":
            excused[tuple(each.answer.devices)] = bool(oracle.excuse(each))
    assert excused.pop(("R4",))
    assert excused and not any(excused.values())
