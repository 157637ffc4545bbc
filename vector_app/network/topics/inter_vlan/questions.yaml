- prompt: What is the broadcast address of {{ far_host }}'s subnet?
- prompt: What decides which VLAN a router's subinterface serves?
  answer: Its encapsulation command
  wrong: [Its subinterface number, Its IP address, Its description]
- prompt: What must the switch port that faces a router on a stick be?
  answer: A trunk
  wrong: [An access port, A routed port, A PortFast port]
- prompt: Which MAC address does a PC send to when the destination is in another VLAN?
  answer: Its default gateway's
  wrong: [The destination's, The switch's, The broadcast address]
- prompt: Compare a router on a stick with routing on a multilayer switch.
  answer: One trunk carries all routed traffic and can be a bottleneck. A multilayer switch routes between SVIs itself, and scales better.
