# The devices that each request names, and no others.
devices:
  OSPF on a line, Avon - Tyne - Wear: {Avon: router, Tyne: router, Wear: router}
  eBGP between SHOP (AS 65001) and TELCO (AS 65002): {SHOP: router, TELCO: router}
  An EtherChannel between CORE and ACCESS: {CORE: switch, ACCESS: switch}
  "RIP. HUB connects to DOCK, and DESK1 is 10.1.1.5": {HUB: router, DOCK: router, DESK1: host}
  Passwords on a switch. Call it Attic: {Attic: switch}
  SSH on a router and a switch (RTA and SWA): {RTA: router, SWA: switch}
  Trunks between Switch A and Switch B: {Switch-A: switch, Switch-B: switch}
  OSPF with routers A, B and C: {A: router, B: router, C: router}
  "OSPF on four routers. A1 connects to D1": {A1: router, D1: router}
  "VLANs. Ada is on S1 Fa0/3": {Ada: host, S1: switch}
  "ospf, routers: nyc, lax. nyc-lax is 10.0.0.0/30": {nyc: router, lax: router}
  "Troubleshoot a multilayer switch, CoreSW, with two SVIs": {CoreSW: switch}
  "EtherChannel from AGG to ACC1": {AGG: switch, ACC1: switch}
  "Static routes. Hut has a link to Barn. Hut's G0/1 is 10.0.0.1/30, and the Hut LAN is 10.1.1.0/24": {Hut: router, Barn: router}
  "An ACL so that SALES cannot reach HR. Apply WEB-ONLY on R1": {R1: router}
  "VLAN 10 is STAFF. STAFF gets 10.1.10.0/24": {}
  "SSH with user ADMIN1. ADMIN1 has privilege 15": {}
  "HSRP with VIPs 10.1.1.1 and 10.1.2.1. NOTE that ALL PCs must ping on Friday": {}
# The cables that each gives, and no others.
cables:
  "R1's G0/0 goes to R2 and its G0/1 goes to R3": [R1 Gi0/0 to R2, R1 Gi0/1 to R3]
  S1 connects to S2 on Fa0/1 and to S3 on Fa0/2: [S1 Fa0/1 to S2, S1 Fa0/2 to S3]
  PC1 -- Fa0/6 S1 Fa0/5 -- G0/1 R1: [PC1 to S1 Fa0/6, S1 Fa0/5 to R1 Gi0/1]
  R1 links to R2 (G0/1-G0/0): [R1 Gi0/1 to R2 Gi0/0]
  R2 sits between R1 and R3: [R1 to R2, R3 to R2]
  R1 has two links to R2 and R3: [R1 to R2, R1 to R3]
  "Routers HQ, Ayr and Ely, each branch linked to HQ": [Ayr to HQ, Ely to HQ]
  S1 G0/1 and S2 G0/2 form a trunk: [S1 Gi0/1 to S2 Gi0/2]
  R1 and R2 share switch S1: [R1 to S1, R2 to S1]
  PC1 (10.1.1.5) and PC2 (10.1.1.6) are behind R1: [SW1 to R1, PC1 to SW1, PC2 to SW1]
  Traffic from R1 to R3 goes via R2: []
# Some of the statements that each gives.
statements:
  R2 has three loopbacks, 10.4.0.1/24 up to 10.4.2.1/24: ["interface.address [R2 Lo1] = 10.4.1.1/24", "interface.address [R2 Lo2] = 10.4.2.1/24"]
  OSPF on 3 routers, each with Loopback0 n.n.n.n/32: ["interface.address [R3 Lo0] = 3.3.3.3/32"]
  "PC1 to PC3 are 10.1.1.11-13 /24": ["interface.address [PC2] = 10.1.1.12/24"]
  "The link is 2001:db8:f::/64, with R1 ::1 and R2 ::a": ["interface.ipv6_address [R2] = 2001:db8:f::a/64"]
  "R1 and R2 share 10.0.0.4/30, .5 and .6": ["interface.address [R2] = 10.0.0.6/30", "subnet.prefix [R1 to R2] = 10.0.0.4/30"]
  "PC1 is 10.1.1.10/24, gateway .254": ["device.gateway [PC1] = 10.1.1.254"]
  "Router Mill. Outside is G0/1, 203.0.113.2/30": ["interface.address [Mill Gi0/1] = 203.0.113.2/30"]
  "R1's LAN is 10.1.1.0/24 and R2's is 10.2.2.0/24": ["subnet.prefix [the LAN of R2] = 10.2.2.0/24"]
  R1 has a LAN of 100 hosts and R2 has Stores (20 hosts): ["subnet.size [the LAN of R1] = 100", "subnet.name [R2] = Stores"]
  "Split 10.0.0.0/24 into four equal subnets. R1 has the second subnet on G0/1": ["subnet.prefix [R1 Gi0/1] = 10.0.0.64/26"]
  "Two 2960s, VLANs 10 and 20, one PC in each VLAN on each switch": ["network.count [the switches] = 2", "network.count [the pcs] = 4"]
  "2 core and 2 access switches, named C1, C2, A1 and A2": ["device.role [C2] = core", "device.role [A1] = access"]
  "Router | G0/0 | Loopback\nR1 | 10.1.1.1/24 | 1.1.1.1/32": ["interface.address [R1 Gi0/0] = 10.1.1.1/24", "interface.address [R1 Lo0] = 1.1.1.1/32"]
  "Device A | Port | IP | Device B | Port | IP\nR1 | G0/1 | 10.0.0.1/30 | R2 | G0/2 | 10.0.0.2/30": ["interface.address [R2 Gi0/2] = 10.0.0.2/30"]
