from ipaddress import IPv4Network

import pytest

from tests.bench import composed
from vector_app.network.ios.offline import addressing, solved_configs
from vector_app.network.lab.file import dump_lab, parse_lab
from vector_app.network.lab.spec import Constraints, ImpossibleSpec, Kind, Options, Spec
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics import TOPICS, complete, compose


def router_links(lab):
    routers = {device.name for device in lab.topology.of_kind(DeviceKind.ROUTER)}
    return [link for link in lab.topology.links if {link.a.device, link.b.device} <= routers]


@pytest.mark.parametrize("routers", [3, 5, 20])
@pytest.mark.parametrize("shape", ["line", "ring", "star", "mesh"])
def test_routers_are_joined_in_the_shape_asked_for(shape, routers):
    lab = composed("ospf", routers=routers, shape=shape)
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
def test_completing_a_completed_spec_changes_nothing(topic):
    spec = complete(Spec(topics=[topic]))
    assert complete(spec) == spec


@pytest.mark.parametrize("block", ["10.20.0.0/16", "172.16.4.0/22", "192.168.7.0/24", "192.168.7.64/26"])
@pytest.mark.parametrize("seed", [0, 5])
def test_every_subnet_is_cut_from_the_given_block(block, seed):
    rows = addressing(composed("ospf", routers=4, shape="ring", address_block=block, seed=seed))
    networks = {row.address.network for row in rows}
    assert len(networks) == 8
    assert all(network.subnet_of(IPv4Network(block)) for network in networks)
    assert not any(a.overlaps(b) for a in networks for b in networks - {a})
    assert len({row.address.ip for row in rows}) == len(rows)


def test_named_subnets_become_the_lans():
    rows = addressing(composed("static-routing", routers=2, networks=["10.5.0.0/23", "172.20.1.128/25"]))
    assert [str(row.address) for row in rows if row.interface == "eth0"] == ["10.5.0.10/23", "172.20.1.138/25"]


def test_given_names_are_used_and_set_the_size():
    lab = composed("static-routing", router_names=["HQ", "Depot"], host_names=["Till"])
    assert [device.name for device in lab.topology.devices] == ["HQ", "Depot", "Till", "PC2"]
    assert "hostname Depot" in lab.configs["Depot"]


def test_switches_and_hosts_come_in_the_numbers_asked_for():
    lab = composed("ospf", routers=3, switches=2, hosts=6)
    assert [len(lab.topology.of_kind(kind)) for kind in (DeviceKind.ROUTER, DeviceKind.HOST)] == [3, 6]
    assert len(lab.topology.devices) == 11


def test_an_excluded_protocol_is_not_used_even_as_a_prerequisite():
    spec = Spec(topics=["default-route"], excluded_topics=["ospf"], constraints=Constraints(routers=6))
    assert "ospf" not in str(solved_configs(compose(spec)))


def test_a_detail_that_no_topic_uses_is_listed_in_the_assumptions():
    spec = complete(Spec(topics=["ospf"], options=Options(native_vlan=99)))
    assert any("native VLAN" in assumption for assumption in spec.assumptions)


@pytest.mark.parametrize(
    ("request_", "reason"),
    [
        ({"routers": 1}, "OSPF needs at least 2 routers"),
        ({"routers": 500}, "at most 20 routers"),
        ({"routers": 10, "address_block": "10.0.0.0/29"}, "too small for 8 LANs and 9 links. Give a /25"),
        ({"hosts": 70}, "limit of 60 devices"),
        ({"router_names": ["A", "a"]}, "Two devices would be named"),
        ({"address_block": "127.0.0.0/16"}, "cannot be used"),
    ],
)
def test_an_impossible_request_is_refused_with_the_reason(request_, reason):
    with pytest.raises(ImpossibleSpec, match=reason):
        composed("ospf", **request_)


def test_lans_are_cut_to_the_sizes_asked_for():
    lab = composed("ipv4-addressing", routers=3, address_block="192.168.1.0/24", lan_sizes=[100, 50, 20])
    assert [row.address.network.prefixlen for row in addressing(lab) if row.interface == "eth0"] == [25, 26, 27]


@pytest.mark.parametrize(
    ("options", "parts"),
    [
        ({}, ["enable-secret", "console", "vty", "encryption"]),
        ({"features": ["console-password"]}, ["enable-secret", "console"]),
        ({"excluded_features": ["vty-password"]}, ["enable-secret", "console", "encryption"]),
    ],
)
def test_a_password_lab_has_only_the_parts_asked_for(options, parts):
    assert [task.id.removeprefix("passwords-") for task in composed("passwords", **options).tasks] == parts
