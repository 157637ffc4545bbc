title: redistribution
nearest: [ospf]
names: |
  redistribut\w+|redist|seed metrics?
  route (leaking|injection|exchange between protocols)|default metric|metric type [12]|(?<!o )(?<!\* )(?<!\*)e[12] routes?
goals: |
  (shar|exchang|leak|import|inject|pass|translat)\w* (the )?routes (between|from) ~ (rip\w*|ospf|isis|is is|protocols|domains)
  (inject|import|leak|feed)\w* (the )?(rip|ospf|static|connected|bgp|isis) routes into
  (1 (side|half|site|company)|half) ~ (rip\w*|ospf) ~ other ~ (rip\w*|ospf)
  rip\w{0,2}|isis|is is|eigrp & ospf(v2)? & merg\w+|both (ways|directions|sides|halves)|boundary|border router|(each|the) others? (routes|networks)|acqui\w+|bought|in the middle|glue|join\w*
  (import|inject|leak|feed|pull|bring|get)\w* (the |their |those )?(\w+ )?(routes|statics|networks) into (@igp|bgp)|(@igp) routes ~ (appear|show up|visible|learned) ~ in (the )?(@igp)
  rip\w{0,2}|isis|is is|eigrp & ospf(v2)? & (shar|exchang|swap|leak|inject|import|translat|pass)\w* (\w+ )?(routes|prefixes)|(each|both) (way|ways)|(runs?|does|speaks?) both|asbrs?|domains?|(left|right|other|1|each) (side|half)|(2|both) (domains|networks|companies)|middle router
hints: |
  (2|different) (routing )?(protocols|igps|domains) & shar\w+|exchang\w+|talk|join\w*|merg\w+|between
  asbrs?|external routes?|e1 (vs|and|/) e2
  (2|both|different) (routing )?protocols & routers?|networks?|routes
details: |
  metrics?|e[12]
restates: |
  @all_can_talk
  routes flow\w*
