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
restates: |
  (bring\w* up|establish\w*|form\w*|set\w* up) (the |a |an )?(e?bgp )?(peerings?|sessions?|neighbor relationships?)
  (announc|advertis|swap|exchang)\w+( (their|its|the)( own)?)? (routes|prefixes|networks|lans?)
  announc\w+(?= (1|a) (/ ?24|prefix|network|lan) each)
  @all_can_talk
