- prompt: Which prefix do link-local IPv6 addresses have?
  answer: fe80::/10
  wrong: [2000::/3, fc00::/7, ff00::/8]
- prompt: What takes the place of ARP in IPv6?
  answer: Neighbour discovery
  wrong: [DHCPv6, Broadcasts, Duplicate routes]
- prompt: How many times may `::` appear in one IPv6 address?
  answer: Once
  wrong: [Twice, Once in each half, Any number of times]
- prompt: Why can a router have the same link-local address on every interface?
  answer: A link-local address means something only on its own link, and is never routed.
