"""Details of a request are acted on, listed as assumptions or refused, and never dropped in silence."""

import pytest

from vector_app.network.lab.spec import Feature, TopicId
from vector_app.network.topics import TOPICS
from vector_app.planning import built_in_planner, plan
from vector_app.planning.rules.reader import RuleReader
from vector_app.planning.rules.vocabulary import vocabulary
from vector_app.planning.understanding import Understanding

FAULTS = {
    TopicId.STATIC_ROUTING: {
        "next-hop": ["wrong next hop"],
        "mask": ["wrong mask"],
        "missing": ["missing route"],
    }
}


def read(text):
    return RuleReader(FAULTS).read(text, Understanding())


@pytest.mark.parametrize(
    ("text", "sizes", "hosts"),
    [
        ("VLSM for LANs of 100, 50 and 12 hosts", [100, 50, 12], None),
        ("subnetting: Engineering needs 300 hosts, Sales 120, HR 40", [300, 120, 40], None),
        ("carve 10.0.0.0/24 into 3 subnets of 20 hosts each", [20, 20, 20], None),
        ("subnetting on 3 routers and 6 PCs", [], 6),
        ("OSPF for a room of 25 PCs", [], None),
    ],
)
def test_the_hosts_that_size_a_lan_are_not_pcs(text, sizes, hosts):
    spec = read(text).spec()

    assert (spec.options.lan_sizes, spec.constraints.hosts) == (sizes, hosts)


@pytest.mark.parametrize(
    ("text", "is_noted"), [("OSPF with 41 PCs", True), ("OSPF with 20 PCs", False), ("VLSM for a LAN of 41 PCs", False)]
)
def test_more_hosts_than_the_rules_will_place_are_not_dropped_in_silence(text, is_noted):
    assert any("hosts stand for" in assumption for assumption in read(text).assumptions) == is_noted


@pytest.mark.parametrize(
    ("text", "asked", "excluded"),
    [
        ("passwords, no telnet", "", "vty-password"),
        ("OSPF, no passive interfaces or loopbacks", "", "passive-interfaces loopbacks"),
        ("OSPF, not network statements", "ospf-interface-commands", ""),
        ("OSPF with network statements", "", "ospf-interface-commands"),
        ("EtherChannel without LACP", "static-etherchannel", ""),
        ("HSRP, not VRRP", "hsrp", "vrrp"),
    ],
)
def test_a_feature_can_be_ruled_out(text, asked, excluded):
    options = read(text).options

    assert (set(options.features), set(options.excluded_features)) == (set(asked.split()), set(excluded.split()))


def test_a_later_message_can_take_a_feature_back(chat):
    options = chat("OSPF with loopbacks", "beginner, and no loopbacks after all").spec.options

    assert (options.features, options.excluded_features) == ([], [Feature.LOOPBACKS])


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("fix static routes: the next hop is incorrect", ["next-hop"]),
        ("fix static routes with bad masks and next hops", ["mask", "next-hop"]),
        ("fix static routing where someone forgot a route", ["missing"]),
        ("fix static routes; the masks are fine, something else is wrong", []),
    ],
)
def test_a_fault_is_named_in_any_word_order(text, kinds):
    assert read(text).options.fault_kinds == kinds


@pytest.mark.parametrize("topic", TOPICS)
def test_every_fault_can_be_asked_for_by_its_first_phrase(topic):
    for kind, (phrase, *_) in TOPICS[topic].fault_kinds.items():
        turn = plan(f"troubleshoot {vocabulary().topics[topic].title}: {phrase}")

        assert turn.spec.options.fault_kinds == [kind]


def test_a_public_prefix_for_nat_is_not_made_a_lan():
    known = read("NAT from 192.168.5.0/24 to the pool 203.0.113.8/29")

    assert "203.0.113" not in known.options.model_dump_json()
    assert "203.0.113.8/29" in known.assumptions[0]


def test_ipv6_lans_give_the_block_that_holds_them():
    known = read("IPv6 with 2001:db8:acad:1::/64 and 2001:db8:acad:2::/64")

    assert str(known.options.ipv6_block) == "2001:db8:acad::/48"
    assert "2001:db8:acad::/48" in known.assumptions[0]


def test_a_short_range_of_vlans_is_all_of_them():
    assert read("a trunk with allowed vlans 10-12").options.allowed_vlans == [10, 11, 12]


@pytest.mark.parametrize(
    ("detail", "noted"),
    [
        ("over serial links", "no serial links"),
        ("with two ISPs", "no second ISP"),
        ("on 2911s", "not the model"),
        ("for Packet Tracer", "simulator"),
        ("where R1 is 10.1.1.1", "Single addresses"),
        ("on g0/1", "Interfaces are chosen"),
        ("with different addresses per student", "`seed`"),
        ("with a worksheet", "no worksheet"),
        ("for a dentist's office", "Only Claude"),
        ("with an extended ACL", "the policy is the lab's own"),
        ("with an extended ACL that allows https and ping", "ping included"),
    ],
)
def test_a_detail_that_no_lab_honours_is_listed_in_the_assumptions(detail, noted):
    turn = plan(f"beginner OSPF {detail}")

    assert turn.done
    assert any(noted in assumption for assumption in turn.spec.assumptions)


@pytest.mark.parametrize(
    "text", ["OSPF on 3 routers from 10.0.0.0/16, no serial links", "eBGP to two ISPs", "LANs 10.1.1.0 255.255.255.0"]
)
def test_a_detail_that_is_honoured_gets_no_such_note(text):
    assert {detail.note for detail in vocabulary().unhonoured}.isdisjoint(read(text).assumptions)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("iBGP on one router", "at least 2 routers"),
        ("OSPF on 500 routers", "at most 20 routers"),
        ("a /29 for ten LANs", "too small for 10 LANs"),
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
    ("text", "denied"),
    [
        ("an extended ACL that stops the guests reaching our web server", [80, 443]),
        ("an extended ACL that blocks telnet to the web server", [23]),
    ],
)
def test_a_web_server_stands_for_its_ports_where_none_is_named(text, denied):
    assert read(text).options.denied_ports == denied
