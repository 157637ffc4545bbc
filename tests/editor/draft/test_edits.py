import math
from itertools import combinations

import pytest
from pycrdt import Map

from tests.editor.draft.sketches import cables, copy_of, names, sketch
from vector_app.editor import lint
from vector_app.editor.document import read
from vector_app.editor.edits import (
    AddNode,
    Connect,
    Disconnect,
    EditError,
    InsertNode,
    RemoveNode,
    RenameNode,
    SetAddress,
    SetProperty,
    Step,
    apply,
)
from vector_app.editor.undoing import undo


def addressed():
    doc = sketch("R1-R2", "R1-PC1", "R2-SW1")
    plan = [SetAddress(node="R1", peer="R2", address="10.0.0.1/30")]
    apply(doc, [*plan, SetAddress(node="r2", port="gig 0/0", address="10.0.0.2 255.255.255.252")])
    return doc


def changes_of(steps):
    """By way of JSON, as a run stores them."""
    return [change for step in steps for change in Step.model_validate_json(step.model_dump_json()).changes]


def test_new_devices_get_free_names_ports_and_places():
    doc, branch = sketch("R1-R3"), AddNode(template="router", near="R3")
    steps = apply(doc, [branch, Connect(a="r3", b=branch.id), *(AddNode(template="pc", near="R2") for _ in range(20))])
    assert [step.summary for step in steps[:3]] == ["Added R2.", "Connected R3 Gi0/1 to R2 Gi0/0.", "Added PC1."]
    assert names(doc) == [*(f"PC{number}" for number in range(1, 21)), "R1", "R2", "R3"]
    places = [(node.x, node.y) for node in read(doc).nodes.values()]
    assert min(math.dist(*pair) for pair in combinations(places, 2)) > 100


@pytest.mark.parametrize(
    ("template", "halves"),
    [
        ("router", {"R1 Gi0/0 10.0.0.1/30 -- X Gi0/0 10.0.0.2/30", "X Gi0/1 -- R2 Gi0/0"}),
        ("switch", {"R1 Gi0/0 10.0.0.1/30 -- X Gi0/0", "X Gi0/1 -- R2 Gi0/0 10.0.0.2/30"}),
    ],
)
def test_a_device_put_in_a_link_leaves_the_addresses_valid(template, halves):
    doc = addressed()
    apply(doc, [InsertNode(template=template, name="X", a="R1", b="R2")])
    assert set(cables(doc)) == halves | {"R1 Gi0/1 -- PC1 eth0", "R2 Gi0/1 -- SW1 Gi0/0"}
    assert lint.problems(read(doc)) == []


def test_a_link_can_be_renumbered_in_one_plan():
    doc = addressed()
    swap = {"R1": "10.0.0.2/30", "R2": "10.0.0.1/30"}
    apply(doc, [SetAddress(node=node, port="Gi0/0", address=address) for node, address in swap.items()])
    assert cables(doc)[0] == "R1 Gi0/0 10.0.0.2/30 -- R2 Gi0/0 10.0.0.1/30"


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        ([RemoveNode(node="R9")], "There is no device named R9. The draft has PC1, R1, R2, R3 and SW1."),
        ([AddNode(template="toaster")], "no template 'toaster'. The templates are router, "),
        ([AddNode(template="pc", name="r1")], "already a device named r1"),
        ([AddNode(template="pc")] * 2, "PC2 has been added already"),
        ([RenameNode(node="R1", name="R1\nend")], "is not a device name. Use a letter"),
        ([Connect(a="PC1", b="R2")], "PC1 has no free port: it has only eth0. Disconnect"),
        ([Connect(a="R3", b="SW1")] * 9, "R3 has no free port: it has only Gi0/0 to Gi0/7"),
        ([Connect(a="R1", b="R3", a_port="g0/0")], "R1 Gi0/0 already has a cable. Gi0/2 is free."),
        ([Connect(a="R1", b="R3", a_port="eth0")], "R1 has no port eth0. It has Gi0/0 to Gi0/7."),
        ([Connect(a="R1", b="r1")], "R1 cannot be connected to itself"),
        ([Disconnect(a="R1", b="SW1")], "R1 has no link to SW1"),
        ([InsertNode(template="pc", a="R1", b="R2")], "PC2 has one port"),
        ([SetProperty(node="R1", name="vlan", value="10")], "R1 has no property 'vlan'"),
        ([AddNode(template="access-switch", properties={"vlan": "1002"})], "SW2: '1002' will not do for the VLAN id"),
        ([AddNode(template="bgp-router", properties={"as_number": "0"})], "from 1 to 4294967295, such as 65001"),
        ([SetAddress(node="R1", address="10.1.0.1/24")], "R1 has 2 links. Say which port: Gi0/"),
        ([SetAddress(node="PC1", address="10.0.0.300/24")], "PC1 eth0: '10.0.0.300/24' is not an IPv4 address"),
        ([SetAddress(node="PC1", address="10.1.0.5")], "Write it like 10.1.0.5/24"),
        ([SetAddress(node="PC1", address="10.1.0.255/24")], "broadcast address of 10.1.0.0/24. Use 10.1.0.1 to"),
        ([SetAddress(node="PC1", address="224.0.0.5/24")], "multicast"),
        ([SetAddress(node="SW1", address="10.1.0.2/24")], "a switch's port takes no address"),
        ([SetAddress(node="R1", peer="PC1", address="10.0.0.9/24")], "overlaps R1 Gi0/1 (10.0.0.9/24)"),
        ([SetAddress(node="R2", peer="R1", address="10.0.0.1/30")], "is also the address of R1 Gi0/0"),
        ([*(AddNode(template="unmanaged-switch") for _ in "ab"), *[Connect(a="LAN1", b="LAN2")] * 2], "closes a loop"),
        ([AddNode(template="pc") for _ in range(56)], "Adding PC57 would pass the limit of 60 devices"),
    ],
)
def test_a_plan_with_one_bad_edit_changes_nothing(plan, message):
    doc = addressed()
    before = doc.get_update()
    with pytest.raises(EditError) as refusal:
        apply(doc, [AddNode(template="router"), *plan])
    assert message in str(refusal.value)
    assert doc.get_update() == before


def test_the_hash_shows_what_matters_to_a_lab():
    doc = sketch("R1-R2", "R2-SRV1")
    original = read(doc).content_hash()
    assert read(sketch("R2-R1", "SRV1-R2")).content_hash() == original
    doc.get("nodes", type=Map)["r1"]["x"] = 999
    doc.get("meta", type=Map)["name"] = "Another name"
    assert read(doc).content_hash() == original
    for edit in (
        Disconnect(a="R1", b="R2"),
        RenameNode(node="R1", name="HQ"),
        SetProperty(node="SRV1", name="services", value="443"),
        SetAddress(node="R1", address="10.0.0.1/30"),
    ):
        apply(changed := copy_of(doc), [edit])
        assert read(changed).content_hash() != original, edit


def test_a_run_can_be_undone_in_another_copy_of_the_document():
    doc = addressed()
    before = read(doc)
    plan = [
        InsertNode(template="bgp-router", a="R1", b="R2"),
        SetProperty(node="R3", name="as_number", value="65001"),
        RenameNode(node="R1", name="HQ"),
        SetAddress(node="PC1", address="10.5.0.2/24"),
        RemoveNode(node="SW1"),
        Disconnect(a="HQ", b="PC1"),
    ]
    changes = changes_of(apply(doc, plan))
    assert undo(elsewhere := copy_of(doc), changes) == []
    assert read(elsewhere) == before


def test_undoing_leaves_what_other_people_did_since():
    doc = sketch("R1-R2", "R2-PC1")
    plan = [AddNode(template="router", id="r3"), AddNode(template="router", id="r4"), Disconnect(a="R2", b="PC1")]
    changes = changes_of(apply(doc, [*plan, RenameNode(node="R1", name="HQ"), RenameNode(node="R2", name="Edge")]))
    apply(doc, [Connect(a="R3", b="HQ"), RenameNode(node="Edge", name="Mine"), RemoveNode(node="PC1")])
    for node in ("r1", "r4"):
        doc.get("nodes", type=Map)[node]["x"] = 777
    assert undo(doc, changes) == [
        "Mine keeps the value that it was given later.",
        "The link from Mine Gi0/1 to a deleted device was not put back.",
        "R3 stays, since it has a link that was made or changed later.",
    ]
    assert names(doc) == ["Mine", "R1", "R3"]
    assert cables(doc) == ["R1 Gi0/0 -- Mine Gi0/0", "R3 Gi0/0 -- R1 Gi0/1"]
    assert read(doc).nodes["r1"].x == 777
