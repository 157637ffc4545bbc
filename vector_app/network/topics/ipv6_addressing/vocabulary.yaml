ipv6:
  routing:
    label: IPv6 routing
    example: IPv6 addressing, and enable ipv6 unicast-routing
    scopes: [device]
    topics: [ipv6-addressing, ospfv3, static-routing, default-route]
    says:
      "true": [ipv6 unicast-routing, unicast-routing, unicast routing, enable ipv6 routing, turn on ipv6 routing, ipv6 forwarding]
    line: ipv6 unicast-routing
  link_locals:
    label: Link-local addresses set by hand
    example: IPv6 addressing with link-local addresses
    scopes: [device]
    says:
      "true": [link-local address, link-locals, static link-local, manual link-local, global and link-local, gua and lla, llas]
    line: ipv6 address \S+ link-local
    under: interface
  link_local:
    label: Link-local address
    example: "IPv6 addressing on one router, with link-local fe80::1:1"
    scopes: [device, port, peer, vlan, lan]
    topics: [ipv6-addressing, ospfv3, static-routing, default-route]
    cues: [link-local, link-local address, lla]
    line: ipv6 address {value} link-local
    under: interface
  link_local_gateway:
    label: Link-local address as the gateway
    example: IPv6 addressing, where the PCs use a link-local gateway
    scopes: [device, vlan, lan]
    says:
      "true": [link-local gateway, link-local default gateway, link-local ... as ... gateway, gateway is ... link-local]
  eui_64:
    label: EUI-64
    example: IPv6 addressing with EUI-64
    scopes: [device, port, peer, vlan, lan]
    says:
      "true": [eui-64, eui64, modified eui-64, eui-64 address, eui-64 interface id]
    line: ipv6 address \S+ eui-64
    under: interface
  eui_64_once:
    label: EUI-64 on one interface
    example: IPv6 addressing with one router interface using EUI-64
    scopes: [device]
    says:
      "true":
        - one ... interface ... eui-64
        - one ... port ... eui-64
        - one eui-64
        - eui-64 on one ... interface
        - eui-64 on one ... port
