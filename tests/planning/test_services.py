import pytest

from vector_app.models import QuestioningSession
from vector_app.services.main_agent_service import AgentState, MainAgentService
from vector_app.services.questioning_service import QuestioningService

pytestmark = pytest.mark.django_db


@pytest.fixture
def questioning(planner_for):
    return QuestioningService(planner_for())


@pytest.fixture
def converse(questioning):
    def talk(request, *answers, question_count=0):
        session = QuestioningSession.objects.create(initial_request=request, question_count=question_count)
        history = []
        for message in (request, *answers):
            history.append({"role": "user", "content": message})
            decision = MainAgentService(questioning).process_user_message(session, message, history)
            history.append({"role": "assistant", "content": decision.response})
            session = QuestioningSession.objects.get(pk=session.pk)
        return session, decision

    return talk


def test_a_question_is_counted_and_leaves_the_session_questioning(converse):
    session, decision = converse("OSPF on 4 routers")

    assert (decision.action, decision.next_state, session.question_count) == ("ask_question", AgentState.QUESTIONING, 1)
    assert decision.choices[0] in decision.question
    assert session.facts["unknowns"] == ["level"]


def test_answers_lead_through_extracted_to_ready(converse):
    session, decision = converse("something on routing", "2", "advanced")

    assert decision.action == "proceed"
    assert session.state_path == ["idle", "questioning", "extracted", "ready"]
    assert (session.spec["topics"], session.spec["level"]) == (["ospf"], "advanced")


def test_a_skip_enters_all_five_states(converse):
    session, decision = converse("OSPF on 4 routers", "just build it")

    assert (decision.action, decision.next_state) == ("skip", AgentState.READY)
    assert session.state_path == ["idle", "questioning", "skip", "extracted", "ready"]


def test_a_skip_does_not_get_past_an_unsupported_subject(converse):
    session, decision = converse("MPLS", "skip")

    assert (decision.next_state, decision.unsupported, session.question_count) == (AgentState.QUESTIONING, ["MPLS"], 1)


def test_at_the_cap_the_planner_proceeds_and_gives_that_as_its_reason(converse):
    _, decision = converse("OSPF on 4 routers", question_count=5)

    assert (decision.action, decision.next_state) == ("proceed", AgentState.READY)
    assert "cap" in decision.reasoning


@pytest.mark.parametrize(("request_text", "state"), [("OSPF", "ready"), ("OSPF and QoS", "questioning")])
def test_defaults_finish_a_session_unless_something_is_unsupported(questioning, request_text, state):
    session = QuestioningSession.objects.create(initial_request=request_text)

    decision = MainAgentService(questioning).take_defaults(session)

    assert (decision.next_state, session.state, "QoS" in decision.response) == (state, state, state != "ready")


def test_facts_come_from_the_user_and_never_from_the_planners_own_messages(questioning):
    history = [
        {"role": "assistant", "content": "I'm now designing an advanced BGP network of 9 routers..."},
        {"role": "user", "content": "3 routers in a ring, with a printable handout"},
    ]

    assert questioning.extract_facts(chat_history=history, initial_request="OSPF") == {
        "goals": ["OSPF"],
        "explicit_requirements": ["routers: 3", "Design: ring"],
        "ui_mentions": ["a printable handout"],
        "unknowns": ["level"],
    }


def test_a_numbered_answer_in_a_transcript_is_read_against_its_question(questioning):
    question = questioning.generate_question(chat_history=[], initial_request="routing", question_count=0)
    history = [{"role": "assistant", "content": question}, {"role": "user", "content": "2"}]

    assert questioning.extract_facts(chat_history=history, initial_request="routing")["goals"] == ["OSPF"]
