"""Attempts on a real server: one story, since starting the server is most of the cost. tests/faults kills runners."""

import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.runner.learner import Attempt, frame, printed_until, send
from tests.server import Server, children_of, command_of, wait_until
from vector_app.network.lab.file import parse_lab

ENDLESS_PING = "ping 127.0.0.1 repeat 2000000000"


def proven_lab(server):
    lab = server.create("A beginner lab on static routing with 2 routers, 20 minutes", interactive=False)
    assert server.wait_for(lab)["verdict"] == "passed"
    return lab


def test_a_learner_types_is_graded_stops_resumes_and_resets(tmp_path, emulator):
    with Server(tmp_path, VECTOR_MAX_LIVE_LABS="2", VECTOR_RUN_SILENCE_SECONDS="6") as server:
        lab = proven_lab(server)
        content = parse_lab(server.request(f"/api/labs/{lab}/files/lab.yaml")[1])
        attempt, other = Attempt(server, lab), Attempt(server, lab)
        status, refusal = server.request(f"/api/labs/{lab}/attempts", {})
        assert status == 409
        assert "full" in refusal["detail"]

        assert attempt.post("grade")["score"] == 0
        for step in content.solution:
            attempt.type(step.device, "\r\n".join(step.commands))
        grade = attempt.post("grade")
        assert grade["score"] == 100
        assert all(check["passed"] and check["observed"] for check in grade["checks"])
        assert other.post("grade")["score"] == 0
        assert attempt.get()["grade"] == grade
        assert attempt.post("hint", task=content.tasks[0].id)["hint"] == content.tasks[0].hint

        assert "This lab has R1, R2" in attempt.post("console", 400, device="R9", input="")["detail"]
        assert "5,000 lines" in attempt.post("console", 400, device="R1", input="!\n" * 5001)["detail"]
        marker = tmp_path / "reached"
        for device in ("R1", "PC1"):
            attempt.type(device, f"ping 127.0.0.1; touch {marker}\n$(touch {marker})\nshow run | redirect {marker}")
        assert not marker.exists()
        assert "refused" in attempt.type("PC1", f"nc -z 127.0.0.1 {server.port}")["output"]

        one_console_by_socket_and_script(attempt, other)

        attempt.type("r1", "write memory\nconfigure terminal\nhostname Unsaved\nend")
        assert attempt.post("stop")["state"] == "stopped"
        assert "Start it" in attempt.post("grade", 409)["detail"]
        attempt.post("start")
        assert attempt.type("R1", "enable")["prompt"] == "Unsaved#"
        assert "hostname R1" in attempt.type("R1", "show startup-config")["output"]
        assert attempt.post("grade")["score"] == 100

        other.post("stop")
        configs_outlast_a_crash_and_idleness(attempt)

        with ThreadPoolExecutor() as script, attempt.socket() as socket:
            endless = script.submit(attempt.post, "console", 400, device="R1", input=f"enable\n{ENDLESS_PING}")
            printed_until(socket, "R1", "!!!!!")
            attempt.post("reset")
            assert "restarted" in endless.result()["detail"]
        assert attempt.type("R1", "")["prompt"] == "R1>"
        assert attempt.post("grade")["score"] == 0

        with attempt.socket() as socket:
            assert server.request(f"/api/labs/{lab}", method="DELETE")[0] == 204
            wait_until(lambda: not any("zebra" in command_of(pid) for pid in server.family()), "the labs to end")
            assert {json.loads(text)["type"] for text in until_closed(socket)} <= {"state", "screen", "links"}
            assert socket.close_code == 4404
    assert "Traceback" not in server.output


def one_console_by_socket_and_script(attempt, other):
    with pytest.raises(InvalidStatus, match="403"):
        attempt.server.socket(f"/ws/attempts/{attempt.id}", Origin="http://elsewhere.example")
    with attempt.socket() as socket:
        assert "ip route" in frame(socket, type="screen", device="R1", replace=True)["text"]
        send(socket, type="complete", device="R1", line="conf")
        assert frame(socket, type="completion")["completed"] == "configure "
        for bad in ("{", '{"type": "enter"}', json.dumps({"type": "input", "device": "R1", "lines": [""] * 5001})):
            socket.send(bad)
            assert frame(socket, type="error")["detail"]

        send(socket, type="input", device="R1", lines=["conf t", "int g0/0", "shutdown"])
        assert "R1 Gi0/0" in frame(socket, type="links")["down"][0]
        send(socket, type="input", device="R1", lines=["no shutdown", "! \x1b[2J", "end", "!done"])
        assert "\x1b" not in printed_until(socket, "R1", "!done")

        send(socket, type="input", device="R1", lines=[ENDLESS_PING, "show clock"])
        printed_until(socket, "R1", "!!!!!")
        assert attempt.type("R2", "")["prompt"] == "R2#"
        assert other.type("R1", "")["prompt"] == "R1>"
        send(socket, type="interrupt", device="R1")
        printed_until(socket, "R1", "Success rate")
    attempt.type("R1", "")
    with attempt.socket() as reloaded:
        screen = frame(reloaded, type="screen", device="R1")
    assert "Success rate" in screen["text"]
    assert "show clock" not in screen["text"]
    assert (screen["prompt"], screen["busy"]) == ("R1#", False)


def configs_outlast_a_crash_and_idleness(attempt):
    server = attempt.server
    runner = server.child("runner")
    wait_until(lambda: len(children_of(runner)) == 1, "the other lab to end")
    os.kill(children_of(runner)[0], signal.SIGKILL)
    wait_until(lambda: "unexpectedly" in attempt.get()["detail"], "the crash to be noticed")
    assert attempt.get()["state"] == "stopped"

    attempt.post("start")
    wait_until(lambda: attempt.get()["state"] == "running", "the lab")
    server.shell(f"Attempt.objects.filter(pk={attempt.id!r}).update(used_at='2000-01-01T00:00Z')")
    wait_until(lambda: "idle" in attempt.get()["detail"], "the idle lab to stop")
    attempt.post("start")
    assert attempt.type("R1", "")["prompt"] == "Unsaved>"


def until_closed(socket):
    with suppress(ConnectionClosed):
        while True:
            yield socket.recv(30)
