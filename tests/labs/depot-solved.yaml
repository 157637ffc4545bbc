title: The depot, solved
topology:
  devices:
    - {name: R1, kind: router}
    - {name: R2, kind: router}
    - {name: PC1, kind: host}
    - {name: PC2, kind: host}
  links:
    - R2 Gi0/0 -- R1 Gi0/0
    - R1 Gi0/1 -- PC1 eth0
    - R2 Gi0/1 -- PC2 eth0
configs:
  R1: |
    enable secret depot-key
    service timestamps log uptime
    interface Gi0/0
     ip address 10.0.12.1 255.255.255.252
    interface Gi0/1
     ip address 10.1.0.1 255.255.255.0
    router ospf 1
     network 10.0.0.0 0.255.255.255 area 0
  R2: |
    interface Gi0/0
     ip address 10.0.12.2 255.255.255.252
    interface Gi0/1
     ip address 10.2.0.1 255.255.255.0
     ip access-group 100 out
    router ospf 1
     network 10.0.0.0 0.255.255.255 area 0
    access-list 100 deny tcp 10.1.0.0 0.0.0.255 any eq 80
    access-list 100 permit ip any any
  PC1: |
    ip addr add 10.1.0.10/24 dev eth0
    ip route add default via 10.1.0.1
  PC2: |
    ip addr add 10.2.0.10/24 dev eth0
    ip route add default via 10.2.0.1
