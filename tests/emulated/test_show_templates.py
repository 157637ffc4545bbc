"""ntc-templates, which was written for real IOS, reads every `show` command of ours that it has a template for."""

import re
from importlib.resources import files

from tests.bench import OFFICE_SWITCH, wired
from vector_app.network.ios.grammar import Support
from vector_app.network.ios.modes import PRIVILEGED
from vector_app.network.ios.patterns import END, compile_pattern
from vector_app.network.lab.topology import DeviceKind

LINKS = (
    *("SW1 Gi0/0 -- SW2 Gi0/0", "SW1 Gi0/1 -- SW2 Gi0/1", "SW1 Gi0/2 -- PC1 eth0", "SW2 Gi0/2 -- PC2 eth0"),
    *("SW1 Gi0/3 -- R1 Gi0/1", "R1 Gi0/0 -- R2 Gi0/0", "R1 Gi0/2 -- R2 Gi0/2"),
)
ROUTER = """
    ipv6 unicast-routing
    interface g0/0
     ip address 10.0.12.{own} 255.255.255.252
     ipv6 address 2001:db8:12::{own}/64
     ip router isis
    interface lo0
     ip address 172.16.{own}.1 255.255.255.0
    router ospf 1
     router-id {own}.{own}.{own}.{own}
     network 10.0.12.0 0.0.0.3 area 0
    router isis
     net 49.0001.0000.0000.000{own}.00
     is-type level-2-only
    router bgp 6500{own}
     neighbor 10.0.12.{other} remote-as 6500{other}
     network 172.16.{own}.0 mask 255.255.255.0
"""
R1 = """
    lldp run
    interface g0/0
     description To R2
     ip nat outside
    interface g0/1
    interface g0/1.10
     encapsulation dot1q 10
     ip address 10.0.0.1 255.255.255.0
     ip nat inside
     ip access-group 100 in
     standby 1 ip 10.0.0.254
     standby 1 priority 120
    interface g0/2
     ip address 10.0.9.1 255.255.255.0
     vrrp 7 ip 10.0.9.254
    access-list 100 permit ip 10.0.0.0 0.0.0.255 any
    ip nat inside source list 100 interface g0/0 overload
    ip dhcp pool FAR
     network 10.0.9.0 255.255.255.0
    ip route 0.0.0.0 0.0.0.0 10.0.12.2 5
    ipv6 route ::/0 2001:db8:12::2
    ip prefix-list LONG permit 172.16.0.0/16 ge 24
    route-map IN
     match ip address prefix-list LONG
     set local-preference 300
    router bgp 65001
     neighbor 10.0.12.2 route-map IN in
"""
CONFIGS = {
    "SW1": f"{OFFICE_SWITCH}interface g0/3\n switchport mode trunk\nvtp domain LAB",
    "SW2": f"{OFFICE_SWITCH}spanning-tree vlan 10 priority 4096",
    "R1": ROUTER.format(own=1, other=2) + R1,
    "R2": ROUTER.format(own=2, other=1) + "interface g0/2\n ip address dhcp",
    "PC1": "ip addr add 10.0.0.11/24 dev eth0\nip route add default via 10.0.0.1",
    "PC2": "ip addr add 10.0.0.12/24 dev eth0",
}

# What is typed where, and a row that must be read from it.
SHOWN = {
    "R1 ping 10.0.12.2": {"success_pct": "100", "sent_qty": "5"},
    "R1 traceroute 172.16.2.1": {"hop_num": "1", "ip_address": "172.16.2.1"},
    "R1 show version": {"hostname": "R1", "software_image": "FRR"},
    "R1 show clock": {"timezone": "UTC"},
    # The template has no rule for the `end` with which IOS closes this listing.
    "R1 show running-config interface g0/1.10 | exclude ^end": {"outer_vlan": "10", "access_group_in": "100"},
    "R1 show interfaces": {"description": "To R2", "ip_address": "10.0.12.1", "mtu": "1500"},
    "R1 show interfaces description": {"port": "Gi0/3", "status": "admin down"},
    "R1 show ip interface": {"interface": "GigabitEthernet0/0", "ip_address": ["10.0.12.1"], "prefix_length": ["30"]},
    "R1 show ip interface brief": {"interface": "Loopback0", "ip_address": "172.16.1.1", "status": "up", "proto": "up"},
    "R1 show arp": {"address": "10.0.12.2", "type": "ARPA", "interface": "GigabitEthernet0/0"},
    "R1 show ip arp": {"ip_address": "10.0.0.11", "mac_address": "5254.0000.0300"},
    "R1 show ip route": {"protocol": "L", "network": "10.0.12.1", "prefix_length": "32"},
    "R1 show ip route static": {"protocol": "S", "network": "0.0.0.0", "distance": "5", "nexthop_ip": "10.0.12.2"},
    "R1 show ipv6 interface brief": {"ipv6_address": ["FE80::5054:FF:FE00:500", "2001:DB8:12::1"]},
    "R1 show ipv6 route": {"protocol": "S", "network": "::/0", "distance": "1", "nexthop_ip": "2001:DB8:12::2"},
    "R1 show ipv6 neighbors": {"address": "2001:DB8:12::2", "mac_address": "5254.0000.0600"},
    "R1 show ip ospf neighbor": {"neighbor_id": "2.2.2.2", "state": "FULL/DR", "ip_address": "10.0.12.2"},
    "R1 show ip ospf neighbor detail": {"neighbor_id": "2.2.2.2", "address": "10.0.12.2", "state": "FULL"},
    "R1 show ip ospf interface brief": {"interface": "Gi0/0", "area": "0", "state": "BDR", "neighbors_fc": "1/1"},
    "R1 show ip ospf database": {"link_id": "10.0.12.2", "adv_router": "2.2.2.2"},
    "R1 show ip ospf database network": {"ls_att_router": "1.1.1.1"},
    "R1 show ip ospf database router": {"ls_link_id": "10.0.12.2", "ls_link_data": "10.0.12.1"},
    "R1 show isis neighbors": {"system_id": "R2", "type": "L2", "interface": "Gi0/0", "state": "UP"},
    "R1 show ip bgp": {"network": "172.16.2.0/24", "local_pref": "300", "as_path": "65002"},
    "R1 show ip bgp summary": {"local_as": "65001", "neighbor_as": "65002", "state_or_prefixes_received": "1"},
    "R1 show ip bgp neighbors": {"bgp_state": "Established", "localhost_ip": "10.0.12.1", "inbound_routemap": "IN"},
    "R1 show ip bgp neighbors 10.0.12.2 advertised-routes": {"network": "172.16.1.0/24", "weight": "32768"},
    "R1 show ip prefix-list": {"name": "LONG", "seq": "5", "ge": "24"},
    "R1 show route-map": {"name": "IN", "set_clauses": ["local-preference 300"]},
    "R1 show access-list": {"name": "100", "sn": "10", "action": "permit"},
    "R1 show ip access-lists": {"acl_name": "100", "src_network": "10.0.0.0", "src_wildcard": "0.0.0.255"},
    "R1 show ip nat translations": {"inside_global_ip": "10.0.12.1", "inside_local_ip": "10.0.0.11"},
    "R1 show ip dhcp binding": {"ip_address": "10.0.9.2", "type": "Automatic"},
    "R2 show dhcp lease": {"ip_address": "10.0.9.2"},
    "R1 show standby": {"state": "Active", "priority": "120"},
    "R1 show standby brief": {"group": "1", "state": "Active", "virtual_ip_address": "10.0.0.254"},
    "R1 show vrrp all": {"state": "Master", "master_ip_address": "10.0.9.1"},
    "R1 show vrrp brief": {"group": "7", "state": "Master", "virtual_ip_address": "10.0.9.254"},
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
    "SW1 show cdp neighbors detail": {"neighbor_name": "R1", "capabilities": "Router"},
    "R1 show lldp neighbors": {"neighbor_name": "SW1", "local_interface": "Gi0/1", "neighbor_interface": "Gi0/3"},
    "SW1 show lldp neighbors detail": {"neighbor_name": "R1", "capabilities": "R"},
    "R1 show vlans": {"vlan_id": "10", "interfaces": ["GigabitEthernet0/1.10"], "ip_addresses": ["10.0.0.1"]},
    "SW2 show interfaces status err-disabled": {"interface": "Gi0/2", "port_error": "psecure-violation"},
}


def spells(tokens, words):
    """Whether a command's keywords are these words, with any arguments between them."""
    if not words and END in tokens:
        return True
    return any(
        spells([after for after in token.following if after is not token], words)
        if token.argument
        else words and token.keyword.startswith(words[0]) and spells(token.following, words[1:])
        for token in tokens
    )


def test_every_show_command_that_has_a_template_is_tried():
    index = files("ntc_templates").joinpath("templates/index").read_text()
    templates = re.findall(r"^cisco_ios_(show\S*?)\.textfsm", index, re.MULTILINE)
    ours = [
        compile_pattern(command.pattern)
        for kind in (DeviceKind.ROUTER, DeviceKind.SWITCH)
        for command in PRIVILEGED.commands_for(kind)
        if command.support is Support.EMULATED and command.pattern.startswith("show")
    ]
    shared = {name for name in templates if any(spells(tokens, name.split("_")) for tokens in ours)}
    tried = {"_".join(re.findall(r"(?<= )[a-z][a-z6-]*(?!\S)", typed.partition("|")[0])) for typed in SHOWN}

    assert {"show_ip_route", "show_ip_bgp_neighbors_advertised-routes", "show_vlan"} <= shared
    assert shared - tried == set()


def test_each_parses_to_the_live_values():
    with wired(*LINKS, **CONFIGS) as bench:
        assert bench.pings("PC1", "10.0.0.12")
        assert bench.pings("PC1", "10.0.12.2")
        assert "!" in bench.run("R1", "ping 2001:db8:12::2 repeat 1")
        bench.run("PC2", "ip link set eth0 address 02:00:00:00:00:99")
        assert not bench.pings("PC2", "10.0.0.11")
        read = {
            typed: [{key: row[key] for key in wanted} for row in bench.parsed(*typed.split(maxsplit=1))]
            for typed, wanted in SHOWN.items()
        }
    assert {typed: rows for typed, rows in read.items() if SHOWN[typed] not in rows} == {}
