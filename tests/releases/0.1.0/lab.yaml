version: 1
title: Static routing on 2 routers
minutes: 20
topics: [static-routing]
made_by: built-in
scenario: >-
  A school district has put you in charge of its network: 2 routers and 2 LANs. Each router knows only
  the subnets that it is plugged into, so no LAN can reach another. The network changes rarely, and you
  have decided to write its routes by hand.
objectives:
  - Work out which networks a router cannot reach, and the next hop for each.
  - Configure static routes in both directions, and follow a packet along them.
prerequisites:
  - Configuring addresses on router interfaces.
preconfigured:
  - >-
    The IPv4 addresses in the table are in place, and every PC with a fixed address has its default gateway.
topology:
  devices:
    - {name: R1, kind: router}
    - {name: R2, kind: router}
    - {name: PC1, kind: host}
    - {name: PC2, kind: host}
  links:
    - R1 Gi0/0 -- R2 Gi0/0
    - R1 Gi0/1 -- PC1 eth0
    - R2 Gi0/1 -- PC2 eth0
configs:
  R1: |
    no service password-encryption
    !
    hostname R1
    !
    interface GigabitEthernet0/0
     ip address 10.0.12.1 255.255.255.252
     no shutdown
    !
    interface GigabitEthernet0/1
     ip address 192.168.1.1 255.255.255.0
     no shutdown
    !
    interface GigabitEthernet0/2
     no ip address
     shutdown
    !
    interface GigabitEthernet0/3
     no ip address
     shutdown
    !
    line con 0
    line aux 0
    line vty 0 4
     login
    !
    end
  R2: |
    no service password-encryption
    !
    hostname R2
    !
    interface GigabitEthernet0/0
     ip address 10.0.12.2 255.255.255.252
     no shutdown
    !
    interface GigabitEthernet0/1
     ip address 192.168.2.1 255.255.255.0
     no shutdown
    !
    interface GigabitEthernet0/2
     no ip address
     shutdown
    !
    interface GigabitEthernet0/3
     no ip address
     shutdown
    !
    line con 0
    line aux 0
    line vty 0 4
     login
    !
    end
  PC1: |
    ip addr add 192.168.1.10/24 dev eth0
    ip route add default via 192.168.1.1
  PC2: |
    ip addr add 192.168.2.10/24 dev eth0
    ip route add default via 192.168.2.1
tasks:
  - id: static-routing-routes-1
    title: Add routes on R1
    goal: Give R1 a static route to 192.168.2.0/24.
    why: >-
      A router drops a packet that matches none of its routes. A static route names a network and the
      neighbour that is one step closer to it; that neighbour then decides the next step for itself.
    hint: >-
      A route takes the network, its dotted mask and the next hop. From R1, the way to 192.168.2.0/24
      is through R2: look up its address on the link that they share.
    steps:
      - device: R1
        commands: |
          enable
          configure terminal
          ip route 192.168.2.0 255.255.255.0 10.0.12.2
          end
    verify:
      - device: R1
        commands: show ip route static | begin Gateway
        note: Each `S` line is one of your routes. `[1/0]` is its administrative distance and metric.
    checks:
      - {type: route, device: R1, prefix: 192.168.2.0/24, source: static}
  - id: static-routing-routes-2
    title: Add routes on R2
    goal: |-
      Give R2 a static route to 192.168.1.0/24.

      Every PC must then reach every other.
    why: >-
      A ping works only when every router on the way has a route to the destination, and every router
      on the way back has one to the source. These routes complete both directions.
    hint: >-
      A route takes the network, its dotted mask and the next hop. From R2, the way to 192.168.1.0/24
      is through R1: look up its address on the link that they share.
    steps:
      - device: R2
        commands: |
          enable
          configure terminal
          ip route 192.168.1.0 255.255.255.0 10.0.12.1
          end
    verify:
      - device: R2
        commands: show ip route static | begin Gateway
        note: Each `S` line is one of your routes. `[1/0]` is its administrative distance and metric.
      - device: PC1
        commands: traceroute 192.168.2.10
        note: Each line is one router on the way, and the last is PC2.
    checks:
      - {type: route, device: R2, prefix: 192.168.1.0/24, source: static}
      - {type: ping, device: PC1, to: PC2}
baseline:
  - {type: address, device: R1, interface: GigabitEthernet0/1, address: 192.168.1.1/24}
  - {type: address, device: R2, interface: GigabitEthernet0/1, address: 192.168.2.1/24}
  - {type: address, device: PC1, interface: eth0, address: 192.168.1.10/24}
  - {type: address, device: PC2, interface: eth0, address: 192.168.2.10/24}
  - {type: route, device: PC1, prefix: 0.0.0.0/0, via: 192.168.1.1}
  - {type: route, device: PC2, prefix: 0.0.0.0/0, via: 192.168.2.1}
  - {type: ping, device: PC1, to: 192.168.1.1}
  - {type: ping, device: PC2, to: 192.168.2.1}
  - {type: address, device: R1, interface: GigabitEthernet0/0, address: 10.0.12.1/30}
  - {type: address, device: R2, interface: GigabitEthernet0/0, address: 10.0.12.2/30}
  - {type: ping, device: R2, to: 10.0.12.1}
mistakes:
  - Routing one way only. The request arrives, but the reply needs a route on every router too.
  - >-
    Giving your own address as the next hop. It must be the neighbour's address, on a subnet that you
    share.
  - >-
    Retyping a route to correct it. The wrong one stays beside the new one until you remove it with `no`.
