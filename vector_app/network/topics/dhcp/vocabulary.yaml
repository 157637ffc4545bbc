dhcp:
  server:
    label: DHCP server
    example: DHCP on 3 routers, where R2 is the DHCP server
    scopes: [device]
    says:
      "true":
        [dhcp server, dhcpv4 server, central dhcp server, centralized dhcp server,
         serves dhcp, runs dhcp, provides dhcp, does dhcp, hands out addresses, hands out ip addresses,
         leases addresses, gives out addresses, holds the pools, hosts the pools, serves its own lan, serves its own clients]
    line: ip dhcp pool \S+
  serve:
    label: Served by DHCP
    example: Router on a stick with VLANs 10, 20 and 30, and DHCP for VLAN 20
    scopes: [vlan, lan]
  pool:
    label: Name of a pool
    example: DHCP with a pool named STAFF
    many: true
    scopes: [vlan, lan]
    cues: [dhcp pool, ip dhcp pool, pool named, pool called, pool name, pool, scope named]
  exclusions:
    label: Excluded addresses in use
    example: DHCP with excluded addresses
    says:
      "true": [excluded addresses, address exclusions, exclusions, excluded range, exclude the gateway, ip dhcp excluded-address]
    line: ip dhcp excluded-address .+
  exclude_first:
    label: Addresses excluded at the start
    example: DHCP, and exclude the first 10 addresses
    scopes: [vlan, lan]
  exclude_last:
    label: Addresses excluded at the end
    example: DHCP, and exclude the last 5 addresses
    scopes: [vlan, lan]
  excluded:
    label: Excluded range
    example: DHCP for 10.4.4.0/24, and exclude 10.4.4.1 to 10.4.4.49
    many: true
  excluded_hosts:
    label: Excluded range, by last octet
    example: DHCP, and exclude .1 to .30
    many: true
    scopes: [vlan, lan]
  leased_range:
    label: Range to lease from
    example: DHCP that hands out addresses from 10.4.4.100 to 10.4.4.200
    many: true
  default_router:
    label: Gateway in the lease
    example: DHCP for 10.4.4.0/24 with default-router 10.4.4.254
    scopes: [vlan, lan]
    cues: [default-router]
  dns:
    label: DNS servers in the lease
    example: DHCP with DNS server 9.9.9.9
    scopes: [vlan, lan]
    cues: [dns, dns-server, name server, dns address]
  domain:
    label: Domain in the lease
    example: DHCP with the domain name shop.example
    scopes: [vlan, lan]
    cues: [domain, domain-name, dns domain, dns suffix, domain suffix]
  lease:
    label: Lease time
    example: DHCP with a lease of 2 days
    scopes: [vlan, lan]
    unit: minutes
  infinite:
    label: Leases that never end
    example: DHCP with an infinite lease
    scopes: [vlan, lan]
    says:
      "true": [infinite lease, lease infinite, permanent lease, leases never expire, leases that never expire]
  relay:
    label: DHCP relay
    example: DHCP on 3 routers, where R3 is the relay
    scopes: [device]
    says:
      "true":
        [relay, dhcp relay, relay agent, dhcp relay agent, ip helper-address, helper address, ip helper, helper, relays ... requests,
         forwards dhcp, forwards ... dhcp requests]
    line: ip helper-address \S+
  helper:
    label: Helper address
    example: DHCP relay. R2 G0/0 is 10.0.0.2/30, and the helper address is 10.0.0.2
    many: true
    cues: [ip helper-address, helper address, ip helper, helper, relay to]
    line: ip helper-address {value}
  client:
    label: A router as a DHCP client
    example: DHCP, with a router as a DHCP client
    says:
      "true": [router as ... dhcp client, router is ... dhcp client, ip address dhcp, wan ... by dhcp, wan ... via dhcp, outside ... by dhcp]
    line: ip address dhcp
