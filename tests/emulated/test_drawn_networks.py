import pytest

from tests.bench import blueprint, composed
from tests.editor.drawings import cables, drawn
from vector_app.editor.publishing import blueprint_of
from vector_app.network.blueprint.statements import state
from vector_app.network.grading.proof import prove
from vector_app.network.topics import compose

CORES = "SW1-SW2 SW1-SW3 SW2-SW3 SW1-SW4 SW2-SW4 SW3-PC1 SW4-PC2"
VLANS = {"SW3": {"vlan": "10"}, "SW4": {"vlan": "20"}}
SHARED = "R1-R2 R2-LAN1 LAN1-PC1 PC2-LAN1 R1-LAN2 R3-LAN2 LAN2-R4 R3-PC3"


@pytest.mark.parametrize(
    ("text", "properties", "topic"),
    [
        (SHARED, {}, "ospf"),
        (SHARED, {}, "static-routing"),
        (f"R1-SW1 R1-SW2 {CORES}", VLANS, "inter-vlan"),
        (f"R1-SW1 R2-SW2 {CORES}", VLANS, "fhrp"),
    ],
    ids=["ospf", "static routes", "a router on both cores", "a router on each core"],
)
def test_a_lab_is_proven_on_exactly_the_topology_that_was_drawn(text, properties, topic):
    graph = drawn(text, **properties)

    composition = compose(blueprint(topic, *blueprint_of(graph).stated))

    assert cables(composition.lab) == cables(graph)
    assert [row for row in composition.requirements() if row.is_missed] == []
    assert prove(composition.lab).problems == []


def test_a_lab_with_only_goals_of_its_own_has_a_working_network_and_no_tasks():
    lab = composed(
        "", state("lab.goal", "Discard traffic with a null route."), state("lab.topic", "given", item="ospf")
    )
    assert lab.tasks == []
    assert "router ospf 1" in lab.configs["R1"]
