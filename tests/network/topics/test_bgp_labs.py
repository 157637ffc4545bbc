import pytest

from tests.bench import blueprint, composed
from vector_app.network.blueprint.statements import state
from vector_app.network.ios.offline import Rehearsal
from vector_app.network.lab.checks.routing import Route, RouteSource
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.topics import compose
from vector_app.network.topics.bgp.exits import exits_of


def solved(lab):
    steps = [step for task in lab.tasks for step in task.steps]
    return {name: "\n".join(lines) for name, lines in Rehearsal(lab.topology, lab.configs, steps).configs().items()}


def test_the_as_numbers_that_were_asked_for_are_used():
    configs = solved(composed("ebgp", state("bgp.as_numbers", 65010), state("bgp.as_numbers", 65020)))
    assert "router bgp 65010" in configs["R1"]
    assert "remote-as 65020" in configs["R1"]
    assert "R3" not in configs


def test_a_reflector_with_three_clients_is_four_routers():
    configs = solved(composed("ibgp", state("bgp.reflector", True), routers=4))
    assert [configs[f"R{number}"].count("remote-as") for number in (1, 2, 3, 4)] == [3, 1, 1, 1]
    assert configs["R1"].count("route-reflector-client") == 3


def test_the_igp_that_was_asked_for_is_taught_and_leaves_the_lans_to_bgp():
    lab = composed("isis ibgp", routers=4)
    configs = solved(lab)
    assert "router isis" not in "\n".join(lab.configs["R1"])
    assert "router ospf" not in configs["R1"]
    assert "router isis" in configs["R1"]
    lan = next(block for block in configs["R1"].split("!") if "ip address 192.168.1.1 " in block)
    assert "ip router isis" not in lan
    assert f"passive-interface {lan.split()[1]}" not in configs["R1"]
    assert "network 192.168.1.0" in configs["R1"]


def test_next_hop_self_brings_another_as_with_it():
    configs = solved(composed("ibgp", state("bgp.next_hop_self", True), routers=4))
    assert configs["R3"].count("next-hop-self") == 2
    assert "router bgp 65002" in configs["R4"]


@pytest.mark.parametrize(
    ("part", "line"), [("filters", "ip prefix-list"), ("prefers", "set local-pref"), ("prepends", "set as-path")]
)
def test_each_part_of_policy_can_be_asked_for_or_refused(part, line):
    assert line in solved(composed("bgp-policy", state(f"bgp_policy.{part}", True)))["R1"]
    assert line not in solved(composed("bgp-policy", state(f"bgp_policy.{part}", False)))["R1"]


def numbered(**numbers):
    return [state("bgp.as_number", number, device=name) for name, number in numbers.items()]


def test_routers_that_share_a_number_get_an_igp_and_ibgp():
    configs = solved(composed("ebgp", *numbered(R1=100, R2=100, R3=200, R4=200), routers=4))
    assert ["router bgp 100" in configs[f"R{number}"] for number in (1, 2, 3, 4)] == [True, True, False, False]
    assert all("router ospf" in configs[f"R{number}"] for number in (1, 2, 3, 4))
    assert "next-hop-self" in configs["R2"]
    assert "network 10.0.23.0" not in configs["R2"]


def test_the_reflector_is_the_router_that_was_named():
    configs = solved(composed("ibgp", state("bgp.reflector", True, device="R2"), routers=4))
    assert [configs[f"R{number}"].count("route-reflector-client") for number in (1, 2, 3, 4)] == [0, 3, 0, 0]


def test_a_password_for_one_session_is_at_both_its_ends_and_nowhere_else():
    configs = solved(composed("ebgp", state("bgp.password", "s3cret", device="R1", peer="R2"), routers=3))
    assert [configs[f"R{number}"].count(" password ") for number in (1, 2, 3)] == [1, 1, 0]


def test_a_local_preference_is_for_the_neighbour_that_was_named_and_brings_no_extras():
    lab = composed("bgp-policy", state("bgp_policy.local_preference", 150, device="R1", peer="R3"))
    assert [task.id for task in lab.tasks] == ["bgp-policy-preference"]
    assert "neighbor 10.0.13.2 route-map PREFER in" in solved(lab)["R1"]
    assert "set local-preference 150" in solved(lab)["R1"]


def test_a_name_that_says_which_way_a_list_faces_goes_to_that_list_and_is_graded():
    lab = composed("bgp-policy", state("bgp_policy.prefix_list_names", "FILTER-IN"))
    assert "prefix-list FILTER-IN in" in solved(lab)["R1"]
    assert any("FILTER-IN" in str(check) for check in lab.tasks[1].checks)


def test_behind_nat_the_edge_peers_with_the_provider_and_announces_nothing_private():
    lab = composed("ospf ebgp nat")
    speakers = [config for config in solved(lab).values() if "router bgp" in config]
    assert len(speakers) == 2
    assert not any("network 192.168." in config.partition("router bgp")[2] for config in speakers)


@pytest.mark.parametrize(
    ("topics", "statements", "options", "reason"),
    [
        ("ibgp", [], {"routers": 1}, "between two routers of one AS"),
        ("ibgp", [state("bgp.reflector", True)], {"routers": 2}, "at least 3 routers"),
        ("ibgp redistribution", [], {}, "no place for iBGP"),
        ("bgp-policy", [state("bgp_policy.prefers", True)], {"design": "line"}, "between two paths"),
        ("ebgp", numbered(R1=100, R2=200, R3=100), {"design": "line"}, "no way to each other inside it"),
    ],
)
def test_what_cannot_be_is_refused_with_the_reason(topics, statements, options, reason):
    with pytest.raises(ImpossibleSpec, match=reason):
        composed(topics, *statements, **options)


def test_what_rips_classful_network_takes_in_is_not_expected_from_bgp():
    lab = composed("rip ebgp ibgp", state("network.block", "10.0.0.0/8"))
    routes = [check for check in lab.checks if isinstance(check, Route) and check.source is RouteSource.BGP]
    assert [str(route) for route in routes if route.device != "R4"] == []
    next_hop = next(task for task in lab.tasks if task.id == "ibgp-next-hop")
    assert next_hop.checks[0].next_hop_self


@pytest.mark.parametrize("protocol", ["ospf", "isis"])
def test_a_router_of_another_as_on_a_shared_segment_is_left_out_of_the_igp(protocol):
    lab = composed(f"{protocol} ebgp", design="segment")
    interior = [task for task in lab.tasks if task.id.startswith(protocol) or task.id == "ebgp-default"]
    assert [str(check) for task in interior for check in task.checks if check.device == "R4"] == []
    assert not any("neighbour of R4" in str(check) or "with R4" in str(check) for check in interior[1].checks)


def test_the_learners_lan_has_no_gateway_in_another_as():
    exits = exits_of(compose(blueprint("bgp-policy fhrp")).network)
    assert [end.device for end in exits.ours.subnet.routers] == exits.home


def test_behind_nat_a_filter_towards_the_provider_is_not_met_by_having_no_session():
    lab = composed("bgp-policy ibgp nat", routers=2, design="mesh")
    outbound = next(task for task in lab.tasks if task.id == "bgp-policy-outbound")
    assert any("has a BGP session with ISP" in str(check) for check in outbound.checks)
