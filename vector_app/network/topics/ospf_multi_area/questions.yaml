- prompt: What is the cost of {{ router }}'s route to {{ far_host }}?
- prompt: Which area must every other OSPF area connect to?
  answer: Area 0
  wrong: [Area 1, The largest area, Any stub area]
- prompt: What does the route code `O IA` mean?
  answer: The route is from another area
  wrong: [The route is external, The route is inactive, The route is from the same area]
- prompt: Which routers can summarise the routes of one area into another?
  answer: Area border routers
  wrong: [Designated routers, Any backbone router, Any internal router]
- prompt: Why divide a large OSPF network into areas?
  answer: Smaller databases, changes that stay within an area, and borders at which to summarise.
