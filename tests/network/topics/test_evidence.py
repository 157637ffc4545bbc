"""Each stated item is found in the lab that has it, and missed in one that does not."""

import pytest

from tests.bench import blueprint
from vector_app.network.blueprint import sections
from vector_app.network.blueprint.settings import SETTINGS
from vector_app.network.blueprint.statements import state
from vector_app.network.grading.proof import prove
from vector_app.network.topics import compose
from vector_app.network.topics.composer.evidence import FINDERS


def case(topics, key, value, *others, **scope):
    return pytest.param(topics, state(key, value, "it", **scope), others, id=f"{key}={value}")


THREE = state("network.count", 3, group="routers")
TROUBLE = state("lab.kind", "troubleshoot")
VLANS = [state("vlan.exists", True, vlan=vlan) for vlan in (10, 20)]
STATED = [
    case("ospf", "lab.topic", "taught", item="ssh"),
    case("ospf", "lab.topic", "given", item="passwords"),
    case("ospf", "lab.title", "Lab 9"),
    case("ospf", "lab.story", "Tarnwick Clinic"),
    case("ospf", "lab.level", "advanced"),
    case("ospf", "lab.kind", "troubleshoot"),
    case("ospf", "lab.minutes", 77),
    case("ospf", "lab.guidance", "hints"),
    case("ospf", "lab.fault_count", 3, TROUBLE),
    case("ospf", "lab.fault", "area-mismatch", TROUBLE, state("lab.fault_count", 1), device="R3"),
    case("ospf", "lab.reach", {"source": "PC1", "target": "R3"}, THREE),
    case("ospf", "lab.line", {"line": "desc To R2", "under": "int g0/0"}, device="R1"),
    *(
        case("ospf", "network.design", design, state("network.count", 5, group="routers"))
        for design in ("star", "mesh", "segment")
    ),
    *(case("vlan", "network.design", design) for design in ("collapsed-core", "three-tier")),
    case("ospf", "network.count", 5, group="routers"),
    case("vlan ospf", "network.sites", 4),
    case("ospf", "network.lan_count", 2, group="routers"),
    case("vlan", "network.vlan_count", 5),
    case("ospf", "network.cable", {"a": "R1", "a_port": "G0/3", "b": "R2"}),
    case("inter-vlan", "network.routed_uplinks", True),
    case("static-routing", "network.loopbacks", True),
    case("ospf", "network.block", "172.16.0.0/16"),
    case("ospf", "network.lan_block", "172.16.0.0/16"),
    case("ospf", "network.link_block", "10.9.9.0/24"),
    case("ipv6-addressing", "network.ipv6_block", "2001:db8:cafe::/48"),
    case("ospf", "network.subnets", "10.1.1.0/24"),
    case("ipv6-addressing", "network.ipv6_subnets", "2001:db8:77::/64"),
    case("default-route", "network.outside_subnet", "209.165.200.224/30"),
    case("ipv4-addressing", "network.lan_sizes", [500, 50]),
    case("ospf", "network.lan_length", 26),
    case("ospf", "network.link_length", 29),
    case("ospf", "device.kind", "router", device="Mill"),
    case("nat", "device.role", "edge", THREE, device="R1"),
    case("inter-vlan", "device.multilayer", True, device="SW1"),
    case("ospf", "device.position", [3, 4], device="R1"),
    case("ospf", "device.services", [8080], device="PC1"),
    case(
        "ospf", "device.gateway", "10.1.1.254", state("interface.address", "10.1.1.10/24", device="PC1"), device="PC1"
    ),
    case(
        "ipv6-addressing",
        "device.ipv6_gateway",
        "2001:db8:7::f",
        state("interface.ipv6_address", "2001:db8:7::10/64", device="PC1"),
        device="PC1",
    ),
    case("ospf", "interface.address", "10.7.7.1/30", device="R1", peer="R2"),
    case("ipv6-addressing", "interface.ipv6_address", "2001:db8:7::1/64", device="R1", port="G0/1"),
    case("ospf", "interface.host_number", -1, group="pcs"),
    case("ospf", "interface.dhcp", True, device="PC1"),
    case("vlan", "interface.vlan", 20, *VLANS, device="PC1"),
    case("inter-vlan", "subnet.prefix", "10.1.10.0/24", vlan=10),
    case("ipv6-addressing", "subnet.ipv6_prefix", "2001:db8:7::/64", lan="R1"),
    case("ospf", "subnet.name", "Sales", device="R1"),
    case("ipv4-addressing", "subnet.size", 400, lan="R1"),
    case("inter-vlan", "subnet.gateway", "10.1.10.254", vlan=10),
    case("ospf", "subnet.gateway_number", -1),
    case("vlan", "vlan.exists", True, vlan=77),
    case("vlan", "vlan.name", "Faculty", vlan=10),
    case("trunk", "vlan.native", True, vlan=77),
    case("vlan", "vlan.management", True, vlan=77),
    case("vlan", "vlan.parking", True, vlan=77),
]


def row(composition, lab=None, asked=None):
    return next(each for each in composition.requirements(lab, asked) if each.quote == "it")


def test_every_setting_that_belongs_to_no_topic_has_a_finder():
    keys = {key for key, setting in SETTINGS.items() if setting.model.__module__ == sections.__name__}
    assert keys - FINDERS.keys() == set()


@pytest.mark.parametrize(("topics", "statement", "others"), STATED)
def test_it_is_kept_where_it_was_stated_and_not_in_the_lab_made_without_it(topics, statement, others):
    asked = blueprint(topics).stating(others).stating([statement])

    with_it, without = row(compose(asked)), row(compose(blueprint(topics).stating(others)), asked=asked)

    assert (with_it.state, without.state) == ("kept", "not_kept"), (with_it.detail, without.detail)


def test_it_is_the_configs_that_count_and_not_the_plan():
    composition = compose(blueprint("ospf", state("interface.address", "10.7.7.1/30", "it", device="R1", peer="R2")))
    configs = {
        name: [line.replace("10.7.7.1", "10.8.8.1") for line in lines]
        for name, lines in composition.lab.configs.items()
    }

    missed = row(composition, composition.lab.model_copy(update={"configs": configs}))

    assert (missed.state, missed.detail) == ("not_kept", "The lab has R1 Gi0/0: 10.8.8.1/30.")


@pytest.mark.parametrize(
    ("topics", "key", "value", "why"),
    [
        ("ospf", "lab.line", {"line": "frobnicate"}, "R1 refuses `frobnicate`: % Invalid input"),
        ("ospf", "lab.line", {"line": "do reload"}, "not a line of a config"),
        ("ospf", "lab.line", {"line": "shutdown", "under": "interface g0/0"}, "would undo"),
        ("ospf", "lab.line", {"line": "router-id 9.9.9.9", "under": "router ospf 1"}, "would undo"),
        ("ospf", "lab.reach", {"source": "PC1", "target": "Mars"}, "is called Mars"),
        ("vlan", "lab.reach", {"source": "VLAN 10", "target": "VLAN 77"}, "is called VLAN 77"),
        ("ospf", "lab.language", "es", "in English"),
        ("ospf", "lab.goal", "Explain it all", "no task for it"),
    ],
)
def test_what_cannot_be_kept_says_why(topics, key, value, why):
    missed = row(compose(blueprint(topics, state(key, value, "it"))))

    assert missed.state == "not_kept"
    assert why in missed.detail


def test_a_line_may_not_lock_the_learner_out_of_a_troubleshooting_lab():
    line = state("lab.line", {"line": "enable secret cl4ss"}, "it")

    assert row(compose(blueprint("ospf", line))).state == "kept"
    assert "lock the console" in row(compose(blueprint("ospf", line, kind="troubleshoot"))).detail


def test_a_ping_that_a_filter_blocks_is_not_kept_and_not_checked():
    plain = compose(blueprint("acl-standard")).lab
    blocked = next(check for check in plain.checks if check.type == "ping" and not check.succeeds)
    reach = state("lab.reach", {"source": blocked.device, "target": str(blocked.to)}, "it")

    composition = compose(blueprint("acl-standard", reach))

    assert "it is filtered" in row(composition).detail
    assert blocked.model_copy(update={"succeeds": True}) not in composition.lab.checks


@pytest.mark.parametrize("kind", ["build", "troubleshoot"])
def test_stated_lines_and_pings_are_proven(emulator, kind):
    lines = [{"line": "ip domain-name lab.example"}, {"line": "desc Uplink", "under": "int g0/0"}]
    stated = [state("lab.line", line, device="R1") for line in (*lines, {"line": "username ann secret cl4ss"})]
    stated += [state("lab.reach", {"source": source, "target": "pcs"}) for source in ("pcs", "R1")]
    composition = compose(blueprint("static-routing", *stated, routers=2, kind=kind))
    lab = composition.lab

    assert [each for each in composition.requirements() if each.is_missed] == []
    assert ("ip domain name lab.example" in lab.configs["R1"]) == (kind == "troubleshoot")
    assert "every PC must be able to ping every other PC" in lab.scenario + lab.tasks[-1].goal
    assert "PC2 reaches PC1" in map(str, lab.baseline if kind == "troubleshoot" else lab.tasks[-1].checks)
    assert prove(lab).problems == []
