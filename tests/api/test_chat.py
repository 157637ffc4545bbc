from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from tests.lab_client import COMPLETE, DRY_RUN, OPENING, VAGUE, LabClient, progress_of, said
from vector_app import tasks
from vector_app.models import Run


def race(request, clients=4):
    together = Barrier(clients)

    def send(_):
        together.wait()
        try:
            return request(LabClient())
        finally:
            connection.close()

    with ThreadPoolExecutor(clients) as pool:
        return list(pool.map(send, range(clients)))


def test_create_gives_a_random_id_and_leaves_the_planner_running(api):
    reply = api.post("/api/labs/create", {"prompt": COMPLETE}).json()

    assert (reply["message"], reply["status"]) == ("Lab created successfully", "planner_running")
    assert reply["lab_id"].startswith("lab_")
    assert api.status(reply["lab_id"])["current_agent"] == "planner"


def test_a_client_that_only_polls_sees_the_first_question(api):
    status = api.status(api.create(VAGUE))

    prompt, question = status["conversation"]["messages"]
    assert (prompt["content"], question["role"]) == (VAGUE, "assistant")
    assert question["choices"]
    assert status["conversation"]["awaiting_user_input"]
    assert status["latest_planner_update"] is None
    assert set(status["progress"].values()) == {None}


def test_a_client_that_only_polls_gets_a_lab_from_a_complete_request(api, settings):
    settings.VECTOR_AUTOSTART_SECONDS = 0
    lab = api.create()
    assert not api.status(lab)["conversation"]["awaiting_user_input"]

    tasks.start_due_labs()

    assert progress_of(api.work(lab)) == DRY_RUN


def test_the_prompt_sent_again_is_stored_once_and_gets_the_first_question(api):
    lab = api.create(VAGUE)

    reply = api.chat(lab, VAGUE).json()

    assert reply["done"] is False
    assert said(api.status(lab), "user") == [VAGUE]
    assert said(api.status(lab), "assistant") == [reply["response"]]


@pytest.mark.parametrize("already", ["waiting", "started", "finished"])
def test_a_complete_prompt_sent_again_ends_the_chat_however_late_it_comes(api, settings, already):
    settings.VECTOR_AUTOSTART_SECONDS = 60 if already == "waiting" else 0
    lab = api.create()
    tasks.start_due_labs()
    if already == "finished":
        api.work(lab)

    reply = api.chat(lab, COMPLETE).json()

    assert (reply["done"], reply["response"], reply["generation_started"]) == (True, OPENING[0], True)
    assert reply["exercise_spec"]["constraints"]["routers"] == 2
    status = api.work(lab)
    assert (said(status, "user"), said(status, "assistant")) == ([COMPLETE], DRY_RUN)


def test_answers_lead_to_a_lab(api):
    lab = api.create(VAGUE)

    reply = api.chat(lab, "OSPF on 3 routers, for beginners").json()

    assert reply["done"]
    assert "ospf" in reply["exercise_spec"]["topics"]
    assert progress_of(api.work(lab)) == DRY_RUN


def test_a_message_straight_after_a_complete_prompt_shapes_the_one_generation(api):
    lab = api.create()

    reply = api.chat(lab, "make it 3 routers").json()

    assert reply["exercise_spec"]["constraints"]["routers"] == 3
    assert progress_of(api.work(lab)) == DRY_RUN


def test_during_generation_a_skip_is_harmless_and_a_change_must_wait(api):
    lab = api.create(interactive=False)

    assert api.chat(lab, "just build it").json()["done"]
    assert api.chat(lab, "make it 3 routers").status_code == 409
    assert said(api.work(lab), "user") == [COMPLETE]


def test_a_change_to_a_finished_lab_makes_a_revision_and_small_talk_does_not(api):
    lab = api.create()
    api.chat(lab, COMPLETE)
    api.work(lab)

    assert "changes nothing" in api.chat(lab, "thanks").json()["response"]
    assert api.status(lab)["status"] == "completed"
    api.chat(lab, "make it 3 routers")

    assert "R3" in api.work(lab)["progress"]["design_output"]["platforms"]
    assert [revision["number"] for revision in api.get(f"/api/labs/{lab}").json()["revisions"]] == [1, 2]


def test_without_questions_an_unsupported_topic_fails_by_name_and_the_chat_can_go_on(api):
    reply = api.post("/api/labs/create", {"prompt": "An EIGRP lab", "interactive": False, "dry_run": True}).json()

    assert reply["status"] == "failed"
    assert "EIGRP" in reply["error"]
    assert api.chat(reply["lab_id"], "Static routing instead, for beginners").json()["done"]
    assert api.work(reply["lab_id"])["error"] is None


@pytest.mark.parametrize(("prompt", "message"), [(COMPLETE, COMPLETE), (VAGUE, COMPLETE)])
def test_racing_chats_start_one_generation(api, prompt, message):
    lab = api.create(prompt)

    replies = race(lambda client: client.chat(lab, message))

    assert [reply.json()["done"] for reply in replies] == [True] * 4
    assert Run.objects.count() == 1
    assert said(api.status(lab), "user").count(message) == 1
    assert progress_of(api.status(lab)) == OPENING[:1]


def test_racing_generates_start_one_generation(api):
    lab = api.finished()

    replies = race(lambda client: client.post(f"/api/labs/{lab}/generate"))

    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409]
    assert progress_of(api.work(lab)) == DRY_RUN * 2


def test_generate_needs_a_spec(api):
    reply = api.post(f"/api/labs/{api.create(VAGUE)}/generate")

    assert reply.status_code == 400
    assert "spec" in reply.json()["detail"]
