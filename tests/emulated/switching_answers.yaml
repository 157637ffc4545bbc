# Each line is a device and what is typed there, with `;` between commands. IOS lines are typed in configuration mode.

right:  # Whole answers to each topic's plain lab, none of them the guide's.
  vlan:
    by ranges, with the VLANs named last: |
      SW1: int range g0/0-7; sw mode access; sw access vlan 999; int range g0/0, g0/2; sw access vlan 10
      SW1: int range g0/1, g0/3; sw access vlan 20; int range g0/4-7; shutdown
      SW1: vlan 999; name BLACKHOLE; vlan 10; name SALES; vlan 20; name ENGINEERING
    with hardening that was not asked for: |
      SW1: vlan 10,20,30,999; vlan 10; name SALES; vlan 20; name ENGINEERING
      SW1: int range g0/0-3; sw mode access; sw nonegotiate; spanning-tree portfast; sw access vlan 20
      SW1: int g0/0; sw access vlan 10; int g0/2; sw access vlan 10
      SW1: int range g0/4-7; shutdown; description spare; sw mode access; sw access vlan 999
  trunk:
    with the list made by removal, and DTP off: |
      SW1: lldp run; vlan 99; name NATIVE; int g0/0; sw trunk native vlan 99; sw mode trunk; sw nonegotiate
      SW1: int g0/0; sw trunk allowed vlan remove 1-9,11-19,21-98,100-4094
      SW2: lldp run; vlan 99; name NATIVE; int g0/0; sw trunk native vlan 99; sw mode trunk; sw nonegotiate
      SW2: int g0/0; sw trunk allowed vlan except 1-9,11-19,21-98,100-4094
    with the ports shut meanwhile, and CDP off: |
      SW2: no cdp run; lldp run; int g0/0; shut; sw trunk allowed vlan none; sw trunk allowed vlan add 99,20,10
      SW1: no cdp run; lldp run; int g0/0; shut; sw trunk allowed vlan 99,10,20; sw mode trunk; sw trunk native vlan 99
      SW2: int g0/0; sw trunk encap dot1q; sw mode trunk; sw trunk native vlan 99; no shut; vlan 99; name native
      SW1: vlan 99; name NATIVE; int g0/0; no shut
  stp:
    with the lowest priorities, and the least cost that will do: |
      SW1: span mode rapid; int g0/0; span vlan 10 cost 9; int range g0/2-3; span portfast edge; span bpduguard enable
      SW2: span mode rapid; span vlan 10 priority 0; span vlan 20 priority 4096; int g0/2; span portfast; span bpduguard enable
      SW3: span mode rapid; span vlan 20 priority 0; span vlan 10 priority 4096; int g0/2; span portfast; span bpduguard enable
    with long path costs, and the guard by default: |
      SW1: span mode rapid; span pathcost method long; span portfast bpduguard default; int range g0/2-3; span portfast
      SW1: span vlan 10,20 priority 61440; int g0/0; span vlan 10 cost 200000
      SW2: span mode rapid; span pathcost method long; span portfast bpduguard default; int g0/2; span portfast
      SW2: span vlan 10,20 priority 16384; span vlan 10 priority 8192
      SW3: span mode rapid; span pathcost method long; span portfast bpduguard default; int g0/2; span portfast
      SW3: span vlan 10 priority 20480; span vlan 20 priority 12288
  etherchannel:
    with the far end first, and passive: |
      SW2: port-channel load-balance src-dst-ip; int range g0/0-1; channel-group 1 mode passive
      SW1: port-channel load-balance src-dst-ip; int range g0/0-1; channel-group 1 mode active
    with the members shut meanwhile, and the trunk set again on the channel: |
      SW1: int range g0/0-1; shut; channel-protocol lacp; channel-group 1 mode active; int po1; sw mode trunk; sw nonegotiate
      SW2: int range g0/0-1; shut; channel-protocol lacp; channel-group 1 mode active; int po1; sw mode trunk; sw nonegotiate
      SW1: int range g0/0-1; no shut; exit; port-channel load-balance src-dst-ip
      SW2: int range g0/0-1; no shut; exit; port-channel load-balance src-dst-ip
  port-security:
    with the options first, and another stranger: |
      SW1: int range g0/0-2; sw mode access; sw port-security mac sticky; sw port-security violation restrict
      SW1: int g0/0; sw port-security violation shutdown; int g0/2; sw port-security max 2; int range g0/0-2; sw port-security
      PC2: ping -c 1 192.168.1.10; ip link set eth0 address 02:11:22:33:44:55; ping -c 1 192.168.1.10
      PC2: ip link set eth0 address 02:00:00:00:00:02
      PC1: ip link set eth0 address 02:00:00:00:ca:fe; ping -c 1 192.168.1.12
      SW1: do clear port-security sticky interface g0/0; int g0/0; shut; no shut
      PC1: ping -c 1 192.168.1.12
    with the sticky addresses typed in: |
      SW1: int range g0/0-2; sw mode access; sw port-security mac sticky; int g0/2; sw port-security max 2
      SW1: int g0/0; sw port-security mac sticky 0200.0000.0001; int g0/1; sw port-security mac sticky 0200.0000.0002
      SW1: int range g0/0-2; sw port-security; int range g0/1-2; sw port-security violation restrict
      PC2: ip link set eth0 address 02:00:00:00:ba:d0; ping -c 1 192.168.1.12; ip link set eth0 address 02:00:00:00:00:02
      PC1: ip link set eth0 address 02:00:00:00:ca:fe; ping -c 1 192.168.1.12
      SW1: int g0/0; shut; no sw port-security mac sticky 0200.0000.0001; sw port-security mac sticky 0200.0000.cafe; no shut
  inter-vlan:
    with a native VLAN of its own, and DTP off: |
      SW1: vlan 777; int g0/0; sw mode trunk; sw nonegotiate; sw trunk native vlan 777
      R1: int g0/0.777; encap dot1q 777 native; int g0/0; no ip address; no shut
      R1: int g0/0.10; encap dot1q 10; ip add 192.168.10.1 255.255.255.0; int g0/0.20; encap dot1q 20; ip add 192.168.20.1 255.255.255.0
    with one of the VLANs untagged: |
      SW1: int g0/0; sw mode trunk; sw trunk native vlan 10
      R1: int g0/0; no shut; int g0/0.10; encap dot1q 10 native; ip add 192.168.10.1 255.255.255.0
      R1: int g0/0.20; description Engineering; encap dot1q 20; ip add 192.168.20.1 255.255.255.0
  fhrp:
    by tracking the interface itself: |
      R1: int g0/2; standby 1 ip 192.168.1.1; standby 1 priority 110; standby 1 preempt; standby 1 track g0/1 20
      R2: int g0/2; standby 1 ip 192.168.1.1; standby 1 preempt
    with another object, a key, and another priority for the standby: |
      R1: track 55 interface g0/1 line-protocol; int g0/2; standby 1 authentication md5 key-string Gate1; standby 1 preempt
      R1: int g0/2; standby 1 track 55 decrement 20; standby 1 priority 110; standby 1 ip 192.168.1.1
      R2: int g0/2; standby 1 authentication md5 key-string Gate1; standby 1 priority 95; standby 1 preempt; standby 1 ip 192.168.1.1
  device-basics:
    saved twice, with a longer banner: |
      R1: hostname R1; do write; banner motd %Warning! Authorized access only. All else is logged.%
      R1: no ip domain-lookup; int g0/0; description link-to-PC1; do write
    with the hostname last, and more than was asked: |
      R1: int g0/0; description PC1; exit; banner login #Log in#; banner motd "Authorized access only"; no ip domain lookup
      R1: line con 0; logging synchronous; exit; hostname R1; do write memory
  passwords:
    with passwords that are already hidden: |
      R1: enable algorithm-type sha256 secret Heron38; line con 0; password 7 080E585A0C0B5047; login
      R1: line vty 0 2; password Lotus93; line vty 3 4; password Lotus93; transport input all; exit; service password-encryption
    with an enable password too, and the other lines closed: |
      R1: enable password Other11; enable secret 0 Heron38; line vty 5 15; transport input none
      R1: line vty 0 4; transport input telnet; login; password Lotus93; exec-timeout 5
      R1: line con 0; login; password Otter50; exit; service password-encryption
  ssh:
    with a labelled key, and the other lines closed: |
      R1: crypto key generate rsa label MINE modulus 2048; ip domain-name example.com; username admin privilege 15 secret Birch73
      R1: ip ssh authentication-retries 2; ip ssh time-out 60; ip ssh version 2
      R1: line vty 5 15; transport input none; line vty 0 4; transport input ssh; login local
    with a second user, and a list of who may connect: |
      R1: ip domain name example.com; crypto key generate rsa general-keys modulus 2048; ip ssh version 2; ip ssh time-out 60
      R1: ip ssh authentication-retries 2; username guest secret Guest11; username admin privilege 15 algorithm-type scrypt secret Birch73
      R1: access-list 5 permit 192.168.1.0 0.0.0.255; line vty 0 15; access-class 5 in; login local; transport input ssh

wrong:  # For a request, changes to the solved lab. Each fails just the task that it names, until it is undone.
  "Device basics on 1 router":
    - {task: descriptions, do: "R1: int g0/0; description PC10; do write", undo: "R1: int g0/0; description PC1; do write"}
    - task: banner
      do: "R1: no banner motd; banner login #Authorized access only#; do write"
      undo: "R1: banner motd #Authorized access only#; do write"
    - task: banner
      do: "R1: banner motd #Unauthorized access only#; do write"
      undo: "R1: banner motd #Authorized access only#; do write"
    - {task: save, earns: 0, do: "R1: ip domain name example.org", undo: "R1: do write"}
  "Passwords on 1 router: enable password Weak1, enable secret Top1, console password Door2, vty password Far3":
    - {task: enable-password, do: "R1: enable password Weak2", undo: "R1: enable password Weak1"}
    - {task: vty, do: "R1: line vty 4; transport input none", undo: "R1: line vty 4; transport input telnet"}
  "SSH on 1 router":
    - task: keys
      do: "R1: crypto key generate rsa modulus 4096"
      undo: "R1: crypto key generate rsa modulus 2048"
    - {task: version, earns: 0.67, do: "R1: ip ssh time-out 90", undo: "R1: ip ssh time-out 60"}
    - task: account
      earns: 0.5
      do: "R1: username admin privilege 1 secret Birch73; line vty 0 4; privilege level 15"
      undo: "R1: username admin privilege 15 secret Birch73"
    - task: no-telnet
      do: "R1: access-list 100 deny tcp any any eq 23; access-list 100 permit ip any any; int g0/0; ip access-group 100 in; line vty 5"
      undo: "R1: line vty 5; transport input ssh"
  "Router on a stick":
    - {task: trunk, do: "R1: int g0/0; ip address 10.9.9.1 255.255.255.0", undo: "R1: int g0/0; no ip address"}
    - task: subinterfaces-20
      do: "R1: no int g0/0.20; int g0/0.2; encap dot1q 20; ip address 192.168.20.1 255.255.255.0"
      undo: "R1: no int g0/0.2; int g0/0.20; encap dot1q 20; ip address 192.168.20.1 255.255.255.0"
  "Trunks":
    - {task: neighbors, earns: 0.5, do: "SW1: int g0/0; no lldp transmit", undo: "SW1: int g0/0; lldp transmit"}
  "Spanning tree":
    - task: cost
      do: "SW1: int g0/0; no span vlan 10 cost; int g0/1; span vlan 10 cost 1\nSW3: int g0/0; span vlan 10 cost 1"
      undo: "SW1: int g0/0; span vlan 10 cost 100"
  "Spanning tree on 3 switches with VLANs 10 and 20, and port cost 50 on SW2 Gi0/0":
    - {task: tuning, earns: 0.5, do: "SW2: int g0/0; no span cost; span vlan 10 cost 50", undo: "SW2: int g0/0; span vlan 20 cost 50"}
  "Spanning tree on 3 switches with no VLANs, with PortFast by default":
    - {task: portfast, do: "SW1: int g0/0; span portfast", undo: "SW1: int g0/0; span portfast disable"}
  "Port security with maximum 2, aging time 10 minutes, errdisable recovery after 300 seconds, test with a rogue laptop":
    - task: aging
      earns: 0.67
      do: "SW1: int g0/1; sw port-security aging type inactivity"
      undo: "SW1: int g0/1; sw port-security aging type absolute"
    - {task: automatic, do: "SW1: errdisable recovery interval 600", undo: "SW1: no errdisable recovery interval"}
    - task: lockout
      do: "PC1: ip link set eth0 address 02:00:00:00:ba:d0"
      undo: "PC1: ip link set eth0 address 02:00:00:00:00:01"
