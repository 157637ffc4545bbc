nat:
  has_static:
    label: Static NAT
    says:
      "true": [static nat, static translation, static mapping, one to one nat, 1 to 1 nat, port forwarding, port forward, static pat]
    line: ip nat inside source static .*
    example: Static NAT on one router
  has_dynamic:
    label: Dynamic NAT from a pool
    says:
      "true": [dynamic nat, dynamic nat with a pool, dynamic nat pool, dynamic nat from a pool, dynamic nat using a pool, nat pool,
               dynamic translation, pool of public addresses, public pool, nat with a pool]
    line: ip nat inside source list \S+ pool .*
    example: Dynamic NAT with a pool
  has_overload:
    label: PAT
    says:
      "true": [pat, nat overload, overload, overloading, napt, masquerade, port address translation, single public address]
    line: ip nat inside source list .* overload
    example: NAT overload on two routers
  static: {label: Static translation, many: true, example: Static NAT for the web server 192.168.20.254 to 209.165.202.130}
  pool_name: {label: NAT pool, line: 'ip nat pool {value} .*', example: Dynamic NAT with a pool named OUTSIDE-POOL}
  pool_first:
    label: First address of the NAT pool
    line: 'ip nat pool \S+ {value} .*'
    example: Dynamic NAT with the pool 209.165.200.226 to 209.165.200.240
  pool_last:
    label: Last address of the NAT pool
    line: 'ip nat pool \S+ \S+ {value} .*'
    example: Dynamic NAT with the pool 209.165.200.226 to 209.165.200.240
  pool_length:
    label: Prefix length of the NAT pool
    example: Dynamic NAT with the pool 209.165.200.226 to 209.165.200.240, netmask 255.255.255.224
  pool_prefix: {label: Subnet of the NAT pool, example: Dynamic NAT with the pool 209.165.200.224/27}
  pool_size: {label: Addresses in the NAT pool, example: Dynamic NAT with a pool of 4 addresses}
  pool_overload:
    label: PAT on the pool
    line: ip nat inside source list \S+ pool \S+ overload
    example: PAT using a pool called R2POOL
  access_list:
    label: NAT access list
    scopes: [item]
    item: rule
    line: 'ip nat inside source list {value} .*'
    example: PAT using ACL 7
  sources: {label: Translated addresses, many: true, scopes: [item], item: rule, example: PAT for 10.1.1.0/24}
  border: {label: NAT router, scopes: [device], line: ip nat outside, under: interface, example: "Three routers, with PAT on R2"}
  outside:
    label: NAT outside
    scopes: [device, port]
    line: ip nat outside
    under: interface
    example: "PAT, where R1 G0/2 is the outside interface"
  inside:
    label: NAT inside
    scopes: [device, port]
    line: ip nat inside
    under: interface
    example: "PAT, where R1 G0/1 is the inside interface"
