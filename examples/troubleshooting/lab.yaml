version: 1
title: Troubleshooting static routing on 3 routers
minutes: 40
topics: [static-routing]
made_by: built-in
scenario: >-
  A chain of dental clinics has put you in charge of its network: 3 routers and 3 LANs. It all worked
  until last night's changes. This morning there are 3 tickets waiting. Find each cause and repair it,
  and keep the design as it is. The list of what is configured describes that design, and not what you
  will find.
objectives:
  - Find and repair faults in static routing from their symptoms.
  - Confirm each repair, without breaking what still works.
prerequisites:
  - Configuring addresses on router interfaces.
preconfigured:
  - >-
    The IPv4 addresses in the table are in place, and every PC with a fixed address has its default gateway.
  - Static routes are in place.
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
    ip route 10.0.23.0 255.255.255.252 10.0.12.2
    ip route 192.168.2.0 255.255.255.0 10.0.12.2
    ip route 192.168.3.0 255.255.255.0 10.0.12.2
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
    ip route 192.168.1.0 255.255.255.0 10.0.12.1
    ip route 192.168.13.0 255.255.255.0 10.0.23.2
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
    ip route 10.0.12.0 255.255.255.252 10.0.23.1
    ip route 192.168.1.0 255.255.255.248 10.0.23.1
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
  - id: ticket-1
    title: PC3 gets no answer from PC2
    goal: Pings from PC3 to PC2 (192.168.2.10) fail. It began after a clean-up of old configuration.
    why: A ticket says what someone saw, not what is wrong. Reproduce it first, then narrow it down.
    hint: Look up PC2 in each routing table on the way from PC3, and then the way back.
    steps:
      - device: R3
        commands: |
          enable
          configure terminal
          ip route 192.168.2.0 255.255.255.0 10.0.23.1
          end
    verify:
      - device: PC3
        commands: ping -c 2 192.168.2.10
    checks:
      - {type: ping, device: PC3, to: PC2}
      - {type: route, device: R3, prefix: 192.168.2.0/24, source: static, leads_to: 192.168.2.0/24, relies_on: R2, whole: true}
    fault:
      kind: missing-route
      cause: R3 had no route to 192.168.2.0/24.
      steps:
        - device: R3
          commands: |
            enable
            configure terminal
            no ip route 192.168.2.0 255.255.255.0 10.0.23.1
            end
  - id: ticket-2
    title: PC3 gets no answer from PC1
    goal: >-
      Pings from PC3 to PC1 (192.168.1.10) fail. An engineer saw that network's number in the routing
      tables, and closed the last ticket.
    why: A ticket says what someone saw, not what is wrong. Reproduce it first, then narrow it down.
    hint: >-
      On each router between PC3 and PC1, ask for the route to the exact address, and not for the whole
      table.
    steps:
      - device: R3
        commands: |
          enable
          configure terminal
          no ip route 192.168.1.0 255.255.255.248 10.0.23.1
          ip route 192.168.1.0 255.255.255.0 10.0.23.1
          end
    verify:
      - device: PC3
        commands: ping -c 2 192.168.1.10
    checks:
      - {type: ping, device: PC3, to: PC1}
      - {type: route, device: R3, prefix: 192.168.1.0/24, source: static, leads_to: 192.168.1.0/24, relies_on: R2, whole: true}
    fault:
      kind: wrong-route-mask
      cause: R3 had a route to 192.168.1.0/29, which is too narrow for 192.168.1.0/24.
      steps:
        - device: R3
          commands: |
            enable
            configure terminal
            no ip route 192.168.1.0 255.255.255.0 10.0.23.1
            ip route 192.168.1.0 255.255.255.248 10.0.23.1
            end
  - id: ticket-3
    title: PC2 gets no answer from PC3
    goal: >-
      Pings from PC2 to PC3 (192.168.3.10) fail. It began when a router's settings were copied in from
      a printout.
    why: A ticket says what someone saw, not what is wrong. Reproduce it first, then narrow it down.
    hint: Compare the routes between PC2 and PC3 with the addressing table, digit by digit.
    steps:
      - device: R2
        commands: |
          enable
          configure terminal
          no ip route 192.168.13.0 255.255.255.0 10.0.23.2
          ip route 192.168.3.0 255.255.255.0 10.0.23.2
          end
    verify:
      - device: PC2
        commands: ping -c 2 192.168.3.10
    checks:
      - {type: ping, device: PC2, to: PC3}
      - {type: route, device: R2, prefix: 192.168.3.0/24, source: static, leads_to: 192.168.3.0/24, relies_on: R3, whole: true}
    fault:
      kind: wrong-prefix
      cause: R2 had a route to 192.168.13.0/24, a slip for 192.168.3.0/24.
      steps:
        - device: R2
          commands: |
            enable
            configure terminal
            no ip route 192.168.3.0 255.255.255.0 10.0.23.2
            ip route 192.168.13.0 255.255.255.0 10.0.23.2
            end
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
  - {type: route, device: R1, prefix: 192.168.2.0/24, source: static, leads_to: 192.168.2.0/24, relies_on: R2, whole: true}
  - {type: route, device: R1, prefix: 192.168.3.0/24, source: static, leads_to: 192.168.3.0/24, relies_on: R2, whole: true}
  - {type: route, device: R1, prefix: 10.0.23.0/30, source: static, leads_to: 10.0.23.0/30, relies_on: R2, whole: true}
  - {type: route, device: R2, prefix: 192.168.1.0/24, source: static, leads_to: 192.168.1.0/24, relies_on: R1, whole: true}
  - {type: route, device: R2, prefix: 192.168.3.0/24, source: static, leads_to: 192.168.3.0/24, relies_on: R3, whole: true}
  - {type: route, device: R3, prefix: 192.168.1.0/24, source: static, leads_to: 192.168.1.0/24, relies_on: R2, whole: true}
  - {type: route, device: R3, prefix: 192.168.2.0/24, source: static, leads_to: 192.168.2.0/24, relies_on: R2, whole: true}
  - {type: route, device: R3, prefix: 10.0.12.0/30, source: static, leads_to: 10.0.12.0/30, relies_on: R2, whole: true}
  - {type: ping, device: PC1, to: PC2}
  - {type: ping, device: PC1, to: PC3}
  - {type: ping, device: PC2, to: PC3}
  - {type: unfiltered, device: PC1, peers: [PC2, PC3], routers: [R1, R2, R3]}
mistakes:
  - Changing several things at once. Make one change, test it, and undo it if it did not help.
  - Starting from the config. Start from the symptom, and follow the packet hop by hop, there and back.
  - Deleting a feature to make a symptom go away. The design must still hold when you finish.
