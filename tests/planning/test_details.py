"""Details of a request are stated, or reported as not kept or not read, and never dropped in silence."""

import json
import re

import pytest

from tests.planning.reading import read, remarks, stated
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.topics import TOPICS
from vector_app.planning import built_in_planner, plan
from vector_app.planning.rules import reader
from vector_app.planning.rules.vocabulary import vocabulary, words


@pytest.mark.parametrize(
    ("text", "sizes", "pcs"),
    [
        ("VLSM for LANs of 100, 50 and 12 hosts", [100, 50, 12], None),
        ("subnetting: Engineering needs 300 hosts, Sales 120, HR 40", [300, 120, 40], None),
        ("carve 10.0.0.0/24 into 3 subnets of 20 hosts each", [20, 20, 20], None),
        ("subnetting on 3 routers and 6 PCs", [], 6),
        ("OSPF for a room of 25 PCs", [], None),
        ("VLSM for a LAN of 41 PCs", [41], None),
    ],
)
def test_the_hosts_that_size_a_lan_are_not_pcs(text, sizes, pcs):
    blueprint = read(text).blueprint
    named = [each.value for each in blueprint.all("subnet.size")]

    assert (blueprint.value("network.lan_sizes") or named, blueprint.value("network.count", group="pcs")) == (
        sizes,
        pcs,
    )


@pytest.mark.parametrize(
    ("text", "statement"),
    [
        ("passwords, no telnet", "passwords.protect_vty = no"),
        ("OSPF, no passive interfaces or loopbacks", "igp.passive = no"),
        ("OSPF, no passive interfaces or loopbacks", "network.loopbacks = no"),
        ("OSPF, not network statements", "ospf.method = interface"),
        ("EtherChannel without LACP", "etherchannel.lacp = no"),
        ("HSRP, not VRRP", "fhrp.protocol = hsrp"),
    ],
)
def test_a_feature_can_be_ruled_out(text, statement):
    assert statement in stated(text)


def test_a_later_message_can_take_a_feature_back(chat):
    blueprint = chat("OSPF with loopbacks", "beginner, and no loopbacks after all").blueprint

    assert not blueprint.value("network.loopbacks")


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("fix static routes: the next hop is incorrect", ["wrong-next-hop"]),
        ("fix static routes with bad masks and next hops", ["wrong-route-mask", "wrong-next-hop"]),
        ("fix static routing where someone forgot a route", ["missing-route"]),
        ("fix static routes; the masks are fine, something else is wrong", []),
    ],
)
def test_a_fault_is_named_in_any_word_order(text, kinds):
    assert read(text).blueprint.lab.fault == kinds


@pytest.mark.parametrize("topic", TOPICS)
def test_every_fault_can_be_asked_for_by_its_first_phrase(topic):
    for kind, (phrase, *_) in TOPICS[topic].fault_kinds.items():
        known = read(f"troubleshoot {vocabulary().topics[topic].title}: {phrase}")

        assert known.blueprint.lab.fault == [kind]


def test_a_public_prefix_for_nat_is_not_made_a_lan():
    lines = stated("NAT from 192.168.5.0/24 to the pool 203.0.113.8/29")

    assert [line for line in lines if "203.0.113" in line] == ["nat.pool_prefix = 203.0.113.8/29"]


@pytest.mark.parametrize(
    ("detail", "reason"),
    [
        ("over serial links", "no serial links"),
        ("on 2911s", "not the model"),
        ("for Packet Tracer", "simulator"),
        ("with different addresses per student", "`seed`"),
        ("with flash cards", "no slides or drills"),
        ("with a rubric", "no rubric"),
        ("and NTP", "No lab covers NTP"),
    ],
)
def test_a_detail_that_no_lab_honours_is_not_kept_with_the_reason(detail, reason):
    (row,) = remarks(f"beginner OSPF {detail}", "not_kept")

    assert row.quote in detail
    assert reason in row.detail


@pytest.mark.parametrize(
    "text", ["OSPF on 3 routers from 10.0.0.0/16, no serial links", "eBGP to two ISPs", "LANs 10.1.1.0 255.255.255.0"]
)
def test_a_detail_that_is_honoured_gets_no_such_note(text):
    assert remarks(text, "not_kept") == []


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("iBGP on one router", "at least 2 routers"),
        ("OSPF on 500 routers", "at most 20 routers"),
        ("subnet 10.0.0.0/29 for ten LANs", "too small"),
        ("VLSM 192.168.1.0/24 for LANs of 200 and 100 hosts", "too small"),
    ],
)
def test_an_impossible_request_is_asked_about_and_then_refused_with_the_reason(text, reason):
    turn = plan(text)
    refusal = built_in_planner().conclude(turn.dialogue, unattended=True)

    assert turn.asks
    assert reason in turn.response
    assert not refusal.done
    assert reason in refusal.response


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("OSPF with LSA throttling at 50 ms", "LSA throttling at 50 ms"),
        ("OSPF. Paint it purple", "Paint it purple"),
        ("Static routes. S1 takes its time from 10.50.0.1", "S1 takes its time from 10.50.0.1"),
        ("Spanning tree with loop guard", "loop guard"),
    ],
)
def test_what_is_not_understood_is_quoted(text, quote):
    assert [row.quote for row in remarks(text, "not_read")] == [quote]


def test_a_cue_with_no_value_is_shown_a_way_to_say_it():
    (row,) = remarks("HSRP with a high priority", "not_read")

    assert "priority 1" in row.detail


def test_talk_about_the_occasion_is_context():
    text = "Hi! I would love a lab on VLANs for Thursday. Thanks"

    assert [row.quote for row in remarks(text, "context")] == ["Hi", "love", "Thursday", "Thanks"]
    assert remarks(text, "not_read") == []


def test_every_word_that_is_not_filler_is_in_a_verbatim_quote(shared_data):
    for line in (shared_data / "detailed-requests.jsonl").read_text().splitlines():
        text = json.loads(line)["prompt"]
        reading = reader.read(text, Blueprint())
        quotes = [each.quote for each in (*reading.statements, *reading.remarks)]

        assert [quote for quote in quotes if not quote or quote not in text] == []
        unquoted = set(re.findall("[a-z]{2,}", text.lower())) - set(re.findall("[a-z]{2,}", " ".join(quotes).lower()))
        assert unquoted - words("filler") == set(), text
