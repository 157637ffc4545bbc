"""Twenty labs on their way to being proven. They are watched in the database, since the web process may be dead."""

import os
import signal
from contextlib import contextmanager

from tests.lab_client import PASSED, progress_of
from tests.server import children_of, command_of, family_of, living_processes, wait_until

LABS = 20
PROMPT = "A beginner lab on static routing with 2 routers, 20 minutes"
SILENCE_SECONDS = 6
QUICK = {"VECTOR_RUN_SILENCE_SECONDS": str(SILENCE_SECONDS), "VECTOR_RUNNER_SILENCE_SECONDS": str(SILENCE_SECONDS)}
RECOVERY_SECONDS = 60
"""What is promised of a run whose worker died, or whose message was lost."""


class Batch:
    def __init__(self, client, select):
        """`select` gives the rows of an SQL query."""
        self._select = select
        self.labs = [client.create(PROMPT, interactive=False, seed=seed) for seed in range(LABS)]

    def runs(self, *states):
        rows = self._select("SELECT id, lab_id, state FROM vector_app_run")
        return {run for run, lab, state in rows if lab in self.labs and state in states}

    def restarts(self):
        return dict(self._select("SELECT id, claims - 1 FROM vector_app_run WHERE claims > 1"))

    def wait_for_a_new_proof(self):
        """Of a run that is only queued now. It fails if there is none, so the fault before it came in time."""
        waiting = self.runs("queued")
        assert waiting, "The fault came too late: no lab was waiting any more"

        def has_begun():
            proving = self._select("SELECT run_id FROM vector_app_lab WHERE status = 'validator_running'")
            return waiting & {run for (run,) in proving} & self.runs("running")

        wait_until(has_begun, "a waiting lab's proof", RECOVERY_SECONDS)

    def assert_all_proven_once(self, client):
        wait_until(lambda: not self.runs("queued", "running"), "every lab to end", seconds=300, every=0.5)
        revisions = dict(self._select("SELECT lab_id, count(*) FROM vector_app_revision GROUP BY lab_id"))
        restarts = self.restarts()
        for lab in self.labs:
            status = client.request(f"/api/labs/{lab}/status")[1]
            assert (status["status"], status["verdict"], revisions.get(lab)) == ("completed", "passed", 1), status
            assert progress_of(status) == PASSED
            events = client.request(f"/api/runs/{status['run_id']}/events")[1]
            assert [event["seq"] for event in events] == list(range(1, len(events) + 1))
            stages = [event["data"]["status"] for event in events if event["type"] == "status"]
            assert len(set(stages)) == len(stages) == len(events) - restarts.get(status["run_id"], 0)


@contextmanager
def paused(*workers):
    """They take no more runs, though their pools finish those in hand. So a slow test cannot miss its chance."""
    for worker in workers:
        os.kill(worker, signal.SIGSTOP)
    try:
        yield
    finally:
        for worker in workers:
            os.kill(worker, signal.SIGCONT)


def kill_in_a_proof(worker):
    """Its pool is frozen first, so that the proof cannot end between the look and the kill."""

    def freeze_a_proof():
        for process in filter(_runs_routers, children_of(worker)):
            os.kill(process, signal.SIGSTOP)
            if _runs_routers(process):
                return True
            os.kill(process, signal.SIGCONT)
        return False

    wait_until(freeze_a_proof, "a proof", every=0.05)
    kill_with_family(worker)


def kill_with_family(pid):
    """Only that process is killed. All that it started must follow by themselves."""
    family = family_of(pid)
    os.kill(pid, signal.SIGKILL)
    wait_until(lambda: not family & living_processes().keys(), "its family to die with it")


def _runs_routers(pid):
    return any("zebra" in command_of(each) for each in family_of(pid))
