import json
import threading
from datetime import timedelta

import pytest
from django.contrib.auth.models import Group
from django.utils import timezone

from tests.bench import composed
from tests.model_server import Fail
from tests.server import wait_until
from vector_app.models import Assignment, Attempt, Classroom, Conversation, Exchange, Revision
from vector_app.network.grading.proof import skipped
from vector_app.services.accounts.users import LEARNERS


@pytest.fixture
def held(model):
    """The model answers once this is set."""
    release = threading.Event()
    model.always(lambda request: release.wait(60) and "At last.")
    yield release
    release.set()


def test_an_answer_under_way_when_the_socket_drops_is_finished_and_stored(teacher, socket, model, held):
    conversation = socket.ask("First?", until="token_stream")[0]["conversation_id"]
    socket.drop()
    held.set()
    wait_until(Exchange.objects.filter(answering=False).exists, "the answer", 30)
    again = teacher.connect(conversation)
    replayed = again.until()
    assert replayed.final["message"] == "At last."
    [stored] = teacher.api.get(f"/api/conversations/{conversation}").json()["exchanges"]
    assert (stored["content"], stored["frames"]) == ("First?", replayed)
    assert again.ask("Second?").final["exchange"] == 2
    assert model.requests[-1].prompt == "First?\nAt last.\nSecond?"


def test_what_is_refused_during_an_answer_leaves_it_going(teacher, socket, held, settings):
    settings.VECTOR_MAX_ANSWERS_PER_USER = 1
    conversation = socket.ask(until="token_stream")[0]["conversation_id"]
    socket.send_text("{")
    assert "not understood" in socket.until("error")[-1]["message"]
    assert "under way" in socket.ask(until="error")[-1]["message"]
    assert "under way in this conversation" in teacher.connect().ask(conversation_id=conversation)[0]["message"]
    assert "VECTOR_MAX_ANSWERS_PER_USER" in teacher.connect().ask()[0]["message"]
    held.set()
    assert socket.until().final["message"] == "At last."


def test_deleting_a_conversation_stops_its_answer(teacher, socket, held):
    conversation = socket.ask(until="token_stream")[0]["conversation_id"]
    teacher.api.delete(f"/api/conversations/{conversation}")
    assert socket.until().final["reason"] == "stopped"


def test_an_answer_whose_server_died_is_ended_with_what_was_stored(teacher):
    conversation = Conversation.objects.create(owner=teacher.user, title="Why?")
    conversation.exchanges.create(
        number=1,
        request={"content": "Why?", "agent_mode": False},
        frames=[{"type": "token_stream", "token": "Because of"}],
        heartbeat_at=timezone.now() - timedelta(minutes=1),
    )
    final = teacher.connect(conversation.pk).until().final
    assert final["incomplete"]
    assert final["message"].startswith("Because of\n\n**This answer is incomplete.** The server stopped")


def test_bad_frames_get_an_error_and_the_conversation_goes_on(socket, model):
    model.always("Fine.")
    socket.ask()
    chat = {"type": "chat", "content": "Hi"}
    for frame, cause in [
        ("not JSON", "Invalid JSON"),
        ([], "should be an object"),
        ({"type": "dance"}, "'dance'"),
        ({"type": "chat"}, "content: Field required"),
        ({"type": "tool_approval_response", "tool_call_id": "x", "approved": "yes"}, "approved"),
        (chat | {"content": " "}, "empty"),
        (chat | {"content": "x" * 20_001}, "20,000 characters (VECTOR_MAX_MESSAGE_CHARS)"),
        (chat | {"agent_max_steps": 26}, "25 (VECTOR_MAX_AGENT_STEPS)"),
        (chat | {"agent_max_steps": 0}, "from 1"),
        (chat | {"selected_tools": ["hammer"]}, "no tool hammer"),
        (chat | {"selected_data_sources": ["attic"]}, "no data source attic"),
        (chat | {"selected_prompts": ["lost"]}, "no prompt lost"),
        (chat | {"files": ["guides"]}, "no file guides"),
        (chat | {"attempt_id": "att_1"}, "no attempt att_1"),
        (chat | {"conversation_id": "conv_1"}, "no such conversation"),
        (chat | {"conversation_id": "\0"}, "conversation_id"),
    ]:
        socket.send_text(frame if isinstance(frame, str) else json.dumps(frame))
        frames = socket.until()
        assert frames.kinds == ["error", "response_complete"]
        assert cause in frames[0]["message"]
    socket.send("stop_streaming")
    assert socket.ask("With a \0 in it").final["exchange"] == 2


def test_conversations_prompts_and_files_are_their_owners_alone(teacher, stranger, socket, model):
    model.always("Fine.")
    conversation = socket.ask().final["conversation_id"]
    prompt = teacher.api.post("/api/prompts", {"name": "Mine", "content": "Be brief."}).json()["id"]
    notes, theirs = teacher.upload(), stranger.connect()
    for named in ({"conversation_id": conversation}, {"selected_prompts": [prompt]}, {"files": [notes]}):
        assert theirs.ask(**named).kinds == ["error", "response_complete"]
    for route, id in (("conversations", conversation), ("prompts", prompt)):
        assert stranger.api.get(f"/api/{route}").json() == []
        assert stranger.api.delete(f"/api/{route}/{id}").status_code == 404
        assert id in teacher.api.get(f"/api/{route}").text
    options = teacher.api.get("/api/assistant/options").json()
    assert (options["has_model"], options["prompts"][0]["id"], options["sources"][-1]["id"]) == (True, prompt, notes)
    assert {"canvas", "generate_lab"} <= {tool["name"] for tool in options["tools"]}
    teacher.token.delete()
    socket.send("chat", content="Still there?")
    assert socket.receive() == {"type": "websocket.close", "code": 4404}


def test_a_learner_gets_a_tutor_until_the_assistant_is_switched_off_for_their_assignment(teacher, stranger, model):
    learner, lab = stranger, composed("ospf")
    learner.user.groups.add(Group.objects.get_or_create(name=LEARNERS)[0])
    revision = Revision.objects.create(number=1, **Revision.columns(lab, skipped(lab)))
    assignment = Classroom.objects.create(instructor=teacher.user).assignments.create(revision=revision)
    assignment.classroom.students.add(learner.user)
    attempt = Attempt.objects.create(revision=revision, user=learner.user, assignment=assignment)
    model.always("Which interfaces are up?", Fail(400))
    socket = learner.connect()

    socket.ask(attempt_id=attempt.pk)
    assert model.requests[0].system.startswith("You are the tutor")
    assert lab.tasks[0].title in model.requests[0].system
    assert "no tool generate_lab" in socket.ask(selected_tools=["generate_lab"])[0]["message"]
    assert "This lab is stopped" in socket.ask(selected_data_sources=["documents"]).final["message"]

    Assignment.objects.update(assistant_enabled=False)
    assert "switched the assistant off" in socket.ask()[0]["message"]
    options = learner.api.get(f"/api/assistant/options?attempt_id={attempt.pk}").json()
    assert (options["switched_off"], options["tools"], len(model.requests)) == (True, [], 2)
