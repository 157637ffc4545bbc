# A header is matched in lower case, without punctuation or anything in brackets.
headers:
  device:
    [device, devices, device name, hostname, host name, node, equipment, dev, system, machine, from, from device, source,
     source device, src, local device, device a, a device, device 1, a, a end, end a, end 1, side a, a side, endpoint a, endpoint 1,
     local, router, router name, switch, switch name, host, pc, computer, end device, workstation, server, gateway router,
     device interface, device and interface, device port, attached router]
  interface:
    [interface, interfaces, int, intf, iface, if, port, ports, interface name, interface port, port interface, nic, adapter,
     from port, from interface, source port, source interface, src port, local port, local interface, local intf, port a,
     interface a, a port, port 1, interface 1, router interface, router port, subinterface, sub interface, switch port,
     switchport, switch ports, access ports, access port, interface assigned, interfaces assigned, assigned interfaces,
     assigned ports, ports assigned, port assignment, port assignments, port range, member ports, members, interface vlan]
  peer:
    [connects to, connected to, connect to, connection, connections, cabled to, attached to, plugs into, plugged into,
     links to, link to, linked to, goes to, to, to device, destination, destination device, dest, dst, remote, remote device,
     remote end, neighbor, neighbour, peer, peer device, far end, other end, device b, b device, device 2, b, b end, end b, end 2,
     side b, b side, endpoint b, endpoint 2, connected device, uplink]
  peer_interface:
    [to port, to interface, destination port, destination interface, dest port, dst port, remote port, remote interface,
     remote intf, neighbor interface, neighbor port, neighbour interface, peer port, peer interface, port b, interface b,
     b port, port 2, interface 2, far port, on port]
  address:
    [address, addresses, addr, ip, ips, ipv4, ipv6, gua, global unicast, global, ip cidr, ip mask, ip prefix, link local,
     lla, ipv6 link local, management ip, mgmt ip]
  mask:
    [mask, subnet mask, netmask, net mask, network mask, prefix length, prefix len, length, len, mask length, pfx, cidr, sm, snm, subnetmask,
     mask prefix, prefix mask, slash, bits, ipv4 mask]
  gateway:
    [gateway, default gateway, gateway address, gateway ip, gw, dg, dgw, def gw, default gw, def gateway, svi, svi address, svi ip, svi ip address,
     router address, router ip]
  vlan: [vlan, vlans, vlan id, vlan number, vlan no, vlan num, vid, id, access vlan, number, assigned vlan, vlan assignment]
  name:
    [name, vlan name, network name, subnet name, lan name, lan, department, dept, segment, site, location, group name,
     office, floor, team, link, segment name]
  subnet:
    [subnet, network, networks, prefix, subnet address, network address, network id, subnet id, ip subnet, ip network,
     ipv4 subnet, ipv4 network, ipv6 subnet, ipv6 network, ipv6 prefix, ipv4 prefix, address space, address range,
     ip range, network prefix, subnet prefix, network cidr, subnet cidr, network mask cidr, block, lan subnet, lan network]
  size:
    [hosts, hosts needed, hosts required, required hosts, needed hosts, number of hosts, number of hosts needed, no of hosts,
     host count, size, users, number of users, pcs, addresses needed, host requirement, host requirements, min hosts,
     minimum hosts, usable hosts, devices needed]
  kind: [type, kind, device type, role, model, platform]
  cable: [cable, cable type, media, medium, link type, connection type]
  note: [notes, note, comment, comments, remarks, purpose, use, usage, function, description]
  derived:
    [first usable, last usable, first usable address, last usable address, first usable host, last usable host, first host,
     last host, broadcast, broadcast address, usable range, host range, wildcard, wildcard mask]
  index: ["#", "no", row, item]
# For any other header, the first of these words that is in it decides.
header_words:
  - [gateway, gateway]
  - [link local, address]
  - [hosts, size]
  - [subnet address, subnet]
  - [network address, subnet]
  - [ip address, address]
  - [ipv4 address, address]
  - [ipv6 address, address]
  - [address, address]
  - [mask, mask]
  - [ipv4, address]
  - [ipv6, address]
  - [ip, address]
  - [connect, peer]
  - [connects, peer]
  - [connected, peer]
  - [interface, interface]
  - [device, device]
# What a header may hold beside a device's name.
of_a_device: [svi, svis, ip, ipv4, address, addr, real, physical, interface, interfaces, subinterface, gateway, port, ports, access, "on", of, at, for]
title_nouns: [table, tables, plan, scheme, addressing, addresses, cabling, cables, connections, assignments, links, wiring, vlans, subnets, topology]
title_words:
  [ip, ipv4, ipv6, address, vlan, port, switch, device, devices, interface, interfaces, network, subnet, host, hosts, cable,
   connection, link, assignment, and, the, this, these, following, below, here, is, are, my, our, use, using, with, from,
   information, info, details, requirements, physical, logical, lab, a, as, follows, s, per, see]
blank: ["", "n/a", na, "n.a.", "n/a.", none, nil, blank, tbd, tba, unassigned, not applicable, unused, "n\\a", x]
ditto: ['"', "''", “, ”, 〃, same, ditto]
nic: [nic, nic0, nic1, eth, eth0, eth1, ethernet, ethernet0, fa0, f0, fastethernet0, g0, gi0, gigabitethernet0, e0, ens33, lan, adapter, network card]
leased: [dhcp, dhcpv4, dynamic, auto, automatic, leased]
beside_addresses:
  [assigned, by, via, from, client, obtained, static, link, local, lla, gua, ipv4, ipv6, and, eui, "64", address, ip, mask, br]
beside_ports: [dce, dte, and, to, "on", port, ports, range, interface, int, br]
ordinary_cables: [straight, through, crossover, cross, over, copper, ethernet, utp, cat5, cat5e, cat6, cable, fiber, fibre, gigabit, patch, static]
"yes": ["yes", "y", "true", "on", enabled, enable, ✓, ✔]
"no": ["no", "n", "false", "off", disabled, disable]
# A word of a device's name, of its type, or of its column's header.
kinds:
  host:
    [pc, host, h, srv, server, svr, laptop, client, printer, prn, web, www, dns, nms, ws, workstation, computer, desktop,
     ftp, tftp, mail, admin, user, webserver, fileserver, lt]
  switch: [sw, s, switch, dsw, asw, csw, mls, dls, als, ds, catalyst, "2960", "3560", "3650"]
  router: [r, rtr, router, rt, isp, gw, isr, "1941", "2911", "4321", "4331"]
of_switches: [etherchannel, lacp, trunk, trunks, trunking, spanning, stp, pvst, portfast]
likely_switch: [core, dist, distribution, access, acc, d, a, as, cs, c]
roles: {core: core, distribution: distribution, access: access, edge: edge, border: edge, isp: provider, provider: provider, server: server, hub: hub, branch: branch}
multilayer: [multilayer, l3, mls, "3", "3560", "3650"]
link_words: [link, wan, serial, p2p, ptp, transit]
# How a table or the text around it names a topic whose id does not say it.
topic_words: {hsrp: fhrp, vrrp: fhrp, standby: fhrp, bgp: ebgp, spanning: stp, pvst: stp, lacp: etherchannel, pat: nat, password: passwords}
# Where nothing says which topic a header such as Router ID is about, these are meant.
usual_sections: [ospf, passwords]
sentences:
  cell: "This cell of the table was not understood. Under {header}, write {wanted}."
  unknown_column: "The table's column {header} is not one that is understood. Say it in a sentence instead."
  ambiguous_column: "{header} could be {labels}. Say which in the column's header."
  extra_cell: This cell fits no column of the table.
  no_owner: This row of the table does not say which device or network it is about.
  empty: Nothing in this table could be used.
  serial: Serial ports are not emulated, so an Ethernet port takes its place.
  tunnel: Tunnel interfaces are not emulated.
  no_interface: This row's interface was not understood. Write one such as G0/0, VLAN 99, Loopback0 or NIC.
  stray_mask: No address in this row has that mask. Give the address, and its mask only once.
  stray_range: "{header} is worked out from the row's subnet, and this is not of that subnet."
wanted:
  device: a device's name, such as R1
  interface: an interface, such as G0/0, VLAN 99 or NIC
  peer: a device and its port, such as S1 F0/5
  peer_interface: a port, such as G0/1
  address: an address, such as 10.1.1.1/24, or DHCP
  own_address: an address, such as 10.1.1.2/24
  mask: a mask, such as 255.255.255.0 or /24
  gateway: an address, such as 10.1.1.1
  vlan: a VLAN's number
  name: a name of a few words
  subnet: a subnet, such as 10.1.1.0/24
  size: a number of hosts
  kind: router, switch or PC
  cable: an Ethernet cable
  other: one plain value
# In a header line that has only single spaces, these words go together, and these do not.
spaced_headers:
  [ip address, ipv4 address, ipv6 address, ip address prefix, ipv6 address prefix, ipv4 address prefix, address prefix,
   link local address, ipv6 address prefix length, ip addr, ipv6 gateway, ipv4 gateway, ipv6 default gateway]
two_headers:
  [device interface, device port, interface vlan, ip mask, switch port, router interface, router port, interface port,
   gateway router, mask prefix, network mask, subnet prefix, vlan name, router ip, router address, interface name]
