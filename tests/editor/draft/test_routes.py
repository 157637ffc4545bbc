import pytest
from django.contrib.auth.models import Group
from pycrdt import Map

from tests.classes.school import Person
from vector_app.editor.edits import AddNode, Connect, EditError, SetAddress
from vector_app.models import Draft, Lab, TemplateCard
from vector_app.services.accounts import users
from vector_app.services.drafts import device_templates, draft_service


@pytest.fixture(autouse=True)
def _logins(db, settings):
    settings.VECTOR_AUTH = "required"


@pytest.fixture
def owner():
    return Person.instructor(username="owner")


@pytest.fixture
def draft(owner):
    return Draft.objects.get(pk=owner.ok("post", "/api/workflows", {"name": "<b>Campus</b>"})["workflowId"])


@pytest.fixture
def learner():
    person = Person.instructor(username="learner")
    person.user.groups.add(Group.objects.get_or_create(name=users.LEARNERS)[0])
    return person


def test_a_draft_shows_its_nodes_connections_and_problems(owner, draft, admin_client):
    plan = [AddNode(template="bgp-router", id="r"), AddNode(template="server", id="s"), Connect(a="R1", b="SRV1")]
    draft_service.apply(draft, [*plan, SetAddress(node="R1", address="10.0.0.1/24")])
    shown = owner.ok("get", f"/api/workflows/{draft.pk}")
    assert (shown["name"], shown["nodeCount"], shown["connectionCount"]) == ("<b>Campus</b>", 2, 1)
    assert [(node["name"], node["properties"]) for node in shown["nodes"]] == [("R1", {}), ("SRV1", {"services": "80"})]
    assert shown["connections"][0].items() >= {"a": "r", "a_address": "10.0.0.1/24", "b_port": "eth0"}.items()
    [problem] = shown["problems"]
    assert (problem["nodeId"], problem["message"]) == ("r", "R1 needs its AS number, such as 65001.")

    draft_service.edit(draft, lambda doc: doc.get("nodes", type=Map)["s"].update({"name": "<i>\0"}))
    page = admin_client.get(f"/admin/vector_app/draft/{draft.pk}/change/").text
    assert "R1 Gi0/0 10.0.0.1/24 -- &lt;i&gt; eth0" in page and "<b>Campus" not in page
    assert admin_client.post(f"/admin/vector_app/draft/{draft.pk}/delete/").status_code == 403


def test_a_draft_can_start_from_ones_own_lab_only(owner, transactional_db):
    lab = owner.proven()
    started = owner.ok("post", "/api/workflows", {"lab_id": lab})
    devices = Lab.objects.get().revisions.get().content.topology.devices
    assert {node["name"] for node in started["nodes"]} == {device.name for device in devices}
    assert (started["lab_id"], started["problems"]) == (lab, [])
    assert Person.instructor().post("/api/workflows", {"lab_id": lab}).status_code == 404


def test_an_edit_past_the_size_limit_stores_nothing(draft, settings):
    settings.VECTOR_MAX_DRAFT_BYTES = 500
    with pytest.raises(EditError, match="VECTOR_MAX_DRAFT_BYTES"):
        draft_service.apply(draft, [AddNode(template="pc") for _ in range(10)])
    assert draft_service.read(draft).nodes == {}


def test_a_draft_is_its_owners_until_it_is_shared(owner, draft, learner):
    colleague, path = Person.instructor(username="colleague"), f"/api/workflows/{draft.pk}"
    assert [person.get(path).status_code for person in (colleague, learner)] == [404, 404]
    assert colleague.post(f"{path}/collaborators", {"username": "colleague"}).status_code == 404
    assert learner.post("/api/workflows", {}).status_code == 403
    for username in ("learner", "nobody", "owner", ""):
        assert owner.post(f"{path}/collaborators", {"username": username}).status_code == 400

    for _ in range(2):
        assert [p["username"] for p in owner.ok("post", f"{path}/collaborators", {"username": "Colleague"})] == [
            "colleague"
        ]
    assert [(each["workflowId"], each["isOwner"]) for each in colleague.ok("get", "/api/workflows")] == [
        (draft.pk, False)
    ]
    third = Person.instructor(username="third")
    assert colleague.post(f"{path}/collaborators", {"username": "third"}).status_code == 403
    owner.ok("post", f"{path}/collaborators", {"username": "third"})
    assert colleague.delete(f"{path}/collaborators/third").status_code == 403
    assert colleague.delete(path).status_code == 403

    third.ok("delete", f"{path}/collaborators/third")
    owner.ok("delete", f"{path}/collaborators/colleague")
    assert [person.ok("get", "/api/workflows") for person in (colleague, third)] == [[], []]
    owner.ok("delete", path)
    assert owner.get(path).status_code == 404


def test_templates_are_found_by_words(owner):
    def found(words):
        return [template["id"] for template in owner.ok("get", "/api/workflows/templates", {"q": words})]

    best = {
        "routers": "router",
        "branch router": "router",
        "ISP router": "bgp-router",
        "core switch": "switch",
        "switches": "switch",
        "access switch": "access-switch",
        "dumb switch": "unmanaged-switch",
        "laptops": "pc",
        "host": "pc",
        "a shiny web server": "server",
    }
    assert {words: found(words)[0] for words in best} == best
    assert found("toaster") == []
    required = [p for each in owner.ok("get", "/api/workflows/templates") for p in each["properties"] if p["required"]]
    assert [(each["name"], each["default"]) for each in required] == [("as_number", None), ("vlan", None)]


def test_a_template_that_changed_is_indexed_again():
    card = TemplateCard.objects.create(template="pc", words="toaster")
    device_templates.CARDS.index(card, [device_templates.Entry(card.pk, "toaster", "")])
    assert device_templates.search("toaster") == []
    assert [template.id for template in device_templates.search("laptop")] == ["pc"]
