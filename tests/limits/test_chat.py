import pytest

from tests.lab_client import COMPLETE, VAGUE, said
from tests.limits.caps import assert_refused, capped, on_one_database, quickly
from tests.model_server import Say
from vector_app.models import DraftTurn
from vector_app.services.drafts import editor_runs

pytestmark = on_one_database

LIMIT = ("20,000 characters", "VECTOR_MAX_MESSAGE_CHARS")


def padded(request, characters):
    return f"{request}.{' My class meets on Monday mornings.' * 600}"[: characters - 1] + "."


def test_a_message_to_the_planner(api):
    lab, longest = api.create(VAGUE), padded(COMPLETE, 20_000)

    with quickly():
        assert_refused(api.chat(lab, padded(COMPLETE, 20_001)), *LIMIT)
        assert_refused(api.post("/api/labs/create", {"prompt": padded(COMPLETE, 20_001)}), *LIMIT)
    with capped(megabytes=200, cpu_seconds=8):
        assert api.chat(lab, longest).json()["done"]

    assert said(api.status(lab), "user") == [VAGUE, longest]


def test_a_search(api, settings):
    settings.VECTOR_FORMATION_WAIT_SECONDS = 0

    with quickly():
        assert_refused(api.post("/api/v1/chat/pipeline", {"query": padded("OSPF labs", 20_001)}), *LIMIT)
    with capped(megabytes=200, cpu_seconds=8):
        found = api.post("/api/v1/chat/pipeline", {"query": padded("OSPF labs", 20_000)}).json()

    assert (found["status"], found["error"]) == ("completed", None)


def test_a_message_to_the_editor(api):
    with quickly():
        assert_refused(api.post("/api/workflows/chat", {"message": "Add two routers".ljust(20_000) + "."}), *LIMIT)
    with capped(megabytes=200, cpu_seconds=8):
        api.post("/api/workflows/chat", {"message": "Add two routers".ljust(19_999) + "."})
        editor_runs.execute(DraftTurn.objects.get().run_id)

    assert DraftTurn.objects.get().draft.node_count == 2


def test_a_question_to_the_assistant(socket):
    with quickly():
        [refusal] = socket.ask(padded("What is OSPF", 20_001)).of("error")
    with capped(megabytes=300, cpu_seconds=10):
        answer = socket.ask(padded("What is OSPF", 20_000))

    assert all(word in str(refusal) for word in LIMIT)
    assert answer.final["message"]


@pytest.mark.parametrize(("asked", "steps"), [({}, 10), ({"agent_max_steps": 25}, 25)])
def test_an_agent_that_never_finishes_is_stopped_at_its_last_step(socket, model, asked, steps):
    model.always(Say("Still drawing.", tools=[("canvas", {"content": "# Plan"})]))

    with capped(megabytes=500, cpu_seconds=15):
        final = socket.ask(agent_mode=True, **asked).final

    assert (final["reason"], final["steps"], len(model.requests)) == ("max_steps", steps, steps)


def test_an_agent_is_not_given_26_steps(socket, model):
    with quickly():
        socket.send("chat", content="Draw a plan", agent_mode=True, agent_max_steps=26)
        assert "25 (VECTOR_MAX_AGENT_STEPS)" in socket.receive()["text"]

    assert not model.requests
