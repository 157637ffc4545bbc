"""DHCP servers, relays and clients."""
