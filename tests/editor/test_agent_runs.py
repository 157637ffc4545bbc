"""The editor agent through its routes. The client checks the order of every stream that it reads."""

import random
from datetime import timedelta

import pytest
from django.contrib.auth.models import Group, User
from django.db import OperationalError, connection
from django.utils import timezone

from tests.editor import order
from tests.editor.agent_client import AgentClient, links, names, said, streamed
from tests.model_server import Fail
from vector_app.editor import edits
from vector_app.models import Draft, Run
from vector_app.services import run_service
from vector_app.services.accounts.ownership import NOBODY
from vector_app.services.drafts import draft_service, editor_runs

pytestmark = pytest.mark.django_db

TRIANGLE = "three routers in a triangle with a PC on each"
CHAT = "/api/workflows/chat"


@pytest.fixture
def agent():
    return AgentClient()


def counts(events):
    return events[-1]["metadata"]["nodeCount"], events[-1]["metadata"]["connectionCount"]


def types(events):
    return [event["type"] for event in events]


def test_a_blank_draft_is_ready_once_its_first_network_is_whole(agent):
    agent.id = draft_service.create(NOBODY).pk
    asked = agent.run("filling", message="Two BGP routers with a server on each")[-1]["questions"]
    assert types(agent.answer(asked, "65001", "65002"))[-2:] == ["workflow_ready", "complete"]
    assert links(agent.graph) == ["R1-R2", "R1-SRV1", "R2-SRV2"]
    assert counts(agent.say("Four routers in a ring with two PCs on each")) == (16, 15)

    agent.id = draft_service.create(NOBODY).pk
    assert counts(agent.run("filling", message=TRIANGLE)) == (6, 6)


def test_a_draft_is_created_and_then_changed(agent):
    created = agent.say(TRIANGLE)
    assert types(created)[-3:] == ["crdt_sync_required", "workflow_ready", "complete"]
    assert [event.get("workflowId") for event in created[2:4]] == [None, agent.id]
    assert (counts(created), agent.draft.problems) == ((6, 6), [])
    assert created[-1]["metadata"] == {"nodeCount": 6, "connectionCount": 6, "madeBy": "built-in"}

    assert counts(agent.say("put a fourth router between R1 and R2")) == (7, 7)
    assert "crdt_sync_required" in types(agent.say("connect it to R3"))
    assert "crdt_sync_required" not in types(agent.say("rename R4 to Core"))
    assert links(agent.graph) == ["Core-R1", "Core-R2", "Core-R3", "PC1-R1", "PC2-R2", "PC3-R3", "R1-R3", "R2-R3"]


def test_required_properties_are_asked_three_at_a_time_and_then_the_run_goes_on(agent):
    first = agent.say("a ring of four BGP routers")[-1]["questions"]
    assert [(q["nodeTitle"], q["suggestedValue"]) for q in first] == [("R1", "65001"), ("R2", "65002"), ("R3", "65003")]
    assert links(agent.graph) == []

    answered = agent.answer(first, 65001, "many", "65003")
    again = answered[-1]["questions"]
    assert said(answered, "message") == "Set 2 properties."
    assert [question["nodeTitle"] for question in again] == ["R2", "R4"]
    assert "'many' will not do" in again[0]["question"]

    finished = agent.run("answering", message="2, 4")
    assert types(finished)[-2:] == ["workflow_ready", "complete"] and counts(finished) == (4, 4)

    before = agent.graph
    assert "Set 0 properties" in said(agent.answer(first, 7, 8, 9), "message")
    assert agent.graph == before
    assert [node.properties["as_number"] for node in before.nodes.values()] == ["65001", "2", "65003", "4"]


def test_an_answer_about_a_deleted_device_is_reported(agent):
    asked = agent.say("three access switches in a line")[-1]["questions"]
    draft_service.apply(agent.draft, [edits.RemoveNode(node="SW3")])
    events = agent.answer(asked, 10, 20, 30)
    assert "SW3 has been deleted" in said(events, "message") and "left out" in said(events, "message")
    assert (counts(events), links(agent.graph)) == ((2, 1), ["SW1-SW2"])


def test_a_new_message_lays_the_waiting_cables_and_leaves_the_question_open(agent):
    asked = agent.say("two BGP routers in a line")[-1]["questions"]
    assert counts(agent.say("add a PC to R2")) == (3, 2)
    assert counts(agent.answer(asked, 1, 2)) == (3, 2)
    assert agent.draft.problems == []


def test_bad_input_is_an_error_that_leaves_the_draft_as_it_was(agent):
    assert types(agent.say("make me a sandwich"))[-1] == "error" and not Draft.objects.exists()
    agent.say(TRIANGLE)
    before = bytes(agent.draft.state)
    for message, cause in {
        "add a switch and connect it to R9": "no device named R9",
        "add a router and connect PC1 to it": "PC1 has no free port",
        "add 6 PCs to R1": "R1 has no free port",
        "rename R2 to Core, then set PC1's address to 10.0.0.300/24": "not an IPv4 address",
        "set PC1 to 10.0.0.1/24 and PC2 to 10.0.0.1/24": "is also the address of",
        "add an access switch in VLAN 5000": "from 1 to 4094",
        "remove R1, and do a barrel roll": "did not understand",
    }.items():
        assert cause in said(agent.say(message), "error")
    assert "No question" in said(agent.answer([{"id": "made:up"}], 1), "error")
    assert bytes(agent.draft.state) == before


def test_bad_requests_are_refused_as_json_whatever_is_accepted(agent):
    agent.say("a router")
    for body, status in [
        ({}, 400),
        ({"message": " "}, 400),
        ({"message": 7}, 400),
        ({"message": "a\0"}, 400),
        ({"message": "x" * 20_001}, 400),
        ({"answers": [{"id": "a", "value": "1"}]}, 400),
        ({"answers": [{"id": "a", "value": ["1"]}], "workflowId": agent.id}, 400),
        ({"answers": "1", "workflowId": agent.id}, 400),
        ({"message": "a router", "workflowId": "wf_none"}, 404),
    ]:
        reply = agent.post(CHAT, body, HTTP_ACCEPT="text/event-stream")
        assert (reply.status_code, bool(reply.json()["detail"])) == (status, True), body
    assert agent.get(f"/api/workflows/{agent.id}/events", {"after": "x"}).status_code == 400
    assert Run.objects.count() == 1


def test_only_those_who_may_see_a_draft_reach_its_agent(agent, settings):
    settings.VECTOR_AUTH = "required"
    owner, stranger, learner = (User.objects.create(username=name) for name in ("owner", "stranger", "learner"))
    learner.groups.add(Group.objects.get_or_create(name="Learners")[0])
    agent.force_authenticate(owner)
    failed, made = agent.say("hm")[0]["runId"], agent.say("a router")[0]["runId"]
    assert agent.draft.owner == owner
    for user in (stranger, learner):
        agent.force_authenticate(user)
        assert agent.post(CHAT, {"message": "remove R1", "workflowId": agent.id}).status_code == 404
        assert {agent.get(f"/api/workflows/{id}/events").status_code for id in (agent.id, failed, made)} == {404}
        assert agent.undo().status_code == 404
    assert agent.post(CHAT, {"message": "a router"}).status_code == 403


def test_the_log_resumes_from_any_event_and_holds_the_conversation(agent):
    seen = [*agent.say("two routers in a line"), *agent.say("hm"), *agent.say("add an ISP router to R1")]
    assert agent.replay() == seen
    page, runs = agent.transcript(), order.check_all(seen)
    typed = [message["content"] for message in page["messages"] if message["role"] == "user"]
    assert typed == ["two routers in a line", "hm", "add an ISP router to R1"]
    assert " ".join(m["content"] for m in page["messages"] if m["type"] == "error") == said(seen, "error")
    assert {**page["question"], "id": page["lastEventId"]} == seen[-1]
    assert (page["running"], page["undoable"]) == (False, [runs[0][0]["runId"], runs[2][0]["runId"]])
    for cut in (0, 5, len(seen) - 4, len(seen) - 1):
        by_header = agent.get(f"/api/workflows/{agent.id}/events?after=0", HTTP_LAST_EVENT_ID=str(seen[cut]["id"]))
        assert streamed(by_header) == agent.replay(after=seen[cut]["id"]) == seen[cut + 1 :]
    agent.answer(page["question"]["questions"], 65001)
    assert agent.transcript()["question"] is None


def test_runs_on_one_draft_take_turns(agent):
    agent.say("a router")
    (first, _), (second, reply) = agent.send(message="add a switch to R1"), agent.send(message="add a PC to SW1")
    assert agent.undo().status_code == 409
    for run in (second, first, second, first):
        editor_runs.execute(run)
    assert counts(order.check(streamed(reply), "changing")) == (3, 2)
    assert [run[0]["runId"] for run in order.check_all(agent.replay())][1:] == [first, second]


def test_a_run_whose_worker_dies_is_resumed_and_ends_once(agent, settings):
    def die_after_editing(execute, sql, params, many, context):
        if sql.startswith('UPDATE "vector_app_draftturn"') and "changes" in sql:
            raise OperationalError("the worker is gone")
        return execute(sql, params, many, context)

    def restarted(message, deaths):
        run, reply = agent.send(message=message)
        for _ in range(deaths):
            with connection.execute_wrapper(die_after_editing), pytest.raises(OperationalError):
                editor_runs.execute(run)
            Run.objects.filter(pk=run).update(heartbeat_at=timezone.now() - timedelta(hours=1))
            run_service.recover()
        editor_runs.execute(run)
        editor_runs.execute(run)
        return order.check(streamed(reply))

    agent.id = restarted("a router", 1)[-1]["workflowId"]
    assert counts(restarted("add a PC to R1", 2)) == (2, 1)
    assert "worker died" in said(restarted("add a PC to R1", settings.VECTOR_RUN_MAX_RESTARTS + 1), "error")
    assert (Draft.objects.count(), links(agent.graph)) == (1, ["PC1-R1"])
    assert len(order.check_all(agent.replay())) == 3


def test_a_run_is_undone_with_its_answers_and_leaves_what_people_did(agent):
    agent.say(TRIANGLE)
    triangle = links(agent.graph)
    asked = agent.say("put a BGP router between R1 and R2 and remove PC3")
    agent.answer(asked[-1]["questions"], 65004)
    draft_service.apply(agent.draft, [edits.AddNode(template="server")])
    assert counts(agent.say("Undo that.")) == (7, 6)
    assert links(agent.graph) == triangle and "SRV1" in names(agent.graph)

    renaming = agent.say("rename R3 to Core")[0]["runId"]
    agent.say("add a switch")
    assert agent.undo(runId=renaming).json()["detail"] == "Undid “Rename R3 to Core”."
    assert {"R3", "SW1"} <= names(agent.graph)
    assert [agent.undo(runId=run).status_code for run in (renaming, "run_none")] == [400, 400]
    assert [agent.undo().json().get("nodeCount") for _ in range(3)] == [7, 1, None]
    order.check_all(agent.replay())


def test_deleting_a_draft_deletes_its_runs(agent):
    agent.say("a router")
    waiting, _ = agent.send(message="add a PC")
    assert agent.delete(f"/api/workflows/{agent.id}").status_code < 300
    editor_runs.execute(waiting)
    assert not Run.objects.exists()


def test_random_edits_end_with_the_counts_of_the_document(agent):
    draw, endings = random.Random(7), []
    forms = [
        "add {n} {kind} to {a}",
        "add a ring of 3 routers",
        "put a switch between {a} and {b}",
        "connect {a} to {b}",
        "disconnect {a}",
        "remove {a}",
        "rename {a} to N{n}",
        "add an access switch behind {a}",
        "undo",
    ]
    agent.say("a ring of 8 routers with a PC on R1")
    for _ in range(30):
        before = agent.graph
        a, b = draw.sample([*sorted(name for name in names(before) if "PC" not in name), "Nowhere", "PC1"], 2)
        form = draw.choice(forms).format(a=a, b=b, n=draw.randint(2, 3), kind=draw.choice(["PCs", "routers"]))
        events = agent.say(form if before.nodes else TRIANGLE)
        endings.append(events[-1]["type"])
        if endings[-1] == "question":
            events = agent.answer(events[-1]["questions"], 10)
        after = agent.graph
        if endings[-1] == "error":
            assert after == before and "internal" not in said(events, "error"), form
        else:
            assert counts(events) == (len(after.nodes), len(after.connections)), form
            assert ("crdt_sync_required" in types(events)) == (after.connections != before.connections), form
    assert set(endings) == {"complete", "question", "error"} and endings.count("complete") > 15
    order.check_all(agent.replay())


def plan(*steps, **more):
    return {"steps": list(steps), "confidence": 0.8, **more}


# A slow call starts the heartbeat, which writes from a connection of its own.
@pytest.mark.django_db(transaction=True)
def test_claude_plans_with_one_call_and_code_asks_for_what_is_missing(agent, model):
    model.on(
        "EditPlan",
        plan(
            {"tool": "add_node", "name": "Lyon", "template": "bgp-router"},
            {"tool": "add_node", "name": "PC1", "template": "pc"},
            {"tool": "connect", "a": "Lyon", "b": "PC1", "a_port": "Gi0/3"},
            {"tool": "set_address", "node": "PC1", "address": "10.0.0.2/24"},
        ),
        plan({"tool": "insert_node", "name": "SW1", "template": "switch", "a": "Lyon", "b": "PC1"}),
        plan(cannot="Il n'y a pas de pare-feu."),
    )
    finished = agent.answer(agent.say("un routeur BGP à Lyon, avec un poste")[-1]["questions"], 65001)
    assert finished[-1]["metadata"]["confidence"] == 0.8 and len(model.requests) == 1
    assert '"bgp-router"' in model.requests[0].system

    assert agent.say("un commutateur entre les deux")[-1]["metadata"]["madeBy"] == model.requests[1].model
    assert '["Lyon Gi0/3", "PC1 eth0 10.0.0.2/24"]' in model.requests[1].prompt
    assert "pare-feu" in said(agent.say("un pare-feu"), "error")
    assert counts(agent.say("undo")) == (2, 1) and len(model.requests) == 3


@pytest.mark.django_db(transaction=True)
def test_the_rules_take_over_from_claude_and_say_so(agent, model):
    model.on("EditPlan", Fail(401), plan({"tool": "remove_node", "node": "R1"}, {"tool": "remove_node", "node": "R9"}))
    created = agent.say(TRIANGLE)
    assert "key was rejected" in said(created, "message") and "built-in rules" in said(created, "message")
    assert "confidence" not in created[-1]["metadata"]
    assert "no device named R9" in said(agent.say("räum auf"), "error") and len(agent.graph.nodes) == 6
    assert "built-in rules" in said(agent.say("remove PC1"), "message") and "R1" in names(agent.graph)
