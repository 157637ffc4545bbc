from django.core.files.uploadedfile import SimpleUploadedFile

from tests.classes.school import Person
from tests.lab_client import LabClient
from vector_app.models import Conversation


def upload(client, path, name, text):
    reply = client.post(path, {"file": SimpleUploadedFile(name, text.encode())}, format="multipart")
    assert reply.status_code == 200, reply.text
    return reply.json()


def test_what_was_made_with_logins_off_is_the_admins_alone(settings, teacher, ada):
    settings.VECTOR_AUTH, alone = "off", LabClient()
    catalog = upload(alone, "/api/catalogs", "prices.csv", "name,price\nZebrafish router,5\n")["catalog_id"]
    document = upload(alone, "/api/documents", "exam.md", "# Exam\nThe answer is 42.")["document_id"]
    prompt = alone.post("/api/prompts", {"name": "Terse", "content": "Be terse."}).json()["name"]
    lab = alone.finished()
    attempt = alone.post(f"/api/labs/{lab}/attempts").json()["attempt_id"]
    conversation = Conversation.objects.create(title="Exam ideas").pk
    settings.VECTOR_AUTH, settings.VECTOR_FORMATION_WAIT_SECONDS = "required", 0
    listed = {"catalogs": catalog, "documents": document, "conversations": conversation, "attempts": attempt}

    admin = Person.instructor(is_superuser=True)
    for person in (admin, teacher, ada):
        seen = [name in person.get(f"/api/{kind}").text for kind, name in {**listed, "prompts": prompt}.items()]
        seen += [person.get(f"/api/{kind}/{name}").status_code == 200 for kind, name in listed.items()]
        seen += [person.get(path).status_code == 200 for path in (f"/catalogs/{catalog}", f"/api/labs/{lab}")]
        seen.append(person.post("/api/v1/chat/pipeline", {"query": "zebrafish"}).json()["delta"]["result"]["count"] > 0)
        assert seen == [person is admin] * len(seen)

    again = upload(admin, "/api/catalogs", "prices.csv", "name,price\nOkapi switch,5\n")
    assert (again["catalog_id"], again["shared"]) == (catalog, False)
    admin.ok("delete", f"/api/documents/{document}")
