serving: [dhcp, dhcpv4, pool, serve, scope, leases, hands out addresses]
excluding: [exclude, excluded-address, exclusion, reserve, leave out, keep out, hold back, skip, keep, set aside]
leasing: [range, pool, scope, hand out, give out, lease, assign, offer, addresses from]
# What excluded addresses are kept for.
kept_for: [for, static, statically, fixed, assigned, assignment, use, devices, servers, printers, routers, gateways, infrastructure, addresses, addressing, hosts, and, the, as]
# The words that may stand between a cue and what it is about.
before_lans:
  [server, service, pool, pools, for, "on", to, in, only, just, the, both, each, vlan, vlans, lan, lans, behind, clients, hosts,
   pcs, users, of]
in_exclusions:
  [the, address, addresses, ip, ips, usable, host, hosts, range, ranges, from, of, in, each, every, all, both, pool, pools, subnet,
   subnets, lan, lans, vlan, vlans, network, networks, scope, scopes, is, are, and, ",", ":", "(", ")", "-", to, through, thru,
   per, for, "on", first, last, top, bottom]
before_duration: [time, times, duration, length, period, of, is, are, for, to, be, set, should, last, lasts, lasting, a, an, the, ":", "="]
