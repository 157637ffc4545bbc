import json

import pytest
from click.testing import CliRunner

from tests.generation.scripts import JOIN_GOAL, cause, join, words
from tests.model_server import Fail
from tests.planning.replies import DECISION, ENOUGH, more, offer, question, reading
from vector_app.cli import main

OSPF = {"prompt": "OSPF on 2 routers for beginners", "topics": ["ospf"], "routers": 2}


@pytest.fixture
def evaluate(tmp_path):
    def invoke(content, *options, **environment):
        if isinstance(content, list):
            content = "\n".join(map(json.dumps, content)).encode()
        (tmp_path / "requests.jsonl").write_bytes(content)
        return CliRunner().invoke(main, ["evaluate", str(tmp_path / "requests.jsonl"), *options], env=environment)

    return invoke


def report(result):
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_a_request_is_taken_to_a_real_proof(evaluate, emulator):
    lines = evaluate([OSPF, {"prompt": "EIGRP on 3 routers", "topics": ["eigrp"]}]).stdout.splitlines()

    assert "Understood           2 of 2 (100%)" in lines
    assert "Refused              1 of 2 (50%)" in lines
    assert "Proven first try     1 of 1 (100%)" in lines
    assert "Made by              built-in: 1" in lines


def test_questions_are_counted_and_a_changed_request_is_never_built(evaluate):
    prompts = [OSPF["prompt"], "a networking lab please", "OSPF on 500 routers"]

    found = report(evaluate([{"prompt": prompt} for prompt in prompts], "--dry-run", "--json"))

    rows = [(row["id"], row["understood"], row["questions"], row["outcome"]) for row in found["requests"]]
    assert rows == [("line 1", None, 0, "written"), ("line 2", None, 2, "written"), ("line 3", None, 1, "refused")]
    assert (found["totals"]["questions"], found["totals"]["proven_first_try"], found["totals"]["scored"]) == (3, 0, 0)


@pytest.mark.parametrize(
    ("label", "misread"),
    [
        ({"routers": 3}, {"routers": 2}),
        ({"level": "Advanced"}, {"level": "beginner"}),
        ({"topics": ["ospf", "passwords"]}, {"topics": ["ospf"]}),
        ({"must_not": ["rip"]}, {"must_not": []}),
        ({"out_of_scope": True}, {"unsupported": []}),
        ({"vague": True}, {"vague": "not asked about"}),
    ],
)
def test_a_label_that_is_not_met_shows_what_was_read_instead(evaluate, label, misread):
    (row,) = report(evaluate([OSPF | label], "--dry-run", "--json"))["requests"]

    assert (row["understood"], row["misread"]) == (False, misread)


def test_a_file_saved_on_windows_reads_the_same_and_the_limit_is_kept(evaluate):
    content = f"\r\n{json.dumps(OSPF | {'id': 7, 'Minutes': 5})}\r\n\r\n{json.dumps(OSPF)}\r\n".encode("utf-8-sig")

    result = evaluate(content, "--dry-run", "--json", "--limit", "1")

    assert [(row["id"], row["understood"]) for row in report(result)["requests"]] == [("7", True)]
    assert "ignored: Minutes" in result.stderr


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\n", "holds no requests"),
        (b"OSPF on 4 routers", "line 1: Invalid JSON"),
        (json.dumps([OSPF]).encode(), "one JSON object"),
        (json.dumps(OSPF).encode("utf-16"), "Save it as UTF-8"),
        ([OSPF, {"text": "RIP"}], 'line 2, "prompt": Field required'),
        ([OSPF, {"prompt": " "}], 'line 2, "prompt"'),
        ([OSPF | {"routers": "many"}], 'line 1, "routers"'),
        ([OSPF | {"lang": "English"}], "not a language code"),
    ],
)
def test_a_bad_file_is_refused_before_any_token_is_spent(evaluate, model, content, cause):
    result = evaluate(content, "--dry-run")

    assert (result.exit_code, model.requests) == (2, [])
    assert cause in result.stderr


def test_a_machine_that_cannot_prove_is_told_at_once(evaluate, tmp_path):
    result = evaluate([OSPF], VECTOR_FRR_DIR=str(tmp_path))

    assert result.exit_code == 3
    assert "--dry-run" in result.stderr


def test_labs_made_after_a_fallback_are_not_credited_to_the_model(evaluate, model):
    model.always(Fail(401))

    found = report(evaluate([OSPF], "--dry-run", "--json"))

    assert (found["totals"]["made_by"], found["totals"]["fell_back"]) == ({"built-in": 1}, 1)
    assert "key was rejected" in found["requests"][0]["fallbacks"][0]


def test_claudes_questions_repairs_and_tokens_are_counted(evaluate, model, emulator):
    model.on("Reading", reading(topics=[], level=None, own_goals=[JOIN_GOAL], details={"routers": 2, "pcs": 2}))
    model.on(DECISION, more("level"), ENOUGH)
    model.on("OwnQuestion", question("level", "Who is it for?", offer("New", "beginner"), offer("Skilled", "advanced")))
    model.on("Design", join(area=1), join())
    model.on("Words", words())
    model.on("RootCause", cause("design"))

    found = report(evaluate([{"prompt": "Join a branch to our network", "routers": 2}], "--json"))

    (row,) = found["requests"]
    assert (row["understood"], row["questions"], row["outcome"], row["fallbacks"]) == (
        True,
        1,
        "proven_after_repair",
        [],
    )
    assert (row["planned_by"], row["made_by"]) == ("claude-haiku-4-5", "claude-sonnet-5-6")
    assert found["totals"]["model_calls"] == len(model.requests)
    assert found["totals"]["tokens"] > sum(len(request.prompt) for request in model.requests) / 4
