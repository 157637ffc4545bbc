# The subjects of derived tasks, in the order in which they are set. A statement takes the first pattern that fits it.
- id: names
  title: Name and label the devices
  topic: device-basics
  hint: A hostname and a banner are global settings. A description belongs to its interface.
  stands_alone: true
  rules:
    - is_config: true
      says:
        'hostname (.+)': the hostname {code[0]}
        'ip domain name (.+)': the domain name {code[0]}
        'no ip domain lookup': no DNS lookups of mistyped commands
    - under: interface .*
      is_config: true
      says:
        'description (.+)': the description {code[0]}
    - says:
        'ip domain lookup': DNS lookups on
        'banner (\w+) (?:\^C|\S)(.*?)(?:\^C|\S)': the {0} banner {code[1]}

- id: interfaces
  title: Set up the interfaces
  topic: ipv4-addressing
  hint: A router's ports are shut down until you enable them, and a link is up only when both of its ends are.
  verify: show ip interface brief
  rules:
    - under: interface (?!Vlan)[^.]+
      says: &addressing
        'interface (?!Port-channel)(.+)': the interface {0}
        'ip address ([\d.]+) (\S+)': the address {0} with the mask {1}
        'ip address (\S+) (\S+) secondary': the secondary address {0} with the mask {1}
        'ipv6 address (\S+)': the address {0}
        'ipv6 address (\S+) link-local': the link-local address {0}
        'ipv6 address (\S+) eui-64': an EUI-64 address in {0}
        'ipv6 enable': IPv6 on
        'encapsulation dot1Q (\d+)': 802.1Q tags for VLAN {0}
        'encapsulation dot1Q (\d+) native': VLAN {0}, as the native VLAN
        'bandwidth (\d+)': a bandwidth of {0} kb/s
        'no switchport': a routed port
        'switchport': a switched port
        'no shutdown': enabled
        'shutdown': shut down
    - says:
        'ipv6 unicast-routing': IPv6 routing on

- id: vlans
  title: Set up the VLANs and their ports
  topic: vlan
  hint: A VLAN must exist on every switch that carries it. A port is in VLAN 1 until you move it.
  verify: show vlan brief
  rules:
    - under: (no )?vlan \d+
      says:
        'vlan (\d+)': VLAN {0}
        'no vlan (\d+)': no VLAN {0}
        'name (.+)': the name {code[0]}
        'shutdown': shut down
        'no shutdown': active
    - says:
        'switchport access vlan (\d+)': in VLAN {0}
        'switchport mode access': fixed as an access port

- id: channels
  title: Bundle the links
  topic: etherchannel
  hint: The ports of a channel need the same settings, and modes that agree with the far end's.
  verify: show etherchannel summary
  rules:
    - says:
        'interface Port-channel(\d+)': channel {0}
        'channel-group (\d+) mode on': in channel {0}, with no negotiation
        'channel-group (\d+) mode (\w+)': in channel {0}, with LACP {1}

- id: trunks
  title: Set up the trunks
  topic: trunk
  hint: Both ends of a trunk must agree on the native VLAN, and allow the VLANs that are to cross it.
  verify: show interfaces trunk
  rules:
    - says:
        'switchport mode trunk': a trunk
        'switchport mode dynamic desirable': asking its neighbour for a trunk, by DTP
        'switchport trunk encapsulation dot1q': 802.1Q tags
        'switchport trunk native vlan (\d+)': the native VLAN {0}
        'switchport trunk allowed vlan add (\S+)': also VLANs {0}
        'switchport trunk allowed vlan (\S+)': only these VLANs allowed ({0})
        'no switchport trunk allowed vlan.*': every VLAN allowed
        'switchport nonegotiate': DTP off

- id: spanning-tree
  title: Shape the spanning tree
  topic: stp
  hint: The lowest priority wins the root. Every other switch then keeps its cheapest path to it.
  verify: show spanning-tree
  stands_alone: true
  rules:
    - is_config: true
      says:
        'spanning-tree guard root': root guard
    - says:
        'spanning-tree mode (\S+)': spanning tree in {0} mode
        'spanning-tree vlan (\S+) priority (\d+)': the bridge priority {1} in VLANs {0}
        'spanning-tree vlan (\S+) cost (\d+)': a path cost of {1} in VLANs {0}
        'spanning-tree vlan (\S+) port-priority (\d+)': the port priority {1} in VLANs {0}
        'spanning-tree cost (\d+)': a path cost of {0}
        'spanning-tree port-priority (\d+)': the port priority {0}
        'spanning-tree pathcost method long': long path costs
        'spanning-tree portfast default': PortFast on every access port
        'spanning-tree portfast bpduguard default': BPDU guard on every PortFast port
        'spanning-tree portfast': PortFast
        'spanning-tree portfast trunk': PortFast, even as a trunk
        'spanning-tree portfast disable': PortFast off
        'spanning-tree bpduguard (\w+)': BPDU guard {0}d
        'no spanning-tree vlan (\S+)': no spanning tree in VLANs {0}
        'spanning-tree vlan (\S+)': spanning tree in VLANs {0}

- id: gateways
  title: Give the VLANs their addresses
  topic: inter-vlan
  hint: A subinterface needs its VLAN's tag before its address. A VLAN interface is up once a port carries its VLAN.
  verify: show ip interface brief
  rules:
    - under: interface .+
      says: *addressing
    - says:
        'ip routing': IP routing on
        'no ip routing': IP routing off
    - is_config: true
      says:
        'ip default-gateway (\S+)': the default gateway {0}

- id: hosts
  title: Address the hosts
  hint: A host needs its address before its gateway, which must be in the same subnet.
  rules:
    - says:
        'ip (?:-6 )?addr add (\S+) dev (\S+)': the address {0} on {1}
        'ip (?:-6 )?route add default via (\S+).*': the default gateway {0}
        'ip (?:-6 )?route add (\S+) via (\S+).*': a route to {0} by way of {1}
        'ip link set (\S+) address (\S+)': the MAC address {1} on {0}

- id: port-security
  title: Secure the ports
  topic: port-security
  hint: Port security works only on a port whose mode is fixed, and its options do nothing until it is turned on.
  verify: show port-security
  stands_alone: true
  rules:
    - says:
        'switchport port-security': port security on
        'switchport port-security maximum (\d+)': at most {0} secure addresses
        'switchport port-security violation (\w+)': the violation mode {0}
        'switchport port-security mac-address sticky': sticky learning
        'switchport port-security mac-address (?:sticky )?(\S+)': the secure address {0}
    - is_config: true
      says:
        'errdisable recovery cause (\S+)': automatic recovery of ports disabled by {0}
        'errdisable recovery interval (\d+)': recovery after {0} seconds

- id: first-hop
  title: Share a gateway between routers
  topic: fhrp
  hint: The routers of a group need the same number and virtual address. The highest priority takes over only if it may pre-empt.
  rules:
    - says:
        'standby (\d+) ip (\S+)': HSRP group {0} with the virtual address {1}
        'vrrp (\d+) ip (\S+)': VRRP group {0} with the virtual address {1}
        'standby version (\d)': HSRP version {0}
        '(?:standby|vrrp) (\d+) priority (\d+)': the priority {1} in group {0}
        '(?:standby|vrrp) (\d+) preempt': pre-emption in group {0}
        'no vrrp (\d+) preempt': no pre-emption in group {0}
        '(?:standby|vrrp) (\d+) track (\S+) (?:decrement )?(\d+)': a priority {2} lower in group {0} while {1} is down
        'track (\d+) interface (\S+) line-protocol': the object {0}, which tracks the line protocol of {1}
        '((?:standby|vrrp) .+)': the setting {code[0]}

- id: static-routes
  title: Set the static routes
  topic: static-routing
  hint: A next hop must be on a connected network, and replies need a route back.
  verify: show ip route
  rules:
    - says:
        'ip route 0\.0\.0\.0 0\.0\.0\.0 (.+) (\d+)': a default route by way of {0}, at the distance {1}
        'ip route 0\.0\.0\.0 0\.0\.0\.0 (.+)': a default route by way of {0}
        'ip route (\S+) (\S+) (.+) (\d+)': a route to {0} (mask {1}) by way of {2}, at the distance {3}
        'ip route (\S+) (\S+) (.+)': a route to {0} (mask {1}) by way of {2}
        'ipv6 route (\S+) (.+) (\d+)': a route to {0} by way of {1}, at the distance {2}
        'ipv6 route (\S+) (.+)': a route to {0} by way of {1}

- id: rip
  title: Route with RIP
  topic: rip
  hint: RIP runs on every interface inside a classful network that you name.
  verify: show ip route
  rules:
    - under: router rip
      says:
        'router rip': RIP
        'version (\d)': version {0}
        'network (\S+)': running on the network {0}
        'no auto-summary': no automatic summaries
    - under: router rip
      says: &any-protocol
        '(?:bgp )?router-id (\S+)': the router ID {0}
        'passive-interface default': every interface passive
        'passive-interface (\S+)': '{0} passive'
        'no passive-interface default': no interface passive
        'no passive-interface (\S+)': '{0} not passive'
        'default-information originate': advertising a default route
        'default-information originate always': advertising a default route, even with none of its own
        'auto-cost reference-bandwidth (\d+)': a reference bandwidth of {0} Mb/s
        'redistribute (\w+(?: \d+)?)': advertising its {0} routes
        'redistribute (\w+(?: \d+)?) (.+)': advertising its {0} routes ({1})
        'default-metric (\d+)': the metric {0} for redistributed routes
        'maximum-paths (\d+)': at most {0} equal paths
        'distance (\d+)': the distance {0}
        '(.+)': the setting {code[0]}

- id: ospf
  title: Route with OSPF
  topic: ospf
  hint: Neighbours must agree on the subnet, the area, the timers and any key.
  verify: show ip ospf neighbor
  rules:
    - says:
        'router ospf (\d+)': OSPF process {0}
        'ip ospf (\d+) area (\S+)': in area {1} of OSPF process {0}
        'ip ospf (cost|priority) (\d+)': the OSPF {0} {1}
        'ip ospf (hello|dead)-interval (\d+)': a {0} interval of {1} seconds
        'ip ospf network (\S+)': the {0} network type
        'ip ospf authentication message-digest': MD5 authentication
        'ip ospf authentication': authentication by a plain password
        'ip ospf authentication-key (.+)': the OSPF password {code[0]}
        'ip ospf message-digest-key (\d+) md5 (.+)': MD5 key {0}, which is {code[1]}
        '(ip ospf .+)': the setting {code[0]}
    - under: router ospf .*
      says:
        'network (\S+) (\S+) area (\S+)': the interfaces within {0} (wildcard {1}) in area {2}
        'area (\S+) stub': area {0} as a stub
        'area (\S+) stub no-summary': area {0} as totally stubby
        'area (\S+) nssa': area {0} as an NSSA
        'area (\S+) range (\S+) (\S+)': area {0} summarised as {1} (mask {2})
        'area (\S+) virtual-link (\S+)': a virtual link to {1} across area {0}
        'area (\S+) authentication message-digest': MD5 authentication in area {0}
    - {under: router ospf .*, says: *any-protocol}

- id: ospfv3
  title: Route IPv6 with OSPFv3
  topic: ospfv3
  hint: OSPFv3 is turned on for each interface, and needs a router ID in the form of an IPv4 address.
  verify: show ipv6 ospf neighbor
  rules:
    - says:
        'ipv6 router ospf (\d+)': OSPFv3 process {0}
        'ipv6 ospf (\d+) area (\S+)': in area {1} of OSPFv3 process {0}
        'ipv6 ospf (cost|priority) (\d+)': the OSPFv3 {0} {1}
        'ipv6 ospf (hello|dead)-interval (\d+)': a {0} interval of {1} seconds
        'ipv6 ospf network (\S+)': the {0} network type
    - {under: ipv6 router ospf .*, says: *any-protocol}

- id: isis
  title: Route with IS-IS
  topic: isis
  hint: Each router needs a NET of its own, and IS-IS turned on for each interface.
  verify: show isis neighbors
  rules:
    - says:
        'router isis ?(.*)': IS-IS {0}
        'ip router isis ?(.*)': running IS-IS {0}
        'isis network point-to-point': a point-to-point circuit
        'isis circuit-type (\S+)': a {0} circuit
        'isis (metric|priority) (.+)': the IS-IS {0} {1}
        '(isis .+)': the setting {code[0]}
    - under: router isis.*
      says:
        'net (\S+)': the NET {0}
        'is-type (\S+)': routing at {0}
        'metric-style (\S+)': '{0} metrics'
    - {under: router isis.*, says: *any-protocol}

- id: policy
  title: Set the routing policy
  topic: bgp-policy
  hint: Lists and route maps are read from the top, and refuse whatever no entry allows.
  rules:
    - says:
        'ip prefix-list (\S+) seq (\d+) (permit|deny) (.+)': entry {1} of the prefix list {0}, to {2} {3}
        'ip as-path access-list (\d+) (permit|deny) (.+)': AS path list {0}, to {1} paths that match {code[2]}
        'route-map (\S+) (permit|deny) (\d+)': clause {2} of the route map {0}, to {1} routes
    - under: route-map .*
      says:
        'match ip address prefix-list (.+)': for routes in the prefix list {0}
        'match ip address (.+)': for routes in the access list {0}
        'match (\S+) (.+)': for routes that match the {0} {1}
        'set as-path prepend (.+)': with {0} put before the AS path
        'set (\S+) (.+)': with the {0} set to {1}
        '(.+)': the setting {code[0]}

- id: bgp
  title: Route with BGP
  topic: ebgp
  hint: Each end of a session names the other's address and AS. A network is announced only if the routing table has exactly that prefix.
  verify: show ip bgp summary
  rules:
    - under: router bgp .*
      says:
        'router bgp (\d+)': BGP in AS {0}
        'neighbor (\S+) remote-as (\d+)': a session with {0} in AS {1}
        'neighbor (\S+) update-source (\S+)': speaking to {0} from {1}
        'neighbor (\S+) next-hop-self': itself as the next hop for {0}
        'neighbor (\S+) route-reflector-client': '{0} as a route reflector client'
        'neighbor (\S+) ebgp-multihop (\d+)': '{0} up to {1} hops away'
        'neighbor (\S+) password (.+)': the password {code[1]} with {0}
        'neighbor (\S+) weight (\d+)': the weight {1} for paths from {0}
        'neighbor (\S+) default-originate': a default route for {0}
        'neighbor (\S+) (\S+) (\S+) in': the {1} {2} on what comes from {0}
        'neighbor (\S+) (\S+) (\S+) out': the {1} {2} on what goes to {0}
        'network (\S+) mask (\S+)': announcing {0} (mask {1})
        'network (\S+)': announcing the classful network {0}
        'aggregate-address (\S+) (\S+)': the aggregate {0} (mask {1})
        'aggregate-address (\S+) (\S+) summary-only': the aggregate {0} (mask {1}) in place of its parts
    - {under: router bgp .*, says: *any-protocol}

- id: dhcp
  title: Hand out addresses with DHCP
  topic: dhcp
  hint: A server picks the pool by the interface, or the relay, that a request came through.
  rules:
    - says:
        'ip dhcp pool (\S+)': the DHCP pool {0}
        'ip dhcp excluded-address (\S+) (\S+)': '{0} to {1} never handed out'
        'ip dhcp excluded-address (\S+)': '{0} never handed out'
        'ip helper-address (\S+)': DHCP requests relayed to {0}
        'ip address dhcp': an address by DHCP
        'dhclient (\S+)': an address by DHCP on {0}
        'no service dhcp': the DHCP service off
        'service dhcp': the DHCP service on
    - under: ip dhcp pool .*
      says:
        'network (\S+) (\S+)': addresses in {0} (mask {1})
        'default-router (.+)': the gateway {0}
        'dns-server (.+)': the DNS server {0}
        'domain-name (.+)': the domain {0}
        'lease infinite': leases that never end
        'lease (\d+)': leases of {0} days
        'lease (\d+) (\d+)': leases of {0} days and {1} hours
        'lease (\d+) (\d+) (\d+)': leases of {0} days, {1} hours and {2} minutes

- id: nat
  title: Translate addresses
  topic: nat
  hint: A packet is translated only on its way between an inside and an outside interface.
  verify: show ip nat statistics
  rules:
    - says:
        'ip nat (inside|outside)': on the {0} of NAT
        'ip nat pool (\S+) (\S+) (\S+) netmask (\S+)': the NAT pool {0}, from {1} to {2} (mask {3})
        'ip nat inside source list (\S+) (\w+) (\S+) overload': sources in list {0} sharing the {1} {2}, by PAT
        'ip nat inside source list (\S+) (\w+) (\S+)': sources in list {0} translated to the {1} {2}
        'ip nat inside source static (tcp|udp) (\S+) (\d+) (.+) (\d+)': '{0} port {2} of {1} published as port {4} of {3}'
        'ip nat inside source static (\S+) (.+)': '{0} always translated to {1}'

- id: filters
  title: Filter the traffic
  topic: acl-extended
  hint: The first entry that matches decides, and a list blocks whatever no entry allows.
  verify: show access-lists
  rules:
    - under: ip access-list .*
      says:
        'ip access-list (\w+) (\S+)': the {0} access list {1}
        '(.+)': the entry {code[0]}
    - says:
        'ip access-group (\S+) (in|out)': '{1}bound traffic filtered by list {0}'

- id: discovery
  title: Choose who can discover whom
  hint: CDP runs until it is turned off, and LLDP waits to be turned on. Each can be set for a device or for one port.
  stands_alone: true
  rules:
    - says:
        'no cdp (?:run|enable)': CDP off
        'cdp (?:run|enable)': CDP on
        'no lldp run': LLDP off
        'lldp run': LLDP on
        'no lldp (transmit|receive)': LLDP set not to {0}
        'lldp (transmit|receive)': LLDP set to {0}

- id: logins
  title: Control who can log in
  topic: passwords
  hint: A line asks for its password, or for a user's, only once it is told to check logins. SSH also needs a domain name and a key.
  stands_alone: true
  rules:
    - is_config: true
      says:
        'security passwords min-length (\d+)': passwords of at least {0} characters
        'ip ssh version (\d)': SSH version {0} only
        'ip ssh time-out (\d+)': '{0} seconds to log in by SSH'
        'ip ssh authentication-retries (\d+)': '{0} tries to log in by SSH'
        'enable secret ([589]) (\S+)': the enable secret whose type {0} hash is {code[1]}
        'username (\S+) secret ([589]) (\S+)': the user {code[0]}, whose secret's type {1} hash is {code[2]}
        'username (\S+) privilege (\d+) secret ([589]) (\S+)': the user {code[0]} at level {1}, whose secret's type {2} hash is {code[3]}
    - says:
        'service password-encryption': no password readable in the config
        'enable (secret|password) (.+)': the enable {0} {code[1]}
        'username (\S+) privilege (\d+) (secret|password) (.+)': the user {code[0]} at level {1}, with the {2} {code[3]}
        'username (\S+) (secret|password) (.+)': the user {code[0]}, with the {1} {code[2]}
        'crypto key generate rsa .*modulus (\d+)': an RSA key of {0} bits
    - under: line .*
      says:
        'password (.+)': the password {code[0]}
        'login': asking for the line's password
        'login local': asking for a local user's name and password
        'no login.*': asking for no password
        'privilege level (\d+)': starting at privilege level {0}
        'transport input none': no remote logins
        'transport input (.+)': only {0} let in
        'no transport input.*': Telnet and SSH let in
        'access-class (\S+) in': logins only from what list {0} allows

- id: other
  title: Finish the remaining settings
  hint: Compare the running config with what is asked.
  rules:
    - is_config: true
      says:
        '(.+)': the setting {code[0]}
