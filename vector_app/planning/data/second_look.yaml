# For the second look, which compares a request's words with the finished lab.

# In capitals, and no names.
acronyms: >-
  ad as asn id ids rid pid vip gw nic net nsap lsa lsas lsdb spf mtu ttl exec nvram ram cpu os ios pt igp egp med ace aces cidr eui ula gua ra rs nd ndp
  dora bpdu bpdus mst rpvst lag po mac macs oui poe qos wan lan isp isps pc pcs dmz soho it hr usb url www web fhrp ha l1 l2 l3 p2p ptp nbma rfc ieee osi
  ccnp ccie ccent comptia btec hnc hnd gcse uk us pdf csv faq fyi asap tia ps nb na mgmt dhcpv4 dhcpv6 icmpv6 ripng sshv2 hsrpv2 ietf smtp pop imap ssl tls
  ethernet gigabit fastethernet gigabitethernet portfast linux windows english mbps gbps kbps full
# Words of a request that, in capitals, are more likely a name.
usual_names: hub spoke edge border branch main old new office shop site campus primary secondary remote home left right east west lab
# In capitals only for emphasis.
stressed: not no never only must without cannot except exactly before very note important nothing
# Beside a name, these show that it is a device's.
before_devices: from device on behind between via through router routers switch switches host server
after_devices: in and joins peers lan connect sit hands points sends
# And these that it is not.
no_devices: class course lab exam module unit group students vlan pool list acl
# With one of these in its clause, it is probably a host's.
of_hosts: ping pings reach reaches browse host pc server laptop workstation printer
# Beside a command that the guide has, these say no more.
checking: >-
  look looks looking see show shows showing view display examine inspect observe watch read compare prove proves demonstrate output outputs command commands
  confirms confirming checks checking tests testing verified tested reach reaches state full form forms appear appears present table tables side end
# With one of these in a clause, a value need not be on the device that the clause names.
seen_from_afar: >-
  ping pings reach reaches learn learns see sees receive receives traceroute prefer prefers preferred know knows traffic access
# With one of these, an address may be a neighbour's.
pointing: to toward towards via at from peer neighbor side end gateway
# May stand between a device and its own address.
describing: loopback lan wan address ip interface side end port svi management is at of ( =
# With one of these, two devices of a clause are neighbours.
linking: ebgp link links linked cable cabled connects connected uplink uplinks trunk bundle attached plugs wired
# Between a device and its own VLANs.
having: has have gets serves routes hosts with only just vlan vlans
# Their settings are never a host's.
routing_sections: ospf ospfv3 rip isis bgp
# If one of these is not read, the rest of its clause may mean something else.
limiting: only apart besides excluding except instead rather unless other others rest remaining opposite
# If what one clause says of these is not kept, the wrong devices may have the role.
roles: branch branches spoke spokes hub core cores distribution abr asbr
# A clause that starts with one of these takes something away from the clause before.
excepting: but except apart besides excluding not other
# A clause with one of these near its start goes with the clause before.
referring: it its them they those these this that which same each both
# With one of these, a clause's terms may tell of another lesson, or of what is tried and taken back.
not_of_this_lab: >-
  week weeks already know knows covered did done later previous yet term semester compare versus vs why whether if temporarily undo unless until
  leave skip ignore worry

# says: a pattern over a clause's lower-case words, with a space before and after each. A device is <device>, a port <port>, VLAN 10 <10>.
# line: a pattern that some config line must match, on each device that the clause is about. A line under a heading is `heading > line`.
#   With no line, the words must have given a setting, and not only have named a topic.
# anywhere: one device is enough, whichever the clause names.
# deniable: if the clause denies the term, no line may match.
# holds_addresses: the addresses that follow the term must be in those lines.
# holds_all: so must the clause's prefixes and names, wherever they stand.
signs:
- {says: ' (?:ports?|<port>) (?:\w+ ){0,3}in vlan <(?P<vlan>(?!1>)\d+)> ', line: 'access vlan {vlan}\b', anywhere: true}
- {says: ' (?:ports?|<port>|<device>|all|both|they|them|everything|pcs?|hosts?) (?:\w+ ){0,3}(?:in|into|to) vlan <(?!1>)\d+> '}
- {says: ' native vlan (?:\w+ )?<(?P<vlan>(?!1>)\d+)> ', line: 'native vlan {vlan}\b|dot1Q {vlan} native'}
- {says: ' (?:on a stick|roas|subinterfaces?) ', line: 'encapsulation dot1Q', anywhere: true}
- {says: ' trunk(?:s|ed|ing)? ', line: 'mode (?:trunk|dynamic)|encapsulation dot1Q'}
- {says: ' routed (?:ports?|links?|uplinks?) ', line: 'no switchport', anywhere: true}
- {says: ' vlan <?(?P<vlan>\d+)>? (?:ip |management )?address ', line: 'interface Vlan{vlan} > ip|dot1Q {vlan}\b', anywhere: true}
- {says: ' svis? ', line: 'interface Vlan\d+ > '}
- {says: ' loopbacks? ', line: 'interface Loopback\d+ > ', holds_addresses: true}
- {says: ' (?:etherchannels?|port channels?|channel group) ', line: 'channel-group'}
- {says: ' lacp ', line: 'channel-group \d+ mode (?:active|passive)'}
- {says: ' pagp ', line: 'channel-group \d+ mode (?:desirable|auto)'}
- {says: ' portfast ', line: 'portfast', deniable: true}
- {says: ' bpdu ?guard ', line: 'bpduguard', deniable: true}
- {says: ' root guard ', line: 'guard root'}
- {says: ' (?:rapid (?:pvst|spanning)|rstp) ', line: 'mode rapid-pvst'}
- {says: ' port security ', line: 'port-security'}
- {says: ' sticky ', line: 'sticky', deniable: true}
- {says: ' hsrp ', line: 'standby '}
- {says: ' vrrp ', line: 'vrrp '}
- {says: ' (?:virtual (?:ip|address|gateway)|vip) ', line: '(?:standby|vrrp) \d* ?ip', holds_addresses: true}
- {says: ' preempt(?:s|ion|ing)? ', line: 'preempt|vrrp '}
- {says: ' tracks? <port> ', line: 'track'}
- {says: ' (?:has|gets|uses|needs|with) (?:\w+ ){0,3}default route ', line: 'route (?:0\.0\.0\.0 0\.0\.0\.0|::/0)|default-(?:information|gateway|originate)|route add default|router (?:ospf|rip|bgp)'}
- {says: ' static (?:default|routes?) ', line: 'ip(?:v6)? route '}
- {says: ' floating ', line: 'ip(?:v6)? route .* \d+$', anywhere: true}
- {says: ' (?:runs?|running) ospf ', line: 'router ospf'}
- {says: ' (?:runs?|running) rip(?:v2)? ', line: 'router rip'}
- {says: ' area (?P<area>\d+) ', line: 'area {area}\b|area \d+\.\d|router isis'}
- {says: ' as (?P<number>\d\d\d+) ', line: '\b{number}\b'}
- {says: ' network (?:statements?|commands?) ', line: 'router \w+.* > network ', deniable: true}
- {says: ' passive interfaces? ', line: 'passive', anywhere: true}
- {says: ' router ids? ', line: 'router-id|Loopback', holds_addresses: true, anywhere: true}
- {says: ' reference bandwidth ', line: 'reference-bandwidth'}
- {says: ' redistribut(?:es?|ion|ing|ed) ', line: 'redistribute|default-information'}
- {says: ' summari[sz](?:es?|ed|ation) ', line: ' range |summary|aggregate|ip(?:v6)? route '}
- {says: ' (?:md5|message digest) ', line: 'md5|message-digest|password|secret'}
- {says: ' next hop self ', line: 'next-hop-self'}
- {says: ' local pref(?:erence)? ', line: 'local-preference', anywhere: true}
- {says: ' prepend(?:s|ing)? ', line: 'as-path prepend', anywhere: true}
- {says: ' (?:hands?|gives?|leases?) out (?:(?:\w+ )?addresses|<prefix>) ', line: 'ip dhcp pool', holds_all: true}
- {says: ' dhcp (?:server|pools?) ', line: 'dhcp (?:pool|server)|helper-address', anywhere: true}
- {says: ' (?:relays?|helper) ', line: 'helper-address|dhcp relay', anywhere: true}
- {says: ' dns(?: servers?)? (?=(?:is |of )?<address>)', line: 'dns-server|name-server|nameserver|eq (?:domain|53)', anywhere: true}
- {says: ' (?:pat|overload(?:s|ed|ing)?) ', line: 'overload', deniable: true}
- {says: ' <port> (?:ip )?address (?:\w+ ){0,2}(?:pat|overload) | (?:pat|overload) (?:on|using|to) <port> ', line: 'interface \S+ overload'}
- {says: ' static nat ', line: 'source static'}
- {says: ' (?:outbound|egress) (?!traffic)', line: ' out$|local-preference|weight|nat ', anywhere: true}
- {says: ' (?:inbound|ingress) (?!traffic)', line: ' in$|prepend|metric|nat ', anywhere: true}
- {says: ' (?:banner|motd) ', line: 'banner '}
- {says: ' descriptions? ', line: 'description '}
- {says: ' enable secret ', line: 'enable (?:algorithm-type \S+ )?secret'}
- {says: ' console passwords? ', line: 'line con.* > (?:password|login)'}
- {says: ' vty passwords? ', line: 'line vty.* > (?:password|login)'}
- {says: ' (?:plain ?text|clear ?text) passwords ', line: 'service password-encryption'}
- {says: ' link local ', line: '(?i:fe80)|ipv6 (?:enable|address)'}
- {says: ' eui 64 ', line: 'eui-64'}

# What many labs have unasked. If nothing read such words, they are kept where the lab is found to have it.
# says: as for a sign. command: a pattern for the start of a command with which the guide checks a task. line: as for a sign.
usual:
- {says: ' (?:routing|route) tables? ', command: 'show ip(?:v6)? route'}
- {says: ' (?:neighbou?rs?|adjacenc(?:y|ies)|neighbou?rships?) (?:\w+ ){0,2}(?:full|form|forms|up|tables?) ', command: 'show .*(?:neighbor|bgp .*summary)'}
- {says: ' (?:verify|check|confirm) (?:\w+ ){0,2}(?:neighbou?rs?|adjacenc(?:y|ies)) ', command: 'show .*(?:neighbor|bgp .*summary)'}
- {says: ' (?:nat )?(?:translations|translation table) ', command: 'show ip nat translations'}
- {says: ' mac (?:address )?tables? ', command: 'show mac'}
- {says: ' (?:dhcp )?bindings? ', command: 'show ip dhcp binding'}
- {says: '^ (?:and |, )?(?:then )?pings? $| (?:with|using|by|use) (?:a )?ping(?:s|ing)? $| ping tests? ', command: 'ping|trace'}
- {says: ' (?:traceroute|tracert) $', command: 'trace'}
- {says: ' (?:hashed|encrypted) (?:$|privileged|enable)', line: 'enable (?:algorithm-type \S+ )?secret'}
- {says: ' (?:neighbou?r) discovery ', command: 'show (?:cdp|lldp) neighbors'}
