- prompt: In which order does a client get a new DHCP lease?
  answer: Discover, offer, request, acknowledge
  wrong: ["Request, offer, discover, acknowledge", "Offer, discover, acknowledge, request", "Discover, request, offer, acknowledge"]
- prompt: Which interface needs the helper address for a DHCP relay?
  answer: The one that faces the clients
  wrong: [The one that faces the server, The server's own, A loopback]
- prompt: How does a DHCP server choose the pool for a relayed request?
  answer: By the relay's address on the clients' subnet
  wrong: [By the client's MAC address, By the pool's name, By the order of the pools]
- prompt: Why exclude some addresses from a DHCP pool?
  answer: Gateways and servers have fixed addresses, and a lease of one would make a conflict.
