# The parts of a topic that a request can name. Each counts only beside one of its `topics`, where it lists any.
# To ask for its `opposite` rules it out, and to rule that out asks for it.
enable-password: {topics: [passwords], says: "enable (secrets?|passwords?|mode)|enable(?= (and|,|/) )|privileged|secrets?"}
console-password: {topics: [passwords], says: "console|line con"}
vty-password: {topics: [passwords], says: "vty|telnet|remote (login|access)"}
password-encryption: {topics: [passwords], says: "encrypt\\w*|(clear|plain) ?text|type 7"}
local-users: {topics: [passwords, ssh], says: "login local|local (users?|accounts?|logins?|database|authentication)|user ?names?|user accounts?"}
loopbacks: {says: "loop ?backs?|lo\\d"}
passive-interfaces: {topics: [ospf, ospf-multi-area, ospfv3, rip, isis], says: "(?<!active / )(?<!lacp )passive( interfaces?)?|(no|stop|suppress)\\w* (sending )?(hellos|updates) (on|to|toward|towards|out)"}
dr-election: {topics: [ospf, ospf-multi-area, ospfv3], says: "dr|bdr|drother|designated routers?|ospf priorit\\w+|multi ?access"}
ospf-cost: {topics: [ospf, ospf-multi-area, ospfv3], says: "costs?|reference bandwidth|metrics?"}
ospf-authentication: {topics: [ospf, ospf-multi-area, ospfv3], says: "(?<!local )authenticat\\w+|auth|md5|message digest"}
ospf-timers: {topics: [ospf, ospf-multi-area, ospfv3], says: "(hello|dead|ospf) (timers?|intervals?)|(tun|chang|adjust|lower)\\w+ (the )?timers"}
ospf-point-to-point: {topics: [ospf, ospf-multi-area, ospfv3], says: "(point to point|p2p) network types?|network (types?|point to point)"}
ospf-interface-commands: {topics: [ospf, ospf-multi-area], says: "ip ospf (\\d+ )?area|interface (level|mode|based) (ospf|commands?|config\\w*)|ospf (directly on|under) (the |each )?interfaces?|(per|on the) interface", opposite: "network (statements?|commands?)"}
host-route: {topics: [static-routing], says: "host routes?|/32 (static )?routes?"}
summary-route: {topics: [static-routing], says: "summary (static )?routes?|summari[sz]\\w+|supernet\\w*"}
exit-interface-routes: {topics: [static-routing, default-route, floating-static], says: "(exit|outgoing|egress) interfaces?|fully specified|directly (attached|connected) static"}
link-local-next-hops: {topics: [static-routing, default-route, floating-static], says: "link local|fe80:\\S*"}
router-on-a-stick: {topics: [inter-vlan], says: "router on (a )?stick|roas|sub ?interfaces?|1 armed|encapsulation dot1q"}
svi: {topics: [inter-vlan], says: "svis?|switch(ed)? virtual interfaces?|(layer 3|l3|multi ?layer) switch\\w*|interface vlan"}
portfast: {says: "port ?fast|edge ports?"}
stp-cost: {topics: [stp], says: "costs?"}
lacp-passive: {topics: [etherchannel], says: "passive(?! interface)"}
static-etherchannel: {topics: [etherchannel], says: "mode on|(static|manual|unconditional) (ether ?channel|port ?channel|bundle|lag)s?|forced? on", opposite: "negotiation|lacp(?! (and|or|vs|/) (static|mode on))"}
sticky-mac: {topics: [port-security], says: "sticky|(learn|remember)\\w* (the )?(first )?macs?"}
violation-restrict: {topics: [port-security], says: "(violation|mode|to|vs|or|and|,|/) restrict(?! (the|each|a|access|ports?|which))|restrict (mode|on violation|vs)"}
violation-protect: {topics: [port-security], says: "(violation|mode|vs|or|and|,|/) protect(?! (the|each|a|against|ports?))|protect (mode|on violation|vs)"}
named-acl: {topics: [acl-standard, acl-extended], says: "named (standard |extended |ip )*@acl|named(?= (and|or|vs|,|[.]))|named$|(and|vs) named"}
numbered-acl: {topics: [acl-standard, acl-extended], says: "numbered|@acl \\d+ (permit|deny)|@acl 1\\d\\d"}
vty-acl: {topics: [acl-standard, acl-extended], says: "vty|access class|log ?in|log into|remote(ly| access| login| management)|(ssh|telnet) (in|into|access)|manage"}
static-nat: {topics: [nat], says: "static (nat|translation|mapping)s?|static(?= (and|,|/|vs) (dynamic|pat|overload))|1 to 1|port forward\\w*|forward\\w* (tcp |udp )?ports?|(publish|expos)\\w+|source static"}
nat-pool: {topics: [nat], says: "dynamic nat|nat pools?|pool of (\\w+ )?(public|outside|addresses)|public pool|(nat|and) dynamic(?! rout)|(nat|pat) (with|using|from|and) a pool"}
nat-overload: {topics: [nat], says: "overload\\w*|pat|napt|masquerad\\w+|port address translation|(1|single) public"}
dhcp-relay: {topics: [dhcp], says: "relay\\w*|helpers?|server (is )?(on|in) (a different|another) (subnet|network|lan|vlan)|central\\w* dhcp"}
dhcp-client: {topics: [dhcp], says: "(router|interface|wan) (as|is) (a )?dhcp client|dhcp client|ip address dhcp|(wan|outside) (\\w+ ){0,4}(by|via|from|through) dhcp"}
hsrp: {says: "hsrp(v2)?|hot standby|standby (commands?|groups?|\\d+ ip)"}
vrrp: {says: "vrrp(v[23])?"}
route-reflector: {says: "(route )?reflect(ors?|ion)|rr"}
next-hop-self: {says: "next hop self"}
prefix-list: {says: "prefix (lists?|filter\\w*)"}
local-preference: {says: "local ?pref\\w*|locpre?f"}
as-path-prepending: {says: "prepend\\w*"}
