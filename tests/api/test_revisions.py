"""Changes to a finished lab: what the replies say, what stays current, and going back."""

import pytest

from tests.lab_client import COMPLETE, OPENING, said
from vector_app.formation.queries import LabSearch
from vector_app.models import Revision, Run
from vector_app.services.accounts.ownership import NOBODY
from vector_app.services.formations import sources

UNREAD = f"{COMPLETE}. Paint the cables purple."


def revisions(api, lab):
    return api.get(f"/api/labs/{lab}").json()["revisions"]


def routers(api, lab):
    return api.status(lab)["progress"]["exercise_spec"]["constraints"]["routers"]


def changed(api, lab, message):
    reply = api.chat(lab, message).json()
    assert reply["generation_started"], reply
    assert api.work(lab)["status"] == "completed"
    return reply


def in_library(lab):
    return lab in str(sources.labs(NOBODY, LabSearch(query="static routing")).rows)


def test_requirements_are_read_in_the_chat_and_kept_in_the_finished_lab(api):
    created = api.post("/api/labs/create", {"prompt": COMPLETE, "dry_run": True}).json()
    lab = created["lab_id"]

    reply = api.chat(lab, COMPLETE).json()

    assert reply["requirements"] == created["requirements"] == api.status(lab)["requirements"]
    assert ({row["state"] for row in reply["requirements"]}, reply["changes"]) == ({"read"}, [])
    assert {row["state"] for row in api.work(lab)["requirements"]} == {"kept"}


def test_without_questions_what_was_not_read_is_said_before_the_fixed_message(api):
    status = api.status(api.finished(UNREAD))

    told, opening, *_ = said(status, "assistant")
    assert ("purple" in told, opening) == (True, OPENING[0])
    assert "not_read" in {row["state"] for row in status["requirements"]}


def test_a_change_lists_what_changed_in_its_reply_and_its_revision(api):
    lab = api.finished(UNREAD)

    reply = changed(api, lab, "add another router")

    first, second = revisions(api, lab)
    assert reply["changes"] == second["changes"] == ["Added R3, PC3."]
    assert (first["source"], first["summary"], first["is_current"]) == ("request", "Made from the request", False)
    assert (second["source"], second["summary"], second["is_current"]) == ("chat", "Added R3, PC3.", True)


@pytest.mark.parametrize("message", ["what is DHCP?", "make it more purple", "never mind", "undo"])
def test_a_message_that_changes_nothing_starts_nothing(api, message):
    lab = api.finished()

    reply = api.chat(lab, message).json()

    status = api.status(lab)
    assert (reply["done"], reply["changes"], reply["choices"]) == (False, [], [])
    assert (status["status"], status["verdict"], Run.objects.count()) == ("completed", "skipped", 1)
    assert said(status, "assistant")[-1] == reply["response"]
    assert changed(api, lab, "add another router")["changes"] == ["Added R3, PC3."]


def test_each_undo_goes_one_step_further_back_with_no_new_proof(api):
    lab = api.finished()
    changed(api, lab, "add another router")
    changed(api, lab, "add another router")

    reply = api.chat(lab, "undo").json()

    assert (reply["done"], reply["generation_started"], reply["changes"]) == (True, False, ["Removed R4, PC4."])
    assert routers(api, lab) == 3
    api.chat(lab, "Undo that, please")
    hashes = [revision["content_hash"] for revision in revisions(api, lab)]
    assert (routers(api, lab), hashes[3:]) == (2, [hashes[1], hashes[0]])
    assert "R3" not in api.status(lab)["progress"]["design_output"]["platforms"]
    assert "no earlier revision" in api.chat(lab, "undo").json()["response"]


def test_any_revision_can_be_restored_and_changed_again(api):
    lab = api.finished()
    changed(api, lab, "rename R1 to HQ")
    changed(api, lab, "add another router")

    reply = api.post(f"/api/labs/{lab}/revisions/1/restore").json()

    assert (reply["revision"], reply["status"], reply["changes"][0]) == (4, "completed", "Renamed HQ to R1.")
    assert changed(api, lab, "make it harder")["changes"] == ["Changed the level from beginner to intermediate."]
    assert api.chat(lab, "go back to revision 3").json()["exercise_spec"]["constraints"]["routers"] == 3
    assert api.post(f"/api/labs/{lab}/revisions/9/restore").status_code == 404
    api.post(f"/api/labs/{lab}/generate")
    assert api.post(f"/api/labs/{lab}/revisions/1/restore").status_code == 409


@pytest.mark.parametrize("message", ["add another router", "make it 500 routers"], ids=["generating", "asking"])
@pytest.mark.parametrize("ending", ["cancel", "never mind"])
def test_a_change_that_is_given_up_leaves_the_lab_as_it_was_and_never_returns(api, message, ending):
    lab = api.finished()
    before = api.status(lab)
    api.chat(lab, message)
    assert in_library(lab)

    reply = api.post(f"/api/labs/{lab}/cancel") if ending == "cancel" else api.chat(lab, ending)

    after = api.status(lab)
    assert reply.status_code == 200
    for name in ("status", "verdict", "title", "error", "progress", "requirements"):
        assert after[name] == before[name]
    assert in_library(lab)
    assert changed(api, lab, "make it harder")["changes"] == ["Changed the level from beginner to intermediate."]
    assert message not in Run.objects.last().checkpoint["request"]


def test_a_revision_needs_nothing_of_its_run(api):
    lab = api.finished(seed=3)
    Run.objects.update(checkpoint={})

    changed(api, lab, "make it harder")

    first, second = Revision.objects.all()
    assert first.blueprint.chosen == second.blueprint.chosen != []
