# Words and phrases for the readers of routes and routing protocols. Commas divide each list.

# The name of a route.
nouns: route, routes, statics, floater, floaters
other_nouns: map, maps, reflector, reflectors, filtering, table, tables, summarization, summarisation, of, propagation
lab_nouns: lab, exercise, demo, practical, activity
backup: floating, backup, secondary, fallback, standby, floater, floaters, failover, alternate, spare
primary: primary, main, preferred, normal
modifiers: >-
  static, default, host, summary, summarised, summarized, specific, ipv4, ipv6, v4, v6, next, hop, recursive, fully, specified, directly,
  connected, attached, exit, interface, network, return, ip, quad, zero, 0, null, discard, catch, supernet, aggregate, single, plain, matching, second
# After one of these, "default" and "static" are nouns.
after_bare_noun: >-
  to, toward, towards, pointing, pointed, points, via, through, with, out, on, over, back, up, from, at, goes, going, using, uses, aimed, covering
after_counted_noun: and, each, that, which, only, is, should, must, for, into, in, so, instead, but, too
before_bare_noun: a, 1, use, uses, get, gets, have, has, need, needs, only, just, its, their, own
# May stand between "backup" and its way.
before_way: >-
  for, it, that, this, one, 1, is, path, link, connection, uplink, should, must, be, goes, go, runs, route, of, :, =
# Verbs that stand for a route, if a way follows.
reaching: normally get to, normally reach, reach, get to, know, route to, send traffic for, forward traffic for, traffic for, traffic to, packets for
knowing_the_way: know how to get back to, know how to get to, know how to reach, know way to, know way back to, way back to
sending_all: >-
  send internet traffic, send everything else, 1 way out, only way out, reach internet, get to internet, reach everything else,
  send everything, forward everything, send all traffic, forward all traffic, send all other traffic, send unknown traffic, send anything,
  point everything, route everything, everything else goes, traffic ... leaves, traffic ... exits, traffic normally goes, traffic normally leaves, internet traffic goes,
  unknown traffic goes, all other traffic goes
before_destination: to, for, reach, reaches, reaching, know, knows, cover, covers, covering
summarising: summarise, summarize, aggregate, supernet

# Its details.
ways: >-
  via, through, thru, toward, towards, over, using, use, uses, out, hop, exit, pointing, pointed, points, point, gateway, nexthop, by, across,
  exiting, leaving, aimed, sends, send, exits, leaves
fillers: >-
  the, a, an, of, its, their, with, next, address, interface, ip, back, up, network, networks, subnet, subnets, lan, lans, link, is, as, that,
  which, only, way, both, each, router, host, server, should, must, goes, going, go, destination, port, (, ), :, =, and, --, be, it,
  neighbor, neighbour, reach, outgoing, behind, own, single, sits, lives, covering, covers, else, traffic, directly, direct, straight, 1,
  normally, usually, also, does, not, know, about, unknown, other, path, connection, uplink, side, end, partner, remote, far, web, file, set, configured, written, being, just, prefix, local, global, higher
providers: isp, provider, internet, upstream
distances: administrative distance, admin distance, distance, ad, metric
remote_lans: >-
  each lan, every lan, both lans, all lans, far lan, remote lan, other lan, opposite lan, each network, every network, all networks,
  remote network, other network, far network, each subnet, every subnet, remote subnet, other subnet, each ... lan, every ... lan, all ... lan,
  both ... lan, other ... lan, each remote network, every remote network, all remote networks, every other network, all other networks,
  1 for each, for each, both networks, both remote networks, each other, far side, other side, far end, other site, 2 lans, branch lans, spoke lans, end lans, lans
end_routers: end routers, outer routers, stub routers, outside routers, 2 ends, both ends, branches, spokes, branch routers, spoke routers, stubs
middle_routers: middle router, middle 2, middle 1, inner routers, central router, centre router, center router, transit router, hub, hub router
handing_on: >-
  advertise, propagate, inject, originate, redistribute, share, announce, distribute, push, send, pass, flood, hand, spread, feed
listeners: >-
  on to others, to others, to other routers, to other 2, to rest, with others, with other routers, with rest, to everyone, to everyone else,
  with everyone, rest of domain, rest of network, rest of area, rest of ospf domain, ospf domain, rip domain, into domain, to neighbors
seeing_the_default: o*e2, o e2, r*, external route
mirroring: mirror, does same, do same, likewise, gets same, has same
as_backup: as spare, as standby, in reserve, as backup, as fallback, that floats
the_way_back: same in other direction, same in reverse, same other way, other direction, both directions, and back, vice versa, same on way back

# What a lesson on floating routes tests anyway.
failing: >-
  fail, failure, drop, die, go down, is down, goes away, is lost, loses, lose, shut, shut down, unplug, pull, cut, break, disappear, outage, disconnect
taking_over: >-
  take over, kick in, only appear, only show up, only used, only be used, only installed, appear, show up, failover, fail over, fails over,
  watch table change, floats, comes back, bring ... back, restore, stays out
failover_words: >-
  link, links, primary, main, backup, route, routes, path, uplink, cable, interface, connection, first, only, traffic, learned,
  routing, table, down, isp, direct, floating, static, default, ever, watch, see, prove, show, simulate, still, once, until, unless

# Protocols.
running_none: no protocol, no routing protocol, no dynamic routing, no igp, not run ... protocol
own_mask: real mask, true mask, actual mask, own mask, full mask, correct mask, configured mask, not as host routes, not as /32, rather than /32, instead of /32
no_election: skip dr election, avoid dr election, no dr, skip ... election, avoid ... election, without ... election, without dr, no ... election, eliminate ... election, suppress ... election
own_number: matching, router number, its number, their number, where, router
steering: traffic, path, prefer, packets
steering_words: traffic, path, route, push, force, steer, prefer, prefers, preferred, flows, travels, packets
leaving_out: keep ... out of, leave ... out of, left out of, stays out of, kept out of, exclude ... from, not in ospf, not part of, not in rip
everything_advertised: >-
  advertise every network, advertise all networks, advertise all ... networks, advertise every ... network, advertise all subnets, advertise every subnet,
  advertise everything, advertise lans, advertise all lans, advertise own lan, advertise connected networks, advertise ... connected networks,
  all networks ... advertised, lans ... advertised, advertise each lan, advertise all interfaces
all_passive: everything passive, all interfaces passive, every interface passive, all interfaces are passive
exceptions: except, apart from, other than, open up, re-enable, unpassive, no passive, but not, active only on, only active on, activate, un-passive
links_to_routers: uplink, link, wan, transit, facing, neighbor, router, only, backbone, inter router, other, toward

# BGP.
peering: >-
  ebgp neighbor, ebgp peer, peer with, peering with, peer ... with, peers to, neighbors with, ebgp to, ebgp with, ebgp session to, ebgp session with, bgp to, bgp with,
  bgp session to, bgp session with, ibgp to, ibgp with, ibgp session with, homed to, multihomed to, session with, session to
peering_between: session between, ebgp between, ibgp between, peering between, bgp between, relationship between, adjacency between
peering_words: among, underneath, form, establish, bring up, session, peering, neighbor relationship
own_next_hop: next-hop-self, itself as next hop, itself next hop, next hop to itself, own address as next hop, rewrite next hop
steering_purposes: >-
  outbound traffic, inbound traffic, outgoing traffic, incoming traffic, return traffic, less attractive, less preferred, more attractive, way in,
  way out, preferred exit, primary exit, look longer, longer, backup, preferred, prefer, inbound, outbound, learned, received, exit, path, our as
