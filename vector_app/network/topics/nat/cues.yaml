# The words that start each part of a sentence about NAT.
static: [static nat, static pat, static translation, static mapping, statically, static, one to one, map, mapped, mapping, publish, expose,
         port forward, port forwarding, forward, forwarded, reachable from outside, reachable from internet, appear, seen as]
pool: [pool, dynamic nat, dynamic translation]
overload: [pat, overload, overloaded, overloading, port address translation, masquerade]
nat: [nat, translate, translation]
other_subjects: [dhcp, ospf, rip, bgp, hsrp, vrrp, ssh version, default route, static route, route map, block, deny, stop, prevent, extended acl that,
                 link, loopback, gateway, trunk, router on a stick, inter vlan]
# Words that mark an address or a port as the public one, and as the host's own.
public: [public, global, outside, external, internet]
# With any of these, a list in the request is a filter and not NAT's.
filtering: [deny, block, stop, prevent, restrict, filter, apply, inbound, outbound, vty, extended, cannot, must not, may not, only allow]
# What PAT does anyway.
everyone: [everything else, everyone else, all other hosts, other hosts, rest, internet access, reach internet, get online, share]
matching: [match, matches, matching, identify, identifies, identifying, select, selects, selecting, define, defines, defining, permit, permits,
           permitting, allow, allows, allowing, cover, covers, covering, pick, picks]
