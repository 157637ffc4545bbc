from types import SimpleNamespace

from vector_app.network.lab.results import Observation
from vector_app.runner.protocol import Diagnosis
from vector_app.services.tools.attempts import Trouble, diagnose_attempt


def test_a_check_that_a_task_shares_with_the_baseline_is_told_once():
    ping, route = (Observation(check=check, passed=False, observed="no") for check in ("A reaches B", "A has a route"))
    diagnosis = Diagnosis(observations=[ping, route, ping], findings=[])
    running = SimpleNamespace(ask=lambda *_: diagnosis, lab=None, is_assigned=False)
    caller = SimpleNamespace(is_learner=False, labs=SimpleNamespace(find=lambda _: running))

    told = diagnose_attempt.work(caller, Trouble()).text

    assert told.splitlines()[1:] == ["- Expected: A reaches B. Saw: no.", "- Expected: A has a route. Saw: no."]
