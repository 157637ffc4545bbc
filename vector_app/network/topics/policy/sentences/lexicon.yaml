# The words of a policy, by the part that they play. Phrases are matched on stems, the longest first.
parts:
  permit: [permit, permitted, permitting, allow, let, lets, letting, grant, admit, authorize, authorise, fine, ok, okay, unaffected, unrestricted, untouched]
  deny: [deny, denies, denied, block, drop, dropped, dropping, stop, stopped, stopping, prevent, forbid, forbidden, prohibit, disallow,
         reject, refuse, ban, banned, bar, barred, filter out, keep, kept, cut off, discard, shut, lock out, locked out, wall off, walled off, exclude, turn away, turned away, filter, filtered]
  restrict: [restrict, limit, confine, lock down]
  protect: [protect, shield, hide]
  isolate: [isolate, separate, segregate]
  may: [may]
  can: [can, could, able to, able 2, able]
  must: [must, should, shall, will, need to, has to, have to, ought to, do, does, needs]
  be: [is, are, be, being, stay, remain, to be]
  "not": [not, never, no longer]
  unable: [unable to]
  "no": ["no"]
  only: [only, just, exclusively, solely]
  reach: [reach, access, accessing, talk, communicate, connect, contact, use, using, send, get, getting, got, have, has, go, going, open,
          initiate, start, see, enter, visit, make, do dns, perform, run, leave, leaving, arrive, hit, touch, load, fetch, view, print]
  pass: [pass, passes, get in, gets in, get through, gets through, go through, flow, work, succeed, make it through]
  fail: [fail, time out]
  accept: [accept, answer, respond to, reply to, receive, serve]
  reachable: [reachable, accessible, available, reached, accessed, managed]
  unreachable: [unreachable, inaccessible, off limits]
  from: [from, out of, "off", away from, sourced from, coming from, originating from, originating in, with source, source]
  to: [to, into, towards, toward, destined for, destined to, bound for, going to, headed for, headed to, heading for, heading to, aimed at, addressed to, with destination, destination, "--"]
  by: [by, for]
  "on": ["on", at]
  with: [with, via, over, through, in]
  between: [between, among]
  and: [and, or, nor, "&", "+", /, as well as]
  comma: [","]
  break: [;, ":", but, while, whereas, then, so, that, which, yet, however, "-", because]
  except: [except, except for, apart from, other than, but not, and not, excluding, with the exception of, without affecting, without blocking]
  each_other: [each other, one another, in both directions, both ways, vice versa, either way, in either direction, the other way round,
               the other way around]
  rest: [everything else, anything else, all else, the rest, rest, all other traffic, any other traffic, other traffic, all other ip traffic,
         all remaining traffic, remaining traffic, all the rest, any other way, all other services, any other service, all other ports,
         other services, all other protocols, all other access, ip any any, any any, the rest of the traffic, anywhere else]
  nothing_else: [nothing else, no other traffic, no other service, no other way, nowhere else, nothing more]
  others: [everyone else, everybody else, anyone else, anybody else, all others, others, all other hosts, all other pcs, all other sources,
           all other networks, all other lans, all other users, all other devices, all other subnets, all other vlans, every other host,
           any other host, other hosts, other pcs, other lans, other networks, other users, other vlans, the rest of the network,
           the rest of the lan, rest of the subnet, rest of its lan, all other addresses]
  no_others: [nobody else, no 1 else, no other host, no other pc, no other device, no other network, no other lan, no other user]
  other: [all other, any other, other]
  anyone: [any, anyone, anybody, everyone, everybody, anywhere, everywhere, any host, any source, any destination, any network, any address,
           all sources, all destinations, all networks, any other network]
  all_access: [full access, unrestricted access, unlimited access, free access, normal access, no restrictions]
  everything: [everything, anything, all traffic, any traffic, all ip traffic, ip traffic, all ip, ip, all services, all protocols,
               access to everything]
  nobody: [nobody, no 1, no host, no pc, no user, no device, nothing]
  it: [it, them]
  they: [they]
  both: [both of them, all of them, both hosts, both pcs, both departments]
  neither: [neither of them, neither host, neither pc, none of them]
  filler: [the, a, an, all, its, their, our, traffic, packets, packet, connections, connection, sessions, session, requests, request, service,
           protocol, still, also, explicitly, completely, entirely, always, lookups, lookup, queries, messages, of, both, either, neither, whole,
           entire, each, every, full, normally, freely, remotely, at all, based, secure, (, ), any of, "'", out, directly, else,
           inbound, outbound, incoming, outgoing, attempts, attempt, single, successfully, and log, and logged, now, ever, simply, of course,
           no matter where it comes from, regardless of source, regardless of the source, as normal, as usual, as before]
# What makes a word the name of a LAN.
lan_nouns: [lan, lans, network, networks, subnet, subnets, vlan, vlans, segment, department, dept, team, floor, farm, users, hosts, pcs, computers]
departments: [guest, guests, visitor, visitors, staff, student, students, faculty, teacher, teachers, sales, hr, finance, accounting, accounts,
              engineering, engineers, marketing, payroll, admin, admins, management, office, warehouse, contractors, employees, research, support,
              operations, production, library, dmz, iot, nurses, doctors, reception, legal, developers, branch, classroom, manager, managers]
# May stand between a host and its verb, to say where it is.
whereabouts: [different, same, other, another, own, separate, second, third, a, an, the, its, their]
one_host: [pc, host, workstation, laptop, computer, machine, station]
lone_hosts: [kiosk, administrator, printer]
inside: [inside, internal, private, local, user, client]
outside: [internet, outside, outside world, external, outsiders]
# Make an end a part of what is named.
qualifiers: [odd, even, first, last, half, some, upper, lower, numbered]
not_names: [the, a, an, to, from, of, "on", in, that, this, same, own, any, all, other, each, every, both, whole, entire, its, their, and, or,
            "no", only, one, first, second, third, last, odd, even, upper, lower, half, some, remote, different, single, specific, certain, new,
            cisco, ios, ccna, acl, acls, nat, pat, ospf, i, we, you, please, use, add, create, configure, write, apply, make, then, lab,
            wrong, right, correct, incorrect, bad, both, two, three, another, separate, destination, source]
# Sentences with these are about something else, or about what is so before there is a policy.
other_subjects: [bgp, ebgp, ibgp, prefix list, route map, advertise, redistribute, mac address, port security, allowed vlan, on trunk,
                 across trunk, over trunk, on trunks, failed attempts, failed logins, block logins, block for, spanning tree, stp, bpdu]
# What these announce is a text, and no policy.
notices: [banner, motd, message of the day, warning message, login message, notice that, unauthorized, unauthorised]
beforehand: [before, until, at first, currently, at the start, to begin with, why, without the acl]
checking: [verify, confirm, check, test, show, observe, notice, prove, see]
aims: [so, ensure, make sure, such that, policy, want, where]
lists: [acl, acls, access list, access control list, access lists, access control lists]
list_words: [standard, extended, named, numbered, ip, ipv4]
naming: [named, called, name, number, numbered, "no", "#", id, is, be, should, must, it, as, (, ":", with, the, titled, them]
# A number before one of these is no list's.
counted: [faults, fault, entries, lines, rules, statements, points, lans, vlans, tickets, aces, students]
applying: [apply, applied, applies, place, placed, put, bind, bound, attach, assign]
inbound: [inbound, incoming, ingress, inward, in direction]
outbound: [outbound, outgoing, egress, outward, out direction]
near_source: [close to source, closest to source, near source, nearest source, nearest to source, next to source, close to source as possible, as close to source as possible,
              as close as possible to source]
near_target: [close to destination, closest to destination, near destination, nearest destination, nearest to destination,
              as close to destination as possible, as close as possible to destination]
lines: [vty lines, vty line, vty 0 4, vty lines 0 4, vty lines 0 to 4, line vty 0 4, vty, vtys, access class, virtual terminal lines]
uplink: [outside interface, internet facing interface, wan interface, isp facing interface, external interface, isp link, link to isp]
place_joints: ["on", to, at, of, the, interface, interfaces, port, it, them, in, direction, router, switch, subinterface, is, be, should, must,
               as, an, a, with, its, both, each, (, )]
