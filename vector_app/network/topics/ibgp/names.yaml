title: iBGP
nearest: [ebgp, ospf]
names: |
  i bgp|ibgp|(internal|interior) bgp|internal(?= and external bgp)|route reflect\w+|next hop self|rr clients?
  itself as (the )?next hop|reflectors?|(?<=bgp )split horizon
  (?<=an )rr|(?<=the )rr|rrs|cluster id
  internal(?= (and|/) external (peer|neighbor|session))|internal (peer\w*|bgp neighbors?)
goals: |
  bgp ~ (inside|within) (the |a |our |1 )?(same |single )?(as|autonomous system)|bgp ~ (same|single) (as|autonomous system)
  (peer\w*|sessions?) ~ (inside|within) (the |a |our |1 )?(same |single )?(as|autonomous system)
hints: |
  full mesh & sessions?|peer\w*|as|bgp
  (same|1|single|our|inside the) (as|autonomous system) & peer\w*|sessions?|loopbacks?
details: |
  reflect\w+|rrs?|next hop self|cluster id
restates: |
  (bring\w* up|establish\w*|form\w*) (the |a |an )?(i?bgp )?(peerings?|sessions?)
  (?<=bgp )on top
