# What the stand-in reads in each detailed request, model-written: by quote, its statements as [key, scope, value].
own:
  "Lab 7 - Branch routing": [[lab.title, "", Lab 7 - Branch routing]]
  Oakmere Vets: [[lab.story, "", Oakmere Vets]]
  Two routers, Mill and Quay:
    - [network.count, group=routers, 2]
    - [device.kind, device=Mill, router]
    - [device.kind, device=Quay, router]
  Mill G0/2 (10.7.0.1/30) to Quay G0/3:
    - [network.cable, "", {a: Mill, a_port: G0/2, b: Quay, b_port: G0/3}]
    - [interface.address, device=Mill; port=G0/2, 10.7.0.1/30]
  Desk is 10.7.1.20/24 behind Mill:
    - [device.kind, device=Desk, host]
    - [interface.address, device=Desk, 10.7.1.20/24]
    - [network.cable, "", {a: Mill, b: Desk}]
  Till is 10.7.2.20/24 behind Quay:
    - [device.kind, device=Till, host]
    - [interface.address, device=Till, 10.7.2.20/24]
    - [network.cable, "", {a: Quay, b: Till}]
  Gateways take the last usable address: [[subnet.gateway_number, "", -1]]
  OSPF process 44: [[lab.topic, item=ospf, taught], [ospf.process_id, "", 44]]
  Desk must ping Till: [[lab.reach, "", {source: Desk, target: Till}]]
  Mill must discard traffic to 10.7.2.99, and save: [[lab.goal, "", Discard traffic to 10.7.2.99 on Mill and save]]
d14:
  DHCPv4: [[lab.topic, item=dhcp, taught]]
  R2 is the DHCP server: [[dhcp.server, device=R2, true]]
  the /24 LANs behind R1 and R3:
    - [network.lan_length, "", 24]
    - [dhcp.serve, lan=R1, true]
    - [dhcp.serve, lan=R3, true]
  exclude the first 10 addresses of each: [[dhcp.exclude_first, "", 10]]
  R1 and R3 relay: [[dhcp.relay, device=R1, true], [dhcp.relay, device=R3, true]]
  R2 gets its internet-facing address by DHCP: [[interface.dhcp, device=R2; peer=ISP, true]]
  a router named ISP:
    - [device.kind, device=ISP, router]
    - [device.role, device=ISP, provider]
    - [network.cable, "", {a: R2, b: ISP}]
d22:
  Extended ACLs: [[lab.topic, item=acl-extended, taught]]
  PC1's LAN may only use FTP and ping to the server SRV:
    - [device.kind, device=SRV, host]
    - [device.role, device=SRV, server]
    - [acl.rule, item=100, {action: permit, source: PC1 LAN, target: SRV, service: tcp/21}]
    - [acl.rule, item=100, {action: permit, source: PC1 LAN, target: SRV, service: ping}]
    - [acl.rule, item=100, {action: deny, source: PC1 LAN, otherwise: true}]
  PC2's LAN may only use HTTP and ping to the server:
    - [acl.rule, item=HTTP_ONLY, {action: permit, source: PC2 LAN, target: SRV, service: tcp/80}]
    - [acl.rule, item=HTTP_ONLY, {action: permit, source: PC2 LAN, target: SRV, service: ping}]
    - [acl.rule, item=HTTP_ONLY, {action: deny, source: PC2 LAN, otherwise: true}]
  the two LANs must not reach each other:
    - [acl.rule, item=100, {action: deny, source: PC1 LAN, target: PC2 LAN}]
    - [acl.rule, item=HTTP_ONLY, {action: deny, source: PC2 LAN, target: PC1 LAN}]
  Use numbered ACL 100 for the first: [[acl.name, "", "100"]]
  a named ACL HTTP_ONLY for the second: [[acl.name, "", HTTP_ONLY]]
  One router: [[network.count, group=routers, 1]]
d36:
  "Lab 4 - VLANs at Tarnwick Clinic": [[lab.title, "", Lab 4 - VLANs at Tarnwick Clinic], [lab.story, "", Tarnwick Clinic]]
  Device   Interface   Address            Gateway:
    - [network.complete, "", true]
    - [device.kind, device=R1, router]
    - [device.kind, device=S1, switch]
    - [device.kind, device=S2, switch]
    - [device.kind, device=PC-A, host]
    - [device.kind, device=PC-B, host]
  R1       G0/0/1.10   172.20.10.1/24: [[interface.address, device=R1; port=G0/0/1.10, 172.20.10.1/24]]
  R1       G0/0/1.20   172.20.20.1/24: [[interface.address, device=R1; port=G0/0/1.20, 172.20.20.1/24]]
  R1       G0/0/1.99   172.20.99.1/24: [[interface.address, device=R1; port=G0/0/1.99, 172.20.99.1/24]]
  S1       VLAN 99     172.20.99.11/24    172.20.99.1:
    - [interface.address, device=S1; port=Vlan99, 172.20.99.11/24]
    - [device.gateway, device=S1, 172.20.99.1]
  S2       VLAN 99     172.20.99.12/24    172.20.99.1:
    - [interface.address, device=S2; port=Vlan99, 172.20.99.12/24]
    - [device.gateway, device=S2, 172.20.99.1]
  PC-A     NIC         172.20.10.50/24    172.20.10.1:
    - [interface.address, device=PC-A, 172.20.10.50/24]
    - [device.gateway, device=PC-A, 172.20.10.1]
  PC-B     NIC         172.20.20.50/24    172.20.20.1:
    - [interface.address, device=PC-B, 172.20.20.50/24]
    - [device.gateway, device=PC-B, 172.20.20.1]
  "VLAN 10 Nurses: S1 F0/6": [[vlan.name, vlan=10, Nurses], [interface.vlan, device=S1; port=F0/6, 10]]
  "VLAN 20 Billing: S2 F0/18": [[vlan.name, vlan=20, Billing], [interface.vlan, device=S2; port=F0/18, 20]]
  VLAN 99 Mgmt: [[vlan.name, vlan=99, Mgmt]]
  VLAN 1000 Native: [[vlan.name, vlan=1000, Native]]
  Create and name the VLANs on both switches: [[lab.topic, item=vlan, taught]]
  Assign the access ports: [[lab.topic, item=vlan, taught]]
  Make F0/1 between S1 and S2 a trunk:
    - [lab.topic, item=trunk, taught]
    - [network.cable, "", {a: S1, a_port: F0/1, b: S2, b_port: F0/1}]
  with native VLAN 1000: [[vlan.native, vlan=1000, true]]
  allowing only 10, 20, 99 and 1000: [[trunk.allowed, port=F0/1, [10, 20, 99, 1000]]]
  Trunk S1 F0/5 to R1: [[network.cable, "", {a: S1, a_port: F0/5, b: R1, b_port: G0/0/1}]]
  configure the subinterfaces: [[lab.topic, item=inter-vlan, taught]]
  Give each switch its management address and default gateway: [[vlan.management, vlan=99, true]]
  PC-A can ping PC-B and both switches:
    - [lab.reach, "", {source: PC-A, target: PC-B}]
    - [lab.reach, "", {source: PC-A, target: switches}]
d42:
  Campus with 2 core, 4 distribution and 4 access switches:
    - [network.design, "", three-tier]
    - [network.count, group=core, 2]
    - [network.count, group=distribution, 4]
    - [network.count, group=access, 4]
  VLANs: [[lab.topic, item=vlan, taught]]
  trunks: [[lab.topic, item=trunk, taught]]
  spanning tree: [[lab.topic, item=stp, taught]]
  HSRP on SVIs: [[lab.topic, item=fhrp, taught], [device.multilayer, group=distribution, true]]
d56:
  Collapsed core: [[network.design, "", collapsed-core]]
  advanced: [[lab.level, "", advanced]]
  90 minutes: [[lab.minutes, "", 90]]
  four switches: [[network.count, group=switches, 4]]
  no routers: [[network.count, group=routers, 0]]
  CORE1 and CORE2 are multilayer: [[device.multilayer, device=CORE1, true], [device.multilayer, device=CORE2, true]]
  trunked to each other: [[network.cable, "", {a: CORE1, b: CORE2}]]
  ACC1 and ACC2 each have a trunk to both:
    - [network.cable, "", {a: ACC1, b: CORE1}]
    - [network.cable, "", {a: ACC1, b: CORE2}]
    - [network.cable, "", {a: ACC2, b: CORE1}]
    - [network.cable, "", {a: ACC2, b: CORE2}]
  VLAN 10 Staff is 10.1.10.0/24: [[vlan.name, vlan=10, Staff], [subnet.prefix, vlan=10, 10.1.10.0/24]]
  VLAN 20 Labs is 10.1.20.0/24: [[vlan.name, vlan=20, Labs], [subnet.prefix, vlan=20, 10.1.20.0/24]]
  Run HSRP on the SVIs: [[lab.topic, item=fhrp, taught], [fhrp.protocol, "", hsrp]]
  the VLAN number as the group: [[fhrp.group_is_vlan, "", true]]
  .1 as the virtual address: [[fhrp.address_number, "", 1]]
  CORE1 is active for VLAN 10: [[fhrp.role, device=CORE1; vlan=10, active]]
  CORE2 for VLAN 20: [[fhrp.role, device=CORE2; vlan=20, active]]
  each with priority 120 and preempt:
    - [fhrp.priority, device=CORE1; vlan=10, 120]
    - [fhrp.priority, device=CORE2; vlan=20, 120]
    - [fhrp.preempt, "", true]
  each is spanning-tree root for its own VLAN with priority 24576:
    - [stp.priority, device=CORE1; vlan=10, 24576]
    - [stp.priority, device=CORE2; vlan=20, 24576]
  PC1 (VLAN 10, on ACC1): [[interface.vlan, device=PC1, 10], [network.cable, "", {a: PC1, b: ACC1}]]
  PC2 (VLAN 20, on ACC2): [[interface.vlan, device=PC2, 20], [network.cable, "", {a: PC2, b: ACC2}]]
  must ping PC2: [[lab.reach, "", {source: PC1, target: PC2}]]
