import json

import pytest

from tests.model_server import Fail, Say
from vector_app.models import CachedTemplate, QuestioningSession
from vector_app.services.accounts.ownership import NOBODY
from vector_app.services.formations import queries

AGENT_1, AGENT_2 = "exactly one tool call", "FormationTemplate"
NAME = {"type": "text", "field": "name", "style": "heading"}


def call(tool="search_products", **arguments):
    return Say(tools=[(tool, arguments)])


def template(*atoms, size="small", mode="grid", cols=3):
    return {"mode": mode, "grid": {"rows": 1, "cols": cols}, "widgetTemplate": {"size": size, "atoms": atoms or [NAME]}}


def fitting(request):
    """As a model would, it keeps to the modes and columns that it is offered."""
    facts = dict(line.split(": ", 1) for line in request.prompt.splitlines())
    return template(mode=json.loads(facts["modes"])[0], cols=int(facts["grid columns"]))


def marked(rows):
    lines = (f"zqname{n},zqbrand{n % 2},zqkind,7{n}391.37,zqnote{n}" for n in range(rows))
    return "\n".join(["name,brand,category,price,note", *lines])


def test_claude_makes_one_tool_call_and_one_template_for_each_shape(searcher, model):
    model.on(AGENT_1, call(category="notebook"), call(category="router"))
    model.on(AGENT_2, template())
    laptops, routers = searcher.ask("quiero portátiles"), searcher.ask("y enrutadores")

    assert (laptops["made_by"], laptops["notices"]) == ("claude-haiku-4-5", [])
    assert searcher.values(laptops)[0] == "Quillon Slate 13"
    assert {len(widget["atoms"]) for widget in routers["formation"]["widgets"]} == {1}
    _, second = model.asked(AGENT_1)
    [layout] = model.asked(AGENT_2)
    assert "quiero portátiles" in second.prompt
    assert "tool_choice" not in second.body
    assert "tools" not in layout.body


def test_no_cell_reaches_the_model(searcher, model, load):
    load("marked", marked(30))
    model.on(AGENT_1, call())
    model.on(AGENT_2, fitting)
    first = searcher.ask("what is there", catalog="marked")
    replies = [atom["meta"]["query"] for atom in first["formation"]["meta"]["replies"]["atoms"]]
    assert "only zqbrand0" in replies
    for query in [*replies, "go back", "something else entirely", "only zqbrand1", "another thing"]:
        reply = searcher.ask(query, catalog="marked")
        assert (reply["status"], reply["notices"]) == ("completed", [])

    assert searcher.values(reply)[0] == "zqname0"
    assert len(model.asked(AGENT_1)) == 3
    sent = json.dumps([request.body for request in model.requests])
    assert "note" in sent
    assert "zq" not in sent
    assert "391" not in sent


def test_agent_2_is_told_no_more_of_many_rows_than_of_few(searcher, model, load):
    model.on(AGENT_1, call())
    model.on(AGENT_2, fitting)
    for rows in (10, 10_000):
        load(f"of {rows}", marked(rows))
        assert searcher.ask("what is there", catalog=f"of {rows}")["delta"]["result"]["count"] == rows
        CachedTemplate.objects.all().delete()
    few, many = (json.dumps(request.body) for request in model.asked(AGENT_2))
    assert len(few) == len(many)


@pytest.mark.parametrize(
    ("wrong", "problem"),
    [
        (template({"type": "text", "field": "solution"}), "'solution' is not a public field"),
        (template(NAME, NAME, NAME, size="tiny"), "at most 2 atoms"),
        (template(mode="single"), "must be grid or carousel"),
        (template(cols=2), "3 columns"),
        (template({"type": "image", "field": "name"}), "cannot show 'name'"),
        (template({"type": "button", "field": "id", "label": "Go", "action": "delete"}), "action"),
        (template({"type": "button", "field": "id", "label": "Go", "action": "start_lab"}), "must be query"),
    ],
)
def test_a_bad_template_gets_one_retry_and_then_the_built_in_one(searcher, model, wrong, problem):
    model.on(AGENT_1, call(category="laptop"))
    model.on(AGENT_2, wrong)
    reply = searcher.ask("laptops")

    _, retry = model.asked(AGENT_2)
    assert problem in retry.body["messages"][-1]["content"]
    assert "built-in layout" in reply["notices"][0]
    assert len(searcher.values(reply, "price")) == 8
    assert not CachedTemplate.objects.exists()


@pytest.mark.parametrize(("failure", "cause"), [(Fail(401), "key was rejected"), ("Sure!", "none of its tools")])
def test_the_rules_take_over_and_say_so(searcher, model, failure, cause):
    model.on(AGENT_1, failure)
    model.on(AGENT_2, Fail(401))
    reply = searcher.ask("покажи ноутбуки")
    assert (reply["made_by"], len(searcher.values(reply))) == ("built-in", 8)
    assert cause in reply["notices"][0]
    assert QuestioningSession.objects.get().messages.filter(content=reply["notices"][0]).exists()


def test_no_rows_means_no_template_call(searcher, model):
    model.on(AGENT_1, call("search_labs", topics=["ospf"], level="beginner", max_minutes=30))
    reply = searcher.ask("laboratorios de OSPF")
    assert reply["delta"]["action"]["params"] == {"topics": [["ospf"]], "level": "beginner", "max_minutes": 30}
    assert len(model.requests) == 1


def test_a_query_that_overtakes_another_keeps_its_own_rows_and_template(transactional_db, searcher, model):
    def overtake(request):
        session = QuestioningSession.objects.get()
        queries.query(NOBODY, "one router", session_id=session.pk, in_process=True)
        return fitting(request)

    model.on(AGENT_1, call(category="laptop"), call(category="router", limit=1))
    model.on(AGENT_2, overtake, fitting)
    slow = searcher.ask("laptops")

    session = QuestioningSession.objects.get()
    assert (slow["formation"]["mode"], len(searcher.values(slow))) == ("grid", 8)
    assert [row["category"] for row in session.current["data"]] == ["Routers"]
    assert session.current["template"]["mode"] == "single"
