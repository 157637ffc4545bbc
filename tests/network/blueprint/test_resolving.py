"""Designs, inferred cables, changes that leave the rest alone, and conflicts."""

import pytest

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.resolving import resolve
from vector_app.network.blueprint.statements import BadStatement, Conflict, Group, state
from vector_app.network.lab.spec import ImpossibleSpec

ROUTING = Needs(routers=2, usual_routers=3)
VLANS = Needs(switches=1, vlans=2, vlan_gateway=True)
REDUNDANT = ROUTING | Needs(shared_gateway=True)
REDUNDANT_VLANS = VLANS | Needs(shared_gateway=True)


def resolved(needs, *statements):
    return resolve(Blueprint(stated=list(statements)), needs)


def changed(network, *statements):
    return resolve(network.blueprint.stating(statements), network.needs)


def address(device, port, value):
    return state("interface.address", value, f"{device} {value}", device=device, port=port)


def cable(a, a_port, b, b_port):
    return state("network.cable", {"a": a, "a_port": a_port, "b": b, "b_port": b_port}, f"{a} to {b}")


def count(group, number):
    return state("network.count", number, f"{number} {group}", group=group)


def joined(network):
    return {"-".join(sorted([each.a.device.name, each.b.device.name])) for each in network.cables}


def addresses(network):
    return {str(member): str(member.address) for subnet in network.subnets for member in subnet.members}


def test_a_collapsed_core_has_dual_homed_access_switches_and_two_svis_in_each_vlan():
    network = resolved(REDUNDANT_VLANS, state("network.design", "collapsed-core"))
    assert {"SW1-SW2", "SW1-SW3", "SW2-SW3", "SW1-SW4", "SW2-SW4"} <= joined(network)
    assert not network.in_group(Group.ROUTERS)
    assert [str(each) for each in network.lans[0].routers] == ["SW1 Vl10", "SW2 Vl10"]
    assert all(lan.has_virtual_gateway and lan.gateway == lan.network[1] for lan in network.lans)


def test_three_tiers_are_routed_to_the_core_and_each_site_has_its_own_subnets():
    network = resolved(REDUNDANT_VLANS, state("network.design", "three-tier"), state("network.sites", 2))
    core = set(network.in_group(Group.CORE))
    assert [len(site.switches) for site in network.sites] == [4, 4]
    assert len(network.links) == 9
    assert all(core & {end.device for end in link.members} for link in network.links)
    assert [str(lan) for lan in network.lans] == ["10.1.10.0/24", "10.1.20.0/24", "10.2.10.0/24", "10.2.20.0/24"]


def test_each_branch_has_a_stick_of_its_own():
    network = resolved(VLANS, state("network.design", "branches"))
    assert [site.sticks[0].b.device.name for site in network.sites] == ["R1", "R2", "R3"]
    assert {"R1-R2", "R1-R3"} <= joined(network)


def test_two_providers_each_have_an_uplink_and_a_way_to_the_internet():
    network = resolved(Needs(routers=1, uplinks=2), count("providers", 2))
    assert {"ISP1-R1", "ISP2-R1", "ISP1-ISP2"} <= joined(network)
    assert network.internet.device.is_host


def test_a_loopback_stands_for_the_internet_when_the_pcs_were_counted():
    network = resolved(Needs(routers=1, uplinks=1), count("pcs", 2))
    assert len(network.in_group(Group.HOSTS)) == 2
    assert str(network.internet) == "R2 Lo0"


def test_cables_follow_from_shared_subnets_and_three_on_one_get_a_switch():
    network = resolved(
        ROUTING,
        address("Mill", "G0/2", "10.9.0.1/30"),
        address("Quay", "G0/1", "10.9.0.2/30"),
        address("Quay", "G0/0", "10.9.5.254/24"),
        address("PC-A", None, "10.9.5.7/24"),
        address("PC-B", None, "10.9.5.8/24"),
    )
    assert str(network.cables[0].link) == "Mill Gi0/2 -- Quay Gi0/1"
    assert joined(network) == {"Mill-Quay", "Quay-SW1", "PC-A-SW1", "PC-B-SW1"}
    assert str(network.lans[0].gateway) == "10.9.5.254"


def test_a_host_goes_into_a_port_that_was_stated_for_its_vlan():
    network = resolved(
        VLANS,
        address("R1", "G0/0/1.30", "10.0.30.1/24"),
        address("PC-A", None, "10.0.30.9/24"),
        state("interface.vlan", 30, device="S2", port="F0/18"),
        cable("S1", "F0/5", "R1", None),
    )
    assert {"S2 Fa0/18 -- PC-A eth0", "S1 Fa0/5 -- R1 Gi0/0/1"} <= {str(each.link) for each in network.cables}


def test_sized_lans_are_cut_largest_first_with_the_stated_ends():
    network = resolved(
        Needs(routers=1),
        state("network.block", "10.5.0.0/24"),
        state("network.lan_sizes", [10, 100, 30]),
        state("subnet.gateway_number", -1),
        state("interface.host_number", 1, group="pcs"),
    )
    assert [str(lan) for lan in network.lans] == ["10.5.0.160/28", "10.5.0.0/25", "10.5.0.128/27"]
    assert all((lan.gateway, lan.hosts[0].ip) == (lan.network[-2], lan.network[1]) for lan in network.lans)


def test_counted_routers_take_their_places_between_the_named_ones():
    named = [cable("R1", None, "R2", None), cable("R1", None, "R5", None)]
    network = resolved(ROUTING, *named, count("routers", 5), state("network.design", "ring"))
    assert {"R1-R2", "R2-R3", "R3-R4", "R4-R5", "R1-R5"} <= joined(network)


def test_a_named_hub_has_as_many_branches_as_were_counted():
    designs = [state("network.design", "star"), state("network.design", "branches")]
    network = resolved(ROUTING, state("device.kind", "router", device="HQ"), count("branches", 3), *designs)
    assert [str(link.members[0].device) for link in network.links] == ["HQ", "HQ", "HQ"]


@pytest.mark.parametrize("virtual", [[], [state("subnet.gateway", "10.0.0.1")]])
def test_the_subnet_that_two_gateways_were_given_is_their_shared_lan(virtual):
    stated = [address("R1", "G0/0", "10.0.0.2/24"), address("R2", "G0/0", "10.0.0.3/24"), *virtual]
    lan = resolved(REDUNDANT, *stated).lans[0]
    assert (str(lan.gateway), lan.has_virtual_gateway, len(lan.hosts)) == ("10.0.0.1", True, 1)


def test_gateways_on_two_switches_share_a_lan_by_a_cable_between_those():
    network = resolved(REDUNDANT, cable("R1", None, "S1", None), cable("R2", None, "S2", None))
    assert "S1-S2" in joined(network)
    assert joined(network).isdisjoint({"R1-S2", "R2-S1"})


def test_the_only_two_switches_of_a_collapsed_core_share_the_gateway():
    network = resolved(REDUNDANT, state("network.design", "collapsed-core"), count("switches", 2))
    assert [str(each) for each in network.lans[0].routers] == ["SW1 Vl10", "SW2 Vl10"]


def test_addresses_that_a_router_has_in_vlans_are_subinterfaces_of_its_one_cable():
    stated = [state("interface.address", f"10.{vlan}.0.1/24", device="R1", vlan=vlan) for vlan in (71, 72)]
    network = resolved(VLANS, cable("R1", "G0/2", "SW1", None), state("vlan.native", True, vlan=72), *stated)
    assert addresses(network).items() >= {("R1 Gi0/2.71", "10.71.0.1/24"), ("R1 Gi0/2.72", "10.72.0.1/24")}
    assert len(network.sites[0].sticks) == 1


def test_hosts_that_must_ping_share_a_vlan_where_nothing_routes():
    network = resolved(Needs(switches=2, vlans=2), state("lab.reach", {"source": "PC1", "target": "PC2"}))
    assert network.subnets_called("PC1") == network.subnets_called("PC2")


def test_a_trunk_to_an_unmanaged_switch_is_refused_with_the_cure():
    stated = [cable("SW1", None, "LAN1", None), cable("LAN1", None, "R1", None)]
    with pytest.raises(ImpossibleSpec, match="Cable R1 to a managed switch"):
        resolved(VLANS, state("device.kind", "unmanaged-switch", device="LAN1"), *stated)


def test_other_subnets_are_found_outside_a_stated_class_a_network():
    network = resolved(ROUTING | Needs(loopbacks=True), state("subnet.prefix", "10.0.0.0/8", lan="R1"))
    assert [str(each) for each in network.subnets if each.network[0].packed[0] == 10] == ["10.0.0.0/8"]


def test_a_routers_stated_lan_is_on_the_switch_that_it_was_cabled_to():
    network = resolved(ROUTING, cable("R1", None, "S1", None), state("subnet.prefix", "10.7.0.0/24", lan="R1"))
    [lan] = network.subnets_called("R1")
    assert (str(lan), str(lan.switches[0]), len(lan.hosts)) == ("10.7.0.0/24", "S1", 1)


def test_more_routers_leave_the_earlier_cables_and_addresses():
    before = resolved(ROUTING, count("routers", 4))
    after = changed(before, count("routers", 6))
    assert len(after.routers) == 6
    assert set(before.cables) < set(after.cables)
    assert addresses(before).items() < addresses(after).items()


def test_a_new_vlan_gets_hosts_and_the_others_stay():
    before = resolved(VLANS)
    after = changed(before, state("vlan.name", "Guest", vlan=30))
    assert after.sites[0].vlans == {**before.sites[0].vlans, 30: "Guest"}
    assert after.lans[-1].hosts
    assert addresses(before).items() < addresses(after).items()


def test_a_new_block_moves_every_address_and_no_cable():
    before = resolved(ROUTING)
    after = changed(before, state("network.block", "172.29.0.0/16"))
    assert after.cables == before.cables
    assert all(each.startswith("172.29.") for each in addresses(after).values())


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        (address("R1", "G0/0", "10.0.0.1/24"), address("PC1", None, "10.0.0.1/24"), "both have 10.0.0.1"),
        (address("R1", "G0/0", "10.0.0.1/24"), address("R1", "G0/0", "10.0.0.2/24"), "two values"),
        (address("R1", "G0/0", "10.0.0.1/16"), address("R2", "G0/3", "10.0.7.1/24"), "overlaps"),
        (address("PC1", None, "10.0.0.9/24"), state("device.gateway", "10.0.1.1", "gw", device="PC1"), "not a usable"),
        (address("PC1", None, "10.0.0.9/24"), state("subnet.prefix", "10.0.1.0/24", "lan", lan="PC1"), "one subnet"),
        (cable("R1", "G0/0", "R2", None), cable("R1", "G0/0", "R3", None), "two cables"),
        (count("routers", 2), state("device.kind", "router", "R3", device="R3"), "More routers"),
    ],
)
def test_stated_things_that_conflict_are_both_quoted(first, second, reason):
    named = [state("device.kind", "router", device=name) for name in ("R1", "R2")]
    with pytest.raises(Conflict, match=reason) as raised:
        resolved(ROUTING, first, second, *named)
    assert f'"{first.quote}"' in str(raised.value)
    assert f'"{second.quote}"' in str(raised.value)


@pytest.mark.parametrize("group", list(Group))
def test_a_huge_count_is_refused_before_any_device_is_made(group):
    with pytest.raises(ImpossibleSpec, match=r"at most|over"):
        resolved(ROUTING, count(group, 10**9))


def test_a_hub_may_be_the_edge_too():
    roles = [state("device.role", role, device="LON") for role in ("hub", "edge")]
    network = resolved(ROUTING | Needs(uplinks=1), *roles, count("branches", 2))
    assert [router.name for router in network.edges] == ["LON"]
    assert {"LON-R2", "LON-R3", "ISP-LON"} <= joined(network)


def test_named_hosts_outweigh_a_count_of_one():
    named = [state("device.kind", "host", device=name) for name in ("PC-A", "PC-B")]
    network = resolved(ROUTING, *named, count("pcs", 1))
    assert [host.name for host in network.in_group(Group.HOSTS)] == ["PC-A", "PC-B"]


def test_a_value_that_a_config_cannot_take_is_refused_by_name():
    with pytest.raises(BadStatement, match=r"Name: a\|b cannot be used"):
        state("vlan.name", "a|b", vlan=10)
