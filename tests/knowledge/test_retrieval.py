import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from tests.bench import composed
from tests.factories import UserFactory
from vector_app.models import (
    Assignment,
    Attempt,
    Classroom,
    Document,
    DocumentPassage,
    Lab,
    QuestioningSession,
    Revision,
    SearchEntry,
)
from vector_app.network.grading.proof import skipped
from vector_app.network.topics import TOPICS
from vector_app.services.accounts import users
from vector_app.services.assistant.retrieval import retrieve, sources_for
from vector_app.services.search import documents

SYLLABUS = b"# Course\n\n## Exam\n\nBring a pencil <script>x</script>.\n\n## Labs\n\nEvery learner gets a router.\n"


@pytest.fixture(autouse=True)
def _logins(db, settings):
    settings.VECTOR_AUTH = "required"


def person(learner=False):
    client = Client()
    client.user = UserFactory(password=None)
    if learner:
        client.user.groups.add(client.user.groups.model.objects.get_or_create(name=users.LEARNERS)[0])
    client.force_login(client.user)
    return client


@pytest.fixture
def teacher():
    return person()


@pytest.fixture
def ada():
    return person(learner=True)


@pytest.fixture
def classroom(teacher, ada):
    classroom = Classroom.objects.create(name="Networks", instructor=teacher.user)
    classroom.students.add(ada.user)
    return classroom


def upload(client, data=SYLLABUS, name="syllabus.md"):
    return client.post("/api/documents", {"file": SimpleUploadedFile(name, data)})


def share(client, id, *classes):
    return client.put(f"/api/documents/{id}", {"class_ids": [each.pk for each in classes]}, "application/json")


def variant(**spec):
    lab = composed("ospf", **spec)
    return Revision.objects.create(number=1, **Revision.columns(lab, skipped(lab)))


def test_an_upload_is_retrieved_cited_and_deleted(teacher):
    id = upload(teacher).json()["document_id"]
    assert [each["passages"] for each in teacher.get("/api/documents").json()] == [2]
    assert [source.id for source in sources_for(teacher.user)] == ["guides", "commands", "documents", id]
    (found,) = retrieve(teacher.user, "Do I need pencils?", [id])
    assert (found.source, found.title, found.locator) == (id, "syllabus.md", "Course > Exam")
    assert teacher.get(f"/api{found.url}").json()["text"] == found.text
    assert "Bring a pencil &lt;script&gt;" in teacher.get(found.url).text
    assert [each.locator for each in retrieve(teacher.user, "students", ["documents"])] == ["Course > Labs"]
    assert retrieve(teacher.user, "pencil", ["guides", "\0"]) == retrieve(teacher.user, "?", [id]) == []
    assert documents.stored_file(teacher.user, id).text.startswith("[Course > Exam]\n\nBring a pencil")

    assert teacher.delete(f"/api/documents/{id}").status_code == 204
    assert not SearchEntry.objects.exists()
    assert teacher.get(found.url).status_code == 404


def test_a_document_is_its_owners_until_it_is_shared_with_a_class(teacher, ada, classroom):
    id, stranger = upload(teacher).json()["document_id"], person()

    def doors_open_to(client):
        paths = (f"/api/documents/{id}", f"/api/documents/{id}/passages/1", f"/documents/{id}/passages/1")
        found = retrieve(client.user, "pencil", [id, "documents"]), documents.stored_file(client.user, id)
        return {*(client.get(path).status_code == 200 for path in paths), *map(bool, found)}

    assert doors_open_to(ada) == {False}
    assert share(teacher, id, classroom).json()["class_ids"] == [classroom.pk]
    assert (doors_open_to(ada), doors_open_to(stranger)) == ({True}, {False})
    assert share(ada, id).status_code == ada.delete(f"/api/documents/{id}").status_code == 403
    assert share(ada, upload(ada, b"Mine").json()["document_id"], classroom).status_code == 403
    assert "You teach no class" in share(stranger, upload(stranger).json()["document_id"], classroom).json()["detail"]
    assert share(teacher, id).json()["class_ids"] == []
    assert doors_open_to(ada) == {False}


def test_limits_are_named_and_only_this_route_takes_a_large_body(ada, settings):
    settings.VECTOR_MAX_BODY_BYTES, settings.VECTOR_MAX_DOCUMENT_BYTES, settings.VECTOR_MAX_DOCUMENTS = 1000, 5000, 1
    for size, status in ((5001, 400), (7000, 413)):
        reply = upload(ada, b"x" * size)
        assert (reply.status_code, "VECTOR_MAX_DOCUMENT_BYTES" in reply.json()["detail"]) == (status, True)
    assert upload(ada, b"").json()["detail"] == "syllabus.md: The file is empty."
    assert not Document.objects.exists()
    assert upload(Client(), b"x" * 4000).status_code == 413
    assert ada.post("/api/catalogs", {"file": SimpleUploadedFile("a.csv", b"x" * 4000)}).status_code == 413
    assert upload(ada, b"x" * 4000).status_code == 200
    assert "VECTOR_MAX_DOCUMENTS" in upload(ada).json()["detail"]


def test_a_learner_gets_the_guides_of_their_own_attempts_with_no_hint_solution_or_fault(ada):
    built, broken = variant(level="intermediate"), variant(kind="troubleshoot")
    attempts = [Attempt.objects.create(revision=revision, user=ada.user) for revision in (built, broken)]
    found = retrieve(ada.user, "What is a router ID for?", ["guides"], attempts[0])
    assert "Start OSPF" in found[0].locator
    assert {each.title for each in retrieve(ada.user, "OSPF", ["guides"], attempts[1])} == {broken.content.title}

    indexed = " ".join(DocumentPassage.objects.values_list("text", flat=True))
    tasks = [*built.content.tasks, *broken.content.tasks]
    secrets = [task.hint for task in tasks] + [task.fault.cause for task in tasks if task.fault]
    secrets += [line.strip() for step in built.content.solution for line in step.commands if " area " in line]
    assert len(secrets) > len(tasks)
    assert [secret for secret in secrets if secret and secret[:40] in indexed] == []

    other = person(learner=True)
    assert retrieve(other.user, "OSPF", ["guides"]) == retrieve(other.user, "OSPF", ["guides"], attempts[0]) == []
    assert (ada.get(found[0].url).status_code, other.get(found[0].url).status_code) == (200, 404)


def test_an_instructor_gets_the_latest_guide_of_each_of_their_labs(teacher):
    lab = Lab.objects.create(owner=teacher.user, session=QuestioningSession.objects.create())
    content = composed("ospf")
    for number, title in enumerate(["Old", "New"], start=1):
        titled = content.model_copy(update={"title": title})
        lab.revisions.create(number=number, **Revision.columns(titled, skipped(titled)))
    assert {each.title for each in retrieve(teacher.user, "OSPF", ["guides"])} == {"New"}
    assert retrieve(person().user, "OSPF", ["guides"]) == []


def test_an_assignment_with_the_assistant_off_keeps_its_guide_out(ada, classroom):
    assignment = Assignment.objects.create(classroom=classroom, revision=variant(), title="OSPF")
    attempt = Attempt.objects.create(revision=assignment.revision, user=ada.user, assignment=assignment)
    assert retrieve(ada.user, "OSPF", ["guides"])
    Assignment.objects.update(assistant_enabled=False)
    assert retrieve(ada.user, "OSPF", ["guides"]) == retrieve(ada.user, "OSPF", ["guides"], attempt) == []


def test_the_command_reference_has_syntax_and_help_and_is_made_again_when_out_of_date(ada):
    best = retrieve(ada.user, "How do I set the OSPF cost of an interface?", ["commands"])[0]
    assert best.locator.startswith("Interface configuration > ip ospf cost: ")
    assert "(config-if)# " in best.text
    assert "ip ospf cost <1-65535>" in best.text
    count = DocumentPassage.objects.count()
    Document.objects.update(digest="of an older version")
    DocumentPassage.objects.update(text="stale")
    assert "Use OSPF instead" in retrieve(ada.user, "router eigrp", ["commands"])[0].text
    assert DocumentPassage.objects.count() == SearchEntry.objects.count() == count


def test_with_no_labs_the_reference_explains_topics_but_holds_no_hint_or_fault(ada):
    best = retrieve(ada.user, "How do I add a static route?", ["commands"])[0]
    assert best.locator == "Global configuration > ip route: Establish static routes"
    shown = retrieve(ada.user, "common static routing mistakes", ["commands"])[:3]
    assert any("Routing one way only" in passage.text for passage in shown)

    lab = composed("static-routing", level="beginner")
    Attempt.objects.create(
        user=ada.user, revision=Revision.objects.create(number=1, **Revision.columns(lab, skipped(lab)))
    )
    found = retrieve(ada.user, "mistakes: routing one way only", ["guides", "commands"])
    assert [passage.source for passage in found if "Routing one way only" in passage.text] == ["guides"]

    indexed = " ".join(DocumentPassage.objects.filter(headings__0="Topics").values_list("text", flat=True))
    secrets = [task.hint for topic in TOPICS.values() for task in topic.words.tasks.values()]
    faults = [fault for topic in TOPICS.values() for fault in topic.words.faults.values()]
    secrets += [text for fault in faults for text in (fault.ticket, fault.hint, fault.cause)]
    assert "A router drops a packet" in indexed
    assert [text for text in ["{", *secrets] if text and text in indexed] == []
