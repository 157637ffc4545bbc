- prompt: What is the metric of {{ router }}'s route to {{ far_host }}?
- prompt: Which IS-IS level routes between areas?
  answer: Level 2
  wrong: [Level 1, Level 0, Level 3]
- prompt: Which part of a NET must differ on every router?
  answer: The system ID
  wrong: [The area, The selector, The AFI]
- prompt: What carries IS-IS messages?
  answer: The data link layer itself
  wrong: [UDP, TCP, ICMP]
- prompt: How does a level 1 router reach destinations outside its area?
  answer: By a default route to the nearest level 1-2 router, which sets the attached bit.
