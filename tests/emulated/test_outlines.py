import pytest

from vector_app.network.grading.proof import prove
from vector_app.network.lab.spec import ImpossibleSpec, Spec
from vector_app.network.topics import Outline, OutlineLink, compose

KINDS = {"R": "router", "S": "switch", "P": "host"}


def outline(text):
    links = [tuple(link.split("-")) for link in text.split()]
    names = dict.fromkeys(name for link in links for name in link)
    return Outline(
        devices=[{"name": name, "kind": KINDS[name[0]]} for name in names],
        links=[OutlineLink.between(*link) for link in links],
    )


@pytest.mark.parametrize("topic", ["ospf", "static-routing"])
def test_a_lab_is_proven_on_exactly_the_topology_that_was_drawn(topic):
    drawn = outline("Rhub-Ra Ra-Sw Sw-Pa Pb-Sw Rhub-Score Rb-Score Score-Rc Rb-Pc")
    lab = compose(Spec(topics=[topic]), outline=drawn)
    assert [(link.a.device, link.b.device) for link in lab.topology.links] == [
        (link.a.device, link.b.device) for link in drawn.links
    ]
    assert prove(lab).problems == []


def test_a_lab_with_only_goals_of_its_own_has_a_working_network_and_no_tasks():
    lab = compose(Spec(own_goals=["Discard traffic with a null route."], given_topics=["ospf"]))
    assert lab.tasks == []
    assert "router ospf 1" in lab.configs["R1"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("R1-P1 R2-P2", "No path"),
        ("R1-R2 P1-P2", "P1 and P2 must be cabled to a router"),
        ("R1-R2 R1-P1 R2-P1", "exactly one cable"),
        ("R1-R2 R1-S1 S1-S2 S2-S1", "loop of switches"),
        ("R1-R2 R1-R1", "two different devices"),
    ],
)
def test_a_topology_that_cannot_work_is_refused_with_the_reason(text, reason):
    with pytest.raises(ImpossibleSpec, match=reason):
        compose(Spec(topics=["ospf"]), outline=outline(text))
