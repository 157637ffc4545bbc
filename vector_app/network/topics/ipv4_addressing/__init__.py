"""IPv4 addresses, masks and gateways on routed ports, loopbacks, hosts and switches."""
