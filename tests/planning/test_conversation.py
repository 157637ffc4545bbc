import pytest

from vector_app.network.lab.spec import Level
from vector_app.planning import Dialogue, UnreadableRequest, plan
from vector_app.planning.answers import skip_phrase

ROUTING_ONLY = ("static-routing", "ospf", "ipv4-addressing")


def test_a_request_with_a_topic_and_a_level_gets_no_question(chat):
    turn = chat("a beginner lab about Cisco router passwords, 20 minutes")

    assert turn.done
    assert (turn.spec.topics, turn.spec.level, turn.spec.constraints.time_minutes) == (["passwords"], "beginner", 20)


def test_a_missing_level_is_asked_about_with_choices_and_a_default(chat):
    turn = chat("OSPF on 4 routers")

    assert not turn.done
    assert len(turn.choices) == 3
    assert f"1. {turn.choices[0]} (default)" in turn.response


@pytest.mark.parametrize(
    ("answer", "level"),
    [
        ("3", Level.ADVANCED),
        ("the first one", Level.BEGINNER),
        ("Advanced: the guide gives only the requirements", Level.ADVANCED),
        ("they're total begginers", Level.BEGINNER),
        ("yes", Level.BEGINNER),
        ("default", Level.BEGINNER),
        ("skip", Level.BEGINNER),
        ("2", Level.INTERMEDIATE),
    ],
)
def test_an_answer_may_be_a_number_a_choice_or_free_text(chat, answer, level):
    turn = chat("OSPF on 4 routers", answer)

    assert (turn.done, turn.spec.level, turn.spec.constraints.routers) == (True, level, 4)


@pytest.mark.parametrize(
    ("answer", "topics", "routers"),
    [
        ("1, but on 6 routers", ["ospf", "dhcp"], 6),
        ("3 routers, easy", ["ospf", "dhcp"], 3),
        ("easy, and add NAT too", ["ospf", "dhcp", "nat"], 4),
        ("easy, with RIP instead of OSPF", ["dhcp", "rip"], 4),
        ("actually just VLANs, easy", ["vlan"], 4),
    ],
)
def test_a_later_answer_overrides_an_earlier_one(chat, answer, topics, routers):
    turn = chat("OSPF and DHCP on 4 routers", answer)

    assert (turn.done, turn.spec.topics, turn.spec.constraints.routers) == (True, topics, routers)


@pytest.mark.parametrize("message", ["skip", "Just build it!", "ok, you choose", "I don't care, just build it please"])
def test_a_whole_message_can_be_a_skip(message):
    assert skip_phrase(message)


@pytest.mark.parametrize("message", ["don't skip OSPF", "the next hop is 10.0.0.1", "skip the ACL part", "ok", ""])
def test_a_skip_word_inside_a_message_is_not_a_skip(message):
    assert skip_phrase(message) is None


def test_a_vague_request_is_offered_topics_that_fit_it(chat):
    assert "VLANs" in chat("switching stuff").choices
    assert chat("something on redundancy", "EtherChannel").spec.topics == ["etherchannel"]


def test_a_skip_after_a_vague_request_chooses_a_topic_and_says_so(chat):
    turn = chat("a dynamic routing protocol, but not OSPF", "you choose")

    assert (turn.done, turn.spec.topics) == (True, ["rip"])
    assert "named no topic" in turn.spec.assumptions[0]


def test_off_topic_text_is_refused_even_after_a_skip(chat):
    turn = chat("an easy lasagne for six", "just build it")

    assert not turn.done
    assert "networking" in turn.response


@pytest.mark.parametrize("answers", [[], ["skip"], ["EIGRP!"] * 7])
def test_an_unsupported_subject_is_named_and_never_swapped(chat, answers):
    turn = chat("a beginner EIGRP lab", *answers)

    assert (turn.done, turn.unsupported, turn.spec.topics) == (False, ["EIGRP"], [])
    assert "nearest supported topic is OSPF" in turn.response


@pytest.mark.parametrize("answers", [["yes"], ["ok, OSPF then"], ["skip", "1"]])
def test_the_nearest_topic_is_used_once_the_user_accepts_it(chat, answers):
    turn = chat("a beginner EIGRP lab on 3 routers", *answers)

    assert (turn.done, turn.spec.topics, turn.spec.constraints.routers) == (True, ["ospf"], 3)


def test_a_topic_outside_the_catalogue_is_not_supported_yet(chat):
    turn = chat("RIP, beginner", supported=ROUTING_ONLY)

    assert turn.unsupported == ["RIP"]
    assert "not supported yet" in turn.response


@pytest.mark.parametrize("answer", ["yes", "go on without it", "no SNMP then", "skip"])
def test_a_mixed_request_is_asked_whether_to_go_on_without(chat, answer):
    assert "go on without SNMP?" in chat("beginner OSPF and SNMP").response

    turn = chat("beginner OSPF and SNMP", answer)

    assert (turn.done, turn.spec.topics) == (True, ["ospf"])


@pytest.mark.parametrize("request_text", ["beginner OSPF and SNMP", "beginner OSPF on 500 routers"])
def test_nothing_is_given_up_when_the_answer_is_no(chat, request_text):
    assert not chat(request_text, "no").done


def test_a_chosen_topic_and_its_assumption_go_when_the_user_names_another(chat):
    spec = chat("something on routing", "you choose", "actually make it OSPF, advanced").spec

    assert (spec.topics, [each for each in spec.assumptions if "named no topic" in each]) == (["ospf"], [])


def test_a_mixed_request_is_refused_by_name_when_nobody_can_be_asked(planner_for):
    planner = planner_for()

    turn = planner.conclude(planner.hear(Dialogue(), "OSPF and SNMP"), unattended=True)

    assert (turn.done, turn.unsupported) == (False, ["SNMP"])


def test_a_contradiction_is_asked_about_with_ways_out_that_work(chat):
    assert "has 500" in chat("easy OSPF on 500 routers").response
    assert chat("easy OSPF on 500 routers", "1").done
    assert chat("easy OSPF on 500 routers", "ok 5 routers").spec.constraints.routers == 5
    assert "has 500" in chat("easy OSPF on 500 routers", "skip").spec.assumptions[0]


def test_a_count_that_was_only_implied_gives_way(chat):
    assert chat("teach a router OSPF, easy").done


def test_no_question_is_asked_twice_and_there_are_at_most_five(chat):
    turn = chat("EIGRP", "EIGRP", "MPLS", "QoS", "VTP", "PPP", "SNMP", "NTP")

    assert len(turn.dialogue.asked) == len(set(turn.dialogue.asked)) == 5
    assert "?" not in turn.response


def test_another_language_is_picked_over_and_confirmed(chat):
    request = "necesito una práctica de OSPF con tres routers para principiantes"

    assert "ANTHROPIC_API_KEY" in chat(request).response
    assert "OSPF, routers: 3" in chat(request).response
    assert chat(request, "sí").done
    assert chat(request, "no").spec.topics == []


@pytest.mark.parametrize(("text", "cause"), [(" \n", "empty"), ("x" * 20_001, "20,000")], ids=["empty", "huge"])
def test_empty_or_oversized_text_is_refused_with_the_cause(text, cause):
    with pytest.raises(UnreadableRequest, match=cause):
        plan(text)


def test_a_request_at_the_end_of_the_longest_message_is_found(chat):
    assert chat(("Our college is by the sea. " * 800 + "Easy OSPF, please.")[-20_000:]).spec.topics == ["ospf"]


def test_a_number_that_is_no_choice_answers_a_question_about_a_count(chat):
    turn = chat("beginner OSPF on 500 routers", "6")

    assert (turn.done, turn.spec.constraints.routers) == (True, 6)
