"""The SSH server of a router or a switch."""
