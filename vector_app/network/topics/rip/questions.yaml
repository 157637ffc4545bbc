- prompt: What is the metric of {{ router }}'s route to {{ far_host }}?
- prompt: What is RIP's metric?
  answer: Hop count
  wrong: [Bandwidth, Delay, Load]
- prompt: Which metric means unreachable in RIP?
  answer: "16"
  wrong: ["15", "120", "255"]
- prompt: What do RIP version 2 updates carry that version 1 updates do not?
  answer: Subnet masks
  wrong: [Hop counts, Network addresses, Link speeds]
- prompt: What is split horizon, and what does it prevent?
  answer: A route is not advertised out of the interface that it was learned on, which prevents loops between neighbours.
