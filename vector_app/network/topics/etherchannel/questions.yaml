- prompt: Which two LACP modes form no channel when they face each other?
  answer: Passive and passive
  wrong: [Active and passive, Active and active]
- prompt: How does spanning tree treat a working EtherChannel?
  answer: As one link
  wrong: ["As separate links, of which all but one block", It does not run on it, As an edge port]
- prompt: How does an EtherChannel carry one flow between two hosts?
  answer: On one member link
  wrong: [Split evenly over all its links, On each link in turn, Copied onto every link]
- prompt: Why must the members of an EtherChannel have the same VLAN settings?
  answer: They act as one port, and any frame may take any member, so one that differs is suspended.
