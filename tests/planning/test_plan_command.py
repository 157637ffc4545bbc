"""The command and the module's own functions, on the real topics."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from vector_app.cli.plan import plan
from vector_app.planning import plan_with_defaults


def run(text):
    result = CliRunner().invoke(plan, [text])
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_a_complete_request_gives_a_completed_spec():
    reply = run("beginner OSPF on 4 routers")

    assert (reply["done"], reply["unsupported"], reply["spec"]["constraints"]["routers"]) == (True, [], 4)
    assert reply["spec"]["title"]


def test_a_question_or_an_unsupported_name_is_still_an_answer():
    assert run("OSPF on 4 routers")["done"] is False
    assert run("EIGRP on 4 routers")["unsupported"] == ["EIGRP"]


@pytest.mark.parametrize("text", ["", "x" * 20_001], ids=["empty", "huge"])
def test_empty_or_oversized_text_exits_2(text):
    assert CliRunner().invoke(plan, [text]).exit_code == 2


def test_planning_without_a_key_loads_neither_django_nor_the_sdk():
    script = """
import sys, vector_app.planning as planning
planning.plan("OSPF on 3 routers")
sys.exit("django" in sys.modules or "anthropic" in sys.modules)
"""

    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_defaults_give_a_vague_request_a_topic():
    assert "static-routing" in plan_with_defaults("something on routing").spec.topics


@pytest.mark.parametrize(
    ("text", "reason"), [("OSPF and MPLS", "MPLS"), ("a sponge cake", "networking"), ("OSPF on 500 routers", "routers")]
)
def test_defaults_never_cover_for_what_cannot_be_built(text, reason):
    turn = plan_with_defaults(text)

    assert not turn.done
    assert reason in turn.response
