title: OSPFv3
nearest: [ospf]
names: |
  ospf ?v3|ospf[36]|ospf version 3|ospf (for|on|over|with|in) (ipv6|v6)|(ipv6|v6) (router )?ospf|ospf (ipv6|v6)
  (ipv6|v6) (version|flavou?r) of ospf
goals: |
  link state & ipv6|v6
  (ipv6|v6) (dynamic routing|routing protocol|igp)|(dynamic routing|routing protocol|igp) (for|over|with|on) (ipv6|v6)
hints: |
  ipv6|v6 & dynamic\w*|automatic\w*|routing protocol
