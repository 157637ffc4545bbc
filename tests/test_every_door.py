"""Walks every route and socket of a real server as an owner, a learner, a stranger and nobody.

The routes are read from the URL tables, so a new one is walked without being listed here. One that names a new kind of
thing needs an entry in `School.things`.
"""

import html
import http.client
import json
import re
from typing import NamedTuple

from django.urls import URLResolver, get_resolver
from websockets.exceptions import InvalidStatus

from tests.server import Server
from vector_app.network.lab.file import parse_lab
from vector_app.sockets.urls import urlpatterns as sockets

PUBLIC = {"/healthz", "/login", "/logout", "/join", "/api/signup", "/api/auth/login/", "/api/auth/logout/"}
OPEN_TO_A_CLASS = {
    ("GET", "/classes/<id>"),
    ("GET", "/assignments/<id>"),
    ("GET", "/api/classes/<id>"),
    ("GET", "/api/classes/<id>/assignments"),
    ("GET", "/api/assignments/<id>"),
    ("POST", "/api/assignments/<id>/open"),
}
BLUEPRINT_WORDS = ('"chosen":', '"quote":')
CSRF = "x" * 32
ENDS_THE_WALK = re.compile(r"logout|/account/|/password|/(stop|reset|generate|cancel)$")
ADVANCED = "An advanced lab on static routing, 2 routers. Question: which port is it? Answer: Fa7/7"
PROMPTS = ("Troubleshoot static routing on 2 routers, with 2 faults", ADVANCED)
LOG_IN = """
from django.test import Client
from vector_app.models import Token
for name in ("learner", "classmate"):
    User.objects.create(username=name).groups.add(Group.objects.get_or_create(name="Learners")[0])
for name in ("owner", "stranger", "learner", "classmate"):
    client, user = Client(), User.objects.get_or_create(username=name)[0]
    client.force_login(user)
    print(name, user.pk, Token.objects.create(user=user), client.cookies["sessionid"].value)
"""
IMPORT = """
from io import BytesIO
from vector_app.services.search.catalog_service import import_file
print(import_file(BytesIO(b"name\\nHub"), "spares.csv", "Spares", User.objects.get(username="owner")).key)
"""
UPLOAD = """
from django.core.files.uploadedfile import SimpleUploadedFile
from vector_app.services.search.documents import upload
print(upload(User.objects.get(username="owner"), SimpleUploadedFile("exam.txt", b"The exam is on OSPF.")).pk)
"""


class Door(NamedTuple):
    method: str
    route: str

    @property
    def names_something(self):
        return "<" in self.route

    @property
    def is_harmless(self):
        return self.method != "DELETE" and not ENDS_THE_WALK.search(self.route)


def doors(patterns, prefix="/"):
    for pattern in patterns:
        route = prefix + re.sub(r"<\w+:", "<", str(pattern.pattern))
        if isinstance(pattern, URLResolver):
            yield from doors(pattern.url_patterns, route) if route != "/admin/" else [Door("GET", route)]
        elif route.startswith("/ws/"):
            yield Door("SOCKET", route)
        elif view := getattr(pattern.callback, "cls", None):
            methods = (method for method in ("get", "post", "put", "patch", "delete") if hasattr(view, method))
            yield from (Door(method.upper(), route) for method in methods)
        elif not hasattr(pattern.callback, "consumer_class"):
            yield from (Door("GET", route), Door("POST", route))


class Visitor:
    def __init__(self, server, id=None, token=None, session=None):
        self.server, self.id, self.received = server, id, []
        self.headers = {"Cookie": f"csrftoken={CSRF}; sessionid={session}", "X-CSRFToken": CSRF}
        if token:
            self.headers["Authorization"] = f"Token {token}"

    def knock(self, method, path, body=None, accept="*/*"):
        if method == "SOCKET":
            return self._listen(path)
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=90)
        headers = self.headers | {"Content-Type": "application/json", "Accept": accept}
        connection.request(method, path, None if method == "GET" else json.dumps(body or {}), headers)
        reply = connection.getresponse()
        self.received.append(html.unescape(reply.read().decode(errors="replace")))
        connection.close()
        return 401 if reply.status == 302 and "login" in reply.headers["Location"] else reply.status

    def post(self, path, **body):
        assert self.knock("POST", path, body) < 300, self.received[-1]
        return json.loads(self.received[-1])

    def ask(self, content):
        with self.server.socket("/ws/assistant", **self.headers) as socket:
            socket.send(json.dumps({"type": "chat", "content": content}))
            return json.loads(socket.recv(60))

    def _listen(self, path):
        try:
            with self.server.socket(path, **self.headers) as socket:
                while path.startswith("/ws/attempts/") and '"links"' not in self.received[-1]:
                    self.received.append(socket.recv(60))
        except InvalidStatus as refusal:
            return refusal.response.status_code
        return 101


class School:
    """An owner's lab, set to a class in which the learner has an attempt."""

    def __init__(self, server, people, prompt):
        owner, learner = people["owner"], people["learner"]
        lab = owner.post("/api/labs/create", prompt=prompt, interactive=False)["lab_id"]
        as_owner = server.acting_as(owner.headers["Authorization"].split()[1])
        status = as_owner.wait_for(lab)
        self.lab = parse_lab(as_owner.request(f"/api/labs/{lab}/files/lab.yaml")[1])
        classroom = owner.post("/api/classes", name="Networks")
        for name in ("learner", "classmate"):
            people[name].post("/api/join", code=classroom["join_code"])
        assignment = owner.post(f"/api/classes/{classroom['class_id']}/assignments", lab_id=lab)["assignment_id"]
        self.things = {
            "labs": lab,
            "runs": status["run_id"],
            "classes": classroom["class_id"],
            "assignments": assignment,
            "students": learner.id,
            "attempts": learner.post(f"/api/assignments/{assignment}/open")["attempt_id"],
            "formations": owner.post("/api/v1/chat/pipeline", query="labs")["formation_id"],
            **dict.fromkeys(["workflows", "editor"], owner.post("/api/workflows")["workflowId"]),
            "collaborators": "colleague",
            "files": "solution.md",
            "exports": "instructor.html",
            "conversations": owner.ask("What is a static route?")["conversation_id"],
            "prompts": owner.post("/api/prompts", name="Brief", content="Be brief.")["id"],
            "documents": server.shell(UPLOAD).split()[-1],
            "passages": 1,
            "revisions": 1,
            "catalogs": server.shell(IMPORT).split()[-1],
        }

    def path(self, door):
        return re.sub(r"(\w+)/<\w+>", lambda match: f"{match[1]}/{self.things[match[1]]}", door.route)

    @property
    def secrets(self):
        faults = [task.fault for task in self.lab.tasks if task.fault]
        commands = [line.strip() for step in self.lab.solution for line in step.commands if "ip route" in line]
        hints = [] if faults else [task.hint[:40] for task in self.lab.tasks]
        return {
            *commands,
            *hints,
            *(question.answer for question in self.lab.questions),
            *BLUEPRINT_WORDS,
            *(fault.cause[:40] for fault in faults),
            *(f'"{fault.kind}"' for fault in faults),
        }


def test_every_route_and_socket_gives_each_person_only_what_is_theirs(tmp_path, emulator):
    every = [*doors(get_resolver().url_patterns), *doors(sockets)]
    assert Door("SOCKET", "/ws/attempts/<id>") in every
    with Server(tmp_path, VECTOR_AUTH="required") as server:
        people = {name: Visitor(server, *rest) for name, *rest in map(str.split, server.shell(LOG_IN).splitlines())}
        faulty, advanced = schools = [School(server, people, prompt) for prompt in PROMPTS]
        wrong = [
            f"{name}: {door.method} {door.route} gave {status}"
            for name, visitor in (people | {"nobody": Visitor(server)}).items()
            for door in every
            if (allowed := expected(name, door))
            if (status := visitor.knock(door.method, faulty.path(door))) not in allowed
            if status != 405 or door.route.startswith("/api/")
        ]
        assert not wrong, "\n".join(wrong)

        for door in (door for door in every if door.is_harmless):
            body = {"task": advanced.lab.tasks[0].id, "device": "R1", "input": "show ip route"}
            body |= {"question": "q1", "answer": "Gi0/0"}
            people["learner"].knock(door.method, advanced.path(door), body)
            if door.method == "GET" and door.names_something and door.route.startswith("/api/"):
                people["learner"].knock("GET", faulty.path(door), accept="text/html")
        for school in schools:
            people["owner"].knock("GET", f"/api/labs/{school.things['labs']}/status")
            people["owner"].knock("GET", f"/api/labs/{school.things['labs']}/files/proof.json")
    secrets = faulty.secrets | advanced.secrets
    assert len(found(secrets, people["owner"])) >= 4
    assert "Fa7/7" in found(secrets, people["owner"])
    for name in ("learner", "classmate", "stranger"):
        assert found(secrets, people[name]) == set(), name
    assert found({faulty.things["attempts"]}, people["classmate"]) == set()
    assert "Traceback" not in server.output


def expected(name, door):
    """The statuses that are right, or nothing for a door that this person's walk must leave shut."""
    if name == "nobody":
        return range(200, 500) if door.route in PUBLIC else [401]
    is_theirs = {
        "owner": "/attempts/<id>" not in door.route,
        "learner": "/attempts/<id>" in door.route or door in OPEN_TO_A_CLASS,
        "classmate": door in OPEN_TO_A_CLASS,
        "stranger": False,
    }[name]
    if door.names_something and not is_theirs:
        return [404]
    if door.is_harmless:
        return [101, 200, 201, 202, 204, 302, 400, 409, *([] if door.names_something else [401, 403])]
    return None


def found(secrets, visitor):
    received = "\n".join(visitor.received)
    return {secret for secret in secrets if secret in received}
