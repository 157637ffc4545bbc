"""The built-in tools on a real site with logins: an instructor's agent makes a broken lab, and a learner's reads it."""

import asyncio
import copy
import json
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass

import pytest
from mcp import Client, StdioServerParameters

from tests.model_server import ModelServer, Say
from tests.server import COMMAND, Server
from vector_app.network.lab.file import parse_lab
from vector_app.network.lab.lab import Lab

ROLES = ("You are the tutor", "You are the assistant")
BROKEN = "A beginner troubleshooting lab on OSPF with 3 routers and 1 fault"
ACCOUNTS = """
from vector_app.models import Token
from vector_app.services.accounts.users import create_learner
MCPServer.objects.create(name="wiki", command="/no/such/server")
people = [User.objects.create(username="teacher"), *(create_learner(n, n, "a long password") for n in ("ada", "bo"))]
print(*(Token.objects.create(user=person) for person in people))
"""


@dataclass
class School:
    model: ModelServer
    teacher: Server
    ada: Server
    bo: Server
    lab_id: str = ""
    lab: Lab = None
    assignment: str = ""
    attempt: str = ""

    def script(self, *replies):
        for role in ROLES:
            self.model.on(role, *replies)

    def agent(self, person, *calls, **chat):
        """Has a scripted agent make the calls in one step. Gives each one's last frame."""
        self.script(Say(tools=list(calls)), "That is all.")
        frames = converse(person, agent_mode=True, **chat)
        ended = {each["tool_call_id"]: each for each in frames if each["type"] in ("tool_complete", "tool_error")}
        results = [ended[key] for key in sorted(ended, key=lambda key: int(key.rpartition("_")[2]))]
        assert len(results) == len(calls), frames
        return results

    def tutor(self, *calls):
        return self.agent(self.ada, *calls, attempt_id=self.attempt)

    def type(self, device, text):
        return ok(self.ada, f"/api/attempts/{self.attempt}/console", {"device": device, "input": text})


def ok(person, path, body=None, method=None):
    status, reply = person.request(path, body, method)
    assert status == 200, reply
    return reply


def converse(person, **chat):
    with person.socket("/ws/assistant") as connection:
        connection.send(json.dumps({"type": "chat", "content": "Why has R1 lost an OSPF neighbour?", **chat}))
        frames = []
        while (frame := json.loads(connection.recv(90)))["type"] != "response_complete":
            frames.append(frame)
            if frame["type"] == "tool_approval_request":
                answer = {"type": "tool_approval_response", "tool_call_id": frame["tool_call_id"], "approved": True}
                connection.send(json.dumps(answer))
        return frames


def console(device, text, **more):
    return "run_console", {"device": device, "input": text, **more}


@pytest.fixture(scope="module")
def school(emulator, tmp_path_factory):
    model = ModelServer()
    with Server(tmp_path_factory.mktemp("up"), VECTOR_AUTH="required", **model.environment) as server:
        school = School(model, *map(server.acting_as, server.shell(ACCOUNTS).split()))
        [made] = school.agent(school.teacher, ("generate_lab", {"request": BROKEN}))
        assert "verdict: passed" in made["result"]
        school.lab_id = re.search(r"lab_id: (\w+)", made["result"])[1]
        school.lab = parse_lab(ok(school.teacher, f"/api/labs/{school.lab_id}/files/lab.yaml"))
        classroom = ok(school.teacher, "/api/classes", {"name": "Routing"})
        for learner in (school.ada, school.bo):
            ok(learner, "/api/join", {"code": classroom["join_code"]})
        assigned = ok(school.teacher, f"/api/classes/{classroom['class_id']}/assignments", {"lab_id": school.lab_id})
        school.assignment = f"/api/assignments/{assigned['assignment_id']}"
        school.attempt = ok(school.ada, f"{school.assignment}/open", {})["attempt_id"]
        assert school.lab.tasks[0].fault.kind == "area-mismatch"
        yield school
    model.stop()
    assert not model.objections


def test_the_agent_sees_the_running_lab_and_is_never_told_the_answer(school):
    school.model.requests.clear()

    diagnosis, interface, grade, labs = school.tutor(
        ("diagnose_attempt", {}), console("R2", "sh ip ospf int brief"), ("grade_attempt", {}), ("search_labs", {})
    )
    school.script("Compare the two ends.")
    converse(school.ada, attempt_id=school.attempt, selected_data_sources=["guides"])

    print(diagnosis["result"], grade["result"], sep="\n")
    assert "A next step to try" in diagnosis["result"]
    assert not re.search(r"area|Gi0/", diagnosis["result"] + grade["result"])
    assert re.search(r"Gi0/0 +1 +1 ", interface["result"])
    assert "Score: 0%" in grade["result"]
    assert grade["result"].count("[baseline]") == 1
    assert ok(school.ada, f"/api/attempts/{school.attempt}")["grade"] is None
    assert labs["data"]["formation"]["widgets"]
    sent = json.dumps([request.body for request in school.model.requests])
    [ticket] = school.lab.tasks
    fix = [line.strip() for step in ticket.steps for line in step.commands if "network" in line]
    assert ticket.goal in sent
    assert "Score: 0%" in sent
    assert fix
    assert [secret for secret in (ticket.fault.kind, ticket.fault.cause, *fix) if secret in sent] == []


def test_a_learners_tools_change_nothing_and_leave_their_console_alone(school):
    before = school.type("R2", "enable\nshow running-config")["output"], school.type("PC1", "ip route")["output"]
    school.type("R2", "configure terminal\ninterface Gi0/0")
    fix = "\n".join(school.lab.tasks[0].steps[0].commands)

    refused = school.tutor(
        console("R2", fix),
        console("R2", "ping\n\n10.0.12.1\nreload\n\n"),
        console("PC1", "ip r d default"),
        ("start_attempt", {"lab_id": school.lab_id}),
        ("prove_lab", {"lab_id": school.lab_id}),
    )

    assert [frame["type"] for frame in refused] == ["tool_error"] * 5
    assert all("read-only" in frame["error"] for frame in refused[:3])
    assert school.type("R2", "")["prompt"] == "R2(config-if)#"
    school.type("R2", "end")
    assert (school.type("R2", "show running-config")["output"], school.type("PC1", "ip route")["output"]) == before
    options = ok(school.ada, "/api/assistant/options")
    assert not any(tool["changes"] for tool in options["tools"])
    assert options["problems"] == []
    assert "wiki could not be started" in ok(school.teacher, "/api/assistant/options")["problems"][0]


def test_no_tool_reaches_anothers_attempt_or_one_that_is_switched_off(school):
    look = console("R1", "show version", attempt_id=school.attempt)

    for stranger in (school.bo, school.teacher):
        assert "no attempt with that id" in school.agent(stranger, look)[0]["error"]
    ok(school.teacher, school.assignment, {"assistant_enabled": False}, "PATCH")
    frames = school.agent(school.ada, look, ("diagnose_attempt", {}))
    ok(school.teacher, school.assignment, {"assistant_enabled": True}, "PATCH")

    assert all("switched the assistant off" in frame["error"] for frame in frames)


def test_an_instructors_agent_starts_a_lab_types_at_it_and_draws_a_draft(school):
    [started] = school.agent(school.teacher, ("start_attempt", {"lab_id": school.lab_id}))
    typed, drawn = school.agent(
        school.teacher, console("R1", "enable\nconf t\nhostname Edge"), ("edit_topology", {"instruction": "2 routers"})
    )

    assert typed["result"].endswith("Edge(config)#")
    assert "Devices: R1 (router), R2 (router)" in drawn["result"]
    assert all(ok(school.teacher, frame["data"]["link"]["url"]) for frame in (started, drawn))


@contextmanager
def without_a_key(person):
    """A second web server of the same site."""
    keyless = copy.copy(person)
    environment = {name: value for name, value in person.environment.items() if not name.startswith("ANTHROPIC_")}
    environment["DJANGO_SETTINGS_MODULE"] = "internal_apps.settings"
    with socket.create_server(("127.0.0.1", 0)) as listener:
        keyless.port, number = listener.getsockname()[1], listener.fileno()
        command = [
            sys.executable,
            "-m",
            "uvicorn",
            "internal_apps.asgi:application",
            f"--fd={number}",
            "--lifespan=off",
        ]
        with subprocess.Popen(command, env=environment, pass_fds=[number]) as web:
            try:
                ok(keyless, "/healthz")
                yield keyless
            finally:
                web.kill()


def test_with_no_model_a_learner_gets_the_symptom_and_a_next_step(school):
    school.model.requests.clear()

    with without_a_key(school.ada) as ada:
        answer = converse(ada, attempt_id=school.attempt)[-1]

    print(answer["message"])
    assert (answer["reason"], school.model.requests) == ("no_model", [])
    advice = answer["message"].partition("**The passages")[0]
    assert school.lab.tasks[0].goal in advice
    assert "A next step to try" in advice
    assert not re.search(r"area|Gi0/", advice)


def test_the_mcp_command_shares_the_data_folder_and_leaves_the_site_alone(school):
    environment = {name: value for name, value in school.ada.environment.items() if name.startswith("VECTOR_")}
    server = StdioServerParameters(command=str(COMMAND), args=["mcp", "--user", "teacher"], env=environment)
    attempts = ok(school.teacher, "/api/attempts")

    async def use():
        async with Client(server) as client:
            started = await client.call_tool("start_attempt", {"lab_id": school.lab_id})
            drawn = await client.call_tool("edit_topology", {"instruction": "three routers in a ring"})
            assert not started.is_error
            assert ok(school.teacher, "/api/attempts") == attempts
            return re.search(r"draft_id: (\w+)", drawn.content[0].text)[1]

    assert ok(school.teacher, f"/editor/{asyncio.run(use())}")
    assert "GigabitEthernet0/0" in school.type("R1", "show ip interface brief")["output"]
