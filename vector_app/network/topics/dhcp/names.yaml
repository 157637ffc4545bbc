title: DHCP
nearest: [ipv4-addressing]
service: true
names: |
  dhcp(v4)?|(ip )?helper address\w*|ip helpers?|dynamic host configuration( protocol)?|excluded address\w*|dora|relay agent
  (hands?|handing|gives?|leases?) out (the |their )?(ip |ipv4 )?addresses (for|to|in|on)|(?<!isp )(?<!provider )hands out (ip )?addresses
  (gets?|obtains?|receives?) (its|their|an) (ip )?address\w* from(?= (the |a )?pool)|(gets?|obtains?|receives?) (a|their|its) leases?
goals: |
  (hand\w*|giv\w+|dish\w*|dol\w+|pass\w*) out (\w+ ){0,2}(address\w*|ips|leases)|leas(e|es|ing) (\w+ ){0,2}(address\w*|ips)
  (?<!mac )(address\w*|ips?|ip settings) (\w+ ){0,4}(automatically|dynamically)|(automatic\w*|dynamic\w*|auto) (assign\w* |get |obtain |receive )?(\w+ )?(address\w*|ips)
  169\.254\S*|apipa
  (@hosts) ~ (get|gets|obtain|pick up|receive|pull|request|learn)\w* (\w+ ){0,3}(@addresses) (\w+ ){0,3}from (the|a|r\d) ?(\w+ )?(router|server)?
  discover (, |/ )?offer
yields_to: [ipv6-addressing, ipv6, nat, port-security]
hints: |
  leases?|address pools?|(arent|isnt|not|dont|doesnt|never|cant) (get|getting|receive|receiving|obtain\w*) (an |any )?(ip|ips|address\w*)
  @addresses & @hosts & automatic\w*|by (themselves|itself)|on their own|for (them|me)|from the (router|server)|plug\w* in|boot\w*|(sick|tired|fed up)|without (typing|me|anyone)|serves?|pool
  scopes?|default router|(exclude|reserve)\w* ~ addresses|bindings?
  (get|gets|getting|got|renew\w*|release) (a |an |their |no )?(leases?|ip|ips|address\w*) & @hosts
  (a|their|the|no) leases? & gateway|dns|address\w*|wrong|pool
  relay\w*|helper|(excluded?|reserved?) range
details: |
  helpers?|relay|excluded
