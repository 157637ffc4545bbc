# For each request, answers that differ from its guide. The guide is typed first, but for the tasks whose ids end in a
# word of `instead_of`. Then each device's lines are typed. A wrong answer names the task that it `loses` marks in.
static routing on 3 routers in a ring:
  topic: static-routing
  right:
    every route goes clockwise:
      instead_of: ["1", "2", "3"]
      R1: [ip route 192.168.2.0 255.255.255.0 10.0.12.2, ip route 192.168.3.0 255.255.255.0 10.0.12.2, ip route 10.0.23.0 255.255.255.252 10.0.12.2]
      R2: [ip route 192.168.1.0 255.255.255.0 10.0.23.2, ip route 192.168.3.0 255.255.255.0 10.0.23.2, ip route 10.0.13.0 255.255.255.252 10.0.23.2]
      R3: [ip route 192.168.1.0 255.255.255.0 10.0.13.1, ip route 192.168.2.0 255.255.255.0 10.0.13.1, ip route 10.0.12.0 255.255.255.252 10.0.13.1]
    exit interfaces, names and distances:
      instead_of: ["1"]
      R1: [ip route 192.168.2.0 255.255.255.0 g0/0, ip route 192.168.3.0 255.255.255.0 g0/1 10.0.13.2 name SALES, ip route 10.0.23.0 255.255.255.252 g0/1 50]
    a recursive next hop, and two equal paths:
      instead_of: ["1"]
      R1:
        - ip route 10.0.23.0 255.255.255.252 10.0.12.2
        - ip route 192.168.3.0 255.255.255.0 10.0.23.2
        - ip route 192.168.2.0 255.255.255.0 10.0.12.2
        - ip route 192.168.2.0 255.255.255.0 10.0.13.2
  wrong:
    Null0:
      loses: static-routing-routes-1
      R1: [no ip route 10.0.23.0 255.255.255.252, ip route 10.0.23.0 255.255.255.252 null0]
    a PC for a next hop:
      loses: static-routing-routes-1
      R1: [no ip route 10.0.23.0 255.255.255.252, ip route 10.0.23.0 255.255.255.252 192.168.1.10]
    a second next hop that nobody has:
      loses: static-routing-routes-1
      R1: [ip route 10.0.23.0 255.255.255.252 192.168.1.77]
    a default route that covers it:
      loses: static-routing-routes-1
      R1: [no ip route 10.0.23.0 255.255.255.252, ip route 0.0.0.0 0.0.0.0 10.0.12.2]

static routing on 4 routers in a line:
  topic: static-routing
  wrong:
    a loop:
      loses: static-routing-routes-2
      R2: [no ip route 10.0.34.0 255.255.255.252, ip route 10.0.34.0 255.255.255.252 10.0.12.1]

static routing on 2 routers with a summary route:
  topic: static-routing
  wrong:
    a route for one of the networks beside the summary:
      loses: static-routing-summary
      R1: [ip route 172.17.1.0 255.255.255.0 10.0.12.2]

OSPF on 2 routers, and R1 advertises the default route:
  topic: default-route
  right:
    an exit interface beside the next hop:
      instead_of: [edge]
      R1: [ip route 0.0.0.0 0.0.0.0 g0/2 203.0.113.1 5]
    advertised always, as type 1:
      instead_of: [advertise]
      R1: [router ospf 1, default-information originate always metric 7 metric-type 1]
    another process ID:
      instead_of: [advertise]
      R1: [no router ospf 1, router ospf 9, router-id 1.1.1.1, network 10.0.12.1 0.0.0.0 area 0, network 192.168.1.1 0.0.0.0 area 0,
           passive-interface g0/1, default-information originate]
  wrong:
    a static route where one is to be learned:
      loses: default-route-advertise
      R2: [ip route 0.0.0.0 0.0.0.0 10.0.12.1]
    a default route to nowhere, beside a route to the server:
      instead_of: [edge]
      loses: default-route-edge
      R1: [ip route 0.0.0.0 0.0.0.0 null0, ip route 198.51.100.10 255.255.255.255 203.0.113.1]

floating static routes:
  topic: floating-static
  right:
    other distances:
      instead_of: [backup]
      R1: [ip route 192.168.3.0 255.255.255.0 10.0.12.2 254]
      R3: [ip route 192.168.1.0 255.255.255.0 10.0.23.1 2]
    exit interfaces:
      instead_of: [backup]
      R1: [ip route 192.168.3.0 255.255.255.0 g0/0 5]
      R3: [ip route 192.168.1.0 255.255.255.0 g0/0 10.0.23.1 5]
    a main route with a distance of its own:
      instead_of: [primary]
      R1: [ip route 192.168.3.0 255.255.255.0 g0/1 10.0.13.2 7]
      R3: [ip route 192.168.1.0 255.255.255.0 10.0.13.1 9 name MAIN]
  wrong:
    default routes for backups:
      instead_of: [backup]
      loses: floating-static-backup
      R1: [ip route 0.0.0.0 0.0.0.0 10.0.12.2]
      R3: [ip route 0.0.0.0 0.0.0.0 10.0.23.1]

RIP on 2 routers:
  topic: rip
  right:
    every interface by one statement:
      instead_of: [networks]
      R1: [router rip, network 0.0.0.0]
      R2: [router rip, network 0.0.0.0]
    passive by default:
      instead_of: [passive]
      R1: [router rip, passive-interface default, no passive-interface g0/0]
      R2: [router rip, passive-interface default, no passive-interface g0/0]
    subnet addresses, with other timers and another distance:
      instead_of: [networks]
      R1: [router rip, network 10.0.12.0, network 172.16.1.0, timers basic 10 60 60 80, distance 90]
      R2: [router rip, network 10.0.12.2, network 172.16.2.1, timers basic 10 60 60 80]
  wrong:
    a LAN redistributed:
      loses: rip-networks
      R1: [router rip, no network 172.16.0.0, redistribute connected]

OSPF on 2 routers:
  topic: ospf
  right:
    on the interfaces, with process IDs that differ:
      instead_of: [process, neighbors, lans, passive]
      R1: [router ospf 7, router-id 1.1.1.1, passive-interface g0/1, interface range g0/0 - 1, ip ospf 7 area 0]
      R2: [router ospf 8, router-id 2.2.2.2, passive-interface g0/1, interface range g0/0 - 1, ip ospf 8 area 0.0.0.0]
    one wide statement, passive by default:
      instead_of: [neighbors, lans, passive]
      R1: &wide [router ospf 1, network 0.0.0.0 255.255.255.255 area 0, passive-interface default, no passive-interface g0/0]
      R2: *wide
    router IDs from loopbacks, on a point-to-point link:
      instead_of: [process, neighbors, lans, passive]
      R1: [interface lo0, ip address 1.1.1.1 255.255.255.255, interface g0/0, ip ospf network point-to-point,
           router ospf 1, network 10.0.12.1 0.0.0.0 area 0, network 192.168.1.1 0.0.0.0 area 0, passive-interface g0/1]
      R2: [interface lo0, ip address 2.2.2.2 255.255.255.255, interface g0/0, ip ospf network point-to-point,
           router ospf 1, network 10.0.12.2 0.0.0.0 area 0, network 192.168.2.1 0.0.0.0 area 0, passive-interface g0/1]

OSPF on 2 routers with process ID 10, MD5 authentication, and router IDs taken from loopbacks:
  topic: ospf
  wrong:
    another process ID than the stated one:
      loses: ospf-process
      R1: [no router ospf 10, router ospf 7, network 0.0.0.0 255.255.255.255 area 0, passive-interface g0/1]
    a router ID typed:
      loses: ospf-process
      R1: [router ospf 10, router-id 10.255.0.1]
    another key number at both ends:
      instead_of: [authentication]
      loses: ospf-authentication
      R1: &key [interface g0/0, ip ospf message-digest-key 9 md5 Raven227, ip ospf authentication message-digest]
      R2: *key

OSPF on 2 routers. Do not advertise R2's LAN:
  topic: ospf
  wrong:
    a statement that takes in every interface:
      loses: ospf-lans
      R2: [router ospf 1, network 0.0.0.0 255.255.255.255 area 0]

Multi-area OSPF:
  topic: ospf-multi-area
  right:
    dotted areas, and a range with a cost:
      instead_of: [summary-1, stub-2]
      R2: [router ospf 1, area 0.0.0.1 range 192.168.4.0 255.255.254.0 cost 40]
      R3: [router ospf 1, area 0.0.0.2 stub]
      R4: [router ospf 1, area 0.0.0.2 stub]
    a stub router rebuilt on its interfaces:
      R4: [no router ospf 1, router ospf 4, router-id 4.4.4.4, area 2 stub, passive-interface default, no passive-interface g0/0,
           interface range g0/0 - 2, ip ospf 4 area 2]
    a second summary, and a cost for the default route:
      R3: [router ospf 1, area 2 range 192.168.16.0 255.255.254.0, area 2 default-cost 30]
  wrong:
    a summary that is too wide:
      instead_of: [summary-1]
      loses: ospf-multi-area-summary-1
      R2: [router ospf 1, area 1 range 192.168.4.0 255.255.252.0]

OSPFv3 on 2 routers:
  topic: ospfv3
  right:
    process IDs that differ, and a dotted area:
      instead_of: [process, neighbors, lans, passive]
      R1: [ipv6 router ospf 7, router-id 1.1.1.1, passive-interface g0/1, interface range g0/0 - 1, ipv6 ospf 7 area 0]
      R2: [ipv6 router ospf 8, router-id 2.2.2.2, passive-interface g0/1, interface range g0/0 - 1, ipv6 ospf 8 area 0.0.0.0]
    passive by default:
      instead_of: [passive]
      R1: &quiet [ipv6 router ospf 1, passive-interface default, no passive-interface g0/0]
      R2: *quiet
    a point-to-point link with timers and a cost of its own:
      R1: &tuned [interface g0/0, ipv6 ospf network point-to-point, ipv6 ospf hello-interval 3, ipv6 ospf cost 9]
      R2: *tuned
  wrong:
    a LAN in another area:
      instead_of: [lans]
      loses: ospfv3-lans
      R1: [interface g0/1, ipv6 ospf 1 area 0]
      R2: [interface g0/1, ipv6 ospf 1 area 1]

IS-IS on 2 routers with metric 50 on R1 G0/0:
  topic: isis
  right:
    a named process:
      instead_of: [process, neighbors, lans]
      R1: [router isis CORE, net 49.0001.0000.0000.0001.00, is-type level-2-only, metric-style wide, passive-interface g0/1,
           interface g0/0, ip router isis CORE, isis network point-to-point]
      R2: [router isis EDGE, net 49.0001.0000.0000.0002.00, is-type level-2-only, metric-style wide, passive-interface g0/1,
           interface g0/0, ip router isis EDGE, isis network point-to-point]
    the metric for the one level that runs:
      instead_of: [interfaces]
      R1: [interface g0/0, isis circuit-type level-2-only, isis metric 50 level-2]
    passive by default:
      instead_of: [lans]
      R1: &silent [router isis, passive-interface default, no passive-interface g0/0]
      R2: *silent
  wrong:
    the metric for a level that does not run:
      instead_of: [interfaces]
      loses: isis-interfaces
      R1: [interface g0/0, isis metric 50 level-1]

route redistribution on 3 routers:
  topic: redistribution
  right:
    a default metric:
      instead_of: [into-rip]
      R2: [router rip, default-metric 4, redistribute ospf 1]
    a metric, a type and a tag:
      instead_of: [into-ospf]
      R2: [router ospf 1, redistribute rip metric 70 metric-type 1 subnets tag 120]
    through a route map that passes only the LANs:
      instead_of: [into-ospf]
      R2: [ip prefix-list LANS permit 172.16.0.0/16 le 32, route-map LANS, match ip address prefix-list LANS,
           router ospf 1, redistribute rip subnets route-map LANS]
  wrong:
    default routes:
      instead_of: [into-ospf, into-rip]
      loses: redistribution-into-ospf
      R2: [router ospf 1, default-information originate always, router rip, default-information originate]
    a static route redistributed in place of RIP's:
      instead_of: [into-ospf]
      loses: redistribution-into-ospf
      R2: [ip route 172.16.1.0 255.255.255.0 10.0.12.1, router ospf 1, redistribute static subnets]

eBGP on 2 routers with the neighbor password S3cret:
  topic: ebgp
  right:
    connected networks redistributed:
      instead_of: [networks]
      R1: [router bgp 65001, redistribute connected]
      R2: [router bgp 65002, redistribute connected]
    under the address family, with classful statements:
      instead_of: [sessions, networks]
      R1: [router bgp 65001, no bgp default ipv4-unicast, neighbor 10.0.12.2 remote-as 65002, neighbor 10.0.12.2 password S3cret,
           address-family ipv4, neighbor 10.0.12.2 activate, network 192.168.1.0]
      R2: [router bgp 65002, neighbor 10.0.12.1 remote-as 65001, neighbor 10.0.12.1 password S3cret, network 192.168.2.0]
    with an update source, timers and a filter that lets the LAN out:
      R1: [ip prefix-list OWN permit 192.168.1.0/24, router bgp 65001, neighbor 10.0.12.2 update-source g0/0,
           neighbor 10.0.12.2 timers 10 30, neighbor 10.0.12.2 prefix-list OWN out]
  wrong:
    the password in small letters at both ends:
      loses: ebgp-sessions
      R1: [router bgp 65001, neighbor 10.0.12.2 password s3cret]
      R2: [router bgp 65002, neighbor 10.0.12.1 password s3cret]

iBGP on 3 routers with a route reflector:
  topic: ibgp
  right:
    clients under the address family:
      instead_of: [reflector]
      R1: [router bgp 65001, address-family ipv4, neighbor 10.255.0.3 route-reflector-client, neighbor 10.255.0.2 route-reflector-client]
    LANs redistributed through a route map:
      instead_of: [networks]
      R1: &lans [ip prefix-list LANS permit 192.168.0.0/16 le 24, route-map LANS, match ip address prefix-list LANS,
                 router bgp 65001, redistribute connected route-map LANS]
      R2: *lans
      R3: *lans
    with a password and next-hop-self:
      R1: [router bgp 65001, neighbor 10.255.0.2 password Inside1]
      R2: [router bgp 65001, neighbor 10.255.0.1 password Inside1, neighbor 10.255.0.1 next-hop-self]
  wrong:
    one client of two:
      loses: ibgp-reflector
      R1: [router bgp 65001, no neighbor 10.255.0.3 route-reflector-client]
    a session between the clients too:
      loses: ibgp-sessions
      R2: [router bgp 65001, neighbor 10.255.0.3 remote-as 65001, neighbor 10.255.0.3 update-source lo0]
      R3: [router bgp 65001, neighbor 10.255.0.2 remote-as 65001, neighbor 10.255.0.2 update-source lo0]

iBGP with next-hop-self:
  topic: ibgp
  wrong:
    the outside link put into the IGP:
      instead_of: [next-hop]
      loses: ibgp-next-hop
      R3: [router ospf 1, network 10.0.34.0 0.0.0.3 area 0]

DHCP:
  topic: dhcp
  right:
    exclusions in pieces, and a prefix length:
      instead_of: [pool]
      R1: [ip dhcp excluded-address 192.168.1.1, ip dhcp excluded-address 192.168.1.2 192.168.1.9,
           ip dhcp excluded-address 192.168.1.5 192.168.1.20, ip dhcp pool LAN1, network 192.168.1.0 /24]
    one range that starts in the subnet before, and options that the task leaves open:
      R1: [no ip dhcp excluded-address 192.168.2.1 192.168.2.20, ip dhcp excluded-address 192.168.1.255 192.168.2.20,
           ip dhcp pool LAN2, domain-name branch.example, lease 3]
    a second helper address, and a spare pool:
      R1: [ip dhcp pool SPARE, network 192.168.77.0 255.255.255.0]
      R2: [interface g0/1, ip helper-address 10.0.12.1]
  wrong:
    too many addresses excluded:
      loses: dhcp-pool
      R1: [ip dhcp excluded-address 192.168.1.1 192.168.1.250]
    another DNS server first:
      loses: dhcp-gateway
      R1: [ip dhcp pool LAN1, dns-server 8.8.8.8 192.0.2.53]
    a pool of its own on the relay:
      loses: dhcp-relay
      R2: [interface g0/1, no ip helper-address 192.168.1.1, ip dhcp excluded-address 192.168.2.1 192.168.2.20,
           ip dhcp pool LAN2, network 192.168.2.0 /24, default-router 192.168.2.1, dns-server 192.0.2.53]

IPv6 addressing on 1 router:
  topic: ipv6-addressing
  right:
    a link-local gateway:
      instead_of: [hosts]
      PC1: [ip -6 addr add 2001:db8:acad:1::10/64 dev eth0, ip -6 route add default via fe80::1 dev eth0]
    addresses written in full:
      instead_of: [lans]
      R1: [interface g0/0, no shutdown, ipv6 enable, ipv6 address FE80:0:0:0:0:0:0:1 link-local,
           ipv6 address 2001:0DB8:ACAD:0001:0000:0000:0000:0001/64]
    an EUI-64 address as well:
      R1: [interface g0/0, ipv6 address 2001:db8:acad:1::/64 eui-64]
  wrong:
    a gateway that nobody has, though the router is on the PC's own prefix:
      loses: ipv6-addressing-hosts
      PC1: [ip -6 route replace default via 2001:db8:acad:1::2]
