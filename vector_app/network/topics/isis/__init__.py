"""IS-IS for IPv4."""
