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
