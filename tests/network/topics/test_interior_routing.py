import pytest

from tests.bench import blueprint, composed, named
from tests.network.topics.interior_routing import INTERIOR, REQUESTS
from vector_app.network.blueprint.statements import Conflict, state
from vector_app.network.ios.offline import solved_configs
from vector_app.network.topics import TOPICS, compose


def solved(lab):
    return {name: "\n".join(lines) for name, lines in solved_configs(lab).items()}


@pytest.mark.parametrize(
    ("topics", "statement", "line"),
    [
        ("ospf", state("ospf.costs", True), "auto-cost reference-bandwidth 10000"),
        ("ospf", state("ospf.authentication", "md5"), "ip ospf authentication message-digest"),
        ("ospf", state("ospf.method", "interface"), "ip ospf 1 area 0"),
        ("ospf", state("ospf.method", "quad-zero"), "network 10.0.12.1 0.0.0.0 area 0"),
        ("ospf", state("ospf.network_type", "point-to-point"), "ip ospf network point-to-point"),
        ("ospf", state("ospf.timers", True), "ip ospf hello-interval 5"),
        ("ospf", state("network.loopbacks", True), "router-id 10.255.0.1"),
        ("ospf", state("ospf.role", "dr", device="R1"), "ip ospf priority 200"),
        ("ospf", state("ospf.role", "never", device="R1"), "ip ospf priority 0"),
        ("ospf", state("ospf.areas", 51), "area 51"),
        ("ospf", state("ospf.hello", 3, device="R2"), "ip ospf hello-interval 3"),
        ("ospf ospf-multi-area", state("ospf_area.type", "nssa", item="4"), "area 4 nssa"),
        ("rip", state("rip.version", "2"), "passive-interface"),
    ],
)
def test_what_was_asked_for_is_in_the_answer(topics, statement, line):
    assert line in solved(composed(topics, statement))["R1"]


@pytest.mark.parametrize("kind", ["build", "troubleshoot"])
@pytest.mark.parametrize("name", REQUESTS)
def test_every_detail_is_kept(name, kind):
    rows = compose(REQUESTS[name].stating([state("lab.kind", kind)])).requirements()
    assert [row for row in rows if row.is_missed] == []


@pytest.mark.parametrize("topic", INTERIOR)
def test_each_fault_that_is_named_is_planted(topic):
    for kind in TOPICS[topic].fault_kinds:
        (ticket,) = composed(topic, state("lab.fault", kind), kind="troubleshoot").tasks
        assert ticket.fault.kind == kind


@pytest.mark.parametrize("topic", ["ospf", "ospfv3", "rip", "isis"])
def test_passive_interfaces_can_be_refused(topic):
    assert "passive" not in "".join(solved(composed(topic, state("igp.passive", False))).values())


def test_only_the_interfaces_that_are_named_are_passive():
    configs = solved(composed("ospf", state("igp.passive", True, lan="R2"), routers=3))
    assert [name for name, config in configs.items() if "passive" in config] == ["R2"]


def test_a_lan_that_is_all_that_joins_two_routers_is_not_passive():
    addresses = {"R1": "10.1.1.1/24", "R2": "10.1.1.2/24", "PC1": "10.1.1.10/24"}
    statements = [state("interface.address", address, device=name) for name, address in addresses.items()]
    lab = composed(
        "ospf", *named("router", "R1", "R2"), *named("host", "PC1"), *statements, state("network.complete", True)
    )
    assert "passive" not in "".join(solved(lab).values())


def test_a_stated_router_id_is_not_given_to_another_router_too():
    configs = solved(composed("ospf", state("ospf.router_id", "2.2.2.2", device="R1"), routers=2))
    assert "router-id 2.2.2.2" in configs["R1"]
    assert "router-id 2.2.2.2" not in configs["R2"]


def test_a_range_that_covers_nothing_is_reported():
    statements = [
        state("network.block", "172.16.0.0/16"),
        state("ospf_area.range", "10.1.0.0/22", "as 10.1.0.0/22", item="1"),
    ]
    rows = compose(blueprint("ospf-multi-area", *statements)).requirements()
    assert [row.quote for row in rows if row.is_missed] == ["as 10.1.0.0/22"]


@pytest.mark.parametrize(
    ("topic", "first", "second", "reason"),
    [
        ("ospf", ("ospf.role", "dr", {"device": "R1"}), ("ospf.role", "dr", {"device": "R2"}), "only one DR"),
        ("ospf", ("ospf.role", "dr", {"device": "R2"}), ("ospf.role", "never", {"device": "R2"}), ""),
        ("ospf", ("ospf.role", "dr", {"device": "R2"}), ("ospf.priority", 0, {"device": "R2"}), "cannot be DR"),
        (
            "ospf",
            ("ospf.router_id", "7.7.7.7", {"device": "R1"}),
            ("ospf.router_id", "7.7.7.7", {"device": "R2"}),
            "both have",
        ),
        ("ospf", ("ospf.hello", 20, {}), ("ospf.dead", 10, {}), "before the next hello"),
        (
            "isis",
            ("isis.level", "level-1", {"device": "R1"}),
            ("isis.level", "level-2", {"device": "R2"}),
            "need a level in common",
        ),
        ("isis", ("isis.metric", 100, {}), ("isis.metric_style", "narrow", {}), "stops at 63"),
    ],
)
def test_things_that_cannot_both_hold_are_both_quoted(topic, first, second, reason):
    statements = [
        state(key, value, quote, **scope) for (key, value, scope), quote in ((first, "this"), (second, "that"))
    ]
    with pytest.raises(Conflict) as refusal:
        composed(topic, *statements, routers=3)
    assert all(words in str(refusal.value) for words in (reason, '"this"', '"that"'))


def test_rip_version_1_is_refused_where_a_classful_network_lies_in_pieces():
    lans = [state("network.subnets", prefix) for prefix in ("172.16.1.0/24", "172.16.2.0/24")]
    with pytest.raises(Conflict, match="lie apart"):
        composed("rip", state("rip.version", "1"), *lans, routers=2)


@pytest.mark.parametrize(("areas", "reason"), [((0, 1, 0), "two pieces"), ((0, 1, 2), "Area 2 does not touch area 0")])
def test_areas_that_would_not_route_are_refused(areas, reason):
    links = [state("ospf.area", area, device=f"R{n}", peer=f"R{n + 1}") for n, area in enumerate(areas, start=1)]
    with pytest.raises(Conflict, match=reason):
        composed("ospf", *links, routers=4)


def test_a_later_change_to_one_area_leaves_the_rest_of_the_lesson():
    first = compose(blueprint("ospf-multi-area"))
    changes = [state("ospf_area.type", "totally-stubby", item="2"), state("igp.passive", True, lan="R1")]
    before, after = solved(first.lab), solved(compose(first.blueprint.stating(changes)).lab)
    assert after == before | {"R3": before["R3"].replace("area 2 stub", "area 2 stub no-summary")}


def test_no_stub_area_is_the_shortest_way_between_two_border_routers_if_one_has_outside_routes():
    asked = blueprint(
        "default-route ospf-multi-area", state("device.role", "edge", device="R2"), routers=6, design="ring"
    )
    asked = asked.stating([state("network.cable", {"a": f"R{n}", "b": f"R{n % 6 + 1}"}) for n in range(1, 7)])
    asked = asked.stating([state("ospf.area", 1, device="R1", peer=peer) for peer in ("R2", "R6")])
    with pytest.raises(Conflict, match="shortest way"):
        compose(asked.stating([state("ospf_area.type", "stub", item="1")]))
    assert compose(asked.stating([state("ospf_area.type", "nssa", item="1")]))


@pytest.mark.parametrize(
    ("topics", "statements", "details"),
    [
        ("redistribution rip", [], {"design": "three-tier", "switches": 6}),
        ("", [state("ospf_area.type", "totally-stubby")], {}),
    ],
)
def test_no_floating_route_is_left_to_wait_behind_a_stub_areas_default(topics, statements, details):
    configs = solved(composed(f"floating-static ospf-multi-area {topics}", *statements, **details))
    floating = [config for config in configs.values() if "\nip route " in config and " stub" in config]
    assert all("area 0" in config for config in floating)


def test_a_router_with_two_ways_to_the_backbone_stays_in_it_if_it_starts_the_ipv6_default_route():
    edge = solved(composed("default-route ospf-multi-area ospfv3", design="three-tier"))["R1"]
    assert "default-information originate" in edge
    assert {line.split()[-1] for line in edge.splitlines() if line.startswith(" ipv6 ospf 1 area")} == {"0"}


def test_costs_beside_an_election_get_a_second_path_to_steer_by():
    lab = composed("ospf", state("ospf.costs", True), state("ospf.election", True), routers=3)
    assert {"ospf-cost", "ospf-election"} <= {task.id for task in lab.tasks}
