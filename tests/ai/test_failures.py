import logging
import threading
import traceback

import pytest

from tests.model_server import Fail, Raw, Say
from tests.server import wait_until
from vector_app.ai import errors
from vector_app.ai.ledger import Ledger

GOOD = {"routers": 3}
OVERLOADED_EVENT = 'event: error\ndata: {"type": "error", "error": {"type": "overloaded_error", "message": "Busy"}}\n\n'


@pytest.mark.parametrize(
    ("reply", "error", "words"),
    [
        (Fail(400, "prompt is too long"), errors.RequestRejected, "prompt is too long"),
        (Fail(401), errors.KeyRejected, "key was rejected"),
        (Fail(402), errors.RequestRejected, "cannot be billed"),
        (Fail(403), errors.KeyRejected, "key was rejected"),
        (Fail(404), errors.RequestRejected, "does not offer the model claude-sonnet-5-6"),
        (Fail(413), errors.RequestRejected, "413"),
        (Fail(429, retry_after=3600), errors.RateLimited, "rate limit"),
        (Fail(529, retry_after=3600), errors.Unavailable, "overloaded"),
        (Say(GOOD, stop_reason="refusal"), errors.Refused, "refused"),
        (Say('{"rou', stop_reason="max_tokens"), errors.Truncated, "length limit"),
        (Say('{"rou', stop_reason="model_context_window_exceeded"), errors.Truncated, "too long"),
        (Say(GOOD, stop_reason="something_new"), errors.InvalidReply, "something_new"),
    ],
)
def test_a_failure_that_a_retry_cannot_mend_is_named_after_one_request(model, ask, reply, error, words):
    model.always(reply)

    with pytest.raises(error, match=words):
        ask()
    assert len(model.requests) == 1


@pytest.mark.parametrize(
    "failure",
    [
        Fail(429, retry_after=0),
        Fail(500),
        Fail(529),
        Say(GOOD, breaks_off=True),
        Raw("<h1>Sign in to the Wi-Fi</h1>"),
        Raw(OVERLOADED_EVENT, "text/event-stream"),
        Raw("event: message_start\ndata: {not json\n\n", "text/event-stream"),
    ],
)
def test_a_passing_failure_is_tried_again(model, ask, failure):
    model.always(failure, GOOD)

    assert ask().value.routers == 3


def test_a_service_that_stays_overloaded_gets_three_requests(model, ask):
    model.always(Fail(529))

    with pytest.raises(errors.Unavailable, match="529"):
        ask()
    assert len(model.requests) == 3


def test_a_service_that_is_down_is_named(model, ask):
    model.stop()

    with pytest.raises(errors.Unavailable, match=f"could not be reached at {model.url.removeprefix('http://')}"):
        ask()


def test_text_that_was_already_shown_is_not_started_again(model, run):
    model.always(Say("Half of a reply", breaks_off=True))
    pieces = []

    with pytest.raises(errors.Unavailable, match="broke off"):
        run(on_text=pieces.append)
    assert "".join(pieces) == "Half of a "


@pytest.mark.parametrize("slow", [Say(GOOD, delay=30), Say(GOOD, drip=0.05)])
def test_a_silent_or_dripping_server_is_given_up_at_the_deadline_and_leaves_no_thread(model, ask, slow):
    model.always(slow)

    with pytest.raises(errors.TimedOut):
        ask(timeout=0.5)
    wait_until(lambda: all(thread.name != "model-call" for thread in threading.enumerate()), "the reader", seconds=10)


def test_a_ledgers_deadline_is_shared_by_its_calls(model, ask):
    model.always(Say(GOOD, delay=30))

    with Ledger(seconds=0.5) as ledger:
        for _ in range(2):
            with pytest.raises(errors.TimedOut):
                ask()

    assert ledger.calls <= 1


def test_a_reply_may_use_only_what_is_left_of_the_budget_and_then_nothing_is_sent(model, ask):
    model.always("x" * 400)

    with Ledger(token_budget=1000, spent=990) as ledger:
        for _ in range(2):
            with pytest.raises(errors.BudgetSpent, match="VECTOR_LAB_TOKEN_BUDGET"):
                ask()

    assert [request.body["max_tokens"] for request in model.requests] == [10]
    assert ledger.tokens > 10


def test_a_call_is_charged_to_every_open_ledger_and_recorded_once(model, ask):
    model.always(GOOD)
    calls = []

    with Ledger(record=calls.append) as outer, Ledger(record=calls.append) as inner:
        ask()
    ask()

    assert (outer.calls, inner.calls, len(calls)) == (1, 1, 1)
    assert outer.tokens == inner.tokens == calls[0].reply.usage.total > 0


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ANTHROPIC_API_KEY", ""),
        ("ANTHROPIC_API_KEY", "“sk-ant-pasted-with-quotes”"),
        ("ANTHROPIC_BASE_URL", "127.0.0.1"),
        ("VECTOR_LAB_TOKEN_BUDGET", "lots"),
    ],
)
def test_a_setting_that_cannot_be_used_is_named(model, ask, monkeypatch, name, value):
    monkeypatch.setenv(name, value)

    with Ledger(), pytest.raises(errors.NotConfigured, match=name):
        ask()
    assert not model.requests


def test_only_our_key_is_sent_and_without_the_newline_it_was_pasted_with(model, ask, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", f"{model.key}\n")
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "another-programs-token")
    model.always(GOOD)

    ask()

    assert model.requests[0].key == model.key


@pytest.mark.parametrize(
    "echo",
    [
        lambda request: Fail(401, f"bad key {request.key}"),
        lambda request: Fail(403, f"{'x' * 290}{request.key}"),
        lambda request: Fail(400, f"bad header {request.key}"),
        lambda request: Say(f"Your key is {request.key}, I see."),
        lambda request: Say("Done.", stop_reason=request.key),
    ],
)
def test_a_key_that_the_server_echoes_reaches_no_reply_error_record_or_log(model, run, monkeypatch, caplog, echo):
    model.key = "gateway-secret-0123456789"
    monkeypatch.setenv("ANTHROPIC_API_KEY", model.key)
    caplog.set_level(logging.DEBUG)
    model.always(echo)
    seen, pieces = [], []

    with Ledger(record=seen.append):
        try:
            seen.append(run(on_text=pieces.append))
        except errors.ModelError:
            seen.append(traceback.format_exc())

    assert len(seen) == 2
    assert "gateway-se" not in f"{seen} {''.join(pieces)} {caplog.text}"


def test_a_key_in_a_prompt_is_not_sent(model, ask):
    model.always(GOOD)

    ask("My key is sk-ant-api03-abcdefghijkl so build a lab.")

    assert model.requests[0].prompt == "My key is [key hidden] so build a lab."
