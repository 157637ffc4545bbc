title: static routing
serves: [floating-static, default-route]
nearest: [default-route]
names: |
  static (ip |ipv4 |host |summary |network )?(rout(e|es|ing))|statics|(?<!show )(?<!sh )ip route(?! 0\.0\.0\.0)|(?<!show )ipv6 route
  static(?= (and|or|/|,|plus) (a )?(default|floating))|static(?= (ipv6|v6) rout)|static(?= (vs|versus|to) (dynamic rout|ospf|rip))
  (manual|hand written|handwritten|hard ?coded) (rout(es|ing))|manually (configured|entered|added) routes
  (primary|main|normal|plain|regular|specific) static(?! (nat|address|ip|default))
  static (next hop|recursive|point to point) routes?|(recursive|fully specified|directly attached) (static )?routes?
  (all|everything|purely|pure|just|only) static(?= [,.;)]|$)
  (?<=connected and )static|(?<=redistribute )static|static(?= (and connected|into))
  (?<=a )static(?= (back |pointing \w+ )?(to|via|through|towards?|back|pointing) (?!(the )?(public|outside|global|null)))
  (?<=a )static(?= (on|for) ([\w-]+ )?(for |to )?\S+/\d)|(?<=a )static(?= on r\d+ (for|to) )
  (summary|host|return|recursive|specified|attached) static(?! (nat|address|ip|default))|(null|discard) routes?
goals: |
  (return|specific|host|/ ?32) routes? (to|for|back)|(gets?|needs?|has|have) (a )?specific routes?
  (routes?|routing( tables?)?) (\w+ ){0,3}(by hand|manually|statically)|(manually|statically) (\w+ ){0,3}(routes?|routed|routing)
  (tell|teach)\w* (each|every|the) routers? ~ (by hand|manually)
  static(?= (only|instead))
  (type|enter|writ|add|put)\w* (in )?(every|each|all( the)?|the) routes? (in )?(themselves|myself|yourself|1 by 1)|hand (\w+ )?(rout(es|ing))
  specific routes (to|for)
yields_to: [nat, etherchannel, port-security, floating-static, default-route, dhcp]
hints: |
  next hops?|exit interfaces?|(return|missing|host|summary) routes?|route back|longest (prefix )?match|recursive (route|lookup)
  routes?|routing|paths? & by hand|manual\w*|themselves|myself|type\w*|hard ?cod\w+|(no|without) (a |any )?(dynamic|routing protocols?|protocols?)
  tell\w*|teach\w* & routers? & (how|where) to (reach|get|send|find)|remote (networks?|lans?|subnets?)
  (1|one) way (ping|traffic|connectivity)|(reply|replies) ~ (never|dont|doesnt) ~ back|(no|missing a) route to
  static(?= [,.;])|static$
  (no|without) (a |any )?(dynamic|routing protocols?) & reach\w*|ping\w*|connect\w*|talk\w* & lans?|routers?|sites|offices
details: |
  host|summary|recursive|fully specified|directly attached
restates: |
  @all_can_talk
