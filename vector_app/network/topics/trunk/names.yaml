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
details: |
  dtp|nonegotiate|dynamic (auto|desirable)|pruning|hopping
