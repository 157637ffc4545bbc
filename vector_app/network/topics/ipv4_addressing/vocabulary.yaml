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
