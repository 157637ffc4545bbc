lab:
  title: Branch office
  description: A router on a stick.
  notes: |-
    Ping the <b>web server</b> from the desk. The enable secret is `branch-key`.
  version: 0.2.2
annotations:
  - {type: text, text_content: 10.1.10.0/24, x1: -190.0, y1: 110.0}
nodes:
  - id: n0
    label: Edge Router
    node_definition: iosv
    x: 0
    y: -120
    configuration: |-
      Building configuration...

      Current configuration : 1200 bytes
      !
      version 15.9
      hostname Edge
      enable secret 5 $1$abcd$HD/FXUzObjdagWAWBShmd1
      ip dhcp excluded-address 10.1.10.1 10.1.10.9
      ip dhcp pool DESKS
       network 10.1.10.0 255.255.255.0
       default-router 10.1.10.1
      crypto pki trustpoint OWN
       enrollment selfsigned
      crypto pki certificate chain OWN
       certificate self-signed 01
        0A0B0C0D 01020304
        quit
      interface GigabitEthernet0/0
       no ip address
      interface GigabitEthernet0/0.10
       encapsulation dot1Q 10
       ip address 10.1.10.1 255.255.255.0
      interface GigabitEthernet0/0.20
       encapsulation dot1Q 20
       ip address 10.1.20.1 255.255.255.0
      interface Tunnel0
       ip address 172.16.0.1 255.255.255.252
       shutdown
      router eigrp 7
       network 10.0.0.0
      banner motd ^CCC
       Staff only
      hostname is not a command here
      ^C
      end
    interfaces:
      - {id: i0, label: Loopback0, type: loopback}
      - {id: i1, label: GigabitEthernet0/0, slot: 0, type: physical}
      - {id: i2, label: GigabitEthernet0/1, slot: 1, type: physical}
  - id: n1
    label: NO
    node_definition: ioll2-xe
    x: 0
    y: 0
    configuration:
      - name: ios_config.txt
        content: |-
          conf t
          int e0/0
          sw tr enc dot1q
          sw mo tr
          int e0/1
          description Whose desk?
          sw acc vlan 10
          int e0/2
          sw acc vlan 20
          end
          wr
    interfaces:
      - {id: i0, label: Ethernet0/0, slot: 0, type: physical}
      - {id: i1, label: Ethernet0/1, slot: 1, type: physical}
      - {id: i2, label: Ethernet0/2, slot: 2, type: physical}
      - {id: i3, label: Ethernet0/3, slot: 3, type: physical}
  - id: n2
    label: desk
    node_definition: desktop
    x: -200
    y: 120
    configuration: null
    interfaces:
      - {id: i0, label: eth0, slot: 0, type: physical}
  - id: n3
    label: web
    node_definition: nginx
    x: 200
    y: 120
    configuration:
      name: boot.sh
      content: |-
        ifconfig eth0 10.1.20.5 netmask 255.255.255.0 up
        route add default gw 10.1.20.1
        touch ran-by-the-import
    interfaces:
      - {id: i0, label: eth0, slot: 0, type: physical}
  - id: n4
    label: wall
    node_definition: asav
    x: 200
    y: -120
    interfaces:
      - {id: i0, label: Management0/0, slot: 0, type: physical}
links:
  - {id: l0, n1: n0, i1: i1, n2: n1, i2: i0}
  - {id: l1, n1: n1, i1: i1, n2: n2, i2: i0}
  - {id: l2, n1: n1, i1: i2, n2: n3, i2: i0}
  - {id: l3, n1: n0, i1: i2, n2: n4, i2: i0}
