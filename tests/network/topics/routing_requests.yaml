# Requests, and lines that the solved configs must have. A line is a regular expression, and ! says that none may match.
Routers R1 - R2 - R3, with 10.7.1.0/24 behind R1. The end routers only get default routes, and R2 has a static to each LAN.:
  R1: ['ip route 0.0.0.0 0.0.0.0 10.0.12.2', '!ip route 1.*']
  R2: ['ip route 10.7.1.0 255.255.255.0 10.0.12.1', '!ip route 0.*']
Floating static routes. R1 connects to ISP1 and ISP2. Main default via 192.0.2.1 (ISP1), backup via 192.0.2.5 (ISP2) with AD 30.:
  R1: ['ip route 0.0.0.0 0.0.0.0 192.0.2.1', 'ip route 0.0.0.0 0.0.0.0 192.0.2.5 30']
Router R1 has a default route to 198.51.100.9 with a backup through 203.0.113.5 at distance 40.:
  R1: ['ip route 0.0.0.0 0.0.0.0 198.51.100.9', 'ip route 0.0.0.0 0.0.0.0 203.0.113.5 40']
Static routing on R1, R2 and R3 in a line. R1 reaches 172.19.3.0/24 via 10.9.9.2.:
  R1: ['ip route 172.19.3.0 255.255.255.0 10.9.9.2']
  R3: ['ip address 172.19.3.1 255.255.255.0']
Static routes. R1 sends everything to R2, and R2 knows R1's LAN (10.6.6.0/24) through a static pointing at 10.8.0.1.:
  R1: ['ip route 0.0.0.0 0.0.0.0 10.8.0.2']
  R2: ['ip route 10.6.6.0 255.255.255.0 10.8.0.1']
R1 and R2 have two links between them. R1's static route to 10.2.0.0/24 uses 10.0.1.2, and the floating one uses 10.0.2.2 with distance 5.:
  R1: ['ip route 10.2.0.0 255.255.255.0 10.0.1.2', 'ip route 10.2.0.0 255.255.255.0 10.0.2.2 5']
Static routes on R1 and R2. Give R1 a host route to R2's loopback 10.77.0.2.:
  R1: ['ip route 10.77.0.2 255.255.255.255 \S+']
  R2: ['ip address 10.77.0.2 255.255.255.255']
Static routes on R1 and R2, with one summary static on R1, 10.40.0.0/22. R2 just has a default.:
  R1: ['ip route 10.40.0.0 255.255.252.0 \S+']
  R2: ['ip route 0.0.0.0 0.0.0.0 10.0.12.1']
Static routes on R1 and R2, and a discard route on R2 for 10.0.0.0/8 to Null0.:
  R2: ['ip route 10.0.0.0 255.0.0.0 Null0']
RIP on three routers. R2 has a static default and hands it on to the others.:
  R2: ['default-information originate']
RIP. R1 advertises 192.168.41.0 and 10.0.0.0, and R2 advertises 192.168.42.0 and 10.0.0.0.:
  R1: ['network 192.168.41.0', 'network 10.0.0.0']
A four router OSPF lab with process 6 area 0 and timers 4/16.:
  R4: ['router ospf 6', 'ip ospf hello-interval 4', 'ip ospf dead-interval 16', '!.*area [1-9].*']
OSPF on R1 and R2 with a single network statement, 172.20.0.0 0.0.255.255.:
  R1: ['network 172.20.0.0 0.0.255.255 area 0', '!network \S+ 0.0.0.\d+ .*']
OSPF on R1 and R2. R1 Lo0 is 10.9.1.1/24. Advertise the loopback with its real mask.:
  R1: ['ip ospf network point-to-point']
  R2: ['!ip ospf network point-to-point']
OSPF on R1, R2 and R3 in a triangle. Change the costs so that traffic goes through R3.:
  R1: ['ip ospf cost \d+']
  R3: ['!ip ospf cost \d+']
OSPF. R1 is wholly in area 0, R2 connects area 0 to area 3, R3 connects area 0 to area 4. R4 is in area 3 and R5 in area 4. Summarise area 3 as 10.3.0.0/22.:
  R1: ['!.*area [34]']
  R2: ['area 3 range 10.3.0.0 255.255.252.0']
  R5: ['network \S+ \S+ area 4']
IS-IS on R1, R2 and R3 in a line. R1 is level-1 only and R3 is level-2 only.:
  R1: ['is-type level-1', 'ip route 192.168.3.0 .*']
  R2: ['!ip route .*']
R1 in AS 64601 peers with R2 (AS 64602) and R3 (AS 64603) and announces 198.51.100.0/24.:
  R1: ['neighbor \S+ remote-as 64602', 'neighbor \S+ remote-as 64603', 'network 198.51.100.0']
Redistribution. R1 speaks RIP, R2 speaks OSPF and R3 speaks both. OSPF routes go into RIP as 3 hops, and vice versa.:
  R3: ['redistribute ospf 1 metric 3', 'redistribute rip subnets']
OSPF on 3 routers. Make R1 G0/2 passive, and set cost 7 on R3 G0/3.:
  R1: ['passive-interface GigabitEthernet0/2']
  R3: ['ip ospf cost 7']
R1 and R2 have two links. A floating route exercise in which R1 reaches 10.2.0.0/24 via 10.0.1.2 normally and via 10.0.2.2 with distance 8.:
  R1: ['ip route 10.2.0.0 255.255.255.0 10.0.1.2', 'ip route 10.2.0.0 255.255.255.0 10.0.2.2 8']
