- prompt: Which ports block?
- prompt: Which port is the root port of {{ switch }}?
- prompt: Which switch does spanning tree elect as the root bridge?
  answer: The one with the lowest bridge ID
  wrong: [The one with the highest priority value, The one with the most ports, The one that started first]
- prompt: What does BPDU guard do when a BPDU arrives on its port?
  answer: It err-disables the port
  wrong: [It makes the port a trunk, It ignores the BPDU, It starts a new root election]
- prompt: What does a switch compare first when it chooses its root port?
  answer: The path cost to the root
  wrong: [The neighbour's bridge ID, The port's number, The port's MAC address]
- prompt: What would happen in a loop of switches with no spanning tree?
  answer: Broadcasts would circle for ever, since a frame has no time to live, and MAC tables would flap.
