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
steps: |
  address (every|each|all|the|both)( the)? (\w+ ){0,2}(interfaces?|routers?|devices|pcs|hosts)(?! (with|in|using) (ipv6|v6|dhcp))|(?<!v6 )addressing(?= (is )?(already|pre))|^addressing(?= (and|,))
  (assign|configure|apply|set) (the |all )?((interface|host|pc|router|lan|static) )?(addresses|addressing)(?! (pool|range|translation|automatically|dynamically|by|via|with|using|from (a|the) (dhcp|pool)))( (from|in|according to|as in) the (addressing )?table)?
