version: 1
title: Two offices
level: beginner
minutes: 15
topics: [ipv4-addressing, static-routing]
scenario: >-
  A new line joins two offices. Each office works by itself, but neither can reach the other.
objectives:
  - Bring up a link between two routers.
  - Route between two LANs with static routes.
preconfigured:
  - Each PC has an address and a gateway, and each router's LAN port is up.
topology:
  devices:
    - {name: R1, kind: router}
    - {name: R2, kind: router}
    - {name: SW1, kind: unmanaged-switch}
    - {name: PC1, kind: host}
    - {name: PC2, kind: host, services: [80]}
  links:
    - R1 Gi0/0 -- R2 Gi0/0
    - R1 Gi0/1 -- SW1 Gi0/0
    - PC1 eth0 -- SW1 Gi0/1
    - R2 Gi0/1 -- PC2 eth0
configs:
  R1: |
    hostname R1
    interface GigabitEthernet0/1
     ip address 192.168.1.1 255.255.255.0
     no shutdown
  R2: |
    hostname R2
    interface GigabitEthernet0/1
     ip address 192.168.2.1 255.255.255.0
     no shutdown
  PC1: |
    ip addr add 192.168.1.10/24 dev eth0
    ip route add default via 192.168.1.1
  PC2: |
    ip addr add 192.168.2.10/24 dev eth0
    ip route add default via 192.168.2.1
tasks:
  - id: link
    title: Bring up the link
    goal: Give R1 10.0.12.1/30 and R2 10.0.12.2/30 on Gi0/0, and enable both ports.
    why: A router's ports are shut down until you enable them.
    hint: A /30 is the mask 255.255.255.252.
    steps:
      - device: R1
        commands: |
          enable
          configure terminal
          interface GigabitEthernet0/0
           ip address 10.0.12.1 255.255.255.252
           no shutdown
          end
      - device: R2
        commands: |
          enable
          configure terminal
          interface GigabitEthernet0/0
           ip address 10.0.12.2 255.255.255.252
           no shutdown
          end
    verify:
      - device: R1
        commands: show ip interface brief
        note: Gi0/0 is up and up.
    checks:
      - {type: address, device: R1, interface: Gi0/0, address: 10.0.12.1/30}
      - {type: address, device: R2, interface: Gi0/0, address: 10.0.12.2/30}
      - {type: ping, device: R1, to: 10.0.12.2}
  - id: routes
    title: Route between the offices
    goal: Give each router a static route to the other office's LAN.
    why: A router knows only its own subnets, and a reply needs a route as much as a request does.
    hint: The next hop is the other router's address on the link.
    steps:
      - device: R1
        commands: |
          enable
          configure terminal
          ip route 192.168.2.0 255.255.255.0 10.0.12.2
          end
      - device: R2
        commands: |
          enable
          configure terminal
          ip route 192.168.1.0 255.255.255.0 10.0.12.1
          end
    verify:
      - device: PC1
        commands: traceroute 192.168.2.10
        note: The path crosses both routers.
    checks:
      - {type: route, device: R1, prefix: 192.168.2.0/24, source: static}
      - {type: ping, device: PC1, to: PC2, via: [R1, R2]}
      - {type: connect, device: PC1, to: PC2, port: 80}
baseline:
  - {type: ping, device: PC1, to: 192.168.1.1}
  - {type: ping, device: PC2, to: 192.168.2.1}
mistakes:
  - Adding the route on one router only. The request arrives, but the reply has no way back.
