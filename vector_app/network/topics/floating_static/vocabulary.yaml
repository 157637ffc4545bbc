floating:
  route:
    label: Floating route
    many: true
    scopes: [device, port, peer]
    example: Three routers in a ring. R1 has a floating static route to R2's LAN via R3
  distance:
    label: Distance of the floating routes
    scopes: [device]
    example: Floating static routes with an administrative distance of 5
    cues: [administrative distance, admin distance, distance, ad]
    line: (?:ip route [\d.]+|ipv6 route) \S+ (?:[A-Z]\S+ )?\S+[.:/]\w* {value}
