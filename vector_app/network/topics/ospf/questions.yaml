- prompt: What is the cost of {{ router }}'s route to {{ far_host }}?
- prompt: What is {{ router }}'s next hop to {{ far_host }}?
- prompt: What must match for two routers to become OSPF neighbours?
  answer: Their area and their hello and dead timers
  wrong: [Their process IDs, Their router IDs, Their interface costs]
- prompt: What does a passive interface do in OSPF?
  answer: It sends no hellos, and its subnet is still advertised
  wrong: [It hides its subnet, It stops forwarding traffic, It listens for neighbours in silence]
- prompt: What does an OSPF priority of 0 mean in the DR election?
  answer: The router can never be DR or BDR
  wrong: [The router always wins, The router forms no adjacency, The default priority is used]
- prompt: Why does OSPF elect a designated router on a shared segment?
  answer: Routers become fully adjacent only with the DR and BDR, so there are fewer adjacencies and less flooding.
