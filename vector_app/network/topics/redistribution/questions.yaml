- prompt: What is the administrative distance of {{ router }}'s route to {{ far_host }}?
- prompt: Which type does OSPF give a redistributed route by default?
  answer: E2
  wrong: [E1, IA, N1]
- prompt: Why does a redistributed route need a seed metric?
  answer: Protocols' metrics cannot be compared
  wrong: [It sets the administrative distance, It names the source protocol, It prevents summarisation]
- prompt: How does an E1 route's cost differ from an E2 route's?
  answer: It adds the cost of reaching the boundary router
  wrong: [It is always 20, It counts hops, It ignores the seed metric]
- prompt: What can go wrong when two routers both redistribute both ways?
  answer: Routes can be fed back into the protocol that they came from, which makes loops or poor paths.
