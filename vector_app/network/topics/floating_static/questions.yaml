- prompt: What makes a static route float?
  answer: A higher administrative distance than the main route's
  wrong: [A longer prefix, A higher metric, A lower next hop]
- prompt: Which distance lets a static route back up an OSPF route?
  answer: "130"
  wrong: ["1", "90", "100"]
- prompt: When is a floating static route in the routing table?
  answer: Only while the preferred route is gone
  wrong: [Always, Only while it carries traffic, Only after a reload]
- prompt: Which failures does a floating static route not protect against?
  answer: Those that leave the main route in the table, such as a failure beyond the next hop while the local link stays up.
