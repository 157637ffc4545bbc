"""The agent's stream from a real `vector-labs up`: uvicorn, Redis and a Celery worker."""

import shutil
import threading
from itertools import islice

from tests.editor import order
from tests.editor.streams import events_from
from tests.server import Server


def test_a_stream_flows_before_its_run_ends_and_resumes_after_a_cut(tmp_path, require, stand_in):
    require(shutil.which("redis-server"), "Redis")
    may_answer = threading.Event()

    def held_back(_request):
        assert may_answer.wait(60)
        return {
            "steps": [{"tool": "add_node", "name": f"R{len(stand_in.requests)}", "template": "router"}],
            "confidence": 1,
        }

    stand_in.on("EditPlan", held_back)
    with Server(tmp_path, **stand_in.environment) as server:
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
