name: peering
topology:
  defaults:
    kind: linux
    image: alpine:3
  groups:
    routers:
      image: quay.io/frrouting/frr:9.1.0
      binds:
        - ../configs/__clabNodeName__:/etc/frr
  nodes:
    r1:
      group: routers
      ports:
        - 2221:22
    r2:
      group: routers
      exec:
        - ip addr add 10.2.0.1/24 dev eth2
    lan:
      kind: bridge
    h1:
      exec:
        - sh -c "ip addr add 10.1.0.9/24 dev eth1 && ip route replace 0/0 via 10.1.0.1"
    h2:
      exec:
        - ip a a 10.2.0.9/24 dev eth1
        - ip route del default
        - ip route add default via 10.2.0.1 dev eth1
    idle:
    leaf:
      kind: nokia_srlinux
  links:
    - endpoints: ["r1:eth1", "r2:eth1"]
    - endpoints: ["r1:eth2", "lan:eth1"]
    - endpoints: ["h1:eth1", "lan:eth2"]
    - type: veth
      endpoints:
        - {node: r2, interface: eth2}
        - {node: h2, interface: eth1}
    - endpoints: ["r2:eth3", "leaf:e1-1"]
