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
restates: |
  @all_can_talk
