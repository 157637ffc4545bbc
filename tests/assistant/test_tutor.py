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

from tests.leaks import leaks, lines_of
from tests.model_server import ModelServer, Say
from tests.quiz import TEXT
from tests.server import COMMAND, Server
from vector_app.network.lab.file import dump_lab, parse_lab
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.spec import Level

ROLES = ("You are the tutor", "You are the assistant")
BROKEN = "A beginner troubleshooting lab on OSPF with 3 routers and 1 fault"
ACCOUNTS = """
from vector_app.models import Token
from vector_app.services.accounts.users import create_learner
MCPServer.objects.create(name="wiki", command="/no/such/server")
people = [User.objects.create(username="teacher"), *(create_learner(n, n, "a long password") for n in ("ada", "bo"))]
print(*(Token.objects.create(user=person) for person in people))
"""
IMPORT = """
from django.core.files.uploadedfile import SimpleUploadedFile
from vector_app.services.labs.imports import upload
print(upload(User.objects.get(username="teacher"), SimpleUploadedFile("lab.yaml", {text!r}.encode())).pk)
"""


@dataclass
class School:
    model: ModelServer
    site: Server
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
        school = School(model, server, *map(server.acting_as, server.shell(ACCOUNTS).split()))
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
    assert not re.search(r"area|On R\d", diagnosis["result"] + grade["result"])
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
    assert not re.search(r"area|On R\d", advice)


def test_the_tutor_reads_no_config_and_cannot_say_the_fix_even_if_it_works_it_out(school):
    fix = next(line.strip() for line in lines_of(school.lab.solution) if line.startswith("network"))
    said = f"Compare the two ends.\nOr type `{fix}`:\n```\nR2(config-router)#{fix}\n```"

    [config] = school.tutor(console("R2", "sh run | section ospf"))
    school.script(said)
    chatted = converse(school.ada, attempt_id=school.attempt)
    school.script(Say(tools=[("all_work_is_done", {"summary": said})]), said)
    as_agent = converse(school.ada, attempt_id=school.attempt, agent_mode=True)
    school.script(said)
    to_teacher = converse(school.teacher)

    assert "does not read configs" in config["error"]
    assert chatted[-1]["message"].startswith("Compare the two ends.\nOr type [for you to work out]")
    assert leaks(school.lab, everything_in([chatted, as_agent])) == []
    assert fix in to_teacher[-1]["message"]


def everything_in(received):
    if isinstance(received, dict):
        received = list(received.values())
    return "\n".join(map(everything_in, received)) if isinstance(received, list) else str(received)


def all_that_reaches(school, assignment):
    """By every route and socket that a student has, and what the model is sent on their behalf."""
    attempt = ok(school.bo, f"{assignment}/open", {})["attempt_id"]
    own = f"/api/attempts/{attempt}"
    received = [ok(school.bo, f"{own}/grade", {})]
    for task in ok(school.bo, own)["tasks"]:
        received.append(school.bo.request(f"{own}/hint", {"task": task["id"]})[1])
    pages = [f"/attempts/{attempt}", f"/attempts/{attempt}/guide", "/", "/classes"]
    received += [school.bo.request(path)[1] for path in (own, "/api/attempts", "/api/classes", assignment, *pages)]
    with school.bo.socket(f"/ws/attempts/{attempt}") as connection:
        received += [json.loads(connection.recv(30)) for _ in range(2)]
    school.model.requests.clear()
    calls = [("diagnose_attempt", {}), ("grade_attempt", {}), ("search_labs", {})]
    calls.append(("diagnose_attempt", {"source": "PC1", "target": "PC2"}))
    asked = {"attempt_id": attempt, "selected_data_sources": ["guides"], "content": "Why doesn't this work? Verify."}
    received += [school.agent(school.bo, *calls, **asked), [request.body for request in school.model.requests]]
    ok(school.bo, f"{own}/stop", {})
    return everything_in(received)


def test_no_route_or_socket_gives_a_student_a_fault(school):
    received = all_that_reaches(school, school.assignment)

    assert school.lab.tasks[0].goal in received
    assert leaks(school.lab, received) == []


def test_nor_the_solution_the_answer_to_a_question_or_the_marking_key(school):
    lab = parse_lab(TEXT).model_copy(update={"level": Level.INTERMEDIATE})
    lab_id = school.site.shell(IMPORT.format(text=dump_lab(lab))).strip()
    school.teacher.wait_for(lab_id, "completed")
    [classroom] = ok(school.teacher, "/api/classes")
    assigned = ok(school.teacher, f"/api/classes/{classroom['class_id']}/assignments", {"lab_id": lab_id})
    solution = ok(school.teacher, f"/api/labs/{lab_id}/files/solution.md")

    received = all_that_reaches(school, f"/api/assignments/{assigned['assignment_id']}")

    assert all(question.prompt.partition("'")[0] in received for question in lab.questions)
    assert leaks(lab, solution)
    assert leaks(lab, received) == []
    for answer in ("Replies are routed by themselves", "/26"):
        assert (answer in solution, answer in received) == (True, False)
    # The next hop is an address in the table, so it is in the guide once, and in no sample or reply.
    assert not re.search(r"via 10\.0\.12\.2|next-hop|earning", received)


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
