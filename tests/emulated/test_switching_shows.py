"""The trunk, CDP and LLDP tables follow the running network."""

import pytest

from tests.bench import OFFICE_SWITCH, wired


@pytest.fixture(scope="module")
def bench():
    with wired(
        "SW1 Gi0/0 -- SW2 Gi0/0",
        "SW1 Gi0/1 -- SW2 Gi0/1",
        "SW1 Gi0/2 -- PC1 eth0",
        "SW2 Gi0/2 -- PC2 eth0",
        "SW1 Gi0/3 -- R1 Gi0/1",
        SW1=f"{OFFICE_SWITCH}interface g0/3\n switchport mode trunk\nvtp domain LAB",
        SW2=f"{OFFICE_SWITCH}spanning-tree vlan 10 priority 4096",
        R1="lldp run\ninterface g0/1\n no shutdown\ninterface g0/1.10\n encapsulation dot1q 10\n"
        " ip address 10.0.0.1 255.255.255.0",
        PC1="ip addr add 10.0.0.11/24 dev eth0",
        PC2="ip addr add 10.0.0.12/24 dev eth0",
    ) as bench:
        assert bench.pings("PC1", "10.0.0.12")
        yield bench


def test_trunks_are_listed_with_a_channel_standing_for_its_members(bench):
    rows = [
        line.split()
        for line in bench.run("SW2", "show interfaces trunk").splitlines()
        if line.startswith(("Po1", "Gi"))
    ]
    assert rows == [["Po1", "on", "802.1q", "trunking", "99"], *[["Po1", "10,99"]] * 3]


@pytest.mark.parametrize("protocol", ["cdp", "lldp"])
def test_a_neighbour_advertises_its_address(bench, protocol):
    addresses = {
        row["neighbor_name"]: row["mgmt_address"] for row in bench.parsed("SW1", f"show {protocol} neighbors detail")
    }
    assert addresses["R1"] == "10.0.0.1"


@pytest.mark.parametrize(
    ("protocol", "device", "change", "undo"),
    [
        ("cdp", "R1", "no cdp run", "cdp run"),
        ("cdp", "SW1", "int g0/3\nno cdp enable", "int g0/3\ncdp enable"),
        ("lldp", "R1", "int g0/1\nno lldp transmit", "int g0/1\nlldp transmit"),
        ("lldp", "R1", "int g0/1\nshutdown", "int g0/1\nno shutdown"),
    ],
)
def test_a_neighbour_is_listed_only_while_its_advertisements_would_arrive(bench, protocol, device, change, undo):
    for lines, is_listed in ((change, False), (undo, True)):
        bench.configure(device, lines)
        assert ("R1" in bench.run("SW1", f"show {protocol} neighbors")) == is_listed


def test_the_brief_view_of_spanning_tree_is_the_usual_one(bench):
    assert "This bridge is the root" in bench.run("SW2", "show spanning-tree vlan 10 brief")
