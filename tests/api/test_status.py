from dataclasses import replace
from datetime import datetime, timedelta
from itertools import pairwise

import pytest
from django.utils import timezone
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.validation import validate_schema

from tests.factories import UserFactory
from tests.lab_client import COMPLETE, DRY_RUN, PASSED, VAGUE, VALIDATING, progress_of
from vector_app.models import Lab, Token
from vector_app.network.lab.file import parse_lab
from vector_app.network.topics import compose
from vector_app.services import run_service
from vector_app.services.labs import session_messages


def statuses(events):
    return [event["data"]["status"] for event in events if event["type"] == "status"]


def test_a_proven_lab_shows_each_check_failing_before_its_task_and_passing_after(api, emulator):
    lab = api.create(interactive=False, dry_run=False)

    status = api.work(lab)

    assert (status["status"], status["verdict"], status["made_by"]) == ("completed", "passed", "built-in")
    assert progress_of(status) == PASSED
    assert statuses(api.events(lab)) == [
        *("generation_starting", "designer_running", "author_running", "author_complete"),
        *("validator_running", "validator_complete", "completed"),
    ]
    result = status["progress"]["validation_result"]
    assert result["success"]
    assert result["summary"]["passed_steps"] == result["summary"]["total_steps"] > 0
    assert "ip route" in result["device_outputs"]["R1"]
    assert all(check["after"]["passed"] and check["after"]["observed"] for check in result["checks"])
    failed_before = {check["task"] for check in result["checks"] if check["before"] and not check["before"]["passed"]}
    assert len(failed_before) == result["summary"]["total_steps"]


def test_a_lab_that_fails_its_proof_is_completed_but_not_proven(api, emulator):
    def idle_first_task(blueprint, seed):
        composition = compose(blueprint, seed)
        lab = composition.lab
        step = lab.tasks[0].steps[0].model_copy(update={"commands": ["enable"]})
        tasks = [lab.tasks[0].model_copy(update={"steps": [step]})]
        return replace(composition, draft=lab.model_copy(update={"tasks": tasks}))

    status = api.work(api.create(interactive=False, dry_run=False), composer=idle_first_task)

    assert (status["status"], status["verdict"], status["error"]) == ("completed", "failed", None)
    assert progress_of(status)[-1] == "Validation found some issues. Your lab is complete but may need manual review."
    assert status["progress"]["validation_result"]["summary"]["error"]


def test_without_frr_the_lab_is_still_written_and_the_cure_is_given(api, monkeypatch, tmp_path):
    monkeypatch.setenv("VECTOR_FRR_DIR", str(tmp_path))
    lab = api.create(interactive=False, dry_run=False)

    status = api.work(lab)

    assert (status["status"], status["verdict"]) == ("completed", "unavailable")
    *before, last = progress_of(status)
    assert before == VALIDATING
    assert "not proven" in last
    assert "frr" in last.lower()
    assert not status["progress"]["validation_result"]["success"]
    assert api.get(f"/api/labs/{lab}/files/guide.md").status_code == 200


def test_a_dry_run_has_a_design_and_a_guide_but_no_validation(api):
    lab = api.finished()

    status = api.status(lab)

    assert (status["verdict"], status["current_agent"], status["prompt"]) == ("skipped", None, COMPLETE)
    assert (status["retry_count"], status["max_retries"], status["dry_run"]) == (0, 2, True)
    assert not any("validator" in name for name in statuses(api.events(lab)))
    design, guide = status["progress"]["design_output"], status["progress"]["draft_lab_guide"]
    assert "R2" in design["topology_yaml"]
    assert design["platforms"]["R1"] == "router"
    assert any(line.startswith("ip route") for line in design["target_configs"]["R1"])
    assert not any(line.startswith("ip route") for line in design["initial_configs"]["R1"])
    assert guide["title"] in guide["markdown"]
    assert {step["type"] for section in guide["device_sections"] for step in section["steps"]} == {"cmd", "verify"}
    assert status["progress"]["validation_result"] is None


def test_after_gives_only_later_messages_and_events_and_times_sort_as_strings(api):
    lab = api.finished()

    times = [message["timestamp"] for message in api.status(lab)["conversation"]["messages"]]

    assert times == sorted(set(times))
    assert datetime.fromisoformat(times[0]).utcoffset() == timedelta(0)
    assert progress_of(api.status(lab, after=3)) == DRY_RUN[2:]
    assert api.status(lab, after=99)["latest_planner_update"] == {"timestamp": times[-1], "message": DRY_RUN[-1]}
    assert api.events(lab, after=2) == api.events(lab)[2:]


def test_the_list_takes_one_query(api, django_assert_num_queries):
    waiting, finished = api.create(VAGUE), api.finished()

    with django_assert_num_queries(1):
        labs = api.get("/api/labs").json()

    assert [(lab["lab_id"], lab["status"]) for lab in labs] == [(finished, "completed"), (waiting, "planner_running")]


def test_a_poll_takes_the_same_queries_however_long_the_history_is(api, settings, django_assert_num_queries):
    settings.VECTOR_AUTH = "required"
    api.credentials(HTTP_AUTHORIZATION=f"Token {Token.objects.create(user=UserFactory())}")
    new, old = api.create(VAGUE), api.finished()
    for _ in range(3):
        api.post(f"/api/labs/{old}/generate")
        api.work(old)
    row = Lab.objects.get(pk=old)
    for number in range(50):
        session_messages.append(row.session_id, "assistant", f"Question {number}", choices=["yes"])
        run_service.append_event(row.run, "status")

    for lab, query in ((new, {}), (old, {"after": 30}), (old, {})):
        with django_assert_num_queries(4):  # the token, whether the lab has changed, the lab, and its messages
            status = api.status(lab, **query)
        with django_assert_num_queries(2):
            assert api.status(lab, **query) == status

    assert (row.revisions.count(), len(status["conversation"]["messages"])) == (4, 1 + 4 * len(DRY_RUN) + 50)


def test_a_kept_answer_is_never_given_after_a_change_or_to_a_stranger(api, settings):
    lab = api.create(VAGUE)
    row = Lab.objects.filter(pk=lab)

    def same_as_fresh():
        status = api.status(lab)
        assert status.items() <= api.get(f"/api/labs/{lab}").json().items()
        return status

    seen = [same_as_fresh()]
    for change in (
        lambda: session_messages.notify(row.get().session_id, "A notice"),
        lambda: row.update(turn_until=timezone.now() + timedelta(hours=1)),
        lambda: row.update(turn_until=timezone.now()),
        lambda: api.chat(lab, COMPLETE),
        lambda: api.work(lab),
        lambda: api.post(f"/api/labs/{lab}/generate"),
        lambda: api.post(f"/api/labs/{lab}/cancel"),
    ):
        change()
        seen.append(same_as_fresh())

    assert all(before != after for before, after in pairwise(seen))
    settings.VECTOR_AUTH = "required"
    api.force_login(UserFactory())
    assert api.get(f"/api/labs/{lab}/status").status_code == 404


def test_a_finished_lab_serves_its_files_whatever_the_client_accepts(api):
    lab = api.finished(seed=7)

    (revision,) = api.get(f"/api/labs/{lab}").json()["revisions"]
    files = {name: api.get(url, HTTP_ACCEPT="image/*") for name, url in revision["files"].items()}

    content = parse_lab(files["lab.yaml"].text)
    assert (content.seed, content.content_hash()) == (7, revision["content_hash"])
    assert content.title in files["guide.md"].text
    assert "ip route" in files["solution.md"].text
    assert files["topology.svg"]["Content-Type"].startswith("image/svg+xml")
    assert files["proof.json"].json()["verdict"] == "skipped"


@pytest.mark.parametrize(
    ("path", "cause"),
    [("guide.md", "not been generated"), ("guide.md?revision=2", "no revision 2"), ("guide.pdf", "guide.md")],
)
def test_a_missing_file_says_why(api, path, cause):
    reply = api.get(f"/api/labs/{api.create()}/files/{path}")

    assert reply.status_code == 404
    assert cause in reply.json()["detail"]


def test_the_schema_is_valid_and_has_every_route(api, capsys):
    schema = SchemaGenerator().get_schema(public=True)

    validate_schema(schema)
    assert capsys.readouterr().err == ""
    assert {f"/api/labs/{{id}}/{route}" for route in ("chat", "generate", "status", "cancel")} < set(schema["paths"])
    assert "/api/labs/create" in api.get("/api/schema").text


def test_health_names_what_is_missing(api):
    reply = api.get("/healthz")

    assert (reply.status_code, reply.json()["problems"]) == (503, ["No runner is up.", "Redis does not answer."])
