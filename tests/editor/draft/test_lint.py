import pytest
from pycrdt import Map

from tests.editor.draft.sketches import copy_of, sketch
from vector_app.editor import lint
from vector_app.editor.document import read
from vector_app.editor.edits import AddNode, Connect, RemoveNode, apply


def found(doc):
    graph = read(doc)
    return sorted({(problem.code, problem.node and graph.nodes[problem.node].name) for problem in lint.problems(graph)})


def with_addresses(doc, addresses):
    graph = read(doc)
    for link in graph.connections.values():
        for side, end in zip("ab", link.ends, strict=True):
            doc.get("connections", type=Map)[link.id][f"{side}_address"] = addresses.get(graph.label(end))
    return doc


@pytest.mark.parametrize(
    ("mine", "theirs", "problems"),
    [
        (AddNode(template="router"), AddNode(template="router"), [("duplicate_name", "R4"), ("unconnected", "R4")]),
        (Connect(a="R1", b="R3"), RemoveNode(node="R3"), [("dangling_link", "R1")]),
        (Connect(a="R1", b="R3"), Connect(a="R1", b="R2"), [("port_used_twice", "R1")]),
    ],
)
def test_two_right_edits_can_merge_into_a_problem(mine, theirs, problems):
    other = copy_of(doc := sketch("R1-R2", "R2-R3"))
    apply(doc, [mine])
    apply(other, [theirs])
    doc.apply_update(other.get_update())
    assert found(doc) == problems


@pytest.mark.parametrize(
    ("fields", "codes"),
    [
        ({"name": "two words"}, ["invalid_name"]),
        ({"name": None}, ["invalid_name"]),
        ({"template": ["router"]}, ["unknown_template"]),
        ({"template": "pc"}, ["invalid_port"]),
        ({"template": "bgp-router"}, ["missing_property"]),
        ({"template": "access-switch"}, ["missing_property"]),
        ({"template": "access-switch", "p:vlan": "4095"}, ["invalid_property"]),
        ({"template": "access-switch", "p:vlan": 10.0}, []),
    ],
)
def test_a_node_that_a_client_wrote_badly_is_reported(fields, codes):
    doc = sketch("R1-R2")
    doc.get("nodes", type=Map)["r1"].update(fields)
    assert [(problem.code, problem.node) for problem in lint.problems(read(doc))] == [(code, "r1") for code in codes]


@pytest.mark.parametrize(
    ("middle", "addresses", "codes"),
    [
        ("LAN1", {"R1 Gi0/0": "10.0.0.1/24", "PC1 eth0": "10.0.0.2/24"}, []),
        ("LAN1", {"R1 Gi0/0": "10.0.0.1/24", "PC1 eth0": "10.0.1.2/24"}, ["mismatched_subnets"]),
        ("SW1", {"R1 Gi0/0": "10.0.0.1/24", "PC1 eth0": "10.0.1.2/24"}, []),
        ("SW1", {"R1 Gi0/0": "10.0.0.1/24", "PC1 eth0": "10.0.0.2/25"}, ["mismatched_subnets"]),
        ("SW1", {"R1 Gi0/0": "10.0.0.1/24", "PC1 eth0": "10.0.0.1/24"}, ["duplicate_address"]),
        ("R2", {"R1 Gi0/0": "10.0.0.1/24", "PC1 eth0": "10.0.0.2/24"}, ["overlapping_subnets"]),
        ("R2", {"R1 Gi0/0": "10.0.0.0/31", "R2 Gi0/0": "10.0.0.1/31"}, []),
        ("R2", {"R1 Gi0/0": "ten"}, ["invalid_address"]),
    ],
)
def test_addresses_are_judged_by_segment(middle, addresses, codes):
    graph = read(with_addresses(sketch(f"R1-{middle}", f"{middle}-PC1"), addresses))
    problems = lint.problems(graph)
    assert [problem.code for problem in problems] == codes
    assert all(problem.connection in graph.connections for problem in problems)


def test_devices_that_are_cut_off_are_warnings():
    problems = lint.problems(read(sketch("R1-R2", "R2-R3", "R4-R5", "PC1")))
    assert [(problem.severity, problem.message) for problem in problems] == [
        ("warning", "PC1 is not connected to anything."),
        ("warning", "R4 has no path to R1. Connect the two parts."),
    ]


def test_a_merge_past_the_device_limit_is_reported(monkeypatch):
    doc = sketch("R1-R2", "R2-R3")
    monkeypatch.setenv("VECTOR_MAX_DEVICES", "2")
    assert found(doc) == [("too_many_devices", "R3")]
