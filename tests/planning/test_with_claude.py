"""Conversations through the Lab API and the real SDK, with the stand-in as the model."""

import json

import pytest
from click.testing import CliRunner

from tests.lab_client import said
from tests.planning.replies import DECISION, ENOUGH, more, offer, question, reading, stated, topic, worded
from vector_app.cli.plan import plan
from vector_app.models import Lab, ModelCall
from vector_app.network.blueprint.settings import SETTINGS
from vector_app.network.topics import TOPICS
from vector_app.prompts.main_agent import SUFFICIENCY_DECISION_SYSTEM_PROMPT
from vector_app.services.labs import session_messages
from vector_app.services.questioning_service import get_questioning_service

HAIKU = "claude-haiku-4-5"
LEVEL = question("level", "¿Para quién es?", offer("Principiantes", "beginner"), offer("Expertos", "advanced"))
ROUTERS = question("routers", "How many routers?", *(offer(f"{n} routers", routers=n) for n in (2, 3, 4)))
GOAL = "Give an interface a secondary address"


def begin(api, prompt):
    lab = api.create(prompt)
    return lab, api.chat(lab, prompt).json()


def test_a_complete_request_costs_two_calls_even_when_it_is_sent_again(api, claude):
    names = [stated("device.kind", "router", device=name) for name in ("Ann", "Bob", "Cy")]
    more = [topic("passwords", use="given"), stated("lab.story", "a dentist's office")]
    claude.on("Reading", reading(details={"routers": 3}, statements=[*names, *more]))

    lab, reply = begin(api, "Three boxes at a dentist's that find their own paths")

    spec = reply["exercise_spec"]
    assert (spec["topics"], spec["given_topics"], spec["setting"]) == (["ospf"], ["passwords"], "a dentist's office")
    assert spec["constraints"]["routers"] == 3
    assert "Device for Cy: router" in reply["requirements"][0]["detail"]
    assert (len(claude.requests), ModelCall.objects.count()) == (2, 2)
    assert (api.status(lab)["planned_by"], reply["notice"]) == (HAIKU, None)


def test_the_sufficiency_decision_goes_to_haiku_with_its_own_settings(api, claude):
    api.create("OSPF for beginners")

    (request,) = claude.asked(DECISION)
    assert request.system == SUFFICIENCY_DECISION_SYSTEM_PROMPT
    assert (request.model, request.body["temperature"], request.body["max_tokens"]) == (HAIKU, 0.1, 500)


def test_the_model_is_told_every_topic_and_setting_and_what_the_console_runs(api, claude):
    api.create("OSPF for beginners")

    (request,) = claude.asked("Reading")
    assert all(f"- {topic}: " in request.system for topic in TOPICS)
    assert [key for key in SETTINGS if f"- {key}: " not in request.system] == []
    assert "maximum-paths <paths:1-32>" in request.system


@pytest.mark.parametrize(("answer", "level"), [("1", "beginner"), ("Principiantes", "beginner"), ("skip", "advanced")])
def test_a_conversation_in_spanish_ends_on_a_choice_or_a_skip_at_no_cost(api, claude, answer, level):
    claude.on("Reading", reading(level=None, language="es"))
    claude.on(DECISION, more("level"))
    claude.on("OwnQuestion", LEVEL)
    lab, first = begin(api, "Quiero una práctica de OSPF")

    spec = api.chat(lab, answer).json()["exercise_spec"]

    assert first["response"].splitlines()[:3] == ["¿Para quién es?", "1. Principiantes", "2. Expertos (por defecto)"]
    assert (spec["language"], spec["level"], len(claude.requests)) == ("es", level, 3)


def test_a_skip_in_another_language_is_a_skip(api, claude):
    claude.on("Reading", reading(level=None, language="es"), reading(level=None, language="es", wants_defaults=True))
    claude.on(DECISION, more("level"))
    claude.on("OwnQuestion", LEVEL)
    lab = api.create("Quiero una práctica de OSPF")

    assert api.chat(lab, "hazlo ya").json()["done"]
    assert "skip" in Lab.objects.get().session.state_path


@pytest.mark.parametrize("answer", ["3", "6"])
def test_a_bare_number_answers_a_question_about_a_count(api, claude, answer):
    claude.on(DECISION, more("routers"))
    claude.on("OwnQuestion", ROUTERS)

    reply = api.chat(api.create("OSPF for beginners"), answer).json()

    assert (reply["exercise_spec"]["constraints"]["routers"], len(claude.requests)) == (int(answer), 3)


def test_a_choice_that_sets_nothing_is_read(api, claude):
    claude.on("Reading", reading(), reading(["ospf", "passwords"]))
    claude.on(DECISION, more("extras"), ENOUGH)
    claude.on("OwnQuestion", question("extras", "Anything else?", offer("Add passwords"), offer("Nothing")))

    reply = api.chat(api.create("OSPF for beginners"), "1").json()

    assert reply["exercise_spec"]["topics"] == ["ospf", "passwords"]
    assert 'new message: "Add passwords' in claude.asked("Reading")[-1].prompt


def test_a_model_that_never_stops_asking_gets_five_questions(api, claude):
    asks = ["Which shape?", "What names?", "How long is the class?", "Any story?", "Use loopbacks?", "A sixth?"]
    claude.on(DECISION, more("everything"))
    claude.on("OwnQuestion", *(question(ask, ask, offer("This"), offer("That")) for ask in asks))
    lab = api.create("OSPF for beginners")

    done = [api.chat(lab, f"my answer {letter}").json()["done"] for letter in "abcde"]

    assert (done, Lab.objects.get().session.question_count) == ([False] * 4 + [True], 5)


@pytest.mark.parametrize("again", [{"ask": "What size?"}, {"about": "size", "ask": "How many routers??"}])
def test_a_question_is_not_asked_twice_under_other_words_or_another_name(api, claude, again):
    claude.on(DECISION, more("routers"))
    claude.on("OwnQuestion", ROUTERS, ROUTERS | again)

    assert api.chat(api.create("OSPF for beginners"), "not sure").json()["done"]


def test_a_model_that_has_enough_cannot_waive_the_topic(api, claude):
    claude.on("Reading", reading([], suggested_topics=["passwords", "nonsense", "ospf"]))
    lab, first = begin(api, "Something for Tuesday")

    assert first["choices"] == ["«Passwords»", "«OSPF»"]
    assert api.chat(lab, "«OSPF»").json()["exercise_spec"]["topics"] == ["ospf"]
    assert len(claude.requests) == 3


def test_a_model_that_has_enough_cannot_waive_an_impossible_count(api, claude):
    claude.on("Reading", reading(details={"routers": 500}))
    lab, first = begin(api, "OSPF on 500 routers")

    assert "500" in first["response"]
    assert api.chat(lab, "6").json()["exercise_spec"]["constraints"]["routers"] == 6


@pytest.mark.parametrize(
    ("prompt", "claim", "name"),
    [
        ("Un laboratorio de EIGRP", {"topics": ["ospf"]}, "EIGRP"),
        ("Cisco's own IGP", {"topics": ["eigrp"]}, "EIGRP"),
        ("Cisco's own IGP", {"own_goals": ["Configure EIGRP on two routers"]}, "EIGRP"),
        ("Routing by pigeon", {"topics": ["avian-carriers"]}, "avian-carriers"),
        ("Token Ring", {"unsupported": [{"name": "Token Ring", "nearest": ["nonsense"]}]}, "Token Ring"),
    ],
    ids=["swapped", "as a topic", "as a goal", "unknown", "admitted"],
)
def test_an_unsupported_subject_is_named_and_not_swapped_even_after_a_skip(api, claude, prompt, claim, name):
    claude.on("Reading", reading(**{"topics": [], "language": "es"} | claim))
    lab, first = begin(api, prompt)

    skipped = api.chat(lab, "skip").json()

    assert first["unsupported"] == skipped["unsupported"] == [name]
    assert skipped["response"].startswith(f"«Labs on {name} are not supported")
    assert len(claude.requests) == 3


def test_wording_that_hides_the_unsupported_subject_is_sent_back(api, claude):
    claude.on("Wording", lambda request: worded(request) | {"problem": "Good news!"}, worded)

    _, reply = begin(api, "OSPF and MPLS")

    assert "MPLS" in reply["response"]
    assert "Good news" not in reply["response"]


def test_a_passing_mention_is_named_in_the_assumptions(api, claude):
    claude.on("Reading", reading(mentioned_in_passing=["eigrp"]))

    _, reply = begin(api, "OSPF, ohne EIGRP")

    assert "EIGRP" in " ".join(reply["exercise_spec"]["assumptions"])


def test_an_own_goal_stands_in_for_a_topic(api, claude):
    claude.on("Reading", reading([], own_goals=[GOAL]))

    _, reply = begin(api, "Two addresses on one port")

    assert (reply["exercise_spec"]["topics"], reply["exercise_spec"]["own_goals"]) == ([], [GOAL])


def test_own_goals_are_named_when_the_key_stops_working(api, claude):
    claude.on("Reading", reading(own_goals=[GOAL]))
    lab = api.create("OSPF, and two addresses on one port")
    claude.key = "rotated"

    reply = api.chat(lab, "make it 3 routers").json()

    assert not reply["done"]
    assert GOAL in reply["response"]
    assert GOAL in " ".join(api.chat(lab, "1").json()["exercise_spec"]["assumptions"])


def test_progress_is_shown_to_the_model_as_context_and_not_as_the_message(api, claude):
    lab = api.create("OSPF for beginners")
    session_messages.report_progress(Lab.objects.get().session_id, "Now designing nine MPLS routers...")

    reply = api.chat(lab, "thanks a lot").json()

    context, _, message = claude.asked("Reading")[-1].prompt.partition("The user's new message")
    assert 'assistant: "Now designing nine MPLS routers..."' in context
    assert ("MPLS" in message, reply["done"]) == (False, True)


def test_a_key_pasted_into_the_chat_is_not_stored(api, claude):
    lab = api.create(f"OSPF, key {claude.key}")
    api.chat(lab, f"I said {claude.key}")

    assert len(said(api.status(lab), "user")) == 2
    assert claude.key not in json.dumps(api.status(lab))


def test_the_facts_of_a_transcript_take_one_call(claude):
    claude.on("Reading", reading(details={"routers": 3}, ui_mentions=["un diagrama"]))
    history = [{"role": "user", "content": "tres routers"}, {"role": "user", "content": "con un diagrama"}]

    facts = get_questioning_service().extract_facts(chat_history=history, initial_request="OSPF")

    assert (facts["goals"], facts["ui_mentions"], len(claude.requests)) == (["OSPF"], ["un diagrama"], 1)


def test_the_plan_command_says_what_made_the_plan_and_why(claude):
    reply = json.loads(CliRunner().invoke(plan, ["OSPF pour débutants"]).stdout)

    assert (reply["done"], reply["made_by"], len(claude.requests)) == (True, HAIKU, 2)
    assert ENOUGH["reasoning"] in reply["reasoning"]
