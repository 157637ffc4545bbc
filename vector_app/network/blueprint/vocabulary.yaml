# The words for each setting in sections.py. `SettingWords` in settings.py explains the fields.
lab:
  topic: {label: Topic, scopes: [item], item: topic, example: "OSPF, with addressing already configured and no RIP"}
  title: {label: Title, example: 'OSPF, titled "Lab 9 - OSPF basics"'}
  story: {label: Organisation, example: Static routes for a dental clinic}
  occasion: {label: Course or week, many: true, example: "Static routes for week 3"}
  level: {label: Level, example: "OSPF, advanced"}
  kind: {label: Kind of lab, example: Troubleshoot OSPF}
  minutes: {label: Minutes, unit: minutes, example: "OSPF, 45 minutes"}
  guidance: {label: "What the guide shows: only requirements in a test or an exam", example: "OSPF, hints only"}
  language: {label: Language of the guide, example: ""}
  goal: {label: Goal that no topic covers, many: true, example: ""}
  fault_count: {label: Number of faults, example: Troubleshoot OSPF with three faults}
  fault: {label: Fault, many: true, scopes: [device, port, vlan], example: Troubleshoot OSPF with an area mismatch}
  faults_in:
    label: Topic with faults, in a lab to build
    many: true
    example: Configure OSPF, and there are two faults in the addressing to find and fix
  reach: {label: Must answer a ping, many: true, example: Static routes so that PC1 can ping PC2}
  line: {label: Config line, many: true, scopes: [device], example: "OSPF on 2 routers. On R1 add `ip domain-name lab.example`"}
  points: {label: Points in all, example: "OSPF, out of 20"}
  task_points: {label: Points for each task, example: "OSPF, 5 points per task"}
  ticket_points: {label: Points for each ticket, example: "Troubleshoot OSPF, 10 points per ticket"}
  question_points: {label: Points for each question, example: "OSPF with three questions, 2 points per question"}
  part: {label: Points, scopes: [item], item: part, example: "OSPF and NAT. OSPF is worth 40"}
  points_shown: {label: Points printed in the guide, example: "OSPF, out of 20. Print the points in the handout"}
  question: {label: Question, many: true, example: Spanning tree. Ask which port blocks}
  questions: {label: Questions from the topics, example: OSPF. Include some questions}
  question_count: {label: Number of questions, scopes: [item], item: kind, example: OSPF. Include three questions}
  question_kind: {label: Kind of question, example: "OSPF, with multiple choice questions"}
  question_subject: {label: Subject of questions, many: true, example: OSPF with a question about passive interfaces}
network:
  design:
    label: Design
    scopes: [device]
    example: OSPF on 4 routers in a ring
    says:
      line: [in a line, in a row, in a chain, straight line, line of, chain of, row of, daisy chain, chained together, are chained, routers chained, switches chained, linear, line topology, in series, back to back]
      ring: [ring, triangle, square, in a circle, diamond, pentagon, in a loop]
      star: [star, hub and spoke, hub spoke]
      mesh: [full mesh, fully meshed, mesh, fully connected]
      segment: [multiaccess segment, multi access segment, multiaccess network, multi access network, shared segment, broadcast segment, ethernet segment,
                same segment, 1 segment, single segment, 1 multiaccess segment, broadcast network, common segment, shared ethernet]
      small-office: [small office, soho]
      collapsed-core: [collapsed core, 2 tier]
      three-tier: [3 tier, 3 layer, hierarchical design, hierarchical campus]
      branches: [head office and ... branches, hq and ... branches, hq plus ... branches, hq with ... branches,
                 head office plus ... branches, headquarters and ... branches, head office with ... branches]
  count: {label: Number of devices, scopes: [device], example: OSPF on 4 routers}
  sites: {label: Number of sites, example: VLANs and OSPF at 2 sites}
  lan_count: {label: Number of LANs, scopes: [device], example: Static routes on 2 routers with two LANs each}
  vlan_count: {label: Number of VLANs, example: Router on a stick with three VLANs}
  complete: {label: No other devices, example: ""}
  cable: {label: Cable, many: true, example: "Static routes, with R1 G0/1 connected to R2 G0/2"}
  routed_uplinks:
    label: Routed uplinks
    example: Inter-VLAN routing on a multilayer switch, with a routed port to the router
    says:
      "true": [routed port, routed uplink, routed link, layer 3 uplink, l3 uplink, layer 3 link, layer 3 port, no switchport]
  loopbacks:
    label: Loopbacks
    scopes: [device]
    example: OSPF with a loopback on each router
    says:
      "true": [loopback, loopback interface, loopback address]
  block: {label: Address block, example: OSPF using 172.16.0.0/16}
  lan_block: {label: Block for the LANs, example: "OSPF, with the LANs from 172.16.0.0/16"}
  link_block: {label: Block for the links, example: "OSPF, with the links from 10.9.9.0/24"}
  ipv6_block: {label: IPv6 block, example: "IPv6 addressing using 2001:db8:cafe::/48"}
  subnets: {label: Subnet, many: true, example: Static routes between LANs 10.1.1.0/24 and 10.2.2.0/24}
  ipv6_subnets: {label: IPv6 subnet, many: true, example: "IPv6 addressing with LANs 2001:db8:1::/64 and 2001:db8:2::/64"}
  outside_subnet: {label: Subnet to the provider, example: "PAT. The link to the ISP is 209.165.200.224/30"}
  lan_sizes: {label: Hosts on each LAN, example: "VLSM for LANs of 100, 50 and 12 hosts"}
  largest_first:
    label: Subnets cut largest first, with no gaps
    example: "VLSM for LANs of 100 and 20 hosts, largest first"
  lan_length: {label: Prefix length of the LANs, example: Static routes with /26 LANs}
  link_length: {label: Prefix length of the links, example: Static routes with /29 links}
device:
  kind: {label: Device, scopes: [device], example: Static routes on routers Mill and Quay}
  role: {label: Role, scopes: [device], example: "NAT on 3 routers, where R2 is the border router"}
  multilayer: {label: Multilayer switch, scopes: [device], example: Inter-VLAN routing on a multilayer switch named D1}
  position: {label: Position, scopes: [device], example: ""}
  services: {label: TCP services, scopes: [device], example: ""}
  gateway: {label: Default gateway, scopes: [device], example: "IPv4 addressing, PC1 is 10.1.1.10/24 with gateway 10.1.1.254"}
  ipv6_gateway: {label: IPv6 default gateway, scopes: [device], example: "IPv6 addressing, PC1 is 2001:db8:1::10/64 with gateway 2001:db8:1::f"}
interface:
  address: {label: Address, scopes: [device, port, peer, vlan], example: "Static routes, R1 G0/1 is 10.1.1.1/24"}
  ipv6_address: {label: IPv6 address, scopes: [device, port, peer, vlan], example: "IPv6 addressing, R1 G0/1 is 2001:db8:1::1/64"}
  host_number: {label: Place in the subnet, scopes: [device, vlan, lan], example: "IPv4 addressing, PCs get the last usable address"}
  dhcp:
    label: Address by DHCP
    scopes: [device, port, peer]
    topics: [dhcp]
    example: DHCP, where PC1 gets its address by DHCP
    says:
      "true": [address by dhcp, address via dhcp, address from dhcp, address through dhcp, address using dhcp, address with dhcp, ip by dhcp, ip via dhcp, ip from dhcp,
               dhcp client, ip address dhcp, address automatically, address dynamically, lease ... address]
  vlan: {label: Access VLAN, scopes: [device, port], example: "VLANs 10 and 20, with PC1 in VLAN 20"}
subnet:
  prefix: {label: Subnet, scopes: [device, port, peer, vlan, lan], example: "Router on a stick, VLAN 10 is 10.1.10.0/24"}
  ipv6_prefix: {label: IPv6 subnet, scopes: [device, port, peer, vlan, lan], example: "IPv6 addressing, R1's LAN is 2001:db8:7::/64"}
  name: {label: Name of the LAN, scopes: [device, port, lan], example: "Static routes, with the Sales LAN behind R1"}
  size: {label: Hosts on the LAN, scopes: [device, port, vlan, lan], example: "VLSM in 10.0.0.0/22, R1's LAN needs 100 hosts"}
  gateway: {label: Gateway address, scopes: [vlan, lan], example: "Router on a stick, VLAN 10 has gateway 10.1.10.254"}
  gateway_number: {label: Gateway's place in the subnet, scopes: [vlan, lan], example: "IPv4 addressing, the gateway is the last usable address"}
vlan:
  exists: {label: VLAN, scopes: [vlan], example: VLANs 10 and 30}
  name: {label: Name, scopes: [vlan], example: VLANs 10 Faculty and 20 Students}
  native: {label: Native VLAN, scopes: [vlan], example: Trunks with native VLAN 77}
  management: {label: Management VLAN, scopes: [vlan], example: VLANs with management VLAN 99}
  parking: {label: VLAN for unused ports, scopes: [vlan], example: "VLANs, with VLAN 7 for unused ports"}
