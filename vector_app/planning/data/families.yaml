# Words that could mean any of several topics. A family is dropped when one of its `members` was asked for.
# Otherwise it becomes the first of `means` whose `when` is in the request. Ruled out, it rules out `excludes`.
ospf-any:
  names: |
    ospf|open shortest path first|single area|(?<=in )1 area
  members: [ospf, ospf-multi-area, ospfv3]
  excludes: [ospf]
  means:
    - {topics: [ospf, ospfv3], when: "dual stack\\w*|(ipv4|v4) (and|/) (ipv6|v6)"}
    - {topics: [ospfv3], when: "ipv6|v6"}
    - {topics: [ospf]}
bgp:
  names: |
    bgp(v?4)?|border gateway protocol
  members: [ebgp, ibgp, bgp-policy]
  excludes: [ebgp, ibgp, bgp-policy]
  means:
    - {topics: [ibgp], when: "full mesh|update source|rr|loopbacks?"}
    - {topics: [ebgp]}
acl:
  names: |
    @acl|access group|(packet|traffic) filter\w*
  hints: |
    (block|stop|keep|prevent|deny|restrict|bar|ban)\w* ~ (from (reach|access|gett|talk|ping)\w+|out of|away from|off the)
    (block|deny|filter)\w* (\w+ ){0,3}(traffic|subnet|host|pc|network|lan|guests?)|implicit deny|wildcard masks?
    (must not|mustnt|shouldnt|should not|not allowed to) (be able to )?(reach|access|get to|talk to)
    @stop & @talk & lans?|subnets?|networks?|servers?|@groups|@hosts|@prefix
    only|nobody else|no 1 else & @talk & servers?|subnets?|lans?
  serves: [nat, bgp-policy, redistribution]
  # NAT has an ACL of its own, which filters nothing.
  unless: ^(?=.*\b[np]at\b)(?!.*\b(@filter|@stop)\b).*\b(the|its|nat) @acl
  members: [acl-standard, acl-extended]
  excludes: [acl-standard, acl-extended]
  means:
    - {topics: [acl-standard], when: "vty|(telnet|ssh) (to|into|in to) (the |a |our )?(routers?|switch\\w*|r\\d)|source (only|address\\w* only)"}
    - {topics: [acl-extended], when: "https?|www|web|websites?|brows\\w+|e ?mail|pings? but|can ping|rdp|services?|ftp|dns|smtp|snmp|icmp|tcp|udp|telnet|80|443|22|23|port numbers?|ports? \\d+|established|destination|protocols?|@filter (only )?ssh"}
    - {topics: [acl-standard]}
ipv6:
  names: |
    ipv6|v6
  members: [ipv6-addressing, ospfv3]
  excludes: [ipv6-addressing, ospfv3]
  means:
    - {topics: [ipv6-addressing]}
dual-stack:
  names: |
    dual stack\w*
  means:
    - {topics: [ipv4-addressing, ipv6-addressing]}
dynamic-routing:
  names: |
    (?<!runs no )(?<!run any )(?<!run a )(?<!dynamic )(dynamic routing( protocols?)?|(dynamic|routing) protocols?|igps?)|(?<=nothing )dynamic
  excludes: [rip, ospf, ospf-multi-area, ospfv3, isis]
  means: []
