# What a topic is, for "what is DHCP?". A topic that is not here is described by its objectives.
device-basics: Basic device settings are what every router and switch gets first, such as a hostname, a banner and interface descriptions.
passwords: Passwords guard a device's console, its remote lines and privileged mode.
ssh: SSH gives an encrypted remote login to a device, in place of Telnet. It needs a domain name, a key and a user.
ipv4-addressing: IPv4 addressing gives each interface a 32-bit address and a mask, which says what other addresses are on its subnet.
ipv6-addressing: IPv6 addressing gives each interface a 128-bit global address and a link-local one, usually in a /64.
static-routing: A static route is one that an administrator types, naming a destination and the next hop or the exit interface.
default-route: A default route, 0.0.0.0/0, is used for every destination that no other route matches.
floating-static: A floating static route has a higher administrative distance than the usual route, so it is used only when that one goes.
rip: RIP is a distance-vector routing protocol. Routers tell their neighbours what they can reach, and the fewest hops win.
ospf: OSPF is a link-state routing protocol. Routers share a map of the network, and each works out the cheapest paths.
ospf-multi-area: Multi-area OSPF divides a network into areas around area 0, so that each router holds a smaller map.
ospfv3: OSPFv3 is OSPF for IPv6. It is enabled on interfaces, and neighbours talk by their link-local addresses.
isis: IS-IS is a link-state routing protocol that is common in providers' networks. Each router is named by a NET address.
ebgp: eBGP exchanges routes between autonomous systems, such as a company and its provider.
ibgp: iBGP carries BGP routes between the routers of one autonomous system.
bgp-policy: BGP policy uses prefix lists and route maps to choose which routes are accepted, advertised and preferred.
redistribution: Redistribution passes the routes of one routing protocol into another.
acl-standard: A standard ACL permits or denies packets by their source address alone.
acl-extended: An extended ACL permits or denies packets by their source, destination, protocol and port.
nat: NAT rewrites addresses at a network's edge, so that hosts with private addresses can reach the outside.
dhcp: DHCP leases each host its address, mask, gateway and DNS server, so that nobody has to type them.
vlan: A VLAN divides a switch into separate broadcast domains. Hosts in different VLANs need a router to talk.
trunk: A trunk carries several VLANs over one link, and tags each frame with its VLAN by 802.1Q.
inter-vlan: Inter-VLAN routing lets VLANs talk, through a router's subinterfaces or a multilayer switch's SVIs.
stp: Spanning tree elects a root switch and blocks spare links, so that frames cannot loop.
etherchannel: EtherChannel bundles parallel links between two switches into one, for more bandwidth and no blocked ports.
fhrp: A first-hop redundancy protocol, such as HSRP or VRRP, lets two routers share one gateway address, so that either may fail.
port-security: Port security limits which MAC addresses, and how many, may use a switch port.
