import os
import signal

from tests.server import Server, wait_until


def test_the_interactive_worker_applies_the_template(tmp_path, emulator):
    with Server(tmp_path, VECTOR_FORMATION_WAIT_SECONDS="1") as server:
        worker = server.child("interactive")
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
        assert len(reply["formation"]["widgets"]) == 8
