import pytest
from bs4 import BeautifulSoup

from tests.model_server import Fail
from vector_app.ai.client import get_llm_client
from vector_app.ai.errors import BudgetSpent, KeyRejected
from vector_app.ai.types import LLMSettings
from vector_app.models import ModelCall, QuestioningSession
from vector_app.services.model_call_service import ledger_for


@pytest.fixture
def session(db):
    return QuestioningSession.objects.create(initial_request="OSPF")


def explain(session):
    with ledger_for(session):
        return get_llm_client().run(
            system_prompt="You explain routing.",
            user_prompt="What is <marquee>OSPF</marquee>?",
            llm_settings=LLMSettings("claude-sonnet-5-6"),
            purpose="explain",
        )


def test_a_sessions_page_leads_to_each_calls_prompt_reply_tokens_and_time(model, session, admin_client):
    def read(url):
        return BeautifulSoup(admin_client.get(url).text, "html.parser").select_one("#content")

    model.always("A <marquee>protocol</marquee>.", Fail(401))
    explain(session)
    with pytest.raises(KeyRejected):
        explain(session)

    links = read(f"/admin/vector_app/questioningsession/{session.pk}/change/").select(".field-calls a")
    answered, rejected = (read(link["href"]) for link in links)

    call = ModelCall.objects.first()
    assert [block.text for block in answered.select("pre")] == [
        "You explain routing.",
        "What is <marquee>OSPF</marquee>?",
        "Thinking about request 1.",
        "A <marquee>protocol</marquee>.",
    ]
    assert f"{call.tokens}: 9 in, 8 out" in answered.text
    assert f"{call.seconds:.2f} s" in answered.text
    assert "The API key was rejected" in rejected.text
    assert len(read("/admin/vector_app/modelcall/").select("#result_list tbody tr")) == 2


def test_a_labs_budget_counts_its_earlier_turns_and_no_other_labs(model, session, monkeypatch):
    model.always("A protocol.")
    explain(session)
    monkeypatch.setenv("VECTOR_LAB_TOKEN_BUDGET", str(ModelCall.objects.get().tokens))

    with pytest.raises(BudgetSpent):
        explain(session)
    assert explain(QuestioningSession.objects.create(initial_request="RIP")).text == "A protocol."


def test_a_lab_that_is_deleted_during_a_call_keeps_no_record_and_breaks_nothing(model, transactional_db):
    session = QuestioningSession.objects.create(initial_request="OSPF")
    QuestioningSession.objects.all().delete()
    model.always("A protocol.")

    assert explain(session).text == "A protocol."
    assert not ModelCall.objects.exists()
