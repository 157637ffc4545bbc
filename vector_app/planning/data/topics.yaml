# How people ask for each topic. One pattern a line; docs/planner.md gives the notation.
#   names      say the topic outright. Where two overlap, in any subject, the longer one wins.
#   goals      describe it. They count unless a subject in `yields_to` was named.
#   hints      count only when nothing else was found, and then only for the subject with the most of them.
#   broad      says that its words are in many requests, so it gives way to the hints of another subject.
#   unless     shows that the names meant something else.
#   serves     lists the subjects that it may be only a part of, as in "router on a stick for VLANs 10 and 20".
#   nearest    is offered while the topic is not supported.
device-basics:
  title: device basics
  broad: true
  serves: [ssh]
  nearest: [passwords]
  names: |
    (device|router|switch|ios|cli) (basics|fundamentals)
    (basic|initial|base|first time|day 1) ((cisco|device|router|switch|ios|and|or|/) ){0,4}(config\w*|setup|set up|settings)
    host ?names?|banners?|motd|message of the day
    (interface|port) descriptions?|descriptions? (on|to|for) (the |each |every |all )?(interfaces?|ports?|links?)
    (ios|cli|exec|config\w*|command) modes|(navigat\w+|around|intro\w* to|know|explor\w+) (the |cisco )*(cli|ios|command line)
    (cli|ios) navigation
    basic (device |router |switch )?(housekeeping|commands)|(cdp|lldp)(?= (and|/|or) (cdp|lldp))
  goals: |
    (name|rename|naming|renaming) (the|a|each|their|my) (router|switch|device)
    give (it|them|(the|a|each) (router|switch|device)) (a )?names?
    (warning|legal|login) (message|notice)
    running (config )?(vs|versus|and|to) startup
    (change|set|customi[sz]e) the prompt|authori[sz]ed (users|access|personnel) only|(resolv\w+|look\w* up|translat\w+) (typos|mistyped)
  hints: |
    copy run\w* (config )?start\w*|write mem\w*|wr mem|sav(e|ing) (the |their |my |a )?(running )?config\w*|startup config
    no ip domain lookup|logging synchronous|conf t|configure terminal|(user|privileged) exec|show version
    out of the box|unbox\w*|factory (fresh|default)|cdp|lldp|neighbor discovery|survives? a (reload|reboot)
    (first|never) ~ (cli|command line|console|cisco (router|switch|device))|never (touched|seen|used|configured) a (router|switch)
    (user|priv\w*|enable|global config\w*|config) mode|tab completion|context (sensitive )?help|find\w* (my|their) way around|show run\w*
    name|names|label\w*|notice|warning & routers?|switch\w*|devices?|interfaces? & sav(e|es|ing)|log ?in|first|new|descri\w+
    cli|command line|ios & teach|learn\w*|basics?|first|new|never|gui|start\w*|practi[cs]e|comfortable|intro\w*
    housekeeping|clock set|exec timeout|terminal history|erase startup|nvram|(discover|map)\w* (the )?(neighbors|topology)
passwords:
  title: passwords
  broad: true
  # The password with which neighbours authenticate belongs to their protocol.
  unless: ^(?!.*\b(console|vty|enable|secret|login|ssh|hostname)\b)(?=.*\b(md5|auth\w*|neighbors?|peers?)\b)(?=.*\b(ospf|[ei]?bgp|rip|hsrp|vrrp))\S+
  serves: [ssh, ospf-any, ospf, ospf-multi-area, bgp, ebgp, ibgp, rip, isis, fhrp]
  nearest: [device-basics]
  names: |
    (enable|console|vty|line|telnet|login|privileged|exec) (secrets?|passwords?)
    passwords?|password encryption|enable secrets?
    login local|secret vs password|type [57] (and|vs|/) (type )?[57]
  goals: |
    (secur\w+|protect\w*|lock\w*( down)?) (access to )?(the )?(console|privileged|enable mode|exec mode)
    (nobody|no 1|anyone|strangers?) ~ (walk up|plug into the console|enable mode|privileged mode)
    (ask|asks|prompt|prompts) for (a )?(login|credentials)|console (login|security|authentication)
  hints: |
    telnet|login local|line (con|console|vty)|local (users?|accounts?|usernames?)|usernames?|secrets?|vty|type [57]
    harden\w*|(secur\w+|lock\w*( down)?) (a|the|my|their) (\w+ )?(router|switch|device)|(clear|plain) ?text
    anyone|anybody|nobody|no 1|unauthori[sz]ed|strangers? & console|enable|log\w* ?in|config\w*|privileged
    log ?in|logins?|credentials|authenticat\w+|lock\w* & console|privileged|routers?|switch
    enable|privileged & protect\w*|lock\w*|secur\w+
ssh:
  title: SSH
  nearest: [passwords]
  service: true
  names: |
    ssh(v2|2)?|secure shell|crypto key( generate)?( rsa)?|rsa( keys?)?|transport input
  goals: |
    (secure|encrypted|secured) (remote )?(login|logins|remote access|remote management|remote admin\w*|management access)
    (replace|replacing|instead of|get rid of|away from|better than|safer than) telnet
    (log\w* ?in|manag\w+|access) ~ remotely ~ (secure\w*|encrypt\w*)|(secure\w*|encrypt\w*) ~ (log\w* ?in|manag\w+) ~ remotely
    remote\w* (login|logins|access|management|sessions?) ~ encrypt\w*
    telnet & encrypted|secure (alternative|replacement|way|1)|something (safer|secure)|sniff\w*|insecure|in the clear
    telnet & (plain|clear) ?text|eavesdrop\w*|wireshark|auditor\w* & replac\w+|instead|better|proper\w*|secure\w*|move|swap|get rid
    (encrypt\w+|secure\w*) (\w+ ){0,2}(cli|terminal|shell|vty|management) (access|sessions?|traffic)|manag\w+ ~ over an? (encrypted|secure)
    manag\w+|log\w* ?in|admin\w*|remote\w* & (in|over|using) (the )?(clear|plain) ?(text)? & encrypt\w*|secure\w* & (?<!password )(manag\w+|remote\w*|sessions?|telnet)
  yields_to: [vpn]
  hints: |
    remote (access|login|logins|management|admin\w*)|(log\w* ?in|manag\w+) ~ remotely|putty
    remote\w*|from (my|their|the) desk|over the network|from home & secure\w*|encrypt\w*|safe\w* & log\w* ?in|manag\w+|admin\w*|access|cli
    keys?|domain name|telnet (off|disabled)|(disable|no|turn off|kill) telnet & remote\w*|vty|manag\w+
    (remote\w*|telnet) & encrypt\w*|secure\w*
ipv4-addressing:
  title: IPv4 addressing
  broad: true
  serves: [dhcp, nat, fhrp]
  nearest: [device-basics]
  names: |
    (ipv4|v4|ip|interface) addressing|subnetting|vlsm|flsm|cidr|variable length subnet\w*( masks?)?
    (ipv4|v4)(?= (and|/) (ipv6|v6) address)|(?<=v6 and )(ipv4|v4) address\w*
    address(ing)? (plan|scheme)
    (assign\w*|configur\w+|set|setting|put|putting|add|adding) (the |an |some |their )?((ip|ipv4|v4) address(es)?|ips)
    (ipv4|v4) address(es)?(?= (,|and|then|on))|address(es|ing)? (the )?interfaces|interface (ips|ip address\w*|addresses)
    (?<=and )(ip addresses|ips)(?= (on|[,.;])|$)|ip addresses(?= (,|and|then) (a )?(static|default|ospf|rip|basic|host ?names?|passwords?))
  goals: |
    (subnet|carve|carving|split|splitting|divide|chop|cut|slice|break) (up )?(a |the |an |1 )?(single )?(@prefix|class [abc]|address (block|space|range))
    (?<!not )address (the |all |each |every |their )+(\w+ )?(interfaces?|links?|routers?|devices?)
    (assign\w*|give|put) (\w+ ){0,3}(addresses|ips|an ip|ip address\w*) (to|on) (\w+ ){0,2}interfaces?
    addressing(?= (,|and|then|plus))|(?<=, )addressing
    @prefix & (carve|split|divide|chop|cut|slice|subnet)\w* (it|that|this)|into \d+ (\w+ )?(subnets|lans)
    (wrong|bad|incorrect|mismatched) (subnet )?masks? (and|or|,|/) (\w+ )?(default )?gateways?
  yields_to: [dhcp, ipv6-addressing, ipv6, nat, acl, acl-standard, acl-extended, bgp, ebgp]
  hints: |
    addressing|(ip|ipv4) address(es)?|ips|ipv4|(subnet )?masks?|subnets?|no shut\w*|default gateways?|wrong gateway
    (bring\w*|turn\w*) (up |on )?(the )?interfaces?|address(es)? ~ ping|assign\w* addresses
    subnets?|masks?|/\d+ & work out|calculat\w+|plan|size\w*|carve|split|divide|usable|hosts
    (cable|wire|connect)\w* & address\w*|ips & ping\w*
    ping\w*|talk\w*|connectivity & each other|1 another|between|end to end & pcs?|hosts?|routers?
    (wrong|bad|duplicate|incorrect) (ip|address\w*)|admin\w* down|(interfaces?|ports?) (\w+ )?(shut ?down|shut)
    masks?|ips?|address\w* & (default )?gateways? & wrong|bad|incorrect|typos?|cant|set|give|assign
    network (and|,) broadcast|block size|host (bits|ranges?)|slash notation|/30 s?|same subnet|overlapping subnets
    (get|make)\w* (them|the \w+) (pinging|talking|to ping|ping)|basic connectivity|first ping
    @prefix & \d+ (lans|subnets)|\d\d+ hosts
ipv6-addressing:
  title: IPv6 addressing
  nearest: [ipv4-addressing]
  names: |
    (ipv6|v6) (address\w*|subnetting|prefixes|basics)|eui ?64|slaac|global unicast|guas?|ipv6 unicast routing
    (ipv6|v6)(?= (and|/) (ipv4|v4) address)|stateless (address )?auto ?config\w*
    (ipv6|v6) (on (the |all |each )?(\w+ )?interfaces?|interfaces?|link local|neighbor discovery)|unique local|ulas?|ndp
    (address|addressing|number)\w* (\w+ ){0,4}(with|in|using) (ipv6|v6)
  hints: |
    link local|2001:\S+|fe80:\S+|128 bit|router advertisements?
    /64 s?|hextets?|solicited node|neighbor solicitations?
static-routing:
  title: static routing
  serves: [floating-static, default-route]
  nearest: [default-route]
  names: |
    static (ip |ipv4 |host |summary |network )?(rout(e|es|ing))|statics|(?<!show )(?<!sh )ip route(?! 0\.0\.0\.0)|(?<!show )ipv6 route
    static(?= (and|or|/|,|plus) (a )?(default|floating))|static(?= (ipv6|v6) rout)|static(?= (vs|versus|to) (dynamic rout|ospf|rip))
    (manual|hand written|handwritten|hard ?coded) (rout(es|ing))|manually (configured|entered|added) routes
    (primary|main|normal|plain|regular|specific) static(?! (nat|address|ip|default))
    static (next hop|recursive|point to point) routes?|(recursive|fully specified|directly attached) (static )?routes?
    (all|everything|purely|pure|just|only) static(?= [,.;)]|$)
    (?<=connected and )static|(?<=redistribute )static|static(?= (and connected|into))
  goals: |
    (routes?|routing( tables?)?) (\w+ ){0,3}(by hand|manually|statically)|(manually|statically) (\w+ ){0,3}(routes?|routed|routing)
    (tell|teach)\w* (each|every|the) routers? ~ (by hand|manually)
    static(?= (only|instead))
    (type|enter|writ|add|put)\w* (in )?(every|each|all( the)?|the) routes? (in )?(themselves|myself|yourself|1 by 1)|hand (\w+ )?(rout(es|ing))
    specific routes (to|for)
  yields_to: [nat, etherchannel, port-security, floating-static, default-route, dhcp]
  hints: |
    next hops?|exit interfaces?|(return|missing|host|summary) routes?|route back|longest (prefix )?match|recursive (route|lookup)
    routes?|routing|paths? & by hand|manual\w*|themselves|myself|type\w*|hard ?cod\w+|(no|without) (a |any )?(dynamic|routing protocols?|protocols?)
    tell\w*|teach\w* & routers? & (how|where) to (reach|get|send|find)|remote (networks?|lans?|subnets?)
    (1|one) way (ping|traffic|connectivity)|(reply|replies) ~ (never|dont|doesnt) ~ back|(no|missing a) route to
    static(?= [,.;])|static$
    (no|without) (a |any )?(dynamic|routing protocols?) & reach\w*|ping\w*|connect\w*|talk\w* & lans?|routers?|sites|offices
default-route:
  title: default routes
  serves: [ospf-multi-area, bgp-policy]
  nearest: [static-routing]
  names: |
    (static )?default (static )?rout(e|es|ing)|(gateway|route) of last resort|quad (zero|0)( routes?)?|default statics?
    (ip route )?0\.0\.0\.0(/0| 0\.0\.0\.0)(?! area)|default information originate|default originate
    default(?= (and|/|,) (floating )?static)|(?<=static and )defaults?|(?<=statics and )defaults?
    (a|the|static) default(?= (to|toward|towards|pointing|out|via|into|up|from) )|catch all route
    :: ?/0|all (zeros|zeroes) route|0 / 0 route|default static route|default gateway (on|for) the router
    (have|has|get|gets|use|uses|need|needs|with|just|only) (a|1) default(?= ([,.;)]|and|each|back)|$)
  goals: |
    (everything|anything|all|traffic) (else|unknown|other traffic|non local|it doesnt know) ~ (isp|provider|upstream|internet)
    unknown (destinations?|traffic|networks?) ~ (isp|provider|upstream|internet|out)
    (inject|originat|advertis|propagat)\w+ (a |the )?default
  yields_to: [acl, acl-standard, acl-extended]
  hints: |
    (1|single) way out|stub (router|network|site)|last resort
    send\w*|point\w*|forward\w*|goes|go|throw\w* & everything|anything|whatever|unknown|all (other |the )?traffic|the rest|non local & @outside|hq|hub|head office|next hop
    (1|single) route & everything|all|@outside
    doesnt (know|have|recogni[sz]e)|no (better|specific|other) (match|route)|unknown destinations? & send\w*|forward\w*|goes|go|hand\w*|toward\w*
floating-static:
  title: floating static routes
  nearest: [static-routing]
  names: |
    floating( static| statics)?( backup)?( rout(e|es|ing))?|floaters?|floating( static)?(?= default)
    (backup|fallback|standby|secondary|failover) (static rout(e|es|ing)|statics?|routes?)|backup(?= default rout)
    static (backup|fallback)( routes?)?|static routes? (as (a |the )?(backup|fallback)|with (a )?(higher|worse) (ad|admin\w* distance))
    floating (static )?default( static)?( routes?)?(?= (to|via|over|as|for|through|toward\w*) )|(static|statics) (as|for) (a |the )?(backup|fallback|failover)
  goals: |
    (higher|worse|bigger|larger|raised) (ad|admin\w* distance)
    (route|static) ~ (only|takes? over|kicks? in|appears?) ~ (primary|main|first) ~ (fails?|dies|down|drops|cut)
    statics?|static rout\w+ & (idle|unused|dormant|in reserve|standby) (until|unless)|only (be )?(used? )?(when|if) the|(backup|spare) (@links|isp)|(fails?|falls?) (over|back)|failover
    (static|route|routes) ~ (ad|admin\w* distance) (of )?([2-9]|\d\d+)
    (route|static) ~ (hidden|out of the (routing )?table|dormant|waits?|sits?) ~ (until|unless)
    @links & emergenc\w+|last resort only|only as (a )?(backup|fallback)|in reserve|standby & primary|main & routes?|static\w*
  yields_to: [redistribution, fhrp, bgp, ebgp, bgp-policy]
  hints: |
    admin\w* distances?|(backup|spare|secondary|second) (link|path|circuit|line|wan|isp) ~ (takes? over|kicks? in|fails?|dies|down|drops)
    (primary|main) (link|path|circuit|line|wan) ~ (backup|spare|secondary)|fail\w* ?over to (a|the) (backup|second\w*)
    backup|spare|second\w*|slow\w*|standby|reserve|alternat\w+|fall ?back|2|other & @links|routes? & @fails|takes? over|kicks? in
    backup|fall ?back & routes?|routing|static
rip:
  title: RIP
  nearest: [ospf]
  names: |
    rip(v[12]|2)?(?! (out|up|off|apart) (the|a|all|my|their|our|ospf|static\w*))( v2| version 2)?|routing information protocol
  hints: |
    distance vector|hop counts?|split horizon|no auto summary|auto summar\w+|count\w* to infinity|poison reverse
    hops? & 15|16|metric|oldest
    (every|each) 30 seconds|classful|bellman ford|holddown|route poisoning
    (version|v) ?[12] & routes?|routers?|updates?
    180 seconds|metric (of )?16|periodic updates
ospf:
  title: OSPF
  serves: [ospf-multi-area]
  nearest: [static-routing]
  names: |
    single area ospf(v2)?|1 area ospf|ospf ?v2|ospf2|ospf(?= (and|plus|/|,) ospf ?v3)|ospf for ipv4
  hints: |
    area 0|dr|bdr|drother|designated router|link state|lsas?|lsdb|dijkstra|spf|(hello|dead) (and dead |/ dead )?(timers?|intervals?)
    exstart|reference bandwidth|router ids?|passive interfaces?|adjacenc(y|ies)
    wildcard masks? & network (statements?|commands?)
    2 way|exchange state|init state|full (state|adjacency)|shortest path|hello (packets|mismatch)|(drs|dr / bdr)
ospf-multi-area:
  title: multi-area OSPF
  nearest: [ospf]
  absorbs: [ospf]
  unless: ^(?!.*ospf).*(isis|is is)
  names: |
    (multi ?|multiple |several |inter ?)areas?( ospf(v2)?)?|([2-9]|\d\d) (ospf )?areas|[2-9] area( ospf)?|abrs?|area border routers?
    (totally )?(stub|stubby|nssa) (areas?|flags?)|totally stub\w*|nssa|not so stubby|area range|virtual links?|type 3 lsas?
    areas? [1-9]\d*|areas 0|area 0\.0\.0\.[1-9]\d*|(second|another|non backbone|more than 1) area|(into|between|across) (\w+ )?areas
    (\d+ )?(other|more|extra|additional|different|separate) areas|areas (\w+ )?(off|around) (the|a) backbone|backbone (and|plus) (\w+ ){0,2}areas?
    (?<=ospf )((with|in|across|over) (?!wrong|mismatched)(\w+ )?)?areas(?! (dont|do not|mismatch))|inter area( routes?| summar\w+)?|backbone area(?= (and|plus|with))|o ia|area [1-9]\d* range
  goals: |
    ospf(v2)? & (?<!wrong )(?<!mismatched )areas(?! (dont|do not|are (wrong|different|mismatched)|mismatch))|stub(?! (router|network|lan|site))|stubby|o ia
    ospf(v2)? & (shrink|smaller|reduce|too (big|large))\w* ~ (lsdb|database)|hierarch\w+|type [3457] lsas?|lsa types?
ospfv3:
  title: OSPFv3
  nearest: [ospf]
  names: |
    ospf ?v3|ospf[36]|ospf version 3|ospf (for|on|over|with|in) (ipv6|v6)|(ipv6|v6) (router )?ospf|ospf (ipv6|v6)
    (ipv6|v6) (version|flavou?r) of ospf
  goals: |
    link state & ipv6|v6
    (ipv6|v6) (dynamic routing|routing protocol|igp)|(dynamic routing|routing protocol|igp) (for|over|with|on) (ipv6|v6)
  hints: |
    ipv6|v6 & dynamic\w*|automatic\w*|routing protocol
isis:
  title: IS-IS
  nearest: [ospf]
  names: |
    isis|is is|intermediate system( to intermediate system)?
    clns|nsaps?|net address(es)?|network entity titles?|is type
  hints: |
    net address\w*|nsap|clns|level [12] (and|/) (level )?[12]|l1 (/ |and )?l2|wide metrics?
    link state & isps?|providers?|carriers?|other
  goals: |
    level [12] (and|/|,|vs) (level )?[12] (adjacenc\w+|routers?|areas?|routing)|l1 (/ |and )?l2 (adjacenc\w+|routers?|areas?)
ebgp:
  title: eBGP
  serves: [bgp-policy, ibgp]
  nearest: [ospf]
  names: |
    e ?bgp|(external|exterior) bgp|external(?= and internal bgp)
    external (peer\w*|bgp neighbors?)
  goals: |
    (peer\w*|exchang\w+ (routes|prefixes)) ~ (\d+|different|another|separate|other) (ases|asns?|autonomous systems?)
    bgp ~ between (\w+ ){0,2}(ases|autonomous systems|isps|providers|companies)
    peer\w* ~ with (the |an |our |their |\d+ |both )?(isps?|providers?|upstreams?|carriers?) & advertis\w+|announc\w+|prefix\w*|as|asn
    as ?\d{3,10} (and|to|with|,) as ?\d{3,10}|(each|every) (\w+ ){0,3}(its|their) own (as|asn|autonomous system)
  yields_to: [bgp-policy, eigrp]
  hints: |
    autonomous systems?|ases|asns?|remote as|as \d{3,10}|peering|peer with
    own as|different as|as numbers?|isps|providers|companies|organi[sz]ations & prefix\w*|peer\w*|announc\w+|advertis\w+|(swap|exchang)\w* routes
    protocol & (runs|of|behind) the internet|between (isps|providers)
    as ?path|(each|different|own) (as|asn)
ibgp:
  title: iBGP
  nearest: [ebgp, ospf]
  names: |
    i bgp|ibgp|(internal|interior) bgp|internal(?= and external bgp)|route reflect\w+|next hop self|rr clients?
    reflectors?|(?<=bgp )split horizon
    (?<=an )rr|(?<=the )rr|rrs|cluster id
    internal(?= (and|/) external (peer|neighbor|session))|internal (peer\w*|bgp neighbors?)
  goals: |
    bgp ~ (inside|within) (the |a |our |1 )?(same |single )?(as|autonomous system)|bgp ~ (same|single) (as|autonomous system)
    (peer\w*|sessions?) ~ (inside|within) (the |a |our |1 )?(same |single )?(as|autonomous system)
  hints: |
    full mesh & sessions?|peer\w*|as|bgp
    (same|1|single|our|inside the) (as|autonomous system) & peer\w*|sessions?|loopbacks?
bgp-policy:
  title: BGP policy
  nearest: [ebgp, ospf]
  names: |
    bgp (route |path |routing )?(polic(y|ies)|filter\w*|attributes?|selection|manipulation|best path|traffic engineering|communit(y|ies)|weight)
    local ?pref\w*|(as ?path )?prepend\w*|as ?path (filter\w*|access lists?|acls?|manipulation|regex\w*)|med|multi exit discriminator
    (route|prefix) filter\w* (in|with|for|on) bgp|locpre?f|(inbound|outbound) (route )?polic(y|ies)|no export
  goals: |
    e?bgp ~ (prefix lists?|route maps?|filter\w*|prefer\w*|influenc\w+|polic(y|ies)|weight|communit(y|ies))
    (prefix lists?|route maps?|filter\w*|prefer\w*|influenc\w+) ~ (e?bgp|peers?|upstreams?)
    (multi ?homed|dual homed|2 (isps|providers|upstreams)) ~ (prefer\w*|influenc\w+|steer\w*|inbound)
    (not|avoid|stop|never) (\w+ ){0,2}transit
    prefix lists?|route maps?|(only|dont|never) (accept|advertise|announce)|path selection|best path|steer\w*|(preferred|primary) (exit|path|isp|upstream) & [ei]?bgp
    (inbound|outbound|incoming|outgoing|return) traffic ~ (isp|provider|upstream|carrier)s? & prefer\w*|longer|steer\w*|influenc\w+|come in|leave|enter|exit|cheap\w*|primary
    path (look|appear|seem)s? (longer|worse)|(longer|pad\w*) (the |our )?(as )?path
    [ei]?bgp & filter\w*|only (\d+|some|certain) of|(drop|reject|block|deny|suppress)\w* (\w+ ){0,3}(prefix\w*|routes)|attributes?|manipulat\w+
  yields_to: [redistribution, floating-static]
  hints: |
    prefix lists?|route maps?
    prefer\w*|favou?r\w*|steer\w*|influenc\w+ & isps?|providers?|upstreams? & inbound|outbound|traffic|exit|paths?
    (longer|shorter) path|primary (isp|provider)|cheap\w* (isp|provider|transit)|bogons?|transit as
    as ?path & longer|shorter|influenc\w+|change|filter\w*
redistribution:
  title: redistribution
  nearest: [ospf]
  names: |
    redistribut\w+|redist|seed metrics?
    route (leaking|injection|exchange between protocols)|default metric|metric type [12]|e[12] routes?
  goals: |
    (shar|exchang|leak|import|inject|pass|translat)\w* (the )?routes (between|from) ~ (rip\w*|ospf|isis|is is|protocols|domains)
    (inject|import|leak|feed)\w* (the )?(rip|ospf|static|connected|bgp|isis) routes into
    (1 (side|half|site|company)|half) ~ (rip\w*|ospf) ~ other ~ (rip\w*|ospf)
    rip\w{0,2}|isis|is is|eigrp & ospf(v2)? & merg\w+|both (ways|directions|sides|halves)|boundary|border router|(each|the) others? (routes|networks)|acqui\w+|bought|in the middle|glue|join\w*
    (import|inject|leak|feed|pull|bring|get)\w* (the |their |those )?(\w+ )?(routes|statics|networks) into (@igp|bgp)|(@igp) routes ~ (appear|show up|visible|learned) ~ in (the )?(@igp)
    rip\w{0,2}|isis|is is|eigrp & ospf(v2)? & (shar|exchang|swap|leak|inject|import|translat|pass)\w* (\w+ )?(routes|prefixes)|(each|both) (way|ways)|(runs?|does|speaks?) both|asbrs?|domains?|(left|right|other|1|each) (side|half)|(2|both) (domains|networks|companies)|middle router
  hints: |
    (2|different) (routing )?(protocols|igps|domains) & shar\w+|exchang\w+|talk|join\w*|merg\w+|between
    asbrs?|external routes?|e1 (vs|and|/) e2
    (2|both|different) (routing )?protocols & routers?|networks?|routes
acl-standard:
  title: standard ACLs
  serves: [nat, bgp-policy, redistribution]
  nearest: [passwords]
  names: |
    (standard|std) (named |numbered |ip |ipv4 )*@acl|@acl standard|access class|@acl [1-9]\d?(?! (routers?|minutes?|switch\w*|hours?))(?= (permit|deny))
    (standard|std)(?= (and|or|vs|versus|/|,|then) (an |1 )?(extended|ext))|(?<=extended and )standard|(?<=extended vs )standard|standard ones?
    (?<=not )standard|(?<=no )standard
    standard (named|numbered)(?= [,.;)]|$)|(named|numbered) standard|source (only|based) (@acl|filter\w*)
  goals: |
    only ~ (admin\w*|management|it|noc|1|my|helpdesk|jump) ~ (log ?in|log into|logs in|telnet|manage|vty|ssh (in|into)|ssh to (the |a )?(router|switch))
    (restrict|limit)\w* ~ (vty|remote|telnet|ssh|management) (access|logins?|lines) to
    (filter|block|deny|permit)\w* ~ (by|on) (the |their )?source( ip| address\w*)?(?! and)
    (filter|match|block|deny|permit)\w* ~ source (ip |address\w* )?(only|alone)|only (\w+ ){0,3}source (ip|address)\w*
    (restrict|limit|control|choose)\w* (who|which (\w+ )?(hosts?|pcs?|addresses|subnets?)) (can|may|is allowed to) (telnet|ssh|log ?in|manage|remote)
  yields_to: [acl-extended]
  hints: |
    source (ip|address)\w* & @filter|@stop
acl-extended:
  title: extended ACLs
  nearest: [acl-standard, passwords]
  names: |
    (extended|ext) (named |numbered |ip |ipv4 )*@acl|@acl extended|@acl 1\d\d|extended (ones?|1)|extended(?! (ping|traceroute|vlans?|range|system))
    (permit|deny) (tcp|udp|icmp)
    (named|numbered) extended|established keyword|eq (www|\d+|telnet|ftp|domain)
  goals: |
    @filter (\w+ ){0,4}(https?|web (traffic|access|browsing)|ftp|icmp|pings?|dns|smtp|(tcp|udp|ports?) \d{2,5})
    (may|can|should) (only )?(reach|browse|access|use) ~ but (\w+ )?(not|cant|cannot|never|nothing) & @ports
    (filter|block)\w* ~ by (\w+ ){0,4}(port|protocol|destination)
    (let|lets|only) (\w+ ){0,2}(web|https?|dns|ftp|smtp|icmp|pings?|(tcp|udp|port) \d+) (\w+ )?(through|in|out|reach|pass|to the)
    (stop|prevent|keep|ban|forbid)\w* ~ from (pinging|browsing|telnetting|using (ftp|telnet|http|the web))
    (accept|allow|permit)\w* (only )?(@ports) ~ (from|to) & nothing else|everything else|(deny|block|drop)\w*|only
  yields_to: [acl-standard, stp, port-security, firewalls]
  hints: |
    @filter|@stop|let|only|nothing else & web|https?|brows\w+|ftp|dns|icmp|smtp|email|tcp|udp|port \d+|443|80 & nothing else|everything else|but|only|except|still|servers?
nat:
  title: NAT
  nearest: [default-route]
  names: |
    ((static|dynamic|source) )?(nat|natting|natted|nated|pat|napt|nat44|snat)( overload| pool)?|(network |port )?address translation
    port forward\w*|masquerad\w+|inside (local|global)
    nat (inside|outside|translations?)|outside (local|global)|ip nat|1 to 1 (mapping|translation)
  goals: |
    (shar\w+|behind|through|using|use|with|via) (just |only )?(1|a single|a|the|the same|the 1) (single )?(public|outside|routable) (ip|ipv4|address)
    private (ip |ipv4 )?(address\w*|ips|lan|hosts|network) ~ (internet|public)|translat\w+ ~ (addresses|ips|public)
    (publish|expos)\w+ ~ server ~ (internet|outside|public)|pool of public
    (map|maps|mapping|forward\w*) ~ (public|outside) (ip|address|port)\w* ~ (inside|internal|private|server)
    (inside|internal|private) (web )?server ~ (reachable|visible|accessible|available) from (the )?(internet|outside)
    (only|just) (\w+ ){0,2}1 (public|routable) (ip|ipv4|address)|(isp|provider) (\w+ ){1,3}(1|a single) (\w+ )?(ip|address)
  hints: |
    overload\w*|translations?|public (ip|address)\w*
    1|single|shar\w+|only & @addresses & @outside
    private|rfc ?1918|inside|internal|hid(e|ing|den) & @outside & @addresses|@hosts|servers?|lans?
    static|dynamic|pool & overload\w*
    (get|go|gets|getting) (online|out to the internet|on the internet) & private|public|shar\w+|rfc ?1918
dhcp:
  title: DHCP
  nearest: [ipv4-addressing]
  service: true
  names: |
    dhcp(v4)?|(ip )?helper address\w*|ip helpers?|dynamic host configuration( protocol)?|excluded address\w*|dora|relay agent
  goals: |
    (hand\w*|giv\w+|dish\w*|dol\w+|pass\w*) out (\w+ ){0,2}(address\w*|ips|leases)|leas(e|es|ing) (\w+ ){0,2}(address\w*|ips)
    (?<!mac )(address\w*|ips?|ip settings) (\w+ ){0,4}(automatically|dynamically)|(automatic\w*|dynamic\w*|auto) (assign\w* |get |obtain |receive )?(\w+ )?(address\w*|ips)
    169\.254\S*|apipa
    (@hosts) ~ (get|gets|obtain|pick up|receive|pull|request|learn)\w* (\w+ ){0,3}(@addresses) (\w+ ){0,3}from (the|a|r\d) ?(\w+ )?(router|server)?
    discover (, |/ )?offer
  yields_to: [ipv6-addressing, ipv6, nat, port-security]
  hints: |
    leases?|address pools?|(arent|isnt|not|dont|doesnt|never|cant) (get|getting|receive|receiving|obtain\w*) (an |any )?(ip|ips|address\w*)
    @addresses & @hosts & automatic\w*|by (themselves|itself)|on their own|for (them|me)|from the (router|server)|plug\w* in|boot\w*|(sick|tired|fed up)|without (typing|me|anyone)|serves?|pool
    scopes?|default router|(exclude|reserve)\w* ~ addresses|bindings?
    (get|gets|getting|got|renew\w*|release) (a |an |their |no )?(leases?|ip|ips|address\w*) & @hosts
    (a|their|the|no) leases? & gateway|dns|address\w*|wrong|pool
    relay\w*|helper|(excluded?|reserved?) range
vlan:
  title: VLANs
  broad: true
  serves: [trunk, inter-vlan, stp, etherchannel, port-security, dhcp, fhrp, ssh, acl, acl-standard, acl-extended, ospf-any, ospf, nat]
  nearest: [ipv4-addressing]
  names: |
    vlans?|virtual lans?|switchport (mode )?access( vlan)?
  goals: |
    (separat|segment|split|isolat|divid|keep)\w* ~ (on|sharing) (the same|1|a single|a) switch|(separate|own|different) broadcast domains?
    (assign|put|plac|mov)\w+ (\w+ ){0,2}access ports|(logical|virtual)\w* (separat\w+|networks|segments) ~ switch\w*
  yields_to: [port-security]
  hints: |
    vlans?|access ports?|broadcast domains?|segment\w* ~ (departments?|switch|lan|network)|(separat|isolat)\w+ ~ (departments|switch|layer 2)
    separat\w+|isolat\w+|apart|split\w*|segment\w*|segregat\w+|own network & @groups|@hosts & switch\w*|layer 2
trunk:
  title: trunks
  serves: [inter-vlan, stp, etherchannel]
  nearest: [vlan, ipv4-addressing]
  names: |
    (vlan )?(trunk|trunks|trunking|trunked)|(?<!encapsulation )dot1q|dot 1 q|802\.1 q|native( vlans?)|allowed vlans?( lists?)?|vlan tag\w*|dtp
    nonegotiate|dynamic (auto|desirable)|(un)?tagged (links?|ports?|uplinks?|frames)|frame tagging|switchport (mode )?trunk( allowed| native)?( vlan)?|vlan (pruning|hopping)
  goals: |
    (carr|extend|span|stretch)\w* ~ vlans ~ (1|single|same) (link|cable|uplink)|vlans ~ over (1|a single) (link|cable|uplink)
    vlans? & (across|over|cross|on) (the|1|a single|a) (uplink|link|cable)|inter ?switch link|between (the )?switches|tagg(ed|ing)|(other|second) switch
    vlans? & tag (them|the frames|it|traffic)|(span|spans|spanning|stretch\w*|extend\w*) (\w+ ){0,2}switches|allowed list|native \d+
  hints: |
    tagg(ed|ing)|untagged|native \d+|allowed list
    (1|single) (link|cable|uplink) & carr\w+|several|multiple & switches
    (several|multiple|many|all|both) (the )?vlans & (1|single|same) (link|cable|wire|port)
inter-vlan:
  title: inter-VLAN routing
  yields_to: [fhrp]
  nearest: [static-routing]
  names: |
    inter ?vlans?( routing)?|router on (a )?stick|roas|1 armed router|sub ?interfaces?|encapsulation dot1q
    rout(e|es|ing) (traffic )?(between|among|across) (the |their |\d+ |both |those |different )*vlans|vlan routing
    svis|switch(ed)? virtual interfaces?|(?<!management )svi
    vlan interfaces|(routing|routed|route) between vlan \d+ and( vlan)? \d+|routing between (them|the vlans)|stick router|lollipop
    (layer 3|l3|multi ?layer) switch(?= instead)|(layer 3|l3|multi ?layer) switching|routed (ports?|vlans)
  goals: |
    vlans? ~ (talk|reach|communicate|ping) (to |with )?(each other|1 another|vlan)|vlans ~ rout(e|es|ing) between them
    (layer 3|l3|multi ?layer) switch\w* ~ (rout(e|es|ing)|gateways?|vlans?)
    vlans & (need|needs|able|them|can|should) (to )?(talk|communicate|reach each other)|through (a|the|1) router|get between
    vlan \d+ ~ (reach|ping|talk to|get to) (\w+ ){0,3}vlan \d+
    (1|single) (physical )?(router )?(interface|port|link|cable) & router & (several|multiple|\d+|all|both|the) vlans & gateways?|rout(e|es|ing)
    (each|every|all|both) (the )?vlans? (\w+ ){0,2}(a|its own|their|its) (default )?gateways?|gateways? for (each|every|all|both) (the )?vlans? & (?<!2 )router|switch
  hints: |
    (layer 3|l3|multi ?layer) switch\w*
    vlans|departments & router|gateways? & each other|1 another|between|across
stp:
  title: spanning tree
  serves: [etherchannel]
  nearest: [floating-static]
  names: |
    (per vlan |rapid )?spanning ?tree( vlan)?|r?stp|(rapid )?r?pvst|802\.1 [dw]|root (bridges?|switch|primary|secondary)|port ?fast|bpdus?( ?guard)?
    bridge (priorit(y|ies)|ids?)|(root|designated|alternate) ports?
    root (guard|election|path cost)|loop guard|(blocking|discarding) (state|ports?)|port roles|802\.1 ?[dw]
  goals: |
    (switching|layer 2|l2|bridging) loops?|broadcast storms?|which (port|link)s? (\w+ ){0,2}block\w*
    (becomes?|became|be|elected|as|is|the wrong) (the )?root(?! cause) & switch\w*|sw\d
  yields_to: [etherchannel]
  hints: |
    switches ~ (loops?|redundant links)|(loops?|redundant links) ~ switch\w*|(blocked|blocking) ports?|root election
    switches & triangle|ring|loops?|looped|redundan\w+ (links?|paths?|cabl\w+)|melt\w*|storms?|flood\w*
    root|amber|orange|blocking|blocks|blocked & switch\w*|ports? & elect\w+|which|why|becomes?|priorit\w+
    root & switch\w*|bridge
    (elect\w+|converg\w+|topology change|listening|forwarding state) & switch\w*
    (blk|altn|desg)|loop (prevention|free|avoidance)|prevent\w* (\w+ )?loops? & switch\w*|layer 2|l2
    (2|both|redundant|parallel|second|extra) (@links) & switches & only 1|forward\w*|block\w*|unused|idle|amber
etherchannel:
  title: EtherChannel
  nearest: [floating-static]
  names: |
    ether ?channels?|port ?channels?|channel groups?|lacp|link (aggregation|bundl\w+|bonding)|802\.3 ad|lags|po\d
    ether chan\w*|channel protocol|(lacp|link) bundles?|nic teaming
  goals: |
    (bundl|aggregat|bond|combin|team|merg)\w* (\w+ ){0,4}(links|cables|uplinks|ports)
    (links|cables|uplinks|ports) (\w+ ){0,6}(as|into|like) (1|a single) (\w+ )?(logical|link|pipe|channel)|1 logical link
    (\d+|both|parallel) (\w+ )?(links|cables|uplinks) ~ (act|behave|work|look|appear|treated)\w* (as|like) (1|a single)
    (use|using|want) (both|all (\d+|the))( of (them|the \w+))?( links| uplinks| cables)? (\w+ ){0,2}(as 1|at once|together|at the same time) & switch\w*
    (1|a) (fat|big|bigger|fatter) (pipe|link)|(double|more) (the )?bandwidth between (\w+ ){0,2}switches
    (bundl|aggregat|bond|team|channel)\w* (g|gi|fa|f|e|eth)\d+ / \d+
  hints: |
    lag|bundles?
    parallel|both|2|4|several|multiple & @links|ports & bandwidth|throughput|pipe|capacity|as 1|into 1|at once|same time & switch\w*
    (member|bundled?) (ports?|links?|interfaces?)|mode (active|on|desirable)|active (/|and) passive|load balanc\w+ & switch\w*|links?
fhrp:
  title: first-hop redundancy
  nearest: [floating-static]
  names: |
    fhrps?|hsrp(v2)?|vrrp(v[23])?|first hop( redundancy)?|hot standby|(default )?gateway (redundancy|failover)|standby (\d+ )?(ip|group|priority|preempt)
    (redundant|virtual|backup|standby) (default )?gateways?|virtual (ip|router)(?! forwarding)
    (gateway|router) (high availability|ha)|default gateway (resilien\w+|backup)|(shared|floating) gateway( ip| address)?|show standby|virtual mac
  goals: |
    (2|both) routers ~ shar\w+ ~ gateway|gateway( router)? (dies|fails|goes down)|(2|dual) (default )?gateways ~ (takes? over|fail\w*)
    router (dies|fails|goes down) ~ (other|second|another) ~ (takes? over|gateway)
    (2|both|second|backup|spare) routers? & (same|1|single|shared) (default )?gateway( ip| address)? & @fails|takes? over
  hints: |
    preempt\w*|vip|active (/ |and )?standby|(standby|active) router
    gateways? & @fails|takes? over|single point & 2|second|other|both|another|backup|spare|redundan\w+
    (2|both) routers & (1|same|single|shared) (ip|address|gateway) & @fails|takes? over|pretend\w*|act\w*|shar\w+
    master & backup & routers?|gateways?
    (default )?gateways? & redundan\w+|resilien\w+|fail ?over|single point|keeps? working|carry on
    (active|standby|master) (role|state|gateway)|(both|neither) (are |is |go |went )?(active|master)
port-security:
  title: port security
  nearest: [passwords]
  names: |
    (switch ?)?port ?sec(urity)?|sticky( macs?)?|mac (address )?(sticky|limit\w*|lock\w*|filter\w*)|violation modes?|secure macs?
    (max|maximum) (\d+ )?mac( address\w*|s)?|security violations?|psecure
    secure shutdown|violation (restrict|protect|shutdown|counter)
  goals: |
    (limit|restrict|lock|tie|bind|maximum|max|only)\w* ~ (macs|mac address\w*|\d+ mac)
    (plug\w*) (in )?~ (own|rogue|unknown|unauthori[sz]ed|personal|different) (laptops?|devices?|pcs?)
    (rogue|unknown|unauthori[sz]ed|stranger\w*|someone|somebody) ~ plug\w* ~ (port|jack|socket|switch)
    port ~ (shuts?|disabl\w+) ~ (unknown|unauthori[sz]ed|different|another|rogue) (laptop|device|pc|mac)
    (1|2|single|known|approved|registered|first) (\w+ )?(device|pc|laptop|mac|computer)s? (per|on each|on every|for each) (\w+ )?(port|jack|socket)
    (lock|tie|bind|pin)\w* (\w+ ){0,4}ports? (down )?to (\w+ ){0,3}(macs?|devices?|pcs?|laptops?)
    restrict & protect & shut ?down
    plug\w* in|plugging|plugs|swap\w* & ports? (to |should |must |will )?(shut|go down|be disabled|lock)\w*|(shut|disabl|kill)\w* (down |off )?the (switch )?port & switch\w*
  hints: |
    err ?disabled?|violations?|mac flood\w*|(secur\w+|lock\w*( down)?) (the )?(access |switch |unused )*ports
    ports?|jacks?|sockets?|outlets? & (1|2|single|known|approved|authori[sz]ed|specific|company|their own|second|unknown|rogue) (@hosts|macs?)|hubs?|mini switch\w* & only|shut\w*|limit\w*|lock\w*|disabl\w+|@stop
    (un)?plug\w* & laptops?|own|personal|rogue|random|unknown & @stop
    macs?|mac address\w* & limit\w*|lock\w*|only|max\w*|allowed|learn\w*|violat\w+ & ports?|switch\w*
    (wall|desk|lobby|reception|classroom) (ports?|jacks?|sockets?|outlets?) & only|@stop|lock\w*
