# How the place of a word shows that it names a device, and of which kind. Phrases are plain words, and articles are passed over.

# What is said only of a device, just after its name.
after:
  router: [advertises, advertise, announces, originates, redistributes, redistribute, peers, peer with, relays, translates, summarises, summarizes, injects, prepends,
           as number, in as, is as, is in as, are in as, asn, in area, is in area, is inside area, inside area, sits in area, joins area, has router id, router id, rid,
           does nat, does pat, does dhcp, holds pool, holds pools, serves pool, serves pools, serves 2 pools, serves dhcp, leases addresses, hands out, lan is, lan interface, loopback, has loopback, has loopbacks, has lan, has lans, gets default, has default,
           uses default, needs default, has static, gets static, needs static, has route, gets route, needs route, has floating, is dr, is bdr, is abr, is asbr, is hub, is spoke,
           is edge, is border, is isp, is provider, is active, is standby, is master, be dr, be bdr, be active, as dr, as bdr, is dhcp server, as dhcp server, is gateway,
           is route reflector, has 2 isps, has 2 providers, needs to know, may have only 1 static, is level, default route, runs ospf, runs rip, runs ripv2, runs bgp, run ospf, run rip, run bgp, speaks]
  switch: [is root, be root, as root, is stp root, as stp root, is spanning tree root, is secondary, is primary root, is backup root, becomes root, trunks to, trunked to,
           is trunked, uplinks to, has svi, has svis, svi, is vtp, is layer 3, is multilayer]
  host: [pings, can ping, ping, can not ping, to ping, be able to ping, browses, can browse, can ssh, can ftp, can telnet, may ssh, on different lan, on same lan, ", on same lan", ssh, gets lease, leases, gets address, gets its address, is dhcp client,
         plugs into, is plugged, plugged into, is in vlan, in vlan, sits behind, has no restrictions, behind, is behind]
  any: [runs, connects, connect to, is connected, are connected, connected to, is cabled, are cabled, cabled to, is linked, are linked, linked to, links to, is wired, wired to,
        has 2 links, has 2 ethernet links, has 2 uplinks, joins, are joined, joined by, is attached, attached to, hangs off, sits between, is between, in middle, is in middle, sits in middle, faces, routes between, routes for, forwards]
# What stands just before one.
before:
  router: [behind, peers with, peer with, peering with, ebgp to, ebgp with, ibgp to, ibgp with, route via, default via, default toward, default to, default route to, goes via, backup via, route on, routes on, static on, route to router, dhcp server on, dhcp server is on, server be on, server should be on, helper on, pool on, default to]
  switch: [trunk to, trunked to, trunks to, svi on, svis on, root is, root bridge is, plugs into, plugged into]
  host: [ping, pings, browse to, lan where, lan with, network where]
  any: [connects to, connect to, connected to, cabled to, cable to, linked to, links to, link to, uplink to, uplinks to, wired to, attached to, hangs off, faces, facing, up to]
# Before a name that is in capitals or has a digit, these are enough.
leads: on via
# And these, if it also ends in a digit or is said again.
weak_leads: to at from through behind off toward towards
# What only a host can or may do.
traffic: ping reach browse ssh telnet ftp access get use talk log connect
# What may stand before the subject of a verb.
before_subjects: >-
  , ; : - ( and but so that while where then only
# "Between A and B" names devices after one of these.
joined_by:
  router: ebgp ibgp bgp ospf ospfv2 ospfv3 isis ripv2 routing statics rip peering session adjacency wan hsrp vrrp routes route
  switch: trunk trunks etherchannel lacp pagp channel bundle
  any: link links cable cables connection sits
# May stand between a name and what is said of it.
adverbs: just only also then now still entirely directly both each all should must will may simply always ( which that
# A name, or a part of one, that suggests a kind.
hints:
  router: (?:edge|border|hq|hub|spoke|isp|gw|gateway|ce|pe|abr|asbr|fw|wan|branch|br|prov|provider|cust|internet|rt[a-z]|r[a-d])
  switch: (?:[a-z]{0,3}sw|sw[a-z]|dist|distro|distribution|access|acc|agg|idf|mdf|floor|leaf|spine|tor)
  host: (?:[a-z]*pc|srv|svr|server|web|www|mail|ftp|file|files|nas|admin|user|staff|stu|student|guest|client|till|kiosk|printer|laptop|cam|camera|ws|intranet)
# Names whose usual kind gives way to that of the lab.
either_kind: (?:[ad]|core|edge)-?\d+
# Words of a request that show what its devices are, where nothing else does.
lab_words:
  router: router routers route routes routing ospf ospfv3 rip ripv2 bgp ebgp ibgp isis nat pat acl hsrp vrrp dhcp wan
  switch: switch switches switching trunk trunks trunking vlan vlans stp rstp pvst spanning etherchannel lacp pagp portfast
    svi svis tier core distribution access multilayer
# Words of the request that are also names, when they are written as names.
ordinary: >-
  edge border hub spoke branch main new old remote local primary secondary central office dist home lab public private left right top bottom middle
  server printer laptop firewall relay
  north south east west head site store shop campus partner customer admin staff student web mail file test user client peer transit upstream college school
# Those of them that may also start a sentence.
places: branch north south east west hub border
# And these, in capitals only.
in_capitals: port cable abr asbr link line wireless dock gate lab shop store school college campus
# Nor is a name with one of these parts.
never_parts: pool acl list map in out only policy filter block deny permit allow no
# Never a device.
never: >-
  everything everyone everybody nothing nobody anyone anything someone somebody neither either another other others whichever whoever what why once
  vrid vmac url fqdn bpdu tlv  usb pdu mss rto sla igmp pim vrf
  gw dg ad as asn net nic dmz mac oui ios cml gns3 eve-ng pt gui lms pdf cidr nssa lsa lsas lsdb spf med rid vip vips vrid svis bpdus ula gua ra rs nd dora ttl qos igp egp fhrp cst mst
  e1 e2 n1 n2 l1 l2 l3 v1 v2 v3 v4 v6 p2p sha sha1 sha256 aes md5 dot1q rj45 utp nat64 dhcpv4 dhcpv6 icmpv6 sshv2 ripng pop3 imap ssl tls exec nvram ram mgmt
  ccnp ccie ok am pm it eth0 nic1 linux windows
# What follows one of these is its name or its value.
owners: >-
  password passwords secret key pool pools acl acls list lists apply user username account map description domain community banner motd named called titled title
# More often the names of LANs.
departments: >-
  sales hr engineering eng marketing finance accounts accounting research support operations ops legal faculty guests students staff
