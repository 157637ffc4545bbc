"""The ways in which a lab ends or a due time passes. The runner is played here, and is real in tests/runner."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.classes.test_gradebook import sheet
from vector_app import tasks
from vector_app.models import Attempt, Run, Runner, Snapshot
from vector_app.network.emulator.saving import SavedDevice
from vector_app.network.ios.offline import solved_configs
from vector_app.runner.journal import Entry
from vector_app.services.live_labs import runners, work_history

LONG_AGO = timezone.now() - timedelta(days=1)


def solve(attempt):
    configs = solved_configs(attempt.revision.content)
    saved = {name: SavedDevice(running=lines, startup=lines) for name, lines in configs.items()}
    return Entry(timezone.now(), saved, saved)


def queued():
    return list(Run.objects.filter(task="vector_app.tasks.grade_snapshot", state="queued").values_list("pk", flat=True))


@pytest.fixture
def attempt(ada, assignment):
    attempt = ada.attempt_at(assignment)
    Attempt.objects.update(state="running", runner=Runner.objects.get())
    return attempt


def idle():
    Attempt.objects.update(used_at=LONG_AGO)
    tasks.recover_attempts()


def runner_shuts_down():
    runners.retire(Runner.objects.get())


def runner_dies():
    Runner.objects.update(heartbeat_at=LONG_AGO)
    tasks.recover_attempts()


@pytest.mark.parametrize("ending", [idle, runner_shuts_down, runner_dies])
def test_work_is_queued_for_grading_however_its_lab_ends(attempt, ending, monkeypatch):
    monkeypatch.setattr("vector_app.services.runs.outages.is_recent", lambda: False)
    work_history.record(attempt.pk, solve(attempt))

    ending()

    assert len(queued()) == 1


def test_an_untouched_lab_is_graded_only_at_the_due_time_and_one_begun_after_it_is_not(teacher, assignment, attempt):
    idle()
    teacher.ok("patch", assignment["links"]["detail"], {"due_at": LONG_AGO.isoformat()})
    tasks.collect_due_work()
    assert queued() == []

    teacher.ok("patch", assignment["links"]["detail"], {"due_at": timezone.now().isoformat()})
    assert sheet(teacher, assignment)[0]["Note"] == "Still being graded"
    tasks.collect_due_work()
    tasks.collect_due_work()
    assert len(queued()) == 1


def test_work_that_was_done_in_time_and_stored_after_it_counts_once(teacher, assignment, attempt, emulator):
    entry = solve(attempt)
    teacher.ok("patch", assignment["links"]["detail"], {"due_at": timezone.now().isoformat()})
    tasks.collect_due_work()
    Run.objects.filter(pk__in=queued()).delete()
    Snapshot.objects.all().delete()

    work_history.record(attempt.pk, entry)
    tasks.collect_due_work()
    for run in queued() * 2:
        tasks.grade_snapshot(run)

    (row,) = sheet(teacher, assignment)
    assert (row["Score"], row["Late score"], row["Note"], attempt.gradings.count()) == ("100", "", "", 1)


def test_work_that_cannot_be_graded_is_reported_and_can_be_tried_again(
    teacher, classroom, assignment, attempt, settings
):
    work_history.record(attempt.pk, solve(attempt))
    idle()

    while runs := queued():
        Run.objects.filter(pk__in=runs).update(claims=settings.VECTOR_RUN_MAX_RESTARTS + 1)
        tasks.grade_snapshot(runs[0])

    assert "Its worker died each time" in teacher.get(assignment["links"]["page"]).text
    assert sheet(teacher, classroom)[0]["Note"] == "Some work could not be graded"
    teacher.ok("post", assignment["links"]["retry"])
    assert (len(queued()), sheet(teacher, classroom)[0]["Note"]) == (1, "Still being graded")
