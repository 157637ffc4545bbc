from random import Random

import pytest

from tests.bench import blueprint, composed
from tests.network.topics.policies import CASES, DENY_THE_REST, VLANS, place, rule
from vector_app.network.blueprint.statements import BadStatement, Conflict, state
from vector_app.network.ios.offline import solved_configs
from vector_app.network.lab.file import dump_lab, parse_lab
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.topics import compose
from vector_app.network.topics.composer.topic import gets_through


def solved(topics, *statements, **details):
    configs = solved_configs(composed(topics, *statements, **details))
    return "\n".join(" ".join(line.split()) for config in configs.values() for line in config)


def missed(topics, *statements, **details):
    rows = compose(blueprint(topics, *statements, **details)).requirements()
    return [row.detail for row in rows if row.is_missed]


@pytest.mark.parametrize("name", CASES)
def test_all_that_is_stated_is_found_in_the_lab(name):
    topics, statements, details = CASES[name]
    assert missed(topics, *statements, **details) == []


@pytest.mark.parametrize(
    ("topics", "statements", "lines"),
    [
        ("acl-standard", [state("network.subnets", "172.20.30.0/24")], ["access-list 10 deny 172.20.30.0 0.0.0.255"]),
        ("acl-standard", [state("acl.named", True)], ["ip access-list standard NO-GUESTS"]),
        ("acl-standard ssh", [state("acl.vty", True), state("acl.numbered", True)], ["access-class 30 in"]),
        ("acl-extended", [rule("permit", service=each) for each in ("tcp/8443", "tcp/25")], ["eq 8443", "eq smtp"]),
        ("acl-extended", [rule("deny", service="tcp/3389"), state("acl.numbered", True)], ["100 deny tcp", "eq 3389"]),
        ("acl-extended", [state("acl.vty", True)], ["access-class ADMIN-ONLY in"]),
        ("acl-extended", [state("acl.name", "WEB-ONLY")], ["ip access-group WEB-ONLY in"]),
        ("nat", [state("nat.has_dynamic", True)], ["ip nat inside source list 2 pool PUBLIC"]),
        ("nat", [state("nat.has_overload", True)], ["source list 1 interface GigabitEthernet0/1 overload"]),
        ("nat", [state("nat.static", {"port": 25})], ["static tcp 192.168.100.10 25 203.0.113.6 25"]),
        ("nat", [state("nat.access_list", "110"), state("nat.sources", "10.1.1.0/24")], ["110 permit ip 10.1.1.0"]),
    ],
)
def test_what_a_request_states_is_in_the_solved_configs(topics, statements, lines):
    config = solved(topics, *statements)
    assert [line for line in lines if line not in config] == []


def test_a_kind_of_nat_that_was_excluded_is_left_out():
    assert "overload" not in solved("nat", state("nat.has_overload", False))


def test_an_exception_comes_before_its_rule_whichever_was_stated_first():
    config = solved("acl-extended", rule("deny", "PC1 LAN", "SRV"), rule("permit", "PC1", "SRV", "tcp/80"))
    assert config.index("100 permit tcp host") < config.index("100 deny ip")


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("one way between VLANs", ["established", "echo-reply"]),
        (
            "a closed LAN with two gateways and leases",
            ["permit udp any any eq bootps", "permit ip host 192.168.1.3 any"],
        ),
        ("a list on a link that runs OSPF", ["permit ospf any any\naccess-list 100 deny ip any any"]),
    ],
)
def test_replies_and_the_traffic_that_runs_the_network_survive(name, lines):
    topics, statements, details = CASES[name]
    config = solved(topics, *statements, **details)
    assert [line for line in lines if line not in config] == []


def test_both_gateways_of_a_lan_get_its_list():
    topics, statements, details = CASES["a closed LAN with two gateways and leases"]
    assert solved(topics, *statements, **details).count("ip access-group 100 in") == 2


def test_other_topics_are_told_what_a_list_stops_replies_included():
    network = compose(blueprint("acl-standard", rule("deny", "PC1 LAN", "PC2 LAN"))).network
    pc1, pc2, pc3 = (network.interfaces(network.device(name))[0] for name in ("PC1", "PC2", "PC3"))
    assert not gets_through(network, pc1, pc2)
    assert not gets_through(network, pc2, pc1, 80)
    assert gets_through(network, pc1, pc3)


def test_a_rule_that_no_router_can_enforce_is_not_kept():
    together = [state("interface.vlan", 10, device=name) for name in ("PC1", "PC2")]
    [reason] = missed("acl-extended", *VLANS, *together, rule("deny", "PC1", "PC2"))
    assert "one subnet" in reason


def test_a_standard_number_cannot_hold_a_rule_about_a_service():
    assert any(
        "no list 10" in reason for reason in missed("acl-extended", rule("deny", "PC1", "SRV", "ping", item="10"))
    )


def test_a_place_that_the_traffic_does_not_cross_is_not_kept_and_the_policy_still_holds():
    [reason] = missed("acl-extended", rule("deny", "PC1", "SRV"), place(facing="PC1 LAN", direction="out"))
    assert "applied at R1" in reason


@pytest.mark.parametrize(
    "statements",
    [
        [rule("permit", "PC1", "SRV", "tcp/80"), rule("deny", "PC1", "SRV", "tcp/80")],
        [state("nat.pool_first", "200.1.1.9"), state("nat.pool_last", "200.1.1.2")],
        [state("nat.static", {"inside": host, "outside": "200.1.1.1"}) for host in ("10.1.1.5", "10.1.1.6")],
    ],
)
def test_statements_that_cannot_both_hold_are_quoted(statements):
    with pytest.raises(Conflict) as conflict:
        composed("", *statements)
    assert list(conflict.value.statements) == statements


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("acl.name", "200"),
        ("acl.entry", "permit everything"),
        ("acl.entry", "end"),
        ("acl.rule", {"action": "deny", "service": "tcp/70000"}),
        ("nat.pool_first", "224.0.0.1"),
    ],
)
def test_a_value_that_the_console_would_refuse_cannot_be_stated(key, value):
    with pytest.raises(BadStatement):
        state(key, value)


ENDS = [
    "PC1",
    "PC2 LAN",
    "Sales",
    "SRV",
    "servers",
    "10.7.1.0/24",
    "10.7.1.64/26",
    "internet",
    "R1",
    "any",
    "pcs",
    None,
]
SERVICES = ["ip", "ip", "ping", "tcp/80", "tcp/23", "udp/53", "tcp/20-21", "vty", "tcp", "established"]
OTHERS = ["nat", "ospf", "dhcp", "inter-vlan", "fhrp", "ssh", "rip", "acl-standard"]


def random_policy(seed):
    random = Random(seed)
    statements = []
    for _ in range(random.randint(1, 4)):
        action, (source, target) = random.choice(["permit", "deny"]), random.sample(ENDS, 2)
        statements.append(rule(action, source, target, random.choice(SERVICES)))
    statements += random.sample(
        [DENY_THE_REST, state("acl.name", "MINE"), place(direction="out")], random.randint(0, 2)
    )
    topics = [random.choice(["acl-standard", "acl-extended"]), *random.sample(OTHERS, random.randint(0, 3))]
    return " ".join(dict.fromkeys(topics)), statements


@pytest.mark.parametrize(
    "seed", [pytest.param(seed, marks=pytest.mark.full if seed > 15 else ()) for seed in range(200)]
)
def test_any_policy_gives_a_lab_that_never_expects_what_it_stops_or_is_refused_with_a_reason(seed):
    topics, statements = random_policy(seed)
    try:
        composition = compose(blueprint(topics, *statements))
    except ImpossibleSpec as refusal:
        assert str(refusal)
        return
    composition.requirements()
    probes = [check for check in composition.lab.checks if check.type in ("ping", "connect") and not check.cut]
    passing = {check.model_copy(update={"succeeds": False}).claim() for check in probes if check.succeeds}
    assert passing.isdisjoint(check.claim() for check in probes)


@pytest.mark.parametrize(
    ("topic", "change"),
    [
        ("acl-extended", rule("deny", "PC2", "SRV", "tcp/21")),
        ("acl-standard", state("lab.topic", "taught", item="ssh")),
        ("nat", state("nat.access_list", "7")),
    ],
)
def test_a_change_takes_none_of_the_first_tasks_away(topic, change):
    first = compose(blueprint(topic))
    changed = compose(first.blueprint.stating([change]))
    assert {task.id for task in first.lab.tasks} <= {task.id for task in changed.lab.tasks}
    assert not [row for row in changed.requirements() if row.is_missed]


def test_a_pc_is_not_put_in_the_prefix_that_it_must_not_reach():
    assert missed("acl-extended", rule("deny", "PC1", "10.7.1.0/24")) == []


@pytest.mark.parametrize("name", [*CASES, "acl-standard", "acl-extended", "nat", "bgp-policy"])
def test_a_policys_checks_survive_the_lab_file(name):
    topics, statements, details = CASES.get(name, (name, [], {}))
    lab = composed(topics, *statements, **details)
    assert parse_lab(dump_lab(lab)).checks == lab.checks
