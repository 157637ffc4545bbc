# reading.py reads the areas, the ways of enabling OSPF, roles in an election and bandwidths with a unit.
ospf:
  process_id:
    label: OSPF process ID
    scopes: [device]
    example: OSPF with process ID 10
    cues: [process id, process number, process, ospf process, ospf process id, pid, ospf id]
    line: router ospf {value}
  router_id:
    label: OSPF router ID
    scopes: [device]
    example: "OSPF on 2 routers. R1 has router ID 10.10.10.10"
    cues: [router id, router-id, rid, ospf router id, ids]
    line: router-id {value}
    under: router ospf
  id_from_loopback:
    label: Router ID taken from a loopback
    scopes: [device]
    example: "OSPF, with router IDs taken from loopbacks"
    says:
      "true":
        - router id ... from ... loopback
        - loopback ... as ... router id
        - loopback ... for ... router id
        - loopback router id
        - pick ... from loopback
        - loopback ... becomes ... router id
        - loopback based router id
  method:
    label: How OSPF is enabled
    scopes: [device, port, peer, vlan, lan]
    example: "OSPF on 2 routers. R2 uses quad-zero network statements"
  network:
    label: Network statement for several subnets
    many: true
    topics: [ospf]
    scopes: [device]
    example: OSPF with the single network statement 10.0.0.0 0.255.255.255
  area:
    label: OSPF area
    scopes: [device, port, peer, vlan, lan]
    example: "OSPF on 3 routers, with the link between R1 and R2 in area 1"
  areas:
    label: In OSPF area
    many: true
    scopes: [device]
    example: OSPF in area 51
  election:
    label: DR election
    example: OSPF with a DR election
    says:
      "true":
        - dr / bdr election
        - dr and bdr election
        - dr bdr election
        - dr election
        - designated router election
        - dr / bdr
        - dr and bdr
        - designated router
        - ospf priority
        - ospf election
  role:
    label: Role in the DR election
    scopes: [device, port, peer, vlan, lan]
    example: "OSPF on 4 routers. R2 must be the DR"
  priority:
    label: OSPF priority
    scopes: [device, port, peer, vlan, lan]
    example: "OSPF on 3 routers. Give R3 an OSPF priority of 150"
    cues: [priority, ospf priority, ip ospf priority, interface priority, dr priority]
    line: ip(v6)? ospf priority {value}
    under: "interface "
  costs:
    label: Steering traffic with OSPF costs
    example: OSPF with cost manipulation
    says:
      "true":
        - cost manipulation
        - path selection
        - cost tuning
        - manipulate ... cost
        - adjust ... cost
        - change ... cost
        - tune ... cost
        - ospf cost
        - ospf metric
        - interface cost
        - link cost
        - reference bandwidth
        - cost
  through:
    label: Router that the costs send traffic through
    example: "OSPF on 3 routers in a ring. Change the costs so that traffic goes through R3"
  reference_bandwidth:
    label: Reference bandwidth in Mb/s
    scopes: [device]
    example: OSPF with reference bandwidth 10000
    cues: [reference bandwidth, reference-bandwidth, auto-cost reference-bandwidth, auto-cost, ref bw, reference bw, ref bandwidth]
    line: auto-cost reference-bandwidth {value}
    under: (ipv6 )?router ospf
  cost:
    label: OSPF cost
    scopes: [device, port, peer, vlan, lan]
    example: "OSPF on 3 routers in a ring, with cost 50 on R1 G0/0"
    cues: [cost, ospf cost, ip ospf cost, interface cost, link cost]
    line: ip(v6)? ospf cost {value}
    under: "interface "
  bandwidth:
    label: Interface bandwidth in kb/s
    scopes: [device, port, peer, vlan, lan]
    example: "OSPF on 3 routers in a ring, with bandwidth 128 on R1 G0/0"
    cues: [bandwidth]
    line: bandwidth {value}
    under: "interface "
  timers:
    label: Faster OSPF timers
    example: "OSPF, and tune the timers"
    line: ip(v6)? ospf (hello|dead)-interval \d+
    says:
      "true":
        - hello and dead timers
        - hello and dead intervals
        - hello / dead timers
        - hello / dead intervals
        - hello timer
        - hello interval
        - dead timer
        - dead interval
        - ospf timers
        - tune ... timers
        - change ... timers
        - adjust ... timers
        - lower ... timers
        - faster timers
        - speed up convergence
        - faster convergence
        - converge faster
        - timers
  hello:
    label: OSPF hello interval
    scopes: [device, port, peer, vlan, lan]
    unit: seconds
    example: OSPF with a hello interval of 3 seconds
    cues: [hello, hello interval, hello-interval, hello timer, hello time, hellos every, ip ospf hello-interval]
    line: ip(v6)? ospf hello-interval {value}
    under: "interface "
  dead:
    label: OSPF dead interval
    scopes: [device, port, peer, vlan, lan]
    unit: seconds
    example: OSPF with hello 5 and dead 25
    cues: [dead, dead interval, dead-interval, dead timer, dead time, ip ospf dead-interval]
    line: ip(v6)? ospf dead-interval {value}
    under: "interface "
  network_type:
    label: OSPF network type
    scopes: [device, port, peer, vlan, lan]
    example: OSPF with the point-to-point network type
    line: ip(v6)? ospf network {value}
    under: "interface "
    says:
      point-to-point:
        - point-to-point network type
        - point to point network type
        - p2p network type
        - network type ... point-to-point
        - network type ... p2p
        - ip ospf network point-to-point
        - ospf point-to-point
        - network point-to-point
        - as point-to-point
        - make ... point-to-point
        - set ... point-to-point
        - network types
        - link ... point-to-point
        - type point-to-point
      broadcast: [broadcast network type, network type ... broadcast, ip ospf network broadcast]
  authentication:
    label: OSPF authentication
    topics: [ospf, ospf-multi-area]
    scopes: [device, port, peer, vlan, lan]
    example: OSPF with MD5 authentication
    line:
      md5: (ip ospf|area \d+) authentication message-digest
      simple: (ip ospf|area \d+) authentication
    says:
      simple:
        - plain text authentication
        - plaintext authentication
        - plain-text authentication
        - clear text authentication
        - cleartext authentication
        - simple authentication
        - simple password authentication
        - type 1 authentication
      md5:
        - md5 authentication
        - md5 auth
        - message-digest authentication
        - message digest authentication
        - message-digest
        - authenticate ... neighbors
        - neighbor authentication
        - protect ... adjacency
        - secure ... adjacency
        - authenticate ... adjacency
        - ospf authentication
        - md5
        - authentication
        - auth
  area_authentication:
    label: Authentication for the whole area
    topics: [ospf, ospf-multi-area]
    scopes: [device]
    example: OSPF with area-wide authentication
    line: area \d+ authentication( message-digest)?
    says:
      "true": [area-wide authentication, area wide authentication, area authentication, area-wide, area wide, for the whole area]
  key:
    label: OSPF key
    topics: [ospf, ospf-multi-area]
    scopes: [device, port, peer, vlan, lan]
    example: OSPF with MD5 key Secr3tKey
    cues: [md5 key, md5 password, ospf key, ospf password, authentication key, authentication-key, authentication password, key string, shared key, key]
    line: ip ospf (authentication-key|message-digest-key \d+ md5) {value}
    under: "interface "
  key_id:
    label: OSPF key number
    topics: [ospf, ospf-multi-area]
    scopes: [device, port, peer, vlan, lan]
    example: "OSPF with MD5 authentication, key ID 7"
    cues: [key id, key number, key-id, message-digest-key]
    line: ip ospf message-digest-key {value} md5 \S+
    under: "interface "
  distance:
    label: OSPF's administrative distance
    topics: [ospf, ospf-multi-area]
    scopes: [device]
    example: OSPF distance 105
    cues: [ospf distance, ospf administrative distance, distance of ospf, ospf ad]
    line: distance {value}
    under: router ospf
  maximum_paths:
    label: OSPF's equal-cost paths
    topics: [ospf, ospf-multi-area]
    scopes: [device]
    example: OSPF with maximum-paths 2
    cues: [maximum-paths, maximum paths, max paths]
    line: maximum-paths {value}
    under: router ospf
ospf_area:
  count:
    label: Number of OSPF areas
    example: OSPF with three areas
  border:
    label: Area border router
    scopes: [device]
    example: "Multi-area OSPF on 3 routers, where R2 is the ABR"
  type:
    label: Type of area
    scopes: [item]
    item: area
    example: "Multi-area OSPF, where area 2 is totally stubby"
  summarise:
    label: Summary at the area border
    scopes: [item]
    item: area
    example: "Multi-area OSPF, and summarise area 1"
  range:
    label: Area range
    many: true
    scopes: [item]
    item: area
    example: "Multi-area OSPF, and summarise area 1 as 10.1.0.0/22"
