version: 1
title: OSPF on 3 routers
topics: [ospf]
made_by: built-in
scenario: >-
  A chain of dental clinics has put you in charge of its network: 3 routers and 3 LANs. The sites cannot
  reach each other yet, and more are planned, so writing routes by hand will not do. Run OSPF in a single
  area, and let the routers find the paths themselves.
objectives:
  - Start OSPF with a chosen router ID, and enable it on the right interfaces.
  - Confirm adjacencies, and read OSPF routes and their costs.
  - Stop OSPF from sending hellos where there are no routers.
prerequisites:
  - Configuring IPv4 addresses on router interfaces.
  - Turning a subnet mask into a wildcard mask.
preconfigured:
  - >-
    The IPv4 addresses in the table are in place, and every PC with a fixed address has its default gateway.
topology:
  devices:
    - {name: R1, kind: router}
    - {name: R2, kind: router}
    - {name: R3, kind: router}
    - {name: PC1, kind: host}
    - {name: PC2, kind: host}
    - {name: PC3, kind: host}
  links:
    - R1 Gi0/0 -- R2 Gi0/0
    - R2 Gi0/1 -- R3 Gi0/0
    - R1 Gi0/1 -- PC1 eth0
    - R2 Gi0/2 -- PC2 eth0
    - R3 Gi0/1 -- PC3 eth0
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
     ip address 10.0.23.1 255.255.255.252
     no shutdown
    !
    interface GigabitEthernet0/2
     ip address 192.168.2.1 255.255.255.0
     no shutdown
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
  R3: |
    no service password-encryption
    !
    hostname R3
    !
    interface GigabitEthernet0/0
     ip address 10.0.23.2 255.255.255.252
     no shutdown
    !
    interface GigabitEthernet0/1
     ip address 192.168.3.1 255.255.255.0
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
  PC3: |
    ip addr add 192.168.3.10/24 dev eth0
    ip route add default via 192.168.3.1
tasks:
  - id: ospf-process
    title: Start OSPF
    goal: |-
      Start OSPF on each router, with any process ID. Use these router IDs:
      R1 `1.1.1.1`, R2 `2.2.2.2`, R3 `3.3.3.3`.
    why: >-
      The router ID names a router in every advertisement that it makes. Left alone, IOS borrows the highest
      loopback or interface address, which can change. It looks like an address, but nothing is ever sent
      to it.
    hint: >-
      Starting the process puts you in router configuration mode. Set the ID there, before any neighbour
      appears.
    steps:
      - device: R1
        commands: |
          enable
          configure terminal
          router ospf 1
           router-id 1.1.1.1
          end
      - device: R2
        commands: |
          enable
          configure terminal
          router ospf 1
           router-id 2.2.2.2
          end
      - device: R3
        commands: |
          enable
          configure terminal
          router ospf 1
           router-id 3.3.3.3
          end
    verify:
      - device: R1
        commands: show ip ospf | include Routing Process
        note: The process has the ID that you gave it.
    checks:
      - {type: ospf-router-id, device: R1, router_id: 1.1.1.1}
      - {type: ospf-router-id, device: R2, router_id: 2.2.2.2}
      - {type: ospf-router-id, device: R3, router_id: 3.3.3.3}
  - id: ospf-neighbors
    title: Form adjacencies
    goal: >-
      Run OSPF in area 0 on both ends of each link between routers. Each pair of neighbours must reach
      the FULL state.
    why: >-
      OSPF sends hellos only on interfaces where it is enabled. Routers that hear each other, and agree
      on the area, subnet and timers, exchange their databases; FULL means that they have finished.
    hint: >-
      A `network` statement picks interfaces by address, with a wildcard mask: for /30 it is 0.0.0.3.
      You can also enable OSPF on the interface itself.
    steps:
      - device: R1
        commands: |
          enable
          configure terminal
          router ospf 1
           network 10.0.12.0 0.0.0.3 area 0
          end
      - device: R2
        commands: |
          enable
          configure terminal
          router ospf 1
           network 10.0.12.0 0.0.0.3 area 0
           network 10.0.23.0 0.0.0.3 area 0
          end
      - device: R3
        commands: |
          enable
          configure terminal
          router ospf 1
           network 10.0.23.0 0.0.0.3 area 0
          end
    verify:
      - device: R1
        commands: show ip ospf neighbor
        note: >-
          Each neighbour is `FULL`. After the slash is its role on that link, which depends on who came
          up first.
    checks:
      - {type: ospf-neighbor, device: R1, neighbor: R2, interface: GigabitEthernet0/0}
      - {type: ospf-neighbor, device: R2, neighbor: R3, interface: GigabitEthernet0/1}
      - {type: ospf-interface, device: R1, interface: GigabitEthernet0/0, area: 0}
      - {type: ospf-interface, device: R2, interface: GigabitEthernet0/0, area: 0}
      - {type: ospf-interface, device: R2, interface: GigabitEthernet0/1, area: 0}
      - {type: ospf-interface, device: R3, interface: GigabitEthernet0/0, area: 0}
  - id: ospf-lans
    title: Advertise the LANs
    goal: >-
      Advertise 192.168.1.0/24, 192.168.2.0/24 and 192.168.3.0/24 in area 0. The PCs on these networks
      must then all reach each other.
    why: >-
      OSPF advertises the subnet of each interface that it runs on. Every router then builds the same
      map of the area, and works out its own cheapest path to each subnet.
    hint: Enable OSPF on the LAN ports just as you did on the links. Each router lists only its own networks.
    steps:
      - device: R1
        commands: |
          enable
          configure terminal
          router ospf 1
           network 192.168.1.0 0.0.0.255 area 0
          end
      - device: R2
        commands: |
          enable
          configure terminal
          router ospf 1
           network 192.168.2.0 0.0.0.255 area 0
          end
      - device: R3
        commands: |
          enable
          configure terminal
          router ospf 1
           network 192.168.3.0 0.0.0.255 area 0
          end
    verify:
      - device: R1
        commands: show ip route ospf | begin Gateway
        note: >-
          Each `O` route was learned from OSPF. In `[110/n]`, 110 is OSPF's administrative distance and
          n the path's cost.
      - device: PC1
        commands: traceroute 192.168.3.10
        note: The path from PC1 to PC3 follows routes that nobody typed.
    checks:
      - {type: ospf-interface, device: R1, interface: GigabitEthernet0/1, area: 0}
      - {type: route, device: R3, prefix: 192.168.1.0/24, source: ospf, exact: true, whole: true}
      - {type: ospf-interface, device: R2, interface: GigabitEthernet0/2, area: 0}
      - {type: route, device: R1, prefix: 192.168.2.0/24, source: ospf, exact: true, whole: true}
      - {type: ospf-interface, device: R3, interface: GigabitEthernet0/1, area: 0}
      - {type: route, device: R1, prefix: 192.168.3.0/24, source: ospf, exact: true, whole: true}
      - {type: ping, device: PC1, to: PC2}
      - {type: ping, device: PC1, to: PC3}
      - {type: ping, device: PC2, to: PC3}
      - {type: unfiltered, device: PC1, peers: [PC2, PC3], routers: [R1, R2, R3]}
  - id: ospf-passive
    title: Keep hellos off the LANs
    goal: >-
      Stop OSPF from sending hellos on R1 Gi0/1, R2 Gi0/2 and R3 Gi0/1, while it still advertises their
      subnets.
    why: >-
      There are no routers to find on a LAN, and anything plugged in there could pose as one and feed
      you false routes.
    hint: An interface that is advertised but silent is called passive. It is set under the OSPF process.
    steps:
      - device: R1
        commands: |
          enable
          configure terminal
          router ospf 1
           passive-interface GigabitEthernet0/1
          end
      - device: R2
        commands: |
          enable
          configure terminal
          router ospf 1
           passive-interface GigabitEthernet0/2
          end
      - device: R3
        commands: |
          enable
          configure terminal
          router ospf 1
           passive-interface GigabitEthernet0/1
          end
    verify:
      - device: R1
        commands: show ip ospf interface GigabitEthernet0/1 | include Area|Hello
        note: The port is still in area 0, and says `No Hellos`.
    checks:
      - {type: ospf-interface, device: R1, interface: GigabitEthernet0/1, passive: true}
      - {type: ospf-interface, device: R2, interface: GigabitEthernet0/2, passive: true}
      - {type: ospf-interface, device: R3, interface: GigabitEthernet0/1, passive: true}
baseline:
  - {type: address, device: R1, interface: GigabitEthernet0/1, address: 192.168.1.1/24, primary: true}
  - {type: address, device: R2, interface: GigabitEthernet0/2, address: 192.168.2.1/24, primary: true}
  - {type: address, device: R3, interface: GigabitEthernet0/1, address: 192.168.3.1/24, primary: true}
  - {type: address, device: PC1, interface: eth0, address: 192.168.1.10/24}
  - {type: address, device: PC2, interface: eth0, address: 192.168.2.10/24}
  - {type: address, device: PC3, interface: eth0, address: 192.168.3.10/24}
  - {type: route, device: PC1, prefix: 0.0.0.0/0, via: 192.168.1.1}
  - {type: route, device: PC2, prefix: 0.0.0.0/0, via: 192.168.2.1}
  - {type: route, device: PC3, prefix: 0.0.0.0/0, via: 192.168.3.1}
  - {type: ping, device: PC1, to: 192.168.1.1}
  - {type: ping, device: PC2, to: 192.168.2.1}
  - {type: ping, device: PC3, to: 192.168.3.1}
  - {type: address, device: R1, interface: GigabitEthernet0/0, address: 10.0.12.1/30, primary: true}
  - {type: address, device: R2, interface: GigabitEthernet0/0, address: 10.0.12.2/30, primary: true}
  - {type: address, device: R2, interface: GigabitEthernet0/1, address: 10.0.23.1/30, primary: true}
  - {type: address, device: R3, interface: GigabitEthernet0/0, address: 10.0.23.2/30, primary: true}
  - {type: ping, device: R2, to: 10.0.12.1}
  - {type: ping, device: R3, to: 10.0.23.1}
mistakes:
  - Putting the two ends of a link in different areas. The area must match; the process ID need not.
  - Making a link between routers passive. No hellos are sent on it, so the adjacency drops.
  - >-
    Setting the router ID after an adjacency has formed. It takes effect only when the OSPF process is
    cleared.
