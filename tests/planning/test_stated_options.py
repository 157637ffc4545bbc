"""From a request's own words, through the Planner and the composer, to the lab's solved configs."""

import pytest

from vector_app.network.ios.offline import solved_configs
from vector_app.network.topics import compose
from vector_app.planning import plan_with_defaults

# Each line is found in some config, or in that of the device before its colon.
STATED = {
    "VLANs 110 Sales, 120 Legal and 130 Guest on one switch": ["vlan 110", "name Sales", "name Legal", "vlan 130"],
    "a trunk between two switches with VLANs 11 and 12, native 77": [
        *("SW1: switchport trunk native vlan 77", "SW2: switchport trunk native vlan 77", "switchport access vlan 12"),
    ],
    "802.1Q trunking, native VLAN 42, allowed VLANs 30, 40 and 42": ["switchport trunk allowed vlan 30,40,42"],
    "router on a stick for VLAN 15 and VLAN 25": ["R1: encapsulation dot1Q 15", "R1: encapsulation dot1Q 25"],
    "inter-VLAN routing with SVIs for VLANs 31 and 32": ["interface Vlan31", "interface Vlan32", "ip routing"],
    "router on a stick, VLAN 5 is 172.20.5.0/24 and VLAN 6 is 172.20.6.0/24": [
        "encapsulation dot1Q 5\n ip address 172.20.5.1 255.255.255.0",
        "encapsulation dot1Q 6\n ip address 172.20.6.1 255.255.255.0",
    ],
    "spanning tree on VLANs 50 and 60, SW3 should be the root": ["SW3: spanning-tree vlan 50,60 priority 24576"],
    "EtherChannel, mode on, between switches named Core and Edge": [
        "Core: channel-group 1 mode on",
        "hostname Edge",
    ],
    "an LACP EtherChannel trunk with native VLAN 88": ["switchport trunk native vlan 88", "mode active"],
    "port security with sticky MACs and violation restrict": ["mac-address sticky", "violation restrict"],
    "OSPF process 42 on routers named Leeds, York and Hull": ["Leeds: router ospf 42", "Hull: hostname Hull"],
    "single-area OSPF in area 51": ["area 51"],
    "multi-area OSPF where area 7 is totally stubby": ["area 7 stub no-summary"],
    "multi-area OSPF: area 10 is a stub and area 20 is an NSSA": ["area 10 stub", "area 20 nssa"],
    "multi-area OSPF with area 3, summarised at the ABR": ["area 3 range"],
    "OSPF DR election where R3 must be the DR and R1 must never be the DR": [
        *("R3: ip ospf priority 200", "R1: ip ospf priority 0"),
    ],
    "OSPFv3 process 9 using 2001:db8:cafe::/48": ["ipv6 router ospf 9", "ipv6 address 2001:DB8:CAFE:"],
    "eBGP between AS 65010 and AS 65020": ["R1: router bgp 65010", "R1: remote-as 65020", "R2: router bgp 65020"],
    "iBGP in AS 64999 with a route reflector": ["router bgp 64999", "route-reflector-client"],
    "BGP local preference, we are AS 65100 and the providers are AS 65200 and AS 65300": [
        *("R1: router bgp 65100", "remote-as 65200", "remote-as 65300", "set local-preference"),
    ],
    "static routes on 2 routers with LANs 10.5.0.0/24 and 10.6.0.0/25": [
        *("R2: ip route 10.5.0.0 255.255.255.0", "R1: ip route 10.6.0.0 255.255.255.128"),
    ],
    "RIP on 3 routers, addresses from 172.29.0.0/16": ["network 172.29.0.0"],
    "an extended ACL that permits only TCP port 8443": ["eq 8443"],
    "an extended ACL that denies telnet and port 3389": ["eq telnet", "eq 3389"],
    "a standard ACL that blocks 172.20.30.0/24": ["172.20.30.0 0.0.0.255"],
    "static NAT that forwards port 8080 to a server": [" 8080 "],
    "PAT for the LAN 10.44.0.0/24": ["permit 10.44.0.0 0.0.0.255", "overload"],
    "DHCP for 192.168.77.0/24 with a relay": ["network 192.168.77.0 255.255.255.0", "ip helper-address"],
    "VRRP with R2 as the master": ["R2: vrrp 1 priority 110"],
    "SSH with username netops": ["username netops "],
    "device basics on a router named Gateway1": ["hostname Gateway1"],
    "IS-IS in area 49.0007": ["R1: net 49.0007.", "R3: net 49.0007."],
    "a named extended ACL called WEB-ONLY": ["ip access-list extended WEB-ONLY", "ip access-group WEB-ONLY in"],
    "standard ACL number 55": ["access-list 55 deny", "ip access-group 55 out"],
    "a standard ACL named NO-OSPF on the vty lines": ["access-class NO-OSPF in"],
    "standard ACL 1 and PAT": ["ip access-group 1 out", "ip nat inside source list 2 interface"],
    "a standard ACL named Mgmt and extended ACL 2001": ["ip access-list standard Mgmt", "ip access-group 2001 in"],
    "DHCP with a pool named STAFF and domain name corp.example": ["ip dhcp pool STAFF", "domain-name corp.example"],
    "a DHCP pool called Desks and a NAT pool called outside1": ["ip dhcp pool Desks", "ip nat pool outside1 "],
    "BGP with a route map named PREFER-A": ["route-map PREFER-A permit", "route-map PREFER-A in"],
    "BGP prepending with route-map LONG-WAY and a prefix list called BOGONS-IN": [
        *("route-map LONG-WAY out", "prefix-list BOGONS-IN in"),
    ],
    "HSRP group 12 with virtual IP 192.168.1.254": [
        *("R1: standby 12 ip 192.168.1.254", "R2: standby 12 ip 192.168.1.254", "R1: ip address 192.168.1.1 "),
    ],
    "VRRP group 250, VIP 10.9.8.2/25": ["vrrp 250 ip 10.9.8.2", "R2: ip address 10.9.8.3 255.255.255.128"],
    "HSRP and DHCP, virtual IP 10.1.1.254": ["default-router 10.1.1.254", "ip dhcp excluded-address 10.1.1.254"],
    "EtherChannel as port-channel 5": ["SW1: channel-group 5 mode", "SW2: channel-group 5 mode"],
    "SSH with the domain name lab.example.org": ["ip domain name lab.example.org"],
}

# Each detail is in the configs, or else the words after it are in a row that is not kept, or in the refusal.
NEVER_DROPPED = [
    ("static routing with native VLAN 99", "native vlan 99", "99"),
    ("RIP in AS 65010", "65010", "65010"),
    ("OSPFv3 in area 5", "area 5", "area 5"),
    ("IS-IS with areas 49.0001 and 49.0002", "49.0002", "49.0002"),
    ("standard ACL 150", "access-list 150", "150"),
    ("extended ACL number 55", "access-list 55", "55"),
    ("NAT pools named EAST and WEST", "pool WEST", "WEST"),
    ("an ACL for guests, and call it KEEP-OUT", "KEEP-OUT", "KEEP-OUT"),
    ("EtherChannel as port-channel 99", "channel-group 99", "99"),
    ("HSRP group 300", "standby 300", "300"),
    ("HSRP with virtual IP 192.168.1.255", "ip 192.168.1.255", "192.168.1.255"),
    ("OSPF with domain name corp.example", "corp.example", "corp.example"),
    ("a standard ACL that blocks TCP port 8080", "8080", "8080"),
    ("eBGP on 2 routers between AS 100, AS 200 and AS 300", "router bgp 300", "300"),
    ("iBGP with AS 100 and AS 200", "router bgp 200", "200"),
    ("NAT: forward port 8080 to port 80 on the server", " 80 203.0.113.6 8080", "8080"),
    ("static routes on 2 routers with LANs 10.1.0.0/24, 10.2.0.0/24 and 10.3.0.0/24", "10.3.0.", "10.3.0.0/24"),
    ("multi-area OSPF with areas 1, 2 and 3", "area 3", "area 3"),
    ("spanning tree where SW9 is the root", "hostname SW9", "SW9"),
    ("HSRP where R7 is active", "hostname R7", "R7"),
]


def composed(text):
    turn = plan_with_defaults(text)
    assert turn.done, turn.response
    return compose(turn.blueprint, 0)


def configs_for(composition):
    return {name: "\n".join(lines) for name, lines in solved_configs(composition.lab).items()}


@pytest.mark.parametrize("text", STATED)
def test_what_a_request_states_is_in_the_solved_configs(text):
    configs = configs_for(composed(text))
    configs[""] = "\n".join(configs.values())

    wanted = [line.rpartition(": ") for line in STATED[text]]
    assert [(device, line) for device, _, line in wanted if line not in configs[device]] == []


@pytest.mark.parametrize("text", ["a NAT pool called EDGE", "BGP with a route map named EDGE", "an ACL named EDGE"])
def test_a_task_tells_the_learner_the_stated_name(text):
    assert any("`EDGE`" in task.goal for task in composed(text).lab.tasks)


@pytest.mark.parametrize("text", ["PAT on 3 routers", "DHCP on 3 routers, with a router as a DHCP client"])
def test_the_scenario_counts_the_routers_as_the_title_does(text):
    lab = composed(text).lab

    assert "3 routers" in lab.title
    assert "3 routers" in lab.scenario


@pytest.mark.parametrize(("text", "configured", "noted"), NEVER_DROPPED)
def test_a_detail_is_configured_or_owned_up_to(text, configured, noted):
    turn = plan_with_defaults(text)
    if not turn.done:
        assert noted in turn.response
        return
    composition = compose(turn.blueprint, 0)

    is_configured = configured in "\n".join(configs_for(composition).values())
    assert is_configured or noted in " ".join(row.quote for row in composition.requirements() if row.is_missed)
