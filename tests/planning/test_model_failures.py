"""A model that fails or is slow never blocks the user, or anyone else."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import pytest
from django.db import connection

from tests.lab_client import COMPLETE, VAGUE, LabClient, said
from tests.model_server import Fail, Say
from tests.planning.replies import DECISION, more, reading
from vector_app import planning
from vector_app.ai.ledger import Ledger
from vector_app.models import Lab, QuestioningSession, Run
from vector_app.services.labs import session_messages
from vector_app.services.main_agent_service import get_main_agent_service

FAILURES = {
    "rejected key": (Fail(401), "rejected"),
    "rate limit": (Fail(429, retry_after=600), "429"),
    "overloaded": (Fail(529, retry_after=600), "529"),
    "refusal": (Say("No.", stop_reason="refusal"), "refused"),
    "truncated": (Say('{"lang', stop_reason="max_tokens"), "cut"),
    "off schema": ({"topics": 7}, "could not be used"),
}


def decide(text=COMPLETE):
    session = QuestioningSession.objects.create(initial_request=text)
    return get_main_agent_service().process_user_message(session, text, [])


@pytest.mark.parametrize(("failure", "cause"), FAILURES.values(), ids=FAILURES)
def test_the_rules_take_over_and_the_user_is_told_the_cause_once(api, model, failure, cause):
    model.always(failure)
    lab = api.create(VAGUE)

    first, last = api.chat(lab, VAGUE).json(), api.chat(lab, COMPLETE).json()

    assert cause in first["notice"]
    assert (bool(first["choices"]), last["done"], last["notice"]) == (True, True, None)
    assert said(api.status(lab), "assistant").count(first["notice"]) == 1
    assert api.status(lab)["planned_by"] == "built-in"
    assert model.asked("Reading") == model.requests


@pytest.mark.django_db
def test_a_slow_model_is_waited_for_once_and_the_reasoning_says_so(model):
    model.always(Say(delay=60))

    with Ledger(seconds=1):
        decision = decide()

    assert (decision.action, decision.made_by) == ("proceed", "built-in")
    assert decision.reasoning.startswith("The model failed")
    assert not model.asked(DECISION)


@pytest.mark.django_db
@pytest.mark.parametrize("decision", [Fail(401), "Yes, go on.", {"reasoning": "?"}, more("level")], ids=str)
def test_a_later_failure_keeps_what_the_model_read_and_the_rules_ask(claude, decision):
    claude.on("Reading", reading(level=None, details={"routers": 5}))
    claude.on(DECISION, decision)
    claude.on("OwnQuestion", Fail(401))

    decision = decide("five boxes that find their own paths")

    assert decision.question.startswith("Who is the lab for?")
    assert (decision.spec.constraints.routers, bool(decision.notice)) == (5, True)


def test_with_the_server_down_the_turn_says_that_the_rules_made_it(model):
    model.stop()

    turn = planning.plan_with_defaults(COMPLETE)

    assert turn.done
    assert "built-in rules" in turn.notice


@contextmanager
def held_in_a_call(claude, lab, *later_readings):
    """Sends a chat message whose reading does not come until the block ends. Gives a way to send more."""
    called, released, replies = Event(), Event(), []

    def slowly(request):
        called.set()
        released.wait(20)
        return reading(details={"routers": 4})(request)

    def chat(message):
        try:
            return LabClient().chat(lab, message)
        finally:
            connection.close()

    claude.on("Reading", slowly, *later_readings)
    with ThreadPoolExecutor() as pool:
        replies.append(pool.submit(chat, "four routers"))
        assert called.wait(20)
        yield replies, lambda message: replies.append(pool.submit(chat, message))
        assert not replies[0].done()
        released.set()


def test_other_writes_and_a_cancel_go_through_during_a_model_call(api, claude):
    lab = api.create()

    with held_in_a_call(claude, lab) as (replies, _):
        session_messages.report_progress(Lab.objects.get().session_id, "Still here")
        assert api.post(f"/api/labs/{lab}/cancel").json()["status"] == "failed"

    assert (replies[0].result().status_code, Run.objects.count()) == (409, 0)


def test_a_message_that_arrives_during_a_model_call_shapes_the_one_generation(api, claude):
    lab = api.create()

    with held_in_a_call(claude, lab, reading(level="advanced")) as (replies, send):
        send("for experts")
        assert any("for experts" in said(api.status(lab), "user") for _ in range(1000))

    specs = [reply.result().json()["exercise_spec"] for reply in replies]
    assert [(spec["constraints"]["routers"], spec["level"]) for spec in specs] == [(4, "advanced")] * 2
    assert Run.objects.count() == 1
