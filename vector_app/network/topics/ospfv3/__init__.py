"""OSPF for IPv6."""
