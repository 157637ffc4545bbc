# What the built-in rules can read. Phrases are separated by commas, and the longest that fits wins.
# A word that is not here is taken for a device's name, so it is never skipped in silence.
kinds:
  ADD: >-
    add, adding, create, build, draw, design, generate, put, place, insert, hang, stick, drop in, throw in, pop, slot,
    run, bring in,
    splice, deploy, include, install, append, set up, setup, spin up, lay out, sketch, start with, begin with, give me,
    make me, build me, draw me, show me, i need, we need, i want, we want, i would like, id like, we would like,
    can i have, can i get, lets have, there should be, there is, there are
  CONNECT: >-
    connect, connects, connected, connecting, join, joined, joining, attach, attached, hook, hooked, hook up, hooked up,
    plug, plugged, patch, patched, linked, linking, link up, wired, wire up, cabled, cable up, hanging, hangs, uplink,
    uplinked, interconnect, interconnected, going, goes, feeding, serving, arrange, arranged, laid out, forming, form
  LINK: link, links, cable, cables, wire, wires, connection, connections, parallel links, parallel cables
  DISCONNECT: disconnect, unplug, unlink, unhook, detach, cut, sever, separate, break, isolate, pull, take
  REMOVE: >-
    remove, delete, drop, erase, scrap, ditch, lose, kill, discard, clear, wipe, get rid of, take out, take away,
    i dont need, we dont need, i do not need, we do not need, i no longer need, we no longer need
  REPLACE: replace, swap, swap out, exchange
  RENAME: rename, relabel, call, label
  NAMING: name, hostname
  CALLED: called, named, labelled, labeled, renamed, with the name, with the names, with names, with hostname
  SET: set, change, make, assign, configure, use, uses, using, update, is, are, be, becomes, equals, belongs, =
  GIVE: give, gets, get, has, have, needs
  MOVE: move, reconnect, replug, relocate, shift
  CLOSE: close the ring, close the loop, complete the ring, complete the loop, close the triangle, close the square
  UNDO: undo, revert, roll back, rollback, go back, take that back, take it back
  TO: >-
    to, into, onto, on, in, at, as, behind, off, off of, under, below, around, for, via, through, across, along, over,
    after, beside, next to
  TOWARD: toward, towards, facing
  FROM: from
  OF: of, made of, consisting of
  BETWEEN: between, in between, in the middle of, inbetween
  WITH: with, having, containing, by
  WITHOUT: without, lacking, with no, that has no, that have no, that lacks
  STICK: on a stick
  AND: and, plus, then, also, as well as, after that, finally, next, &, +
  A: a, an, another, a single
  THE: the, my, our
  EACH: each, every, per, apiece, each one, every one, either
  ALL: all, both
  IT: it, its, this, that, this one, that one
  THEM: them, they, their, these, those
  EVERYTHING: everything, all devices, all the devices, every device
  END: end, ends, side, sides
  TOGETHER: together, back to back, point to point
  MUTUALLY: each other, one another, every other, all the others, neighbours, neighbors, adjacent
  CENTRE: in the middle, in the centre, in the center, at the centre, at the center, as the hub
  FILLER: >-
    please, pls, thanks, thank you, kindly, now, just, ok, okay, hi, hello, actually, too, instead, directly, simple,
    basic, small, little, can you, could you, would you, will you, can we, could we, lets, i want to, i want you to,
    i need to, i need you to, id like to, i would like to, we need to, for me, go ahead and, should, must, will, up,
    which is, which are, that is, that are, which, where, back, own, its own, their own, port, ports, interface, respectively,
    topology, network, lab, shape, layout, a network of, a network with, a topology of, a topology with, a lab with,
    a lab of, a network where, a lab where, to the network, to the topology, to the draft, to the lab, to the canvas, from the network,
    from the topology, from the draft, from the lab, from the canvas, altogether, completely, entirely, in total,
    any more, anymore, any longer

# Each kind here has a value.
values:
  SHAPE:
    line: line, chain, row, series, string, linear, daisy chain, daisy chained, chained, straight line
    ring: ring, loop, circle, cycle
    triangle: triangle, triangular
    square: square, diamond, rectangle
    pentagon: pentagon
    hexagon: hexagon
    star: star, hub and spoke, hub & spoke
    mesh: mesh, meshed, full mesh, fully meshed, fully connected, fully interconnected
  PROPERTY:
    as_number: as number, as numbers, asn, asns, autonomous system, autonomous system number, bgp as
    vlan: vlan, vlans, vlan id, vlan number
    vlan_name: vlan name
    services: tcp port, tcp ports, tcp, services, listening on, listens on, listen on
    address: address, addresses, ip, ip address, ipv4 address, subnet
  NUMBER:
    1: one
    2: two, a pair of, pair of, a couple of, couple of
    3: three, a trio of
    4: four
    5: five
    6: six, half a dozen
    7: seven
    8: eight
    9: nine
    10: ten
    11: eleven
    12: twelve, a dozen
    13: thirteen
    14: fourteen
    15: fifteen
    16: sixteen
    17: seventeen
    18: eighteen
    19: nineteen
    20: twenty
    30: thirty
    40: forty
    50: fifty
    60: sixty
  ORDINAL:
    1: first
    2: second
    3: third
    4: fourth
    5: fifth
    6: sixth
    7: seventh
    8: eighth
    9: ninth
    10: tenth
    -1: last

# A noun, and the words by which its template is searched for. Its plural is the noun with -s or -es.
devices:
  router: router, rtr, node, spoke
  switch: switch, sw, spine, leaf, leave
  pc: pc, host, computer, client, laptop, desktop, workstation, printer, end device, end host, endpoint, machine
  server: server, webserver
  hub: hub
  isp: isp

# Words that may come before a noun. Those with a value take part in the search for its template.
roles:
  bgp: bgp, ebgp, ibgp
  access: access, access layer
  unmanaged: unmanaged, dumb
  new: new, more, extra, additional
  "": >-
    branch, core, edge, border, central, main, head office, headquarters, hq, office, remote, site, backup, spare,
    redundant, distribution, aggregation, managed, plain, layer 2, l2, ethernet, ospf, gateway, wan, lan, transit,
    upstream, provider, customer, web, file, mail, dns, dhcp, ftp, tftp, ntp, syslog, database,
    user, student, admin, test, shared, direct, existing

# New devices of the first sort are cabled to those of the second, which are added if the message has none.
hangs_from: {spoke: hub, leaf: spine, leave: spine}
corners: {triangle: 3, square: 4, pentagon: 5, hexagon: 6}
after_undo: that, this, it, the, my, your, last, previous, change, changes, edit, edits, step, one, run, again
