"""The editor's agent and a search, on one real `vector-labs up`: uvicorn, Redis and a Celery worker."""

import os
import signal
import threading
from itertools import islice

import pytest

from tests.editor import order
from tests.editor.streams import events_from
from tests.model_server import ModelServer, Say
from tests.server import Server, wait_until


@pytest.fixture(scope="module")
def claude():
    model = ModelServer()
    yield model
    model.stop()
    assert not model.objections


@pytest.fixture(scope="module")
def server(emulator, tmp_path_factory, claude):
    with Server(tmp_path_factory.mktemp("up"), VECTOR_FORMATION_WAIT_SECONDS="1", **claude.environment) as server:
        yield server


def test_a_stream_flows_before_its_run_ends_and_resumes_after_a_cut(server, claude):
    may_answer = threading.Event()

    def held_back(_request):
        assert may_answer.wait(60)
        return {
            "steps": [{"tool": "add_node", "name": f"R{len(claude.asked('EditPlan'))}", "template": "router"}],
            "confidence": 1,
        }

    claude.on("EditPlan", held_back)
    with events_from(server, "/api/workflows/chat", {"message": "a router"}) as stream:
        seen = list(islice(stream, 2))
    with events_from(server, f"/api/workflows/{seen[0]['runId']}/events?after={seen[0]['id']}") as stream:
        assert next(stream) == seen[1]
        may_answer.set()
        seen += islice(stream, 4)
    draft = seen[-1]["workflowId"]
    with events_from(server, f"/api/workflows/{draft}/events", last_event_id=seen[-1]["id"]) as stream:
        seen += stream
    assert [event["id"] for event in order.check(seen, "creating")] == list(range(1, len(seen) + 1))

    may_answer.clear()
    body = {"message": "another", "workflowId": draft}
    with (
        events_from(server, "/api/workflows/chat", body) as one,
        events_from(server, "/api/workflows/chat", body) as two,
    ):
        may_answer.set()
        later = [*order.check(one, "changing"), *order.check(two, "changing")]
    with events_from(server, f"/api/workflows/{draft}/events") as stream:
        assert list(stream) == [*seen, *later]
    assert later[-1]["metadata"]["nodeCount"] == 3
    assert "Traceback" not in server.output and "polling" not in server.output


def test_the_worker_applies_a_formations_template(server, claude):
    cards = {"size": "small", "atoms": [{"type": "text", "field": "name"}]}
    claude.on("exactly one tool call", Say(tools=[("search_products", {"category": "laptop"})]))
    claude.on("FormationTemplate", {"mode": "carousel", "widgetTemplate": cards})
    worker = server.child("worker interactive")
    os.kill(worker, signal.SIGSTOP)
    try:
        status, waiting = server.request("/api/v1/chat/pipeline", {"query": "покажи ноутбуки"})
    finally:
        os.kill(worker, signal.SIGCONT)
    assert (status, waiting["messages"]) == (202, ["Searching...", "Found 8 results. Choosing a layout..."])

    def finished():
        reply = server.request(f"/api/formations/{waiting['formation_id']}")[1]
        return reply["status"] == "completed" and reply

    reply = wait_until(finished, "the worker")
    assert reply["messages"] == [*waiting["messages"], "Building your view...", "Here is what I found."]
    assert (reply["formation"]["mode"], len(reply["formation"]["widgets"])) == ("carousel", 8)
