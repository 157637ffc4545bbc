from operator import itemgetter

import pytest

from tests.model_server import Fail, Say
from vector_app.ai import errors
from vector_app.ai.ledger import Ledger
from vector_app.ai.models import AIModel

GOOD = {"routers": 3}


def test_a_reply_becomes_our_type_and_names_its_model(model, ask):
    model.on("Sketch", GOOD)

    answer = ask()

    assert (answer.value.routers, answer.model, len(model.requests)) == (3, "claude-sonnet-5-6", 1)


@pytest.mark.parametrize(
    ("wrong", "shown"),
    [
        ({"routers": 99}, "routers: Input should be less than or equal to 20"),
        ("Here is your lab!", "Invalid JSON"),
        ("", "Invalid JSON"),
        (Say(GOOD, stop_reason="schema_enforcement_failed"), "did not keep to the schema"),
        ({"routers": 13}, "13 routers do not fit"),
    ],
)
def test_a_wrong_reply_is_shown_its_error_once(model, ask, wrong, shown):
    def check(sketch):
        if sketch.routers == 13:
            raise ValueError("13 routers do not fit")

    model.on("Sketch", wrong, GOOD, wrong)

    assert ask(check=check).value.routers == 3
    assert shown in model.requests[1].prompt
    with pytest.raises(errors.InvalidReply, match=shown):
        ask(check=check)
    assert len(model.requests) == 4


@pytest.mark.parametrize("reply", ['{"go": true}', '```json\n{"go": true}\n```'])
def test_json_mode_reads_bare_and_fenced_json(model, run, reply):
    model.always(reply)

    assert run(json_mode=True).validated(itemgetter("go"), default=None) is True


@pytest.mark.parametrize("reply", ["no", "[]", "{}"])
def test_a_reply_that_the_parser_rejects_gives_the_default(model, run, reply):
    model.always(reply)

    assert run(json_mode=True).validated(itemgetter("go"), default="default") == "default"


def test_text_is_passed_on_as_it_arrives(model, run):
    text = "OSPF floods link states, and each router works out its own shortest paths."
    model.always(text)
    pieces = []

    assert run(on_text=pieces.append).text == "".join(pieces) == text
    assert len(pieces) > 3


def test_a_paused_turn_is_carried_on(model, run):
    model.always(Say("First half, ", stop_reason="pause_turn"), "second half.")

    assert run().text == "First half, second half."


def test_the_system_prompt_is_cached_for_the_next_call(model, ask):
    model.on("Sketch", GOOD)
    calls = []

    with Ledger(record=calls.append):
        ask("One lab.")
        ask("Another lab.")

    first, second = (call.reply.usage for call in calls)
    assert first.cache_write_tokens == second.cache_read_tokens > 0


@pytest.mark.parametrize(
    ("name", "sent"),
    [("claude-haiku-4-5", 0.1), ("claude-haiku-4-5-20251001", 0.1), ("claude-sonnet-5-6", None)],
)
def test_temperature_goes_only_to_a_model_that_takes_it(model, ask, name, sent):
    model.on("Sketch", GOOD)

    ask(model=name, temperature=0.1)

    assert [request.body.get("temperature") for request in model.requests] == [sent]


def test_a_refused_temperature_is_dropped(model, ask):
    model.on("Sketch", Fail(400, "`temperature` is deprecated for this model"), GOOD)

    ask(model=AIModel.CLAUDE_HAIKU_4_5, temperature=0.1)

    assert [request.body.get("temperature") for request in model.requests] == [0.1, None]
