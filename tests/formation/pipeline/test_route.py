import json
import os
import subprocess
from datetime import timedelta

import pytest
from django.utils import timezone

from tests.factories import UserFactory
from tests.server import COMMAND
from vector_app.formation import state
from vector_app.formation.types import AtomType, Hint, Mode, Size, WidgetType
from vector_app.models import Formation, Product, QuestioningSession, Run
from vector_app.services import run_service


def progress(count):
    return [
        "Searching...",
        f"Found {count} results. Choosing a layout...",
        "Building your view...",
        "Here is what I found.",
    ]


def test_show_laptops_in_russian_gives_a_card_for_each_laptop(searcher):
    laptops = Product.objects.filter(category="Laptops").order_by("position")
    reply = searcher.ask("покажи ноутбуки")

    assert (reply["status"], reply["made_by"], reply["notices"]) == ("completed", "built-in", [])
    assert reply["messages"] == progress(len(laptops))
    assert searcher.values(reply) == [laptop.name for laptop in laptops] != []
    assert searcher.values(reply, "price") == [laptop.price for laptop in laptops]
    assert searcher.values(reply, "images") == [laptop.images[0] for laptop in laptops]
    widgets = reply["formation"]["widgets"]
    assert [(each["type"], each["priority"]) for each in widgets] == [("product_card", n) for n in range(len(laptops))]
    assert {atom["meta"]["currency"] for each in widgets for atom in each["atoms"] if atom["type"] == "price"} == {
        "USD"
    }
    assert searcher.ask("laptops")["formation"]["widgets"] == widgets


def test_a_chain_of_follow_ups_is_undone_by_going_back(searcher):
    everything, cheaper, listed, compared = (
        searcher.ask(query) for query in ("laptops", "cheaper ones", "as a list", "compare the first two")
    )
    prices = sorted(searcher.values(everything, "price"))
    assert searcher.values(cheaper, "price") == prices[: len(prices) // 2]
    assert (listed["formation"]["mode"], searcher.values(listed)) == ("list", searcher.values(cheaper))
    assert [each["type"] for each in compared["formation"]["widgets"]] == ["comparison_table"]
    assert searcher.values(compared) == searcher.values(listed)[:2]

    assert searcher.ask("go back")["formation"] == listed["formation"]
    assert searcher.ask("назад")["formation"] == cheaper["formation"]
    assert searcher.ask("go back")["formation"] == everything["formation"]
    session = QuestioningSession.objects.get()
    assert [each["action"]["type"] for each in session.deltas] == [
        "search",
        "refine",
        "layout",
        "select",
        *["back"] * 3,
    ]
    assert state.replay(session.deltas) == [state.view_of(everything["delta"])]
    assert [row["name"] for row in session.current["data"]] == searcher.values(everything)
    assert session.current["template"] == everything["delta"]["template"]


def test_quick_replies_work_and_a_new_subject_starts_afresh(searcher):
    first = searcher.ask("everything")
    replies = [atom["meta"]["query"] for atom in first["formation"]["meta"]["replies"]["atoms"]]
    assert {"next page", "only Ferrowave"} <= set(replies)
    for query in replies:
        reply = searcher.ask(query)
        assert reply["formation"]["widgets"], query
        assert (reply["formation"]["mode"], searcher.values(reply)) != ("grid", searcher.values(first)), query
        searcher.ask("go back")
    searcher.ask("only Ferrowave")
    assert searcher.ask("ноутбуки")["delta"]["action"]["params"] == {"categories": ["Laptops"]}


@pytest.mark.parametrize("query", ["submarines", "laptops under $1", "???"])
def test_no_results_is_an_empty_formation(searcher, query):
    searcher.ask("routers")
    reply = searcher.ask(query)
    assert (reply["status"], reply["formation"]["widgets"]) == ("completed", [])
    assert reply["messages"] == ["Searching...", "Nothing matched that search."]
    assert QuestioningSession.objects.get().current["data"] == []


def test_labs_are_found_by_topic_level_and_length(api, searcher):
    wanted = api.finished("A beginner OSPF lab on 2 routers, 25 minutes")
    api.finished("An advanced OSPF lab on 2 routers, 25 minutes")
    api.finished("A beginner OSPF lab on 5 routers, 90 minutes")
    api.finished("A beginner lab on static routing, 2 routers, 20 minutes")

    assert len(searcher.ask("OSPF labs")["formation"]["widgets"]) == 3
    for query in ("beginner OSPF labs under 30 minutes", "простые лабы по OSPF до получаса"):
        [card] = searcher.ask(query)["formation"]["widgets"]
        buttons = [
            (atom["meta"]["action"], atom["meta"]["lab_id"]) for atom in card["atoms"] if atom["type"] == "button"
        ]
        assert buttons == [("open_lab", wanted), ("start_lab", wanted)]
    assert {"R1", "R2"} <= set(searcher.values(api.get(f"/api/labs/{wanted}/formation").json()))


def test_every_mode_size_atom_and_widget_can_be_reached(searcher):
    results = [searcher.ask("routers", layout_hint=hint)["formation"] for hint in Hint]
    widgets = [widget for result in results for widget in (*result["widgets"], result["meta"]["replies"])]
    assert {result["mode"] for result in results} == set(Mode)
    assert {widget["size"] for widget in widgets} == set(Size)
    assert {widget["type"] for widget in widgets} == set(WidgetType)
    assert {atom["type"] for widget in widgets for atom in widget["atoms"]} == set(AtomType)


def test_a_missing_value_drops_its_atom_and_a_zero_stays(searcher, load):
    load("parts", "name,price,stock\nFree bolt,0,0\nUnpriced bolt,,3\n")
    reply = searcher.ask("bolts", catalog="parts")
    assert (searcher.values(reply, "price"), searcher.values(reply, "stock")) == ([0], [0, 3])


def test_products_are_compared_by_name(searcher):
    assert searcher.values(searcher.ask("Slate 13 vs Hop 2")) == ["Quillon Slate 13", "Larkspan Hop 2"]


def test_a_lost_message_and_a_dead_worker_repeat_nothing(searcher):
    sent = searcher.send("routers")
    formation = sent.json()["formation_id"]
    assert (sent.status_code, sent.json()["status"], sent.json()["formation"]) == (202, "applying", None)
    assert sent["Location"].endswith(f"/api/formations/{formation}")

    assert run_service.claim(Run.objects.get().pk)
    assert searcher.work(formation)["status"] == "applying"
    Run.objects.update(heartbeat_at=timezone.now() - timedelta(hours=1))
    run_service.recover()
    searcher.work(formation)
    assert searcher.work(formation)["messages"] == progress(8)


def test_a_session_and_its_formations_are_their_owners_alone(searcher, settings):
    settings.VECTOR_AUTH = "required"
    searcher.force_authenticate(UserFactory())
    formation = searcher.ask("routers")["formation_id"]
    searcher.force_authenticate(UserFactory())
    assert searcher.get(f"/api/formations/{formation}").status_code == 404
    assert searcher.send("go back").status_code == 404


def test_bad_input_is_refused_with_its_cause(searcher):
    for body, status, cause in [
        ({"query": " "}, 400, "query"),
        ({"query": "x" * 20_001}, 400, "20,000"),
        ({"query": "routers", "layout_hint": "spiral"}, 400, "carousel"),
        ({"query": "routers", "catalog": "boats"}, 400, "boats"),
        ({"query": "routers", "session_id": "9" * 40}, 404, ""),
        ({"query": "routers", "session_id": "nonsense"}, 404, ""),
    ]:
        refusal = searcher.send(**body)
        assert (refusal.status_code, cause in refusal.json()["detail"]) == (status, True), body
    assert not QuestioningSession.objects.exists()


def test_the_browsable_api_runs_a_query_and_the_admin_shows_it(searcher, admin_client):
    route, html = "/api/v1/chat/pipeline", {"Accept": "text/html"}
    assert 'name="query"' in admin_client.get(route, headers=html).text
    form = {"query": "routers <b>", "session_id": "", "catalog": "", "layout_hint": ""}
    assert admin_client.post(route, form | {"query": "routers"}, headers=html).status_code == 202
    formation = Formation.objects.get()
    searcher.work(formation.pk)
    admin_client.post(route, form | {"session_id": formation.session_id}, headers=html)

    for page in (f"formation/{formation.pk}", f"questioningsession/{formation.session_id}"):
        text = admin_client.get(f"/admin/vector_app/{page}/change/").text
        assert all(said in text for said in [*progress(8), "search (search_products)", "routers &lt;b&gt;"])
    assert "routers &lt;b&gt;" in admin_client.get("/admin/vector_app/formation/").text


def test_the_command_searches_a_fresh_install_with_no_redis(tmp_path):
    command = [COMMAND, "catalog", "search", "покажи ноутбуки", "--json"]
    output = subprocess.check_output(command, env=os.environ | {"VECTOR_DATA_DIR": str(tmp_path)})
    reply = json.loads(output)
    assert (reply["messages"], len(reply["formation"]["widgets"])) == (progress(8), 8)
