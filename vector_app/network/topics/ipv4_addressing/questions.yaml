- prompt: What is the broadcast address of {{ far_host }}'s subnet?
- prompt: How many usable host addresses does {{ host }}'s subnet have?
- prompt: When does a host send a packet to its default gateway?
  answer: When the destination is outside its own subnet
  wrong: [Always, Only when ARP fails, When the packet is a broadcast]
- prompt: How many usable host addresses does a /27 have?
  answer: "30"
  wrong: ["32", "14", "62"]
- prompt: What does ARP find?
  answer: The MAC address of a local IP address
  wrong: [The IP address of a name, The best route to a subnet, A free IP address]
- prompt: Why are the largest subnets placed first in VLSM?
  answer: Each subnet must start on a multiple of its size, so placing the largest first leaves no gaps and no overlaps.
