# The palette, in order. The first template of each kind is the plain one. `{node}` in a question is the device's name.
- id: router
  title: Router
  kind: router
  prefix: R
  description: Routes between subnets, with static routes, RIP, OSPF or IS-IS.
  keywords: [gateway, branch, core, edge, hub, spoke, WAN, layer 3, NAT, IOS]
  ports: {stem: Gi0/, count: 8}

- id: bgp-router
  title: BGP router
  kind: router
  prefix: R
  description: A router that belongs to an autonomous system.
  keywords: [eBGP, iBGP, ISP, provider, border, peer, transit, upstream, ASN]
  ports: {stem: Gi0/, count: 8}
  properties:
    - name: as_number
      title: AS number
      type: number
      required: true
      minimum: 1
      maximum: 4294967295
      example: 65001
      question: Which AS number does {node} belong to?

- id: switch
  title: Switch
  kind: switch
  prefix: SW
  description: A managed switch, with VLANs, trunks and spanning tree.
  keywords: [core, distribution, layer 2, Ethernet, EtherChannel, STP, IOS]
  ports: {stem: Gi0/, count: 24}

- id: access-switch
  title: Access switch
  kind: switch
  prefix: SW
  description: A managed switch whose hosts are all in one VLAN.
  keywords: [edge, floor, closet]
  ports: {stem: Gi0/, count: 24}
  properties:
    - name: vlan
      title: VLAN id
      type: number
      required: true
      minimum: 1
      maximum: 4094
      reserved: [1002, 1003, 1004, 1005]
      example: 10
      question: Which VLAN are the hosts on {node} in?
    - name: vlan_name
      title: VLAN name
      type: word
      example: SALES
      question: What is the VLAN on {node} called?

- id: unmanaged-switch
  title: Unmanaged switch
  kind: unmanaged-switch
  prefix: LAN
  description: Joins devices into one segment. It has no console.
  keywords: [hub, dumb, bridge, LAN, shared]
  ports: {stem: eth, count: 24}

- id: pc
  title: PC
  kind: host
  prefix: PC
  description: A host with one network card.
  keywords: [computer, client, laptop, desktop, workstation, user, printer]
  ports: {stem: eth, count: 1}
  properties:
    - name: vlan
      title: VLAN id
      type: number
      minimum: 1
      maximum: 4094
      reserved: [1002, 1003, 1004, 1005]
      example: 10
      question: Which VLAN is {node} in?

- id: server
  title: Server
  kind: host
  prefix: SRV
  description: A host that accepts TCP connections.
  keywords: [web, HTTP, HTTPS, file, mail, database, service]
  ports: {stem: eth, count: 1}
  properties:
    - name: services
      title: TCP ports
      type: numbers
      minimum: 1
      maximum: 65535
      default: 80
      example: 80, 443
      question: On which TCP ports does {node} accept connections?
    - name: vlan
      title: VLAN id
      type: number
      minimum: 1
      maximum: 4094
      reserved: [1002, 1003, 1004, 1005]
      example: 10
      question: Which VLAN is {node} in?
