"""Records a release: `python -m tests.releases.record` writes a folder named for the version, which is never edited.

A real server is used by an instructor and a learner, on each database. The folder keeps that database, and what the API
then said of everything in it.
"""

import json
import lzma
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests import postgres
from tests.bench import composed
from tests.releases.installation import FOLDER, PASSWORD, User, postgresql_url, serving
from tests.server import wait_until
from vector_app.network.ios.offline import addressing
from vector_app.network.lab.file import dump_lab, parse_lab
from vector_app.network.lab.spec import Kind
from vector_app.network.topics import TOPICS

PROMPT = "A beginner lab on static routing with 2 routers, 20 minutes"
SET_UP = f"""
from vector_app.models import MCPServer
User.objects.create_superuser("teacher", password="{PASSWORD}")
MCPServer.objects.create(name="notes", enabled=False, command="notes-server --stdio", environment={{"BOOK": "lab"}})
"""
ADMIN_PAGES = """
from django.contrib import admin
from django.urls import reverse
for model in admin.site._registry:
    if model._meta.app_label == "vector_app" and model is not Runner:
        for row in model.objects.all():
            print(reverse(f"admin:vector_app_{model._meta.model_name}_change", args=[admin.utils.quote(row.pk)]))
"""


def use(server):
    """Leaves one of everything behind, and gives what a later version's test needs to know of it."""
    server.shell(SET_UP)
    teacher = User.logged_in(server, "teacher")
    token = teacher.post("/api/account/token")["token"]

    lab = teacher.post("/api/labs/create", prompt=PROMPT, interactive=False)["lab_id"]
    assert server.acting_as(token).wait_for(lab)["verdict"] == "passed"
    lab_file = teacher.http.get(f"/api/labs/{lab}/files/lab.yaml").text
    imported = teacher.upload("/api/labs/import", "lab.yaml", lab_file)["lab_id"]
    server.acting_as(token).wait_for(imported)
    unfinished = teacher.post("/api/labs/create", prompt="I need a lab for my class")["lab_id"]

    classroom = teacher.post("/api/classes", name="Réseaux 1")
    learner = User(server)
    learner.post("/api/signup", code=classroom["join_code"], username="learner", name="A learner", password=PASSWORD)
    assignments = classroom["links"]["assignments"]
    assignment = teacher.post(assignments, lab_id=lab, due_at="2099-06-01T12:00:00Z")["assignment_id"]
    varied = teacher.post(assignments, lab_id=lab, variants=True)["assignment_id"]
    attempt = learner.post(f"/api/assignments/{assignment}/open")["attempt_id"]
    task = parse_lab(lab_file).tasks[0]
    learner.post(f"/api/attempts/{attempt}/hint", task=task.id)
    for step in task.steps:
        learner.post(f"/api/attempts/{attempt}/console", device=step.device, input="\n".join(step.commands))
    score = learner.post(f"/api/attempts/{attempt}/grade")["score"]
    assert 0 < score < 100
    learner.post(f"/api/attempts/{attempt}/stop")
    wait_until(lambda: server.shell("print(Variant.objects.exclude(revision=None).count())") == "1", "the variant")

    catalog = teacher.upload("/api/catalogs", "spares.csv", "name,price,ports\nRackmount hub,12.5,8\n")["catalog_id"]
    formation = teacher.post("/api/v1/chat/pipeline", query="rackmount hub")["formation_id"]
    document = teacher.upload("/api/documents", "exam.md", "# Exam\nThe exam is in room Zeta.\n")["document_id"]
    teacher.post("/api/prompts", name="Brief", content="Be brief.")
    conversation = teacher.ask("Which room is the exam in?")[0]["conversation_id"]
    draft = teacher.post("/api/workflows", name="Triangle")["workflowId"]
    teacher.edit(draft, "three routers in a triangle")
    wait_until(lambda: teacher.get(f"/api/formations/{formation}")["status"] == "completed", "the search")

    paths = [
        *(f"/api/labs/{each}/status" for each in (lab, imported, unfinished)),
        f"/api/runs/{teacher.get(f'/api/labs/{lab}/status')['run_id']}/events",
        f"/api/labs/{lab}/files/proof.json",
        f"/api/classes/{classroom['class_id']}",
        f"/api/classes/{classroom['class_id']}/students",
        *(f"/api/assignments/{each}{part}" for each in (assignment, varied) for part in ("", "/progress")),
        f"/api/catalogs/{catalog}",
        f"/api/formations/{formation}",
        f"/api/documents/{document}/passages/1",
        f"/api/conversations/{conversation}",
        f"/api/workflows/{draft}",
        f"/api/workflows/{draft}/transcript",
        "/api/prompts",
    ]
    return {
        "token": token,
        "lab": lab,
        "unfinished": unfinished,
        "attempt": attempt,
        "score": score,
        "draft": draft,
        "answers": {path: teacher.get(path) for path in paths},
        "admin_pages": server.shell(ADMIN_PAGES).split(),
    }


def record_sqlite(release, scratch):
    with serving(scratch) as server:
        write_facts(release / "sqlite.json.xz", use(server))
    with closing(sqlite3.connect(scratch / "data/vector-labs.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(scratch / "copy")])
    (release / "vector-labs.sqlite3.xz").write_bytes(lzma.compress((scratch / "copy").read_bytes()))


def record_postgresql(release, scratch):
    with postgresql_url(postgres.programs()) as url:
        with serving(scratch, DATABASE_URL=url) as server:
            write_facts(release / "postgresql.json.xz", use(server))
        dump = [postgres.programs() / "pg_dump", "--format=custom", "--file", release / "postgresql.dump", url]
        subprocess.run(dump, check=True)


def record_lab_files(release, _):
    """One to read, and every topic's beside all that it meant, so that a changed default is noticed too."""
    (release / "lab.yaml").write_text(dump_lab(composed("static-routing", routers=2)))
    labs = {f"{topic} {kind}": composed(topic, kind=kind, seed=1) for topic in TOPICS for kind in Kind}
    files = {
        name: {"text": dump_lab(lab), "hash": lab.content_hash(), "content": lab.model_dump(mode="json")}
        for name, lab in labs.items()
    }
    write_facts(release / "lab-files.json.xz", files)


def record_plain_networks(release, _):
    write_facts(release / "plain-networks.json.xz", {topic: network_of(composed(topic)) for topic in TOPICS})


def network_of(lab):
    return {
        "cables": sorted(sorted(map(str, link.ends)) for link in lab.topology.links),
        "addresses": sorted(f"{row.device} {row.interface} {row.address}" for row in addressing(lab)),
    }


def write_facts(path, facts):
    path.write_bytes(lzma.compress(json.dumps(facts, indent=1).encode()))


if __name__ == "__main__":
    release = FOLDER / version("vector-labs")
    if release.exists():
        sys.exit(f"{release} is recorded already. Raise the version in pyproject.toml, and run `make setup`.")
    with tempfile.TemporaryDirectory() as draft:
        for record in (record_lab_files, record_plain_networks, record_sqlite, record_postgresql):
            with tempfile.TemporaryDirectory() as scratch:
                record(Path(draft), Path(scratch))
        shutil.copytree(draft, release)
