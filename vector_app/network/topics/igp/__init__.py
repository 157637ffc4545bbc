"""What OSPF, OSPFv3, RIP and IS-IS have in common."""
