"""An assigned lab's wrong answers are tried in the background, with this process as beat and the worker."""

import importlib
from datetime import timedelta

import pytest
from django.apps import apps
from django.utils import timezone

from tests.bench import gateway_with_a_hole
from tests.classes.school import passing
from vector_app.models import GradingProof, Revision, Run
from vector_app.network.lab.file import parse_lab
from vector_app.services.labs import grading_proofs


def become(lab_id, text):
    content = parse_lab(text)
    Revision.objects.filter(lab=lab_id).update(**Revision.columns(content, passing(content)))


def active_runs():
    return list(Run.objects.filter(task=grading_proofs.TASK, state__in=Run.ACTIVE))


def started():
    grading_proofs.start_next()
    (run,) = active_runs()
    return run.pk


def test_an_assigned_lab_is_tried_once_gives_way_to_other_work_and_lists_its_survivors(
    emulator, teacher, classroom, ada, lab
):
    become(lab, gateway_with_a_hole())
    grading_proofs.start_next()
    assert (teacher.status(lab)["wrong_answers"], active_runs()) == (None, [])

    teacher.assign(classroom, lab)
    assert teacher.status(lab)["wrong_answers"]["summary"] == "Wrong answers are waiting to be tried"
    run = started()
    assert started() == run
    other = teacher.create(interactive=False)
    grading_proofs.execute(run)
    assert teacher.status(lab)["wrong_answers"]["state"] == "under_way"
    assert "Wrong answers are being tried: 1 of 7 so far" in teacher.get(f"/labs/{lab}").text
    grading_proofs.start_next()
    assert not active_runs()

    teacher.work(other)
    grading_proofs.execute(started())
    found = teacher.status(lab)["wrong_answers"]
    assert (found["state"], found["summary"], found["tried"]) == ("finished", "5 of 7 wrong answers caught", 7)
    assert [answer["mistake"] for answer in found["survivors"]] == ["another mask"] * 2
    assert teacher.ok("get", f"/api/labs/{lab}")["revisions"][0]["wrong_answers"] == found
    page = teacher.get(f"/labs/{lab}").text
    assert "5 of 7 wrong answers caught" in page
    assert "<code>ip address 192.168.1.1 255.255.255.128</code>" in page
    assert "<b>gateway</b>" not in page
    assert ada.get(f"/api/labs/{lab}/status").status_code in (403, 404)
    assert ada.get(f"/labs/{lab}").status_code in (403, 404)

    teacher.assign(classroom, lab)
    grading_proofs.start_next()
    assert not active_runs()


def test_a_lab_whose_solution_no_longer_passes_catches_nothing_and_is_tried_again_later(
    emulator, teacher, assignment, lab
):
    become(lab, gateway_with_a_hole().replace("no shut", "shut"))
    grading_proofs.execute(started())
    found = teacher.status(lab)["wrong_answers"]
    assert (found["state"], found["caught"]) == ("failed", 0)
    assert "could not be tried: the lab no longer passes its proof" in found["summary"]
    grading_proofs.start_next()
    assert not active_runs()
    GradingProof.objects.update(updated_at=timezone.now() - timedelta(hours=2))
    assert started()


@pytest.mark.usefixtures("assignment")
def test_it_can_be_turned_off_and_the_page_says_so(settings, teacher, lab):
    settings.VECTOR_PROVE_GRADING = False
    grading_proofs.start_next()
    assert not active_runs()
    assert "This server does not try them" in teacher.get(f"/labs/{lab}").text


@pytest.mark.usefixtures("assignment")
def test_an_upgrade_asks_for_the_labs_that_were_assigned_already(teacher, classroom, lab):
    teacher.assign(classroom, lab)
    teacher.proven()
    GradingProof.objects.all().delete()
    importlib.import_module("vector_app.migrations.0020_grading_proofs").request_for_assigned(apps, None)
    assert [proof.revision.lab_id for proof in GradingProof.objects.all()] == [lab]
