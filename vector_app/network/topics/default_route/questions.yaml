- prompt: Which prefix does an IPv4 default route have?
  answer: 0.0.0.0/0
  wrong: [0.0.0.0/32, 255.255.255.255/32, 127.0.0.0/8]
- prompt: When does a router use its default route?
  answer: When no other route matches
  wrong: [Before any other route, Only for public addresses, Only when a link is down]
- prompt: What happens to a packet for an unknown address if two routers' default routes point at each other?
  answer: It loops until its TTL runs out
  wrong: [It is dropped at once, It is flooded, It is delivered late]
- prompt: Why does a default route suit a network with one way out?
  answer: Every outside destination has the same next hop, so one route stands for them all.
