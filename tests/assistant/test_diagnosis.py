from types import SimpleNamespace

from tests.bench import composed
from vector_app.network.disclosure.advice import next_step
from vector_app.network.lab.results import Grade, GradedCheck, Observation
from vector_app.runner.protocol import Diagnosis
from vector_app.services.tools.attempts import Trouble, diagnose_attempt


def test_a_check_that_a_task_shares_with_the_baseline_is_told_once():
    ping, route = (Observation(check=check, passed=False, observed="no") for check in ("A reaches B", "A has a route"))
    diagnosis = Diagnosis(observations=[ping, route, ping], findings=[])
    running = SimpleNamespace(ask=lambda *_: diagnosis, lab=None, is_assigned=False)
    caller = SimpleNamespace(is_learner=False, labs=SimpleNamespace(find=lambda _: running))

    told = diagnose_attempt.work(caller, Trouble()).text

    assert told.splitlines()[1:] == ["- Expected: A reaches B. Saw: no.", "- Expected: A has a route. Saw: no."]


def test_a_learner_is_told_which_tickets_are_open_by_their_titles():
    lab = composed("static-routing", kind="troubleshoot")
    cured, *still_open = lab.tasks
    checks = [GradedCheck(task=task.id, check="cured", passed=task is cured, observed="No.") for task in lab.tasks]

    told = next_step(lab, Grade(score=50, checks=checks))

    assert still_open
    assert told.split("\n\n")[0].splitlines()[1:] == [f'- Is "{task.title}" cured? No.' for task in still_open]
