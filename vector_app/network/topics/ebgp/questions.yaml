- prompt: What carries a BGP session?
  answer: TCP port 179
  wrong: [UDP port 520, IP protocol 89, TCP port 646]
- prompt: How does eBGP prevent loops?
  answer: A router rejects a path that holds its own AS number
  wrong: [By counting hops, By split horizon, By electing a designated router]
- prompt: What does a BGP `network` statement need before it advertises a prefix?
  answer: That exact prefix in the routing table
  wrong: [An interface in that prefix, A default route, A route map]
- prompt: Why is BGP used between organisations, and not an interior protocol?
  answer: It applies each side's policy, scales to the Internet's routes, and hides each network's inside.
