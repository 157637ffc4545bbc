title: OSPF
serves: [ospf-multi-area]
nearest: [static-routing]
names: |
  single area ospf(v2)?|1 area ospf|ospf ?v2|ospf2|ospf(?= (and|plus|/|,) ospf ?v3)|ospf for ipv4
goals: |
  dr (/ bdr |and bdr )?elections?|(is|be|becomes?|as) the b?dr
yields_to: [ospfv3, ospf-multi-area, isis]
hints: |
  area 0|dr|bdr|drother|designated router|link state|lsas?|lsdb|dijkstra|spf|(hello|dead) (and dead |/ dead )?(timers?|intervals?)
  exstart|reference bandwidth|router ids?|passive interfaces?|adjacenc(y|ies)
  wildcard masks? & network (statements?|commands?)
  2 way|exchange state|init state|full (state|adjacency)|shortest path|hello (packets|mismatch)|(drs|dr / bdr)
restates: |
  @all_can_talk
  (in|into) the backbone area
  (bring\w* up|form\w*|establish\w*) (the )?(adjacenc(y|ies)|neighbor relationships?)
  (the )?backbone area(?= only| [,.;)]|$)
