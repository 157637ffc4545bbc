import math

import pytest
import yaml

from tests.api.test_access import client_of
from tests.bench import composed
from tests.editor.drawings import cables, drawn
from tests.factories import UserFactory
from tests.generation import scripts
from tests.lab_client import said
from tests.planning.replies import stated
from vector_app.editor import document, publishing
from vector_app.editor.document import Change
from vector_app.generation.pipeline import Work
from vector_app.generation.variants import draw
from vector_app.models import Attempt, Draft, Lab, QuestioningSession
from vector_app.network.grading.proof import skipped
from vector_app.services.accounts.ownership import NOBODY
from vector_app.services.drafts import draft_service

PAIR = "R1=10.9.0.2/30-R2 R1-PC1 R2-PC2"


def publish(api, draft, prompt=None):
    return api.post(f"/api/workflows/{draft.pk}/publish", {"prompt": prompt} if prompt else {})


def published(api, draft, prompt=None):
    """The lab, written but not booted."""
    reply = publish(api, draft, prompt)
    assert reply.status_code == 200, reply.content
    assert api.work(reply.json()["lab_id"], validator=skipped)["status"] == "completed"
    return Lab.objects.get(pk=reply.json()["lab_id"])


def latest(lab):
    return lab.revisions.last().content


def redraw(draft, text):
    def change(doc):
        old = document.read(doc)
        document.write(doc, [Change.between(each, None) for each in (*old.connections.values(), *old.nodes.values())])
        document.fill(doc, drawn(text))

    draft.refresh_from_db()
    draft_service.edit(draft, change)


@pytest.fixture
def draft(api):
    return draft_service.create(NOBODY, graph=drawn(PAIR))


def test_a_published_lab_stays_on_its_topology_until_the_draft_is_published_again(api, draft):
    lab = published(api, draft, "RIP for advanced learners")
    first = lab.revisions.get()
    written = yaml.safe_load(api.get(f"/api/labs/{lab.pk}/files/lab.yaml").content)
    assert {each["name"]: tuple(each["position"]) for each in written["topology"]["devices"]} == {
        node.name: (node.x, node.y) for node in drawn(PAIR).nodes.values()
    }
    assert (first.content.topics, first.content.level) == (["rip"], "advanced")
    assert api.get(f"/api/labs/{lab.pk}").json()["draft"] == {"workflow_id": draft.pk, "changed": False}

    longer = f"{PAIR} R2-R3 R3-PC3"
    redraw(draft, longer)
    assert api.get(f"/api/labs/{lab.pk}").json()["draft"]["changed"]
    assert 'id="draft-changed"' in api.get(f"/labs/{lab.pk}").text
    assert f'href="/labs/{lab.pk}"' in api.get(f"/editor/{draft.pk}").text

    api.post(f"/api/labs/{lab.pk}/generate")
    api.work(lab.pk, validator=skipped)
    assert api.chat(lab.pk, "make it a troubleshooting lab").json()["done"]
    api.work(lab.pk, validator=skipped)
    assert [cables(each.content) for each in lab.revisions.all()] == [cables(drawn(PAIR))] * 3

    assert published(api, draft) == lab
    assert cables(latest(lab)) == cables(drawn(longer))
    assert (latest(lab).topics, latest(lab).level, latest(lab).kind) == (["rip"], "advanced", "troubleshoot")
    assert lab.revisions.first().content_hash == first.content_hash
    assert 'id="draft-changed"' not in api.get(f"/labs/{lab.pk}").text


def test_an_attempt_keeps_its_revision_when_the_draft_is_published_again(api, draft):
    lab = published(api, draft, "RIP")
    attempt = Attempt.objects.create(revision=lab.revisions.get())
    before = api.get(f"/api/attempts/{attempt.pk}").json()

    redraw(draft, f"{PAIR} R2-R3 R3-PC3")
    published(api, draft, "OSPF")

    assert (len(latest(lab).topology.devices), len(before["devices"])) == (6, 4)
    assert api.get(f"/api/attempts/{attempt.pk}").json() == before


def test_the_chat_sends_a_change_of_size_to_the_editor(api, draft):
    lab = published(api, draft, "RIP for beginners")

    reply = api.chat(lab.pk, "make it 5 routers").json()

    assert not reply["done"]
    assert "Change the topology in the editor" in reply["response"]


def test_a_variant_has_the_same_cables_and_set_addresses(api, draft):
    lab = published(api, draft)

    variant = draw(Work.model_validate(lab.run.checkpoint), [1]).lab

    assert lab.spec["topics"] == ["static-routing"]
    assert variant.topology == latest(lab).topology
    assert variant.configs["PC1"] != latest(lab).configs["PC1"]
    assert " ip address 10.9.0.2 255.255.255.252" in variant.configs["R1"]


@pytest.mark.parametrize(
    ("text", "prompt", "reason"),
    [
        ("", None, "The draft is empty"),
        ("R1-PC1 R2-PC2", None, "has no path to"),
        ("R1=banana-PC1", None, "banana"),
        (PAIR, "EIGRP", "EIGRP"),
        (PAIR, "a recipe for pancakes", "network"),
        (PAIR, "spanning tree", "Add 2 more"),
        (PAIR, "OSPF on 5 routers", "The drawn topology has 2 routers"),
    ],
)
def test_a_refusal_gives_the_reason_and_leaves_nothing_behind(api, text, prompt, reason):
    reply = publish(api, draft_service.create(NOBODY, graph=drawn(text)), prompt)

    assert reply.status_code == 400
    assert reason in reply.json()["detail"]
    assert not QuestioningSession.objects.exists()


def test_a_lab_is_left_alone_by_a_refusal_and_while_it_is_generated(api, draft):
    lab = publish(api, draft, "RIP").json()["lab_id"]
    assert publish(api, draft, "OSPF").status_code == 409
    before = api.work(lab, validator=skipped)

    assert publish(api, draft, "EIGRP").status_code == 400
    assert api.status(lab) == before


def test_edit_topology_opens_one_draft_of_the_lab_which_publishes_as_its_next_revision(api):
    lab = Lab.objects.get(pk=api.finished())
    assert "Edit topology" in api.get(f"/labs/{lab.pk}").text

    opened = {api.post(f"/labs/{lab.pk}/topology").url for _ in range(2)}

    draft = Draft.objects.get()
    assert opened == {f"/editor/{draft.pk}"}
    assert not api.get(f"/api/labs/{lab.pk}").json()["draft"]["changed"]
    assert published(api, draft) == lab
    before, after = (revision.content for revision in lab.revisions.all())
    assert (after.configs, after.minutes, cables(after)) == (before.configs, before.minutes, cables(before))


@pytest.mark.parametrize(("routers", "shape"), [(3, "ring"), (4, "line"), (5, "star"), (4, "mesh")])
def test_a_lab_opens_with_room_for_an_address_at_both_ends_of_each_link(routers, shape):
    card, clearance, label = (76, 70), 46, (88, 26)  # As frontend/editor/look.ts draws them.
    graph = publishing.graph_of(composed("ospf", routers=routers, design=shape))

    for link in graph.connections.values():
        a, b = (graph.nodes[end.node] for end in link.ends)
        sides = (abs(a.x - b.x), abs(a.y - b.y))
        covered = min(size / side for size, side in zip(card, sides, strict=True) if side)
        between = 1 - covered - 2 * clearance / math.hypot(*sides)
        assert any(side * between >= size for size, side in zip(label, sides, strict=True)), (a.name, b.name)


def test_only_the_owner_publishes(api, settings):
    settings.VECTOR_AUTH = "required"
    owner, collaborator, stranger = UserFactory.create_batch(3)
    draft = draft_service.create(owner, graph=drawn(PAIR))
    draft.collaborators.add(collaborator)

    clients = [api, *map(client_of, (stranger, collaborator, owner))]
    assert [publish(client, draft).status_code for client in clients] == [401, 404, 403, 200]
    assert Lab.objects.get().owner == owner


def test_claude_may_not_redraw_the_topology(api, draft, model):
    model.on("Words", scripts.words())
    model.on("Design", scripts.design(statements=[stated("network.cable", {"a": "R1", "b": "R2"})]))

    lab = published(api, draft)

    assert cables(latest(lab)) == cables(drawn(PAIR))
    assert "it cannot change" in str(lab.session.model_calls.filter(purpose="design").last().messages)
    assert any("built-in" in message for message in said(api.status(lab.pk), "assistant"))
