"""Runs under faults. Each fault strikes from inside a stage, which is where a worker spends its time."""

import shutil
import subprocess
import threading
from datetime import timedelta
from pathlib import Path

import pytest
from celery import current_app
from celery.exceptions import SoftTimeLimitExceeded
from django.db import OperationalError, connection
from django.utils import timezone
from redis import Redis

from tests.lab_client import DRY_RUN, OPENING, VALIDATING, progress_of
from tests.server import wait_until
from vector_app import tasks
from vector_app.models import Event, Formation, Lab, Message, QuestioningSession, Revision, Run, Runner
from vector_app.network.grading.proof import skipped
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.topics import compose
from vector_app.services import run_service
from vector_app.services.accounts.ownership import NOBODY
from vector_app.services.formations import queries
from vector_app.services.labs import imports
from vector_app.services.runs import queueing
from vector_app.services.search import catalog_service


class Killed(BaseException):
    """Like SIGKILL, it gives the worker no chance to record anything."""


def raising(error):
    def stage(*_):
        raise error

    return stage


def designing_after(fault):
    def composer(blueprint, seed):
        fault()
        return compose(blueprint, seed)

    return composer


def failing_at(statement, faults):
    def wrapper(execute, sql, *rest):
        if faults and sql.startswith(statement):
            raise faults.pop()
        return execute(sql, *rest)

    return wrapper


def lose_messages():
    with current_app.connection_for_write() as broker:
        broker.default_channel.queue_purge("generation")


@pytest.fixture
def lab(api):
    return api.create(interactive=False)


@pytest.fixture
def redis(settings, require, tmp_path_factory):
    socket = tmp_path_factory.mktemp("redis") / "redis.sock"
    command = [require(shutil.which("redis-server"), "Redis"), "--port", "0", "--unixsocket", socket, "--save", ""]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        wait_until(socket.exists, "Redis")
        settings.REDIS_URL = f"unix://{socket}"
        with Redis.from_url(settings.REDIS_URL) as client:
            yield client
        server.terminate()


@pytest.fixture
def silence(settings):
    """Lets beat look as if the silence had lasted long enough."""

    def recover():
        usual, settings.VECTOR_RUN_SILENCE_SECONDS = settings.VECTOR_RUN_SILENCE_SECONDS, 0
        tasks.recover_runs()
        settings.VECTOR_RUN_SILENCE_SECONDS = usual

    return recover


def test_a_restarted_run_carries_on_from_its_last_stored_stage(api, silence):
    lab = api.create(interactive=False, dry_run=False)
    with pytest.raises(Killed):
        api.work(lab, validator=raising(Killed))
    assert api.status(lab)["current_agent"] == "validator"
    silence()

    status = api.work(lab, composer=raising(AssertionError("designed twice")), validator=skipped)

    assert status["status"] == "completed"
    assert progress_of(status)[:-1] == VALIDATING
    assert [event["type"] for event in api.events(lab)].count("restarted") == 1


def test_a_message_delivered_twice_does_the_work_once(api, lab):
    api.work(lab, composer=designing_after(lambda: api.work(lab)))

    assert progress_of(api.work(lab)) == DRY_RUN
    assert Run.objects.get().claims == 1


def test_a_worker_that_was_given_up_for_dead_writes_nothing_when_it_wakes(api, lab, silence):
    def stall():
        silence()
        api.work(lab)

    status = api.work(lab, composer=designing_after(stall))

    assert (status["status"], progress_of(status)) == ("completed", DRY_RUN)
    assert Revision.objects.count() == 1


def test_a_slow_stage_keeps_its_claim_by_heartbeat(api, lab, settings):
    settings.VECTOR_RUN_SILENCE_SECONDS = 4

    def outlast_the_silence():
        threading.Event().wait(4.3)
        tasks.recover_runs()

    assert api.work(lab, composer=designing_after(outlast_the_silence))["status"] == "completed"


def test_a_run_that_keeps_killing_its_worker_is_given_up_and_can_be_started_again(api, lab, silence):
    for _ in range(4):
        with pytest.raises(Killed):
            api.work(lab, composer=raising(Killed))
        silence()

    status = api.work(lab)

    assert status["status"] == "failed"
    assert "3 restarts" in status["error"]
    assert api.post(f"/api/labs/{lab}/generate").status_code == 200
    assert api.work(lab)["status"] == "completed"


def test_a_waiting_run_is_sent_again_only_when_its_message_is_lost_and_uses_up_no_restarts(api, silence):
    lose_messages()
    lab = api.create(interactive=False)
    silence()
    assert queueing.length_of("generation") == 1

    for _ in range(5):
        lose_messages()
        silence()
        assert queueing.length_of("generation") == 1

    assert api.work(lab)["status"] == "completed"


def test_a_connection_lost_while_a_stage_is_stored_costs_no_restart_and_repeats_no_message(api, lab):
    faults = [OperationalError("the connection is lost")]

    with connection.execute_wrapper(failing_at('INSERT INTO "vector_app_revision"', faults)):
        status = api.work(lab)

    assert not faults
    assert (progress_of(status), Run.objects.get().claims) == (DRY_RUN, 1)


def test_nobody_is_given_up_for_dead_just_after_the_database_was_away(api, lab, redis):
    run_service.claim(Run.objects.get().pk)
    Runner.objects.create(host="here", capacity=1)
    for model in (Run, Runner):
        model.objects.update(heartbeat_at=timezone.now() - timedelta(hours=1))

    def after_beat():
        tasks.recover_runs()
        tasks.recover_attempts()
        return Run.objects.get().state, Runner.objects.count()

    with connection.execute_wrapper(failing_at("SELECT", [OperationalError("the server is starting up")])):
        tasks.recover_runs()
    assert after_beat() == ("running", 1)
    redis.flushall()
    assert after_beat() == ("queued", 0)


def test_a_restarted_import_repeats_no_message(api, silence):
    with (Path(__file__).parents[1] / "labs/two-offices.yaml").open("rb") as file:
        lab = api.post("/api/labs/import", {"file": file}, format="multipart").json()["lab_id"]
    run = Run.objects.get()
    for _ in range(2):
        with pytest.MonkeyPatch.context() as patch, pytest.raises(Killed):
            patch.setattr(imports, "prove", raising(Killed))
            imports.execute(run.pk)
        silence()

    assert progress_of(api.status(lab)) == [imports.READ, imports.PROVING]


def test_a_query_whose_web_process_dies_fails_as_soon_as_beat_notices(api, silence):
    catalog_service.ensure_sample()
    with connection.execute_wrapper(failing_at('UPDATE "vector_app_formation"', [Killed])), pytest.raises(Killed):
        queries.query(NOBODY, "routers")
    formation = Formation.objects.get()

    silence()
    tasks.apply_template(formation.run_id)

    reply = api.get(f"/api/formations/{formation.pk}").json()
    assert (reply["status"], "Search again" in reply["error"]) == ("failed", True)


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (ImpossibleSpec("The block is too small."), "The block is too small."),
        (SoftTimeLimitExceeded(), "600 seconds"),
        (KeyError("/secret/path"), "internal error"),
    ],
)
def test_an_error_fails_the_lab_in_words_that_are_safe_to_show(api, lab, error, cause):
    status = api.work(lab, composer=raising(error))

    assert (status["status"], status["verdict"]) == ("failed", None)
    assert cause in status["error"]
    assert "/secret/path" not in str(status)
    assert progress_of(status) == [*OPENING[:2], f"I encountered an error while generating your lab: {status['error']}"]


def test_cancel_stops_a_run_in_the_middle(api, lab, silence):
    api.work(lab, composer=designing_after(lambda: api.post(f"/api/labs/{lab}/cancel")))
    silence()

    status = api.work(lab)

    assert (status["status"], status["error"], status["progress"]["design_output"]) == ("failed", "Cancelled.", None)
    assert progress_of(status)[:-1] == OPENING[:2]


def test_a_cancelled_worker_cannot_write_into_the_next_run(api, lab):
    def start_over():
        api.post(f"/api/labs/{lab}/cancel")
        api.post(f"/api/labs/{lab}/generate")

    assert api.work(lab, composer=designing_after(start_over))["status"] == "generation_starting"
    assert progress_of(api.work(lab))[3:] == DRY_RUN


def test_cancel_stops_a_lab_that_was_about_to_start_and_spares_a_finished_one(api, settings):
    settings.VECTOR_AUTOSTART_SECONDS = 0
    waiting, finished = api.create(), api.finished()

    for lab in (waiting, finished):
        api.post(f"/api/labs/{lab}/cancel")
    tasks.start_due_labs()

    assert (api.status(waiting)["status"], api.status(finished)["status"]) == ("failed", "completed")


def test_delete_in_the_middle_of_a_run_leaves_no_rows(api):
    lab = api.finished()
    api.post(f"/api/labs/{lab}/generate")

    api.work(lab, composer=designing_after(lambda: api.delete(f"/api/labs/{lab}")))

    assert not any(model.objects.exists() for model in (Lab, QuestioningSession, Message, Run, Event, Revision))
