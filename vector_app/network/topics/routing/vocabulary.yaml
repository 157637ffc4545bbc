routing:
  protocol:
    label: Way of routing
    many: true
    scopes: [device, peer, lan]
    example: Redistribution on 4 routers, where R1 and R2 run RIP, and R2, R3 and R4 run OSPF
  versions:
    label: IP versions of the routes
    topics: [static-routing, default-route, floating-static]
    example: IPv4 and IPv6 static routes
  style:
    label: How routes are written
    scopes: [device]
    topics: [static-routing, default-route, floating-static]
    example: Static routes that name the exit interface
  styles:
    label: Ways of writing routes, which the routers take in turn
    many: true
    topics: [static-routing, default-route, floating-static]
    example: Static routes, using next-hop, exit-interface and fully specified routes
  link_local:
    label: Link-local next hops
    scopes: [device]
    topics: [static-routing, default-route, floating-static]
    example: IPv6 static routes with link-local next hops
