"""Every part of a request is accounted for before there is a lab."""

import pytest

from vector_app.network.topics import compose
from vector_app.planning import plan_with_defaults

PARTLY_READ = "Beginner OSPF on 3 routers. Paint the cables purple."
CLASH = "Beginner static routing on 2 routers. PC1 is 192.168.1.10/24. PC2 is 192.168.1.10/24."


def states(turn):
    return {row.quote: row.state for row in turn.requirements}


def test_what_was_understood_is_read_with_its_own_words(chat):
    request = "Beginner OSPF on 3 routers, thanks"
    turn = chat(request)

    assert turn.done
    assert {"OSPF": "read", "3 routers": "read"}.items() <= states(turn).items()
    assert all(row.quote in request for row in turn.requirements)


def test_all_that_was_missed_is_put_in_one_question(chat):
    turn = chat(f"{PARTLY_READ} Feed the hamster on R2.")

    assert (turn.done, turn.asks, turn.dialogue.asked_in_words[1:]) == (False, True, [])
    assert "purple" in turn.response
    assert "hamster" in turn.response


@pytest.mark.parametrize("answer", ["1", "yes", "go on without it", "skip", "never mind"])
def test_going_on_without_leaves_the_row_as_not_read(chat, answer):
    turn = chat(PARTLY_READ, answer)

    assert turn.done
    assert [row.state for row in turn.requirements if "purple" in row.quote] == ["not_read"]


@pytest.mark.parametrize("answer", ["2", "no"])
def test_nothing_is_built_while_the_user_rewords_it(chat, answer):
    assert not chat(PARTLY_READ, answer).done
    assert chat(PARTLY_READ, answer, "skip").done


def test_new_words_take_the_place_of_those_that_were_not_read(chat):
    turn = chat("Beginner OSPF on 3 routers. R2 wears the badge 9.9.9.9 proudly.", "R2 has router ID 9.9.9.9")

    assert turn.done
    assert [row for row in turn.requirements if row.is_missed] == []


def test_what_the_lab_would_not_keep_is_asked_about_before_it_is_made(chat):
    turn = chat("Beginner OSPF on 2 routers, with OSPF cost 50 on switch SW1")

    assert not turn.done
    assert "not_kept" in states(turn).values()


def test_with_nobody_to_ask_the_lab_is_made_and_the_rows_are_given():
    turn = plan_with_defaults(PARTLY_READ)

    assert turn.done
    assert "not_read" in states(turn).values()


def test_an_answer_that_is_not_understood_is_asked_about_too(chat):
    assert "banana" in chat("OSPF on 4 routers", "banana").response
    assert chat("OSPF on 4 routers", "banana", "yes").done


@pytest.mark.parametrize(("answer", "host"), [("1", "PC2"), ("2", "PC1")])
def test_a_conflict_quotes_both_sides_and_either_can_be_kept(chat, answer, host):
    asked = chat(CLASH)
    assert "PC1 is 192.168.1.10/24" in asked.response
    assert "PC2 is 192.168.1.10/24" in asked.response

    network = compose(chat(CLASH, answer).blueprint).network

    assert str(network.interfaces(network.device(host))[0].ip) == "192.168.1.10"


def test_a_side_that_a_skip_gives_up_is_not_kept(chat):
    turn = chat(CLASH, "skip")

    assert turn.done
    assert [row.state for row in turn.requirements if "PC1 is" in row.quote] == ["not_kept"]


def test_a_question_from_the_user_is_answered_and_the_open_one_is_shown_again(chat):
    turn = chat("OSPF on 4 routers", "what is DHCP?")

    assert "DHCP leases" in turn.response
    assert (turn.spec.topics, turn.asks, len(turn.choices)) == (["ospf"], False, 3)
