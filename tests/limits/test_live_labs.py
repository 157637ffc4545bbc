import resource
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.utils import timezone

from benchmarks.processes import megabytes
from tests import server as servers
from tests.bench import TWO_OFFICES, playing
from tests.classes.school import Person
from tests.lab_client import COMPLETE
from tests.limits.caps import assert_refused, capped, on_one_database, quickly
from vector_app.models import Attempt, Runner
from vector_app.network.lab.file import parse_lab
from vector_app.runner.protocol import LabRefusal
from vector_app.runner.terminal import Terminal
from vector_app.services.live_labs import runners

pytestmark = on_one_database


@pytest.fixture
def _runner(transactional_db, settings):
    """Only its row, which is what admits a lab. The last test here has a real one."""
    settings.VECTOR_RUNNER_SILENCE_SECONDS = 600
    Runner.objects.create(host="test", capacity=settings.VECTOR_MAX_LIVE_LABS)


def start(client, lab):
    return client.post(f"/api/labs/{lab}/attempts")


def paste(lines):
    return ["enable", "configure terminal", "interface g0/0", *(f"description {n}" for n in range(4, lines)), "end"]


def test_the_lines_of_a_paste_are_counted_before_the_lab_is_asked(api, _runner):
    attempt = start(api, api.finished()).json()["links"]
    api.post(attempt["stop"])

    with quickly():
        over, under = (
            api.post(attempt["console"], {"device": "R1", "input": "\n".join(paste(n))}) for n in (5001, 5000)
        )

    assert_refused(over, "5,000 lines", "VECTOR_MAX_CONSOLE_LINES")
    assert_refused(under, "This lab is stopped")


def test_the_lines_of_a_paste_into_a_running_router(emulator):
    with playing(parse_lab(TWO_OFFICES.read_text())) as bench:
        terminal = Terminal(bench.network.console("R1"), changed=lambda: None, typed=lambda: None)
        with quickly(), pytest.raises(LabRefusal, match=r"5,000 lines \(VECTOR_MAX_CONSOLE_LINES\)"):
            terminal.enter(paste(5001))
        with capped(megabytes=200, cpu_seconds=15):
            terminal.enter(paste(5000)).result()
        assert "description 4999\n" in terminal.enter(["show running-config"]).result().output
        terminal.close()


def test_the_live_labs_of_a_runner(api, _runner):
    lab = api.finished()

    with capped(megabytes=100, cpu_seconds=5):
        started = [start(api, lab).json() for _ in range(40)]
    with quickly():
        assert_refused(start(api, lab), "is 40", "VECTOR_MAX_LIVE_LABS")

    assert {attempt["state"] for attempt in started} == {"starting"}
    api.post(started[0]["links"]["stop"])
    assert start(api, lab).status_code == 200


def test_the_live_labs_of_a_user(_runner, settings):
    settings.VECTOR_AUTH = "required"
    user, other = Person.instructor(), Person.instructor()
    lab = user.finished()

    with quickly():
        assert [start(user, lab).status_code for _ in range(3)] == [200] * 3
        assert_refused(start(user, lab), "3 labs", "VECTOR_MAX_LIVE_LABS_PER_USER")

    assert start(other, other.finished()).status_code == 200


def test_the_minutes_that_a_lab_may_be_idle(api, _runner):
    lab, saved = api.finished(), {"R1": {"running": "hostname Kept"}}
    under, over = (Attempt.objects.filter(pk=start(api, lab).json()["attempt_id"]) for _ in range(2))
    for attempt, minutes in ((under, 29.5), (over, 30.01)):
        attempt.update(state="running", saved_json=saved, used_at=timezone.now() - timedelta(minutes=minutes))

    with quickly():
        runners.recover()

    assert under.get().state == "running"
    assert (over.get().state, over.get().saved_json) == ("stopped", saved)
    assert "idle" in over.get().detail


@pytest.mark.full_size
def test_forty_labs_run_at_once_on_one_runner(tmp_path, emulator):
    with servers.Server(tmp_path) as server:
        server.wait_for(lab := server.create(COMPLETE, interactive=False))
        for pid in server.family():
            # Each lab's processes inherit the runner's caps.
            resource.prlimit(pid, resource.RLIMIT_DATA, (2 * 10**9, 2 * 10**9))
            resource.prlimit(pid, resource.RLIMIT_CPU, (120, 120))
        began = time.monotonic()
        attempts = [server.request(f"/api/labs/{lab}/attempts", {})[1]["attempt_id"] for _ in range(40)]
        status, refusal = server.request(f"/api/labs/{lab}/attempts", {})

        def routes_in(attempt):
            return server.request(f"/api/attempts/{attempt}/console", {"device": "R1", "input": "show ip route"})[1]

        with ThreadPoolExecutor(4) as pool:
            printed = list(pool.map(routes_in, attempts))
        memory = megabytes(server.family())
        print(f"[{memory:.0f} MB in all, {time.monotonic() - began:.0f} s]")

    assert (status, "is 40 (VECTOR_MAX_LIVE_LABS)" in refusal["detail"]) == (409, True)
    assert all("directly connected" in each.get("output", "") for each in printed), printed
