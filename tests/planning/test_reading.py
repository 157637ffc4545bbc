import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vector_app.network.lab.spec import Feature, Options, TopicId
from vector_app.planning.rules.reader import RuleReader
from vector_app.planning.rules.vocabulary import vocabulary
from vector_app.planning.understanding import Understanding


def read(text):
    return RuleReader({}).read(text, Understanding())


@pytest.mark.parametrize("topic", TopicId)
def test_every_topic_is_recognised_by_its_title(topic):
    assert read(f"a lab on {vocabulary().topics[topic].title}").topics == [topic]


def test_every_feature_has_words():
    assert set(vocabulary().features) == set(Feature)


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
        ("OSPF on R1-R4", {"routers": 4}),
        ("a triangle of switches", {"switches": 3}),
        ("2 core and 3 access switches", {"switches": 5}),
        ("a hub router and three spokes", {"routers": 4}),
        ("two boundary routers, six routers in all", {"routers": 6}),
        ("two routers plus an ISP router", {"routers": 3}),
        ("3 sites with 2 routers each", {"routers": 6}),
        ("2 switches, 2 PCs on each", {"switches": 2, "hosts": 4}),
        ("VLSM for LANs of 12 hosts", {}),
        ("45m", {"time_minutes": 45}),
        ("an hour and a half", {"time_minutes": 90}),
        ("1h15", {"time_minutes": 75}),
        ("DHCP with a lease of 8 hours, half an hour", {"time_minutes": 30}),
    ],
)
def test_only_counts_of_devices_and_minutes_are_taken_as_such(text, counts):
    assert read(text).spec().constraints.model_dump(exclude_none=True) == counts


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (
            "routers named HQ, Branch1 and Branch2 in a ring",
            {"router_names": ["HQ", "Branch1", "Branch2"], "shape": "ring"},
        ),
        ("static routes on the HQ, Leeds and York routers", {"router_names": ["HQ", "Leeds", "York"]}),
        ("two routers called London and Paris, static routes", {"router_names": ["London", "Paris"]}),
        (
            "switches (Core, Edge-1), and PCs named alice and bob",
            {"switch_names": ["Core", "Edge-1"], "host_names": ["alice", "bob"]},
        ),
        ("OSPF process 10, use 172.16.0.0/16", {"ospf_process": 10, "address_block": "172.16.0.0/16"}),
        ("LANs 10.1.1.0/24 and 10.2.2.0/24", {"networks": ["10.1.1.0/24", "10.2.2.0/24"]}),
        ("subnet 192.168.5.0/24 into four", {"address_block": "192.168.5.0/24"}),
        ("IPv6 from 2001:db8:acad::/48", {"ipv6_block": "2001:db8:acad::/48"}),
        ("enable secret Cl4ss!", {"enable_secret": "Cl4ss!", "features": ["enable-password"]}),
        ("set the vty password to letmein", {"line_password": "letmein", "features": ["vty-password"]}),
        ("SSH with username netops", {"username": "netops", "features": ["local-users"]}),
        (
            "VLANs 10 Sales, 20 HR and 30",
            {"vlans": [{"id": 10, "name": "Sales"}, {"id": 20, "name": "HR"}, {"id": 30}]},
        ),
        ("dot1q, native 99, allowed list 10,20,99, 2 switches", {"native_vlan": 99, "allowed_vlans": [10, 20, 99]}),
        ("eBGP between AS 65010 and AS65020", {"as_numbers": [65010, 65020]}),
        (
            "areas 0, 1 and 2. Area 2 is totally stubby and they summarise area 1",
            {"areas": [{"id": 0}, {"id": 1, "summarise": True}, {"id": 2, "type": "totally-stubby"}]},
        ),
        (
            "extended ACL: allow https and port 8080, block telnet",
            {"permitted_ports": [443, 8080], "denied_ports": [23]},
        ),
        (
            "DR election: R3 wins and R1 can never be elected",
            {"preferred_device": "R3", "ineligible_device": "R1", "features": ["dr-election"]},
        ),
        (
            "static NAT, no PAT, and don't print any commands",
            {"features": ["static-nat"], "excluded_features": ["nat-overload"], "guidance": "hints"},
        ),
        ("troubleshoot OSPF with three faults", {"fault_count": 3}),
    ],
)
def test_stated_options_are_kept(text, options):
    assert read(text).options == Options(**options)


def test_a_value_that_cannot_be_used_is_noted_and_the_rest_are_kept():
    known = read("VLANs 10 and 5000")

    assert [vlan.id for vlan in known.options.vlans] == [10]
    assert "5000" in known.assumptions[0]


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
        ("I've never configured SSH and I don't get it", "build"),
        ("OSPF, and don't make it too hard", "build"),
        ("a password lab in which the wrong password is refused", "build"),
    ],
)
def test_a_symptom_asks_for_troubleshooting_and_a_design_does_not(text, kind):
    assert read(text).spec().kind == kind


def test_faults_are_asked_for_in_the_topics_own_words(chat):
    assert chat("troubleshoot OSPF, with a wrong area").spec.options.fault_kinds == ["area-mismatch"]


WORDS = """no not ospf vlan vlans area areas AS routers switches named called password 0 1 10
99999999999999 10.0.0.0/8 999.1.1.1/40 ::/0 2001:db8::/999 , . and native allowed stub port acl extended
bgp faults minutes hours each R0 process é 路由器 ² ٣ ( ' """


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.one_of(st.text(), st.lists(st.sampled_from(WORDS.split())).map(" ".join)))
def test_any_text_is_read_into_something_that_can_be_stored(text):
    known = read(text)

    assert Understanding.model_validate_json(known.model_dump_json()) == known
