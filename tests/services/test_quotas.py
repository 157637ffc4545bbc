from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from tests.classes.school import Person
from tests.lab_client import COMPLETE, LabClient
from vector_app.ai.client import get_llm_client
from vector_app.ai.errors import BudgetSpent
from vector_app.ai.types import LLMSettings
from vector_app.assistant.frames import Chat
from vector_app.models import Classroom, Lab, ModelCall, QuestioningSession
from vector_app.network.lab.file import dump_lab
from vector_app.services import model_call_service
from vector_app.services.assistant import conversation_store
from vector_app.services.classes import classroom_service
from vector_app.services.errors import Refused
from vector_app.services.labs import lab_service


@pytest.fixture(autouse=True)
def _logins(db, settings):
    settings.VECTOR_AUTH = "required"


def add_lab(person, name):
    return person.post("/api/labs/create", {"prompt": COMPLETE, "interactive": False, "dry_run": True})


def add_catalog(person, name):
    file = SimpleUploadedFile("things.csv", b"name,price\nCable,3\n")
    return person.post("/api/catalogs", {"file": file, "name": name}, format="multipart")


ADDERS = {
    "VECTOR_MAX_LABS_PER_USER": add_lab,
    "VECTOR_MAX_GENERATIONS_PER_USER": add_lab,
    "VECTOR_MAX_CATALOGS_PER_USER": add_catalog,
    "VECTOR_MAX_DRAFTS_PER_USER": lambda person, name: person.post("/api/workflows", {"name": name}),
    "VECTOR_MAX_CLASSES_PER_USER": lambda person, name: person.post("/api/classes", {"name": name}),
    "VECTOR_MAX_PROMPTS_PER_USER": lambda person, name: person.post("/api/prompts", {"name": name, "content": "Hi"}),
}


@pytest.mark.parametrize("setting", ADDERS)
def test_a_full_quota_is_named_and_holds_back_nobody_else(settings, setting):
    setattr(settings, setting, 2)
    add, owner = ADDERS[setting], Person.instructor()

    assert [add(owner, name).status_code for name in ("one", "two")] == [200, 200]
    refusal = add(owner, "three")

    assert refusal.status_code in (400, 409)
    assert f"which is the limit ({setting})" in refusal.json()["detail"]
    assert add(Person.instructor(), "one").status_code == 200


def test_with_logins_off_there_is_no_quota(settings):
    settings.VECTOR_AUTH, settings.VECTOR_MAX_LABS_PER_USER = "off", 0
    client = LabClient()
    client.force_login(Person.instructor().user)

    assert add_lab(client, "").status_code == 200


def test_a_catalogue_can_be_replaced_at_the_quota(settings):
    settings.VECTOR_MAX_CATALOGS_PER_USER = 1
    owner = Person.instructor()

    assert [add_catalog(owner, name).status_code for name in ("Cables", "cables", "Other")] == [200, 200, 400]


def test_an_import_counts_as_a_lab_and_deleting_makes_room(settings):
    settings.VECTOR_MAX_LABS_PER_USER = 1
    owner = Person.instructor()
    lab = owner.finished()
    text = dump_lab(Lab.objects.get().revisions.get().content).encode()

    def upload():
        return owner.post("/api/labs/import", {"file": SimpleUploadedFile("lab.yaml", text)}, format="multipart")

    assert "VECTOR_MAX_LABS_PER_USER" in upload().json()["detail"]
    owner.ok("delete", f"/api/labs/{lab}")
    assert upload().status_code == 200


def test_a_chat_that_finishes_at_the_quota_of_generations_waits_its_turn(settings):
    settings.VECTOR_MAX_GENERATIONS_PER_USER = 1
    owner = Person.instructor()
    waiting = owner.create("I need a lab for my class")
    running = owner.create(interactive=False)

    assert owner.chat(waiting, COMPLETE).json()["done"]
    lab_service.start_due()
    assert owner.status(waiting)["status"] == "planner_complete"
    assert "VECTOR_MAX_GENERATIONS_PER_USER" in owner.post(f"/api/labs/{waiting}/generate").json()["detail"]

    owner.work(running)
    lab_service.start_due()
    assert owner.work(waiting)["status"] == "completed"


def test_a_conversation_goes_on_when_no_new_one_may_begin(settings):
    settings.VECTOR_MAX_CONVERSATIONS_PER_USER = 1
    user = Person.instructor().user
    first, _ = conversation_store.begin(user, Chat(content="What is OSPF?"), None)
    conversation_store.save(first, answering=False)

    with pytest.raises(Refused, match="VECTOR_MAX_CONVERSATIONS_PER_USER"):
        conversation_store.begin(user, Chat(content="What is RIP?"), None)
    second, _ = conversation_store.begin(user, Chat(content="And RIP?", conversation_id=first.conversation_id), None)
    assert second.number == 2


def test_requests_at_once_cannot_share_the_last_place(transactional_db, settings):
    settings.VECTOR_MAX_CLASSES_PER_USER = 1
    user = Person.instructor().user

    def create(name):
        try:
            classroom_service.create(user, name)
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        errors = [call.exception() for call in [pool.submit(create, name) for name in "abcdef"]]

    assert Classroom.objects.count() == 1
    assert sum(isinstance(error, Refused) for error in errors) == 5


def test_a_users_daily_tokens_span_labs_and_searches_and_outlast_a_deleted_lab(model, settings):
    def ask(session):
        with model_call_service.ledger_for(session):
            return get_llm_client().run(
                system_prompt="You explain routing.", user_prompt="OSPF?", llm_settings=LLMSettings("claude-sonnet-5-6")
            )

    model.always("A protocol.")
    owner, other = Person.instructor().user, Person.instructor().user
    lab = Lab.objects.create(session=QuestioningSession.objects.create(initial_request="OSPF"), owner=owner)
    ask(lab.session)
    lab_service.delete(lab)
    kept = ModelCall.objects.get()
    settings.VECTOR_DAILY_TOKENS_PER_USER = kept.tokens

    assert (kept.messages, kept.reply) == ([], [])
    with pytest.raises(BudgetSpent, match="VECTOR_DAILY_TOKENS_PER_USER"):
        ask(QuestioningSession.objects.create(initial_request="laptops", owner=owner))
    assert ask(QuestioningSession.objects.create(initial_request="laptops", owner=other)).text == "A protocol."
