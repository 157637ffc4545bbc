igp:
  passive:
    label: Passive interface
    scopes: [device, port, peer, vlan, lan]
    example: "OSPF on 2 routers, and make R1 G0/1 passive"
    says:
      "true":
        - passive interface
        - passive-interface
        - passive ... interface
        - passive ... port
        - passive lan
        - interface ... passive
        - lan ... passive
        - passive
        - do not send ... hellos
        - not send ... hellos
        - do not send ... updates
        - not send ... updates
        - no hellos
        - no ... hellos
        - no hellos ... sent
        - no updates ... sent
        - no updates
        - no ... updates
        - not have ... updates sent
        - not have ... hellos sent
        - not get ... updates
        - not get ... hellos
        - not receive ... updates
        - not receive ... hellos
        - not see ... hellos
        - updates ... not ... sent
        - hellos ... not ... sent
        - keep ... hellos off
        - keep ... updates off
        - prevent ... updates
        - prevent ... hellos
        - without sending ... hellos
        - without sending ... updates
        - not form ... neighbors
        - form no neighbors
        - not form ... adjacencies
        - silence
        - not send ospf packets
        - not send rip packets
        - no ospf packets
        - no ospf traffic
        - not send routing traffic
        - stop ... hellos
        - suppress ... hellos
        - stop ... updates
        - suppress ... updates
      "false": [nothing passive]
  passive_default:
    label: Passive by default
    scopes: [device]
    example: OSPF with passive-interface default
    line: passive-interface default
    under: "(ipv6 )?router "
    says:
      "true": [passive-interface default, passive interface default, passive by default, passive default, default passive]
  advertised:
    label: Advertised by the routing protocol
    scopes: [device, port, vlan, lan]
    example: "OSPF on 3 routers. Do not advertise R3's LAN"
  loopbacks:
    label: Loopbacks in the routing protocol
    scopes: [device]
    example: "OSPF, and advertise the loopbacks"
    says:
      "true": [advertise ... loopback, loopback ... advertised, include ... loopback, loopback ... that it advertises, loopback ... must learn, learn ... loopback]
