default_route:
  route:
    label: Default route
    many: true
    scopes: [device, port, peer]
    example: Static routes on 3 routers. R1 has a default route pointing at R2
  advertise:
    label: Advertises the default route
    scopes: [device]
    example: OSPF on 3 routers, and R1 advertises the default route
  always:
    label: Advertises it even when it has none
    scopes: [device]
    example: OSPF with a default route, using default-information originate always
    line: default-information originate always.*
    says:
      "true": [originate always, always keyword, always advertise, always originate]
