# How people ask for the routing topics. basics.yaml explains the fields.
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
