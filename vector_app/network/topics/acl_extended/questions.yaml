- prompt: Which wildcard mask matches {{ host }}'s subnet?
- prompt: What can an extended ACL match that a standard one cannot?
  answer: The destination, protocol and port
  wrong: [The source address, The MAC address, The VLAN's name]
- prompt: What does `established` match in an ACL?
  answer: TCP segments with ACK or RST set
  wrong: [The first segment of a connection, Any UDP reply, Connections in the NAT table]
- prompt: How many IPv4 ACLs can filter one interface?
  answer: One in each direction
  wrong: [One in all, One for each port number, Any number]
- prompt: Why is an extended ACL placed near the source?
  answer: It can single out the unwanted traffic, so that can be dropped before it crosses the network.
