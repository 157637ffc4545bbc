import pytest

from tests.bench import composed
from vector_app.network.ios.offline import Rehearsal
from vector_app.network.lab.spec import ImpossibleSpec


def solved(lab):
    steps = [step for task in lab.tasks for step in task.steps]
    return {name: "\n".join(lines) for name, lines in Rehearsal(lab.topology, lab.configs, steps).configs().items()}


def test_the_as_numbers_that_were_asked_for_are_used():
    configs = solved(composed("ebgp", as_numbers=[65010, 65020]))
    assert "router bgp 65010" in configs["R1"]
    assert "remote-as 65020" in configs["R1"]
    assert "R3" not in configs


def test_a_reflector_with_three_clients_is_four_routers():
    configs = solved(composed("ibgp", routers=4, features=["route-reflector"]))
    assert [configs[f"R{number}"].count("remote-as") for number in (1, 2, 3, 4)] == [3, 1, 1, 1]
    assert configs["R1"].count("route-reflector-client") == 3


def test_the_igp_that_was_asked_for_is_taught_and_leaves_the_lans_to_bgp():
    lab = composed("isis ibgp", routers=4)
    configs = solved(lab)
    assert "router isis" not in "\n".join(lab.configs["R1"])
    assert "router ospf" not in configs["R1"]
    assert "router isis" in configs["R1"]
    assert configs["R1"].count("ip router isis") == 1
    assert "network 192.168.1.0" in configs["R1"]


def test_next_hop_self_brings_another_as_with_it():
    configs = solved(composed("ibgp", routers=4, features=["next-hop-self"]))
    assert configs["R3"].count("next-hop-self") == 2
    assert "router bgp 65002" in configs["R4"]


@pytest.mark.parametrize(
    ("feature", "line"),
    [("prefix-list", "ip prefix-list"), ("local-preference", "set local-pref"), ("as-path-prepending", "set as-path")],
)
def test_each_part_of_policy_can_be_asked_for_or_refused(feature, line):
    assert line in solved(composed("bgp-policy", features=[feature]))["R1"]
    assert line not in solved(composed("bgp-policy", excluded_features=[feature]))["R1"]


@pytest.mark.parametrize(
    ("topics", "options", "reason"),
    [
        ("ibgp", {"routers": 1}, "between two routers of one AS"),
        ("ibgp", {"routers": 2, "features": ["route-reflector"]}, "at least 3 routers"),
        ("ibgp redistribution", {}, "no place for iBGP"),
        ("bgp-policy", {"shape": "line", "features": ["local-preference"]}, "between two paths"),
    ],
)
def test_what_cannot_be_is_refused_with_the_reason(topics, options, reason):
    with pytest.raises(ImpossibleSpec, match=reason):
        composed(topics, **options)
