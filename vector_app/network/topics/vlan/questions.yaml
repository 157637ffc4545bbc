- prompt: Which VLAN is {{ far_host }} in?
- prompt: What does a host need in order to reach a host in another VLAN?
  answer: A router or a multilayer switch
  wrong: [A trunk between their switches, The same native VLAN, A lower spanning tree priority]
- prompt: Which ports receive a broadcast that a PC sends?
  answer: The other ports of its own VLAN
  wrong: [Every port of its switch, Only trunk ports, Only the port of its gateway]
- prompt: What happens to an access port when its VLAN is deleted from the switch?
  answer: It stops carrying traffic
  wrong: [It moves to VLAN 1, It becomes a trunk, It joins the native VLAN]
- prompt: Why might an organisation divide one switch into several VLANs?
  answer: Smaller broadcast domains, and groups kept apart so that traffic between them can be controlled.
