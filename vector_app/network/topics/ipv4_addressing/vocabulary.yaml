ipv4:
  management:
    label: Management address on the switches
    example: Give each of two switches a management address
    scopes: [device, vlan]
    says:
      "true":
        - management address
        - management ip
        - management ip address
        - management svi
        - management interface
        - mgmt address
        - mgmt ip
        - mgmt svi
        - svi for management
        - ip address for management
        - switch ip address
        - management address and default gateway
        - management address and gateway
        - management ip and default gateway
        - management svi and default gateway
        - management address ... default gateway
        - management ip ... default gateway
        - management svi ... default gateway
        - ip default-gateway
  subnetting:
    label: Learners work out the subnets
    example: Subnet 192.168.8.0/24 for LANs of 100 and 20 hosts, and make them work out the subnets
