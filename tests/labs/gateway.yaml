title: A gateway for one PC
topology:
  devices:
    - {name: R1, kind: router}
    - {name: PC1, kind: host}
  links:
    - R1 Gi0/0 -- PC1 eth0
configs:
  PC1: |
    ip addr add 192.168.1.10/24 dev eth0
tasks:
  - id: gateway
    title: Bring up the <b>gateway</b>
    goal: Give R1 192.168.1.1/24 on Gi0/0, and enable the port.
    steps:
      - device: R1
        commands: |
          en
          conf t
          int g0/0
           ip add 192.168.1.1 255.255.255.0
           no shut
          end
    checks:
      - {type: address, device: R1, interface: Gi0/0, address: 192.168.1.1/24}
      - {type: ping, device: PC1, to: 192.168.1.1}
