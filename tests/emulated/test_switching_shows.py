"""ntc-templates reads the switching, CDP and LLDP `show` commands to the right values."""

import pytest

from tests.bench import wired

BOTH = """
vlan 10
 name SALES
vlan 99
lldp run
interface range g0/0 - 1
 switchport mode trunk
 switchport trunk native vlan 99
 switchport trunk allowed vlan 10,99
 channel-group 1 mode active
interface g0/2
 description Front desk
 switchport mode access
 switchport access vlan 10
 switchport port-security mac-address sticky
 switchport port-security
"""


@pytest.fixture(scope="module")
def bench():
    with wired(
        "SW1 Gi0/0 -- SW2 Gi0/0",
        "SW1 Gi0/1 -- SW2 Gi0/1",
        "SW1 Gi0/2 -- PC1 eth0",
        "SW2 Gi0/2 -- PC2 eth0",
        "SW1 Gi0/3 -- R1 Gi0/1",
        SW1=f"{BOTH}interface g0/3\n switchport mode trunk\nvtp domain LAB",
        SW2=f"{BOTH}spanning-tree vlan 10 priority 4096",
        R1="lldp run\ninterface g0/1\n no shutdown\ninterface g0/1.10\n encapsulation dot1q 10\n"
        " ip address 10.0.0.1 255.255.255.0",
        PC1="ip addr add 10.0.0.11/24 dev eth0",
        PC2="ip addr add 10.0.0.12/24 dev eth0",
    ) as bench:
        assert bench.pings("PC1", "10.0.0.12")
        yield bench


SHOWN = {
    "SW1 show vlan": {"vlan_id": "10", "vlan_name": "SALES", "status": "active", "interfaces": ["Gi0/2"]},
    "SW1 show vlan brief": {"vlan_id": "1", "interfaces": ["Gi0/4", "Gi0/5", "Gi0/6", "Gi0/7"]},
    "SW1 show vlan id 10": {"vlan_id": "10", "interfaces": ["Po1", "Gi0/2", "Gi0/3"]},
    "SW1 show interfaces status": {"port": "Gi0/2", "name": "Front desk", "status": "connected", "vlan_id": "10"},
    "SW1 show interfaces switchport": {
        "interface": "Po1",
        "mode": "trunk",
        "native_vlan": "99",
        "trunking_vlans": ["10", "99"],
    },
    "SW1 show spanning-tree": {"vlan_id": "10", "interface": "Po1", "role": "Root", "status": "FWD", "cost": "3"},
    "SW1 show spanning-tree root": {"vlan_id": "VLAN0010", "priority": "4106", "root_cost": "3", "root_port": "Po1"},
    "SW1 show etherchannel summary": {
        "bundle_name": "Po1",
        "bundle_status": "SU",
        "bundle_protocol": "LACP",
        "member_interface": ["Gi0/0", "Gi0/1"],
        "member_interface_status": ["P", "P"],
    },
    "SW1 show port-security interface g0/2": {
        "port_status": "Secure-up",
        "sticky_mac_addrs": "1",
        "violation_count": "0",
    },
    "SW1 show mac-address-table": {"vlan_id": "10", "type": "DYNAMIC", "destination_port": ["Po1"]},
    "SW1 show vtp status": {"domain": "LAB", "mode": "Transparent", "existing_vlan_count": "7"},
    "SW1 show cdp neighbors": {"neighbor_name": "R1", "local_interface": "Gig 0/3", "neighbor_interface": "Gig 0/1"},
    "SW1 show cdp neighbors detail": {"neighbor_name": "R1", "mgmt_address": "10.0.0.1", "capabilities": "Router"},
    "R1 show lldp neighbors": {"neighbor_name": "SW1", "local_interface": "Gi0/1", "neighbor_interface": "Gi0/3"},
    "SW1 show lldp neighbors detail": {"neighbor_name": "R1", "mgmt_address": "10.0.0.1", "capabilities": "R"},
    "R1 show vlans": {"vlan_id": "10", "interfaces": ["GigabitEthernet0/1.10"], "ip_addresses": ["10.0.0.1"]},
}


@pytest.mark.parametrize("typed", SHOWN)
def test_a_show_command_parses_to_the_live_values(bench, typed):
    rows = bench.parsed(*typed.split(maxsplit=1))
    assert SHOWN[typed] in [{key: row[key] for key in SHOWN[typed]} for row in rows]


def test_trunks_are_listed_with_a_channel_standing_for_its_members(bench):
    rows = [
        line.split()
        for line in bench.run("SW2", "show interfaces trunk").splitlines()
        if line.startswith(("Po1", "Gi"))
    ]
    assert rows == [["Po1", "on", "802.1q", "trunking", "99"], *[["Po1", "10,99"]] * 3]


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


def test_a_violation_is_listed_with_its_reason(bench):
    bench.run("PC2", "ip link set eth0 address 02:00:00:00:00:99")
    assert not bench.pings("PC2", "10.0.0.11")
    [row] = bench.parsed("SW2", "show interfaces status err-disabled")
    assert (row["interface"], row["port_error"]) == ("Gi0/2", "psecure-violation")
