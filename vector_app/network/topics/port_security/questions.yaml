- prompt: What is port security's default violation mode?
  answer: Shutdown
  wrong: [Restrict, Protect, Monitor]
- prompt: Which violation mode drops frames, counts them, and leaves the port up?
  answer: Restrict
  wrong: [Protect, Shutdown, Sticky]
- prompt: Where does a switch put a sticky MAC address when it learns one?
  answer: In the running config
  wrong: [In the startup config, In the ARP table, In the VLAN database]
- prompt: How do you bring back a port that a violation has err-disabled?
  answer: Remove the offending device, then shut the port down and enable it again, or wait for errdisable recovery.
