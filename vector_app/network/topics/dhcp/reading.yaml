serving: [dhcp, dhcpv4, pool, serve, scope, leases, hands out addresses]
excluding:
  [exclude, excluded-address, exclusion, reserve, leave out, keep out, hold back, held back, skip, keep, kept, set aside, leave, left out, withhold,
   apart from, except, off limits, not lease, not hand out, not give out, not assign, not offer, not issue, not use, never lease, never hand out,
   never give out, never assign, never offer, not be leased, not be handed out, not be given out, not be assigned, not be offered, never be leased,
   never be handed out, never be given out, never be assigned, never be offered, not leased, not handed out, never leased, never handed out,
   not to be leased, not to be handed out, not to be given out, not to be assigned, not to be offered,
   for static use, are static, stay out]
leasing: [range, pool, scope, hand out, give out, lease, assign, offer, addresses from, get addresses, get an address]
starting: [start at, start from, starting at, starting from, begin at, beginning at, first lease is, first address is]
# What excluded addresses are kept for.
kept_for: [for, static, statically, fixed, assigned, assignment, use, devices, servers, printers, routers, gateways, infrastructure, addresses, addressing, hosts, and, the, as]
# The words that may stand between a cue and what it is about.
before_lans:
  [server, service, pool, pools, for, "on", to, in, only, just, the, both, each, vlan, vlans, lan, lans, behind, clients, hosts,
   pcs, users, of]
in_exclusions:
  [the, address, addresses, ip, ips, usable, host, hosts, range, ranges, from, of, in, each, every, all, both, pool, pools, subnet,
   subnets, lan, lans, vlan, vlans, network, networks, scope, scopes, is, are, and, ",", ":", "(", ")", "-", to, through, thru,
   per, for, "on", first, last, top, bottom, lowest, highest, must, should, will, be, out, free, aside, everything, anything, below, under, above,
   up, between, inclusive, plus, also, dhcp, "="]
# Whose addresses are excluded, when that is said first.
owners: [router, printer, printers, server, servers, static, devices, at, own]
before_duration: [time, times, duration, length, period, of, is, are, for, to, be, set, should, must, will, last, lasts, lasting, a, an, the, ":", "=",
                  expire, expires, after, run, runs, valid, good, addresses, them, only]
before_name: [named, called, name, is, should, must, be, it, the, ":", "(", "=", will]
not_names: [dhcp, dhcpv4, nat, pat, ip, ipv4, dns, vlan, ios, ccna, ssh, acl, ospf, i]
# With these, a pool is NAT's.
translating: [nat, pat, translate, overload, public]
dns: [dns server address, dns server, dns, name server, name resolution, resolver]
domain: [dns domain name, dns domain, dns suffix, domain suffix, domain name, domain, suffix]
default_router: [default router, default gateway, gateway]
before_value: [is, are, of, at, as, to, be, should, must, will, set, the, a, address, addresses, name, server, servers, option, for, dhcp, clients, ":", "=", "(", "-"]
after_value: [as, for, is, are, the, a, their, its, be, will, should]
# Say only that an option is in the lease.
giving: [hand out, handed out, give out, given out, hand, offer, advertise, push, provide, supply, tell, clients, receive, option, pool]
relaying: [relay, forward, pass, send, helper, helper address]
relayed: [dhcp, request, broadcast, discover, helper, relay]
holding: [lease addresses, lease ip addresses, hold ... pool, host ... pool, serve ... pool, has ... pool, own ... pool, keep ... pool, carry ... pool, run ... pool, serve ... lan from]
# With these, "except" and "keep" are about traffic.
filtering: [acl, access list, permit, deny, block, reach, telnet, ssh, ping]
leased_to: [obtain addresses automatically, get ... lease, obtain ... lease, receive ... lease, pick up ... lease, as clients, as dhcp clients, address from isp, address from provider]
