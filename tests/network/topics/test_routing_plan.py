import pytest

from tests.bench import blueprint
from vector_app.network.blueprint.statements import Conflict, state
from vector_app.network.ios.offline import solved_configs
from vector_app.network.topics import compose
from vector_app.network.topics.composer.topic import gets_through
from vector_app.network.topics.routing.plan import routing_plan


def made(topics, *statements, **details):
    composition = compose(blueprint(topics, *statements, **details))
    assert [row for row in composition.requirements() if row.state != "kept"] == []
    return composition


def lines(composition, device, *starts):
    return [line.strip() for line in solved_configs(composition.lab)[device] if line.strip().startswith(starts)]


def routes(composition, device):
    return lines(composition, device, "ip route ", "ipv6 route ")


def hosts(network):
    return [lan.hosts[0] for lan in network.lans if lan.hosts]


@pytest.mark.parametrize(("routers", "protocols"), [(3, []), (5, ["ospf"])])
def test_routing_that_is_only_a_prerequisite_is_static_for_a_few_routers(routers, protocols):
    network = made("default-route", routers=routers, design="ring").network
    assert [protocol.id for protocol in routing_plan(network).protocols] == protocols


def test_a_lab_that_needs_no_routes_gets_none_and_checks_no_traffic_between_routers():
    composition = made("ipv4-addressing", routers=2)
    assert routes(composition, "R1") == []
    assert not gets_through(composition.network, *hosts(composition.network)[::-1][:2])


@pytest.mark.parametrize("design", ["line", "ring", "branches"])
@pytest.mark.parametrize(
    "topics",
    ["static-routing", "ospf static-routing", "ebgp", "ospf ebgp default-route", "redistribution default-route"],
)
def test_every_lan_reaches_every_other_and_the_internet(topics, design):
    network = made(topics, design=design, routers=4).network
    targets = [*hosts(network), *filter(None, [network.internet])]
    assert all(gets_through(network, source, target) for source in hosts(network) for target in targets)


def test_behind_nat_the_internet_is_reached_and_has_no_way_in():
    network = made("nat").network
    assert routing_plan(network).connects(hosts(network)[0], network.internet)
    assert not routing_plan(network).connects(network.internet, hosts(network)[0])


def test_stub_routers_with_default_routes_need_no_provider_and_no_other_route():
    defaults = [state("default_route.route", {}, device=name, peer="R2") for name in ("R1", "R3")]
    composition = made("static-routing default-route", *defaults)
    assert not composition.network.providers
    assert routes(composition, "R1") == ["ip route 0.0.0.0 0.0.0.0 10.0.12.2"]
    assert len(routes(composition, "R2")) == 2


def test_a_stated_route_takes_the_long_way_and_the_others_make_no_loop_with_it():
    composition = made("static-routing", state("static.route", {"to": "R3"}, device="R1", peer="R2"), design="ring")
    first, _, last = hosts(composition.network)
    assert "ip route 192.168.3.0 255.255.255.0 10.0.12.2" in routes(composition, "R1")
    assert [router.name for router in routing_plan(composition.network).path(first, last)] == ["R1", "R2", "R3"]


@pytest.mark.parametrize(
    ("style", "way"),
    [
        ("next-hop", "10.0.12.2"),
        ("exit-interface", "GigabitEthernet0/0"),
        ("fully-specified", "GigabitEthernet0/0 10.0.12.2"),
    ],
)
def test_a_style_is_for_the_router_that_it_was_stated_for_and_is_graded(style, way):
    composition = made("static-routing", state("routing.style", style, device="R1"), routers=2)
    line = f"ip route 192.168.2.0 255.255.255.0 {way}"
    assert routes(composition, "R1") == [line]
    assert routes(composition, "R2") == ["ip route 192.168.1.0 255.255.255.0 10.0.12.1"]
    written = composition.lab.tasks[0].checks[-1]
    assert (written.names_interface, written.names_next_hop) == ("Gigabit" in way, "10.0.12.2" in way)


def test_a_next_hop_that_no_neighbour_has_is_a_question():
    with pytest.raises(Conflict, match=r"R2 at 10\.0\.12\.2"):
        made("static-routing", state("static.route", {"to": "R3", "next_hop": "10.9.9.9"}, device="R1"), design="ring")


def test_a_summary_stands_for_a_routers_own_lans_where_it_has_several():
    composition = made(
        "static-routing", state("static.summary_route", True), state("network.lan_count", 2, group="routers"), routers=2
    )
    assert len(routes(composition, "R1")) == 1
    assert not lines(composition, "R2", "interface Loopback")


def test_a_floating_default_route_is_written_in_both_versions_through_the_provider_that_was_named():
    providers = [state("device.role", "provider", device=name) for name in ("ISP1", "ISP2")]
    backup = state("floating.route", {"to": "default", "distance": 5}, peer="ISP1")
    composition = made("default-route floating-static", *providers, backup, state("routing.versions", "both"))
    uplink = next(each for each in composition.network.uplinks if each.members[0].device.name == "ISP1")
    floating = [line for line in routes(composition, uplink.members[1].device.name) if line.endswith(" 5")]
    assert [line.split()[-2].lower() for line in floating] == [
        str(uplink.members[0].ip),
        str(uplink.members[0].ipv6_address.ip),
    ]


def test_a_distance_that_would_not_float_is_a_question():
    with pytest.raises(Conflict, match="would not float"):
        made("ospf floating-static", state("floating.distance", 5))


def test_a_protocol_keeps_off_the_backup_link():
    plan = routing_plan(made("ospf floating-static").network)
    assert len(plan.spare_links) == 1
    assert plan.spare_links[0] not in plan.protocols[0].domain(plan.network).links


def test_protocols_run_on_the_routers_that_were_named_and_meet_where_both_do():
    stated = [state("routing.protocol", "ospf", device=name) for name in ("R1", "R2", "R3")]
    stated += [state("routing.protocol", "rip", device=name) for name in ("R3", "R4")]
    composition = made("redistribution", *stated, state("redistribution.metric", 3, item="rip"), routers=4)
    assert lines(composition, "R2", "router ") == ["router ospf 1"]
    assert lines(composition, "R4", "router ") == ["router rip"]
    assert set(lines(composition, "R3", "redistribute")) == {"redistribute rip subnets", "redistribute ospf 1 metric 3"}


def test_redistribution_one_way_leaves_the_way_back_to_static_routes():
    composition = made("redistribution", state("redistribution.direction", {"source": "rip", "into": "ospf"}))
    assert [task.id for task in composition.lab.tasks] == ["redistribution-into-ospf"]
    assert routes(composition, "R1")


def test_a_redistributed_route_goes_with_the_link_that_it_came_by_so_a_floating_one_is_written_there_too():
    composition = made("floating-static isis redistribution rip", routers=2, hosts=2, design="collapsed-core")
    failover = routing_plan(composition.network).layout.failover
    for own, other in ((failover.near, failover.far), (failover.far, failover.near)):
        written = routes(composition, own.routers[0].device.name)
        assert any(line.startswith(f"ip route {other.network.network_address} ") for line in written)
