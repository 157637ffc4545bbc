version: 1
title: VLANs and inter-VLAN routing on 1 router and 1 switch
level: intermediate
minutes: 35
topics: [vlan, inter-vlan]
made_by: built-in
scenario: >-
  A chain of dental clinics has put you in charge of its network: 1 router, 1 switch and 2 LANs. Every
  desk is in one broadcast domain today, and each department is to have a VLAN of its own. The departments
  must still be able to work together, so something has to route between their VLANs: a router on a stick,
  with one trunk for them all.
objectives:
  - Create and name VLANs, and put access ports in them.
  - Show that a VLAN is a broadcast domain of its own.
  - Give each VLAN a gateway, and route between the VLANs.
  - Follow a packet from one VLAN to another.
prerequisites:
  - How a switch learns MAC addresses, and when it floods a frame.
  - What a VLAN and an access port are.
  - What a trunk is.
  - What a default gateway does.
preconfigured:
  - >-
    The IPv4 addresses in the table are in place, apart from the VLANs' gateways, and every PC with a
    fixed address has its default gateway.
topology:
  devices:
    - {name: R1, kind: router}
    - {name: SW1, kind: switch}
    - {name: PC1, kind: host}
    - {name: PC2, kind: host}
    - {name: PC3, kind: host}
    - {name: PC4, kind: host}
  links:
    - SW1 Gi0/0 -- R1 Gi0/0
    - SW1 Gi0/1 -- PC1 eth0
    - SW1 Gi0/2 -- PC2 eth0
    - SW1 Gi0/3 -- PC3 eth0
    - SW1 Gi0/4 -- PC4 eth0
configs:
  R1: |
    no service password-encryption
    !
    hostname R1
    !
    interface GigabitEthernet0/0
     no ip address
     shutdown
    !
    interface GigabitEthernet0/1
     no ip address
     shutdown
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
  SW1: |
    no service password-encryption
    !
    hostname SW1
    !
    interface GigabitEthernet0/0
     no shutdown
    !
    interface GigabitEthernet0/1
     no shutdown
    !
    interface GigabitEthernet0/2
     no shutdown
    !
    interface GigabitEthernet0/3
     no shutdown
    !
    interface GigabitEthernet0/4
     no shutdown
    !
    interface GigabitEthernet0/5
     no shutdown
    !
    interface GigabitEthernet0/6
     no shutdown
    !
    interface GigabitEthernet0/7
     no shutdown
    !
    line con 0
    line aux 0
    line vty 0 4
     login
    !
    end
  PC1: |
    ip addr add 192.168.10.10/24 dev eth0
    ip route add default via 192.168.10.1
  PC2: |
    ip addr add 192.168.20.10/24 dev eth0
    ip route add default via 192.168.20.1
  PC3: |
    ip addr add 192.168.10.11/24 dev eth0
    ip route add default via 192.168.10.1
  PC4: |
    ip addr add 192.168.20.11/24 dev eth0
    ip route add default via 192.168.20.1
tasks:
  - id: vlan-create
    title: Create the VLANs
    goal: On SW1, create VLAN 10 named SALES and VLAN 20 named ENGINEERING.
    why: >-
      A VLAN cuts one switch into several that share nothing. A switch forwards frames only for the VLANs
      that it knows. The id is what counts on the wire; the name is for the people who come after you.
    hint: >-
      Naming a VLAN by its id in global configuration mode creates it, and opens a mode in which it takes
      a name.
    steps:
      - device: SW1
        commands: |
          enable
          configure terminal
          vlan 10
           name SALES
          vlan 20
           name ENGINEERING
          end
    verify:
      - device: SW1
        commands: show vlan brief
        note: The new VLANs are `active`, and have no ports yet. Every port starts in VLAN 1.
    checks:
      - {type: vlan, device: SW1, vlan: 10, name: SALES}
      - {type: vlan, device: SW1, vlan: 20, name: ENGINEERING}
  - id: vlan-access
    title: Put the ports in their VLANs
    goal: |-
      Make each of these ports a static access port in its VLAN, so that no broadcast passes from one VLAN to another.

      - VLAN 10: SW1 Gi0/1 and SW1 Gi0/3
      - VLAN 20: SW1 Gi0/2 and SW1 Gi0/4
    why: >-
      A PC knows nothing of VLANs: the port that it is plugged into decides. A static mode also stops
      whatever is plugged in from negotiating a trunk by DTP, and so from reaching every VLAN.
    hint: Each port needs two settings, its mode and its access VLAN.
    steps:
      - device: SW1
        commands: |
          enable
          configure terminal
          interface GigabitEthernet0/1
           switchport mode access
           switchport access vlan 10
          interface GigabitEthernet0/2
           switchport mode access
           switchport access vlan 20
          interface GigabitEthernet0/3
           switchport mode access
           switchport access vlan 10
          interface GigabitEthernet0/4
           switchport mode access
           switchport access vlan 20
          end
    verify:
      - device: SW1
        commands: show vlan brief
        note: Each port has moved from VLAN 1 to its own VLAN's row.
      - device: PC1
        commands: ping -c 2 192.168.10.11
        note: Both requests are answered, since the two PCs are in one VLAN.
      - device: SW1
        commands: show mac address-table dynamic
        note: The switch has learnt each sender's MAC address, on its port and in its VLAN only.
    checks:
      - {type: access-port, device: SW1, interface: GigabitEthernet0/1, vlan: 10}
      - {type: access-port, device: SW1, interface: GigabitEthernet0/2, vlan: 20}
      - {type: access-port, device: SW1, interface: GigabitEthernet0/3, vlan: 10}
      - {type: access-port, device: SW1, interface: GigabitEthernet0/4, vlan: 20}
      - {type: broadcast, device: PC1, to: PC3}
      - {type: broadcast, device: PC2, to: PC4}
      - {type: broadcast, device: PC1, to: PC2, succeeds: false}
  - id: vlan-unused
    title: Park the unused ports
    goal: |-
      Create VLAN 999, put these ports in it as access ports, and shut them down.

      - SW1 Gi0/5 to Gi0/7
    why: >-
      A spare port is live and in VLAN 1 until you say otherwise. Parked in a VLAN that leads nowhere,
      it gives nothing away even if someone turns it on by mistake.
    hint: A range of interfaces takes each command once for all of them.
    steps:
      - device: SW1
        commands: |
          enable
          configure terminal
          vlan 999
          interface range GigabitEthernet0/5 - 7
           switchport mode access
           switchport access vlan 999
           shutdown
          end
    verify:
      - device: SW1
        commands: show interfaces status
        note: The spare ports are `disabled`, in VLAN 999.
    checks:
      - {type: access-port, device: SW1, interface: GigabitEthernet0/5, vlan: 999, shutdown: true}
      - {type: access-port, device: SW1, interface: GigabitEthernet0/6, vlan: 999, shutdown: true}
      - {type: access-port, device: SW1, interface: GigabitEthernet0/7, vlan: 999, shutdown: true}
  - id: inter-vlan-trunk
    title: Run a trunk to the router
    goal: >-
      Make SW1 Gi0/0 a static 802.1Q trunk, and bring up R1 Gi0/0 at its far end, with no address of its
      own.
    why: >-
      The router needs a leg in every VLAN, and has one cable. A trunk brings them all to it, each frame
      with its tag. A router does not speak DTP, so the switch must be told to trunk.
    hint: The switch's port takes an encapsulation and a mode. The router's only has to be enabled.
    steps:
      - device: SW1
        commands: |
          enable
          configure terminal
          interface GigabitEthernet0/0
           switchport trunk encapsulation dot1q
           switchport mode trunk
          end
      - device: R1
        commands: |
          enable
          configure terminal
          interface GigabitEthernet0/0
           no shutdown
          end
    verify:
      - device: SW1
        commands: show interfaces trunk
        note: Gi0/0 is `trunking`.
    checks:
      - {type: trunk, device: SW1, interface: GigabitEthernet0/0, mode: trunk}
      - {type: config, device: R1, line: ip address, under: interface GigabitEthernet0/0, starts: true, present: false}
  - id: inter-vlan-subinterfaces-10
    title: Give VLAN 10 its gateway
    goal: |-
      Give R1 a working subinterface in VLAN 10, numbered as shown.

      - VLAN 10: Gi0/0.10, with 192.168.10.1/24
    why: >-
      A subinterface takes the frames that carry one tag, and is otherwise an interface like any other.
      Its number is only a label, which by custom matches the VLAN.
    hint: Name the subinterface to create it. It needs its encapsulation before it will take an address.
    steps:
      - device: R1
        commands: |
          enable
          configure terminal
          interface GigabitEthernet0/0.10
           encapsulation dot1Q 10
           ip address 192.168.10.1 255.255.255.0
          end
    verify:
      - device: R1
        commands: show ip interface brief | exclude unassigned
        note: GigabitEthernet0/0.10 is `up` and `up`.
    checks:
      - {type: vlan-gateway, device: R1, vlan: 10, address: 192.168.10.1/24, interface: GigabitEthernet0/0.10}
      - {type: ping, device: PC3, to: 192.168.10.1}
  - id: inter-vlan-subinterfaces-20
    title: Route between the VLANs
    goal: |-
      Give R1 a working subinterface in VLAN 20, numbered as shown. PCs in different VLANs must then reach each other.

      - VLAN 20: Gi0/0.20, with 192.168.20.1/24
    why: >-
      With a connected route for each VLAN, the router needs no other. A packet comes up the trunk with
      one tag, and goes back down the same cable with another.
    hint: Name the subinterface to create it. It needs its encapsulation before it will take an address.
    steps:
      - device: R1
        commands: |
          enable
          configure terminal
          interface GigabitEthernet0/0.20
           encapsulation dot1Q 20
           ip address 192.168.20.1 255.255.255.0
          end
    verify:
      - device: R1
        commands: show ip interface brief | exclude unassigned
        note: GigabitEthernet0/0.20 is `up` and `up`.
      - device: PC1
        commands: traceroute 192.168.20.10
        note: The first hop is the sender's gateway, and the second is the PC in the other VLAN.
    checks:
      - {type: vlan-gateway, device: R1, vlan: 20, address: 192.168.20.1/24, interface: GigabitEthernet0/0.20}
      - {type: ping, device: PC4, to: 192.168.20.1}
      - {type: ping, device: PC1, to: PC2}
      - {type: unfiltered, device: PC1, peers: [PC3, PC2, PC4], routers: [R1]}
mistakes:
  - Mistyping a VLAN's id on a port. The switch creates that VLAN for you, and the PC is alone in it.
  - Deleting a VLAN that has ports. They do not go back to VLAN 1; they stop forwarding.
  - Leaving the router's physical port shut down. Its subinterfaces are up only while it is.
  - Taking a subinterface's number for its VLAN. Only `encapsulation dot1Q` ties it to one.
