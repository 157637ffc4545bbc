# The words that start each part of a sentence about NAT.
static: [static nat, static pat, static translation, static mapping, statically, static, one to one, map, mapped, mapping, publish, expose,
         port forward, port forwarding, forward, forwarded, reachable from outside, reachable from internet, appear, seen as, inside local, inside global,
         fixed public address, permanent public address, own public address, known ... as]
pool: [pool, dynamic nat, dynamic translation]
overload: [pat, overload, overloaded, overloading, port address translation, masquerade, share ... address, hide ... behind, hidden behind]
nat: [nat, translate, translation]
other_subjects: [dhcp, ospf, rip, bgp, hsrp, vrrp, ssh version, default route, static route, route map, block, deny, stop, prevent, extended acl that,
                 link, loopback, gateway, trunk, router on a stick, inter vlan]
# Words that mark an address or a port as the public one, and as the host's own.
public: [public, global, outside, external, internet]
# With any of these, a list in the request is a filter and not NAT's.
filtering: [deny, block, stop, prevent, restrict, filter, apply, inbound, outbound, vty, extended, cannot, must not ... reach,
            must not ... ping, must not ... access, may not, only allow]
# What PAT does anyway.
everyone: [everything else, everyone else, everybody else, everything, all other hosts, other hosts, rest, internet access, reach internet, get online, share, shares address, hide, hidden, behind,
           everyone]
matching: [match, matches, matching, identify, identifies, identifying, select, selects, selecting, define, defines, defining, permit, permits,
           permitting, allow, allows, allowing, cover, covers, covering, pick, picks]
# May stand between a port and its side.
beside_sides: [is, are, as, the, nat, ip, interface, interfaces, port, "on", ":", "(", ")", be, should, must, "=", "-", side, marked, for]
facing: [faces, face, facing, toward, towards]
# Join a host to its public address.
connecting: [map, mapped, statically, appear, appears, seen, maps, publish, published, expose, forward, forwarded, translate, translated, is, inside,
             always, fixed, permanent, permanently, reachable, known, reaches, world, sees]
outside_hosts: [outside host, outside pc, outside server, outside client, external host, external pc, external server, external client,
                internet host, internet server, internet pc, host on internet, server on internet, pc on internet]
# What stands before the addresses that are translated.
before_sources: [for, translate, translates, translating, of, from, only, so, lets, let, serves, hide, hides, nat, nats, pat, overload, overloads]
