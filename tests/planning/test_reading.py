from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.planning.reading import read, remarks, stated
from vector_app.network.topics import TOPICS
from vector_app.planning.rules.vocabulary import vocabulary
from vector_app.planning.understanding import Understanding


@pytest.mark.parametrize("topic", TOPICS)
def test_every_topic_is_recognised_by_its_title(topic):
    assert read(f"a lab on {vocabulary().topics[topic].title}").topics == [topic]


@pytest.mark.parametrize(
    ("text", "topics"),
    [
        ("opsf on 3 rotuers", "ospf"),
        ("etherchanel and spaning tree", "etherchannel stp"),
        ("ip helper-address", "dhcp"),
        ("practise no shut", "ipv4-addressing"),
        ("so only the admin PC can log in remotely", "acl-standard"),
        ("hand out addresses automatically", "dhcp"),
        ("multi-area OSPF", "ospf-multi-area"),
        ("inter-VLAN routing", "inter-vlan"),
        ("static NAT", "nat"),
        ("floating static routes", "floating-static"),
        ("OSPF with IPv6", "ospfv3"),
        ("BGP", "ebgp"),
        ("BGP with a route reflector", "ibgp"),
        ("an ACL that blocks ssh and snmp to the server", "acl-extended"),
        ("they already know VLANs and trunks, so spanning tree now", "stp"),
        ("hostnames on a router named Nat", "device-basics"),
        ("OSPF for a truck depot", "ospf"),
    ],
)
def test_topics_are_found_by_jargon_typo_command_or_goal(text, topics):
    known = read(text)

    assert (set(known.topics), known.unsupported) == (set(topics.split()), [])


@pytest.mark.parametrize(
    ("text", "topics", "excluded"),
    [
        ("3 routers, no OSPF, only statics", "static-routing", "ospf"),
        ("passwords, nothing about SSH yet", "passwords", "ssh"),
        ("no OSPF, RIP or EIGRP, just static routes", "static-routing", "ospf rip"),
        ("no OSPF, static routes and a default route", "static-routing default-route", "ospf"),
        ("DHCP, but leave NAT out", "dhcp", "nat"),
        ("trunks today, spanning tree comes later", "trunk", "stp"),
        ("RIP instead of OSPF", "rip", "ospf"),
        ("don't skip OSPF", "ospf", ""),
        ("hostname and no ip domain-lookup", "device-basics", ""),
        ("RIP with no auto-summary", "rip", ""),
        ("there are no OSPF neighbours, find out why", "ospf", ""),
        ("static NAT, no PAT", "nat", ""),
    ],
)
def test_negation_reaches_only_as_far_as_it_was_meant(text, topics, excluded):
    known = read(text)

    assert (set(known.topics), set(known.excluded_topics)) == (set(topics.split()), set(excluded.split()))


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("3 routers, no OSPF, only statics", {"routers": 3}),
        ("OSPF for 30 students", {}),
        ("eBGP from AS 100", {}),
        ("one router is still on RIP version 1", {}),
        ("AS 100 routers peer", {}),
        ("VLAN 10 hosts and area 0 routers", {}),
        ("a pair of routers and twenty-one switches", {"routers": 2, "switches": 21}),
        ("a triangle of switches", {"switches": 3}),
        ("2 core and 3 access switches", {"switches": 5}),
        ("a hub router and three spokes", {"routers": 4}),
        ("two boundary routers, six routers in all", {"routers": 6}),
        ("two routers plus an ISP router", {"routers": 3}),
        ("3 sites with 2 routers each", {"routers": 6}),
        ("2 switches, 2 PCs on each", {"switches": 2, "pcs": 4}),
        ("VLSM for LANs of 12 hosts", {}),
        ("45m", {"minutes": 45}),
        ("an hour and a half", {"minutes": 90}),
        ("1h15", {"minutes": 75}),
        ("DHCP with a lease of 8 hours, half an hour", {"minutes": 30}),
    ],
)
def test_only_counts_of_devices_and_minutes_are_taken_as_such(text, counts):
    blueprint = read(text).blueprint
    read_as = {
        group: blueprint.value("network.count", group=group) for group in ("routers", "switches", "hosts", "pcs")
    }
    read_as["minutes"] = blueprint.lab.minutes

    assert {name: count for name, count in read_as.items() if count is not None} == counts


STATED = yaml.safe_load(Path(__file__).with_name("statements.yaml").read_text())


@pytest.mark.parametrize("text", STATED)
def test_what_a_request_says_is_stated(text):
    assert set(STATED[text]) - stated(text) == set()


def test_a_value_that_cannot_be_used_is_not_kept_and_the_rest_are():
    (refused,) = remarks("VLANs 10 and 5000", "not_kept")

    assert "vlan.exists [VLAN 10] = yes" in stated("VLANs 10 and 5000")
    assert refused.quote == "5000"
    assert "4094" in refused.detail


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("trubleshoot RIP", "troubleshoot"),
        ("the PCs can't ping their gateway", "troubleshoot"),
        ("write an ACL so that guests can't ping the server", "build"),
        ("the neighbours are up but one LAN is absent", "troubleshoot"),
        ("a floating static that takes over when the link is down", "build"),
        ("an ACL where sales can reach the server but can't ping it", "build"),
        ("my class is bad at subnetting", "build"),
        ("OSPF, no troubleshooting", "build"),
        ("Extended ACLs. Guests cannot reach the server", "build"),
        ("OSPF on 3 routers. Do not advertise R3's LAN", "build"),
        ("I've never configured SSH and I don't get it", "build"),
        ("OSPF, and don't make it too hard", "build"),
        ("a password lab in which the wrong password is refused", "build"),
    ],
)
def test_a_symptom_asks_for_troubleshooting_and_a_design_does_not(text, kind):
    assert read(text).blueprint.lab.kind == kind


def test_faults_are_asked_for_in_the_topics_own_words(chat):
    assert chat("troubleshoot OSPF, with a wrong area").blueprint.lab.fault == ["area-mismatch"]


WORDS = """no not ospf vlan vlans area areas AS routers switches named called password 0 1 10
99999999999999 10.0.0.0/8 999.1.1.1/40 ::/0 2001:db8::/999 , . and native allowed stub port acl extended
R1 SW1 PC1 G0/1 Fa0/1-3 to on between gateway .1 /24 - : bgp faults minutes hours each R0 process é 路由器 ² ٣ ( ' """


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.one_of(st.text(), st.lists(st.sampled_from(WORDS.split())).map(" ".join)))
def test_any_text_is_read_into_something_that_can_be_stored(text):
    known = read(text)

    assert Understanding.model_validate_json(known.model_dump_json()) == known
