bgp:
  as_number:
    label: AS number
    scopes: [device]
    example: eBGP, with R1 in AS 65100 and R2 in AS 65200
    cues: [asn, autonomous system, bgp as]
  as_numbers:
    label: AS numbers, in the routers' order
    many: true
    example: eBGP between AS 65010 and AS 65020
  peers:
    label: BGP session
    scopes: [device, peer]
    example: eBGP on 3 routers, where R1 peers with R2 and R3
  neighbor:
    label: BGP neighbour's address
    many: true
    scopes: [device]
    example: eBGP on 2 routers, where R1 has the neighbor 192.0.2.1
    line: neighbor {value} remote-as \d+
  router_id:
    label: BGP router ID
    scopes: [device]
    example: eBGP, where R1 has the BGP router ID 9.9.9.9
    cues: [bgp router id, bgp router-id, router id, router-id, rid]
    line: bgp router-id {value}
  network:
    label: Network announced in BGP
    many: true
    scopes: [device]
    example: eBGP, where R1 announces 198.133.219.0/24
  password:
    label: BGP password
    scopes: [device, peer]
    example: eBGP with the neighbor password S3cret
    cues: [bgp password, neighbor password, neighbour password, peer password, md5 password, session password, md5 key, password]
    line: neighbor \S+ password {value}
    hidden: true
  default_originate:
    label: Sends a default route in BGP
    scopes: [device]
    topics: [ebgp]
    example: eBGP on 2 routers, with default-originate on R2
    line: neighbor \S+ default-originate
  reflector:
    label: Route reflector
    scopes: [device]
    topics: [ibgp]
    example: iBGP on 4 routers, where R2 is the route reflector
    line: neighbor \S+ route-reflector-client
    says:
      "true": [route reflector, route reflection, reflector, rr]
      "false": [full mesh of ... sessions, full mesh ibgp, ibgp full mesh, fully meshed ibgp]
  loopback_peering:
    label: iBGP between loopbacks
    topics: [ibgp]
    example: iBGP with update-source
    line: neighbor \S+ update-source Loopback\d+
    says:
      "true": [update-source, peer ... loopback, peering ... loopback, loopback peering, between loopback, session ... loopback, over loopback, sourced from loopback, source ... from loopback, using loopback]
      "false": [peer ... physical interface, peering ... physical interface, peer ... link address, peer ... interface address, physical addresses, directly connected addresses, not loopbacks]
  next_hop_self:
    label: Next-hop-self
    scopes: [device]
    topics: [ibgp]
    example: iBGP with next-hop-self
    line: neighbor \S+ next-hop-self
