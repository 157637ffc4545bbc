"""Topics on a topology that may not change."""

import pytest

from tests.bench import blueprint, composed
from tests.editor.drawings import cables, drawn
from vector_app.editor import document, publishing
from vector_app.network.ios.offline import addressing, solved_configs
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.topics import TOPICS, compose

TRIANGLE = "R1-R2 R2-R3 R1-R3 R1-PC1 R2-PC2 R3-PC3"
CAMPUS = "R1-SW1 SW1-SW2 SW2-SW3 SW3-SW1 SW1-PC1 SW2-PC2 SW2-PC3 SW3-PC4"


def lab_on(graph, topic, seed=0):
    return compose(blueprint(topic, *publishing.blueprint_of(graph).stated), seed).lab


def table(lab):
    return {(row.device, row.interface, str(row.address), row.vlan) for row in addressing(lab)}


@pytest.mark.parametrize("topic", TOPICS)
def test_a_draft_made_from_a_lab_gives_the_same_lab_again(topic):
    lab, doc = composed(topic), document.Document()
    document.fill(doc, publishing.graph_of(lab))

    again = lab_on(document.read(doc), topic)

    assert cables(again) == cables(lab)
    assert table(again) == table(lab)
    assert [task.id for task in again.tasks] == [task.id for task in lab.tasks]
    assert len({device.position for device in again.topology.devices} - {None}) == len(lab.topology.devices)


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        *((TRIANGLE, topic) for topic in ("ospf-multi-area", "floating-static", "acl-standard", "dhcp")),
        (f"{TRIANGLE} R3-ISP", "nat"),
        *((CAMPUS, topic) for topic in ("inter-vlan", "stp")),
        ("R1-LAN1 R2-LAN1 LAN1-PC1 R1-R3 R2-R3 R3-PC2", "fhrp"),
    ],
)
def test_a_topic_finds_its_parts_among_the_drawn_devices(text, topic):
    graph = drawn(text)
    lab = lab_on(graph, topic)

    assert cables(lab) == cables(graph)
    assert {(each.name, each.kind) for each in lab.topology.devices} == {(n.name, n.kind) for n in graph.nodes.values()}
    assert any(task.id.startswith(topic) for task in lab.tasks)


def test_what_was_set_is_kept_on_any_seed_and_the_rest_fits_around_it():
    text = "R1=10.9.0.2/30-R2 R1=10.1.1.254/24-SW1 SW1-PC1 R2-PC2=172.20.0.1/26"
    graph = drawn(text, R2={"as_number": "64999"}, SW1={"vlan": "40", "vlan_name": "LAB"})

    lab = lab_on(graph, "ebgp", seed=7)

    assert {
        ("R1", "GigabitEthernet0/1", "10.9.0.2/30", None),
        ("R2", "GigabitEthernet0/1", "10.9.0.1/30", None),
        ("R1", "GigabitEthernet0/2", "10.1.1.254/24", None),
        ("PC2", "eth0", "172.20.0.1/26", None),
        ("R2", "GigabitEthernet0/2", "172.20.0.2/26", None),
    } < table(lab)
    assert [row.vlan for row in addressing(lab) if row.device == "PC1"] == [40]
    assert "router bgp 64999" in solved_configs(lab)["R2"]
    assert " name LAB" in lab.configs["SW1"]


def test_vlans_that_were_set_are_there_in_a_lab_about_something_else():
    text = "R1-R2 R2-PC3 R1-SW1 SW1-SW2 SW1-PC1 SW2-PC2"
    lab = lab_on(drawn(text, SW1={"vlan": "11"}, SW2={"vlan": "22"}), "ospf")

    assert {row.device: row.vlan for row in addressing(lab) if row.device in ("PC1", "PC2")} == {"PC1": 11, "PC2": 22}
    assert lab.topics == ["ospf"]


def test_dhcp_leaves_a_set_address_alone_and_keeps_a_gateway_at_the_top_out_of_the_pool():
    lab = lab_on(drawn("R1=10.1.1.254/24-LAN1 LAN1-PC1 LAN1-PC2=10.1.1.5/24"), "dhcp")

    assert {(device, address) for device, _, address, _ in table(lab)} > {("PC1", "None"), ("PC2", "10.1.1.5/24")}
    excluded = [line.split(maxsplit=3)[3] for line in solved_configs(lab)["R1"] if "excluded-address" in line]
    assert excluded == ["10.1.1.1 10.1.1.10", "10.1.1.254"]


def test_the_device_that_is_named_for_it_plays_the_provider():
    lab = lab_on(drawn("ISP-R1 R1-R2 R1-PC1 R2-PC2"), "default-route")

    assert "ip route 0.0.0.0 0.0.0.0 203.0.113.1" in solved_configs(lab)["R1"]
    assert ("ISP", "eth0", "203.0.113.1/29", None) in table(lab)


@pytest.mark.parametrize(
    ("text", "topic", "cure"),
    [
        ("R1-PC1", "ospf", "at least 2 routers, .* has 1. Add 1 more"),
        ("R1-R2 R1-PC1 R2-PC2", "floating-static", "add a second cable"),
        ("R1-R2 R2-R3 R1-PC1 R2-PC2", "floating-static", "add a second cable"),
        ("LAN1-PC1 LAN1-PC2", "vlan", "1 managed switch, .* Add 1 more"),
        ("SW1-SW2 SW1-PC1 SW2-PC2", "etherchannel", "second cable between SW1 and SW2"),
        ("R1=10.0.0.1/30-LAN1 LAN1-PC1 LAN1-PC2", "ipv4-addressing", "Give it a /29 or larger"),
        ("R1=10.0.0.1/24-SW1 SW1-PC1=10.0.1.2/24", "ipv4-addressing", "must be in one subnet"),
    ],
)
def test_what_a_topology_lacks_is_refused_with_what_to_add(text, topic, cure):
    with pytest.raises(ImpossibleSpec, match=cure):
        lab_on(drawn(text), topic)


@pytest.mark.parametrize(
    ("text", "properties", "topic"),
    [
        ("R1-R2 R1-PC1", {}, "ospf"),
        ("R1-R2 R1-R3 R1-PC1 R3-PC2", {}, "redistribution"),
        ("R1-PC1=10.0.0.2/24", {}, "dhcp"),
        ("SW1-PC1=10.0.0.1/24 SW1-PC2=10.0.0.2/24", {}, "vlan"),
        ("SW1-SW2 SW1-PC1 SW2-PC2", {}, "stp"),
        (TRIANGLE, {name: {"as_number": "1"} for name in ("R1", "R2")}, "ebgp"),
    ],
)
def test_a_topic_teaches_what_it_can_on_less_than_its_usual_network(text, properties, topic):
    graph = drawn(text, **properties)

    assert cables(lab_on(graph, topic)) == cables(graph)


@pytest.mark.parametrize(
    ("text", "properties", "topic", "why"),
    [
        ("R1-SW1 SW1-PC1", {}, "nat", "also has ISP"),
        ("R1-PC1", {"PC1": {"vlan": "10"}}, "ipv4-addressing", "A VLAN needs a managed switch"),
        ("R1-SW1 R1-PC1", {"SW1": {"vlan": "10"}}, "ipv4-addressing", "the hosts on SW1, and there are none"),
    ],
)
def test_where_the_lab_departs_from_the_draft_it_says_so(text, properties, topic, why):
    drawing = publishing.blueprint_of(drawn(text, **properties))

    rows = compose(drawing.stating(blueprint(topic).stated)).requirements()

    (missed,) = [row for row in rows if row.is_missed]
    assert why in missed.detail
