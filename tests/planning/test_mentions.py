"""A subject can be named without being the lesson."""

import pytest

from tests.planning.reading import read


@pytest.mark.parametrize(
    ("text", "topics", "given"),
    [
        ("OSPF is already running, add DHCP", "dhcp", "ospf"),
        ("VLANs, trunks and STP are preconfigured; configure HSRP", "fhrp", "vlan trunk stp"),
        ("configure NAT and OSPF is already running", "nat", "ospf"),
        ("an extended ACL on top of an existing RIP network", "acl-extended", "rip"),
        ("IPv6 static routes", "static-routing", "ipv6-addressing"),
        ("OSPF is already running, and they tune the costs", "ospf", ""),
        ("DHCP is already set up but the PCs get nothing", "dhcp", ""),
    ],
)
def test_what_is_already_configured_is_given_and_not_taught(text, topics, given):
    known = read(text)

    assert (set(known.topics), set(known.given_topics)) == (set(topics.split()), set(given.split()))


@pytest.mark.parametrize(
    ("text", "topics"),
    [
        ("Last week we covered RIP and static routes. Now OSPF, please", "ospf"),
        ("we did EIGRP last term, so IS-IS this time", "isis"),
        ("we did NAT last week and they need another go", "nat"),
        ("they have finished NAT, what next?", ""),
        ("router on a stick for VLANs 10 and 20", "inter-vlan"),
        ("create the VLANs, then router on a stick", "vlan inter-vlan"),
        ("PAT with an ACL to match the inside", "nat"),
        ("PAT with an ACL that blocks one subnet", "nat acl-standard"),
        ("I need a lab on VLANs next week", "vlan"),
        (
            "Static routes.\n1. Address every interface.\n2. Save the configurations.",
            "static-routing ipv4-addressing device-basics",
        ),
        ("Assign the IPv6 addresses", "ipv6-addressing"),
        ("OSPF please. Regards, Pat", "ospf"),
    ],
)
def test_what_was_learned_earlier_or_is_only_a_tool_is_no_topic(text, topics):
    known = read(text)

    assert (set(known.topics), known.given_topics, known.unsupported) == (set(topics.split()), [], [])


def test_an_unsupported_subject_is_named_even_if_it_is_only_to_be_preconfigured():
    assert [subject.name for subject in read("EIGRP is already running, add NAT").unsupported] == ["EIGRP"]


def test_a_later_message_can_make_a_topic_given(chat):
    spec = chat("OSPF and NAT", "OSPF should be preconfigured, beginner").spec

    assert (spec.topics, spec.given_topics) == (["nat"], ["ospf"])


def test_someone_who_cannot_decide_is_offered_their_own_alternatives(chat):
    turn = chat("RIP or OSPF, I can't decide")

    assert turn.choices == ["RIP", "OSPF"]
