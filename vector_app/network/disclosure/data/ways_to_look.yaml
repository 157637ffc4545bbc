# How to look at each topic. Nothing here may depend on a lab's values or on which faults it has.
any: "`show ip interface brief` on a router or switch, and `ip addr` and `ip route` on a PC: is each as the guide describes it?"
device-basics: "`show cdp neighbors` and `show interfaces description` show who each device is, and what it is cabled to."
ipv4-addressing: "`show ip route connected` shows which subnet a router believes each port to be in. Neighbours must agree on it."
ipv6-addressing: "`show ipv6 interface` shows each port's addresses, and what it advertises to hosts."
passwords: Log out and in again, by each way that there is, and note what you are asked for.
ssh: "`show ip ssh` shows the server's state. Try a login from a PC, and read the message that you get."
vlan: "`show vlan brief` lists the VLANs and their ports. Hosts hear each other only within one VLAN."
trunk: "`show interfaces trunk`, at both ends of a link, shows what each end carries and how."
inter-vlan: Ping a host's own gateway first, and only then a host in another VLAN.
stp: "`show spanning-tree` shows each VLAN's root and each port's role, and `show interfaces status` the state of each port."
etherchannel: "`show etherchannel summary`, at both ends, has a flag for each member, and a legend that explains it."
port-security: "`show port-security` and `show port-security address` show what each port allows and has seen."
fhrp: "`show standby brief` or `show vrrp brief`, on each router of a group, shows who believes itself to be in charge."
dhcp: "`show ip dhcp pool` and `show ip dhcp binding` show what the server offers. Follow a client's request from its LAN to there."
static-routing: &routes "`show ip route` on each router along the way, for the destination and then for the way back."
default-route: *routes
floating-static: *routes
redistribution: "`show ip route` and `show ip protocols` on each side of the border show what is learnt, and from where."
rip: "`show ip protocols` shows what a router sends and hears, and `show ip route rip` what it has learnt."
ospf: &ospf "`show ip ospf neighbor` first, then `show ip ospf interface` at both ends of a link, then `show ip route ospf`."
ospf-multi-area: *ospf
ospfv3: "`show ipv6 ospf neighbor` first, then `show ipv6 ospf interface` at both ends of a link, then `show ipv6 route`."
isis: "`show isis neighbors` first, then `show ip route isis`."
ebgp: &bgp "`show ip bgp summary` shows the sessions, and `show ip bgp` what is learnt over them and which path is best."
ibgp: *bgp
bgp-policy: *bgp
acl-standard: &acl "`show access-lists` counts what each entry matched, and `show ip interface` says where a list is applied."
acl-extended: *acl
nat: "Send traffic, then read `show ip nat translations` and `show ip nat statistics`."
