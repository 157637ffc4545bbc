- prompt: Why do iBGP routers need a full mesh or a route reflector?
  answer: A route learned by iBGP is not passed to another iBGP peer
  wrong: [iBGP peers must be directly connected, iBGP has no keepalives, Each peer carries one prefix]
- prompt: What does `next-hop-self` do?
  answer: It advertises routes with the router's own address as the next hop
  wrong: [It prefers the router's own routes, It sets the session's source, It makes the router a reflector]
- prompt: What is the administrative distance of an iBGP route?
  answer: "200"
  wrong: ["20", "110", "170"]
- prompt: Why are iBGP sessions usually between loopbacks?
  answer: A loopback stays up, so the session survives while any path between the routers does.
