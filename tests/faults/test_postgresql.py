"""One story on PostgreSQL, with two generation workers and two runners, since starting them is much of the cost."""

import time

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests import postgres
from tests.faults.batch import PROMPT, RECOVERY_SECONDS, SILENCE_SECONDS, Batch, kill_in_a_proof, paused
from tests.faults.site import GENERATION_WORKERS, RUNNERS, Site
from tests.runner.learner import Attempt, printed_until, send
from tests.server import children_of, wait_until

VICTIM, SURVIVOR = GENERATION_WORKERS


@pytest.fixture
def database(require):
    with postgres.Cluster(require(postgres.programs(), "PostgreSQL")) as cluster:
        yield cluster


@pytest.fixture
def site(folder, tmp_path, database):
    with Site(folder, tmp_path, database) as site:
        yield site


def test_twenty_labs_are_proven_and_a_live_lab_lives_through_every_fault(site, database, holdings):
    family_sizes, files = site.family_sizes(), holdings.files()
    attempt = configured_attempt(site)
    with paused(*map(site.pid, GENERATION_WORKERS)):
        batch = Batch(site, site.select)

    interrupted = lose_a_worker(site, batch)

    lose_redis(site, attempt)
    batch.wait_for_a_new_proof()
    claimed_before = claims_in(site.log(SURVIVOR))

    crash_the_database(site, database, attempt)
    batch.wait_for_a_new_proof()

    site.kill("web")
    batch.wait_for_a_new_proof()
    site.start("web")
    site.wait_until_healthy()

    console_is_as_it_was_left(attempt)
    lab_moves_to_the_other_runner(site, attempt)
    batch.assert_all_proven_once(site)
    assert batch.restarts() == {interrupted: 1}, "only a worker's death may cost a run a restart"
    assert claims_in(site.log(SURVIVOR)) != claimed_before, "a worker stopped consuming"
    each_run_is_logged_as_finished_once(site, batch)

    attempt.post("stop")
    wait_until(lambda: site.family_sizes().items() <= family_sizes.items(), "every lab's processes to end")
    wait_until(lambda: not holdings.namespaces(), "every lab's namespaces to go")
    assert holdings.files() == files


def configured_attempt(site):
    lab = site.create(PROMPT, interactive=False, dry_run=True)
    site.wait_for(lab)
    attempt = Attempt(site, lab)
    assert attempt.type("R1", "enable\nconfigure terminal\nhostname Kept")["prompt"] == "Kept(config)#"
    return attempt


def lose_a_worker(site, batch):
    """Gives the run that it was on."""
    with paused(site.pid(SURVIVOR)):
        kill_in_a_proof(site.pid(VICTIM))
        site.processes.pop(VICTIM).wait()
        *earlier, interrupted = claims_in(site.log(VICTIM))
        wait_until(lambda: interrupted in batch.runs("queued"), "beat to notice", RECOVERY_SECONDS, every=0.25)
        site.start(VICTIM)
        first, *_ = wait_until(lambda: claims_in(site.log(VICTIM))[len(earlier) + 1 :], "the new worker", seconds=120)
    assert first == interrupted, "it must not wait behind the whole queue"
    return interrupted


def lose_redis(site, attempt):
    with attempt.socket() as socket:
        printed_until(socket, "R1", "hostname Kept")
        site.kill("redis")
        with pytest.raises(ConnectionClosed):
            printed_until(socket, "R1", "what nobody typed")
        assert socket.close_code == 1013
    assert "Redis does not answer." in site.health()["problems"]
    site.start("redis")


def crash_the_database(site, database, attempt):
    database.stop(postgres.IMMEDIATE)
    status, refusal = site.request("/api/labs")
    assert (status, "database does not answer" in refusal["detail"]) == (503, True)
    with pytest.raises(InvalidStatus, match="503"):
        attempt.socket()
    wait_until(lambda: "database does not answer" in str(site.log("interactive")), "beat to meet the outage")
    # The outage outlasts the silence after which workers and runners are given up for dead.
    time.sleep(SILENCE_SECONDS)
    database.start()


def console_is_as_it_was_left(attempt):
    """A lab that had been started again would not be in configuration mode."""
    assert attempt.type("R1", "")["prompt"] == "Kept(config)#"
    with attempt.socket() as socket:
        send(socket, type="input", device="R1", lines=["hostname Moved", "end"])
        printed_until(socket, "R1", "Moved(config)#end")
    assert attempt.type("R1", "")["prompt"] == "Moved#"


def lab_moves_to_the_other_runner(site, attempt):
    other, holder = sorted(RUNNERS, key=lambda name: len(children_of(site.pid(name))))
    assert not children_of(site.pid(other))
    site.kill(holder)
    wait_until(lambda: children_of(site.pid(other)), "the other runner to take the lab", every=0.25)
    assert attempt.type("R1", "")["prompt"] == "Moved>"


def claims_in(log):
    return [line["run_id"] for line in log if line["event"] == "Claimed the run"]


def each_run_is_logged_as_finished_once(site, batch):
    def finished():
        lines = (line for name in GENERATION_WORKERS for line in site.log(name))
        return [line["run_id"] for line in lines if line.get("outcome") == "finished"]

    runs = batch.runs("finished")
    wait_until(lambda: runs <= set(finished()), "the last run's line")
    assert len(finished()) == len(set(finished()))
