"""Wordings of which a part is easily lost: the end of a name, the second of two devices, a count."""

import pytest

from tests.planning.reading import read, stated
from vector_app.network.topics import compose


@pytest.mark.parametrize(
    ("text", "start", "part"),
    [
        ("DHCP on router QUAY, with one LAN. Pool name QUAY-LAN", "dhcp.pool", "QUAY-LAN"),
        ("A named extended ACL, LAB_OUT, on R1 blocks Telnet", "acl.name", "LAB_OUT"),
        ("SSH on the router (GATE) and the switch (DESK)", "ssh.server", "DESK"),
        ("SSH with a timeout of 50 seconds and 4 authentication retries", "ssh.retries", "4"),
        ("Inter-VLAN routing, S1 G0/1 to GW G0/0", "network.cable", "GW"),
        ("VLANs, with only one VLAN", "network.vlan_count", "1"),
        ("IPv6 static routes on R1 and R2. R1 has a ::/0 route", "default_route.route", "R1"),
        ("eBGP and OSPF on R1-R3. R3 originates 10.9.0.0/24", "bgp.network", "10.9.0.0/24"),
        (
            "Static routes on R1-R3. R1 and R2 route to each other's LAN. Each also has a floating route via R3",
            "floating.route",
            "[R1",
        ),
    ],
)
def test_it_is_read(text, start, part):
    assert any(line.startswith(start) and part in line for line in stated(text))


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("OSPF on two routers, with cost 9 on PC2", "cost 9 on PC2"),
        ("Router on a stick. R1 has VLAN 5, R2 has VLAN 6", "R2 has VLAN 6"),
    ],
)
def test_it_is_not_kept(text, quoted):
    assert any(quoted in row.quote and row.state == "not_kept" for row in read(text).blueprint.remarks)


def test_exact_cables_overrule_two_lists():
    text = "RIP. R1 and R2 are on switches S1 and S2. R1 connects to S2, R2 connects to S1"
    topology = compose(read(text).blueprint).lab.topology
    assert {end.device for end in topology.peers("R1").values()} & {"S1", "S2"} == {"S2"}


def test_devices_that_are_not_to_be_joined_are_no_symptom():
    assert not any(line.startswith("lab.kind") for line in stated("OSPF. The branches are not connected to each other"))


def test_a_lone_documentation_address_is_beyond_the_provider():
    text = "PAT. R1's LAN is 10.3.0.0/24. PC1 must ping an internet server at 192.0.2.9"
    assert not [row for row in compose(read(text).blueprint).requirements() if row.state == "not_kept"]
