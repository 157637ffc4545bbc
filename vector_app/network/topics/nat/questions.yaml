- prompt: What is {{ host }}'s inside global address?
- prompt: How does PAT tell apart the hosts that share one address?
  answer: By port numbers
  wrong: [By MAC addresses, By VLAN tags, By their TTL]
- prompt: Which kind of NAT lets outside hosts open connections to an inside server?
  answer: Static NAT
  wrong: [Dynamic NAT from a pool, PAT with overload]
- prompt: What is an inside local address?
  answer: An inside host's address before translation
  wrong: [An inside host's address after translation, The router's outside address, An outside host's address]
- prompt: What does NAT cost, in return for saving addresses?
  answer: "End-to-end addressing: outside hosts cannot start connections, some protocols break, and tracing is harder."
