bgp_policy:
  filters:
    label: Filters routes with prefix lists
    scopes: [device]
    example: BGP policy with prefix lists
    line: neighbor \S+ prefix-list (?!PUBLIC-ONLY)\S+ (?:in|out)
    says:
      "true": [prefix list, prefix filter, route filter, route filtering, prefix filtering]
  withheld:
    label: Prefix that is not to be announced
    scopes: [device]
    example: BGP policy, where R1 must not advertise 10.99.0.0/24
  refused:
    label: Prefix that is not to be accepted
    scopes: [device]
    example: BGP policy, where R1 rejects 172.31.0.0/24 inbound
    line: ip prefix-list \S+ seq \d+ deny {value}
  prefers:
    label: Sets a local preference
    scopes: [device, peer]
    example: BGP policy with local preference
  local_preference:
    label: Local preference
    scopes: [device, peer]
    example: BGP with a local preference of 150 on R1 for routes from R2
  prepends:
    label: Prepends to the AS path
    scopes: [device, peer]
    example: BGP policy with AS path prepending
  prepend_count:
    label: Times that the AS is prepended
    scopes: [device, peer]
    example: BGP policy, where R1 prepends its AS 3 times towards R3
  sets_med:
    label: Sends a MED
    scopes: [device, peer]
    example: BGP policy with MED
  med:
    label: MED
    scopes: [device, peer]
    example: BGP policy with a MED of 50
  prefix_list_names:
    label: Prefix list name
    many: true
    example: BGP policy with a prefix list named FROM-PEERS
    cues: [prefix list named, prefix list called, prefix list name, prefix list, name ... prefix list, call ... prefix list]
    line: neighbor \S+ prefix-list {value} (?:in|out)
  route_map_names:
    label: Route map name
    many: true
    example: BGP policy with a route map called SET-LP
    cues: [route map named, route map called, route map name, route map, name ... route map, call ... route map]
    line: neighbor \S+ route-map {value} (?:in|out)
