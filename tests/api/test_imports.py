"""Uploading a lab, with this process as the worker."""

import io
import stat
import zipfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.classes.school import Person
from tests.conftest import ROOT
from tests.lab_client import progress_of
from vector_app import tasks
from vector_app.models import Attempt, Lab

FILES = ROOT / "tests" / "network" / "formats" / "importing" / "files"
CML = (FILES / "branch.cml.yaml").read_bytes()
PEERING = {str(path.relative_to(FILES)): path.read_bytes() for path in FILES.glob("peering/**/*") if path.is_file()}
BARE = b"title: One router\ntopology: {devices: [{name: R1, kind: router}]}\n"
NAMED = BARE + b"configs: {R1: hostname Core}\n"
LINK = zipfile.ZipInfo("configs")
LINK.external_attr = stat.S_IFLNK << 16


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def upload(api, file, solved=None, **fields):
    name = "lab.zip" if file.startswith(b"PK") else "lab.yaml"
    files = {
        key: SimpleUploadedFile(name, each) for key, each in (("file", file), ("solved", solved)) if each is not None
    }
    return api.post("/api/labs/import", files | fields, format="multipart")


def worked(api, reply):
    lab = reply.json()["lab_id"]
    tasks.import_lab(api.status(lab)["run_id"])
    return lab, api.status(lab)


def test_a_lab_with_no_tasks_is_ready_at_once_and_never_called_proven(api):
    reply = upload(api, CML).json()
    lab = reply["lab_id"]
    assert (reply["status"], api.status(lab)["verdict"]) == ("completed", "skipped")
    assert "not emulated: EIGRP" in reply["report"] == api.get(f"/api/labs/{lab}").json()["import_report"]
    attempt = Attempt.objects.create(revision=Lab.objects.get().revisions.get()).pk
    for path, said in {
        "/": "Not graded: no tasks",
        f"/labs/{lab}": "It has no tasks, so there is nothing to grade or prove",
        f"/labs/{lab}/chat": "not emulated: EIGRP",
        f"/attempts/{attempt}": "This lab has no tasks, so it is not graded",
    }.items():
        page = api.get(path).content.decode()
        assert said in page
        assert "Proven" not in page
    assert api.post(f"/labs/{lab}/topology", follow=True).status_code == 200
    for refusal in (api.chat(lab, "make it 5 routers"), api.post(f"/api/labs/{lab}/generate")):
        assert (refusal.status_code, "imported from a file" in refusal.json()["detail"]) == (400, True)


def test_an_archive_is_the_only_root(api, tmp_path):
    lab = upload(api, zipped(PEERING)).json()["lab_id"]
    assert b"router bgp" in api.get(f"/api/labs/{lab}/files/lab.yaml").content
    (tmp_path / "frr.conf").write_text("hostname outsider\n")
    node = f"{{kind: linux, image: frrouting/frr, binds: ['{tmp_path}/frr.conf:/etc/frr/frr.conf']}}"
    reply = upload(api, zipped({"a.clab.yml": f"name: a\ntopology: {{nodes: {{r1: {node}}}}}"})).json()
    assert "outside the root folder" in reply["report"]
    assert b"outsider" not in api.get(f"/api/labs/{reply['lab_id']}/files/lab.yaml").content


REFUSALS = {
    "lab.yaml: the file is empty": (b"",),
    "this is not a lab file": (b"shopping: [milk]",),
    "would lie outside the archive": (zipped({"lab.yaml": BARE, "../up": "x"}),),
    "is a link": (zipped({"lab.yaml": BARE, LINK: "elsewhere"}),),
    "unpacked, it is larger than the limit": (zipped({"lab.yaml": BARE, "zeros": bytes(6_000_000)}),),
    "several lab files": (zipped({"a.yaml": BARE, "b.yaml": NAMED}),),
    "the archive is damaged": (zipped({"lab.yaml": BARE})[:40],),
    "it is larger than the limit of 5,242,880 bytes": (b"#" * 5_300_000,),
    "A file is larger than the limit": (b"#" * 12_000_000,),
    "NUL character": (BARE + b'scenario: "\\0"',),
    "not a pair": (BARE, CML),
}


def test_bad_uploads_are_refused_with_their_cause_and_leave_nothing(api):
    for cause, files in REFUSALS.items():
        reply = upload(api, *files)
        assert reply.status_code in (400, 413)
        assert cause in reply.json()["detail"]
        assert "vector-upload" not in reply.json()["detail"]
    assert not Lab.objects.exists()


def test_a_pair_in_one_archive_is_derived_and_proven_by_a_run(api, emulator, settings):
    reply = upload(api, zipped({"x/a.yaml": BARE, "x/b.yaml": NAMED}), path="a.yaml", solved_path="x/b.yaml")
    assert settings.CELERY_TASK_ROUTES[tasks.import_lab.name] == {"queue": "generation"}
    assert b"Cancel" in api.get(f"/labs/{reply.json()['lab_id']}/chat").content
    lab, status = worked(api, reply)
    assert (status["status"], status["verdict"]) == ("completed", "passed")
    assert "Trying step 1 of 1: Name and label the devices..." in progress_of(status)
    assert b"the hostname `Core`" in api.get(f"/api/labs/{lab}/files/guide.md").content


def test_a_pair_that_gives_no_task_still_leaves_its_starting_lab(api, emulator):
    _, status = worked(api, upload(api, BARE, BARE + b"configs: {R1: lldp run}"))
    assert (status["status"], status["verdict"]) == ("completed", "skipped")
    assert "nothing that a check can see" in progress_of(status)[-1]


def test_a_cancelled_import_makes_no_revision(api):
    reply = upload(api, BARE, NAMED)
    api.post(f"/api/labs/{reply.json()['lab_id']}/cancel")
    lab, status = worked(api, reply)
    assert (status["status"], Lab.objects.get(pk=lab).revisions.count()) == ("failed", 0)


@pytest.mark.django_db
def test_only_an_instructor_imports_and_the_lab_is_theirs(settings):
    settings.VECTOR_AUTH = "required"
    teacher = Person.instructor()
    lab = upload(teacher, BARE).json()["lab_id"]
    assert [each.get(f"/api/labs/{lab}").status_code for each in (teacher, Person.instructor())] == [200, 404]
    learner = Person.learner(teacher.ok("post", "/api/classes", {"name": "Networks"}), "ada")
    assert upload(learner, BARE).status_code == 403
