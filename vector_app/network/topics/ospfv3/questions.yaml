- prompt: Which addresses do OSPFv3 neighbours send their hellos from?
  answer: Link-local addresses
  wrong: [Global addresses, Their router IDs, Loopback addresses]
- prompt: What is an OSPFv3 router ID?
  answer: A 32-bit number
  wrong: [A 128-bit address, A MAC address, A link-local address]
- prompt: Which group do OSPFv3 hellos go to?
  answer: ff02::5
  wrong: [ff02::1, ff02::9, 224.0.0.5]
- prompt: Why must a router with only IPv6 addresses be given its OSPFv3 router ID?
  answer: The ID is otherwise taken from an IPv4 address, and it has none.
