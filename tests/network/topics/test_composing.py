from ipaddress import IPv4Network

import pytest

from tests.bench import blueprint, composed, named
from vector_app.network.blueprint.statements import state
from vector_app.network.ios.offline import addressing, solved_configs
from vector_app.network.lab.file import dump_lab, parse_lab
from vector_app.network.lab.spec import ImpossibleSpec, Kind
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics import TOPICS, compose


def router_links(lab):
    routers = {device.name for device in lab.topology.of_kind(DeviceKind.ROUTER)}
    return [link for link in lab.topology.links if {link.a.device, link.b.device} <= routers]


@pytest.mark.parametrize("routers", [3, 5, 20])
@pytest.mark.parametrize("shape", ["line", "ring", "star", "mesh"])
def test_routers_are_joined_in_the_shape_asked_for(shape, routers):
    lab = composed("ospf", routers=routers, design=shape)
    ends = [end.device for link in router_links(lab) for end in link.ends]
    degrees = sorted(ends.count(f"R{number}") for number in range(1, routers + 1))
    assert (
        degrees
        == {
            "line": [1, 1] + [2] * (routers - 2),
            "ring": [2] * routers,
            "star": [1] * (routers - 1) + [routers - 1],
            "mesh": [routers - 1] * routers,
        }[shape]
    )


@pytest.mark.parametrize("topic", TOPICS)
@pytest.mark.parametrize("kind", Kind)
def test_one_seed_repeats_exactly_even_through_a_file_and_another_differs(topic, kind):
    first, again, other = (composed(topic, kind=kind, seed=seed) for seed in (1, 1, 2))
    assert first == again == parse_lab(dump_lab(first))
    assert addressing(first) != addressing(other)


@pytest.mark.parametrize("topic", TOPICS)
def test_composing_a_resolved_blueprint_changes_nothing(topic):
    first = compose(blueprint(topic))
    again = compose(first.blueprint)
    assert (again.lab, again.blueprint) == (first.lab, first.blueprint)
    assert again.spec.model_dump(exclude={"assumptions"}) == first.spec.model_dump(exclude={"assumptions"})


@pytest.mark.parametrize("block", ["10.20.0.0/16", "172.16.4.0/22", "192.168.7.0/24", "192.168.7.64/26"])
@pytest.mark.parametrize("seed", [0, 5])
def test_every_subnet_is_cut_from_the_given_block(block, seed):
    rows = addressing(composed("ospf", state("network.block", block), routers=4, design="ring", seed=seed))
    networks = {row.address.network for row in rows}
    assert len(networks) == 8
    assert all(network.subnet_of(IPv4Network(block)) for network in networks)
    assert not any(a.overlaps(b) for a in networks for b in networks - {a})
    assert len({row.address.ip for row in rows}) == len(rows)


def test_named_subnets_become_the_lans():
    subnets = [state("network.subnets", prefix) for prefix in ("10.5.0.0/23", "172.20.1.128/25")]
    rows = addressing(composed("static-routing", *subnets, routers=2))
    assert [str(row.address) for row in rows if row.interface == "eth0"] == ["10.5.0.10/23", "172.20.1.138/25"]


def test_given_names_are_used_and_set_the_size():
    lab = composed("static-routing", *named("router", "HQ", "Depot"), *named("host", "Till"))
    assert [device.name for device in lab.topology.devices] == ["HQ", "Depot", "Till", "PC2"]
    assert "hostname Depot" in lab.configs["Depot"]


def test_switches_and_hosts_come_in_the_numbers_asked_for():
    lab = composed("ospf", routers=3, switches=2, hosts=6)
    assert [len(lab.topology.of_kind(kind)) for kind in (DeviceKind.ROUTER, DeviceKind.HOST)] == [3, 6]
    assert len(lab.topology.devices) == 11


def test_an_excluded_protocol_is_not_used_even_as_a_prerequisite():
    lab = composed("default-route", state("lab.topic", "excluded", item="ospf"), routers=6)
    assert "ospf" not in str(solved_configs(lab))


def test_a_detail_that_the_lab_has_no_place_for_is_reported():
    priority = state("ospf.priority", 99, "priority 99 on PC1", device="PC1")
    rows = compose(blueprint("ospf", *named("host", "PC1"), priority)).requirements()
    assert [row.quote for row in rows if row.is_missed] == ["priority 99 on PC1"]


@pytest.mark.parametrize(
    ("statements", "counts", "reason"),
    [
        ([], {"routers": 1}, "at least 2 routers"),
        ([], {"routers": 500}, "at most 20 routers"),
        ([state("network.block", "10.0.0.0/29")], {"routers": 10}, "too small for 17 subnets. Give a /25"),
        ([], {"hosts": 70}, "limit of 60 devices"),
        (named("router", "A", "a"), {}, "Two devices would be named"),
        ([state("network.block", "127.0.0.0/16")], {}, "cannot be used"),
    ],
)
def test_an_impossible_request_is_refused_with_the_reason(statements, counts, reason):
    with pytest.raises(ImpossibleSpec, match=reason):
        composed("ospf", *statements, **counts)


def test_lans_are_cut_to_the_sizes_asked_for():
    block, sizes = state("network.block", "192.168.1.0/24"), state("network.lan_sizes", [100, 50, 20])
    lab = composed("ipv4-addressing", block, sizes, routers=3)
    assert [row.address.network.prefixlen for row in addressing(lab) if row.interface == "eth0"] == [25, 26, 27]


@pytest.mark.parametrize(
    ("statements", "parts"),
    [
        ([], ["enable-secret", "console", "vty", "encryption"]),
        ([state("passwords.protect_console", True)], ["enable-secret", "console"]),
        ([state("passwords.protect_vty", False)], ["enable-secret", "console", "encryption"]),
    ],
)
def test_a_password_lab_has_only_the_parts_asked_for(statements, parts):
    assert [task.id.removeprefix("passwords-") for task in composed("passwords", *statements).tasks] == parts
