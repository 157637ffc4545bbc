- prompt: Which router is the active gateway?
- prompt: Which address should hosts use as their default gateway with HSRP or VRRP?
  answer: The virtual address
  wrong: [The active router's own, The standby router's own, The highest of the subnet]
- prompt: What does pre-emption let a router do?
  answer: Take over when it has the higher priority
  wrong: [Send hellos more often, Track an interface, Share the load]
- prompt: Why need hosts not send ARP again after a gateway fails over?
  answer: The virtual MAC address moves to the new router
  wrong: [They hold both routers' MAC addresses, They learn a new gateway by DHCP, The switch answers for the router]
- prompt: Why should the active gateway track its uplink?
  answer: Otherwise it stays active with no way out. Tracking lowers its priority, so that the other router pre-empts.
