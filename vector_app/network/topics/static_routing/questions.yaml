- prompt: What is {{ router }}'s next hop to {{ far_host }}?
- prompt: What is the default administrative distance of a static route?
  answer: "1"
  wrong: ["0", "110", "120"]
- prompt: Which route does a router use when several match a destination?
  answer: The one with the longest prefix
  wrong: [The one with the lowest distance, The one that was entered first, The one with the lowest next hop]
- prompt: What does a router do with a packet that matches no route?
  answer: It drops it
  wrong: [It floods it, It sends it back, It holds it until a route appears]
- prompt: Why can a ping fail even though every router has a route to its destination?
  answer: The reply needs routes back to the source too.
