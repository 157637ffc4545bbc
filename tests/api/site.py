"""A site with one of everything that a route can name, and a request to it that leaves nothing behind."""

import json
from contextlib import contextmanager
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from rest_framework.test import APIClient

from tests.classes.school import PASSWORD, Person, record_grade
from tests.lab_client import COMPLETE, VAGUE
from vector_app.assistant.frames import Chat
from vector_app.models import Attempt, DraftTurn, Runner, Token
from vector_app.services.assistant import conversation_store
from vector_app.services.drafts import editor_runs
from vector_app.services.formations import queries

FILES = {
    "labs": ("lab.yaml", (Path(__file__).parent.parent / "labs" / "two-offices.yaml").read_bytes()),
    "catalogs": ("spares.csv", b"name,price\nHub,5\nSwitch,20\n"),
    "documents": ("notes.md", b"# Timers\n\nHello packets leave every ten seconds.\n"),
}


class Site:
    def __init__(self):
        Runner.objects.create(host="test", capacity=10)
        teacher, colleague = Person.instructor(is_superuser=True), Person.instructor()
        classroom = teacher.ok("post", "/api/classes", {"name": "Networks"})
        learner, lab = Person.learner(classroom, "ada"), teacher.proven()
        assignment = teacher.assign(classroom, lab)
        teacher.post("/api/workflows/chat", {"message": "two routers with a PC on each"})
        editor_runs.execute(DraftTurn.objects.get().run_id)
        turn = DraftTurn.objects.get()
        teacher.ok("post", f"/api/workflows/{turn.draft_id}/collaborators", {"username": colleague.user.username})
        attempts = {
            teacher: Attempt.objects.get(pk=teacher.ok("post", f"/api/labs/{lab}/attempts")["attempt_id"]),
            learner: learner.attempt_at(assignment),
        }
        # No runner is here, and a request waits for a lab that is starting.
        Attempt.objects.update(state=Attempt.State.STOPPED)
        self.names = {
            "labs": [lab, teacher.create(VAGUE)],
            "runs": [teacher.status(lab)["run_id"]],
            "classes": [classroom["class_id"]],
            "assignments": [assignment["assignment_id"]],
            "students": [learner.user.pk],
            "workflows": [turn.draft_id],
            "collaborators": [colleague.user.username],
            "catalogs": [_upload(teacher, "catalogs")["catalog_id"]],
            "passages": [1],
            "revisions": [1],
            "files": ["guide.md"],
            "exports": ["cml"],
        }
        self.fields = {
            **dict.fromkeys(["password", "current_password", "new_password"], PASSWORD),
            **dict.fromkeys(["prompt", "message", "content"], COMPLETE),
            "name": "A name",
            "username": "grace",
            "code": classroom["join_code"],
            "lab_id": lab,
            "class_ids": [classroom["class_id"]],
            "workflowId": turn.draft_id,
            "runId": turn.run_id,
            "catalog": "spares",
            "query": "hubs under 10",
            "question": "why",
            "answer": "So",
            "answer_id": 1,
            "points": 1,
            "task": attempts[learner].revision.content.tasks[0].id,
            "device": "R1",
            "input": "show ip route",
            "link": "R1 Gi0/0 -- R2 Gi0/0",
            "assistant_enabled": True,
        }
        self.instructor, self.learner = (Visitor(self, person, attempt) for person, attempt in attempts.items())


class Visitor:
    """`names` has the ids that follow each word of a path, and `fields` a value that works for each field."""

    def __init__(self, site, person, attempt):
        record_grade(attempt, 1)
        exchange, _ = conversation_store.begin(person.user, Chat(type="chat", content="What is OSPF?"), attempt)
        formation = queries.query(person.user, "labs", in_process=True)
        self.token = Token.objects.create(user=person.user)
        self.names = site.names | {
            "attempts": [attempt.pk],
            "conversations": [exchange.conversation_id],
            "formations": [formation.pk],
            "documents": [_upload(person, "documents")["document_id"]],
            "prompts": [person.ok("post", "/api/prompts", {"name": "Brief", "content": "Be brief."})["id"]],
        }
        self.fields = site.fields | {"attempt_id": attempt.pk, "session_id": str(formation.session_id)}
        self.client = APIClient(headers={"Authorization": f"Token {self.token}"})

    def send(self, method, url, body, content_type, accept="application/json"):
        self.client.cookies.clear()
        with _rolled_back():
            return self.client.generic(method, url, body, content_type, HTTP_ACCEPT=accept)


def as_json(body):
    return json.dumps(body, default=lambda data: data.decode("latin-1") if isinstance(data, bytes) else str(data))


@contextmanager
def _rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def _upload(person, kind):
    reply = person.post(f"/api/{kind}", {"file": SimpleUploadedFile(*FILES[kind])}, "multipart")
    assert reply.status_code == 200, reply.content
    return reply.json()
